import { anyShape } from "../values/containers.js";
import { Field } from "../values/field.js";
import { OneOfShape } from "../values/one-of.js";
import { builtIns, Catalog, loadedCatalogs } from "./catalog.js";

/** @import { Component } from "./catalog.js" */

/** An attribute that nothing declares. */
export const rawField = new Field("", anyShape);

/** @type {Map<string, Vocabulary>} */
const vocabularies = new Map();

/** What a list of catalogues knows, arranged for reading trees. */
export class Vocabulary {
  /** @param {Catalog[]} catalogs */
  constructor(catalogs) {
    this.catalogs = [...new Set(catalogs.flatMap(({ reach }) => reach))];
    /** Of two components with one name, the earlier catalogue's counts. */
    this.components = new Map(this.catalogs.flatMap(({ components }) => [...components]).reverse());
    /** @type {Map<Component | undefined, Map<string, Field>>} */
    this.knownFields = new Map();
  }

  /** @param {readonly unknown[]} [catalogs] */
  static of(catalogs = loadedCatalogs) {
    const known = catalogs.filter((catalog) => catalog instanceof Catalog);
    if (known.length < catalogs.length) throw new TypeError("catalogs must be generated modules' `catalog` exports");
    const key = known.map((catalog) => loadedCatalogs.indexOf(catalog)).join();
    const vocabulary = vocabularies.get(key) ?? new Vocabulary(known);
    vocabularies.set(key, vocabulary);
    return vocabulary;
  }

  /**
   * The attributes that a component may carry, by key. Without one, those of a style.
   * @param {Component} [component]
   */
  fieldsOf(component) {
    let fields = this.knownFields.get(component);
    if (!fields) {
      fields = this.gatherFields(component);
      this.knownFields.set(component, fields);
    }
    return fields;
  }

  /** @param {Component} [component] */
  gatherFields(component) {
    const catalogs = [...new Set([...(component?.catalog?.reach ?? []), ...this.catalogs])];
    const modifiers = catalogs.flatMap((catalog) => [...catalog.modifiers.values()]);
    const candidates = component
      ? modifiers.filter(({ rules }) => rules.for?.includes(component.type) ?? true)
      : [...modifiers, ...[...this.components.values()].flatMap(({ fields }) => [...fields.values()])];

    /** @type {Map<string, Field[]>} */
    const groups = new Map();
    for (const field of candidates) {
      if (!groups.get(field.key)?.push(field)) groups.set(field.key, [field]);
    }
    const fields = new Map(Object.entries(builtIns));
    for (const [key, group] of groups) {
      // Where several declarations could apply, a value may fit any.
      fields.set(key, (group.length === 1 && group[0]) || new Field(key, new OneOfShape(() => group)));
    }
    return new Map([...fields, ...(component?.fields ?? [])]);
  }
}
