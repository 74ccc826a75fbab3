// A small stand-in for the web side of Hotwire Native. A real page imports `BridgeComponent` from that library.

/** @typedef {{ id: string, component: string, event: string, data: object }} Message */
/** @typedef {Omit<Message, "id"> & { callback: (reply: Message) => void }} Send */
/** @typedef {{ platform: string, supportsComponent(name: string): boolean, receive(message: Message): void }} Adapter */

class WebBridge {
  /** @type {Adapter | undefined} */
  adapter;
  /** @type {Send[]} */
  waiting = [];
  /** @type {Map<string, Send["callback"]>} */
  callbacks = new Map();

  /** @param {string} name */
  supportsComponent(name) {
    return this.adapter?.supportsComponent(name) ?? false;
  }

  /** @param {Send} message */
  send(message) {
    if (!this.adapter) this.waiting.push(message);
    if (!this.adapter?.supportsComponent(message.component)) return null;
    const { callback, ...body } = message;
    const id = String(this.callbacks.size + 1);
    this.adapter.receive({ id, ...body });
    this.callbacks.set(id, callback);
    return id;
  }

  /** @param {Message} reply */
  receive(reply) {
    this.callbacks.get(reply.id)?.(reply);
  }

  /** @param {Adapter} adapter */
  setAdapter(adapter) {
    this.adapter = adapter;
    document.documentElement.dataset.bridgePlatform = adapter.platform;
    for (const message of this.waiting.splice(0)) this.send(message);
  }
}

let web = new WebBridge();

/** Starts afresh, as a page load does. */
export function installWebBridge() {
  web = new WebBridge();
  Object.assign(globalThis, { HotwireNative: { web } });
  return web;
}

export class BridgeComponent {
  static component = "";
  static shouldLoad = false;

  get component() {
    return /** @type {typeof BridgeComponent} */ (this.constructor).component;
  }

  get bridge() {
    return web;
  }

  get enabled() {
    return web.supportsComponent(this.component);
  }

  /**
   * @param {string} event
   * @param {object} data
   * @param {Send["callback"]} callback
   */
  send(event, data, callback) {
    Object.assign(data, { metadata: { url: globalThis.location?.href ?? "https://app.test/" } });
    web.send({ component: this.component, event, data, callback });
  }
}
