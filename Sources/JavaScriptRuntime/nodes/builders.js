import { defineMethod, isPlainObject } from "../objects.js";
import { Codec, shapeOf } from "../values/codec.js";
import { listMembers, makeFields } from "../values/declarations.js";
import { Field } from "../values/field.js";
import { messageShape } from "../values/message.js";
import { OptionalShape } from "../values/rules.js";
import { BOOL } from "../values/shape.js";
import { Catalog, loadedCatalogs } from "./catalog.js";
import { layoutOf } from "./layout.js";
import { adding, COMPONENT, Modifiable } from "./modifiable.js";
import { ViewNode } from "./node.js";

/** @import { Members } from "../values/declarations.js" */
/** @import { Component } from "./catalog.js" */
/** @import { LayoutDeclaration } from "./layout.js" */

/** @typedef {((properties?: unknown, children?: unknown) => ViewNode) & { [COMPONENT]: Component }} Builder */

/**
 * Makes the function that builds a component's nodes. Their values are checked when the tree is written.
 * @param {string} type
 * @param {object} declaration
 * @param {Members} [declaration.properties]
 * @param {Members} [declaration.events]
 * @param {"any" | string[]} [declaration.children]
 * @param {LayoutDeclaration} [declaration.layout]
 * @param {string} [declaration.childrenKey]
 * @param {string} [declaration.impliedChild]
 * @returns {Builder}
 */
export function declareComponent(type, declaration) {
  const { properties = {}, events = {}, children = [], childrenKey, impliedChild } = declaration;
  const layout = layoutOf(declaration.layout);
  const propertyFields = makeFields(properties);
  const eventList = listMembers(events);
  const eventFields = eventList.map(({ name, rules }) => new Field(name, new OptionalShape(messageShape), rules));
  const fields = [...propertyFields, ...eventFields];
  const names = new Set(fields.map((field) => field.name));
  /** @type {Component} */
  const component = {
    type,
    requiredKeys: propertyFields.filter((field) => field.isRequired).map((field) => field.key),
    fields: new Map(fields.map((field) => [field.key, field])),
    contexts: eventList.flatMap((event) => (event.type instanceof Codec ? shapeOf(event.type) : [])),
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
    value === undefined || (value === null && layout !== undefined && field.mayStayAbsent && !field.keepsNull);

  /** @type {(properties?: unknown, children?: unknown) => ViewNode} */
  const build = (given = {}, nodes = []) => {
    if (!isPlainObject(given) || given instanceof Modifiable) {
      throw new TypeError(`${type} takes an object of properties first, and then its children`);
    }
    const unknown = Object.keys(given).find((name) => !names.has(name));
    if (unknown !== undefined) {
      throw new TypeError(`${type} has no property "${unknown}"; it has ${[...names].join(", ") || "none"}`);
    }
    const attributes = fields
      .map((field) => ({ key: field.key, value: field.valueIn(given), field }))
      .filter(({ value, field }) => field.rules.const !== undefined || !isAbsent(value, field));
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

/** @param {{ imports?: Catalog[], components?: Builder[], modifiers?: Members }} declaration */
export function declareCatalog({ imports = [], components = [], modifiers = {} }) {
  const declared = components.map((builder) => builder[COMPONENT]);
  const catalog = new Catalog(declared, makeFields(modifiers), imports);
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
    const allowed = field.rules.for;
    if (component && allowed && !allowed.includes(component.type)) {
      throw new TypeError(`${field.name} is for ${allowed.join(", ")}, not for ${component.type}`);
    }
    return adding(this, field, value === undefined && field.kind === BOOL ? true : value);
  }
  defineMethod(Modifiable.prototype, latest.name, modify);
}
