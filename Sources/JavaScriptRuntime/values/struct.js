import { hasFields, isObject, isPlainObject, ownsProperty, setOwn } from "../objects.js";
import { suggestionFor } from "../spelling.js";
import { isTooDeep } from "./containers.js";
import { Field } from "./field.js";
import { asJSON, DEPTH_LIMIT, FAILED } from "./pass.js";
import { constrain } from "./rules.js";
import { describeChoices, passesAsItIs } from "./scalars.js";
import { Shape, standsForSecret } from "./shape.js";

/** @import { Pass } from "./pass.js" */

/** Far more than that of a constant, which a writer is free to leave out. */
const SLACK_OF_LOST_FIELD = 1000;

/** A struct's fields, arranged for reading. */
class FieldTable {
  /**
   * @param {Field[]} fields
   * @param {boolean} isClosed
   */
  constructor(fields, isClosed) {
    this.all = fields;
    this.isClosed = isClosed;
    this.byKey = new Map(fields.map((field) => [field.key, field]));
    this.names = new Set(fields.map((field) => field.name));
    for (const field of fields) field.takesKey &&= !this.names.has(field.key);
    this.awaitedCount = fields.filter((field) => field.isAwaited).length;
    this.renames = fields.some((field) => field.name !== field.key);
    /** Stands before the first field, so that it too has a guess. */
    this.start = new Field("", new Shape());
    this.start.next = fields[0] ?? this.start;
  }

  /**
   * The properties that no field reads.
   * @param {Record<string, unknown>} value
   */
  straysOf(value) {
    return Object.keys(value).filter((key) => {
      if (this.names.has(key) || value[key] === undefined) return false;
      return this.byKey.get(key)?.valueIn(value) !== value[key];
    });
  }
}

export class StructShape extends Shape {
  /**
   * @param {() => Field[]} makeFields Called on first use, since their types may be declared later.
   * @param {() => boolean} [isClosed] Likewise.
   * @param {string[]} [exemptKeys] Those that its place needs, and which even a closed one ignores.
   */
  constructor(makeFields, isClosed = () => false, exemptKeys = []) {
    super();
    this.makeFields = makeFields;
    this.isClosed = isClosed;
    this.exemptKeys = exemptKeys;
    /** @type {FieldTable | undefined} */
    this.madeTable = undefined;
  }

  get table() {
    this.madeTable ??= new FieldTable(this.makeFields(), this.isClosed());
    return this.madeTable;
  }

  /**
   * Engines make `json[key]` inside `for…in` a load by index, whatever the object's layout. That, and copying only
   * once something differs from the wire, is what makes a table as quick as code written for each type.
   * @type {Shape["read"]}
   */
  read(json, pass, depth) {
    if (!isObject(json)) return pass.failContainer("an object", json);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const { table } = this;
    /** @type {Record<string, unknown> | undefined} */
    let copy = table.renames ? {} : undefined;
    let field = table.start;
    let awaitedCount = 0;
    for (const key in json) {
      if (!ownsProperty.call(json, key)) continue;
      const item = json[key];
      if (field.next.key !== key || field.next === field) {
        const found = table.byKey.get(key);
        if (found === undefined) {
          if (isTooDeep(item, depth + 1)) return pass.failTooDeep();
          if (table.isClosed && item !== undefined && !this.exemptKeys.includes(key))
            return this.failForbidden(key, pass);
          copy ??= copyBefore(key, json);
          continue;
        }
        field.next = found;
      }
      field = field.next;
      if (field.isAwaited) awaitedCount++;
      let value = item;
      if (!passesAsItIs(field.kind, item)) {
        pass.enter(depth, key);
        value = field.read(item, pass, depth + 1);
        if (value === FAILED) return pass.failInside(key);
        if (value !== item) copy ??= copyBefore(key, json);
        if (value === undefined && !field.isAwaited) continue;
      }
      if (copy !== undefined) setOwn(copy, field.name, value);
    }
    return awaitedCount === table.awaitedCount ? (copy ?? json) : this.fillIn(copy ?? { ...json }, json, pass, depth);
  }

  /**
   * @param {string} key
   * @param {Pass} pass
   */
  failForbidden(key, pass) {
    const keys = [...this.table.byKey.keys()];
    const expected = keys.length > 0 ? `no key but ${describeChoices(keys)}` : "no key";
    pass.fail("forbidden-field", expected, undefined, { found: `another${suggestionFor(key, keys)}` });
    return pass.failInside(key);
  }

  /**
   * Deals with the fields that are absent.
   * @param {Record<string, unknown>} value
   * @param {Record<string, unknown>} json
   * @param {Pass} pass
   * @param {number} depth
   */
  fillIn(value, json, pass, depth) {
    for (const field of this.table.all) {
      if (!field.isAwaited || ownsProperty.call(json, field.key)) continue;
      if (field.isRequired) return pass.failMissing(field.key);
      const fallback = field.read(undefined, pass, Math.min(depth, 1));
      if (fallback === FAILED) return pass.failInside(field.key);
      setOwn(value, field.name, fallback);
    }
    return value;
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    if (!hasFields(value)) return pass.failContainer("an object", value);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    /** @type {Record<string, unknown>} */
    const json = {};
    for (const field of this.table.all) {
      const item = field.valueIn(value);
      let written = field.write(item, pass, depth + 1);
      if (written === FAILED) written = pass.standIn(item);
      if (written === FAILED) return item === undefined ? pass.failMissing(field.key) : pass.failInside(field.key);
      const isAbsent = written === null && field.mayStayAbsent && !(field.keepsNull && item === null);
      if (!isAbsent) setOwn(json, field.key, written);
      // A `oneOf` with an optional branch makes up a null, which a closer branch may do without.
      if (written === null && item === undefined && field.isRequired && !(field.name in value)) pass.slack += 1;
    }
    if (pass.choices) pass.slack += this.table.straysOf(value).length * SLACK_OF_LOST_FIELD;
    else if (pass.options?.onStray || pass.options?.isForLog) this.noteStrays(value, json, pass);
    return json;
  }

  /**
   * @param {Record<string, unknown>} value
   * @param {Record<string, unknown>} json
   * @param {Pass} pass
   */
  noteStrays(value, json, pass) {
    // What else an event or an element has was never meant to be sent.
    for (const key of isPlainObject(value) ? this.table.straysOf(value) : []) {
      pass.options?.onStray?.(key, this.table.names);
      if (pass.options?.isForLog && !this.table.byKey.has(key)) setOwn(json, key, asJSON(value[key]));
    }
  }

  /** @type {Shape["map"]} */
  map(value, transform) {
    if (!isObject(value)) return value;
    const mapped = {};
    for (const field of this.table.all) {
      const item = field.valueIn(value);
      if (item !== undefined) setOwn(mapped, field.name, field.shape.map(item, transform));
    }
    return mapped;
  }

  /** @type {Shape["partAt"]} */
  partAt(key) {
    return typeof key === "string" ? this.table.byKey.get(key)?.shape : undefined;
  }

  secretKeys() {
    return this.table.all.flatMap((field) => (standsForSecret(field.shape) ? [field.key, field.name] : []));
  }

  get namesItsParts() {
    return true;
  }

  parts() {
    return this.table.all.map((field) => field.shape);
  }
}

/**
 * @param {string} end
 * @param {Record<string, unknown>} json
 */
function copyBefore(end, json) {
  /** @type {Record<string, unknown>} */
  const copy = {};
  for (const key in json) {
    if (key === end) break;
    setOwn(copy, key, json[key]);
  }
  return copy;
}

/**
 * The struct of a payload that is made of fields.
 * @param {Shape} shape
 */
export function structIn(shape) {
  const struct = shape.isSensitive ? shape.parts()[0] : shape;
  return struct instanceof StructShape ? struct : undefined;
}

/**
 * A payload at a place that puts keys of its own beside the fields.
 * @param {Shape} shape
 * @param {string[]} keys
 */
export function exempting(shape, keys) {
  const struct = structIn(shape);
  if (!struct) return shape;
  return constrain(new StructShape(() => struct.table.all, struct.isClosed, keys), { sensitive: shape.isSensitive });
}

/**
 * The fields of a payload that is made of fields, for a struct that holds them beside others.
 * @param {Shape} shape
 */
export function spreadFields(shape) {
  return structIn(shape)?.table.all.map((field) => {
    const { key, default: fallback } = field.rules;
    return new Field(field.name, field.shape, { key, default: fallback, sensitive: shape.isSensitive });
  });
}
