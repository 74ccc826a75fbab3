import { isObject, isPlainObject, ownsProperty, setOwn } from "../objects.js";
import { DEPTH_LIMIT, FAILED } from "./pass.js";
import { failOverflow, numberOnWire, passesAsItIs, wellFormed } from "./scalars.js";
import { Shape } from "./shape.js";

/** A shape around one other, which is looked up on first use, since it may be declared later. */
export class Container extends Shape {
  /** @param {() => Shape} findElement */
  constructor(findElement) {
    super();
    this.findElement = findElement;
    /** @type {Shape | undefined} */
    this.foundElement = undefined;
  }

  get element() {
    this.foundElement ??= this.findElement();
    return this.foundElement;
  }

  parts() {
    return [this.element];
  }
}

export class ListShape extends Container {
  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (!Array.isArray(json)) return pass.failContainer("an array", json);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const { element } = this;
    const { kind } = element;
    let list = json;
    for (let index = 0; index < json.length; index++) {
      const item = json[index];
      if (passesAsItIs(kind, item)) continue;
      pass.enter(depth, index);
      const value = element.read(item, pass, depth + 1);
      if (value === FAILED) return pass.failInside(index);
      if (value === item) continue;
      if (list === json) list = json.slice();
      list[index] = value;
    }
    return list;
  }

  /** @type {Shape["write"]} */
  write(list, pass, depth) {
    if (!Array.isArray(list)) return pass.failContainer("an array", list);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const json = [];
    for (const item of list) {
      let written = this.element.write(item, pass, depth + 1);
      if (written === FAILED) written = pass.standIn(item ?? null);
      if (written === FAILED) return pass.failInside(json.length);
      json.push(written);
    }
    return json;
  }

  /** @type {Shape["map"]} */
  map(list, transform) {
    return Array.isArray(list) ? list.map((item) => this.element.map(item, transform)) : list;
  }

  /** @type {Shape["partAt"]} */
  partAt(key) {
    return typeof key === "number" ? this.element : undefined;
  }
}

export class MapShape extends Container {
  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (!isObject(json)) return pass.failContainer("an object", json);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const { element } = this;
    let map = json;
    for (const key in json) {
      if (!ownsProperty.call(json, key)) continue;
      const item = json[key];
      pass.enter(depth, key);
      const value = passesAsItIs(element.kind, item) ? item : element.read(item, pass, depth + 1);
      if (value === FAILED) return pass.failInside(key);
      const name = wellFormed(key);
      if (value === item && name === key) continue;
      if (map === json) map = { ...json };
      if (name !== key) delete map[key];
      setOwn(map, name, value);
    }
    return map;
  }

  /** @type {Shape["write"]} */
  write(map, pass, depth) {
    if (!isPlainObject(map)) return pass.failContainer("a plain object", map);
    if (depth >= DEPTH_LIMIT) return pass.failTooDeep();
    const json = {};
    for (const key of Object.keys(map)) {
      // As in `JSON.stringify`: such a key is absent, and not `null`.
      if (map[key] === undefined && this.element === anyShape) continue;
      let written = this.element.write(map[key], pass, depth + 1);
      if (written === FAILED) written = pass.standIn(map[key]);
      if (written === FAILED) return pass.failInside(key);
      setOwn(json, wellFormed(key), written);
    }
    return json;
  }

  /** @type {Shape["map"]} */
  map(map, transform) {
    return isPlainObject(map) ? mapValues(map, (item) => this.element.map(item, transform)) : map;
  }

  /** @type {Shape["partAt"]} */
  partAt(key) {
    return typeof key === "string" ? this.element : undefined;
  }
}

/**
 * @param {Record<string, unknown>} object
 * @param {(value: unknown, key: string) => unknown} transform
 */
export function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

class AnyShape extends Shape {
  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (typeof json === "string") return wellFormed(json);
    if (typeof json === "number") return Number.isFinite(json) ? json : failOverflow(pass);
    if (typeof json === "boolean" || json === null) return json;
    if (typeof json !== "object") return pass.fail("wrong-type", "a JSON value", json);
    return Array.isArray(json) ? anyList.read(json, pass, depth) : anyMap.read(json, pass, depth);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    const plain = isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value;
    if (typeof plain === "number") return numberOnWire(plain);
    if (Array.isArray(plain)) return anyList.write(plain, pass, depth);
    return isObject(plain) ? anyMap.write(plain, pass, depth) : this.read(plain, pass, depth);
  }

  partAt() {
    return this;
  }

  get isUndeclared() {
    return true;
  }

  /**
   * Text may be the JSON of something that holds a secret.
   * @type {Shape["showsScalar"]}
   */
  showsScalar(json) {
    return typeof json !== "string" || !/^\s*[{[]/.test(json);
  }
}

export const anyShape = new AnyShape();
const anyList = new ListShape(() => anyShape);
const anyMap = new MapShape(() => anyShape);

/**
 * The depth limit holds also for what readers ignore.
 * @param {unknown} json
 * @param {number} depth
 * @returns {boolean}
 */
export function isTooDeep(json, depth) {
  if (typeof json !== "object" || json === null) return false;
  return depth >= DEPTH_LIMIT || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}
