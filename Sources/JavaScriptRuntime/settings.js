import { MessageError, WireError } from "./errors.js";
import { isObject } from "./objects.js";
import { observed } from "./observed.js";
import { suggestionFor } from "./spelling.js";

/** @import * as api from "./api.js" */

/** @type {api.Settings & { isAppAtLeast?: typeof isAppAtLeast }} A page that calls no `configure` knows no version. */
export const settings = {};

/** @type {api.Platform[]} */
export const PLATFORMS = ["ios", "android"];

/** `setTimeout` fires at once for anything longer. */
export const LONGEST_TIMEOUT = 0x7fffffff;

/** @param {api.Settings} changes */
export function configure(changes) {
  const { appVersion, platform } = changes;
  if (appVersion !== undefined && !(typeof appVersion === "string" && /^\d/.test(appVersion))) {
    throw new TypeError(`appVersion must be a string such as "2.10", not ${JSON.stringify(appVersion)}`);
  }
  if (platform !== undefined && !PLATFORMS.includes(platform)) {
    throw new TypeError(`platform must be "ios" or "android", not ${JSON.stringify(platform)}`);
  }
  Object.assign(settings, changes, { isAppAtLeast });
}

/**
 * Whether the app knows what arrived in the version `since`. An app of unknown version is taken to be too old.
 * @param {string} since
 */
function isAppAtLeast(since) {
  if (settings.appVersion === undefined) return false;
  const actual = settings.appVersion.split(".").map((part) => Number.parseInt(part, 10) || 0);
  const differences = since.split(".").map((part, index) => (actual[index] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

/** @param {unknown} error */
export function asFault(error) {
  const isOurs = error instanceof WireError || error instanceof MessageError;
  return isOurs ? error : new MessageError("undeliverable", "a message was lost", error);
}

/**
 * Hands the hook a fault that no caller is waiting for.
 * @param {unknown} error
 */
export function report(error) {
  const fault = asFault(error);
  try {
    if (settings.onError) settings.onError(fault);
    else console.error("uigen:", fault);
  } catch (hookError) {
    console.error("uigen: onError threw", hookError, "while handling", fault);
  }
}

/**
 * Tells the hook of a key that the page gave and that nothing will read.
 * @param {string} subject
 * @param {string} noun
 * @param {string} key
 * @param {Iterable<string>} names Those that it could have had.
 */
export function reportStray(subject, noun, key, names) {
  const message = `${subject} has no ${noun} ${JSON.stringify(key)}, so it was left out${suggestionFor(key, names)}`;
  observed.by?.strayed(message);
  report(new MessageError("undeliverable", message));
}

/**
 * Reports each function of a plain object that is none of the handlers named.
 * @param {string} subject
 * @param {unknown} handlers
 * @param {string[]} names
 */
export function checkHandlers(subject, handlers, names) {
  if (!isObject(handlers) || Object.getPrototypeOf(handlers) !== Object.prototype) return;
  for (const [key, handler] of Object.entries(handlers)) {
    // A function with an unrelated name may be a helper that the handlers call.
    const isMeant = /^on[A-Z]/.test(key) || suggestionFor(key, names) !== "";
    if (typeof handler === "function" && !names.includes(key) && isMeant) reportStray(subject, "handler", key, names);
  }
}

/**
 * Runs the page's own code, whose failure must not reach the host or keep other listeners from their turn.
 * @param {string} subject
 * @param {() => unknown} handler
 */
export function runHandler(subject, handler) {
  /** @param {unknown} cause */
  const fail = (cause) => report(new MessageError("handler-failed", `the handler of ${subject} threw`, cause));
  try {
    const result = handler();
    if (result instanceof Promise) result.catch(fail);
  } catch (error) {
    fail(error);
  }
}
