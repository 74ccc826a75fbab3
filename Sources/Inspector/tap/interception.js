import { page, runtime } from "../runtime.js";

/** @typedef {(call: () => any, parameters: any[], isCurrent: boolean) => any} Around It must call `call`, once. */

/** @type {WeakMap<object, { real: any, overrides: Map<PropertyKey, unknown> }>} */
const facades = new WeakMap();
/** @type {WeakMap<object, object>} */
const facadesByReal = new WeakMap();

/** @param {unknown} value */
function canHoldProperties(value) {
  return Object(value) === value;
}

/**
 * The same function to anyone who calls it or reads its properties.
 * @param {Function} original
 * @param {(call: () => any, parameters: any[]) => any} around
 * @returns {any}
 */
export function wrapFunction(original, around) {
  return new Proxy(original, {
    // An object that the app injected refuses any other `this`.
    apply: (target, self, parameters) =>
      around(() => Reflect.apply(target, facades.get(self)?.real ?? self, parameters), parameters),
  });
}

/**
 * Puts a value in the place of a property's, and says whether that had any effect.
 * @param {any} owner
 * @param {string} name
 * @param {unknown} value
 */
export function replaceProperty(owner, name, value) {
  // What is inherited is shadowed unseen, but a setter must hear of the value.
  if (Object.getOwnPropertyDescriptor(owner, name) || owner.__lookupSetter__?.(name)) Reflect.set(owner, name, value);
  else Reflect.defineProperty(owner, name, { value, writable: true, configurable: true });
  return owner[name] === value;
}

/**
 * Stands for an object whose methods can't be replaced, as those of Android's injected ones can't.
 * @param {any} real
 */
function facadeOf(real) {
  const known = facades.has(real) ? real : facadesByReal.get(real);
  if (known) return known;
  const overrides = new Map();
  const methods = new WeakMap();
  // An empty target, since a proxy may not differ from a frozen one.
  const facade = new Proxy(
    {},
    {
      get(_, key) {
        const value = overrides.get(key) ?? real[key];
        if (typeof value !== "function" || runtime.wrapped.has(value)) return value;
        if (!methods.has(value)) {
          methods.set(
            value,
            wrapFunction(value, (call) => call()),
          );
        }
        return methods.get(value);
      },
      set: (_, key, value) => Reflect.set(real, key, value),
      has: (_, key) => key in real,
      ownKeys: () => Reflect.ownKeys(real),
      getPrototypeOf: () => Reflect.getPrototypeOf(real),
      deleteProperty: (_, key) => Reflect.deleteProperty(real, key),
      defineProperty: (_, key, descriptor) => Reflect.defineProperty(real, key, descriptor),
      getOwnPropertyDescriptor(_, key) {
        const descriptor = Reflect.getOwnPropertyDescriptor(real, key);
        return descriptor && { ...descriptor, configurable: true };
      },
    },
  );
  facades.set(facade, { real, overrides });
  facadesByReal.set(real, facade);
  return facade;
}

/** Wraps whichever function stands at a path from `window`. */
export class PathTap {
  /**
   * @param {string[]} path
   * @param {Around} around
   */
  constructor(path, around) {
    this.path = path;
    this.around = around;
    /** @type {WeakMap<object, Function>} */
    this.wrappers = new WeakMap();
    /** @type {unknown} The wrapper that stood at the path when it was last read. */
    this.current = undefined;
    /** @type {unknown[]} WebKit forgets what was put on one of its objects once nothing holds that. */
    this.owners = [];
  }

  /**
   * Gives what should stand in a value's place. That is the value itself, unless it is the function or can't be changed.
   * @param {any} value What the first `depth` names of the path lead to.
   * @returns {unknown}
   */
  tapped(value, depth = 1) {
    const name = this.path[depth];
    if (name === undefined) return typeof value === "function" ? this.wrapperOf(value) : value;
    if (!canHoldProperties(value)) return value;
    this.owners[depth] = value;
    const child = value[name];
    const wanted = this.tapped(child, depth + 1);
    if (wanted === child || replaceProperty(value, name, wanted)) return value;
    const facade = facadeOf(value);
    facades.get(facade)?.overrides.set(name, wanted);
    return facade;
  }

  /** @param {Function} original */
  wrapperOf(original) {
    // Where two paths lead to one property, the other's wrapper may be around ours.
    for (let inner = original; inner; inner = runtime.wrapped.get(inner)) {
      if (this.wrappers.get(inner) !== inner) continue;
      this.current = inner;
      return original;
    }
    /** @type {Function} */
    const wrapper =
      this.wrappers.get(original) ??
      wrapFunction(original, (call, parameters) => this.around(call, parameters, this.current === wrapper));
    runtime.wrapped.set(wrapper, original);
    this.wrappers.set(original, wrapper).set(wrapper, wrapper);
    this.current = wrapper;
    return wrapper;
  }
}

/**
 * Applies its taps each time that one global is read. The app reaches the page only through globals, so it meets a
 * wrapper whenever and however the page has set its receiver.
 */
export class GlobalTap {
  /**
   * @param {string} name
   * @param {import("./guard.js").Guard} guard
   */
  constructor(name, guard) {
    this.name = name;
    this.guard = guard;
    /** @type {PathTap[]} */
    this.taps = [];
    /** @type {(() => unknown) | undefined} */
    this.getter = undefined;
  }

  /** @param {unknown} value */
  tapped(value) {
    return this.taps.reduce((result, tap) => this.guard(() => tap.tapped(result)) ?? result, value);
  }

  /** @param {boolean} awaits Whether to lie in wait for a global that isn't there, which `in` then finds. */
  attach(awaits) {
    const { name } = this;
    const own = Object.getOwnPropertyDescriptor(page, name);
    if (!own && !awaits) return;
    if ((!own && !(name in page)) || (own?.configurable && (!own.get || own.get !== this.getter))) this.intercept(own);
    // A global that `var` or `function` declared can only be assigned to.
    const value = page[name];
    const wanted = this.tapped(value);
    if (wanted !== value) Reflect.set(page, name, wanted);
  }

  /** @param {PropertyDescriptor | undefined} own */
  intercept(own) {
    const { name } = this;
    let held = own?.value;
    let isAbsent = !own;
    /** @param {unknown} value */
    const set = (value) => {
      if (isAbsent) Object.defineProperty(page, name, { enumerable: true });
      isAbsent = false;
      if (own?.set) own.set.call(page, value);
      else held = value;
    };
    const isWritable = !own || own.writable || own.set;
    this.getter = () => this.tapped(own?.get ? own.get.call(page) : held);
    Object.defineProperty(page, name, { configurable: true, get: this.getter, set: isWritable ? set : undefined });
  }
}
