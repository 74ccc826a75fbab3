import { page, runtime } from "../runtime.js";

/** @import { Fault } from "../../Viewer/types.js" */
/** @import { Disguise } from "../stand-in/disguise.js" */
/** @import { BridgeTap } from "../tap/bridge-tap.js" */

/** Android's adapter comes only after the page has loaded. */
const ADAPTER_PATIENCE = 3000;

/**
 * What in the page's setup keeps messages from being sent or checked. A quiet log would pass for a sound one.
 * @param {BridgeTap["waiting"]} waiting
 * @param {Disguise | undefined} disguise
 * @returns {Generator<Fault>}
 */
export function* blindSpots(waiting, disguise) {
  const { bridges, channels } = runtime.observed;
  const known = bridges.length + channels.length;
  if (page[runtime.DECLARED_COUNT] > known) {
    yield {
      // Beside schemas of the page's own, the others may be a library's.
      severity: known === 0 ? "error" : "warning",
      code: "recording-failed",
      message: "some generated modules use another copy of uigen-runtime.js, so their schemas check and hide nothing",
    };
  }
  if (waiting && !runtime.hasAdapter() && Date.now() - waiting.time > ADAPTER_PATIENCE) {
    const message = `${waiting.name} and all later messages are held back, since no app has connected to the bridge`;
    yield { severity: "warning", code: "undeliverable", message };
  }
  if (disguise && !disguise.components && runtime.findWebBridge()) {
    const message = "controllers don't load, since the app that is played names no components";
    yield { severity: "warning", code: "undeliverable", message };
  }
}
