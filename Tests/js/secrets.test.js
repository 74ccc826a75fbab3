// A sensitive value reaches neither a log nor an error, wherever it has strayed.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { BridgeComponent, installWebBridge } from "../../Examples/Browser/page/bridge-component.js";
import { loadOwn, runtime, startRecording, validate, watchHook } from "./support.js";

const { schema, module } = await loadOwn(
  "Vault",
  `
types:
  Card: { type: string, sensitive: true }
  Payment: { fields: { amount: int, card: Card } }
  Order: { fields: { payment: Payment, earlier: "list<Payment>?", byName: "map<Payment>?" } }
  Guest: { fields: { user: string } }
  Member: { fields: { user: string, password: { type: string, sensitive: true } } }
  Visitor: { oneOf: { guest: Guest, member: Member } }
  Loose: { oneOf: { anything: map<any>, member: Member } }
  Method: { cases: { cash: ~, voucher: { data: { serial: int } } } }
  Wallet: { fields: { method: { type: Method, sensitive: true } } }
messages:
  Action:
    cases: { login: Member, enter: Visitor, search: { data: { text: string } } }
  Outer:
    tag: kind
    cases: { action: Action }
components:
  Key:
    properties: { title: string }
    events: { onTap: ~ }
    commands: { admit: { data: { visitor: Visitor } } }
    children: any
bridges:
  till:
    events:
      pay: { data: Payment, reply: { ok: bool, extra: "any?" }, replies: { cancelled: ~ } }
      enter: { data: { visitor: "Visitor?", visitors: "list<Visitor>?", loose: "Loose?" } }
channels:
  Shop:
    handler: shop
    requests:
      pay: { data: Payment, result: { ok: bool, extra: "any?" } }
      hold: { data: Payment }
      read: { result: { text: Card } }
    events:
      paid: { data: Payment }
      changed: { data: { text: Card } }
`,
);
const {
  module: { NotesClient },
} = await loadOwn(
  "Notes",
  `
channels:
  Notes:
    handler: notes
    requests:
      read: { result: { text: string } }
    events:
      changed: { data: { text: string } }
`,
);
const { Action, Key, KeyCommand, Order, Outer, Payment, ShopClient, Visitor, Wallet, tillBridge } = module;
const hookMessages = watchHook((error) => error.message);
const Till = tillBridge(BridgeComponent);
const SECRET = "hunter2";
const payment = { amount: 7, card: SECRET };
const member = { user: "ada", password: SECRET };
let lines;
let web;
let sent;

const bodies = () => lines.map((line) => JSON.parse(line).body);
const deliver = (type, correlationId, payload) =>
  globalThis.GBGBridge.receive({ version: "1.0", correlationId, type, timestamp: 1, payload });
const respond = (payload) =>
  deliver("response", sent.at(-1).correlationId, { action: sent.at(-1).payload.action, ...payload });

function assertHidden(texts) {
  assert.ok(texts.length > 0);
  for (const text of texts) assert.ok(!text.includes(SECRET), text);
}

function open(t, Client) {
  const client = new Client();
  t.after(() => client.close());
  return client;
}

beforeEach(() => {
  lines = startRecording();
  sent = [];
  const port = { postMessage: (text) => sent.push(JSON.parse(text)) };
  globalThis.webkit = { messageHandlers: { notes: port, shop: port } };
  globalThis.document = { documentElement: { dataset: {} } };
  web = installWebBridge();
  web.setAdapter({ platform: "ios", supportsComponent: () => true, receive: (message) => sent.push(message) });
});

test("a tree's messages are redacted, however they were made", () => {
  const recorder = new runtime.Recorder((line) => lines.push(line));
  const key = (onTap) => Key({ title: "Go", onTap });
  const json = key({ login: member }).encode();
  for (const tree of [
    key({ login: member }),
    key(Action.login(member)),
    key(Action.decode({ login: member })),
    key(new runtime.RawMessage({ login: member })),
    runtime.ViewNode.decode(json),
    runtime.ViewNode.decode(json, { message: Action }),
  ]) {
    recorder.recordTree(tree);
    assert.deepEqual(bodies().at(-1).attributes[1], ["onTap", { login: { user: "ada", password: "$redacted" } }]);
  }
  assert.deepEqual(validate(lines, [schema], "--strict", "--message", "Action"), []);

  for (const tree of [
    Key({ title: "Outer" }, [key({ login: member })]),
    runtime.mapMessages(key({ login: member }), Outer.action),
    key({ kind: "action", value: { login: member } }),
    key({ logn: member }),
    key({ login: { user: 1, pasword: SECRET } }),
    key({ enter: member }),
    runtime.ViewNode.decode({ ...json, type: "Later" }),
    runtime.ViewNode.decode({ type: "Later", attributes: [["onPress", { login: member }]] }),
  ]) {
    recorder.recordTree(tree);
  }
  assertHidden(lines);
  recorder.recordTree(key({ search: { text: "tea" } }));
  assert.deepEqual(bodies().at(-1), key({ search: { text: "tea" } }).encode());
});

test("a reply that echoes its send is redacted", () => {
  new Till().sendPay(payment, () => {});
  assert.equal(sent[0].data.card, SECRET);
  web.receive({ ...sent[0], data: { ...sent[0].data, ok: true } });
  web.receive({ ...sent[0], data: { ok: true, extra: { request: payment } } });
  web.receive({ ...sent[0], data: { ok: true, renamed: SECRET } });
  web.receive({ ...sent[0], event: "cancelled" });
  assert.deepEqual([bodies()[1].data.ok, bodies()[1].data.card], [true, "$redacted"]);
  web.receive({ ...sent[0], event: "unheardOf" });
  assert.equal(lines.length, 6);
  assertHidden([...lines, ...hookMessages()]);
});

test("a response that echoes its request is redacted", async (t) => {
  const shop = open(t, ShopClient);
  for (const [method, payload] of [
    ["pay", { status: "success", data: { ...payment, ok: true } }],
    ["pay", { status: "success", data: { ok: true, extra: [payment] } }],
    ["pay", { status: "acknowledged", data: payment }],
    ["pay", { status: "error", error: { code: "DECLINED", message: `${SECRET} was declined`, recoverable: false } }],
    ["hold", { status: "success", data: payment }],
    ["hold", { status: "success", request: payment }],
  ]) {
    const call = shop[method](payment);
    respond(payload);
    await call.catch(() => {});
  }
  assert.equal(lines.length, 12);
  assert.deepEqual(bodies()[1].payload.data, { amount: "$redacted", card: "$redacted", ok: true });
  assertHidden(lines);
});

test("a secret is hidden though another channel has a plain field in an action of that name", async (t) => {
  const [notes, shop] = [open(t, NotesClient), open(t, ShopClient)];
  for (const [client, text] of [
    [shop, SECRET],
    [notes, "milk"],
  ]) {
    const call = client.read();
    respond({ status: "success", data: { text } });
    assert.deepEqual(await call, { text });
  }
  assert.deepEqual(bodies()[3].payload.data, { text: "milk" });
  deliver("event", "e", { action: "changed", data: { text: SECRET } });
  assertHidden(lines);
});

test("JSON text in the place of an object or a list is not quoted", async (t) => {
  const text = JSON.stringify({ card: SECRET });
  for (const convert of [
    () => Payment.decode(text),
    () => Payment.encode(text),
    () => Order.decode({ payment: text }),
    () => Order.decode({ payment, earlier: text }),
    () => Order.decode({ payment, earlier: [text] }),
    () => Order.decode({ payment, byName: text }),
    () => Visitor.decode(text),
    () => Action.decode(text),
    () => Action.decode({ login: text }),
    () => Outer.decode(text),
    () => runtime.ViewNode.decode(text),
  ]) {
    assert.throws(convert, ({ found, message }) => found.startsWith("a string") && !message.includes(SECRET));
  }

  const shop = open(t, ShopClient);
  deliver("event", "e", { action: "paid", data: text });
  deliver("event", "e", text);
  globalThis.GBGBridge.receive(JSON.stringify(text));
  new Till().sendPay(text);
  new Till().sendPay(payment);
  web.receive({ ...sent[0], data: text });
  const messages = hookMessages();
  assert.equal(messages.filter((message) => message.endsWith("but found a string")).length, 5);
  await assert.rejects(shop.pay(text), { found: "a string" });
  assertHidden([...lines, ...messages]);
});

test("a oneOf's value is redacted by every branch that it may be", () => {
  const till = new Till();
  till.sendEnter({ visitor: member, visitors: [{ user: "bo" }, member] });
  const redacted = { user: "ada", password: "$redacted" };
  assert.deepEqual([sent[0].data.visitor, bodies()[0].data.visitor], [member, redacted]);
  assert.deepEqual(bodies()[0].data.visitors, [{ user: "bo" }, redacted]);

  till.sendEnter({ loose: member });
  till.sendEnter({ loose: { password: SECRET } });
  till.sendEnter({ visitor: { user: "ada", password: [SECRET] } });
  till.sendEnter({ visitor: { password: SECRET } });
  const recorder = new runtime.Recorder((line) => lines.push(line));
  recorder.recordCommand(runtime.encodeCommand(KeyCommand, KeyCommand.admit({ visitor: member })), KeyCommand);
  recorder.recordOutbound({ message: { enter: member }, context: { nodeId: "a" } }, Action);
  assert.equal(lines.length, 7);
  assertHidden([...lines, ...hookMessages()]);
});

test("a fault inside a sensitive value doesn't name its case", () => {
  for (const method of [{ voucher: { serial: "x" } }, { voucher: {} }, "voucher", { cash: 1 }]) {
    for (const direction of ["decode", "encode"]) {
      assert.throws(
        () => Wallet[direction]({ method }),
        ({ pointer, message }) => pointer === "/method" && !/voucher|serial|cash/.test(message),
      );
    }
  }
});

test("a send that is dropped is recorded without its secrets", async (t) => {
  const shop = open(t, ShopClient);
  for (const data of [{ amount: "7", card: SECRET }, { amount: 7, crad: SECRET }, [SECRET], SECRET]) {
    new Till().sendPay(data);
    shop.send("paid", data);
    shop.send("payed", data);
    await assert.rejects(shop.pay(data), ({ message }) => !message.includes(SECRET));
  }
  assert.deepEqual([sent.length, lines.length], [0, 16]);
  assertHidden([...lines, ...hookMessages()]);
});
