import { runtime } from "../runtime.js";
import { nameIn } from "./faults.js";

/** @import { Routes } from "../../JavaScriptRuntime/messaging/routes.js" */
/** @import { Meaning, Sighting } from "../types.js" */
/** @import { Pairing } from "./pairing.js" */

const USUAL_NAME_KEYS = ["method", "action", "command", "event", "name", "type"];

/**
 * Guesses enough of a message in an unknown envelope to show it by a name, and beside what it answers.
 * @param {unknown} json
 * @param {Sighting} sighting
 * @param {Routes | undefined} routes
 * @param {Pairing} pairing
 * @returns {Meaning}
 */
export function readUnknownMessage(json, sighting, routes, pairing) {
  const record = runtime.isObject(json) ? json : {};
  const session = routes && pairing.sessionOfChannel(sighting, routes);
  const keyOf = (/** @type {boolean} */ isPages) => JSON.stringify(["unknown", session, isPages, record.id]);
  const hasId = typeof record.id === "string" || typeof record.id === "number";
  const named = hasId && !("method" in record) ? pairing.find(keyOf(sighting.from === "native")) : undefined;
  const ask = named?.state === "asked" ? named : undefined;
  const name = nameIn(ask?.action ?? USUAL_NAME_KEYS.map((key) => record[key]).find((one) => typeof one === "string"));
  const key = keyOf(sighting.from === "web");
  return {
    kind: ask ? "reply" : "send",
    name,
    body: json,
    data: json,
    faults: [],
    isUnredacted: true,
    session,
    answers: ask,
    opens: ask || !hasId ? undefined : { key, form: "unknown", id: record.id, action: name },
  };
}
