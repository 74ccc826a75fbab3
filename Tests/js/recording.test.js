// The mock host, and the log of a conversation with it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  conformance,
  folder,
  load,
  run,
  runtime,
  settle,
  startRecording,
  validate,
  watchHook,
  write,
} from "./support.js";

const { JourneyClient, JourneyMockHost } = await load("Onboarding");
const { AwkwardClient } = await load("Awkward");
const schema = [join(conformance, "journey.uigen.yaml")];
const hookCodes = watchHook();

test("a mock host speaks the whole protocol, and the log validates", async () => {
  const lines = startRecording();
  const handlers = {
    async cameraCapture({ side }, call) {
      call.acknowledge({ estimatedDuration: 1 });
      if (side === "back") throw new runtime.ChannelError("PERMISSION_DENIED", { recoverable: true });
      return { imageBase64: new Uint8Array([104, 105]), width: 2 };
    },
  };
  const capabilities = { camera: { supported: true, permissionState: "denied" } };
  const host = new JourneyMockHost(handlers, { capabilities }).install();
  const journey = new JourneyClient();
  host.uninstall();

  assert.deepEqual([await journey.supports("camera.capture"), await journey.supports("nfc.read")], [true, false]);
  assert.deepEqual((await journey.queryCapabilities()).capabilities.camera, capabilities.camera);
  assert.equal((await journey.cameraCapture({ side: "front" })).imageBase64.length, 2);
  await assert.rejects(journey.cameraCapture({ side: "back" }), { code: "PERMISSION_DENIED", recoverable: true });
  await assert.rejects(journey.nfcRead(), { status: "unsupported" });
  const ready = new Promise((resolve) => journey.on("host.ready", resolve));
  host.on("journey.progress", ({ step }) => host.send("host.ready", { timestamp: step }));
  journey.send("journey.progress", { step: 4 });
  assert.deepEqual(await ready, { timestamp: 4 });

  assert.equal(lines.length, 14);
  assert.match(lines.join(), /"imageBase64":"\$redacted"/);
  assert.deepEqual(validate(lines, schema, "--strict"), []);
});

test("a mock's cancellation is recoverable unless it says otherwise", async () => {
  for (const [code, options, status, recoverable] of [
    ["CANCELLED", {}, "cancelled", true],
    ["CANCELLED", { recoverable: false }, "cancelled", false],
    ["LEFT", { status: "cancelled" }, "cancelled", true],
    ["UNSUPPORTED", {}, "unsupported", false],
    ["BUSY", {}, "error", false],
  ]) {
    const host = new JourneyMockHost({ nfcRead: () => Promise.reject(new runtime.ChannelError(code, options)) });
    await assert.rejects(new JourneyClient({ transport: host.transport }).nfcRead(), { code, status, recoverable });
  }
});

test("a mock's own faults are answered and reported", async () => {
  const host = new JourneyMockHost({ nfcRead: () => ({}), journeyComplete: () => assert.fail("thrown") });
  const journey = new JourneyClient({ transport: host.transport });
  await assert.rejects(journey.nfcRead(), { code: "HANDLER_ERROR", message: /chipRead/ });
  await assert.rejects(journey.journeyComplete({ result: 1 }), { code: "HANDLER_ERROR", message: /thrown/ });
  assert.deepEqual(hookCodes(), ["handler-failed", "handler-failed"]);
});

test("a malformed message is recorded without its secrets", () => {
  const lines = startRecording();
  new AwkwardClient();
  const envelope = (action, data) => ({ type: "request", payload: { action, data } });
  for (const message of [
    '{"password":"secret',
    envelope("constructor", ["secret"]),
    envelope("constructor", { password: { a: "secret" }, old: "secret", hint: { password: "secret" } }),
    envelope("constructr", { password: "secret" }),
  ]) {
    globalThis['x.y"'].receive(message);
  }
  assert.deepEqual([lines.length, hookCodes().length], [4, 4]);
  assert.doesNotMatch(lines.join(), /secret/);
});

test("a recorder that fails doesn't stop the conversation", async () => {
  runtime.configure({ recorder: new runtime.Recorder(() => assert.fail("the disk is full")) });
  await new JourneyClient(new JourneyMockHost({ journeyComplete() {} })).journeyComplete({ result: 1 });
  await settle();
  assert.deepEqual(hookCodes(), ["recording-failed", "recording-failed"]);
});

test("UIGEN_LOG switches recording on, to a file or to the console", () => {
  const script = write(
    "page.js",
    `import { JourneyClient, JourneyMockHost } from "./Onboarding.js";
     new JourneyMockHost({ journeyComplete() {} }).install();
     console.log("starting");
     await new JourneyClient().journeyComplete({ result: "100%s" });`,
  );
  run("env", "UIGEN_LOG=page.jsonl", process.execPath, script);
  const onConsole = run("env", "UIGEN_LOG=console", process.execPath, script).stdout;
  for (const log of [readFileSync(join(folder, "page.jsonl"), "utf8"), onConsole]) {
    assert.deepEqual([log.match(/"session"/g).length, log.includes("100%s")], [2, true]);
    assert.deepEqual(validate([log], schema, "--strict"), []);
  }
});
