import { MessageError } from "../errors.js";
import { isObject } from "../objects.js";

/** @import * as api from "../api.js" */

/** @type {Map<string, api.Transport>} */
const webViewTransports = new Map();

/**
 * The app calls one function for all the handlers of a global, so their transports hear the same messages.
 * @type {WeakMap<api.Transport, api.Transport>}
 */
const firstOfSameGlobal = new WeakMap();

/**
 * The transport that stands for all that hear what this one does.
 * @param {api.Transport} transport
 */
export function inboxOf(transport) {
  return firstOfSameGlobal.get(transport) ?? transport;
}

/**
 * The way to the app around this web view, on iOS or Android. There is one for each pair of names.
 * @param {{ handler?: string, global?: string }} [names]
 * @returns {api.Transport}
 */
export function webViewTransport({ handler = "gbgBridge", global = "GBGBridge" } = {}) {
  const key = JSON.stringify([handler, global]);
  const transport = webViewTransports.get(key) ?? {
    send: (text) => postToApp(text, handler, global),
    listen: (receive, onInterrupted) => listenToApp(receive, global, onInterrupted),
  };
  webViewTransports.set(key, transport);
  const first = webViewTransports.get(JSON.stringify(global)) ?? transport;
  webViewTransports.set(JSON.stringify(global), first);
  firstOfSameGlobal.set(transport, first);
  return transport;
}

/**
 * @param {string} text
 * @param {string} handler
 * @param {string} global
 */
function postToApp(text, handler, global) {
  const scope = /** @type {any} */ (globalThis);
  const port = [scope.webkit?.messageHandlers?.[handler], scope[global]].find((candidate) => candidate?.postMessage);
  if (!port) {
    const names = `webkit.messageHandlers.${handler} nor ${global}.postMessage`;
    throw new MessageError("undeliverable", `this page is not inside the app: it has neither ${names}`);
  }
  port.postMessage(text);
}

/**
 * @param {(message: unknown) => void} receive
 * @param {string} global
 * @param {() => void} [onInterrupted]
 */
function listenToApp(receive, global, onInterrupted) {
  const scope = /** @type {any} */ (globalThis);
  // Replacing the object would remove Android's `postMessage`.
  if (!isObject(scope[global])) scope[global] = {};
  const receivers = receiversOf(scope[global]);
  const entry = { receive };
  receivers.entries.add(entry);
  // The app gave up this page's requests when the next one loaded. Capturing, so that it runs before the page asks anew.
  const onShow = (/** @type {{ persisted?: boolean }} */ event) => event.persisted && onInterrupted?.();
  scope.addEventListener?.("pageshow", onShow, true);
  return () => {
    scope.removeEventListener?.("pageshow", onShow, true);
    if (receivers.entries.delete(entry) && receivers.entries.size === 0) receivers.withdraw();
  };
}

/** @typedef {{ entries: Set<{ receive: (message: unknown) => void }>, withdraw: () => void }} Receivers */

/** @type {WeakMap<object, Receivers>} */
const receiversByFunction = new WeakMap();

/**
 * All who listen at an endpoint share one function there, so that they can come and go in any order.
 * @param {{ receive?: any }} endpoint
 * @returns {Receivers}
 */
function receiversOf(endpoint) {
  const earlier = endpoint.receive;
  const known = typeof earlier === "function" ? receiversByFunction.get(earlier) : undefined;
  if (known) return known;
  /** @type {Receivers["entries"]} */
  const entries = new Set();
  const listener = (/** @type {unknown} */ message) => {
    for (const entry of [...entries]) if (entries.has(entry)) entry.receive(message);
    // Another library on the page may be waiting for its own messages.
    if (typeof earlier === "function") earlier.call(endpoint, message);
  };
  const withdraw = () => {
    if (endpoint.receive === listener) endpoint.receive = earlier ?? (() => {});
  };
  endpoint.receive = listener;
  receiversByFunction.set(listener, { entries, withdraw });
  return { entries, withdraw };
}
