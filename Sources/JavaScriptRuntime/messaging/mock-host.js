import { checkHandlers } from "../settings.js";
import { installedMocks } from "./client.js";
import { subscribe } from "./link.js";

/** @import * as api from "../api.js" */
/** @import { Channel, Handlers } from "./channel.js" */
/** @import { Subscriber } from "./link.js" */

/**
 * What speaks a mock host's envelope.
 * @typedef {object} Speaker
 * @property {(text: string) => void} receive
 * @property {(action: string, given: import("./declared/outbox.js").Given) => void} sendEvent
 * @property {() => void} [onPageGone]
 */

/** Stands in for the app's end of a channel. Its messages cross as JSON and arrive later, as the app's do. */
export class MockHost {
  /**
   * @param {Channel} channel
   * @param {Handlers | undefined} handlers
   * @param {Speaker} speaker
   */
  constructor(channel, handlers = {}, speaker) {
    checkHandlers(`the mock of ${channel.name}`, handlers, [...channel.methodsFrom("web").keys()]);
    this.channel = channel;
    this.handlers = handlers;
    this.speaker = speaker;
    /** @type {Subscriber["listeners"]} */
    this.listeners = new Set();
    /** @type {Set<(message: unknown) => void>} */
    this.receivers = new Set();
    /** @type {api.Transport} */
    this.transport = {
      send: (text) => queueMicrotask(() => speaker.receive(text)),
      listen: (receive) => {
        this.receivers.add(receive);
        return () => {
          this.receivers.delete(receive);
          // After the page's last words.
          queueMicrotask(() => this.receivers.size === 0 && speaker.onPageGone?.());
        };
      },
    };
  }

  install() {
    installedMocks.set(this.channel, this.transport);
    return this;
  }

  uninstall() {
    if (installedMocks.get(this.channel) === this.transport) installedMocks.delete(this.channel);
  }

  /**
   * @param {string} action
   * @param {(data: any) => unknown} listener
   */
  on(action, listener) {
    this.channel.eventFrom(action, "web");
    return subscribe(this.listeners, action, listener);
  }

  /**
   * @param {string} action
   * @param {unknown} [data]
   */
  send(action, data) {
    this.speaker.sendEvent(action, { type: this.channel.eventFrom(action, "native").data, data });
  }

  /** @param {string} text */
  deliver(text) {
    queueMicrotask(() => {
      for (const receive of this.receivers) receive(text);
    });
  }
}

/**
 * The base of a generated mock host.
 * @param {new (channel: Channel, handlers?: Handlers, options?: api.MockHostOptions) => object} Base
 * @param {Channel} channel
 */
export function mockHostOf(Base, channel) {
  return class extends Base {
    /**
     * @param {Handlers} [handlers]
     * @param {api.MockHostOptions} [options]
     */
    constructor(handlers, options) {
      super(channel, handlers, options);
    }
  };
}
