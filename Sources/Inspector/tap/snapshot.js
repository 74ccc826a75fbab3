import { errorFault } from "../log/faults.js";

/** @import { Sighting } from "../types.js" */

/**
 * A message as it is at this moment, since the page may go on to change it.
 * @param {unknown} message
 * @returns {Pick<Sighting, "text" | "unwritable">}
 */
export function snapshot(message) {
  if (typeof message === "string") return { text: message };
  try {
    return { text: JSON.stringify(message) ?? "null" };
  } catch {
    const unwritable = errorFault("invalid-json", "it holds a BigInt or a circular reference, which is null here");
    return { text: JSON.stringify(message, withoutUnwritable()), unwritable };
  }
}

/** A replacer for `JSON.stringify`, which calls it depth first. */
function withoutUnwritable() {
  /** @type {unknown[]} */
  const enclosing = [];
  /** @type {(this: unknown, key: string, value: unknown) => unknown} */
  return function (_, value) {
    enclosing.length = enclosing.lastIndexOf(this) + 1;
    if (typeof value === "bigint" || enclosing.includes(value)) return null;
    enclosing.push(value);
    return value;
  };
}
