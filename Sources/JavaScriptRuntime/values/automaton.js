/** The states that refuse and accept whatever follows. */
const REFUSED = 0;
const ACCEPTED = 1;

/** A `pattern` as uigen compiled it. Swift's `Automaton` gives the format of the table, and the same verdicts. */
export class Automaton {
  /** @param {string} table */
  constructor(table) {
    const next = numbersOf(table);
    this.classCount = next();
    const stateCount = next();
    this.start = next();
    this.rangeStarts = new Uint32Array(next());
    this.rangeClasses = new Uint16Array(this.rangeStarts.length);
    for (let index = 0, scalar = 0; index < this.rangeStarts.length; index++) {
      scalar += next();
      this.rangeStarts[index] = scalar;
      this.rangeClasses[index] = next();
    }
    this.asciiClasses = Uint16Array.from({ length: 0x80 }, (_, scalar) => this.searchClass(scalar));
    /** The next state, at `state * classCount + class`. */
    this.targets = new Uint16Array(stateCount * this.classCount);
    this.accepts = [false, true];
    while (this.accepts.length < stateCount) this.addRow(next);
  }

  /** @param {() => number} next */
  addRow(next) {
    const head = next();
    const moves = [];
    while (moves.length < this.classCount) {
      const move = next();
      for (let count = next(); count > 0; count--) moves.push(move);
    }
    for (let count = head >> 1; count > 0; count--) {
      const state = this.accepts.length;
      this.accepts.push(head % 2 === 1);
      const targets = moves.map((move) => targetOf(move, state));
      this.targets.set(targets, state * this.classCount);
    }
  }

  /** @param {number} scalar */
  searchClass(scalar) {
    let low = 0;
    let high = this.rangeStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.rangeStarts[middle] ?? 0) <= scalar) low = middle;
      else high = middle;
    }
    return this.rangeClasses[low] ?? 0;
  }

  /**
   * @param {number} state
   * @param {number} scalarClass
   */
  step(state, scalarClass) {
    return state > ACCEPTED ? (this.targets[state * this.classCount + scalarClass] ?? REFUSED) : state;
  }

  /** @param {string} text */
  matches(text) {
    let state = this.start;
    for (let index = 0; state > ACCEPTED && index < text.length; index++) {
      const scalar = text.codePointAt(index) ?? 0;
      if (scalar > 0xffff) index++;
      const scalarClass = scalar < 0x80 ? (this.asciiClasses[scalar] ?? 0) : this.searchClass(scalar);
      state = this.targets[state * this.classCount + scalarClass] ?? REFUSED;
    }
    return this.accepts[state] === true;
  }
}

/**
 * @param {number} move
 * @param {number} state
 */
function targetOf(move, state) {
  if (move <= ACCEPTED) return move;
  return move % 2 === 0 ? state + move / 2 - 1 : state - (move - 1) / 2;
}

/**
 * Gives a table's numbers one by one. They are in base 26, with the last digit in lower case.
 * @param {string} table
 */
function numbersOf(table) {
  let index = 0;
  return () => {
    let number = 0;
    while (index < table.length) {
      const digit = table.charCodeAt(index++);
      number = number * 26 + (digit & 0x1f) - 1;
      if (digit >= 0x61) return number;
    }
    throw new TypeError("the table of a pattern is cut short; generate the code again");
  };
}
