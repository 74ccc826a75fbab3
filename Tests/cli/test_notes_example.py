"""Examples/Notes: Node and a Swift process, each on generated code, speak JSON-RPC over a pipe."""

import os
import re

from support.compilers import run


def test_the_conversation_is_the_readmes_and_its_log_is_valid(uigen, root):
    app = root / "Tests/Consumer/.build/debug/NotesApp"
    assert app.exists(), "run `make test-consumer` first"
    example = root / "Examples/Notes"
    printed = run("node", example / "page.js", app, timeout=60)
    assert printed == re.search(r"(?s)```text\n(.*?)```", (example / "README.md").read_text(encoding="utf-8"))[1]

    run("node", example / "page.js", app, timeout=60, env={**os.environ, "UIGEN_LOG": str(uigen.folder / "run.jsonl")})
    report = uigen.report("validate", "run.jsonl", "--schema", root / "schemas/notes", "--strict")
    assert (report["diagnostics"], report["summary"]["records"]) == ([], 16)
