// Names, sizes and depths at which generated code tends to fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, run, uigen, validate, write } from "./support.js";

const series = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const schema = write(
  "extremes.uigen.yaml",
  `uigen: 1
module: Extremes
types:
  Type: { fields: { self: Protocol, description: Data, hashValue: Swift } }
  Protocol: Error
  Error: { enum: [init, none, rawValue, 2x, "16:9"] }
  Data: bytes
  Swift: list<Codable>
  Codable: Error
  Hen: { fields: { egg: "Egg?" } }
  Egg: { fields: { hen: "Hen?" } }
  Long: { enum: [${series(2000, (index) => `v${index}`)}] }
  Wide: { fields: { ${series(500, (index) => `f${index}: Long`).join(", ")} } }
  Built: { fields: { constructor: string } }
  Nest: { oneOf: { end: int, more: list<Nest> } }
  Blank: { fields: { note: "string?" } }
  Stamp: { oneOf: { blank: Blank, date: date, bytes: bytes } }
  Vault: { fields: { pins: { type: map<int>, sensitive: true } } }
bridges: { extremes: { events: { built: Built } } }
`,
);
assert.equal(uigen("generate", schema, "--lang=js", "--js-out=extremes").status, 0);
const { Built, Hen, Stamp, Type, Vault, Wide } = await load("extremes/Extremes");

test("their declarations pass tsc --strict", () => {
  const flags = "--strict --noEmit --target es2022 --module nodenext --lib es2022".split(" ");
  const { status, output } = run("tsc", ...flags, "extremes/Extremes.d.ts");
  assert.deepEqual([status, output], [0, ""]);
});

test("their values keep their names on the wire", () => {
  for (const [codec, json] of [
    [Type, { self: "16:9", description: "aGk=", hashValue: ["init", "none", "rawValue", "2x"] }],
    [Hen, { egg: { hen: { egg: {} } } }],
    [Wide, Object.fromEntries(series(500, (index) => [`f${index}`, `v${4 * index + 3}`]))],
  ]) {
    assert.deepEqual(codec.encode(codec.decode(json)), json);
  }
});

test("{} lacks a required field named constructor, and nothing else", () => {
  assert.throws(() => Built.decode({}), { code: "missing-field", expected: 'the field "constructor"' });
  const codes = validate(['{"id":"1","component":"extremes","event":"built","data":{}}'], [schema]);
  assert.deepEqual(
    codes.map(({ code }) => code),
    ["missing-field"],
  );
});

test("a date or bytes in a oneOf are not written as an empty struct", () => {
  for (const json of ["2031-03-04T05:06:07.089Z", "", {}]) assert.deepEqual(Stamp.encode(Stamp.decode(json)), json);
});

test("an error doesn't show the keys of a sensitive map", () => {
  for (const convert of [Vault.decode, Vault.encode]) {
    assert.throws(
      () => convert.call(Vault, { pins: { hidden: "x" } }),
      (error) => error.pointer === "/pins" && !error.message.includes("hidden"),
    );
  }
});

test("a value at the depth limit needs less than 512 KiB of stack", () => {
  const script = `import { Hen, Nest } from "./extremes/Extremes.js";
    const hen = '{"egg":{"hen":'.repeat(255) + '{"egg":{}}' + "}}".repeat(255);
    const nest = "[".repeat(512) + "1" + "]".repeat(512);
    console.log(Hen.stringify(Hen.parse(hen)) === hen, Nest.stringify(Nest.parse(nest)) === nest);`;
  assert.equal(run("node", "--stack-size=500", write("deep.js", script)).output, "true true\n");
});
