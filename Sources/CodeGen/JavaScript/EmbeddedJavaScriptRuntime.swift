// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedJavaScriptRuntime {
  static let declarations: StaticString = ###"""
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

"""###

  static let parts = [
    RuntimePart(
      name: "",
      imports: [("trees", ["$attributes", "$catalog", "$component", "$node", "$nodeOf", "Modifiable", "NodeAttributes", "Recorder", "ViewNode", "decodeOutbound", "encodeCommand", "mapMessages", "vocabularyOf"]), ("envelopes", ["$envelope", "$envelopeMockHost", "Reading", "readRecordData", "redactReading", "redactUnread"]), ("replies", ["$awaitedReply"]), ("channels", ["$client", "$mockHost", "CAPABILITY_QUERY", "Channel", "ChannelClient", "EnvelopeClient", "MockHost", "answeredId", "defaultRoutes", "findPort", "isForGBG", "listenToEvent", "looksLikeEnvelope", "makeEnvelope", "newCorrelationId", "pathOfPort", "readEnvelope", "redactEnvelope", "webViewTransport"]), ("bridges", ["$bridge", "$isAvailable", "findWebBridge", "hasAdapter", "redactMessage"]), ("unions", ["$cases", "$message", "$messageCases", "$oneOf", "$taggedCases", "$taggedMessageCases", "CasesShape", "RawMessage", "loadedMessages", "messageShape"]), ("rules", ["$closedStruct", "$constant", "$exempting", "$lenientEnum"]), ("secrets", ["$json", "$redactSecrets", "$sensitive", "dataShape", "mapValues", "meaningsOf", "partAt"]), ("maps", ["$any", "$map"]), ("patterns", ["$matching", "Automaton"]), ("formats", ["$bytes", "$date", "$day", "$milliseconds", "$seconds", "$url", "$uuid"]), ("core", ["$bool", "$bounded", "$double", "$enum", "$field", "$int", "$list", "$nullable", "$openEnum", "$optional", "$sized", "$string", "$struct", "$withDefault", "ChannelError", "DECLARED_COUNT", "FAILED", "MessageError", "WireError", "configure", "convert", "evaluate", "isObject", "isRequired", "observed", "parseJSON", "pointerTo", "randomName", "shapeOf", "startPass", "suggestionFor", "wrapped"])],
      offers: [],
      script: ###"""
const internals = {
  Automaton,
  answeredId,
  CAPABILITY_QUERY,
  CasesShape,
  ChannelError,
  convert,
  DECLARED_COUNT,
  dataShape,
  defaultRoutes,
  FAILED,
  findPort,
  findWebBridge,
  hasAdapter,
  isForGBG,
  isObject,
  isRequired,
  listenToEvent,
  loadedMessages,
  looksLikeEnvelope,
  meaningsOf,
  makeEnvelope,
  messageShape,
  newCorrelationId,
  observed,
  partAt,
  parseJSON,
  pathOfPort,
  pointerTo,
  Reading,
  randomName,
  readEnvelope,
  readRecordData,
  redactEnvelope,
  redactMessage,
  redactReading,
  redactUnread,
  startPass,
  shapeOf,
  suggestionFor,
  vocabularyOf,
  wrapped,
};

function withRules(type, rules = {}) {
  const { min, max, minLength, maxLength } = rules;
  let result = type;
  if ((min ?? max) !== undefined) result = $bounded(result, { min, max });
  if ((minLength ?? maxLength) !== undefined) result = $sized(result, { min: minLength, max: maxLength });
  for (const pattern of rules.patterns ?? []) result = $matching(result, pattern);
  if (rules.const !== undefined) result = $constant(result, rules.const);
  if (rules.sensitive) result = $sensitive(result);
  return rules.default === undefined ? result : $withDefault(result, rules.default);
}

const _uigen1 = {
  string: $string,
  bool: $bool,
  int: $int,
  double: $double,
  date: $date,
  day: $day,
  seconds: $seconds,
  milliseconds: $milliseconds,
  url: $url,
  uuid: $uuid,
  bytes: $bytes,
  any: $any,
  message: $message,
  node: $node,
  attributes: $attributes,
  optional: $optional,
  nullable: $nullable,
  nodeOf: $nodeOf,
  exempting: $exempting,
  list: $list,
  map: $map,
  oneOf: $oneOf,
  component: $component,
  catalog: $catalog,
  client: $client,
  alias: withRules,
  entry: $field,
  field: (type, rules) => $field(() => withRules(evaluate(type), rules), rules),
  json: (content, rules) => $json(() => withRules(evaluate(content), rules)),
  struct: (fields, options) => (options?.closed ? $closedStruct : $struct)(fields),
  enum(members, options = {}) {
    const base = typeof Object.values(members)[0] === "number" ? $int : $string;
    if (options.ignoreCase || options.aliases) return $lenientEnum(base, members, options);
    return (options.open ? $openEnum : $enum)(base, members);
  },
  cases: (members, options = {}) => (options.tag === undefined ? $cases : $taggedCases)(members, options),
  messageCases: (members, options = {}) =>
    (options.tag === undefined ? $messageCases : $taggedMessageCases)(members, options),
  bridge(name, events, availability) {
    const adapt = (event) => (event.once ? { ...event, once: $awaitedReply } : event);
    return $bridge(name, mapValues(events, adapt), {
      ...availability,
      isAvailable: $isAvailable,
      redact: $redactSecrets,
    });
  },
  Channel: class extends Channel {
    constructor(name, declaration) {
      super(name, { ...declaration, envelope: declaration.envelope && $envelope(declaration.envelope) });
    }
  },
  mockHost: (channel) => (channel.layout ? $envelopeMockHost : $mockHost)(channel),
  internals,
};

export {
  _uigen1,
  ChannelClient,
  ChannelError,
  configure,
  decodeOutbound,
  EnvelopeClient,
  encodeCommand,
  MessageError,
  MockHost,
  Modifiable,
  mapMessages,
  NodeAttributes,
  RawMessage,
  Recorder,
  ViewNode,
  WireError,
  webViewTransport,
};

"""###),
    RuntimePart(
      name: "trees",
      imports: [("bridges", ["LogWriter", "writeToConsole"]), ("unions", ["$message", "OneOfShape", "droppedSecretMessages", "loadedMessages", "messageShape"]), ("rules", ["hasConstant"]), ("secrets", ["$sensitive", "REDACTED", "Salvage", "Secrets", "UncheckedShape", "holdsMessages", "holdsSensitive", "mapInside", "mapValues", "shapesUnder", "spreadFields"]), ("maps", ["anyShape", "mapShape"]), ("core", ["$optional", "$string", "Codec", "FAILED", "SHAPE", "WireError", "convert", "defineMethod", "describeChoices", "enter", "errorOf", "evaluate", "fail", "failContainer", "failInside", "failMissing", "failTooDeep", "findingStrays", "getOwn", "hasOwn", "isObject", "isPlainObject", "isRequired", "isTooDeep", "listMembers", "listShape", "makeField", "makeFields", "passesAsItIs", "reportStray", "resolve", "setOwn", "shapeOf", "startPass", "structShape", "valueIn"])],
      offers: ["$attributes", "$catalog", "$component", "$node", "$nodeOf"],
      script: ###"""
const BOOL = 4;
const DEPTH_LIMIT = 512;

class Catalog {
  constructor(components, modifiers, imports) {
    this.components = new Map(components.map((component) => [component.type, component]));
    this.modifiers = new Map(modifiers.map((field) => [field.key, field]));
    this.modifiersByName = new Map(modifiers.map((field) => [field.name, field]));
    this.reach = [this, ...imports];
  }
}

const loadedCatalogs = [];

const carriers = /* @__PURE__ */ new WeakMap();

function convertId(id, pass) {
  return typeof id === "object" && id !== null
    ? fail(pass, "wrong-type", "a string or a number", id)
    : anyShape.read(id, pass, 0);
}

const builtIns = {
  id: /* @__PURE__ */ makeField("id", { read: convertId, write: convertId }),
  style: /* @__PURE__ */ makeField("style", /* @__PURE__ */ resolve($string)),
  inherit: /* @__PURE__ */ makeField("inherit", /* @__PURE__ */ resolve($string)),
};

const rawField = /* @__PURE__ */ makeField("", anyShape);

const opaqueField = /* @__PURE__ */ makeField("", /* @__PURE__ */ new UncheckedShape());

const vocabularies = /* @__PURE__ */ new Map();

class Vocabulary {
  constructor(catalogs) {
    this.catalogs = [...new Set(catalogs.flatMap(({ reach }) => reach))];
    this.componentsByLayout = new Map();
    for (const component of this.catalogs.flatMap(({ components }) => [...components.values()]).reverse()) {
      const components = this.componentsByLayout.get(component.layout) ?? new Map();
      this.componentsByLayout.set(component.layout, components.set(component.type, component));
    }
    this.flatLayouts = [...this.componentsByLayout.keys()].filter((layout) => layout !== undefined).reverse();
    this.pairComponents = this.componentsByLayout.get(undefined);
    this.knownFields = new Map();
  }

  static of(catalogs = loadedCatalogs) {
    const key = catalogs === loadedCatalogs ? catalogs.length : catalogs.map(placeOf).join();
    let vocabulary = vocabularies.get(key);
    if (!vocabulary) {
      vocabulary = new Vocabulary((catalogs));
      vocabularies.set(key, vocabulary);
    }
    return vocabulary;
  }

  component(type, layout) {
    return (layout ? this.componentsByLayout.get(layout) : this.pairComponents)?.get(type);
  }

  secretNamesake(key) {
    const shape = this.fieldsOf().get(key)?.shape;
    return shape && (holdsSensitive(shape) || shapesUnder([shape]).includes(messageShape)) ? shape : undefined;
  }

  fieldsOf(component) {
    if (component?.lastRead?.vocabulary === this) return component.lastRead.fields;
    let fields = this.knownFields.get(component);
    if (!fields) {
      fields = this.gatherFields(component);
      this.knownFields.set(component, fields);
    }
    if (component) component.lastRead = { vocabulary: this, fields };
    return fields;
  }

  gatherFields(component) {
    const catalogs = [...new Set([...(component?.catalog?.reach ?? []), ...this.catalogs])];
    const modifiers = catalogs.flatMap((catalog) => [...catalog.modifiers.values()]);
    const components = [...this.componentsByLayout.values()].flatMap((byType) => [...byType.values()]);
    const candidates = component
      ? modifiers.filter((modifier) => carriers.get(modifier)?.includes(component.type) ?? true)
      : [...modifiers, ...components.flatMap(({ fields }) => [...fields.values()])];

    const groups = new Map();
    for (const field of candidates) {
      if (!groups.get(field.key)?.push(field)) groups.set(field.key, [field]);
    }
    const fields = new Map(Object.entries(component?.layout ? { id: builtIns.id } : builtIns));
    for (const [key, group] of groups) {
      if (component && fields.has(key)) continue;
      fields.set(
        key,
        (group.length === 1 && group[0]) || makeField(key, new OneOfShape(() => group.map(withoutDefault))),
      );
    }
    return new Map([...fields, ...(component?.fields ?? [])]);
  }
}

function placeOf(catalog) {
  if (catalog instanceof Catalog) return loadedCatalogs.indexOf(catalog);
  throw new TypeError("catalogs must be generated modules' `catalog` exports");
}

function withoutDefault({ name, shape }) {
  return makeField(name, (shape.freshDefault && shape.inner) || shape);
}

export function vocabularyOf(pass) {
  pass.vocabulary ??= Vocabulary.of(pass.catalogs);
  return pass.vocabulary;
}

const flatLayouts = /* @__PURE__ */ new Map();

function layoutOf(declaration) {
  if (!declaration) return undefined;
  const { tag, properties } = declaration;
  const key = JSON.stringify([tag, properties]);
  const layout = flatLayouts.get(key) ?? { tag, propertiesKey: properties };
  flatLayouts.set(key, layout);
  return layout;
}

function describeLayout(layout) {
  if (!layout) return "a node of attribute pairs";
  const { tag, propertiesKey } = layout;
  const properties = propertiesKey === undefined ? "" : ` and its properties under ${JSON.stringify(propertiesKey)}`;
  return `a flat node with the tag ${JSON.stringify(tag)}${properties}`;
}

const COMPONENT = /* @__PURE__ */ Symbol("component");
const LAYOUT = /* @__PURE__ */ Symbol("layout");
const SOURCE = /* @__PURE__ */ Symbol("source");

export class Modifiable {
  constructor(attributes, component) {
    this.attributes = attributes;
    this[COMPONENT] = component;
  }

  get(key) {
    return this.attributes.find((attribute) => attribute.key === key)?.value;
  }

  attribute(key, value = true) {
    const isUnknown = "children" in this && !this[COMPONENT];
    const field = isUnknown ? undefined : Vocabulary.of().fieldsOf(this[COMPONENT]).get(key);
    return adding(this, field ?? rawField, value, key);
  }

  id(id) {
    return adding(this, builtIns.id, id);
  }

  style(name) {
    return addingStyle(this, builtIns.style, name);
  }

  inherit(name) {
    return addingStyle(this, builtIns.inherit, name);
  }
}

function changing(target, changes) {
  return Object.assign(Object.create(Object.getPrototypeOf(target)), target, changes);
}

function adding(target, field, value, key = field.key) {
  const layout = isNode(target) ? target[LAYOUT] : undefined;
  if (layout && layout.propertiesKey === undefined && (key === layout.tag || key === target[COMPONENT]?.childrenKey)) {
    throw new TypeError(
      `"${key}" holds this node's ${key === layout.tag ? "tag" : "children"}, and can't be an attribute`,
    );
  }
  const attribute = { key, value, field: target[COMPONENT]?.fields.get(key) ?? field };
  return changing(target, { attributes: [...target.attributes, attribute] });
}

function addingStyle(target, builtIn, name) {
  return isNode(target) && target[LAYOUT] ? target.attribute(builtIn.key, name) : adding(target, builtIn, name);
}

function hasAttribute(target, key) {
  for (const attribute of target.attributes) if (attribute.key === key) return true;
  return false;
}

function isNode(value) {
  return value instanceof Modifiable && LAYOUT in value;
}

function withValue(attribute, value) {
  return value === attribute.value ? attribute : { key: attribute.key, value, field: attribute.field };
}

function mapAttributes(owner, transform) {
  const attributes = owner.attributes.map((attribute) => {
    const { shape } = attribute.field;
    return holdsMessages(shape) ? withValue(attribute, mapInside(shape, attribute.value, transform)) : attribute;
  });
  return changing(owner, { attributes });
}

function replacingNodes(owner, replace) {
  const attributes = owner.attributes.map((attribute) => {
    if (!holdsMessages(attribute.field.shape)) return attribute;
    const value = replaceInValue(attribute.value, (node) => replace(node, attribute.key));
    return withValue(attribute, value);
  });
  return hasSameItems(attributes, owner.attributes) ? owner : changing(owner, { attributes });
}

function replaceInValue(value, replace) {
  if (isNode(value)) return replace(value);
  if (value instanceof Modifiable) return replacingNodes(value, replace);
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  const replaceInPart = (part) => replaceInValue(part, replace);
  const copy = Array.isArray(value) ? value.map(replaceInPart) : mapValues(value, replaceInPart);
  return hasSameItems(Object.values(copy), Object.values(value)) ? value : copy;
}

function hasSameItems(left, right) {
  return left.every((item, index) => Object.is(item, right[index]));
}

class UndeclaredShape extends UncheckedShape {
  constructor(anyNode) {
    super();
    this.anyNode = anyNode;
  }

  meanings(json) {
    const { tag, layout } = this.anyNode;
    return isObject(json) && Vocabulary.of().component(getOwn(json, tag), layout) ? [this.anyNode] : [this];
  }

  partAt(key) {
    return (typeof key === "string" && Vocabulary.of().secretNamesake(key)) || this;
  }

  get isUndeclared() {
    return true;
  }
}

class FlatAttributesShape extends UncheckedShape {
  constructor(component, undeclared) {
    super();
    this.component = component;
    this.undeclared = undeclared;
  }

  partAt(key) {
    if (typeof key !== "string") return undefined;
    const field = this.component && Vocabulary.of().fieldsOf(this.component).get(key);
    return field?.shape ?? this.undeclared.partAt(key);
  }

  get namesItsParts() {
    return true;
  }
}

const PLACEHOLDER = "$placeholder";

function isPlaceholder(node) {
  return "fault" in node && node.fault instanceof WireError;
}

class NodeShape {
  constructor(Node, { layout, admitted, implied } = {}) {
    this.Node = Node;
    this.layout = layout;
    this.admitted = admitted;
    this.implied = implied;
  }

  read(json, pass, depth) {
    const node = this.readNode(json, pass, depth);
    return node === FAILED && pass.salvage ? this.placeholderFor(json, pass, depth) : node;
  }

  write(node, pass, depth) {
    if (!(node instanceof this.Node)) return failContainer(pass, "a ViewNode", node);
    if (isPlaceholder(node)) {
      return pass.hidesPlaceholders ? REDACTED : anyShape.write(node[SOURCE], pass, depth);
    }
    if (node[LAYOUT] === this.layout) return this.writeNode(node, pass, depth);
    return fail(pass, "wrong-type", describeLayout(this.layout), undefined, { found: describeLayout(node[LAYOUT]) });
  }

  map(node, transform) {
    if (!(node instanceof this.Node)) return node;
    return changing(mapAttributes(node, transform), {
      children: node.children.map((child) => this.map(child, transform)),
    });
  }

  get carriesMessages() {
    return true;
  }

  readNode(_json, _pass, _depth) {
    throw new TypeError("a layout must read its nodes");
  }

  writeNode(_node, _pass, _depth) {
    throw new TypeError("a layout must write its nodes");
  }

  identify(_json) {
    return {};
  }

  admits(type) {
    return this.admitted === undefined || this.admitted.includes(type);
  }

  failUnadmitted(type, pass) {
    const expected = this.admitted?.length ? `a node of the type ${describeChoices(this.admitted)}` : "no child";
    return fail(pass, "bad-child", expected, undefined, { found: `a ${type}` });
  }

  placeholderFor(json, pass, depth) {
    const { salvage } = pass;
    if (!salvage || pass.fault.code === "limit-exceeded") return FAILED;
    const { type, id } = this.identify(json);
    const isMeant = typeof type === "string" && this.admits(type) && vocabularyOf(pass).component(type, this.layout);
    if (!isMeant && salvage.undecided.has(json)) return FAILED;

    failInside(pass, ...salvage.trail.slice(0, depth).filter((key) => key !== undefined));
    const attributes = id === undefined || typeof id === "object" ? [] : [{ key: "id", value: id, field: builtIns.id }];
    const node = new this.Node(PLACEHOLDER, attributes, [], undefined, this.layout, json);
    return Object.assign(node, { fault: errorOf(pass) });
  }
}

const childLists = /* @__PURE__ */ new WeakMap();

class FlatShape extends NodeShape {
  constructor(Node, place) {
    super(Node, place);
    this.tag = place.layout.tag;
    this.propertiesKey = place.layout.propertiesKey;
    this.layout = place.layout;
  }

  childListOf(component) {
    let list = childLists.get(component);
    if (!list) {
      const { children, impliedChild } = component;
      const place = { layout: this.layout, admitted: children === "any" ? undefined : children, implied: impliedChild };
      const child = new FlatShape(this.Node, place);
      list = listShape(() => child);
      childLists.set(component, list);
    }
    return list;
  }

  readNode(json, pass, depth) {
    if (!isObject(json)) return failContainer(pass, "a node", json);
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    const type = getOwn(json, this.tag) ?? this.implied;
    if (type === undefined) return failMissing(pass, this.tag);
    if (typeof type !== "string") {
      fail(pass, "wrong-type", "a string", type);
      return failInside(pass, this.tag);
    }
    const component = vocabularyOf(pass).component(type, this.layout);
    if (!component) return isTooDeep(json, depth) ? failTooDeep(pass) : this.opaqueNode(type, json);
    if (!this.admits(type)) return this.failUnadmitted(type, pass);

    const attributes = this.readAttributes(json, component, pass, depth);
    if (attributes === FAILED) return FAILED;
    const children = this.readChildren(json, component, pass, depth);
    if (children === FAILED) return FAILED;
    return checkRequired(new this.Node(type, attributes, children, component, this.layout, json), pass);
  }

  opaqueNode(type, json) {
    const holder = this.holderIn(json);
    const attributes = Object.entries(isObject(holder) ? holder : {})
      .filter(([key, value]) => value !== undefined && (holder !== json || key !== this.tag))
      .map(([key, value]) => ({ key, value, field: opaqueField, json: value }));
    return new this.Node(type, attributes, [], undefined, this.layout, json);
  }

  holderIn(json) {
    return this.propertiesKey === undefined ? json : (getOwn(json, this.propertiesKey) ?? {});
  }

  readAttributes(json, component, pass, depth) {
    const { propertiesKey } = this;
    if (propertiesKey === undefined) return this.readMembers(json, component, pass, depth);
    for (const [key, value] of Object.entries(json)) {
      const isRead = key === propertiesKey || key === component.childrenKey;
      if (!isRead && isTooDeep(value, depth + 1)) return failTooDeep(pass);
    }
    const holder = getOwn(json, propertiesKey);
    if (holder === undefined || holder === null) return [];
    enter(pass, depth, propertiesKey);
    const attributes = isObject(holder)
      ? this.readMembers(holder, component, pass, depth + 1)
      : failContainer(pass, "an object", holder);
    return attributes === FAILED ? failInside(pass, propertiesKey) : attributes;
  }

  readMembers(holder, component, pass, depth) {
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    const fields = vocabularyOf(pass).fieldsOf(component);
    const isBesideTag = this.propertiesKey === undefined;
    const attributes = [];
    for (const key in holder) {
      const json = holder[key];
      if (!hasOwn(holder, key) || json === undefined) continue;
      if (isBesideTag && (key === this.tag || key === component.childrenKey)) continue;
      const field = fields.get(key) ?? rawField;
      enter(pass, depth, key);
      const value = passesAsItIs(field.kind, json) ? json : field.shape.read(json, pass, depth + 1);
      if (value === FAILED) return failInside(pass, key);
      attributes.push({ key, value, field, json });
    }
    return attributes;
  }

  readChildren(json, component, pass, depth) {
    const key = component.childrenKey;
    const list = key === undefined ? undefined : getOwn(json, key);
    if (key === undefined || list === undefined || list === null) return [];
    enter(pass, depth, key);
    const children = this.childListOf(component).read(list, pass, depth + 1);
    if (children === FAILED) return failInside(pass, key);
    return children === list ? [] : children;
  }

  writeNode(node, pass, depth) {
    const component = node[COMPONENT];
    if (component && !this.admits(node.type)) return this.failUnadmitted(node.type, pass);
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    const source = (node[SOURCE]);
    const { tag, propertiesKey } = this;
    const json = {};
    if (!source || node.type !== this.implied || typeof getOwn(source, tag) === "string") setOwn(json, tag, node.type);

    if (propertiesKey === undefined) {
      if (writeMembers(node.attributes, json, pass, depth) === FAILED) return FAILED;
    } else if (node.attributes.length > 0) {
      const holder = writeMembers(node.attributes, {}, pass, depth + 1);
      if (holder === FAILED) return failInside(pass, propertiesKey);
      setOwn(json, propertiesKey, holder);
    }
    if (component && node.children.length > 0) {
      const key = component.childrenKey ?? "children";
      const children = this.childListOf(component).write(node.children, pass, depth + 1);
      if (children === FAILED) return failInside(pass, key);
      setOwn(json, key, children);
    }
    if (source && this.writeRest(source, json, pass, depth) === FAILED) return FAILED;
    return checkRequired(node, pass) === FAILED ? FAILED : json;
  }

  writeRest(source, json, pass, depth) {
    for (const [key, value] of Object.entries(source)) {
      if (value === undefined || hasOwn(json, key)) continue;
      const copy = anyShape.write(value, pass, depth + 1);
      if (copy === FAILED) return failInside(pass, key);
      setOwn(json, key, copy);
    }
    return json;
  }

  identify(json) {
    if (!isObject(json)) return {};
    const holder = this.holderIn(json);
    return { type: getOwn(json, this.tag), id: isObject(holder) ? getOwn(holder, "id") : undefined };
  }

  partAt(key, json) {
    if (typeof key !== "string") return undefined;
    if (key === this.tag) return $string[SHAPE];
    const component = Vocabulary.of().component(getOwn(json, this.tag) ?? this.implied, this.layout);
    if (component && key === component.childrenKey) return this.childListOf(component);
    const undeclared = new UndeclaredShape(new FlatShape(this.Node, { layout: this.layout }));
    const attributes = new FlatAttributesShape(component, undeclared);
    if (this.propertiesKey === undefined) return attributes.partAt(key);
    return key === this.propertiesKey ? attributes : undeclared.partAt(key);
  }

  get namesItsParts() {
    return true;
  }
}

function checkRequired(node, pass) {
  const missing = node[COMPONENT]?.requiredKeys.find((key) => !hasAttribute(node, key));
  return missing === undefined ? node : failMissing(pass, missing);
}

function writeMembers(attributes, holder, pass, depth) {
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  for (const { key, value, field, json } of attributes) {
    if (hasOwn(holder, key)) continue;
    const isAsItCame = json !== undefined && !(pass.hidesPlaceholders && holdsMessages(field.shape));
    const written = isAsItCame ? anyShape.write(json, pass, depth + 1) : field.shape.write(value, pass, depth + 1);
    if (written === FAILED) return failInside(pass, key);
    setOwn(holder, key, written);
  }
  return holder;
}

function readPairs(pairs, fields, pass, depth) {
  if (!Array.isArray(pairs)) return failContainer(pass, "an array of attribute pairs", pairs);
  if (depth + Math.min(pairs.length, 1) >= DEPTH_LIMIT) return failTooDeep(pass);
  const attributes = new Array(pairs.length);
  for (let index = 0; index < pairs.length; index++) {
    const pair = pairs[index];
    if (!Array.isArray(pair) || typeof pair[0] !== "string") {
      failContainer(pass, "a pair of a key and a value", pair);
      return failInside(pass, index);
    }
    if (pair.length > 2 && isTooDeep(pair, depth + 1)) return failTooDeep(pass);
    const key = pair[0];
    const json = pair.length > 1 ? pair[1] : true;
    const field = fields?.get(key) ?? rawField;
    let value = json;
    if (!passesAsItIs(field.kind, json)) {
      enter(pass, depth, index);
      enter(pass, depth + 1, 1);
      value = field.shape.read(json, pass, depth + 2);
      if (value === FAILED) return pair.length > 1 ? failInside(pass, index, 1) : failInside(pass, index);
    }
    attributes[index] = { key, value, field };
  }
  return attributes;
}

function writePairs(attributes, pass, depth) {
  if (depth + Math.min(attributes.length, 1) >= DEPTH_LIMIT) return failTooDeep(pass);
  const pairs = [];
  for (const { key, value, field } of attributes) {
    const json = field.shape.write(value, pass, depth + 2);
    if (json === FAILED) return failInside(pass, pairs.length, 1);
    pairs.push([key, json]);
  }
  return pairs;
}

function checkComponent(node, pass) {
  const component = node[COMPONENT];
  if (!component) return node;
  for (const key of component.requiredKeys) {
    if (!hasAttribute(node, key) && !hasAttribute(node, "style")) return failMissing(pass, key);
  }
  const { children } = component;
  if (children === "any" || node.children.length === 0) return node;
  const index = node.children.findIndex((child) => child[COMPONENT] && !children.includes(child.type));
  if (index < 0) return node;
  const expected = children.length ? `a child of the type ${describeChoices(children)}` : `no child in a ${node.type}`;
  fail(pass, "bad-child", expected, undefined, { found: `a ${node.children[index]?.type}` });
  return failInside(pass, "children", index);
}

class PairShape extends UncheckedShape {
  constructor(component) {
    super();
    this.component = component;
  }

  partAt(position, pair) {
    if (position !== 1) return position === 0 ? $string[SHAPE] : undefined;
    const vocabulary = Vocabulary.of();
    return vocabulary.fieldsOf(this.component).get(pair[0])?.shape ?? vocabulary.secretNamesake(pair[0]) ?? anyShape;
  }

  get namesItsParts() {
    return true;
  }
}

class AttributesShape {
  constructor(Attributes) {
    this.Attributes = Attributes;
  }

  read(json, pass, depth) {
    const attributes = readPairs(json, vocabularyOf(pass).fieldsOf(), pass, depth);
    return attributes === FAILED ? FAILED : new this.Attributes(attributes);
  }

  write(value, pass, depth) {
    if (value instanceof this.Attributes) return writePairs(value.attributes, pass, depth);
    return failContainer(pass, "a NodeAttributes", value);
  }

  map(owner, transform) {
    return owner instanceof Modifiable ? mapAttributes(owner, transform) : owner;
  }

  partAt() {
    return new PairShape();
  }

  get carriesMessages() {
    return true;
  }
}

class TreeShape extends NodeShape {
  childPlace(parent) {
    const admitted = parent?.children === "any" ? undefined : parent?.children;
    return admitted || this.admitted ? new TreeShape(this.Node, { admitted }) : this;
  }

  readNode(json, pass, depth) {
    if (!isObject(json)) return failContainer(pass, "a node", json);
    const { type, attributes } = json;
    const children = json.children ?? [];
    if (type === undefined) return failMissing(pass, "type");
    if (attributes === undefined) return failMissing(pass, "attributes");
    if (typeof type !== "string") return failKey("type", "a string", json, pass);
    if (!Array.isArray(children)) return failKey("children", "an array", json, pass);
    for (const key in json) {
      if (key === "type" || key === "attributes" || key === "children") continue;
      if (isTooDeep(json[key], depth + 1)) return failTooDeep(pass);
    }

    const vocabulary = vocabularyOf(pass);
    const component = vocabulary.component(type);
    if (component && !this.admits(type)) return this.failUnadmitted(type, pass);
    enter(pass, depth, "attributes");
    const pairs = readPairs(attributes, component && vocabulary.fieldsOf(component), pass, depth + 1);
    if (pairs === FAILED) return failInside(pass, "attributes");
    const nodes = new Array(children.length);
    const place = children.length > 0 ? this.childPlace(pass.salvage && component) : this;
    enter(pass, depth, "children");
    for (let index = 0; index < children.length; index++) {
      enter(pass, depth + 1, index);
      nodes[index] = place.read(children[index], pass, depth + 2);
      if (nodes[index] === FAILED) return failInside(pass, "children", index);
    }
    return checkComponent(new this.Node(type, pairs, nodes, component), pass);
  }

  writeNode(node, pass, depth) {
    if (node[COMPONENT] && !this.admits(node.type)) return this.failUnadmitted(node.type, pass);
    const attributes = writePairs(node.attributes, pass, depth + 1);
    if (attributes === FAILED) return failInside(pass, "attributes");
    const children = [];
    const place = this.childPlace();
    for (const child of node.children) {
      const json = place.write(child, pass, depth + 2);
      if (json === FAILED) return failInside(pass, "children", children.length);
      children.push(json);
    }
    if (checkComponent(node, pass) === FAILED) return FAILED;
    return children.length ? { type: node.type, attributes, children } : { type: node.type, attributes };
  }

  identify(json) {
    if (!isObject(json)) return {};
    const pairs = Array.isArray(json.attributes) ? json.attributes : [];
    return { type: json.type, id: pairs.find((pair) => Array.isArray(pair) && pair[0] === "id")?.[1] };
  }

  partAt(key, json) {
    if (key === "attributes") return listShape(() => new PairShape(Vocabulary.of().component(json.type)));
    return key === "children" ? listShape(() => this) : key === "type" ? $string[SHAPE] : undefined;
  }
}

class NestedNodeShape extends NodeShape {
  constructor(tree) {
    super(tree.Node, { admitted: tree.admitted });
    this.tree = tree;
  }

  readNode(json, pass, depth) {
    if (!isObject(json)) return failContainer(pass, "a node", json);
    const missing = ["$type", "value"].find((key) => getOwn(json, key) === undefined);
    if (missing) return failMissing(pass, missing);
    if (json.$type !== "node") {
      return failKey("$type", '"node"', json, pass, typeof json.$type === "string" ? "unknown-value" : "wrong-type");
    }
    for (const key in json) if (key !== "value" && isTooDeep(json[key], depth + 1)) return failTooDeep(pass);
    enter(pass, depth, "value");
    const node = this.tree.readNode(json.value, pass, depth + 1);
    return node === FAILED ? failInside(pass, "value") : node;
  }

  writeNode(node, pass, depth) {
    const value = this.tree.writeNode(node, pass, depth + 1);
    return value === FAILED ? failInside(pass, "value") : { $type: "node", value };
  }

  identify(json) {
    return isObject(json) && json.$type === "node" ? this.tree.identify(json.value) : {};
  }

  partAt(key) {
    return key === "value" ? this.tree : key === "$type" ? $string[SHAPE] : undefined;
  }
}

function failKey(key, expected, json, pass, code = "wrong-type") {
  if (key === "children") failContainer(pass, expected, json[key]);
  else fail(pass, code, expected, json[key]);
  return failInside(pass, key);
}

function bareShape(Node, { layout, admitted, implied }) {
  return layout ? new FlatShape(Node, { layout, admitted, implied }) : new TreeShape(Node, { admitted });
}

function readRoot(Node, json, given) {
  const { component: builder, message, catalogs, salvages } = given ?? {};
  const component = (builder)?.[COMPONENT];
  if (builder !== undefined && !(typeof builder === "function" && component?.catalog)) {
    throw new TypeError("component must be a generated module's function for a component");
  }
  const vocabulary = Vocabulary.of(component ? [component.catalog, ...(catalogs ?? loadedCatalogs)] : catalogs);
  const place = component
    ? { layout: component.layout, admitted: [component.type], implied: component.type }
    : { layout: layoutOfRoot(json, vocabulary) };
  const salvage = salvages ? new Salvage({ message, vocabulary }) : undefined;
  return convert(bareShape(Node, place), "read", json, { message, vocabulary, salvage });
}

function salvageRoot(Node, json, options) {
  if (isTooDeep(json, 0)) {
    const pass = startPass();
    failTooDeep(pass);
    throw errorOf(pass);
  }
  const tree = readRoot(Node, json, { ...options, salvages: true });
  const faults = [];
  const visit = (node) => {
    if (isPlaceholder(node)) faults.push(Reflect.get(node, "fault"));
    replacingNodes(node, visit);
    node.children.forEach(visit);
    return node;
  };
  return { tree: visit(tree), faults };
}

function layoutOfRoot(json, vocabulary) {
  const { flatLayouts, pairComponents } = vocabulary;
  if (flatLayouts.length === 0) return undefined;
  const root = isObject(json) ? json : {};
  const isPairComponent = vocabulary.component(root.type) !== undefined;
  if (isPairComponent && Array.isArray(root.attributes)) return undefined;
  const known = flatLayouts.find((layout) => vocabulary.component(getOwn(root, layout.tag), layout));
  if (known) return known;
  if (isPairComponent || (typeof root.type === "string" && Array.isArray(root.attributes))) return undefined;
  const tagged = flatLayouts.find(({ tag }) => getOwn(root, tag) !== undefined);
  return tagged ?? (pairComponents ? undefined : flatLayouts[0]);
}

function stableIdsUnder(prefix) {
  const counts = new Map();
  return (sibling) => {
    const isFlat = sibling[LAYOUT] !== undefined;
    if (isPlaceholder(sibling) || (isFlat && !sibling[COMPONENT])) return sibling;
    let node = isFlat ? withoutNullId(sibling) : sibling;
    if (!hasAttribute(node, "id")) {
      const count = counts.get(node.type) ?? 0;
      counts.set(node.type, count + 1);
      node = node.id(`${prefix && `${prefix}.`}${node.type}${count}`);
    }
    const id = idAsText(node.get("id"));
    if (isFlat) node = withIdsInProperties(node, id);
    return changing(node, { children: node.children.map(stableIdsUnder(id)) });
  };
}

function withoutNullId(node) {
  const attributes = node.attributes.filter(({ key, value }) => key !== "id" || (value ?? null) !== null);
  return changing(node, { attributes });
}

function withIdsInProperties(owner, id) {
  const givers = new Map();
  return replacingNodes(owner, (node, key) => {
    const giveId = givers.get(key) ?? stableIdsUnder(`${id}.${key}`);
    givers.set(key, giveId);
    return giveId(node);
  });
}

function idAsText(id) {
  if (typeof id === "number" && Number.isInteger(id)) return id.toFixed(1);
  return id === undefined || typeof id === "object" ? "" : String(id);
}

export class NodeAttributes extends Modifiable {
  constructor(attributes = []) {
    super(attributes);
  }

  toJSON() {
    return convert(attributesShape, "write", this);
  }
}

export class ViewNode extends Modifiable {
  constructor(type, attributes, children, component, layout, source) {
    super(attributes, component);
    this.type = type;
    this.children = children;
    this[LAYOUT] = layout;
    this[SOURCE] = source;
  }

  static decode(json, options) {
    return readRoot(ViewNode, json, options);
  }

  static salvage(json, options) {
    return salvageRoot(ViewNode, json, options);
  }

  encode(options) {
    return convert(bareShape(ViewNode, { layout: this[LAYOUT], implied: this.type }), "write", this, options);
  }

  toJSON() {
    return this.encode();
  }

  addingStableIds() {
    return (stableIdsUnder("")(this));
  }
}

export function mapMessages(target, transform) {
  if (!(target instanceof Modifiable)) throw new TypeError("mapMessages needs a node or attributes");
  return (target instanceof ViewNode ? treeShape : attributesShape).map(target, transform);
}

export function $nodeOf({ layout, of: admitted, implied }) {
  const shape = bareShape(ViewNode, { layout: layoutOf(layout), admitted, implied });
  return new Codec(shape instanceof TreeShape ? new NestedNodeShape(shape) : shape);
}

function shapeInLog(node) {
  return bareShape(ViewNode, { layout: node instanceof ViewNode ? node[LAYOUT] : undefined });
}

const attributesShape = /* @__PURE__ */ new AttributesShape(NodeAttributes);
const treeShape = /* @__PURE__ */ new TreeShape(ViewNode);

export const $node = /* @__PURE__ */ new Codec(/* @__PURE__ */ new NestedNodeShape(treeShape));
export const $attributes = /* @__PURE__ */ new Codec(attributesShape);

export function $component(type, given) {
  const declaration = evaluate(given);
  const { properties = {}, events = {}, children = [], childrenKey, impliedChild } = declaration;
  const layout = layoutOf(declaration.layout);
  const propertyFields = makeFields(properties);
  const eventList = listMembers(events);
  const eventFields = eventList.map(([name, , options]) => makeField(name, $optional($message)[SHAPE], options?.key));
  const fields = [...propertyFields, ...eventFields];
  const names = new Set(fields.map((field) => field.name));
  const component = {
    type,
    requiredKeys: propertyFields.filter(isRequired).map((field) => field.key),
    fields: new Map(fields.map((field) => [field.key, field])),
    contexts: eventList.flatMap(([, context]) => (context ? shapeOf(context) : [])),
    children,
    layout,
    childrenKey,
    impliedChild,
  };

  const isAbsent = (value, field) =>
    value === undefined ||
    (value === null && layout !== undefined && field.shape.mayBeAbsent === true && !field.shape.keepsNull);

  const build = (values = {}, nodes = []) => {
    if (!isPlainObject(values) || values instanceof Modifiable) {
      throw new TypeError(`${type} takes an object of properties first, and then its children`);
    }
    const unknown = Object.keys(values).find((name) => !names.has(name));
    if (unknown !== undefined) {
      throw new TypeError(`${type} has no property "${unknown}"; it has ${[...names].join(", ") || "none"}`);
    }
    const attributes = fields
      .map((field) => ({ key: field.key, value: valueIn(field, values), field }))
      .filter(({ value, field }) => !isAbsent(value, field) || hasConstant(field.shape));
    return new ViewNode(type, attributes, flattenChildren(nodes, type), component, layout);
  };
  return Object.assign(build, { [COMPONENT]: component });
}

function flattenChildren(children, parent) {
  if (children instanceof ViewNode) return [children];
  if (Array.isArray(children)) return children.flatMap((child) => flattenChildren(child, parent));
  if (children === false || children === null || children === undefined) return [];
  throw new TypeError(`the children of a ${parent} must be nodes, not a ${typeof children}`);
}

export function $catalog(declaration) {
  const { imports = [], components = [], modifiers = {} } = evaluate(declaration);
  const declared = components.map((builder) => builder[COMPONENT]);
  const fields = listMembers(modifiers).map(([name, type, options]) => {
    const field = makeField(name, resolve(type), options?.key);
    if (options?.for) carriers.set(field, options.for);
    return field;
  });
  const catalog = new Catalog(declared, fields, imports);
  for (const component of declared) component.catalog = catalog;
  for (const modifier of catalog.modifiers.values()) installModifier(modifier);
  loadedCatalogs.push(catalog);
  return catalog;
}

function installModifier(latest) {
  function modify(value) {
    const component = this[COMPONENT];
    const own = component?.catalog?.reach.find(({ modifiersByName }) => modifiersByName.has(latest.name));
    const field = own?.modifiersByName.get(latest.name) ?? latest;
    const allowed = carriers.get(field);
    if (component && allowed && !allowed.includes(component.type)) {
      throw new TypeError(`${field.name} is for ${allowed.join(", ")}, not for ${component.type}`);
    }
    return adding(this, field, value === undefined && field.kind === BOOL ? true : value);
  }
  defineMethod(Modifiable.prototype, latest.name, modify);
}

const contextShape = /* @__PURE__ */ structShape(() => [
  makeField("nodeId", $string[SHAPE]),
  makeField("presentedId", $optional($string)[SHAPE]),
]);

export function decodeOutbound(json, messageType) {
  const shape = structShape(() => [
    makeField("message", $optional(new Codec(shapeOf(messageType)))[SHAPE]),
    makeField(
      "context",
      mapShape(() => anyShape),
    ),
  ]);
  const { message, context } = convert(shape, "read", json);
  const place = structShape(() => [makeField("context", contextShape)]);
  return { message, ...convert(place, "read", { context }).context, context };
}

let known;

function secretsOfNodes() {
  const count = loadedCatalogs.length + loadedMessages.length + droppedSecretMessages.count;
  if (known?.count !== count) {
    const shapes = loadedCatalogs.flatMap(({ components, modifiers }) => [
      ...[...components.values()].flatMap((one) => [
        ...one.contexts,
        ...[...one.fields.values()].map(({ shape }) => shape),
      ]),
      ...[...modifiers.values()].map(({ shape }) => shape),
    ]);
    if (droppedSecretMessages.count > 0) shapes.push($sensitive($string)[SHAPE]);
    known = { count, secrets: new Secrets([...shapes, ...loadedMessages]) };
  }
  return known.secrets;
}

function redactOutbound(json, messageType) {
  const contexts = loadedCatalogs.flatMap(({ components }) => [...components.values()].flatMap((one) => one.contexts));
  const shapes = [contextShape, ...contexts.map((shape) => structShape(() => spreadFields(shape) ?? []))].map(
    (context) => structShape(() => [makeField("message", shapeOf(messageType)), makeField("context", context)]),
  );
  return secretsOfNodes().redact(json, shapes);
}

function redactCommand(json, commandType) {
  const shape = commandShape(commandType);
  return new Secrets([shape]).redact(json, [shape]);
}

function commandShape(commandType) {
  return structShape(() => [
    makeField("nodeId", $optional($string)[SHAPE]),
    makeField("message", shapeOf(commandType)),
  ]);
}

export function encodeCommand(commandType, command, { to } = {}) {
  const onStruct = findingStrays((key, { names }) => reportStray("the command", "field", key, names));
  return convert(commandShape(commandType), "write", { nodeId: to, message: command }, { onStruct });
}

export class Recorder extends LogWriter {
  static console(options) {
    return new Recorder(writeToConsole, options);
  }

  recordTree(node, options) {
    const secrets = secretsOfNodes();
    const shape = shapeInLog(node);
    const json = convert(shape, "write", node, { ...options, hidesPlaceholders: secrets.exist });
    this.record(secrets.redact(json, [shape]), "web");
  }

  recordOutbound(json, messageType) {
    this.record(redactOutbound(json, messageType), "native");
  }

  recordCommand(json, commandType) {
    this.record(redactCommand(json, commandType), "web");
  }
}

"""###),
    RuntimePart(
      name: "envelopes",
      imports: [("channels", ["Link", "MockHost", "OpenCalls", "mockHostOf", "newCorrelationId", "rememberRecent", "sendRequest", "whenRefused"]), ("bridges", ["convertData", "convertReportingStrays", "currentRecorder", "dataAsGiven", "writeAsGiven"]), ("secrets", ["REDACTED", "contentOf", "mapValues", "parseEmbedded", "payloadShape"]), ("maps", ["anyShape"]), ("core", ["ChannelError", "FAILED", "MessageError", "WireError", "convert", "errorOf", "fail", "failInside", "getOwn", "isObject", "parseJSON", "report", "setOwn", "shapeOf", "startPass"])],
      offers: ["$envelope", "$envelopeMockHost"],
      script: ###"""
const OPTIONAL = 5;

const PLACEHOLDER_TYPES = [
  ["id", ["string", "number"]],
  ["action", ["string"]],
  ["json", ["string"]],
  ["code", ["string", "number"]],
  ["message", ["string"]],
  ["time", ["number"]],
];

export class Reading {
  constructor(channel, template, record, sender) {
    this.channel = channel;
    this.template = template;
    this.record = record;
    this.rank = template.rank(record);
    this.id = template.read("id", record);
    this.action = template.read("action", record);
    this.entry = template.isCall ? channel.entry(template.kind, this.action) : undefined;
    this.isAllowed =
      this.entry !== undefined && (this.entry.from ?? (template.kind === "request" ? "web" : sender)) === sender;
  }

  static contenders(record, channels, sender) {
    const readings = [...channels].flatMap((channel) => Reading.best(record, channel, sender) ?? []).sort(byRank);
    return readings.filter((reading) => readings[0]?.rivals(reading));
  }

  static best(record, channel, sender) {
    if (!isObject(record)) return undefined;
    const fitting = channel.layout?.templates[sender].filter((template) => template.missingCount(record) === 0) ?? [];
    const readings = fitting.map((template) => new Reading(channel, template, record, sender)).sort(byRank);
    const declared = readings.filter((reading) => reading.entry && readings[0]?.rivals(reading));
    return declared.find((reading) => reading.isAllowed) ?? declared[0] ?? readings[0];
  }

  rivals({ template }) {
    return template.constantCount === this.template.constantCount && template.isCall === this.template.isCall;
  }

  typeFault() {
    const { template, record, channel } = this;
    for (const [placeholder, types] of PLACEHOLDER_TYPES) {
      const value = template.read(placeholder, record);
      const isUnchecked = placeholder === "json" && (template.kind === "failure" || template.kind === "cancel");
      if (value === undefined || isUnchecked || types.includes(typeof value)) continue;
      const pass = startPass({ subject: `${channel.name}'s ${template.kind}` });
      fail(pass, "wrong-type", types.map((type) => `a ${type}`).join(" or "), value, { mayHoldSecret: true });
      failInside(pass, ...(template.paths.get(placeholder) ?? []));
      return errorOf(pass);
    }
    return undefined;
  }
}

function byRank(one, other) {
  return other.rank.map((value, index) => value - (one.rank[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

export function readRecordData(type, { template, record }, subject) {
  if (!type) return {};
  const text = template.read("json", record);
  const json = text === undefined ? template.read("data", record) : parseEmbedded(text);
  if (json === FAILED) {
    throw new WireError("invalid-format", "", "a string that holds JSON", "text that doesn't parse", subject);
  }
  const shape = shapeOf(type);
  const bare = withoutRules(shape);
  if ((json ?? null) !== null || bare.table) {
    return convert(shape, "read", json ?? {}, { subject }, template.dataDepth);
  }
  if (bare === anyShape || (json === null && bare.keepsNull)) return null;
  if (bare.mayBeAbsent) return undefined;
  if (bare.branches) {
    const value = shape.read(null, startPass(), 0);
    if (value !== FAILED) return value;
  }
  throw new WireError("missing-field", "", "data", "nothing", subject);
}

function writeRecordData(type, data, subject, depth) {
  if (!type) return void convertData(type, "write", data, subject, depth);
  return writeUnlessAbsent(shapeOf(type), data, (shape, value) =>
    convertReportingStrays(shape, "write", value, subject, depth),
  );
}

function recordDataAsGiven(type, data) {
  if (!type) {
    const strays = dataAsGiven(type, data);
    return Object.keys(strays).length > 0 ? strays : undefined;
  }
  return writeUnlessAbsent(shapeOf(type), data, (shape, value) => writeAsGiven(shape, value, 0));
}

function writeUnlessAbsent(shape, data, write) {
  const bare = withoutRules(shape);
  if (bare.table || bare.keyType === "string") return write(shape, data ?? {});
  if (data === undefined && bare === anyShape) return undefined;
  const isNothing = data === null ? !bare.keepsNull : data === undefined;
  return isNothing && bare.mayBeAbsent ? undefined : write(shape, data);
}

function withoutRules(shape) {
  return shape.inner && shape.rank !== OPTIONAL ? withoutRules(shape.inner) : shape;
}

const TEMPLATE_KINDS = ["request", "event", "cancel", "failure", "success"];

const SPREAD_KEY = "...";

class Template {
  constructor(kind, example) {
    this.kind = kind;
    this.isCall = kind === "request" || kind === "event";
    this.root = partOf(example);
    this.leaves = [];
    this.paths = new Map();
    this.spread = undefined;
    this.collect(this.root, []);
    this.constantCount = this.leaves.length - this.paths.size;
  }

  get dataDepth() {
    return (this.spread?.path ?? this.paths.get("data"))?.length ?? (this.paths.get("json")?.length ?? 0) + 1;
  }

  collect(part, path) {
    if ("items" in part) {
      for (const [index, item] of part.items.entries()) this.collect(item, [...path, index]);
    } else if ("members" in part) {
      if (part.spreads) this.spread = { path, ownKeys: part.members };
      for (const [key, member] of part.members) this.collect(member, [...path, key]);
    } else {
      this.leaves.push({ path, part });
      if ("placeholder" in part) this.paths.set(part.placeholder, path);
    }
  }

  missingCount(record) {
    return this.leaves.filter(({ path, part }) => {
      const value = valueAt(record, path);
      if ("constant" in part) return !isConstant(value, part.constant);
      const name = part.placeholder;
      const isRequired = name === "action" || name === "message" || (name === "id" && this.kind !== "event");
      return isRequired && (value ?? null) === null;
    }).length;
  }

  rank(record) {
    const values = this.leaves.map(({ path }) => valueAt(record, path)).filter((value) => value !== undefined);
    const filledCount = values.filter((value) => value !== null).length;
    return [this.constantCount, filledCount, values.length, -this.leaves.length, -TEMPLATE_KINDS.indexOf(this.kind)];
  }

  read(placeholder, record) {
    if (placeholder === "data" && this.spread) {
      const { path, ownKeys } = this.spread;
      const owner = valueAt(record, path);
      return Object.fromEntries(Object.entries(isObject(owner) ? owner : {}).filter(([key]) => !ownKeys.has(key)));
    }
    const path = this.paths.get(placeholder);
    const value = path && valueAt(record, path);
    return placeholder === "data" ? value : (value ?? undefined);
  }

  write(filling, part = this.root) {
    if ("constant" in part) return part.constant;
    if ("items" in part) return part.items.map((item) => this.write(filling, item) ?? null);
    if ("placeholder" in part) {
      if (part.placeholder === "time") return Date.now();
      if (part.placeholder === "json") return JSON.stringify(filling.data);
      if (part.placeholder === "data" && this.kind === "success") return filling.data ?? null;
      return filling[part.placeholder];
    }
    const object = {};
    for (const [key, member] of part.members) setOwn(object, key, this.write(filling, member));
    for (const [key, value] of Object.entries(part.spreads && isObject(filling.data) ? filling.data : {})) {
      if (!part.members.has(key)) setOwn(object, key, value);
    }
    return object;
  }
}

function partOf(example) {
  if (typeof example === "string" && example.startsWith("$")) {
    const name = example.slice(1);
    return name.startsWith("$") ? { constant: name } : { placeholder: (name) };
  }
  if (Array.isArray(example)) {
    const items = example.map(partOf);
    return items.every((item) => "constant" in item) ? { constant: items.map((item) => item.constant) } : { items };
  }
  if (!isObject(example) || Object.keys(example).length === 0) return { constant: example };
  const members = new Map(Object.entries(example).map(([key, member]) => [key, partOf(member)]));
  return { members, spreads: members.delete(SPREAD_KEY) };
}

function valueAt(record, path) {
  let value = record;
  for (const step of path) {
    if (typeof step === "number") value = Array.isArray(value) ? value[step] : undefined;
    else value = isObject(value) ? getOwn(value, step) : undefined;
  }
  return value;
}

function isConstant(value, constant) {
  if (isObject(constant)) return isObject(value) && Object.keys(value).length === 0;
  if (!Array.isArray(constant) || !Array.isArray(value)) return value === constant;
  return value.length === constant.length && constant.every((item, index) => isConstant(value[index], item));
}

function redactRecord(record, template, secrets, type) {
  if (!secrets.exist) return record;
  return redactPart(record, template.root, (data) => secrets.redact(data, [payloadShape(type)]));
}

export function redactReading({ record, template }, owners, typeOfData, secrets) {
  if (owners.length > 0) {
    return owners.reduce((json, one) => redactRecord(json, one.template, one.channel.secrets, typeOfData(one)), record);
  }
  if (!secrets) return record;
  return template.isCall ? redactRecord(record, template, secrets, undefined) : concealRecord(record, template);
}

export function redactUnread(record, channels) {
  const hasSecrets = channels.some((channel) => channel.secrets.exist);
  return hasSecrets ? concealRecord(record, nearestTemplate(record, channels)) : record;
}

function concealRecord(record, template) {
  return template ? redactPart(record, template.root) : conceal(record);
}

function nearestTemplate(record, channels) {
  const templates = channels.flatMap(({ layout }) => Object.values(layout?.templates ?? {}).flat());
  return templates.sort(
    (one, other) => one.missingCount(record) - other.missingCount(record) || other.constantCount - one.constantCount,
  )[0];
}

function conceal(value) {
  return value === null || value === undefined ? value : REDACTED;
}

function redactPart(value, part, redactData) {
  if (!part) return conceal(value);
  if ("constant" in part) return isConstant(value, part.constant) ? value : conceal(value);
  if ("items" in part) {
    if (!Array.isArray(value)) return conceal(value);
    return value.map((item, index) => redactPart(item, part.items[index], redactData));
  }
  if ("members" in part) {
    if (!isObject(value)) return conceal(value);
    const others = Object.fromEntries(Object.entries(value).filter(([key]) => !part.members.has(key)));
    const data = part.spreads ? redactData?.(others) : undefined;
    return mapValues(value, (item, key) =>
      isObject(data) && !part.members.has(key)
        ? getOwn(data, key)
        : redactPart(item, part.members.get(key), redactData),
    );
  }
  const { placeholder } = part;
  if (redactData && (placeholder === "data" || placeholder === "json")) {
    if (placeholder === "data" || typeof value !== "string") return redactData(value);
    const content = contentOf(value);
    return content === FAILED ? REDACTED : JSON.stringify(redactData(content));
  }
  const isShown = placeholder === "id" || (redactData && placeholder !== "message");
  return isShown && typeof value !== "object" ? value : conceal(value);
}

class Outbox {
  constructor(link) {
    this.link = link;
  }

  template(channel, kind) {
    return channel.layout?.template(kind, this.link.side);
  }

  nextId(channel) {
    const count = ++this.link.counter.count;
    return channel.layout?.idKind === "int" ? count : String(count);
  }

  writeData(channel, kind, { type, data }, subject) {
    return writeRecordData(type, data, subject, this.template(channel, kind)?.dataDepth ?? 0);
  }

  send({ channel, transport }, kind, filling, given) {
    const template = this.template(channel, kind);
    if (!template) throw new TypeError(`${channel.name} has no template for this side's ${kind}`);
    this.record(channel, template, filling, given);
    return this.link.send(transport, JSON.stringify(template.write(filling)));
  }

  post(sender, kind, filling, given) {
    try {
      whenRefused(this.send(sender, kind, filling, given), report);
    } catch (error) {
      report(error);
    }
  }

  replyTo(sender, { id, action }, request) {
    const failure = this.template(sender.channel, "failure");
    return {
      hasCode: failure?.paths.has("code") === true,
      succeed: (result) => {
        const given = { type: request?.result, data: request?.result && result };
        const data = this.writeData(sender.channel, "success", given, `the result of "${action}"`);
        this.post(sender, "success", { id, action, data }, given);
      },
      fail: (code, message) => {
        if (failure) this.post(sender, "failure", { id, action, code, message });
        return failure !== undefined;
      },
    };
  }

  recordDropped(channel, kind, action, given, error) {
    const template = this.template(channel, kind);
    if (template) this.record(channel, template, { id: newCorrelationId("dropped"), action }, given, error);
  }

  record(channel, template, filling, given, error) {
    const redacted = () => {
      const record = template.write({ ...filling, data: given && recordDataAsGiven(given.type, given.data) });
      return redactRecord(record, template, channel.secrets, given?.type);
    };
    this.link.record(this.link.side, redacted, error);
  }
}

const BUILT_IN_FAILURES = ["UNSUPPORTED", "INVALID_REQUEST", "HANDLER_ERROR", "CANCELLED"];

class Responder {
  constructor() {
    this.tasks = new Set();
    this.recent = new Map();
  }

  note(id, channel) {
    rememberRecent(this.recent, id, channel);
  }

  tasksOf(id, channel) {
    return [...this.tasks].filter((task) => task.id === id && task.subscriber.channel === channel);
  }

  async run(asked, request, handle) {
    const task = { ...asked, action: request.action, controller: new AbortController() };
    const { signal } = task.controller;
    this.tasks.add(task);
    try {
      const error = (code, message) => new ChannelError(code, { message });
      const result = await handle({ signal, error });
      if (!signal.aborted) task.reply.succeed(result);
    } catch (error) {
      const hasGivenUp = error instanceof ChannelError || (error)?.name === "AbortError";
      if (!signal.aborted) answerThrown(task, request, error);
      else if (!hasGivenUp) report(handlerFault(task, error));
    } finally {
      this.tasks.delete(task);
    }
  }

  cancel(tasks) {
    for (const task of [...tasks]) {
      this.tasks.delete(task);
      task.controller.abort();
    }
  }

  dismiss(subscriber) {
    const tasks = [...this.tasks].filter((task) => task.subscriber === subscriber);
    this.cancel(tasks);
    for (const { reply, action } of tasks) {
      reply.fail(subscriber.channel.codeOf("CANCELLED"), `the handler of "${action}" has gone away`);
    }
  }
}

function answerThrown(task, request, error) {
  const { channel } = task.subscriber;
  const { reply, action } = task;
  if (error instanceof ChannelError && (error.action ?? action) === action) {
    const code = BUILT_IN_FAILURES.includes(error.code) ? channel.codeOf(error.code) : error.code;
    const isBuiltIn = BUILT_IN_FAILURES.some((word) => channel.codeOf(word) === code);
    const isDeclared = request.errors?.includes(error.code) ?? ["string", "number"].includes(typeof code);
    if (isBuiltIn || isDeclared || !reply.hasCode) {
      const isOwnWord = request.errors?.includes(error.code);
      if (!reply.fail(isOwnWord ? error.code : code, error.message)) report(handlerFault(task, error));
      return;
    }
  }
  report(handlerFault(task, error));
  reply.fail(channel.codeOf("HANDLER_ERROR"), `the handler of "${action}" failed`);
}

function handlerFault({ action }, cause) {
  return new MessageError("handler-failed", `the handler of the request "${action}" failed`, cause);
}

const RECORD_SUBJECT = "a channel's record";

class DeclaredExchange {
  constructor(link) {
    this.link = link;
    this.peer = link.side === "web" ? "native" : "web";
    this.peerName = link.side === "web" ? "the app" : "the page";
    this.calls = new OpenCalls();
    this.outbox = new Outbox(link);
    this.responder = new Responder();
  }

  writeData(channel, kind, given, subject) {
    return this.outbox.writeData(channel, kind, given, subject);
  }

  recordDropped(channel, kind, action, given, error) {
    this.outbox.recordDropped(channel, kind, action, given, error);
  }

  sendEvent(subscriber, action, data, given) {
    const { outbox } = this;
    const hasId = outbox.template(subscriber.channel, "event")?.paths.has("id");
    const id = hasId ? outbox.nextId(subscriber.channel) : undefined;
    whenRefused(outbox.send(subscriber, "event", { id, action, data }, given), report);
  }

  ask(subscriber, request, data, given, options) {
    const { outbox } = this;
    const [id, action] = [outbox.nextId(subscriber.channel), request.action];
    return this.calls.start(id, subscriber, request, options, {
      send: () => outbox.send(subscriber, "request", { id, action, data }, given),
      cancel:
        outbox.template(subscriber.channel, "cancel") && (() => outbox.post(subscriber, "cancel", { id, action })),
    });
  }

  receive(message) {
    let record = message;
    try {
      if (typeof message === "string") record = parseJSON(message, RECORD_SUBJECT);
    } catch (error) {
      return this.refuse(record, error);
    }
    const contenders = Reading.contenders(record, this.link.transports.keys(), this.peer);
    const reading =
      contenders.find((one) => this.takes(one)) ?? contenders.find((one) => this.knows(one)) ?? contenders[0];
    if (!reading) {
      const fault = new MessageError("unknown-record", `${this.peerName} sent a record that fits no template`);
      return this.refuse(record, fault);
    }
    if (currentRecorder()) this.link.record(this.peer, () => this.redact(reading, contenders), this.faultIn(reading));
    try {
      const { kind } = reading.template;
      if (kind === "request") this.receiveRequest(reading);
      else if (kind === "event") this.receiveEvent(reading, contenders);
      else if (kind === "cancel") this.receiveCancel(reading);
      else this.receiveAnswer(reading);
    } catch (error) {
      report(error);
    }
  }

  refuse(record, fault) {
    this.link.record(this.peer, () => redactUnread(record, [...this.link.transports.keys()]), fault);
    report(fault);
  }

  takes({ channel, template, isAllowed, id }) {
    if (template.kind === "cancel") return this.responder.tasksOf(id, channel).length > 0;
    if (!template.isCall) return this.calls.waiting.get(id)?.channel === channel;
    return isAllowed && this.link.channels.includes(channel);
  }

  knows(reading) {
    const { channel, template, entry, id } = reading;
    if (template.kind === "cancel") return this.responder.recent.get(id) === channel;
    return (template.isCall ? entry : this.answeredRequest(reading)) !== undefined;
  }

  answeredRequest({ channel, id }) {
    const asked = this.calls.waiting.get(id) ?? this.calls.ended.get(id);
    return asked?.channel === channel ? asked.request : undefined;
  }

  typeOfData(reading) {
    return reading.template.kind === "success" ? this.answeredRequest(reading)?.result : reading.entry?.data;
  }

  faultIn(reading) {
    try {
      checkTypes(reading);
      readRecordData(this.typeOfData(reading), reading, RECORD_SUBJECT);
      return undefined;
    } catch (error) {
      return error;
    }
  }

  redact(reading, contenders) {
    const owners = contenders.filter((one) => this.knows(one));
    return redactReading(reading, owners, (one) => this.typeOfData(one), this.link.secrets);
  }

  receiveRequest(reading) {
    const { channel, id, action } = reading;
    const request = this.takes(reading) ? (reading.entry) : undefined;
    const subscriber = request && this.link.handlerOwner(channel, request);
    const transport = (subscriber?.transport ?? this.link.transports.get(channel));
    const reply = this.outbox.replyTo({ channel, transport }, reading, request);
    const canAnswer = typeof id === "string" || typeof id === "number";
    if (canAnswer) this.responder.note(id, channel);
    const subject = `the request "${action}"`;
    let data;
    try {
      checkTypes(reading);
      if (subscriber) data = readRecordData(request.data, reading, subject);
    } catch (error) {
      if (canAnswer) reply.fail(channel.codeOf("INVALID_REQUEST"), (error).message);
      throw error;
    }
    if (subscriber) {
      const handler = channel.handlerIn(subscriber.handlers, request);
      return void this.responder.run({ id, subscriber, reply }, request, (call) => handler?.(data, call));
    }
    const isAnswered = reply.fail(channel.codeOf("UNSUPPORTED"), `${subject} has no handler`);
    if (!request) throw this.unexpected(reading);
    if (!isAnswered) throw new MessageError("undeliverable", `${subject} has no handler`);
  }

  receiveEvent(reading, contenders) {
    checkTypes(reading);
    if (!this.takes(reading)) throw this.unexpected(reading);
    const { action } = reading;
    const takers = contenders.filter((one) => byRank(one, reading) === 0 && this.takes(one));
    const subject = `the event "${action}"`;
    const readers = takers.map((one) => [one.channel, () => readRecordData(one.entry?.data, one, subject)]);
    this.link.deliver(action, new Map((readers)));
  }

  unexpected({ channel, template, entry, action }) {
    if (entry && this.link.channels.includes(channel)) {
      const message = `${channel.name}'s ${template.kind} "${action}" comes only from ${this.link.side}`;
      return new MessageError("wrong-direction", message);
    }
    return new MessageError("unknown-action", `${this.peerName} sent the unknown ${template.kind} "${action}"`);
  }

  receiveCancel(reading) {
    checkTypes(reading);
    if (!this.takes(reading) && !this.knows(reading)) {
      throw new MessageError("orphan-reply", `${this.peerName} cancelled a request that it hadn't made`);
    }
    this.responder.cancel(this.responder.tasksOf(reading.id, reading.channel));
  }

  receiveAnswer(reading) {
    const { channel, template, record, id } = reading;
    const call = this.takes(reading) ? this.calls.waiting.get(id)?.call : undefined;
    const fault = reading.typeFault();
    if (fault) {
      call?.fail(fault);
      throw fault;
    }
    if (!call) {
      const request = this.answeredRequest(reading);
      if (request && this.calls.excuse(id)) return;
      throw this.calls.strayReply(request && id, request ? `the answer to "${request.action}"` : "an answer");
    }
    const { action, result } = call.request;
    try {
      if ((reading.action ?? action) !== action) {
        throw new MessageError("mismatched-reply", `"${action}" was answered as "${reading.action}"`);
      }
      if (template.kind === "success") {
        return call.succeed(result && readRecordData(result, reading, `the result of "${action}"`));
      }
      const code = template.read("code", record);
      const message = template.read("message", record) ?? `"${action}" failed`;
      throw new ChannelError(code, { status: channel.statusOf(code), message, action });
    } catch (error) {
      call.fail(error);
    }
  }
}

function checkTypes(reading) {
  const fault = reading.typeFault();
  if (fault) throw fault;
}

export function $envelope(envelope) {
  return new EnvelopeLayout(envelope);
}

class EnvelopeLayout {
  constructor(envelope) {
    this.Exchange = DeclaredExchange;
    this.idKind = envelope.id ?? "string";
    const templatesOf = (side) =>
      TEMPLATE_KINDS.flatMap((kind) => {
        const example = envelope[side]?.[kind] ?? envelope[kind];
        return example ? [new Template(kind, example)] : [];
      });
    this.templates = { web: templatesOf("web"), native: templatesOf("native") };
  }

  template(kind, sender) {
    return this.templates[sender].find((template) => template.kind === kind);
  }
}

class EnvelopeMockHost extends MockHost {
  constructor(channel, handlers) {
    super(channel, handlers, {
      receive: (text) => this.link.receive(text),
      sendEvent: (action, given) => {
        const exchange = this.link.exchangeOf(channel);
        exchange.sendEvent(this.subscriber, action, exchange.writeData(channel, "event", given, `"${action}"`), given);
      },
      onPageGone: () => this.link.interrupt(),
    });
    this.subscriber = {
      channel,
      transport: { send: (text) => this.deliver(text), listen: () => () => {} },
      handlers: this.handlers,
      listeners: this.listeners,
      calls: new Set(),
    };
    this.link = Link.join(this.subscriber, "native");
  }

  async request(action, data, options) {
    const { name, requests } = this.channel;
    const request = requests.get(action);
    if (!request) throw new MessageError("unknown-action", `${name} has no request "${action}"`);
    if (request.from !== "native") {
      throw new MessageError("wrong-direction", `${name}'s request "${action}" comes only from web`);
    }
    queueMicrotask(() => this.receivers.size === 0 && this.link.interrupt());
    return sendRequest(this, request, data, options);
  }
}

export function $envelopeMockHost(channel) {
  return mockHostOf(EnvelopeMockHost, channel);
}

"""###),
    RuntimePart(
      name: "replies",
      imports: [("core", ["LONGEST_TIMEOUT", "MessageError", "defineMethod", "report"])],
      offers: ["$awaitedReply"],
      script: ###"""
const awaitedByController = /* @__PURE__ */ new WeakMap();

class AwaitedReply {
  constructor(controller, subject, { timeout = Infinity, replies = {} }) {
    this.hasSeveralReplies = Object.keys(replies).length > 1;
    this.subject = subject;
    this.state = "waiting";
    this.resolve = () => {};
    this.reject = () => {};
    this.promise = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    this.promise.catch(() => {});
    this.siblings = awaitedByController.get(controller) ?? new Set();
    awaitedByController.set(controller, this.siblings.add(this));
    this.timer = timeout > LONGEST_TIMEOUT ? undefined : setTimeout(() => this.expire(timeout), timeout);
  }

  static abandonOnDisconnect(Mixed, Base) {
    defineMethod(Mixed.prototype, "disconnect", function () {
      for (const awaited of [...(awaitedByController.get(this) ?? [])]) {
        const message = `${awaited.subject} belongs to a controller that disconnected`;
        awaited.abandon(new MessageError("undeliverable", message));
      }
      Base.prototype.disconnect?.call(this);
    });
  }

  answer(event, data) {
    this.resolve(this.hasSeveralReplies ? { event, data } : data);
  }

  expire(timeout) {
    const error = new MessageError("unanswered-request", `${this.subject} got no reply within ${timeout} ms`);
    this.abandon(error);
    report(error);
  }

  end(state) {
    clearTimeout(this.timer);
    this.siblings.delete(this);
    this.state = state;
  }

  abandon(error) {
    this.end("abandoned");
    this.reject(error);
  }

  take(subject) {
    const { state } = this;
    this.end("answered");
    if (state === "answered") throw new MessageError("duplicate-reply", `${subject} came after the event's one reply`);
    if (state === "abandoned")
      throw new MessageError("late-reply", `${subject} came after the page had stopped waiting`);
  }
}

export const $awaitedReply = AwaitedReply;

"""###),
    RuntimePart(
      name: "channels",
      imports: [("bridges", ["$isAvailable", "IN_ENVELOPE", "convertData", "currentPlatform", "currentRecorder", "dataAsGiven", "recordTraffic"]), ("rules", ["$exempting"]), ("secrets", ["UncheckedShape", "dataShape", "parseEmbedded", "secretsOfData"]), ("maps", ["$map"]), ("core", ["$bool", "$double", "$enum", "$optional", "$string", "$struct", "ChannelError", "Codec", "FAILED", "LONGEST_TIMEOUT", "MessageError", "PLATFORMS", "SHAPE", "WireError", "checkHandlers", "convert", "defineMethod", "errorOf", "isObject", "noteDeclared", "observed", "parseJSON", "randomName", "report", "reportStray", "runHandler", "shapeOf", "startPass", "unwrapped"])],
      offers: ["$channel", "$client", "$mockHost"],
      script: ###"""
function wordsType(...values) {
  return $enum($string, Object.fromEntries(values.map((value) => [value, value])));
}

const envelopeType = /* @__PURE__ */ $struct(() => ({
  version: $string,
  correlationId: $string,
  type: wordsType("request", "response", "event"),
  timestamp: $double,
  payload: $struct({
    action: $string,
    data: $optional(new Codec(new UncheckedShape())),
    status: $optional(wordsType("success", "acknowledged", "error", "cancelled", "unsupported")),
    error: $optional($struct({ code: $string, message: $string, recoverable: $bool })),
  }),
}));

function envelopeShape(data) {
  const error = $struct({ code: $string, recoverable: $bool });
  const options = $struct({ timeout: $string, fallbackAllowed: $bool });
  const payload = $struct({ action: $string, status: $string, error, options, data: new Codec(data) });
  return shapeOf($struct({ version: $string, correlationId: $string, type: $string, timestamp: $string, payload }));
}

const capabilitiesType = /* @__PURE__ */ $struct(() => ({
  environment: $string,
  hostVersion: $string,
  capabilities: $map(
    $struct({
      supported: $bool,
      version: $optional($string),
      permissionState: $optional($string),
    }),
  ),
}));

export function readEnvelope(json) {
  return convert(shapeOf(envelopeType), "read", json, { subject: "a channel's envelope" });
}

export function looksLikeEnvelope(json) {
  return isObject(json) && "version" in json && "correlationId" in json && json.payload?.action !== undefined;
}

const idPrefix = /* @__PURE__ */ randomName();
let idCount = 0;

export function newCorrelationId(origin) {
  return `${origin}-${idPrefix}-${++idCount}`;
}

export function makeEnvelope(type, correlationId, payload) {
  return { version: "1.0", correlationId, type, timestamp: Date.now(), payload };
}

export function answeredId(json) {
  if (!isObject(json)) return undefined;
  return json.type === "event" ? json.payload?.data?.correlationId : json.correlationId;
}

export function defaultRoutes({ handler = "gbgBridge", global = "GBGBridge" }) {
  const receive = [global, "receive"];
  return { ios: { post: [handler], receive }, android: { post: [global, "postMessage"], receive } };
}

export function pathOfPort(platform, { post }) {
  return platform === "ios" ? ["webkit", "messageHandlers", ...post, "postMessage"] : post;
}

export function findPort(routes) {
  for (const platform of PLATFORMS) {
    const route = routes[platform];
    if (!route) continue;
    const path = pathOfPort(platform, route);
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], (globalThis));
    const name = path[path.length - 1] ?? "";
    if (typeof owner?.[name] !== "function") continue;
    return { platform, route, post: (message) => owner[name](message) };
  }
  return undefined;
}

function describeMissingPorts({ ios, android }) {
  const names = [ios && `webkit.messageHandlers.${ios.post[0]}`, android?.post.join(".")].filter(Boolean);
  return names.length > 1 ? `neither ${names.join(" nor ")}` : `no ${names[0] ?? "transport"}`;
}

export const CAPABILITY_QUERY = { action: "capability.query", result: capabilitiesType, timeout: 5000 };

export class Channel {
  constructor(name, declaration) {
    const { transport, envelope, builtInCodes, since, platforms, requests = {}, events = [] } = declaration;
    const all = [...(envelope ? [] : [CAPABILITY_QUERY]), ...Object.values(requests)];
    this.name = name;
    this.routes = transport ?? defaultRoutes(declaration);
    this.layout = envelope;
    this.builtInCodes = builtInCodes;
    this.since = since;
    this.platforms = platforms;
    this.methods = requests;
    this.methodNames = new Map(Object.entries(requests).map(([method, request]) => [request, method]));
    this.requests = new Map(all.map((request) => [request.action, request]));
    this.completions = new Map(all.flatMap((request) => (request.completion ? [[request.completion, request]] : [])));
    this.events = new Map(events.map((event) => [event.action, event]));
    this.knownSecrets = undefined;
    observed.channels.push(this);
    noteDeclared();
  }

  eventFrom(action, sender) {
    const event = this.events.get(action);
    if (!event) throw new MessageError("unknown-action", `${this.name} has no event "${action}"`);
    if ((event.from ?? sender) === sender) return event;
    throw new MessageError("wrong-direction", `${this.name}'s event "${action}" comes only from ${event.from}`);
  }

  entry(kind, action) {
    return (kind === "request" ? this.requests : this.events).get(action);
  }

  methodsFrom(side) {
    return new Map(Object.entries(this.methods).filter(([, request]) => (request.from ?? "web") === side));
  }

  handlerIn(handlers, request) {
    const method = this.methodNames.get(request);
    const handler = method === undefined ? undefined : handlers[method];
    return typeof handler === "function" ? handler.bind(handlers) : undefined;
  }

  codeOf(word) {
    return this.builtInCodes?.[word] ?? word;
  }

  statusOf(code) {
    if (code === this.codeOf("UNSUPPORTED")) return "unsupported";
    return code === this.codeOf("CANCELLED") ? "cancelled" : undefined;
  }

  shapeOfData(type, { action, status }) {
    const [request, completed, event] = [
      this.requests.get(action),
      this.completions.get(action),
      this.events.get(action),
    ];
    if (type === "event" && completed) return dataShape(completed.result, { correlationId: $string[SHAPE] });
    if (event && (type === "event" || !request)) return dataShape(event.data);
    if (!request) return undefined;
    if (type !== "response") return dataShape(request.data);
    return dataShape(status === "acknowledged" ? request.acknowledgement : request.result);
  }

  get secrets() {
    this.knownSecrets ??= secretsOfData([
      ...[...this.requests.values()].flatMap((request) => [request.data, request.result, request.acknowledgement]),
      ...[...this.events.values()].map((event) => event.data),
    ]);
    return this.knownSecrets;
  }
}

export function redactEnvelope(json, channels) {
  const payload = isObject(json?.payload) ? json.payload : {};
  const owners = channels.filter((channel) => channel.shapeOfData(json?.type, payload));
  let redacted = json;
  for (const channel of owners.length > 0 ? owners : channels) {
    if (!channel.secrets.exist) continue;
    const data = channel.shapeOfData(json?.type, payload) ?? dataShape(undefined);
    redacted = channel.secrets.redact(redacted, [envelopeShape(data)]);
  }
  return redacted;
}

export function $channel(name, declaration) {
  return new Channel(name, declaration());
}

const EVENTS_KEPT = 100;

class Backlog {
  constructor() {
    this.waiting = new Map();
    this.heard = new Set();
  }

  take(action, deliver) {
    if (this.heard.has(action) && !this.waiting.has(action)) return deliver();
    const queue = this.waiting.get(action) ?? { deliveries: [], hasOverflowed: false };
    this.waiting.set(action, queue);
    if (queue.deliveries.push(deliver) <= EVENTS_KEPT || this.heard.has(action)) return;
    queue.deliveries.shift();
    const message = `over ${EVENTS_KEPT} events "${action}" have come without a listener, so the oldest are dropped`;
    if (!queue.hasOverflowed) report(new MessageError("undeliverable", message));
    queue.hasOverflowed = true;
  }

  hear(action) {
    const queue = this.heard.has(action) ? undefined : this.waiting.get(action);
    this.heard.add(action);
    if (!queue) return;
    queueMicrotask(() => {
      for (const deliver of queue.deliveries) deliver();
      this.waiting.delete(action);
    });
  }
}

const DEFAULT_TIMEOUT = 30000;

class Call {
  constructor(request, options, onEnd) {
    this.request = request;
    this.options = options;
    this.onEnd = onEnd;
    this.isAcknowledged = false;
    this.timer = undefined;
    this.resolve = () => {};
    this.reject = () => {};
    this.result = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    this.abort = () => this.abandon(abortReason(options.signal));
    options.signal?.addEventListener("abort", this.abort);
    this.wait("response", options.timeout ?? request.timeout ?? DEFAULT_TIMEOUT);
  }

  wait(awaited, milliseconds) {
    clearTimeout(this.timer);
    if (milliseconds > LONGEST_TIMEOUT) return;
    const { action } = this.request;
    this.timer = setTimeout(() => {
      const message = `"${action}" got no ${awaited} within ${milliseconds} ms`;
      this.abandon(new ChannelError("TIMEOUT", { status: "timeout", message, recoverable: true, action }));
    }, milliseconds);
  }

  end(ending) {
    clearTimeout(this.timer);
    this.options.signal?.removeEventListener("abort", this.abort);
    this.onEnd(ending);
  }

  abandon(error) {
    this.end("abandoned");
    this.reject(error);
  }

  lose(error) {
    this.end("lost");
    this.reject(error);
  }

  fail(error) {
    this.end("answered");
    this.reject(error);
  }

  answer({ status, data, error }) {
    const { action, result } = this.request;
    const isCompletion = this.isAcknowledged;
    try {
      if (status === undefined || (status === "error" && !error)) {
        const expected = `the field "${status ? "error" : "status"}"`;
        throw new WireError("missing-field", "/payload", expected, "nothing", `the response to "${action}"`);
      }
      if (status === "acknowledged") return this.acknowledge(data);
      if (status !== "success") {
        const message = `"${action}" was answered with the status ${status}`;
        throw new ChannelError(error?.code ?? status.toUpperCase(), { message, ...error, status, action });
      }
      const type = result && isCompletion ? $exempting(result, ["correlationId"]) : result;
      this.succeed(type && convertData(type, "read", data, `the result of "${action}"`, IN_ENVELOPE));
    } catch (failure) {
      if (this.isAcknowledged && status === "acknowledged" && this.request.completion) this.abandon(failure);
      else this.fail(failure);
    }
  }

  acknowledge(data) {
    const { action, acknowledgement, completion, result } = this.request;
    const subject = `the acknowledgement of "${action}"`;
    this.isAcknowledged = true;
    const value = convertData(acknowledgement, "read", data, subject, IN_ENVELOPE);
    if (completion) this.wait("completion", this.options.completionTimeout ?? Infinity);
    runHandler(subject, () => this.options.onAcknowledged?.(value));
    if (completion) return;
    if (acknowledgement || !result) return this.succeed(undefined);
    const message = `"${action}" was acknowledged, but declares no completion to bring its result`;
    throw new ChannelError("NO_RESULT", { status: "acknowledged", message, action });
  }

  succeed(result) {
    this.end("answered");
    this.resolve(result);
  }
}

function abortReason(signal) {
  return signal?.reason ?? new DOMException("The request was aborted.", "AbortError");
}

const ENDED_CALLS_KEPT = 1000;

export class OpenCalls {
  constructor() {
    this.waiting = new Map();
    this.ended = new Map();
  }

  start(id, subscriber, request, options, { send, cancel }) {
    const { channel } = subscriber;
    const call = new Call(request, options, (ending) => {
      if (!this.waiting.delete(id)) return;
      subscriber.calls.delete(call);
      const cancels = ending === "abandoned" && cancel;
      rememberRecent(this.ended, id, { channel, request, ending: cancels ? "cancelled" : ending });
      if (cancels) cancel();
    });
    this.waiting.set(id, { channel, request, call });
    subscriber.calls.add(call);
    const lose = (cause) => {
      const { action } = request;
      const message = `"${action}" couldn't be sent: ${cause instanceof Error ? cause.message : cause}`;
      call.lose(new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, action, cause }));
    };
    try {
      whenRefused(send(), lose);
    } catch (cause) {
      lose(cause);
    }
    return call.result;
  }

  interrupt() {
    for (const { call, request } of [...this.waiting.values()]) {
      const { action } = request;
      const message = `"${action}" was still open when the page was left`;
      call.lose(new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, recoverable: true, action }));
    }
  }

  excuse(id) {
    const asked = this.ended.get(id);
    if (asked?.ending !== "cancelled") return false;
    asked.ending = "answered";
    return true;
  }

  strayReply(id, subject) {
    const ending = id === undefined ? undefined : this.ended.get(id)?.ending;
    if (!ending) return new MessageError("orphan-reply", `${subject} answers no request that is waiting for it`);
    return ending === "answered"
      ? new MessageError("duplicate-reply", `${subject} came after its request had been answered`)
      : new MessageError("late-reply", `${subject} came after the page had stopped waiting`);
  }
}

export function rememberRecent(recent, id, value) {
  recent.set(id, value);
  if (recent.size > ENDED_CALLS_KEPT) recent.delete(recent.keys().next().value ?? id);
}

export function whenRefused(sent, onRefused) {
  if (sent instanceof Promise) sent.catch(onRefused);
}

class GBGExchange {
  constructor(link) {
    this.link = link;
    this.calls = new OpenCalls();
  }

  get channels() {
    return this.link.channels.filter((channel) => !channel.layout);
  }

  channelsFor(json) {
    const asked = this.calls.waiting.get(answeredId(json));
    return asked ? [asked.channel] : this.channels;
  }

  writeData(_channel, _kind, { type, data }, subject) {
    return convertData(type, "write", data, subject, IN_ENVELOPE);
  }

  recordDropped(channel, kind, action, given, error) {
    const envelope = () => makeEnvelope(kind, newCorrelationId("dropped"), { action, data: dataForLog(kind, given) });
    recordTraffic("web", () => redactEnvelope(envelope(), [channel]), error);
  }

  sendEvent(subscriber, action, data, given) {
    whenRefused(this.send(subscriber, "event", newCorrelationId("web-event"), { action, data }, given), report);
  }

  ask(subscriber, request, data, given, options) {
    const { fallbackAllowed } = options;
    const timeout =
      options.timeout === undefined ? undefined : Math.min(Math.ceil(options.timeout), Number.MAX_SAFE_INTEGER);
    const payload = {
      action: request.action,
      data: request.data && data,
      options: (timeout ?? fallbackAllowed) === undefined ? undefined : { timeout, fallbackAllowed },
    };
    const id = newCorrelationId("web");
    const send = () => this.send(subscriber, "request", id, payload, given);
    return this.calls.start(id, subscriber, request, options, { send });
  }

  send({ channel, transport }, type, id, payload, given) {
    const envelope = makeEnvelope(type, id, payload);
    recordTraffic("web", () =>
      redactEnvelope({ ...envelope, payload: { ...payload, data: dataForLog(type, given) } }, [channel]),
    );
    return this.link.send(transport, JSON.stringify(envelope));
  }

  receive(message) {
    let json = message;
    const redacted = () => redactEnvelope(json, this.channelsFor(json));
    let envelope;
    try {
      if (typeof message === "string") json = parseJSON(message, "a channel's envelope");
      envelope = readEnvelope(json);
    } catch (error) {
      recordTraffic("native", redacted, error);
      const call = this.calls.waiting.get(answeredId(json))?.call;
      return call ? call.fail(error) : report(error);
    }
    if (currentRecorder()) recordTraffic("native", redacted, this.faultIn(envelope));
    try {
      const { type, correlationId, payload } = envelope;
      if (type === "request") throw new MessageError("wrong-direction", `the app sent the request "${payload.action}"`);
      if (type === "response") this.receiveResponse(correlationId, payload);
      else if (this.channels.some((channel) => channel.completions.has(payload.action)))
        this.receiveCompletion(payload);
      else this.receiveEvent(payload);
    } catch (error) {
      report(error);
    }
  }

  faultIn(envelope) {
    const { type, payload } = envelope;
    const shapes = this.channelsFor(envelope).flatMap((channel) => channel.shapeOfData(type, payload) ?? []);
    if (shapes.length === 0 || !["success", "acknowledged"].includes(payload.status ?? "success")) return undefined;
    const pass = startPass();
    return shapes.every((shape) => shape.read(payload.data ?? {}, pass, IN_ENVELOPE) === FAILED)
      ? errorOf(pass)
      : undefined;
  }

  receiveResponse(id, payload) {
    const call = this.calls.waiting.get(id)?.call;
    if (!call) throw this.calls.strayReply(id, `the reply "${payload.action}"`);
    const { action } = call.request;
    if (payload.action !== action) {
      return call.fail(new MessageError("mismatched-reply", `"${action}" was answered as "${payload.action}"`));
    }
    if (call.isAcknowledged && (payload.status === "success" || payload.status === "acknowledged")) {
      throw new MessageError("duplicate-reply", `"${action}" was answered again after its acknowledgement`);
    }
    call.answer(payload);
  }

  receiveCompletion(payload) {
    const id = payload.data?.correlationId;
    const call = this.calls.waiting.get(id)?.call;
    if (!call?.isAcknowledged || call.request.completion !== payload.action)
      throw this.calls.strayReply(id, `the reply "${payload.action}"`);
    call.answer({ ...payload, status: payload.status ?? "success" });
  }

  receiveEvent({ action, data }) {
    const channels = this.channels.filter((channel) => channel.events.has(action));
    if (channels.length === 0) throw new MessageError("unknown-action", `the app sent the unknown event "${action}"`);
    const subject = `the event "${action}"`;
    const read = (channel) => convertData(channel.eventFrom(action, "native").data, "read", data, subject, IN_ENVELOPE);
    this.link.deliver(action, new Map(channels.map((channel) => [channel, () => read(channel)])));
  }
}

function dataForLog(kind, { type, data }) {
  return kind === "event" || type ? dataAsGiven(type, data) : undefined;
}

const sessionsByRecorder = /* @__PURE__ */ new WeakMap();

function sessionOf(recorder, counter) {
  const sessions = sessionsByRecorder.get(recorder) ?? { count: 0, byCounter: new WeakMap() };
  sessionsByRecorder.set(recorder, sessions);
  if (!sessions.byCounter.has(counter)) {
    sessions.byCounter.set(
      counter,
      ++sessions.count === 1 ? recorder.session : `${recorder.session}/${sessions.count}`,
    );
  }
  return sessions.byCounter.get(counter);
}

function listenAt(receiver, receive) {
  return Array.isArray(receiver) ? listenAtFunction(receiver, receive) : listenToEvent(receiver.event, receive);
}

export function listenToEvent(name, receive, capture = false) {
  const scope = (globalThis);
  const heard = new WeakSet();
  const listener = (event) => {
    if (heard.has(event) || (event.source ?? scope) !== scope) return;
    heard.add(event);
    const content = event.data ?? event.detail;
    const record = typeof content === "string" ? parseEmbedded(content) : content;
    if (isObject(record)) receive(record);
  };
  const targets = [scope, scope.document];
  for (const target of targets) target?.addEventListener?.(name, listener, capture);
  return () => {
    for (const target of targets) target?.removeEventListener?.(name, listener, capture);
  };
}

function listenAtFunction(path, receive) {
  let owner = (globalThis);
  for (const name of path.slice(0, -1)) {
    if (!isObject(owner[name]) && typeof owner[name] !== "function") owner[name] = {};
    owner = owner[name];
  }
  const receivers = receiversOf(owner, path[path.length - 1] ?? "");
  const entry = { receive };
  receivers.entries.add(entry);
  return () => {
    if (receivers.entries.delete(entry) && receivers.entries.size === 0) receivers.withdraw();
  };
}

const receiversByFunction = /* @__PURE__ */ new WeakMap();

function receiversOf(owner, name) {
  const earlier = unwrapped(owner[name]);
  const known = typeof earlier === "function" ? receiversByFunction.get(earlier) : undefined;
  if (known) return known;
  const entries = new Set();
  const listener = (message) => {
    for (const entry of [...entries]) if (entries.has(entry)) entry.receive(message);
    if (typeof earlier === "function") earlier.call(owner, message);
  };
  const withdraw = () => {
    if (unwrapped(owner[name]) === listener) owner[name] = earlier ?? (() => {});
  };
  owner[name] = listener;
  receiversByFunction.set(listener, { entries, withdraw });
  return { entries, withdraw };
}

const webViewTransports = /* @__PURE__ */ new Map();
const inboxesByReceiver = /* @__PURE__ */ new Map();
const countersByPort = /* @__PURE__ */ new Map();
const inboxes = /* @__PURE__ */ new WeakMap();

function inboxOf(transport) {
  const inbox = inboxes.get(transport) ?? { transport, counter: { count: 0 }, listeners: new Set() };
  inboxes.set(transport, inbox);
  return inbox;
}

export function webViewTransport(names = {}) {
  return routedTransport(defaultRoutes(names));
}

function routedTransport(routes) {
  const port = findPort(routes);
  const open = port ? [port.route] : Object.values(routes);
  const receivers = new Map(open.flatMap(({ receive }) => (receive ? [[JSON.stringify(receive), receive]] : [])));
  const portKey = JSON.stringify(open.map(({ post }) => post));
  const receiverKey = receivers.size > 0 ? [...receivers.keys()].join() : portKey;
  const key = JSON.stringify([routes, receiverKey]);
  const known = webViewTransports.get(key);
  if (known) return known;

  const transport = {
    send: (text) => postToApp(text, routes, inbox),
    listen: (receive, onInterrupted) => listenToApp([...receivers.values()], inbox, receive, onInterrupted),
  };
  const counter = countersByPort.get(portKey) ?? { count: 0 };
  const inbox = inboxesByReceiver.get(receiverKey) ?? { transport, counter, listeners: new Set() };
  webViewTransports.set(key, transport);
  inboxesByReceiver.set(receiverKey, inbox);
  if (!countersByPort.has(portKey)) countersByPort.set(portKey, inbox.counter);
  inboxes.set(transport, inbox);
  return transport;
}

function postToApp(text, routes, inbox) {
  const port = findPort(routes);
  if (!port) {
    throw new MessageError("undeliverable", `this page is not inside the app: it has ${describeMissingPorts(routes)}`);
  }
  const promise = port.post(port.route.as === "object" ? JSON.parse(text) : text);
  if (!port.route.replies) return undefined;
  return Promise.resolve(promise).then((answer) => {
    if (answer !== undefined && answer !== null) for (const receive of [...inbox.listeners]) receive(answer);
  });
}

function listenToApp(receivers, inbox, receive, onInterrupted) {
  const scope = (globalThis);
  const stops = receivers.map((receiver) => listenAt(receiver, receive));
  const onAnswer = (answer) => receive(answer);
  inbox.listeners.add(onAnswer);
  const onShow = (event) => event.persisted && onInterrupted?.();
  scope.addEventListener?.("pageshow", onShow, true);
  return () => {
    scope.removeEventListener?.("pageshow", onShow, true);
    inbox.listeners.delete(onAnswer);
    for (const stop of stops) stop();
  };
}

const links = /* @__PURE__ */ new WeakMap();

export class Link {
  constructor(side, counter) {
    this.side = side;
    this.counter = counter;
    this.subscribers = new Set();
    this.transports = new Map();
    this.backlogs = new Map();
    this.gbg = new GBGExchange(this);
    this.declared = undefined;
    this.stopListening = () => {};
  }

  static join(subscriber, side) {
    const { transport, counter } = inboxOf(subscriber.transport);
    const link = links.get(transport) ?? new Link(side, counter);
    links.set(transport, link);
    const { layout } = subscriber.channel;
    if (layout) link.declared ??= new layout.Exchange(link);
    link.subscribers.add(subscriber);
    link.transports.set(subscriber.channel, subscriber.transport);
    if (link.subscribers.size === 1) {
      link.stopListening = transport.listen(
        (message) => link.receive(message),
        () => link.interrupt(),
      );
    }
    return link;
  }

  leave(subscriber) {
    if (!this.subscribers.delete(subscriber) || this.subscribers.size > 0) return;
    this.stopListening();
    this.backlogs.clear();
  }

  interrupt() {
    this.declared?.responder.cancel(this.declared.responder.tasks);
    for (const exchange of [this.gbg, this.declared]) exchange?.calls.interrupt();
  }

  get channels() {
    return [...new Set([...this.subscribers].map((subscriber) => subscriber.channel))];
  }

  get secrets() {
    return [...this.transports.keys()].find((channel) => channel.secrets.exist)?.secrets;
  }

  exchangeOf(channel) {
    return (channel.layout && this.declared) ?? this.gbg;
  }

  backlogOf(channel) {
    const key = channel.layout && channel;
    const backlog = this.backlogs.get(key) ?? new Backlog();
    this.backlogs.set(key, backlog);
    return backlog;
  }

  handlerOwner(channel, request) {
    return [...this.subscribers]
      .reverse()
      .find((one) => one.channel === channel && channel.handlerIn(one.handlers, request));
  }

  send(transport, text) {
    const send = () => transport.send(text);
    return observed.by && this.side === "web" ? observed.by.sending(this, text, send) : send();
  }

  receive(message) {
    if (this.side === "web") observed.by?.received(this, message);
    (isForGBG(message, [...this.transports.keys()]) ? this.gbg : this.declared)?.receive(message);
  }

  deliver(action, readers) {
    const values = new Map();
    let fault;
    for (const [channel, read] of readers) {
      try {
        values.set(channel, read());
      } catch (error) {
        fault ??= error;
      }
    }
    if (values.size === 0) throw fault;
    for (const backlog of new Set([...values.keys()].map((channel) => this.backlogOf(channel)))) {
      const notifyAll = () => {
        for (const { channel, listeners } of [...this.subscribers]) {
          if (values.has(channel) && this.backlogOf(channel) === backlog)
            notify(listeners, action, values.get(channel));
        }
      };
      if (this.side === "web") backlog.take(action, notifyAll);
      else notifyAll();
    }
  }

  record(from, redactedBody, error) {
    if (this.side === "web") recordTraffic(from, redactedBody, error, (recorder) => sessionOf(recorder, this.counter));
  }
}

export function isForGBG(message, channels) {
  return (
    channels.every((channel) => !channel.layout) ||
    (channels.some((channel) => !channel.layout) &&
      looksLikeEnvelope(typeof message === "string" ? parseEmbedded(message) : message))
  );
}

function notify(listeners, action, data) {
  for (const entry of [...listeners]) {
    if (entry.action === action && listeners.has(entry))
      runHandler(`the event "${action}"`, () => entry.listener(data));
  }
}

function subscribe(listeners, action, listener) {
  if (typeof listener !== "function") throw new TypeError(`the listener of "${action}" must be a function`);
  const entry = { action, listener };
  listeners.add(entry);
  return () => void listeners.delete(entry);
}

const CALL_OPTIONS = ["signal", "timeout"];
const GBG_OPTIONS = ["signal", "timeout", "completionTimeout", "fallbackAllowed", "onAcknowledged"];

function closedMessage(action) {
  return `"${action}" belongs to a client that was closed`;
}

function closedError(action) {
  return new ChannelError("UNDELIVERABLE", { status: "undeliverable", message: closedMessage(action), action });
}

export async function sendRequest({ subscriber, link }, request, data, options = {}) {
  const { channel } = subscriber;
  const { action } = request;
  const { signal, timeout, completionTimeout } = options;
  for (const [name, value] of Object.entries({ timeout, completionTimeout })) {
    if (value !== undefined && !(typeof value === "number" && value >= 0)) {
      throw new TypeError(`${name} must be a number of milliseconds, not ${String(value)}`);
    }
  }
  const subject = `the request "${action}"`;
  const known = channel.layout ? CALL_OPTIONS : GBG_OPTIONS;
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) reportStray(subject, "option", key, known);
  }
  const exchange = link.exchangeOf(channel);
  const given = { type: request.data, data };
  let json;
  try {
    json = exchange.writeData(channel, "request", given, subject);
    if (!signal?.aborted && !link.subscribers.has(subscriber)) throw closedError(action);
  } catch (error) {
    exchange.recordDropped(channel, "request", action, given, error);
    throw error;
  }
  if (signal?.aborted) throw abortReason(signal);
  return exchange.ask(subscriber, request, json, given, options);
}

const STATE = /* @__PURE__ */ Symbol("state");

const installedMocks = /* @__PURE__ */ new Map();

class BaseClient {
  constructor(channel, { transport = installedMocks.get(channel), handlers = {} } = {}) {
    checkHandlers(`the client of ${channel.name}`, handlers, [...channel.methodsFrom("native").keys()]);
    const subscriber = {
      channel,
      transport: transport ?? routedTransport(channel.routes),
      handlers,
      listeners: new Set(),
      calls: new Set(),
    };
    this[STATE] = {
      subscriber,
      link: Link.join(subscriber, "web"),
      usesWebView: !transport,
      capabilities: (undefined),
    };
  }

  on(action, listener) {
    const { subscriber, link } = this[STATE];
    subscriber.channel.eventFrom(action, "native");
    const unsubscribe = subscribe(subscriber.listeners, action, listener);
    link.backlogOf(subscriber.channel).hear(action);
    return unsubscribe;
  }

  send(action, data) {
    const { subscriber, link } = this[STATE];
    const { channel } = subscriber;
    const exchange = link.exchangeOf(channel);
    const given = { type: channel.events.get(action)?.data, data };
    try {
      channel.eventFrom(action, "web");
      const json = exchange.writeData(channel, "event", given, `the event "${action}"`);
      if (!link.subscribers.has(subscriber)) throw new MessageError("undeliverable", closedMessage(action));
      exchange.sendEvent(subscriber, action, json, given);
    } catch (error) {
      exchange.recordDropped(channel, "event", action, given, error);
      report(error);
    }
  }

  isError(error, action) {
    return error instanceof ChannelError && error.action === action;
  }

  close() {
    const { subscriber, link } = this[STATE];
    link.declared?.responder.dismiss(subscriber);
    for (const call of [...subscriber.calls]) call.abandon(closedError(call.request.action));
    link.leave(subscriber);
  }
}

export class ChannelClient extends BaseClient {
  queryCapabilities(options) {
    return sendRequest(this[STATE], CAPABILITY_QUERY, undefined, options);
  }

  async supports(action) {
    const state = this[STATE];
    const { channel } = state.subscriber;
    const request = channel.requests.get(action);
    const capability = request?.capability ?? action;
    const platform = currentPlatform(findPort(channel.routes));
    if (platform && ![channel, request ?? {}].every((one) => $isAvailable(one, platform))) return false;
    state.capabilities ??= this.queryCapabilities();
    try {
      return (await state.capabilities).capabilities[capability]?.supported === true;
    } catch (error) {
      state.capabilities = undefined;
      if (!(error instanceof ChannelError && error.status === "undeliverable")) report(error);
      return false;
    }
  }
}

export class EnvelopeClient extends BaseClient {
  async supports(action) {
    const { subscriber, usesWebView } = this[STATE];
    const { channel } = subscriber;
    const request = channel.requests.get(action);
    const entry = request && request.from !== "native" ? request : (channel.events.get(action) ?? request);
    if (!entry || (usesWebView && !findPort(channel.routes))) return false;
    return [channel, entry].every((one) => $isAvailable(one, currentPlatform(findPort(channel.routes))));
  }
}

export function $client(channel) {
  const Base = channel.layout ? EnvelopeClient : ChannelClient;
  class Client extends Base {
    constructor(options) {
      super(channel, options);
    }
  }
  for (const [method, request] of channel.methodsFrom("web")) {
    defineMethod(Client.prototype, method, function (data, options) {
      return sendRequest(this[STATE], request, data, options);
    });
  }
  return Client;
}

export class MockHost {
  constructor(channel, handlers = {}, speaker) {
    checkHandlers(`the mock of ${channel.name}`, handlers, [...channel.methodsFrom("web").keys()]);
    this.channel = channel;
    this.handlers = handlers;
    this.speaker = speaker;
    this.listeners = new Set();
    this.receivers = new Set();
    this.transport = {
      send: (text) => queueMicrotask(() => speaker.receive(text)),
      listen: (receive) => {
        this.receivers.add(receive);
        return () => {
          this.receivers.delete(receive);
          queueMicrotask(() => this.receivers.size === 0 && speaker.onPageGone?.());
        };
      },
    };
  }

  install() {
    installedMocks.set(this.channel, this.transport);
    return this;
  }

  uninstall() {
    if (installedMocks.get(this.channel) === this.transport) installedMocks.delete(this.channel);
  }

  on(action, listener) {
    this.channel.eventFrom(action, "web");
    return subscribe(this.listeners, action, listener);
  }

  send(action, data) {
    this.speaker.sendEvent(action, { type: this.channel.eventFrom(action, "native").data, data });
  }

  deliver(text) {
    queueMicrotask(() => {
      for (const receive of this.receivers) receive(text);
    });
  }
}

export function mockHostOf(Base, channel) {
  return class extends Base {
    constructor(handlers, options) {
      super(channel, handlers, options);
    }
  };
}

class GBGMockHost extends MockHost {
  constructor(channel, handlers, options = {}) {
    super(channel, handlers, {
      receive: (text) => this.receive(text).catch(report),
      sendEvent: (action, { type, data }) => {
        const json = convertData(type, "write", data, `"${action}"`, IN_ENVELOPE);
        this.post("event", newCorrelationId("mock-event"), { action, data: json });
      },
    });
    this.options = options;
  }

  post(type, id, payload) {
    this.deliver(JSON.stringify(makeEnvelope(type, id, payload)));
  }

  async receive(text) {
    const { type, correlationId, payload } = readEnvelope(parseJSON(text));
    const { action, data } = payload;
    if (type === "event") {
      const event = this.channel.eventFrom(action, "web");
      return notify(this.listeners, action, convertData(event.data, "read", data, `"${action}"`, IN_ENVELOPE));
    }
    if (type !== "request") throw new MessageError("wrong-direction", `the page sent the response "${action}"`);

    const request = this.channel.requests.get(action) ?? { action };
    let isAcknowledged = false;
    const acknowledge = (value) => {
      if (isAcknowledged) throw new MessageError("duplicate-reply", `"${action}" was already answered`);
      const json = convertData(request.acknowledgement, "write", value, `"${action}"`, IN_ENVELOPE);
      isAcknowledged = true;
      this.post("response", correlationId, { action, status: "acknowledged", data: json });
    };
    const outcome = await this.answer(request, data, { acknowledge });
    if (!isAcknowledged) return this.post("response", correlationId, { action, ...outcome });
    if (!request.completion) return;
    const completion = { ...outcome, action: request.completion, data: { ...outcome.data, correlationId } };
    this.post(
      "event",
      newCorrelationId("mock-event"),
      outcome.error ? completion : { ...completion, status: undefined },
    );
  }

  async answer(request, json, call) {
    const subject = `the mock of "${request.action}"`;
    const handler =
      request === CAPABILITY_QUERY ? () => this.capabilities() : this.channel.handlerIn(this.handlers, request);
    if (!handler)
      return failure(new ChannelError("UNSUPPORTED", { status: "unsupported", message: `${subject} is missing` }));
    let data;
    try {
      data = convertData(request.data, "read", json, subject, IN_ENVELOPE);
      const result = await handler(data, call);
      const isEmpty = !request.result || (result === undefined && request.acknowledgement && !request.completion);
      return {
        status: "success",
        data: isEmpty ? undefined : convertData(request.result, "write", result, subject, IN_ENVELOPE),
      };
    } catch (error) {
      if (error instanceof ChannelError) return failure(error);
      if (!data && error instanceof WireError)
        return failure(new ChannelError("INVALID_REQUEST", { message: error.message }));
      const fault = new MessageError("handler-failed", `${subject} failed`, error);
      report(fault);
      return failure(new ChannelError("HANDLER_ERROR", { message: fault.message }));
    }
  }

  capabilities() {
    const { hostVersion = "mock", capabilities } = this.options;
    const handled = Object.values(this.channel.methods).filter((request) =>
      this.channel.handlerIn(this.handlers, request),
    );
    const supported = handled.map((request) => [
      request.capability ?? request.action,
      { supported: true, version: "1.0" },
    ]);
    return { environment: "mock", hostVersion, capabilities: { ...Object.fromEntries(supported), ...capabilities } };
  }
}

function failure({ status, code, message, recoverable }) {
  return {
    status: status === "cancelled" || status === "unsupported" ? status : "error",
    error: { code, message, recoverable },
  };
}

export function $mockHost(channel) {
  return mockHostOf(GBGMockHost, channel);
}

"""###),
    RuntimePart(
      name: "bridges",
      imports: [("core", ["$struct", "FAILED", "MessageError", "PLATFORMS", "SHAPE", "asFault", "checkHandlers", "convert", "defineMethod", "evaluate", "findingStrays", "isPlainObject", "noteDeclared", "observed", "randomName", "report", "reportStray", "runHandler", "setOwn", "settings", "startPass"])],
      offers: ["$bridge", "$isAvailable"],
      script: ###"""
const IN_BRIDGE_MESSAGE = 1;
export const IN_ENVELOPE = 2;

const noData = /* @__PURE__ */ $struct({});

export function convertData(type, direction, data, subject, depth) {
  if (!type && (direction === "read" || !isPlainObject(data))) return {};
  const hasMetadata = depth === IN_BRIDGE_MESSAGE;
  return convertReportingStrays((type ?? noData)[SHAPE], direction, data ?? {}, subject, depth, hasMetadata);
}

export function convertReportingStrays(shape, direction, data, subject, depth, hasMetadata = false) {
  const strays = new Map();
  const onStruct = findingStrays((key, { names }) => strays.set(key, names));
  const json = convert(shape, direction, data, { subject, onStruct }, depth);
  if (hasMetadata) strays.delete("metadata");
  for (const [key, names] of strays) reportStray(subject, "field", key, names);
  return json;
}

export function dataAsGiven(type, data) {
  return type || isPlainObject(data) ? writeAsGiven((type ?? noData)[SHAPE], data ?? {}, IN_ENVELOPE) : {};
}

export function writeAsGiven(shape, data, depth) {
  const onStruct = findingStrays((key, { byKey }, json, item) => byKey.has(key) || setOwn(json, key, asJSON(item)));
  const json = shape.write(data, startPass({ standIn: asJSON, onStruct }), depth);
  return json === FAILED ? asJSON(data) : json;
}

function asJSON(value) {
  try {
    return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}

export class LogWriter {
  constructor(write, { session = `web-${randomName()}` } = {}) {
    this.write = write;
    this.session = session;
  }

  record(body, from, dropped, session = this.session) {
    try {
      this.write(JSON.stringify({ from, time: Date.now(), session, uigenDropped: dropped, body }));
    } catch (error) {
      report(new MessageError("recording-failed", "a record couldn't be written", error));
    }
  }
}

export function writeToConsole(line) {
  console.log("%s", `[uigen] ${line}`);
}

let switchedOn;

export function currentRecorder() {
  if (settings.recorder) return settings.recorder;
  const { UIGEN_LOG, process } = (globalThis);
  const destination = UIGEN_LOG ?? process?.env?.UIGEN_LOG;
  if (!destination) return undefined;
  if (switchedOn?.destination !== destination) switchedOn = { destination, recorder: recorderFor(destination) };
  return switchedOn?.recorder;
}

function recorderFor(destination) {
  if (destination === "console") return new LogWriter(writeToConsole);
  const files = (globalThis).process?.getBuiltinModule?.("node:fs");
  if (files) return new LogWriter((line) => files.appendFileSync(destination, `${line}\n`));
  report(new MessageError("recording-failed", `UIGEN_LOG names a file, but only "console" works here`));
  return undefined;
}

export function recordTraffic(from, redactedBody, error, findSession) {
  if (error && from === "web") observed.by?.dropped(redactedBody, error);
  const recorder = currentRecorder();
  if (!recorder) return;
  try {
    recorder.record(redactedBody(), from, error ? asFault(error).code : undefined, findSession?.(recorder));
  } catch (cause) {
    report(new MessageError("recording-failed", "a message couldn't be redacted", cause));
  }
}

function adapterPlatform() {
  return globalThis.document?.documentElement.dataset.bridgePlatform;
}

export function currentPlatform(port) {
  return settings.platform ?? port?.platform ?? PLATFORMS.find((platform) => platform === adapterPlatform());
}

export function $isAvailable({ platforms = PLATFORMS, since }, platform = currentPlatform()) {
  return (platform ? [platform] : PLATFORMS).every((one) => {
    const version = typeof since === "object" ? since[one] : since;
    return platforms.includes(one) && (!version || settings.isAppAtLeast?.(version));
  });
}

const mockedBridges = /* @__PURE__ */ new Map();

function findEvent(entries, name) {
  return Object.entries(entries ?? {}).find(([, entry]) => entry.event === name) ?? [];
}

export function findWebBridge() {
  const { HotwireNative, Strada } = (globalThis);
  return (HotwireNative ?? Strada)?.web;
}

const mockAdapter = {
  get platform() {
    return settings.platform ?? "ios";
  },
  get supportedComponents() {
    return [...mockedBridges.keys()];
  },
  supportsComponent: (name) => mockedBridges.has(name),
  receive(message) {
    const copy = JSON.parse(JSON.stringify(message));
    setTimeout(() => answerAsMock(copy));
  },
};

function mockBridge(bridge, handlers) {
  const { nativeBridge, navigator } = (globalThis);
  if (nativeBridge || navigator?.userAgent?.includes("bridge-components: [")) return;
  const names = Object.keys(bridge.events).map((method) => `on${method.slice(4)}`);
  checkHandlers(`the mock of "${bridge.name}"`, handlers, names);
  mockedBridges.set(bridge.name, { bridge, handlers });
  const attach = () => queueMicrotask(() => findWebBridge().setAdapter(mockAdapter));
  if (findWebBridge()) attach();
  else document.addEventListener("web-bridge:ready", attach, { once: true });
}

function answerAsMock(message) {
  const mock = mockedBridges.get(message.component);
  const subject = `${message.component}'s event "${message.event}"`;
  const [method, event] = findEvent(mock?.bridge.events, message.event);
  if (!mock || !method || !event) return report(new MessageError("unknown-event", `${subject} is not in the schema`));

  const replier = (reply) => (data) => {
    const json = reply.data ? convertData(reply.data, "write", data, subject, IN_BRIDGE_MESSAGE) : message.data;
    findWebBridge().receive({ ...message, event: reply.event, data: json });
  };
  const repliers = Object.entries(event.replies ?? {}).map(([name, reply]) => [`send${name.slice(2)}`, replier(reply)]);
  runHandler(subject, () => {
    const data = convertData(event.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
    return mock.handlers[`on${method.slice(4)}`]?.(data, Object.fromEntries(repliers));
  });
}

export function $bridge(name, declaration, options = {}) {
  const events = evaluate(declaration);
  const bridge = { name, events, redact: options.redact };
  observed.bridges.push(bridge);
  noteDeclared();

  function mixin(Base) {
    if (typeof Base?.prototype?.send !== "function") {
      throw new TypeError(`the mixin of the bridge "${name}" needs Hotwire's or Strada's BridgeComponent`);
    }
    class Mixed extends Base {
      static get shouldLoad() {
        return mockedBridges.has(name) || (Reflect.get(Base, "shouldLoad", Mixed) ?? true);
      }

      supports(eventName) {
        const [, event] = findEvent(events, eventName);
        if (!event || !this.enabled) return false;
        return [options, event].every((one) => options.isAvailable?.(one) ?? true);
      }
    }
    Object.values(events)
      .find((event) => event.once)
      ?.once?.abandonOnDisconnect(Mixed, Base);
    for (const [method, event] of Object.entries(events)) {
      defineMethod(Mixed.prototype, method, function (first, second) {
        const skipsData = second === undefined && (typeof first === "function" || (!event.data && hasHandlers(first)));
        const [data, handlers] = skipsData ? [undefined, first] : [first, second];
        const named = typeof handlers === "function" ? { onReply: handlers } : handlers;
        return sendOverBridge(this, bridge, event, data, named);
      });
    }
    return Object.assign(Mixed, { component: name });
  }
  return Object.assign(mixin, { mock: (handlers) => mockBridge(bridge, handlers) });
}

function hasHandlers(value) {
  return isPlainObject(value) && Object.values(value).some((item) => typeof item === "function");
}

function sendOverBridge(controller, bridge, event, data, handlers = {}) {
  const subject = `${bridge.name}'s event "${event.event}"`;
  checkHandlers(subject, handlers, Object.keys(event.replies ?? {}));
  const awaited = event.once && new event.once(controller, subject, event);
  const redacted = (message) => redactMessage(message, bridge, event.data);
  const drop = (error, makeRecord) => {
    recordTraffic("web", () => redacted(makeRecord()), error);
    awaited?.abandon(error);
    report(error);
  };
  const noComponent = () => new MessageError("undeliverable", `${subject} was dropped: the app has no such component`);
  const web = controller.bridge;
  try {
    const json = convertData(event.data, "write", data, subject, IN_BRIDGE_MESSAGE);
    if (lacksComponent(web, controller.component)) throw noComponent();
    const callback = (reply) => receiveReply(reply, bridge, event, handlers, awaited);
    const given = currentRecorder() && dataAsGiven(event.data, data);
    watchSend(web, callback, (id, sent) => {
      const record = (id) => ({ ...sent, id, data: { ...sent.data, ...given, metadata: sent.data?.metadata } });
      if (typeof id === "string") recordTraffic("web", () => redacted(record(id)));
      else if (lacksComponent(web, sent.component)) drop(noComponent(), () => record("dropped"));
    });
    controller.send(event.event, json, callback);
  } catch (error) {
    drop(error, () => ({
      id: "dropped",
      component: bridge.name,
      event: event.event,
      data: dataAsGiven(event.data, data),
    }));
  }
  return awaited?.promise;
}

function receiveReply(message, bridge, event, handlers, awaited) {
  const subject = `${bridge.name}'s reply "${message.event}"`;
  const [handler, reply] = findEvent(event.replies, message.event);
  let data;
  let fault;
  try {
    awaited?.take(subject);
    if (!handler || !reply) throw new MessageError("unexpected-reply", `${subject} doesn't answer "${event.event}"`);
    data = convertData(reply.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
  } catch (error) {
    fault = error;
  }
  recordTraffic("native", () => redactMessage(message, bridge, reply?.data ?? event.data), fault);
  if (fault || !handler) {
    awaited?.reject(fault);
    return report(fault);
  }
  awaited?.answer(message.event, reply?.data && data);
  runHandler(subject, () => handlers[handler]?.(data));
}

export function redactMessage({ id, component, event, data }, bridge, type) {
  return { id, component, event, data: bridge.redact ? bridge.redact(data, bridge, type) : data };
}

const watchers = /* @__PURE__ */ new WeakMap();
const tappedWebBridges = /* @__PURE__ */ new WeakSet();

function watchSend(web, callback, onSent) {
  watchers.set(callback, onSent);
  if (!web?.send || tappedWebBridges.has(web)) return;
  tappedWebBridges.add(web);
  const send = web.send.bind(web);
  web.send = (message) => {
    const id = send(message);
    watchers.get(message?.callback)?.(id, message);
    return id;
  };
}

function lacksComponent(web, component) {
  return hasAdapter() && web?.supportsComponent(component) === false;
}

export function hasAdapter() {
  return adapterPlatform() !== undefined;
}

"""###),
    RuntimePart(
      name: "unions",
      imports: [("secrets", ["holdsSensitive", "likeliestMeanings", "mapInside", "readWhole", "spreadFields", "structIn"]), ("maps", ["anyShape"]), ("core", ["$string", "Codec", "FAILED", "SHAPE", "WireError", "defineMethod", "describeChoices", "enter", "fail", "failContainer", "failInside", "failMissing", "failTooDeep", "getOwn", "hasOwn", "isObject", "isPlainObject", "isRequired", "listMembers", "makeField", "makeFields", "pointerTo", "report", "resolve", "setOwn", "shapeOf", "startPass", "straysOf", "structShape", "valueIn"])],
      offers: ["$cases", "$expectSecretMessage", "$message", "$messageCases", "$oneOf", "$taggedCases", "$taggedMessageCases"],
      script: ###"""
const DEPTH_LIMIT = 512;

export class RawMessage {
  constructor(json) {
    this.json = json;
  }
}

const messageShapes = /* @__PURE__ */ new WeakMap();

export const loadedMessages = [];

export const droppedSecretMessages = { count: 0 };

export function $expectSecretMessage() {
  droppedSecretMessages.count++;
}

const wrappers = /* @__PURE__ */ new WeakMap();

class MessageShape {
  constructor() {
    defineMethod(Codec.prototype, "mapMessages", function (value, transform) {
      return mapInside(this[SHAPE], value, transform);
    });
  }

  read(json, pass, depth) {
    const codec = pass.message;
    const shape = codec ? shapeOf(codec) : anyShape;
    const message = shape.read(json, pass, depth);
    if (isObject(message)) messageShapes.set(message, shape);
    if (message !== FAILED || !pass.fault.isUnknownCase) return message;
    if (pass.refusesUnknownMessages) {
      pass.refusedUnknownMessage = true;
      return FAILED;
    }
    const raw = anyShape.read(json, pass, depth);
    return raw === FAILED ? FAILED : new RawMessage(raw);
  }

  write(message, pass, depth) {
    if (message instanceof RawMessage) return anyShape.write(message.json, pass, depth);
    const codec = pass.message;
    const shape = codec ? shapeOf(codec) : messageShapes.get((message));
    return (shape ?? anyShape).write(message, pass, depth);
  }

  map(message, transform) {
    if (!(message instanceof RawMessage)) return transform(message);
    const wrapped = wrappers.get(transform)?.(message.json);
    if (wrapped !== undefined) return new RawMessage(wrapped);
    report(
      new WireError(
        "unknown-value",
        "",
        "a case that this build knows",
        "another, which stays unmapped",
        "mapMessages",
      ),
    );
    return message;
  }

  isMakerOf(value) {
    return messageShapes.has(value);
  }

  get carriesMessages() {
    return true;
  }

  meanings(json) {
    if (droppedSecretMessages.count > 0) return [];
    if (!loadedMessages.some(holdsSensitive)) return [anyShape];
    return likeliestMeanings(loadedMessages, json);
  }
}

export const messageShape = /* @__PURE__ */ new MessageShape();
export const $message = /* @__PURE__ */ new Codec(messageShape);

const SLACK_OF_LOST_FIELD = 1000;

export function $oneOf(branches) {
  return new Codec(new OneOfShape(() => makeFields(branches)));
}

export class OneOfShape {
  constructor(makeBranches) {
    this.makeBranches = makeBranches;
    this.madeBranches = undefined;
    this.expected = "";
  }

  get branches() {
    if (!this.madeBranches) {
      this.madeBranches = this.makeBranches();
      this.expected = `a value that fits ${this.madeBranches.map((branch) => branch.name).join(" or ")}`;
    }
    return this.madeBranches;
  }

  read(json, pass, depth) {
    if (pass.salvage) return this.salvage(json, pass, pass.salvage, depth);
    if (pass.choices) return this.chooseOnce("read", json, pass, depth);
    pass.refusesUnknownMessages = true;
    pass.refusedUnknownMessage = false;
    const value = this.chooseOutermost("read", json, pass, depth);
    pass.refusesUnknownMessages = false;
    return value === FAILED && pass.refusedUnknownMessage ? this.chooseOutermost("read", json, pass, depth) : value;
  }

  salvage(json, pass, salvage, depth) {
    if (typeof json !== "object" || json === null) return readWhole(this, json, pass, depth);
    salvage.trial.textDepth = pass.textDepth;
    const whole = this.chooseOnce("read", json, salvage.trial, depth);
    if (whole !== FAILED) return whole;
    salvage.undecided.add(json);
    return this.chooseOnce("read", json, pass, depth);
  }

  write(value, pass, depth) {
    return pass.choices
      ? this.chooseOnce("write", value, pass, depth)
      : this.chooseOutermost("write", value, pass, depth);
  }

  chooseOutermost(direction, input, pass, depth) {
    const { standIn, onStruct } = pass;
    pass.choices = NO_CHOICES;
    pass.slack = 0;
    if (direction === "write") Object.assign(pass, { standIn: undefined, onStruct: addSlack });
    const result = this.choose(direction, input, pass, depth);
    pass.choices = undefined;
    if (direction === "read") return result;
    Object.assign(pass, { standIn, onStruct });
    const hasStrays = result !== FAILED && pass.slack > 0 && onStruct;
    return hasStrays && pass.chosenBranch ? pass.chosenBranch.write(input, pass, depth) : result;
  }

  chooseOnce(direction, input, pass, depth) {
    if (!pass.choices || pass.choices === NO_CHOICES) pass.choices = new Map();
    const outcomes = pass.choices.get(this) ?? new Map();
    pass.choices.set(this, outcomes);
    pass.slack ??= 0;
    const { slack } = pass;
    const outcome = outcomes.get(input) ?? {
      result: this.choose(direction, input, pass, depth),
      fault: pass.fault,
      slack: pass.slack - slack,
    };
    pass.slack = slack + outcome.slack;
    outcomes.set(input, outcome);
    if (outcome.result === FAILED) pass.fault = { ...outcome.fault, path: [] };
    return outcome.result;
  }

  choose(direction, input, pass, depth) {
    let nearest;
    let isSensitive = false;
    let best;
    const { slack } = pass;
    for (const { shape } of direction === "read" ? this.branches : this.branchesFor(input)) {
      pass.slack = slack;
      let result;
      try {
        result = shape[direction](input, pass, depth);
      } catch (error) {
        return failIfOverflow(error, pass);
      }
      if (result !== FAILED) {
        if (!best || pass.slack < best.slack) best = { shape, result, slack: pass.slack };
        if (pass.slack === slack) break;
        continue;
      }
      if (pass.fault.code === "limit-exceeded") return FAILED;
      if (!nearest || reach(pass.fault) > reach(nearest)) nearest = pass.fault;
      isSensitive ||= pass.fault.isSensitive === true && pass.fault.path.length === 0;
    }
    if (!best) {
      const details = {
        nearest,
        describe: describeNearest,
        isSensitive,
        mayHoldSecret: isSensitive || holdsSensitive(this),
      };
      return fail(pass, "no-match", this.expected, input, details);
    }
    pass.slack = best.slack;
    pass.chosenBranch = best.shape;
    return best.result;
  }

  branchesFor(value) {
    const { branches } = this;
    const message = branches.find((branch) => branch.shape.isMakerOf);
    if (!message || !isObject(value)) return branches;
    const others = branches.filter((branch) => branch !== message);
    return message.shape.isMakerOf?.(value) ? [message, ...others] : [...others, message];
  }

  map(value, transform) {
    const pass = startPass();
    const branch = this.write(value, pass, 0) === FAILED ? undefined : pass.chosenBranch;
    return branch ? mapInside(branch, value, transform) : value;
  }
}

function failIfOverflow(error, pass) {
  if (error instanceof RangeError && error.message.includes("call stack")) return failTooDeep(pass);
  throw error;
}

function addSlack(table, value, json, pass) {
  pass.slack += straysOf(table, value).length * SLACK_OF_LOST_FIELD;
  for (const field of table.all) {
    const isMadeUp = isRequired(field) && json[field.key] === null && valueIn(field, value) === undefined;
    if (isMadeUp && !(field.name in value)) pass.slack += 1;
  }
}

function describeNearest(found, { nearest, isSensitive }) {
  if (!nearest || isSensitive) return found;
  const path = [...nearest.path];
  for (; nearest.nearest && !nearest.isSensitive; nearest = nearest.nearest) path.push(...nearest.nearest.path);
  return `${found} (the nearest branch needs ${nearest.expected}${path.length ? ` at ${pointerTo(path)}` : ""})`;
}

const NO_CHOICES = /* @__PURE__ */ new Map();

function reach(fault) {
  return fault.path.length * 2 + (fault.code === "wrong-type" ? 0 : 1);
}

function inCase(result, pass) {
  if (result === FAILED && !pass.fault.isUnknownCase) pass.fault.isInCase = true;
  return result;
}

function isNameLike(text) {
  return typeof text === "string" && /^[^\0- {["=&]{0,64}$/.test(text);
}

export class CasesShape {
  constructor(cases, { open = false }) {
    this.cases = new Map(cases.map((entry) => [entry.key, entry]));
    this.isOpen = open;
    this.expected = describeChoices(this.cases.keys());
  }

  read(json, pass, depth) {
    return inCase(this.convert("read", json, pass, depth), pass);
  }

  write(value, pass, depth) {
    return inCase(this.convert("write", value, pass, depth), pass);
  }

  convert(direction, input, pass, depth) {
    const key = this.keyOf(input);
    if (key === undefined)
      return fail(pass, "wrong-type", "a case's name, or an object of one key", input, {
        mayHoldSecret: holdsSensitive(this),
      });
    const entry = this.cases.get(key);
    if (!entry) return this.isOpen ? anyShape[direction](input, pass, depth) : this.failUnknown(key, pass);
    if (!entry.payload)
      return input === key ? key : fail(pass, "wrong-type", `the string ${JSON.stringify(key)}`, input);
    if (input === key) return fail(pass, "wrong-type", `an object with the key ${JSON.stringify(key)}`, input);
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    enter(pass, depth, key);
    const payload = entry.payload()[direction](input[key], pass, depth + 1);
    if (payload === FAILED) return failInside(pass, key);
    return direction === "read" && payload === input[key] ? input : { [key]: payload };
  }

  failUnknown(key, pass) {
    return fail(pass, "unknown-value", this.expected, key, {
      isUnknownCase: true,
      mayHoldSecret: !isNameLike(key) && holdsSensitive(this),
    });
  }

  keyOf(value) {
    if (typeof value === "string") return value;
    const keys = isObject(value) ? Object.keys(value) : [];
    return keys.length === 1 ? keys[0] : undefined;
  }

  make(entry, payload) {
    if (!entry.payload) return entry.key;
    return { [entry.key]: payload === undefined && entry.payload().table ? {} : payload };
  }

  payloadOf(entry, value) {
    return entry.payload && value[entry.key];
  }

  map(value, transform) {
    const entry = this.cases.get((this.keyOf(value)));
    return entry?.payload
      ? this.make(entry, mapInside(entry.payload(), this.payloadOf(entry, value), transform))
      : value;
  }

  partAt(key) {
    return typeof key === "string" ? this.cases.get(key)?.payload?.() : undefined;
  }

  showsScalar(json) {
    return isNameLike(json) || this.cases.has((json));
  }

  keyedParts() {
    return [...this.cases.values()].flatMap(({ key, payload }) => (payload ? [{ key, shape: payload() }] : []));
  }

  get namesItsParts() {
    return true;
  }

  enclose(entry, json) {
    return { [entry.key]: json };
  }

  parts() {
    return [...this.cases.values()].flatMap((entry) => entry.payload?.() ?? []);
  }
}

export function $cases(members, options = {}) {
  return casesCodec(new CasesShape(listCases(members), options));
}

export function $messageCases(members, options = {}) {
  return messageCodec(new CasesShape(listCases(members), options), options);
}

function listCases(members) {
  return listMembers(members).map(([name, type, options]) => ({
    name,
    key: options?.key ?? name,
    payload: type ? () => resolve(type) : undefined,
  }));
}

function casesCodec(shape, finish = withoutNulls) {
  const makers = [...shape.cases.values()].map((entry) => {
    const make = (payload) => finish(shape.make(entry, payload), shape);
    wrappers.set(make, (json) =>
      entry.payload && loadedMessages.includes(entry.payload()) ? shape.enclose(entry, json) : undefined,
    );
    return [entry.name, entry.payload ? make : Object.freeze(make(undefined))];
  });

  function match(value, handlers) {
    const entry = shape.cases.get((shape.keyOf(value)));
    const handler = entry && getOwn(handlers, entry.name);
    if (entry && handler) return handler(shape.payloadOf(entry, value));
    if (handlers.$other) return handlers.$other(value);
    throw new TypeError(`match has no handler for ${entry ? entry.name : "this value"}, and no $other`);
  }
  return Object.assign(new Codec(shape), Object.fromEntries(makers), { match });
}

function messageCodec(shape, { isExpected }) {
  if (isExpected) droppedSecretMessages.count--;
  loadedMessages.push(shape);
  return casesCodec(shape, (given) => {
    const message = roundTrip(given, shape);
    if (isObject(message)) messageShapes.set(message, shape);
    return message;
  });
}

function roundTrip(given, shape) {
  const json = shape.write(given, startPass(), 0);
  const filled = json === FAILED ? FAILED : shape.read(json, startPass(), 0);
  return filled === FAILED ? given : filled;
}

function withoutNulls(given, shape) {
  const reached = new Set([given]);
  for (const part of reached) {
    if (Array.isArray(part) || isPlainObject(part)) for (const item of Object.values(part)) reached.add(item);
  }
  return reached.has(null) ? roundTrip(given, shape) : given;
}

class TaggedCasesShape extends CasesShape {
  constructor(cases, options) {
    super(cases, options);
    const { tag = "", tagName = tag } = options;
    this.tagKey = tag;
    this.tagName = tagName;
    this.structs = new Map(cases.map((entry) => [entry.key, this.structOf(entry)]));
  }

  structOf(entry) {
    return structShape(
      () => this.fieldsOf(entry),
      (key, table, pass) => entry.payload && structIn(entry.payload())?.checkKey?.(key, table, pass),
    );
  }

  mergedFields(payload) {
    return spreadFields(payload)?.filter((field) => field.key !== this.tagKey);
  }

  fieldsOf(entry) {
    const tag = makeField(this.tagName, $string[SHAPE], this.tagKey);
    const payload = entry.payload?.();
    return payload ? [tag, ...(this.mergedFields(payload) ?? [makeField("value", payload)])] : [tag];
  }

  convert(direction, input, pass, depth) {
    if (!isObject(input)) return failContainer(pass, "an object", input);
    const tag = direction === "write" && hasOwn(input, this.tagName) ? this.tagName : this.tagKey;
    const key = getOwn(input, tag);
    const struct = this.structs.get(key);
    if (struct) return struct[direction](input, pass, depth);
    if (key === undefined) return failMissing(pass, this.tagKey);
    if (typeof key !== "string") fail(pass, "wrong-type", "a string", key);
    else if (this.isOpen) return anyShape[direction](input, pass, depth);
    else this.failUnknown(key, pass);
    return failInside(pass, this.tagKey);
  }

  keyOf(value) {
    return isObject(value) ? getOwn(value, this.tagName) : undefined;
  }

  make(entry, payload) {
    const value = { [this.tagName]: entry.key };
    if (!entry.payload) return value;
    const fields = this.mergedFields(entry.payload());
    if (!fields) return { ...value, value: payload };
    for (const field of fields) {
      const item = valueIn(field, payload ?? {});
      if (item !== undefined) setOwn(value, field.name, item);
    }
    return value;
  }

  payloadOf(entry, value) {
    return entry.payload && (structIn(entry.payload()) ? value : getOwn(value, "value"));
  }

  meanings(json) {
    const struct = isObject(json) ? this.structs.get(getOwn(json, this.tagKey)) : undefined;
    return struct ? [struct] : [...this.structs.values()];
  }

  keyedParts() {
    return [];
  }

  parts() {
    return [...this.structs.values()];
  }

  enclose(entry, json) {
    return { [this.tagKey]: entry.key, value: json };
  }
}

export function $taggedCases(members, options) {
  return casesCodec(new TaggedCasesShape(listCases(members), options));
}

export function $taggedMessageCases(members, options) {
  return messageCodec(new TaggedCasesShape(listCases(members), options), options);
}

"""###),
    RuntimePart(
      name: "rules",
      imports: [("secrets", ["structIn"]), ("core", ["$enum", "$struct", "Codec", "FAILED", "SHAPE", "constrain", "describeChoices", "fail", "structShape", "suggestionFor", "wellFormed", "withRuleOf"])],
      offers: ["$closedStruct", "$constant", "$exempting", "$lenientEnum"],
      script: ###"""
const CONSTANT = 3;
const OPTIONAL = 5;

export function $closedStruct(fields) {
  return $struct(fields, forbidKey);
}

function forbidKey(key, table, pass) {
  const keys = [...table.byKey.keys()];
  const expected = keys.length > 0 ? `no key but ${describeChoices(keys)}` : "no key";
  return fail(pass, "forbidden-field", expected, undefined, { found: `another${suggestionFor(key, keys)}` });
}

export function $exempting(type, keys) {
  const shape = type[SHAPE];
  const { table, checkKey } = structIn(shape) ?? {};
  if (!table || !checkKey) return type;
  const struct = structShape(
    () => table().all,
    (key, fields, pass) => (keys.includes(key) ? undefined : checkKey(key, fields, pass)),
  );
  return new Codec(shape.isSensitive ? withRuleOf(shape, struct) : struct);
}

export function $constant(type, constant) {
  const expected = JSON.stringify(constant);
  const shape = constrain(type[SHAPE], CONSTANT, (inner) => ({
    read(json, pass, depth) {
      const value = inner.read(json, pass, depth);
      const fits = value === FAILED || json === constant || value === constant;
      return fits ? value : fail(pass, "unknown-value", expected, json);
    },
    write(value, pass, depth) {
      if (value === undefined && pass.choices) pass.slack += 1;
      const json = value === undefined ? constant : inner.write(value, pass, depth);
      return json === FAILED || json === constant ? json : fail(pass, "unknown-value", expected, value);
    },
    json: constant,
  }));
  const { rank, inner, wrap } = shape;
  if (rank !== OPTIONAL || !inner || !wrap) return new Codec(shape);
  return new Codec(
    constrain(inner, OPTIONAL, (fixed) => ({
      ...wrap(fixed),
      write: (value, pass, depth) => fixed.write(value ?? undefined, pass, depth),
    })),
  );
}

export function hasConstant({ rank, inner }) {
  return rank === CONSTANT || (inner !== undefined && hasConstant(inner));
}

export function $lenientEnum(type, members, options) {
  function fold(value) {
    if (!options.ignoreCase || typeof value !== "string") return value;
    return value.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  }
  const spellings = new Map(Object.values(members).map((value) => [fold(value), value]));
  for (const [alias, value] of options.aliases ?? []) spellings.set(fold(alias), value);
  const values = new Set(Object.values(members));
  const strict = (options.open ? type : $enum(type, members))[SHAPE];
  const read = (json, pass, depth) =>
    values.has(json)
      ? json
      : (spellings.get(fold(typeof json === "string" ? wellFormed(json) : json)) ?? strict.read(json, pass, depth));
  return Object.assign(new Codec({ read, write: read, values }), members);
}

"""###),
    RuntimePart(
      name: "secrets",
      imports: [("core", ["$struct", "Codec", "FAILED", "SHAPE", "constrain", "enter", "fail", "failTooDeep", "isObject", "isPlainObject", "isTooDeep", "lazily", "makeField", "resolve", "setOwn", "startPass", "structShape", "valueIn", "withRuleOf"])],
      offers: ["$json", "$redactSecrets", "$sensitive"],
      script: ###"""
const DEPTH_LIMIT = 512;
const SENSITIVE = 4;

function partsOf(shape) {
  const only = shape.inner ?? shape.element?.();
  return shape.parts?.() ?? (only ? [only] : (shape.table?.().all ?? shape.branches ?? []).map((field) => field.shape));
}

export function shapesUnder(roots) {
  const reached = new Set(roots);
  for (const shape of reached) for (const part of partsOf(shape)) reached.add(part);
  return [...reached];
}

function holding(isSuch) {
  const known = new WeakMap();
  return (shape) => {
    if (!known.has(shape)) known.set(shape, shapesUnder([shape]).some(isSuch));
    return known.get(shape);
  };
}

export const holdsSensitive = /* @__PURE__ */ holding((shape) => shape.isSensitive);
export const holdsMessages = /* @__PURE__ */ holding((shape) => shape.carriesMessages);

export function meaningsOf(shape, json) {
  if (shape.branches) return likeliestMeanings(partsOf(shape), json);
  return shape.meanings?.(json) ?? (shape.inner && !shape.isSensitive ? meaningsOf(shape.inner, json) : [shape]);
}

export function likeliestMeanings(shapes, json) {
  const fitting = shapes.filter((shape) => shape.read(json, startPass(), 0) !== FAILED);
  return (fitting.length > 0 ? fitting : shapes).flatMap((shape) => meaningsOf(shape, json));
}

export function partAt(shape, key, json) {
  if (shape.partAt) return shape.partAt(key, json);
  if (shape.isUndeclared) return shape;
  return typeof key === shape.keyType
    ? shape.element?.()
    : shape.table?.().byKey.get((key))?.shape;
}

export function structIn(shape) {
  if (shape.isSensitive && shape.inner) return structIn(shape.inner);
  return shape.table && shape;
}

export function spreadFields(payload) {
  const fields = structIn(payload)?.table?.().all;
  return fields?.map(({ name, key, shape }) =>
    makeField(name, payload.isSensitive ? withRuleOf(payload, shape) : shape, key),
  );
}

export function mapInside(shape, value, transform) {
  const { inner, table, element, keyType } = shape;
  if (shape.map) return shape.map(value, transform);
  if (inner) return value === undefined || value === null ? value : mapInside(inner, value, transform);
  if (element) {
    const mapItem = (item) => mapInside(element(), item, transform);
    if (keyType === "number") return Array.isArray(value) ? value.map(mapItem) : value;
    if (keyType === "string") return isPlainObject(value) ? mapValues(value, mapItem) : value;
    return mapItem(value);
  }
  if (!table || !isObject(value)) return value;
  const mapped = {};
  for (const field of table().all) {
    const item = valueIn(field, value);
    if (item !== undefined) setOwn(mapped, field.name, mapInside(field.shape, item, transform));
  }
  return mapped;
}

export function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

export class UncheckedShape {
  read(json) {
    return json;
  }

  write(value) {
    return value;
  }
}

const TEXT_DEPTH_LIMIT = 16;

export function $json(content) {
  const element = lazily(() => resolve(content));

  function convertContent(direction, input, pass, depth) {
    const { textDepth = 0 } = pass;
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    if (textDepth >= TEXT_DEPTH_LIMIT) {
      const expected = `at most ${TEXT_DEPTH_LIMIT} texts of JSON inside one another`;
      return fail(pass, "limit-exceeded", expected, undefined, { found: "more" });
    }
    pass.textDepth = textDepth + 1;
    const output = element()[direction](input, pass, depth + 1);
    pass.textDepth = textDepth;
    return output;
  }

  const shape = {
    read(text, pass, depth) {
      const json = typeof text === "string" ? parseEmbedded(text) : FAILED;
      if (json === FAILED) {
        const code = typeof text === "string" ? "invalid-format" : "wrong-type";
        return fail(pass, code, "a string that holds JSON", text, { mayHoldSecret: mayHoldSecret(shape) });
      }
      enter(pass, depth, undefined);
      return convertContent("read", json, pass, depth);
    },

    write(value, pass, depth) {
      const json = convertContent("write", value, pass, depth);
      return json === FAILED ? FAILED : JSON.stringify(json);
    },

    meanings: (json) => (typeof json === "string" ? [shape] : meaningsOf(element(), json)),
    element,
  };
  return new Codec(shape);
}

function contentShape(shape) {
  return shape.keyType ? undefined : shape.element?.();
}

function mayHoldSecret(shape) {
  return shapesUnder([shape]).some((part) => part.isSensitive || part.carriesMessages || part.isUndeclared);
}

export function parseEmbedded(text) {
  try {
    return JSON.parse(text);
  } catch {
    return FAILED;
  }
}

export function contentOf(text) {
  const json = parseEmbedded(text);
  return isTooDeep(json, 0) ? FAILED : json;
}

export const REDACTED = "$redacted";

export class Secrets {
  constructor(shapes) {
    const all = shapesUnder(shapes);
    this.exist = all.some((shape) => shape.isSensitive);
    this.keys = new Set(this.exist ? all.flatMap(secretKeysOf) : []);
  }

  redact(json, shapes) {
    if (!this.exist || json === null || json === undefined) return json;
    const meanings = [...new Set(shapes.flatMap((shape) => meaningsOf(shape, json)))];
    if (meanings.length === 0 || meanings.some((shape) => shape.isSensitive)) return REDACTED;
    if (typeof json !== "object") return this.redactScalar(json, meanings);

    const redactPart = (item, key) => {
      const parts = meanings.flatMap((shape) => partAt(shape, key, json) ?? []);
      const isUnexplained = parts.every((shape) => shape.isUndeclared) && !meanings.some(namesItsParts);
      return this.redact(item, isUnexplained && this.keys.has(String(key)) ? [] : parts);
    };
    return isObject(json) ? mapValues(json, redactPart) : (json).map(redactPart);
  }

  redactScalar(json, meanings) {
    if (!meanings.every((shape) => contentShape(shape) || showsScalar(shape, json))) return REDACTED;
    const shapes = meanings.flatMap((shape) => contentShape(shape) ?? []);
    if (shapes.length === 0) return json;
    const content = contentOf(String(json));
    if (content === FAILED) return shapes.some(mayHoldSecret) ? REDACTED : json;
    return JSON.stringify(this.redact(content, shapes));
  }
}

function namesItsParts(shape) {
  return shape.namesItsParts || shape.table;
}

function showsScalar(shape, json) {
  if (shape.isUndeclared) return typeof json !== "string" || !/^\s*[{[]/.test(json);
  return shape.showsScalar?.(json) ?? (partsOf(shape).length === 0 && !namesItsParts(shape));
}

function secretKeysOf(shape) {
  const members = shape.keyedParts?.() ?? shape.table?.().all ?? [];
  return members.flatMap(({ key, name = key, shape: part }) => (standsForSecret(part) ? [key, name] : []));
}

function standsForSecret(shape) {
  const reached = new Set([shape]);
  for (const one of reached) if (!namesItsParts(one)) for (const part of partsOf(one)) reached.add(part);
  return [...reached].some((one) => one.isSensitive);
}

export function dataShape(type, extras = {}) {
  const added = Object.entries(extras).map(([key, shape]) => makeField(key, shape));
  const shape = (type ?? $struct({}))[SHAPE];
  return structShape(() => [...added, ...(spreadFields(shape) ?? [])], structIn(shape)?.checkKey);
}

export function payloadShape(type) {
  return type && !structIn(type[SHAPE]) ? type[SHAPE] : dataShape(type);
}

export function secretsOfData(types) {
  const shapes = types.map(payloadShape);
  const secrets = new Secrets(shapes);
  for (const { key, shape } of secrets.exist ? shapes.flatMap((one) => structIn(one)?.table?.().all ?? []) : []) {
    if (holdsSensitive(shape)) secrets.keys.add(key);
  }
  return secrets;
}

const undeclared = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new UncheckedShape(), { isUndeclared: true });

export function $redactSecrets(data, bridge, type) {
  const messages = () => Object.values(bridge.events).flatMap((one) => [one, ...Object.values(one.replies ?? {})]);
  bridge.secrets ??= secretsOfData(messages().map((one) => one.data));
  return bridge.secrets.redact(data, [dataShape(type, { metadata: undeclared })]);
}

export class Salvage {
  constructor(options) {
    this.trail = [];
    this.trial = startPass(options);
    this.trial.refusesUnknownMessages = true;
    this.undecided = new Set();
  }
}

export function readWhole(shape, json, pass, depth) {
  const { salvage, choices } = pass;
  if (!salvage) return shape.read(json, pass, depth);
  pass.salvage = undefined;
  pass.choices = undefined;
  const value = shape.read(json, pass, depth);
  pass.salvage = salvage;
  pass.choices = choices;
  return value;
}

export function $sensitive(type) {
  return new Codec(
    constrain(type[SHAPE], SENSITIVE, (inner) => ({
      read: (json, pass, depth) => concealingFault(readWhole(inner, json, pass, depth), pass),
      write: (value, pass, depth) => concealingFault(inner.write(value, pass, depth), pass),
      isSensitive: true,
    })),
  );
}

function concealingFault(result, pass) {
  if (result !== FAILED) return result;
  const { path, isInCase, expected, found } = pass.fault;
  if (path.length > 0 || isInCase || found !== undefined) {
    pass.fault = { ...pass.fault, path: [], found: "a sensitive value that doesn't fit" };
    pass.fault.expected = isInCase ? "a value of its type" : expected;
  }
  Object.assign(pass.fault, { isSensitive: true, mayHoldSecret: true });
  return FAILED;
}

"""###),
    RuntimePart(
      name: "maps",
      imports: [("core", ["Codec", "FAILED", "enter", "fail", "failContainer", "failInside", "failOverflow", "failTooDeep", "hasOwn", "isObject", "isPlainObject", "lazily", "listShape", "numberOnWire", "passesAsItIs", "resolve", "setOwn", "wellFormed"])],
      offers: ["$any", "$map"],
      script: ###"""
const DEPTH_LIMIT = 512;
const OTHER = 0;

export function $map(value) {
  return new Codec(mapShape(lazily(() => resolve(value))));
}

export function mapShape(element) {
  return {
    read(json, pass, depth) {
      if (!isObject(json)) return failContainer(pass, "an object", json);
      if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
      const shape = element();
      const kind = shape.kind ?? OTHER;
      let map = json;
      for (const key in json) {
        if (!hasOwn(json, key)) continue;
        const item = json[key];
        enter(pass, depth, key);
        const value = passesAsItIs(kind, item) ? item : shape.read(item, pass, depth + 1);
        if (value === FAILED) return failInside(pass, key);
        const name = wellFormed(key);
        if (value === item && name === key) continue;
        if (map === json) map = { ...json };
        if (name !== key) delete map[key];
        setOwn(map, name, value);
      }
      return map;
    },

    write(map, pass, depth) {
      if (!isPlainObject(map)) return failContainer(pass, "a plain object", map);
      if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
      const shape = element();
      const json = {};
      for (const key of Object.keys(map)) {
        if (map[key] === undefined && shape.isUndeclared) continue;
        let written = shape.write(map[key], pass, depth + 1);
        if (written === FAILED && pass.standIn) written = pass.standIn(map[key]);
        if (written === FAILED) return failInside(pass, key);
        setOwn(json, wellFormed(key), written);
      }
      return json;
    },

    element,
    keyType: "string",
  };
}

export const anyShape = {
  read(json, pass, depth) {
    if (typeof json === "string") return wellFormed(json);
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    if (typeof json === "boolean" || json === null) return json;
    if (typeof json !== "object") return fail(pass, "wrong-type", "a JSON value", json);
    return Array.isArray(json) ? anyList.read(json, pass, depth) : anyMap.read(json, pass, depth);
  },

  write(value, pass, depth) {
    const plain = isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value;
    if (typeof plain === "number") return numberOnWire(plain);
    if (Array.isArray(plain)) return anyList.write(plain, pass, depth);
    return isObject(plain) ? anyMap.write(plain, pass, depth) : anyShape.read(plain, pass, depth);
  },

  isUndeclared: true,
};

const anyList = /* @__PURE__ */ listShape(() => anyShape);
const anyMap = /* @__PURE__ */ mapShape(() => anyShape);

export const $any = /* @__PURE__ */ new Codec(anyShape);

"""###),
    RuntimePart(
      name: "patterns",
      imports: [("core", ["checking", "fail", "lazily"])],
      offers: ["$matching"],
      script: ###"""
const PATTERN = 2;

const REFUSED = 0;
const ACCEPTED = 1;

export class Automaton {
  constructor(table) {
    const next = numbersOf(table);
    this.classCount = next();
    const stateCount = next();
    this.start = next();
    this.rangeStarts = new Uint32Array(next());
    this.rangeClasses = new Uint16Array(this.rangeStarts.length);
    for (let index = 0, scalar = 0; index < this.rangeStarts.length; index++) {
      scalar += next();
      this.rangeStarts[index] = scalar;
      this.rangeClasses[index] = next();
    }
    this.asciiClasses = Uint16Array.from({ length: 0x80 }, (_, scalar) => this.searchClass(scalar));
    this.targets = new Uint16Array(stateCount * this.classCount);
    this.accepts = [false, true];
    while (this.accepts.length < stateCount) this.addRow(next);
  }

  addRow(next) {
    const head = next();
    const moves = [];
    while (moves.length < this.classCount) {
      const move = next();
      for (let count = next(); count > 0; count--) moves.push(move);
    }
    for (let count = head >> 1; count > 0; count--) {
      const state = this.accepts.length;
      this.accepts.push(head % 2 === 1);
      const targets = moves.map((move) => targetOf(move, state));
      this.targets.set(targets, state * this.classCount);
    }
  }

  searchClass(scalar) {
    let low = 0;
    let high = this.rangeStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.rangeStarts[middle] ?? 0) <= scalar) low = middle;
      else high = middle;
    }
    return this.rangeClasses[low] ?? 0;
  }

  step(state, scalarClass) {
    return state > ACCEPTED ? (this.targets[state * this.classCount + scalarClass] ?? REFUSED) : state;
  }

  matches(text) {
    let state = this.start;
    for (let index = 0; state > ACCEPTED && index < text.length; index++) {
      const scalar = text.codePointAt(index) ?? 0;
      if (scalar > 0xffff) index++;
      const scalarClass = scalar < 0x80 ? (this.asciiClasses[scalar] ?? 0) : this.searchClass(scalar);
      state = this.targets[state * this.classCount + scalarClass] ?? REFUSED;
    }
    return this.accepts[state] === true;
  }
}

function targetOf(move, state) {
  if (move <= ACCEPTED) return move;
  return move % 2 === 0 ? state + move / 2 - 1 : state - (move - 1) / 2;
}

function numbersOf(table) {
  let index = 0;
  return () => {
    let number = 0;
    while (index < table.length) {
      const digit = table.charCodeAt(index++);
      number = number * 26 + (digit & 0x1f) - 1;
      if (digit >= 0x61) return number;
    }
    throw new TypeError("the table of a pattern is cut short; generate the code again");
  };
}

export function $matching(type, pattern) {
  const automaton = lazily(() => new Automaton(pattern.table));
  const expected = `a string that matches /${pattern.source}/`;
  const check = (text, pass) => (automaton().matches(text) ? undefined : fail(pass, "invalid-format", expected, text));
  return checking(type, PATTERN, check, { pattern });
}

"""###),
    RuntimePart(
      name: "formats",
      imports: [("core", ["fail", "scalar", "wellFormed"])],
      offers: ["$bytes", "$date", "$day", "$milliseconds", "$seconds", "$url", "$uuid"],
      script: ###"""
const OTHER = 0;

const URL_PATTERN = /^[A-Za-z][A-Za-z0-9+.-]*:[!-~\x80-\uffff]+$/;
const UUID_PATTERN = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/i;

function textFormat(expected, parse, write) {
  const read = (json, pass) => {
    if (typeof json !== "string") return fail(pass, "wrong-type", expected, json);
    return parse(json) ?? fail(pass, "invalid-format", expected, json);
  };
  return scalar(OTHER, read, write);
}

function parseBase64(text) {
  if (["\n", " ", "\r", "\t", "\f"].some((space) => text.includes(space))) return undefined;
  try {
    if ("fromBase64" in Uint8Array) return (Uint8Array).fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

function toBase64(bytes) {
  if ("toBase64" in bytes) return (bytes).toBase64();
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

export const $url = /* @__PURE__ */ textFormat("an absolute URL", (text) =>
  URL_PATTERN.test(text) ? wellFormed(text) : undefined,
);

export const $uuid = /* @__PURE__ */ textFormat("a UUID", (text) => (UUID_PATTERN.test(text) ? text : undefined));

export const $bytes = /* @__PURE__ */ textFormat("standard base64", parseBase64, (value, pass) =>
  value instanceof Uint8Array ? toBase64(value) : fail(pass, "wrong-type", "a Uint8Array", value),
);

const DATE_PATTERN = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DAYS_OF_MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const YEARS = "a date in the years 0000 to 9999";

function parseDate(text) {
  if (!DATE_PATTERN.test(text)) return undefined;
  const pair = (at) => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
  const [year, month, day] = [pair(0) * 100 + pair(2), pair(5), pair(8)];
  const hasLeapDay = month === 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (day < 1 || day > (hasLeapDay ? 29 : (DAYS_OF_MONTHS[month - 1] ?? 0))) return undefined;

  const zone = text.length - (text.endsWith("Z") ? 1 : 6);
  const offset = text[zone] === "Z" ? 0 : (pair(zone + 1) * 60 + pair(zone + 4)) * (text[zone] === "-" ? -1 : 1);
  let milliseconds = 0;
  for (let at = 20; at < 23; at++) milliseconds = milliseconds * 10 + (at < zone ? text.charCodeAt(at) - 48 : 0);
  const minutes = (daysSince1970(year, month, day) * 24 + pair(11)) * 60 + pair(14) - offset;
  return new Date((minutes * 60 + pair(17)) * 1000 + milliseconds);
}

function daysSince1970(year, month, day) {
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719469;
}

function isInYears(date) {
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999;
}

function writeDate(value, pass, format) {
  if (!(value instanceof Date)) return fail(pass, "wrong-type", "a Date", value);
  if (isInYears(value)) return format(value);
  const found = Number.isNaN(value.getTime()) ? "an invalid Date" : "another year";
  return fail(pass, "out-of-range", YEARS, value, { found });
}

function epochType(unit, scale) {
  const read = (json, pass) => {
    if (typeof json !== "number") return fail(pass, "wrong-type", `a number of ${unit} since 1970`, json);
    const date = new Date(Math.sign(json) * Math.round(Math.abs(json) * scale));
    return isInYears(date) ? date : fail(pass, "out-of-range", YEARS, json);
  };
  return scalar(OTHER, read, (value, pass) => writeDate(value, pass, (date) => date.getTime() / scale));
}

export const $date = /* @__PURE__ */ textFormat("an RFC 3339 date with an offset", parseDate, (value, pass) =>
  writeDate(value, pass, (date) => date.toISOString()),
);

export const $day = /* @__PURE__ */ textFormat(
  "a day, as YYYY-MM-DD",
  (text) => (text.length === 10 ? parseDate(`${text}T00:00:00Z`) : undefined),
  (value, pass) => writeDate(value, pass, (date) => date.toISOString().slice(0, 10)),
);

export const $seconds = /* @__PURE__ */ epochType("seconds", 1000);
export const $milliseconds = /* @__PURE__ */ epochType("milliseconds", 1);

"""###),
    RuntimePart(
      name: "core",
      imports: [],
      offers: ["$bool", "$bounded", "$double", "$enum", "$field", "$int", "$list", "$nullable", "$openEnum", "$optional", "$sized", "$string", "$struct", "$withDefault"],
      script: ###"""
const BOOL = 4;
const BOUNDS = 1;
const DEFAULT = 6;
const DEPTH_LIMIT = 512;
const DOUBLE = 3;
const INT = 2;
const OPTIONAL = 5;
const OTHER = 0;
const STRING = 1;

export class WireError extends Error {
  constructor(code, pointer, expected, found, subject) {
    const place = [subject, pointer && `at ${pointer}`].filter(Boolean).join(" ");
    super(`${place && `${place}: `}expected ${expected}, but found ${found}`);
    this.name = "WireError";
    this.code = code;
    this.pointer = pointer;
    this.expected = expected;
    this.found = found;
  }
}

export class MessageError extends Error {
  constructor(code, message, cause) {
    super(cause instanceof Error ? `${message}: ${cause.message}` : message);
    this.name = "MessageError";
    this.code = code;
    this.cause = cause;
  }
}

export class ChannelError extends Error {
  constructor(code, { status, message = String(code ?? "the request failed"), recoverable, action, cause } = {}) {
    super(message);
    this.name = "ChannelError";
    this.code = code;
    this.status = status ?? (code === "CANCELLED" ? "cancelled" : code === "UNSUPPORTED" ? "unsupported" : "error");
    this.recoverable = recoverable ?? this.status === "cancelled";
    this.action = action;
    this.cause = cause;
  }
}

export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function tagOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isPlainObject(value) {
  return tagOf(value) === "Object";
}

const WITHOUT_FIELDS =
  /^(Date|RegExp|String|Number|Boolean|(Weak)?(Map|Set)|DataView|FormData|URLSearchParams|Headers)$|Array|erator$/;

function hasFields(value) {
  if (!isObject(value) || typeof value.then === "function") return false;
  return value.constructor === Object || !WITHOUT_FIELDS.test(tagOf(value));
}

export function hasOwn(object, key) {
  return Object.prototype.hasOwnProperty.call(object, key);
}

export function getOwn(object, key) {
  return hasOwn(object, key) ? object[key] : undefined;
}

export function setOwn(object, key, value) {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function defineMethod(target, name, method) {
  Object.defineProperty(target, name, { value: method, writable: true, configurable: true });
}

export function randomName() {
  return Math.random().toString(36).slice(2, 12) + Date.now().toString(36);
}

export const observed = { bridges: [], channels: [] };

export const DECLARED_COUNT = /* @__PURE__ */ Symbol.for("uigen.declared");

export function noteDeclared() {
  const scope = (globalThis);
  scope[DECLARED_COUNT] = (scope[DECLARED_COUNT] ?? 0) + 1;
  observed.by?.declared();
}

export const wrapped = /* @__PURE__ */ new WeakMap();

export function unwrapped(value) {
  return wrapped.get(value) ?? value;
}

export function suggestionFor(word, names) {
  let limit = Math.max(1, Math.floor((word.length + 1) / 3));
  let nearest;
  for (const name of names) {
    if (Math.abs(name.length - word.length) > limit) continue;
    const distance = editDistance(word.toLowerCase(), name.toLowerCase());
    if (distance < limit || (distance === limit && nearest === undefined)) [nearest, limit] = [name, distance];
  }
  return nearest === undefined ? "" : `; did you mean ${JSON.stringify(nearest)}?`;
}

function editDistance(left, right) {
  const table = [];
  for (let row = 0; row <= left.length; row++) {
    table[row] = [row];
    for (let column = 1; column <= right.length; column++) {
      const isSwap = row > 1 && left[row - 1] === right[column - 2] && left[row - 2] === right[column - 1];
      table[row][column] = row
        ? Math.min(
            table[row - 1][column] + 1,
            table[row][column - 1] + 1,
            table[row - 1][column - 1] + (left[row - 1] === right[column - 1] ? 0 : 1),
            isSwap ? table[row - 2][column - 2] + 1 : Infinity,
          )
        : column;
    }
  }
  return table[left.length][right.length];
}

export const settings = {};

export const PLATFORMS = ["ios", "android"];

export const LONGEST_TIMEOUT = 0x7fffffff;

export function configure(changes) {
  const { appVersion, platform } = changes;
  if (appVersion !== undefined && !(typeof appVersion === "string" && /^\d/.test(appVersion))) {
    throw new TypeError(`appVersion must be a string such as "2.10", not ${JSON.stringify(appVersion)}`);
  }
  if (platform !== undefined && !PLATFORMS.includes(platform)) {
    throw new TypeError(`platform must be "ios" or "android", not ${JSON.stringify(platform)}`);
  }
  Object.assign(settings, changes, { isAppAtLeast });
}

function isAppAtLeast(since) {
  if (settings.appVersion === undefined) return false;
  const actual = settings.appVersion.split(".").map((part) => Number.parseInt(part, 10) || 0);
  const differences = since.split(".").map((part, index) => (actual[index] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

export function asFault(error) {
  const isOurs = error instanceof WireError || error instanceof MessageError;
  return isOurs ? error : new MessageError("undeliverable", "a message was lost", error);
}

export function report(error) {
  const fault = asFault(error);
  try {
    if (settings.onError) settings.onError(fault);
    else console.error("uigen:", fault);
  } catch (hookError) {
    console.error("uigen: onError threw", hookError, "while handling", fault);
  }
}

export function reportStray(subject, noun, key, names) {
  const message = `${subject} has no ${noun} ${JSON.stringify(key)}, so it was left out${suggestionFor(key, names)}`;
  observed.by?.strayed(message);
  report(new MessageError("undeliverable", message));
}

export function checkHandlers(subject, handlers, names) {
  if (!isObject(handlers) || Object.getPrototypeOf(handlers) !== Object.prototype) return;
  for (const [key, handler] of Object.entries(handlers)) {
    const isMeant = /^on[A-Z]/.test(key) || suggestionFor(key, names) !== "";
    if (typeof handler === "function" && !names.includes(key) && isMeant) reportStray(subject, "handler", key, names);
  }
}

export function runHandler(subject, handler) {
  const fail = (cause) => report(new MessageError("handler-failed", `the handler of ${subject} threw`, cause));
  try {
    const result = handler();
    if (result instanceof Promise) result.catch(fail);
  } catch (error) {
    fail(error);
  }
}

export const FAILED = /* @__PURE__ */ Symbol();

export function startPass(options) {
  return (options ? { ...options } : {});
}

export function convert(shape, direction, input, options, depth = 0) {
  const pass = startPass(options);
  const output = direction === "read" ? shape.read(input, pass, depth) : shape.write(input, pass, depth);
  if (output === FAILED) throw errorOf(pass);
  return output;
}

export function enter(pass, depth, key) {
  if (pass.salvage) pass.salvage.trail[depth] = key;
}

export function fail(pass, code, expected, value, details) {
  pass.fault = { code, expected, value, path: [], ...details };
  return FAILED;
}

export function failContainer(pass, expected, value) {
  return fail(pass, "wrong-type", expected, value, { mayHoldSecret: typeof value === "string" });
}

export function failMissing(pass, key) {
  return fail(pass, "missing-field", `the field ${JSON.stringify(key)}`);
}

export function failTooDeep(pass) {
  return fail(pass, "limit-exceeded", `at most ${DEPTH_LIMIT} levels of nesting`, undefined, { found: "more" });
}

export function failInside(pass, ...keys) {
  pass.fault.path.unshift(...keys);
  return FAILED;
}

export function isTooDeep(json, depth) {
  if (typeof json !== "object" || json === null) return false;
  return depth >= DEPTH_LIMIT || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}

export function errorOf({ fault, subject }) {
  const found = fault.found ?? describeValue(fault.value, fault.mayHoldSecret);
  return new WireError(
    fault.code,
    pointerTo(fault.path),
    fault.expected,
    fault.describe?.(found, fault) ?? found,
    subject,
  );
}

export function pointerTo(path) {
  return path.map((key) => `/${String(key).replace(/~/g, "~0").replace(/\//g, "~1")}`).join("");
}

function describeValue(value, isHidden) {
  const type = typeof value;
  if (value === undefined) return "nothing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "an array";
  if (type === "object") return tagOf(value) === "Object" ? "an object" : `an instance of ${tagOf(value)}`;
  if (isHidden) return `a ${type}`;
  if (type === "string") return `the string ${JSON.stringify(value.slice(0, 40))}${value.length > 40 ? "…" : ""}`;
  if (type === "number") return `the number ${value}`;
  return type === "boolean" ? String(value) : `a ${type}`;
}

export const SHAPE = /* @__PURE__ */ Symbol();

export class Codec {
  constructor(shape) {
    this[SHAPE] = shape;
  }

  decode(json, options) {
    return convert(this[SHAPE], "read", json, options);
  }

  encode(value, options) {
    return convert(this[SHAPE], "write", value, options);
  }

  parse(text, options) {
    return this.decode(parseJSON(text), options);
  }

  stringify(value, options) {
    return JSON.stringify(this.encode(value, options));
  }

  mapMessages(value) {
    return value;
  }
}

export function shapeOf(codec) {
  if (codec instanceof Codec) return codec[SHAPE];
  throw new TypeError("expected a type that a generated module exports");
}

export function evaluate(given) {
  return typeof given === "function" ? given() : given;
}

export function resolve(type) {
  return evaluate(type)[SHAPE];
}

export function lazily(make) {
  let value;
  return () => (value ??= make());
}

export function parseJSON(text, subject) {
  try {
    return JSON.parse(text?.[0] === "\ufeff" ? text.slice(1) : text);
  } catch {
    throw new WireError("invalid-json", "", "JSON", "text that doesn't parse", subject);
  }
}

function surelyHasNoLoneSurrogate(text) {
  return text.isWellFormed?.() ?? !/[\ud800-\udfff]/.test(text);
}

export function wellFormed(text) {
  return surelyHasNoLoneSurrogate(text) ? text : text.replace(/[\ud800-\udfff]/gu, "\ufffd");
}

export function passesAsItIs(kind, value) {
  if (typeof value === "string") return kind === STRING && surelyHasNoLoneSurrogate(value);
  if (typeof value === "number")
    return kind === INT ? Number.isSafeInteger(value) : kind === DOUBLE && value - value === 0;
  return kind === BOOL && typeof value === "boolean";
}

export function numberOnWire(number) {
  return Number.isFinite(number) ? number : `$${number}`.toLowerCase();
}

export function failOverflow(pass) {
  return fail(pass, "out-of-range", "a number that a double can hold", undefined, { found: "a greater one" });
}

export function scalar(kind, read, write = read) {
  return new Codec({ read, write, kind });
}

export const $string = /* @__PURE__ */ scalar(STRING, (value, pass) =>
  typeof value === "string" ? wellFormed(value) : fail(pass, "wrong-type", "a string", value),
);

export const $bool = /* @__PURE__ */ scalar(BOOL, (value, pass) =>
  typeof value === "boolean" ? value : fail(pass, "wrong-type", "true or false", value),
);

export const $int = /* @__PURE__ */ scalar(INT, (value, pass) => {
  if (Number.isSafeInteger(value)) return value;
  if (typeof value !== "number" || Math.trunc(value) !== value)
    return fail(pass, "wrong-type", "a whole number", value);
  return fail(pass, "out-of-range", `a whole number within ±${2 ** 53 - 1}`, value);
});

export const $double = /* @__PURE__ */ scalar(
  DOUBLE,
  (json, pass) => {
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    const spelt = [Infinity, -Infinity, NaN].find((number) => numberOnWire(number) === json);
    return spelt ?? fail(pass, "wrong-type", "a number", json);
  },
  (value, pass) => (typeof value === "number" ? numberOnWire(value) : fail(pass, "wrong-type", "a number", value)),
);

export function $field(type, options) {
  return [type, options];
}

export function listMembers(members) {
  return Object.entries(evaluate(members)).map((entry) => (entry.flat()));
}

export function makeFields(members) {
  return listMembers(members).map(([name, type, options]) => makeField(name, resolve(type), options?.key));
}

export function makeField(name, shape, key = name) {
  const isInherited = name in {};
  const isAwaited = !shape.mayBeAbsent || isInherited;
  const kind = shape.kind ?? OTHER;
  return { name, key, shape, kind, takesKey: true, isInherited, isAwaited, next: undefined };
}

export function isRequired({ shape }) {
  return !shape.mayBeAbsent && !shape.freshDefault;
}

export function valueIn(field, object) {
  const value = field.isInherited ? getOwn(object, field.name) : object[field.name];
  return value === undefined && field.takesKey ? getOwn(object, field.key) : value;
}

export function constrain(shape, rank, wrap) {
  const outer = (shape);
  if (outer.rank > rank) return constrain(constrain(outer.inner, rank, wrap), outer.rank, outer.wrap);
  return { inner: shape, rank, wrap, ...wrap(shape) };
}

export function withRuleOf(rule, shape) {
  return constrain(shape, rule.rank, rule.wrap);
}

export function checking(type, rank, check, terms) {
  return new Codec(
    constrain(type[SHAPE], rank, (inner) => ({
      read(json, pass, depth) {
        const value = passesAsItIs(inner.kind, json) ? json : inner.read(json, pass, depth);
        return value === FAILED ? value : (check(value, pass) ?? value);
      },
      write(value, pass, depth) {
        const json = inner.write(value, pass, depth);
        return json === FAILED ? json : (check(value, pass) ?? json);
      },
      ...terms,
    })),
  );
}

export function $bounded(type, bounds, lengthOf) {
  const { min = -Infinity, max = Infinity } = bounds;
  const check = (value, pass) => {
    const size = lengthOf ? lengthOf(value, min, max) : value;
    if (size >= min && size <= max) return;
    const range = [min > -Infinity && `at least ${min}`, max < Infinity && `at most ${max}`]
      .filter(Boolean)
      .join(" and ");
    if (!lengthOf) return fail(pass, "out-of-range", range, value);
    return fail(pass, "out-of-range", `a length of ${range}`, value, { found: `a length of ${size}` });
  };
  return checking(type, BOUNDS, check, bounds);
}

export function $sized(type, bounds) {
  return $bounded(type, bounds, (value, min, max) => {
    if (typeof value !== "string") return (value[Symbol.iterator] ? value : Object.keys(value)).length;
    return (value.length <= max && value.length >= min * 2 ? value : value.replace(/[^\0-\uffff]/gu, "x")).length;
  });
}

export function $optional(type, mayBeAbsent = true, keepsNull = type[SHAPE].keepsNull) {
  const shape = (type[SHAPE]);
  return new Codec(
    constrain(shape.rank === OPTIONAL ? shape.inner : shape, OPTIONAL, (inner) => ({
      read(json, pass, depth) {
        if (json === null) return keepsNull ? null : undefined;
        return json === undefined && mayBeAbsent ? undefined : inner.read(json, pass, depth);
      },
      write(value, pass, depth) {
        return value === null || (value === undefined && mayBeAbsent) ? null : inner.write(value, pass, depth);
      },
      kind: inner.kind,
      mayBeAbsent,
      keepsNull,
    })),
  );
}

export function $nullable(type) {
  return $optional(type, type[SHAPE].mayBeAbsent === true, true);
}

export function $withDefault(type, json) {
  const freshDefault = () => (typeof json === "object" ? JSON.parse(JSON.stringify(json)) : json);
  const wrap = (inner) => {
    const isAbsent = (value) => value === undefined || (value === null && !inner.keepsNull);
    return {
      read: (item, pass, depth) =>
        isAbsent(item) ? convert(inner, "read", freshDefault()) : inner.read(item, pass, depth),
      write: (item, pass, depth) => (isAbsent(item) ? freshDefault() : inner.write(item, pass, depth)),
      kind: inner.kind,
      freshDefault,
    };
  };
  return new Codec(constrain(type[SHAPE], DEFAULT, wrap));
}

export function $struct(fields, checkKey) {
  const members = evaluate(fields);
  return new Codec(structShape(() => makeFields(members), checkKey));
}

export function structShape(listFields, checkKey) {
  const table = lazily(() => {
    const all = listFields();
    const names = new Set(all.map((field) => field.name));
    for (const field of all) field.takesKey = !names.has(field.key);
    return {
      all,
      names,
      byKey: new Map(all.map((field) => [field.key, field])),
      awaited: all.filter((field) => field.isAwaited),
      renames: all.some((field) => field.name !== field.key),
      next: undefined,
    };
  });
  return { read: readStruct, write: writeStruct, table, checkKey, fields: undefined };
}

function readStruct(json, pass, depth) {
  if (!isObject(json)) return failContainer(pass, "an object", json);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  this.fields ??= this.table();
  const { fields } = this;
  let copy = fields.renames ? {} : undefined;
  let previous = fields;
  let awaitedCount = 0;
  for (const key in json) {
    if (!hasOwn(json, key)) continue;
    const item = json[key];
    let field = previous.next;
    if (field === undefined || field.key !== key) {
      field = fields.byKey.get(key);
      if (field === undefined) {
        if (isTooDeep(item, depth + 1)) return failTooDeep(pass);
        if (item !== undefined && this.checkKey?.(key, fields, pass)) return failInside(pass, key);
        copy ??= copyBefore(key, json);
        continue;
      }
      previous.next = field;
    }
    previous = field;
    if (field.isAwaited) awaitedCount++;
    let value = item;
    if (!passesAsItIs(field.kind, item)) {
      enter(pass, depth, key);
      value = field.shape.read(item, pass, depth + 1);
      if (value === FAILED) return failInside(pass, key);
      if (value !== item) copy ??= copyBefore(key, json);
      if (value === undefined && !field.isAwaited) continue;
    }
    if (copy !== undefined) setOwn(copy, field.name, value);
  }
  if (awaitedCount === fields.awaited.length) return copy ?? json;
  copy ??= { ...json };
  for (const absent of fields.awaited) {
    if (hasOwn(json, absent.key)) continue;
    if (isRequired(absent)) return failMissing(pass, absent.key);
    setOwn(copy, absent.name, absent.shape.read(undefined, pass, depth));
  }
  return copy;
}

function writeStruct(value, pass, depth) {
  if (!hasFields(value)) return failContainer(pass, "an object", value);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  const json = {};
  for (const field of this.table().all) {
    const { key, shape } = field;
    const item = valueIn(field, value);
    let written = shape.write(item, pass, depth + 1);
    if (written === FAILED && pass.standIn) written = pass.standIn(item);
    if (written === FAILED) return item === undefined ? failMissing(pass, key) : failInside(pass, key);
    const isAbsent = written === null && shape.mayBeAbsent && !(item === null && shape.keepsNull);
    if (!isAbsent) setOwn(json, key, written);
  }
  pass.onStruct?.(this.table(), value, json, pass);
  return json;
}

function copyBefore(end, json) {
  const copy = {};
  for (const key in json) {
    if (key === end) break;
    setOwn(copy, key, json[key]);
  }
  return copy;
}

export function straysOf({ names, byKey }, value) {
  return Object.keys(value).filter((key) => {
    if (names.has(key) || value[key] === undefined) return false;
    const field = byKey.get(key);
    return !field || valueIn(field, value) !== value[key];
  });
}

export function findingStrays(onStray) {
  return (table, value, json) => {
    if (isPlainObject(value)) for (const key of straysOf(table, value)) onStray(key, table, json, value[key]);
  };
}

export function describeChoices(values) {
  const all = [...values];
  const shown = all.slice(0, 8).map((value) => JSON.stringify(value));
  return all.length === 1 ? shown.join() : `one of ${shown.join(", ")}${all.length > 8 ? ", …" : ""}`;
}

export function $enum(type, members) {
  const values = new Set(Object.values(members));
  const expected = describeChoices(values);
  const read = (json, pass, depth) => {
    if (values.has(json)) return json;
    const value = type[SHAPE].read(json, pass, depth);
    return value === FAILED ? value : fail(pass, "unknown-value", expected, value);
  };
  return Object.assign(new Codec({ read, write: read, values }), members);
}

export function $openEnum(type, members) {
  return Object.assign(new Codec(type[SHAPE]), members);
}

export function $list(element) {
  return new Codec(listShape(lazily(() => resolve(element))));
}

export function listShape(element) {
  return { read: readList, write: writeList, element, keyType: "number" };
}

function readList(json, pass, depth) {
  if (!Array.isArray(json)) return failContainer(pass, "an array", json);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  const shape = this.element();
  const kind = shape.kind ?? OTHER;
  let list = json;
  for (let index = 0; index < json.length; index++) {
    const item = json[index];
    if (passesAsItIs(kind, item)) continue;
    enter(pass, depth, index);
    const value = shape.read(item, pass, depth + 1);
    if (value === FAILED) return failInside(pass, index);
    if (value === item) continue;
    if (list === json) list = json.slice();
    list[index] = value;
  }
  return list;
}

function writeList(list, pass, depth) {
  if (!Array.isArray(list)) return failContainer(pass, "an array", list);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  const json = [];
  for (const item of list) {
    let written = this.element().write(item, pass, depth + 1);
    if (written === FAILED && pass.standIn) written = pass.standIn(item ?? null);
    if (written === FAILED) return failInside(pass, json.length);
    json.push(written);
  }
  return json;
}

"""###),
  ]
}
