import { anyShape } from "../values/any.js";
import { makeField } from "../values/field.js";
import { messageShape } from "../values/message.js";
import { OneOfShape } from "../values/one-of.js";
import { holdsSensitive, shapesUnder, UncheckedShape } from "../values/structure.js";
import { builtIns, Catalog, carriers, loadedCatalogs } from "./catalog.js";

/** @import { Field } from "../values/field.js" */
/** @import { Pass } from "../values/pass.js" */
/** @import { Component } from "./catalog.js" */
/** @import { FlatLayout } from "./layout.js" */

/** An attribute that nothing declares. */
export const rawField = /* @__PURE__ */ makeField("", anyShape);

/** An attribute of an unknown flat component, in which nothing is checked. */
export const opaqueField = /* @__PURE__ */ makeField("", /* @__PURE__ */ new UncheckedShape());

/** @type {Map<string | number, Vocabulary>} By their catalogues' places among those loaded, or by the count of all. */
const vocabularies = /* @__PURE__ */ new Map();

/** What a list of catalogues knows, arranged for reading trees. */
export class Vocabulary {
  /** @param {Catalog[]} catalogs */
  constructor(catalogs) {
    this.catalogs = [...new Set(catalogs.flatMap(({ reach }) => reach))];
    /**
     * Of two components with one name and layout, the earlier catalogue's counts.
     * @type {Map<FlatLayout | undefined, Map<unknown, Component>>}
     */
    this.componentsByLayout = new Map();
    for (const component of this.catalogs.flatMap(({ components }) => [...components.values()]).reverse()) {
      const components = this.componentsByLayout.get(component.layout) ?? new Map();
      this.componentsByLayout.set(component.layout, components.set(component.type, component));
    }
    this.flatLayouts = [...this.componentsByLayout.keys()].filter((layout) => layout !== undefined).reverse();
    this.pairComponents = this.componentsByLayout.get(undefined);
    /** @type {Map<Component | undefined, Map<string, Field>>} */
    this.knownFields = new Map();
  }

  /** @param {readonly unknown[]} [catalogs] */
  static of(catalogs = loadedCatalogs) {
    const key = catalogs === loadedCatalogs ? catalogs.length : catalogs.map(placeOf).join();
    let vocabulary = vocabularies.get(key);
    if (!vocabulary) {
      vocabulary = new Vocabulary(/** @type {Catalog[]} */ (catalogs));
      vocabularies.set(key, vocabulary);
    }
    return vocabulary;
  }

  /**
   * @param {unknown} type
   * @param {FlatLayout} [layout]
   */
  component(type, layout) {
    return (layout ? this.componentsByLayout.get(layout) : this.pairComponents)?.get(type);
  }

  /**
   * What a component doesn't declare is hidden if another would hide it.
   * @param {string} key
   */
  secretNamesake(key) {
    const shape = this.fieldsOf().get(key)?.shape;
    return shape && (holdsSensitive(shape) || shapesUnder([shape]).includes(messageShape)) ? shape : undefined;
  }

  /**
   * The attributes that a component may carry, by key. Without one, those of a style.
   * @param {Component} [component]
   */
  fieldsOf(component) {
    if (component?.lastRead?.vocabulary === this) return component.lastRead.fields;
    let fields = this.knownFields.get(component);
    if (!fields) {
      fields = this.gatherFields(component);
      this.knownFields.set(component, fields);
    }
    if (component) component.lastRead = { vocabulary: this, fields };
    return fields;
  }

  /** @param {Component} [component] */
  gatherFields(component) {
    const catalogs = [...new Set([...(component?.catalog?.reach ?? []), ...this.catalogs])];
    const modifiers = catalogs.flatMap((catalog) => [...catalog.modifiers.values()]);
    const components = [...this.componentsByLayout.values()].flatMap((byType) => [...byType.values()]);
    const candidates = component
      ? modifiers.filter((modifier) => carriers.get(modifier)?.includes(component.type) ?? true)
      : [...modifiers, ...components.flatMap(({ fields }) => [...fields.values()])];

    /** @type {Map<string, Field[]>} */
    const groups = new Map();
    for (const field of candidates) {
      if (!groups.get(field.key)?.push(field)) groups.set(field.key, [field]);
    }
    const fields = new Map(Object.entries(component?.layout ? { id: builtIns.id } : builtIns));
    for (const [key, group] of groups) {
      // A flat module's modifier may have a key that is built into pairs.
      if (component && fields.has(key)) continue;
      // Where several declarations could apply, a value may fit any.
      fields.set(
        key,
        (group.length === 1 && group[0]) || makeField(key, new OneOfShape(() => group.map(withoutDefault))),
      );
    }
    return new Map([...fields, ...(component?.fields ?? [])]);
  }
}

/** @param {unknown} catalog */
function placeOf(catalog) {
  if (catalog instanceof Catalog) return loadedCatalogs.indexOf(catalog);
  throw new TypeError("catalogs must be generated modules' `catalog` exports");
}

/**
 * A value that could be for any of several declarations gets the default of none.
 * @param {Field} field
 */
function withoutDefault({ name, shape }) {
  return makeField(name, (shape.freshDefault && shape.inner) || shape);
}

/** @param {Pass} pass */
export function vocabularyOf(pass) {
  pass.vocabulary ??= Vocabulary.of(pass.catalogs);
  return pass.vocabulary;
}
