import { getOwn, isObject } from "../../objects.js";
import { contentOf } from "../../values/embedded.js";
import { FAILED } from "../../values/pass.js";
import { REDACTED } from "../../values/secrets.js";
import { mapValues } from "../../values/structure.js";
import { payloadShape } from "../data-secrets.js";
import { isConstant } from "./template.js";

/** @import { Codec } from "../../values/codec.js" */
/** @import { Secrets } from "../../values/secrets.js" */
/** @import { Channel } from "../channel.js" */
/** @import { Reading } from "./reading.js" */
/** @import { Part, Template } from "./template.js" */

/**
 * Hides the secrets of a record whose data is meant as a type, or as none.
 * @param {unknown} record
 * @param {Template} template
 * @param {Secrets} secrets
 * @param {Codec | undefined} type
 */
export function redactRecord(record, template, secrets, type) {
  if (!secrets.exist) return record;
  return redactPart(record, template.root, (data) => secrets.redact(data, [payloadShape(type)]));
}

/**
 * Hides the secrets of a record that fits a template.
 * @param {Reading} reading
 * @param {Reading[]} owners Those of the channels that declare it, or asked for it.
 * @param {(owner: Reading) => Codec | undefined} typeOfData
 * @param {Secrets | undefined} secrets Those of some channel of its transport, if any has secrets.
 */
export function redactReading({ record, template }, owners, typeOfData, secrets) {
  if (owners.length > 0) {
    // Where it could be any of several channels' record, what one would hide is hidden.
    return owners.reduce((json, one) => redactRecord(json, one.template, one.channel.secrets, typeOfData(one)), record);
  }
  if (!secrets) return record;
  return template.isCall ? redactRecord(record, template, secrets, undefined) : concealRecord(record, template);
}

/**
 * Hides the secrets of a record that fits no template of its transport's channels.
 * @param {unknown} record
 * @param {Channel[]} channels
 */
export function redactUnread(record, channels) {
  const hasSecrets = channels.some((channel) => channel.secrets.exist);
  return hasSecrets ? concealRecord(record, nearestTemplate(record, channels)) : record;
}

/**
 * Hides all but the constants and the id of a record that could hold anything.
 * @param {unknown} record
 * @param {Template | undefined} template
 */
function concealRecord(record, template) {
  return template ? redactPart(record, template.root) : conceal(record);
}

/**
 * The template, of either side, that a record lacks least of.
 * @param {unknown} record
 * @param {Channel[]} channels
 */
function nearestTemplate(record, channels) {
  const templates = channels.flatMap(({ layout }) => Object.values(layout?.templates ?? {}).flat());
  return templates.sort(
    (one, other) => one.missingCount(record) - other.missingCount(record) || other.constantCount - one.constantCount,
  )[0];
}

/** @param {unknown} value */
function conceal(value) {
  return value === null || value === undefined ? value : REDACTED;
}

/**
 * @param {unknown} value
 * @param {Part | undefined} part
 * @param {(data: unknown) => any} [redactData] Without it, nothing is known of the record.
 * @returns {unknown}
 */
function redactPart(value, part, redactData) {
  if (!part) return conceal(value);
  if ("constant" in part) return isConstant(value, part.constant) ? value : conceal(value);
  if ("items" in part) {
    if (!Array.isArray(value)) return conceal(value);
    return value.map((item, index) => redactPart(item, part.items[index], redactData));
  }
  if ("members" in part) {
    if (!isObject(value)) return conceal(value);
    const others = Object.fromEntries(Object.entries(value).filter(([key]) => !part.members.has(key)));
    const data = part.spreads ? redactData?.(others) : undefined;
    return mapValues(value, (item, key) =>
      isObject(data) && !part.members.has(key)
        ? getOwn(data, key)
        : redactPart(item, part.members.get(key), redactData),
    );
  }
  const { placeholder } = part;
  if (redactData && (placeholder === "data" || placeholder === "json")) {
    if (placeholder === "data" || typeof value !== "string") return redactData(value);
    const content = contentOf(value);
    return content === FAILED ? REDACTED : JSON.stringify(redactData(content));
  }
  // A failure's message may repeat what was sent.
  const isShown = placeholder === "id" || (redactData && placeholder !== "message");
  return isShown && typeof value !== "object" ? value : conceal(value);
}
