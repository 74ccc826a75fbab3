// A real catalogue, from one import. $ADAPTIVE_CARDS names the folder of its JSON Schema and its samples.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { folder, run, uigen, write } from "./support.js";

const cards = process.env.ADAPTIVE_CARDS ?? "";

function samplesIn(name) {
  const samples = join(cards, "samples", name);
  const files = readdirSync(samples, { recursive: true }).filter((file) => file.endsWith(".json"));
  return files.map((file) => [file, JSON.parse(readFileSync(join(samples, file), "utf8").replace(/^\ufeff/, ""))]);
}

describe("Adaptive Cards as flat trees", { skip: !existsSync(cards) && "ADAPTIVE_CARDS names no folder" }, () => {
  let ViewNode;
  let options;

  before(async () => {
    const imported = uigen("import", join(cards, "schema-1.6.0.json"), "--module", "Cards", "--nodes", "type");
    assert.equal(imported.status, 0, imported.stderr);
    const generation = uigen("generate", write("cards.uigen.yaml", imported.stdout), "--lang=js", "--js-out=cards");
    assert.equal(generation.status, 0, generation.output);
    ({ ViewNode } = await import(join(folder, "cards/uigen-runtime.js")));
    options = { component: (await import(join(folder, "cards/Cards.js"))).AdaptiveCard };
  });

  test("tsc accepts the declarations, and a card built with them", () => {
    const usage = `import { AdaptiveCard, TextBlock } from "./cards/Cards.js";
      AdaptiveCard({ version: "1.6" }, [TextBlock({ text: "Hi", wrap: true })]).encode();`;
    const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
    assert.equal(run("tsc", ...flags, write("card.ts", usage)).output, "");
  });

  test("the valid cards are read, and written back equal", () => {
    const samples = samplesIn("valid");
    assert.ok(samples.length > 250);
    const refused = samples.filter(([file, json]) => {
      const { tree, faults } = ViewNode.salvage(json, options);
      assert.deepEqual(tree.encode(), json, file);
      if (faults.length === 0) assert.deepEqual(ViewNode.decode(json, options).encode(), json, file);
      return faults.length > 0;
    });
    assert.ok(refused.length <= 2, refused.map(([file]) => file).join());
  });

  test("the invalid cards are salvaged, and written back equal", () => {
    const trees = samplesIn("invalid").map(([file, json]) => {
      const salvaged = ViewNode.salvage(json, options);
      assert.deepEqual(salvaged.tree.encode(), json, file);
      return salvaged;
    });
    assert.ok(trees.some(({ tree, faults }) => faults.length > 0 && !tree.fault));
  });
});
