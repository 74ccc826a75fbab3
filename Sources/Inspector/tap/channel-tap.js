import { runtime } from "../runtime.js";
import { droppedBecause } from "./guard.js";
import { GlobalTap, PathTap } from "./interception.js";
import { placeName, routesByPlatform } from "./places.js";
import { snapshot } from "./snapshot.js";

/** @import { Side } from "../../JavaScriptRuntime/api.js" */
/** @import { Link } from "../../JavaScriptRuntime/messaging/link.js" */
/** @import { Sighting } from "../types.js" */
/** @import { Guard } from "./guard.js" */
/** @import { Around } from "./interception.js" */
/** @import { KnownRoutes } from "./places.js" */

/** How far apart, in milliseconds and in messages, a client and the wire may show the same message. */
const TWIN_DELAY = 1000;
const TWIN_DISTANCE = 100;

/**
 * Taps channels on the wire, where hand-written code passes too, and in generated clients, whose transport may be any.
 * What both see is recorded once.
 */
export class ChannelTap {
  /**
   * @param {(sighting: Sighting) => void} record
   * @param {Guard} guard
   * @param {KnownRoutes} routes
   */
  constructor(record, guard, routes) {
    this.record = record;
    this.guard = guard;
    this.routes = routes;
    /** @type {Map<string, GlobalTap>} */
    this.globals = new Map();
    /** @type {Set<string>} */
    this.places = new Set();
    /** @type {Set<string>} The ports whose promise brings the answer. */
    this.answeringPorts = new Set();
    /** @type {WeakSet<Link>} Those that have heard something by another way, as from a mock host. */
    this.offTheWire = new WeakSet();
    /** @type {Sighting[]} Newest first. */
    this.recent = [];
    /** @type {Sighting | undefined} The one that is passing a wrapper, which may call another. */
    this.passing = undefined;
  }

  /** Taps what has appeared since it last looked. */
  scan() {
    const awaited = new Set();
    for (const routes of this.routes.all) {
      const inUse = this.guard(() => runtime.findPort(routes))?.route;
      for (const [platform, route] of routesByPlatform(routes)) {
        const port = runtime.pathOfPort(platform, route);
        if (route.replies) this.answeringPorts.add(placeName(port));
        this.tapPath(port, (call, [message]) => this.post(placeName(port), message, call));
        const { receive } = route;
        if (Array.isArray(receive)) {
          // An earlier receiver, which the page's present one calls in its turn, has nothing new.
          this.tapPath(receive, (call, [message], isCurrent) =>
            isCurrent ? this.pass("native", placeName(receive), message, call) : call(),
          );
          if (route === inUse) awaited.add(receive[0]);
        } else if (receive && route === inUse && this.isNew(placeName(receive))) {
          const hear = (/** @type {unknown} */ message) => this.pass("native", placeName(receive), message, () => {});
          runtime.listenToEvent(receive.event, hear, true);
        }
      }
    }
    for (const [name, tap] of this.globals) this.guard(() => tap.attach(awaited.has(name)));
  }

  /** @param {string} place */
  isNew(place) {
    return !this.places.has(place) && !!this.places.add(place);
  }

  /**
   * @param {string[]} path
   * @param {Around} around
   */
  tapPath(path, around) {
    if (!this.isNew(placeName(path))) return;
    const [name = ""] = path;
    const tap = this.globals.get(name) ?? new GlobalTap(name, this.guard);
    this.globals.set(name, tap);
    tap.taps.push(new PathTap(path, around));
  }

  /**
   * @param {string} place
   * @param {unknown} message
   * @param {() => any} call
   */
  post(place, message, call) {
    const result = this.pass("web", place, message, call);
    this.guard(() => {
      // The page may be about to set the receiver of the answer.
      queueMicrotask(() => this.guard(() => this.scan()));
      if (!this.answeringPorts.has(place) || !(result instanceof Promise)) return;
      result.then(
        (answer) => answer !== undefined && answer !== null && this.pass("native", place, answer, () => {}),
        () => {},
      );
    });
    return result;
  }

  /**
   * Records a message on the wire, and lets it go on.
   * @param {Side} from
   * @param {string} place
   * @param {unknown} message
   * @param {() => any} call
   */
  pass(from, place, message, call) {
    const outer = this.passing;
    const sighting = this.guard(() => {
      const seen = snapshot(message);
      if (outer?.from === from && outer.text === seen.text) return outer;
      /** @param {Sighting} twin */
      const mayBeTwin = ({ place, links = [] }) =>
        from === "web" && place === undefined && !links.some((link) => this.offTheWire.has(link));
      return Object.assign(this.sight(from, seen, mayBeTwin), { place });
    });
    this.passing = sighting;
    try {
      return attempt(sighting, call);
    } finally {
      this.passing = outer;
    }
  }

  /**
   * Records a message of a generated client, and lets it go on.
   * @param {Side} from
   * @param {Link} link
   * @param {unknown} message
   * @param {() => unknown} call
   */
  passClient(from, link, message, call) {
    const sighting = this.guard(() => {
      if (from === "web") this.scan();
      // The wire sees what a client sends after it, and what it hears before it.
      const mayBeTwin = (/** @type {Sighting} */ twin) =>
        from === "native" && !!twin.place && !twin.links?.includes(link);
      const seen = this.sight(from, snapshot(message), mayBeTwin);
      seen.links = [...(seen.links ?? []), link];
      if (from === "native" && !seen.place) this.offTheWire.add(link);
      return seen;
    });
    return attempt(sighting, call);
  }

  /**
   * The sighting of this message by the other tap, or else a new one.
   * @param {Side} from
   * @param {ReturnType<typeof snapshot>} seen
   * @param {(sighting: Sighting) => boolean} mayBeTwin
   */
  sight(from, { text, unwritable }, mayBeTwin) {
    const time = Date.now();
    this.recent = this.recent.filter((one, index) => index < TWIN_DISTANCE && time - one.time < TWIN_DELAY);
    const twin = this.recent.find((one) => one.from === from && !one.dropped && one.text === text && mayBeTwin(one));
    if (twin) return twin;
    /** @type {Sighting} */
    const sighting = { from, time, text, unwritable };
    this.recent.unshift(sighting);
    this.record(sighting);
    return sighting;
  }
}

/**
 * @param {Sighting | undefined} sighting
 * @param {() => unknown} call
 */
function attempt(sighting, call) {
  let isDone = false;
  try {
    const result = call();
    isDone = true;
    return result;
  } finally {
    if (!isDone && sighting?.from === "web") sighting.dropped = droppedBecause("the app isn't there, or refused it");
  }
}
