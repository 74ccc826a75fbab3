import { Codec, SHAPE } from "./codec.js";
import { SENSITIVE } from "./numbers.js";
import { FAILED } from "./pass.js";
import { constrain } from "./rules.js";
import { readWhole } from "./salvage.js";

/** @import { Pass } from "./pass.js" */

/** @param {Codec} type */
export function $sensitive(type) {
  return new Codec(
    constrain(type[SHAPE], SENSITIVE, (inner) => ({
      // A placeholder's fault could tell of the secret around it.
      read: (json, pass, depth) => concealingFault(readWhole(inner, json, pass, depth), pass),
      write: (value, pass, depth) => concealingFault(inner.write(value, pass, depth), pass),
      isSensitive: true,
    })),
  );
}

/**
 * Even the path below a sensitive value may hold a secret, as a map's key.
 * @param {unknown} result
 * @param {Pass} pass
 */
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
