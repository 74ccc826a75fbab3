import { ChannelError, MessageError } from "../errors.js";
import { Call } from "./call.js";

/** @import * as api from "../api.js" */
/** @import { Ending } from "./call.js" */
/** @import { Channel, ChannelRequest } from "./channel.js" */
/** @import { Subscriber } from "./link.js" */

/** @typedef {string | number} RecordID */
/** @typedef {{ channel: Channel, request: ChannelRequest }} Asked */

/** How many ended requests are remembered, to tell a late or repeated reply from a stray one. */
const ENDED_CALLS_KEPT = 1000;

/** The requests that one side has made, by their ids. */
export class OpenCalls {
  constructor() {
    /** @type {Map<RecordID, Asked & { call: Call }>} */
    this.waiting = new Map();
    /** @type {Map<RecordID, Asked & { ending: Ending | "cancelled" }>} */
    this.ended = new Map();
  }

  /**
   * Sends a request, and gives the promise of its result.
   * @param {RecordID} id
   * @param {Subscriber} subscriber
   * @param {ChannelRequest} request
   * @param {api.RequestOptions<any>} options
   * @param {{ send: () => unknown, cancel?: () => void }} messages `cancel` is there if the protocol has one.
   */
  start(id, subscriber, request, options, { send, cancel }) {
    const { channel } = subscriber;
    const call = new Call(request, options, (ending) => {
      if (!this.waiting.delete(id)) return;
      subscriber.calls.delete(call);
      const cancels = ending === "abandoned" && cancel;
      rememberRecent(this.ended, id, { channel, request, ending: cancels ? "cancelled" : ending });
      if (cancels) cancel();
    });
    this.waiting.set(id, { channel, request, call });
    subscriber.calls.add(call);
    /** @param {unknown} cause */
    const lose = (cause) => {
      const { action } = request;
      const message = `"${action}" couldn't be sent: ${cause instanceof Error ? cause.message : cause}`;
      call.lose(new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, action, cause }));
    };
    try {
      whenRefused(send(), lose);
    } catch (cause) {
      lose(cause);
    }
    return call.result;
  }

  interrupt() {
    for (const { call, request } of [...this.waiting.values()]) {
      const { action } = request;
      const message = `"${action}" was still open when the page was left`;
      call.lose(new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, recoverable: true, action }));
    }
  }

  /**
   * Whether an answer has crossed its request's cancel, as one may.
   * @param {RecordID} id
   */
  excuse(id) {
    const asked = this.ended.get(id);
    if (asked?.ending !== "cancelled") return false;
    asked.ending = "answered";
    return true;
  }

  /**
   * @param {RecordID | undefined} id
   * @param {string} subject
   */
  strayReply(id, subject) {
    const ending = id === undefined ? undefined : this.ended.get(id)?.ending;
    if (!ending) return new MessageError("orphan-reply", `${subject} answers no request that is waiting for it`);
    return ending === "answered"
      ? new MessageError("duplicate-reply", `${subject} came after its request had been answered`)
      : new MessageError("late-reply", `${subject} came after the page had stopped waiting`);
  }
}

/**
 * Notes something of a request that has ended, and forgets the oldest.
 * @template Value
 * @param {Map<RecordID, Value>} recent
 * @param {RecordID} id
 * @param {Value} value
 */
export function rememberRecent(recent, id, value) {
  recent.set(id, value);
  if (recent.size > ENDED_CALLS_KEPT) recent.delete(recent.keys().next().value ?? id);
}

/**
 * A transport may refuse a message later, by rejecting the promise that `send` gave.
 * @param {unknown} sent
 * @param {(cause: unknown) => void} onRefused
 */
export function whenRefused(sent, onRefused) {
  if (sent instanceof Promise) sent.catch(onRefused);
}
