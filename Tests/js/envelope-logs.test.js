import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, hangs, open, protocols } from "./envelope-support.js";
import { envelopes, runtime, settle, startRecording, validate, watchHook } from "./support.js";

const hookCodes = watchHook();
const hookMessages = () => {
  const messages = [];
  runtime.configure({ onError: (error) => messages.push(error.message) });
  return messages;
};
const SECRET = "s3cret";
const HIDDEN = "$redacted";
const bodies = (lines) => lines.map((line) => JSON.parse(line).body);
const codesIn = (lines) => validate(lines, [envelopes], "--strict").map(({ code }) => code);

function mocked(channel, mockHandlers, handlers) {
  const host = new protocols[`${channel}MockHost`](mockHandlers);
  return [open(channel, { transport: host.transport, handlers }), host];
}

test("a page's log of every envelope is valid, and holds no secret", async () => {
  const lines = startRecording();
  const fails = (code) => (_data, call) => Promise.reject(call.error(code, `not ${SECRET}`));
  const [bus, busHost] = mocked("Bus", { configGet: () => ({ hasSidebar: true }) }, { navigate() {} });
  const [bag, bagHost] = mocked("Bag", { bagNote: () => null, bagEcho: (data) => data }, { pageDouble: (n) => n * 2 });
  const [lock] = mocked("Lock", { get: (data, call) => (data.door === "a" ? SECRET : fails("SHUT")(data, call)) });
  const [lamp] = mocked("Lamp", {});
  const pick = (data, call) => (data.limit ? { paths: ["a"], key: SECRET } : hangs([])(data, call));
  const [picker, pickerHost] = mocked("Picker", { pick }, { confirm: hangs([]) });
  const [sheet, sheetHost] = mocked("Sheet");
  const [editor, editorHost] = mocked("Editor");
  const outcomes = await Promise.allSettled([
    bus.configGet(),
    busHost.request("navigate", { path: "/" }),
    busHost.request("sidebar/show"),
    bag.bagNote(),
    bag.bagEcho({ a: [1] }),
    bagHost.request("page.double", 2),
    lock.get({ door: "a", pin: SECRET }),
    lock.get({ door: "b", pin: SECRET }),
    lamp.get(),
    picker.pick({ limit: 1 }),
    picker.pick({ limit: 0 }, { timeout: 1 }),
    pickerHost.request("confirm", {}, { timeout: 1 }),
  ]);
  assert.deepEqual(
    outcomes.flatMap(({ reason }) => reason?.status ?? []),
    ["unsupported", "error", "error", "timeout", "timeout"],
  );
  bus.send("sidebar/show");
  busHost.send("restart");
  bagHost.send("bag.changed", ["a"]);
  sheet.send("paid", { total: 1, card: SECRET });
  sheetHost.send("blocking", true);
  editor.send("height", 2);
  editorHost.send("set-content", "a");
  mocked("Odd")[0].send("tick", 1);
  await settle();
  assert.equal(lines.length, 32);
  assert.ok(!lines.join().includes(SECRET));
  assert.deepEqual(codesIn(lines), []);
});

test("only the secrets are hidden, in text and in spreads too", async () => {
  const lines = startRecording();
  const [, sheet] = connect("Sheet");
  sheet.receive({ name: "paid", body: JSON.stringify({ total: 1, card: SECRET, more: SECRET }), note: SECRET });
  const [picker, app] = connect("Picker");
  const picked = picker.pick({ limit: 1 });
  app.receive({ kind: "done", requestId: "1", paths: ["a"], key: SECRET });
  assert.equal((await picked).key, SECRET);
  assert.deepEqual(bodies(lines), [
    { name: "paid", body: JSON.stringify({ total: 1, card: HIDDEN, more: HIDDEN }), note: HIDDEN },
    { kind: "pick", requestId: "1", limit: 1 },
    { kind: "done", requestId: "1", paths: ["a"], key: HIDDEN },
  ]);
});

test("an unpaired answer or a misfit is hidden whole, if a channel on its transport has secrets", () => {
  const lines = startRecording();
  const [, app] = connect("Lamp");
  const stray = { callbackId: "5", pluginId: "Lamp", methodName: "get", success: true, data: { level: 1 } };
  app.receive(stray);
  connect("Lock", {}, app)[0].close();
  app.receive(stray);
  app.receive({ ...stray, methodName: null });
  app.receive(`{${SECRET}`);
  const hidden = { ...stray, methodName: HIDDEN, data: HIDDEN };
  assert.deepEqual(bodies(lines), [stray, hidden, { ...hidden, methodName: null }, HIDDEN]);
  assert.deepEqual(hookCodes(), ["orphan-reply", "orphan-reply", "unknown-record", "invalid-json"]);
});

test("no faulty record shows a secret, in the log or to the hook", async () => {
  const [lines, messages] = [startRecording(), hookMessages()];
  const [sheet, sheetApp] = connect("Sheet");
  for (const name of ["paid", "unknown"]) {
    for (const body of [SECRET, `{"card":"${SECRET}"`, `"${SECRET}"`, `["${SECRET}"]`, { card: SECRET }, [SECRET]]) {
      sheetApp.receive({ name, body });
    }
  }
  sheetApp.receive({ name: { card: SECRET } });
  sheetApp.receive([SECRET]);
  sheet.send("paid", { total: "1", card: SECRET, crad: SECRET });
  sheet.send("piad", { card: SECRET });
  sheet.send("closed", { card: SECRET });
  const [lock, app] = connect("Lock");
  for (const rest of [
    { success: true, data: [SECRET] },
    { success: false, error: { code: { pin: SECRET }, message: SECRET } },
    { success: false, error: { code: "NO", message: SECRET, data: SECRET, pin: SECRET } },
  ]) {
    const call = lock.get({ door: "a", pin: SECRET });
    app.receive({ ...app.take()[0], ...rest });
    await assert.rejects(call, (error) => error.name === "ChannelError" || !error.message.includes(SECRET));
  }
  await assert.rejects(lock.get({ pin: SECRET }));
  assert.deepEqual([lines.length, messages.length], [24, 18]);
  assert.deepEqual(
    [...lines, ...messages].filter((text) => text.includes(SECRET)),
    [],
  );
});

test("what the page drops is recorded, and the validator finds the same fault", async () => {
  const lines = startRecording();
  const [bag] = connect("Bag");
  await assert.rejects(bag.bagAdd({ sku: 7 }), { code: "wrong-type" });
  bag.send("bag.changed", []);
  assert.deepEqual(hookCodes(), ["wrong-direction"]);
  assert.deepEqual(codesIn(lines), ["wrong-type", "wrong-direction"]);
});
