import { afterEach } from "node:test";
import { generateEnvelopes, load } from "./support.js";

generateEnvelopes();
export const protocols = await load("Protocols");

const clients = [];
afterEach(() => {
  for (const client of clients.splice(0)) client.close();
});

/** A client of a channel, which is closed after the test. */
export function open(channel, options) {
  clients.push(new protocols[`${channel}Client`](options));
  return clients.at(-1);
}

/** A transport whose other end is the test. */
export function wire() {
  return {
    sent: [],
    send(text) {
      this.sent.push(JSON.parse(text));
    },
    listen(receive, interrupt) {
      Object.assign(this, { receive, interrupt });
      return () => {};
    },
    take() {
      return this.sent.splice(0);
    },
  };
}

export function connect(channel, handlers, transport = wire()) {
  return [open(channel, { handlers, transport }), transport];
}

export const rpc = (members) => ({ jsonrpc: "2.0", ...members });

/** A handler that ends only when it is cancelled, and notes its signal. */
export function hangs(signals) {
  return (_data, { signal }) =>
    new Promise((_resolve, reject) => {
      signals.push(signal);
      signal.addEventListener("abort", () => reject(signal.reason));
    });
}
