import { runtime } from "../runtime.js";

const MOST_PREFIXES = 20_000;
/** Tried first, so that the text is readable where it can be. */
const PLAIN_CHARACTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"];

/**
 * The shortest text that all these patterns match, within a length.
 * @param {string[]} tables
 * @param {number} min
 * @param {number} max
 */
export function textMatching(tables, min, max) {
  const automata = tables.map((table) => new runtime.Automaton(table));
  const starts = automata.flatMap((automaton) => [...automaton.rangeStarts]);
  const scalars = [...PLAIN_CHARACTERS.map((character) => character.charCodeAt(0)), ...starts.sort((a, b) => a - b)];
  const usable = scalars.filter((scalar) => scalar < 0xd800 || scalar > 0xdfff);
  const letters = usable.map((scalar) => ({ scalar, classes: automata.map((one) => one.searchClass(scalar)) }));

  const prefixes = [{ text: "", length: 0, states: automata.map((automaton) => automaton.start) }];
  const seen = new Set();
  for (const { text, length, states } of prefixes) {
    if (length >= min && automata.every((automaton, index) => automaton.accepts[states[index] ?? 0])) return text;
    if (length >= max || prefixes.length > MOST_PREFIXES) continue;
    for (const { scalar, classes } of letters) {
      const next = automata.map((automaton, index) => automaton.step(states[index] ?? 0, classes[index] ?? 0));
      const key = `${next} ${Math.min(length + 1, min)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      prefixes.push({ text: text + String.fromCodePoint(scalar), length: length + 1, states: next });
    }
  }
  return undefined;
}
