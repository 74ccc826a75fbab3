const GROUPED_DIGITS = new Intl.NumberFormat("en-US");

/** @param {number} count */
export function groupedDigits(count) {
  return GROUPED_DIGITS.format(count);
}

/**
 * `1 record`, `2,000 records`.
 * @param {number} count
 * @param {string} noun
 */
export function countedNoun(count, noun) {
  return `${groupedDigits(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} milliseconds */
export function spellDuration(milliseconds) {
  const size = Math.abs(milliseconds);
  if (size < 999.5) return `${Number(milliseconds.toFixed(size < 10 ? 1 : 0))} ms`;
  if (size < 100_000) return `${(milliseconds / 1000).toFixed(size < 10_000 ? 2 : 1)} s`;
  if (size < 6_000_000) return `${(milliseconds / 60_000).toFixed(1)} min`;
  return `${Number((milliseconds / 3_600_000).toPrecision(3))} h`;
}
