import { WireError } from "../../errors.js";
import { shapeOf } from "../../values/codec.js";
import { anyShape, MapShape } from "../../values/containers.js";
import { parseEmbedded } from "../../values/embedded.js";
import { OneOfShape } from "../../values/one-of.js";
import { asJSON, FAILED, Pass } from "../../values/pass.js";
import { OptionalShape, Wrapper } from "../../values/rules.js";
import { convert } from "../../values/shape.js";
import { StructShape } from "../../values/struct.js";
import { convertData, convertReportingStrays, dataAsGiven } from "../payloads.js";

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
  if ((json ?? null) !== null || bare instanceof StructShape) {
    return convert(shape, "read", json ?? {}, { subject, depth: template.dataDepth });
  }
  if (bare === anyShape || (json === null && bare instanceof OptionalShape && bare.keepsNull)) return null;
  if (bare instanceof OptionalShape && bare.mayBeAbsent) return undefined;
  if (bare instanceof OneOfShape) {
    const value = shape.read(null, new Pass(), 0);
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
  return writeUnlessAbsent(shapeOf(type), data, (shape, value) => {
    const json = shape.write(value, new Pass({ isForLog: true }), 0);
    return json === FAILED ? asJSON(value) : json;
  });
}

/**
 * @param {Shape} shape
 * @param {unknown} data
 * @param {(shape: Shape, value: unknown) => unknown} write
 */
function writeUnlessAbsent(shape, data, write) {
  const bare = withoutRules(shape);
  if (bare instanceof StructShape || bare instanceof MapShape) return write(shape, data ?? {});
  if (data === undefined && bare === anyShape) return undefined;
  const isNothing = bare instanceof OptionalShape && (data === null ? !bare.keepsNull : data === undefined);
  return isNothing && bare.mayBeAbsent ? undefined : write(shape, data);
}

/**
 * A `?` or `nullable` stays.
 * @param {Shape} shape
 * @returns {Shape}
 */
function withoutRules(shape) {
  return shape instanceof Wrapper && !(shape instanceof OptionalShape) ? withoutRules(shape.inner) : shape;
}
