import { ChannelError, MessageError } from "../errors.js";
import { defineMethod } from "../objects.js";
import { report } from "../settings.js";
import { abortReason } from "./call.js";
import { CAPABILITY_QUERY } from "./channel.js";
import { newCorrelationId } from "./envelope.js";
import { Link, subscribe } from "./link.js";
import { convertData, IN_ENVELOPE } from "./payloads.js";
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
    const subscriber = { channel, listeners: new Set(), calls: new Set() };
    this[STATE] = {
      subscriber,
      link: Link.join(transport, subscriber),
      capabilities: /** @type {Promise<api.Capabilities> | undefined} */ (undefined),
    };
  }

  /**
   * @param {string} action
   * @param {(data: any) => unknown} listener
   */
  on(action, listener) {
    const { channel, listeners } = this[STATE].subscriber;
    channel.eventFrom(action, "native");
    return subscribe(listeners, action, listener);
  }

  /**
   * @param {string} action
   * @param {unknown} [data]
   */
  send(action, data) {
    const { subscriber, link } = this[STATE];
    try {
      const event = subscriber.channel.eventFrom(action, "web");
      const json = convertData(event.data, "write", data, `the event "${action}"`, IN_ENVELOPE);
      if (!link.subscribers.has(subscriber)) throw new MessageError("undeliverable", closedMessage(action));
      link.send("event", newCorrelationId("web-event"), { action, data: json });
    } catch (error) {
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
    const capability = state.subscriber.channel.requests.get(action)?.capability ?? action;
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
  const json = request.data && convertData(request.data, "write", data, `the request "${action}"`, IN_ENVELOPE);
  if (signal?.aborted) throw abortReason(signal);
  if (!link.subscribers.has(subscriber)) throw closedError(action);

  const wireTimeout = timeout === undefined ? undefined : Math.min(Math.ceil(timeout), Number.MAX_SAFE_INTEGER);
  const wireOptions =
    (wireTimeout ?? fallbackAllowed) === undefined ? undefined : { timeout: wireTimeout, fallbackAllowed };
  return link.call(subscriber, request, { action, data: json, options: wireOptions }, options);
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
