import { ChannelError, MessageError } from "../errors.js";
import { defineMethod } from "../objects.js";
import { report, reportStray } from "../settings.js";
import { abortReason } from "./call.js";
import { CAPABILITY_QUERY, redactEnvelope } from "./channel.js";
import { makeEnvelope, newCorrelationId } from "./envelope.js";
import { Link, subscribe } from "./link.js";
import { convertData, dataAsGiven, IN_ENVELOPE } from "./payloads.js";
import { currentPlatform, isAvailable } from "./platform.js";
import { recordTraffic } from "./recorder.js";
import { webViewTransport } from "./transport.js";

/** @import * as api from "../api.js" */
/** @import { Channel, ChannelRequest } from "./channel.js" */
/** @import { Subscriber } from "./link.js" */

/** A symbol, so that a request may have any name. */
const STATE = Symbol("state");

/**
 * The transports that stand in for the app, for clients that are given none.
 * @type {Map<Channel, api.Transport>}
 */
export const installedMocks = new Map();

/** The page's end of a channel. */
export class ChannelClient {
  /**
   * @param {Channel} channel
   * @param {{ transport?: api.Transport }} [options]
   */
  constructor(channel, { transport = installedMocks.get(channel) ?? webViewTransport(channel.endpoint) } = {}) {
    /** @type {Subscriber} */
    const subscriber = { channel, transport, listeners: new Set(), calls: new Set() };
    this[STATE] = {
      subscriber,
      link: Link.join(subscriber),
      capabilities: /** @type {Promise<api.Capabilities> | undefined} */ (undefined),
    };
  }

  /**
   * @param {string} action
   * @param {(data: any) => unknown} listener
   */
  on(action, listener) {
    const { subscriber, link } = this[STATE];
    subscriber.channel.eventFrom(action, "native");
    const unsubscribe = subscribe(subscriber.listeners, action, listener);
    link.backlog.hear(action);
    return unsubscribe;
  }

  /**
   * @param {string} action
   * @param {unknown} [data]
   */
  send(action, data) {
    const { subscriber, link } = this[STATE];
    const { channel } = subscriber;
    const givenData = () => dataAsGiven(channel.events.get(action)?.data, data);
    try {
      const json = convertData(
        channel.eventFrom(action, "web").data,
        "write",
        data,
        `the event "${action}"`,
        IN_ENVELOPE,
      );
      if (!link.subscribers.has(subscriber)) throw new MessageError("undeliverable", closedMessage(action));
      link.send(subscriber, "event", newCorrelationId("web-event"), { action, data: json }, givenData);
    } catch (error) {
      recordDropped(channel, "event", action, givenData, error);
      report(error);
    }
  }

  /**
   * @param {api.RequestOptions} [options]
   * @returns {Promise<api.Capabilities>}
   */
  queryCapabilities(options) {
    return sendRequest(this, CAPABILITY_QUERY, undefined, options);
  }

  /** @param {string} action */
  async supports(action) {
    const state = this[STATE];
    const { channel } = state.subscriber;
    const request = channel.requests.get(action);
    const capability = request?.capability ?? action;
    // Where the page can't tell its platform, the host's own answer will do.
    const platform = currentPlatform(channel.endpoint);
    if (platform && ![channel, request ?? {}].every((one) => isAvailable(one, platform))) return false;
    state.capabilities ??= this.queryCapabilities();
    try {
      return (await state.capabilities).capabilities[capability]?.supported === true;
    } catch (error) {
      state.capabilities = undefined;
      // Outside the app, "no" is simply the answer.
      if (!(error instanceof ChannelError && error.status === "undeliverable")) report(error);
      return false;
    }
  }

  /**
   * @param {unknown} error
   * @param {string} action
   */
  isError(error, action) {
    return error instanceof ChannelError && error.action === action;
  }

  close() {
    const { subscriber, link } = this[STATE];
    link.leave(subscriber);
    for (const call of [...subscriber.calls]) call.abandon(closedError(call.request.action));
  }
}

/**
 * @param {Channel} channel
 * @param {"request" | "event"} type
 * @param {string} action
 * @param {() => unknown} givenData
 * @param {unknown} error
 */
function recordDropped(channel, type, action, givenData, error) {
  const envelope = () => makeEnvelope(type, newCorrelationId("dropped"), { action, data: givenData() });
  recordTraffic("web", () => redactEnvelope(envelope(), [channel]), error);
}

const REQUEST_OPTIONS = ["signal", "timeout", "completionTimeout", "fallbackAllowed", "onAcknowledged"];

/** @param {string} action */
function closedMessage(action) {
  return `"${action}" belongs to a client that was closed`;
}

/** @param {string} action */
function closedError(action) {
  return new ChannelError("UNDELIVERABLE", { status: "undeliverable", message: closedMessage(action), action });
}

/**
 * @param {ChannelClient} client
 * @param {ChannelRequest} request
 * @param {unknown} data
 * @param {api.RequestOptions<any>} [options]
 * @returns {Promise<any>}
 */
async function sendRequest(client, request, data, options = {}) {
  const { subscriber, link } = client[STATE];
  const { action } = request;
  const { signal, timeout, completionTimeout, fallbackAllowed } = options;
  for (const [name, value] of Object.entries({ timeout, completionTimeout })) {
    if (value !== undefined && !(typeof value === "number" && value >= 0)) {
      throw new TypeError(`${name} must be a number of milliseconds, not ${String(value)}`);
    }
  }
  const subject = `the request "${action}"`;
  for (const key of Object.keys(options)) {
    if (!REQUEST_OPTIONS.includes(key)) reportStray(subject, "option", key, REQUEST_OPTIONS);
  }
  const givenData = () => request.data && dataAsGiven(request.data, data);
  let json;
  try {
    json = convertData(request.data, "write", data, subject, IN_ENVELOPE);
    if (!signal?.aborted && !link.subscribers.has(subscriber)) throw closedError(action);
  } catch (error) {
    recordDropped(subscriber.channel, "request", action, givenData, error);
    throw error;
  }
  if (signal?.aborted) throw abortReason(signal);

  const wireTimeout = timeout === undefined ? undefined : Math.min(Math.ceil(timeout), Number.MAX_SAFE_INTEGER);
  const wireOptions =
    (wireTimeout ?? fallbackAllowed) === undefined ? undefined : { timeout: wireTimeout, fallbackAllowed };
  return link.call(
    subscriber,
    request,
    { action, data: request.data && json, options: wireOptions },
    options,
    givenData,
  );
}

/**
 * The base of a generated client: a class with a method for each request.
 * @param {Channel} channel
 */
export function declareClient(channel) {
  class Client extends ChannelClient {
    /** @param {{ transport?: api.Transport }} [options] */
    constructor(options) {
      super(channel, options);
    }
  }
  for (const [method, request] of Object.entries(channel.methods)) {
    defineMethod(Client.prototype, method, function (data, options) {
      return sendRequest(this, request, data, options);
    });
  }
  return Client;
}
