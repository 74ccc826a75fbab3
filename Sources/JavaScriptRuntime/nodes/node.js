import { convert } from "../values/shape.js";
import { changing, hasAttribute, Modifiable } from "./modifiable.js";
import { AttributesShape, NestedNodeShape, TreeShape } from "./tree.js";

/** @import * as api from "../api.js" */
/** @import { Transform } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */
/** @import { Attribute } from "./modifiable.js" */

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

export const attributesShape = new AttributesShape(NodeAttributes);
export const treeShape = new TreeShape(ViewNode);
export const nestedNodeShape = new NestedNodeShape(treeShape);
