import { runtime } from "../runtime.js";

/** @import { Platform } from "../../JavaScriptRuntime/api.js" */
/** @import { Route, Routes } from "../../JavaScriptRuntime/messaging/routes.js" */
/** @import * as api from "../api.js" */

/**
 * The name of a port or a receiver.
 * @param {string[] | { event: string }} pathOrEvent
 */
export function placeName(pathOrEvent) {
  return JSON.stringify(pathOrEvent);
}

/** @param {Routes} routes */
export function routesByPlatform(routes) {
  return /** @type {[Platform, Route][]} */ (Object.entries(routes));
}

/**
 * @param {Routes} routes
 * @param {string | undefined} place
 */
export function passesThrough(routes, place) {
  return routesByPlatform(routes).some(([platform, route]) =>
    [runtime.pathOfPort(platform, route), route.receive].some((one) => one && placeName(one) === place),
  );
}

/** The ways between the page and the app that the inspector knows of. */
export class KnownRoutes {
  constructor() {
    /** @type {Routes[]} Those without a schema. GBGBridge's need not be named. */
    this.watched = [runtime.defaultRoutes({})];
  }

  get all() {
    return [...runtime.observed.channels.map((channel) => channel.routes), ...this.watched];
  }

  /** @param {api.Transport} transport */
  watch(transport) {
    const entries = Object.entries(transport ?? {});
    if (entries.length === 0 || entries.some(([platform]) => platform !== "ios" && platform !== "android")) {
      throw new TypeError(
        'watch needs a route for ios or android, such as { ios: { post: "bus", receive: "Bus.get" } }',
      );
    }
    const routes = entries.map(([platform, { post, receive, replies } = {}]) => [
      platform,
      {
        post: platform === "ios" && typeof post === "string" ? [post] : namesOf(post, `${platform}.post`),
        receive: receive && (typeof receive.event === "string" ? receive : namesOf(receive, `${platform}.receive`)),
        replies,
      },
    ]);
    this.watched.push(Object.fromEntries(routes));
  }
}

/**
 * @param {unknown} path
 * @param {string} subject
 */
function namesOf(path, subject) {
  const names = typeof path === "string" ? path.split(".") : path;
  if (Array.isArray(names) && names.length > 0 && names.every((name) => name && typeof name === "string")) return names;
  throw new TypeError(`${subject} must be names joined by dots, or a list of names`);
}
