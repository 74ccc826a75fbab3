import { isObject } from "../objects.js";
import { contentOf, contentShape, mayHoldSecret } from "./embedded.js";
import { FAILED } from "./pass.js";
import { mapValues, meaningsOf, partAt, partsOf, shapesUnder } from "./structure.js";

/** @import { Shape } from "./shape.js" */

export const REDACTED = "$redacted";

/** What the messages of one bridge or channel, or the nodes of a page, must keep out of a log. */
export class Secrets {
  /** @param {Shape[]} shapes Those of all the messages. */
  constructor(shapes) {
    const all = shapesUnder(shapes);
    this.exist = all.some((shape) => shape.isSensitive);
    this.keys = new Set(this.exist ? all.flatMap(secretKeysOf) : []);
  }

  /**
   * Hides each secret in JSON, and whatever could be one, and leaves its faults for the validator to find.
   * @param {unknown} json
   * @param {Shape[]} shapes What it may be meant as. With none, it is undeclared.
   * @returns {any}
   */
  redact(json, shapes) {
    if (!this.exist || json === null || json === undefined) return json;
    const meanings = [...new Set(shapes.flatMap((shape) => meaningsOf(shape, json)))];
    if (meanings.length === 0 || meanings.some((shape) => shape.isSensitive)) return REDACTED;
    if (typeof json !== "object") return this.redactScalar(json, meanings);

    /** @type {(item: unknown, key: string | number) => unknown} */
    const redactPart = (item, key) => {
      const parts = meanings.flatMap((shape) => partAt(shape, key, json) ?? []);
      const isUnexplained = parts.every((shape) => shape.isUndeclared) && !meanings.some(namesItsParts);
      return this.redact(item, isUnexplained && this.keys.has(String(key)) ? [] : parts);
    };
    return isObject(json) ? mapValues(json, redactPart) : /** @type {unknown[]} */ (json).map(redactPart);
  }

  /**
   * @param {unknown} json
   * @param {Shape[]} meanings
   */
  redactScalar(json, meanings) {
    if (!meanings.every((shape) => contentShape(shape) || showsScalar(shape, json))) return REDACTED;
    const shapes = meanings.flatMap((shape) => contentShape(shape) ?? []);
    if (shapes.length === 0) return json;
    const content = contentOf(String(json));
    if (content === FAILED) return shapes.some(mayHoldSecret) ? REDACTED : json;
    return JSON.stringify(this.redact(content, shapes));
  }
}

/** @param {Shape} shape */
function namesItsParts(shape) {
  return shape.namesItsParts || shape.table;
}

/**
 * Whether a string, a number or a bool here is surely no secret. Text in the place of an object may be its JSON.
 * @param {Shape} shape
 * @param {unknown} json
 */
function showsScalar(shape, json) {
  if (shape.isUndeclared) return typeof json !== "string" || !/^\s*[{[]/.test(json);
  return shape.showsScalar?.(json) ?? (partsOf(shape).length === 0 && !namesItsParts(shape));
}

/**
 * The keys of a shape's own under which a secret stands.
 * @param {Shape} shape
 */
function secretKeysOf(shape) {
  const members = shape.keyedParts?.() ?? shape.table?.().all ?? [];
  return members.flatMap(({ key, name = key, shape: part }) => (standsForSecret(part) ? [key, name] : []));
}

/**
 * Whether a value of this shape is a secret, or is a list or a map of secrets, or may be.
 * @param {Shape} shape
 */
function standsForSecret(shape) {
  const reached = new Set([shape]);
  for (const one of reached) if (!namesItsParts(one)) for (const part of partsOf(one)) reached.add(part);
  return [...reached].some((one) => one.isSensitive);
}
