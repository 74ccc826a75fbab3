import { MessageError } from "../errors.js";
import { defineMethod, isPlainObject } from "../objects.js";
import { noteDeclared, observed } from "../observed.js";
import { checkHandlers, report, runHandler } from "../settings.js";
import { evaluate } from "../values/codec.js";
import { findEvent, mockBridge, mockedBridges } from "./mock-bridge.js";
import { convertData, dataAsGiven, IN_BRIDGE_MESSAGE } from "./payloads.js";
import { adapterPlatform } from "./platform.js";
import { currentRecorder, recordTraffic } from "./recorder.js";

/** @import { Codec } from "../values/codec.js" */
/** @import { Secrets } from "../values/secrets.js" */
/** @import { AwaitedReply } from "./awaited-reply.js" */
/** @import { Availability } from "./platform.js" */

/** @typedef {{ event: string, data?: Codec }} BridgeReply */
/** @typedef {{ replies?: Record<string, BridgeReply>, once?: typeof AwaitedReply, timeout?: number }} Replies */
/** @typedef {BridgeReply & Availability & Replies} BridgeEvent */
/**
 * @typedef {object} Bridge
 * @property {string} name
 * @property {Record<string, BridgeEvent>} events By their method.
 * @property {(data: unknown, bridge: Bridge, type: Codec | undefined) => unknown} [redact] If it has secrets.
 * @property {Secrets} [secrets] Once a message has been recorded.
 */
/** @typedef {{ id: string, component: string, event: string, data: unknown }} BridgeMessage */

/**
 * Makes the mixin for Hotwire's or Strada's `BridgeComponent`.
 * @param {string} name
 * @param {Bridge["events"] | (() => Bridge["events"])} declaration
 * @param {Availability & Pick<Bridge, "redact"> & { isAvailable?: (one: Availability) => boolean }} [options]
 *   It has `isAvailable` if some app may lack the bridge or an event.
 */
export function $bridge(name, declaration, options = {}) {
  const events = evaluate(declaration);
  const bridge = { name, events, redact: options.redact };
  observed.bridges.push(bridge);
  noteDeclared();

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
        const [, event] = findEvent(events, eventName);
        if (!event || !this.enabled) return false;
        return [options, event].every((one) => options.isAvailable?.(one) ?? true);
      }
    }
    Object.values(events)
      .find((event) => event.once)
      ?.once?.abandonOnDisconnect(Mixed, Base);
    for (const [method, event] of Object.entries(events)) {
      defineMethod(Mixed.prototype, method, function (first, second) {
        // Where there is no data to give, the handlers may come first.
        const skipsData = second === undefined && (typeof first === "function" || (!event.data && hasHandlers(first)));
        const [data, handlers] = skipsData ? [undefined, first] : [first, second];
        const named = typeof handlers === "function" ? { onReply: handlers } : handlers;
        return sendOverBridge(this, bridge, event, data, named);
      });
    }
    return Object.assign(Mixed, { component: name });
  }
  return Object.assign(mixin, { mock: (/** @type {any} */ handlers) => mockBridge(bridge, handlers) });
}

/** @param {unknown} value */
function hasHandlers(value) {
  return isPlainObject(value) && Object.values(value).some((item) => typeof item === "function");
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
  checkHandlers(subject, handlers, Object.keys(event.replies ?? {}));
  const awaited = event.once && new event.once(controller, subject, event);
  /** @param {BridgeMessage} message */
  const redacted = (message) => redactMessage(message, bridge, event.data);
  /** @type {(error: unknown, makeRecord: () => BridgeMessage) => void} */
  const drop = (error, makeRecord) => {
    recordTraffic("web", () => redacted(makeRecord()), error);
    awaited?.abandon(error);
    report(error);
  };
  const noComponent = () => new MessageError("undeliverable", `${subject} was dropped: the app has no such component`);
  const web = controller.bridge;
  try {
    const json = convertData(event.data, "write", data, subject, IN_BRIDGE_MESSAGE);
    if (lacksComponent(web, controller.component)) throw noComponent();
    const callback = (/** @type {BridgeMessage} */ reply) => receiveReply(reply, bridge, event, handlers, awaited);
    // With the properties that aren't sent.
    const given = currentRecorder() && dataAsGiven(event.data, data);
    watchSend(web, callback, (id, sent) => {
      /** @param {string} id */
      const record = (id) => ({ ...sent, id, data: { ...sent.data, ...given, metadata: sent.data?.metadata } });
      if (typeof id === "string") recordTraffic("web", () => redacted(record(id)));
      // It had waited for the adapter, and the app has turned out to have no such component.
      else if (lacksComponent(web, sent.component)) drop(noComponent(), () => record("dropped"));
    });
    controller.send(event.event, json, callback);
  } catch (error) {
    drop(error, () => ({
      id: "dropped",
      component: bridge.name,
      event: event.event,
      data: dataAsGiven(event.data, data),
    }));
  }
  return awaited?.promise;
}

/**
 * @param {BridgeMessage} message
 * @param {Bridge} bridge
 * @param {BridgeEvent} event
 * @param {Record<string, (data: unknown) => unknown>} handlers
 * @param {AwaitedReply} [awaited]
 */
function receiveReply(message, bridge, event, handlers, awaited) {
  const subject = `${bridge.name}'s reply "${message.event}"`;
  const [handler, reply] = findEvent(event.replies, message.event);
  /** @type {unknown} */
  let data;
  let fault;
  try {
    awaited?.take(subject);
    if (!handler || !reply) throw new MessageError("unexpected-reply", `${subject} doesn't answer "${event.event}"`);
    data = convertData(reply.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
  } catch (error) {
    fault = error;
  }
  // A reply without data of its own echoes the send.
  recordTraffic("native", () => redactMessage(message, bridge, reply?.data ?? event.data), fault);
  if (fault || !handler) {
    awaited?.reject(fault);
    return report(fault);
  }
  awaited?.answer(message.event, reply?.data && data);
  runHandler(subject, () => handlers[handler]?.(data));
}

/**
 * @param {BridgeMessage} message
 * @param {Bridge} bridge
 * @param {Codec | undefined} type
 */
export function redactMessage({ id, component, event, data }, bridge, type) {
  return { id, component, event, data: bridge.redact ? bridge.redact(data, bridge, type) : data };
}

/**
 * For the callback of each message that is on its way, who wants to hear that it has left.
 * @type {WeakMap<object, (id: unknown, sent: any) => void>}
 */
const watchers = /* @__PURE__ */ new WeakMap();
const tappedWebBridges = /* @__PURE__ */ new WeakSet();

/**
 * Only the host's web bridge sees a message's id, which it gives out late if the message had to wait for the adapter.
 * @param {any} web
 * @param {object} callback
 * @param {(id: unknown, sent: any) => void} onSent
 */
function watchSend(web, callback, onSent) {
  watchers.set(callback, onSent);
  if (!web?.send || tappedWebBridges.has(web)) return;
  tappedWebBridges.add(web);
  const send = web.send.bind(web);
  web.send = (/** @type {any} */ message) => {
    const id = send(message);
    watchers.get(message?.callback)?.(id, message);
    return id;
  };
}

/**
 * Before an adapter arrives the host queues a message. Afterwards it drops one for an unknown component silently.
 * @param {any} web
 * @param {string} component
 */
function lacksComponent(web, component) {
  return hasAdapter() && web?.supportsComponent(component) === false;
}

export function hasAdapter() {
  return adapterPlatform() !== undefined;
}
