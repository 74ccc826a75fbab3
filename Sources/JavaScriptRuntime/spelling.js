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
  /** @type {any} The distances between the two texts' beginnings, by their lengths. */
  const table = [];
  for (let row = 0; row <= left.length; row++) {
    table[row] = [row];
    for (let column = 1; column <= right.length; column++) {
      const isSwap = row > 1 && left[row - 1] === right[column - 2] && left[row - 2] === right[column - 1];
      table[row][column] = row
        ? Math.min(
            table[row - 1][column] + 1,
            table[row][column - 1] + 1,
            table[row - 1][column - 1] + (left[row - 1] === right[column - 1] ? 0 : 1),
            isSwap ? table[row - 2][column - 2] + 1 : Infinity,
          )
        : column;
    }
  }
  return table[left.length][right.length];
}
