// Events with `once`, platforms, and the wire forms in conversations.

import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { BridgeComponent, installWebBridge } from "../../Examples/Browser/page/bridge-component.js";
import { generateFormats, load, ownFormats, runtime, settle, startRecording, validate, watchHook } from "./support.js";

generateFormats();
const { locatorBridge, toastBridge, DeviceClient, DeviceMockHost } = await load("Leaves");
const Locator = locatorBridge(BridgeComponent);
const hookCodes = watchHook();
let web;
let sent;

function attachApp(platform = "ios", supportsComponent = () => true) {
  web.setAdapter({ platform, supportsComponent, receive: (message) => sent.push(structuredClone(message)) });
}

beforeEach(() => {
  globalThis.document = { documentElement: { dataset: {} } };
  web = installWebBridge();
  sent = [];
});
afterEach(() => runtime.configure({ platform: undefined, appVersion: undefined }));

test("the one reply reaches the promise and the handler, and a second only the hook", async () => {
  attachApp();
  const lines = startRecording();
  const handled = [];
  const promise = new Locator().sendGet((reply) => handled.push(reply));
  for (const n of [1, 2]) web.receive({ ...sent[0], data: { n } });
  assert.deepEqual([await promise, handled, hookCodes()], [{ n: 1 }, [{ n: 1 }], ["duplicate-reply"]]);
  assert.deepEqual(
    validate(lines, [ownFormats]).map(({ code, line }) => [code, line]),
    [["duplicate-reply", 3]],
  );
});

test("of several replies, the promise tells which came", async () => {
  attachApp();
  const promises = [new Locator().sendAsk(), new Locator().sendAsk()];
  web.receive({ ...sent[1], event: "denied" });
  web.receive({ ...sent[0], event: "granted", data: { n: 1 } });
  assert.deepEqual(await Promise.all(promises), [
    { event: "granted", data: { n: 1 } },
    { event: "denied", data: undefined },
  ]);
});

test("each fault rejects the promise and reaches the hook", async () => {
  const queued = new Locator().sendGet();
  attachApp("ios", () => false);
  const promises = [queued, new Locator().sendGet()];
  attachApp();
  promises.push(new Locator().sendGet({ accuracy: "high" }), new Locator().sendGet(), new Locator().sendGet());
  web.receive({ ...sent[0], data: {} });
  web.receive({ ...sent[1], event: "other" });
  const codes = ["undeliverable", "undeliverable", "wrong-type", "missing-field", "unexpected-reply"];
  // Nothing has looked at them for a while, which is no unhandled rejection.
  await settle();
  assert.deepEqual(
    (await Promise.allSettled(promises)).map(({ reason }) => reason.code),
    codes,
  );
  assert.deepEqual(hookCodes(), codes);
});

test("a timeout ends the wait, and only an event that declares one has it", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  attachApp();
  const [asked, got] = [new Locator().sendAsk({ onDenied: assert.fail }), new Locator().sendGet()];
  t.mock.timers.tick(999);
  assert.deepEqual(hookCodes(), []);
  t.mock.timers.tick(10 ** 9);
  await assert.rejects(asked, { code: "unanswered-request", message: /"ask" got no reply within 1000 ms/ });
  web.receive({ ...sent[0], event: "denied" });
  web.receive({ ...sent[1], data: { n: 1 } });
  assert.deepEqual([await got, hookCodes()], [{ n: 1 }, ["unanswered-request", "late-reply"]]);
});

test("a controller that disconnects rejects only its own promises", async () => {
  class Base extends BridgeComponent {
    disconnect() {
      this.isGone = true;
    }
  }
  attachApp();
  const leaving = new (locatorBridge(Base))();
  const [lost, kept] = [leaving.sendAsk(), new Locator().sendGet()];
  leaving.disconnect();
  web.receive({ ...sent[1], data: { n: 1 } });
  await assert.rejects(lost, { code: "undeliverable" });
  assert.deepEqual([await kept, leaving.isGone], [{ n: 1 }, true]);
});

test("a bridge's supports goes by the adapter's platform, or by the one that the page set", () => {
  const Toast = toastBridge(BridgeComponent);
  const answers = () => [
    new Locator().supports("haptic"),
    new Locator().supports("share"),
    new Toast().supports("show"),
  ];
  attachApp("ios");
  assert.deepEqual(answers(), [true, true, false]);
  attachApp("android");
  assert.deepEqual(answers(), [false, false, true]);
  runtime.configure({ appVersion: "1.10" });
  assert.deepEqual(answers(), [false, true, true]);
  attachApp("desktop");
  assert.deepEqual(answers(), [false, true, false]);
  runtime.configure({ platform: "ios" });
  assert.deepEqual(answers(), [true, true, false]);
  assert.throws(() => runtime.configure({ platform: "iOS" }), TypeError);
});

test("a channel's supports goes by its port, and else by the host's answer", async (t) => {
  const { transport } = new DeviceMockHost({ walletAdd() {}, scan() {} });
  const client = new DeviceClient({ transport });
  const answers = async () => [await client.supports("wallet.add"), await client.supports("scan")];
  t.after(() => Object.assign(globalThis, { Device: undefined, webkit: undefined }));
  assert.deepEqual(await answers(), [true, true]);
  globalThis.Device = { postMessage() {} };
  assert.deepEqual(await answers(), [false, true]);
  globalThis.webkit = { messageHandlers: { device: { postMessage() {} } } };
  assert.deepEqual(await answers(), [true, true]);
  runtime.configure({ platform: "android" });
  assert.deepEqual(await answers(), [false, true]);
});

test("a closed payload takes an echo's metadata and a completion's id, and nothing else", async () => {
  attachApp();
  const replies = [];
  new Locator().sendStore({ n: 1 }, (reply) => replies.push(reply));
  web.receive(sent[0]);
  web.receive({ ...sent[0], data: { n: 1, m: null } });
  assert.deepEqual([replies, hookCodes()], [[{ n: 1 }], ["forbidden-field"]]);

  const scan = (_, call) => {
    call.acknowledge();
    return { n: 1 };
  };
  assert.deepEqual(await new DeviceClient({ transport: new DeviceMockHost({ scan }).transport }).scan(), { n: 1 });
});

test("a secret is redacted inside its text, and text that can't be read is hidden whole", () => {
  attachApp();
  const lines = startRecording();
  new Locator().sendUnlock({ login: { user: "jo", pin: "secret" }, late: { n: 1 } });
  assert.deepEqual(validate(lines, [ownFormats], "--strict"), []);
  web.receive({ ...sent[0], data: { login: '{"pin":"secret"', late: "{" } });
  web.receive({ ...sent[0], data: { login: { user: "jo", pin: "secret" } } });
  const data = lines.map((line) => JSON.parse(line).body.data).map(({ login, late }) => [login, late]);
  assert.deepEqual(data, [
    ['{"user":"jo","pin":"$redacted"}', '{"n":1}'],
    ["$redacted", "{"],
    [{ user: "jo", pin: "$redacted" }, undefined],
  ]);
  assert.deepEqual(hookCodes(), ["unexpected-reply", "unexpected-reply"]);
});

test("a mock answers a promise, as the platform that the page set", async () => {
  runtime.configure({ platform: "android" });
  locatorBridge.mock({ onGet: ({ accuracy }, replier) => replier.sendReply({ n: accuracy }) });
  assert.deepEqual(await new Locator().sendGet({ accuracy: 3 }), { n: 3 });
  assert.equal(document.documentElement.dataset.bridgePlatform, "android");
});
