import { isObject } from "../objects.js";
import { messageShape, messageShapes } from "./message.js";
import { FAILED, Pass } from "./pass.js";
import { likeliest, Shape } from "./shape.js";

/** @import { Field } from "./field.js" */
/** @import { Fault } from "./pass.js" */
/** @import { Salvage } from "./salvage.js" */

/** Branches without a tag, of which the first that fits wins. */
export class OneOfShape extends Shape {
  /** @param {() => Field[]} makeBranches Called on first use, since their types may be declared later. */
  constructor(makeBranches) {
    super();
    this.makeBranches = makeBranches;
    /** @type {Field[] | undefined} */
    this.madeBranches = undefined;
    this.expected = "";
  }

  get branches() {
    if (!this.madeBranches) {
      this.madeBranches = this.makeBranches();
      this.expected = `a value that fits ${this.madeBranches.map((branch) => branch.name).join(" or ")}`;
    }
    return this.madeBranches;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    if (pass.salvage) return this.salvage(json, pass, pass.salvage, depth);
    if (pass.choices) return this.chooseOnce("read", json, pass, depth);
    // A branch that knows its message goes before one that would only keep it raw.
    pass.keepsUnknownMessages = false;
    pass.refusedUnknownMessage = false;
    const value = this.chooseOutermost("read", json, pass, depth);
    pass.keepsUnknownMessages = true;
    return value === FAILED && pass.refusedUnknownMessage ? this.chooseOutermost("read", json, pass, depth) : value;
  }

  /**
   * A branch that fits whole goes before one that would hold placeholders.
   * @param {unknown} json
   * @param {Pass} pass
   * @param {Salvage} salvage
   * @param {number} depth
   */
  salvage(json, pass, salvage, depth) {
    if (typeof json !== "object" || json === null) return pass.readWhole(this, json, depth);
    salvage.trial.textDepth = pass.textDepth;
    const whole = this.chooseOnce("read", json, salvage.trial, depth);
    if (whole !== FAILED) return whole;
    salvage.undecided.add(json);
    return this.chooseOnce("read", json, pass, depth);
  }

  /** @type {Shape["write"]} */
  write(value, pass, depth) {
    return pass.choices
      ? this.chooseOnce("write", value, pass, depth)
      : this.chooseOutermost("write", value, pass, depth);
  }

  /** @type {OneOfShape["choose"]} */
  chooseOutermost(direction, input, pass, depth) {
    pass.choices = NO_CHOICES;
    const { slack } = pass;
    const result = this.choose(direction, input, pass, depth);
    pass.choices = undefined;
    // Only now is it known whose strays count.
    const hasStrays = result !== FAILED && pass.slack > slack && (pass.options?.onStray || pass.options?.isForLog);
    return hasStrays && pass.chosenBranch ? pass.chosenBranch.write(input, pass, depth) : result;
  }

  /**
   * Remembers each outcome, or every failed outer branch would try this one again, in exponential time.
   * @type {OneOfShape["choose"]}
   */
  chooseOnce(direction, input, pass, depth) {
    if (!pass.choices || pass.choices === NO_CHOICES) pass.choices = new Map();
    const outcomes = pass.choices.get(this) ?? new Map();
    pass.choices.set(this, outcomes);
    const { slack } = pass;
    const outcome = outcomes.get(input) ?? {
      result: this.choose(direction, input, pass, depth),
      fault: pass.fault,
      slack: pass.slack - slack,
    };
    pass.slack = slack + outcome.slack;
    outcomes.set(input, outcome);
    if (outcome.result === FAILED) pass.fault = { ...outcome.fault, path: [] };
    return outcome.result;
  }

  /**
   * A value doesn't say which branch it is meant as, so a writer takes the first of those that fit it most closely.
   * @param {"read" | "write"} direction
   * @param {unknown} input
   * @param {Pass} pass
   * @param {number} depth
   * @returns {any}
   */
  choose(direction, input, pass, depth) {
    /** @type {Fault | undefined} */
    let nearest;
    let isSensitive = false;
    /** @type {{ shape: Shape, result: unknown, slack: number } | undefined} */
    let best;
    const { slack } = pass;
    for (const { shape } of direction === "read" ? this.branches : this.branchesFor(input)) {
      pass.slack = slack;
      const result = shape[direction](input, pass, depth);
      if (result !== FAILED) {
        if (!best || pass.slack < best.slack) best = { shape, result, slack: pass.slack };
        if (pass.slack === slack) break;
        continue;
      }
      if (pass.fault.code === "limit-exceeded") return FAILED;
      if (!nearest || reach(pass.fault) > reach(nearest)) nearest = pass.fault;
      isSensitive ||= pass.fault.isSensitive === true && pass.fault.path.length === 0;
    }
    if (!best)
      return pass.fail("no-match", this.expected, input, { nearest, isSensitive, mayHoldSecret: this.holdsSensitive });
    pass.slack = best.slack;
    pass.chosenBranch = best.shape;
    return best.result;
  }

  /**
   * Any object could be a message, so one that no codec made is taken for one only if nothing else fits.
   * @param {unknown} value
   */
  branchesFor(value) {
    const { branches } = this;
    const message = branches.find((branch) => branch.shape === messageShape);
    if (!message || !isObject(value)) return branches;
    const others = branches.filter((branch) => branch !== message);
    return messageShapes.has(value) ? [message, ...others] : [...others, message];
  }

  /** @type {Shape["map"]} */
  map(value, transform) {
    const pass = new Pass();
    return this.write(value, pass, 0) !== FAILED && pass.chosenBranch ? pass.chosenBranch.map(value, transform) : value;
  }

  /** @type {Shape["meanings"]} */
  meanings(json) {
    return likeliest(this.parts(), json).flatMap((shape) => shape.meanings(json));
  }

  parts() {
    return this.branches.map((branch) => branch.shape);
  }
}

/**
 * Stands for an empty memory, since most `oneOf`s hold no other.
 * @type {NonNullable<Pass["choices"]>}
 */
const NO_CHOICES = new Map();

/**
 * How far a branch got before it failed.
 * @param {Fault} fault
 */
function reach(fault) {
  return fault.path.length * 2 + (fault.code === "wrong-type" ? 0 : 1);
}
