import { builtIns } from "./catalog.js";
import { rawField, Vocabulary } from "./vocabulary.js";

/** @import { Field } from "../values/field.js" */
/** @import { Component } from "./catalog.js" */
/** @import { ViewNode } from "./node.js" */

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
