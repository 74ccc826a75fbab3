// Each page's examples make one module, which must type-check and print what its comments say.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root, run, write } from "./support.js";

symlinkSync(join(root, "Generated/js"), join(folder, "js"));
copyFileSync(join(root, "Examples/Browser/page/bridge-component.js"), join(folder, "hotwire.js"));
const setUp = write(
  "set-up.js",
  `(await import("./hotwire.js")).installWebBridge();
  globalThis.document = { documentElement: { dataset: {} } };`,
);

const scripts = ["javascript", "javascript-messaging"].map((page) => {
  const blocks = readFileSync(join(root, `docs/${page}.md`), "utf8").matchAll(/^```js\n(.*?)^```/gms);
  const code = [...blocks].map((match) => match[1]).join("\n");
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
