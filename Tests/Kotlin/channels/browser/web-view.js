// Takes the place of Examples/Browser/page/web-view.js. Only the bridges need it: the transport brings the channels.

import { installWebBridge } from "./bridge-component.js";

installWebBridge().setAdapter({
  platform: "android",
  supportsComponent: (name) => name === "menu" || name === "form",
  receive: (bridge) => sendLine({ bridge }),
});
