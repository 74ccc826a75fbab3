import { isAppAtLeast, PLATFORMS, settings } from "../settings.js";
import { findPort } from "./routes.js";

/** @import * as api from "../api.js" */

/**
 * @typedef {object} Availability
 * @property {api.Platform[]} [platforms] Without it, all.
 * @property {string | Partial<Record<api.Platform, string>>} [since] A platform that it leaves out has always had it.
 */

/**
 * The platform that the page set, or else the one that a channel's port or the adapter of Hotwire or Strada shows.
 * @param {import("./routes.js").Routes} [routes]
 * @returns {api.Platform | undefined}
 */
export function currentPlatform(routes = {}) {
  if (settings.platform) return settings.platform;
  const scope = /** @type {any} */ (globalThis);
  const named = scope.document?.documentElement.dataset.bridgePlatform;
  return findPort(routes)?.platform ?? PLATFORMS.find((platform) => platform === named);
}

/**
 * Whether the app has something. Where the platform is unknown, the app of each must have it.
 * @param {Availability} availability
 * @param {api.Platform | undefined} platform
 */
export function isAvailable({ platforms = PLATFORMS, since }, platform) {
  return (platform ? [platform] : PLATFORMS).every(
    (one) => platforms.includes(one) && isAppAtLeast(typeof since === "object" ? since[one] : since),
  );
}
