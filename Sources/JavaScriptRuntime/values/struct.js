import { hasFields, hasOwn, isObject, isPlainObject, setOwn } from "../objects.js";
import { Codec, evaluate, lazily } from "./codec.js";
import { isRequired, makeFields, valueIn } from "./field.js";
import { DEPTH_LIMIT } from "./numbers.js";
import { enter, FAILED, failContainer, failInside, failMissing, failTooDeep, isTooDeep } from "./pass.js";
import { passesAsItIs } from "./scalars.js";

/** @import { FAILED as Failed } from "./pass.js" */
/** @import { Field, Members } from "./field.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @typedef {object} FieldTable
 * @property {Field[]} all
 * @property {Field[]} awaited
 * @property {Set<string>} names
 * @property {Map<string, Field>} byKey
 * @property {boolean} renames Whether some field's name isn't its key.
 * @property {Field} [next] The one that came first last time.
 */

/** @typedef {(key: string, table: FieldTable, pass: Pass) => typeof Failed | undefined} KeyCheck Of an unknown key. */

/**
 * @param {Members} fields
 * @param {KeyCheck} [checkKey]
 */
export function $struct(fields, checkKey) {
  // At once: V8 lays out parsed JSON of the same keys like this object, and a later change of layout slows `for…in`.
  const members = evaluate(fields);
  return new Codec(structShape(() => makeFields(members), checkKey));
}

/**
 * @param {() => Field[]} listFields Called on first use, since their types may be declared later.
 * @param {KeyCheck} [checkKey]
 * @returns {Shape}
 */
export function structShape(listFields, checkKey) {
  const table = lazily(() => {
    const all = listFields();
    const names = new Set(all.map((field) => field.name));
    for (const field of all) field.takesKey = !names.has(field.key);
    return {
      all,
      names,
      byKey: new Map(all.map((field) => [field.key, field])),
      awaited: all.filter((field) => field.isAwaited),
      renames: all.some((field) => field.name !== field.key),
      next: undefined,
    };
  });
  return { read: readStruct, write: writeStruct, table, checkKey, fields: undefined };
}

/**
 * Engines make `json[key]` inside `for…in` a load by index, whatever the object's layout. That, and copying only
 * once something differs from the wire, is what makes a table as quick as code written for each type. It is no
 * closure, since engines optimise those less.
 * @type {(this: Required<Shape>, json: any, pass: Pass, depth: number) => any}
 */
function readStruct(json, pass, depth) {
  if (!isObject(json)) return failContainer(pass, "an object", json);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  this.fields ??= this.table();
  const { fields } = this;
  /** @type {Record<string, unknown> | undefined} */
  let copy = fields.renames ? {} : undefined;
  /** @type {{ next?: Field }} */
  let previous = fields;
  let awaitedCount = 0;
  for (const key in json) {
    if (!hasOwn(json, key)) continue;
    const item = json[key];
    let field = previous.next;
    if (field === undefined || field.key !== key) {
      field = fields.byKey.get(key);
      if (field === undefined) {
        if (isTooDeep(item, depth + 1)) return failTooDeep(pass);
        if (item !== undefined && this.checkKey?.(key, fields, pass)) return failInside(pass, key);
        copy ??= copyBefore(key, json);
        continue;
      }
      previous.next = field;
    }
    previous = field;
    if (field.isAwaited) awaitedCount++;
    let value = item;
    if (!passesAsItIs(field.kind, item)) {
      enter(pass, depth, key);
      value = field.shape.read(item, pass, depth + 1);
      if (value === FAILED) return failInside(pass, key);
      if (value !== item) copy ??= copyBefore(key, json);
      if (value === undefined && !field.isAwaited) continue;
    }
    if (copy !== undefined) setOwn(copy, field.name, value);
  }
  if (awaitedCount === fields.awaited.length) return copy ?? json;
  copy ??= { ...json };
  for (const absent of fields.awaited) {
    if (hasOwn(json, absent.key)) continue;
    if (isRequired(absent)) return failMissing(pass, absent.key);
    setOwn(copy, absent.name, absent.shape.read(undefined, pass, depth));
  }
  return copy;
}

/** @type {typeof readStruct} */
function writeStruct(value, pass, depth) {
  if (!hasFields(value)) return failContainer(pass, "an object", value);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  const json = {};
  for (const field of this.table().all) {
    const { key, shape } = field;
    const item = valueIn(field, value);
    let written = shape.write(item, pass, depth + 1);
    if (written === FAILED && pass.standIn) written = pass.standIn(item);
    if (written === FAILED) return item === undefined ? failMissing(pass, key) : failInside(pass, key);
    const isAbsent = written === null && shape.mayBeAbsent && !(item === null && shape.keepsNull);
    if (!isAbsent) setOwn(json, key, written);
  }
  pass.onStruct?.(this.table(), value, json, pass);
  return json;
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
 * The properties that no field reads.
 * @param {FieldTable} table
 * @param {Record<string, unknown>} value
 */
export function straysOf({ names, byKey }, value) {
  return Object.keys(value).filter((key) => {
    if (names.has(key) || value[key] === undefined) return false;
    const field = byKey.get(key);
    return !field || valueIn(field, value) !== value[key];
  });
}

/**
 * Makes the `onStruct` of a pass that hears of each property which a struct lacks.
 * @param {(key: string, table: FieldTable, json: Record<string, unknown>, item: unknown) => void} onStray
 * @returns {Pass["onStruct"]}
 */
export function findingStrays(onStray) {
  return (table, value, json) => {
    // What else an event or an element has was never meant to be sent.
    if (isPlainObject(value)) for (const key of straysOf(table, value)) onStray(key, table, json, value[key]);
  };
}
