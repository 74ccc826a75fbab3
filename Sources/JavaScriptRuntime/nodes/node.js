import { Codec } from "../values/codec.js";
import { convert } from "../values/pass.js";
import { layoutOf } from "./layout.js";
import { LAYOUT, Modifiable, SOURCE } from "./modifiable.js";
import { bareShape, readRoot, salvageRoot } from "./root.js";
import { stableIdsUnder } from "./stable-ids.js";
import { AttributesShape, NestedNodeShape, TreeShape } from "./tree.js";

/** @import * as api from "../api.js" */
/** @import { Transform } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */
/** @import { FlatLayout, LayoutDeclaration } from "./layout.js" */
/** @import { Attribute } from "./modifiable.js" */
/** @import { RootOptions } from "./root.js" */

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
   * @param {FlatLayout} [layout]
   * @param {unknown} [source] The JSON of a flat node or a placeholder that was read.
   */
  constructor(type, attributes, children, component, layout, source) {
    super(attributes, component);
    this.type = type;
    this.children = children;
    this[LAYOUT] = layout;
    this[SOURCE] = source;
  }

  /**
   * @param {unknown} json
   * @param {RootOptions} [options]
   */
  static decode(json, options) {
    return readRoot(ViewNode, json, options);
  }

  /**
   * @param {unknown} json
   * @param {RootOptions} [options]
   */
  static salvage(json, options) {
    return salvageRoot(ViewNode, json, options);
  }

  /** @param {api.CodingOptions} [options] */
  encode(options) {
    return convert(bareShape(ViewNode, { layout: this[LAYOUT], implied: this.type }), "write", this, options);
  }

  toJSON() {
    return this.encode();
  }

  /** @returns {this} */
  addingStableIds() {
    return /** @type {this} */ (stableIdsUnder("")(this));
  }
}

/**
 * @param {Modifiable} target
 * @param {Transform} transform
 */
export function mapMessages(target, transform) {
  if (!(target instanceof Modifiable)) throw new TypeError("mapMessages needs a node or attributes");
  return (target instanceof ViewNode ? treeShape : attributesShape).map(target, transform);
}

/**
 * The type `node` where it is flat, or admits only some components.
 * @param {{ layout?: LayoutDeclaration, of?: string[], implied?: string }} declaration
 */
export function $nodeOf({ layout, of: admitted, implied }) {
  const shape = bareShape(ViewNode, { layout: layoutOf(layout), admitted, implied });
  return new Codec(shape instanceof TreeShape ? new NestedNodeShape(shape) : shape);
}

/**
 * Where a tree stands in a log, which needs even a root's tag.
 * @param {unknown} node
 */
export function shapeInLog(node) {
  return bareShape(ViewNode, { layout: node instanceof ViewNode ? node[LAYOUT] : undefined });
}

const attributesShape = /* @__PURE__ */ new AttributesShape(NodeAttributes);
const treeShape = /* @__PURE__ */ new TreeShape(ViewNode);

export const $node = /* @__PURE__ */ new Codec(/* @__PURE__ */ new NestedNodeShape(treeShape));
export const $attributes = /* @__PURE__ */ new Codec(attributesShape);
