/** @import { Entry, Fault } from "./types.js" */

/** An entry, with what later ones have added to it. */
export class Turn {
  /**
   * @param {Entry} entry
   * @param {Turn | undefined} send What it answers.
   * @param {number | undefined} start The time of its session's first entry.
   */
  constructor(entry, send, start) {
    /** @type {Entry} */
    this.entry = entry;
    this.send = send;
    this.faults = [...(entry.faults ?? [])];
    /** @type {Turn[]} */
    this.replies = [];
    this.isOpen = entry.kind === "request" && !entry.isClosed;
    this.elapsed = timeBetween(start, entry.time);
    this.latency = entry.latency ?? timeBetween(send?.entry.time, entry.time);
    /** Rises whenever it needs drawing again. */
    this.revision = 0;
  }

  get severity() {
    return this.faults.some((fault) => fault.severity === "error") ? "error" : this.faults[0]?.severity;
  }

  /** @param {string[]} words In lower case. */
  mentions(words) {
    const { name, kind, session, status, body, isUnredacted } = this.entry;
    const faults = this.faults.flatMap((fault) => [fault.severity, fault.code, fault.message, fault.pointer]);
    const text = [name, kind, session, status, body, isUnredacted ? "unredacted" : "", ...faults].join("\n");
    return mentionsAll(text, words);
  }
}

/**
 * @param {string} text
 * @param {string[]} words In lower case.
 */
export function mentionsAll(text, words) {
  const lowered = text.toLowerCase();
  return words.every((word) => lowered.includes(word));
}

/**
 * @param {number | undefined} start
 * @param {number | undefined} end
 */
function timeBetween(start, end) {
  const span = (end ?? Number.NaN) - (start ?? Number.NaN);
  return Number.isFinite(span) ? span : undefined;
}

/** The newest entries, each linked to what it answers. */
export class Conversation {
  constructor(limit = Number.POSITIVE_INFINITY) {
    this.limit = limit;
    /** @type {Map<number, Turn>} */
    this.turns = new Map();
    /** @type {Map<string, { size: number, start: number | undefined }>} */
    this.sessions = new Map();
    /** @type {Fault[]} Those that belong to no entry. */
    this.looseFaults = [];
    /** How many entries have gone, to stay within the limit. */
    this.dropped = 0;
  }

  /** @param {Entry} entry */
  add(entry) {
    const session = this.sessions.get(entry.session ?? "") ?? { size: 0, start: undefined };
    this.sessions.set(entry.session ?? "", session);
    session.size += 1;
    session.start ??= entry.time;

    const send = entry.replyTo === undefined ? undefined : this.turns.get(entry.replyTo);
    const turn = new Turn(entry, send, session.start);
    this.turns.set(entry.id, turn);
    if (send) {
      send.replies.push(turn);
      if (entry.closes !== false) send.isOpen = false;
      send.revision += 1;
    }
    if (this.turns.size > this.limit) this.dropOldest();
  }

  /**
   * @param {Fault} fault
   * @param {number} [id]
   */
  addFault(fault, id) {
    const turn = id === undefined ? undefined : this.turns.get(id);
    if (turn) {
      turn.faults.push(fault);
      turn.revision += 1;
    } else if (this.looseFaults.push(fault) > this.limit) {
      this.looseFaults.shift();
    }
  }

  dropOldest() {
    const [oldest] = this.turns.values();
    if (!oldest) return;
    this.turns.delete(oldest.entry.id);
    this.dropped += 1 + (oldest.entry.omittedBefore ?? 0);
    for (const reply of oldest.replies) {
      reply.send = undefined;
      reply.revision += 1;
    }
    const session = this.sessions.get(oldest.entry.session ?? "");
    if (session && --session.size === 0) this.sessions.delete(oldest.entry.session ?? "");
  }

  get counts() {
    const turns = [...this.turns.values()];
    const faults = [...this.looseFaults, ...turns.flatMap((turn) => turn.faults)];
    const counts = { errors: 0, warnings: 0, open: turns.filter((turn) => turn.isOpen).length };
    for (const { severity, count = 1 } of faults) counts[severity === "error" ? "errors" : "warnings"] += count;
    return counts;
  }
}
