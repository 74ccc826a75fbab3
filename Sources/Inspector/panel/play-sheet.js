import { viewerButton, viewerElement } from "../../Viewer/elements.js";
import { runtime } from "../runtime.js";
import { appCalls } from "../stand-in/app-messages.js";
import { componentsOfUserAgent } from "../stand-in/disguise.js";
import { exampleOf } from "../stand-in/examples.js";
import { drawMessageForm } from "./message-form.js";

/** @import * as api from "../api.js" */
/** @import { StandIn } from "../stand-in/stand-in.js" */

export const PLATFORM_NAMES = { ios: "iOS", android: "Android" };

/**
 * Starts and stops the stand-in. Controllers decide once whether to load, so either takes a reload.
 * @param {StandIn} standIn
 * @param {Iterable<string>} reached The components that controllers have tried to reach.
 * @param {() => void} reload
 */
export function drawPlaySheet(standIn, reached, reload) {
  const components = viewerElement("input", "ui-field ui-code");
  components.value = (standIn.options?.components ?? componentsOfUserAgent() ?? guessComponents(reached)).join(" ");
  components.placeholder = "menu form";
  components.setAttribute("autocapitalize", "off");
  const status = viewerElement("p", "ui-status");
  status.setAttribute("role", "status");

  /** @param {api.PlayOptions["platform"]} [platform] */
  function restart(platform) {
    const names = components.value.split(/[\s,[\]]+/).filter(Boolean);
    const options = platform && { ...standIn.options, platform, components: names.length > 0 ? names : undefined };
    if (standIn.remembered.write(options)) reload();
    else status.textContent = "This page may not use sessionStorage. Set UIGEN_PLAY in its code instead.";
  }

  const offers = (standIn.options ? appCalls() : []).map(({ entry: { action, data: type } }) => ({
    label: action,
    example: type && (exampleOf(type) ?? null),
    send: (/** @type {unknown} */ data) => standIn.send(action, data),
  }));
  return [
    viewerElement("h2", "", "Play the app"),
    viewerElement("p", "", "The page reloads as if it were inside the app. Then open a message to answer it."),
    viewerElement("label", "ui-label", "The app's bridge components", components),
    viewerElement(
      "div",
      "ui-row",
      viewerButton("ui-button ui-primary", "Play iOS", () => restart("ios")),
      viewerButton("ui-button ui-primary", "Play Android", () => restart("android")),
      !!standIn.remembered.read() && viewerButton("ui-button", "Stop", () => restart()),
    ),
    status,
    offers.length > 0 && drawMessageForm("Send from the app", offers),
  ];
}

/**
 * By convention, the controller `bridge--menu` is that of the component `menu`.
 * @param {Iterable<string>} reached
 */
function guessComponents(reached) {
  const identifiers = [...document.querySelectorAll("[data-controller]")].flatMap(
    (element) => element.getAttribute("data-controller")?.split(/\s+/) ?? [],
  );
  const conventional = identifiers.flatMap((identifier) => /^bridge--(.+)/.exec(identifier)?.[1] ?? []);
  return [...new Set([...runtime.observed.bridges.map((bridge) => bridge.name), ...reached, ...conventional])];
}
