// Parses and then checks the samples that javascript.py wrote, with the code in each folder:  javascript.js MODULE FOLDER…
// Prints each step's least seconds, by the clock and of processor time. The folders take turns.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const ROUNDS = 7;
/** About what a page handles at once. A value is checked soon after it is parsed, while it is still young. */
const BATCH_SIZE = 100;

/** @typedef {{codec: {decode(value: unknown): unknown}, text: string}} Sample */

const [moduleName = "", ...folders] = process.argv.slice(2);
/** @type {[string, string][]} */
const rows = JSON.parse(readFileSync("samples.json", "utf8"));

/** @type {(folder: string) => Promise<Sample[]>} */
async function loadSamples(folder) {
  const load = (/** @type {string} */ name) => import(pathToFileURL(resolve(folder, `${name}.js`)).href);
  const exported = { ...(await load("uigen-runtime")), ...(await load(moduleName)) };
  return rows.map(([path, text]) => ({ codec: path.split(".").reduce((at, name) => at[name], exported), text }));
}

class Stopwatch {
  clock = 0;
  cpu = 0;

  /** @type {<T>(work: () => T) => T} */
  add(work) {
    const usage = process.cpuUsage();
    const start = performance.now();
    const result = work();
    this.clock += (performance.now() - start) / 1e3;
    const { user, system } = process.cpuUsage(usage);
    this.cpu += (user + system) / 1e6;
    return result;
  }
}

/** @param {Sample[]} samples */
function timeRound(samples) {
  const [parse, check] = [new Stopwatch(), new Stopwatch()];
  for (let first = 0; first < samples.length; first += BATCH_SIZE) {
    const batch = samples.slice(first, first + BATCH_SIZE);
    const parsed = parse.add(() => batch.map(({ text }) => JSON.parse(text)));
    const values = check.add(() => batch.map(({ codec }, index) => codec.decode(parsed[index])));
    if (values.includes(undefined)) throw new Error("a sample gave no value");
  }
  return { parse, check };
}

const sides = await Promise.all(folders.map(async (folder) => ({ folder, samples: await loadSamples(folder) })));
/** @type {Map<string, {clock: number, cpu: number}>} */
const best = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const { folder, samples } of sides) {
    for (const [step, time] of Object.entries(timeRound(samples))) {
      const { clock, cpu } = best.get(`${folder}.${step}`) ?? time;
      best.set(`${folder}.${step}`, { clock: Math.min(clock, time.clock), cpu: Math.min(cpu, time.cpu) });
    }
  }
}
for (const [name, { clock, cpu }] of best) console.log(name, clock, cpu);
