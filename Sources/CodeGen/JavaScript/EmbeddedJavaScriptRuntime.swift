// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedJavaScriptRuntime {
  static let script: StaticString = ###"""
class WireError extends Error {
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

class MessageError extends Error {
  constructor(code, message, cause) {
    super(cause instanceof Error ? `${message}: ${cause.message}` : message);
    this.name = "MessageError";
    this.code = code;
    this.cause = cause;
  }
}

class ChannelError extends Error {
  constructor(code, { status, message = code, recoverable, action, cause } = {}) {
    super(message);
    this.name = "ChannelError";
    this.code = code;
    this.status = status ?? (code === "CANCELLED" ? "cancelled" : code === "UNSUPPORTED" ? "unsupported" : "error");
    this.recoverable = recoverable ?? this.status === "cancelled";
    this.action = action;
    this.cause = cause;
  }
}

function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPlainObject(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}

const ownsProperty = Object.prototype.hasOwnProperty;

function getOwn(object, key) {
  return ownsProperty.call(object, key) ? object[key] : undefined;
}

function setOwn(object, key, value) {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

function defineMethod(target, name, method) {
  Object.defineProperty(target, name, { value: method, writable: true, configurable: true });
}

function randomName() {
  return Math.random().toString(36).slice(2, 12) + Date.now().toString(36);
}

const settings = {};

function configure(changes) {
  const { appVersion } = changes;
  if (appVersion !== undefined && !(typeof appVersion === "string" && /^\d/.test(appVersion))) {
    throw new TypeError(`appVersion must be a string such as "2.10", not ${JSON.stringify(appVersion)}`);
  }
  Object.assign(settings, changes);
}

function isAppAtLeast(since) {
  if (since === undefined) return true;
  if (settings.appVersion === undefined) return false;
  const actual = settings.appVersion.split(".").map((part) => Number.parseInt(part, 10) || 0);
  const differences = since.split(".").map((part, index) => (actual[index] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

function report(error) {
  const isOurs = error instanceof WireError || error instanceof MessageError;
  const fault = isOurs ? error : new MessageError("undeliverable", "a message was lost", error);
  try {
    if (settings.onError) settings.onError(fault);
    else console.error("uigen:", fault);
  } catch (hookError) {
    console.error("uigen: onError threw", hookError, "while handling", fault);
  }
}

function runHandler(subject, handler) {
  const fail = (cause) => report(new MessageError("handler-failed", `the handler of ${subject} threw`, cause));
  try {
    const result = handler();
    if (result instanceof Promise) result.catch(fail);
  } catch (error) {
    fail(error);
  }
}

const FAILED = Symbol("failed");

const DEPTH_LIMIT = 512;

const NO_FAULT = { code: "wrong-type", expected: "", value: undefined, path: [] };

class Pass {
  constructor(options) {
    this.options = options;
    this.fault = NO_FAULT;
    this.choices = undefined;
    this.slack = 0;
    this.chosenBranch = undefined;
    this.vocabulary = undefined;
    this.keepsUnknownMessages = true;
    this.refusedUnknownMessage = false;
  }

  fail(code, expected, value, details) {
    this.fault = { code, expected, value, path: [], ...details };
    return FAILED;
  }

  failMissing(key) {
    return this.fail("missing-field", `the field ${JSON.stringify(key)}`, undefined);
  }

  failTooDeep() {
    return this.fail("limit-exceeded", `at most ${DEPTH_LIMIT} levels of nesting`, undefined, { found: "more" });
  }

  failInside(...keys) {
    this.fault.path.push(...keys.reverse());
    return FAILED;
  }

  concealFault() {
    const found = "a sensitive value that doesn't fit";
    if (this.fault.path.length > 0) this.fault = { ...this.fault, path: [], found };
    this.fault.isSensitive = true;
  }

  error(subject) {
    const { code, expected, path } = this.fault;
    return new WireError(code, pointerTo(path), expected, describeFound(this.fault), subject);
  }
}

function pointerTo(path) {
  const steps = path.map((key) => `/${String(key).replace(/~/g, "~0").replace(/\//g, "~1")}`);
  return steps.reverse().join("");
}

function describeFound(fault) {
  const found = fault.found ?? describeValue(fault.value, fault.isSensitive);
  let nearest = fault.nearest;
  if (!nearest || fault.isSensitive) return found;
  const path = [...nearest.path];
  for (; nearest.nearest && !nearest.isSensitive; nearest = nearest.nearest) path.unshift(...nearest.nearest.path);
  return `${found} (the nearest branch needs ${nearest.expected}${path.length ? ` at ${pointerTo(path)}` : ""})`;
}

function describeValue(value, isSensitive) {
  if (value === undefined) return "nothing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object") {
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    return kind === "Object" ? "an object" : `an instance of ${kind}`;
  }
  if (isSensitive) return `a ${typeof value}`;
  if (typeof value === "string")
    return `the string ${JSON.stringify(value.slice(0, 40))}${value.length > 40 ? "…" : ""}`;
  if (typeof value === "number") return `the number ${value}`;
  return typeof value === "boolean" ? String(value) : `a ${typeof value}`;
}

const REDACTED = "$redacted";

const OTHER = 0;
const STRING = 1;
const INT = 2;
const DOUBLE = 3;
const BOOL = 4;

class Shape {
  constructor(kind = OTHER) {
    this.kind = kind;
    this.isKnownToHoldSensitive = undefined;
  }

  read(json, _pass, _depth) {
    return json;
  }

  write(value, pass, depth) {
    return this.read(value, pass, depth);
  }

  map(value, _transform) {
    return value;
  }

  redactParts(_json) {
    return REDACTED;
  }

  parts() {
    return [];
  }

  get isSensitive() {
    return false;
  }

  get holdsSensitive() {
    if (this.isKnownToHoldSensitive === undefined) {
      const reached = new Set([(this)]);
      for (const shape of reached) for (const part of shape.parts()) reached.add(part);
      this.isKnownToHoldSensitive = [...reached].some((shape) => shape.isSensitive);
    }
    return this.isKnownToHoldSensitive;
  }

  redact(json) {
    return json !== null && json !== undefined && this.holdsSensitive ? this.redactParts(json) : json;
  }
}

function convert(shape, direction, input, options) {
  const pass = new Pass(options);
  const depth = options?.depth ?? 0;
  let output;
  try {
    output = direction === "read" ? shape.read(input, pass, depth) : shape.write(input, pass, depth);
  } catch (error) {
    // Thousands of `oneOf`s that name one another can fill the stack without any nesting in the value.
    if (!(error instanceof RangeError && /call stack/i.test(error.message))) throw error;
    output = pass.failTooDeep();
  }
  if (output === FAILED) throw pass.error(options?.subject);
  return output;
}

const SHAPE = Symbol("shape");

class Codec {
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

  mapMessages(value, transform) {
    return this[SHAPE].map(value, transform);
  }
}

function shapeOf(codec) {
  if (codec instanceof Codec) return codec[SHAPE];
  throw new TypeError("expected a type that a generated module exports");
}

function parseJSON(text, subject) {
  try {
    return JSON.parse(typeof text === "string" && text.startsWith("\ufeff") ? text.slice(1) : text);
  } catch {
    // The engine's own message quotes the text, which may be sensitive.
    throw new WireError("invalid-json", "", "JSON", "text that doesn't parse", subject);
  }
}

const IN_BRIDGE_MESSAGE = 1;
const IN_ENVELOPE = 2;

function convertData(type, direction, data, subject, depth) {
  return type ? convert(shapeOf(type), direction, data ?? {}, { subject, depth }) : {};
}

function redactData(type, data) {
  return type ? shapeOf(type).redact(data) : data;
}

const mockedBridges = new Map();

function findWebBridge() {
  const { HotwireNative, Strada } = (globalThis);
  return (HotwireNative ?? Strada)?.web;
}

const mockAdapter = {
  platform: "ios",
  get supportedComponents() {
    return [...mockedBridges.keys()];
  },
  supportsComponent: (name) => mockedBridges.has(name),
  receive(message) {
    const copy = JSON.parse(JSON.stringify(message));
    // The web bridge stores a message's callback only after this returns.
    setTimeout(() => answerAsMock(copy));
  },
};

function mockBridge(bridge, handlers) {
  if ((globalThis).nativeBridge) {
    throw new Error(`the bridge "${bridge.name}" can't be mocked inside the app, whose adapter it would replace`);
  }
  mockedBridges.set(bridge.name, { bridge, handlers });
  // Later, so that messages which are already queued find every bridge that the page is about to mock.
  const attach = () => queueMicrotask(() => findWebBridge().setAdapter(mockAdapter));
  if (findWebBridge()) attach();
  else document.addEventListener("web-bridge:ready", attach, { once: true });
}

function answerAsMock(message) {
  const mock = mockedBridges.get(message.component);
  const subject = `${message.component}'s event "${message.event}"`;
  const [method, event] =
    Object.entries(mock?.bridge.events ?? {}).find(([, one]) => one.event === message.event) ?? [];
  if (!mock || !method || !event) return report(new MessageError("unknown-event", `${subject} is not in the schema`));

  const replier = (reply) => (data) => {
    const json = reply.data ? convertData(reply.data, "write", data, subject, IN_BRIDGE_MESSAGE) : message.data;
    findWebBridge().receive({ ...message, event: reply.event, data: json });
  };
  // `sendDisplay` is mocked by `onDisplay`, and `onDismissed` is called by `sendDismissed`.
  const repliers = Object.entries(event.replies ?? {}).map(([name, reply]) => [`send${name.slice(2)}`, replier(reply)]);
  runHandler(subject, () => {
    const data = convertData(event.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
    return mock.handlers[`on${method.slice(4)}`]?.(data, Object.fromEntries(repliers));
  });
}

const SURROGATES = /[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g;
const hasIsWellFormed = "isWellFormed" in String.prototype;

function surelyHasNoLoneSurrogate(text) {
  return hasIsWellFormed ? (text).isWellFormed() : !/[\ud800-\udfff]/.test(text);
}

function wellFormed(text) {
  if (surelyHasNoLoneSurrogate(text)) return text;
  return text.replace(SURROGATES, (found) => (found.length === 2 ? found : "\ufffd"));
}

function scalarCount(text) {
  return text.replace(SURROGATES, "x").length;
}

function passesAsItIs(kind, value) {
  if (typeof value === "string") return kind === STRING && surelyHasNoLoneSurrogate(value);
  if (typeof value === "number")
    return kind === INT ? Number.isSafeInteger(value) : kind === DOUBLE && value - value === 0;
  return kind === BOOL && typeof value === "boolean";
}

function numberOnWire(number) {
  if (Number.isFinite(number)) return number;
  if (Number.isNaN(number)) return "$nan";
  return number > 0 ? "$infinity" : "$-infinity";
}

function failOverflow(pass) {
  return pass.fail("out-of-range", "a number that a double can hold", undefined, { found: "a greater one" });
}

class Scalar extends Shape {
  constructor(kind, reader, writer = reader) {
    super(kind);
    this.reader = reader;
    this.writer = writer;
  }

  read(json, pass) {
    return this.reader(json, pass);
  }

  write(value, pass) {
    return this.writer(value, pass);
  }
}

const stringShape = new Scalar(STRING, (value, pass) =>
  typeof value === "string" ? wellFormed(value) : pass.fail("wrong-type", "a string", value),
);

const boolShape = new Scalar(BOOL, (value, pass) =>
  typeof value === "boolean" ? value : pass.fail("wrong-type", "true or false", value),
);

const intShape = new Scalar(INT, (value, pass) => {
  if (Number.isSafeInteger(value)) return value;
  if (typeof value !== "number" || Math.trunc(value) !== value) return pass.fail("wrong-type", "a whole number", value);
  return pass.fail("out-of-range", `a whole number within ±${Number.MAX_SAFE_INTEGER}`, value);
});

const doubleShape = new Scalar(
  DOUBLE,
  (json, pass) => {
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    return [Infinity, -Infinity, NaN].find((number) => numberOnWire(number) === json) ?? failNumber(json, pass);
  },
  (value, pass) => (typeof value === "number" ? numberOnWire(value) : failNumber(value, pass)),
);

function failNumber(value, pass) {
  return pass.fail("wrong-type", "a number", value);
}

function describeChoices(values) {
  const all = [...values];
  const shown = all.slice(0, 8).map((value) => JSON.stringify(value));
  return all.length === 1 ? shown.join() : `one of ${shown.join(", ")}${all.length > 8 ? ", …" : ""}`;
}

class EnumShape extends Shape {
  constructor(base, values) {
    super();
    this.base = base;
    this.values = new Set(values);
    this.expected = describeChoices(values);
  }

  read(json, pass, depth) {
    if (this.values.has((json))) return json;
    const value = this.base.read(json, pass, depth);
    return value === FAILED || this.values.has(value) ? value : pass.fail("unknown-value", this.expected, value);
  }
}

class Container extends Shape {
  constructor(findElement) {
    super();
    this.findElement = findElement;
    this.foundElement = undefined;
  }

  get element() {
    this.foundElement ??= this.findElement();
    return this.foundElement;
  }

  parts() {
    return [this.element];
  }
}

class ListShape extends Container {
  read(json, pass, depth) {
    if (!Array.isArray(json)) return pass.fail("wrong-type", "an array", json);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const { element } = this;
    const { kind } = element;
    let list = json;
    for (let index = 0; index < json.length; index++) {
      const item = json[index];
      if (passesAsItIs(kind, item)) continue;
      const value = element.read(item, pass, depth + 1);
      if (value === FAILED) return pass.failInside(index);
      if (value === item) continue;
      if (list === json) list = json.slice();
      list[index] = value;
    }
    return list;
  }

  write(list, pass, depth) {
    if (!Array.isArray(list)) return pass.fail("wrong-type", "an array", list);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const json = [];
    for (const item of list) {
      const written = this.element.write(item, pass, depth + 1);
      if (written === FAILED) return pass.failInside(json.length);
      json.push(written);
    }
    return json;
  }

  map(list, transform) {
    return Array.isArray(list) ? list.map((item) => this.element.map(item, transform)) : list;
  }

  redactParts(json) {
    return Array.isArray(json) ? json.map((item) => this.element.redact(item)) : REDACTED;
  }
}

class MapShape extends Container {
  read(json, pass, depth) {
    if (!isObject(json)) return pass.fail("wrong-type", "an object", json);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const { element } = this;
    let map = json;
    for (const key in json) {
      if (!ownsProperty.call(json, key)) continue;
      const item = json[key];
      const value = passesAsItIs(element.kind, item) ? item : element.read(item, pass, depth + 1);
      if (value === FAILED) return pass.failInside(key);
      const name = wellFormed(key);
      if (value === item && name === key) continue;
      if (map === json) map = { ...json };
      if (name !== key) delete map[key];
      setOwn(map, name, value);
    }
    return map;
  }

  write(map, pass, depth) {
    if (!isPlainObject(map)) return pass.fail("wrong-type", "a plain object", map);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const json = {};
    for (const key of Object.keys(map)) {
      // As in `JSON.stringify`: such a key is absent, and not `null`.
      if (map[key] === undefined && this.element === anyShape) continue;
      const written = this.element.write(map[key], pass, depth + 1);
      if (written === FAILED) return pass.failInside(key);
      setOwn(json, wellFormed(key), written);
    }
    return json;
  }

  map(map, transform) {
    return isPlainObject(map) ? mapValues(map, (item) => this.element.map(item, transform)) : map;
  }

  redactParts(json) {
    return isObject(json) ? mapValues(json, (item) => this.element.redact(item)) : REDACTED;
  }
}

function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

class AnyShape extends Shape {
  read(json, pass, depth) {
    if (typeof json === "string") return wellFormed(json);
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    if (typeof json === "boolean" || json === null) return json;
    if (typeof json !== "object") return pass.fail("wrong-type", "a JSON value", json);
    return Array.isArray(json) ? anyList.read(json, pass, depth) : anyMap.read(json, pass, depth);
  }

  write(value, pass, depth) {
    const plain = isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value;
    if (typeof plain === "number") return numberOnWire(plain);
    if (Array.isArray(plain)) return anyList.write(plain, pass, depth);
    return isObject(plain) ? anyMap.write(plain, pass, depth) : this.read(plain, pass, depth);
  }
}

const anyShape = new AnyShape();
const anyList = new ListShape(() => anyShape);
const anyMap = new MapShape(() => anyShape);

function isTooDeep(json, depth) {
  if (typeof json !== "object" || json === null) return false;
  return depth >= DEPTH_LIMIT || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}

class Wrapper extends Shape {
  constructor(inner) {
    super();
    this.inner = inner;
  }

  map(value, transform) {
    return value === undefined || value === null ? value : this.inner.map(value, transform);
  }

  redactParts(json) {
    return this.inner.redactParts(json);
  }

  parts() {
    return [this.inner];
  }
}

class OptionalShape extends Wrapper {
  read(json, pass, depth) {
    return json === null || json === undefined ? undefined : this.inner.read(json, pass, depth);
  }

  write(value, pass, depth) {
    return value === null || value === undefined ? null : this.inner.write(value, pass, depth);
  }
}

class BoundedShape extends Wrapper {
  constructor(inner, { min, max, minLength, maxLength }) {
    super(inner);
    this.boundsLength = min === undefined && max === undefined;
    this.min = min ?? minLength ?? -Infinity;
    this.max = max ?? maxLength ?? Infinity;
  }

  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    return value === FAILED || this.holds(value) ? value : this.fail(value, pass);
  }

  write(value, pass, depth) {
    const json = this.inner.write(value, pass, depth);
    return json === FAILED || this.holds(value) ? json : this.fail(value, pass);
  }

  holds(value) {
    // A scalar is one or two code units, so most strings need no counting.
    if (typeof value === "string" && value.length <= this.max && value.length >= this.min * 2) return true;
    const size = this.boundsLength ? lengthOf(value) : value;
    return size >= this.min && size <= this.max;
  }

  fail(value, pass) {
    const limits = [this.min > -Infinity && `at least ${this.min}`, this.max < Infinity && `at most ${this.max}`];
    const range = limits.filter(Boolean).join(" and ");
    if (!this.boundsLength) return pass.fail("out-of-range", range, value);
    return pass.fail("out-of-range", `a length of ${range}`, value, { found: `a length of ${lengthOf(value)}` });
  }
}

function lengthOf(value) {
  if (typeof value === "string") return scalarCount(value);
  return Array.isArray(value) || value instanceof Uint8Array ? value.length : Object.keys(value).length;
}

class ConstantShape extends Wrapper {
  constructor(inner, json) {
    super(inner);
    this.json = json;
    this.expected = JSON.stringify(json);
  }

  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    return value === FAILED || json === this.json ? value : pass.fail("unknown-value", this.expected, json);
  }

  write(value, pass, depth) {
    if (value === undefined) pass.slack += 1;
    const json = value === undefined ? this.json : this.inner.write(value, pass, depth);
    return json === FAILED || json === this.json ? json : pass.fail("unknown-value", this.expected, value);
  }
}

class SensitiveShape extends Wrapper {
  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    if (value === FAILED) pass.concealFault();
    return value;
  }

  write(value, pass, depth) {
    const json = this.inner.write(value, pass, depth);
    if (json === FAILED) pass.concealFault();
    return json !== FAILED && pass.options?.redacts ? REDACTED : json;
  }

  redactParts() {
    return REDACTED;
  }

  get isSensitive() {
    return true;
  }
}

function constrain(shape, rules) {
  const bare = shape instanceof OptionalShape ? shape.inner : shape;
  let result = bare.isSensitive ? (bare).inner : bare;
  const { min, max, minLength, maxLength } = rules;
  if ((min ?? max ?? minLength ?? maxLength) !== undefined) result = new BoundedShape(result, rules);
  if (rules.const !== undefined) result = new ConstantShape(result, rules.const);
  if (rules.sensitive || bare.isSensitive) result = new SensitiveShape(result);
  return bare === shape || rules.const !== undefined ? result : new OptionalShape(result);
}

class Field {
  constructor(name, shape, rules = {}) {
    this.name = name;
    this.key = rules.key ?? name;
    this.rules = rules;
    this.shape = constrain(shape, rules);
    this.kind = (this.shape instanceof OptionalShape ? this.shape.inner : this.shape).kind;
    this.hasDefault = rules.default !== undefined;
    this.isRequired = !this.hasDefault && !(this.shape instanceof OptionalShape);
    this.isInherited = name in Object.prototype;
    this.isAwaited = this.isRequired || this.hasDefault || this.isInherited;
    this.next = this;
  }

  valueIn(object) {
    return this.isInherited ? getOwn(object, this.name) : object[this.name];
  }

  read(json, pass, depth) {
    const takesDefault = this.hasDefault && (json === null || json === undefined);
    return this.shape.read(takesDefault ? this.freshDefault() : json, pass, depth);
  }

  write(value, pass, depth) {
    const takesDefault = this.hasDefault && (value === null || value === undefined);
    return takesDefault ? this.freshDefault() : this.shape.write(value, pass, depth);
  }

  freshDefault() {
    const json = this.rules.default;
    return typeof json === "object" ? JSON.parse(JSON.stringify(json)) : json;
  }
}

class Catalog {
  constructor(components, modifiers, imports) {
    this.components = new Map(components.map((component) => [component.type, component]));
    this.modifiers = new Map(modifiers.map((field) => [field.key, field]));
    this.modifiersByName = new Map(modifiers.map((field) => [field.name, field]));
    this.reach = [this, ...imports];
  }
}

const loadedCatalogs = [];

const idShape = new Scalar(OTHER, (id, pass) =>
  typeof id === "object" && id !== null
    ? pass.fail("wrong-type", "a string or a number", id)
    : anyShape.read(id, pass, 0),
);

const builtIns = {
  id: new Field("id", idShape),
  style: new Field("style", stringShape),
  inherit: new Field("inherit", stringShape),
};

class RawMessage {
  constructor(json) {
    this.json = json;
  }
}

const messageShapes = new WeakMap();

class MessageShape extends Shape {
  read(json, pass, depth) {
    const codec = pass.options?.message;
    const shape = codec ? shapeOf(codec) : anyShape;
    const message = shape.read(json, pass, depth);
    if (isObject(message)) messageShapes.set(message, shape);
    if (message !== FAILED || !pass.fault.isUnknownCase) return message;
    if (!pass.keepsUnknownMessages) {
      pass.refusedUnknownMessage = true;
      return FAILED;
    }
    const raw = anyShape.read(json, pass, depth);
    return raw === FAILED ? FAILED : new RawMessage(raw);
  }

  write(message, pass, depth) {
    if (message instanceof RawMessage) return anyShape.write(message.json, pass, depth);
    const codec = pass.options?.message;
    const shape = codec ? shapeOf(codec) : messageShapes.get((message));
    return (shape ?? anyShape).write(message, pass, depth);
  }

  map(message, transform) {
    return message instanceof RawMessage ? message : transform(message);
  }
}

const messageShape = new MessageShape();

class OneOfShape extends Shape {
  constructor(makeBranches) {
    super();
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
    if (pass.choices) return this.chooseOnce("read", json, pass, depth);
    // A branch that knows its message goes before one that would only keep it raw.
    pass.keepsUnknownMessages = false;
    pass.refusedUnknownMessage = false;
    const value = this.chooseOutermost("read", json, pass, depth);
    pass.keepsUnknownMessages = true;
    return value === FAILED && pass.refusedUnknownMessage ? this.chooseOutermost("read", json, pass, depth) : value;
  }

  write(value, pass, depth) {
    return pass.choices
      ? this.chooseOnce("write", value, pass, depth)
      : this.chooseOutermost("write", value, pass, depth);
  }

  chooseOutermost(direction, input, pass, depth) {
    pass.choices = NO_CHOICES;
    const result = this.choose(direction, input, pass, depth);
    pass.choices = undefined;
    return result;
  }

  chooseOnce(direction, input, pass, depth) {
    if (!pass.choices || pass.choices === NO_CHOICES) pass.choices = new Map();
    const outcomes = pass.choices.get(this) ?? new Map();
    pass.choices.set(this, outcomes);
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
      const result = shape[direction](input, pass, depth);
      if (result !== FAILED) {
        if (!best || pass.slack < best.slack) best = { shape, result, slack: pass.slack };
        if (pass.slack === slack) break;
        continue;
      }
      if (pass.fault.code === "limit-exceeded") return FAILED;
      if (!nearest || reach(pass.fault) > reach(nearest)) nearest = pass.fault;
      isSensitive ||= pass.fault.isSensitive === true && pass.fault.path.length === 0;
    }
    if (!best) return pass.fail("no-match", this.expected, input, { nearest, isSensitive });
    pass.slack = best.slack;
    pass.chosenBranch = best.shape;
    return best.result;
  }

  branchesFor(value) {
    const { branches } = this;
    const message = branches.find((branch) => branch.shape === messageShape);
    if (!message || !isObject(value)) return branches;
    const others = branches.filter((branch) => branch !== message);
    return messageShapes.has(value) ? [message, ...others] : [...others, message];
  }

  map(value, transform) {
    const pass = new Pass();
    return this.write(value, pass, 0) !== FAILED && pass.chosenBranch ? pass.chosenBranch.map(value, transform) : value;
  }

  redactParts(json) {
    const fitting = this.parts().find((shape) => shape.read(json, new Pass(), 0) !== FAILED);
    // What fits no branch could be a broken one of any.
    return fitting ? fitting.redact(json) : super.redactParts(json);
  }

  parts() {
    return this.branches.map((branch) => branch.shape);
  }
}

const NO_CHOICES = new Map();

function reach(fault) {
  return fault.path.length * 2 + (fault.code === "wrong-type" ? 0 : 1);
}

const rawField = new Field("", anyShape);

const vocabularies = new Map();

class Vocabulary {
  constructor(catalogs) {
    this.catalogs = [...new Set(catalogs.flatMap(({ reach }) => reach))];
    this.components = new Map(this.catalogs.flatMap(({ components }) => [...components]).reverse());
    this.knownFields = new Map();
  }

  static of(catalogs = loadedCatalogs) {
    const known = catalogs.filter((catalog) => catalog instanceof Catalog);
    if (known.length < catalogs.length) throw new TypeError("catalogs must be generated modules' `catalog` exports");
    const key = known.map((catalog) => loadedCatalogs.indexOf(catalog)).join();
    const vocabulary = vocabularies.get(key) ?? new Vocabulary(known);
    vocabularies.set(key, vocabulary);
    return vocabulary;
  }

  fieldsOf(component) {
    let fields = this.knownFields.get(component);
    if (!fields) {
      fields = this.gatherFields(component);
      this.knownFields.set(component, fields);
    }
    return fields;
  }

  gatherFields(component) {
    const catalogs = [...new Set([...(component?.catalog?.reach ?? []), ...this.catalogs])];
    const modifiers = catalogs.flatMap((catalog) => [...catalog.modifiers.values()]);
    const candidates = component
      ? modifiers.filter(({ rules }) => rules.for?.includes(component.type) ?? true)
      : [...modifiers, ...[...this.components.values()].flatMap(({ fields }) => [...fields.values()])];

    const groups = new Map();
    for (const field of candidates) {
      if (!groups.get(field.key)?.push(field)) groups.set(field.key, [field]);
    }
    const fields = new Map(Object.entries(builtIns));
    for (const [key, group] of groups) {
      // Where several declarations could apply, a value may fit any.
      fields.set(key, (group.length === 1 && group[0]) || new Field(key, new OneOfShape(() => group)));
    }
    return new Map([...fields, ...(component?.fields ?? [])]);
  }
}

const COMPONENT = Symbol("component");

class Modifiable {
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
    return adding(this, builtIns.style, name);
  }

  inherit(name) {
    return adding(this, builtIns.inherit, name);
  }
}

function changing(target, changes) {
  return Object.assign(Object.create(Object.getPrototypeOf(target)), target, changes);
}

function adding(target, field, value, key = field.key) {
  // On the wire, a property hides a modifier or a built-in of the same key.
  const attribute = { key, value, field: target[COMPONENT]?.fields.get(key) ?? field };
  return changing(target, { attributes: [...target.attributes, attribute] });
}

function hasAttribute(target, key) {
  for (const attribute of target.attributes) if (attribute.key === key) return true;
  return false;
}

function vocabularyOf(pass) {
  pass.vocabulary ??= Vocabulary.of(pass.options?.catalogs);
  return pass.vocabulary;
}

function readPairs(pairs, fields, pass, depth) {
  if (!Array.isArray(pairs)) return pass.fail("wrong-type", "an array of attribute pairs", pairs);
  if (depth + Math.min(pairs.length, 1) >= DEPTH_LIMIT) return pass.failTooDeep();
  const attributes = new Array(pairs.length);
  for (let index = 0; index < pairs.length; index++) {
    const pair = pairs[index];
    if (!Array.isArray(pair) || typeof pair[0] !== "string") {
      pass.fail("wrong-type", "a pair of a key and a value", pair);
      return pass.failInside(index);
    }
    if (pair.length > 2 && isTooDeep(pair, depth + 1)) return pass.failTooDeep();
    const key = pair[0];
    const json = pair.length > 1 ? pair[1] : true;
    const field = fields?.get(key) ?? rawField;
    const value = passesAsItIs(field.kind, json) ? json : field.read(json, pass, depth + 2);
    if (value === FAILED) return pair.length > 1 ? pass.failInside(index, 1) : pass.failInside(index);
    attributes[index] = { key, value, field };
  }
  return attributes;
}

function writePairs(attributes, pass, depth) {
  if (depth + Math.min(attributes.length, 1) >= DEPTH_LIMIT) return pass.failTooDeep();
  const pairs = [];
  for (const { key, value, field } of attributes) {
    const json = field.write(value, pass, depth + 2);
    if (json === FAILED) return pass.failInside(pairs.length, 1);
    pairs.push([key, json]);
  }
  return pairs;
}

function checkComponent(node, pass) {
  const component = node[COMPONENT];
  if (!component) return node;
  for (const key of component.requiredKeys) {
    // A layout's style may yet supply it.
    if (!hasAttribute(node, key) && !hasAttribute(node, "style")) return pass.failMissing(key);
  }
  const { children } = component;
  if (children === "any" || node.children.length === 0) return node;
  const index = node.children.findIndex((child) => child[COMPONENT] && !children.includes(child.type));
  if (index < 0) return node;
  const expected = children.length ? `a child of the type ${describeChoices(children)}` : `no child in a ${node.type}`;
  pass.fail("bad-child", expected, undefined, { found: `a ${node.children[index]?.type}` });
  return pass.failInside("children", index);
}

function mapAttributes(owner, transform) {
  const attributes = owner.attributes.map((pair) => ({ ...pair, value: pair.field.shape.map(pair.value, transform) }));
  return changing(owner, { attributes });
}

class AttributesShape extends Shape {
  constructor(Attributes) {
    super();
    this.Attributes = Attributes;
  }

  read(json, pass, depth) {
    const attributes = readPairs(json, vocabularyOf(pass).fieldsOf(), pass, depth);
    return attributes === FAILED ? FAILED : new this.Attributes(attributes);
  }

  write(value, pass, depth) {
    if (value instanceof this.Attributes) return writePairs(value.attributes, pass, depth);
    return pass.fail("wrong-type", "a NodeAttributes", value);
  }

  map(owner, transform) {
    return owner instanceof Modifiable ? mapAttributes(owner, transform) : owner;
  }
}

class TreeShape extends Shape {
  constructor(Node) {
    super();
    this.Node = Node;
  }

  read(json, pass, depth) {
    if (!isObject(json)) return pass.fail("wrong-type", "a node", json);
    const { type, attributes } = json;
    const children = json.children ?? [];
    if (type === undefined) return pass.failMissing("type");
    if (attributes === undefined) return pass.failMissing("attributes");
    if (typeof type !== "string") return failKey("type", "a string", json, pass);
    if (!Array.isArray(children)) return failKey("children", "an array", json, pass);
    for (const key in json) {
      if (key === "type" || key === "attributes" || key === "children") continue;
      if (isTooDeep(json[key], depth + 1)) return pass.failTooDeep();
    }

    const vocabulary = vocabularyOf(pass);
    const component = vocabulary.components.get(type);
    const pairs = readPairs(attributes, component && vocabulary.fieldsOf(component), pass, depth + 1);
    if (pairs === FAILED) return pass.failInside("attributes");
    const nodes = new Array(children.length);
    for (let index = 0; index < children.length; index++) {
      nodes[index] = this.read(children[index], pass, depth + 2);
      if (nodes[index] === FAILED) return pass.failInside("children", index);
    }
    return checkComponent(new this.Node(type, pairs, nodes, component), pass);
  }

  write(node, pass, depth) {
    if (!(node instanceof this.Node)) return pass.fail("wrong-type", "a ViewNode", node);
    const attributes = writePairs(node.attributes, pass, depth + 1);
    if (attributes === FAILED) return pass.failInside("attributes");
    const children = [];
    for (const child of node.children) {
      const json = this.write(child, pass, depth + 2);
      if (json === FAILED) return pass.failInside("children", children.length);
      children.push(json);
    }
    if (checkComponent(node, pass) === FAILED) return FAILED;
    return children.length ? { type: node.type, attributes, children } : { type: node.type, attributes };
  }

  map(node, transform) {
    if (!(node instanceof this.Node)) return node;
    return changing(mapAttributes(node, transform), {
      children: node.children.map((child) => this.map(child, transform)),
    });
  }
}

class NestedNodeShape extends TreeShape {
  constructor(tree) {
    super(tree.Node);
    this.tree = tree;
  }

  read(json, pass, depth) {
    if (!isObject(json)) return pass.fail("wrong-type", "a node", json);
    const missing = ["$type", "value"].find((key) => getOwn(json, key) === undefined);
    if (missing) return pass.failMissing(missing);
    if (json.$type !== "node") {
      return failKey("$type", '"node"', json, pass, typeof json.$type === "string" ? "unknown-value" : "wrong-type");
    }
    for (const key in json) if (key !== "value" && isTooDeep(json[key], depth + 1)) return pass.failTooDeep();
    const node = this.tree.read(json.value, pass, depth + 1);
    return node === FAILED ? pass.failInside("value") : node;
  }

  write(node, pass, depth) {
    const value = this.tree.write(node, pass, depth + 1);
    if (value !== FAILED) return { $type: "node", value };
    return node instanceof this.Node ? pass.failInside("value") : FAILED;
  }
}

function failKey(key, expected, json, pass, code = "wrong-type") {
  pass.fail(code, expected, json[key]);
  return pass.failInside(key);
}

class NodeAttributes extends Modifiable {
  constructor(attributes = []) {
    super(attributes);
  }

  toJSON() {
    return convert(attributesShape, "write", this);
  }
}

class ViewNode extends Modifiable {
  constructor(type, attributes, children, component) {
    super(attributes, component);
    this.type = type;
    this.children = children;
  }

  static decode(json, options) {
    return convert(treeShape, "read", json, options);
  }

  encode(options) {
    return convert(treeShape, "write", this, options);
  }

  toJSON() {
    return this.encode();
  }

  addingStableIds() {
    return (withStableIds([this], "")[0]);
  }
}

function withStableIds(siblings, prefix) {
  const counts = new Map();
  return siblings.map((sibling) => {
    let node = sibling;
    if (!hasAttribute(node, "id")) {
      const count = counts.get(node.type) ?? 0;
      counts.set(node.type, count + 1);
      node = node.id(`${prefix && `${prefix}.`}${node.type}${count}`);
    }
    return changing(node, { children: withStableIds(node.children, idAsText(node.get("id"))) });
  });
}

function idAsText(id) {
  if (typeof id === "number" && Number.isInteger(id)) return id.toFixed(1);
  return id === undefined || typeof id === "object" ? "" : String(id);
}

function mapMessages(target, transform) {
  if (!(target instanceof Modifiable)) throw new TypeError("mapMessages needs a node or attributes");
  return (target instanceof ViewNode ? treeShape : attributesShape).map(target, transform);
}

const attributesShape = new AttributesShape(NodeAttributes);
const treeShape = new TreeShape(ViewNode);
const nestedNodeShape = new NestedNodeShape(treeShape);

const SLACK_OF_LOST_FIELD = 1000;

class FieldTable {
  constructor(fields) {
    this.all = fields;
    this.byKey = new Map(fields.map((field) => [field.key, field]));
    this.names = new Set(fields.map((field) => field.name));
    this.awaitedCount = fields.filter((field) => field.isAwaited).length;
    this.renames = fields.some((field) => field.name !== field.key);
    this.start = new Field("", new Shape());
    this.start.next = fields[0] ?? this.start;
  }
}

class StructShape extends Shape {
  constructor(makeFields) {
    super();
    this.makeFields = makeFields;
    this.madeTable = undefined;
  }

  get table() {
    this.madeTable ??= new FieldTable(this.makeFields());
    return this.madeTable;
  }

  read(json, pass, depth) {
    if (!isObject(json)) return pass.fail("wrong-type", "an object", json);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const { table } = this;
    let copy = table.renames ? {} : undefined;
    let field = table.start;
    let awaitedCount = 0;
    for (const key in json) {
      if (!ownsProperty.call(json, key)) continue;
      const item = json[key];
      if (field.next.key !== key || field.next === field) {
        const found = table.byKey.get(key);
        if (found === undefined) {
          if (isTooDeep(item, depth + 1)) return pass.failTooDeep();
          copy ??= copyBefore(key, json);
          continue;
        }
        field.next = found;
      }
      field = field.next;
      if (field.isAwaited) awaitedCount++;
      let value = item;
      if (!passesAsItIs(field.kind, item)) {
        value = field.read(item, pass, depth + 1);
        if (value === FAILED) return pass.failInside(key);
        if (value !== item) copy ??= copyBefore(key, json);
        if (value === undefined && !field.isAwaited) continue;
      }
      if (copy !== undefined) setOwn(copy, field.name, value);
    }
    return awaitedCount === table.awaitedCount ? (copy ?? json) : this.fillIn(copy ?? { ...json }, json, pass, depth);
  }

  fillIn(value, json, pass, depth) {
    for (const field of this.table.all) {
      if (!field.isAwaited || ownsProperty.call(json, field.key)) continue;
      if (field.isRequired) return pass.failMissing(field.key);
      const fallback = field.read(undefined, pass, Math.min(depth, 1));
      if (fallback === FAILED) return pass.failInside(field.key);
      setOwn(value, field.name, fallback);
    }
    return value;
  }

  write(value, pass, depth) {
    // Having no keys to lose, these would fit a struct of optional fields, and go out as `{}`.
    const isScalar = value instanceof Date || value instanceof Uint8Array;
    if (!isObject(value) || isScalar) return pass.fail("wrong-type", "an object", value);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const json = {};
    for (const field of this.table.all) {
      const item = field.valueIn(value);
      const written = field.write(item, pass, depth + 1);
      if (written === FAILED) return item === undefined ? pass.failMissing(field.key) : pass.failInside(field.key);
      if (written !== null || field.isRequired || field.hasDefault) setOwn(json, field.key, written);
    }
    if (pass.choices) {
      const lost = Object.keys(value).filter((name) => !this.table.names.has(name) && value[name] !== undefined);
      pass.slack += lost.length * SLACK_OF_LOST_FIELD;
    }
    return json;
  }

  map(value, transform) {
    if (!isObject(value)) return value;
    const mapped = {};
    for (const field of this.table.all) {
      const item = field.valueIn(value);
      if (item !== undefined) setOwn(mapped, field.name, field.shape.map(item, transform));
    }
    return mapped;
  }

  redactParts(json) {
    if (!isObject(json)) return REDACTED;
    return mapValues(json, (item, key) => this.table.byKey.get(key)?.shape.redact(item) ?? item);
  }

  parts() {
    return this.table.all.map((field) => field.shape);
  }
}

function copyBefore(end, json) {
  const copy = {};
  for (const key in json) {
    if (key === end) break;
    setOwn(copy, key, json[key]);
  }
  return copy;
}

function spreadFields(shape) {
  const struct = shape.isSensitive ? shape.parts()[0] : shape;
  if (!(struct instanceof StructShape)) return undefined;
  return struct.table.all.map((field) => {
    const { key, default: fallback } = field.rules;
    return new Field(field.name, field.shape, { key, default: fallback, sensitive: shape.isSensitive });
  });
}

const contextShape = new StructShape(() => [
  new Field("nodeId", stringShape),
  new Field("presentedId", new OptionalShape(stringShape)),
]);

function decodeOutbound(json, messageType) {
  const shape = new StructShape(() => [
    new Field("message", new OptionalShape(shapeOf(messageType))),
    new Field("context", new MapShape(() => anyShape)),
  ]);
  const { message, context } = convert(shape, "read", json);
  const place = new StructShape(() => [new Field("context", contextShape)]);
  return { message, ...convert(place, "read", { context }).context, context };
}

function redactOutbound(json, messageType) {
  if (!isObject(json)) return REDACTED;
  const contexts = loadedCatalogs.flatMap(({ components }) => [...components.values()].flatMap((one) => one.contexts));
  const context = contexts.reduce((rest, shape) => shape.redact(rest), json.context);
  return { ...json, message: shapeOf(messageType).redact(json.message), context };
}

function encodeCommand(commandType, command, { to } = {}) {
  const shape = new StructShape(() => [
    new Field("nodeId", new OptionalShape(stringShape)),
    new Field("message", shapeOf(commandType)),
  ]);
  return convert(shape, "write", { nodeId: to, message: command });
}

class Recorder {
  constructor(write, { session = `web-${randomName()}` } = {}) {
    this.write = write;
    this.session = session;
  }

  static console(options) {
    return new Recorder((line) => console.log("%s", `[uigen] ${line}`), options);
  }

  record(body, from) {
    try {
      this.write(JSON.stringify({ from, time: Date.now(), session: this.session, body }));
    } catch (error) {
      report(new MessageError("recording-failed", "a record couldn't be written", error));
    }
  }

  recordTree(node, options) {
    this.record(convert(treeShape, "write", node, { ...options, redacts: true }), "web");
  }

  recordOutbound(json, messageType) {
    this.record(redactOutbound(json, messageType), "native");
  }

  recordCommand(json, commandType) {
    this.record({ ...json, message: shapeOf(commandType).redact(json.message) }, "web");
  }
}

let switchedOn;

function currentRecorder() {
  if (settings.recorder) return settings.recorder;
  const { UIGEN_LOG, process } = (globalThis);
  const destination = UIGEN_LOG ?? process?.env?.UIGEN_LOG;
  if (!destination) return undefined;
  if (switchedOn?.destination !== destination) switchedOn = { destination, recorder: recorderFor(destination) };
  return switchedOn?.recorder;
}

function recorderFor(destination) {
  if (destination === "console") return Recorder.console();
  // Not an import, which bundlers would try to follow.
  const files = (globalThis).process?.getBuiltinModule?.("node:fs");
  if (files) return new Recorder((line) => files.appendFileSync(destination, `${line}\n`));
  report(new MessageError("recording-failed", `UIGEN_LOG names a file, but only "console" works here`));
  return undefined;
}

function recordTraffic(from, redactedBody) {
  const recorder = currentRecorder();
  if (!recorder) return;
  try {
    recorder.record(redactedBody(), from);
  } catch (error) {
    report(new MessageError("recording-failed", "a message couldn't be redacted", error));
  }
}

function declareBridge(name, events, { since } = {}) {
  const bridge = { name, since, events };

  function mixin(Base) {
    if (typeof Base?.prototype?.send !== "function") {
      throw new TypeError(`the mixin of the bridge "${name}" needs Hotwire's or Strada's BridgeComponent`);
    }
    class Mixed extends Base {
      static get shouldLoad() {
        return mockedBridges.has(name) || (Reflect.get(Base, "shouldLoad", Mixed) ?? true);
      }

      supports(eventName) {
        const event = Object.values(events).find((candidate) => candidate.event === eventName);
        return Boolean(event && this.enabled && isAppAtLeast(since) && isAppAtLeast(event.since));
      }
    }
    for (const [method, event] of Object.entries(events)) {
      defineMethod(Mixed.prototype, method, function (data, handlers) {
        sendOverBridge(this, bridge, event, data, typeof handlers === "function" ? { onReply: handlers } : handlers);
      });
    }
    return Object.assign(Mixed, { component: name });
  }
  return Object.assign(mixin, { mock: (handlers) => mockBridge(bridge, handlers) });
}

function sendOverBridge(controller, bridge, event, data, handlers = {}) {
  const subject = `${bridge.name}'s event "${event.event}"`;
  try {
    const json = convertData(event.data, "write", data, subject, IN_BRIDGE_MESSAGE);
    // Before an adapter arrives the host queues a message. Afterwards it drops one for an unknown component silently.
    const hasAdapter = globalThis.document?.documentElement.dataset.bridgePlatform !== undefined;
    if (hasAdapter && controller.bridge?.supportsComponent(controller.component) === false) {
      throw new MessageError("undeliverable", `${subject} was dropped: the app has no such component`);
    }
    const callback = (reply) => receiveReply(reply, bridge, event, handlers);
    if (currentRecorder() && controller.bridge) recordWhenSent(controller.bridge, callback, event);
    controller.send(event.event, json, callback);
  } catch (error) {
    report(error);
  }
}

function receiveReply(message, bridge, event, handlers) {
  const subject = `${bridge.name}'s reply "${message.event}"`;
  const [handler, reply] = Object.entries(event.replies ?? {}).find(([, one]) => one.event === message.event) ?? [];
  recordTraffic("native", () => {
    // A reply without data of its own echoes the send, secrets included.
    const types = reply
      ? [reply.data ?? event.data]
      : [event, ...Object.values(event.replies ?? {})].map((one) => one.data);
    return { ...message, data: types.reduce((data, type) => redactData(type, data), message.data) };
  });
  try {
    if (!handler || !reply) throw new MessageError("unexpected-reply", `${subject} doesn't answer "${event.event}"`);
    const data = convertData(reply.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
    runHandler(subject, () => handlers[handler]?.(data));
  } catch (error) {
    report(error);
  }
}

const eventsByCallback = new WeakMap();
const tappedWebBridges = new WeakSet();

function recordWhenSent(web, callback, event) {
  eventsByCallback.set(callback, event);
  if (tappedWebBridges.has(web)) return;
  tappedWebBridges.add(web);
  const send = web.send.bind(web);
  web.send = (message) => {
    const id = send(message);
    const sent = isObject(message) ? eventsByCallback.get(message.callback) : undefined;
    if (sent && typeof id === "string") {
      const { component, event: name, data } = message;
      recordTraffic("web", () => ({ id, component, event: name, data: redactData(sent.data, data) }));
    }
    return id;
  };
}

class CasesShape extends Shape {
  constructor(cases, isOpen) {
    super();
    this.cases = new Map(cases.map((entry) => [entry.key, entry]));
    this.isOpen = isOpen;
    this.expected = describeChoices(this.cases.keys());
  }

  read(json, pass, depth) {
    return this.convert("read", json, pass, depth);
  }

  write(value, pass, depth) {
    return this.convert("write", value, pass, depth);
  }

  convert(direction, input, pass, depth) {
    const key = this.keyOf(input);
    if (key === undefined) return pass.fail("wrong-type", "a case's name, or an object of one key", input);
    const entry = this.cases.get(key);
    if (!entry) return this.isOpen ? anyShape[direction](input, pass, depth) : this.failUnknown(key, pass);
    if (!entry.payload)
      return input === key ? key : pass.fail("wrong-type", `the string ${JSON.stringify(key)}`, input);
    if (input === key) return pass.fail("wrong-type", `an object with the key ${JSON.stringify(key)}`, input);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const payload = entry.payload()[direction](input[key], pass, depth + 1);
    if (payload === FAILED) return pass.failInside(key);
    return direction === "read" && payload === input[key] ? input : { [key]: payload };
  }

  failUnknown(key, pass) {
    return pass.fail("unknown-value", this.expected, key, { isUnknownCase: true });
  }

  keyOf(value) {
    if (typeof value === "string") return value;
    const keys = isObject(value) ? Object.keys(value) : [];
    return keys.length === 1 ? keys[0] : undefined;
  }

  make(entry, payload) {
    if (!entry.payload) return entry.key;
    return { [entry.key]: payload === undefined && entry.payload() instanceof StructShape ? {} : payload };
  }

  payloadOf(entry, value) {
    return entry.payload && value[entry.key];
  }

  map(value, transform) {
    const entry = this.cases.get((this.keyOf(value)));
    return entry?.payload ? this.make(entry, entry.payload().map(this.payloadOf(entry, value), transform)) : value;
  }

  redactParts(json) {
    const key = this.keyOf(json);
    if (key === undefined) return REDACTED;
    const payload = this.cases.get(key)?.payload;
    return payload && isObject(json) ? { [key]: payload().redact(json[key]) } : json;
  }

  parts() {
    return [...this.cases.values()].flatMap((entry) => entry.payload?.() ?? []);
  }
}

class TaggedCasesShape extends CasesShape {
  constructor(cases, isOpen, tagKey, tagName) {
    super(cases, isOpen);
    this.tagKey = tagKey;
    this.tagName = tagName;
    this.structs = new Map(cases.map((entry) => [entry.key, new StructShape(() => this.fieldsOf(entry))]));
  }

  fieldsOf(entry) {
    const tag = new Field(this.tagName, stringShape, { key: this.tagKey });
    const payload = entry.payload?.();
    return payload ? [tag, ...(spreadFields(payload) ?? [new Field("value", payload)])] : [tag];
  }

  convert(direction, input, pass, depth) {
    if (!isObject(input)) return pass.fail("wrong-type", "an object", input);
    // An unlisted case is kept as it came, and so has the wire's name for its tag in both directions.
    const tag = direction === "write" && ownsProperty.call(input, this.tagName) ? this.tagName : this.tagKey;
    const key = getOwn(input, tag);
    const struct = this.structs.get(key);
    if (struct) return struct[direction](input, pass, depth);
    if (key === undefined) return pass.failMissing(this.tagKey);
    if (typeof key !== "string") pass.fail("wrong-type", "a string", key);
    else if (this.isOpen) return anyShape[direction](input, pass, depth);
    else this.failUnknown(key, pass);
    return pass.failInside(this.tagKey);
  }

  keyOf(value) {
    return isObject(value) ? getOwn(value, this.tagName) : undefined;
  }

  make(entry, payload) {
    const value = { [this.tagName]: entry.key };
    if (!entry.payload) return value;
    const fields = spreadFields(entry.payload());
    if (!fields) return { ...value, value: payload };
    for (const field of fields) {
      const item = field.valueIn(payload ?? {});
      if (item !== undefined) setOwn(value, field.name, item);
    }
    return value;
  }

  payloadOf(entry, value) {
    return entry.payload && (spreadFields(entry.payload()) ? value : getOwn(value, "value"));
  }

  redactParts(json) {
    if (!isObject(json)) return REDACTED;
    const struct = this.structs.get(getOwn(json, this.tagKey));
    // Without a known tag, it could be any of them.
    return (struct ? [struct] : [...this.structs.values()]).reduce(
      (rest, shape) => shape.redact(rest),
      (json),
    );
  }
}

function resolve(type) {
  return shapeOf(typeof type === "function" ? type() : type);
}

function declareMember(type, rules) {
  return { type, rules };
}

function listMembers(members) {
  return Object.entries(members).map(([name, member]) => {
    const isBare = member === null || member instanceof Codec || typeof member === "function";
    return { name, ...(isBare ? declareMember(member, {}) : member) };
  });
}

function makeFields(members) {
  return listMembers(members).map(({ name, type, rules }) => new Field(name, resolve(type), rules));
}

function declareOptional(type) {
  return shapeOf(type) instanceof OptionalShape ? type : new Codec(new OptionalShape(shapeOf(type)));
}

function declareList(element) {
  return new Codec(new ListShape(() => resolve(element)));
}

function declareMap(value) {
  return new Codec(new MapShape(() => resolve(value)));
}

function declareAlias(type, rules) {
  return new Codec(constrain(shapeOf(type), rules));
}

function declareStruct(fields) {
  return new Codec(new StructShape(() => makeFields(fields)));
}

function declareOneOf(branches) {
  return new Codec(new OneOfShape(() => makeFields(branches)));
}

function declareEnum(members, { open } = {}) {
  const values = Object.values(members);
  const base = typeof values[0] === "number" ? intShape : stringShape;
  return Object.assign(new Codec(open ? base : new EnumShape(base, values)), members);
}

function declareCases(members, { tag, tagName, open = false } = {}, finish = (value) => value) {
  const cases = listMembers(members).map(({ name, type, rules }) => ({
    name,
    key: rules.key ?? name,
    payload: type ? () => resolve(type) : undefined,
  }));
  const shape =
    tag === undefined ? new CasesShape(cases, open) : new TaggedCasesShape(cases, open, tag, tagName ?? tag);
  const makers = cases.map((entry) => {
    const make = (payload) => finish(shape.make(entry, payload), shape);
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

function declareMessage(members, options) {
  return declareCases(members, options, (given, shape) => {
    // The round trip fills in defaults. A fault waits until the tree is written, where its pointer tells more.
    const json = shape.write(given, new Pass(), 0);
    const filled = json === FAILED ? FAILED : shape.read(json, new Pass(), 0);
    const message = filled === FAILED ? given : filled;
    if (isObject(message)) messageShapes.set(message, shape);
    return message;
  });
}

const textType = new Codec(stringShape);
const flagType = new Codec(boolShape);

function wordsType(...values) {
  return declareEnum(Object.fromEntries(values.map((value) => [value, value])));
}

const envelopeType = declareStruct({
  version: textType,
  correlationId: textType,
  type: wordsType("request", "response", "event"),
  timestamp: new Codec(doubleShape),
  payload: declareStruct({
    action: textType,
    data: declareOptional(new Codec(new Shape())),
    status: declareOptional(wordsType("success", "acknowledged", "error", "cancelled", "unsupported")),
    error: declareOptional(declareStruct({ code: textType, message: textType, recoverable: flagType })),
  }),
});

const capabilitiesType = declareStruct({
  environment: textType,
  hostVersion: textType,
  capabilities: declareMap(
    declareStruct({
      supported: flagType,
      version: declareOptional(textType),
      permissionState: declareOptional(textType),
    }),
  ),
});

function readEnvelope(json) {
  return convert(shapeOf(envelopeType), "read", json, { subject: "a channel's envelope" });
}

const idPrefix = randomName();
let idCount = 0;

function newCorrelationId(origin) {
  return `${origin}-${idPrefix}-${++idCount}`;
}

function makeEnvelope(type, correlationId, payload) {
  return { version: "1.0", correlationId, type, timestamp: Date.now(), payload };
}

function answeredId(json) {
  if (!isObject(json)) return undefined;
  return json.type === "event" ? json.payload?.data?.correlationId : json.correlationId;
}

const CAPABILITY_QUERY = { action: "capability.query", result: capabilitiesType, timeout: 5000 };

class Channel {
  constructor(name, { handler, global, requests = {}, events = [] }) {
    const all = [CAPABILITY_QUERY, ...Object.values(requests)];
    this.name = name;
    this.endpoint = { handler, global };
    this.methods = requests;
    this.requests = new Map(all.map((request) => [request.action, request]));
    this.completions = new Map(all.flatMap((request) => (request.completion ? [[request.completion, request]] : [])));
    this.events = new Map(events.map((event) => [event.action, event]));
  }

  eventFrom(action, sender) {
    const event = this.events.get(action);
    if (!event) throw new MessageError("unknown-action", `${this.name} has no event "${action}"`);
    if ((event.from ?? sender) === sender) return event;
    throw new MessageError("wrong-direction", `${this.name}'s event "${action}" comes only from ${event.from}`);
  }

  dataTypes(type, { action, status }) {
    const request = this.requests.get(action) ?? this.completions.get(action);
    const event = this.events.get(action);
    if (type === "event" && (event || this.completions.has(action))) return [event ? event.data : request?.result];
    if (type === "request" && request) return [request.data];
    if (type === "response" && request && status === "success") return [request.result];
    if (type === "response" && request?.acknowledgement && status === "acknowledged") return [request.acknowledgement];
    return request || event ? [request?.data, request?.result, request?.acknowledgement, event?.data] : undefined;
  }

  get holdsSensitive() {
    const types = [...this.requests.values()].flatMap((request) => [
      request.data,
      request.result,
      request.acknowledgement,
    ]);
    return [...types, ...[...this.events.values()].map((event) => event.data)].some(
      (type) => type && shapeOf(type).holdsSensitive,
    );
  }
}

function redactEnvelope(json, channels) {
  const hide = (part) => (channels.some((one) => one.holdsSensitive) ? REDACTED : part);
  if (!isObject(json) || !isObject(json.payload)) return hide(json);
  const { payload } = json;
  if (payload.data === undefined || payload.data === null) return json;
  const types = channels.map((channel) => channel.dataTypes(json.type, payload)).find(Boolean);
  const data = types ? types.reduce((rest, type) => redactData(type, rest), payload.data) : hide(payload.data);
  return { ...json, payload: { ...payload, data } };
}

const DEFAULT_TIMEOUT = 30000;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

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

  end(wasAnswered) {
    clearTimeout(this.timer);
    this.options.signal?.removeEventListener("abort", this.abort);
    this.onEnd(wasAnswered);
  }

  abandon(error) {
    this.end(false);
    this.reject(error);
  }

  fail(error) {
    this.end(true);
    this.reject(error);
  }

  answer({ status, data, error }) {
    const { action, result } = this.request;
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
      this.succeed(result && convertData(result, "read", data, `the result of "${action}"`, IN_ENVELOPE));
    } catch (failure) {
      // The completion of a request whose acknowledgement was at fault is still to come.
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
    this.end(true);
    this.resolve(result);
  }
}

function abortReason(signal) {
  return signal?.reason ?? new DOMException("The request was aborted.", "AbortError");
}

const ENDED_CALLS_KEPT = 1000;

const links = new WeakMap();

class Link {
  constructor(transport) {
    this.transport = transport;
    this.subscribers = new Set();
    this.calls = new Map();
    this.endedCalls = new Map();
    this.stopListening = () => {};
  }

  static join(transport, subscriber) {
    const link = links.get(transport) ?? new Link(transport);
    links.set(transport, link);
    link.subscribers.add(subscriber);
    if (link.subscribers.size === 1) {
      link.stopListening = transport.listen(
        (message) => link.receive(message),
        () => link.interrupt(),
      );
    }
    return link;
  }

  interrupt() {
    for (const call of [...this.calls.values()]) {
      const { action } = call.request;
      const message = `"${action}" was still open when the page was left`;
      call.abandon(new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, recoverable: true, action }));
    }
  }

  leave(subscriber) {
    if (this.subscribers.delete(subscriber) && this.subscribers.size === 0) this.stopListening();
  }

  get channels() {
    return [...this.subscribers].map((subscriber) => subscriber.channel);
  }

  send(type, id, payload) {
    const envelope = makeEnvelope(type, id, payload);
    // First, since a transport may answer before it returns.
    recordTraffic("web", () => redactEnvelope(envelope, this.channels));
    this.transport.send(JSON.stringify(envelope));
  }

  call(subscriber, request, payload, options) {
    const id = newCorrelationId("web");
    const call = new Call(request, options, (wasAnswered) => {
      if (!this.calls.delete(id)) return;
      subscriber.calls.delete(call);
      this.endedCalls.set(id, wasAnswered ? "duplicate-reply" : "late-reply");
      if (this.endedCalls.size > ENDED_CALLS_KEPT) this.endedCalls.delete(this.endedCalls.keys().next().value ?? id);
    });
    this.calls.set(id, call);
    subscriber.calls.add(call);
    try {
      this.send("request", id, payload);
    } catch (cause) {
      const message = `"${request.action}" couldn't be sent: ${cause instanceof Error ? cause.message : cause}`;
      call.abandon(
        new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, action: request.action, cause }),
      );
    }
    return call.result;
  }

  receive(message) {
    let json = message;
    let envelope;
    try {
      if (typeof message === "string") json = parseJSON(message, "a channel's envelope");
      envelope = readEnvelope(json);
    } catch (error) {
      recordTraffic("native", () => redactEnvelope(json, this.channels));
      const call = this.calls.get(answeredId(json));
      return call ? call.fail(error) : report(error);
    }
    recordTraffic("native", () => redactEnvelope(json, this.channels));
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

  receiveResponse(id, payload) {
    const call = this.calls.get(id);
    if (!call) throw this.strayReply(id, payload);
    const { action } = call.request;
    if (payload.action !== action) {
      return call.fail(new MessageError("mismatched-reply", `"${action}" was answered as "${payload.action}"`));
    }
    // A host whose events carry no status can tell of a failure only by a second response.
    if (call.isAcknowledged && (payload.status === "success" || payload.status === "acknowledged")) {
      throw new MessageError("duplicate-reply", `"${action}" was answered again after its acknowledgement`);
    }
    call.answer(payload);
  }

  receiveCompletion(payload) {
    const id = payload.data?.correlationId;
    const call = this.calls.get(id);
    if (!call?.isAcknowledged || call.request.completion !== payload.action) throw this.strayReply(id, payload);
    call.answer({ ...payload, status: payload.status ?? "success" });
  }

  strayReply(id, { action }) {
    const code = this.endedCalls.get(id) ?? "orphan-reply";
    const reasons = {
      "late-reply": "came after the page had stopped waiting",
      "duplicate-reply": "came after its request had been answered",
      "orphan-reply": "answers no request that is waiting for it",
    };
    return new MessageError(code, `the reply "${action}" ${reasons[code]}`);
  }

  receiveEvent({ action, data }) {
    const subscribers = [...this.subscribers].filter(({ channel }) => channel.events.has(action));
    if (subscribers.length === 0)
      throw new MessageError("unknown-action", `the app sent the unknown event "${action}"`);
    for (const { channel, listeners } of subscribers) {
      const subject = `the event "${action}"`;
      const value = convertData(channel.eventFrom(action, "native").data, "read", data, subject, IN_ENVELOPE);
      notify(listeners, action, value);
    }
  }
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

const webViewTransports = new Map();

function webViewTransport({ handler = "gbgBridge", global = "GBGBridge" } = {}) {
  const key = JSON.stringify([handler, global]);
  const transport = webViewTransports.get(key) ?? {
    send: (text) => postToApp(text, handler, global),
    listen: (receive, onInterrupted) => listenToApp(receive, global, onInterrupted),
  };
  webViewTransports.set(key, transport);
  return transport;
}

function postToApp(text, handler, global) {
  const scope = (globalThis);
  const port = [scope.webkit?.messageHandlers?.[handler], scope[global]].find((candidate) => candidate?.postMessage);
  if (!port) {
    const names = `webkit.messageHandlers.${handler} nor ${global}.postMessage`;
    throw new MessageError("undeliverable", `this page is not inside the app: it has neither ${names}`);
  }
  port.postMessage(text);
}

function listenToApp(receive, global, onInterrupted) {
  const scope = (globalThis);
  // Replacing the object would remove Android's `postMessage`.
  if (!isObject(scope[global])) scope[global] = {};
  const endpoint = scope[global];
  const earlier = endpoint.receive;
  let isListening = true;
  const listener = (message) => {
    if (isListening) receive(message);
    // Another library on the page may be waiting for its own messages.
    if (typeof earlier === "function") earlier.call(endpoint, message);
  };
  endpoint.receive = listener;
  // The app gave up this page's requests when the next one loaded. Capturing, so that it runs before the page asks anew.
  const onShow = (event) => event.persisted && onInterrupted?.();
  scope.addEventListener?.("pageshow", onShow, true);
  return () => {
    scope.removeEventListener?.("pageshow", onShow, true);
    isListening = false;
    if (endpoint.receive === listener) endpoint.receive = earlier ?? (() => {});
  };
}

const STATE = Symbol("state");

const installedMocks = new Map();

class ChannelClient {
  constructor(channel, { transport = installedMocks.get(channel) ?? webViewTransport(channel.endpoint) } = {}) {
    const subscriber = { channel, listeners: new Set(), calls: new Set() };
    this[STATE] = {
      subscriber,
      link: Link.join(transport, subscriber),
      capabilities: (undefined),
    };
  }

  on(action, listener) {
    const { channel, listeners } = this[STATE].subscriber;
    channel.eventFrom(action, "native");
    return subscribe(listeners, action, listener);
  }

  send(action, data) {
    const { subscriber, link } = this[STATE];
    try {
      const event = subscriber.channel.eventFrom(action, "web");
      const json = convertData(event.data, "write", data, `the event "${action}"`, IN_ENVELOPE);
      if (!link.subscribers.has(subscriber)) throw new MessageError("undeliverable", closedMessage(action));
      link.send("event", newCorrelationId("web-event"), { action, data: json });
    } catch (error) {
      report(error);
    }
  }

  queryCapabilities(options) {
    return sendRequest(this, CAPABILITY_QUERY, undefined, options);
  }

  async supports(action) {
    const state = this[STATE];
    const capability = state.subscriber.channel.requests.get(action)?.capability ?? action;
    state.capabilities ??= this.queryCapabilities();
    try {
      return (await state.capabilities).capabilities[capability]?.supported === true;
    } catch (error) {
      state.capabilities = undefined;
      // Outside the app, "no" is simply the answer.
      if (!(error instanceof ChannelError && error.status === "undeliverable")) report(error);
      return false;
    }
  }

  isError(error, action) {
    return error instanceof ChannelError && error.action === action;
  }

  close() {
    const { subscriber, link } = this[STATE];
    link.leave(subscriber);
    for (const call of [...subscriber.calls]) call.abandon(closedError(call.request.action));
  }
}

function closedMessage(action) {
  return `"${action}" belongs to a client that was closed`;
}

function closedError(action) {
  return new ChannelError("UNDELIVERABLE", { status: "undeliverable", message: closedMessage(action), action });
}

async function sendRequest(client, request, data, options = {}) {
  const { subscriber, link } = client[STATE];
  const { action } = request;
  const { signal, timeout, completionTimeout, fallbackAllowed } = options;
  for (const [name, value] of Object.entries({ timeout, completionTimeout })) {
    if (value !== undefined && !(typeof value === "number" && value >= 0)) {
      throw new TypeError(`${name} must be a number of milliseconds, not ${String(value)}`);
    }
  }
  const json = request.data && convertData(request.data, "write", data, `the request "${action}"`, IN_ENVELOPE);
  if (signal?.aborted) throw abortReason(signal);
  if (!link.subscribers.has(subscriber)) throw closedError(action);

  const wireTimeout = timeout === undefined ? undefined : Math.min(Math.ceil(timeout), Number.MAX_SAFE_INTEGER);
  const wireOptions =
    (wireTimeout ?? fallbackAllowed) === undefined ? undefined : { timeout: wireTimeout, fallbackAllowed };
  return link.call(subscriber, request, { action, data: json, options: wireOptions }, options);
}

function declareClient(channel) {
  class Client extends ChannelClient {
    constructor(options) {
      super(channel, options);
    }
  }
  for (const [method, request] of Object.entries(channel.methods)) {
    defineMethod(Client.prototype, method, function (data, options) {
      return sendRequest(this, request, data, options);
    });
  }
  return Client;
}

class MockHost {
  constructor(channel, handlers = {}, options = {}) {
    this.channel = channel;
    this.handlers = handlers;
    this.options = options;
    this.listeners = new Set();
    this.receivers = new Set();
    this.transport = {
      send: (text) => queueMicrotask(() => this.receive(text).catch(report)),
      listen: (receive) => {
        this.receivers.add(receive);
        return () => void this.receivers.delete(receive);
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
    const json = convertData(this.channel.eventFrom(action, "native").data, "write", data, `"${action}"`, IN_ENVELOPE);
    this.post("event", newCorrelationId("mock-event"), { action, data: json });
  }

  post(type, id, payload) {
    const text = JSON.stringify(makeEnvelope(type, id, payload));
    queueMicrotask(() => {
      for (const receive of this.receivers) receive(text);
    });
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
    const handler = request === CAPABILITY_QUERY ? () => this.capabilities() : this.handlerOf(request);
    if (!handler)
      return failure(new ChannelError("UNSUPPORTED", { status: "unsupported", message: `${subject} is missing` }));
    let data;
    try {
      data = convertData(request.data, "read", json, subject, IN_ENVELOPE);
      const result = await handler.call(this.handlers, data, call);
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

  handlerOf(request) {
    const [method] = Object.entries(this.channel.methods).find(([, candidate]) => candidate === request) ?? [];
    return method === undefined ? undefined : this.handlers[method];
  }

  capabilities() {
    const { hostVersion = "mock", capabilities } = this.options;
    const handled = Object.values(this.channel.methods).filter((request) => this.handlerOf(request));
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

function declareMockHost(channel) {
  return class extends MockHost {
    constructor(handlers, options) {
      super(channel, handlers, options);
    }
  };
}

function declareComponent(type, { properties = {}, events = {}, children = [] }) {
  const propertyFields = makeFields(properties);
  const eventList = listMembers(events);
  const eventFields = eventList.map(({ name, rules }) => new Field(name, new OptionalShape(messageShape), rules));
  const fields = [...propertyFields, ...eventFields];
  const names = new Set(fields.map((field) => field.name));
  const component = {
    type,
    requiredKeys: propertyFields.filter((field) => field.isRequired).map((field) => field.key),
    fields: new Map(fields.map((field) => [field.key, field])),
    contexts: eventList.flatMap((event) => (event.type instanceof Codec ? shapeOf(event.type) : [])),
    children,
  };

  const build = (given = {}, nodes = []) => {
    if (!isPlainObject(given) || given instanceof Modifiable) {
      throw new TypeError(`${type} takes an object of properties first, and then its children`);
    }
    const unknown = Object.keys(given).find((name) => !names.has(name));
    if (unknown !== undefined) {
      throw new TypeError(`${type} has no property "${unknown}"; it has ${[...names].join(", ") || "none"}`);
    }
    const attributes = fields
      .map((field) => ({ key: field.key, value: field.valueIn(given), field }))
      .filter(({ value, field }) => value !== undefined || field.rules.const !== undefined);
    return new ViewNode(type, attributes, flattenChildren(nodes, type), component);
  };
  return Object.assign(build, { [COMPONENT]: component });
}

function flattenChildren(children, parent) {
  if (children instanceof ViewNode) return [children];
  if (Array.isArray(children)) return children.flatMap((child) => flattenChildren(child, parent));
  if (children === false || children === null || children === undefined) return [];
  throw new TypeError(`the children of a ${parent} must be nodes, not a ${typeof children}`);
}

function declareCatalog({ imports = [], components = [], modifiers = {} }) {
  const declared = components.map((builder) => builder[COMPONENT]);
  const catalog = new Catalog(declared, makeFields(modifiers), imports);
  for (const component of declared) component.catalog = catalog;
  for (const modifier of catalog.modifiers.values()) installModifier(modifier);
  loadedCatalogs.push(catalog);
  return catalog;
}

function installModifier(latest) {
  function modify(value) {
    const component = this[COMPONENT];
    // Of two unrelated modules that declare one name, the component's own decides.
    const own = component?.catalog?.reach.find(({ modifiersByName }) => modifiersByName.has(latest.name));
    const field = own?.modifiersByName.get(latest.name) ?? latest;
    const allowed = field.rules.for;
    if (component && allowed && !allowed.includes(component.type)) {
      throw new TypeError(`${field.name} is for ${allowed.join(", ")}, not for ${component.type}`);
    }
    return adding(this, field, value === undefined && field.kind === BOOL ? true : value);
  }
  defineMethod(Modifiable.prototype, latest.name, modify);
}

const URL_PATTERN = /^[A-Za-z][A-Za-z0-9+.-]*:[!-~\x80-\uffff]+$/;
const UUID_PATTERN = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/i;
const DATE_PATTERN = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DAYS_OF_MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function formatReader(expected, parse) {
  return (json, pass) => {
    if (typeof json !== "string") return pass.fail("wrong-type", expected, json);
    return parse(json) ?? pass.fail("invalid-format", expected, json);
  };
}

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
  // Counted from March, so that a leap day is its year's last.
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719469;
}

function parseBase64(text) {
  // Both decoders below would skip white space. They refuse every other fault.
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
  // In pieces, since a call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

const urlShape = new Scalar(
  OTHER,
  formatReader("an absolute URL", (text) => (URL_PATTERN.test(text) ? wellFormed(text) : undefined)),
);

const uuidShape = new Scalar(
  OTHER,
  formatReader("a UUID", (text) => (UUID_PATTERN.test(text) ? text : undefined)),
);

const dateShape = new Scalar(
  OTHER,
  formatReader("an RFC 3339 date with an offset", parseDate),
  (value, pass) => {
    if (!(value instanceof Date)) return pass.fail("wrong-type", "a Date", value);
    const year = value.getUTCFullYear();
    if (year >= 0 && year <= 9999) return value.toISOString();
    const found = Number.isNaN(year) ? "an invalid Date" : "another year";
    return pass.fail("out-of-range", "a date in the years 0000 to 9999", value, { found });
  },
);

const bytesShape = new Scalar(OTHER, formatReader("standard base64", parseBase64), (value, pass) =>
  value instanceof Uint8Array ? toBase64(value) : pass.fail("wrong-type", "a Uint8Array", value),
);

const _uigen1 = {
  string: new Codec(stringShape),
  bool: new Codec(boolShape),
  int: new Codec(intShape),
  double: new Codec(doubleShape),
  date: new Codec(dateShape),
  url: new Codec(urlShape),
  uuid: new Codec(uuidShape),
  bytes: new Codec(bytesShape),
  any: new Codec(anyShape),
  message: new Codec(messageShape),
  node: new Codec(nestedNodeShape),
  attributes: new Codec(attributesShape),
  optional: declareOptional,
  list: declareList,
  map: declareMap,
  alias: declareAlias,
  field: declareMember,
  entry: declareMember,
  struct: declareStruct,
  enum: declareEnum,
  oneOf: declareOneOf,
  cases: declareCases,
  messageCases: declareMessage,
  component: declareComponent,
  catalog: declareCatalog,
  bridge: declareBridge,
  Channel,
  client: declareClient,
  mockHost: declareMockHost,
};

export {
  _uigen1,
  ChannelClient,
  ChannelError,
  configure,
  decodeOutbound,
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

"""###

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
  | "unknown-action"
  | "unknown-event"
  | "wrong-direction"
  | "orphan-reply"
  | "duplicate-reply"
  | "late-reply"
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

export interface ChannelErrorOptions {
  /** Unless given: `cancelled` for the code `CANCELLED`, `unsupported` for `UNSUPPORTED`, and otherwise `error`. */
  status?: ChannelErrorStatus;
  message?: string;
  /** Unless given, only a cancelled request is recoverable. */
  recoverable?: boolean;
  action?: string;
  cause?: unknown;
}

/** A request that ended without its result. A mock host's handler throws one to answer with it. */
export class ChannelError<Code extends string = string> extends Error {
  constructor(code: Code, options?: ChannelErrorOptions);
  readonly code: Code;
  readonly status: ChannelErrorStatus;
  readonly recoverable: boolean;
  readonly action: string | undefined;
  readonly cause: unknown;
}

// Settings

export interface Settings {
  /** Gets each fault that no caller is waiting for. Without it, they go to `console.error`. */
  onError?: ((error: WireError | MessageError) => void) | undefined;
  /** The version of the app around the page, such as `"2.10"`, for a bridge's `supports`. */
  appVersion?: string | undefined;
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

/** A message in a decoded tree whose case this build doesn't know. `mapMessages` leaves it as it is. */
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

/** A tree that sends messages of the type `M`. */
export class ViewNode<M = never, Type extends string = string> extends Modifiable {
  private constructor();
  /** Reads a tree. Components, attributes and message cases that this build doesn't know stay raw. */
  static decode<M = unknown>(json: unknown, options?: CodingOptions<M>): ViewNode<M>;
  readonly [sends]?: M;
  readonly type: Type;
  readonly children: readonly ViewNode<M>[];
  /** Checks the tree and gives its JSON. */
  encode(options?: CodingOptions): unknown;
  toJSON(): unknown;
  /** Gives each node without an `id` the one that a SwiftUIML host would. */
  addingStableIds(): this;
}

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
  /** Answers this bridge's events in the app's place. Call it before the controllers are registered. */
  mock(handlers: MockHandlers): void;
}

// Channels

export type Side = "web" | "native";

/** Carries envelopes between a client and its host. */
export interface Transport {
  /** Sends an envelope's JSON text, or throws. */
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
  /** Rejects the request with the signal's reason. The host isn't told. */
  signal?: AbortSignalLike | undefined;
  /** Milliseconds to the first response, in the place of the schema's. */
  timeout?: number | undefined;
  /** Milliseconds from an acknowledgement to its completion. Without it there is no limit. */
  completionTimeout?: number | undefined;
  fallbackAllowed?: boolean | undefined;
  onAcknowledged?: ((acknowledgement: Acknowledgement) => void) | undefined;
}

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
    : [data: Input]
  : never;

/** The page's end of a channel. Each generated client adds a method for each request. */
export abstract class ChannelClient<Events, ErrorCodes> {
  constructor(options?: { transport?: Transport });
  /** Listens to an event of the app, until the function that it gives is called. */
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
}
