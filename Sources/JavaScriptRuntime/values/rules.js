import { FAILED } from "./pass.js";
import { scalarCount } from "./scalars.js";
import { Shape } from "./shape.js";

/** @import { Pass } from "./pass.js" */

/**
 * @typedef {object} Rules
 * @property {string} [key] The name on the wire, where it isn't the identifier.
 * @property {unknown} [default] As JSON.
 * @property {unknown} [const] As JSON.
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {boolean} [sensitive]
 * @property {string[]} [for] The components that may carry a modifier.
 */

/** A shape that adds one rule to another. */
export class Wrapper extends Shape {
  /** @param {Shape} inner */
  constructor(inner) {
    super();
    this.inner = inner;
  }

  /** @type {Shape["map"]} */
  map(value, transform) {
    return value === undefined || value === null ? value : this.inner.map(value, transform);
  }

  /** @type {Shape["meanings"]} */
  meanings(json) {
    return this.isSensitive ? [this] : this.inner.meanings(json);
  }

  parts() {
    return [this.inner];
  }
}

export class OptionalShape extends Wrapper {
  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    return json === null || json === undefined ? undefined : this.inner.read(json, pass, depth);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    return value === null || value === undefined ? null : this.inner.write(value, pass, depth);
  }
}

class BoundedShape extends Wrapper {
  /**
   * @param {Shape} inner
   * @param {Rules} rules
   */
  constructor(inner, { min, max, minLength, maxLength }) {
    super(inner);
    this.boundsLength = min === undefined && max === undefined;
    this.min = min ?? minLength ?? -Infinity;
    this.max = max ?? maxLength ?? Infinity;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    return value === FAILED || this.holds(value) ? value : this.fail(value, pass);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    const json = this.inner.write(value, pass, depth);
    return json === FAILED || this.holds(value) ? json : this.fail(value, pass);
  }

  /** @param {any} value */
  holds(value) {
    // A scalar is one or two code units, so most strings need no counting.
    if (typeof value === "string" && value.length <= this.max && value.length >= this.min * 2) return true;
    const size = this.boundsLength ? lengthOf(value) : value;
    return size >= this.min && size <= this.max;
  }

  /**
   * @param {unknown} value
   * @param {Pass} pass
   */
  fail(value, pass) {
    const limits = [this.min > -Infinity && `at least ${this.min}`, this.max < Infinity && `at most ${this.max}`];
    const range = limits.filter(Boolean).join(" and ");
    if (!this.boundsLength) return pass.fail("out-of-range", range, value);
    return pass.fail("out-of-range", `a length of ${range}`, value, { found: `a length of ${lengthOf(value)}` });
  }
}

/** @param {any} value */
function lengthOf(value) {
  if (typeof value === "string") return scalarCount(value);
  return Array.isArray(value) || value instanceof Uint8Array ? value.length : Object.keys(value).length;
}

class ConstantShape extends Wrapper {
  /**
   * @param {Shape} inner
   * @param {unknown} json
   */
  constructor(inner, json) {
    super(inner);
    this.json = json;
    this.expected = JSON.stringify(json);
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    return value === FAILED || json === this.json ? value : pass.fail("unknown-value", this.expected, json);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    if (value === undefined) pass.slack += 1;
    const json = value === undefined ? this.json : this.inner.write(value, pass, depth);
    return json === FAILED || json === this.json ? json : pass.fail("unknown-value", this.expected, value);
  }
}

class SensitiveShape extends Wrapper {
  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    if (value === FAILED) pass.concealFault();
    return value;
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    const json = this.inner.write(value, pass, depth);
    if (json === FAILED) pass.concealFault();
    return json;
  }

  get isSensitive() {
    return true;
  }
}

/**
 * Adds a field's or an alias's rules to a shape. A `?` stays outermost, where a field looks for it.
 * @param {Shape} shape
 * @param {Rules} rules
 * @returns {Shape}
 */
export function constrain(shape, rules) {
  const bare = shape instanceof OptionalShape ? shape.inner : shape;
  let result = bare.isSensitive ? /** @type {Wrapper} */ (bare).inner : bare;
  const { min, max, minLength, maxLength } = rules;
  if ((min ?? max ?? minLength ?? maxLength) !== undefined) result = new BoundedShape(result, rules);
  if (rules.const !== undefined) result = new ConstantShape(result, rules.const);
  if (rules.sensitive || bare.isSensitive) result = new SensitiveShape(result);
  return bare === shape || rules.const !== undefined ? result : new OptionalShape(result);
}
