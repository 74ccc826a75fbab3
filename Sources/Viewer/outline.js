import { viewerElement } from "./elements.js";
import { countedNoun } from "./quantities.js";

/** @import { OutlineNode } from "./types.js" */

/** Deeper nodes are indented no further, and say their depth. */
const DEEPEST_NODE = 12;

/**
 * @param {OutlineNode[]} nodes
 * @param {number} [most] How many to draw. The others are counted.
 */
export function drawOutline(nodes, most = nodes.length) {
  const outline = viewerElement("ul", "uv-outline");
  outline.setAttribute("aria-label", "Outline");
  const shown = nodes.slice(0, most);
  const rest = nodes.slice(most).reduce((count, node) => count + 1 + (node.omittedAfter ?? 0), 0);
  shown.forEach(({ depth, name, detail, severity, omittedAfter = 0 }, index) => {
    const node = viewerElement(
      "li",
      "",
      depth > DEEPEST_NODE && viewerElement("span", "uv-depth", `${depth + 1} deep`),
      viewerElement("bdi", "uv-type", name),
      !!detail && viewerElement("bdi", "", detail),
    );
    node.setAttribute("aria-level", String(depth + 1));
    node.style.setProperty("--uv-depth", String(Math.min(depth, DEEPEST_NODE)));
    if (severity) node.dataset.tone = severity;
    outline.append(node);
    const omitted = omittedAfter + (index === shown.length - 1 ? rest : 0);
    if (omitted > 0) outline.append(viewerElement("li", "uv-more", `… ${countedNoun(omitted, "more node")}`));
  });
  return outline;
}
