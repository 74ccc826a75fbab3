import { startPass } from "./pass.js";

/** @import { Options, Pass } from "./pass.js" */
/** @import { Shape } from "./shape.js" */

/** What a reading needs in order to put placeholders where nodes don't fit. */
export class Salvage {
  /** @param {Options} options */
  constructor(options) {
    /**
     * The keys from the root to what is being read, by depth. Those beyond it are stale.
     * @type {(string | number | undefined)[]}
     */
    this.trail = [];
    /** Finds the branch of a `oneOf` that fits whole. It remembers every outcome, which keeps the time linear. */
    this.trial = startPass(options);
    this.trial.refusesUnknownMessages = true;
    /**
     * The values that a `oneOf` is trying its branches on, and which thus needn't be nodes at all.
     * @type {Set<unknown>}
     */
    this.undecided = new Set();
  }
}

/**
 * Reads a value in which nothing may become a placeholder.
 * @param {Shape} shape
 * @param {unknown} json
 * @param {Pass} pass
 * @param {number} depth
 */
export function readWhole(shape, json, pass, depth) {
  const { salvage, choices } = pass;
  if (!salvage) return shape.read(json, pass, depth);
  pass.salvage = undefined;
  pass.choices = undefined;
  const value = shape.read(json, pass, depth);
  pass.salvage = salvage;
  pass.choices = choices;
  return value;
}
