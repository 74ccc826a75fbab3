import assert from "node:assert/strict";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { BridgeComponent, installWebBridge } from "../../Examples/Browser/page/bridge-component.js";
import {
  awkwardText,
  conformance,
  load,
  runtime,
  schemas,
  settle,
  startRecording,
  validate,
  watchHook,
} from "./support.js";

const { menuBridge, formBridge } = await load("Bridges");
const { classBridge } = await load("Awkward");
const Menu = menuBridge(BridgeComponent);
const Awkward = classBridge(BridgeComponent);
const hookCodes = watchHook();
const display = { title: "Pick", items: [{ title: "a", index: 0 }] };
let web;
let sent;

function attachApp() {
  const receive = (message) => sent.push(JSON.parse(JSON.stringify(message)));
  web.setAdapter({ platform: "ios", supportsComponent: (name) => name !== "form", receive });
}

beforeEach(() => {
  globalThis.document = { documentElement: { dataset: {} } };
  web = installWebBridge();
  sent = [];
});

test("each reply reaches the handler of its own send", () => {
  attachApp();
  const calls = [];
  const menu = new Menu();
  menu.sendDisplay(Object.freeze(display), (reply) => calls.push(["first", reply]));
  menu.sendDisplay(display, { onDismissed: () => calls.push(["dismissed"]) });
  const data = { ...display, metadata: { url: "https://app.test/" } };
  assert.deepEqual(sent[0], { id: "1", component: "menu", event: "display", data });
  web.receive({ ...sent[1], event: "dismissed" });
  for (const selectedIndex of [0, 1]) web.receive({ ...sent[0], data: { selectedIndex } });
  assert.deepEqual(calls, [["dismissed"], ["first", { selectedIndex: 0 }], ["first", { selectedIndex: 1 }]]);
});

test("NaN and awkward text cross intact", () => {
  attachApp();
  new Awkward().sendMethods({ ratio: Number.NaN, text: awkwardText });
  assert.deepEqual([sent[0].data.ratio, sent[0].data.text], ["$nan", awkwardText]);
});

test("every fault goes to the hook", async () => {
  attachApp();
  const menu = new Menu();
  menu.sendDisplay({ title: 7, items: [] });
  new (formBridge(BridgeComponent))().sendSubmitEnabled();
  assert.deepEqual([hookCodes(), sent], [["wrong-type", "undeliverable"], []]);

  menu.sendDisplay(display, { onReply: () => assert.fail("thrown"), onDismissed: async () => assert.fail("rejected") });
  web.receive(sent[0]);
  web.receive({ ...sent[0], event: "constructor" });
  web.receive({ ...sent[0], data: { selectedIndex: 0 } });
  web.receive({ ...sent[0], event: "dismissed" });
  await settle();
  assert.deepEqual(hookCodes(), ["missing-field", "unexpected-reply", "handler-failed", "handler-failed"]);
  assert.throws(() => menuBridge(class {}), /needs Hotwire's or Strada's BridgeComponent/);
});

test("the hook logs by default, and survives one that throws", (t) => {
  const log = t.mock.method(console, "error", () => {});
  for (const onError of [undefined, () => assert.fail("thrown")]) {
    runtime.configure({ onError });
    new Menu().sendDisplay({ items: [] });
  }
  const messages = log.mock.calls.map((call) => call.arguments.at(-1).message);
  assert.deepEqual(messages, Array(2).fill('menu\'s event "display": expected the field "title", but found nothing'));
});

test("supports compares versions number by number", () => {
  const answers = (appVersion) => {
    runtime.configure({ appVersion });
    return [new Menu().supports("display"), new Awkward().supports("keys"), new Awkward().supports("methods")];
  };
  assert.deepEqual(answers("9"), [false, false, false]);
  attachApp();
  assert.deepEqual(answers(undefined), [true, false, false]);
  assert.deepEqual(answers("1.8.9"), [true, false, false]);
  assert.deepEqual(answers("1.9.0"), [true, true, false]);
  assert.deepEqual(answers("1.10 (412)"), [true, true, true]);
  assert.throws(() => answers(1.1), TypeError);
});

test("the log has queued sends under their real ids, and no secret even in an echo", () => {
  const lines = startRecording();
  new Menu().sendDisplay(display);
  attachApp();
  new Awkward().sendLogin({ userName: "jo", password: "secret-1", old: ["secret-2"] });
  web.receive({ ...sent[0], data: { selectedIndex: 0 } });
  web.receive(sent[1]);
  assert.equal(sent[1].data.password, "secret-1");
  assert.doesNotMatch(lines.join(), /secret/);
  const records = lines.map((line) => JSON.parse(line));
  assert.deepEqual(
    records.map(({ from, body }) => `${from} ${body.id}`),
    ["web 1", "web 2", "native 1", "native 2"],
  );
  assert.deepEqual(validate(lines, [join(conformance, "bridges.uigen.yaml"), schemas], "--strict"), []);
});

test("a mock answers in the app's place", async () => {
  assert.equal(Menu.shouldLoad, false);
  menuBridge.mock({ onDisplay: ({ items }, replier) => replier.sendReply({ selectedIndex: items.length }) });
  assert.equal(Menu.shouldLoad, true);
  assert.deepEqual(await new Promise((resolve) => new Menu().sendDisplay(display, resolve)), { selectedIndex: 1 });
});
