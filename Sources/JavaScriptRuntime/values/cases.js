import { isObject } from "../objects.js";
import { anyShape } from "./any.js";
import { describeChoices } from "./enum.js";
import { DEPTH_LIMIT } from "./numbers.js";
import { enter, FAILED, fail, failInside, failTooDeep } from "./pass.js";
import { holdsSensitive, mapInside } from "./structure.js";

/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/** @typedef {{ tag?: string, tagName?: string, open?: boolean, isExpected?: boolean }} CasesOptions */

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {string} key
 * @property {(() => Shape) | undefined} payload
 */

/**
 * @param {unknown} result
 * @param {Pass} pass
 */
function inCase(result, pass) {
  if (result === FAILED && !pass.fault.isUnknownCase) pass.fault.isInCase = true;
  return result;
}

/**
 * Whether a text could be a misspelt name, and so may be shown where a secret could have strayed.
 * @param {unknown} text
 */
function isNameLike(text) {
  return typeof text === "string" && /^[^\0- {["=&]{0,64}$/.test(text);
}

/** A value that is one of several cases. It has the same form in JavaScript as on the wire. */
export class CasesShape {
  /**
   * @param {Case[]} cases
   * @param {CasesOptions} options
   */
  constructor(cases, { open = false }) {
    this.cases = new Map(cases.map((entry) => [entry.key, entry]));
    this.isOpen = open;
    this.expected = describeChoices(this.cases.keys());
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    return inCase(this.convert("read", json, pass, depth), pass);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    return inCase(this.convert("write", value, pass, depth), pass);
  }

  /**
   * @param {"read" | "write"} direction
   * @param {any} input
   * @param {Pass} pass
   * @param {number} depth
   * @returns {any}
   */
  convert(direction, input, pass, depth) {
    const key = this.keyOf(input);
    if (key === undefined)
      return fail(pass, "wrong-type", "a case's name, or an object of one key", input, {
        mayHoldSecret: holdsSensitive(this),
      });
    const entry = this.cases.get(key);
    if (!entry) return this.isOpen ? anyShape[direction](input, pass, depth) : this.failUnknown(key, pass);
    if (!entry.payload)
      return input === key ? key : fail(pass, "wrong-type", `the string ${JSON.stringify(key)}`, input);
    if (input === key) return fail(pass, "wrong-type", `an object with the key ${JSON.stringify(key)}`, input);
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    enter(pass, depth, key);
    const payload = entry.payload()[direction](input[key], pass, depth + 1);
    if (payload === FAILED) return failInside(pass, key);
    return direction === "read" && payload === input[key] ? input : { [key]: payload };
  }

  /**
   * @param {string} key
   * @param {Pass} pass
   */
  failUnknown(key, pass) {
    return fail(pass, "unknown-value", this.expected, key, {
      isUnknownCase: true,
      mayHoldSecret: !isNameLike(key) && holdsSensitive(this),
    });
  }

  /**
   * The wire name of a value's case.
   * @param {unknown} value
   */
  keyOf(value) {
    if (typeof value === "string") return value;
    const keys = isObject(value) ? Object.keys(value) : [];
    return keys.length === 1 ? keys[0] : undefined;
  }

  /**
   * @param {Case} entry
   * @param {any} payload
   * @returns {any}
   */
  make(entry, payload) {
    if (!entry.payload) return entry.key;
    return { [entry.key]: payload === undefined && entry.payload().table ? {} : payload };
  }

  /**
   * @param {Case} entry
   * @param {any} value
   */
  payloadOf(entry, value) {
    return entry.payload && value[entry.key];
  }

  /** @type {Required<Shape>["map"]} */
  map(value, transform) {
    const entry = this.cases.get(/** @type {string} */ (this.keyOf(value)));
    return entry?.payload
      ? this.make(entry, mapInside(entry.payload(), this.payloadOf(entry, value), transform))
      : value;
  }

  /** @type {Required<Shape>["partAt"]} */
  partAt(key) {
    return typeof key === "string" ? this.cases.get(key)?.payload?.() : undefined;
  }

  /** @type {Required<Shape>["showsScalar"]} */
  showsScalar(json) {
    return isNameLike(json) || this.cases.has(/** @type {string} */ (json));
  }

  keyedParts() {
    return [...this.cases.values()].flatMap(({ key, payload }) => (payload ? [{ key, shape: payload() }] : []));
  }

  get namesItsParts() {
    return true;
  }

  /**
   * The JSON of a case, around that of its payload.
   * @param {Case} entry
   * @param {unknown} json
   * @returns {unknown}
   */
  enclose(entry, json) {
    return { [entry.key]: json };
  }

  parts() {
    return [...this.cases.values()].flatMap((entry) => entry.payload?.() ?? []);
  }
}
