// Answers each line of `SEED KIND JSON` as Driver.swift does, with the modules in the folder SEED/js.

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

async function load(seed) {
  const scripts = readdirSync(`${seed}/js`).filter((name) => name.endsWith(".js"));
  const modules = await Promise.all(scripts.map((name) => import(resolve(seed, "js", name))));
  const main = modules.find((module) => `Proof${seed}` in module);
  const { ViewNode, WireError } = modules[scripts.indexOf("uigen-runtime.js")];
  const [codec, options] = [main[`Proof${seed}`], { message: main[`Proof${seed}Message`] }];
  return (kind, json) => {
    try {
      if (kind === "value") return { value: JSON.parse(codec.stringify(codec.parse(json))) };
      if (kind === "salvage") {
        return {
          value: ViewNode.salvage(JSON.parse(json), options).faults.map(({ code, pointer }) => [code, pointer]),
        };
      }
      return { value: ViewNode.decode(JSON.parse(json), options).encode(options) };
    } catch (error) {
      if (error instanceof WireError) return { error: [error.code, error.pointer], found: error.found };
      throw new Error(`${seed} ${kind} ${json}`, { cause: error });
    }
  };
}

const drivers = {};
for (const [, seed, kind, json] of readFileSync(0, "utf8").matchAll(/^(\S+) (\S+) (.*)$/gm)) {
  drivers[seed] ??= await load(seed);
  console.log(JSON.stringify(drivers[seed](kind, json)));
}
