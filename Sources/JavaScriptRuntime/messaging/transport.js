import { MessageError } from "../errors.js";
import { listenAt } from "./receivers.js";
import { defaultRoutes, describeMissingPorts, findPort } from "./routes.js";

/** @import * as api from "../api.js" */
/** @import { Receiver } from "./receivers.js" */
/** @import { Routes } from "./routes.js" */

/**
 * What all the transports that hear the same messages have in common.
 * @typedef {object} Inbox
 * @property {api.Transport} transport The one that listens for them all.
 * @property {{ count: number }} counter Of the page's ids. Inboxes whose transports post to one place share it.
 * @property {Set<(message: unknown) => void>} listeners Those of the answers that `postMessage` brings.
 */

/** @type {Map<string, api.Transport>} */
const webViewTransports = /* @__PURE__ */ new Map();
/** @type {Map<string, Inbox>} */
const inboxesByReceiver = /* @__PURE__ */ new Map();
/** @type {Map<string, Inbox["counter"]>} */
const countersByPort = /* @__PURE__ */ new Map();
/** @type {WeakMap<api.Transport, Inbox>} */
const inboxes = /* @__PURE__ */ new WeakMap();

/** @param {api.Transport} transport */
export function inboxOf(transport) {
  const inbox = inboxes.get(transport) ?? { transport, counter: { count: 0 }, listeners: new Set() };
  inboxes.set(transport, inbox);
  return inbox;
}

/**
 * The way to the app around this web view, on iOS or Android. There is one for each pair of names.
 * @param {{ handler?: string, global?: string }} [names]
 */
export function webViewTransport(names = {}) {
  return routedTransport(defaultRoutes(names));
}

/**
 * @param {Routes} routes
 * @returns {api.Transport}
 */
export function routedTransport(routes) {
  // Inside the app, the page doesn't open the other platform's receiver.
  const port = findPort(routes);
  const open = port ? [port.route] : Object.values(routes);
  const receivers = new Map(open.flatMap(({ receive }) => (receive ? [[JSON.stringify(receive), receive]] : [])));
  const portKey = JSON.stringify(open.map(({ post }) => post));
  const receiverKey = receivers.size > 0 ? [...receivers.keys()].join() : portKey;
  const key = JSON.stringify([routes, receiverKey]);
  const known = webViewTransports.get(key);
  if (known) return known;

  /** @type {api.Transport} */
  const transport = {
    send: (text) => postToApp(text, routes, inbox),
    listen: (receive, onInterrupted) => listenToApp([...receivers.values()], inbox, receive, onInterrupted),
  };
  const counter = countersByPort.get(portKey) ?? { count: 0 };
  const inbox = inboxesByReceiver.get(receiverKey) ?? { transport, counter, listeners: new Set() };
  webViewTransports.set(key, transport);
  inboxesByReceiver.set(receiverKey, inbox);
  if (!countersByPort.has(portKey)) countersByPort.set(portKey, inbox.counter);
  inboxes.set(transport, inbox);
  return transport;
}

/**
 * @param {string} text
 * @param {Routes} routes
 * @param {Inbox} inbox
 */
function postToApp(text, routes, inbox) {
  const port = findPort(routes);
  if (!port) {
    throw new MessageError("undeliverable", `this page is not inside the app: it has ${describeMissingPorts(routes)}`);
  }
  const promise = port.post(port.route.as === "object" ? JSON.parse(text) : text);
  if (!port.route.replies) return undefined;
  return Promise.resolve(promise).then((answer) => {
    if (answer !== undefined && answer !== null) for (const receive of [...inbox.listeners]) receive(answer);
  });
}

/**
 * @param {Receiver[]} receivers
 * @param {Inbox} inbox
 * @param {(message: unknown) => void} receive
 * @param {() => void} [onInterrupted]
 */
function listenToApp(receivers, inbox, receive, onInterrupted) {
  const scope = /** @type {any} */ (globalThis);
  const stops = receivers.map((receiver) => listenAt(receiver, receive));
  const onAnswer = (/** @type {unknown} */ answer) => receive(answer);
  inbox.listeners.add(onAnswer);
  // The app gave up this page's requests when the next one loaded. Capturing, so that it runs before the page asks anew.
  const onShow = (/** @type {{ persisted?: boolean }} */ event) => event.persisted && onInterrupted?.();
  scope.addEventListener?.("pageshow", onShow, true);
  return () => {
    scope.removeEventListener?.("pageshow", onShow, true);
    inbox.listeners.delete(onAnswer);
    for (const stop of stops) stop();
  };
}
