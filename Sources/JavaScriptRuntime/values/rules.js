import { Automaton } from "./automaton.js";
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
 * @property {{ source: string, table: string }[]} [patterns]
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

/** `T?`, `nullable<T>`, or both. */
export class OptionalShape extends Wrapper {
  /**
   * @param {Shape} inner
   * @param {{ mayBeAbsent: boolean, keepsNull: boolean }} [presence]
   */
  constructor(inner, { mayBeAbsent, keepsNull } = { mayBeAbsent: true, keepsNull: false }) {
    super(inner);
    this.mayBeAbsent = mayBeAbsent;
    this.keepsNull = keepsNull;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (json === null) return this.keepsNull ? null : undefined;
    return json === undefined && this.mayBeAbsent ? undefined : this.inner.read(json, pass, depth);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    return value === null || (value === undefined && this.mayBeAbsent) ? null : this.inner.write(value, pass, depth);
  }
}

/** Readers can do without it, but writers always write it. */
class OptionalConstantShape extends OptionalShape {
  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    return this.inner.write(value ?? undefined, pass, depth);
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

class PatternShape extends Wrapper {
  /**
   * @param {Shape} inner
   * @param {{ source: string, table: string }} pattern
   */
  constructor(inner, pattern) {
    super(inner);
    this.pattern = pattern;
    /** @type {Automaton | undefined} */
    this.automaton = undefined;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const value = this.inner.read(json, pass, depth);
    return value === FAILED || this.matches(value) ? value : this.fail(value, pass);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    const json = this.inner.write(value, pass, depth);
    return json === FAILED || this.matches(value) ? json : this.fail(value, pass);
  }

  /** @param {any} text */
  matches(text) {
    this.automaton ??= new Automaton(this.pattern.table);
    return this.automaton.matches(text);
  }

  /**
   * @param {unknown} value
   * @param {Pass} pass
   */
  fail(value, pass) {
    return pass.fail("invalid-format", `a string that matches /${this.pattern.source}/`, value);
  }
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
    // An enum gives its declared key for any other spelling.
    return value === FAILED || json === this.json || value === this.json
      ? value
      : pass.fail("unknown-value", this.expected, json);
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
    // A placeholder's fault could tell of the secret around it.
    const value = pass.readWhole(this.inner, json, depth);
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
 * Lengths are checked before patterns, also before those of an alias.
 * @param {Shape} shape
 * @param {Rules} rules
 * @returns {Shape}
 */
function bound(shape, rules) {
  if (shape instanceof PatternShape) return new PatternShape(bound(shape.inner, rules), shape.pattern);
  return new BoundedShape(shape, rules);
}

/**
 * Adds a field's or an alias's rules to a shape. A `?` or `nullable` stays outermost, where a field looks for it.
 * @param {Shape} shape
 * @param {Rules} rules
 * @returns {Shape}
 */
export function constrain(shape, rules) {
  const bare = shape instanceof OptionalShape ? shape.inner : shape;
  let result = bare.isSensitive ? /** @type {Wrapper} */ (bare).inner : bare;
  const { min, max, minLength, maxLength } = rules;
  if ((min ?? max ?? minLength ?? maxLength) !== undefined) result = bound(result, rules);
  for (const pattern of rules.patterns ?? []) result = new PatternShape(result, pattern);
  if (rules.const !== undefined) result = new ConstantShape(result, rules.const);
  if (rules.sensitive || bare.isSensitive) result = new SensitiveShape(result);
  if (!(shape instanceof OptionalShape)) return result;
  const isConstant = rules.const !== undefined || shape instanceof OptionalConstantShape;
  return isConstant ? new OptionalConstantShape(result, shape) : new OptionalShape(result, shape);
}
