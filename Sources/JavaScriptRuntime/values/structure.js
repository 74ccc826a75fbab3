import { isObject, isPlainObject, setOwn } from "../objects.js";
import { makeField, valueIn } from "./field.js";
import { FAILED, startPass } from "./pass.js";
import { withRuleOf } from "./rules.js";

/** @import { Shape, Transform } from "./shape.js" */

/**
 * @param {Shape} shape
 * @returns {Shape[]}
 */
export function partsOf(shape) {
  const only = shape.inner ?? shape.element?.();
  return shape.parts?.() ?? (only ? [only] : (shape.table?.().all ?? shape.branches ?? []).map((field) => field.shape));
}

/**
 * The shapes, and all that they hold at any depth.
 * @param {Shape[]} roots
 */
export function shapesUnder(roots) {
  const reached = new Set(roots);
  for (const shape of reached) for (const part of partsOf(shape)) reached.add(part);
  return [...reached];
}

/**
 * Makes the function that tells whether a shape is or holds such a one, and remembers each answer.
 * @param {(shape: Shape) => unknown} isSuch
 */
function holding(isSuch) {
  /** @type {WeakMap<Shape, boolean>} */
  const known = new WeakMap();
  return (/** @type {Shape} */ shape) => {
    if (!known.has(shape)) known.set(shape, shapesUnder([shape]).some(isSuch));
    return known.get(shape);
  };
}

export const holdsSensitive = /* @__PURE__ */ holding((shape) => shape.isSensitive);
export const holdsMessages = /* @__PURE__ */ holding((shape) => shape.carriesMessages);

/**
 * The shapes that JSON here may be meant as, with every rule and choice looked through, `sensitive` aside.
 * @param {Shape} shape
 * @param {unknown} json
 * @returns {Shape[]}
 */
export function meaningsOf(shape, json) {
  if (shape.branches) return likeliestMeanings(partsOf(shape), json);
  return shape.meanings?.(json) ?? (shape.inner && !shape.isSensitive ? meaningsOf(shape.inner, json) : [shape]);
}

/**
 * The meanings of those shapes that the JSON fits. What fits none could be a broken value of any.
 * @param {Shape[]} shapes
 * @param {unknown} json
 */
export function likeliestMeanings(shapes, json) {
  const fitting = shapes.filter((shape) => shape.read(json, startPass(), 0) !== FAILED);
  return (fitting.length > 0 ? fitting : shapes).flatMap((shape) => meaningsOf(shape, json));
}

/**
 * What is declared under a key or an index of JSON that has this shape.
 * @param {Shape} shape
 * @param {string | number} key
 * @param {unknown} json
 */
export function partAt(shape, key, json) {
  if (shape.partAt) return shape.partAt(key, json);
  if (shape.isUndeclared) return shape;
  return typeof key === shape.keyType
    ? shape.element?.()
    : shape.table?.().byKey.get(/** @type {string} */ (key))?.shape;
}

/**
 * The struct of a payload that is made of fields.
 * @param {Shape} shape
 * @returns {Shape | undefined}
 */
export function structIn(shape) {
  if (shape.isSensitive && shape.inner) return structIn(shape.inner);
  return shape.table && shape;
}

/**
 * The fields of a payload that is made of fields, for a struct that holds them beside others.
 * @param {Shape} payload
 */
export function spreadFields(payload) {
  const fields = structIn(payload)?.table?.().all;
  return fields?.map(({ name, key, shape }) =>
    makeField(name, payload.isSensitive ? withRuleOf(payload, shape) : shape, key),
  );
}

/**
 * Replaces each message inside a value.
 * @param {Shape} shape
 * @param {any} value
 * @param {Transform} transform
 * @returns {any}
 */
export function mapInside(shape, value, transform) {
  const { inner, table, element, keyType } = shape;
  if (shape.map) return shape.map(value, transform);
  if (inner) return value === undefined || value === null ? value : mapInside(inner, value, transform);
  if (element) {
    const mapItem = (/** @type {unknown} */ item) => mapInside(element(), item, transform);
    if (keyType === "number") return Array.isArray(value) ? value.map(mapItem) : value;
    if (keyType === "string") return isPlainObject(value) ? mapValues(value, mapItem) : value;
    return mapItem(value);
  }
  if (!table || !isObject(value)) return value;
  const mapped = {};
  for (const field of table().all) {
    const item = valueIn(field, value);
    if (item !== undefined) setOwn(mapped, field.name, mapInside(field.shape, item, transform));
  }
  return mapped;
}

/**
 * @template Value
 * @param {Record<string, unknown>} object
 * @param {(value: unknown, key: string) => Value} transform
 */
export function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

/** Lets any value through. */
export class UncheckedShape {
  /** @param {unknown} json */
  read(json) {
    return json;
  }

  /** @param {unknown} value */
  write(value) {
    return value;
  }
}
