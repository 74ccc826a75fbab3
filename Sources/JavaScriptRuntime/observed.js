/** @import { Bridge } from "./messaging/bridge.js" */
/** @import { Channel } from "./messaging/channel.js" */
/** @import { Link } from "./messaging/link.js" */

/**
 * Hears what no tap on the wire could. None of its methods throws a fault of its own.
 * @typedef {object} Observer
 * @property {() => void} declared
 * @property {(link: Link, text: string, send: () => unknown) => unknown} sending It must call `send`.
 * @property {(link: Link, message: unknown) => void} received
 * @property {(redactedBody: () => unknown, error: unknown) => void} dropped
 * @property {(message: string) => void} strayed
 */

/**
 * What the page has imported so far, and the inspector if it has imported that too.
 * @type {{ bridges: Bridge[], channels: Channel[], by?: Observer }}
 */
export const observed = { bridges: [], channels: [] };

/** The global that counts the bridges and channels of all copies of the runtime, since the inspector sees only one. */
export const DECLARED_COUNT = /* @__PURE__ */ Symbol.for("uigen.declared");

export function noteDeclared() {
  const scope = /** @type {any} */ (globalThis);
  scope[DECLARED_COUNT] = (scope[DECLARED_COUNT] ?? 0) + 1;
  observed.by?.declared();
}

/**
 * For each function that the inspector has put into the page, the one whose place it took.
 * @type {WeakMap<object, any>}
 */
export const wrapped = /* @__PURE__ */ new WeakMap();

/** @param {any} value */
export function unwrapped(value) {
  return wrapped.get(value) ?? value;
}
