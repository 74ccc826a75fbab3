import { viewerButton, viewerElement } from "../../Viewer/elements.js";
import { countedNoun } from "../../Viewer/quantities.js";

/** @import { Log } from "../log/log.js" */

const LOG_FILE_NAME = "uigen-log.jsonl";

/**
 * The ways to get the log out of this page. An app's web view downloads nothing unless the app has code for it.
 * @param {Log} log
 * @param {boolean} isInsideApp
 */
export function drawSaveSheet(log, isInsideApp) {
  const status = viewerElement("p", "ui-status");
  status.setAttribute("role", "status");
  const manual = viewerElement("textarea", "ui-field ui-code");
  Object.assign(manual, { hidden: true, readOnly: true, rows: 5 }).setAttribute("aria-label", "The log");

  /**
   * @param {string} label
   * @param {string} hint
   * @param {(text: string) => string | Promise<string>} save Gives what to say afterwards.
   */
  function drawWay(label, hint, save) {
    const button = viewerButton("ui-button", label, async () => {
      log.update();
      try {
        status.textContent = await save(log.lines.map((line) => `${line}\n`).join(""));
      } catch (error) {
        status.textContent = String(error);
      }
    });
    return viewerElement("div", "ui-way", button, viewerElement("span", "", hint));
  }

  const unredacted = log.items.filter((item) => item.entry.isUnredacted).length;
  const omitted = log.omitted > 0 ? ` ${countedNoun(log.omitted, "older record")} had to go.` : "";
  const caution = `It has ${countedNoun(unredacted, "unredacted record")}, for want of a schema. Read it before sharing.`;
  return [
    viewerElement("h2", "", "Save the log"),
    viewerElement("p", "", `${countedNoun(log.items.length, "record")}, for uigen validate and uigen infer.${omitted}`),
    unredacted > 0 && viewerElement("p", "ui-caution", caution),
    !isInsideApp && drawWay("Download", `as ${LOG_FILE_NAME}`, downloadLog),
    "share" in navigator && drawWay("Share", "to another app or device", shareLog),
    drawWay("Copy", "to the clipboard", (text) => copyLog(text, manual)),
    drawWay("Print", "to the console, whose text uigen reads too", printLog),
    manual,
    status,
  ];
}

/** @param {string} text */
function downloadLog(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: LOG_FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "Downloaded.";
}

/** @param {string} text */
async function shareLog(text) {
  // Browsers share only files of well-known types.
  const files = [new File([text], "uigen-log.txt", { type: "text/plain" })];
  await navigator.share(navigator.canShare?.({ files }) ? { files } : { text });
  return "Shared.";
}

/**
 * @param {string} text
 * @param {HTMLTextAreaElement} manual
 */
async function copyLog(text, manual) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    // A page served over plain HTTP has no clipboard, and a web view may refuse it.
    Object.assign(manual, { hidden: false, value: text }).focus();
    manual.setSelectionRange(0, text.length);
    return document.execCommand("copy") ? "Copied." : "Copy the selected text.";
  }
}

/** @param {string} text */
function printLog(text) {
  // No format string: Android's log would show it as it is.
  for (const line of text.split("\n")) if (line) console.log(`[uigen] ${line.replace(/%/g, "\\u0025")}`);
  return "Printed.";
}
