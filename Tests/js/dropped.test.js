// Whatever the page gives is sent with its meaning, or else is reported and recorded.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { BridgeComponent, installWebBridge } from "../../Examples/Browser/page/bridge-component.js";
import { loadOwn, run, runtime, settle, startRecording, uigen, validate, watchHook, write } from "./support.js";

const { schema, module } = await loadOwn(
  "Page",
  `
types:
  Filter: { fields: { text: "string?", limit: "int?" } }
  Entity: { fields: { entity_id: string, parent_id: "string?" } }
  Hue: { enum: [red, green], open: true }
  Paint: { oneOf: { known: Hue, text: string } }
  Small: { fields: { a: int } }
  Big: { fields: { a: int, b: int } }
  Size: { oneOf: { small: Small, big: Big } }
  Defaults:
    fields:
      paint: { type: Paint, default: blue }
      size: { type: Size, default: { a: 1, b: 2 } }
      sizes: { type: list<Size>, default: [{ a: 1, b: 2 }] }
messages:
  Inner: { cases: { like: ~ } }
  Plain: { cases: { inner: Inner } }
  Tagged: { tag: kind, cases: { inner: Inner } }
components:
  Tile: { events: { onTap: ~ }, children: any }
bridges:
  toast:
    events:
      show: { data: { message: string, pin: { type: "string?", sensitive: true } } }
      icon: { data: { iosImage: "string?", filters: "list<Filter>?", size: "Size?" }, reply: ~ }
      open: { data: Entity }
      find: { data: Filter, reply: { count: int } }
      scan: { reply: { code: string }, replies: { cancelled: ~ } }
channels:
  Left:
    handler: left
    requests:
      ask: { data: Filter, result: { left: int } }
    events:
      tick: { data: { count: int } }
      ready: { data: { left: int } }
`,
);
const {
  module: { RightClient },
} = await loadOwn(
  "Neighbour",
  `
channels:
  Right:
    handler: right
    requests:
      ask: { result: { right: int } }
    events:
      ready: { data: { right: int } }
`,
);
const { Defaults, Entity, Filter, Inner, LeftClient, Plain, Tagged, toastBridge } = module;
const heard = watchHook((error) => error);
const hookCodes = () => heard().map((error) => error.code);
const hookText = () => heard().join("\n");
const Toast = toastBridge(BridgeComponent);
let web;
let sent;

const sentData = () => sent.map(({ data: { metadata, ...data } }) => data);
const deliver = (type, correlationId, payload) =>
  globalThis.GBGBridge.receive({ version: "1.0", correlationId, type, timestamp: 1, payload });
const tick = (count) => deliver("event", "e", { action: "tick", data: { count } });

function attachApp(isSupported = true) {
  web.setAdapter({ platform: "ios", supportsComponent: () => isSupported, receive: (message) => sent.push(message) });
}

function open(t, Client) {
  const client = new Client();
  t.after(() => client.close());
  return client;
}

function strictStatus(lines) {
  return uigen("validate", write("strict.jsonl", `${lines.join("\n")}\n`), "--schema", schema, "--strict").status;
}

beforeEach(() => {
  sent = [];
  const port = (handler) => ({ postMessage: (text) => sent.push({ handler, ...JSON.parse(text) }) });
  globalThis.webkit = { messageHandlers: { left: port("left"), right: port("right") } };
  delete globalThis.GBGBridge;
  globalThis.document = { documentElement: { dataset: {} }, addEventListener() {} };
  web = installWebBridge();
});

test("a send that doesn't fit is recorded, and fails validation", () => {
  attachApp();
  const lines = startRecording();
  new Toast().sendShow({ message: "fine" });
  assert.equal(strictStatus(lines), 0);

  new Toast().sendShow({ message: null, pin: "hunter2" });
  assert.deepEqual([sent.length, hookCodes()], [1, ["wrong-type"]]);
  assert.deepEqual(JSON.parse(lines[1]).body.data, { message: null, pin: "$redacted" });
  assert.equal(strictStatus(lines), 1);
  assert.ok(validate(lines, [schema]).some(({ code }) => code === "wrong-type"));
});

test("validation fails even where the record can't show the fault", async (t) => {
  attachApp();
  const left = open(t, LeftClient);
  for (const send of [
    () => new Toast().sendShow({ message: "a", pin: 1234 }),
    () => new Toast().sendFind(new Map([["text", "a"]])),
    () => new Toast().sendFind({ limit: 1n }),
    () => left.send("tick", { count: Number.NaN }),
    () => left.send("tock"),
  ]) {
    const lines = startRecording();
    send();
    assert.deepEqual([sent, heard().length, lines.length, strictStatus(lines)], [[], 1, 1, 1], String(send));
  }
  const lines = startRecording();
  await assert.rejects(left.ask({ limit: "many" }), { code: "wrong-type" });
  assert.deepEqual([lines.length, strictStatus(lines)], [1, 1]);
});

test("a send to an app without the component is recorded, whether or not it had waited", () => {
  const lines = startRecording();
  new Toast().sendShow({ message: "early" });
  attachApp(false);
  new Toast().sendShow({ message: "late" });
  assert.deepEqual([hookCodes(), lines.length], [["undeliverable", "undeliverable"], 2]);
  assert.deepEqual(
    validate(lines, [schema]).map(({ code }) => code),
    ["dropped-message", "dropped-message"],
  );
});

test("an event that the transport refuses is recorded as dropped", (t) => {
  const left = open(t, LeftClient);
  const lines = startRecording();
  delete globalThis.webkit;
  left.send("tick", { count: 1 });
  assert.deepEqual([hookCodes(), strictStatus(lines)], [["undeliverable"], 1]);
});

test("a mock does nothing inside the app", async (t) => {
  const original = Object.getOwnPropertyDescriptor(globalThis, "navigator");
  t.after(() => (original ? Object.defineProperty(globalThis, "navigator", original) : delete globalThis.navigator));
  for (const userAgent of [
    "Mozilla/5.0 (iPhone) Hotwire Native iOS; bridge-components: [toast menu]",
    "Hotwire Native Android; bridge-components: []; Mozilla/5.0",
  ]) {
    Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
    toastBridge.mock({ onShow: () => assert.fail("the mock answered") });
    await settle();
    assert.deepEqual([web.adapter, Toast.shouldLoad], [undefined, false]);
  }
  new Toast().sendShow({ message: "a" });
  attachApp();
  assert.deepEqual(sentData(), [{ message: "a" }]);
});

test("a field is taken under its key on the wire too", () => {
  attachApp();
  const wire = { entity_id: "x", parent_id: "y" };
  new Toast().sendOpen(wire);
  new Toast().sendOpen({ entityId: "x", parent_id: "y" });
  assert.deepEqual([...sentData(), Entity.encode(wire)], [wire, wire, wire]);

  new Toast().sendOpen({ entityId: "x", entity_id: "other" });
  assert.deepEqual(sentData()[2], { entity_id: "x" });
  assert.match(hookText(), /"entity_id"/);
});

test("the hook hears of a misspelt field, with the nearest name, and the log shows it", async (t) => {
  attachApp();
  const lines = startRecording();
  new Toast().sendIcon({ iosimage: "leaf" });
  assert.deepEqual(sentData(), [{}]);
  assert.match(hookText(), /"iosimage".*did you mean "iosImage"/);
  assert.equal(strictStatus(lines), 1);

  new Toast().sendIcon({ filters: [{ limt: 1 }] });
  assert.match(hookText(), /"limt".*did you mean "limit"/);
  new Toast().sendIcon({ size: { a: 1, b: 2, depth: 3 } });
  assert.match(hookText(), /^[^\n]*no field "depth", so it was left out$/);
  new Toast().sendScan({ torch: true });
  assert.match(hookText(), /no field "torch"/);

  const call = open(t, LeftClient).ask({ txet: "a" }, { timeout: 0, singal: undefined });
  assert.match(hookText(), /did you mean "signal".*did you mean "text"/s);
  await assert.rejects(call, { code: "TIMEOUT" });
});

test("the hook hears of a misspelt handler, with the nearest name", () => {
  attachApp();
  new Toast().sendIcon({}, { onReplyy() {} });
  assert.match(hookText(), /"onReplyy".*did you mean "onReply"/);
  new Toast().sendScan({ onCanceled() {} });
  assert.match(hookText(), /"onCanceled".*did you mean "onCancelled"/);
  new module.LeftMockHost({ aks() {} });
  assert.match(hookText(), /"aks".*did you mean "ask"/);
  new Toast().sendScan(undefined, { onReply() {}, helper() {} });
  assert.equal(sent.length, 3);
});

test("handlers may come first where there is no data to give", () => {
  attachApp();
  const replies = [];
  const take = (reply) => replies.push(reply);
  const toast = new Toast();
  toast.sendScan(take);
  toast.sendScan({ onReply: take });
  toast.sendScan({}, take);
  toast.sendScan(undefined, take);
  toast.sendFind(take);
  assert.deepEqual(sentData(), Array(5).fill({}));
  for (const message of sent) web.receive({ ...message, data: { code: "a", count: 1 } });
  assert.deepEqual(replies, [...Array(4).fill({ code: "a" }), { count: 1 }]);
});

test("tsc accepts handlers that come first, and null for what is optional", () => {
  const usage = `import { toastBridge } from "./Page.js";
    const toast = new (toastBridge(class {}))();
    toast.sendScan(({ code }) => code.length);
    toast.sendScan({ onCancelled() {} });
    toast.sendFind(({ count }) => count.toFixed());
    toast.sendIcon({ iosImage: null, filters: [{ text: null }] });`;
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  assert.equal(run("tsc", ...flags, write("page-usage.ts", usage)).output, "");
});

test("what keeps its contents out of its properties is no struct", () => {
  attachApp();
  const entries = [["text", "a"]];
  for (const value of [new Map(entries), Promise.resolve({}), new Set(), new Date(), new URLSearchParams(entries)]) {
    assert.throws(() => Filter.encode(value), {
      code: "wrong-type",
      found: `an instance of ${value.constructor.name}`,
    });
    new Toast().sendFind(value);
    new Toast().sendIcon({ filters: [value] });
    assert.deepEqual([sent, hookCodes()], [[], ["wrong-type", "wrong-type"]]);
  }
  class Query {
    get text() {
      return "a";
    }
  }
  for (const value of [new Query(), Object.assign(Object.create(null), { text: "a", limit: null })]) {
    assert.deepEqual(Filter.encode(value), { text: "a" });
  }
});

test("events that come early wait for the first listener, in order", async (t) => {
  const left = open(t, LeftClient);
  const [first, second] = [[], []];
  tick(1);
  tick(2);
  left.on("tick", ({ count }) => first.push(count));
  tick(3);
  await settle();
  left.on("tick", ({ count }) => second.push(count));
  tick(4);
  await settle();
  assert.deepEqual([first, second], [[1, 2, 3, 4], [4]]);
});

test("only the latest 100 early events wait, and the hook hears of that once", async (t) => {
  const left = open(t, LeftClient);
  for (let count = 1; count <= 150; count++) tick(count);
  assert.match(hookText(), /^[^\n]*over 100 events "tick"[^\n]*$/);
  const counts = [];
  left.on("tick", ({ count }) => counts.push(count));
  await settle();
  assert.deepEqual([counts.length, counts[0], counts.at(-1)], [100, 51, 150]);
});

test("channels with their own handlers share a global, and each hears only its own", async (t) => {
  const [left, right] = [open(t, LeftClient), open(t, RightClient)];
  const lines = startRecording();
  const calls = [left.ask({}), right.ask()];
  for (const { handler, correlationId } of sent) {
    deliver("response", correlationId, { action: "ask", status: "success", data: { [handler]: 1 } });
  }
  assert.deepEqual(await Promise.all(calls), [{ left: 1 }, { right: 1 }]);

  const events = [];
  left.on("ready", (data) => events.push(["left", data]));
  right.on("ready", (data) => events.push(["right", data]));
  for (const data of [{ right: 2 }, { left: 3 }]) deliver("event", "e", { action: "ready", data });
  assert.deepEqual(events, [
    ["right", { right: 2 }],
    ["left", { left: 3 }],
  ]);
  assert.deepEqual([hookCodes(), lines.length], [[], 6]);
  assert.doesNotMatch(lines.join(), /uigenDropped/);

  deliver("event", "e", { action: "ready", data: {} });
  deliver("response", "nobody", { action: "ask", status: "cancelled" });
  assert.deepEqual(hookCodes(), ["missing-field", "orphan-reply"]);
});

test("channels can be reopened without end", () => {
  const clients = [new LeftClient(), new RightClient()];
  for (let round = 0; round < 40000; round++) {
    const old = clients[round % 2];
    old.close();
    clients[round % 2] = new old.constructor();
  }
  const counts = [];
  clients[0].on("tick", ({ count }) => counts.push(count));
  tick(1);
  for (const client of clients) client.close();
  assert.deepEqual(counts, [1]);
});

test("a oneOf's default takes the branch that readers take", () => {
  const given = Defaults.decode({ paint: "blue", size: { a: 1, b: 2 }, sizes: [{ a: 1, b: 2 }] });
  assert.deepEqual(given, { paint: "blue", size: { a: 1 }, sizes: [{ a: 1 }] });
  assert.deepEqual(Defaults.decode({}), given);
  assert.deepEqual(Defaults.decode(Defaults.encode({})), given);
});

test("a message of an unknown case is wrapped by a case, and reported by any other mapping", () => {
  const tile = (message, ...children) => ({
    type: "Tile",
    attributes: [["onTap", message]],
    ...(children.length ? { children } : {}),
  });
  const tree = runtime.ViewNode.decode(tile("like", tile({ later: 1 })), { message: Inner });
  const mapped = (transform) => runtime.mapMessages(tree, transform).encode();
  assert.deepEqual(mapped(Plain.inner), tile({ inner: "like" }, tile({ inner: { later: 1 } })));
  assert.deepEqual(
    mapped(Tagged.inner),
    tile({ kind: "inner", value: "like" }, tile({ kind: "inner", value: { later: 1 } })),
  );
  assert.deepEqual(hookCodes(), []);

  assert.deepEqual(
    mapped((message) => Plain.inner(message)),
    tile({ inner: "like" }, tile({ later: 1 })),
  );
  assert.deepEqual(hookCodes(), ["unknown-value"]);
});
