import { getOwn, isObject, ownsProperty, setOwn } from "../objects.js";
import { anyShape } from "./containers.js";
import { Field } from "./field.js";
import { DEPTH_LIMIT, FAILED } from "./pass.js";
import { describeChoices, stringShape } from "./scalars.js";
import { Shape, standsForSecret } from "./shape.js";
import { StructShape, spreadFields, structIn } from "./struct.js";

/** @import { Pass } from "./pass.js" */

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
export class CasesShape extends Shape {
  /**
   * @param {Case[]} cases
   * @param {boolean} isOpen
   */
  constructor(cases, isOpen) {
    super();
    this.cases = new Map(cases.map((entry) => [entry.key, entry]));
    this.isOpen = isOpen;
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
      return pass.fail("wrong-type", "a case's name, or an object of one key", input, {
        mayHoldSecret: this.holdsSensitive,
      });
    const entry = this.cases.get(key);
    if (!entry) return this.isOpen ? anyShape[direction](input, pass, depth) : this.failUnknown(key, pass);
    if (!entry.payload)
      return input === key ? key : pass.fail("wrong-type", `the string ${JSON.stringify(key)}`, input);
    if (input === key) return pass.fail("wrong-type", `an object with the key ${JSON.stringify(key)}`, input);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    pass.enter(depth, key);
    const payload = entry.payload()[direction](input[key], pass, depth + 1);
    if (payload === FAILED) return pass.failInside(key);
    return direction === "read" && payload === input[key] ? input : { [key]: payload };
  }

  /**
   * @param {string} key
   * @param {Pass} pass
   */
  failUnknown(key, pass) {
    return pass.fail("unknown-value", this.expected, key, {
      isUnknownCase: true,
      mayHoldSecret: !isNameLike(key) && this.holdsSensitive,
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
    return { [entry.key]: payload === undefined && entry.payload() instanceof StructShape ? {} : payload };
  }

  /**
   * @param {Case} entry
   * @param {any} value
   */
  payloadOf(entry, value) {
    return entry.payload && value[entry.key];
  }

  /** @type {Shape["map"]} */
  map(value, transform) {
    const entry = this.cases.get(/** @type {string} */ (this.keyOf(value)));
    return entry?.payload ? this.make(entry, entry.payload().map(this.payloadOf(entry, value), transform)) : value;
  }

  /** @type {Shape["partAt"]} */
  partAt(key) {
    return typeof key === "string" ? this.cases.get(key)?.payload?.() : undefined;
  }

  /** @type {Shape["showsScalar"]} */
  showsScalar(json) {
    return isNameLike(json) || this.cases.has(/** @type {string} */ (json));
  }

  secretKeys() {
    return [...this.cases.values()].flatMap(({ key, payload }) => (payload && standsForSecret(payload()) ? [key] : []));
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
  wrap(entry, json) {
    return { [entry.key]: json };
  }

  parts() {
    return [...this.cases.values()].flatMap((entry) => entry.payload?.() ?? []);
  }
}

/** Cases that are objects with a tag. Each is read as a struct whose first field is the tag. */
export class TaggedCasesShape extends CasesShape {
  /**
   * @param {Case[]} cases
   * @param {boolean} isOpen
   * @param {string} tagKey
   * @param {string} tagName
   */
  constructor(cases, isOpen, tagKey, tagName) {
    super(cases, isOpen);
    this.tagKey = tagKey;
    this.tagName = tagName;
    this.structs = new Map(cases.map((entry) => [entry.key, this.structOf(entry)]));
  }

  /** @param {Case} entry */
  structOf(entry) {
    const isClosed = () => entry.payload !== undefined && structIn(entry.payload())?.table.isClosed === true;
    return new StructShape(() => this.fieldsOf(entry), isClosed);
  }

  /**
   * The payload's fields, but for a constant that repeats the tag.
   * @param {Shape} payload
   */
  mergedFields(payload) {
    return spreadFields(payload)?.filter((field) => field.key !== this.tagKey);
  }

  /** @param {Case} entry */
  fieldsOf(entry) {
    const tag = new Field(this.tagName, stringShape, { key: this.tagKey });
    const payload = entry.payload?.();
    return payload ? [tag, ...(this.mergedFields(payload) ?? [new Field("value", payload)])] : [tag];
  }

  /** @type {CasesShape["convert"]} */
  convert(direction, input, pass, depth) {
    if (!isObject(input)) return pass.failContainer("an object", input);
    // An unlisted case is kept as it came, and so has the wire's name for its tag in both directions.
    const tag = direction === "write" && ownsProperty.call(input, this.tagName) ? this.tagName : this.tagKey;
    const key = getOwn(input, tag);
    const struct = this.structs.get(key);
    if (struct) return struct[direction](input, pass, depth);
    if (key === undefined) return pass.failMissing(this.tagKey);
    if (typeof key !== "string") pass.fail("wrong-type", "a string", key);
    else if (this.isOpen) return anyShape[direction](input, pass, depth);
    else this.failUnknown(key, pass);
    return pass.failInside(this.tagKey);
  }

  /** @type {CasesShape["keyOf"]} */
  keyOf(value) {
    return isObject(value) ? getOwn(value, this.tagName) : undefined;
  }

  /** @type {CasesShape["make"]} */
  make(entry, payload) {
    const value = { [this.tagName]: entry.key };
    if (!entry.payload) return value;
    const fields = this.mergedFields(entry.payload());
    if (!fields) return { ...value, value: payload };
    for (const field of fields) {
      const item = field.valueIn(payload ?? {});
      if (item !== undefined) setOwn(value, field.name, item);
    }
    return value;
  }

  /** @type {CasesShape["payloadOf"]} */
  payloadOf(entry, value) {
    return entry.payload && (structIn(entry.payload()) ? value : getOwn(value, "value"));
  }

  /** @type {Shape["meanings"]} */
  meanings(json) {
    const struct = isObject(json) ? this.structs.get(getOwn(json, this.tagKey)) : undefined;
    // Without a known tag, it could be any of them.
    return struct ? [struct] : [...this.structs.values()];
  }

  secretKeys() {
    return [];
  }

  parts() {
    return [...this.structs.values()];
  }

  /** @type {CasesShape["wrap"]} */
  wrap(entry, json) {
    return { [this.tagKey]: entry.key, value: json };
  }
}
