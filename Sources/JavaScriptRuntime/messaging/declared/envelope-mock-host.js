import { MessageError } from "../../errors.js";
import { Link } from "../link.js";
import { MockHost, mockHostOf } from "../mock-host.js";
import { sendRequest } from "../request.js";

/** @import * as api from "../../api.js" */
/** @import { Channel, Handlers } from "../channel.js" */
/** @import { Subscriber } from "../link.js" */

/** A mock host that speaks a declared envelope. It is the same exchange as the page's, from the other side. */
class EnvelopeMockHost extends MockHost {
  /**
   * @param {Channel} channel
   * @param {Handlers} [handlers]
   */
  constructor(channel, handlers) {
    super(channel, handlers, {
      receive: (text) => this.link.receive(text),
      sendEvent: (action, given) => {
        const exchange = this.link.exchangeOf(channel);
        exchange.sendEvent(this.subscriber, action, exchange.writeData(channel, "event", given, `"${action}"`), given);
      },
      onPageGone: () => this.link.interrupt(),
    });
    /** @type {Subscriber} */
    this.subscriber = {
      channel,
      transport: { send: (text) => this.deliver(text), listen: () => () => {} },
      handlers: this.handlers,
      listeners: this.listeners,
      calls: new Set(),
    };
    this.link = Link.join(this.subscriber, "native");
  }

  /**
   * @param {string} action
   * @param {unknown} [data]
   * @param {api.CallOptions} [options]
   */
  async request(action, data, options) {
    const { name, requests } = this.channel;
    const request = requests.get(action);
    if (!request) throw new MessageError("unknown-action", `${name} has no request "${action}"`);
    if (request.from !== "native") {
      throw new MessageError("wrong-direction", `${name}'s request "${action}" comes only from web`);
    }
    // No client may be there to hear it.
    queueMicrotask(() => this.receivers.size === 0 && this.link.interrupt());
    return sendRequest(this, request, data, options);
  }
}

/** @param {Channel} channel */
export function $envelopeMockHost(channel) {
  return mockHostOf(EnvelopeMockHost, channel);
}
