import { MessageError } from "../errors.js";
import { report } from "../settings.js";
import { LONGEST_TIMEOUT } from "./call.js";

/** @type {WeakMap<object, Set<AwaitedReply>>} */
const awaitedByController = new WeakMap();

/** The one reply that a bridge's `once` event promises. */
export class AwaitedReply {
  /**
   * @param {object} controller
   * @param {string} subject
   * @param {number} [timeout]
   */
  constructor(controller, subject, timeout = Infinity) {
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
   * @param {object} controller
   */
  static abandonAll(controller) {
    for (const awaited of [...(awaitedByController.get(controller) ?? [])]) {
      awaited.abandon(
        new MessageError("undeliverable", `${awaited.subject} belongs to a controller that disconnected`),
      );
    }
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
