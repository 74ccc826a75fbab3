import { Conversation } from "./conversation.js";
import { arrangeChildren, viewerElement } from "./elements.js";
import { drawFault } from "./fault.js";
import { FilterBar } from "./filter-bar.js";
import { countedNoun } from "./quantities.js";
import { EntryRow } from "./row.js";

/** @import { Turn } from "./conversation.js" */
/** @import { Entry, Fault, ViewerOptions } from "./types.js" */

/** How near the end, in pixels, the reader must be for the viewer to follow new entries. */
const FOLLOWING_DISTANCE = 24;

/** Shows a conversation. Put `element` into a parent that has a height, with viewer.css in force. */
export class Viewer {
  /** @param {ViewerOptions} [options] */
  constructor(options = {}) {
    this.options = options;
    this.conversation = new Conversation(options.limit);
    /** @type {WeakMap<Turn, EntryRow>} */
    this.rows = new WeakMap();
    /** @type {WeakMap<Fault, HTMLElement>} */
    this.faultElements = new WeakMap();
    /** @type {Map<string, ReturnType<typeof drawDiagram>>} By session. */
    this.diagrams = new Map();
    this.isStale = false;

    this.filter = new FilterBar(options.view ?? "list", () => this.draw());
    this.notice = viewerElement("p", "uv-notice");
    this.notice.setAttribute("role", "status");
    this.looseFaults = viewerElement("div", "uv-loose");
    this.list = viewerElement("ol", "uv-list");
    this.scroller = viewerElement("div", "uv-scroller");
    this.scroller.addEventListener("keydown", (event) => this.moveFocus(event));
    this.element = viewerElement("div", "uigen-viewer", this.filter.element, this.scroller);
    this.draw();
  }

  /** @param {Entry} entry */
  add(entry) {
    this.conversation.add(entry);
    this.drawSoon();
  }

  /**
   * @param {Fault} fault
   * @param {number} [id] Of its entry, if it has one.
   */
  addFault(fault, id) {
    this.conversation.addFault(fault, id);
    this.drawSoon();
  }

  clear() {
    this.conversation = new Conversation(this.options.limit);
    this.draw();
  }

  /**
   * Shows only the entries that mention these words.
   * @param {string} text
   */
  search(text) {
    this.filter.reset(text);
    this.draw();
  }

  /** Goes to the next entry with a fault: after the one that it went to last, and from the end back to the start. */
  nextFault() {
    const faulty = this.shownTurns().filter((turn) => turn.faults.length > 0);
    /** @type {Turn | undefined} */
    this.lastFaulty = faulty[(this.lastFaulty ? faulty.indexOf(this.lastFaulty) + 1 : 0) % faulty.length];
    const button = this.lastFaulty && this.rowOf(this.lastFaulty).button;
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "center" });
  }

  drawSoon() {
    if (this.isStale) return;
    this.isStale = true;
    requestAnimationFrame(() => this.isStale && this.draw());
  }

  /** In the order of the view. */
  shownTurns() {
    const turns = this.filter.select([...this.conversation.turns.values()]);
    if (this.filter.view === "list") return turns.flatMap((turn) => (turn.send ? [] : withReplies(turn)));
    return [...bySession(turns).values()].flat();
  }

  draw() {
    const { scroller, conversation, filter } = this;
    const follows =
      this.options.follows && scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < FOLLOWING_DISTANCE;
    this.isStale = false;
    filter.draw(conversation);

    const faults = filter.selectFaults(conversation.looseFaults).map((fault) => {
      const element = this.faultElements.get(fault) ?? drawFault(fault);
      this.faultElements.set(fault, element);
      return element;
    });
    arrangeChildren(this.looseFaults, faults);
    const turns = this.shownTurns();
    const notice = this.noticeFor(turns.length + faults.length);
    if (this.notice.textContent !== notice) this.notice.textContent = notice;
    if (filter.view === "list") arrangeChildren(this.list, this.drawRows(turns));
    const views = filter.view === "list" ? [this.list] : this.drawDiagrams(turns);
    arrangeChildren(scroller, [this.notice, this.looseFaults, ...views]);
    if (follows) scroller.scrollTop = scroller.scrollHeight;
  }

  /** @param {number} shown */
  noticeFor(shown) {
    const { turns, looseFaults, dropped } = this.conversation;
    if (turns.size + looseFaults.length === 0) return this.options.emptyText ?? "There are no records.";
    if (shown === 0) return "Nothing matches the filter.";
    return dropped > 0 ? `${countedNoun(dropped, "older record")} left out` : "";
  }

  /** @param {Turn[]} turns */
  drawDiagrams(turns) {
    const earlier = this.diagrams;
    this.diagrams = new Map();
    return [...bySession(turns)].map(([session, members]) => {
      const hasSides = members.some((turn) => turn.entry.kind !== "document");
      const diagram = earlier.get(session) ?? drawDiagram(session, hasSides);
      this.diagrams.set(session, diagram);
      arrangeChildren(diagram.rows, this.drawRows(members));
      return diagram.element;
    });
  }

  /** @param {Turn[]} turns */
  drawRows(turns) {
    const showsGaps = !this.filter.isNarrowed;
    return turns.flatMap((turn) => {
      const row = this.rowOf(turn);
      row.refresh();
      return showsGaps ? [row.gapBefore, row.element, row.gapAfter].filter((part) => !!part) : [row.element];
    });
  }

  /** @param {Turn} turn */
  rowOf(turn) {
    const row = this.rows.get(turn) ?? new EntryRow(turn, this.options.actions);
    this.rows.set(turn, row);
    return row;
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    if (!["ArrowUp", "ArrowDown", "Home", "End"].includes(event.key)) return;
    const buttons = this.shownTurns().map((turn) => this.rowOf(turn).button);
    const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (index < 0) return;
    event.preventDefault();
    const target = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0 }[event.key] ?? buttons.length - 1;
    buttons[target]?.focus();
  }
}

/**
 * @param {Turn} turn
 * @returns {Turn[]}
 */
function withReplies(turn) {
  return [turn, ...turn.replies.flatMap(withReplies)];
}

/** @param {Turn[]} turns */
function bySession(turns) {
  /** @type {Map<string, Turn[]>} */
  const sessions = new Map();
  for (const turn of turns) {
    const members = sessions.get(turn.entry.session ?? "") ?? [];
    sessions.set(turn.entry.session ?? "", members);
    members.push(turn);
  }
  return sessions;
}

/**
 * @param {string} session
 * @param {boolean} hasSides False for documents, which nobody sends.
 */
function drawDiagram(session, hasSides) {
  const sides = ["Web", "Native"].map((side) => viewerElement("span", "", side));
  const heading = viewerElement(
    "header",
    "uv-heading",
    !!session && viewerElement("h2", "", viewerElement("bdi", "", session)),
    hasSides && viewerElement("div", "uv-sides", ...sides),
  );
  const rows = viewerElement("ol", hasSides ? "uv-sequence" : "uv-list");
  return { rows, element: viewerElement("section", "uv-session", heading, rows) };
}
