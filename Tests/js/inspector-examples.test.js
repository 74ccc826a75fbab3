// The examples that the inspector offers as answers, for every type that the tests have.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exampleOf } from "../../Sources/Inspector/stand-in/examples.js";
import { Codec } from "../../Sources/JavaScriptRuntime/values/codec.js";
import { conformance, folder, formats, root, schemas, uigen, write } from "./support.js";

const runtimeSources = readdirSync(join(root, "Sources/JavaScriptRuntime"), { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .map((name) => join(root, "Sources/JavaScriptRuntime", name));

for (const [index, source] of [[conformance, schemas], [conformance, formats], [join(root, "schemas")]].entries()) {
  test(`each type of ${source.at(-1).slice(root.length + 1)} has an example that fits it`, async () => {
    const out = `examples${index}`;
    assert.equal(uigen("generate", ...source, "--js-out", out).status, 0);
    // The modules get the runtime's sources, which the inspector's sources import too.
    for (const part of readdirSync(join(folder, out)).filter((name) => /^uigen-runtime\.\w+\.js$/.test(name))) {
      write(`${out}/${part}`, runtimeSources.map((path) => `export * from ${JSON.stringify(path)};`).join("\n"));
    }
    const types = [];
    for (const file of readdirSync(join(folder, out)).filter((name) => /^\w+\.js$/.test(name))) {
      for (const [name, value] of Object.entries(await import(join(folder, out, file)))) {
        const members = value instanceof Codec ? [value] : Object.values(value);
        types.push(...members.filter((member) => member instanceof Codec).map((type) => [name, type]));
      }
    }
    assert.ok(types.length > 30);
    const lacking = types.filter(([, type]) => exampleOf(type) === undefined).map(([name]) => name);
    assert.deepEqual(lacking, []);
    for (const [, type] of types) type.parse(JSON.stringify(exampleOf(type)));
  });
}
