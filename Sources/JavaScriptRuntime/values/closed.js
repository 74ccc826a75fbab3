import { suggestionFor } from "../spelling.js";
import { Codec, SHAPE } from "./codec.js";
import { describeChoices } from "./enum.js";
import { fail } from "./pass.js";
import { withRuleOf } from "./rules.js";
import { $struct, structShape } from "./struct.js";
import { structIn } from "./structure.js";

/** @import { Members } from "./field.js" */
/** @import { KeyCheck } from "./struct.js" */

/** @param {Members} fields */
export function $closedStruct(fields) {
  return $struct(fields, forbidKey);
}

/** @type {KeyCheck} */
function forbidKey(key, table, pass) {
  const keys = [...table.byKey.keys()];
  const expected = keys.length > 0 ? `no key but ${describeChoices(keys)}` : "no key";
  return fail(pass, "forbidden-field", expected, undefined, { found: `another${suggestionFor(key, keys)}` });
}

/**
 * A payload at a place that puts keys of its own beside the fields, which even a closed struct ignores.
 * @param {Codec} type
 * @param {string[]} keys
 */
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
