import { isObject, randomName } from "../objects.js";
import { Codec, shapeOf } from "../values/codec.js";
import { $enum } from "../values/enum.js";
import { $map } from "../values/map.js";
import { convert } from "../values/pass.js";
import { $optional } from "../values/rules.js";
import { $bool, $double, $string } from "../values/scalars.js";
import { $struct } from "../values/struct.js";
import { UncheckedShape } from "../values/structure.js";

/** @import { Shape } from "../values/shape.js" */

/**
 * @typedef {object} Payload
 * @property {string} action
 * @property {any} [data]
 * @property {"success" | "acknowledged" | "error" | "cancelled" | "unsupported"} [status]
 * @property {{ code: string, message: string, recoverable: boolean }} [error]
 * @property {{ timeout?: number, fallbackAllowed?: boolean }} [options]
 */

/** @typedef {{ correlationId: string, type: "request" | "response" | "event", payload: Payload }} Envelope */

/** @param {string[]} values */
function wordsType(...values) {
  return $enum($string, Object.fromEntries(values.map((value) => [value, value])));
}

const envelopeType = /* @__PURE__ */ $struct(() => ({
  version: $string,
  correlationId: $string,
  type: wordsType("request", "response", "event"),
  timestamp: $double,
  payload: $struct({
    action: $string,
    data: $optional(new Codec(new UncheckedShape())),
    status: $optional(wordsType("success", "acknowledged", "error", "cancelled", "unsupported")),
    error: $optional($struct({ code: $string, message: $string, recoverable: $bool })),
  }),
}));

/**
 * An envelope as a recorder must know it.
 * @param {Shape} data
 */
export function envelopeShape(data) {
  const error = $struct({ code: $string, recoverable: $bool });
  const options = $struct({ timeout: $string, fallbackAllowed: $bool });
  // An error's message is left undeclared, and so is hidden: it may repeat what was sent.
  const payload = $struct({ action: $string, status: $string, error, options, data: new Codec(data) });
  return shapeOf($struct({ version: $string, correlationId: $string, type: $string, timestamp: $string, payload }));
}

export const capabilitiesType = /* @__PURE__ */ $struct(() => ({
  environment: $string,
  hostVersion: $string,
  capabilities: $map(
    $struct({
      supported: $bool,
      version: $optional($string),
      permissionState: $optional($string),
    }),
  ),
}));

/**
 * Checks everything but the data.
 * @param {unknown} json
 * @returns {Envelope}
 */
export function readEnvelope(json) {
  return convert(shapeOf(envelopeType), "read", json, { subject: "a channel's envelope" });
}

/**
 * Whether a message is meant in this envelope, on a transport that carries declared ones too.
 * @param {unknown} json
 */
export function looksLikeEnvelope(json) {
  return isObject(json) && "version" in json && "correlationId" in json && json.payload?.action !== undefined;
}

const idPrefix = /* @__PURE__ */ randomName();
let idCount = 0;

/**
 * An id that no earlier page in this web view has used, so that a reply to one of those is never taken for ours.
 * @param {string} origin
 */
export function newCorrelationId(origin) {
  return `${origin}-${idPrefix}-${++idCount}`;
}

/**
 * @param {Envelope["type"]} type
 * @param {string} correlationId
 * @param {Payload} payload
 */
export function makeEnvelope(type, correlationId, payload) {
  return { version: "1.0", correlationId, type, timestamp: Date.now(), payload };
}

/**
 * The id of the request that a malformed message meant to answer, if it still shows one.
 * @param {unknown} json
 */
export function answeredId(json) {
  if (!isObject(json)) return undefined;
  return json.type === "event" ? json.payload?.data?.correlationId : json.correlationId;
}
