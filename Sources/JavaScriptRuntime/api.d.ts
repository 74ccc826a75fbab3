// Errors

export type WireErrorCode =
  | "invalid-json"
  | "missing-field"
  | "wrong-type"
  | "unknown-value"
  | "out-of-range"
  | "invalid-format"
  | "no-match"
  | "forbidden-field"
  | "bad-child"
  | "limit-exceeded";

/** A value that doesn't fit its type. It never quotes a `sensitive` one. */
export class WireError extends Error {
  private constructor();
  /** The code that `uigen validate` gives the same fault. */
  readonly code: WireErrorCode;
  /** A JSON pointer to the faulty value, or to the object that lacks one. */
  readonly pointer: string;
  readonly expected: string;
  readonly found: string;
}

export type MessageErrorCode =
  | "unknown-record"
  | "unknown-action"
  | "unknown-event"
  | "wrong-direction"
  | "orphan-reply"
  | "duplicate-reply"
  | "late-reply"
  | "unanswered-request"
  | "mismatched-reply"
  | "unexpected-reply"
  | "undeliverable"
  | "handler-failed"
  | "recording-failed";

/** A message that has no place in the conversation, or that couldn't be delivered or handled. */
export class MessageError extends Error {
  private constructor();
  readonly code: MessageErrorCode;
  readonly cause: unknown;
}

/** The host's answer, or `timeout` or `undeliverable` if there was none. */
export type ChannelErrorStatus = "error" | "cancelled" | "unsupported" | "acknowledged" | "timeout" | "undeliverable";

/** The codes that any request can end with, besides those that it declares. */
export type BuiltInErrorCode =
  | "INVALID_REQUEST"
  | "HANDLER_ERROR"
  | "UNSUPPORTED"
  | "CANCELLED"
  | "NO_RESULT"
  | "TIMEOUT"
  | "UNDELIVERABLE";

/**
 * The same where codes are numbers: JSON-RPC's for `UNSUPPORTED`, `INVALID_REQUEST` and `HANDLER_ERROR`, and one for
 * `CANCELLED`.
 */
export type BuiltInErrorNumber = -32601 | -32602 | -32603 | -32800 | "TIMEOUT" | "UNDELIVERABLE";

/** A failure has no code if its record has none. */
export type ErrorCode = string | number | undefined;

export interface ChannelErrorOptions {
  /** Unless given: `cancelled` for the code `CANCELLED`, `unsupported` for `UNSUPPORTED`, and otherwise `error`. */
  status?: ChannelErrorStatus;
  message?: string;
  /** Unless given, only a cancelled request is recoverable. */
  recoverable?: boolean;
  action?: string;
  cause?: unknown;
}

/** A request that ended without its result. A handler throws one to answer with it. */
export class ChannelError<Code extends ErrorCode = string> extends Error {
  constructor(code: Code, options?: ChannelErrorOptions);
  readonly code: Code;
  readonly status: ChannelErrorStatus;
  readonly recoverable: boolean;
  readonly action: string | undefined;
  readonly cause: unknown;
}

// Settings

export type Platform = "ios" | "android";

export interface Settings {
  /** Gets each fault that no caller is waiting for. Without it, they go to `console.error`. */
  onError?: ((error: WireError | MessageError) => void) | undefined;
  /** The version of the app around the page, such as `"2.10"`, for a bridge's `supports`. */
  appVersion?: string | undefined;
  /** The platform of the app around the page, for `supports`. Without it, the page goes by what the host gives it. */
  platform?: Platform | undefined;
  /** Records the traffic of every bridge and channel. */
  recorder?: Recorder | undefined;
}

/** Changes the settings that are given, for the whole page. */
export function configure(changes: Settings): void;

// Values

export interface CodingOptions<M = unknown> {
  /** The type of the messages inside. Without it, reading leaves them as JSON. */
  message?: Codec<M, never>;
  /** The components and modifiers that reading knows. Without it, those of every module that has been imported. */
  catalogs?: readonly Catalog[];
}

/** Checks a type's values as they cross the wire. Each method throws a `WireError` for one that doesn't fit. */
export interface Codec<Value, Input = Value> {
  /** Reads parsed JSON. The result shares the parts of `json` that need no conversion. */
  decode(json: unknown): Value;
  /** Gives fresh JSON, with defaults and constants filled in. */
  encode(value: Input): unknown;
  /** Reads JSON text. */
  parse(text: string): Value;
  /** Gives JSON text. */
  stringify(value: Input): string;
}

/** The writing half of the codec of a type that holds nodes or messages. */
export interface Encoder<Input> {
  encode(value: Input, options?: CodingOptions): unknown;
  stringify(value: Input, options?: CodingOptions): string;
}

declare const unlisted: unique symbol;

/** A case of an open type that this build doesn't list. It is the JSON that came, and is written back unchanged. */
export interface UnlistedCase {
  readonly [unlisted]: true;
}

/** A function for each case, or for some of them and `$other` for the rest. An open type always needs `$other`. */
export type CaseHandlers<Value, Payloads, Result> =
  | (UnlistedCase extends Value ? never : { [Name in keyof Payloads]: (payload: Payloads[Name]) => Result })
  | ({ [Name in keyof Payloads]?: (payload: Payloads[Name]) => Result } & { $other: (value: Value) => Result });

/** The data of a message that declares none. */
export type NoData = { [key: string]: never };

// Nodes

declare const catalog: unique symbol;
declare const sends: unique symbol;

/** A module's components and modifiers. */
export interface Catalog {
  readonly [catalog]: true;
}

/** A message in a decoded tree whose case this build doesn't know. Only a case that embeds it can map it. */
export class RawMessage {
  private constructor();
  readonly json: unknown;
}

/** What modifiers can be called on. It never changes: each gives a copy with one more attribute. */
export abstract class Modifiable {
  /** In order, repeats included, under their keys on the wire. */
  readonly attributes: readonly { readonly key: string; readonly value: unknown }[];
  /** The value of the first attribute with this key. */
  get(key: string): unknown;
  /** Adds an attribute by its key on the wire. One that a schema declares is checked when the tree is written. */
  attribute(key: string, value?: unknown): this;
  id(id: string): this;
  style(name: string): this;
  inherit(name: string): this;
}

/** Attributes without a node: a style, or the value of an `attributes` field. */
export class NodeAttributes<M = never> extends Modifiable {
  constructor();
  readonly [sends]?: M;
  toJSON(): unknown[];
}

export interface TreeOptions<M = unknown> extends CodingOptions<M> {
  /** The function of the component that the root must be. A flat root may then lack its tag. */
  component?: (properties: never, children: never) => ViewNode<unknown>;
}

/** A tree with a placeholder for each node that didn't fit, and the `fault` of each. */
export interface SalvagedTree<M> {
  tree: ViewNode<M>;
  faults: WireError[];
}

/** A tree that sends messages of the type `M`. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface adds only an optional member.
export class ViewNode<M = never, Type extends string = string> extends Modifiable {
  private constructor();
  /** Reads a tree of either layout. Components, attributes and message cases that this build doesn't know stay raw. */
  static decode<M = unknown>(json: unknown, options?: TreeOptions<M>): ViewNode<M>;
  /** Reads a tree in which a node that doesn't fit becomes a placeholder. It throws only past a limit. */
  static salvage<M = unknown>(json: unknown, options?: TreeOptions<M>): SalvagedTree<M>;
  readonly [sends]?: M;
  readonly type: Type;
  readonly children: readonly ViewNode<M>[];
  /** Checks the tree and gives its JSON. */
  encode(options?: CodingOptions): unknown;
  toJSON(): unknown;
  /** Gives each node without an `id` one made from its path, as a SwiftUIML host would. */
  addingStableIds(): this;
}

/** A modifier of the same name takes this member's place. */
type MayBePlaceholder = "fault" extends keyof Modifiable
  ? Record<never, never>
  : {
      /** What was wrong with the node that this one stands for. Its `type` is then `"$placeholder"`. */
      readonly fault?: WireError;
    };

// biome-ignore lint/correctness/noUnusedVariables: a merged declaration must repeat them.
export interface ViewNode<M = never, Type extends string = string> extends MayBePlaceholder {}

/** What may carry a modifier that is for these components. */
export type Carrier<Type extends string = string> = ViewNode<unknown, Type> | NodeAttributes<unknown>;

/** The same node or attributes, now also sending messages of the type `New`. */
export type AlsoSending<Self, New> =
  Self extends ViewNode<infer M, infer Type>
    ? ViewNode<M | New, Type>
    : Self extends NodeAttributes<infer M>
      ? NodeAttributes<M | New>
      : never;

/** Nodes, among which `condition && node` and `items.map(…)` may stand. */
export type Children<M, Type extends string = string> = readonly (
  | ViewNode<M, Type>
  | readonly (ViewNode<M, Type> | false | null | undefined)[]
  | false
  | null
  | undefined
)[];

/** Replaces each message: in children, in nodes inside attributes, and in structs. */
export function mapMessages<M, New, Type extends string>(
  node: ViewNode<M, Type>,
  transform: (message: M) => New,
): ViewNode<New, Type>;
export function mapMessages<M, New>(attributes: NodeAttributes<M>, transform: (message: M) => New): NodeAttributes<New>;

/** What a node sent. */
export interface Outbound<M> {
  /** Absent when, for one, a button without `onTap` was tapped. */
  message: M | undefined;
  nodeId: string;
  presentedId?: string;
  /** As JSON. The event's codec reads it: `TextFieldContext.OnTextChange.decode(context)`. */
  context: { [key: string]: unknown };
}

export function decodeOutbound<M>(json: unknown, messageType: Codec<M, never>): Outbound<M>;

/** A command as the host takes it. */
export interface EncodedCommand {
  nodeId?: string;
  message: unknown;
}

/** Checks a command and addresses it to a node, or to all without `to`. */
export function encodeCommand<Command>(
  commandType: Codec<unknown, Command>,
  command: Command,
  options?: { to?: string },
): EncodedCommand;

// Bridges

/** Hotwire's or Strada's `BridgeComponent`, or a subclass. */
// biome-ignore lint/suspicious/noExplicitAny: TypeScript asks exactly this of a mixin's base.
export type BridgeBase = abstract new (...parameters: any[]) => object;

export interface BridgeMixin<Methods, MockHandlers> {
  /** Adds a method for each event to a base class, and sets its `component`. */
  // biome-ignore lint/suspicious/noExplicitAny: TypeScript asks exactly this of a mixin.
  <Base extends BridgeBase>(base: Base): Base & (new (...parameters: any[]) => Methods) & { component: string };
  /**
   * Answers this bridge's events in the app's place. Call it before the controllers are registered. In the app it does
   * nothing.
   */
  mock(handlers: MockHandlers): void;
}

// Channels

export type Side = "web" | "native";

/** Carries envelopes between a client and its host. */
export interface Transport {
  /** Sends an envelope's JSON text, or throws. A promise that it gives may reject instead. */
  send(text: string): void;
  /**
   * Delivers each envelope, parsed or as text, until the function that it gives is called.
   * It may call `onInterrupted` to say that no open request will be answered.
   */
  listen(receive: (message: unknown) => void, onInterrupted?: () => void): () => void;
}

/** The way to the app around this web view, on iOS or Android. Clients use it unless they are given another. */
export function webViewTransport(names?: { handler?: string; global?: string }): Transport;

/** As much of `AbortSignal` as a request needs. */
export interface AbortSignalLike {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

export interface RequestOptions<Acknowledgement = NoData> {
  /** Rejects the request with the signal's reason. The other side is told only if its envelope has a `cancel`. */
  signal?: AbortSignalLike | undefined;
  /** Milliseconds to the first response, in the place of the schema's. */
  timeout?: number | undefined;
  /** Milliseconds from an acknowledgement to its completion. Without it there is no limit. */
  completionTimeout?: number | undefined;
  fallbackAllowed?: boolean | undefined;
  onAcknowledged?: ((acknowledgement: Acknowledgement) => void) | undefined;
}

/** Those of a request in a declared envelope. */
export type CallOptions = Pick<RequestOptions, "signal" | "timeout">;

export interface Capability {
  supported: boolean;
  version?: string;
  permissionState?: "granted" | "denied" | "notDetermined" | "restricted" | "notApplicable" | (string & {});
}

export interface Capabilities {
  environment: string;
  hostVersion: string;
  capabilities: { [id: string]: Capability | undefined };
}

/** One event of a channel: who may send it, what arrives, and what a sender gives. */
export interface ChannelEvent<From extends Side, Data = NoData, Input = Data> {
  from: From;
  data: Data;
  input: Input;
}

type EventsFrom<Events, Sender> = {
  [Action in keyof Events]: Events[Action] extends { from: infer From }
    ? Sender extends From
      ? Action
      : never
    : never;
}[keyof Events];
type EventData<Event> = Event extends { data: infer Data } ? Data : never;
type EventParameters<Event> = Event extends { input: infer Input }
  ? Record<never, never> extends Input
    ? [data?: Input]
    : undefined extends Input
      ? [data?: Input]
      : [data: Input]
  : never;

/** The page's end of a channel in GBGBridge's envelope. Each generated client adds a method for each request. */
export abstract class ChannelClient<Events, ErrorCodes> {
  constructor(options?: { transport?: Transport });
  /** Listens to an event of the app, until the function that it gives is called. The first also gets earlier ones. */
  on<Action extends EventsFrom<Events, "native">>(
    action: Action,
    listener: (data: EventData<Events[Action]>) => unknown,
  ): () => void;
  /** Sends an event. One that doesn't fit or can't be delivered goes to `onError`. */
  send<Action extends EventsFrom<Events, "web">>(action: Action, ...data: EventParameters<Events[Action]>): void;
  /** Whether the app takes this request; false outside the app. The app is asked once. */
  supports(action: keyof ErrorCodes): Promise<boolean>;
  /** Asks the app afresh, for permission states change. */
  queryCapabilities(options?: RequestOptions): Promise<Capabilities>;
  /** Whether this request ended with the error, whose `code` is then one of its own. */
  isError<Action extends keyof ErrorCodes>(
    error: unknown,
    action: Action,
  ): error is ChannelError<(ErrorCodes[Action] & string) | BuiltInErrorCode>;
  /** Stops listening, and rejects the requests that are still waiting. */
  close(): void;
}

/**
 * The page's end of a channel with an `envelope`. Each generated client adds a method for each of the page's requests.
 */
export abstract class EnvelopeClient<Events, ErrorCodes, BuiltIn extends ErrorCode = BuiltInErrorCode> {
  constructor(options?: { transport?: Transport });
  /** Listens to an event of the app, until the function that it gives is called. The first also gets earlier ones. */
  on<Action extends EventsFrom<Events, "native">>(
    action: Action,
    listener: (data: EventData<Events[Action]>) => unknown,
  ): () => void;
  /** Sends an event. One that doesn't fit or can't be delivered goes to `onError`. */
  send<Action extends EventsFrom<Events, "web">>(action: Action, ...data: EventParameters<Events[Action]>): void;
  /** Whether the app meets the `since` and the `platforms` of a request or an event; false outside the app. */
  supports(action: keyof ErrorCodes | keyof Events): Promise<boolean>;
  /** Whether this request ended with the error, whose `code` is then one of its own. */
  isError<Action extends keyof ErrorCodes>(
    error: unknown,
    action: Action,
  ): error is ChannelError<(ErrorCodes[Action] & ErrorCode) | BuiltIn>;
  /** Stops listening, and ends the requests that are still open, both ways. */
  close(): void;
}

/** What a handler gets beside a request's data. */
export interface HandlerCall<Code = never> {
  /** Aborts when the request is cancelled, or the client is closed. What the handler then gives is not sent. */
  readonly signal: typeof globalThis extends { AbortSignal: { prototype: infer Signal } } ? Signal : AbortSignalLike;
  /** The error to throw for a failure with this code. The other side reads its message. */
  error(code: Code | "CANCELLED" | "UNSUPPORTED" | "INVALID_REQUEST", message?: string): ChannelError<ErrorCode>;
}

/** Answers a request of a channel with an `envelope`: with its result, or by throwing `call.error(…)`. */
export type RequestHandler<Data, Result, Code = never> = (
  data: Data,
  call: HandlerCall<Code>,
) => Result | PromiseLike<Result>;

export interface MockCall<Acknowledgement = NoData> {
  /** Answers `acknowledged`. What the handler then gives or throws goes out as the completion. */
  acknowledge(data?: Acknowledgement): void;
}

/** Answers a request with its result, or by throwing a `ChannelError`. */
export type MockHandler<Data, Result, Acknowledgement = NoData> = (
  data: Data,
  call: MockCall<Acknowledgement>,
) => Result | PromiseLike<Result>;

export interface MockHostOptions {
  hostVersion?: string;
  /** Goes over the answer to `capability.query`, which lists each request that has a handler. */
  capabilities?: { [id: string]: Capability };
}

/** Stands in for the app's end of a channel. A request without a handler is answered `unsupported`. */
export abstract class MockHost<Events, Handlers> {
  constructor(handlers?: Handlers, options?: MockHostOptions);
  readonly transport: Transport;
  /** Makes this the host of each client that is created from now on without a `transport`. */
  install(): this;
  uninstall(): void;
  on<Action extends EventsFrom<Events, "web">>(
    action: Action,
    listener: (data: EventData<Events[Action]>) => unknown,
  ): () => void;
  send<Action extends EventsFrom<Events, "native">>(action: Action, ...data: EventParameters<Events[Action]>): void;
}

// Recording

/** Writes traffic as the JSON Lines that `uigen validate` reads, with `sensitive` values redacted. */
export class Recorder {
  /** `write` gets each record, without a line break. */
  constructor(write: (line: string) => void, options?: { session?: string });
  /** Logs each record behind `[uigen] `, where `uigen validate` finds it in a console's text. */
  static console(options?: { session?: string }): Recorder;
  readonly session: string;
  recordTree(node: ViewNode<unknown>, options?: CodingOptions): void;
  /** Records the JSON that a node sent. */
  recordOutbound(json: unknown, messageType: Codec<unknown, never>): void;
  recordCommand(command: EncodedCommand, commandType: Codec<unknown, never>): void;
  /** Records any JSON as it is, with nothing redacted. */
  record(body: unknown, from: Side): void;
}

/** For generated modules only. */
export const _uigen1: unknown;
