import { runtime } from "../runtime.js";
import { errorFault, faultsOfData, nameIn } from "./faults.js";

/** @import { Bridge, BridgeEvent, BridgeReply } from "../../JavaScriptRuntime/messaging/bridge.js" */
/** @import { Fault } from "../../Viewer/types.js" */
/** @import { Meaning, Sighting } from "../types.js" */
/** @import { Pairing } from "./pairing.js" */

/**
 * @param {any} json
 * @param {Sighting} sighting
 * @param {Pairing} pairing
 * @returns {Meaning}
 */
export function readBridgeMessage(json, { from, web }, pairing) {
  const session = pairing.sessionOf("bridge", web);
  const key = JSON.stringify(["bridge", session, json?.id]);
  // The page takes a reply by its id alone, whatever component it names.
  const ask = from === "native" ? pairing.find(key) : undefined;
  const component = ask?.component ?? json?.component;
  const bridge = bridgesNamed([component]).pop();
  const event = from === "web" ? eventOf(bridge, json?.event) : ask?.event;
  const reply = from === "native" ? replyOf(event, json?.event) : undefined;

  const isNamed = runtime.isObject(json) && typeof component === "string";
  const suspects = isNamed ? bridgesNamed([component, json.component]) : runtime.observed.bridges;
  const body = suspects.reduce(
    (message, one) => redactFor(one, message, one === bridge && (reply?.data ?? event?.data)),
    json,
  );
  const { metadata: _metadata, ...fields } = runtime.isObject(body?.data) ? body.data : {};
  /** @type {Meaning} */
  const meaning = {
    kind: from === "native" ? "reply" : event?.once ? "request" : "send",
    name: `${nameIn(component)}.${nameIn(json?.event)}`,
    body,
    data: runtime.isObject(body?.data) ? fields : body?.data,
    dataPointer: "/data",
    faults: faultsOfKeys(json),
    isUnredacted: !event && !suspects.some((one) => one.secrets?.exist),
    session,
    answers: ask,
  };
  if (from === "web") {
    meaning.opens = {
      key,
      form: "bridge",
      id: json?.id,
      action: json?.event,
      component,
      event,
      timeout: event?.timeout,
    };
  }
  if (meaning.faults.length === 0 && bridge) meaning.faults = faultsOfContent(json, from, bridge, event, reply);
  return meaning;
}

/** @param {unknown[]} names */
function bridgesNamed(names) {
  return runtime.observed.bridges.filter((bridge) => names.includes(bridge.name));
}

/**
 * @param {Bridge | undefined} bridge
 * @param {unknown} name
 */
function eventOf(bridge, name) {
  return Object.values(bridge?.events ?? {}).find((one) => one.event === name);
}

/**
 * @param {BridgeEvent | undefined} event
 * @param {unknown} name
 */
function replyOf(event, name) {
  return Object.values(event?.replies ?? {}).find((one) => one.event === name);
}

/**
 * @param {Bridge} bridge
 * @param {any} message
 * @param {BridgeReply["data"] | false} type
 */
function redactFor(bridge, message, type) {
  const isObject = runtime.isObject(message);
  /** @type {any} */
  const whole = isObject ? message : { data: message };
  const redacted = runtime.redactMessage(whole, bridge, type || undefined);
  return isObject ? redacted : redacted.data;
}

/**
 * @param {unknown} json
 * @returns {Fault[]}
 */
function faultsOfKeys(json) {
  if (!runtime.isObject(json)) return [errorFault("unknown-record", "a bridge's message must be an object")];
  const key = ["id", "component", "event"].find((one) => typeof json[one] !== "string");
  if (key === undefined) return [];
  if (json[key] === undefined) return [errorFault("missing-field", `the message has no "${key}"`, "")];
  return [errorFault("wrong-type", `"${key}" must be a string`, `/${key}`)];
}

/**
 * @param {Record<string, any>} json
 * @param {Sighting["from"]} from
 * @param {Bridge} bridge
 * @param {BridgeEvent | undefined} event
 * @param {BridgeReply | undefined} reply
 */
function faultsOfContent(json, from, bridge, event, reply) {
  const name = JSON.stringify(nameIn(json.event));
  if (from === "web" && !event) {
    const events = Object.values(bridge.events).map((one) => one.event);
    const hint = runtime.suggestionFor(json.event, events);
    return [errorFault("unknown-event", `${bridge.name} has no event ${name}${hint}`, "/event")];
  }
  if (!event) return [];
  if (from === "native" && !reply) {
    return [errorFault("unexpected-reply", `"${event.event}" has no reply ${name}`, "/event")];
  }
  // A reply that declares no data echoes its send.
  if (reply && !reply.data) return [];
  const shape = runtime.dataShape((reply ?? event).data, { metadata: runtime.shapeOf(runtime.optional(runtime.any)) });
  return faultsOfData(shape, json.data, "/data");
}
