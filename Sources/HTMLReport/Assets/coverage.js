import { viewerElement } from "../../Viewer/elements.js";
import { countedNoun, groupedDigits } from "../../Viewer/quantities.js";

/** @typedef {{ kind: string, name: string, place: string }} Unused */
/** @typedef {{ declared: number, used: number, percent: number, unused: Unused[], unusedDetails: Unused[] }} Coverage */

/** @param {Coverage} coverage */
export function drawCoverage({ declared, used, percent, unused, unusedDetails }) {
  const bar = viewerElement("div", "bar");
  bar.style.setProperty("--used", `${percent}%`);
  const sentence = `The logs use ${groupedDigits(used)} of the ${countedNoun(declared, "part")} that the schemas declare.`;
  const page = viewerElement(
    "section",
    "coverage",
    viewerElement("p", "", viewerElement("strong", "", `${percent}%`), sentence),
    bar,
    ...drawUnused("Never used", unused),
    ...drawUnused("Never used, and not counted", unusedDetails),
  );
  page.setAttribute("aria-label", "Coverage");
  page.tabIndex = 0;
  return page;
}

/**
 * @param {string} title
 * @param {Unused[]} items
 */
function drawUnused(title, items) {
  if (items.length === 0) return [];
  const list = viewerElement("ul", "");
  for (const { kind, name, place } of items) {
    const parts = [viewerElement("span", "", kind), viewerElement("code", "", name), viewerElement("bdi", "", place)];
    list.append(viewerElement("li", "", ...parts));
  }
  return [viewerElement("h2", "", title), list];
}
