import { FAILED } from "./pass.js";
import { BOOL, DOUBLE, INT, Shape, STRING } from "./shape.js";

/** @import { Pass } from "./pass.js" */

const SURROGATES = /[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g;
const hasIsWellFormed = "isWellFormed" in String.prototype;

/** @param {string} text */
function surelyHasNoLoneSurrogate(text) {
  return hasIsWellFormed ? /** @type {any} */ (text).isWellFormed() : !/[\ud800-\udfff]/.test(text);
}

/**
 * Replaces each lone surrogate, which no Swift string can hold.
 * @param {string} text
 */
export function wellFormed(text) {
  if (surelyHasNoLoneSurrogate(text)) return text;
  return text.replace(SURROGATES, (found) => (found.length === 2 ? found : "\ufffd"));
}

/** @param {string} text */
export function scalarCount(text) {
  return text.replace(SURROGATES, "x").length;
}

/**
 * Whether a value is of this built-in type and the same on the wire. Small enough to be inlined into each loop.
 * @param {number} kind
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
  if (Number.isFinite(number)) return number;
  if (Number.isNaN(number)) return "$nan";
  return number > 0 ? "$infinity" : "$-infinity";
}

/** @param {Pass} pass */
export function failOverflow(pass) {
  return pass.fail("out-of-range", "a number that a double can hold", undefined, { found: "a greater one" });
}

/** A type without parts, stated as two functions. */
export class Scalar extends Shape {
  /**
   * @param {number} kind
   * @param {(json: unknown, pass: Pass) => unknown} reader
   * @param {(value: unknown, pass: Pass) => unknown} [writer]
   */
  constructor(kind, reader, writer = reader) {
    super(kind);
    this.reader = reader;
    this.writer = writer;
  }

  /** @type {Shape["read"]} */
  read(json, pass) {
    return this.reader(json, pass);
  }

  /** @type {Shape["write"]} */
  write(value, pass) {
    return this.writer(value, pass);
  }
}

export const stringShape = new Scalar(STRING, (value, pass) =>
  typeof value === "string" ? wellFormed(value) : pass.fail("wrong-type", "a string", value),
);

export const boolShape = new Scalar(BOOL, (value, pass) =>
  typeof value === "boolean" ? value : pass.fail("wrong-type", "true or false", value),
);

export const intShape = new Scalar(INT, (value, pass) => {
  if (Number.isSafeInteger(value)) return value;
  if (typeof value !== "number" || Math.trunc(value) !== value) return pass.fail("wrong-type", "a whole number", value);
  return pass.fail("out-of-range", `a whole number within ±${Number.MAX_SAFE_INTEGER}`, value);
});

export const doubleShape = new Scalar(
  DOUBLE,
  (json, pass) => {
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    return [Infinity, -Infinity, NaN].find((number) => numberOnWire(number) === json) ?? failNumber(json, pass);
  },
  (value, pass) => (typeof value === "number" ? numberOnWire(value) : failNumber(value, pass)),
);

/**
 * @param {unknown} value
 * @param {Pass} pass
 */
function failNumber(value, pass) {
  return pass.fail("wrong-type", "a number", value);
}

/**
 * Names a few of the values that would have fitted.
 * @param {Iterable<unknown>} values
 */
export function describeChoices(values) {
  const all = [...values];
  const shown = all.slice(0, 8).map((value) => JSON.stringify(value));
  return all.length === 1 ? shown.join() : `one of ${shown.join(", ")}${all.length > 8 ? ", …" : ""}`;
}

/** @typedef {string | number} EnumValue */

/** @typedef {{ open?: boolean, ignoreCase?: boolean, aliases?: [EnumValue, EnumValue][] }} EnumOptions */

/** A list of strings or of whole numbers. Any other spelling of one becomes the declared one. */
export class EnumShape extends Shape {
  /**
   * @param {Shape} base
   * @param {EnumValue[]} values
   * @param {EnumOptions} [options] Each alias comes before its value.
   */
  constructor(base, values, { open = false, ignoreCase = false, aliases = [] } = {}) {
    super();
    this.base = base;
    this.values = new Set(values);
    this.isOpen = open;
    this.ignoresCase = ignoreCase;
    this.spellings = new Map(values.map((value) => [this.fold(value), value]));
    for (const [alias, value] of aliases) this.spellings.set(this.fold(alias), value);
    this.expected = describeChoices(values);
  }

  /** @param {EnumValue} value */
  fold(value) {
    if (!this.ignoresCase || typeof value !== "string") return value;
    // Only ASCII: `toLowerCase` alone would make a `k` of the Kelvin sign.
    return value.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (this.values.has(/** @type {string} */ (json))) return json;
    const value = this.base.read(json, pass, depth);
    if (value === FAILED) return FAILED;
    const declared = this.spellings.get(this.fold(value));
    return declared ?? (this.isOpen ? value : pass.fail("unknown-value", this.expected, value));
  }
}
