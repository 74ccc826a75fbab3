/** @import { Field } from "./field.js" */
/** @import { Pass } from "./pass.js" */
/** @import { FieldTable, KeyCheck } from "./struct.js" */

/** @typedef {(message: any) => unknown} Transform */
/** @typedef {(input: any, pass: Pass, depth: number) => any} Conversion `depth` arrays and objects enclose the input. */

/**
 * What one type accepts. A bundler can't drop a method, so shapes have few: what only some pages ask of them is in
 * `structure.js`, which reads their data.
 * @typedef {object} Coding
 * @property {Conversion} read Turns parsed JSON into a value, or gives `FAILED`. What needs no change is shared.
 * @property {Conversion} write Turns a value into fresh JSON, or gives `FAILED`.
 * @property {number} [kind] The built-in type whose values it takes as they are.
 */

/**
 * @typedef {object} Structure
 * @property {() => FieldTable} [table] A struct's fields.
 * @property {FieldTable} [fields] The same, kept for reading.
 * @property {KeyCheck} [checkKey] A struct's, if it may be closed.
 * @property {() => Shape} [element] Of a list, a map or a text of JSON.
 * @property {"number" | "string"} [keyType] A list's or a map's.
 * @property {Field[]} [branches] A `oneOf`'s.
 * @property {Shape} [inner] What a rule wraps.
 * @property {number} [rank] Where a rule stands among others.
 * @property {(inner: Shape) => Shape} [wrap] Makes the same rule around another shape.
 * @property {Set<unknown>} [values] An enum's.
 * @property {() => unknown} [freshDefault]
 * @property {boolean} [mayBeAbsent]
 * @property {boolean} [keepsNull] Whether `null` is a value of its own, and not another way to be absent.
 * @property {boolean} [isSensitive]
 * @property {boolean} [isUndeclared] Whether the schema says nothing of what stands here.
 * @property {boolean} [carriesMessages] Whether it is a message, a node or attributes.
 * @property {boolean} [namesItsParts] Whether its parts stand under keys that the schema gives, as a struct's do.
 */

/**
 * A shape's own answers, where those of `structure.js` would be wrong.
 * @typedef {object} Overrides
 * @property {(value: any, transform: Transform) => any} [map]
 * @property {() => Shape[]} [parts]
 * @property {(json: any) => Shape[]} [meanings]
 * @property {(key: string | number, json: any) => Shape | undefined} [partAt]
 * @property {(json: unknown) => boolean} [showsScalar]
 * @property {() => { key: string, name?: string, shape: Shape }[]} [keyedParts] Those under keys of its own.
 * @property {(value: object) => boolean} [isMakerOf] For `message`, whether a codec made the value.
 */

/** @typedef {Coding & Structure & Overrides} Shape */

export {};
