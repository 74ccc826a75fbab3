import { anyShape } from "../values/containers.js";
import { Field } from "../values/field.js";
import { OneOfShape } from "../values/one-of.js";
import { Scalar, stringShape } from "../values/scalars.js";
import { OTHER } from "../values/shape.js";
import { COMPONENT, ViewNode } from "./node.js";

/** @import { Shape } from "../values/shape.js" */
/** @import { Modifiable } from "./node.js" */

/**
 * @typedef {object} Component
 * @property {string} type
 * @property {Field[]} properties
 * @property {Map<string, Field>} fields Its properties and events, by key.
 * @property {Shape[]} contexts What its events add to a message's context.
 * @property {"any" | string[]} children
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

/**
 * @param {string} type
 * @param {Catalog[]} catalogs
 */
export function findComponent(type, catalogs) {
  for (const catalog of catalogs) {
    const component = catalog.reach.find(({ components }) => components.has(type))?.components.get(type);
    if (component) return component;
  }
  return undefined;
}

/**
 * How a node or a style reads the attribute with this key. One that nothing declares stays raw.
 * @param {Modifiable} owner
 * @param {string} key
 * @param {Catalog[]} catalogs
 * @returns {Field}
 */
export function findAttribute(owner, key, catalogs) {
  const component = owner[COMPONENT];
  const property = component?.fields.get(key);
  if (property) return property;
  const isNode = owner instanceof ViewNode;
  if (isNode && !component) return new Field(key, anyShape);

  /** @type {Set<Field>} */
  const candidates = new Set();
  for (const catalog of [...(component?.catalog?.reach ?? []), ...catalogs.flatMap(({ reach }) => reach)]) {
    const modifier = catalog.modifiers.get(key);
    if (modifier && (!component || (modifier.rules.for?.includes(component.type) ?? true))) candidates.add(modifier);
    if (isNode) continue;
    for (const { fields } of catalog.components.values()) {
      const field = fields.get(key);
      if (field) candidates.add(field);
    }
  }
  const [first, second] = candidates;
  if (second) return new Field(key, new OneOfShape(() => [...candidates]));
  return first ?? Object.values(builtIns).find((field) => field.key === key) ?? new Field(key, anyShape);
}
