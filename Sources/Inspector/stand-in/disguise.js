import { page, runtime } from "../runtime.js";
import { snapshot } from "../tap/snapshot.js";

/** @import { Platform } from "../../JavaScriptRuntime/api.js" */
/** @import { Routes } from "../../JavaScriptRuntime/messaging/routes.js" */

const PROMISES_KEPT = 2000;

/** The bridge components that the user agent lists, if it has such a list. */
export function componentsOfUserAgent() {
  return /bridge-components: \[(.*?)\]/.exec(page.navigator?.userAgent)?.[1]?.split(" ").filter(Boolean);
}

/** What a page can see of the app around it: the user agent, the bridge's adapter, and the channels' ports. */
export class Disguise {
  /**
   * @param {Platform} platform
   * @param {string[] | undefined} components Without them, the app has any.
   */
  constructor(platform, components) {
    this.platform = platform;
    this.components = components;
    /** @type {(() => void)[]} */
    this.undoings = [];
    /** @type {WeakSet<object>} */
    this.adapted = new WeakSet();
    /** @type {{ text: string, resolve: (answer: unknown) => void }[]} What was posted, oldest first. */
    this.promised = [];
  }

  /** Controllers load only if the user agent lists their component. Says whether it had to be changed. */
  changeUserAgent() {
    if (!this.components?.length || componentsOfUserAgent() || !page.navigator) return false;
    const name = this.platform === "ios" ? "iOS" : "Android";
    const suffix = `Hotwire Native ${name}; Turbo Native ${name}; bridge-components: [${this.components.join(" ")}]`;
    this.define(page.navigator, "userAgent", `${page.navigator.userAgent} ${suffix}`);
    return true;
  }

  setAdapter() {
    const web = runtime.findWebBridge();
    if (!web || this.adapted.has(web)) return;
    this.adapted.add(web);
    const { platform, components } = this;
    web.setAdapter({
      platform,
      supportedComponents: components ?? runtime.observed.bridges.map((bridge) => bridge.name),
      supportsComponent: (/** @type {string} */ name) => components?.includes(name) ?? true,
      // The tap has seen it.
      receive() {},
    });
  }

  /** @param {Routes} routes */
  offerPort(routes) {
    const route = routes[this.platform];
    if (!route || runtime.findPort({ [this.platform]: route })) return;
    const path = runtime.pathOfPort(this.platform, route);
    let owner = page;
    for (const name of path.slice(0, -1)) {
      if (owner[name] === undefined) this.define(owner, name, {});
      owner = owner[name];
    }
    this.define(owner, path[path.length - 1] ?? "", (/** @type {unknown} */ message) => {
      if (!route.replies) return undefined;
      if (this.promised.length >= PROMISES_KEPT) this.promised.shift();
      return new Promise((resolve) => this.promised.push({ text: snapshot(message).text, resolve }));
    });
  }

  /**
   * Settles the promise that a port gave for a message, and says whether there was one.
   * @param {string} text
   * @param {unknown} [answer]
   */
  keepPromise(text, answer) {
    const index = this.promised.findIndex((one) => one.text === text);
    if (index >= 0) this.promised.splice(index, 1)[0]?.resolve(answer);
    return index >= 0;
  }

  /**
   * @param {any} owner
   * @param {string} name
   * @param {unknown} value
   */
  define(owner, name, value) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true, enumerable: true });
    // An object stays if the page has put its receiver on it.
    this.undoings.unshift(() => (runtime.isObject(value) && Object.keys(value).length > 0) || delete owner[name]);
  }

  remove() {
    for (const undo of this.undoings.splice(0)) undo();
  }
}
