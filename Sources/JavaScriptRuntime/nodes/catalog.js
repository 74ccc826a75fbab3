import { anyShape } from "../values/containers.js";
import { Field } from "../values/field.js";
import { Scalar, stringShape } from "../values/scalars.js";
import { OTHER } from "../values/shape.js";

/** @import { Shape } from "../values/shape.js" */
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

const idShape = new Scalar(OTHER, (id, pass) =>
  typeof id === "object" && id !== null
    ? pass.fail("wrong-type", "a string or a number", id)
    : anyShape.read(id, pass, 0),
);

export const builtIns = {
  id: new Field("id", idShape),
  style: new Field("style", stringShape),
  inherit: new Field("inherit", stringShape),
};
