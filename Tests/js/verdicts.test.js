// Generated JavaScript and the validator must agree on every value of the conformance cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { conformance, load, runtime, validate } from "./support.js";

function recordsOf(name) {
  const lines = readFileSync(join(conformance, "..", name), "utf8").split("\n");
  return lines.filter((line) => line.startsWith("{")).map((line) => line.split("#=>")[0].trim());
}

function verdict(decode) {
  try {
    decode();
    return "accepted";
  } catch (error) {
    if (error instanceof SyntaxError) return "invalid-json";
    assert.ok(error instanceof runtime.WireError, error);
    return `${error.code} at ${error.pointer}`;
  }
}

/** The first error of each line, but for the codes given. */
function validatorVerdicts(records, modules, ignored, pointerPrefix = "") {
  const paths = modules.map((name) => join(conformance, `${name}.uigen.yaml`));
  const errors = validate(records, paths).filter(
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
  const expected = validatorVerdicts(records, ["values"], ["duplicate-key"], "/data");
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
  const expected = validatorVerdicts(records, ["widgets"], ["unknown-component"]);
  assert.ok(expected.filter((one) => one !== "accepted").length > 8);
  for (const [index, record] of records.entries()) {
    const found = verdict(() => runtime.ViewNode.decode(JSON.parse(record), { catalogs: [catalog] }));
    assert.equal(found, expected[index], record);
  }
});
