import { WireError } from "../errors.js";

/** @import * as api from "../api.js" */
/** @import { Vocabulary } from "../nodes/vocabulary.js" */
/** @import { Salvage } from "./salvage.js" */
/** @import { Shape } from "./shape.js" */

/** Returned in the place of a value that doesn't fit. Throwing would make each failed branch of a `oneOf` slow. */
export const FAILED = Symbol("failed");

/** How many arrays and objects may enclose one another. */
export const DEPTH_LIMIT = 512;

/**
 * @typedef {object} Fault
 * @property {api.WireErrorCode} code
 * @property {string} expected
 * @property {unknown} value
 * @property {(string | number)[]} path From the value outwards.
 * @property {string} [found] Said in the place of the value's description.
 * @property {Fault} [nearest] For a `oneOf`, the fault of the branch that got furthest.
 * @property {boolean} [isSensitive]
 * @property {boolean} [isUnknownCase]
 * @property {boolean} [mayHoldSecret] Whether the value may be text that holds a secret, though it is none itself.
 * @property {boolean} [isInCase] Whether its words tell which case the value has.
 */

/** @type {Fault} */
const NO_FAULT = { code: "wrong-type", expected: "", value: undefined, path: [] };

/**
 * @typedef {object} WritingOptions
 * @property {(key: string, names: Iterable<string>) => void} [onStray] Hears of each property that a struct lacks.
 * @property {boolean} [isForLog] Whether such properties, and parts that don't fit, are written as they are.
 * @property {boolean} [hidesPlaceholders] Whether the JSON of a node that didn't fit is redacted.
 */

/** The state of one reading or writing of a value. */
export class Pass {
  /** @param {api.CodingOptions & WritingOptions & { salvage?: Salvage, vocabulary?: Vocabulary }} [options] */
  constructor(options) {
    this.options = options;
    this.fault = NO_FAULT;
    /**
     * Inside a `oneOf`, what each further one made of each value.
     * @type {Map<Shape, Map<unknown, { result: unknown, fault: Fault, slack: number }>> | undefined}
     */
    this.choices = undefined;
    /** Inside a `oneOf`, how loosely the value fits a writer's branch: what it loses, and the constants that it lacks. */
    this.slack = 0;
    /**
     * The branch of the `oneOf` that was finished last.
     * @type {Shape | undefined}
     */
    this.chosenBranch = undefined;
    this.vocabulary = options?.vocabulary;
    /** Whether a message of an unknown case is kept raw. */
    this.keepsUnknownMessages = true;
    this.refusedUnknownMessage = false;
    /** How many texts of JSON enclose the value. */
    this.textDepth = 0;
    /** Present where a node that doesn't fit becomes a placeholder. */
    this.salvage = options?.salvage;
  }

  /**
   * Notes the key of the part that is read next, for a placeholder's pointer.
   * @param {number} depth That of the part's owner.
   * @param {string | number | undefined} key None for the content of a text.
   */
  enter(depth, key) {
    if (this.salvage !== undefined) this.salvage.trail[depth] = key;
  }

  /**
   * Reads a value in which nothing may become a placeholder.
   * @param {Shape} shape
   * @param {unknown} json
   * @param {number} depth
   */
  readWhole(shape, json, depth) {
    const { salvage, choices } = this;
    if (salvage === undefined) return shape.read(json, this, depth);
    this.salvage = undefined;
    this.choices = undefined;
    const value = shape.read(json, this, depth);
    this.salvage = salvage;
    this.choices = choices;
    return value;
  }

  /**
   * @param {api.WireErrorCode} code
   * @param {string} expected
   * @param {unknown} value
   * @param {Partial<Fault>} [details]
   * @returns {typeof FAILED}
   */
  fail(code, expected, value, details) {
    this.fault = { code, expected, value, path: [], ...details };
    return FAILED;
  }

  /**
   * For a value in the place of an array or an object, which it may spell as JSON text.
   * @param {string} expected
   * @param {unknown} value
   * @returns {typeof FAILED}
   */
  failContainer(expected, value) {
    return this.fail("wrong-type", expected, value, { mayHoldSecret: typeof value === "string" });
  }

  /**
   * What to write in the place of a part that doesn't fit.
   * @param {unknown} value
   */
  standIn(value) {
    return this.options?.isForLog && !this.choices ? asJSON(value) : FAILED;
  }

  /** @param {string} key */
  failMissing(key) {
    return this.fail("missing-field", `the field ${JSON.stringify(key)}`, undefined);
  }

  /** @returns {typeof FAILED} */
  failTooDeep() {
    return this.fail("limit-exceeded", `at most ${DEPTH_LIMIT} levels of nesting`, undefined, { found: "more" });
  }

  /**
   * Notes that the current fault lies under these keys.
   * @param {(string | number)[]} keys
   * @returns {typeof FAILED}
   */
  failInside(...keys) {
    this.fault.path.push(...keys.reverse());
    return FAILED;
  }

  /** Notes that the current fault is in a sensitive value. Even the path below it may hold a secret, as a map's key. */
  concealFault() {
    const found = "a sensitive value that doesn't fit";
    const { path, isInCase, expected } = this.fault;
    const isTelling = path.length > 0 || isInCase || this.fault.found !== undefined;
    if (isTelling)
      this.fault = { ...this.fault, path: [], found, expected: isInCase ? "a value of its type" : expected };
    this.fault.isSensitive = true;
  }

  /** @param {string} [subject] */
  error(subject) {
    const { code, expected, path } = this.fault;
    return new WireError(code, pointerTo(path), expected, describeFound(this.fault), subject);
  }
}

/**
 * As much of a value as JSON can hold.
 * @param {unknown} value
 */
export function asJSON(value) {
  try {
    return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}

/** @param {(string | number)[]} path */
export function pointerTo(path) {
  const steps = path.map((key) => `/${String(key).replace(/~/g, "~0").replace(/\//g, "~1")}`);
  return steps.reverse().join("");
}

/** @param {Fault} fault */
function describeFound(fault) {
  const found = fault.found ?? describeValue(fault.value, fault.isSensitive || fault.mayHoldSecret);
  let nearest = fault.nearest;
  if (!nearest || fault.isSensitive) return found;
  const path = [...nearest.path];
  for (; nearest.nearest && !nearest.isSensitive; nearest = nearest.nearest) path.unshift(...nearest.nearest.path);
  return `${found} (the nearest branch needs ${nearest.expected}${path.length ? ` at ${pointerTo(path)}` : ""})`;
}

/**
 * @param {unknown} value
 * @param {boolean} [isSensitive]
 */
function describeValue(value, isSensitive) {
  if (value === undefined) return "nothing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object") {
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    return kind === "Object" ? "an object" : `an instance of ${kind}`;
  }
  if (isSensitive) return `a ${typeof value}`;
  if (typeof value === "string")
    return `the string ${JSON.stringify(value.slice(0, 40))}${value.length > 40 ? "…" : ""}`;
  if (typeof value === "number") return `the number ${value}`;
  return typeof value === "boolean" ? String(value) : `a ${typeof value}`;
}
