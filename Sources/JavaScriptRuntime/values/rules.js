import { Codec, SHAPE } from "./codec.js";
import { BOUNDS, DEFAULT, OPTIONAL } from "./numbers.js";
import { convert, FAILED, fail } from "./pass.js";
import { passesAsItIs } from "./scalars.js";

/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/** @typedef {(value: any, pass: Pass) => typeof FAILED | undefined} Check */

/**
 * Adds a rule to a shape, inside those of a higher rank.
 * @param {Shape} shape
 * @param {number} rank
 * @param {(inner: Shape) => Shape} wrap
 * @returns {Shape}
 */
export function constrain(shape, rank, wrap) {
  const outer = /** @type {Required<Shape>} */ (shape);
  if (outer.rank > rank) return constrain(constrain(outer.inner, rank, wrap), outer.rank, outer.wrap);
  return { inner: shape, rank, wrap, ...wrap(shape) };
}

/**
 * Adds one shape's outermost rule to another shape.
 * @param {any} rule
 * @param {Shape} shape
 */
export function withRuleOf(rule, shape) {
  return constrain(shape, rule.rank, rule.wrap);
}

/**
 * Adds a rule that looks at a value which fits the type.
 * @param {Codec} type
 * @param {number} rank
 * @param {Check} check
 * @param {object} terms What the inspector reads, to make up a value that fits.
 */
export function checking(type, rank, check, terms) {
  return new Codec(
    constrain(type[SHAPE], rank, (inner) => ({
      read(json, pass, depth) {
        const value = passesAsItIs(inner.kind, json) ? json : inner.read(json, pass, depth);
        return value === FAILED ? value : (check(value, pass) ?? value);
      },
      write(value, pass, depth) {
        const json = inner.write(value, pass, depth);
        return json === FAILED ? json : (check(value, pass) ?? json);
      },
      ...terms,
    })),
  );
}

/** @typedef {{ min?: number, max?: number }} Bounds */

/**
 * @param {Codec} type
 * @param {Bounds} bounds
 * @param {(value: any, min: number, max: number) => number} [lengthOf] Without it, they bound the value itself.
 */
export function $bounded(type, bounds, lengthOf) {
  const { min = -Infinity, max = Infinity } = bounds;
  /** @type {Check} */
  const check = (value, pass) => {
    const size = lengthOf ? lengthOf(value, min, max) : value;
    if (size >= min && size <= max) return;
    const range = [min > -Infinity && `at least ${min}`, max < Infinity && `at most ${max}`]
      .filter(Boolean)
      .join(" and ");
    if (!lengthOf) return fail(pass, "out-of-range", range, value);
    return fail(pass, "out-of-range", `a length of ${range}`, value, { found: `a length of ${size}` });
  };
  return checking(type, BOUNDS, check, bounds);
}

/**
 * @param {Codec} type
 * @param {Bounds} bounds Of its length.
 */
export function $sized(type, bounds) {
  return $bounded(type, bounds, (value, min, max) => {
    if (typeof value !== "string") return (value[Symbol.iterator] ? value : Object.keys(value)).length;
    // A scalar is one or two code units, so most strings need no counting.
    return (value.length <= max && value.length >= min * 2 ? value : value.replace(/[^\0-\uffff]/gu, "x")).length;
  });
}

/**
 * `T?`, `nullable<T>`, or both. It stays outside the other rules, where a field looks for it.
 * @param {Codec} type
 * @param {boolean} [mayBeAbsent]
 * @param {boolean} [keepsNull]
 */
export function $optional(type, mayBeAbsent = true, keepsNull = type[SHAPE].keepsNull) {
  const shape = /** @type {Required<Shape>} */ (type[SHAPE]);
  return new Codec(
    constrain(shape.rank === OPTIONAL ? shape.inner : shape, OPTIONAL, (inner) => ({
      read(json, pass, depth) {
        if (json === null) return keepsNull ? null : undefined;
        return json === undefined && mayBeAbsent ? undefined : inner.read(json, pass, depth);
      },
      write(value, pass, depth) {
        return value === null || (value === undefined && mayBeAbsent) ? null : inner.write(value, pass, depth);
      },
      kind: inner.kind,
      mayBeAbsent,
      keepsNull,
    })),
  );
}

/** @param {Codec} type */
export function $nullable(type) {
  return $optional(type, type[SHAPE].mayBeAbsent === true, true);
}

/**
 * The type of a field that has a default.
 * @param {Codec} type
 * @param {unknown} json
 */
export function $withDefault(type, json) {
  // A copy, so that a change to one value doesn't reach the next.
  const freshDefault = () => (typeof json === "object" ? JSON.parse(JSON.stringify(json)) : json);
  /** @type {(inner: Shape) => Shape} */
  const wrap = (inner) => {
    const isAbsent = (/** @type {unknown} */ value) => value === undefined || (value === null && !inner.keepsNull);
    return {
      read: (item, pass, depth) =>
        isAbsent(item) ? convert(inner, "read", freshDefault()) : inner.read(item, pass, depth),
      write: (item, pass, depth) => (isAbsent(item) ? freshDefault() : inner.write(item, pass, depth)),
      kind: inner.kind,
      freshDefault,
    };
  };
  return new Codec(constrain(type[SHAPE], DEFAULT, wrap));
}
