import { getOwn } from "../objects.js";
import { evaluate, resolve } from "./codec.js";
import { OTHER } from "./numbers.js";

/** @import { Reference } from "./codec.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @typedef {object} FieldOptions
 * @property {string} [key] The name on the wire, where it isn't the identifier.
 * @property {string[]} [for] The components that may carry a modifier.
 */

/** @typedef {[type: Reference | null, options?: FieldOptions]} Member The type of an entry without a payload is `null`. */
/** @typedef {Record<string, Reference | Member | null>} MemberTable By identifier. */
/** @typedef {MemberTable | (() => MemberTable)} Members */

/**
 * A field of a struct, a component's property or a modifier.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} key
 * @property {Shape} shape
 * @property {number} kind
 * @property {boolean} takesKey Whether writers may give it under its key on the wire too.
 * @property {boolean} isInherited Whether every object seems to have it, as with `constructor`.
 * @property {boolean} isAwaited Whether a reader has something to do when it is absent.
 * @property {Field} [next] The one that came after it last time. A sender keeps its order, so this saves look-ups.
 */

/**
 * @param {Reference | null} type
 * @param {FieldOptions} options
 * @returns {Member}
 */
export function $field(type, options) {
  return [type, options];
}

/**
 * @param {Members} members
 * @returns {[name: string, type: any, options?: FieldOptions][]}
 */
export function listMembers(members) {
  return Object.entries(evaluate(members)).map((entry) => /** @type {any} */ (entry.flat()));
}

/** @param {Members} members */
export function makeFields(members) {
  return listMembers(members).map(([name, type, options]) => makeField(name, resolve(type), options?.key));
}

/**
 * @param {string} name
 * @param {Shape} shape
 * @param {string} [key]
 * @returns {Field}
 */
export function makeField(name, shape, key = name) {
  const isInherited = name in {};
  const isAwaited = !shape.mayBeAbsent || isInherited;
  const kind = shape.kind ?? OTHER;
  return { name, key, shape, kind, takesKey: true, isInherited, isAwaited, next: undefined };
}

/** @param {Field} field */
export function isRequired({ shape }) {
  return !shape.mayBeAbsent && !shape.freshDefault;
}

/**
 * The field's value in an object, which may give it through a getter as a `DOMRect` does.
 * @param {Field} field
 * @param {Record<string, unknown>} object
 */
export function valueIn(field, object) {
  const value = field.isInherited ? getOwn(object, field.name) : object[field.name];
  return value === undefined && field.takesKey ? getOwn(object, field.key) : value;
}
