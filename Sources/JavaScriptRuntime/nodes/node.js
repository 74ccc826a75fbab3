import { convert } from "../values/shape.js";
import { builtIns } from "./catalog.js";
import { attributesShape, treeShape } from "./tree.js";
import { rawField, Vocabulary } from "./vocabulary.js";

/** @import * as api from "../api.js" */
/** @import { Field } from "../values/field.js" */
/** @import { Transform } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */

/** @typedef {{ key: string, value: unknown, field: Field }} Attribute */

/** A symbol, so that a modifier may have any name. */
export const COMPONENT = Symbol("component");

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
    const isUnknown = this instanceof ViewNode && !this[COMPONENT];
    const field = isUnknown ? undefined : Vocabulary.of().fieldsOf(this[COMPONENT]).get(key);
    return adding(this, field ?? rawField, value, key);
  }

  /** @param {string} id */
  id(id) {
    return adding(this, builtIns.id, id);
  }

  /** @param {string} name */
  style(name) {
    return adding(this, builtIns.style, name);
  }

  /** @param {string} name */
  inherit(name) {
    return adding(this, builtIns.inherit, name);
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
  // On the wire, a property hides a modifier or a built-in of the same key.
  const attribute = { key, value, field: target[COMPONENT]?.fields.get(key) ?? field };
  return changing(target, { attributes: [...target.attributes, attribute] });
}

/**
 * @param {Modifiable} target
 * @param {string} key
 */
export function hasAttribute(target, key) {
  for (const attribute of target.attributes) if (attribute.key === key) return true;
  return false;
}

/** Attributes without a node: a style, or the value of an `attributes` field. */
export class NodeAttributes extends Modifiable {
  /** @param {Attribute[]} [attributes] */
  constructor(attributes = []) {
    super(attributes);
  }

  toJSON() {
    return convert(attributesShape, "write", this);
  }
}

export class ViewNode extends Modifiable {
  /**
   * @param {string} type
   * @param {Attribute[]} attributes
   * @param {ViewNode[]} children
   * @param {Component} [component] Absent if no catalogue knows the type.
   */
  constructor(type, attributes, children, component) {
    super(attributes, component);
    this.type = type;
    this.children = children;
  }

  /**
   * @param {unknown} json
   * @param {api.CodingOptions} [options]
   */
  static decode(json, options) {
    return convert(treeShape, "read", json, options);
  }

  /** @param {api.CodingOptions} [options] */
  encode(options) {
    return convert(treeShape, "write", this, options);
  }

  toJSON() {
    return this.encode();
  }

  /** @returns {this} */
  addingStableIds() {
    return /** @type {this} */ (withStableIds([this], "")[0]);
  }
}

/**
 * @param {ViewNode[]} siblings
 * @param {string} prefix
 * @returns {ViewNode[]}
 */
function withStableIds(siblings, prefix) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return siblings.map((sibling) => {
    let node = sibling;
    if (!hasAttribute(node, "id")) {
      const count = counts.get(node.type) ?? 0;
      counts.set(node.type, count + 1);
      node = node.id(`${prefix && `${prefix}.`}${node.type}${count}`);
    }
    return changing(node, { children: withStableIds(node.children, idAsText(node.get("id"))) });
  });
}

/**
 * An id as a SwiftUIML host reads it, to which the number 7 is "7.0".
 * @param {unknown} id
 */
function idAsText(id) {
  if (typeof id === "number" && Number.isInteger(id)) return id.toFixed(1);
  return id === undefined || typeof id === "object" ? "" : String(id);
}

/**
 * @param {Modifiable} target
 * @param {Transform} transform
 */
export function mapMessages(target, transform) {
  if (!(target instanceof Modifiable)) throw new TypeError("mapMessages needs a node or attributes");
  return (target instanceof ViewNode ? treeShape : attributesShape).map(target, transform);
}
