// What esbuild keeps of the generated code for each kind of page, and that it runs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root, run, uigen, write } from "./support.js";

const schemas = ["Benchmarks/weight.uigen.yaml", "schemas/social", "schemas/hotwire"].map((path) => join(root, path));
assert.equal(uigen("generate", ...schemas, "--js-out=app").status, 0);

/** For each feature, text that a minifier leaves in it. */
const MARKS = {
  bridges: "needs Hotwire's or Strada's",
  "the other bridge": "sendLogIn",
  channels: "capability.query",
  "declared envelopes": "fits no template",
  "mock hosts": "was already answered",
  trees: "$placeholder",
  cases: "match has no handler",
  oneOf: "the nearest branch",
  dates: "RFC 3339",
  patterns: "a string that matches",
  redaction: "$redacted",
  "the inspector's loans": "looksLikeEnvelope",
};

let count = 0;

/** Bundles a page and runs it. */
function page(source) {
  const [entry, bundle] = [write(`app/page${++count}.js`, source), `bundle${count}.js`];
  const built = run("esbuild", entry, "--bundle", "--minify", "--format=esm", `--outfile=${bundle}`);
  assert.equal(built.status, 0, built.output);
  const { status, stdout, stderr } = run(process.execPath, bundle);
  assert.equal(status, 0, stderr);
  const script = readFileSync(join(folder, bundle), "utf8");
  const features = Object.keys(MARKS).filter((feature) => script.includes(MARKS[feature]));
  return { script, features, lines: stdout.split("\n").slice(0, -1), stderr };
}

/** A controller's base class, which answers each message at once. */
const answering = (data) => `class { send(event, _, reply) { reply({ event, data: ${JSON.stringify(data)} }); } }`;

test("a page that uses nothing gets nothing, and one that uses everything gets every feature", () => {
  assert.equal(page('import "./uigen-runtime.js"; import "./DemoBridges.js"; import "./Posts.js";').script, "");
  const { features } = page('export * from "./uigen-runtime.js"; export * from "./App.js";');
  assert.deepEqual(features, Object.keys(MARKS));
});

test("a codec comes alone", () => {
  const { features, lines } = page(`
    import { Order } from "./App.js";
    import { WireError } from "./uigen-runtime.js";
    const order = { orderId: 1, customer: "Jo", status: "draft", lines: [{ product: "tea", quantity: 2, price: 3 }] };
    console.log(Order.parse(Order.stringify(order)).isGift);
    try {
      Order.encode({ ...order, lines: [{ product: "tea", quantity: 0, price: 3 }] });
    } catch (error) {
      console.log(error instanceof WireError, error.pointer);
    }`);
  assert.deepEqual([features, lines], [[], ["false", "true /lines/0/quantity"]]);
});

test("a bridge comes without its module's other declarations, and still checks and records", () => {
  const { features, lines } = page(`
    import { menuBridge } from "./App.js";
    import { configure } from "./uigen-runtime.js";
    configure({ onError: (error) => console.log(error.code) });
    const menu = new (menuBridge(${answering({ selectedIndex: 4 })}))();
    menu.sendDisplay({ title: "Post", items: [] }, ({ selectedIndex }) => console.log(selectedIndex));
    globalThis.UIGEN_LOG = "console";
    menu.sendDisplay({ title: 7, items: [] });`);
  assert.deepEqual(features, ["bridges"]);
  assert.deepEqual([lines[0], lines[2]], ["4", "wrong-type"]);
  assert.match(lines[1], /^\[uigen\] .*"data":\{"title":7,"items":\[\]\}/);
});

test("a bridge with a secret brings what hides it", () => {
  const { lines } = page(`
    import { accountBridge } from "./App.js";
    globalThis.UIGEN_LOG = "console";
    new (accountBridge(${answering({})}))().sendLogIn({ user: 7, password: "hunter2" });`);
  assert.match(lines[0], /"data":\{"user":7,"password":"\$redacted"\}/);
});

test("a client comes without its mock host", () => {
  const { features, lines } = page(`
    import { ShopClient } from "./App.js";
    const transport = { send: (text) => console.log(JSON.parse(text).payload.action), listen: () => () => {} };
    const order = { orderId: 1, customer: "Jo", status: "draft", lines: [] };
    new ShopClient({ transport }).orderPlace(order, { timeout: 1 }).catch((error) => console.log(error.code));`);
  assert.deepEqual(
    [features, lines],
    [
      ["channels", "redaction"],
      ["order.place", "TIMEOUT"],
    ],
  );
});

const DECODE = `
  import { ViewNode } from "./uigen-runtime.js";
  try {
    ViewNode.decode({ type: TYPE, attributes: [] });
  } catch (error) {
    console.log(error.code);
  }`;

test("importing a module of components makes them known", () => {
  const { lines, stderr } = page(`import "./Widgets.js"; const TYPE = "Text"; ${DECODE}`);
  assert.deepEqual([lines, stderr], [["missing-field"], ""]);
});

test("so does importing one for its bridge, and its modifiers become methods of every node", () => {
  const { lines, stderr } = page(`
    import { Text } from "./Widgets.js";
    export { toastBridge } from "./Screens.js";
    const TYPE = "Label";
    ${DECODE}
    console.log(typeof Text({ value: "a" }).dimmed);`);
  assert.deepEqual([lines, stderr], [["missing-field", "function"], ""]);
});

test("a module that is imported after a tree was read makes its components known too", () => {
  const source = `import "./Widgets.js"; const TYPE = "Label"; ${DECODE}
    await import("./Screens.js");
    ViewNode.decode({ type: TYPE, attributes: [] });`;
  const { stdout, stderr } = run(process.execPath, write("app/late.js", source));
  assert.equal(stdout, "");
  assert.match(stderr, /missing-field/);
});

test("a recorder hides a whole message if a type with secrets was dropped", () => {
  const cases = "{ logIn: { data: { password: { type: string, sensitive: true } } } }";
  write("vault.uigen.yaml", `uigen: 1\nmodule: Vault\nmessages: { Entry: { cases: ${cases} } }`);
  assert.equal(uigen("generate", ...schemas, "vault.uigen.yaml", "--js-out=app").status, 0);
  const record = `
    import { Button } from "./Widgets.js";
    import { Recorder } from "./uigen-runtime.js";
    new Recorder(console.log).recordTree(Button({ title: "Go", onTap: { logIn: { password: "hunter2" } } }));`;
  assert.match(page(`import "./Vault.js"; ${record}`).lines[0], /\["onTap","\$redacted"\]/);
  assert.match(page(`export * from "./Vault.js"; ${record}`).lines[0], /\{"logIn":\{"password":"\$redacted"\}\}/);
});

test("the core has the very settings and errors of the whole runtime", async () => {
  const [core, whole] = await Promise.all(
    [".core.js", ".js"].map((end) => import(join(folder, `uigen-runtime${end}`))),
  );
  for (const name of ["configure", "WireError", "MessageError", "ChannelError"]) {
    assert.ok(core[name] && core[name] === whole[name], name);
  }
  assert.doesNotMatch(readFileSync(join(folder, "uigen-runtime.core.js"), "utf8"), /^import /m);
});

test("a module may have the name of something that it imports from the runtime", async () => {
  write("list.uigen.yaml", "uigen: 1\nmodule: list\ntypes: { Item: { fields: { id: int } } }");
  write("user.uigen.yaml", "uigen: 1\nmodule: User\nimports: [list]\ntypes: { Items: list<list.Item> }");
  const generation = uigen("generate", "list.uigen.yaml", "user.uigen.yaml", "--js-out=named");
  assert.equal(generation.status, 0, generation.output);
  const { Items } = await import(join(folder, "named/User.js"));
  assert.deepEqual(Items.decode([{ id: 1, more: 2 }]), [{ id: 1 }]);
});
