import { isPlainObject, setOwn } from "../objects.js";
import { reportStray } from "../settings.js";
import { SHAPE } from "../values/codec.js";
import { convert, FAILED, startPass } from "../values/pass.js";
import { $struct, findingStrays } from "../values/struct.js";

/** @import { Codec } from "../values/codec.js" */
/** @import { Shape } from "../values/shape.js" */

/** How many objects enclose a message's data. */
export const IN_BRIDGE_MESSAGE = 1;
export const IN_ENVELOPE = 2;

const noData = /* @__PURE__ */ $struct({});

/**
 * Checks a message's data, of which none counts as `{}`. Where no data is declared, none is sent and any is ignored.
 * The hook hears of each property that isn't written.
 * @param {Codec | undefined} type
 * @param {"read" | "write"} direction
 * @param {unknown} data
 * @param {string} subject
 * @param {number} depth
 * @returns {Record<string, any>}
 */
export function convertData(type, direction, data, subject, depth) {
  if (!type && (direction === "read" || !isPlainObject(data))) return {};
  const hasMetadata = depth === IN_BRIDGE_MESSAGE;
  return convertReportingStrays((type ?? noData)[SHAPE], direction, data ?? {}, subject, depth, hasMetadata);
}

/**
 * @param {Shape} shape
 * @param {"read" | "write"} direction
 * @param {unknown} data
 * @param {string} subject
 * @param {number} depth
 * @param {boolean} [hasMetadata]
 */
export function convertReportingStrays(shape, direction, data, subject, depth, hasMetadata = false) {
  /** @type {Map<string, Iterable<string>>} */
  const strays = new Map();
  const onStruct = findingStrays((key, { names }) => strays.set(key, names));
  const json = convert(shape, direction, data, { subject, onStruct }, depth);
  // The host puts its own in, and a page may pass on what it got.
  if (hasMetadata) strays.delete("metadata");
  for (const [key, names] of strays) reportStray(subject, "field", key, names);
  return json;
}

/**
 * The data that the page meant to send, with whatever was wrong with it, for a log.
 * @param {Codec | undefined} type
 * @param {unknown} data
 */
export function dataAsGiven(type, data) {
  return type || isPlainObject(data) ? writeAsGiven((type ?? noData)[SHAPE], data ?? {}, IN_ENVELOPE) : {};
}

/**
 * Also writes the parts that don't fit, and the properties that no field reads.
 * @param {Shape} shape
 * @param {unknown} data
 * @param {number} depth
 */
export function writeAsGiven(shape, data, depth) {
  const onStruct = findingStrays((key, { byKey }, json, item) => byKey.has(key) || setOwn(json, key, asJSON(item)));
  const json = shape.write(data, startPass({ standIn: asJSON, onStruct }), depth);
  return json === FAILED ? asJSON(data) : json;
}

/**
 * As much of a value as JSON can hold.
 * @param {unknown} value
 */
function asJSON(value) {
  try {
    return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}
