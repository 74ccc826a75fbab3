// Parses and then checks the samples that javascript.py wrote, and prints the best total time of each step.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const ROUNDS = 7;
/** About what a page handles at once. A value is checked soon after it is parsed, while it is still young. */
const BATCH_SIZE = 100;

const [folder = "", moduleName = ""] = process.argv.slice(2);
const load = (/** @type {string} */ name) => import(pathToFileURL(join(folder, `${name}.js`)).href);
const exported = { ...(await load("uigen-runtime")), ...(await load(moduleName)) };

/** @type {[string, string][]} */
const rows = JSON.parse(readFileSync(join(folder, "samples.json"), "utf8"));
const samples = rows.map(([path, text]) => ({ codec: path.split(".").reduce((at, name) => at[name], exported), text }));

function timeRound() {
  const seconds = { parse: 0, check: 0 };
  for (let first = 0; first < samples.length; first += BATCH_SIZE) {
    const batch = samples.slice(first, first + BATCH_SIZE);
    const start = performance.now();
    const parsed = batch.map(({ text }) => JSON.parse(text));
    const middle = performance.now();
    const values = batch.map(({ codec }, index) => codec.decode(parsed[index]));
    seconds.check += (performance.now() - middle) / 1000;
    seconds.parse += (middle - start) / 1000;
    if (values.includes(undefined)) throw new Error("a sample gave no value");
  }
  return seconds;
}

const rounds = Array.from({ length: ROUNDS }, timeRound);
const best = (/** @type {"parse" | "check"} */ step) => Math.min(...rounds.map((round) => round[step]));
console.log(JSON.stringify({ parse: best("parse"), check: best("check") }));
