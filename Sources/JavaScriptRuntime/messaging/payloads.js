import { isPlainObject } from "../objects.js";
import { reportStray } from "../settings.js";
import { Codec, shapeOf } from "../values/codec.js";
import { Field } from "../values/field.js";
import { asJSON, FAILED, Pass } from "../values/pass.js";
import { Secrets } from "../values/secrets.js";
import { convert, shapesUnder } from "../values/shape.js";
import { StructShape, spreadFields, structIn } from "../values/struct.js";

/** @import { Shape } from "../values/shape.js" */

/** How many objects enclose a message's data. */
export const IN_BRIDGE_MESSAGE = 1;
export const IN_ENVELOPE = 2;

const noData = new Codec(new StructShape(() => []));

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
  return convertReportingStrays(
    shapeOf(type ?? noData),
    direction,
    data ?? {},
    subject,
    depth,
    depth === IN_BRIDGE_MESSAGE,
  );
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
  /** @type {(key: string, names: Iterable<string>) => void} */
  const onStray = (key, names) => void strays.set(key, names);
  const json = convert(shape, direction, data, { subject, depth, onStray });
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
  if (!type && !isPlainObject(data)) return {};
  const json = shapeOf(type ?? noData).write(data ?? {}, new Pass({ isForLog: true }), IN_ENVELOPE);
  return json === FAILED ? asJSON(data) : json;
}

/**
 * The data of a message as a recorder must know it: its own fields, beside those that the host adds.
 * @param {Codec | undefined} type
 * @param {Record<string, Shape>} [extras]
 */
export function dataShape(type, extras = {}) {
  const added = Object.entries(extras).map(([key, shape]) => new Field(key, shape));
  const shape = shapeOf(type ?? noData);
  const isClosed = () => structIn(shape)?.table.isClosed === true;
  return new StructShape(() => [...added, ...(spreadFields(shape) ?? [])], isClosed);
}

/**
 * The same for data of any type.
 * @param {Codec | undefined} type
 */
export function payloadShape(type) {
  return type && !structIn(shapeOf(type)) ? shapeOf(type) : dataShape(type);
}

/** @param {(Codec | undefined)[]} types */
export function secretsOfData(types) {
  const shapes = types.map(payloadShape);
  const secrets = new Secrets(shapes);
  // An echo of a faulty message may have lost the inner key, as under a misspelt case.
  for (const { key, shape } of secrets.exist ? shapes.flatMap((one) => structIn(one)?.table.all ?? []) : []) {
    if (shapesUnder([shape]).some((part) => part.isSensitive)) secrets.keys.add(key);
  }
  return secrets;
}
