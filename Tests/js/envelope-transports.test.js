import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { open, protocols, rpc } from "./envelope-support.js";
import { runtime, settle, watchHook } from "./support.js";

const hookCodes = watchHook();
const builtIns = new Set(Object.keys(globalThis));
let posted;

/** Like the platforms' own, it works only as its owner's method. */
function port(name = "postMessage", answer = () => {}) {
  const owner = {
    [name](message) {
      assert.equal(this, owner);
      posted.push(message);
      return answer(message);
    },
  };
  return owner;
}

function insideIOS(name, answer) {
  globalThis.webkit = { messageHandlers: { [name]: port("postMessage", answer) } };
}

beforeEach(() => {
  posted = [];
  const window = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"]) {
    globalThis[name] = window[name].bind(window);
  }
  globalThis.document = Object.assign(new EventTarget(), { documentElement: { dataset: {} } });
});
afterEach(() => {
  for (const name of Object.keys(globalThis)) if (!builtIns.has(name)) delete globalThis[name];
  runtime.configure({ appVersion: undefined });
});

const message = (data, rest, name = "message") => Object.assign(new Event(name), { data, ...rest });

test("iOS gets objects and Android text, and the page takes both", async () => {
  insideIOS("externalBus");
  const bus = open("Bus");
  const first = bus.configGet();
  delete globalThis.webkit;
  globalThis.externalApp = port("externalBus");
  const second = bus.configGet();
  assert.deepEqual(posted, [{ id: 1, type: "config/get" }, '{"id":2,"type":"config/get"}']);
  const answer = (id) => ({ id, type: "result", success: true, result: { hasSidebar: id === 1 } });
  globalThis.externalBus(JSON.stringify(answer(1)));
  globalThis.externalBus(answer(2));
  assert.deepEqual(await Promise.all([first, second]), [{ hasSidebar: true }, { hasSidebar: false }]);
});

test("channels share a receiver, which keeps its owner and the function that was there", async () => {
  const earlier = [];
  function fromNative(record) {
    earlier.push([this.version, record.callbackId]);
  }
  globalThis.Capacitor = { version: 7, fromNative };
  globalThis.androidBridge = port();
  const clients = [open("Lamp"), open("Lock")];
  const calls = [clients[0].get(), clients[1].get({ door: "a", pin: "1" })];
  const [lamp, lock] = posted.map((text) => JSON.parse(text));
  globalThis.Capacitor.fromNative({ ...lock, success: true, data: "2" });
  globalThis.Capacitor.fromNative({ ...lamp, success: true, data: { level: 1 } });
  assert.deepEqual(await Promise.all(calls), [{ level: 1 }, "2"]);
  assert.deepEqual(earlier.flat(), [7, "2", 7, "1"]);
  for (const client of clients) client.close();
  assert.equal(globalThis.Capacitor.fromNative, fromNative);
});

test("a path is a list of any names, which the page makes", () => {
  globalThis["a.b"] = port("c()");
  const odd = open("Odd");
  const heard = [];
  odd.on("tick", (n) => heard.push(n));
  odd.send("tick", 4);
  globalThis["x y"].z["</script>"](posted[0]);
  assert.deepEqual(heard, [4]);
});

test("a DOM event is heard once, on the window or the document, unless it is another's", () => {
  globalThis.ReactNativeWebView = port();
  const editor = open("Editor");
  const heard = [];
  editor.on("set-content", (text) => heard.push(text));
  const record = (payload) => ({ type: "action", payload: { type: "set-content", payload } });
  const text = (payload) => JSON.stringify(record(payload));
  const bubbling = message(text("both"));
  document.dispatchEvent(bubbling);
  dispatchEvent(bubbling);
  dispatchEvent(message(text("window"), { source: null }));
  dispatchEvent(message(text("own"), { source: globalThis }));
  document.dispatchEvent(new CustomEvent("message", { detail: record("detail") }));
  dispatchEvent(message(text("frame"), { source: {} }));
  for (const data of ["hello", "[]", "3", 3, null]) dispatchEvent(message(data));
  assert.deepEqual(hookCodes(), []);
  dispatchEvent(message('{"type":"height","payload":1}'));
  assert.deepEqual(hookCodes(), ["unknown-record"]);
  editor.send("height", 1.5);
  editor.close();
  dispatchEvent(message("{}"));
  assert.deepEqual([heard, posted], [["both", "window", "own", "detail"], ['{"type":"height","payload":1.5}']]);
});

test("a reply handler answers through its promise, and may refuse", async () => {
  let answer = ({ id }) => JSON.stringify(rpc({ id, result: 3 }));
  insideIOS("bag", async (text) => answer(JSON.parse(text)));
  const bag = open("Bag", { handlers: { pageDouble: (n) => n * 2 } });
  assert.equal(await bag.bagAdd({ sku: "a" }), 3);
  answer = ({ id }) => rpc({ id, error: { code: 7, message: "None." } });
  await assert.rejects(bag.bagAdd({ sku: "a" }), { code: 7 });

  answer = () => null;
  bag.send("bag.tagged", {});
  dispatchEvent(message(JSON.stringify(rpc({ id: 1, method: "page.double", params: 2 })), {}, "bag"));
  await assert.rejects(bag.bagWait(), { code: "TIMEOUT" });
  assert.deepEqual([JSON.parse(posted.at(-1)), hookCodes()], [rpc({ id: 1, result: 4 }), []]);

  answer = () => Promise.reject(new Error("this origin is refused"));
  await assert.rejects(bag.bagAdd({ sku: "a" }), { code: "UNDELIVERABLE", message: /origin is refused/ });
  bag.send("bag.tagged", {});
  await settle();
  assert.deepEqual(hookCodes(), ["undeliverable"]);
});

test("GBGBridge's envelope takes a transport too", async () => {
  const payload = { action: "scan", status: "success", data: { text: "a" } };
  insideIOS("scanner", async (request) => ({ ...request, type: "response", payload }));
  const scanner = open("Scanner");
  assert.deepEqual(await scanner.scan(), { text: "a" });
  const event = { ...posted[0], type: "event", payload: { action: "scanner.ready" } };
  dispatchEvent(message(JSON.stringify(event), {}, "scanner"));
  assert.deepEqual(await new Promise((resolve) => scanner.on("scanner.ready", resolve)), {});
  assert.equal(globalThis.GBGBridge, undefined);
});

test("outside the app nothing is supported, and a request says what the page lacks", async () => {
  const bus = open("Bus");
  assert.equal(await bus.supports("config/get"), false);
  const lacks = /neither webkit.messageHandlers.externalBus nor externalApp.externalBus$/;
  await assert.rejects(bus.configGet(), { code: "UNDELIVERABLE", message: lacks });
  await assert.rejects(open("Bag").bagNote(), { message: /has no webkit.messageHandlers.bag$/ });
  assert.equal(await open("Bus", { transport: new protocols.BusMockHost().transport }).supports("config/get"), true);
});

test("supports goes by since and platforms, and asks nothing", async () => {
  insideIOS("externalBus");
  const bus = open("Bus");
  const supported = () => Promise.all(["config/get", "haptic", "tag/read", "other"].map((one) => bus.supports(one)));
  assert.deepEqual(await supported(), [true, true, false, false]);
  runtime.configure({ appVersion: "2.10" });
  assert.deepEqual(await supported(), [true, true, true, false]);
  delete globalThis.webkit;
  globalThis.externalApp = port("externalBus");
  assert.deepEqual([await supported(), posted], [[true, true, false, false], []]);
});
