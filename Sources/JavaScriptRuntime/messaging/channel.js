import { MessageError } from "../errors.js";
import { isObject } from "../objects.js";
import { shapeOf } from "../values/codec.js";
import { REDACTED } from "../values/shape.js";
import { capabilitiesType } from "./envelope.js";
import { redactData } from "./payloads.js";

/** @import * as api from "../api.js" */
/** @import { Codec } from "../values/codec.js" */

/**
 * @typedef {object} ChannelRequest
 * @property {string} action
 * @property {Codec} [data]
 * @property {Codec} [result]
 * @property {Codec} [acknowledgement]
 * @property {string} [completion]
 * @property {string} [capability]
 * @property {number} [timeout]
 */

/** @typedef {{ action: string, data?: Codec, from?: api.Side }} ChannelEvent */

/** @type {ChannelRequest} */
export const CAPABILITY_QUERY = { action: "capability.query", result: capabilitiesType, timeout: 5000 };

/** A channel as its schema declares it. */
export class Channel {
  /**
   * @param {string} name
   * @param {object} declaration
   * @param {string} declaration.handler
   * @param {string} declaration.global
   * @param {Record<string, ChannelRequest>} [declaration.requests] By their method.
   * @param {ChannelEvent[]} [declaration.events]
   */
  constructor(name, { handler, global, requests = {}, events = [] }) {
    const all = [CAPABILITY_QUERY, ...Object.values(requests)];
    this.name = name;
    this.endpoint = { handler, global };
    this.methods = requests;
    this.requests = new Map(all.map((request) => [request.action, request]));
    this.completions = new Map(all.flatMap((request) => (request.completion ? [[request.completion, request]] : [])));
    this.events = new Map(events.map((event) => [event.action, event]));
  }

  /**
   * The event of this name, which `sender` must be allowed to send.
   * @param {string} action
   * @param {api.Side} sender
   */
  eventFrom(action, sender) {
    const event = this.events.get(action);
    if (!event) throw new MessageError("unknown-action", `${this.name} has no event "${action}"`);
    if ((event.from ?? sender) === sender) return event;
    throw new MessageError("wrong-direction", `${this.name}'s event "${action}" comes only from ${event.from}`);
  }

  /**
   * The types that the data of a message with this action could have.
   * @param {unknown} type
   * @param {Record<string, any>} payload
   */
  dataTypes(type, { action, status }) {
    const request = this.requests.get(action) ?? this.completions.get(action);
    const event = this.events.get(action);
    if (type === "event" && (event || this.completions.has(action))) return [event ? event.data : request?.result];
    if (type === "request" && request) return [request.data];
    if (type === "response" && request && status === "success") return [request.result];
    if (type === "response" && request?.acknowledgement && status === "acknowledged") return [request.acknowledgement];
    return request || event ? [request?.data, request?.result, request?.acknowledgement, event?.data] : undefined;
  }

  get holdsSensitive() {
    const types = [...this.requests.values()].flatMap((request) => [
      request.data,
      request.result,
      request.acknowledgement,
    ]);
    return [...types, ...[...this.events.values()].map((event) => event.data)].some(
      (type) => type && shapeOf(type).holdsSensitive,
    );
  }
}

/**
 * Hides the sensitive values of a message, however malformed. What no schema explains is hidden whole.
 * @param {unknown} json
 * @param {Channel[]} channels
 */
export function redactEnvelope(json, channels) {
  const hide = (/** @type {unknown} */ part) => (channels.some((one) => one.holdsSensitive) ? REDACTED : part);
  if (!isObject(json) || !isObject(json.payload)) return hide(json);
  const { payload } = json;
  if (payload.data === undefined || payload.data === null) return json;
  const types = channels.map((channel) => channel.dataTypes(json.type, payload)).find(Boolean);
  const data = types ? types.reduce((rest, type) => redactData(type, rest), payload.data) : hide(payload.data);
  return { ...json, payload: { ...payload, data } };
}
