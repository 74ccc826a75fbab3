import { anyShape } from "../values/any.js";
import { resolve } from "../values/codec.js";
import { makeField } from "../values/field.js";
import { fail } from "../values/pass.js";
import { $string } from "../values/scalars.js";

/** @import { Field } from "../values/field.js" */
/** @import { Conversion, Shape } from "../values/shape.js" */
/** @import { FlatLayout } from "./layout.js" */

/**
 * @typedef {object} Component
 * @property {string} type
 * @property {string[]} requiredKeys
 * @property {Map<string, Field>} fields Its properties and events, by key.
 * @property {Shape[]} contexts What its events add to a message's context.
 * @property {"any" | string[]} children
 * @property {FlatLayout} [layout]
 * @property {string} [childrenKey] If it is flat and has children.
 * @property {string} [impliedChild] The component of a child without a tag.
 * @property {Catalog} [catalog]
 * @property {{ vocabulary: object, fields: Map<string, Field> }} [lastRead] Saves a look-up for each node.
 */

/** One module's components and modifiers. */
export class Catalog {
  /**
   * @param {Component[]} components
   * @param {Field[]} modifiers
   * @param {Catalog[]} imports Also those of its imports.
   */
  constructor(components, modifiers, imports) {
    this.components = new Map(components.map((component) => [component.type, component]));
    this.modifiers = new Map(modifiers.map((field) => [field.key, field]));
    this.modifiersByName = new Map(modifiers.map((field) => [field.name, field]));
    /** @type {Catalog[]} */
    this.reach = [this, ...imports];
  }
}

/**
 * The catalogue of each generated module that the program has imported.
 * @type {Catalog[]}
 */
export const loadedCatalogs = [];

/**
 * The components that may carry a modifier, if not all may. Fields are read fastest while all have the same properties.
 * @type {WeakMap<Field, string[]>}
 */
export const carriers = /* @__PURE__ */ new WeakMap();

/** @type {Conversion} */
function convertId(id, pass) {
  return typeof id === "object" && id !== null
    ? fail(pass, "wrong-type", "a string or a number", id)
    : anyShape.read(id, pass, 0);
}

export const builtIns = {
  id: /* @__PURE__ */ makeField("id", { read: convertId, write: convertId }),
  style: /* @__PURE__ */ makeField("style", /* @__PURE__ */ resolve($string)),
  inherit: /* @__PURE__ */ makeField("inherit", /* @__PURE__ */ resolve($string)),
};
