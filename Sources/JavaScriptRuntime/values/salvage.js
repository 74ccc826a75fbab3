import { Pass } from "./pass.js";

/** What a reading needs in order to put placeholders where nodes don't fit. */
export class Salvage {
  /** @param {Pass["options"]} options */
  constructor(options) {
    /**
     * The keys from the root to what is being read, by depth. Those beyond it are stale.
     * @type {(string | number | undefined)[]}
     */
    this.trail = [];
    /** Finds the branch of a `oneOf` that fits whole. It remembers every outcome, which keeps the time linear. */
    this.trial = new Pass(options);
    this.trial.keepsUnknownMessages = false;
    /**
     * The values that a `oneOf` is trying its branches on, and which thus needn't be nodes at all.
     * @type {Set<unknown>}
     */
    this.undecided = new Set();
  }
}
