import { getOwn, isObject } from "../objects.js";
import { UncheckedShape } from "../values/structure.js";
import { Vocabulary } from "./vocabulary.js";

/** @import { Shape } from "../values/shape.js" */
/** @import { Component } from "./catalog.js" */
/** @import { FlatShape } from "./flat.js" */

/** What nothing declares in a flat node, as a recorder must know it. An unknown component's children are in there. */
export class UndeclaredShape extends UncheckedShape {
  /** @param {FlatShape} anyNode */
  constructor(anyNode) {
    super();
    this.anyNode = anyNode;
  }

  /** @type {Required<Shape>["meanings"]} */
  meanings(json) {
    const { tag, layout } = this.anyNode;
    return isObject(json) && Vocabulary.of().component(getOwn(json, tag), layout) ? [this.anyNode] : [this];
  }

  /**
   * @param {string | number} key
   * @returns {Shape}
   */
  partAt(key) {
    return (typeof key === "string" && Vocabulary.of().secretNamesake(key)) || this;
  }

  get isUndeclared() {
    return true;
  }
}

/** The object of a flat node's attributes, as a recorder must know it. */
export class FlatAttributesShape extends UncheckedShape {
  /**
   * @param {Component | undefined} component
   * @param {UndeclaredShape} undeclared
   */
  constructor(component, undeclared) {
    super();
    this.component = component;
    this.undeclared = undeclared;
  }

  /** @param {string | number} key */
  partAt(key) {
    if (typeof key !== "string") return undefined;
    const field = this.component && Vocabulary.of().fieldsOf(this.component).get(key);
    return field?.shape ?? this.undeclared.partAt(key);
  }

  get namesItsParts() {
    return true;
  }
}
