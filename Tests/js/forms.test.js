// What the wire forms are as values. verdicts.test.js compares their faults with the validator's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generateFormats, load, loadOwn, run, runtime, verdict, write } from "./support.js";

generateFormats();
const { Probe, Owned, Mark, Ring } = await load("Forms");
const leaves = await load("Leaves");

/** Without the default and the constants, which are always written. */
function written(value) {
  const { preset, pale, version, ...rest } = Probe.encode(value);
  return rest;
}

test("absent, null and a value are three states", () => {
  for (const json of [{}, { three: null }, { three: 0 }]) {
    assert.deepEqual(Probe.decode(json), { ...json, preset: 5 });
    assert.deepEqual(written(json), json);
  }
  assert.deepEqual(Owned.encode({ owner: null }), { owner: null });
  assert.equal(
    verdict(() => Owned.encode({})),
    "missing-field at ",
  );
  assert.deepEqual(Mark.encode(Mark.note(null)), { kind: "note", value: null });
});

test("only an absent key takes the default of a nullable field", () => {
  const defaults = { none: null, some: 1, day: new Date("2028-02-29"), late: { n: 1 } };
  assert.deepEqual(leaves.Presets.decode({}), defaults);
  assert.deepEqual(leaves.Presets.encode({}), { none: null, some: 1, day: "2028-02-29", late: '{"n":1}' });
  const nulls = { some: null, aliased: null, holes: { a: null } };
  assert.deepEqual(leaves.Presets.decode(nulls), { ...defaults, ...nulls });
  assert.deepEqual(leaves.Presets.encode(nulls), { ...leaves.Presets.encode({}), ...nulls });
});

test("a time is kept to the millisecond, and a half goes away from zero", () => {
  const times = (key, numbers) => numbers.map((number) => Probe.decode({ [key]: number })[key].getTime());
  assert.deepEqual(times("milliseconds", [1.5, -1.5, -0.4, 1760000000000]), [2, -2, 0, 1760000000000]);
  assert.deepEqual(times("seconds", [1.25, -0.0015, 1760000000]), [1250, -2, 1760000000000]);
  const date = new Date("1969-12-31T23:59:58.500Z");
  assert.deepEqual(written({ seconds: date, milliseconds: date, days: [date] }), {
    seconds: -1.5,
    milliseconds: -1500,
    days: ["1969-12-31"],
  });
  assert.deepEqual(Probe.decode({ day: "0001-03-01" }).day, new Date("0001-03-01T00:00:00Z"));
  for (const key of ["seconds", "milliseconds", "day"]) {
    assert.equal(
      verdict(() => Probe.encode({ [key]: new Date(Number.NaN) })),
      `out-of-range at /${key}`,
    );
    assert.equal(
      verdict(() => Probe.encode({ [key]: 1 })),
      `wrong-type at /${key}`,
    );
  }
});

test("JSON in a string is its content in code", () => {
  const value = { number: 7, parcel: { spot: { x: 1 } } };
  const json = { number: "7", parcel: JSON.stringify({ spot: '{"x":1}' }) };
  assert.deepEqual(written(value), json);
  assert.deepEqual(Probe.decode(json), { ...value, preset: 5 });
  assert.equal(
    verdict(() => Probe.encode({ number: 10 })),
    "out-of-range at /number",
  );
  assert.equal(
    verdict(() => Probe.encode({ parcel: { spot: { x: "a" } } })),
    "wrong-type at /parcel/spot/x",
  );
});

test("texts of JSON go 16 deep", async () => {
  const { module } = await loadOwn("Dolls", 'types:\n  Doll: { fields: { inner: { type: "Doll?", as: json } } }');
  const doll = (depth) => (depth === 0 ? {} : { inner: doll(depth - 1) });
  const json = module.Doll.encode(doll(16));
  assert.deepEqual(module.Doll.decode(json), doll(16));
  assert.match(
    verdict(() => module.Doll.encode(doll(17))),
    /^limit-exceeded/,
  );
  assert.match(
    verdict(() => module.Doll.decode({ inner: JSON.stringify(json) })),
    /^limit-exceeded/,
  );
});

test("a fault doesn't quote text that may hold a secret", () => {
  for (const login of ['{"pin":"secret"', '"secret"', '{"user":"a","pin":["secret"]}']) {
    assert.throws(
      () => leaves.Sealed.decode({ login }),
      (error) => error instanceof runtime.WireError && !error.message.includes("secret"),
    );
  }
});

test("writers check a pattern, which takes linear time and names its source", () => {
  assert.throws(() => Probe.encode({ code: "A" }), /matches \/\^\[a-z\]\+\$\//);
  assert.equal(
    verdict(() => Probe.encode({ narrow: "aa" })),
    "invalid-format at /narrow",
  );
  const text = "a".repeat(2 ** 20);
  assert.equal(leaves.Slow.decode(text), text);
  assert.equal(
    verdict(() => leaves.Slow.decode(`${text}!`)),
    "invalid-format at ",
  );
  assert.equal(
    verdict(() => leaves.Odd.decode('</script>"*/😀😀')),
    "accepted",
  );
  assert.equal(
    verdict(() => leaves.Odd.decode('</script>"*/😀\ud83d')),
    "invalid-format at ",
  );
});

test("each pattern agrees with RegExp on every short text", async () => {
  const sources = ["", "^$", "a|^b", "^(ab|c)*$", "^[^a]{2,3}$", "b.é", "^\\w+\\d?$", "😀$", "^(a?){3}b", "[é-😀]a"];
  const types = sources.map((source, index) => `  P${index}: { type: string, pattern: ${JSON.stringify(source)} }`);
  const { module } = await loadOwn("Patterns", `types:\n${types.join("\n")}`);
  const texts = [""];
  for (const text of texts) if ([...text].length < 4) texts.push(...[..."abc1é😀\n"].map((last) => text + last));
  for (const [index, source] of sources.entries()) {
    const expression = new RegExp(source, "u");
    const accepted = texts.filter((text) => verdict(() => module[`P${index}`].decode(text)) === "accepted");
    assert.deepEqual(
      accepted,
      texts.filter((text) => expression.test(text)),
      source,
    );
  }
});

test("another spelling becomes the declared one", () => {
  const json = { tone: "LIGHT", unit: "metre", pale: "light" };
  assert.deepEqual(Probe.decode(json), { tone: "Pale", unit: "meter", pale: "Pale", preset: 5 });
  assert.deepEqual(written(json), { tone: "Pale", unit: "meter" });
  const moods = ["OK", "Fine", "__PROTO__", "o\u212a", "Other"].map((mood) => leaves.Mood.decode(mood));
  assert.deepEqual(moods, ["ok", "ok", "ok", "o\u212a", "Other"]);
});

test("an optional constant is always written", () => {
  for (const version of [undefined, null, 2]) assert.equal(Probe.encode({ version }).version, 2);
  assert.equal(
    verdict(() => Probe.encode({ version: 3 })),
    "unknown-value at /version",
  );
});

test("a struct that holds its case's tag serves alone and in the union", () => {
  const ring = Ring.decode({ radius: 1, kind: "ring" });
  assert.equal(Mark.stringify(Mark.ring(ring)), '{"kind":"ring","radius":1}');
  const disc = leaves.Disc.decode({ radius: 1, shape_kind: "disc" });
  assert.deepEqual(leaves.Outline.disc(disc), { shape_kind: "disc", radius: 1 });
  assert.equal(leaves.Outline.stringify(leaves.Outline.disc(disc)), '{"shape_kind":"disc","radius":1}');
});

test("a closed struct suggests a key, and takes those that its place needs", () => {
  assert.throws(() => Ring.decode({ kind: "ring", radus: 1 }), /at \/radus: .*did you mean "radius"/);
  const { OnResize } = leaves.FrameContext;
  assert.deepEqual(OnResize.decode({ n: 1, nodeId: "a", presentedId: "b" }), { n: 1 });
  assert.equal(
    verdict(() => OnResize.decode({ n: 1, metadata: {} })),
    "forbidden-field at /metadata",
  );
  assert.equal(
    verdict(() => leaves.Late.decode({ n: 1, nodeId: "a" })),
    "forbidden-field at /nodeId",
  );
});

test("a field may come from a module that isn't imported directly", () => {
  const script = `import { Note } from "./Leaves.js"; console.log(Note.stringify({ text: "a", id: 1, at: new Date(2000) }));`;
  assert.equal(run(process.execPath, write("note.js", script)).output, '{"at":2,"id":1,"text":"a"}\n');
});

test("a value of a later branch gains no null from an earlier one", () => {
  for (const json of [{}, { blank: null }]) {
    assert.deepEqual(leaves.FormOrAny.encode(leaves.FormOrAny.decode(json)), json);
  }
});
