import { isObject, randomName } from "../objects.js";
import { Codec, shapeOf } from "../values/codec.js";
import { declareEnum, declareMap, declareOptional, declareStruct } from "../values/declarations.js";
import { boolShape, doubleShape, stringShape } from "../values/scalars.js";
import { convert, Shape } from "../values/shape.js";

/**
 * @typedef {object} Payload
 * @property {string} action
 * @property {any} [data]
 * @property {"success" | "acknowledged" | "error" | "cancelled" | "unsupported"} [status]
 * @property {{ code: string, message: string, recoverable: boolean }} [error]
 * @property {{ timeout?: number, fallbackAllowed?: boolean }} [options]
 */

/** @typedef {{ correlationId: string, type: "request" | "response" | "event", payload: Payload }} Envelope */

const textType = new Codec(stringShape);
const flagType = new Codec(boolShape);

/** @param {string[]} values */
function wordsType(...values) {
  return declareEnum(Object.fromEntries(values.map((value) => [value, value])));
}

const envelopeType = declareStruct({
  version: textType,
  correlationId: textType,
  type: wordsType("request", "response", "event"),
  timestamp: new Codec(doubleShape),
  payload: declareStruct({
    action: textType,
    data: declareOptional(new Codec(new Shape())),
    status: declareOptional(wordsType("success", "acknowledged", "error", "cancelled", "unsupported")),
    error: declareOptional(declareStruct({ code: textType, message: textType, recoverable: flagType })),
  }),
});

/**
 * An envelope as a recorder must know it.
 * @param {Shape} data
 */
export function envelopeShape(data) {
  const error = declareStruct({ code: textType, recoverable: flagType });
  const options = declareStruct({ timeout: textType, fallbackAllowed: flagType });
  // An error's message is left undeclared, and so is hidden: it may repeat what was sent.
  const payload = declareStruct({ action: textType, status: textType, error, options, data: new Codec(data) });
  return shapeOf(
    declareStruct({ version: textType, correlationId: textType, type: textType, timestamp: textType, payload }),
  );
}

export const capabilitiesType = declareStruct({
  environment: textType,
  hostVersion: textType,
  capabilities: declareMap(
    declareStruct({
      supported: flagType,
      version: declareOptional(textType),
      permissionState: declareOptional(textType),
    }),
  ),
});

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

const idPrefix = randomName();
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
