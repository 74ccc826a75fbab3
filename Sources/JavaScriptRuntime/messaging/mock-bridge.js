import { MessageError } from "../errors.js";
import { checkHandlers, report, runHandler, settings } from "../settings.js";
import { convertData, IN_BRIDGE_MESSAGE } from "./payloads.js";

/** @import { Bridge, BridgeMessage, BridgeReply } from "./bridge.js" */

/** @typedef {Record<string, (data: unknown, reply: unknown) => unknown>} MockBridgeHandlers */

/** @type {Map<string, { bridge: Bridge, handlers: MockBridgeHandlers }>} */
export const mockedBridges = /* @__PURE__ */ new Map();

/**
 * The event or the reply that has this name on the wire, after its method.
 * @template {BridgeReply} Entry
 * @param {Record<string, Entry> | undefined} entries
 * @param {string} name
 * @returns {[string, Entry] | []}
 */
export function findEvent(entries, name) {
  return Object.entries(entries ?? {}).find(([, entry]) => entry.event === name) ?? [];
}

export function findWebBridge() {
  const { HotwireNative, Strada } = /** @type {any} */ (globalThis);
  return (HotwireNative ?? Strada)?.web;
}

/** Stands where the app's own adapter would. */
const mockAdapter = {
  get platform() {
    return settings.platform ?? "ios";
  },
  get supportedComponents() {
    return [...mockedBridges.keys()];
  },
  supportsComponent: (/** @type {string} */ name) => mockedBridges.has(name),
  receive(/** @type {BridgeMessage} */ message) {
    const copy = JSON.parse(JSON.stringify(message));
    // The web bridge stores a message's callback only after this returns.
    setTimeout(() => answerAsMock(copy));
  },
};

/**
 * @param {Bridge} bridge
 * @param {MockBridgeHandlers} handlers
 */
export function mockBridge(bridge, handlers) {
  // Inside the app it would take the real adapter's place. Android's comes late, but the user agent tells at once.
  const { nativeBridge, navigator } = /** @type {any} */ (globalThis);
  if (nativeBridge || navigator?.userAgent?.includes("bridge-components: [")) return;
  const names = Object.keys(bridge.events).map((method) => `on${method.slice(4)}`);
  checkHandlers(`the mock of "${bridge.name}"`, handlers, names);
  mockedBridges.set(bridge.name, { bridge, handlers });
  // Later, so that messages which are already queued find every bridge that the page is about to mock.
  const attach = () => queueMicrotask(() => findWebBridge().setAdapter(mockAdapter));
  if (findWebBridge()) attach();
  else document.addEventListener("web-bridge:ready", attach, { once: true });
}

/** @param {BridgeMessage} message */
function answerAsMock(message) {
  const mock = mockedBridges.get(message.component);
  const subject = `${message.component}'s event "${message.event}"`;
  const [method, event] = findEvent(mock?.bridge.events, message.event);
  if (!mock || !method || !event) return report(new MessageError("unknown-event", `${subject} is not in the schema`));

  /** @param {BridgeReply} reply */
  const replier = (reply) => (/** @type {unknown} */ data) => {
    const json = reply.data ? convertData(reply.data, "write", data, subject, IN_BRIDGE_MESSAGE) : message.data;
    findWebBridge().receive({ ...message, event: reply.event, data: json });
  };
  // `sendDisplay` is mocked by `onDisplay`, and `onDismissed` is called by `sendDismissed`.
  const repliers = Object.entries(event.replies ?? {}).map(([name, reply]) => [`send${name.slice(2)}`, replier(reply)]);
  runHandler(subject, () => {
    const data = convertData(event.data, "read", message.data, subject, IN_BRIDGE_MESSAGE);
    return mock.handlers[`on${method.slice(4)}`]?.(data, Object.fromEntries(repliers));
  });
}
