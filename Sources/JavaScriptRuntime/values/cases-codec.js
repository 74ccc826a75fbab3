import { getOwn, isObject, isPlainObject } from "../objects.js";
import { CasesShape } from "./cases.js";
import { Codec, resolve } from "./codec.js";
import { listMembers } from "./field.js";
import { droppedSecretMessages, loadedMessages, messageShapes, wrappers } from "./message.js";
import { FAILED, startPass } from "./pass.js";

/** @import { Case, CasesOptions } from "./cases.js" */
/** @import { Members } from "./field.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @param {Members} members
 * @param {CasesOptions} [options]
 */
export function $cases(members, options = {}) {
  return casesCodec(new CasesShape(listCases(members), options));
}

/**
 * @param {Members} members
 * @param {CasesOptions} [options]
 */
export function $messageCases(members, options = {}) {
  return messageCodec(new CasesShape(listCases(members), options), options);
}

/**
 * @param {Members} members
 * @returns {Case[]}
 */
export function listCases(members) {
  return listMembers(members).map(([name, type, options]) => ({
    name,
    key: options?.key ?? name,
    payload: type ? () => resolve(type) : undefined,
  }));
}

/**
 * Gives the codec a member that makes each case, and `match`.
 * @param {CasesShape} shape
 * @param {(value: unknown, shape: Shape) => unknown} [finish] Applied to each value that a case's function makes.
 */
export function casesCodec(shape, finish = withoutNulls) {
  const makers = [...shape.cases.values()].map((entry) => {
    const make = (/** @type {unknown} */ payload) => finish(shape.make(entry, payload), shape);
    wrappers.set(make, (json) =>
      entry.payload && loadedMessages.includes(entry.payload()) ? shape.enclose(entry, json) : undefined,
    );
    return [entry.name, entry.payload ? make : Object.freeze(make(undefined))];
  });

  /**
   * @param {unknown} value
   * @param {Record<string, (payload: unknown) => unknown>} handlers
   */
  function match(value, handlers) {
    const entry = shape.cases.get(/** @type {string} */ (shape.keyOf(value)));
    const handler = entry && getOwn(handlers, entry.name);
    if (entry && handler) return handler(shape.payloadOf(entry, value));
    if (handlers.$other) return handlers.$other(value);
    throw new TypeError(`match has no handler for ${entry ? entry.name : "this value"}, and no $other`);
  }
  return Object.assign(new Codec(shape), Object.fromEntries(makers), { match });
}

/**
 * @param {CasesShape} shape
 * @param {CasesOptions} options
 */
export function messageCodec(shape, { isExpected }) {
  if (isExpected) droppedSecretMessages.count--;
  loadedMessages.push(shape);
  return casesCodec(shape, (given) => {
    const message = roundTrip(given, shape);
    if (isObject(message)) messageShapes.set(message, shape);
    return message;
  });
}

/**
 * The value as a reader would get it, with defaults. A fault waits until it is written, where its pointer tells more.
 * @param {unknown} given
 * @param {Shape} shape
 */
function roundTrip(given, shape) {
  const json = shape.write(given, startPass(), 0);
  const filled = json === FAILED ? FAILED : shape.read(json, startPass(), 0);
  return filled === FAILED ? given : filled;
}

/**
 * Writers may give `null` for an optional field, but a value's type has only `undefined` there.
 * @param {unknown} given
 * @param {Shape} shape
 */
function withoutNulls(given, shape) {
  const reached = new Set([given]);
  for (const part of reached) {
    if (Array.isArray(part) || isPlainObject(part)) for (const item of Object.values(part)) reached.add(item);
  }
  return reached.has(null) ? roundTrip(given, shape) : given;
}
