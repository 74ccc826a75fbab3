import { viewerElement } from "../../Viewer/elements.js";

export const POINTER_EVENTS = ["click", "mousedown", "mouseup", "pointerdown", "pointerup"];

/**
 * Keeps the panel above the page's dialogs and popovers, which no `z-index` reaches. A modal dialog also makes all else
 * inert, so over one the open panel is modal itself.
 */
export class Layer {
  /**
   * @param {HTMLElement} frame
   * @param {{ open: () => void, close: () => void }} panel
   */
  constructor(frame, panel) {
    this.frame = frame;
    this.panel = panel;
    /** @type {Element[]} What the page has in the top layer. */
    this.rivals = [];
    /** @type {HTMLDialogElement | undefined} */
    this.dialog = undefined;
    for (const name of POINTER_EVENTS) {
      addEventListener(name, (event) => this.claim(/** @type {MouseEvent} */ (event)), true);
    }
  }

  get isInert() {
    return !this.dialog && this.rivals.some((rival) => rival.matches(":modal"));
  }

  /** Goes on top again if the page has opened or closed anything there. */
  follow() {
    const { frame } = this;
    if (!frame.showPopover || !frame.isConnected) return;
    const rivals = [...document.querySelectorAll("dialog:modal, [popover]:popover-open")];
    if (rivals.length === this.rivals.length && rivals.every((rival) => this.rivals.includes(rival))) return;
    this.rivals = rivals;
    this.leaveModal();
  }

  /** Makes the panel usable, where a dialog of the page's has made it inert. */
  enterModal() {
    this.follow();
    if (!this.isInert) return;
    const dialog = viewerElement("dialog", "ui-modal");
    dialog.addEventListener("click", (event) => event.target === dialog && this.panel.close());
    dialog.addEventListener("cancel", () => this.panel.close());
    this.dialog = dialog;
    this.frame.popover = null;
    this.moveFrame(() => {
      this.frame.replaceWith(dialog);
      dialog.append(this.frame);
      dialog.showModal();
    });
  }

  leaveModal() {
    const { frame, dialog } = this;
    this.dialog = undefined;
    if (dialog) {
      this.moveFrame(() => {
        // Closing gives the focus back to the page.
        dialog.close();
        dialog.replaceWith(frame);
      });
    }
    frame.removeAttribute("popover");
    if (this.rivals.length === 0) return;
    frame.popover = "manual";
    frame.showPopover();
  }

  /** @param {() => void} move */
  moveFrame(move) {
    const scroller = this.frame.querySelector(".uv-scroller");
    const top = scroller?.scrollTop;
    move();
    scroller?.scrollTo({ top });
  }

  /**
   * A click on the inert panel goes to whatever is under it.
   * @param {MouseEvent} event
   */
  claim(event) {
    const box = this.isInert && this.frame.firstElementChild?.getBoundingClientRect();
    if (!box || event.x <= box.left || event.x >= box.right || event.y <= box.top || event.y >= box.bottom) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === "click") this.panel.open();
  }
}
