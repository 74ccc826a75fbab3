import { viewerElement } from "./elements.js";
import { groupedDigits } from "./quantities.js";

/** @import { Fault, Location } from "./types.js" */

/** @param {Fault} fault */
export function drawFault({ severity, code, message, pointer, hint, locations = [], omittedRepeats }) {
  const tags = viewerElement(
    "p",
    "uv-fault-tags",
    viewerElement("strong", "", severity),
    viewerElement("code", "", code),
    !!pointer && viewerElement("code", "uv-pointer", pointer),
  );
  const fault = viewerElement(
    "div",
    "uv-fault",
    tags,
    viewerElement("p", "uv-message", message),
    ...locations.map(drawLocation),
    !!hint && viewerElement("p", "uv-hint", viewerElement("strong", "", "Hint: "), hint),
    !!omittedRepeats && viewerElement("p", "uv-hint", `${groupedDigits(omittedRepeats)} more like it, left out.`),
  );
  fault.dataset.tone = severity;
  return fault;
}

/** @param {Location} location */
function drawLocation({ file, line, column, label, excerpt }) {
  const place = viewerElement("bdi", "", `${file}:${line}:${column}`);
  const caption = viewerElement("span", "uv-place", place, !!label && ` · ${label}`);
  if (!excerpt) return viewerElement("div", "uv-location", caption);
  const [before, marked, after] = excerpt;
  const source = viewerElement("code", "", before.trimStart(), viewerElement("mark", "", marked), after);
  return viewerElement("div", "uv-location", source, caption);
}
