import { Codec } from "./codec.js";
import { BOOL, DOUBLE, INT, STRING } from "./numbers.js";
import { fail } from "./pass.js";

/** @import { Pass } from "./pass.js" */
/** @import { Conversion } from "./shape.js" */

/** @param {any} text */
function surelyHasNoLoneSurrogate(text) {
  return text.isWellFormed?.() ?? !/[\ud800-\udfff]/.test(text);
}

/**
 * Replaces each lone surrogate, which no Swift string can hold.
 * @param {string} text
 */
export function wellFormed(text) {
  return surelyHasNoLoneSurrogate(text) ? text : text.replace(/[\ud800-\udfff]/gu, "\ufffd");
}

/**
 * Whether a value is of this built-in type and the same on the wire. Small enough to be inlined into each loop.
 * @param {number | undefined} kind
 * @param {unknown} value
 */
export function passesAsItIs(kind, value) {
  if (typeof value === "string") return kind === STRING && surelyHasNoLoneSurrogate(value);
  if (typeof value === "number")
    return kind === INT ? Number.isSafeInteger(value) : kind === DOUBLE && value - value === 0;
  return kind === BOOL && typeof value === "boolean";
}

/**
 * The JSON for a number, which has none for three of them.
 * @param {number} number
 */
export function numberOnWire(number) {
  return Number.isFinite(number) ? number : `$${number}`.toLowerCase();
}

/** @param {Pass} pass */
export function failOverflow(pass) {
  return fail(pass, "out-of-range", "a number that a double can hold", undefined, { found: "a greater one" });
}

/**
 * A type without parts.
 * @param {number} kind
 * @param {Conversion} read
 * @param {Conversion} [write]
 */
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
