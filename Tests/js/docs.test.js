// Each page's examples make one module, which must type-check and print what its comments say.

import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root, run, uigen, write } from "./support.js";

const pages = ["javascript", "javascript-flat-trees", "javascript-messaging", "javascript-envelopes"];

function blocksOf(page, language) {
  const text = readFileSync(join(root, `docs/${page}.md`), "utf8");
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].flatMap((match) => (match[1] === language ? [match[2]] : []));
}

// The repository's output, and beside it that of the pages' own schemas.
const ownSchemas = pages.flatMap((page) => blocksOf(page, "yaml"));
const paths = ownSchemas.map((schema, index) => write(`page${index}.uigen.yaml`, schema));
const generation = uigen("generate", ...paths, "--lang=js", "--js-out=pages");
assert.equal(generation.status, 0, generation.output);
for (const source of [join(root, "Generated/js"), join(folder, "pages")]) {
  cpSync(source, join(folder, "js"), { recursive: true });
}
copyFileSync(join(root, "Examples/Browser/page/bridge-component.js"), join(folder, "hotwire.js"));
const setUp = write(
  "set-up.js",
  `(await import("./hotwire.js")).installWebBridge();
  globalThis.document = { documentElement: { dataset: {} } };`,
);

const scripts = pages.map((page) => {
  const code = blocksOf(page, "js").join("\n");
  const script = write(`${page}.js`, code.replace("@hotwired/hotwire-native-bridge", "./hotwire.js"));

  test(`the examples of ${page}.md print what they say`, () => {
    const expected = [...code.matchAll(/\/\/ Prints: (.*\n)/g)].map((match) => match[1]);
    assert.ok(expected.length > 0);
    assert.equal(run(process.execPath, "--import", `./${setUp}`, script).output, expected.join(""));
  });
  return script;
});

test("the examples type-check", () => {
  const flags = ["--strict", "--allowJs", "--checkJs", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  const { status, output } = run("tsc", ...flags, ...scripts);
  assert.deepEqual([status, output], [0, ""]);
});
