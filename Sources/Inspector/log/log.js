import { errorFault } from "./faults.js";
import { Notices } from "./notices.js";

/** @import { Item, Sighting } from "../types.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Notice } from "./notices.js" */

export const RECORDS_KEPT = 2000;
const CHARACTERS_KEPT = 20_000_000;
/** A send that has gone is still known to its replies, with its text only up to this length. */
const LONGEST_REMEMBERED = 4000;
const LONGEST_WAIT = 60_000;

/** The newest records. A tap only queues a sighting, and the checking waits until the page is done. */
export class Log {
  /** @param {Checker} checker */
  constructor(checker) {
    this.checker = checker;
    /** @type {Item[]} */
    this.items = [];
    /** @type {Sighting[]} */
    this.queue = [];
    this.queuedSize = 0;
    this.notices = new Notices();
    this.omitted = 0;
    this.size = 0;
    this.lastId = 0;
    /** Rises whenever what was shown no longer holds. Records and faults that are added leave it. */
    this.revision = 0;
    this.hasNewSchemas = false;
    /** Whether a record has gone that a later schema might have faulted. */
    this.hasLostUnchecked = false;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    this.isDue = false;
    /** @type {(item: Item) => void} Hears of each record once. */
    this.onRecord = () => {};
    this.onChange = () => {};
  }

  /** @param {Sighting} sighting */
  add(sighting) {
    // Before it joins, since the other tap may still have something to add to it.
    if (this.queue.length >= RECORDS_KEPT || this.queuedSize > CHARACTERS_KEPT) this.update();
    this.queue.push(sighting);
    this.queuedSize += sighting.text.length;
    this.updateSoon();
  }

  /** @param {Notice} notice */
  note(notice) {
    if (this.notices.add(notice)) this.updateSoon();
  }

  noteNewSchema() {
    this.hasNewSchemas = true;
    this.updateSoon();
  }

  updateSoon() {
    if (!this.isDue) this.updateIn(0);
    this.isDue = true;
  }

  /** @param {number} milliseconds */
  updateIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.checker.guard(() => this.update()), milliseconds);
    // Node would wait for it.
    if (milliseconds > 0) /** @type {any} */ (this.timer).unref?.();
  }

  update() {
    this.isDue = false;
    if (this.hasNewSchemas) this.checkAgain();
    this.queuedSize = 0;
    for (const sighting of this.queue.splice(0)) {
      const item = this.checker.check(sighting, ++this.lastId);
      if (!item) continue;
      if (item.answers) this.forgive(item.answers.item);
      this.keep(item);
      this.checker.guard(() => this.onRecord(item));
    }
    this.expire();
    this.checker.guard(() => this.onChange());
  }

  checkAgain() {
    this.hasNewSchemas = false;
    if (this.hasLostUnchecked) {
      const message = "some records had gone before a schema was imported, and are unchecked";
      this.note({ severity: "warning", code: "recording-failed", message });
    }
    const { pairing } = this.checker;
    const kept = new Set(this.items);
    const gone = [...pairing.asks.values()].map((ask) => ask.item).filter((item) => !kept.has(item));
    this.checker.restart(pairing.hasGaps || gone.some((item) => !item.sighting));
    for (const { sighting, entry } of gone) if (sighting) this.checker.check(sighting, entry.id);
    // Their answers may have gone too.
    for (const { item } of this.checker.pairing.asks.values()) item.isOpen = false;
    this.items = this.items.flatMap((item) => this.checkedAgain(item) ?? []);
    this.size = this.items.reduce((sum, item) => sum + sizeOf(item), 0);
    this.revision += 1;
  }

  /** @param {Item} item */
  checkedAgain(item) {
    const { sighting, entry } = item;
    const again = sighting ? this.checker.check(sighting, entry.id) : item;
    if (!again || sighting?.earlierSession === undefined) return again;
    // Its own page may have known more than this one does.
    if (again.entry.isUnredacted) return item;
    const codes = again.entry.faults.map((fault) => fault.code);
    again.entry.faults.push(...entry.faults.filter((fault) => !codes.includes(fault.code)));
    return again;
  }

  /** @param {Item} item */
  keep(item) {
    this.items.push(item);
    this.size += sizeOf(item);
    if (this.items.length > RECORDS_KEPT) this.dropOldest();
    while (this.size > CHARACTERS_KEPT && this.items.length > 1) {
      this.dropOldest();
      // The viewer goes by their number alone.
      this.revision += 1;
    }
  }

  dropOldest() {
    const item = this.items.shift();
    if (!item) return;
    this.omitted += 1;
    if (item.entry.isUnredacted) this.hasLostUnchecked = true;
    this.size -= sizeOf(item);
    for (const notice of noticesOf(item)) this.note(notice);
    item.entry = { ...item.entry, faults: item.entry.faults.filter(isOverdue), body: undefined, preview: undefined };
    if (sizeOf(item) > LONGEST_REMEMBERED) Object.assign(item, { sighting: undefined, line: "", data: undefined });
  }

  /** Faults each request whose time has run out, and waits for the next. */
  expire() {
    const now = Date.now();
    let next = Infinity;
    for (const { item, time, timeout } of this.checker.pairing.deadlines) {
      if (time >= now) next = Math.min(next, time);
      if (time >= now || item.entry.faults.some(isOverdue)) continue;
      const fault = errorFault("unanswered-request", `no answer came within ${timeout} ms`);
      item.entry.faults.push(fault);
      if (!this.items.includes(item)) this.note({ ...fault, name: item.entry.name, from: item.entry.from });
    }
    if (next < Infinity && !this.isDue) this.updateIn(Math.min(next - now + 1, LONGEST_WAIT));
  }

  /**
   * A request that has its answer after all leaves only that one's warning, as in `validate`.
   * @param {Item} item
   */
  forgive({ entry }) {
    if (!entry.faults.some(isOverdue)) return;
    entry.faults = entry.faults.filter((fault) => !isOverdue(fault));
    this.revision += 1;
  }

  /** Starts afresh. Replies are still paired with the sends before. */
  clear() {
    this.update();
    Object.assign(this, { items: [], size: 0, omitted: 0, hasLostUnchecked: false, notices: new Notices() });
    this.revision += 1;
    this.updateSoon();
  }

  /** @returns {Notice[]} */
  get faults() {
    return [...this.notices.all, ...this.items.flatMap(noticesOf)];
  }

  /** The records as JSON. The sends that have gone come first if a reply is still here, so that it can be checked. */
  get lines() {
    const first = this.items[0]?.entry.id ?? 0;
    const asked = new Set(this.items.flatMap((item) => item.answers?.item ?? []));
    const gone = [...asked].filter((item) => item.entry.id < first && item.line);
    const lines = [...gone.sort((one, other) => one.entry.id - other.entry.id), ...this.items].map((item) => item.line);
    if (this.omitted > 0 && lines[0]) lines[0] = `{"uigenOmitted":${this.omitted},${lines[0].slice(1)}`;
    return lines;
  }
}

/** @param {Item} item */
function sizeOf({ sighting, line }) {
  return sighting?.text.length ?? line.length;
}

/** @param {Item} item */
function noticesOf({ entry: { faults, name, from } }) {
  return faults.map((fault) => ({ ...fault, name, from }));
}

/** @param {Notice} fault */
function isOverdue(fault) {
  return fault.code === "unanswered-request";
}
