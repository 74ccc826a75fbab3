import assert from "node:assert/strict";
import { test } from "node:test";
import { generateFormats, load, loadOwn, run, runtime, verdict, write } from "./support.js";

generateFormats();
const { ViewNode, mapMessages, Recorder } = runtime;
const { PanelMessage } = await load("Panels");
const { Sheet } = await load("Sheets");
await load("Leaves");

/** Checks that the tree is written back as it came. */
function salvage(json, options) {
  const { tree, faults } = ViewNode.salvage(json, options);
  assert.deepEqual(tree.encode(), json);
  return { tree, faults, places: faults.map(({ code, pointer }) => `${code} at ${pointer}`) };
}

const badCaption = { kind: "Caption", id: "c", text: 1 };
const sheet = (members, type = "Sheet") => ({ ["__proto__"]: type, ...members });

test("one bad flat node costs one node", () => {
  const { tree, faults, places } = salvage(
    {
      kind: "Panel",
      title: 7,
      tabs: [{ title: "a", content: badCaption }],
      packed: '{"text":1}',
      children: [
        badCaption,
        { kind: "Menu", entries: [{ kind: "Rule" }, { text: "a" }] },
        null,
        { kind: "Panel", onPress: 1 },
      ],
    },
    { message: PanelMessage },
  );
  assert.deepEqual(places, [
    "wrong-type at /title",
    "wrong-type at /tabs/0/content/text",
    "wrong-type at /packed/text",
    "wrong-type at /children/0/text",
    "bad-child at /children/1/entries/0",
    "wrong-type at /children/2",
    "wrong-type at /children/3/onPress",
  ]);
  const [placeholder, menu] = tree.children;
  assert.deepEqual([tree.fault, menu.fault, menu.children[1].get("text")], [undefined, undefined, "a"]);
  assert.equal(placeholder.fault, faults[3]);
  assert.deepEqual(
    [placeholder.type, placeholder.children, placeholder.attributes.map(({ key, value }) => [key, value])],
    ["$placeholder", [], [["id", "c"]]],
  );
  const changed = mapMessages(tree, String).addingStableIds();
  assert.deepEqual([changed.children[0].fault, changed.encode().children[0]], [faults[3], badCaption]);
});

test("one bad node of pairs costs one node", () => {
  const words = (text) => ({
    type: "Words",
    attributes: [
      ["id", "w"],
      ["text", text],
    ],
  });
  const frame = (caption, children) => ({ type: "Frame", attributes: [["caption", caption]], children });
  const wrapped = (value) => ({ $type: "node", value });
  const { tree, places } = salvage(frame(wrapped(words(1)), [words("a"), frame(null, [words(2)]), words(3), "text"]));
  assert.deepEqual(places, [
    "wrong-type at /attributes/0/1/value/attributes/1/1",
    "bad-child at /children/1",
    "wrong-type at /children/2/attributes/1/1",
    "wrong-type at /children/3",
  ]);
  assert.deepEqual(
    [tree.get("caption").get("id"), ...tree.children.map(({ type }) => type)],
    ["w", "Words", "$placeholder", "$placeholder", "$placeholder"],
  );
  assert.deepEqual(salvage(frame(words("a"), [words("a")])).places, ["missing-field at /attributes/0/1"]);
});

test("a root that doesn't fit is a placeholder, without the faults inside it", () => {
  for (const json of [7, null, [], { kind: "Panel", aside: badCaption, owner: 1 }]) {
    const { tree, faults } = salvage(json);
    assert.deepEqual(faults, [tree.fault]);
  }
});

test("in a oneOf, a node is a placeholder only if its tag names a branch's component", () => {
  const places = (fallback) => salvage({ kind: "Panel", children: [{ kind: "Panel", fallback }] }).places;
  assert.deepEqual(places("drop"), []);
  assert.deepEqual(places(badCaption), ["wrong-type at /children/0/fallback/text"]);
  for (const fallback of ["keep", [], { kind: "Menu" }]) {
    assert.deepEqual(places(fallback), ["no-match at /children/0/fallback"]);
  }
});

test("each level of oneOfs is read a fixed number of times", () => {
  const reads = (depth) => {
    let count = 0;
    let json = sheet({}, "Entry");
    Object.defineProperty(json, "hint", { enumerable: true, get: () => ++count });
    for (let level = 0; level < depth; level++) json = sheet({ slot: json });
    assert.equal(ViewNode.salvage(json).faults[0].pointer, `${"/slot".repeat(depth)}/hint`);
    return count;
  };
  assert.equal(reads(500), reads(2));
});

test("a tree past the depth limit still throws", () => {
  const deep = JSON.parse(`${"[".repeat(511)}${"]".repeat(511)}`);
  assert.match(
    verdict(() => ViewNode.salvage({ kind: "Panel", aside: { text: deep } })),
    /^limit-exceeded/,
  );
});

test("neither a fault nor a log tells what a placeholder hides", () => {
  const inVault = sheet({ vault: { content: sheet({ gap: "secret" }) } });
  const json = sheet({
    named: { a: sheet({ hint: 1, pni: "secret" }, "Entry") },
    constructor: [inVault, sheet({ gap: 1 })],
  });
  const { tree, faults, places } = salvage(json, { component: Sheet });
  assert.deepEqual(places, ["wrong-type at /named/a/hint", "wrong-type at /constructor/0/vault"]);
  assert.doesNotMatch(faults.join(), /secret/);
  const lines = [];
  new Recorder((line) => lines.push(line)).recordTree(tree);
  const expected = sheet({ named: { a: "$redacted" }, constructor: ["$redacted", sheet({ gap: 1 })] });
  assert.deepEqual(JSON.parse(lines[0]).body, expected);
});

test("a modifier may still be called fault", async () => {
  const { module } = await loadOwn("Faulty", "components: { Lamp: {} }\nmodifiers: { fault: bool }");
  const json = module.Lamp().fault().encode();
  assert.deepEqual(json.attributes, [["fault", true]]);
  assert.deepEqual(salvage({ ...json, children: [7] }).places, ["wrong-type at /children/0"]);
  const usage = write("fault.ts", 'import { Lamp } from "./Faulty.js";\nLamp().fault(true).id("a");');
  assert.equal(run("tsc", "--strict", "--noEmit", "--target", "es2022", "--module", "nodenext", usage).output, "");
});
