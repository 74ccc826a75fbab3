import { EnvelopeMockHost } from "./declared/envelope-mock-host.js";
import { GBGMockHost } from "./gbg-mock-host.js";

/** @import * as api from "../api.js" */
/** @import { Channel, Handlers } from "./channel.js" */

/**
 * The base of a generated mock host.
 * @param {Channel} channel
 */
export function declareMockHost(channel) {
  /** @type {new (channel: Channel, handlers?: Handlers, options?: api.MockHostOptions) => object} */
  const Base = channel.layout ? EnvelopeMockHost : GBGMockHost;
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
