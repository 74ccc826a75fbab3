import { runtime } from "../runtime.js";
import { errorFault } from "./faults.js";

/** @import { Routes } from "../../JavaScriptRuntime/messaging/routes.js" */
/** @import { Ask, Item, Meaning, Sighting } from "../types.js" */

/** How many sends and requests are remembered for their replies. */
const ASKS_KEPT = 2000;

/** Pairs each reply with what it answers, and finds the faults of the conversation. */
export class Pairing {
  /**
   * @param {string} session
   * @param {boolean} [hasGaps] Whether a reply may be to a message that it doesn't know of.
   */
  constructor(session, hasGaps = false) {
    this.session = session;
    /** @type {Map<string, Ask>} Oldest first. */
    this.asks = new Map();
    this.hasGaps = hasGaps;
    /** @type {WeakMap<object, string>} By what counts the ids. Weak, since a page may make any number of transports. */
    this.sessions = new WeakMap();
    this.sessionCounts = { bridge: 0, channel: 0 };
    /** @type {Map<string, object>} What stands for each port among the sessions. */
    this.ports = new Map();
  }

  /** @param {string} key */
  find(key) {
    return this.asks.get(key);
  }

  /**
   * Whatever counts its ids from 1 needs a session of its own, if it isn't the first.
   * @param {"bridge" | "channel"} medium
   * @param {object | undefined} counter
   */
  sessionOf(medium, counter) {
    const known = counter ? this.sessions.get(counter) : this.session;
    if (known !== undefined) return known;
    const count = ++this.sessionCounts[medium];
    const session = count === 1 ? this.session : `${this.session}/${count}`;
    if (counter) this.sessions.set(counter, session);
    return session;
  }

  /**
   * @param {Sighting} sighting
   * @param {Routes} routes
   */
  sessionOfChannel({ place, links }, routes) {
    const counter = links?.[0]?.counter;
    if (place === undefined) return this.sessionOf("channel", counter);
    const port = JSON.stringify(runtime.findPort(routes)?.route.post ?? routes);
    if (!this.ports.has(port)) this.ports.set(port, {});
    const session = this.sessionOf("channel", this.ports.get(port));
    // A transport of the page's own may use the wire in one direction only.
    if (counter) this.sessions.set(counter, session);
    return session;
  }

  /**
   * Gives a message its place in the conversation.
   * @param {Item} item
   * @param {Meaning} meaning
   * @param {boolean} mayPredateTap Whether what it answers may have been sent before the tap was there.
   */
  enter(item, { opens, answers, closes = true }, mayPredateTap) {
    const { entry } = item;
    if (opens) {
      if (entry.kind === "request" && opens.form !== "bridge" && this.find(opens.key)?.item.isOpen) {
        entry.isClosed = true;
        return void entry.faults.push(errorFault("duplicate-request", "a request with this id is still open"));
      }
      item.ask = { ...opens, item, state: "asked" };
      item.isOpen = entry.kind === "request";
      this.remember(item.ask);
    } else if (answers) {
      item.answers = answers;
      Object.assign(entry, { replyTo: answers.item.entry.id, closes });
      this.answer(answers, entry, closes);
    } else if (entry.kind === "reply" || entry.kind === "cancel") {
      if (this.hasGaps || mayPredateTap) entry.notes?.push("The log lacks what this answers, so it is unchecked.");
      else if (entry.faults.length === 0) entry.faults.push(errorFault("orphan-reply", "nothing was sent with its id"));
    }
  }

  /** @param {Ask} ask */
  remember(ask) {
    this.asks.delete(ask.key);
    this.asks.set(ask.key, ask);
    if (this.asks.size <= ASKS_KEPT) return;
    this.hasGaps = true;
    // A flood of sends must not hide a request's timeout.
    for (const old of this.asks.values()) if (old !== ask && !hasDeadline(old)) return void this.asks.delete(old.key);
    const [oldest = ""] = this.asks.keys();
    this.asks.delete(oldest);
  }

  /**
   * @param {Ask} ask
   * @param {Item["entry"]} entry
   * @param {boolean} closes
   */
  answer(ask, entry, closes) {
    const asking = ask.item.entry;
    const delay = (entry.time ?? 0) - (asking.time ?? 0);
    entry.latency = delay;
    // Without a schema, an acknowledgement may be the last word.
    if (closes || !ask.request) ask.item.isOpen = false;
    entry.closes = !ask.item.isOpen;
    if (entry.kind === "cancel") {
      if (ask.state === "asked") ask.state = "cancelled";
      return;
    }
    if (asking.kind === "request" && ask.state === "answered") {
      entry.faults = [errorFault("duplicate-reply", "its request had been answered already")];
    } else if (ask.state === "asked" && delay > (ask.timeout ?? Infinity)) {
      const message = `it came after ${delay} ms, and the timeout is ${ask.timeout} ms`;
      entry.faults.push({ severity: "warning", code: "late-reply", message });
    }
    ask.state = closes ? "answered" : "acknowledged";
  }

  /** The requests that have a timeout and no response, each with the time at which it runs out. */
  get deadlines() {
    const asks = [...this.asks.values()].filter(hasDeadline);
    return asks.map(({ item, timeout = 0 }) => ({ item, timeout, time: (item.entry.time ?? 0) + timeout }));
  }
}

/** @param {Ask} ask */
function hasDeadline({ item, state, timeout }) {
  return item.isOpen && state === "asked" && timeout !== undefined;
}
