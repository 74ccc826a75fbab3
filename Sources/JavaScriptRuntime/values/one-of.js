import { isObject } from "../objects.js";
import { Codec } from "./codec.js";
import { isRequired, makeFields, valueIn } from "./field.js";
import { FAILED, fail, failTooDeep, pointerTo, startPass } from "./pass.js";
import { readWhole } from "./salvage.js";
import { straysOf } from "./struct.js";
import { holdsSensitive, mapInside } from "./structure.js";

/** @import { Field, Members } from "./field.js" */
/** @import { Fault, Pass } from "./pass.js" */
/** @import { Salvage } from "./salvage.js" */
/** @import { Shape } from "./shape.js" */

/** Far more than that of a constant, which a writer is free to leave out. */
const SLACK_OF_LOST_FIELD = 1000;

/** @param {Members} branches */
export function $oneOf(branches) {
  return new Codec(new OneOfShape(() => makeFields(branches)));
}

/** Branches without a tag, of which the first that fits wins. */
export class OneOfShape {
  /** @param {() => Field[]} makeBranches Called on first use, since their types may be declared later. */
  constructor(makeBranches) {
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
    pass.refusesUnknownMessages = true;
    pass.refusedUnknownMessage = false;
    const value = this.chooseOutermost("read", json, pass, depth);
    pass.refusesUnknownMessages = false;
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
    if (typeof json !== "object" || json === null) return readWhole(this, json, pass, depth);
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
    const { standIn, onStruct } = pass;
    pass.choices = NO_CHOICES;
    pass.slack = 0;
    if (direction === "write") Object.assign(pass, { standIn: undefined, onStruct: addSlack });
    const result = this.choose(direction, input, pass, depth);
    pass.choices = undefined;
    if (direction === "read") return result;
    Object.assign(pass, { standIn, onStruct });
    // Only now is it known whose strays count.
    const hasStrays = result !== FAILED && pass.slack > 0 && onStruct;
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
    pass.slack ??= 0;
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
      let result;
      try {
        result = shape[direction](input, pass, depth);
      } catch (error) {
        return failIfOverflow(error, pass);
      }
      if (result !== FAILED) {
        if (!best || pass.slack < best.slack) best = { shape, result, slack: pass.slack };
        if (pass.slack === slack) break;
        continue;
      }
      if (pass.fault.code === "limit-exceeded") return FAILED;
      if (!nearest || reach(pass.fault) > reach(nearest)) nearest = pass.fault;
      isSensitive ||= pass.fault.isSensitive === true && pass.fault.path.length === 0;
    }
    if (!best) {
      const details = {
        nearest,
        describe: describeNearest,
        isSensitive,
        mayHoldSecret: isSensitive || holdsSensitive(this),
      };
      return fail(pass, "no-match", this.expected, input, details);
    }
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
    const message = branches.find((branch) => branch.shape.isMakerOf);
    if (!message || !isObject(value)) return branches;
    const others = branches.filter((branch) => branch !== message);
    return message.shape.isMakerOf?.(value) ? [message, ...others] : [...others, message];
  }

  /** @type {Required<Shape>["map"]} */
  map(value, transform) {
    const pass = startPass();
    const branch = this.write(value, pass, 0) === FAILED ? undefined : pass.chosenBranch;
    return branch ? mapInside(branch, value, transform) : value;
  }
}

/**
 * Thousands of `oneOf`s that name one another can fill the stack without any nesting in the value.
 * @param {unknown} error
 * @param {Pass} pass
 */
function failIfOverflow(error, pass) {
  if (error instanceof RangeError && error.message.includes("call stack")) return failTooDeep(pass);
  throw error;
}

/**
 * Notes how loosely a value fits a struct of a writer's branch.
 * @type {Required<Pass>["onStruct"]}
 */
function addSlack(table, value, json, pass) {
  pass.slack += straysOf(table, value).length * SLACK_OF_LOST_FIELD;
  for (const field of table.all) {
    // A `oneOf` with an optional branch makes up a null, which a closer branch may do without.
    const isMadeUp = isRequired(field) && json[field.key] === null && valueIn(field, value) === undefined;
    if (isMadeUp && !(field.name in value)) pass.slack += 1;
  }
}

/** @type {Required<Fault>["describe"]} */
function describeNearest(found, { nearest, isSensitive }) {
  if (!nearest || isSensitive) return found;
  const path = [...nearest.path];
  for (; nearest.nearest && !nearest.isSensitive; nearest = nearest.nearest) path.push(...nearest.nearest.path);
  return `${found} (the nearest branch needs ${nearest.expected}${path.length ? ` at ${pointerTo(path)}` : ""})`;
}

/**
 * Stands for an empty memory, since most `oneOf`s hold no other.
 * @type {NonNullable<Pass["choices"]>}
 */
const NO_CHOICES = /* @__PURE__ */ new Map();

/**
 * How far a branch got before it failed.
 * @param {Fault} fault
 */
function reach(fault) {
  return fault.path.length * 2 + (fault.code === "wrong-type" ? 0 : 1);
}
