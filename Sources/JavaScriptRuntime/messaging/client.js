import { ChannelError, MessageError } from "../errors.js";
import { defineMethod } from "../objects.js";
import { checkHandlers, report } from "../settings.js";
import { CAPABILITY_QUERY } from "./channel.js";
import { Link, subscribe } from "./link.js";
import { $isAvailable, currentPlatform } from "./platform.js";
import { closedError, closedMessage, sendRequest } from "./request.js";
import { findPort } from "./routes.js";
import { routedTransport } from "./transport.js";

/** @import * as api from "../api.js" */
/** @import { Channel, Handlers } from "./channel.js" */
/** @import { Subscriber } from "./link.js" */

/** @typedef {{ transport?: api.Transport, handlers?: Handlers }} ClientOptions */

/** A symbol, so that a request may have any name. */
const STATE = /* @__PURE__ */ Symbol("state");

/**
 * The transports that stand in for the app, for clients that are given none.
 * @type {Map<Channel, api.Transport>}
 */
export const installedMocks = /* @__PURE__ */ new Map();

/** The page's end of a channel. */
class BaseClient {
  /**
   * @param {Channel} channel
   * @param {ClientOptions} [options]
   */
  constructor(channel, { transport = installedMocks.get(channel), handlers = {} } = {}) {
    checkHandlers(`the client of ${channel.name}`, handlers, [...channel.methodsFrom("native").keys()]);
    /** @type {Subscriber} */
    const subscriber = {
      channel,
      transport: transport ?? routedTransport(channel.routes),
      handlers,
      listeners: new Set(),
      calls: new Set(),
    };
    this[STATE] = {
      subscriber,
      link: Link.join(subscriber, "web"),
      usesWebView: !transport,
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
    link.backlogOf(subscriber.channel).hear(action);
    return unsubscribe;
  }

  /**
   * @param {string} action
   * @param {unknown} [data]
   */
  send(action, data) {
    const { subscriber, link } = this[STATE];
    const { channel } = subscriber;
    const exchange = link.exchangeOf(channel);
    const given = { type: channel.events.get(action)?.data, data };
    try {
      channel.eventFrom(action, "web");
      const json = exchange.writeData(channel, "event", given, `the event "${action}"`);
      if (!link.subscribers.has(subscriber)) throw new MessageError("undeliverable", closedMessage(action));
      exchange.sendEvent(subscriber, action, json, given);
    } catch (error) {
      exchange.recordDropped(channel, "event", action, given, error);
      report(error);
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
    link.declared?.responder.dismiss(subscriber);
    for (const call of [...subscriber.calls]) call.abandon(closedError(call.request.action));
    link.leave(subscriber);
  }
}

/** The client of a channel in GBGBridge's envelope, whose host says what it supports. */
export class ChannelClient extends BaseClient {
  /**
   * @param {api.RequestOptions} [options]
   * @returns {Promise<api.Capabilities>}
   */
  queryCapabilities(options) {
    return sendRequest(this[STATE], CAPABILITY_QUERY, undefined, options);
  }

  /** @param {string} action */
  async supports(action) {
    const state = this[STATE];
    const { channel } = state.subscriber;
    const request = channel.requests.get(action);
    const capability = request?.capability ?? action;
    // Where the page can't tell its platform, the host's own answer will do.
    const platform = currentPlatform(findPort(channel.routes));
    if (platform && ![channel, request ?? {}].every((one) => $isAvailable(one, platform))) return false;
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
}

/** The client of a channel with a declared envelope, where only the schema says what the app supports. */
export class EnvelopeClient extends BaseClient {
  /** @param {string} action */
  async supports(action) {
    const { subscriber, usesWebView } = this[STATE];
    const { channel } = subscriber;
    const request = channel.requests.get(action);
    // A request of the app's may share its action with an event of the page's.
    const entry = request && request.from !== "native" ? request : (channel.events.get(action) ?? request);
    if (!entry || (usesWebView && !findPort(channel.routes))) return false;
    return [channel, entry].every((one) => $isAvailable(one, currentPlatform(findPort(channel.routes))));
  }
}

/**
 * The base of a generated client: a class with a method for each of the page's requests.
 * @param {Channel} channel
 */
export function $client(channel) {
  /** @type {typeof BaseClient} */
  const Base = channel.layout ? EnvelopeClient : ChannelClient;
  class Client extends Base {
    /** @param {ClientOptions} [options] */
    constructor(options) {
      super(channel, options);
    }
  }
  for (const [method, request] of channel.methodsFrom("web")) {
    defineMethod(Client.prototype, method, function (data, options) {
      return sendRequest(this[STATE], request, data, options);
    });
  }
  return Client;
}
