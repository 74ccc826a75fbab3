import { getOwn, hasOwn, isObject, setOwn } from "../objects.js";
import { anyShape } from "./any.js";
import { CasesShape } from "./cases.js";
import { casesCodec, listCases, messageCodec } from "./cases-codec.js";
import { SHAPE } from "./codec.js";
import { makeField, valueIn } from "./field.js";
import { fail, failContainer, failInside, failMissing } from "./pass.js";
import { $string } from "./scalars.js";
import { structShape } from "./struct.js";
import { spreadFields, structIn } from "./structure.js";

/** @import { Case, CasesOptions } from "./cases.js" */
/** @import { Members } from "./field.js" */
/** @import { Shape } from "./shape.js" */

/** Cases that are objects with a tag. Each is read as a struct whose first field is the tag. */
class TaggedCasesShape extends CasesShape {
  /**
   * @param {Case[]} cases
   * @param {CasesOptions} options
   */
  constructor(cases, options) {
    super(cases, options);
    const { tag = "", tagName = tag } = options;
    this.tagKey = tag;
    this.tagName = tagName;
    this.structs = new Map(cases.map((entry) => [entry.key, this.structOf(entry)]));
  }

  /** @param {Case} entry */
  structOf(entry) {
    return structShape(
      () => this.fieldsOf(entry),
      (key, table, pass) => entry.payload && structIn(entry.payload())?.checkKey?.(key, table, pass),
    );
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
    const tag = makeField(this.tagName, $string[SHAPE], this.tagKey);
    const payload = entry.payload?.();
    return payload ? [tag, ...(this.mergedFields(payload) ?? [makeField("value", payload)])] : [tag];
  }

  /** @type {CasesShape["convert"]} */
  convert(direction, input, pass, depth) {
    if (!isObject(input)) return failContainer(pass, "an object", input);
    // An unlisted case is kept as it came, and so has the wire's name for its tag in both directions.
    const tag = direction === "write" && hasOwn(input, this.tagName) ? this.tagName : this.tagKey;
    const key = getOwn(input, tag);
    const struct = this.structs.get(key);
    if (struct) return struct[direction](input, pass, depth);
    if (key === undefined) return failMissing(pass, this.tagKey);
    if (typeof key !== "string") fail(pass, "wrong-type", "a string", key);
    else if (this.isOpen) return anyShape[direction](input, pass, depth);
    else this.failUnknown(key, pass);
    return failInside(pass, this.tagKey);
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
      const item = valueIn(field, payload ?? {});
      if (item !== undefined) setOwn(value, field.name, item);
    }
    return value;
  }

  /** @type {CasesShape["payloadOf"]} */
  payloadOf(entry, value) {
    return entry.payload && (structIn(entry.payload()) ? value : getOwn(value, "value"));
  }

  /** @type {Required<Shape>["meanings"]} */
  meanings(json) {
    const struct = isObject(json) ? this.structs.get(getOwn(json, this.tagKey)) : undefined;
    // Without a known tag, it could be any of them.
    return struct ? [struct] : [...this.structs.values()];
  }

  keyedParts() {
    return [];
  }

  parts() {
    return [...this.structs.values()];
  }

  /** @type {CasesShape["enclose"]} */
  enclose(entry, json) {
    return { [this.tagKey]: entry.key, value: json };
  }
}

/**
 * @param {Members} members
 * @param {CasesOptions} options
 */
export function $taggedCases(members, options) {
  return casesCodec(new TaggedCasesShape(listCases(members), options));
}

/**
 * @param {Members} members
 * @param {CasesOptions} options
 */
export function $taggedMessageCases(members, options) {
  return messageCodec(new TaggedCasesShape(listCases(members), options), options);
}
