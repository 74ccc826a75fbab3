// Generates the test schemas with the built uigen, as a user would, and loads the result.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach } from "node:test";

export const root = resolve(import.meta.dirname, "../..");
export const conformance = join(root, "Tests/conformance/schemas");
export const schemas = join(import.meta.dirname, "schemas");
export const folder = mkdtempSync(join(tmpdir(), "uigen-js-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function run(command, ...parameters) {
  const result = spawnSync(command, parameters, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
  assert.ifError(result.error);
  return { ...result, output: result.stdout + result.stderr };
}

export function uigen(...parameters) {
  return run(resolve(root, process.env.UIGEN ?? ".build/debug/uigen"), ...parameters);
}

export function write(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

write("package.json", '{ "type": "module" }');

const ownSchemas = [];

function generate() {
  const generation = uigen("generate", conformance, schemas, ...ownSchemas, "--lang", "js", "--js-out", ".");
  assert.equal(generation.status, 0, generation.output);
}
generate();

export const load = (name) => import(join(folder, `${name}.js`));
export const runtime = await load("uigen-runtime");

/** Generates a test file's own module beside the others, so that it shares their runtime. */
export async function loadOwn(name, declarations) {
  const schema = write(`${name}.uigen.yaml`, `uigen: 1\nmodule: ${name}\n${declarations}`);
  ownSchemas.push(schema);
  generate();
  return { schema, module: await load(name) };
}

export const formats = join(root, "Tests/conformance/formats/schemas");
export const ownFormats = join(import.meta.dirname, "formats");

/** Adds the modules of flat trees and wire forms, which most tests can do without. */
export function generateFormats() {
  ownSchemas.push(formats, ownFormats);
  generate();
}

export const envelopes = join(import.meta.dirname, "envelopes");

/** Adds the module of channels with declared envelopes. */
export function generateEnvelopes() {
  ownSchemas.push(envelopes);
  generate();
}

/** The code and the pointer of the `WireError` that a function throws, or "accepted". */
export function verdict(decode) {
  try {
    decode();
    return "accepted";
  } catch (error) {
    if (error instanceof SyntaxError) return "invalid-json";
    assert.ok(error instanceof runtime.WireError, error);
    return `${error.code} at ${error.pointer}`;
  }
}

/** The validator's diagnostics for these lines of a log. */
export function validate(lines, schemaPaths, ...flags) {
  const log = write("log.jsonl", `${lines.join("\n")}\n`);
  const paths = schemaPaths.flatMap((path) => ["--schema", path]);
  const result = uigen("validate", log, ...paths, "--format", "json", "--limit", "0", ...flags);
  assert.ok(result.status < 2, result.output);
  return JSON.parse(result.stdout).diagnostics;
}

/** Collects what goes to the hook. A test fails unless it takes all of that, through the function returned. */
export function watchHook(describe = (error) => error.code) {
  const errors = [];
  beforeEach(() => runtime.configure({ onError: (error) => errors.push(error), recorder: undefined }));
  afterEach(() => assert.deepEqual(errors.splice(0), []));
  return () => errors.splice(0).map(describe);
}

export function startRecording() {
  const lines = [];
  runtime.configure({ recorder: new runtime.Recorder((line) => lines.push(line)) });
  return lines;
}

export const settle = () => new Promise((resolve) => setTimeout(resolve, 2));

/** Text that breaks careless quoting. */
export const awkwardText = "\"'\\ \u2028\u2029 </script> \0 😀";
