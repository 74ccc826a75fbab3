// Generated JavaScript and the validator must agree on every value of the conformance cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { conformance, formats, generateFormats, load, runtime, validate, verdict } from "./support.js";

generateFormats();

function recordsOf(name) {
  const lines = readFileSync(join(conformance, "..", name), "utf8").split("\n");
  return lines.filter((line) => line.startsWith("{")).map((line) => line.split("#=>")[0].trim());
}

/** The first error of each line, but for the codes given. */
function validatorVerdicts(records, schema, ignored, { pointerPrefix = "", flags = [] } = {}) {
  const errors = validate(records, [schema], ...flags).filter(
    ({ severity, code }) => severity === "error" && !ignored.includes(code),
  );
  return records.map((_, index) => {
    const error = errors.find(({ line }) => line === index + 1);
    if (!error) return "accepted";
    return error.pointer === undefined ? error.code : `${error.code} at ${error.pointer.slice(pointerPrefix.length)}`;
  });
}

test("each value of values.cases gets the validator's code and pointer", async () => {
  const { ProbeBridge } = await load("Values");
  const extras = [
    '{"double":1e999}',
    '{"int":1e999}',
    '{"any":[1e999]}',
    '{"extra":1e999}',
    '{"small":"$nan"}',
    '{"bytes":"aGk=="}',
    '{"bytes":"aA="}',
    '{"bytes":"aGl="}',
    '{"bytes":"a"}',
    '{"bytes":"aG k="}',
    '{"bytes":"aGk=aGk="}',
    '{"date":"2031-03-04t05:06:07Z"}',
    '{"date":"2031-03-04T05:06:60Z"}',
    '{"date":"2031-03-04T05:06:07+24:00"}',
    '{"date":"2031-03-04T05:06:07Z\\n"}',
    '{"date":"2031-13-04T05:06:07Z"}',
    '{"date":"2100-02-29T05:06:07Z"}',
    '{"date":"0000-02-29T05:06:07-23:59"}',
    '{"url":"a:é😀"}',
    '{"url":"a:b\\u007f"}',
    '{"url":"a:"}',
    '{"short":"\\ud83d\\ud83d\\ud83d"}',
    '{"permission":1.5}',
    '{"shape":{"kind":1}}',
    '{"shape":{"kind":null}}',
    '{"shape":"point"}',
    '{"shape":{"kind":"named"}}',
    '{"system":{"size":1}}',
    '{"map":{"a/b~":1}}',
    ...[510, 511].flatMap((depth) =>
      ["any", "extra"].map((key) => `{"${key}":${"[".repeat(depth)}${"]".repeat(depth)}}`),
    ),
  ];
  const records = [
    ...recordsOf("values.cases"),
    ...extras.map((data) => `{"id":"1","component":"probe","event":"set","data":${data}}`),
  ];
  const expected = validatorVerdicts(records, join(conformance, "values.uigen.yaml"), ["duplicate-key"], {
    pointerPrefix: "/data",
  });
  assert.ok(expected.filter((one) => one !== "accepted").length > 50);

  for (const [index, record] of records.entries()) {
    const found = verdict(() => {
      const { body = JSON.parse(record) } = JSON.parse(record);
      const codec = body.event === "set" ? ProbeBridge.Set : ProbeBridge.Need;
      // As deep as it lies in its message.
      const [value] = runtime._uigen1.list(codec).decode([body.data]);
      assert.deepEqual(codec.parse(codec.stringify(value)), value);
    }).replace(" at /0", " at ");
    if (found.startsWith("limit-exceeded")) assert.match(expected[index], /^limit-exceeded/);
    else assert.equal(found, expected[index], record);
  }
});

test("each tree of trees.cases gets the validator's code and pointer", async () => {
  const { catalog } = await load("Widgets");
  const records = recordsOf("trees.cases").filter((record) => record.startsWith('{"type"'));
  const expected = validatorVerdicts(records, join(conformance, "widgets.uigen.yaml"), ["unknown-component"]);
  assert.ok(expected.filter((one) => one !== "accepted").length > 8);
  for (const [index, record] of records.entries()) {
    const found = verdict(() => runtime.ViewNode.decode(JSON.parse(record), { catalogs: [catalog] }));
    assert.equal(found, expected[index], record);
  }
});

test("each value of wire-values.cases gets the validator's code and pointer", async () => {
  const { Probe } = await load("Forms");
  const records = recordsOf("formats/wire-values.cases");
  const schema = join(formats, "forms.uigen.yaml");
  const expected = validatorVerdicts(records, schema, ["duplicate-key"], { flags: ["--type", "Probe"] });
  assert.ok(expected.filter((one) => one !== "accepted").length > 40);
  for (const [index, record] of records.entries()) {
    const found = verdict(() => {
      const text = Probe.stringify(Probe.parse(record));
      assert.equal(Probe.stringify(Probe.parse(text)), text);
    });
    assert.equal(found, expected[index], record);
  }
});

for (const [name, file, tag] of [
  ["Panels", "wire-trees.cases", "kind"],
  ["Boxes", "wire-trees.cases", "component"],
  ["Flat", "flat.cases", "type"],
]) {
  test(`each tree of ${name} gets the validator's code and pointer, and is written back as it came`, async () => {
    const module = await load(name);
    const options = { catalogs: [module.catalog], message: module.PanelMessage ?? module.Action };
    const trees = recordsOf(`formats/${file}`).filter((record) => tag in JSON.parse(record));
    const schema = join(formats, `${name.toLowerCase()}.uigen.yaml`);
    // A reader keeps a message of an unknown case.
    const expected = validatorVerdicts(trees, schema, ["unknown-component", "unknown-value"]);
    assert.ok(expected.filter((one) => one !== "accepted").length > 3);
    for (const [index, record] of trees.entries()) {
      const json = JSON.parse(record);
      const found = verdict(() => assert.deepEqual(runtime.ViewNode.decode(json, options).encode(), json));
      assert.equal(found, expected[index], record);

      const { tree, faults } = runtime.ViewNode.salvage(json, options);
      assert.deepEqual(tree.encode(), json, record);
      assert.equal(faults.length, found === "accepted" ? 0 : 1, record);
      for (const { code, pointer } of faults) assert.equal(`${code} at ${pointer}`, found, record);
    }
  });
}
