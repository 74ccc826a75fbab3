import { runtime } from "../runtime.js";
import { textMatching } from "./pattern-text.js";

/** @import { Codec } from "../../JavaScriptRuntime/values/codec.js" */
/** @import { Field } from "../../JavaScriptRuntime/values/field.js" */
/** @import { Shape } from "../../JavaScriptRuntime/values/shape.js" */

/** @typedef {{ min: number, max: number, patterns: string[] }} Bounds Of a number, or of a length. */

/** Below this depth, an example has only what its type requires. */
const FULL_DEPTH = 4;
const MOST_STEPS = 20_000;
const FORMAT_EXAMPLES = [
  "https://example.com/",
  "2026-03-01T09:30:00Z",
  "2026-03-01",
  "123e4567-e89b-42d3-a456-426614174000",
];

/**
 * JSON that fits a type, or nothing if none is found. It is made from the page's own codecs, so that the inspector
 * needs no copy of any schema.
 * @param {Codec} type
 */
export function exampleOf(type) {
  return new ExampleSearch().find(runtime.shapeOf(type), 0);
}

/** Proposes values, and leaves each verdict to the shape. */
class ExampleSearch {
  constructor() {
    this.steps = 0;
    /** @type {Shape[]} */
    this.enclosing = [];
  }

  /**
   * @param {Shape} shape
   * @param {number} depth
   * @returns {unknown}
   */
  find(shape, depth) {
    const isRepeated = this.enclosing.filter((one) => one === shape).length > 1;
    if (isRepeated || ++this.steps > MOST_STEPS) return undefined;
    this.enclosing.push(shape);
    let found;
    for (const json of this.candidates(shape, { min: -Infinity, max: Infinity, patterns: [] }, depth)) {
      if (json === undefined || shape.read(json, runtime.startPass(), 0) === runtime.FAILED) continue;
      found = json;
      break;
    }
    this.enclosing.pop();
    return found;
  }

  /**
   * @param {any} shape
   * @param {Bounds} bounds
   * @param {number} depth
   * @returns {Generator<unknown>}
   */
  *candidates(shape, bounds, depth) {
    if (shape.inner) {
      if ("json" in shape) yield shape.json;
      const min = Math.max(bounds.min, shape.min ?? -Infinity);
      const max = Math.min(bounds.max, shape.max ?? Infinity);
      const patterns = bounds.patterns.concat(shape.pattern?.table ?? []);
      yield* this.candidates(shape.inner, { min, max, patterns }, depth);
      yield null;
    } else if (shape.table) {
      yield Object.fromEntries(this.members(shape.table().all, depth));
    } else if (shape.keyType) {
      const count = Math.min(Math.max(bounds.min, depth < FULL_DEPTH ? 1 : 0), bounds.max, MOST_STEPS);
      const item = count > 0 ? this.find(shape.element(), depth + 1) : undefined;
      const items = item === undefined ? [] : Array(count).fill(item);
      yield shape.keyType === "number"
        ? items
        : Object.fromEntries(items.map((one, index) => [`key${index + 1}`, one]));
    } else if (shape.element) {
      yield JSON.stringify(this.find(shape.element(), depth + 1));
    } else if (shape instanceof runtime.CasesShape) {
      yield* this.cases(shape, depth);
    } else if (shape === runtime.messageShape) {
      for (const message of runtime.loadedMessages) yield this.find(message, depth + 1);
      yield "text";
    } else if (shape.carriesMessages) {
      yield* this.nodes(shape, depth);
    } else {
      yield* shape.values ?? [];
      for (const branch of shape.branches ?? []) yield this.find(branch.shape, depth);
      yield* scalarsWithin(bounds);
    }
  }

  /**
   * @param {Field[]} fields
   * @param {number} depth
   * @returns {[string, unknown][]}
   */
  members(fields, depth) {
    return fields.flatMap((field) => {
      if (!runtime.isRequired(field) && depth >= FULL_DEPTH) return [];
      const json = field.shape.freshDefault ? field.shape.freshDefault() : this.find(field.shape, depth + 1);
      return json === undefined || (json === null && !runtime.isRequired(field)) ? [] : [[field.key, json]];
    });
  }

  /**
   * @param {any} shape
   * @param {number} depth
   */
  *cases(shape, depth) {
    for (const entry of shape.cases.values()) {
      const json = shape.structs?.get(entry.key) ?? entry.payload?.();
      const content = json && this.find(json, depth + 1);
      if (!json) yield entry.key;
      else if (content !== undefined)
        yield shape.structs ? { ...content, [shape.tagKey]: entry.key } : { [entry.key]: content };
    }
  }

  /**
   * @param {any} place A node's shape, or that of attributes.
   * @param {number} depth
   */
  *nodes({ layout, admitted }, depth) {
    yield [];
    for (const component of runtime.vocabularyOf(runtime.startPass()).componentsByLayout.get(layout)?.values() ?? []) {
      const { type, fields, requiredKeys } = component;
      if (admitted && !admitted.includes(type)) continue;
      const required = [...fields.values()].filter((field) => requiredKeys.includes(field.key));
      const attributes = this.members(required, depth);
      const properties = Object.fromEntries(attributes);
      if (!layout) yield { $type: "node", value: { type, attributes } };
      else
        yield { [layout.tag]: type, ...(layout.propertiesKey ? { [layout.propertiesKey]: properties } : properties) };
    }
  }
}

/** @param {Bounds} bounds */
function* scalarsWithin({ min, max, patterns }) {
  const length = Math.min(Math.max(min, 4), max, MOST_STEPS);
  // Four letters are also base64.
  yield "text".padEnd(length, "x").slice(0, length);
  if (patterns.length > 0) yield textMatching(patterns, min, max);
  yield* FORMAT_EXAMPLES;
  const number = Math.min(Math.max(min, 0), max);
  yield* [number, Math.ceil(number), Math.floor(number), true];
  if (length >= 0) yield btoa("x".repeat(length));
}
