import { getOwn, isObject } from "../objects.js";
import { anyShape, isTooDeep, ListShape } from "../values/containers.js";
import { DEPTH_LIMIT, FAILED } from "../values/pass.js";
import { describeChoices, passesAsItIs, stringShape } from "../values/scalars.js";
import { Shape } from "../values/shape.js";
import { COMPONENT, hasAttribute, Modifiable, mapAttributes } from "./modifiable.js";
import { NodeShape } from "./place.js";
import { rawField, Vocabulary, vocabularyOf } from "./vocabulary.js";

/** @import { Field } from "../values/field.js" */
/** @import { Pass } from "../values/pass.js" */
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
  if (!Array.isArray(pairs)) return pass.failContainer("an array of attribute pairs", pairs);
  if (depth + Math.min(pairs.length, 1) >= DEPTH_LIMIT) return pass.failTooDeep();
  /** @type {Attribute[]} */
  const attributes = new Array(pairs.length);
  for (let index = 0; index < pairs.length; index++) {
    const pair = pairs[index];
    if (!Array.isArray(pair) || typeof pair[0] !== "string") {
      pass.failContainer("a pair of a key and a value", pair);
      return pass.failInside(index);
    }
    if (pair.length > 2 && isTooDeep(pair, depth + 1)) return pass.failTooDeep();
    const key = pair[0];
    const json = pair.length > 1 ? pair[1] : true;
    const field = fields?.get(key) ?? rawField;
    let value = json;
    if (!passesAsItIs(field.kind, json)) {
      pass.enter(depth, index);
      pass.enter(depth + 1, 1);
      value = field.read(json, pass, depth + 2);
      if (value === FAILED) return pair.length > 1 ? pass.failInside(index, 1) : pass.failInside(index);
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
  if (depth + Math.min(attributes.length, 1) >= DEPTH_LIMIT) return pass.failTooDeep();
  const pairs = [];
  for (const { key, value, field } of attributes) {
    const json = field.write(value, pass, depth + 2);
    if (json === FAILED) return pass.failInside(pairs.length, 1);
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
    if (!hasAttribute(node, key) && !hasAttribute(node, "style")) return pass.failMissing(key);
  }
  const { children } = component;
  if (children === "any" || node.children.length === 0) return node;
  const index = node.children.findIndex((child) => child[COMPONENT] && !children.includes(child.type));
  if (index < 0) return node;
  const expected = children.length ? `a child of the type ${describeChoices(children)}` : `no child in a ${node.type}`;
  pass.fail("bad-child", expected, undefined, { found: `a ${node.children[index]?.type}` });
  return pass.failInside("children", index);
}

/** A pair of a key and a value, as a recorder must know it. */
class PairShape extends Shape {
  /** @param {Component} [component] */
  constructor(component) {
    super();
    this.component = component;
  }

  /** @type {Shape["partAt"]} */
  partAt(position, pair) {
    if (position !== 1) return position === 0 ? stringShape : undefined;
    const vocabulary = Vocabulary.of();
    return vocabulary.fieldsOf(this.component).get(pair[0])?.shape ?? vocabulary.secretNamesake(pair[0]) ?? anyShape;
  }

  get namesItsParts() {
    return true;
  }
}

export class AttributesShape extends Shape {
  /** @param {typeof NodeAttributes} Attributes The class of its values, which codes itself through this shape. */
  constructor(Attributes) {
    super();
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
    return pass.failContainer("a NodeAttributes", value);
  }

  /** @type {Shape["map"]} */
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
    if (!isObject(json)) return pass.failContainer("a node", json);
    const { type, attributes } = json;
    const children = json.children ?? [];
    if (type === undefined) return pass.failMissing("type");
    if (attributes === undefined) return pass.failMissing("attributes");
    if (typeof type !== "string") return failKey("type", "a string", json, pass);
    if (!Array.isArray(children)) return failKey("children", "an array", json, pass);
    for (const key in json) {
      if (key === "type" || key === "attributes" || key === "children") continue;
      if (isTooDeep(json[key], depth + 1)) return pass.failTooDeep();
    }

    const vocabulary = vocabularyOf(pass);
    const component = vocabulary.component(type);
    if (component && !this.admits(type)) return this.failUnadmitted(type, pass);
    pass.enter(depth, "attributes");
    const pairs = readPairs(attributes, component && vocabulary.fieldsOf(component), pass, depth + 1);
    if (pairs === FAILED) return pass.failInside("attributes");
    const nodes = new Array(children.length);
    const place = children.length > 0 ? this.childPlace(pass.salvage && component) : this;
    pass.enter(depth, "children");
    for (let index = 0; index < children.length; index++) {
      pass.enter(depth + 1, index);
      nodes[index] = place.read(children[index], pass, depth + 2);
      if (nodes[index] === FAILED) return pass.failInside("children", index);
    }
    return checkComponent(new this.Node(type, pairs, nodes, component), pass);
  }

  /** @type {NodeShape["writeNode"]} */
  writeNode(node, pass, depth) {
    if (node[COMPONENT] && !this.admits(node.type)) return this.failUnadmitted(node.type, pass);
    const attributes = writePairs(node.attributes, pass, depth + 1);
    if (attributes === FAILED) return pass.failInside("attributes");
    const children = [];
    const place = this.childPlace();
    for (const child of node.children) {
      const json = place.write(child, pass, depth + 2);
      if (json === FAILED) return pass.failInside("children", children.length);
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

  /** @type {Shape["partAt"]} */
  partAt(key, json) {
    if (key === "attributes") return new ListShape(() => new PairShape(Vocabulary.of().component(json.type)));
    return key === "children" ? new ListShape(() => this) : key === "type" ? stringShape : undefined;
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
    if (!isObject(json)) return pass.failContainer("a node", json);
    const missing = ["$type", "value"].find((key) => getOwn(json, key) === undefined);
    if (missing) return pass.failMissing(missing);
    if (json.$type !== "node") {
      return failKey("$type", '"node"', json, pass, typeof json.$type === "string" ? "unknown-value" : "wrong-type");
    }
    for (const key in json) if (key !== "value" && isTooDeep(json[key], depth + 1)) return pass.failTooDeep();
    pass.enter(depth, "value");
    const node = this.tree.readNode(json.value, pass, depth + 1);
    return node === FAILED ? pass.failInside("value") : node;
  }

  /** @type {NodeShape["writeNode"]} */
  writeNode(node, pass, depth) {
    const value = this.tree.writeNode(node, pass, depth + 1);
    return value === FAILED ? pass.failInside("value") : { $type: "node", value };
  }

  /** @type {NodeShape["identify"]} */
  identify(json) {
    return isObject(json) && json.$type === "node" ? this.tree.identify(json.value) : {};
  }

  /** @type {Shape["partAt"]} */
  partAt(key) {
    return key === "value" ? this.tree : key === "$type" ? stringShape : undefined;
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
  if (key === "children") pass.failContainer(expected, json[key]);
  else pass.fail(code, expected, json[key]);
  return pass.failInside(key);
}
