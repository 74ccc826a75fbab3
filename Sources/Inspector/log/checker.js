import { runtime } from "../runtime.js";
import { passesThrough } from "../tap/places.js";
import { readBridgeMessage } from "./bridge-reader.js";
import { readDeclaredMessage } from "./declared-reader.js";
import { faultsThrownBy } from "./faults.js";
import { readGBGMessage } from "./gbg-reader.js";
import { Pairing } from "./pairing.js";
import { readUnknownMessage } from "./unknown-reader.js";

/** @import { Guard } from "../tap/guard.js" */
/** @import { KnownRoutes } from "../tap/places.js" */
/** @import { Item, Meaning, Sighting } from "../types.js" */

/** How many characters of a record the panel shows. */
const LONGEST_SHOWN = 100_000;

/** Turns sightings into records: redacted, checked and paired, by the schemas that the page has now. */
export class Checker {
  /**
   * @param {KnownRoutes} routes
   * @param {Guard} guard
   * @param {(sighting: Sighting) => boolean} mayPredateTap
   */
  constructor(routes, guard, mayPredateTap) {
    this.routes = routes;
    this.guard = guard;
    this.mayPredateTap = mayPredateTap;
    this.pairing = new Pairing(`web-${runtime.randomName()}`);
    /** @type {Map<string, Pairing>} Those of earlier pages, by session. */
    this.earlier = new Map();
  }

  /** @param {boolean} hasGaps Whether some messages won't be checked again. */
  restart(hasGaps) {
    this.pairing = new Pairing(this.pairing.session, hasGaps);
    this.earlier.clear();
  }

  /** @param {Sighting} sighting */
  pairingOf({ earlierSession }) {
    if (earlierSession === undefined) return this.pairing;
    const pairing = this.earlier.get(earlierSession) ?? new Pairing(earlierSession, true);
    this.earlier.set(earlierSession, pairing);
    return pairing;
  }

  /**
   * Gives nothing if it fails, since what couldn't be redacted must not be shown.
   * @param {Sighting} sighting
   * @param {number} id
   */
  check(sighting, id) {
    return this.guard(() => {
      const meaning = this.read(sighting);
      const pairing = this.pairingOf(sighting);
      const item = itemOf(sighting, id, meaning, meaning.session ?? pairing.session);
      if (!sighting.dropped) pairing.enter(item, meaning, this.mayPredateTap(sighting));
      return item;
    });
  }

  /**
   * @param {Sighting} sighting
   * @returns {Meaning}
   */
  read(sighting) {
    /** @type {unknown} */
    let json = sighting.text;
    const unparsed = faultsThrownBy(() => {
      json = runtime.parseJSON(sighting.text);
    });
    const meaning = this.readJSON(json, sighting);
    const { dropped, isRedacted, unwritable } = sighting;
    if (unwritable) meaning.faults = [{ ...unwritable }];
    if (dropped) {
      const pointer = dropped.pointer === undefined ? undefined : (meaning.dataPointer ?? "") + dropped.pointer;
      // What the runtime has redacted can't be checked again.
      meaning.faults = [...(isRedacted ? [] : meaning.faults), { ...dropped, pointer }];
      meaning.status = "dropped";
    } else if (unparsed.length > 0 && meaning.faults.length > 0) {
      meaning.faults = unparsed;
    }
    return meaning;
  }

  /**
   * @param {any} json
   * @param {Sighting} sighting
   */
  readJSON(json, sighting) {
    const pairing = this.pairingOf(sighting);
    const { from, place, links = [], isRedacted } = sighting;
    if (sighting.web) return readBridgeMessage(json, sighting, pairing);
    const channels = runtime.observed.channels.filter(
      (channel) =>
        isRedacted || passesThrough(channel.routes, place) || links.some((link) => link.transports.has(channel)),
    );
    if (channels.length === 0 && !runtime.looksLikeEnvelope(json)) {
      const routes = this.routes.watched.find((one) => passesThrough(one, place));
      return readUnknownMessage(json, sighting, routes, pairing);
    }
    if (!runtime.isForGBG(json, channels)) return readDeclaredMessage(json, sighting, channels, pairing);
    const speakers = channels.filter((channel) => !channel.layout);
    return readGBGMessage(json, from, speakers, pairing);
  }
}

/**
 * @param {Sighting} sighting
 * @param {number} id
 * @param {Meaning} meaning
 * @param {string} session
 * @returns {Item}
 */
function itemOf(sighting, id, { kind, name, body, data, faults, isUnredacted, status }, session) {
  const { from, time, dropped } = sighting;
  const uigenDropped = dropped && (dropped.severity === "error" ? dropped.code : "undeliverable");
  const line = JSON.stringify({ from, time, session, uigenDropped, uigenUnredacted: isUnredacted || undefined, body });
  const [bodyText, dataText] = [JSON.stringify(body), JSON.stringify(data)];
  const entry = {
    ...{ id, kind, name, session, from, time, faults, isUnredacted, status, isClosed: !!dropped },
    body: bodyText.slice(0, LONGEST_SHOWN),
    preview: dataText?.slice(0, 500) ?? "",
    notes: bodyText.length > LONGEST_SHOWN ? ["Only its start is shown here. The saved log has all of it."] : [],
  };
  return { entry, line, data: dataText, isOpen: false, sighting };
}
