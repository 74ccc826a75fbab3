/**
 * `; did you mean "x"?` for the name that a word is most likely a slip for, or nothing.
 * @param {string} word
 * @param {Iterable<string>} names
 */
export function suggestionFor(word, names) {
  let limit = Math.max(1, Math.floor((word.length + 1) / 3));
  let nearest;
  for (const name of names) {
    if (Math.abs(name.length - word.length) > limit) continue;
    const distance = editDistance(word.toLowerCase(), name.toLowerCase());
    if (distance < limit || (distance === limit && nearest === undefined)) [nearest, limit] = [name, distance];
  }
  return nearest === undefined ? "" : `; did you mean ${JSON.stringify(nearest)}?`;
}

/**
 * Swapping two neighbours is one edit.
 * @param {string} left
 * @param {string} right
 */
function editDistance(left, right) {
  const width = right.length + 1;
  const table = Array.from({ length: width }, (_, column) => column);
  const at = (/** @type {number} */ row, /** @type {number} */ column) => table[row * width + column] ?? 0;
  for (let row = 1; row <= left.length; row++) {
    table.push(row);
    for (let column = 1; column < width; column++) {
      const isSwap = row > 1 && left[row - 1] === right[column - 2] && left[row - 2] === right[column - 1];
      const change = at(row - 1, column - 1) + (left[row - 1] === right[column - 1] ? 0 : 1);
      const swap = isSwap ? at(row - 2, column - 2) + 1 : Infinity;
      table.push(Math.min(at(row - 1, column) + 1, at(row, column - 1) + 1, change, swap));
    }
  }
  return at(left.length, right.length);
}
