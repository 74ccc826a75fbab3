import { viewerElement } from "./elements.js";

/** @import { Fault } from "./types.js" */

// A string, which may be cut short; a bracket or a separator; or any other word, such as a number or `***`.
const BODY_TOKEN = /"[^"\\]*(?:\\.?[^"\\]*)*"?|[{}[\],:]|[^\s"{}[\],:]+/gs;
const DEEPEST_INDENT = 24;
/** An array or an object of plain values stays on its line, up to this length. */
const LONGEST_INLINE = 44;
/** The rest of a longer body is left as it is. */
const MOST_BODY_TOKENS = 20_000;

/**
 * Indents JSON, and marks the values that faults point to. It goes by tokens, since parsing would round numbers, lose
 * repeated keys, and fail on a body that is masked or broken.
 * @param {string} text
 * @param {Fault[]} faults
 */
export function drawBody(text, faults) {
  const body = viewerElement("pre", "uv-body");
  const matches = [];
  for (const match of text.matchAll(BODY_TOKEN)) if (matches.push(match) > MOST_BODY_TOKENS) break;
  const rest = matches.length > MOST_BODY_TOKENS ? matches.pop()?.index : undefined;
  const tokens = matches.map(([token]) => token);
  /** @type {{ pointer: string, step: string | number, isInline: boolean }[]} */
  const containers = [];
  const lineBreak = () => `\n${"  ".repeat(Math.min(containers.length, DEEPEST_INDENT))}`;

  for (const [index, token] of tokens.entries()) {
    const parent = containers[containers.length - 1];
    if (token === ":") {
      body.append(": ");
    } else if (token === ",") {
      if (typeof parent?.step === "number") parent.step += 1;
      body.append(parent?.isInline ? ", " : `,${lineBreak()}`);
    } else if (token === "}" || token === "]") {
      containers.pop();
      body.append(parent?.isInline ? token : lineBreak() + token);
    } else {
      const isKey = tokens[index + 1] === ":";
      if (isKey && typeof parent?.step === "string") parent.step = pointerStep(token);
      const pointer = parent ? `${parent.pointer}/${parent.step}` : "";
      // Only broken text has two values in a row.
      if (!"{[,:".includes(tokens[index - 1] ?? "")) body.append(" ");
      body.append(drawToken(token, isKey, pointer, faults));
      if (token !== "{" && token !== "[") continue;
      const isInline = fitsOnLine(tokens, index);
      containers.push({ pointer, step: token === "[" ? 0 : "", isInline });
      if (!isInline) body.append(lineBreak());
    }
  }
  if (rest !== undefined) body.append(viewerElement("span", "", text.slice(rest)));
  return body;
}

/**
 * @param {string} token
 * @param {boolean} isKey
 * @param {string} pointer
 * @param {Fault[]} faults
 */
function drawToken(token, isKey, pointer, faults) {
  const isPlain = isKey || token === "{" || token === "[";
  // A pointer goes on into a string that holds JSON.
  const fault = faults.find(
    (fault) => fault.pointer === pointer || (!isPlain && fault.pointer?.startsWith(`${pointer}/`)),
  );
  if (!fault) return viewerElement("span", isPlain ? "" : tokenClass(token), token);
  const mark = viewerElement("mark", "", token);
  mark.dataset.tone = fault.severity;
  return mark;
}

/** @param {string} token */
function tokenClass(token) {
  if (token === "***" || token === '"$redacted"') return "uv-secret";
  return token.startsWith('"') ? "uv-string" : "uv-literal";
}

/** @param {string} key As JSON. */
function pointerStep(key) {
  try {
    return String(JSON.parse(key)).replace(/~/g, "~0").replace(/\//g, "~1");
  } catch {
    return key;
  }
}

/**
 * @param {string[]} tokens
 * @param {number} start Of an array or an object.
 */
function fitsOnLine(tokens, start) {
  let length = 0;
  for (const token of tokens.slice(start + 1, start + LONGEST_INLINE)) {
    if (token === "}" || token === "]") return true;
    length += token.length;
    if (token === "{" || token === "[" || length > LONGEST_INLINE) break;
  }
  return false;
}
