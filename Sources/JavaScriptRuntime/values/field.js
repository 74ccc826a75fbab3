import { getOwn } from "../objects.js";
import { constrain, OptionalShape } from "./rules.js";

/** @import { Pass } from "./pass.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Shape } from "./shape.js" */

/** A field of a struct, a component's property or a modifier. */
export class Field {
  /**
   * @param {string} name
   * @param {Shape} shape
   * @param {Rules} [rules]
   */
  constructor(name, shape, rules = {}) {
    this.name = name;
    this.key = rules.key ?? name;
    this.rules = rules;
    this.shape = constrain(shape, rules);
    this.kind = (this.shape instanceof OptionalShape ? this.shape.inner : this.shape).kind;
    /** Whether writers may give it under its key on the wire too. */
    this.takesKey = this.key !== name;
    this.hasDefault = rules.default !== undefined;
    /** Whether `null` is a value of its own, and not another way to be absent. */
    this.keepsNull = this.shape instanceof OptionalShape && this.shape.keepsNull;
    this.mayStayAbsent = !this.hasDefault && this.shape instanceof OptionalShape && this.shape.mayBeAbsent;
    this.isRequired = !this.hasDefault && !this.mayStayAbsent;
    /** Whether every object seems to have it, as with `constructor`. */
    this.isInherited = name in Object.prototype;
    /** Whether a reader has something to do when it is absent. */
    this.isAwaited = this.isRequired || this.hasDefault || this.isInherited;
    /**
     * The field that came after this one last time. A sender keeps its order of keys, so this saves most look-ups.
     * @type {Field}
     */
    this.next = this;
  }

  /**
   * The field's value in an object, which may give it through a getter as a `DOMRect` does.
   * @param {Record<string, unknown>} object
   */
  valueIn(object) {
    const value = this.isInherited ? getOwn(object, this.name) : object[this.name];
    return value === undefined && this.takesKey ? getOwn(object, this.key) : value;
  }

  /**
   * @param {unknown} json
   * @param {Pass} pass
   * @param {number} depth
   */
  read(json, pass, depth) {
    if (this.takesDefault(json)) return pass.readWhole(this.shape, this.freshDefault(), depth);
    return this.shape.read(json, pass, depth);
  }

  /**
   * @param {unknown} value
   * @param {Pass} pass
   * @param {number} depth
   */
  write(value, pass, depth) {
    return this.takesDefault(value) ? this.freshDefault() : this.shape.write(value, pass, depth);
  }

  /** @param {unknown} value */
  takesDefault(value) {
    return this.hasDefault && (value === undefined || (value === null && !this.keepsNull));
  }

  /** A copy, so that a change to one value doesn't reach the next. */
  freshDefault() {
    const json = this.rules.default;
    return typeof json === "object" ? JSON.parse(JSON.stringify(json)) : json;
  }
}
