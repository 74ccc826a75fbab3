import { Codec, lazily, resolve } from "./codec.js";
import { DEPTH_LIMIT } from "./numbers.js";
import { enter, FAILED, fail, failTooDeep, isTooDeep } from "./pass.js";
import { meaningsOf, shapesUnder } from "./structure.js";

/** @import { Reference } from "./codec.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/** How many texts of JSON may enclose one another. Each is parsed anew. */
const TEXT_DEPTH_LIMIT = 16;

/**
 * `as: json`: a string that holds its content's JSON. It counts as a level of nesting.
 * @param {Reference} content
 */
export function $json(content) {
  const element = lazily(() => resolve(content));

  /** @type {(direction: "read" | "write", input: unknown, pass: Pass, depth: number) => unknown} */
  function convertContent(direction, input, pass, depth) {
    const { textDepth = 0 } = pass;
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    if (textDepth >= TEXT_DEPTH_LIMIT) {
      const expected = `at most ${TEXT_DEPTH_LIMIT} texts of JSON inside one another`;
      return fail(pass, "limit-exceeded", expected, undefined, { found: "more" });
    }
    pass.textDepth = textDepth + 1;
    const output = element()[direction](input, pass, depth + 1);
    pass.textDepth = textDepth;
    return output;
  }

  /** @type {Shape} */
  const shape = {
    read(text, pass, depth) {
      const json = typeof text === "string" ? parseEmbedded(text) : FAILED;
      if (json === FAILED) {
        const code = typeof text === "string" ? "invalid-format" : "wrong-type";
        return fail(pass, code, "a string that holds JSON", text, { mayHoldSecret: mayHoldSecret(shape) });
      }
      enter(pass, depth, undefined);
      return convertContent("read", json, pass, depth);
    },

    write(value, pass, depth) {
      const json = convertContent("write", value, pass, depth);
      return json === FAILED ? FAILED : JSON.stringify(json);
    },

    // A sender may have forgotten to turn the content into text.
    meanings: (json) => (typeof json === "string" ? [shape] : meaningsOf(element(), json)),
    element,
  };
  return new Codec(shape);
}

/**
 * What a text of JSON holds, if the shape is one.
 * @param {Shape} shape
 */
export function contentShape(shape) {
  return shape.keyType ? undefined : shape.element?.();
}

/**
 * Nodes, messages and `any` may hold secrets that their own type doesn't show.
 * @param {Shape} shape
 */
export function mayHoldSecret(shape) {
  return shapesUnder([shape]).some((part) => part.isSensitive || part.carriesMessages || part.isUndeclared);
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
