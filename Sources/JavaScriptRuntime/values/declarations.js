import { getOwn, isObject, isPlainObject } from "../objects.js";
import { CasesShape, TaggedCasesShape } from "./cases.js";
import { Codec, shapeOf } from "./codec.js";
import { ListShape, MapShape } from "./containers.js";
import { EmbeddedShape } from "./embedded.js";
import { Field } from "./field.js";
import { loadedMessages, messageShapes, wrappers } from "./message.js";
import { OneOfShape } from "./one-of.js";
import { FAILED, Pass } from "./pass.js";
import { constrain, OptionalShape } from "./rules.js";
import { EnumShape, intShape, stringShape } from "./scalars.js";
import { exempting, StructShape } from "./struct.js";

/** @import { Case } from "./cases.js" */
/** @import { Rules } from "./rules.js" */
/** @import { EnumOptions } from "./scalars.js" */
/** @import { Shape } from "./shape.js" */

/** @typedef {Codec | (() => Codec)} Reference A function, where the type is declared further down. */
/** @typedef {{ type: Reference | null, rules: Rules }} Member */
/** @typedef {Record<string, Reference | Member | null>} Members By identifier; `null` is an entry without a payload. */
/** @typedef {{ tag?: string, tagName?: string, open?: boolean }} CasesOptions */

/** @param {Reference | null} type */
function resolve(type) {
  return shapeOf(typeof type === "function" ? type() : type);
}

/**
 * @param {Reference | null} type
 * @param {Rules} rules
 * @returns {Member}
 */
export function declareMember(type, rules) {
  return { type, rules };
}

/** @param {Members} members */
export function listMembers(members) {
  return Object.entries(members).map(([name, member]) => {
    const isBare = member === null || member instanceof Codec || typeof member === "function";
    return { name, ...(isBare ? declareMember(member, {}) : member) };
  });
}

/** @param {Members} members */
export function makeFields(members) {
  return listMembers(members).map(({ name, type, rules }) => new Field(name, resolve(type), rules));
}

/** @param {Codec} type */
export function declareOptional(type) {
  const shape = shapeOf(type);
  if (!(shape instanceof OptionalShape)) return new Codec(new OptionalShape(shape));
  return new Codec(new OptionalShape(shape.inner, { mayBeAbsent: true, keepsNull: shape.keepsNull }));
}

/** @param {Codec} type */
export function declareNullable(type) {
  const shape = shapeOf(type);
  const [inner, mayBeAbsent] = shape instanceof OptionalShape ? [shape.inner, shape.mayBeAbsent] : [shape, false];
  return new Codec(new OptionalShape(inner, { mayBeAbsent, keepsNull: true }));
}

/**
 * @param {Reference} content
 * @param {Rules} [rules]
 */
export function declareEmbedded(content, rules = {}) {
  return new Codec(new EmbeddedShape(() => constrain(resolve(content), rules)));
}

/**
 * @param {Codec} type
 * @param {string[]} keys
 */
export function declareExempting(type, keys) {
  return new Codec(exempting(shapeOf(type), keys));
}

/** @param {Reference} element */
export function declareList(element) {
  return new Codec(new ListShape(() => resolve(element)));
}

/** @param {Reference} value */
export function declareMap(value) {
  return new Codec(new MapShape(() => resolve(value)));
}

/**
 * @param {Codec} type
 * @param {Rules} rules
 */
export function declareAlias(type, rules) {
  return new Codec(constrain(shapeOf(type), rules));
}

/**
 * @param {Members} fields
 * @param {{ closed?: boolean }} [options]
 */
export function declareStruct(fields, { closed = false } = {}) {
  const isClosed = () => closed;
  return new Codec(new StructShape(() => makeFields(fields), isClosed));
}

/** @param {Members} branches */
export function declareOneOf(branches) {
  return new Codec(new OneOfShape(() => makeFields(branches)));
}

/**
 * @param {Record<string, string | number>} members
 * @param {EnumOptions} [options]
 */
export function declareEnum(members, options = {}) {
  const values = Object.values(members);
  const base = typeof values[0] === "number" ? intShape : stringShape;
  const takesAllAsItIs = options.open && !options.ignoreCase && !options.aliases;
  return Object.assign(new Codec(takesAllAsItIs ? base : new EnumShape(base, values, options)), members);
}

/**
 * @param {Members} members
 * @param {CasesOptions} [options]
 * @param {(value: unknown, shape: Shape) => unknown} [finish] Applied to each value that a case's function makes.
 */
export function declareCases(members, { tag, tagName, open = false } = {}, finish = withoutNulls) {
  /** @type {Case[]} */
  const cases = listMembers(members).map(({ name, type, rules }) => ({
    name,
    key: rules.key ?? name,
    payload: type ? () => resolve(type) : undefined,
  }));
  const shape =
    tag === undefined ? new CasesShape(cases, open) : new TaggedCasesShape(cases, open, tag, tagName ?? tag);
  const makers = cases.map((entry) => {
    const make = (/** @type {unknown} */ payload) => finish(shape.make(entry, payload), shape);
    wrappers.set(make, (json) =>
      entry.payload && loadedMessages.includes(entry.payload()) ? shape.wrap(entry, json) : undefined,
    );
    return [entry.name, entry.payload ? make : Object.freeze(make(undefined))];
  });

  /**
   * @param {unknown} value
   * @param {Record<string, (payload: unknown) => unknown>} handlers
   */
  function match(value, handlers) {
    const entry = shape.cases.get(/** @type {string} */ (shape.keyOf(value)));
    const handler = entry && getOwn(handlers, entry.name);
    if (entry && handler) return handler(shape.payloadOf(entry, value));
    if (handlers.$other) return handlers.$other(value);
    throw new TypeError(`match has no handler for ${entry ? entry.name : "this value"}, and no $other`);
  }
  return Object.assign(new Codec(shape), Object.fromEntries(makers), { match });
}

/**
 * @param {Members} members
 * @param {CasesOptions} [options]
 */
export function declareMessage(members, options) {
  const codec = declareCases(members, options, (given, shape) => {
    const message = roundTrip(given, shape);
    if (isObject(message)) messageShapes.set(message, shape);
    return message;
  });
  loadedMessages.push(shapeOf(codec));
  return codec;
}

/**
 * The value as a reader would get it, with defaults. A fault waits until it is written, where its pointer tells more.
 * @param {unknown} given
 * @param {Shape} shape
 */
function roundTrip(given, shape) {
  const json = shape.write(given, new Pass(), 0);
  const filled = json === FAILED ? FAILED : shape.read(json, new Pass(), 0);
  return filled === FAILED ? given : filled;
}

/**
 * Writers may give `null` for an optional field, but a value's type has only `undefined` there.
 * @param {unknown} given
 * @param {Shape} shape
 */
function withoutNulls(given, shape) {
  const reached = new Set([given]);
  for (const part of reached) {
    if (Array.isArray(part) || isPlainObject(part)) for (const item of Object.values(part)) reached.add(item);
  }
  return reached.has(null) ? roundTrip(given, shape) : given;
}
