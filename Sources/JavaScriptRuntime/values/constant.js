import { Codec, SHAPE } from "./codec.js";
import { CONSTANT, OPTIONAL } from "./numbers.js";
import { FAILED, fail } from "./pass.js";
import { constrain } from "./rules.js";

/** @import { Shape } from "./shape.js" */

/**
 * @param {Codec} type
 * @param {unknown} constant As JSON.
 */
export function $constant(type, constant) {
  const expected = JSON.stringify(constant);
  const shape = constrain(type[SHAPE], CONSTANT, (inner) => ({
    read(json, pass, depth) {
      const value = inner.read(json, pass, depth);
      // An enum gives its declared key for any other spelling.
      const fits = value === FAILED || json === constant || value === constant;
      return fits ? value : fail(pass, "unknown-value", expected, json);
    },
    write(value, pass, depth) {
      if (value === undefined && pass.choices) pass.slack += 1;
      const json = value === undefined ? constant : inner.write(value, pass, depth);
      return json === FAILED || json === constant ? json : fail(pass, "unknown-value", expected, value);
    },
    json: constant,
  }));
  const { rank, inner, wrap } = shape;
  if (rank !== OPTIONAL || !inner || !wrap) return new Codec(shape);
  // Readers can do without an optional one, but writers always write it.
  return new Codec(
    constrain(inner, OPTIONAL, (fixed) => ({
      ...wrap(fixed),
      write: (value, pass, depth) => fixed.write(value ?? undefined, pass, depth),
    })),
  );
}

/**
 * @param {Shape} shape
 * @returns {boolean}
 */
export function hasConstant({ rank, inner }) {
  return rank === CONSTANT || (inner !== undefined && hasConstant(inner));
}
