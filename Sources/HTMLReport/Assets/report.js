import { arrangeChildren, viewerButton, viewerElement } from "../../Viewer/elements.js";
import { groupedDigits } from "../../Viewer/quantities.js";
import { Viewer } from "../../Viewer/viewer.js";
import { drawCoverage } from "./coverage.js";

/** @import { Entry, Fault } from "../../Viewer/types.js" */
/** @import { Coverage } from "./coverage.js" */

/** @type {{ codes: { code: string, count: number }[], coverage: Coverage, faults: Fault[], entries: Entry[] }} */
const report = JSON.parse(document.getElementById("report")?.textContent ?? "");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

const viewer = new Viewer({ view: "sequence" });
for (const fault of report.faults) viewer.addFault(fault);
for (const entry of report.entries) viewer.add(entry);
viewer.draw();

const coverage = drawCoverage(report.coverage);
const recordsTab = viewerButton("tab", "Records", () => showPage(viewer.element));
const coverageTab = viewerButton("tab", `Coverage ${report.coverage.percent}%`, () => showPage(coverage));

/** @param {HTMLElement} page */
function showPage(page) {
  for (const other of [viewer.element, coverage]) other.classList.toggle("behind", other !== page);
  recordsTab.setAttribute("aria-pressed", String(page !== coverage));
  coverageTab.setAttribute("aria-pressed", String(page === coverage));
}

const codes = report.codes.map(({ code, count }) => {
  const button = viewerButton("code", code, () => {
    showPage(viewer.element);
    viewer.search(code);
  });
  button.prepend(viewerElement("strong", "", groupedDigits(count)), " ");
  return button;
});
const nextFault = viewerButton("tab next", "Next fault", () => {
  showPage(viewer.element);
  viewer.nextFault();
});
const hasFaults = report.entries.some((entry) => entry.faults);
const tabs = viewerElement("div", "tabs", recordsTab, coverageTab, hasFaults && nextFault);
document.querySelector(".summary")?.append(viewerElement("nav", "", tabs, viewerElement("div", "codes", ...codes)));
arrangeChildren(main, [viewer.element, coverage]);
showPage(viewer.element);
