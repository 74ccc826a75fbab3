import { anyShape, Container, isTooDeep } from "./containers.js";
import { DEPTH_LIMIT, FAILED } from "./pass.js";
import { shapesUnder } from "./shape.js";

/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/** How many texts of JSON may enclose one another. Each is parsed anew. */
const TEXT_DEPTH_LIMIT = 16;

/** `as: json`: a string that holds its content's JSON. It counts as a level of nesting. */
export class EmbeddedShape extends Container {
  /** @type {Shape["read"]} */
  read(text, pass, depth) {
    const expected = "a string that holds JSON";
    if (typeof text !== "string") return pass.fail("wrong-type", expected, text, { mayHoldSecret: this.mayHoldSecret });
    const json = parseEmbedded(text);
    if (json === FAILED) return pass.fail("invalid-format", expected, text, { mayHoldSecret: this.mayHoldSecret });
    pass.enter(depth, undefined);
    return this.convertContent("read", json, pass, depth);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    const json = this.convertContent("write", value, pass, depth);
    return json === FAILED ? FAILED : JSON.stringify(json);
  }

  /**
   * @param {"read" | "write"} direction
   * @param {unknown} input
   * @param {Pass} pass
   * @param {number} depth
   */
  convertContent(direction, input, pass, depth) {
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    if (pass.textDepth >= TEXT_DEPTH_LIMIT) {
      const expected = `at most ${TEXT_DEPTH_LIMIT} texts of JSON inside one another`;
      return pass.fail("limit-exceeded", expected, undefined, { found: "more" });
    }
    pass.textDepth++;
    const output = this.element[direction](input, pass, depth + 1);
    pass.textDepth--;
    return output;
  }

  /** @type {Shape["map"]} */
  map(value, transform) {
    return this.element.map(value, transform);
  }

  /**
   * A sender may have forgotten to turn the content into text.
   * @type {Shape["meanings"]}
   */
  meanings(json) {
    return typeof json === "string" ? [this] : this.element.meanings(json);
  }

  /** Nodes, messages and `any` may hold secrets that their own type doesn't show. */
  get mayHoldSecret() {
    return this.holdsSensitive || this.holdsMessages || shapesUnder([this]).includes(anyShape);
  }
}

/**
 * Gives `FAILED` for text that is no JSON.
 * @param {string} text
 * @returns {unknown}
 */
export function parseEmbedded(text) {
  try {
    return JSON.parse(text);
  } catch {
    return FAILED;
  }
}

/**
 * The JSON in a text, or `FAILED` if no reader would take it.
 * @param {string} text
 */
export function contentOf(text) {
  const json = parseEmbedded(text);
  return isTooDeep(json, 0) ? FAILED : json;
}
