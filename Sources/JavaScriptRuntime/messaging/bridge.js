import { MessageError } from "../errors.js";
import { defineMethod, isObject } from "../objects.js";
import { isAppAtLeast, report, runHandler } from "../settings.js";
import { mockBridge, mockedBridges } from "./mock-bridge.js";
import { convertData, IN_BRIDGE_MESSAGE, redactData } from "./payloads.js";
import { currentRecorder, recordTraffic } from "./recorder.js";

/** @import { Codec } from "../values/codec.js" */

/** @typedef {{ event: string, data?: Codec }} BridgeReply */
/** @typedef {BridgeReply & { since?: string, replies?: Record<string, BridgeReply> }} BridgeEvent */
/** @typedef {{ name: string, since?: string, events: Record<string, BridgeEvent> }} Bridge Events by their method. */
/** @typedef {{ id: string, component: string, event: string, data: unknown }} BridgeMessage */

/**
 * Makes the mixin for Hotwire's or Strada's `BridgeComponent`.
 * @param {string} name
 * @param {Bridge["events"]} events
 * @param {{ since?: string }} [options]
 */
export function declareBridge(name, events, { since } = {}) {
  const bridge = { name, since, events };

  /** @param {any} Base */
  function mixin(Base) {
    if (typeof Base?.prototype?.send !== "function") {
      throw new TypeError(`the mixin of the bridge "${name}" needs Hotwire's or Strada's BridgeComponent`);
    }
    class Mixed extends Base {
      /** A desktop browser's user agent lists no components, so Stimulus would skip a mocked one. */
      static get shouldLoad() {
        return mockedBridges.has(name) || (Reflect.get(Base, "shouldLoad", Mixed) ?? true);
      }

      /** @param {string} eventName */
      supports(eventName) {
        const event = Object.values(events).find((candidate) => candidate.event === eventName);
        return Boolean(event && this.enabled && isAppAtLeast(since) && isAppAtLeast(event.since));
      }
    }
    for (const [method, event] of Object.entries(events)) {
      defineMethod(Mixed.prototype, method, function (data, handlers) {
        sendOverBridge(this, bridge, event, data, typeof handlers === "function" ? { onReply: handlers } : handlers);
      });
    }
    return Object.assign(Mixed, { component: name });
  }
  return Object.assign(mixin, { mock: (/** @type {any} */ handlers) => mockBridge(bridge, handlers) });
}

/**
 * @param {any} controller
 * @param {Bridge} bridge
 * @param {BridgeEvent} event
 * @param {unknown} data
 * @param {Record<string, (data: unknown) => unknown>} [handlers]
 */
function sendOverBridge(controller, bridge, event, data, handlers = {}) {
  const subject = `${bridge.name}'s event "${event.event}"`;
  try {
    const json = convertData(event.data, "write", data, subject, IN_BRIDGE_MESSAGE);
    // Before an adapter arrives the host queues a message. Afterwards it drops one for an unknown component silently.
    const hasAdapter = globalThis.document?.documentElement.dataset.bridgePlatform !== undefined;
    if (hasAdapter && controller.bridge?.supportsComponent(controller.component) === false) {
      throw new MessageError("undeliverable", `${subject} was dropped: the app has no such component`);
    }
    const callback = (/** @type {BridgeMessage} */ reply) => receiveReply(reply, bridge, event, handlers);
    if (currentRecorder() && controller.bridge) recordWhenSent(controller.bridge, callback, event);
    controller.send(event.event, json, callback);
  } catch (error) {
    report(error);
  }
}

/**
 * @param {BridgeMessage} message
 * @param {Bridge} bridge
 * @param {BridgeEvent} event
 * @param {Record<string, (data: unknown) => unknown>} handlers
 */
function receiveReply(message, bridge, event, handlers) {
  const subject = `${bridge.name}'s reply "${message.event}"`;
  const [handler, reply] = Object.entries(event.replies ?? {}).find(([, one]) => one.event === message.event) ?? [];
  recordTraffic("native", () => {
    // A reply without data of its own echoes the send, secrets included.
    const types = reply
      ? [reply.data ?? event.data]
      : [event, ...Object.values(event.replies ?? {})].map((one) => one.data);
    return { ...message, data: types.reduce((data, type) => redactData(type, data), message.data) };
  });
  try {
    if (!handler || !reply) throw new MessageError("unexpected-reply", `${subject} doesn't answer "${event.event}"`);
    const data = convertData(reply.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
    runHandler(subject, () => handlers[handler]?.(data));
  } catch (error) {
    report(error);
  }
}

/** @type {WeakMap<object, BridgeEvent>} */
const eventsByCallback = new WeakMap();
const tappedWebBridges = new WeakSet();

/**
 * Only the host's web bridge sees a message's id, which it gives out late if the message had to wait for the adapter.
 * @param {any} web
 * @param {object} callback
 * @param {BridgeEvent} event
 */
function recordWhenSent(web, callback, event) {
  eventsByCallback.set(callback, event);
  if (tappedWebBridges.has(web)) return;
  tappedWebBridges.add(web);
  const send = web.send.bind(web);
  web.send = (/** @type {any} */ message) => {
    const id = send(message);
    const sent = isObject(message) ? eventsByCallback.get(message.callback) : undefined;
    if (sent && typeof id === "string") {
      const { component, event: name, data } = message;
      recordTraffic("web", () => ({ id, component, event: name, data: redactData(sent.data, data) }));
    }
    return id;
  };
}
