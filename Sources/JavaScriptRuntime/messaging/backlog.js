import { MessageError } from "../errors.js";
import { report } from "../settings.js";

/** How many events of one action wait for its first listener. */
const EVENTS_KEPT = 100;

/** Keeps the events that the app sends before the page has ever listened to them. */
export class Backlog {
  constructor() {
    /** @type {Map<string, { deliveries: (() => void)[], hasOverflowed: boolean }>} */
    this.waiting = new Map();
    /** @type {Set<string>} */
    this.heard = new Set();
  }

  /**
   * Delivers an event at once, unless it must wait for a listener or for those before it.
   * @param {string} action
   * @param {() => void} deliver
   */
  take(action, deliver) {
    if (this.heard.has(action) && !this.waiting.has(action)) return deliver();
    const queue = this.waiting.get(action) ?? { deliveries: [], hasOverflowed: false };
    this.waiting.set(action, queue);
    if (queue.deliveries.push(deliver) <= EVENTS_KEPT || this.heard.has(action)) return;
    queue.deliveries.shift();
    const message = `over ${EVENTS_KEPT} events "${action}" have come without a listener, so the oldest are dropped`;
    if (!queue.hasOverflowed) report(new MessageError("undeliverable", message));
    queue.hasOverflowed = true;
  }

  /**
   * Notes a listener. What has waited for it comes once `on` has returned, so that it can remove itself.
   * @param {string} action
   */
  hear(action) {
    const queue = this.heard.has(action) ? undefined : this.waiting.get(action);
    this.heard.add(action);
    if (!queue) return;
    queueMicrotask(() => {
      for (const deliver of queue.deliveries) deliver();
      this.waiting.delete(action);
    });
  }
}
