// A double of Hotwire Native Bridge. Like that, it reads the user agent once, and announces itself when it is imported.

import { Controller } from "@hotwired/stimulus";
import { installWebBridge } from "./bridge-component.js";

const listed = /bridge-components: \[(.*?)\]/.exec(navigator.userAgent)?.[1].split(" ") ?? [];
const web = installWebBridge();
document.dispatchEvent(new Event("web-bridge:ready"));

export class BridgeComponent extends Controller {
  static get shouldLoad() {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass that is asked.
    return listed.includes(this.component);
  }

  bridge = web;
  component = this.constructor.component;

  send(event, data = {}, callback = undefined) {
    web.send({ component: this.component, event, data: { ...data, metadata: { url: location.href } }, callback });
  }
}
