"""The generated client talks to python-lsp-jsonrpc, both ways, over a child process's pipes."""

import subprocess
import sys

SCHEMA = """
uigen: 1
module: Peer
channels:
  Python:
    envelope:
      id: int
      request: { jsonrpc: "2.0", id: $id, method: $action, params: $data }
      event: { jsonrpc: "2.0", method: $action, params: $data }
      success: { jsonrpc: "2.0", id: $id, result: $data }
      failure: { jsonrpc: "2.0", id: $id, error: { code: $code, message: $message, data: $data } }
      cancel: { jsonrpc: "2.0", method: $$/cancelRequest, params: { id: $id } }
    requests:
      add: { data: { a: int, b: int }, result: int }
      sell: { data: { sku: string }, errors: { 7: soldOut } }
      hang: ~
      hold: { data: { value: int }, result: int }
      relay: { data: { method: string, params: "any?" }, result: { value: "any?", code: "int?", message: "string?" } }
      withdraw: { data: { method: string } }
      missing: ~
      page.join: { from: native, data: list<string>, result: string, errors: { 409: empty } }
      page.wait: { from: native }
      page.absent: { from: native }
    events:
      release: { from: web }
      ping: { from: web, data: list<string> }
      pong: { from: native, data: list<string> }
      hang.cancelled: { from: native }
"""

PAGE = """
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Python, PythonClient } from "./js/Peer.js";
import { configure, Recorder } from "./js/uigen-runtime.js";

const peer = spawn(process.argv[2], [process.argv[3]], { stdio: ["pipe", "pipe", "inherit"] });
const faults = [];
configure({ onError: (error) => faults.push(error), recorder: new Recorder(console.log) });
let waitSignal;
const python = new PythonClient({
  transport: {
    send: (text) => peer.stdin.write(`${text}\\n`),
    listen(receive) {
      const lines = createInterface({ input: peer.stdout }).on("line", receive);
      return () => lines.close();
    },
  },
  handlers: {
    pageJoin(words, call) {
      if (words.length === 0) throw call.error(Python.PageJoinError.empty, "no words");
      return words.join(" ");
    },
    pageWait: (_data, { signal }) => new Promise((resolve) => (waitSignal = signal).addEventListener("abort", resolve)),
  },
});
const next = (action) => new Promise((resolve) => python.on(action, resolve));

assert.equal(await python.add({ a: 2, b: 3 }), 5);
await assert.rejects(python.sell({ sku: "tea" }), { code: Python.SellError.soldOut, message: "no tea left" });
await assert.rejects(python.missing(), { code: -32601, status: "unsupported" });
python.send("ping", ["a\\n\\u2028😀"]);
assert.deepEqual(await next("pong"), ["a\\n\\u2028😀"]);

assert.deepEqual(await python.relay({ method: "page.join", params: ["a", "b"] }), { value: "a b" });
assert.deepEqual(await python.relay({ method: "page.join", params: [] }), { code: 409, message: "no words" });
assert.equal((await python.relay({ method: "page.absent" })).code, -32601);

const controller = new AbortController();
const aborted = python.hang(undefined, { signal: controller.signal });
controller.abort();
await assert.rejects(aborted, { name: "AbortError" });
await next("hang.cancelled");
await assert.rejects(python.hang(undefined, { timeout: 1 }), { code: "TIMEOUT" });
await next("hang.cancelled");
await python.withdraw({ method: "page.wait" });
assert.equal(waitSignal.aborted, true);

const values = Array.from({ length: 1000 }, (_, value) => value);
const held = values.map((value) => python.hold({ value }));
python.send("release");
assert.deepEqual(await Promise.all(held), values);

assert.deepEqual(faults, []);
peer.stdin.end();
"""


def test_the_client_talks_to_another_library(uigen, root):
    schema = uigen.write("peer.uigen.yaml", SCHEMA)
    generation = uigen("generate", schema, "--lang", "js", "--js-out", "js")
    assert generation.returncode == 0, generation.stderr
    uigen.write("package.json", '{ "type": "module" }')
    command = ["node", uigen.write("page.js", PAGE), sys.executable, root / "Tests/support/jsonrpc_peer.py"]
    page = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (page.returncode, page.stderr) == (0, "")

    assert page.stdout.count("\n") == 2031
    log = uigen.write("page.jsonl", page.stdout)
    assert uigen.report("validate", log, "--schema", schema, "--strict")["diagnostics"] == []
