import { MessageError } from "../errors.js";
import { isObject } from "../objects.js";
import { noteDeclared, observed } from "../observed.js";
import { SHAPE } from "../values/codec.js";
import { $string } from "../values/scalars.js";
import { dataShape, secretsOfData } from "./data-secrets.js";
import { capabilitiesType, envelopeShape } from "./envelope.js";
import { defaultRoutes } from "./routes.js";

/** @import * as api from "../api.js" */
/** @import { Codec } from "../values/codec.js" */
/** @import { EnvelopeLayout } from "./declared/envelope-layout.js" */
/** @import { Availability } from "./platform.js" */
/** @import { Routes } from "./routes.js" */

/**
 * @typedef {object} ChannelRequest
 * @property {string} action
 * @property {api.Side} [from] Without it, the page asks.
 * @property {Codec} [data]
 * @property {Codec} [result]
 * @property {api.ErrorCode[]} [errors] Without it, any code will do.
 * @property {Codec} [acknowledgement]
 * @property {string} [completion]
 * @property {string} [capability]
 * @property {number} [timeout]
 * @property {Availability["since"]} [since]
 * @property {api.Platform[]} [platforms]
 */

/** @typedef {{ action: string, data?: Codec, from?: api.Side } & Availability} ChannelEvent */
/** @typedef {Record<string, ((data: any, call: any) => unknown) | undefined>} Handlers By their request's method. */

/** @type {ChannelRequest} */
export const CAPABILITY_QUERY = { action: "capability.query", result: capabilitiesType, timeout: 5000 };

/** A channel as its schema declares it. */
export class Channel {
  /**
   * @param {string} name
   * @param {object} declaration
   * @param {string} [declaration.handler]
   * @param {string} [declaration.global]
   * @param {Routes} [declaration.transport] In the place of those two.
   * @param {EnvelopeLayout} [declaration.envelope] Without it, GBGBridge's.
   * @param {Record<string, number>} [declaration.builtInCodes] The numbers that stand for the built-in failures' words.
   * @param {Availability["since"]} [declaration.since]
   * @param {api.Platform[]} [declaration.platforms]
   * @param {Record<string, ChannelRequest>} [declaration.requests] By their method.
   * @param {ChannelEvent[]} [declaration.events]
   */
  constructor(name, declaration) {
    const { transport, envelope, builtInCodes, since, platforms, requests = {}, events = [] } = declaration;
    const all = [...(envelope ? [] : [CAPABILITY_QUERY]), ...Object.values(requests)];
    this.name = name;
    this.routes = transport ?? defaultRoutes(declaration);
    this.layout = envelope;
    this.builtInCodes = builtInCodes;
    this.since = since;
    this.platforms = platforms;
    this.methods = requests;
    this.methodNames = new Map(Object.entries(requests).map(([method, request]) => [request, method]));
    this.requests = new Map(all.map((request) => [request.action, request]));
    this.completions = new Map(all.flatMap((request) => (request.completion ? [[request.completion, request]] : [])));
    this.events = new Map(events.map((event) => [event.action, event]));
    /** @type {import("../values/secrets.js").Secrets | undefined} */
    this.knownSecrets = undefined;
    observed.channels.push(this);
    noteDeclared();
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
   * @param {string} kind
   * @param {string} action
   */
  entry(kind, action) {
    return (kind === "request" ? this.requests : this.events).get(action);
  }

  /**
   * The requests that one side makes, each with its method.
   * @param {api.Side} side
   */
  methodsFrom(side) {
    return new Map(Object.entries(this.methods).filter(([, request]) => (request.from ?? "web") === side));
  }

  /**
   * @param {Handlers} handlers
   * @param {ChannelRequest} request
   */
  handlerIn(handlers, request) {
    const method = this.methodNames.get(request);
    const handler = method === undefined ? undefined : handlers[method];
    return typeof handler === "function" ? handler.bind(handlers) : undefined;
  }

  /**
   * The code of a built-in failure on the wire.
   * @param {string} word
   */
  codeOf(word) {
    return this.builtInCodes?.[word] ?? word;
  }

  /**
   * The status that a built-in failure's code stands for.
   * @param {api.ErrorCode} code
   */
  statusOf(code) {
    if (code === this.codeOf("UNSUPPORTED")) return "unsupported";
    return code === this.codeOf("CANCELLED") ? "cancelled" : undefined;
  }

  /**
   * What the data of a message in GBGBridge's envelope should be, if this channel declares its action.
   * @param {unknown} type
   * @param {Record<string, any>} payload
   */
  shapeOfData(type, { action, status }) {
    const [request, completed, event] = [
      this.requests.get(action),
      this.completions.get(action),
      this.events.get(action),
    ];
    if (type === "event" && completed) return dataShape(completed.result, { correlationId: $string[SHAPE] });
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

/**
 * @param {string} name
 * @param {() => ConstructorParameters<typeof Channel>[1]} declaration
 */
export function $channel(name, declaration) {
  return new Channel(name, declaration());
}
