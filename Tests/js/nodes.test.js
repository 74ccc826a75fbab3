import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { conformance, load, root, runtime, schemas, validate } from "./support.js";

const { mapMessages, NodeAttributes, ViewNode, decodeOutbound, encodeCommand } = runtime;
const { VStack, Menu, Text, Button, TextField, TextFieldContext, VideoPlayerCommand, catalog } = await load("Widgets");
const { PostMessage } = await load("Posts");
const { AppMessage } = await load("App");
const awkward = await load("Awkward");

const like = PostMessage.like({ postId: "7" });
const wire = (value) => JSON.parse(JSON.stringify(value));

test("builders write attributes in order, and the validator takes the tree", () => {
  const hello = Text({ value: "Hello" });
  const button = mapMessages(Button({ title: "Like", onTap: like }), AppMessage.post);
  const screen = VStack({ spacing: 16 }, [hello.bold(), false, [button], TextField({ placeholder: "Name" })])
    .padding(8)
    .padding()
    .frame({ maxWidth: Infinity });
  assert.equal(
    JSON.stringify(screen),
    '{"type":"VStack","attributes":[["spacing",16],["padding",8],["padding",null],["frame",{"maxWidth":"$infinity"}]],' +
      '"children":[{"type":"Text","attributes":[["value","Hello"],["bold",true]]},' +
      '{"type":"Button","attributes":[["title","Like"],["onTap",{"post":{"like":{"postId":"7"}}}]]},' +
      '{"type":"TextField","attributes":[["placeholder","Name"]]}]}',
  );
  assert.equal(hello.attributes.length, 1);
  assert.deepEqual(validate([JSON.stringify(screen)], [conformance], "--strict"), []);
});

test("mapMessages reaches children, nodes in attributes, structs, styles and oneOfs", () => {
  const button = Button({ title: "a", onTap: like });
  const tree = VStack({}, [button])
    .background(button)
    .sheet({ content: button, onDismiss: like })
    .responsive([{ pattern: "a", attributes: new NodeAttributes().onAppear(like).attribute("onTap", like) }])
    .press(like)
    .press({ seconds: 1, message: like });
  const before = JSON.stringify(tree);
  const text = JSON.stringify(like);
  assert.equal(before.split(text).length - 1, 8);
  const expected = before.replaceAll(text, `{"post":${text}}`);
  assert.equal(JSON.stringify(mapMessages(tree, AppMessage.post)), expected);
  const decoded = ViewNode.decode(JSON.parse(before), { message: PostMessage });
  assert.equal(JSON.stringify(mapMessages(decoded, AppMessage.post)), expected);
});

test("a message is written by its own type", () => {
  const note = awkward.Note.stamped({ sentAt: new Date(0), blob: new Uint8Array([1]) });
  assert.equal(note.stamped.level, 1);
  const json = { stamped: { sent_at: "1970-01-01T00:00:00.000Z", blob: "AQ==", level: 1 } };
  assert.deepEqual(wire(Button({ title: "a", onTap: note })).attributes[1], ["onTap", json]);
});

test("what this build doesn't know stays raw", () => {
  const later = {
    type: "Later",
    attributes: [["opacity", "x"]],
    children: [wire(Button({ title: "a", onTap: like }))],
  };
  const attributes = [
    ["shine", [1]],
    ["onAppear", { newCase: 1 }],
    ["press", { seconds: 1, message: "newCase" }],
  ];
  const json = { type: "VStack", attributes, children: [later] };
  const tree = mapMessages(ViewNode.decode(json, { message: PostMessage }), AppMessage.post);
  const wrapped = JSON.stringify(json).replace(/\{"like".*?\}\}|\{"newCase":1\}|"newCase"/g, '{"post":$&}');
  assert.deepEqual(wire(tree), JSON.parse(wrapped));
  assert.ok(tree.get("onAppear") instanceof runtime.RawMessage);
  assert.equal(tree.get("press").seconds, 1);
  const broken = { type: "VStack", attributes: [["onAppear", { like: {} }]] };
  assert.throws(() => ViewNode.decode(broken, { message: PostMessage, catalogs: [catalog] }), {
    code: "missing-field",
    pointer: "/attributes/0/1/like",
  });
});

test("a tree that doesn't fit can't be written", () => {
  const text = Text({ value: "a" });
  const shortPassword = AppMessage.logIn({ username: "a", password: "b" });
  for (const [tree, code, pointer] of [
    [VStack({}, [text.opacity(2)]), "out-of-range", "/children/0/attributes/1/1"],
    [text.background(Text({})), "missing-field", "/attributes/1/1/value"],
    [Menu({ title: "a" }, [text]), "bad-child", "/children/0"],
    [text.onAppear(shortPassword), "out-of-range", "/attributes/1/1/logIn/password"],
  ]) {
    assert.throws(() => JSON.stringify(tree), { code, pointer });
  }
  assert.throws(() => text.onAppear(like).encode({ message: AppMessage }), { code: "unknown-value" });
  assert.throws(() => Text({ valeu: "a" }), /Text has no property "valeu"; it has value/);
  assert.throws(() => VStack([text]), /properties first/);
  assert.throws(() => VStack({}, ["a"]), /must be nodes/);
  assert.throws(() => VStack().bold(), /bold is for Text/);
});

test("modifiers cross modules, and the component's own meaning of a name wins", async () => {
  assert.deepEqual(wire(VStack().glow(1).padding(2).then_()).attributes.flat(), [
    "glow",
    1,
    "padding",
    2,
    "then",
    true,
  ]);
  assert.deepEqual(wire(awkward.Map().padding("a").fixed()).attributes.flat(), [
    "kind",
    "map",
    "padding",
    "a",
    "fixed",
    "always",
  ]);
  assert.throws(() => awkward.Map().glow(1).encode(), { code: "wrong-type", expected: "a string" });
  assert.ok((await VStack()) instanceof ViewNode);
});

test("stable ids count the siblings of a type that have none", () => {
  const button = Button({ title: "a" });
  const tree = VStack({}, [button, VStack({}, [button]).id("save"), button, VStack({}, [button]).attribute("id", 7)]);
  const ids = (node) => [node.get("id"), ...node.children.flatMap(ids)];
  const expected = ["VStack0", "VStack0.Button0", "save", "save.Button0", "VStack0.Button1", 7, "7.0.Button0"];
  assert.deepEqual(ids(tree.addingStableIds()), expected);
});

test("outbound messages and commands are checked", () => {
  const context = { nodeId: "a", text: "New", oldText: "" };
  const event = decodeOutbound({ message: "name.changed", context }, AppMessage);
  assert.deepEqual(event, { message: AppMessage.nameChanged, nodeId: "a", context });
  assert.deepEqual(TextFieldContext.OnTextChange.decode(event.context), { text: "New", oldText: "" });
  assert.equal(decodeOutbound({ message: null, context }, AppMessage).message, undefined);
  assert.throws(() => decodeOutbound({ message: "logOut", context: {} }, AppMessage), { pointer: "/context" });

  const seek = (seconds) => encodeCommand(VideoPlayerCommand, VideoPlayerCommand.seek({ seconds }), { to: "player" });
  assert.deepEqual(seek(30), { nodeId: "player", message: { seek: { seconds: 30 } } });
  assert.deepEqual(encodeCommand(VideoPlayerCommand, VideoPlayerCommand.pause), { message: "pause" });
  assert.throws(() => seek(-1), { code: "out-of-range", pointer: "/message/seek/seconds" });
});

test("recorded trees, messages and commands hide their secrets and validate", () => {
  const { Map: MapView, MapCommand, Note } = awkward;
  const lines = [];
  const recorder = new runtime.Recorder((line) => lines.push(line));
  const login = { userName: "jo", password: "secret-1", hint: { userName: "al", password: "secret-2" } };
  const message = Note.logIn(login);
  recorder.recordTree(MapView({ delete: message }).addingStableIds());
  const context = { nodeId: "Map0", pin: "secret-3", date: "2031-03-04T05:06:07Z" };
  recorder.recordOutbound({ message: Note.encode(message), context }, Note);
  recorder.recordCommand(encodeCommand(MapCommand, MapCommand.unlock(login), { to: "Map0" }), MapCommand);
  assert.doesNotMatch(lines.join(), /secret/);
  assert.equal(lines.join().match(/"user_name":"al"/g).length, 3);
  assert.deepEqual(validate(lines, [schemas], "--strict"), []);
});

/** Writers fill in defaults and a bare attribute's `true`, write dates to the millisecond, and leave out nulls and empty children. */
function assertKeeps(written, original, place) {
  if (typeof written === "string" && /^\d{4}-.*Z$/.test(written))
    return assert.equal(written, new Date(original).toISOString(), place);
  if (typeof original !== "object" || original === null) return assert.equal(written ?? null, original, place);
  for (const [key, part] of Object.entries(original)) assertKeeps(written?.[key], part, `${place}/${key}`);
}

const trees = process.env.SWIFTUIML_TREES ?? "";

test("SwiftUIML's sample trees survive decoding and mapMessages", { skip: !existsSync(trees) }, async () => {
  await import(join(root, "Generated/js/StandardViews.js"));
  const real = await import(join(root, "Generated/js/uigen-runtime.js"));
  const files = readdirSync(trees, { recursive: true }).filter((name) => name.endsWith(".json"));
  assert.ok(files.length > 0);
  for (const file of files) {
    const json = JSON.parse(readFileSync(join(trees, file), "utf8"));
    const tree = real.ViewNode.decode(json.content ?? json);
    assert.deepEqual(wire(real.mapMessages(tree, (message) => message)), wire(tree), file);
    assertKeeps(wire(tree), json.content ?? json, file);
  }
});
