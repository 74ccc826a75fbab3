import { Automaton } from "./automaton.js";
import { lazily } from "./codec.js";
import { PATTERN } from "./numbers.js";
import { fail } from "./pass.js";
import { checking } from "./rules.js";

/** @import { Codec } from "./codec.js" */
/** @import { Check } from "./rules.js" */

/**
 * @param {Codec} type
 * @param {{ source: string, table: string }} pattern
 */
export function $matching(type, pattern) {
  const automaton = lazily(() => new Automaton(pattern.table));
  const expected = `a string that matches /${pattern.source}/`;
  /** @type {Check} */
  const check = (text, pass) => (automaton().matches(text) ? undefined : fail(pass, "invalid-format", expected, text));
  return checking(type, PATTERN, check, { pattern });
}
