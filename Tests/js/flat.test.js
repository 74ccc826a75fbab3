import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { formats, generateFormats, load, ownFormats, runtime, validate, verdict } from "./support.js";

generateFormats();
const { ViewNode, mapMessages, Recorder } = runtime;
const { Panel, Menu, Caption, Rule, Badge, PanelMessage, catalog } = await load("Panels");
const { Box, Line } = await load("Boxes");
const { Sheet } = await load("Sheets");
const { Frame, Words } = await load("Leaves");
const widgets = await load("Widgets");

const caption = Caption({ text: "a" });
const rewritten = (text, options) => JSON.stringify(ViewNode.decode(JSON.parse(text), options));

function recorded(tree) {
  const lines = [];
  new Recorder((line) => lines.push(line)).recordTree(tree);
  return lines[0];
}

test("builders write the tag first, and the validator takes the tree", () => {
  const properties = { title: caption, aside: null, packed: caption, owner: null, onPress: PanelMessage.press };
  const panel = Panel(properties, [Menu(), Menu({}, [caption]), Badge({ count: null })])
    .faded()
    .faded(false)
    .id("p");
  const text = '{"kind":"Caption","text":"a"}';
  assert.equal(
    JSON.stringify(panel),
    `{"kind":"Panel","title":${text},"packed":${JSON.stringify(text)},"owner":null,"onPress":"press","faded":true,` +
      `"id":"p","children":[{"kind":"Menu"},{"kind":"Menu","entries":[${text}]},{"kind":"Badge","count":null}]}`,
  );
  assert.deepEqual(validate([JSON.stringify(panel)], [join(formats, "panels.uigen.yaml")], "--strict"), []);
  assert.equal(
    JSON.stringify(Box({}, [Line({ text: "a" }).id("l")])),
    '{"component":"Box","children":[{"component":"Line","props":{"text":"a","id":"l"}}]}',
  );
});

test("writers refuse what readers would", () => {
  const trees = [
    [Panel({ title: Rule() }), "bad-child at /title"],
    [Menu({}, [caption, Rule()]), "bad-child at /entries/1"],
    [Rule({}, [caption]), "bad-child at /children/0"],
    [Panel({}, [Badge()]), "missing-field at /children/0"],
    [Box({ gap: "wide" }), "wrong-type at /props/gap"],
    [Panel({}, [Box()]), "wrong-type at /children/0"],
    [Panel({ aside: Words({ text: "a" }) }), "wrong-type at /aside"],
    [widgets.VStack({}, [caption]), "wrong-type at /children/0"],
    [Frame({ caption: Frame() }), "bad-child at /attributes/0/1/value"],
    [Sheet().style("thin"), "unknown-value at /style"],
  ];
  for (const [tree, expected] of trees)
    assert.equal(
      verdict(() => tree.encode()),
      expected,
    );
  assert.throws(() => Menu().attribute("kind", "Rule"), /holds this node's tag/);
  assert.throws(() => Menu().attribute("entries", []), /holds this node's children/);
  assert.throws(() => Rule().wraps(), /is for Caption/);
});

test("a place among pairs may admit only some components", () => {
  const frame = (type) => ({
    type: "Frame",
    attributes: [
      ["caption", { $type: "node", value: { type, attributes: [["text", "a"]] } }],
      ["owner", null],
    ],
  });
  assert.deepEqual(Frame({ caption: Words({ text: "a" }), owner: null }).encode(), frame("Words"));
  assert.deepEqual(ViewNode.decode(frame("Chart")).encode(), frame("Chart"));
  assert.equal(ViewNode.decode(frame("Words")).get("owner"), null);
  const [{ code, pointer }] = validate([JSON.stringify(frame("Frame"))], [ownFormats]).filter(
    ({ severity }) => severity === "error",
  );
  assert.equal(
    verdict(() => ViewNode.decode(frame("Frame"))),
    `${code} at ${pointer}`,
  );
});

test("decode finds the layout, even where two have a component of one name", () => {
  const trees = [Menu({}, [caption]), widgets.Menu({ title: "a" }), Box({ heading: Line({ text: "a" }) })];
  for (const tree of trees) assert.deepEqual(ViewNode.decode(tree.encode()).encode(), tree.encode());
  assert.equal(
    verdict(() => ViewNode.decode({ kind: "Caption" })),
    "missing-field at ",
  );
  assert.throws(() => ViewNode.decode({}, { catalogs: [catalog] }), /the field "kind"/);
  assert.equal(ViewNode.decode({ kind: "Chart", url: "a" }).get("url"), "a");
});

test("a tag that was left out stays out, but where it is needed", () => {
  const root = ViewNode.decode({ text: "a" }, { component: Caption, catalogs: [] });
  assert.deepEqual([root.type, root.faded().encode()], ["Caption", { text: "a", faded: true }]);
  assert.deepEqual(Panel({ title: root, aside: root }).encode(), {
    kind: "Panel",
    title: { text: "a" },
    aside: { kind: "Caption", text: "a" },
  });
  assert.deepEqual(JSON.parse(recorded(root)).body, { kind: "Caption", text: "a" });
  assert.equal(
    verdict(() => ViewNode.decode({ kind: "Rule" }, { component: Caption })),
    "bad-child at ",
  );
  assert.throws(() => ViewNode.decode({}, { component: "Caption" }), TypeError);
});

test("what was read is written back as it came, though get gives values", () => {
  const text = '{"kind":"Panel","tabs":[{"title":"a","icon":null,"content":{"kind":"Rule"}}],"until":"2028-02-29"}';
  assert.equal(rewritten(text), text);
  const panel = ViewNode.decode(JSON.parse(text));
  assert.equal(panel.get("tabs")[0].content.type, "Rule");
  assert.deepEqual(panel.get("until"), new Date("2028-02-29"));
  assert.notEqual(panel.encode().tabs, panel.encode().tabs);
});

test("keys that every object seems to have are data", () => {
  const texts = [
    '{"__proto__":"Sheet","gap":null,"toString":1,"constructor":[{"__proto__":"Entry","constructor":{"__proto__":1}}]}',
    '{"kind":"Rule","__proto__":{"polluted":true},"toJSON":1}',
    '{"kind":"Chart","__proto__":{"polluted":true}}',
    '{"component":"Box","props":{"__proto__":{"polluted":true}},"__proto__":null}',
  ];
  for (const text of texts) assert.equal(rewritten(text), text);
  assert.equal({}.polluted, undefined);
  assert.equal(rewritten("{}", { component: Sheet }), "{}");
  assert.equal(JSON.stringify(Sheet().until(null)), '{"__proto__":"Sheet","version":2,"until":null}');
});

test("mapMessages reaches the nodes in properties, and leaves the rest as it came", () => {
  const tree = (onPress) => {
    const inner = { kind: "Panel", onPress, color: null, title: { text: "a" }, children: [] };
    return { ...inner, aside: inner, tabs: [{ title: "a", content: inner }], children: [inner, { kind: "Chart" }] };
  };
  const node = ViewNode.decode(tree("press"), { message: PanelMessage });
  assert.deepEqual(mapMessages(node, (message) => ({ outer: message })).encode(), tree({ outer: "press" }));
});

test("stable ids reach the nodes in properties, but no unknown component", () => {
  const tab = (content) => ({ title: "a", content });
  const json = {
    kind: "Panel",
    id: null,
    title: { text: "a" },
    tabs: [tab({ kind: "Rule" }), tab({ kind: "Rule" })],
    children: [{ kind: "Chart" }, { kind: "Menu", id: "m", entries: [{ text: "b" }] }],
  };
  assert.deepEqual(ViewNode.decode(json).addingStableIds().encode(), {
    kind: "Panel",
    id: "Panel0",
    title: { text: "a", id: "Panel0.title.Caption0" },
    tabs: [tab({ kind: "Rule", id: "Panel0.tabs.Rule0" }), tab({ kind: "Rule", id: "Panel0.tabs.Rule1" })],
    children: [{ kind: "Chart" }, { kind: "Menu", id: "m", entries: [{ text: "b", id: "m.Caption0" }] }],
  });
});

test("the depth limit holds for flat trees, and inside an unknown component", () => {
  for (const kind of ["Panel", "Chart"]) {
    const nested = (depth) =>
      `${`{"kind":"${kind}","aside":`.repeat(depth - 1)}{"kind":"Rule"}${"}".repeat(depth - 1)}`;
    assert.equal(rewritten(nested(512)), nested(512));
    assert.match(
      verdict(() => rewritten(nested(513))),
      /^limit-exceeded/,
    );
  }
});

test("a recorder hides secrets wherever a flat node may have them", () => {
  const entry = '{"__proto__":"Entry","hint":"shown","pin":"secret"}';
  const texts = [
    `{"__proto__":"Sheet","slot":${entry},"vault":{"content":{"__proto__":"Entry","hint":"secret"}}}`,
    `{"__proto__":"Sheet","named":{"a":${entry}},"constructor":[${entry}]}`,
    `{"__proto__":"Sheet","pin":"secret","extra":[${entry}]}`,
    `{"__proto__":"Chart","pin":"secret","items":[${entry},{"pin":"secret"}],"text":${JSON.stringify(entry)}}`,
    '{"component":"Box","pin":"secret","props":{"pin":"secret","note":"shown"}}',
  ];
  for (const text of texts) {
    const line = recorded(ViewNode.decode(JSON.parse(text)));
    assert.doesNotMatch(line, /secret/);
    assert.match(line, /shown/);
  }
  const line = recorded(ViewNode.decode(JSON.parse(texts[0])));
  assert.deepEqual(validate([line], [ownFormats], "--strict"), []);
});
