import { WireError } from "../../errors.js";
import { anyShape } from "../../values/any.js";
import { shapeOf } from "../../values/codec.js";
import { parseEmbedded } from "../../values/embedded.js";
import { OPTIONAL } from "../../values/numbers.js";
import { convert, FAILED, startPass } from "../../values/pass.js";
import { convertData, convertReportingStrays, dataAsGiven, writeAsGiven } from "../payloads.js";

/** @import { Codec } from "../../values/codec.js" */
/** @import { Shape } from "../../values/shape.js" */
/** @import { Reading } from "./reading.js" */

/**
 * Checks a record's data, of any type. `null` is absent unless the type is nullable, and absent is `{}` for a struct.
 * @param {Codec | undefined} type Without one, any data is ignored.
 * @param {Reading} reading
 * @param {string} subject
 */
export function readRecordData(type, { template, record }, subject) {
  if (!type) return {};
  const text = template.read("json", record);
  const json = text === undefined ? template.read("data", record) : parseEmbedded(text);
  if (json === FAILED) {
    throw new WireError("invalid-format", "", "a string that holds JSON", "text that doesn't parse", subject);
  }
  const shape = shapeOf(type);
  const bare = withoutRules(shape);
  if ((json ?? null) !== null || bare.table) {
    return convert(shape, "read", json ?? {}, { subject }, template.dataDepth);
  }
  if (bare === anyShape || (json === null && bare.keepsNull)) return null;
  if (bare.mayBeAbsent) return undefined;
  if (bare.branches) {
    const value = shape.read(null, startPass(), 0);
    if (value !== FAILED) return value;
  }
  throw new WireError("missing-field", "", "data", "nothing", subject);
}

/**
 * Checks the data for a record, and gives its JSON, or nothing if it is absent.
 * @param {Codec | undefined} type
 * @param {unknown} data
 * @param {string} subject
 * @param {number} depth
 */
export function writeRecordData(type, data, subject, depth) {
  if (!type) return void convertData(type, "write", data, subject, depth);
  return writeUnlessAbsent(shapeOf(type), data, (shape, value) =>
    convertReportingStrays(shape, "write", value, subject, depth),
  );
}

/**
 * The data that was meant to be sent, with whatever was wrong with it, for a log.
 * @param {Codec | undefined} type
 * @param {unknown} data
 */
export function recordDataAsGiven(type, data) {
  if (!type) {
    const strays = dataAsGiven(type, data);
    return Object.keys(strays).length > 0 ? strays : undefined;
  }
  return writeUnlessAbsent(shapeOf(type), data, (shape, value) => writeAsGiven(shape, value, 0));
}

/**
 * @param {Shape} shape
 * @param {unknown} data
 * @param {(shape: Shape, value: unknown) => unknown} write
 */
function writeUnlessAbsent(shape, data, write) {
  const bare = withoutRules(shape);
  if (bare.table || bare.keyType === "string") return write(shape, data ?? {});
  if (data === undefined && bare === anyShape) return undefined;
  const isNothing = data === null ? !bare.keepsNull : data === undefined;
  return isNothing && bare.mayBeAbsent ? undefined : write(shape, data);
}

/**
 * A `?` or `nullable` stays.
 * @param {Shape} shape
 * @returns {Shape}
 */
function withoutRules(shape) {
  return shape.inner && shape.rank !== OPTIONAL ? withoutRules(shape.inner) : shape;
}
