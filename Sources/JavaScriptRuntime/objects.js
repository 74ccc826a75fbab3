/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * What the engine calls a value, such as `Object` or `Map`.
 * @param {unknown} value
 */
export function tagOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/**
 * Whether a value is a bag of keys, and not a `Map`, a `Date` or the like, whose contents JSON would lose.
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isPlainObject(value) {
  return tagOf(value) === "Object";
}

const WITHOUT_FIELDS =
  /^(Date|RegExp|String|Number|Boolean|(Weak)?(Map|Set)|DataView|FormData|URLSearchParams|Headers)$|Array|erator$/;

/**
 * Whether an object keeps its contents in properties. One that doesn't would fit a struct of optional fields, as `{}`.
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function hasFields(value) {
  if (!isObject(value) || typeof value.then === "function") return false;
  return value.constructor === Object || !WITHOUT_FIELDS.test(tagOf(value));
}

/**
 * @param {object} object
 * @param {string} key
 */
export function hasOwn(object, key) {
  // biome-ignore lint/suspicious/noPrototypeBuiltins: `Object.hasOwn` is missing from iOS 14.
  return Object.prototype.hasOwnProperty.call(object, key);
}

/**
 * Reads a key as data: `constructor` and `__proto__` are absent unless the object itself has them.
 * @param {Record<string, any>} object
 * @param {string} key
 */
export function getOwn(object, key) {
  return hasOwn(object, key) ? object[key] : undefined;
}

/**
 * Writes a key as data: assigning to `__proto__` would replace the object's prototype.
 * @param {Record<string, any>} object
 * @param {string} key
 * @param {unknown} value
 */
export function setOwn(object, key, value) {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * Adds a method as `class` would, so that it isn't enumerable.
 * @param {object} target
 * @param {string} name
 * @param {(this: any, ...parameters: any[]) => unknown} method
 */
export function defineMethod(target, name, method) {
  Object.defineProperty(target, name, { value: method, writable: true, configurable: true });
}

/** Text that differs from page to page. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomName() {
  return Math.random().toString(36).slice(2, 12) + Date.now().toString(36);
}
