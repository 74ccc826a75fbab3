// Gives the page what an app's web view would, over the relay. Each line is `bridge` or `channel`, and then JSON.

import { installWebBridge } from "./bridge-component.js";

const web = installWebBridge();
const fromApp = new EventSource("/from-app");
/** @type {Promise<unknown>} */
let delivery = new Promise((resolve) => fromApp.addEventListener("open", resolve));
let unsent = "";

/**
 * One request at a time, since a web view keeps messages in order.
 * @param {string} line
 */
function toApp(line) {
  if (unsent === "") delivery = delivery.then(flush);
  unsent += `${line}\n`;
}

function flush() {
  const body = unsent;
  unsent = "";
  return fetch("/to-app", { method: "POST", body });
}

// Left open, it would reconnect and take the app from a newer page.
fromApp.addEventListener("error", () => fromApp.close());
fromApp.addEventListener("message", ({ data }) => {
  const message = JSON.parse(data.slice(data.indexOf(" ")));
  if (data.startsWith("bridge")) web.receive(message);
  else Reflect.get(globalThis, "GBGBridge").receive(message);
});

const gbgBridge = { postMessage: (/** @type {string} */ text) => toApp(`channel ${text}`) };
Object.assign(globalThis, { webkit: { messageHandlers: { gbgBridge } } });
web.setAdapter({
  platform: "ios",
  supportsComponent: (name) => name === "menu" || name === "form",
  receive: (message) => toApp(`bridge ${JSON.stringify(message)}`),
});
