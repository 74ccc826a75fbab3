import { Codec, SHAPE } from "./codec.js";
import { FAILED, fail } from "./pass.js";

/** @import { Conversion } from "./shape.js" */

/** @typedef {string | number} EnumValue */

/**
 * Names a few of the values that would have fitted.
 * @param {Iterable<unknown>} values
 */
export function describeChoices(values) {
  const all = [...values];
  const shown = all.slice(0, 8).map((value) => JSON.stringify(value));
  return all.length === 1 ? shown.join() : `one of ${shown.join(", ")}${all.length > 8 ? ", …" : ""}`;
}

/**
 * A list of strings or of whole numbers.
 * @param {Codec} type `string` or `int`.
 * @param {Record<string, EnumValue>} members
 */
export function $enum(type, members) {
  const values = new Set(Object.values(members));
  const expected = describeChoices(values);
  /** @type {Conversion} */
  const read = (json, pass, depth) => {
    if (values.has(json)) return json;
    const value = type[SHAPE].read(json, pass, depth);
    return value === FAILED ? value : fail(pass, "unknown-value", expected, value);
  };
  return Object.assign(new Codec({ read, write: read, values }), members);
}

/** @type {typeof $enum} */
export function $openEnum(type, members) {
  return Object.assign(new Codec(type[SHAPE]), members);
}
