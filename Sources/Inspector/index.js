import { page, runtime } from "./runtime.js";
import { Wiring } from "./wiring.js";

/** @import { Inspector } from "./api.js" */

/**
 * Beside a runtime that lends it nothing, as one from a stale cache, the page goes on and a test fails.
 * @returns {Inspector}
 */
function disabledInspector() {
  const message = "uigen's inspector is off, since uigen-runtime.js is older than it: run 'uigen generate'";
  console.error(message);
  const refuse = () => {
    throw new Error(message);
  };
  return { report: refuse, clear: refuse, play: refuse, reply: refuse, send: refuse, watch() {}, open() {} };
}

// A second copy of this module would record each message twice.
if (!page.uigenInspector) {
  const wiring = runtime.observed && new Wiring();
  page.uigenInspector = wiring?.api ?? disabledInspector();
  wiring?.guard(() => wiring.start());
}

/** @type {Inspector} */
export const inspector = page.uigenInspector;
