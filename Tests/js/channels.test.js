import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { awkwardText, load, runtime, settle, watchHook } from "./support.js";

const { JourneyClient } = await load("Onboarding");
const { AwkwardClient } = await load("Awkward");
const hookCodes = watchHook();
const capture = { imageBase64: "aGk=", width: 2 };
let journey;
let sent;

const deliver = (type, correlationId, payload) =>
  globalThis.GBGBridge.receive({ version: "1.0", correlationId, type, timestamp: 1.5, payload });
const respond = (payload, request = sent.at(-1)) =>
  deliver("response", request.correlationId, { action: request.payload.action, ...payload });
const complete = (data, rest) =>
  deliver("event", "e", {
    action: "camera.capture.complete",
    data: { correlationId: sent.at(-1).correlationId, ...data },
    ...rest,
  });
const postMessage = (text) => sent.push(JSON.parse(text));

beforeEach(() => {
  sent = [];
  delete globalThis.GBGBridge;
  globalThis.webkit = { messageHandlers: { gbgBridge: { postMessage } } };
  journey = new JourneyClient();
});
afterEach(() => journey.close());

test("requests are paired by id, whatever the order of their responses", async () => {
  const calls = [journey.nfcRead(), journey.nfcRead({}, { timeout: 5000, fallbackAllowed: false })];
  assert.deepEqual(Object.keys(sent[0]), ["version", "correlationId", "type", "timestamp", "payload"]);
  assert.deepEqual(sent[1].payload, { action: "nfc.read", options: { timeout: 5000, fallbackAllowed: false } });
  respond({ status: "success", data: { chipRead: false }, error: null }, sent[1]);
  respond({ status: "success", data: { chipRead: true } }, sent[0]);
  assert.deepEqual(await Promise.all(calls), [{ chipRead: true }, { chipRead: false }]);
});

test("each answer without a result is a typed error", async () => {
  const error = { code: "BUSY", message: "Try later.", recoverable: true };
  for (const [payload, expected] of [
    [
      { status: "error", error },
      { name: "ChannelError", status: "error", action: "nfc.read", ...error },
    ],
    [{ status: "cancelled" }, { status: "cancelled", code: "CANCELLED", recoverable: true }],
    [
      { status: "unsupported", error },
      { status: "unsupported", code: "BUSY" },
    ],
    [{ status: "acknowledged" }, { status: "acknowledged", code: "NO_RESULT" }],
    [
      { status: "success", data: { chipRead: 1 } },
      { name: "WireError", code: "wrong-type", pointer: "/chipRead" },
    ],
    [{ status: "success" }, { code: "missing-field" }],
    [{ status: "error" }, { code: "missing-field", pointer: "/payload" }],
    [{}, { code: "missing-field", pointer: "/payload" }],
    [{ status: "done" }, { code: "unknown-value", pointer: "/payload/status" }],
    [
      { status: "success", action: "other" },
      { name: "MessageError", code: "mismatched-reply" },
    ],
  ]) {
    const call = journey.nfcRead();
    respond(payload);
    await assert.rejects(call, expected);
    assert.equal(journey.isError(await call.catch((failure) => failure), "nfc.read"), "status" in expected);
  }
});

test("an acknowledged request waits past its timeout for the completion", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const acknowledgements = [];
  const call = journey.cameraCapture({ side: "front" }, { onAcknowledged: (data) => acknowledgements.push(data) });
  complete(capture);
  respond({ status: "acknowledged", data: { estimatedDuration: 5 } });
  respond({ status: "acknowledged" });
  t.mock.timers.tick(60000);
  complete(capture);
  complete(capture);
  assert.deepEqual(await call, { imageBase64: new Uint8Array([104, 105]), width: 2 });
  assert.deepEqual(acknowledgements, [{ estimatedDuration: 5 }]);
  assert.deepEqual(hookCodes(), ["orphan-reply", "duplicate-reply", "duplicate-reply"]);
});

test("an acknowledged request can still fail, or be the final answer", async () => {
  for (const fail of [() => complete({}, { status: "cancelled" }), () => respond({ status: "cancelled" })]) {
    const call = journey.cameraCapture({ side: "front" });
    respond({ status: "acknowledged" });
    fail();
    await assert.rejects(call, { status: "cancelled" });
  }
  const slow = journey.cameraCapture({ side: "front" }, { completionTimeout: 0 });
  respond({ status: "acknowledged" });
  await assert.rejects(slow, { code: "TIMEOUT", message: /no completion/ });
  const final = journey.journeyComplete({ result: null });
  respond({ status: "acknowledged" });
  assert.equal(await final, undefined);
});

test("a request ends at the schema's timeout, and its late reply goes to the hook", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [patient, late] = [journey.nfcRead({}, { timeout: Infinity }), journey.nfcRead()];
  t.mock.timers.tick(1000);
  await assert.rejects(late, { status: "timeout", code: "TIMEOUT" });
  for (const request of sent) respond({ status: "success", data: { chipRead: true } }, request);
  assert.deepEqual([await patient, hookCodes()], [{ chipRead: true }, ["late-reply"]]);
});

test("a signal ends a request with its reason", async () => {
  const controller = new AbortController();
  const call = journey.nfcRead({}, { signal: controller.signal });
  controller.abort();
  await assert.rejects(call, { name: "AbortError" });
  await assert.rejects(journey.nfcRead({}, { signal: controller.signal }), { name: "AbortError" });
  assert.equal(sent.length, 1);
});

test("what doesn't fit is never sent", async () => {
  await assert.rejects(journey.cameraCapture({ side: "top" }), { code: "unknown-value", pointer: "/side" });
  await assert.rejects(journey.nfcRead({}, { timeout: "5" }), TypeError);
  journey.send("journey.progress", { step: 1.5 });
  journey.send("host.ready", { timestamp: 1 });
  journey.send("constructor");
  assert.deepEqual([sent, hookCodes()], [[], ["wrong-type", "wrong-direction", "unknown-action"]]);
  assert.throws(() => journey.on("host.redy", () => {}), { code: "unknown-action" });
});

test("events go both ways, and one listener's failure spares the others", () => {
  const seen = [];
  journey.on("host.ready", () => assert.fail("thrown"));
  const off = journey.on("host.ready", (data) => seen.push(data));
  deliver("event", "e", { action: "host.ready", data: { timestamp: "$nan" } });
  off();
  deliver("event", "e", { action: "host.ready", data: { timestamp: 2 } });
  assert.deepEqual([seen, hookCodes()], [[{ timestamp: Number.NaN }], ["handler-failed", "handler-failed"]]);
  journey.send("ping");
  assert.deepEqual([sent[0].type, sent[0].payload], ["event", { action: "ping", data: {} }]);
});

test("whatever the app sends, it goes to the hook and throws nothing", () => {
  for (const message of ["{", null, [], { payload: {} }]) globalThis.GBGBridge.receive(message);
  assert.deepEqual(hookCodes(), ["invalid-json", "wrong-type", "wrong-type", "missing-field"]);
  deliver("event", "e", { action: "__proto__" });
  deliver("event", "e", { action: "host.ready", data: [] });
  deliver("event", "e", { action: "journey.progress", data: { step: 1 } });
  deliver("event", "e", { action: "camera.capture.complete" });
  deliver("request", "e", { action: "nfc.read" });
  deliver("response", "constructor", { action: "nfc.read", status: "cancelled" });
  const codes = ["unknown-action", "wrong-type", "wrong-direction", "orphan-reply", "wrong-direction", "orphan-reply"];
  assert.deepEqual(hookCodes(), codes);
});

test("supports asks once, and again after a failure", async () => {
  const failed = journey.supports("nfc.read");
  respond({ status: "cancelled" });
  assert.deepEqual([await failed, hookCodes()], [false, ["undeliverable"]]);
  const answers = ["nfc.read", "camera.capture", "constructor"].map((action) => journey.supports(action));
  const capabilities = { "nfc.read": { supported: true, version: null }, "camera.capture": { supported: false } };
  respond({ status: "success", data: { environment: "ios", hostVersion: "1", capabilities } });
  assert.deepEqual([await Promise.all(answers), sent.length], [[true, false, false], 2]);
});

test("outside the app, and after close, nothing waits", async () => {
  const waiting = journey.nfcRead();
  delete globalThis.webkit;
  await assert.rejects(journey.nfcRead(), { code: "UNDELIVERABLE", message: /not inside the app/ });
  assert.equal(await journey.supports("nfc.read"), false);
  journey.send("ping");
  journey.close();
  journey.send("ping");
  await assert.rejects(waiting, { status: "undeliverable" });
  await assert.rejects(journey.nfcRead(), { message: /closed/ });
  assert.deepEqual(hookCodes(), ["undeliverable", "undeliverable"]);
});

test("on Android the host's object is kept, with another library's listener", async () => {
  journey.close();
  delete globalThis.webkit;
  const others = [];
  const endpoint = { postMessage, receive: (message) => others.push(message) };
  globalThis.GBGBridge = endpoint;
  journey = new JourneyClient();
  const second = new JourneyClient();
  const call = second.journeyComplete({ result: 1 });
  respond({ status: "success" });
  await call;
  second.close();
  assert.deepEqual([globalThis.GBGBridge === endpoint, others.length], [true, 1]);
});

test("awkward names and values cross a channel intact", async () => {
  globalThis.webkit.messageHandlers["a b"] = {
    postMessage(text) {
      const request = JSON.parse(text);
      const response = { ...request, type: "response", payload: { ...request.payload, status: "success" } };
      globalThis['x.y"'].receive(JSON.stringify(response));
    },
  };
  const client = await new AwkwardClient();
  const data = { value: JSON.parse('{"__proto__":1,"then":2,"constructor":3}'), ratio: Number.NaN };
  data.value.text = awkwardText;
  assert.deepEqual(await client.echo(data), data);
  assert.equal((await client.then_(JSON.parse('{"then":1}'))).then, 1);
  await settle();
  assert.ok(client instanceof runtime.ChannelClient);
});
