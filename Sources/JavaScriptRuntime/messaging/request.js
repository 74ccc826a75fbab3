import { ChannelError } from "../errors.js";
import { reportStray } from "../settings.js";
import { abortReason } from "./call.js";

/** @import * as api from "../api.js" */
/** @import { ChannelRequest } from "./channel.js" */
/** @import { Link, Subscriber } from "./link.js" */

const CALL_OPTIONS = ["signal", "timeout"];
const GBG_OPTIONS = ["signal", "timeout", "completionTimeout", "fallbackAllowed", "onAcknowledged"];

/** @param {string} action */
export function closedMessage(action) {
  return `"${action}" belongs to a client that was closed`;
}

/** @param {string} action */
export function closedError(action) {
  return new ChannelError("UNDELIVERABLE", { status: "undeliverable", message: closedMessage(action), action });
}

/**
 * Checks a request of the page or of a mock host, and sends it.
 * @param {{ subscriber: Subscriber, link: Link }} asker
 * @param {ChannelRequest} request
 * @param {unknown} data
 * @param {api.RequestOptions<any>} [options]
 * @returns {Promise<any>}
 */
export async function sendRequest({ subscriber, link }, request, data, options = {}) {
  const { channel } = subscriber;
  const { action } = request;
  const { signal, timeout, completionTimeout } = options;
  for (const [name, value] of Object.entries({ timeout, completionTimeout })) {
    if (value !== undefined && !(typeof value === "number" && value >= 0)) {
      throw new TypeError(`${name} must be a number of milliseconds, not ${String(value)}`);
    }
  }
  const subject = `the request "${action}"`;
  const known = channel.layout ? CALL_OPTIONS : GBG_OPTIONS;
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) reportStray(subject, "option", key, known);
  }
  const exchange = link.exchangeOf(channel);
  const given = { type: request.data, data };
  let json;
  try {
    json = exchange.writeData(channel, "request", given, subject);
    if (!signal?.aborted && !link.subscribers.has(subscriber)) throw closedError(action);
  } catch (error) {
    exchange.recordDropped(channel, "request", action, given, error);
    throw error;
  }
  if (signal?.aborted) throw abortReason(signal);
  return exchange.ask(subscriber, request, json, given, options);
}
