import { isObject } from "../objects.js";
import { mapValues } from "./containers.js";
import { contentOf, EmbeddedShape } from "./embedded.js";
import { FAILED } from "./pass.js";
import { REDACTED, shapesUnder } from "./shape.js";

/** @import { Shape } from "./shape.js" */

/** What the messages of one bridge or channel, or the nodes of a page, must keep out of a log. */
export class Secrets {
  /** @param {Shape[]} shapes Those of all the messages. */
  constructor(shapes) {
    const all = shapesUnder(shapes);
    this.exist = all.some((shape) => shape.isSensitive);
    this.keys = new Set(this.exist ? all.flatMap((shape) => shape.secretKeys()) : []);
  }

  /**
   * Hides each secret in JSON, and whatever could be one, and leaves its faults for the validator to find.
   * @param {unknown} json
   * @param {Shape[]} shapes What it may be meant as. With none, it is undeclared.
   * @returns {any}
   */
  redact(json, shapes) {
    if (!this.exist || json === null || json === undefined) return json;
    const meanings = [...new Set(shapes.flatMap((shape) => shape.meanings(json)))];
    if (meanings.length === 0 || meanings.some((shape) => shape.isSensitive)) return REDACTED;
    if (typeof json !== "object") return this.redactScalar(json, meanings);

    /** @type {(item: unknown, key: string | number) => unknown} */
    const redactPart = (item, key) => {
      const parts = meanings.flatMap((shape) => shape.partAt(key, json) ?? []);
      const isUnexplained =
        parts.every((shape) => shape.isUndeclared) && !meanings.some((shape) => shape.namesItsParts);
      return this.redact(item, isUnexplained && this.keys.has(String(key)) ? [] : parts);
    };
    return isObject(json) ? mapValues(json, redactPart) : /** @type {unknown[]} */ (json).map(redactPart);
  }

  /**
   * @param {unknown} json
   * @param {Shape[]} meanings
   */
  redactScalar(json, meanings) {
    if (!meanings.every((shape) => shape instanceof EmbeddedShape || shape.showsScalar(json))) return REDACTED;
    const embedded = meanings.filter((shape) => shape instanceof EmbeddedShape);
    if (embedded.length === 0) return json;
    const content = contentOf(String(json));
    if (content === FAILED) return embedded.some((shape) => shape.mayHoldSecret) ? REDACTED : json;
    const shapes = embedded.map((shape) => shape.element);
    return JSON.stringify(this.redact(content, shapes));
  }
}
