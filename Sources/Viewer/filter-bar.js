import { mentionsAll } from "./conversation.js";
import { arrangeChildren, viewerButton, viewerElement } from "./elements.js";
import { groupedDigits } from "./quantities.js";

/** @import { Conversation, Turn } from "./conversation.js" */
/** @import { Fault, View } from "./types.js" */

/** The controls that choose what is shown, and in which view. */
export class FilterBar {
  /**
   * @param {View} view
   * @param {() => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.wantsFaults = false;
    this.wantsOpen = false;

    this.search = viewerElement("input", "uv-search");
    Object.assign(this.search, { type: "search", placeholder: "Filter", autocapitalize: "off", spellcheck: false });
    this.search.setAttribute("aria-label", "Filter");
    this.search.addEventListener("input", changed);

    this.sessions = viewerElement("select", "uv-control");
    this.sessions.setAttribute("aria-label", "Session");
    this.sessions.addEventListener("change", changed);
    this.allSessions = viewerElement("option", "", "All sessions");
    /** @type {Map<string, HTMLOptionElement>} */
    this.options = new Map();

    /**
     * @param {string} label
     * @param {() => unknown} change
     */
    const toggle = (label, change) =>
      viewerButton("uv-control", label, () => {
        change();
        changed();
      });
    this.faults = toggle("Faults", () => (this.wantsFaults = !this.wantsFaults));
    this.open = toggle("Open", () => (this.wantsOpen = !this.wantsOpen));
    this.faultCount = this.faults.appendChild(viewerElement("span", "uv-count"));
    this.openCount = this.open.appendChild(viewerElement("span", "uv-count"));
    this.list = toggle("List", () => (this.view = "list"));
    this.sequence = toggle("Sequence", () => (this.view = "sequence"));

    const views = viewerElement("span", "uv-views", this.list, this.sequence);
    this.element = viewerElement("div", "uv-toolbar", this.search, this.sessions, this.faults, this.open, views);
  }

  get words() {
    return this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
  }

  /** Whether records may be missing from the middle of a session. */
  get isNarrowed() {
    return this.wantsFaults || this.wantsOpen || this.words.length > 0;
  }

  /** @param {string} [text] */
  reset(text = "") {
    this.search.value = text;
    this.wantsFaults = false;
    this.wantsOpen = false;
    this.allSessions.selected = true;
  }

  /**
   * Those that match, each with its send or its replies.
   * @param {Turn[]} turns
   */
  select(turns) {
    const { words } = this;
    const [session] = [...this.options].find(([, option]) => option.selected) ?? [];
    const matches = turns.filter(
      (turn) =>
        (session === undefined || (turn.entry.session ?? "") === session) &&
        (!this.wantsFaults || turn.faults.length > 0) &&
        (!this.wantsOpen || turn.isOpen) &&
        (words.length === 0 || turn.mentions(words)),
    );
    const sends = new Set(matches.map((turn) => turn.send ?? turn));
    return turns.filter((turn) => sends.has(turn.send ?? turn));
  }

  /** @param {Fault[]} faults Those that belong to no entry. */
  selectFaults(faults) {
    const { words } = this;
    if (this.wantsOpen) return [];
    return faults.filter((fault) => mentionsAll(`${fault.severity} ${fault.code} ${fault.message}`, words));
  }

  /** @param {Conversation} conversation */
  draw({ counts, sessions }) {
    this.faultCount.textContent = groupedDigits(counts.errors + counts.warnings);
    this.faultCount.dataset.tone = counts.errors > 0 ? "error" : counts.warnings > 0 ? "warning" : "";
    this.openCount.textContent = groupedDigits(counts.open);
    this.openCount.dataset.tone = counts.open > 0 ? "open" : "";
    this.open.classList.toggle("uv-idle", counts.open === 0 && !this.wantsOpen);
    this.faults.setAttribute("aria-pressed", String(this.wantsFaults));
    this.open.setAttribute("aria-pressed", String(this.wantsOpen));
    this.list.setAttribute("aria-pressed", String(this.view === "list"));
    this.sequence.setAttribute("aria-pressed", String(this.view === "sequence"));

    this.options = new Map(
      [...sessions.keys()].map((name) => [
        name,
        this.options.get(name) ?? viewerElement("option", "", name || "No session"),
      ]),
    );
    arrangeChildren(this.sessions, [this.allSessions, ...this.options.values()]);
    this.sessions.hidden = sessions.size < 2;
  }
}
