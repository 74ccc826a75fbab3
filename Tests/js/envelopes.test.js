import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, hangs, open, protocols, rpc, wire } from "./envelope-support.js";
import { awkwardText, load, loadOwn, runtime, settle, watchHook } from "./support.js";

const hookCodes = watchHook();
const command = (id, command, payload) => ({ id, type: "command", command, payload });
const result = (id, result = null) => ({ id, type: "result", success: true, result });

test("requests and events count from 1 together, apart from the app's ids", async () => {
  const [bus, app] = connect("Bus", { navigate() {} });
  const config = bus.configGet();
  bus.send("haptic", { kind: awkwardText });
  const tag = bus.tagRead();
  app.receive(command(1, "navigate", { path: "/" }));
  await settle();
  assert.deepEqual(app.take(), [
    { id: 1, type: "config/get" },
    { id: 2, type: "haptic", payload: { kind: awkwardText } },
    { id: 3, type: "tag/read", payload: {} },
    result(1),
  ]);
  app.receive(JSON.stringify({ ...result(1, { hasSidebar: true }), error: null, extra: 1 }));
  app.receive(result(3));
  assert.deepEqual(await config, { hasSidebar: true });
  await tag;
});

test("an id goes back as it came, and text is not a number", async () => {
  const [bag, app] = connect("Bag", { pageDouble: (n) => n * 2 });
  for (const id of ["1", 1, 1.5, "", 0]) app.receive(rpc({ id, method: "page.double", params: 4 }));
  await settle();
  assert.deepEqual(
    app.take(),
    ["1", 1, 1.5, "", 0].map((id) => rpc({ id, result: 8 })),
  );
  const count = bag.bagAdd({ sku: "a" });
  app.receive(rpc({ id: "1", result: 5 }));
  app.receive('{"jsonrpc":"2.0","id":1.0,"result":6}');
  app.receive(rpc({ id: 1, result: 7 }));
  assert.equal(await count, 6);
  assert.deepEqual(hookCodes(), ["orphan-reply", "duplicate-reply"]);
});

test("the declaration decides between a request and an event", async () => {
  const [bus, app] = connect("Bus", { sidebarShow() {} });
  let restarts = 0;
  bus.on("restart", () => restarts++);
  for (const id of [null, -1, undefined]) app.receive(command(id, "restart"));
  app.receive(command(4, "sidebar/show"));
  app.receive(command(5, "haptic", { kind: "light" }));
  await settle();
  assert.deepEqual([restarts, app.take(), hookCodes()], [3, [result(4)], ["wrong-direction"]]);

  const host = new protocols.BusMockHost();
  const shown = new Promise((resolve) => host.on("sidebar/show", resolve));
  open("Bus", { transport: host.transport }).send("sidebar/show");
  assert.deepEqual(await shown, {});
});

test("a record that no channel takes reaches the hook once", async () => {
  const [, app] = connect("Bag");
  for (const [record, code] of [
    [{ jsonrpc: "1.0", id: 1, method: "page.double" }, "unknown-record"],
    [rpc({ id: null, error: { code: -32700, message: "" } }), "unknown-record"],
    [[rpc({ method: "bag.changed", params: [] })], "unknown-record"],
    ["{", "invalid-json"],
    [rpc({ method: "bag.emptied" }), "unknown-action"],
    [rpc({ method: "toString" }), "unknown-action"],
    [rpc({ method: 7 }), "wrong-type"],
    [rpc({ id: true, method: "page.double" }), "wrong-type"],
    [rpc({ id: {}, result: 1 }), "wrong-type"],
    [rpc({ method: "bag.changed" }), "missing-field"],
    [rpc({ method: "bag.changed", params: null }), "missing-field"],
    [rpc({ method: "bag.changed", params: [1] }), "wrong-type"],
  ]) {
    app.receive(record);
    assert.deepEqual(hookCodes(), [code], JSON.stringify(record));
  }
  await settle();
  assert.deepEqual(app.take(), []);
});

test("data may be of any type, and null is absent unless the type is nullable", async () => {
  const [bag, app] = connect("Bag");
  const calls = [bag.bagNote("a"), bag.bagNote(null), bag.bagEcho([null]), bag.bagEcho(), bag.bagWait()];
  const absent = assert.rejects(bag.bagNote(), { name: "WireError", code: "missing-field" });
  bag.send("bag.tagged");
  assert.deepEqual(
    app.take().map(({ params }) => params),
    ["a", undefined, [null], undefined, undefined, undefined, {}],
  );
  for (const [index, value] of ["b", null, false, undefined, "ignored", undefined].entries()) {
    app.receive(rpc({ id: index + 1, result: value }));
  }
  assert.deepEqual(await Promise.all(calls), ["b", null, false, null, undefined]);
  await absent;
  await assert.rejects(bag.bagNote(3), { code: "wrong-type" });
  assert.deepEqual(app.take(), []);
});

test("$json holds the data as text", () => {
  const [sheet, app] = connect("Sheet");
  sheet.send("paid", { total: 2 });
  sheet.send("blocking", false);
  sheet.send("closed");
  const records = app.take();
  assert.deepEqual(records, [
    { name: "paid", body: '{"total":2}' },
    { name: "blocking", body: "false" },
    { name: "closed" },
  ]);
  const heard = [];
  for (const action of ["paid", "blocking", "closed"]) sheet.on(action, (data) => heard.push(data));
  for (const record of [...records, { name: "closed", body: "{" }]) app.receive(record);
  assert.deepEqual(heard, [{ total: 2 }, false, {}, {}]);
  for (const body of [{ total: 2 }, "{", '{"total":"2"}', null]) app.receive({ name: "paid", body });
  assert.deepEqual(hookCodes(), ["wrong-type", "invalid-format", "wrong-type", "missing-field"]);
});

test("spread data lies beside the template's keys, which a closed struct exempts", async () => {
  const host = new protocols.PickerMockHost({ pick: (data) => ({ paths: [JSON.stringify(data)] }) });
  const picker = open("Picker", { transport: host.transport });
  assert.deepEqual(await picker.pick({ limit: 2 }), { paths: ['{"limit":2}'] });
  host.transport.send(JSON.stringify({ kind: "pick", requestId: "x", limit: 1, other: 1 }));
  await settle();
  assert.deepEqual(hookCodes(), ["forbidden-field"]);
});

test("a template may hold lists, odd keys, $time and constants that look like placeholders", () => {
  const [odd, app] = connect("Odd");
  const before = Date.now();
  odd.send("tick");
  const [{ at, ...record }] = app.take();
  assert.ok(at >= before && at <= Date.now());
  assert.equal(JSON.stringify(record), '{"__proto__":["$ref",[1,"$x"],{},null],"a/b </script>":["tick","1",null]}');
  const heard = [];
  odd.on("tick", (n) => heard.push(n));
  app.receive(record);
  app.receive({ ...record, "a/b </script>": ["tick", null, 3, "more"] });
  app.receive({ ...record, at: "now" });
  app.receive(JSON.stringify(record).replace("$x", "$y"));
  assert.deepEqual(heard, [undefined, 3]);
  assert.deepEqual(hookCodes(), ["wrong-type", "unknown-record"]);
});

test("a failure is an error with the code that came", async () => {
  const [bag, app] = connect("Bag");
  assert.deepEqual(protocols.Bag.BagAddError, { invalidParams: -32602, soldOut: 7 });
  for (const [code, status] of [
    [7, "error"],
    [-32601, "unsupported"],
    [-32800, "cancelled"],
    [undefined, "error"],
  ]) {
    const call = bag.bagAdd({ sku: "a" }).catch((error) => error);
    app.receive(rpc({ id: app.take()[0].id, error: { code, message: "No.", data: [1] } }));
    const error = await call;
    assert.deepEqual([error.code, error.status, error.message], [code, status, "No."]);
    assert.deepEqual([bag.isError(error, "bag.add"), bag.isError(error, "bag.note")], [true, false]);
  }
  const call = bag.bagAdd({ sku: "a" });
  app.receive(rpc({ id: app.take()[0].id, error: { code: 7, message: 7 } }));
  await assert.rejects(call, { code: "wrong-type", pointer: "/error/message" });
  assert.deepEqual(hookCodes(), ["wrong-type"]);
});

test("an answer must repeat its request's action, and has a code only if its template has", async () => {
  const [lamp, app] = connect("Lamp");
  const calls = [lamp.get(), lamp.get()];
  const [first, second] = app.take();
  assert.deepEqual(first, { callbackId: "1", pluginId: "Lamp", methodName: "get" });
  app.receive({ ...first, methodName: "set", success: true, data: { level: 1 } });
  app.receive({ ...second, success: false, error: { code: "X", message: "Dark." } });
  await assert.rejects(calls[0], { code: "mismatched-reply" });
  await assert.rejects(calls[1], { name: "ChannelError", code: undefined, message: "Dark." });
});

test("the page answers each fault with a built-in code, and tells no cause", async () => {
  const { ChannelError } = runtime;
  const fails = (error) => () => Promise.reject(error);
  for (const [handler, request, code, hook] of [
    [(_n, call) => Promise.reject(call.error(409, "Busy.")), {}, 409, []],
    [fails(new ChannelError("CANCELLED")), {}, -32800, []],
    [fails(new Error("cause")), {}, -32603, ["handler-failed"]],
    [fails(new ChannelError(410, { message: "cause" })), {}, -32603, ["handler-failed"]],
    [fails(new ChannelError(409, { message: "cause", action: "bag.add" })), {}, -32603, ["handler-failed"]],
    [() => "cause", {}, -32603, ["handler-failed"]],
    [(n) => n, { params: "4" }, -32602, ["wrong-type"]],
    [undefined, {}, -32601, []],
    [(n) => n, { method: "page.triple" }, -32601, ["unknown-action"]],
    [(n) => n, { method: "bag.wait" }, -32601, ["wrong-direction"]],
  ]) {
    const [, app] = connect("Bag", { pageDouble: handler });
    app.receive(rpc({ id: 9, method: "page.double", params: 4, ...request }));
    await settle();
    const [answer, ...others] = app.take();
    assert.deepEqual([answer, others], [rpc({ id: 9, error: { code, message: answer.error.message } }), []]);
    assert.doesNotMatch(answer.error.message, /cause/);
    assert.deepEqual(hookCodes(), hook);
  }
  const [, app] = connect("Bus");
  app.receive(command(1, "sidebar/show"));
  assert.equal(app.take()[0].error.code, "UNSUPPORTED");
});

test("without a template for failures, an error reaches only the hook", async () => {
  for (const [handlers, code] of [
    [{ confirm: (_data, call) => Promise.reject(call.error("NO")) }, "handler-failed"],
    [{}, "undeliverable"],
  ]) {
    const [, app] = connect("Picker", handlers);
    app.receive({ kind: "confirm", requestId: "a" });
    await settle();
    assert.deepEqual([app.take(), hookCodes()], [[], [code]]);
  }
});

test("handlers may be a class's methods, and a misspelt one is reported", async () => {
  class Page {
    factor = 2;
    pageDouble(n) {
      return n * this.factor;
    }
  }
  const host = new protocols.BagMockHost();
  open("Bag", { transport: host.transport, handlers: new Page() });
  open("Bag", { transport: host.transport, handlers: { pageDuoble() {} } });
  assert.deepEqual(hookCodes(), ["undeliverable"]);
  assert.equal(await host.request("page.double", 2), 4);
});

test("an abort or a timeout sends cancel, and one answer may cross it", async () => {
  const [picker, app] = connect("Picker");
  const controller = new AbortController();
  const aborted = picker.pick({ limit: 1 }, { signal: controller.signal });
  controller.abort("enough");
  await assert.rejects(aborted, (reason) => reason === "enough");
  await assert.rejects(picker.pick({ limit: 1 }, { signal: controller.signal }));
  await assert.rejects(picker.pick({ limit: 2 }, { timeout: 1 }), { code: "TIMEOUT" });
  assert.deepEqual(app.take(), [
    { kind: "pick", requestId: "1", limit: 1 },
    { kind: "cancel", requestId: "1" },
    { kind: "pick", requestId: "2", limit: 2 },
    { kind: "cancel", requestId: "2" },
  ]);
  for (const requestId of ["1", "2", "2"]) app.receive({ kind: "done", requestId, paths: [] });
  assert.deepEqual(hookCodes(), ["duplicate-reply"]);
});

test("without a cancel, the app isn't told of the schema's timeout, and its answer is late", async () => {
  const [bag, app] = connect("Bag");
  await assert.rejects(bag.bagWait(), { status: "timeout", message: /5 ms/ });
  app.receive(rpc({ id: 1, result: null }));
  assert.deepEqual([app.take().length, hookCodes()], [1, ["late-reply"]]);
});

test("cancel aborts a handler's signal, and nothing is answered", async () => {
  const signals = [];
  const [, app] = connect("Picker", {
    async confirm(_data, { signal }) {
      signals.push(signal);
      return { isSure: true };
    },
  });
  for (const requestId of ["1", 1]) app.receive({ kind: "confirm", requestId });
  app.receive({ kind: "cancel", requestId: "1" });
  await settle();
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, false],
  );
  assert.deepEqual(app.take(), [{ kind: "done", requestId: 1, isSure: true }]);
  app.receive({ kind: "cancel", requestId: 1 });
  assert.deepEqual(hookCodes(), []);
  app.receive({ kind: "cancel", requestId: 2 });
  assert.deepEqual(hookCodes(), ["orphan-reply"]);
});

test("closing ends the requests of both sides, and an interruption does so without a word", async () => {
  const signals = [];
  const [bag, app] = connect("Bag", { pageDouble: hangs(signals) });
  app.receive(rpc({ id: 1, method: "page.double", params: 1 }));
  const note = bag.bagNote();
  bag.close();
  await assert.rejects(note, { code: "UNDELIVERABLE" });
  assert.equal(app.take()[1].error.code, -32800);

  const [picker, other] = connect("Picker", { confirm: hangs(signals) });
  other.receive({ kind: "confirm", requestId: "a" });
  const calls = [picker.pick({ limit: 1 })];
  other.interrupt();
  calls.push(picker.pick({ limit: 1 }));
  picker.close();
  for (const call of calls) await assert.rejects(call, { code: "UNDELIVERABLE" });
  assert.deepEqual(
    other.take().map(({ kind, requestId }) => kind + requestId),
    ["pick1", "pick2", "cancel2"],
  );
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, true],
  );
});

test("a mock host asks, cancels, and gives up when the page goes", async () => {
  const signals = [];
  const host = new protocols.PickerMockHost().install();
  await assert.rejects(host.request("confirm"), { code: "UNDELIVERABLE" });
  const picker = open("Picker", { handlers: { confirm: hangs(signals) } });
  host.uninstall();
  await assert.rejects(host.request("confirm", undefined, { timeout: 1 }), { code: "TIMEOUT" });
  const waiting = host.request("confirm");
  await settle();
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, false],
  );
  picker.close();
  await assert.rejects(waiting, { code: "UNDELIVERABLE" });
  await assert.rejects(host.request("pick", { limit: 1 }), { code: "wrong-direction" });
  await assert.rejects(host.request("other"), { code: "unknown-action" });
});

test("1,000 requests each way are answered out of order", async () => {
  const held = [];
  const hold = (value) => new Promise((resolve) => held.push(() => resolve(value)));
  const host = new protocols.BagMockHost({ bagEcho: hold });
  const bag = open("Bag", { transport: host.transport, handlers: { pageDouble: (n) => hold(n * 2) } });
  const numbers = Array.from({ length: 1000 }, (_, n) => n);
  const calls = numbers.map((n) => Promise.all([bag.bagEcho(n), host.request("page.double", n)]));
  await settle();
  for (const index of held.keys()) held[(index * 787) % 2000]();
  assert.deepEqual(
    await Promise.all(calls),
    numbers.map((n) => [n, n * 2]),
  );
});

test("channels share a transport and its counter, and may share actions", async () => {
  const [lamp, app] = connect("Lamp");
  const [lock] = connect("Lock", {}, app);
  const calls = [lamp.get(), lock.get({ door: "a", pin: "1" })];
  const [first, second] = app.take();
  assert.deepEqual([first.callbackId, second.callbackId], ["1", "2"]);
  app.receive({ ...second, callbackId: "1", success: true, data: "x" });
  assert.deepEqual(hookCodes(), ["orphan-reply"]);
  app.receive({ ...second, success: true, data: "9" });
  app.receive({ ...first, success: true, data: { level: 3 } });
  assert.deepEqual(await Promise.all(calls), [{ level: 3 }, "9"]);
});

test("between equal envelopes, the action or the open request decides", async () => {
  const { module } = await loadOwn(
    "Second",
    `channels:
      Till:
        envelope: jsonrpc
        requests: { till.total: { result: string }, till.ask: { from: native, result: bool } }
        events: { till.opened: { from: native, data: int } }`,
  );
  const [bag, app] = connect("Bag", { pageDouble: (n) => n * 2 });
  const till = new module.TillClient({ transport: app, handlers: { tillAsk: () => true } });
  const calls = [bag.bagAdd({ sku: "a" }), till.tillTotal()];
  app.take();
  app.receive(rpc({ id: 2, result: "two" }));
  app.receive(rpc({ id: 1, result: 1 }));
  app.receive(rpc({ method: "till.opened", params: 5 }));
  for (const [id, method] of ["other", "till.ask", "page.double"].entries())
    app.receive(rpc({ id, method, params: 1 }));
  calls.push(new Promise((resolve) => till.on("till.opened", resolve)));
  assert.deepEqual(await Promise.all(calls), [1, "two", 5]);
  await settle();
  assert.deepEqual(
    app.take().map(({ result, error }) => result ?? error.code),
    [-32601, true, 2],
  );
  assert.deepEqual(hookCodes(), ["unknown-action"]);
});

test("GBGBridge's envelope and a declared one share a transport", async () => {
  const app = wire();
  const journey = new (await load("Onboarding")).JourneyClient({ transport: app });
  const [bag] = connect("Bag", {}, app);
  const calls = [journey.nfcRead(), bag.bagAdd({ sku: "a" })];
  const payload = { action: "nfc.read", status: "success", data: { chipRead: true } };
  app.receive(JSON.stringify({ ...app.take()[0], type: "response", payload }));
  app.receive(rpc({ id: 1, result: 2 }));
  app.receive({});
  assert.deepEqual([await Promise.all(calls), hookCodes()], [[{ chipRead: true }, 2], ["unknown-record"]]);
});

test("no data is the null of a oneOf that has one", async () => {
  const types = "{ Maybe: { oneOf: { text: string, count: nullable<int> } }, Sure: { oneOf: { text: string } } }";
  const channel = "{ envelope: jsonrpc, requests: { maybe: { result: Maybe }, sure: { result: Sure } } }";
  const { module } = await loadOwn("Loose", `types: ${types}\nchannels: { Choices: ${channel} }`);
  const transport = wire();
  const client = new module.ChoicesClient({ transport });
  const [maybe, sure] = [client.maybe(), client.sure()];
  for (const id of [1, 2]) transport.receive(rpc({ id, result: null }));
  assert.equal(await maybe, null);
  await assert.rejects(sure, { code: "missing-field" });
  client.close();
});
