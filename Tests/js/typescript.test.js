import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { conformance, folder, generateEnvelopes, generateFormats, load, run, uigen, write } from "./support.js";

generateFormats();
generateEnvelopes();

const declarations = readdirSync(folder).filter((name) => name.endsWith(".d.ts"));

const scripts = declarations.map((name) => name.replace(".d.ts", ".js"));

for (const strictness of [["--strict"], ["--strict", "--exactOptionalPropertyTypes", "--checkJs", "--allowJs"]]) {
  test(`tsc ${strictness.join(" ")} accepts all the output, and refuses just the lines marked so`, () => {
    const usage = readFileSync(join(import.meta.dirname, "usage.ts.txt"), "utf8");
    const flags = [...strictness, "--noEmit", "--target", "es2022", "--module", "nodenext"];
    const { output } = run(
      "tsc",
      ...flags,
      write("usage.ts", usage),
      ...declarations,
      ...(strictness.includes("--checkJs") ? scripts : []),
    );
    const errors = output.split(/^(?=\S)/m).filter(Boolean);
    const refusals = usage.split("\n").flatMap((line, index) => {
      const word = line.split("// refused: ")[1];
      return word ? [{ place: `usage.ts(${index + 1},`, word }] : [];
    });
    const fits = (error, { place, word }) => error.startsWith(place) && error.includes(word);
    assert.deepEqual(
      errors.filter((error) => !refusals.some((refusal) => fits(error, refusal))),
      [],
    );
    assert.deepEqual(
      refusals.filter((refusal) => !errors.some((error) => fits(error, refusal))),
      [],
    );
  });
}

test("each script exports the values that its declarations promise", async () => {
  for (const file of declarations) {
    const text = readFileSync(join(folder, file), "utf8");
    const values = text.matchAll(/^export (?:abstract )?(?:const|function|class) ([^\s:<(]+)/gm);
    const namespaces = text.matchAll(/^export namespace (\S+) \{(?:(?!^\}).)*?export const/gms);
    const promised = new Set([...values, ...namespaces].map((match) => match[1]));
    assert.deepEqual(new Set(Object.keys(await load(file.replace(".d.ts", "")))), promised, file);
  }
});

test("--js-prefix changes the scripts' imports, and not the declarations'", () => {
  assert.equal(uigen("generate", conformance, "--lang=js", "--js-out=mapped", "--js-prefix=uigen/").status, 0);
  const imports = (name) =>
    [...readFileSync(join(folder, "mapped", name), "utf8").matchAll(/from "(.*)";/g)].map((match) => match[1]);
  assert.deepEqual(imports("App.js").slice(0, 2), ["uigen/Posts.js", "uigen/uigen-runtime.core.js"]);
  const files = readdirSync(join(folder, "mapped")).filter((name) => name.endsWith(".js"));
  const pins = files.map((name) => `uigen/${name}`);
  assert.deepEqual(
    files.flatMap(imports).filter((name) => !pins.includes(name)),
    [],
  );
  assert.deepEqual(imports("App.d.ts"), ["./Posts.js", "./uigen-runtime.js"]);
});

test("`paths` gives the core the runtime's declarations", () => {
  const source = 'import { configure } from "uigen/uigen-runtime.core.js";\nconfigure({ appVersion: 2 });';
  const paths = { "uigen/uigen-runtime.core.js": ["./uigen-runtime.d.ts"] };
  const files = [write("page.ts", source)];
  const project = write("page.json", JSON.stringify({ files, compilerOptions: { strict: true, noEmit: true, paths } }));
  assert.match(run("tsc", "--project", project).output, /^page.ts\(2,.* 'number' is not assignable .*\n$/);
});
