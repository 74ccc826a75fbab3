import { arrangeChildren, viewerButton, viewerElement } from "../../Viewer/elements.js";
import { countedNoun, groupedDigits } from "../../Viewer/quantities.js";
import { Viewer } from "../../Viewer/viewer.js";
import { RECORDS_KEPT } from "../log/log.js";
import { choicesOfAnswer } from "../stand-in/app-messages.js";
import { TabValue } from "../tab-storage.js";
import { Layer, POINTER_EVENTS } from "./layer.js";
import { drawMessageForm } from "./message-form.js";
import { drawPlaySheet, PLATFORM_NAMES } from "./play-sheet.js";
import { drawSaveSheet } from "./save-sheet.js";
import { adoptStyles } from "./styles.js";

/** @import { Entry } from "../../Viewer/types.js" */
/** @import { Log } from "../log/log.js" */
/** @import { StandIn } from "../stand-in/stand-in.js" */

/** The page would take these for its own: a shortcut, or a click outside its menu. */
const PRIVATE_EVENTS = [...POINTER_EVENTS, ..."touchstart touchend keydown keyup keypress input focusin".split(" ")];

/** The button in the page's corner, and the window that it opens around the viewer. */
export class Panel {
  /**
   * @param {Log} log
   * @param {StandIn} standIn
   * @param {Iterable<string>} reached The components that controllers have tried to reach.
   */
  constructor(log, standIn, reached) {
    this.log = log;
    this.standIn = standIn;
    this.reopens = new TabValue("open");
    /** What the viewer has been given. */
    this.shown = { revision: -1, id: 0, faults: new WeakSet() };
    /** @type {Viewer | undefined} Only while the window is open. */
    this.viewer = undefined;

    this.count = viewerElement("span", "ui-count");
    this.launcher = viewerButton("ui-launcher", "uigen", () => this.open());
    this.launcher.append(this.count);
    this.playButton = this.drawSheetButton("Play the app", () =>
      drawPlaySheet(standIn, reached, () => this.reloadPage()),
    );
    this.saveButton = this.drawSheetButton("Save", () => drawSaveSheet(log, standIn.isInsideApp));
    const closeButton = viewerButton("ui-button ui-close", "×", () => this.close());
    closeButton.setAttribute("aria-label", "Close");
    const clearButton = viewerButton("ui-button", "Clear", () => log.clear());
    const title = viewerElement("h1", "", "uigen");
    const header = viewerElement(
      "header",
      "ui-header",
      title,
      this.playButton,
      this.saveButton,
      clearButton,
      closeButton,
    );
    this.sheet = viewerElement("div", "ui-sheet");
    this.body = viewerElement("div", "ui-body");
    this.window = viewerElement("section", "ui-window", header, this.sheet, this.body);
    this.window.setAttribute("aria-label", "uigen inspector");
    this.window.tabIndex = -1;
    this.window.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // It would go on to close a dialog of the page's.
      event.preventDefault();
      this.close();
    });
    this.frame = viewerElement("div", "ui-frame");
    this.layer = new Layer(this.frame, this);
  }

  mount() {
    const host = document.createElement("uigen-inspector");
    const root = host.attachShadow({ mode: "open" });
    adoptStyles(root);
    root.append(this.frame);
    for (const name of PRIVATE_EVENTS) {
      host.addEventListener(name, (event) => event.stopPropagation(), { passive: true });
    }
    // Beside the body, which Turbo replaces, morphs and caches.
    const attach = () => host.isConnected || document.documentElement.append(host);
    new MutationObserver(attach).observe(document.documentElement, { childList: true });
    attach();
    this.refresh();
    if (!this.reopens.read()) return;
    this.reopens.write(undefined);
    this.open();
  }

  open() {
    const emptyText = "Nothing has been said yet.";
    const actions = (/** @type {Entry} */ entry) => this.drawAnswerForm(entry);
    if (!this.viewer) {
      this.viewer = new Viewer({ limit: RECORDS_KEPT, follows: true, emptyText, actions });
      this.body.replaceChildren(this.viewer.element);
      this.shown.revision = -1;
      this.showSheet();
    }
    this.log.update();
    this.layer.enterModal();
    this.window.focus({ preventScroll: true });
  }

  close() {
    this.viewer = undefined;
    this.body.replaceChildren();
    this.layer.leaveModal();
    this.refresh();
    this.launcher.focus({ preventScroll: true });
  }

  reloadPage() {
    this.reopens.write(true);
    location.reload();
  }

  refresh() {
    const { log, standIn, viewer } = this;
    const errors = log.faults.filter((fault) => fault.severity === "error").length;
    this.count.textContent = errors > 0 ? countedNoun(errors, "fault") : groupedDigits(log.items.length);
    this.count.dataset.tone = errors > 0 ? "error" : "";
    // Not just hidden, since a test's search for a heading or for "Save" looks into shadow roots too.
    arrangeChildren(this.frame, viewer ? [this.window] : standIn.options?.panel === false ? [] : [this.launcher]);
    if (!viewer) return;
    this.playButton.hidden = standIn.isInsideApp;
    this.playButton.textContent = standIn.options
      ? `Playing ${PLATFORM_NAMES[standIn.options.platform]}`
      : "Play the app";
    this.feed(viewer);
  }

  /** @param {Viewer} viewer */
  feed(viewer) {
    const { log, shown } = this;
    const first = log.items[0]?.entry.id ?? 0;
    if (shown.revision !== log.revision || first > shown.id + 1) {
      viewer.clear();
      Object.assign(shown, { revision: log.revision, id: 0, faults: new WeakSet() });
    }
    // One by one, since clearing the viewer would close an answer that is being typed.
    const isNew = (/** @type {object} */ fault) => !shown.faults.has(fault) && shown.faults.add(fault);
    for (const notice of log.notices.all.filter(isNew)) {
      viewer.addFault({ ...notice, message: [notice.name, notice.message].filter(Boolean).join(": ") });
    }
    for (const { entry } of log.items) {
      const faults = entry.faults.filter(isNew);
      if (entry.id <= shown.id) for (const fault of faults) viewer.addFault(fault, entry.id);
      else viewer.add({ ...entry, faults, omittedBefore: shown.id === 0 ? log.omitted : 0 });
      shown.id = Math.max(shown.id, entry.id);
    }
  }

  /** @param {Entry} entry */
  drawAnswerForm({ id }) {
    const ask = this.log.items.find((item) => item.entry.id === id)?.ask;
    if (!ask || !this.standIn.canAnswer(ask)) return undefined;
    const offers = choicesOfAnswer(ask).map(({ label, example, options }) => ({
      label,
      example,
      send: (/** @type {unknown} */ data) => this.standIn.answer(ask, data, options),
    }));
    return offers.length > 0 ? drawMessageForm("Answer as the app", offers) : undefined;
  }

  /**
   * @param {string} label
   * @param {() => (HTMLElement | false)[]} draw
   */
  drawSheetButton(label, draw) {
    /** @type {HTMLButtonElement} */
    const button = viewerButton("ui-button", label, () =>
      button.getAttribute("aria-expanded") === "true" ? this.showSheet() : this.showSheet(button, draw()),
    );
    return button;
  }

  /**
   * @param {HTMLButtonElement} [opener] Without one, the sheet closes.
   * @param {(HTMLElement | false)[]} [content]
   */
  showSheet(opener, content = []) {
    for (const button of [this.playButton, this.saveButton]) {
      button.setAttribute("aria-expanded", String(button === opener));
    }
    this.sheet.hidden = !opener;
    this.sheet.replaceChildren(...content.filter((part) => !!part));
  }
}
