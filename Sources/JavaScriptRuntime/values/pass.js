import { WireError } from "../errors.js";
import { tagOf } from "../objects.js";
import { DEPTH_LIMIT } from "./numbers.js";

/** @import * as api from "../api.js" */
/** @import { Vocabulary } from "../nodes/vocabulary.js" */
/** @import { Salvage } from "./salvage.js" */
/** @import { Shape } from "./shape.js" */
/** @import { FieldTable } from "./struct.js" */

/** Returned in the place of a value that doesn't fit. Throwing would make each failed branch of a `oneOf` slow. */
export const FAILED = /* @__PURE__ */ Symbol();

/**
 * @typedef {object} Fault
 * @property {api.WireErrorCode} code
 * @property {string} expected
 * @property {unknown} value
 * @property {(string | number)[]} path From the outside in.
 * @property {string} [found] Said in the place of the value's description.
 * @property {(found: string, fault: Fault) => string} [describe] Adds to that description.
 * @property {Fault} [nearest] For a `oneOf`, the fault of the branch that got furthest.
 * @property {boolean} [isSensitive]
 * @property {boolean} [isUnknownCase]
 * @property {boolean} [mayHoldSecret] Whether the value is a secret, or may be text that holds one.
 * @property {boolean} [isInCase] Whether its words tell which case the value has.
 */

/**
 * @typedef {object} PassOptions
 * @property {string} [subject] The message that holds the value.
 * @property {(value: unknown) => unknown} [standIn] What to write in the place of a part that doesn't fit.
 * @property {(table: FieldTable, value: Record<string, any>, json: Record<string, any>, pass: Pass) => void} [onStruct]
 *   Sees each struct that has been written.
 * @property {boolean} [hidesPlaceholders] Whether the JSON of a node that didn't fit is redacted.
 * @property {Salvage} [salvage] Present where a node that doesn't fit becomes a placeholder.
 * @property {Vocabulary} [vocabulary]
 */

/**
 * @typedef {object} PassState
 * @property {Fault} fault The latest, once a shape has given `FAILED`.
 * @property {Map<Shape, Map<unknown, { result: unknown, fault: Fault, slack: number }>>} [choices]
 *   Inside a `oneOf`, what each further one made of each value.
 * @property {number} slack Inside a `oneOf`, how loosely the value fits a writer's branch.
 * @property {Shape} [chosenBranch] That of the `oneOf` that was finished last.
 * @property {boolean} [refusesUnknownMessages] Otherwise a message of an unknown case is kept raw.
 * @property {boolean} [refusedUnknownMessage]
 * @property {number} [textDepth] How many texts of JSON enclose the value.
 */

/** @typedef {api.CodingOptions & PassOptions} Options */
/** @typedef {Options & PassState} Pass The state of one reading or writing of a value. */

/** @param {Options} [options] */
export function startPass(options) {
  return /** @type {Pass} */ (options ? { ...options } : {});
}

/**
 * Reads or writes a whole value, and throws its fault.
 * @param {Shape} shape
 * @param {"read" | "write"} direction
 * @param {unknown} input
 * @param {Options} [options]
 * @param {number} [depth] How many objects enclose the value.
 */
export function convert(shape, direction, input, options, depth = 0) {
  const pass = startPass(options);
  const output = direction === "read" ? shape.read(input, pass, depth) : shape.write(input, pass, depth);
  if (output === FAILED) throw errorOf(pass);
  return output;
}

/**
 * Notes the key of the part that is read next, for a placeholder's pointer.
 * @param {Pass} pass
 * @param {number} depth That of the part's owner.
 * @param {string | number | undefined} key None for the content of a text.
 */
export function enter(pass, depth, key) {
  if (pass.salvage) pass.salvage.trail[depth] = key;
}

/**
 * @param {Pass} pass
 * @param {api.WireErrorCode} code
 * @param {string} expected
 * @param {unknown} [value]
 * @param {Partial<Fault>} [details]
 * @returns {typeof FAILED}
 */
export function fail(pass, code, expected, value, details) {
  pass.fault = { code, expected, value, path: [], ...details };
  return FAILED;
}

/**
 * For a value in the place of an array or an object, which it may spell as JSON text.
 * @param {Pass} pass
 * @param {string} expected
 * @param {unknown} value
 * @returns {typeof FAILED}
 */
export function failContainer(pass, expected, value) {
  return fail(pass, "wrong-type", expected, value, { mayHoldSecret: typeof value === "string" });
}

/** @type {(pass: Pass, key: string) => typeof FAILED} */
export function failMissing(pass, key) {
  return fail(pass, "missing-field", `the field ${JSON.stringify(key)}`);
}

/** @type {(pass: Pass) => typeof FAILED} */
export function failTooDeep(pass) {
  return fail(pass, "limit-exceeded", `at most ${DEPTH_LIMIT} levels of nesting`, undefined, { found: "more" });
}

/**
 * Notes that the current fault lies under these keys.
 * @param {Pass} pass
 * @param {(string | number)[]} keys
 * @returns {typeof FAILED}
 */
export function failInside(pass, ...keys) {
  pass.fault.path.unshift(...keys);
  return FAILED;
}

/**
 * The depth limit holds also for what readers ignore.
 * @param {unknown} json
 * @param {number} depth
 * @returns {boolean}
 */
export function isTooDeep(json, depth) {
  if (typeof json !== "object" || json === null) return false;
  return depth >= DEPTH_LIMIT || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}

/** @param {Pass} pass */
export function errorOf({ fault, subject }) {
  const found = fault.found ?? describeValue(fault.value, fault.mayHoldSecret);
  return new WireError(
    fault.code,
    pointerTo(fault.path),
    fault.expected,
    fault.describe?.(found, fault) ?? found,
    subject,
  );
}

/** @param {(string | number)[]} path */
export function pointerTo(path) {
  return path.map((key) => `/${String(key).replace(/~/g, "~0").replace(/\//g, "~1")}`).join("");
}

/**
 * @param {any} value
 * @param {boolean} [isHidden]
 */
function describeValue(value, isHidden) {
  const type = typeof value;
  if (value === undefined) return "nothing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "an array";
  if (type === "object") return tagOf(value) === "Object" ? "an object" : `an instance of ${tagOf(value)}`;
  if (isHidden) return `a ${type}`;
  if (type === "string") return `the string ${JSON.stringify(value.slice(0, 40))}${value.length > 40 ? "…" : ""}`;
  if (type === "number") return `the number ${value}`;
  return type === "boolean" ? String(value) : `a ${type}`;
}
