import { hasOwn, isObject, isPlainObject, setOwn } from "../objects.js";
import { Codec, lazily, resolve } from "./codec.js";
import { DEPTH_LIMIT, OTHER } from "./numbers.js";
import { enter, FAILED, failContainer, failInside, failTooDeep } from "./pass.js";
import { passesAsItIs, wellFormed } from "./scalars.js";

/** @import { Reference } from "./codec.js" */
/** @import { Shape } from "./shape.js" */

/** @param {Reference} value */
export function $map(value) {
  return new Codec(mapShape(lazily(() => resolve(value))));
}

/**
 * @param {() => Shape} element
 * @returns {Shape}
 */
export function mapShape(element) {
  return {
    read(json, pass, depth) {
      if (!isObject(json)) return failContainer(pass, "an object", json);
      if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
      const shape = element();
      const kind = shape.kind ?? OTHER;
      let map = json;
      for (const key in json) {
        if (!hasOwn(json, key)) continue;
        const item = json[key];
        enter(pass, depth, key);
        const value = passesAsItIs(kind, item) ? item : shape.read(item, pass, depth + 1);
        if (value === FAILED) return failInside(pass, key);
        const name = wellFormed(key);
        if (value === item && name === key) continue;
        if (map === json) map = { ...json };
        if (name !== key) delete map[key];
        setOwn(map, name, value);
      }
      return map;
    },

    write(map, pass, depth) {
      if (!isPlainObject(map)) return failContainer(pass, "a plain object", map);
      if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
      const shape = element();
      const json = {};
      for (const key of Object.keys(map)) {
        // As in `JSON.stringify`: such a key is absent, and not `null`.
        if (map[key] === undefined && shape.isUndeclared) continue;
        let written = shape.write(map[key], pass, depth + 1);
        if (written === FAILED && pass.standIn) written = pass.standIn(map[key]);
        if (written === FAILED) return failInside(pass, key);
        setOwn(json, wellFormed(key), written);
      }
      return json;
    },

    element,
    keyType: "string",
  };
}
