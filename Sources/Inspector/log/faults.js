import { runtime } from "../runtime.js";

/** @import { Shape } from "../../JavaScriptRuntime/values/shape.js" */
/** @import { Fault } from "../../Viewer/types.js" */

const MOST_UNKNOWN_FIELDS = 10;

/**
 * @param {string} code
 * @param {string} message
 * @param {string} [pointer]
 * @returns {Fault}
 */
export function errorFault(code, message, pointer) {
  return { severity: "error", code, message, pointer };
}

/**
 * @param {any} error One of the runtime's, whose words show no secret.
 * @param {string} [base] The pointer of the value that was checked.
 */
export function faultOfError(error, base = "") {
  if (error?.name === "MessageError") return errorFault(error.code, error.message);
  if (error?.name !== "WireError") throw error;
  return errorFault(error.code, `expected ${error.expected}, but found ${error.found}`, base + error.pointer);
}

/**
 * @param {() => unknown} check
 * @param {string} [base]
 */
export function faultsThrownBy(check, base) {
  try {
    check();
    return [];
  } catch (error) {
    return [faultOfError(error, base)];
  }
}

/**
 * The first error in a message's data, or else its unknown fields.
 * @param {Shape} shape
 * @param {unknown} json
 * @param {string} base
 * @param {() => unknown} [read] Throws the error.
 */
export function faultsOfData(shape, json, base, read = () => runtime.convert(shape, "read", json ?? {})) {
  const faults = faultsThrownBy(read, base);
  if (faults.length === 0) noteUnknownFields([shape], json, base, faults);
  return faults;
}

/**
 * Readers ignore these, which hides a misspelt optional field.
 * @param {Shape[]} shapes
 * @param {unknown} json
 * @param {string} pointer
 * @param {Fault[]} faults
 */
function noteUnknownFields(shapes, json, pointer, faults) {
  if (typeof json !== "object" || json === null) return;
  const meanings = shapes.flatMap((shape) => runtime.meaningsOf(shape, json));
  if (meanings.length === 0 || meanings.some((shape) => shape.isSensitive || shape.carriesMessages)) return;
  const tables = meanings.flatMap((shape) => shape.table?.() ?? []);
  for (const [key, item] of Array.isArray(json) ? json.entries() : Object.entries(json)) {
    if (faults.length >= MOST_UNKNOWN_FIELDS) return;
    const parts = meanings.flatMap((shape) => runtime.partAt(shape, key, json) ?? []);
    if (parts.length > 0 || tables.length < meanings.length) {
      if (typeof item === "object") noteUnknownFields(parts, item, pointer + runtime.pointerTo([key]), faults);
      continue;
    }
    const names = tables.flatMap((table) => [...table.byKey.keys()]);
    const message = `the schema has no field ${JSON.stringify(key)} here${runtime.suggestionFor(String(key), names)}`;
    faults.push({ severity: "warning", code: "unknown-field", message, pointer: pointer + runtime.pointerTo([key]) });
  }
}

/**
 * What stands where a name should, as text.
 * @param {unknown} value
 */
export function nameIn(value) {
  return typeof value === "string" ? value.slice(0, 200) : "?";
}
