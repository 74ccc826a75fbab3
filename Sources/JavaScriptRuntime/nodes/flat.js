import { getOwn, hasOwn, isObject, setOwn } from "../objects.js";
import { anyShape } from "../values/any.js";
import { SHAPE } from "../values/codec.js";
import { listShape } from "../values/list.js";
import { DEPTH_LIMIT } from "../values/numbers.js";
import { enter, FAILED, fail, failContainer, failInside, failMissing, failTooDeep, isTooDeep } from "../values/pass.js";
import { $string, passesAsItIs } from "../values/scalars.js";
import { holdsMessages } from "../values/structure.js";
import { FlatAttributesShape, UndeclaredShape } from "./flat-secrets.js";
import { COMPONENT, hasAttribute, SOURCE } from "./modifiable.js";
import { NodeShape } from "./place.js";
import { opaqueField, rawField, Vocabulary, vocabularyOf } from "./vocabulary.js";

/** @import { Pass } from "../values/pass.js" */
/** @import { Shape } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */
/** @import { FlatLayout } from "./layout.js" */
/** @import { Attribute } from "./modifiable.js" */
/** @import { ViewNode } from "./node.js" */
/** @import { Place } from "./place.js" */

/** @type {WeakMap<Component, Shape>} */
const childLists = /* @__PURE__ */ new WeakMap();

/** A node that is one object. What was read keeps its JSON, so that it is written back as it came. */
export class FlatShape extends NodeShape {
  /**
   * @param {typeof ViewNode} Node
   * @param {Place & { layout: FlatLayout }} place
   */
  constructor(Node, place) {
    super(Node, place);
    this.tag = place.layout.tag;
    this.propertiesKey = place.layout.propertiesKey;
    this.layout = place.layout;
  }

  /** @param {Component} component */
  childListOf(component) {
    let list = childLists.get(component);
    if (!list) {
      const { children, impliedChild } = component;
      const place = { layout: this.layout, admitted: children === "any" ? undefined : children, implied: impliedChild };
      const child = new FlatShape(this.Node, place);
      list = listShape(() => child);
      childLists.set(component, list);
    }
    return list;
  }

  /** @type {NodeShape["readNode"]} */
  readNode(json, pass, depth) {
    if (!isObject(json)) return failContainer(pass, "a node", json);
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    const type = getOwn(json, this.tag) ?? this.implied;
    if (type === undefined) return failMissing(pass, this.tag);
    if (typeof type !== "string") {
      fail(pass, "wrong-type", "a string", type);
      return failInside(pass, this.tag);
    }
    const component = vocabularyOf(pass).component(type, this.layout);
    if (!component) return isTooDeep(json, depth) ? failTooDeep(pass) : this.opaqueNode(type, json);
    if (!this.admits(type)) return this.failUnadmitted(type, pass);

    const attributes = this.readAttributes(json, component, pass, depth);
    if (attributes === FAILED) return FAILED;
    const children = this.readChildren(json, component, pass, depth);
    if (children === FAILED) return FAILED;
    return checkRequired(new this.Node(type, attributes, children, component, this.layout, json), pass);
  }

  /**
   * Nothing in it is checked, but a fallback may want to look at its keys.
   * @param {string} type
   * @param {Record<string, unknown>} json
   */
  opaqueNode(type, json) {
    const holder = this.holderIn(json);
    const attributes = Object.entries(isObject(holder) ? holder : {})
      .filter(([key, value]) => value !== undefined && (holder !== json || key !== this.tag))
      .map(([key, value]) => ({ key, value, field: opaqueField, json: value }));
    return new this.Node(type, attributes, [], undefined, this.layout, json);
  }

  /**
   * What should be the object of a node's attributes.
   * @param {Record<string, unknown>} json
   * @returns {unknown}
   */
  holderIn(json) {
    return this.propertiesKey === undefined ? json : (getOwn(json, this.propertiesKey) ?? {});
  }

  /**
   * @param {Record<string, unknown>} json
   * @param {Component} component
   * @param {Pass} pass
   * @param {number} depth
   */
  readAttributes(json, component, pass, depth) {
    const { propertiesKey } = this;
    if (propertiesKey === undefined) return this.readMembers(json, component, pass, depth);
    for (const [key, value] of Object.entries(json)) {
      const isRead = key === propertiesKey || key === component.childrenKey;
      if (!isRead && isTooDeep(value, depth + 1)) return failTooDeep(pass);
    }
    const holder = getOwn(json, propertiesKey);
    if (holder === undefined || holder === null) return [];
    enter(pass, depth, propertiesKey);
    const attributes = isObject(holder)
      ? this.readMembers(holder, component, pass, depth + 1)
      : failContainer(pass, "an object", holder);
    return attributes === FAILED ? failInside(pass, propertiesKey) : attributes;
  }

  /**
   * @param {Record<string, unknown>} holder
   * @param {Component} component
   * @param {Pass} pass
   * @param {number} depth
   * @returns {Attribute[] | typeof FAILED}
   */
  readMembers(holder, component, pass, depth) {
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    const fields = vocabularyOf(pass).fieldsOf(component);
    const isBesideTag = this.propertiesKey === undefined;
    const attributes = [];
    for (const key in holder) {
      const json = holder[key];
      if (!hasOwn(holder, key) || json === undefined) continue;
      if (isBesideTag && (key === this.tag || key === component.childrenKey)) continue;
      const field = fields.get(key) ?? rawField;
      enter(pass, depth, key);
      const value = passesAsItIs(field.kind, json) ? json : field.shape.read(json, pass, depth + 1);
      if (value === FAILED) return failInside(pass, key);
      attributes.push({ key, value, field, json });
    }
    return attributes;
  }

  /**
   * @param {Record<string, unknown>} json
   * @param {Component} component
   * @param {Pass} pass
   * @param {number} depth
   * @returns {ViewNode[] | typeof FAILED}
   */
  readChildren(json, component, pass, depth) {
    const key = component.childrenKey;
    const list = key === undefined ? undefined : getOwn(json, key);
    if (key === undefined || list === undefined || list === null) return [];
    enter(pass, depth, key);
    const children = this.childListOf(component).read(list, pass, depth + 1);
    if (children === FAILED) return failInside(pass, key);
    // An empty list would be the caller's own.
    return children === list ? [] : children;
  }

  /** @type {NodeShape["writeNode"]} */
  writeNode(node, pass, depth) {
    const component = node[COMPONENT];
    if (component && !this.admits(node.type)) return this.failUnadmitted(node.type, pass);
    if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
    const source = /** @type {Record<string, unknown> | undefined} */ (node[SOURCE]);
    const { tag, propertiesKey } = this;
    /** @type {Record<string, unknown>} */
    const json = {};
    if (!source || node.type !== this.implied || typeof getOwn(source, tag) === "string") setOwn(json, tag, node.type);

    if (propertiesKey === undefined) {
      if (writeMembers(node.attributes, json, pass, depth) === FAILED) return FAILED;
    } else if (node.attributes.length > 0) {
      const holder = writeMembers(node.attributes, {}, pass, depth + 1);
      if (holder === FAILED) return failInside(pass, propertiesKey);
      setOwn(json, propertiesKey, holder);
    }
    if (component && node.children.length > 0) {
      const key = component.childrenKey ?? "children";
      const children = this.childListOf(component).write(node.children, pass, depth + 1);
      if (children === FAILED) return failInside(pass, key);
      setOwn(json, key, children);
    }
    if (source && this.writeRest(source, json, pass, depth) === FAILED) return FAILED;
    return checkRequired(node, pass) === FAILED ? FAILED : json;
  }

  /**
   * Adds what came but is no part of the node: keys beside the properties, empty containers, and `null`s for those.
   * @param {Record<string, unknown>} source
   * @param {Record<string, unknown>} json
   * @param {Pass} pass
   * @param {number} depth
   */
  writeRest(source, json, pass, depth) {
    for (const [key, value] of Object.entries(source)) {
      if (value === undefined || hasOwn(json, key)) continue;
      const copy = anyShape.write(value, pass, depth + 1);
      if (copy === FAILED) return failInside(pass, key);
      setOwn(json, key, copy);
    }
    return json;
  }

  /** @type {NodeShape["identify"]} */
  identify(json) {
    if (!isObject(json)) return {};
    const holder = this.holderIn(json);
    return { type: getOwn(json, this.tag), id: isObject(holder) ? getOwn(holder, "id") : undefined };
  }

  /** @type {Required<Shape>["partAt"]} */
  partAt(key, json) {
    if (typeof key !== "string") return undefined;
    if (key === this.tag) return $string[SHAPE];
    const component = Vocabulary.of().component(getOwn(json, this.tag) ?? this.implied, this.layout);
    if (component && key === component.childrenKey) return this.childListOf(component);
    const undeclared = new UndeclaredShape(new FlatShape(this.Node, { layout: this.layout }));
    const attributes = new FlatAttributesShape(component, undeclared);
    if (this.propertiesKey === undefined) return attributes.partAt(key);
    return key === this.propertiesKey ? attributes : undeclared.partAt(key);
  }

  get namesItsParts() {
    return true;
  }
}

/**
 * @param {ViewNode} node
 * @param {Pass} pass
 */
function checkRequired(node, pass) {
  const missing = node[COMPONENT]?.requiredKeys.find((key) => !hasAttribute(node, key));
  return missing === undefined ? node : failMissing(pass, missing);
}

/**
 * Of a repeated key, the first is written.
 * @param {Attribute[]} attributes
 * @param {Record<string, unknown>} holder
 * @param {Pass} pass
 * @param {number} depth
 */
function writeMembers(attributes, holder, pass, depth) {
  if (depth >= DEPTH_LIMIT) return failTooDeep(pass);
  for (const { key, value, field, json } of attributes) {
    if (hasOwn(holder, key)) continue;
    const isAsItCame = json !== undefined && !(pass.hidesPlaceholders && holdsMessages(field.shape));
    const written = isAsItCame ? anyShape.write(json, pass, depth + 1) : field.shape.write(value, pass, depth + 1);
    if (written === FAILED) return failInside(pass, key);
    setOwn(holder, key, written);
  }
  return holder;
}
