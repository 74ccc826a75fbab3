import { isObject } from "../objects.js";
import { Codec } from "./codec.js";
import { listShape } from "./list.js";
import { mapShape } from "./map.js";
import { fail } from "./pass.js";
import { failOverflow, numberOnWire, wellFormed } from "./scalars.js";

/** @import { Shape } from "./shape.js" */

/** @type {Shape} */
export const anyShape = {
  read(json, pass, depth) {
    if (typeof json === "string") return wellFormed(json);
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    if (typeof json === "boolean" || json === null) return json;
    if (typeof json !== "object") return fail(pass, "wrong-type", "a JSON value", json);
    return Array.isArray(json) ? anyList.read(json, pass, depth) : anyMap.read(json, pass, depth);
  },

  write(value, pass, depth) {
    const plain = isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value;
    if (typeof plain === "number") return numberOnWire(plain);
    if (Array.isArray(plain)) return anyList.write(plain, pass, depth);
    return isObject(plain) ? anyMap.write(plain, pass, depth) : anyShape.read(plain, pass, depth);
  },

  isUndeclared: true,
};

const anyList = /* @__PURE__ */ listShape(() => anyShape);
const anyMap = /* @__PURE__ */ mapShape(() => anyShape);

export const $any = /* @__PURE__ */ new Codec(anyShape);
