import { getOwn, isObject } from "../objects.js";
import { anyShape } from "../values/any.js";
import { SHAPE } from "../values/codec.js";
import { describeChoices } from "../values/enum.js";
import { listShape } from "../values/list.js";
import { DEPTH_LIMIT } from "../values/numbers.js";
import { enter, FAILED, fail, failContainer, failInside, failMissing, failTooDeep, isTooDeep } from "../values/pass.js";
import { $string, passesAsItIs } from "../values/scalars.js";
import { UncheckedShape } from "../values/structure.js";
import { COMPONENT, hasAttribute, Modifiable, mapAttributes } from "./modifiable.js";
import { NodeShape } from "./place.js";
import { rawField, Vocabulary, vocabularyOf } from "./vocabulary.js";

/** @import { Field } from "../values/field.js" */
/** @import { Pass } from "../values/pass.js" */
/** @import { Shape } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */
/** @import { Attribute } from "./modifiable.js" */
/** @import { NodeAttributes, ViewNode } from "./node.js" */

/**
 * @param {unknown} pairs
 * @param {Map<string, Field> | undefined} fields
 * @param {Pass} pass
 * @param {number} depth
 * @returns {Attribute[] | typeof FAILED}
 */
function readPairs(pairs, fields, pass, depth) {
  if (!Array.isArray(pairs)) return failContainer(pass, "an array of attribute pairs", pairs);
  if (depth + Math.min(pairs.length, 1) >= DEPTH_LIMIT) return failTooDeep(pass);
  /** @type {Attribute[]} */
  const attributes = new Array(pairs.length);
  for (let index = 0; index < pairs.length; index++) {
    const pair = pairs[index];
    if (!Array.isArray(pair) || typeof pair[0] !== "string") {
      failContainer(pass, "a pair of a key and a value", pair);
      return failInside(pass, index);
    }
    if (pair.length > 2 && isTooDeep(pair, depth + 1)) return failTooDeep(pass);
    const key = pair[0];
    const json = pair.length > 1 ? pair[1] : true;
    const field = fields?.get(key) ?? rawField;
    let value = json;
    if (!passesAsItIs(field.kind, json)) {
      enter(pass, depth, index);
      enter(pass, depth + 1, 1);
      value = field.shape.read(json, pass, depth + 2);
      if (value === FAILED) return pair.length > 1 ? failInside(pass, index, 1) : failInside(pass, index);
    }
    attributes[index] = { key, value, field };
  }
  return attributes;
}

/**
 * @param {Attribute[]} attributes
 * @param {Pass} pass
 * @param {number} depth
 */
function writePairs(attributes, pass, depth) {
  if (depth + Math.min(attributes.length, 1) >= DEPTH_LIMIT) return failTooDeep(pass);
  const pairs = [];
  for (const { key, value, field } of attributes) {
    const json = field.shape.write(value, pass, depth + 2);
    if (json === FAILED) return failInside(pass, pairs.length, 1);
    pairs.push([key, json]);
  }
  return pairs;
}

/**
 * Checks what a node's component says of it as a whole.
 * @param {ViewNode} node
 * @param {Pass} pass
 */
function checkComponent(node, pass) {
  const component = node[COMPONENT];
  if (!component) return node;
  for (const key of component.requiredKeys) {
    // A layout's style may yet supply it.
    if (!hasAttribute(node, key) && !hasAttribute(node, "style")) return failMissing(pass, key);
  }
  const { children } = component;
  if (children === "any" || node.children.length === 0) return node;
  const index = node.children.findIndex((child) => child[COMPONENT] && !children.includes(child.type));
  if (index < 0) return node;
  const expected = children.length ? `a child of the type ${describeChoices(children)}` : `no child in a ${node.type}`;
  fail(pass, "bad-child", expected, undefined, { found: `a ${node.children[index]?.type}` });
  return failInside(pass, "children", index);
}

/** A pair of a key and a value, as a recorder must know it. */
class PairShape extends UncheckedShape {
  /** @param {Component} [component] */
  constructor(component) {
    super();
    this.component = component;
  }

  /** @type {Required<Shape>["partAt"]} */
  partAt(position, pair) {
    if (position !== 1) return position === 0 ? $string[SHAPE] : undefined;
    const vocabulary = Vocabulary.of();
    return vocabulary.fieldsOf(this.component).get(pair[0])?.shape ?? vocabulary.secretNamesake(pair[0]) ?? anyShape;
  }

  get namesItsParts() {
    return true;
  }
}

export class AttributesShape {
  /** @param {typeof NodeAttributes} Attributes The class of its values, which codes itself through this shape. */
  constructor(Attributes) {
    this.Attributes = Attributes;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const attributes = readPairs(json, vocabularyOf(pass).fieldsOf(), pass, depth);
    return attributes === FAILED ? FAILED : new this.Attributes(attributes);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    if (value instanceof this.Attributes) return writePairs(value.attributes, pass, depth);
    return failContainer(pass, "a NodeAttributes", value);
  }

  /** @type {Required<Shape>["map"]} */
  map(owner, transform) {
    return owner instanceof Modifiable ? mapAttributes(owner, transform) : owner;
  }

  partAt() {
    return new PairShape();
  }

  get carriesMessages() {
    return true;
  }
}

/** A node of pairs as it stands at the root or among children. */
export class TreeShape extends NodeShape {
  /**
   * Where a node's children stand. Only a salvage asks what that admits: otherwise their parent checks it, last.
   * @param {Component} [parent]
   */
  childPlace(parent) {
    const admitted = parent?.children === "any" ? undefined : parent?.children;
    return admitted || this.admitted ? new TreeShape(this.Node, { admitted }) : this;
  }

  /** @type {NodeShape["readNode"]} */
  readNode(json, pass, depth) {
    if (!isObject(json)) return failContainer(pass, "a node", json);
    const { type, attributes } = json;
    const children = json.children ?? [];
    if (type === undefined) return failMissing(pass, "type");
    if (attributes === undefined) return failMissing(pass, "attributes");
    if (typeof type !== "string") return failKey("type", "a string", json, pass);
    if (!Array.isArray(children)) return failKey("children", "an array", json, pass);
    for (const key in json) {
      if (key === "type" || key === "attributes" || key === "children") continue;
      if (isTooDeep(json[key], depth + 1)) return failTooDeep(pass);
    }

    const vocabulary = vocabularyOf(pass);
    const component = vocabulary.component(type);
    if (component && !this.admits(type)) return this.failUnadmitted(type, pass);
    enter(pass, depth, "attributes");
    const pairs = readPairs(attributes, component && vocabulary.fieldsOf(component), pass, depth + 1);
    if (pairs === FAILED) return failInside(pass, "attributes");
    const nodes = new Array(children.length);
    const place = children.length > 0 ? this.childPlace(pass.salvage && component) : this;
    enter(pass, depth, "children");
    for (let index = 0; index < children.length; index++) {
      enter(pass, depth + 1, index);
      nodes[index] = place.read(children[index], pass, depth + 2);
      if (nodes[index] === FAILED) return failInside(pass, "children", index);
    }
    return checkComponent(new this.Node(type, pairs, nodes, component), pass);
  }

  /** @type {NodeShape["writeNode"]} */
  writeNode(node, pass, depth) {
    if (node[COMPONENT] && !this.admits(node.type)) return this.failUnadmitted(node.type, pass);
    const attributes = writePairs(node.attributes, pass, depth + 1);
    if (attributes === FAILED) return failInside(pass, "attributes");
    const children = [];
    const place = this.childPlace();
    for (const child of node.children) {
      const json = place.write(child, pass, depth + 2);
      if (json === FAILED) return failInside(pass, "children", children.length);
      children.push(json);
    }
    if (checkComponent(node, pass) === FAILED) return FAILED;
    return children.length ? { type: node.type, attributes, children } : { type: node.type, attributes };
  }

  /** @type {NodeShape["identify"]} */
  identify(json) {
    if (!isObject(json)) return {};
    const pairs = Array.isArray(json.attributes) ? json.attributes : [];
    return { type: json.type, id: pairs.find((pair) => Array.isArray(pair) && pair[0] === "id")?.[1] };
  }

  /** @type {Required<Shape>["partAt"]} */
  partAt(key, json) {
    if (key === "attributes") return listShape(() => new PairShape(Vocabulary.of().component(json.type)));
    return key === "children" ? listShape(() => this) : key === "type" ? $string[SHAPE] : undefined;
  }
}

/** The built-in type `node` among pairs: a tree inside an attribute. */
export class NestedNodeShape extends NodeShape {
  /** @param {TreeShape} tree */
  constructor(tree) {
    super(tree.Node, { admitted: tree.admitted });
    this.tree = tree;
  }

  /** @type {NodeShape["readNode"]} */
  readNode(json, pass, depth) {
    if (!isObject(json)) return failContainer(pass, "a node", json);
    const missing = ["$type", "value"].find((key) => getOwn(json, key) === undefined);
    if (missing) return failMissing(pass, missing);
    if (json.$type !== "node") {
      return failKey("$type", '"node"', json, pass, typeof json.$type === "string" ? "unknown-value" : "wrong-type");
    }
    for (const key in json) if (key !== "value" && isTooDeep(json[key], depth + 1)) return failTooDeep(pass);
    enter(pass, depth, "value");
    const node = this.tree.readNode(json.value, pass, depth + 1);
    return node === FAILED ? failInside(pass, "value") : node;
  }

  /** @type {NodeShape["writeNode"]} */
  writeNode(node, pass, depth) {
    const value = this.tree.writeNode(node, pass, depth + 1);
    return value === FAILED ? failInside(pass, "value") : { $type: "node", value };
  }

  /** @type {NodeShape["identify"]} */
  identify(json) {
    return isObject(json) && json.$type === "node" ? this.tree.identify(json.value) : {};
  }

  /** @type {Required<Shape>["partAt"]} */
  partAt(key) {
    return key === "value" ? this.tree : key === "$type" ? $string[SHAPE] : undefined;
  }
}

/**
 * @param {string} key
 * @param {string} expected
 * @param {Record<string, unknown>} json
 * @param {Pass} pass
 * @param {"wrong-type" | "unknown-value"} [code]
 */
function failKey(key, expected, json, pass, code = "wrong-type") {
  if (key === "children") failContainer(pass, expected, json[key]);
  else fail(pass, code, expected, json[key]);
  return failInside(pass, key);
}
