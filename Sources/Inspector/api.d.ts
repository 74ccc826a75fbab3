/** Importing this module starts the tap. The same object is `window.uigenInspector`. */
export const inspector: Inspector;

export interface Inspector {
  /** All that has been recorded, as plain JSON. */
  report(): Report;
  /** Forgets the records and the faults so far. */
  clear(): void;
  /** Answers in the app's place, on this page and on those that the tab loads next. It throws inside the app. */
  play(options: PlayOptions): void;
  /**
   * Answers the page's latest message of this name, such as `"menu.display"` or `"order.price"`, for the app that is
   * being played. The data isn't refused if it doesn't fit. Without any, a bridge's reply echoes the send.
   */
  reply(name: string, data?: unknown, options?: ReplyOptions): void;
  /** Sends a channel's event or request, for the app that is being played. */
  send(action: string, data?: unknown): void;
  /** Taps a channel that has no schema yet. */
  watch(transport: Transport): void;
  /** Opens the panel. */
  open(): void;
}

export interface Report {
  /** JSON Lines, for `uigen validate` and `uigen infer`. */
  log: string;
  messages: Message[];
  /** The errors, those of omitted records included. */
  faults: Fault[];
  warnings: Fault[];
  /** The names of the requests that wait for an answer. */
  open: string[];
  /** How many of the oldest records have gone, to keep the log within its bounds. */
  omitted: number;
}

export interface Message {
  from: "web" | "native";
  /** A bridge's component and event, such as `"menu.display"`, or a channel's action. */
  name: string;
  /** With its secrets hidden, and without a bridge's `metadata`. */
  data: unknown;
  /** Whether no schema says what in it is secret. */
  unredacted: boolean;
  /** Whether it never left the page. */
  dropped: boolean;
}

export interface Fault {
  /** As `uigen explain` knows it. */
  code: string;
  message: string;
  /** That of the message, if the fault is in one. */
  name?: string;
  from?: "web" | "native";
  /** A JSON pointer into the record's body. */
  pointer?: string;
}

export interface PlayOptions {
  platform: "ios" | "android";
  /** The bridge components that the app has. Only their controllers load. The default is those of the user agent. */
  components?: string[];
  /** By a message's name, the data to answer it with as soon as it is sent. `null` echoes a bridge's send. */
  replies?: Record<string, unknown>;
  /** `false` hides the panel's button, which could cover what a test clicks. */
  panel?: boolean;
}

export interface ReplyOptions {
  /** The name of a bridge's reply, where that isn't the event's own. */
  event?: string;
  /** The code with which a channel's request fails. */
  error?: string | number;
}

/** Spelt as a schema's `transport`. */
export interface Transport {
  ios?: Route;
  android?: Route;
}

export interface Route {
  /** On iOS, the name of a message handler. On Android, the path of a function. */
  post: string | string[];
  /** The path of the page's function that the app calls, or a DOM event. */
  receive?: string | string[] | { event: string };
  /** Whether the promise of `postMessage` brings the answer. */
  replies?: boolean;
}

declare global {
  var uigenInspector: Inspector;
  /** Set before the inspector is imported, it plays the app from the page's start. */
  var UIGEN_PLAY: PlayOptions | undefined;
}
