import { PLATFORMS } from "../settings.js";

/** @import * as api from "../api.js" */
/** @import { Receiver } from "./receivers.js" */

/**
 * How a channel's records cross between the page and the app of one platform.
 * @typedef {object} Route
 * @property {string[]} post On iOS the one name of a message handler; on Android the path of a function.
 * @property {"object"} [as] Without it, the page posts text.
 * @property {Receiver} [receive]
 * @property {boolean} [replies] Whether a request is answered through the promise of `postMessage`.
 */

/** @typedef {Partial<Record<api.Platform, Route>>} Routes */

/**
 * Those of a channel without a `transport`.
 * @param {{ handler?: string, global?: string }} names
 * @returns {Routes}
 */
export function defaultRoutes({ handler = "gbgBridge", global = "GBGBridge" }) {
  const receive = [global, "receive"];
  return { ios: { post: [handler], receive }, android: { post: [global, "postMessage"], receive } };
}

/**
 * The names that lead from `window` to the function that the page posts with.
 * @param {api.Platform} platform
 * @param {Route} route
 */
export function pathOfPort(platform, { post }) {
  return platform === "ios" ? ["webkit", "messageHandlers", ...post, "postMessage"] : post;
}

/**
 * The way to the app that this page has, if it is inside one.
 * @param {Routes} routes
 */
export function findPort(routes) {
  for (const platform of PLATFORMS) {
    const route = routes[platform];
    if (!route) continue;
    const path = pathOfPort(platform, route);
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], /** @type {any} */ (globalThis));
    const name = path[path.length - 1] ?? "";
    if (typeof owner?.[name] !== "function") continue;
    // Both platforms' functions need their owner as `this`.
    return { platform, route, post: (/** @type {unknown} */ message) => owner[name](message) };
  }
  return undefined;
}

/**
 * What a page lacks in which `findPort` finds none.
 * @param {Routes} routes
 */
export function describeMissingPorts({ ios, android }) {
  const names = [ios && `webkit.messageHandlers.${ios.post[0]}`, android?.post.join(".")].filter(Boolean);
  return names.length > 1 ? `neither ${names.join(" nor ")}` : `no ${names[0] ?? "transport"}`;
}
