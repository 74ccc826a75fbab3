import { blindSpots } from "./log/blind-spots.js";
import { leaveForNextPage, takeFromLastPage } from "./log/carry-over.js";
import { Checker } from "./log/checker.js";
import { errorFault, faultOfError } from "./log/faults.js";
import { Log } from "./log/log.js";
import { reportOf } from "./log/report.js";
import { Panel } from "./panel/panel.js";
import { page, runtime } from "./runtime.js";
import { StandIn } from "./stand-in/stand-in.js";
import { BridgeTap } from "./tap/bridge-tap.js";
import { ChannelTap } from "./tap/channel-tap.js";
import { droppedBecause, makeGuard } from "./tap/guard.js";
import { KnownRoutes } from "./tap/places.js";
import { snapshot } from "./tap/snapshot.js";

/** @import { Observer } from "../JavaScriptRuntime/observed.js" */
/** @import * as api from "./api.js" */

/** How often, in milliseconds, it looks for ports and receivers that have come without any sign. */
const SCAN_INTERVAL = 250;

/** Joins the taps, the log, the stand-in and the panel, and follows the page's life. */
export class Wiring {
  constructor() {
    this.guard = makeGuard((fault) => {
      // The reply to a message that was missed is no stray.
      this.log.checker.pairing.hasGaps = true;
      this.log.note(fault);
    });
    this.routes = new KnownRoutes();
    /** @type {BridgeTap} */
    this.bridgeTap = new BridgeTap((sighting) => this.log.add(sighting), this.guard);
    this.channelTap = new ChannelTap((sighting) => this.log.add(sighting), this.guard, this.routes);
    /** @type {Log} */
    this.log = new Log(new Checker(this.routes, this.guard, ({ web }) => !!web && this.bridgeTap.joinedLate.has(web)));
    this.standIn = new StandIn(this.log, this.routes);
    /** @type {Panel | undefined} Only where there is a document. */
    this.panel = undefined;
    this.log.onRecord = (item) => this.standIn.hear(item);
    this.log.onChange = () => this.panel?.refresh();
  }

  start() {
    const { guard, log } = this;
    runtime.observed.by = this.observer();
    guard(() => takeFromLastPage(log));
    guard(() => this.playFromStart());
    this.scan();
    // Once the modules that are imported with this one have run.
    queueMicrotask(() => this.scan());
    if (!page.document?.createElement) return;
    // Capturing, so that the bridge is tapped before the app's adapter hears of it.
    for (const name of ["web-bridge:ready", "DOMContentLoaded", "pageshow"]) {
      page.addEventListener(name, () => this.scan(), true);
    }
    setInterval(() => {
      this.scan();
      guard(() => this.noteBlindSpots());
      guard(() => this.panel?.layer.follow());
    }, SCAN_INTERVAL);
    page.addEventListener("pageshow", (/** @type {PageTransitionEvent} */ event) => {
      if (event.persisted) guard(() => takeFromLastPage(log));
    });
    page.addEventListener("pagehide", () => {
      // A real user's traffic is never put into storage.
      if (this.standIn.options || page.navigator.webdriver) guard(() => leaveForNextPage(log));
    });
    this.panel = new Panel(log, this.standIn, this.bridgeTap.components);
    this.panel.mount();
  }

  scan() {
    const { guard, standIn } = this;
    guard(() => this.bridgeTap.scan());
    guard(() => standIn.offerPorts());
    guard(() => this.channelTap.scan());
    guard(() => standIn.disguise?.setAdapter());
  }

  noteBlindSpots() {
    for (const fault of blindSpots(this.bridgeTap.waiting, this.standIn.disguise)) this.log.note(fault);
  }

  playFromStart() {
    const options = this.standIn.remembered.read() ?? page.UIGEN_PLAY;
    if (!options) return;
    try {
      if (!this.standIn.play(options) || !runtime.findWebBridge()) return;
      const cause = "the bridge library read the user agent before the inspector could change it";
      const message = `controllers may not load, since ${cause}: import the inspector first`;
      this.log.note({ severity: "warning", code: "undeliverable", message });
    } catch (error) {
      this.log.note(errorFault("undeliverable", /** @type {Error} */ (error).message));
    }
  }

  /** @returns {Observer} */
  observer() {
    const { guard, log, channelTap } = this;
    return {
      declared: () => {
        guard(() => log.noteNewSchema());
        this.scan();
      },
      sending: (link, text, send) => channelTap.passClient("web", link, text, send),
      received: (link, message) => channelTap.passClient("native", link, message, () => {}),
      dropped: (redactedBody, error) => guard(() => this.recordDropped(redactedBody(), error)),
      strayed: (message) => guard(() => log.note({ severity: "warning", code: "unknown-field", message })),
    };
  }

  /**
   * @param {any} body
   * @param {any} error
   */
  recordDropped(body, error) {
    const web = body.id === "dropped" ? runtime.findWebBridge() : undefined;
    const last = this.log.queue[this.log.queue.length - 1];
    // One that got as far as the web bridge has been seen there.
    const start = JSON.stringify({ id: body.id, component: body.component, event: body.event }).slice(0, -1);
    const isFault = ["WireError", "MessageError"].includes(error?.name) && error.code !== "undeliverable";
    if (web && !isFault && last?.dropped && !last.isRedacted && last.text.startsWith(start)) return;
    // Or it is about to be, where the runtime hooked the web bridge first.
    const { passing } = this.bridgeTap;
    if (web && !isFault && passing?.component === body.component && passing.event === body.event) return;
    const reason = web ? "the app has no such component" : "its client was closed, or the app isn't there";
    const dropped = isFault ? faultOfError(error) : droppedBecause(reason);
    this.log.add({ from: "web", time: Date.now(), ...snapshot(body), web, dropped, isRedacted: true });
  }

  /** @returns {api.Inspector} */
  get api() {
    const { log, standIn } = this;
    return {
      report: () => {
        this.noteBlindSpots();
        return reportOf(log);
      },
      clear: () => log.clear(),
      play: (options) => {
        standIn.play(options);
        standIn.remembered.write(options);
        this.scan();
        log.updateSoon();
      },
      reply: (name, data, options) => standIn.reply(name, data, options ?? {}),
      send: (action, data) => standIn.send(action, data),
      watch: (transport) => {
        this.routes.watch(transport);
        this.scan();
      },
      open: () => this.panel?.open(),
    };
  }
}
