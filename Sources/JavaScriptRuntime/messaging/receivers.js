import { isObject } from "../objects.js";
import { unwrapped } from "../observed.js";
import { parseEmbedded } from "../values/embedded.js";

/** @typedef {string[] | { event: string }} Receiver The names that lead from `window` to a function, or a DOM event. */

/**
 * Hears what the app sends to a receiver, until the function that it gives is called.
 * @param {Receiver} receiver
 * @param {(message: unknown) => void} receive
 */
export function listenAt(receiver, receive) {
  return Array.isArray(receiver) ? listenAtFunction(receiver, receive) : listenToEvent(receiver.event, receive);
}

/**
 * @param {string} name
 * @param {(message: unknown) => void} receive
 * @param {boolean} [capture] Whether to hear it before the page's own listeners.
 */
export function listenToEvent(name, receive, capture = false) {
  const scope = /** @type {any} */ (globalThis);
  // One that bubbles from the document reaches the window too.
  const heard = new WeakSet();
  /** @param {{ source?: unknown, data?: unknown, detail?: unknown }} event */
  const listener = (event) => {
    // Any frame can post a `message`, and other scripts use it for their own ends.
    if (heard.has(event) || (event.source ?? scope) !== scope) return;
    heard.add(event);
    const content = event.data ?? event.detail;
    const record = typeof content === "string" ? parseEmbedded(content) : content;
    if (isObject(record)) receive(record);
  };
  const targets = [scope, scope.document];
  for (const target of targets) target?.addEventListener?.(name, listener, capture);
  return () => {
    for (const target of targets) target?.removeEventListener?.(name, listener, capture);
  };
}

/**
 * @param {string[]} path
 * @param {(message: unknown) => void} receive
 */
function listenAtFunction(path, receive) {
  let owner = /** @type {any} */ (globalThis);
  for (const name of path.slice(0, -1)) {
    // Replacing an object would remove what else it has, such as Android's `postMessage`.
    if (!isObject(owner[name]) && typeof owner[name] !== "function") owner[name] = {};
    owner = owner[name];
  }
  const receivers = receiversOf(owner, path[path.length - 1] ?? "");
  const entry = { receive };
  receivers.entries.add(entry);
  return () => {
    if (receivers.entries.delete(entry) && receivers.entries.size === 0) receivers.withdraw();
  };
}

/** @typedef {{ entries: Set<{ receive: (message: unknown) => void }>, withdraw: () => void }} Receivers */

/** @type {WeakMap<object, Receivers>} */
const receiversByFunction = /* @__PURE__ */ new WeakMap();

/**
 * All who listen at a path share one function there, so that they can come and go in any order.
 * @param {Record<string, any>} owner
 * @param {string} name
 * @returns {Receivers}
 */
function receiversOf(owner, name) {
  const earlier = unwrapped(owner[name]);
  const known = typeof earlier === "function" ? receiversByFunction.get(earlier) : undefined;
  if (known) return known;
  /** @type {Receivers["entries"]} */
  const entries = new Set();
  const listener = (/** @type {unknown} */ message) => {
    for (const entry of [...entries]) if (entries.has(entry)) entry.receive(message);
    // Another library on the page may be waiting for its own messages.
    if (typeof earlier === "function") earlier.call(owner, message);
  };
  const withdraw = () => {
    if (unwrapped(owner[name]) === listener) owner[name] = earlier ?? (() => {});
  };
  owner[name] = listener;
  receiversByFunction.set(listener, { entries, withdraw });
  return { entries, withdraw };
}
