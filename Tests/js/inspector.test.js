// The inspector's taps and checks, with Node's global object as the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { installWebBridge } from "../../Examples/Browser/page/bridge-component.js";
import { folder, root, run, settle, uigen, validate, write } from "./support.js";

const own = write(
  "own.uigen.yaml",
  `uigen: 1
module: Own
bridges:
  scan:
    events:
      start: { data: { hint: "string?" }, reply: { code: string }, once: true, timeout: 5 }
      tick: { data: { count: int }, reply: {} }
channels:
  Safe:
    envelope: jsonrpc
    transport:
      ios: { post: safe, as: object, receive: onSafe }
    requests:
      safe.open: { data: { pin: { type: string, sensitive: true } }, result: { key: { type: string, sensitive: true } } }
    events:
      safe.shut: { from: native }
`,
);
const schemas = [own, join(root, "schemas/kiosk")];
assert.equal(uigen("generate", ...schemas, "--inspector", "--js-out", "tapped").status, 0);
const load = (name) => import(join(folder, "tapped", `${name}.js`));

/** As Android injects one: its methods can't be replaced, and refuse any other `this`. */
function javaObject(methods) {
  const checked = Object.entries(methods).map(([name, method]) => [
    name,
    function (...parameters) {
      if (this !== object) throw new Error("Java bridge method can't be invoked on a non-injected object");
      return method(...parameters);
    },
  ]);
  const natives = new Map(checked);
  const object = new Proxy({}, { get: (target, key) => natives.get(key) ?? target[key] });
  return object;
}

const posted = [];
class MessageHandler {
  postMessage(message) {
    return posted.push(message);
  }
}
globalThis.GBGBridge = javaObject({ postMessage: (text) => posted.push(text), version: () => "1.0" });
globalThis.webkit = { messageHandlers: Object.freeze({ safe: new MessageHandler(), bus: new MessageHandler() }) };
globalThis.document = { documentElement: { dataset: {} } };
const web = installWebBridge();

const { inspector } = await load("uigen-inspector");
const { configure } = await load("uigen-runtime");
configure({ onError() {} });
web.setAdapter({ platform: "ios", supportsComponent: (name) => name !== "absent", receive() {} });

beforeEach(() => inspector.clear());
const lines = () => inspector.report().log.trim().split("\n");
const traffic = () => inspector.report().messages.map(({ from, name }) => `${from} ${name}`);
const faults = (key = "faults") =>
  inspector.report()[key].map(({ code, pointer }) => `${code} ${pointer ?? ""}`.trim());
const gbg = (type, correlationId, payload) => ({ version: "1.0", correlationId, type, timestamp: 1, payload });

test("hand-written code on Android's object is recorded without a schema, and works as before", () => {
  const heard = [];
  globalThis.GBGBridge = globalThis.GBGBridge || {};
  GBGBridge.receive = function (message) {
    heard.push([message, this.version()]);
    return "mine";
  };
  const request = JSON.stringify(gbg("request", "a", { action: "order.price", data: { cups: 1 } }));
  const response = gbg("response", "a", { action: "order.price", status: "success", data: { total: 3 } });
  assert.equal(GBGBridge.postMessage(request), posted.length);
  assert.deepEqual(inspector.report().open, ["order.price"]);
  assert.equal(GBGBridge.receive(response), "mine");
  assert.deepEqual([posted.at(-1), heard], [request, [[response, "1.0"]]]);
  assert.equal(heard[0][0], response);
  assert.deepEqual(traffic(), ["web order.price", "native order.price"]);
  assert.ok(inspector.report().messages.every((message) => message.unredacted));
  assert.deepEqual([faults(), validate(lines(), schemas)], [[], []]);
});

test("a watched transport is recorded from a receiver's first message, and gives a schema", () => {
  assert.throws(() => inspector.watch({ post: "bus" }), /needs a route for ios or android/);
  assert.throws(() => inspector.watch({ android: {} }), /android.post must be/);
  inspector.watch({ ios: { post: "bus", receive: "Bus.inbox.take" } });
  assert.equal(globalThis.Bus, undefined);
  globalThis.Bus = { inbox: { take() {} } };
  Bus.inbox.take({ jsonrpc: "2.0", method: "hello" });
  webkit.messageHandlers.bus.postMessage({ jsonrpc: "2.0", id: 1, method: "sum", params: { of: [1] } });
  Bus.inbox.take('{"jsonrpc":"2.0","id":1,"result":1}');
  assert.deepEqual(traffic(), ["native hello", "web sum", "native sum"]);
  const inferred = uigen("infer", write("bus.jsonl", inspector.report().log));
  assert.match(inferred.stdout, /envelope: jsonrpc.*sum:/s);
  assert.equal(inferred.stderr, "");
});

test("a generated client's messages are recorded once, also where they repeat or pass another receiver", async () => {
  const { TillClient } = await load("Kiosk");
  const till = new TillClient();
  const paid = till.paymentTake({ amount: 1, voucher: "SPRING" });
  const { correlationId } = JSON.parse(posted.at(-1));
  const acknowledgement = { action: "payment.take", status: "acknowledged", data: { reader: "front" } };
  GBGBridge.receive(gbg("response", correlationId, acknowledgement));
  assert.deepEqual(inspector.report().open, ["payment.take"]);
  const data = { correlationId, paidAt: "2026-01-01T00:00:00Z", signature: "U1BSSU5H" };
  GBGBridge.receive(gbg("event", "e", { action: "payment.taken", data }));
  await paid;
  const numbered = gbg("event", "n", { action: "order.numbered", data: { number: 1 } });
  for (const event of [numbered, numbered]) GBGBridge.receive(event);
  till.close();
  const names = ["payment.take", "payment.taken", "order.numbered", "order.numbered"];
  assert.deepEqual(traffic(), ["web payment.take", ...names.map((name) => `native ${name}`)]);
  assert.doesNotMatch(JSON.stringify(inspector.report()), /SPRING|U1BSSU5H|uigenUnredacted/);
  assert.deepEqual([faults(), inspector.report().open, validate(lines(), schemas)], [[], [], []]);
});

test("clients on transports of their own are recorded, each in a session", async () => {
  const { SafeClient, SafeMockHost } = await load("Own");
  const host = () => new SafeMockHost({ safeOpen: () => ({ key: "SECRET" }) });
  await Promise.all([host(), host()].map(({ transport }) => new SafeClient({ transport }).safeOpen({ pin: "SECRET" })));
  assert.deepEqual(traffic().sort(), ["native safe.open", "native safe.open", "web safe.open", "web safe.open"]);
  assert.doesNotMatch(JSON.stringify(inspector.report()), /SECRET/);
  assert.deepEqual([faults(), validate(lines(), schemas)], [[], []]);
});

test("a channel's faults are those that validate finds, and show no secret", () => {
  globalThis.onSafe = () => {};
  const post = (record) => webkit.messageHandlers.safe.postMessage({ jsonrpc: "2.0", ...record });
  const hear = (record) => onSafe({ jsonrpc: "2.0", ...record });
  post({ id: 1, method: "safe.open", params: { pin: ["SECRET"] } });
  post({ id: 1, method: "safe.open", params: { pin: "SECRET" } });
  hear({ id: 1, result: {} });
  hear({ id: 1, result: { key: "SECRET" } });
  hear({ id: 9, result: { key: "SECRET" } });
  post({ method: "safe.shut" });
  hear({ method: "safe.shot", params: { key: "SECRET" } });
  onSafe({ key: "SECRET" });
  GBGBridge.postMessage(JSON.stringify(gbg("request", "b", { action: "order.price", data: { cups: 0 } })));
  GBGBridge.receive(gbg("response", "b", { action: "order.note", status: "success", data: { voucher: "SECRET" } }));
  GBGBridge.receive(gbg("event", "c", { action: "order.started" }));
  const expected = [
    ...["wrong-type /params/pin", "duplicate-request", "missing-field /result", "duplicate-reply", "orphan-reply"],
    ...["wrong-direction", "unknown-action", "unknown-record", "out-of-range /payload/data/cups"],
    ...["mismatched-reply /payload/action", "wrong-direction"],
  ];
  assert.deepEqual(faults(), expected);
  // The log can't show a fault inside a hidden value.
  assert.deepEqual(
    validate(lines(), schemas).flatMap(({ severity, code }) => (severity === "error" ? code : [])),
    expected.slice(1).map((fault) => fault.split(" ")[0]),
  );
  onSafe('{"key":"SECRET"');
  web.receive(["SECRET"]);
  assert.deepEqual(faults().slice(-2), ["invalid-json", "unknown-record"]);
  assert.doesNotMatch(lines().at(-2), /SECRET/);
  assert.doesNotMatch(JSON.stringify([inspector.report().faults, lines().slice(0, -1)]), /SECRET/);
});

test("two paths to one receiver don't wrap it ever deeper", () => {
  globalThis.Alias = Bus;
  inspector.watch({ ios: { post: "bus", receive: "Alias.inbox.take" } });
  for (let count = 0; count < 20000; count++) assert.equal(Alias.inbox.take, Bus.inbox.take);
  Alias.inbox.take({ type: "hello" });
  assert.deepEqual(traffic(), ["native hello"]);
});

test("what generated code drops is recorded once, with its reason", async () => {
  const { scanBridge } = await load("Own");
  const { BridgeComponent } = await import("../../Examples/Browser/page/bridge-component.js");
  const scan = new (scanBridge(BridgeComponent))();
  scan.sendTick({ count: "1" });
  scan.sendTick({ count: 1, cuont: 2 });
  assert.equal(web.send({ component: "absent", event: "go" }), null);
  assert.deepEqual(traffic(), ["web scan.tick", "web scan.tick", "web absent.go"]);
  assert.deepEqual([faults(), faults("warnings")], [["wrong-type /data/count"], ["unknown-field", "dropped-message"]]);
  assert.deepEqual(
    inspector.report().messages.map((message) => message.dropped),
    [true, false, true],
  );
});

test("a bridge's request is a fault from its timeout until its reply", async () => {
  const id = web.send({ component: "scan", event: "start", data: { hnit: "" } });
  await new Promise((resolve) => setTimeout(resolve, 20));
  assert.deepEqual([faults(), inspector.report().open], [["unanswered-request"], ["scan.start"]]);
  web.receive({ id, component: "scan", event: "start", data: { code: "1" } });
  assert.deepEqual([faults(), faults("warnings")], [[], ["unknown-field /data/hnit", "late-reply"]]);
  web.receive({ id, component: "scan", event: "start", data: { code: "1" } });
  web.receive({
    id: web.send({ component: "scan", event: "tick", data: { count: 1 } }),
    component: "scan",
    event: "x",
  });
  web.send({ component: "scan", event: "strat" });
  assert.deepEqual(faults(), ["duplicate-reply", "unexpected-reply /event", "unknown-event /event"]);
});

test("a message is recorded as it was when it was sent", () => {
  const data = { count: 1 };
  web.send({ component: "scan", event: "tick", data });
  data.count = 2;
  assert.deepEqual(inspector.report().messages[0].data, { count: 1 });
});

test("what isn't JSON still arrives, and is a fault of its own and not of its reply", () => {
  const shared = { a: 1 };
  const circle = Object.freeze({ type: "loop", twice: [shared, shared], inner: {} });
  circle.inner.back = circle;
  webkit.messageHandlers.bus.postMessage(circle);
  assert.equal(posted.at(-1), circle);
  const id = web.send({ component: "scan", event: "tick", data: { count: 1n } });
  web.receive({ id, component: "scan", event: "tick" });
  assert.deepEqual(traffic(), ["web loop", "web scan.tick", "native scan.tick"]);
  assert.deepEqual(inspector.report().messages[0].data, {
    type: "loop",
    twice: [shared, shared],
    inner: { back: null },
  });
  assert.deepEqual(faults(), ["invalid-json", "invalid-json"]);
});

test("what the inspector can't read still arrives, and the page's own errors are its own", async () => {
  const data = {
    get count() {
      throw new Error("unreadable");
    },
  };
  web.receive({ id: web.send({ component: "scan", event: "tick", data }), component: "scan", event: "tick" });
  const failure = new Error("mine");
  Bus.inbox.take = () => {
    throw failure;
  };
  assert.throws(
    () => Bus.inbox.take({ type: "hello" }),
    (error) => error === failure,
  );
  await settle();
  assert.deepEqual(
    [traffic(), faults(), faults("warnings")],
    [["native scan.tick", "native hello"], [], ["recording-failed"]],
  );
});

test("old records go, but not their faults, nor a send that is still answered", () => {
  const tick = (count) => web.send({ component: "scan", event: "tick", data: { count } });
  const id = tick(0);
  tick("wrong");
  for (let count = 0; count < 1990; count++) tick(count);
  for (let count = 0; count < 3000; count++) web.receive({ id, component: "scan", event: "tick" });
  const { messages, omitted } = inspector.report();
  assert.deepEqual([messages.length, omitted, faults()], [2000, 2992, ["wrong-type /data/count"]]);
  assert.deepEqual([JSON.parse(lines()[0]).uigenOmitted, validate(lines(), schemas)], [2992, []]);

  inspector.clear();
  for (let count = 0; count < 5; count++) web.send({ component: "photo", event: "add", data: { a: "x".repeat(6e6) } });
  assert.equal(inspector.report().omitted, 2);
});

test("a timeout is one fault, whether a flood of sends comes before it or after", async () => {
  const start = () => web.send({ component: "scan", event: "start" });
  const flood = () => {
    for (let count = 0; count < 2001; count++) web.send({ component: "scan", event: "tick", data: { count } });
    return faults();
  };
  const waitOut = () => new Promise((resolve) => setTimeout(resolve, 20));
  start();
  await waitOut();
  assert.deepEqual([faults(), flood()], [["unanswered-request"], ["unanswered-request"]]);
  inspector.clear();
  start();
  flood();
  await waitOut();
  assert.deepEqual(faults(), ["unanswered-request"]);
});

test("a fault that outlives its record doesn't keep a huge key", () => {
  web.send({ component: "scan", event: "tick", data: { count: 1, ["k".repeat(1e5)]: 1 } });
  for (let count = 0; count < 2000; count++) web.send({ component: "other", event: "tick" });
  const [{ code, message, pointer }] = inspector.report().warnings;
  assert.deepEqual([code, message.length, pointer.length], ["unknown-field", 500, 500]);
});

test("messages that wait for an app that never comes are a warning", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: 0 });
  const { dataset } = document.documentElement;
  context.after(() => Object.assign(document.documentElement, { dataset }));
  document.documentElement.dataset = {};
  web.send({ component: "absent", event: "go" });
  assert.deepEqual(faults("warnings"), []);
  context.mock.timers.tick(3001);
  assert.match(inspector.report().warnings[0].message, /^absent.go and all later messages are held back/);
});

/** What a fresh page prints. */
const printed = (script) => run(process.execPath, "--input-type=module", "--eval", script);

test("schemas that use another copy of the runtime fail a test, whichever is imported first", () => {
  assert.equal(uigen("generate", own, "--lang=js", "--js-out=other").status, 0);
  const imports = ['import "./tapped/uigen-inspector.js";', 'import "./other/Own.js";'];
  for (const order of [imports, imports.toReversed()]) {
    const { output } = printed(`${order.join("")} console.log(uigenInspector.report().faults[0].message)`);
    assert.match(output, /^some generated modules use another copy of uigen-runtime.js/);
  }
});

test("beside a runtime that is too old, the page goes on and a test fails", () => {
  write("other/uigen-runtime.js", "export const _uigen1 = {};");
  write("other/uigen-inspector.js", readFileSync(join(folder, "tapped/uigen-inspector.js")));
  const { stdout, stderr, status } = printed(
    'import { inspector } from "./other/uigen-inspector.js"; inspector.watch({}); console.log("on"); inspector.report()',
  );
  assert.deepEqual([stdout, status], ["on\n", 1]);
  assert.match(stderr, /Error: uigen's inspector is off, since uigen-runtime.js is older/);
});

const bridgePage = `import { BridgeComponent, installWebBridge } from ${JSON.stringify(join(root, "Examples/Browser/page/bridge-component.js"))};
  globalThis.document = { documentElement: { dataset: {} } };
  const web = installWebBridge();
  const codes = () => console.log(uigenInspector.report().warnings.map((fault) => fault.code).join());`;

test("a waiting message that the app lacks is recorded once, though the inspector came after it", () => {
  const { stdout } = printed(`${bridgePage}
    const { scanBridge } = await import("./tapped/Own.js");
    new (scanBridge(BridgeComponent))().sendTick({ count: 1 });
    await import("./tapped/uigen-inspector.js");
    web.setAdapter({ platform: "ios", supportedComponents: [], supportsComponent: () => false });
    codes();`);
  assert.equal(stdout, "dropped-message\n");
});

test("a schema that comes too late for some records is a warning", () => {
  const { stdout } = printed(`${bridgePage}
    await import("./tapped/uigen-inspector.js");
    web.setAdapter({ platform: "ios", supportedComponents: [], supportsComponent: () => true, receive() {} });
    for (let count = 0; count < 2001; count++) web.send({ component: "scan", event: "tick", data: { count } });
    codes();
    await import("./tapped/Own.js");
    codes();`);
  assert.equal(stdout, "\nrecording-failed\n");
});

test("each post gets its own promise kept, though two are alike", () => {
  const { output } = printed(`import "./tapped/uigen-inspector.js";
    uigenInspector.play({ platform: "ios" });
    uigenInspector.watch({ ios: { post: "bus", replies: true } });
    const posts = [1, 2].map(() => webkit.messageHandlers.bus.postMessage({ method: "ping" }));
    console.log((await Promise.all(posts)).length);`);
  assert.equal(output, "2\n");
});
