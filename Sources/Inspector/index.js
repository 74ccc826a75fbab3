import { page } from "./runtime.js";
import { Wiring } from "./wiring.js";

// A second copy of this module would record each message twice.
if (!page.uigenInspector) {
  const wiring = new Wiring();
  page.uigenInspector = wiring.api;
  wiring.guard(() => wiring.start());
}

/** @type {import("./api.js").Inspector} */
export const inspector = page.uigenInspector;
