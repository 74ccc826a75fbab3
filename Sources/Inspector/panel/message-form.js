import { viewerButton, viewerElement } from "../../Viewer/elements.js";

/** @typedef {{ label: string, example?: unknown, send: (data: unknown) => void }} Offer */

/**
 * Lets the reader choose a message of the app's, edit its data and send it.
 * @param {string} title
 * @param {Offer[]} offers
 */
export function drawMessageForm(title, offers) {
  const choice = viewerElement("select", "ui-field", ...offers.map(({ label }) => viewerElement("option", "", label)));
  choice.setAttribute("aria-label", "Message");
  choice.hidden = offers.length === 1 && offers[0]?.label === "Reply";
  const editor = viewerElement("textarea", "ui-field ui-code");
  editor.setAttribute("aria-label", "Data, as JSON");
  editor.setAttribute("autocapitalize", "off");
  editor.setAttribute("autocorrect", "off");
  editor.spellcheck = false;
  const status = viewerElement("span", "ui-status");
  status.setAttribute("role", "status");

  function showExample() {
    const example = offers[choice.selectedIndex]?.example;
    editor.hidden = example === undefined;
    editor.value = JSON.stringify(example, null, 2) ?? "";
    editor.rows = Math.min(editor.value.split("\n").length + 1, 10);
    status.textContent = "";
  }

  function send() {
    try {
      offers[choice.selectedIndex]?.send(editor.hidden ? undefined : JSON.parse(editor.value));
      status.textContent = "Sent.";
      status.dataset.tone = "";
    } catch (error) {
      status.textContent = String(error);
      status.dataset.tone = "error";
    }
  }

  choice.addEventListener("change", showExample);
  showExample();
  const row = viewerElement("div", "ui-row", choice, viewerButton("ui-button ui-primary", "Send", send), status);
  return viewerElement("div", "ui-form", viewerElement("h3", "", title), editor, row);
}
