import { page, runtime } from "../runtime.js";
import { TabValue } from "../tab-storage.js";
import { passesThrough } from "../tap/places.js";
import { allCapabilities, appCalls, messageOfCall, messagesOfAnswer } from "./app-messages.js";
import { componentsOfUserAgent, Disguise } from "./disguise.js";

/** @import { Routes } from "../../JavaScriptRuntime/messaging/routes.js" */
/** @import * as api from "../api.js" */
/** @import { Log } from "../log/log.js" */
/** @import { KnownRoutes } from "../tap/places.js" */
/** @import { Ask, Item } from "../types.js" */

const PLAY_OPTIONS = ["platform", "components", "replies", "panel"];

/** Plays the app, once it has been asked to. Until then the page can see nothing of it. */
export class StandIn {
  /**
   * @param {Log} log
   * @param {KnownRoutes} routes
   */
  constructor(log, routes) {
    this.log = log;
    this.routes = routes;
    this.remembered = new TabValue("play");
    /** @type {api.PlayOptions | undefined} */
    this.options = undefined;
    /** @type {Disguise | undefined} */
    this.disguise = undefined;
  }

  /** Whether a real app is around the page. The user agent can't tell, since a test may have set that. */
  get isInsideApp() {
    if (this.disguise) return false;
    const handlers = page.webkit?.messageHandlers;
    const signs = [
      page.nativeBridge,
      page.BridgeComponentsNative,
      page.StradaNative,
      handlers?.bridge,
      handlers?.strada,
    ];
    return signs.some(Boolean) || this.routes.all.some((routes) => runtime.findPort(routes));
  }

  /**
   * Says whether it changed the user agent.
   * @param {api.PlayOptions} options
   */
  play(options) {
    checkPlayOptions(options);
    if (this.isInsideApp) throw new Error("the inspector can't play the app, since this page is inside one");
    this.disguise?.remove();
    this.options = JSON.parse(JSON.stringify(options));
    this.disguise = new Disguise(options.platform, options.components ?? componentsOfUserAgent());
    return this.disguise.changeUserAgent();
  }

  offerPorts() {
    for (const routes of this.routes.all) this.disguise?.offerPort(routes);
  }

  /**
   * Gives the answer that was prepared for a message, if any was.
   * @param {Item} item
   */
  hear({ entry, ask, sighting }) {
    const { options, disguise } = this;
    if (!options || !disguise || !sighting || entry.from !== "web") return;
    if (!ask) return void disguise.keepPromise(sighting.text);
    if (!this.canAnswer(ask)) return;
    const replies = new Map(Object.entries(options.replies ?? {}));
    const { action } = runtime.CAPABILITY_QUERY;
    if (ask.form === "gbg" && !replies.has(action)) replies.set(action, allCapabilities(options.platform));
    if (!replies.has(entry.name)) return;
    const data = replies.get(entry.name);
    // What answers an unknown envelope must repeat an id that nobody could know beforehand.
    const answer = ask.form === "unknown" && runtime.isObject(data) ? { ...data, id: ask.id } : data;
    setTimeout(() => this.answer(ask, answer, {}));
  }

  /**
   * A mock host, a transport of the page's own or an earlier page is not the app's to answer for.
   * @param {Ask} ask
   */
  canAnswer({ item: { entry, sighting } }) {
    return !!this.disguise && entry.from === "web" && !sighting?.earlierSession && !!(sighting?.web ?? sighting?.place);
  }

  /** @type {api.Inspector["reply"]} */
  reply(name, data, options = {}) {
    this.needDisguise();
    this.log.update();
    const asks = [...this.log.checker.pairing.asks.values()].filter((ask) => this.canAnswer(ask)).reverse();
    const named = asks.filter((ask) => ask.item.entry.name === name);
    const ask = named.find((one) => one.item.isOpen) ?? named[0];
    if (ask) return this.answer(ask, data, options);
    const names = [...new Set(asks.map((one) => one.item.entry.name))];
    throw new Error(`the page has sent no "${name}" to answer; it has sent ${names.join(", ") || "nothing"}`);
  }

  /**
   * @param {Ask} ask
   * @param {unknown} data
   * @param {api.ReplyOptions} options
   */
  answer(ask, data, options) {
    const { web, place, text = "" } = ask.item.sighting ?? {};
    const routes = ask.channel?.routes ?? this.routes.all.find((one) => passesThrough(one, place));
    for (const message of messagesOfAnswer(ask, data, options)) {
      // As JSON, which is all that crosses from an app.
      const copy = JSON.parse(JSON.stringify(message) ?? "null");
      if (web) /** @type {any} */ (web).receive(copy);
      else if (!this.disguise?.keepPromise(text, copy)) this.deliver(routes, copy);
    }
  }

  /** @type {api.Inspector["send"]} */
  send(action, data) {
    this.needDisguise();
    const calls = appCalls();
    const call = calls.find((one) => one.entry.action === action);
    if (!call && runtime.observed.channels.length > 0) {
      const names = calls.map((one) => one.entry.action);
      throw new Error(`no channel lets the app send "${action}"${runtime.suggestionFor(action, names)}`);
    }
    const message = messageOfCall(call?.channel, call?.kind ?? "event", action, data);
    this.deliver(call?.channel.routes ?? this.routes.watched[0], JSON.parse(JSON.stringify(message)));
  }

  /**
   * @param {Routes | undefined} routes
   * @param {unknown} message
   */
  deliver(routes, message) {
    const { platform } = this.needDisguise();
    const receiver = routes?.[platform]?.receive;
    if (!receiver) throw new Error(`the channel has no receiver on ${platform}`);
    if (!Array.isArray(receiver)) {
      return void page.dispatchEvent(new MessageEvent(receiver.event, { data: JSON.stringify(message) }));
    }
    const owner = receiver.slice(0, -1).reduce((object, name) => object?.[name], page);
    const name = receiver[receiver.length - 1] ?? "";
    if (typeof owner?.[name] !== "function") throw new Error(`the page has no function at ${receiver.join(".")}`);
    owner[name](message);
  }

  needDisguise() {
    if (!this.disguise) throw new Error('no app is being played: first call play({ platform: "ios" })');
    return this.disguise;
  }
}

/** @param {api.PlayOptions} options */
function checkPlayOptions(options) {
  const { platform, components = [], replies = {} } = options ?? {};
  if (platform !== "ios" && platform !== "android") {
    throw new TypeError(`platform must be "ios" or "android", not ${JSON.stringify(platform)}`);
  }
  if (!Array.isArray(components) || !components.every((name) => typeof name === "string" && /^[^\s\]]+$/.test(name))) {
    throw new TypeError('components must be a list of names, such as ["menu", "form"]');
  }
  if (!runtime.isObject(replies)) throw new TypeError("replies must be an object, with the data for each name");
  const stray = Object.keys(options).find((key) => !PLAY_OPTIONS.includes(key));
  if (stray) throw new TypeError(`play has no option "${stray}"${runtime.suggestionFor(stray, PLAY_OPTIONS)}`);
}
