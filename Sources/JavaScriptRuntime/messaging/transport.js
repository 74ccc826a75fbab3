import { MessageError } from "../errors.js";
import { isObject } from "../objects.js";

/** @import * as api from "../api.js" */

/** @type {Map<string, api.Transport>} */
const webViewTransports = new Map();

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
  const endpoint = scope[global];
  const earlier = endpoint.receive;
  let isListening = true;
  const listener = (/** @type {unknown} */ message) => {
    if (isListening) receive(message);
    // Another library on the page may be waiting for its own messages.
    if (typeof earlier === "function") earlier.call(endpoint, message);
  };
  endpoint.receive = listener;
  // The app gave up this page's requests when the next one loaded. Capturing, so that it runs before the page asks anew.
  const onShow = (/** @type {{ persisted?: boolean }} */ event) => event.persisted && onInterrupted?.();
  scope.addEventListener?.("pageshow", onShow, true);
  return () => {
    scope.removeEventListener?.("pageshow", onShow, true);
    isListening = false;
    if (endpoint.receive === listener) endpoint.receive = earlier ?? (() => {});
  };
}
