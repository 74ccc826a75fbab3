import { MessageError } from "../errors.js";
import { isObject } from "../objects.js";
import { stringShape } from "../values/scalars.js";
import { capabilitiesType, envelopeShape } from "./envelope.js";
import { dataShape, secretsOfData } from "./payloads.js";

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
 * @property {api.Platform[]} [platforms]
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
   * @param {api.Platform[]} [declaration.platforms]
   * @param {Record<string, ChannelRequest>} [declaration.requests] By their method.
   * @param {ChannelEvent[]} [declaration.events]
   */
  constructor(name, { handler, global, platforms, requests = {}, events = [] }) {
    const all = [CAPABILITY_QUERY, ...Object.values(requests)];
    this.name = name;
    this.endpoint = { handler, global };
    this.platforms = platforms;
    this.methods = requests;
    this.requests = new Map(all.map((request) => [request.action, request]));
    this.completions = new Map(all.flatMap((request) => (request.completion ? [[request.completion, request]] : [])));
    this.events = new Map(events.map((event) => [event.action, event]));
    /** @type {import("../values/secrets.js").Secrets | undefined} */
    this.knownSecrets = undefined;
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
   * What the data of a message should be, if this channel declares its action.
   * @param {unknown} type
   * @param {Record<string, any>} payload
   */
  shapeOfData(type, { action, status }) {
    const [request, completed, event] = [
      this.requests.get(action),
      this.completions.get(action),
      this.events.get(action),
    ];
    if (type === "event" && completed) return dataShape(completed.result, { correlationId: stringShape });
    if (event && (type === "event" || !request)) return dataShape(event.data);
    if (!request) return undefined;
    if (type !== "response") return dataShape(request.data);
    return dataShape(status === "acknowledged" ? request.acknowledgement : request.result);
  }

  get secrets() {
    this.knownSecrets ??= secretsOfData([
      ...[...this.requests.values()].flatMap((request) => [request.data, request.result, request.acknowledgement]),
      ...[...this.events.values()].map((event) => event.data),
    ]);
    return this.knownSecrets;
  }
}

/**
 * Hides the sensitive values of a message, however malformed.
 * @param {any} json
 * @param {Channel[]} channels
 */
export function redactEnvelope(json, channels) {
  const payload = isObject(json?.payload) ? json.payload : {};
  const owners = channels.filter((channel) => channel.shapeOfData(json?.type, payload));
  let redacted = json;
  // Where it could be any of several channels' message, what one would hide is hidden.
  for (const channel of owners.length > 0 ? owners : channels) {
    if (!channel.secrets.exist) continue;
    const data = channel.shapeOfData(json?.type, payload) ?? dataShape(undefined);
    redacted = channel.secrets.redact(redacted, [envelopeShape(data)]);
  }
  return redacted;
}
