import { Codec, SHAPE } from "./codec.js";
import { $enum } from "./enum.js";
import { wellFormed } from "./scalars.js";

/** @import { EnumValue } from "./enum.js" */
/** @import { Conversion } from "./shape.js" */

/** @typedef {{ open?: boolean, ignoreCase?: boolean, aliases?: [EnumValue, EnumValue][] }} EnumOptions */

/**
 * An enum that takes other spellings of its values, and gives the declared ones.
 * @param {Codec} type
 * @param {Record<string, EnumValue>} members
 * @param {EnumOptions} options Each alias comes before its value.
 */
export function $lenientEnum(type, members, options) {
  /** @param {EnumValue} value */
  function fold(value) {
    if (!options.ignoreCase || typeof value !== "string") return value;
    // Only ASCII: `toLowerCase` alone would make a `k` of the Kelvin sign.
    return value.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  }
  const spellings = new Map(Object.values(members).map((value) => [fold(value), value]));
  for (const [alias, value] of options.aliases ?? []) spellings.set(fold(alias), value);
  const values = new Set(Object.values(members));
  const strict = (options.open ? type : $enum(type, members))[SHAPE];
  /** @type {Conversion} */
  const read = (json, pass, depth) =>
    values.has(json)
      ? json
      : (spellings.get(fold(typeof json === "string" ? wellFormed(json) : json)) ?? strict.read(json, pass, depth));
  return Object.assign(new Codec({ read, write: read, values }), members);
}
