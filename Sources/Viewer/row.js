import { drawBody } from "./body.js";
import { arrangeChildren, viewerButton, viewerElement } from "./elements.js";
import { drawFault } from "./fault.js";
import { drawOutline } from "./outline.js";
import { countedNoun, spellDuration } from "./quantities.js";

/** @import { Turn } from "./conversation.js" */
/** @import { ViewerOptions } from "./types.js" */

const NODES_AT_A_GLANCE = 6;
const REPLIES_BESIDE_A_SEND = 3;
const LONGEST_PREVIEW = 240;
const UNREDACTED_NOTE = "No schema says what in this record is sensitive, so the log has it unredacted.";

/** One entry on the screen: its arrow, its faults, and on demand its details. */
export class EntryRow {
  /**
   * @param {Turn} turn
   * @param {ViewerOptions["actions"]} actions
   */
  constructor(turn, actions) {
    this.turn = turn;
    this.actions = actions;
    this.revision = -1;
    this.isExpanded = false;
    /** @type {HTMLElement | undefined} Kept while the details are open, since the reader may be typing in it. */
    this.extras = undefined;
    this.button = viewerButton("uv-row", "", () => this.expand(!this.isExpanded));
    this.element = viewerElement("li", "uv-entry");
    this.element.dataset.kind = turn.entry.kind;
    this.element.dataset.from = turn.entry.from ?? "";
    this.gapBefore = drawGap(turn.entry.omittedBefore);
    this.gapAfter = drawGap(turn.entry.omittedAfter);
  }

  /** @param {boolean} isExpanded */
  expand(isExpanded) {
    this.isExpanded = isExpanded;
    const extras = isExpanded ? this.actions?.(this.turn.entry) : undefined;
    this.extras = extras && viewerElement("div", "uv-actions", extras);
    this.draw();
  }

  refresh() {
    if (this.revision !== this.turn.revision) this.draw();
  }

  draw() {
    const { turn } = this;
    const { outline } = turn.entry;
    this.revision = turn.revision;
    this.element.dataset.tone = turn.severity ?? "";
    this.element.classList.toggle("uv-paired", !!turn.send);
    this.button.setAttribute("aria-expanded", String(this.isExpanded));
    arrangeChildren(this.button, drawSummary(turn));

    const parts = [
      this.button,
      outline && drawOutline(outline, this.isExpanded ? undefined : NODES_AT_A_GLANCE),
      ...turn.faults.map(drawFault),
      this.isExpanded && drawExchange(turn),
      this.extras,
    ];
    arrangeChildren(
      this.element,
      parts.filter((part) => !!part),
    );
  }
}

/** @param {number | undefined} count */
function drawGap(count) {
  if (!count) return undefined;
  return viewerElement("li", "uv-gap", viewerElement("span", "", `${countedNoun(count, "record")} left out`));
}

/**
 * @param {string} text
 * @param {string} tone
 */
function drawBadge(text, tone) {
  const badge = viewerElement("span", "uv-badge", text);
  badge.dataset.tone = tone;
  return badge;
}

/** @param {Turn} turn */
function drawSummary({ entry, elapsed, latency, isOpen }) {
  const when = viewerElement(
    "span",
    "uv-when",
    entry.line !== undefined && viewerElement("span", "uv-line", String(entry.line)),
    elapsed !== undefined && viewerElement("span", "", spellDuration(elapsed)),
  );
  const arrow = viewerElement("span", "uv-arrow");
  arrow.setAttribute("role", "img");
  arrow.setAttribute("aria-label", `${entry.kind} from ${entry.from ?? "either side"}`);
  const label = viewerElement(
    "span",
    "uv-label",
    viewerElement("bdi", "uv-name", entry.name),
    entry.kind === "cancel" && drawBadge("cancel", ""),
    !!entry.status && drawBadge(entry.status, entry.status === "error" ? "error" : ""),
    latency !== undefined && drawBadge(spellDuration(latency), "latency"),
    isOpen && drawBadge("open", "open"),
    entry.isUnredacted && drawBadge("unredacted", "warning"),
  );
  const preview = entry.outline ? "" : (entry.preview ?? entry.body ?? "").slice(0, LONGEST_PREVIEW);
  return [when, label, arrow, viewerElement("bdi", "uv-preview", preview)];
}

/**
 * A send and its replies, side by side.
 * @param {Turn} turn
 */
function drawExchange(turn) {
  const turns = turn.send ? [turn.send, turn] : [turn, ...turn.replies.slice(0, REPLIES_BESIDE_A_SEND)];
  return viewerElement("div", "uv-exchange", ...turns.map(drawRecord));
}

/** @param {Turn} turn */
function drawRecord({ entry, faults, latency }) {
  const facts = [
    entry.from && `from ${entry.from}`,
    latency !== undefined && `after ${spellDuration(latency)}`,
    entry.file === undefined ? entry.session : `${entry.file}:${entry.line}`,
  ];
  const notes = [...(entry.isUnredacted ? [UNREDACTED_NOTE] : []), ...(entry.notes ?? [])];
  return viewerElement(
    "div",
    "uv-record",
    viewerElement(
      "p",
      "uv-facts",
      viewerElement("strong", "", entry.kind === "other" ? "record" : entry.kind),
      facts.filter(Boolean).join(" · "),
    ),
    !!entry.body && drawBody(entry.body, faults),
    ...notes.map((note) => viewerElement("p", "uv-note", note)),
  );
}
