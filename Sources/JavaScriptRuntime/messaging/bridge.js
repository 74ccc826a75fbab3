import { MessageError } from "../errors.js";
import { defineMethod, isObject, isPlainObject } from "../objects.js";
import { noteDeclared, observed } from "../observed.js";
import { checkHandlers, report, runHandler } from "../settings.js";
import { anyShape } from "../values/containers.js";
import { AwaitedReply } from "./awaited-reply.js";
import { mockBridge, mockedBridges } from "./mock-bridge.js";
import { convertData, dataAsGiven, dataShape, IN_BRIDGE_MESSAGE, secretsOfData } from "./payloads.js";
import { currentPlatform, isAvailable } from "./platform.js";
import { currentRecorder, recordTraffic } from "./recorder.js";

/** @import { Codec } from "../values/codec.js" */
/** @import { Secrets } from "../values/secrets.js" */
/** @import { Availability } from "./platform.js" */

/** @typedef {{ event: string, data?: Codec }} BridgeReply */
/** @typedef {{ replies?: Record<string, BridgeReply>, once?: boolean, timeout?: number }} Replies */
/** @typedef {BridgeReply & Availability & Replies} BridgeEvent */
/**
 * @typedef {object} Bridge
 * @property {string} name
 * @property {Record<string, BridgeEvent>} events By their method.
 * @property {Secrets} [secrets] Once a message has been recorded.
 */
/** @typedef {{ id: string, component: string, event: string, data: unknown }} BridgeMessage */

/**
 * Makes the mixin for Hotwire's or Strada's `BridgeComponent`.
 * @param {string} name
 * @param {Bridge["events"]} events
 * @param {Availability} [availability]
 */
export function declareBridge(name, events, availability = {}) {
  const bridge = { name, events };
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
        const event = Object.values(events).find((candidate) => candidate.event === eventName);
        if (!event || !this.enabled) return false;
        return [availability, event].every((one) => isAvailable(one, currentPlatform()));
      }
    }
    if (Object.values(events).some((event) => event.once)) {
      defineMethod(Mixed.prototype, "disconnect", function () {
        AwaitedReply.abandonAll(this);
        Base.prototype.disconnect?.call(this);
      });
    }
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
  const awaited = event.once ? new AwaitedReply(controller, subject, event.timeout) : undefined;
  /** @param {string} id */
  const body = (id) => ({ id, component: bridge.name, event: event.event, data: dataAsGiven(event.data, data) });
  try {
    const json = convertData(event.data, "write", data, subject, IN_BRIDGE_MESSAGE);
    if (lacksComponent(controller.bridge, controller.component)) {
      throw new MessageError("undeliverable", `${subject} ${NO_COMPONENT}`);
    }
    const callback = (/** @type {BridgeMessage} */ reply) => receiveReply(reply, bridge, event, handlers, awaited);
    if (awaited) awaitedByCallback.set(callback, awaited);
    if (controller.bridge?.send)
      watchSend(controller.bridge, callback, bridge, event, currentRecorder() && body("").data);
    controller.send(event.event, json, callback);
  } catch (error) {
    recordTraffic("web", () => redactMessage(body("dropped"), bridge, event.data), error);
    awaited?.abandon(error);
    report(error);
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
  const [handler, reply] = Object.entries(event.replies ?? {}).find(([, one]) => one.event === message.event) ?? [];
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
  const result = reply?.data && data;
  awaited?.resolve(Object.keys(event.replies ?? {}).length > 1 ? { event: message.event, data: result } : result);
  runHandler(subject, () => handlers[handler]?.(data));
}

/**
 * @param {BridgeMessage} message
 * @param {Bridge} bridge
 * @param {Codec | undefined} type
 */
export function redactMessage({ id, component, event, data }, bridge, type) {
  const messages = () => Object.values(bridge.events).flatMap((one) => [one, ...Object.values(one.replies ?? {})]);
  bridge.secrets ??= secretsOfData(messages().map((one) => one.data));
  return { id, component, event, data: bridge.secrets.redact(data, [dataShape(type, { metadata: anyShape })]) };
}

/**
 * For the callback of each message that is on its way, what makes its record.
 * @type {WeakMap<object, (id: string, sent: any) => unknown>}
 */
const recordsByCallback = new WeakMap();
/** @type {WeakMap<object, AwaitedReply>} */
const awaitedByCallback = new WeakMap();
const tappedWebBridges = new WeakSet();

/**
 * Only the host's web bridge sees a message's id, which it gives out late if the message had to wait for the adapter.
 * @param {any} web
 * @param {object} callback
 * @param {Bridge} bridge
 * @param {BridgeEvent} event
 * @param {object} [given] The data, with the properties that weren't sent.
 */
function watchSend(web, callback, bridge, event, given) {
  recordsByCallback.set(callback, (id, sent) =>
    redactMessage({ ...sent, id, data: { ...sent.data, ...given, metadata: sent.data?.metadata } }, bridge, event.data),
  );
  if (tappedWebBridges.has(web)) return;
  tappedWebBridges.add(web);
  const send = web.send.bind(web);
  web.send = (/** @type {any} */ message) => {
    const id = send(message);
    const makeRecord = isObject(message) ? recordsByCallback.get(message.callback) : undefined;
    if (makeRecord && typeof id === "string") {
      recordTraffic("web", () => makeRecord(id, message));
    } else if (makeRecord && lacksComponent(web, message.component)) {
      // It had waited for the adapter, and the app has turned out to have no such component.
      const error = new MessageError(
        "undeliverable",
        `${message.component}'s event "${message.event}" ${NO_COMPONENT}`,
      );
      recordTraffic("web", () => makeRecord("dropped", message), error);
      awaitedByCallback.get(message.callback)?.abandon(error);
      report(error);
    }
    return id;
  };
}

const NO_COMPONENT = "was dropped: the app has no such component";

/**
 * Before an adapter arrives the host queues a message. Afterwards it drops one for an unknown component silently.
 * @param {any} web
 * @param {string} component
 */
function lacksComponent(web, component) {
  return hasAdapter() && web?.supportsComponent(component) === false;
}

export function hasAdapter() {
  return globalThis.document?.documentElement.dataset.bridgePlatform !== undefined;
}
