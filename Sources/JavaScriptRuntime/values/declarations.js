import { getOwn, isObject } from "../objects.js";
import { CasesShape, TaggedCasesShape } from "./cases.js";
import { Codec, shapeOf } from "./codec.js";
import { ListShape, MapShape } from "./containers.js";
import { Field } from "./field.js";
import { messageShapes } from "./message.js";
import { OneOfShape } from "./one-of.js";
import { FAILED, Pass } from "./pass.js";
import { constrain, OptionalShape } from "./rules.js";
import { EnumShape, intShape, stringShape } from "./scalars.js";
import { StructShape } from "./struct.js";

/** @import { Case } from "./cases.js" */
/** @import { Rules } from "./rules.js" */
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
  return shapeOf(type) instanceof OptionalShape ? type : new Codec(new OptionalShape(shapeOf(type)));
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

/** @param {Members} fields */
export function declareStruct(fields) {
  return new Codec(new StructShape(() => makeFields(fields)));
}

/** @param {Members} branches */
export function declareOneOf(branches) {
  return new Codec(new OneOfShape(() => makeFields(branches)));
}

/**
 * @param {Record<string, string | number>} members
 * @param {{ open?: boolean }} [options]
 */
export function declareEnum(members, { open } = {}) {
  const values = Object.values(members);
  const base = typeof values[0] === "number" ? intShape : stringShape;
  return Object.assign(new Codec(open ? base : new EnumShape(base, values)), members);
}

/**
 * @param {Members} members
 * @param {CasesOptions} [options]
 * @param {(value: unknown, shape: Shape) => unknown} [finish] Applied to each value that a case's function makes.
 */
export function declareCases(members, { tag, tagName, open = false } = {}, finish = (value) => value) {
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
  return declareCases(members, options, (given, shape) => {
    // The round trip fills in defaults. A fault waits until the tree is written, where its pointer tells more.
    const json = shape.write(given, new Pass(), 0);
    const filled = json === FAILED ? FAILED : shape.read(json, new Pass(), 0);
    const message = filled === FAILED ? given : filled;
    if (isObject(message)) messageShapes.set(message, shape);
    return message;
  });
}
