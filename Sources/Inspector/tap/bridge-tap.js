import { nameIn } from "../log/faults.js";
import { page, runtime } from "../runtime.js";
import { droppedBecause } from "./guard.js";
import { replaceProperty, wrapFunction } from "./interception.js";
import { snapshot } from "./snapshot.js";

/** @import { Sighting } from "../types.js" */
/** @import { Guard } from "./guard.js" */

/** Taps the web bridge of Hotwire Native or Strada, which all controllers and both platforms' adapters go through. */
export class BridgeTap {
  /**
   * @param {(sighting: Sighting) => void} record
   * @param {Guard} guard
   */
  constructor(record, guard) {
    this.record = record;
    this.guard = guard;
    /** @type {WeakSet<object>} */
    this.tapped = new WeakSet();
    /** @type {WeakSet<object>} Those that were talking to the app before they were tapped. */
    this.joinedLate = new WeakSet();
    /** @type {Set<string>} The components that controllers have tried to reach. */
    this.components = new Set();
    /** @type {Sighting[] | undefined} Replies that come before `send` has given the id of what they answer. */
    this.held = undefined;
    /** @type {{ name: string, time: number } | undefined} The first message that had to wait for the app's adapter. */
    this.waiting = undefined;
    /** @type {any} The message that is inside `send`. */
    this.passing = undefined;
  }

  scan() {
    for (const web of [page.HotwireNative?.web, page.Strada?.web]) {
      if (typeof web?.send !== "function" || typeof web.receive !== "function" || this.tapped.has(web)) continue;
      this.tapped.add(web);
      if (runtime.hasAdapter()) this.joinedLate.add(web);
      const send = wrapFunction(web.send, (call, [message]) => this.send(web, message, call));
      const receive = wrapFunction(web.receive, (call, [message]) => {
        this.guard(() => this.note({ from: "native", time: Date.now(), ...snapshot(message), web }));
        return call();
      });
      if (!replaceProperty(web, "send", send) || !replaceProperty(web, "receive", receive)) {
        throw new TypeError("the web bridge is frozen");
      }
    }
  }

  /** @param {Sighting} sighting */
  note(sighting) {
    if (this.held) this.held.push(sighting);
    else this.record(sighting);
  }

  /**
   * @param {object} web
   * @param {any} message
   * @param {() => unknown} call
   */
  send(web, message, call) {
    const [time, outer, outerMessage] = [Date.now(), this.held, this.passing];
    const seen = this.guard(() => {
      const { component, event, data } = message;
      if (typeof component === "string" && this.components.size < 100) this.components.add(component);
      if (!runtime.hasAdapter()) this.waiting ??= { name: `${nameIn(component)}.${nameIn(event)}`, time };
      return snapshot({ component, event, data: data || {} });
    });
    /** @type {Sighting[]} */
    const replies = [];
    this.held = replies;
    this.passing = message;
    /** @type {unknown} */
    let id;
    let reason = "the app's adapter threw";
    try {
      id = call();
      // Without an adapter the message waits, and comes through here again.
      reason = id === null && runtime.hasAdapter() ? "the app has no such component" : "";
      return id;
    } finally {
      this.held = outer;
      this.passing = outerMessage;
      this.guard(() => {
        if (seen && (reason || typeof id === "string")) {
          const text = `{"id":${JSON.stringify(id ?? "dropped")},${seen.text.slice(1)}`;
          this.note({ ...seen, from: "web", time, text, web, dropped: reason ? droppedBecause(reason) : undefined });
        }
        for (const reply of replies) this.note(reply);
      });
    }
  }
}
