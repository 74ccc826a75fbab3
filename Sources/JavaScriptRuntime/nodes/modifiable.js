import { isPlainObject } from "../objects.js";
import { holdsMessages, mapInside, mapValues } from "../values/structure.js";
import { builtIns } from "./catalog.js";
import { rawField, Vocabulary } from "./vocabulary.js";

/** @import { Field } from "../values/field.js" */
/** @import { Transform } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */
/** @import { ViewNode } from "./node.js" */

/**
 * @typedef {object} Attribute
 * @property {string} key
 * @property {unknown} value
 * @property {Field} field
 * @property {unknown} [json] What a flat node's value was read from, until the value is replaced.
 */

/** Symbols, so that a modifier may have any name. */
export const COMPONENT = /* @__PURE__ */ Symbol("component");
export const LAYOUT = /* @__PURE__ */ Symbol("layout");
export const SOURCE = /* @__PURE__ */ Symbol("source");

/** What modifiers can be called on. It never changes: each gives a copy with one more attribute. */
export class Modifiable {
  /**
   * @param {Attribute[]} attributes
   * @param {Component} [component]
   */
  constructor(attributes, component) {
    this.attributes = attributes;
    this[COMPONENT] = component;
  }

  /** @param {string} key */
  get(key) {
    return this.attributes.find((attribute) => attribute.key === key)?.value;
  }

  /**
   * @param {string} key
   * @param {unknown} [value]
   */
  attribute(key, value = true) {
    const isUnknown = "children" in this && !this[COMPONENT];
    const field = isUnknown ? undefined : Vocabulary.of().fieldsOf(this[COMPONENT]).get(key);
    return adding(this, field ?? rawField, value, key);
  }

  /** @param {string} id */
  id(id) {
    return adding(this, builtIns.id, id);
  }

  /** @param {string} name */
  style(name) {
    return addingStyle(this, builtIns.style, name);
  }

  /** @param {string} name */
  inherit(name) {
    return addingStyle(this, builtIns.inherit, name);
  }
}

/**
 * @template {Modifiable} Target
 * @param {Target} target
 * @param {Partial<ViewNode>} changes
 * @returns {Target}
 */
export function changing(target, changes) {
  return Object.assign(Object.create(Object.getPrototypeOf(target)), target, changes);
}

/**
 * @template {Modifiable} Target
 * @param {Target} target
 * @param {Field} field
 * @param {unknown} value
 */
export function adding(target, field, value, key = field.key) {
  const layout = isNode(target) ? target[LAYOUT] : undefined;
  if (layout && layout.propertiesKey === undefined && (key === layout.tag || key === target[COMPONENT]?.childrenKey)) {
    throw new TypeError(
      `"${key}" holds this node's ${key === layout.tag ? "tag" : "children"}, and can't be an attribute`,
    );
  }
  // On the wire, a property hides a modifier or a built-in of the same key.
  const attribute = { key, value, field: target[COMPONENT]?.fields.get(key) ?? field };
  return changing(target, { attributes: [...target.attributes, attribute] });
}

/**
 * Flat nodes have no styles, so there a modifier may have the key.
 * @template {Modifiable} Target
 * @param {Target} target
 * @param {Field} builtIn
 * @param {string} name
 * @returns {Target}
 */
function addingStyle(target, builtIn, name) {
  return isNode(target) && target[LAYOUT] ? target.attribute(builtIn.key, name) : adding(target, builtIn, name);
}

/**
 * @param {Modifiable} target
 * @param {string} key
 */
export function hasAttribute(target, key) {
  for (const attribute of target.attributes) if (attribute.key === key) return true;
  return false;
}

/**
 * @param {unknown} value
 * @returns {value is ViewNode}
 */
function isNode(value) {
  return value instanceof Modifiable && LAYOUT in value;
}

/**
 * @param {Attribute} attribute
 * @param {unknown} value
 * @returns {Attribute}
 */
function withValue(attribute, value) {
  return value === attribute.value ? attribute : { key: attribute.key, value, field: attribute.field };
}

/**
 * @template {Modifiable} Owner
 * @param {Owner} owner
 * @param {Transform} transform
 */
export function mapAttributes(owner, transform) {
  const attributes = owner.attributes.map((attribute) => {
    const { shape } = attribute.field;
    return holdsMessages(shape) ? withValue(attribute, mapInside(shape, attribute.value, transform)) : attribute;
  });
  return changing(owner, { attributes });
}

/**
 * Replaces the outermost nodes in an owner's attributes, in order. What holds none that changed is shared.
 * @template {Modifiable} Owner
 * @param {Owner} owner
 * @param {(node: ViewNode, key: string) => ViewNode} replace Also gets the attribute's key.
 * @returns {Owner}
 */
export function replacingNodes(owner, replace) {
  const attributes = owner.attributes.map((attribute) => {
    if (!holdsMessages(attribute.field.shape)) return attribute;
    const value = replaceInValue(attribute.value, (node) => replace(node, attribute.key));
    return withValue(attribute, value);
  });
  return hasSameItems(attributes, owner.attributes) ? owner : changing(owner, { attributes });
}

/**
 * @param {unknown} value
 * @param {(node: ViewNode) => ViewNode} replace
 * @returns {unknown}
 */
function replaceInValue(value, replace) {
  if (isNode(value)) return replace(value);
  if (value instanceof Modifiable) return replacingNodes(value, replace);
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  const replaceInPart = (/** @type {unknown} */ part) => replaceInValue(part, replace);
  const copy = Array.isArray(value) ? value.map(replaceInPart) : mapValues(value, replaceInPart);
  return hasSameItems(Object.values(copy), Object.values(value)) ? value : copy;
}

/**
 * @param {unknown[]} left
 * @param {unknown[]} right
 */
function hasSameItems(left, right) {
  return left.every((item, index) => Object.is(item, right[index]));
}
