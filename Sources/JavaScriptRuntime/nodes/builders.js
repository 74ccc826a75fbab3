import { defineMethod, isPlainObject } from "../objects.js";
import { evaluate, resolve, SHAPE, shapeOf } from "../values/codec.js";
import { hasConstant } from "../values/constant.js";
import { isRequired, listMembers, makeField, makeFields, valueIn } from "../values/field.js";
import { $message } from "../values/message.js";
import { BOOL } from "../values/numbers.js";
import { $optional } from "../values/rules.js";
import { Catalog, carriers, loadedCatalogs } from "./catalog.js";
import { layoutOf } from "./layout.js";
import { adding, COMPONENT, Modifiable } from "./modifiable.js";
import { ViewNode } from "./node.js";

/** @import { Field, Members, MemberTable } from "../values/field.js" */
/** @import { Component } from "./catalog.js" */
/** @import { LayoutDeclaration } from "./layout.js" */

/** @typedef {((properties?: unknown, children?: unknown) => ViewNode) & { [COMPONENT]: Component }} Builder */

/**
 * @typedef {object} ComponentDeclaration
 * @property {Members} [properties]
 * @property {Members} [events]
 * @property {"any" | string[]} [children]
 * @property {LayoutDeclaration} [layout]
 * @property {string} [childrenKey]
 * @property {string} [impliedChild]
 */

/** @typedef {{ imports?: Catalog[], components?: Builder[], modifiers?: MemberTable }} CatalogDeclaration */

/**
 * Makes the function that builds a component's nodes. Their values are checked when the tree is written.
 * @param {string} type
 * @param {ComponentDeclaration | (() => ComponentDeclaration)} given
 * @returns {Builder}
 */
export function $component(type, given) {
  const declaration = evaluate(given);
  const { properties = {}, events = {}, children = [], childrenKey, impliedChild } = declaration;
  const layout = layoutOf(declaration.layout);
  const propertyFields = makeFields(properties);
  const eventList = listMembers(events);
  const eventFields = eventList.map(([name, , options]) => makeField(name, $optional($message)[SHAPE], options?.key));
  const fields = [...propertyFields, ...eventFields];
  const names = new Set(fields.map((field) => field.name));
  /** @type {Component} */
  const component = {
    type,
    requiredKeys: propertyFields.filter(isRequired).map((field) => field.key),
    fields: new Map(fields.map((field) => [field.key, field])),
    contexts: eventList.flatMap(([, context]) => (context ? shapeOf(context) : [])),
    children,
    layout,
    childrenKey,
    impliedChild,
  };

  /**
   * A flat node leaves out a `null` that means nothing, as a struct does.
   * @type {(value: unknown, field: Field) => boolean}
   */
  const isAbsent = (value, field) =>
    value === undefined ||
    (value === null && layout !== undefined && field.shape.mayBeAbsent === true && !field.shape.keepsNull);

  /** @type {(properties?: unknown, children?: unknown) => ViewNode} */
  const build = (values = {}, nodes = []) => {
    if (!isPlainObject(values) || values instanceof Modifiable) {
      throw new TypeError(`${type} takes an object of properties first, and then its children`);
    }
    const unknown = Object.keys(values).find((name) => !names.has(name));
    if (unknown !== undefined) {
      throw new TypeError(`${type} has no property "${unknown}"; it has ${[...names].join(", ") || "none"}`);
    }
    const attributes = fields
      .map((field) => ({ key: field.key, value: valueIn(field, values), field }))
      .filter(({ value, field }) => !isAbsent(value, field) || hasConstant(field.shape));
    return new ViewNode(type, attributes, flattenChildren(nodes, type), component, layout);
  };
  return Object.assign(build, { [COMPONENT]: component });
}

/**
 * Lets `condition && node` and `items.map(…)` stand among children.
 * @param {unknown} children
 * @param {string} parent
 * @returns {ViewNode[]}
 */
function flattenChildren(children, parent) {
  if (children instanceof ViewNode) return [children];
  if (Array.isArray(children)) return children.flatMap((child) => flattenChildren(child, parent));
  if (children === false || children === null || children === undefined) return [];
  throw new TypeError(`the children of a ${parent} must be nodes, not a ${typeof children}`);
}

/** @param {CatalogDeclaration | (() => CatalogDeclaration)} declaration */
export function $catalog(declaration) {
  const { imports = [], components = [], modifiers = {} } = evaluate(declaration);
  const declared = components.map((builder) => builder[COMPONENT]);
  const fields = listMembers(modifiers).map(([name, type, options]) => {
    const field = makeField(name, resolve(type), options?.key);
    if (options?.for) carriers.set(field, options.for);
    return field;
  });
  const catalog = new Catalog(declared, fields, imports);
  for (const component of declared) component.catalog = catalog;
  for (const modifier of catalog.modifiers.values()) installModifier(modifier);
  loadedCatalogs.push(catalog);
  return catalog;
}

/**
 * Every node gets the method, since one module's modifiers apply to every other's components.
 * @param {Field} latest
 */
function installModifier(latest) {
  /**
   * @this {Modifiable}
   * @param {unknown} value
   */
  function modify(value) {
    const component = this[COMPONENT];
    // Of two unrelated modules that declare one name, the component's own decides.
    const own = component?.catalog?.reach.find(({ modifiersByName }) => modifiersByName.has(latest.name));
    const field = own?.modifiersByName.get(latest.name) ?? latest;
    const allowed = carriers.get(field);
    if (component && allowed && !allowed.includes(component.type)) {
      throw new TypeError(`${field.name} is for ${allowed.join(", ")}, not for ${component.type}`);
    }
    return adding(this, field, value === undefined && field.kind === BOOL ? true : value);
  }
  defineMethod(Modifiable.prototype, latest.name, modify);
}
