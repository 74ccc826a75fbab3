import { WireError } from "../errors.js";
import { convert } from "./shape.js";

/** @import * as api from "../api.js" */
/** @import { Shape, Transform } from "./shape.js" */

/** A symbol, so that a type's cases and values may have any name. */
const SHAPE = Symbol("shape");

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
   * @param {unknown} value
   * @param {Transform} transform
   */
  mapMessages(value, transform) {
    return this[SHAPE].map(value, transform);
  }
}

/**
 * @param {unknown} codec
 * @returns {Shape}
 */
export function shapeOf(codec) {
  if (codec instanceof Codec) return codec[SHAPE];
  throw new TypeError("expected a type that a generated module exports");
}

/**
 * @param {string} text
 * @param {string} [subject]
 * @returns {unknown}
 */
export function parseJSON(text, subject) {
  try {
    return JSON.parse(typeof text === "string" && text.startsWith("\ufeff") ? text.slice(1) : text);
  } catch {
    // The engine's own message quotes the text, which may be sensitive.
    throw new WireError("invalid-json", "", "JSON", "text that doesn't parse", subject);
  }
}
