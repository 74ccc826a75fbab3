import { WireError } from "../errors.js";
import { convert } from "./pass.js";

/** @import * as api from "../api.js" */
/** @import { Shape } from "./shape.js" */

/** @typedef {Codec | (() => Codec)} Reference A function, where the type is declared further down. */

/** A symbol, so that a type's cases and values may have any name. */
export const SHAPE = /* @__PURE__ */ Symbol();

/** What a generated module exports for a type. */
export class Codec {
  /** @param {Shape} shape */
  constructor(shape) {
    this[SHAPE] = shape;
  }

  /**
   * @param {unknown} json
   * @param {api.CodingOptions} [options]
   */
  decode(json, options) {
    return convert(this[SHAPE], "read", json, options);
  }

  /**
   * @param {unknown} value
   * @param {api.CodingOptions} [options]
   */
  encode(value, options) {
    return convert(this[SHAPE], "write", value, options);
  }

  /**
   * @param {string} text
   * @param {api.CodingOptions} [options]
   */
  parse(text, options) {
    return this.decode(parseJSON(text), options);
  }

  /**
   * @param {unknown} value
   * @param {api.CodingOptions} [options]
   */
  stringify(value, options) {
    return JSON.stringify(this.encode(value, options));
  }

  /**
   * The type `message` replaces this. Where a bundler has dropped that, no value holds one.
   * @param {unknown} value
   */
  mapMessages(value) {
    return value;
  }
}

/**
 * For a codec that the page gave.
 * @param {unknown} codec
 * @returns {Shape}
 */
export function shapeOf(codec) {
  if (codec instanceof Codec) return codec[SHAPE];
  throw new TypeError("expected a type that a generated module exports");
}

/**
 * A declaration wraps in a function what isn't declared yet, and what a bundler should be free to drop.
 * @template {object} Value
 * @param {Value | (() => Value)} given
 * @returns {Value}
 */
export function evaluate(given) {
  return typeof given === "function" ? given() : given;
}

/**
 * @param {Reference} type
 * @returns {Shape}
 */
export function resolve(type) {
  return evaluate(type)[SHAPE];
}

/**
 * @template Value
 * @param {() => Value} make
 * @returns {() => Value}
 */
export function lazily(make) {
  /** @type {Value | undefined} */
  let value;
  return () => (value ??= make());
}

/**
 * @param {string} text
 * @param {string} [subject]
 * @returns {unknown}
 */
export function parseJSON(text, subject) {
  try {
    return JSON.parse(text?.[0] === "\ufeff" ? text.slice(1) : text);
  } catch {
    // The engine's own message quotes the text, which may be sensitive.
    throw new WireError("invalid-json", "", "JSON", "text that doesn't parse", subject);
  }
}
