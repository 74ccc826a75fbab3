import { FAILED, Pass } from "./pass.js";

/** @typedef {(message: any) => unknown} Transform */

export const REDACTED = "$redacted";

/** The built-in types whose values a container can pass without calling their shape. */
export const OTHER = 0;
export const STRING = 1;
export const INT = 2;
export const DOUBLE = 3;
export const BOOL = 4;

/** What one type accepts. By itself, it lets any value through unchecked. */
export class Shape {
  constructor(kind = OTHER) {
    this.kind = kind;
    /** @type {boolean | undefined} */
    this.isKnownToHoldSensitive = undefined;
  }

  /**
   * Turns parsed JSON into a value, or gives `FAILED`. What needs no conversion is shared, not copied.
   * @param {unknown} json
   * @param {Pass} _pass
   * @param {number} _depth How many arrays and objects enclose it.
   * @returns {any}
   */
  read(json, _pass, _depth) {
    return json;
  }

  /**
   * Turns a value into fresh JSON, or gives `FAILED`.
   * @param {unknown} value
   * @param {Pass} pass
   * @param {number} depth
   * @returns {any}
   */
  write(value, pass, depth) {
    return this.read(value, pass, depth);
  }

  /**
   * Replaces each message inside a value.
   * @param {unknown} value
   * @param {Transform} _transform
   * @returns {any}
   */
  map(value, _transform) {
    return value;
  }

  /**
   * Hides what is sensitive inside JSON. It gives `REDACTED` for JSON of another form, where a secret could be anywhere.
   * @param {unknown} _json
   * @returns {unknown}
   */
  redactParts(_json) {
    return REDACTED;
  }

  /** @returns {Shape[]} */
  parts() {
    return [];
  }

  get isSensitive() {
    return false;
  }

  get holdsSensitive() {
    if (this.isKnownToHoldSensitive === undefined) {
      const reached = new Set([/** @type {Shape} */ (this)]);
      for (const shape of reached) for (const part of shape.parts()) reached.add(part);
      this.isKnownToHoldSensitive = [...reached].some((shape) => shape.isSensitive);
    }
    return this.isKnownToHoldSensitive;
  }

  /** @param {unknown} json */
  redact(json) {
    return json !== null && json !== undefined && this.holdsSensitive ? this.redactParts(json) : json;
  }
}

/**
 * Reads or writes a whole value, and throws its fault.
 * @param {Shape} shape
 * @param {"read" | "write"} direction
 * @param {unknown} input
 * @param {Pass["options"] & { subject?: string, depth?: number }} [options]
 */
export function convert(shape, direction, input, options) {
  const pass = new Pass(options);
  const depth = options?.depth ?? 0;
  let output;
  try {
    output = direction === "read" ? shape.read(input, pass, depth) : shape.write(input, pass, depth);
  } catch (error) {
    // Thousands of `oneOf`s that name one another can fill the stack without any nesting in the value.
    if (!(error instanceof RangeError && /call stack/i.test(error.message))) throw error;
    output = pass.failTooDeep();
  }
  if (output === FAILED) throw pass.error(options?.subject);
  return output;
}
