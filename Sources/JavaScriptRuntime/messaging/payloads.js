import { shapeOf } from "../values/codec.js";
import { convert } from "../values/shape.js";

/** @import { Codec } from "../values/codec.js" */

/** How many objects enclose a message's data. */
export const IN_BRIDGE_MESSAGE = 1;
export const IN_ENVELOPE = 2;

/**
 * Checks a message's data, of which none counts as `{}`. Where no data is declared, none is sent and any is ignored.
 * @param {Codec | undefined} type
 * @param {"read" | "write"} direction
 * @param {unknown} data
 * @param {string} subject
 * @param {number} depth
 * @returns {Record<string, any>}
 */
export function convertData(type, direction, data, subject, depth) {
  return type ? convert(shapeOf(type), direction, data ?? {}, { subject, depth }) : {};
}

/**
 * @param {Codec | undefined} type
 * @param {unknown} data
 */
export function redactData(type, data) {
  return type ? shapeOf(type).redact(data) : data;
}
