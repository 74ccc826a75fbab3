import type { Side } from "../JavaScriptRuntime/api.js";
import type { BridgeEvent } from "../JavaScriptRuntime/messaging/bridge.js";
import type { Channel, ChannelRequest } from "../JavaScriptRuntime/messaging/channel.js";
import type { Link } from "../JavaScriptRuntime/messaging/link.js";
import type { Entry, Fault } from "../Viewer/types.js";

/** A message as a tap saw it. Its secrets are still in it, so it never leaves the inspector. */
export interface Sighting {
  from: Side;
  time: number;
  /** Its JSON, or whatever text was sent in the place of that. */
  text: string;
  /** Why the text isn't all of it. */
  unwritable?: Fault;
  /** The session of an earlier page's message. */
  earlierSession?: string;
  /** The web bridge that carried it, if it is a bridge's message. */
  web?: object;
  /** The port or the receiver where it crossed. */
  place?: string;
  /** Those of the generated clients that sent or heard it. */
  links?: Link[];
  /** Why it never left the page. The pointer is into its data. */
  dropped?: Fault;
  /** Whether the runtime reported the drop, and has redacted the text. */
  isRedacted?: boolean;
}

/** What a sighting means by the schemas that the page has. */
export interface Meaning {
  kind: Entry["kind"];
  name: string;
  /** Redacted. */
  body: unknown;
  /** Redacted. */
  data?: unknown;
  /** Where the data is in the body. */
  dataPointer?: string;
  faults: Fault[];
  isUnredacted: boolean;
  /** The session, where ids of its own need one. */
  session?: string;
  status?: string;
  /** What later messages may answer. */
  opens?: Question;
  answers?: Ask;
  /** False for an acknowledgement that a completion follows. */
  closes?: boolean;
  notes?: string[];
}

export interface Question {
  key: string;
  form: "bridge" | "gbg" | "declared" | "unknown";
  id: unknown;
  /** The bridge's event, or the channel's action. */
  action: string;
  component?: string;
  event?: BridgeEvent;
  channel?: Channel;
  request?: ChannelRequest;
  timeout?: number;
}

export interface Ask extends Question {
  item: Item;
  state: "asked" | "acknowledged" | "cancelled" | "answered";
}

/** A record of the log. */
export interface Item {
  entry: Entry & { faults: Fault[] };
  /** The redacted record, as JSON. */
  line: string;
  /** The redacted data, as JSON. */
  data?: string;
  isOpen: boolean;
  /** Absent from those of an earlier page that were redacted, which can't be checked again. */
  sighting?: Sighting;
  ask?: Ask;
  answers?: Ask;
}
