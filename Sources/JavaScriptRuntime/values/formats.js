import { OTHER } from "./numbers.js";
import { fail } from "./pass.js";
import { scalar, wellFormed } from "./scalars.js";

/** @import { Conversion } from "./shape.js" */

const URL_PATTERN = /^[A-Za-z][A-Za-z0-9+.-]*:[!-~\x80-\uffff]+$/;
const UUID_PATTERN = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/i;

/**
 * A type that is a string on the wire.
 * @param {string} expected
 * @param {(text: string) => unknown} parse Gives `undefined` for text of another form.
 * @param {Conversion} [write]
 */
export function textFormat(expected, parse, write) {
  /** @type {Conversion} */
  const read = (json, pass) => {
    if (typeof json !== "string") return fail(pass, "wrong-type", expected, json);
    return parse(json) ?? fail(pass, "invalid-format", expected, json);
  };
  return scalar(OTHER, read, write);
}

/** @param {string} text */
function parseBase64(text) {
  // Both decoders below would skip white space. They refuse every other fault.
  if (["\n", " ", "\r", "\t", "\f"].some((space) => text.includes(space))) return undefined;
  try {
    if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  if ("toBase64" in bytes) return /** @type {any} */ (bytes).toBase64();
  let binary = "";
  // In pieces, since a call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

export const $url = /* @__PURE__ */ textFormat("an absolute URL", (text) =>
  URL_PATTERN.test(text) ? wellFormed(text) : undefined,
);

export const $uuid = /* @__PURE__ */ textFormat("a UUID", (text) => (UUID_PATTERN.test(text) ? text : undefined));

export const $bytes = /* @__PURE__ */ textFormat("standard base64", parseBase64, (value, pass) =>
  value instanceof Uint8Array ? toBase64(value) : fail(pass, "wrong-type", "a Uint8Array", value),
);
