import { MessageError } from "../errors.js";
import { defineMethod } from "../objects.js";
import { LONGEST_TIMEOUT, report } from "../settings.js";

/** @type {WeakMap<object, Set<AwaitedReply>>} */
const awaitedByController = /* @__PURE__ */ new WeakMap();

/** The one reply that a bridge's `once` event promises. */
export class AwaitedReply {
  /**
   * @param {object} controller
   * @param {string} subject
   * @param {{ timeout?: number, replies?: object }} event
   */
  constructor(controller, subject, { timeout = Infinity, replies = {} }) {
    this.hasSeveralReplies = Object.keys(replies).length > 1;
    this.subject = subject;
    /** @type {"waiting" | "answered" | "abandoned"} */
    this.state = "waiting";
    /** @type {(result: unknown) => void} */
    this.resolve = () => {};
    /** @type {(error: unknown) => void} */
    this.reject = () => {};
    this.promise = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    // A caller that gave a handler has no use for the promise, and the hook hears of each fault.
    this.promise.catch(() => {});
    this.siblings = awaitedByController.get(controller) ?? new Set();
    awaitedByController.set(controller, this.siblings.add(this));
    this.timer = timeout > LONGEST_TIMEOUT ? undefined : setTimeout(() => this.expire(timeout), timeout);
  }

  /**
   * Hotwire drops the replies to a controller that has disconnected.
   * @param {{ prototype: object }} Mixed
   * @param {any} Base
   */
  static abandonOnDisconnect(Mixed, Base) {
    defineMethod(Mixed.prototype, "disconnect", function () {
      for (const awaited of [...(awaitedByController.get(this) ?? [])]) {
        const message = `${awaited.subject} belongs to a controller that disconnected`;
        awaited.abandon(new MessageError("undeliverable", message));
      }
      Base.prototype.disconnect?.call(this);
    });
  }

  /**
   * @param {string} event The reply's.
   * @param {unknown} data
   */
  answer(event, data) {
    this.resolve(this.hasSeveralReplies ? { event, data } : data);
  }

  /** @param {number} timeout */
  expire(timeout) {
    const error = new MessageError("unanswered-request", `${this.subject} got no reply within ${timeout} ms`);
    this.abandon(error);
    report(error);
  }

  /** @param {"answered" | "abandoned"} state */
  end(state) {
    clearTimeout(this.timer);
    this.siblings.delete(this);
    this.state = state;
  }

  /** @param {unknown} error */
  abandon(error) {
    this.end("abandoned");
    this.reject(error);
  }

  /**
   * Notes that a reply has come, and throws if it is one too many or too late.
   * @param {string} subject
   */
  take(subject) {
    const { state } = this;
    this.end("answered");
    if (state === "answered") throw new MessageError("duplicate-reply", `${subject} came after the event's one reply`);
    if (state === "abandoned")
      throw new MessageError("late-reply", `${subject} came after the page had stopped waiting`);
  }
}

/** What an event gives as its `once`, so that a bridge without such an event needs none of this. */
export const $awaitedReply = AwaitedReply;
