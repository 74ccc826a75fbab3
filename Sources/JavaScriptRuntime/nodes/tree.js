import { getOwn, isObject } from "../objects.js";
import { anyShape, isTooDeep, ListShape } from "../values/containers.js";
import { messageShape } from "../values/message.js";
import { DEPTH_LIMIT, FAILED } from "../values/pass.js";
import { describeChoices, passesAsItIs, stringShape } from "../values/scalars.js";
import { Shape } from "../values/shape.js";
import { COMPONENT, changing, hasAttribute, Modifiable } from "./modifiable.js";
import { rawField, Vocabulary } from "./vocabulary.js";

/** @import { Field } from "../values/field.js" */
/** @import { Pass } from "../values/pass.js" */
/** @import { Attribute } from "./modifiable.js" */
/** @import { NodeAttributes, ViewNode } from "./node.js" */

/** @param {Pass} pass */
function vocabularyOf(pass) {
  pass.vocabulary ??= Vocabulary.of(pass.options?.catalogs);
  return pass.vocabulary;
}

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
    const value = passesAsItIs(field.kind, json) ? json : field.read(json, pass, depth + 2);
    if (value === FAILED) return pair.length > 1 ? pass.failInside(index, 1) : pass.failInside(index);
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

/**
 * @template {Modifiable} Owner
 * @param {Owner} owner
 * @param {Parameters<Shape["map"]>[1]} transform
 */
function mapAttributes(owner, transform) {
  const attributes = owner.attributes.map((pair) => ({ ...pair, value: pair.field.shape.map(pair.value, transform) }));
  return changing(owner, { attributes });
}

/** A pair of a key and a value, as a recorder must know it. */
class PairShape extends Shape {
  /** @param {import("./catalog.js").Component} [component] */
  constructor(component) {
    super();
    this.component = component;
  }

  /** @type {Shape["partAt"]} */
  partAt(position, pair) {
    if (position !== 1) return position === 0 ? stringShape : undefined;
    const vocabulary = Vocabulary.of();
    const field = vocabulary.fieldsOf(this.component).get(pair[0]);
    if (field) return field.shape;
    // What this component doesn't declare is hidden if another would hide it.
    const namesake = vocabulary.fieldsOf().get(pair[0])?.shape;
    return namesake?.holdsSensitive || namesake?.parts().includes(messageShape) ? namesake : anyShape;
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
}

/** A node as it stands at the root or among children. */
export class TreeShape extends Shape {
  /** @param {typeof ViewNode} Node The class of its values, which codes itself through this shape. */
  constructor(Node) {
    super();
    this.Node = Node;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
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
    const component = vocabulary.components.get(type);
    const pairs = readPairs(attributes, component && vocabulary.fieldsOf(component), pass, depth + 1);
    if (pairs === FAILED) return pass.failInside("attributes");
    const nodes = new Array(children.length);
    for (let index = 0; index < children.length; index++) {
      nodes[index] = this.read(children[index], pass, depth + 2);
      if (nodes[index] === FAILED) return pass.failInside("children", index);
    }
    return checkComponent(new this.Node(type, pairs, nodes, component), pass);
  }

  /** @type {Shape["write"]} */
  write(node, pass, depth) {
    if (!(node instanceof this.Node)) return pass.failContainer("a ViewNode", node);
    const attributes = writePairs(node.attributes, pass, depth + 1);
    if (attributes === FAILED) return pass.failInside("attributes");
    const children = [];
    for (const child of node.children) {
      const json = this.write(child, pass, depth + 2);
      if (json === FAILED) return pass.failInside("children", children.length);
      children.push(json);
    }
    if (checkComponent(node, pass) === FAILED) return FAILED;
    return children.length ? { type: node.type, attributes, children } : { type: node.type, attributes };
  }

  /** @type {Shape["map"]} */
  map(node, transform) {
    if (!(node instanceof this.Node)) return node;
    return changing(mapAttributes(node, transform), {
      children: node.children.map((child) => this.map(child, transform)),
    });
  }

  /** @type {Shape["partAt"]} */
  partAt(key, json) {
    if (key === "attributes") return new ListShape(() => new PairShape(Vocabulary.of().components.get(json.type)));
    return key === "children" ? new ListShape(() => this) : key === "type" ? stringShape : undefined;
  }
}

/** The built-in type `node`: a tree inside an attribute. */
export class NestedNodeShape extends TreeShape {
  /** @param {TreeShape} tree */
  constructor(tree) {
    super(tree.Node);
    this.tree = tree;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (!isObject(json)) return pass.failContainer("a node", json);
    const missing = ["$type", "value"].find((key) => getOwn(json, key) === undefined);
    if (missing) return pass.failMissing(missing);
    if (json.$type !== "node") {
      return failKey("$type", '"node"', json, pass, typeof json.$type === "string" ? "unknown-value" : "wrong-type");
    }
    for (const key in json) if (key !== "value" && isTooDeep(json[key], depth + 1)) return pass.failTooDeep();
    const node = this.tree.read(json.value, pass, depth + 1);
    return node === FAILED ? pass.failInside("value") : node;
  }

  /** @type {Shape["write"]} */
  write(node, pass, depth) {
    const value = this.tree.write(node, pass, depth + 1);
    if (value !== FAILED) return { $type: "node", value };
    return node instanceof this.Node ? pass.failInside("value") : FAILED;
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
