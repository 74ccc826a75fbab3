import { Codec, lazily, resolve } from "./codec.js";
import { DEPTH_LIMIT, OTHER } from "./numbers.js";
import { enter, FAILED, failContainer, failInside, failTooDeep } from "./pass.js";
import { passesAsItIs } from "./scalars.js";

/** @import { Reference } from "./codec.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/** @param {Reference} element */
export function $list(element) {
  return new Codec(listShape(lazily(() => resolve(element))));
}

/**
 * @param {() => Shape} element
 * @returns {Shape}
 */
export function listShape(element) {
  return { read: readList, write: writeList, element, keyType: "number" };
}

/** @type {(this: Required<Shape>, json: any, pass: Pass, depth: number) => any} */
function readList(json, pass, depth) {
  if (!Array.isArray(json)) return failContainer(pass, "an array", json);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  const shape = this.element();
  const kind = shape.kind ?? OTHER;
  let list = json;
  for (let index = 0; index < json.length; index++) {
    const item = json[index];
    if (passesAsItIs(kind, item)) continue;
    enter(pass, depth, index);
    const value = shape.read(item, pass, depth + 1);
    if (value === FAILED) return failInside(pass, index);
    if (value === item) continue;
    if (list === json) list = json.slice();
    list[index] = value;
  }
  return list;
}

/** @type {typeof readList} */
function writeList(list, pass, depth) {
  if (!Array.isArray(list)) return failContainer(pass, "an array", list);
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  const json = [];
  for (const item of list) {
    let written = this.element().write(item, pass, depth + 1);
    if (written === FAILED && pass.standIn) written = pass.standIn(item ?? null);
    if (written === FAILED) return failInside(pass, json.length);
    json.push(written);
  }
  return json;
}
