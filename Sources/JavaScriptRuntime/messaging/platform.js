import { PLATFORMS, settings } from "../settings.js";

/** @import * as api from "../api.js" */

/**
 * @typedef {object} Availability
 * @property {api.Platform[]} [platforms] Without it, all.
 * @property {string | Partial<Record<api.Platform, string>>} [since] A platform that it leaves out has always had it.
 */

/** What the adapter of Hotwire or Strada calls its platform, once it has come. */
export function adapterPlatform() {
  return globalThis.document?.documentElement.dataset.bridgePlatform;
}

/**
 * The platform that the page set, or else the one that a channel's port or the adapter of Hotwire or Strada shows.
 * @param {{ platform: api.Platform }} [port]
 * @returns {api.Platform | undefined}
 */
export function currentPlatform(port) {
  return settings.platform ?? port?.platform ?? PLATFORMS.find((platform) => platform === adapterPlatform());
}

/**
 * Whether the app has something. Where the platform is unknown, the app of each must have it.
 * @param {Availability} availability
 * @param {api.Platform} [platform]
 */
export function $isAvailable({ platforms = PLATFORMS, since }, platform = currentPlatform()) {
  return (platform ? [platform] : PLATFORMS).every((one) => {
    const version = typeof since === "object" ? since[one] : since;
    return platforms.includes(one) && (!version || settings.isAppAtLeast?.(version));
  });
}
