// What the viewer shows. It knows no wire format and hides nothing: whoever feeds it pairs and redacts the records.

/** One record of a conversation. */
export interface Entry {
  /** Greater than that of each entry added before. */
  id: number;
  /** A `request` is open until an entry `closes` it. A `send` may get any number of replies, or none. */
  kind: "send" | "request" | "reply" | "cancel" | "event" | "tree" | "message" | "command" | "document" | "other";
  /** Such as `menu.display`. */
  name: string;
  /** Each session is a diagram of its own. */
  session?: string;
  from?: "web" | "native";
  /** In milliseconds. */
  time?: number;
  /** JSON text, which may be broken or cut short, and may have `***` for a value. Absent if all of it is hidden. */
  body?: string;
  /** The part of the body that is worth a glance, such as its `data`. */
  preview?: string;
  /** The `id` of the send or request that it answers or cancels. */
  replyTo?: number;
  /** Whether it ends that request. The default is true; an acknowledgement may say false. */
  closes?: boolean;
  /** In milliseconds. The default is the time since the entry that it answers. */
  latency?: number;
  /** For a request whose answer will never be added. */
  isClosed?: boolean;
  /** How a request ended, if not in success: `error`, `cancelled`… */
  status?: string;
  /** Whether no schema says what in it is sensitive. */
  isUnredacted?: boolean;
  faults?: Fault[];
  /** Sentences about the record, such as what was cut from it. */
  notes?: string[];
  /** Where it is in its log. */
  file?: string;
  line?: number;
  /** How many records of its session were left out just before it, and after it if it is the last. */
  omittedBefore?: number;
  omittedAfter?: number;
  /** The nodes of a tree, parents first. */
  outline?: OutlineNode[];
}

export interface Fault {
  severity: "error" | "warning";
  code: string;
  message: string;
  /** A JSON pointer into the body, where the value is then marked. */
  pointer?: string;
  hint?: string;
  /** Where it is, and then the other places that take part, such as the schema's line. */
  locations?: Location[];
  /** How many more like it were left out. */
  omittedRepeats?: number;
  /** How many faults it stands for, if it only counts them. */
  count?: number;
}

export interface Location {
  file: string;
  line: number;
  column: number;
  label?: string;
  /** The line: what is before the marked part, that part, and what is after it. */
  excerpt?: [string, string, string];
}

export interface OutlineNode {
  depth: number;
  name: string;
  /** Its attributes, in short. */
  detail?: string;
  /** Of the worst fault in the node itself. */
  severity?: Fault["severity"];
  /** How many nodes were left out just after it. */
  omittedAfter?: number;
}

/** A list has each reply under its send. A sequence diagram has one session's records in their order. */
export type View = "list" | "sequence";

export interface ViewerOptions {
  /** The one to start with. The default is the list. */
  view?: View;
  /** How many entries are kept. The oldest then go, and the viewer says how many. The default is all. */
  limit?: number;
  /** Whether the newest entry stays in view, unless the reader has scrolled away from it. */
  follows?: boolean;
  /** What to say while there is no entry. */
  emptyText?: string;
  /** More for an entry's details, such as a form that answers it. Asked each time that they are opened. */
  actions?: (entry: Entry) => Node | undefined;
}
