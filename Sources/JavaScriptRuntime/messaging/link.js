import { observed } from "../observed.js";
import { runHandler } from "../settings.js";
import { parseEmbedded } from "../values/embedded.js";
import { Backlog } from "./backlog.js";
import { looksLikeEnvelope } from "./envelope.js";
import { GBGExchange } from "./gbg-exchange.js";
import { recordTraffic } from "./recorder.js";
import { sessionOf } from "./sessions.js";
import { inboxOf } from "./transport.js";

/** @import * as api from "../api.js" */
/** @import { Call } from "./call.js" */
/** @import { Channel, ChannelRequest, Handlers } from "./channel.js" */
/** @import { DeclaredExchange } from "./declared/declared-exchange.js" */
/** @import { Given } from "./declared/outbox.js" */

/**
 * One client's share of a link, or a mock host's.
 * @typedef {object} Subscriber
 * @property {Channel} channel
 * @property {api.Transport} transport Where it sends.
 * @property {Handlers} handlers
 * @property {Set<{ action: string, listener: (data: any) => unknown }>} listeners
 * @property {Set<Call>} calls
 */

/**
 * What a client needs of an envelope. `data` is the JSON that `writeData` gave.
 * @typedef {object} Exchange
 * @property {(channel: Channel, kind: "request" | "event", given: Given, subject: string) => unknown} writeData
 * @property {(subscriber: Subscriber, action: string, data: unknown, given: Given) => void} sendEvent
 * @property {(subscriber: Subscriber, request: ChannelRequest, data: unknown, given: Given, options: api.RequestOptions<any>) => Promise<any>} ask
 * @property {(channel: Channel, kind: "request" | "event", action: string, given: Given, error: unknown) => void} recordDropped
 */

/** @type {WeakMap<api.Transport, Link>} */
const links = /* @__PURE__ */ new WeakMap();

/** The traffic of one inbox. Its clients share it, so that none takes another's replies for strays. */
export class Link {
  /**
   * @param {api.Side} side
   * @param {{ count: number }} counter
   */
  constructor(side, counter) {
    this.side = side;
    this.counter = counter;
    /** @type {Set<Subscriber>} */
    this.subscribers = new Set();
    /**
     * Each channel that has ever joined, since its records may come after it has left, and where it sends.
     * @type {Map<Channel, api.Transport>}
     */
    this.transports = new Map();
    /** @type {Map<Channel | undefined, Backlog>} */
    this.backlogs = new Map();
    this.gbg = new GBGExchange(this);
    /** @type {DeclaredExchange | undefined} Once a channel with a declared envelope has joined. */
    this.declared = undefined;
    this.stopListening = () => {};
  }

  /**
   * @param {Subscriber} subscriber
   * @param {api.Side} side
   */
  static join(subscriber, side) {
    const { transport, counter } = inboxOf(subscriber.transport);
    const link = links.get(transport) ?? new Link(side, counter);
    links.set(transport, link);
    const { layout } = subscriber.channel;
    if (layout) link.declared ??= new layout.Exchange(link);
    link.subscribers.add(subscriber);
    link.transports.set(subscriber.channel, subscriber.transport);
    if (link.subscribers.size === 1) {
      link.stopListening = transport.listen(
        (message) => link.receive(message),
        () => link.interrupt(),
      );
    }
    return link;
  }

  /** @param {Subscriber} subscriber */
  leave(subscriber) {
    if (!this.subscribers.delete(subscriber) || this.subscribers.size > 0) return;
    this.stopListening();
    this.backlogs.clear();
  }

  /** Neither side will answer what is open. */
  interrupt() {
    this.declared?.responder.cancel(this.declared.responder.tasks);
    for (const exchange of [this.gbg, this.declared]) exchange?.calls.interrupt();
  }

  get channels() {
    return [...new Set([...this.subscribers].map((subscriber) => subscriber.channel))];
  }

  /** Those of some channel, if any has secrets. */
  get secrets() {
    return [...this.transports.keys()].find((channel) => channel.secrets.exist)?.secrets;
  }

  /**
   * @param {Channel} channel
   * @returns {Exchange}
   */
  exchangeOf(channel) {
    return (channel.layout && this.declared) ?? this.gbg;
  }

  /**
   * Channels in GBGBridge's envelope share one, since their events can't be told apart.
   * @param {Channel} channel
   */
  backlogOf(channel) {
    const key = channel.layout && channel;
    const backlog = this.backlogs.get(key) ?? new Backlog();
    this.backlogs.set(key, backlog);
    return backlog;
  }

  /**
   * The newest subscriber with a handler for a request.
   * @param {Channel} channel
   * @param {ChannelRequest} request
   */
  handlerOwner(channel, request) {
    return [...this.subscribers]
      .reverse()
      .find((one) => one.channel === channel && channel.handlerIn(one.handlers, request));
  }

  /**
   * @param {api.Transport} transport
   * @param {string} text
   */
  send(transport, text) {
    const send = () => transport.send(text);
    return observed.by && this.side === "web" ? observed.by.sending(this, text, send) : send();
  }

  /** @param {unknown} message A record, or its JSON. */
  receive(message) {
    if (this.side === "web") observed.by?.received(this, message);
    (isForGBG(message, [...this.transports.keys()]) ? this.gbg : this.declared)?.receive(message);
  }

  /**
   * An event doesn't name its channel, so it goes to those that can read it. If none can, this throws.
   * @param {string} action
   * @param {Map<Channel, () => unknown>} readers
   */
  deliver(action, readers) {
    const values = new Map();
    let fault;
    for (const [channel, read] of readers) {
      try {
        values.set(channel, read());
      } catch (error) {
        fault ??= error;
      }
    }
    if (values.size === 0) throw fault;
    for (const backlog of new Set([...values.keys()].map((channel) => this.backlogOf(channel)))) {
      const notifyAll = () => {
        for (const { channel, listeners } of [...this.subscribers]) {
          if (values.has(channel) && this.backlogOf(channel) === backlog)
            notify(listeners, action, values.get(channel));
        }
      };
      // As in the app, an event that a mock doesn't listen to is gone.
      if (this.side === "web") backlog.take(action, notifyAll);
      else notifyAll();
    }
  }

  /**
   * Records a declared envelope's traffic. That of a mock is the page's to record.
   * @param {api.Side} from
   * @param {() => unknown} redactedBody
   * @param {unknown} [error]
   */
  record(from, redactedBody, error) {
    if (this.side === "web") recordTraffic(from, redactedBody, error, (recorder) => sessionOf(recorder, this.counter));
  }
}

/**
 * Whether a message on these channels' transport is to be read in GBGBridge's envelope.
 * @param {unknown} message A record, or its JSON.
 * @param {Channel[]} channels
 */
export function isForGBG(message, channels) {
  return (
    channels.every((channel) => !channel.layout) ||
    (channels.some((channel) => !channel.layout) &&
      looksLikeEnvelope(typeof message === "string" ? parseEmbedded(message) : message))
  );
}

/**
 * @param {Subscriber["listeners"]} listeners
 * @param {string} action
 * @param {unknown} data
 */
export function notify(listeners, action, data) {
  for (const entry of [...listeners]) {
    if (entry.action === action && listeners.has(entry))
      runHandler(`the event "${action}"`, () => entry.listener(data));
  }
}

/**
 * Adds a listener, and gives the function that removes it.
 * @param {Subscriber["listeners"]} listeners
 * @param {string} action
 * @param {(data: any) => unknown} listener
 */
export function subscribe(listeners, action, listener) {
  if (typeof listener !== "function") throw new TypeError(`the listener of "${action}" must be a function`);
  const entry = { action, listener };
  listeners.add(entry);
  return () => void listeners.delete(entry);
}
