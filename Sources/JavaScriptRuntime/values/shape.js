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
    /** @type {boolean | undefined} */
    this.isKnownToHoldMessages = undefined;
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
   * The shapes that JSON here may be meant as, with every rule and choice looked through, `sensitive` aside.
   * @param {unknown} _json
   * @returns {Shape[]}
   */
  meanings(_json) {
    return [this];
  }

  /**
   * What is declared under a key or an index of JSON that has this shape.
   * @param {string | number} _key
   * @param {any} _json
   * @returns {Shape | undefined}
   */
  partAt(_key, _json) {
    return undefined;
  }

  /**
   * Whether a string, a number or a bool here is surely no secret. Text in the place of an object may be its JSON.
   * @param {unknown} _json
   */
  showsScalar(_json) {
    return this.parts().length === 0 && !this.namesItsParts;
  }

  /**
   * The keys of its own under which a secret stands.
   * @returns {string[]}
   */
  secretKeys() {
    return [];
  }

  /** @returns {Shape[]} */
  parts() {
    return [];
  }

  /** Whether its parts stand under keys that the schema gives. */
  get namesItsParts() {
    return false;
  }

  /** Whether the schema says nothing of what stands here. */
  get isUndeclared() {
    return false;
  }

  /** Whether it is a message, a node or attributes. */
  get carriesMessages() {
    return false;
  }

  get holdsMessages() {
    this.isKnownToHoldMessages ??= shapesUnder([this]).some((shape) => shape.carriesMessages);
    return this.isKnownToHoldMessages;
  }

  get isSensitive() {
    return false;
  }

  get holdsSensitive() {
    this.isKnownToHoldSensitive ??= shapesUnder([this]).some((shape) => shape.isSensitive);
    return this.isKnownToHoldSensitive;
  }
}

/**
 * The shapes, and all that they hold at any depth.
 * @param {Shape[]} roots
 */
export function shapesUnder(roots) {
  const reached = new Set(roots);
  for (const shape of reached) for (const part of shape.parts()) reached.add(part);
  return [...reached];
}

/**
 * Whether a value of this shape is a secret, or is a list or a map of secrets, or may be.
 * @param {Shape} shape
 */
export function standsForSecret(shape) {
  const reached = new Set([shape]);
  for (const one of reached) if (!one.namesItsParts) for (const part of one.parts()) reached.add(part);
  return [...reached].some((one) => one.isSensitive);
}

/**
 * Those of the shapes that the JSON fits. What fits none could be a broken value of any.
 * @param {Shape[]} shapes
 * @param {unknown} json
 */
export function likeliest(shapes, json) {
  const fitting = shapes.filter((shape) => shape.read(json, new Pass(), 0) !== FAILED);
  return fitting.length > 0 ? fitting : shapes;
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
