import { runtime } from "../runtime.js";
import { errorFault, faultsOfData, faultsThrownBy, nameIn } from "./faults.js";

/** @import { Side } from "../../JavaScriptRuntime/api.js" */
/** @import { Channel } from "../../JavaScriptRuntime/messaging/channel.js" */
/** @import { Payload } from "../../JavaScriptRuntime/messaging/envelope.js" */
/** @import { Ask, Meaning } from "../types.js" */
/** @import { Pairing } from "./pairing.js" */

const GBG_DATA_POINTER = "/payload/data";

/**
 * @param {any} json
 * @param {Side} from
 * @param {Channel[]} channels Those of its transport that speak GBGBridge's envelope.
 * @param {Pairing} pairing
 * @returns {Meaning}
 */
export function readGBGMessage(json, from, channels, pairing) {
  const payload = runtime.isObject(json?.payload) ? json.payload : {};
  const keyOf = (/** @type {unknown} */ id) => JSON.stringify(["gbg", id]);
  const named = json?.type === "request" ? undefined : pairing.find(keyOf(runtime.answeredId(json)));
  // Without a schema, only the id that it repeats shows a completion.
  const isCompletion =
    json?.type === "event" &&
    (channels.some((channel) => channel.completions.has(payload.action)) ||
      (named?.state === "acknowledged" && !named.request));
  const isReply = json?.type === "response" || isCompletion;
  const ask = isReply ? named : undefined;

  const suspects = ask?.channel ? [ask.channel] : channels;
  const owners = suspects.filter((channel) => channel.shapeOfData(json?.type, payload));
  const body = runtime.redactEnvelope(json, suspects);
  /** @type {Meaning} */
  const meaning = {
    kind: isReply ? "reply" : json?.type === "request" ? "request" : json?.type === "event" ? "event" : "other",
    name: nameIn(body?.payload?.action),
    body,
    data: body?.payload?.data,
    dataPointer: GBG_DATA_POINTER,
    faults: faultsThrownBy(() => runtime.readEnvelope(json)),
    isUnredacted: owners.length === 0 && !suspects.some((channel) => channel.secrets.exist),
    status: (payload.status ?? "success") === "success" ? undefined : nameIn(body?.payload?.status),
    answers: ask,
    closes: payload.status !== "acknowledged" || (!!ask?.request && !ask.request.completion),
  };
  if (meaning.kind === "request") {
    const channel = owners.find((one) => one.requests.has(payload.action));
    const request = channel?.requests.get(payload.action);
    const timeout = typeof payload.options?.timeout === "number" ? payload.options.timeout : request?.timeout;
    const id = json.correlationId;
    meaning.opens = { key: keyOf(id), form: "gbg", id, action: payload.action, channel, request, timeout };
  }
  if (meaning.faults.length === 0) meaning.faults = faultsOfPlace(json.type, payload, from, isReply, ask);
  if (meaning.faults.length === 0 && channels.length > 0 && (!isReply || ask)) {
    meaning.faults = faultsOfPayload(json.type, payload, from, isReply, suspects);
  }
  return meaning;
}

/**
 * The faults that no schema could allow.
 * @param {string} type
 * @param {Payload} payload
 * @param {Side} from
 * @param {boolean} isReply
 * @param {Ask | undefined} ask
 */
function faultsOfPlace(type, { action, status, error }, from, isReply, ask) {
  if (from === "web" ? isReply : type === "request") {
    return [errorFault("wrong-direction", "only the page asks, and only the app answers", "/type")];
  }
  if (type !== "response") return [];
  if (!status || (status === "error" && !error)) {
    return [errorFault("missing-field", `the response has no "${status ? "error" : "status"}"`, "/payload")];
  }
  if (ask && ask.action !== action) {
    return [errorFault("mismatched-reply", `its request was "${nameIn(ask.action)}"`, "/payload/action")];
  }
  if (ask?.state === "acknowledged") return [errorFault("duplicate-reply", "its request had its response already")];
  return [];
}

/**
 * @param {string} type
 * @param {Payload} payload
 * @param {Side} from
 * @param {boolean} isReply
 * @param {Channel[]} channels
 */
function faultsOfPayload(type, payload, from, isReply, channels) {
  const { action, status = "success", data } = payload;
  const owners = isReply ? channels : channels.filter((channel) => channel.entry(type, action));
  if (owners.length === 0) {
    const names = channels.flatMap((channel) => [...(type === "request" ? channel.requests : channel.events).keys()]);
    const message = `no channel has the ${type} "${nameIn(action)}"${runtime.suggestionFor(action, names)}`;
    return [errorFault("unknown-action", message, "/payload/action")];
  }
  const verdicts = owners.map((channel) => {
    const request = channel.requests.get(action) ?? channel.completions.get(action);
    const isDeclared = status === "success" || (status === "acknowledged" && request?.acknowledgement);
    const shape = !isReply || isDeclared ? channel.shapeOfData(type, payload) : undefined;
    const misdirected = type === "event" && !isReply ? faultsThrownBy(() => channel.eventFrom(action, from)) : [];
    return misdirected.length > 0 || !shape ? misdirected : faultsOfData(shape, data, GBG_DATA_POINTER);
  });
  return verdicts.find((faults) => faults.every((fault) => fault.severity !== "error")) ?? verdicts[0] ?? [];
}
