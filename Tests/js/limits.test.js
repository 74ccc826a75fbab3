// Each limit holds at its edge: the last value within it passes, and the first past it is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, runtime } from "./support.js";

const { Comment, ProbeBridge } = await load("Values");
const { ViewNode } = runtime;
const tooDeep = { name: "WireError", code: "limit-exceeded" };

const nest = (count, core, wrap) => Array.from({ length: count }).reduce(wrap, core);
const arrays = (depth) => nest(depth, 0, (inner) => [inner]);
const box = (more) => ({ type: "Box", attributes: [], ...more });

test("a value may nest 512 deep, in both directions", () => {
  const thread = (depth) => nest(depth - 1, { text: "" }, (parent) => ({ text: "", parent }));
  for (const [codec, make] of [
    [Comment, thread],
    [ProbeBridge.Set, (depth) => ({ any: arrays(depth - 1), count: 1 })],
  ]) {
    const json = JSON.stringify(make(512));
    assert.equal(codec.stringify(codec.parse(json)), json);
    assert.throws(() => codec.decode(make(513)), tooDeep);
    assert.throws(() => codec.encode(make(513)), tooDeep);
  }
});

test("a tree may nest 512 deep, also where readers ignore it", async () => {
  const { catalog } = await load("Widgets");
  const inner = (more) => box({ attributes: [["background", { $type: "node", value: box(), ...more }]] });
  for (const make of [
    (depth) => nest(254, box({ attributes: [["a", arrays(depth - 511)]] }), (child) => box({ children: [child] })),
    (depth) => box({ extra: arrays(depth - 1) }),
    (depth) => box({ attributes: [["a", 1, arrays(depth - 3)]] }),
    (depth) => ({ ...inner({ extra: arrays(depth - 4) }), type: "VStack" }),
  ]) {
    const node = ViewNode.decode(make(512), { catalogs: [catalog] });
    assert.equal(node.encode().type, make(512).type);
    assert.throws(() => ViewNode.decode(make(513), { catalogs: [catalog] }), tooDeep);
  }
});

test("a date is written in the years 0 to 9999", () => {
  for (const [edge, step] of [
    ["0000-01-01T00:00:00.000Z", -1],
    ["9999-12-31T23:59:59.999Z", 1],
  ]) {
    assert.equal(ProbeBridge.Set.encode({ date: new Date(edge) }).date, edge);
    assert.throws(() => ProbeBridge.Set.encode({ date: new Date(Date.parse(edge) + step) }), { code: "out-of-range" });
  }
});
