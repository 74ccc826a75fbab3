import assert from "node:assert/strict";
import { test } from "node:test";
import { awkwardText, load, run, uigen, write } from "./support.js";

const { ProbeBridge, Shape, Font, SystemFont, Permission } = await load("Values");
const awkward = await load("Awkward");
const { Keys, Text, Figure, Choice, Nest, Login } = awkward;
const Probe = ProbeBridge.Set;

test("dates, bytes and special numbers become JavaScript's own", () => {
  const json = { date: "2031-03-04T05:06:07.089923+02:00", bytes: "aGk", double: "$-infinity", holes: [1, null] };
  const value = Probe.decode(json);
  assert.deepEqual(value, {
    date: new Date("2031-03-04T03:06:07.089Z"),
    bytes: new Uint8Array([104, 105]),
    double: -Infinity,
    holes: [1, undefined],
    count: 3,
  });
  assert.deepEqual(Probe.encode(value), { ...json, date: "2031-03-04T03:06:07.089Z", bytes: "aGk=", count: 3 });
  assert.equal(json.bytes, "aGk");
  assert.equal(Probe.decode({ date: "0099-01-01T00:00:00.5Z" }).date.toISOString(), "0099-01-01T00:00:00.500Z");
});

test("an engine without the newer built-ins gives the same results", () => {
  const script = `
    delete Uint8Array.fromBase64; delete Uint8Array.prototype.toBase64; delete String.prototype.isWellFormed;
    const Probe = (await import("./Values.js")).ProbeBridge.Set;
    const attempt = (json) => { try { return Probe.encode(Probe.decode(json)); } catch (error) { return error.code; } };
    const inputs = [{ bytes: "/+8" }, { bytes: "AAEC".repeat(5000) }, { bytes: "aA=" }, { short: "\\ud83d😀" }];
    console.log(JSON.stringify(inputs.map(attempt)));`;
  assert.deepEqual(JSON.parse(run(process.execPath, write("old.js", script)).stdout), [
    { bytes: "/+8=", count: 3 },
    { bytes: "AAEC".repeat(5000), count: 3 },
    "invalid-format",
    { short: "\ufffd😀", count: 3 },
  ]);
});

test("readers drop unknown fields and nulls, in any order of keys", () => {
  assert.deepEqual(Probe.decode({ int: 1, extra: 2, bool: null, count: 4 }), { int: 1, count: 4 });
  assert.deepEqual(Probe.decode({ count: null, "": 0, bool: true, int: 1 }), { count: 3, bool: true, int: 1 });
  assert.deepEqual(awkward.Object.decode({ "": 1 }), {});
});

test("a lone surrogate reads as U+FFFD, in keys too", () => {
  const value = Probe.parse('{"short":"\\ud83d","any":{"\\udc00":["\\ud800"]}}');
  assert.deepEqual(value, { short: "\ufffd", any: { "\ufffd": ["\ufffd"] }, count: 3 });
});

test("writers refuse what the wire can't hold", () => {
  const cycle = { text: "a" };
  cycle.parent = cycle;
  for (const [value, code, pointer] of [
    [{ int: 2 ** 53 }, "out-of-range", "/int"],
    [{ int: Number.NaN }, "wrong-type", "/int"],
    [{ int: 1n }, "wrong-type", "/int"],
    [{ double: "$nan" }, "wrong-type", "/double"],
    [{ date: new Date(Number.NaN) }, "out-of-range", "/date"],
    [{ date: "2031-03-04T05:06:07Z" }, "wrong-type", "/date"],
    [{ map: new Map([["a", true]]) }, "wrong-type", "/map"],
    [{ any: { a: [() => {}] } }, "wrong-type", "/any/a/0"],
    [{ any: new Uint8Array(1) }, "wrong-type", "/any"],
    [{ list: new Array(1) }, "wrong-type", "/list/0"],
    [{ comment: {} }, "missing-field", "/comment"],
    [{ comment: cycle }, "limit-exceeded", `/comment${"/parent".repeat(511)}`],
  ]) {
    assert.throws(() => Probe.encode(value), { name: "WireError", code, pointer });
  }
  assert.throws(() => Probe.parse("{"), { code: "invalid-json" });
  assert.throws(() => Probe.parse(`{"any":${"[".repeat(1e6)}${"]".repeat(1e6)}}`), { code: "limit-exceeded" });
});

test("an error says where, what was expected and what was found, but no secret", () => {
  assert.throws(() => Keys.decode({ self: { "a/b~c": "x" } }), {
    message: 'at /self/a~1b~0c: expected a whole number, but found the string "x"',
  });
  assert.throws(() => Probe.decode({ font: { name: "a", size: true } }), /nearest branch needs a number at \/size/);
  assert.throws(() => Login.decode({ user_name: "a", password: 12345678 }), {
    pointer: "/password",
    found: "a number",
  });
});

test("__proto__, constructor and then are plain data", async () => {
  const value = Keys.parse('{"__proto__":"a","then":{"__proto__":{"polluted":1}},"0":5,"item_id":7}');
  assert.equal(value.constructor, undefined);
  assert.deepEqual([value.proto, value._0, value.itemId, value.toString], ["a", 5, 7, 1]);
  assert.equal(await value, value);
  assert.equal(
    Keys.stringify(value),
    '{"0":5,"__proto__":"a","toString":1,"then":{"__proto__":{"polluted":1}},"item_id":7}',
  );
  assert.equal(Keys.stringify({}), '{"toString":1}');
  assert.equal(Choice.stringify(Choice.parse('{"__proto__":1}')), '{"__proto__":1}');
  assert.throws(() => ProbeBridge.Need.decode({ é: 1 }), {
    code: "missing-field",
    expected: 'the field "constructor"',
  });
  assert.throws(() => ProbeBridge.Need.encode({ é: 1 }), { code: "missing-field" });
});

test("defaults keep their value, and are never shared", () => {
  const value = Text.decode({ version: -2 });
  assert.equal(value.text, `*/ /* \\(x) $\{x} " \` \r \u2028 </script> \0`);
  assert.deepEqual(
    Object.entries(value.map),
    Object.entries(JSON.parse('{"__proto__":1}')).concat([["b", Number.NaN]]),
  );
  assert.deepEqual([value.when.getUTCFullYear(), value.keys.itemId, value.figure.itemId], [2031, 2, 3]);
  assert.deepEqual(Text.encode({}), Text.encode(value));
  value.raw.a.push(2);
  assert.deepEqual(Text.decode({ version: -2 }).raw, { a: [1, null] });
});

test("writers supply constants, and take fields from getters", () => {
  const font = new (class {
    get size() {
      return 12;
    }
  })();
  assert.deepEqual(SystemFont.encode(font), { type: "system", size: 12 });
  assert.throws(() => SystemFont.encode({ type: "serif", size: 1 }), { code: "unknown-value" });
});

test("enums and cases have a member for each value", () => {
  assert.deepEqual([Permission.denied, awkward.Error.decode_, awkward.Error._2x], [-1, "decode", "2x"]);
  assert.deepEqual([Shape.point, Shape.circle({ radius: 2 })], [{ kind: "point" }, { kind: "circle", radius: 2 }]);
  assert.deepEqual([Shape.named("star"), Choice.blank()], [{ kind: "named", value: "star" }, { blank: {} }]);
  assert.equal(Figure.stringify(Figure.inline({})), '{"__proto__":"inline","size":4}');
  assert.deepEqual(awkward.Clash.decode({ itemId: "one", item_id: 1 }), { itemId_: "one", itemId: 1 });
});

test("match calls the case's handler, or $other", () => {
  const handlers = { circle: ({ radius }) => radius, named: (name) => name, $other: () => "other" };
  const results = [Shape.circle({ radius: 2 }), Shape.named("a"), Shape.point].map((one) => Shape.match(one, handlers));
  assert.deepEqual(results, [2, "a", "other"]);
  assert.throws(() => Choice.match("constructor", {}), /no handler for constructor/);
});

test("an open type keeps a case that it doesn't list", () => {
  const text = JSON.stringify({ later: [awkwardText] });
  assert.equal(Choice.stringify(Choice.parse(text)), text);
  assert.equal(Figure.stringify(Figure.parse('{"__proto__":"new","a_b":1}')), '{"__proto__":"new","a_b":1}');
  assert.throws(() => Choice.decode("blank"), { code: "wrong-type" });
});

test("aliases add up their bounds and optionality", () => {
  assert.deepEqual([awkward.Codec.decode(null), awkward.Loop.decode([[null]])], [undefined, [[undefined]]]);
  for (const text of ["", "abcd"]) assert.throws(() => awkward.Codec.decode(text), { code: "out-of-range" });
  assert.equal(awkward.Maybe.encode(awkward.Maybe.decode(null)), null);
});

test("a writer takes the branch of a oneOf that fits most closely", () => {
  assert.deepEqual(Font.encode({ name: "Splash", size: 1 }), { name: "Splash", size: 1 });
  assert.deepEqual(Font.encode({ name: "Splash", size: 1, extra: 2 }), { name: "Splash", size: 1 });
  assert.deepEqual(Font.encode({ size: 1, name: undefined }), { type: "system", size: 1 });
});

test("a oneOf is tried once for each value", () => {
  for (const [end, fits] of [
    [1, true],
    ["x", false],
  ]) {
    let visits = 0;
    let json = end;
    for (let level = 0; level < 200; level++) {
      const inner = json;
      json = {
        get inner() {
          assert.ok(++visits < 2000, "too many visits");
          return inner;
        },
        second: true,
      };
    }
    for (const convert of [() => Nest.decode(json), () => Nest.encode(json)]) {
      if (fits) assert.equal(convert().second, true);
      else assert.throws(convert, { code: "no-match", pointer: "" });
    }
  }
});

test("long chains of types load and check", async () => {
  const links = Array.from({ length: 12000 }, (_, at) => [
    `  A${at}: A${at + 1}?`,
    `  S${at}: { fields: { next: "S${at + 1}?" } }`,
  ]);
  const schema = ["uigen: 1", "module: Chain", "types:", ...links.flat(), "  A12000: int", "  S12000: int"];
  assert.equal(
    uigen("generate", write("chain.uigen.yaml", schema.join("\n")), "--lang=js", "--js-out=chain").status,
    0,
  );
  const { A0, S0 } = await load("chain/Chain");
  assert.deepEqual([A0.decode(1), S0.decode({ next: {} })], [1, { next: {} }]);
  assert.throws(() => A0.decode("1"), { code: "wrong-type" });
});
