"""The means by which test_release.py finds a break: each finds one, and lets a harmless change pass."""

import json
import shutil
import sys

import pytest
from support.compilers import emit_module, run
from support.release import js_api, swift_api
from support.release.checkout import correct, extract
from support.release.promises import Correction

SWIFT = """
public enum _Namespace { public static func call() {} }
public enum Side { case web }
public protocol Handler { func handle() }
public struct Box { public func open() {} }
public struct Lid {}
public func close() {}
"""
MESSAGE_KEY = """
uigen: 1
module: App
messages:
  Chat:
    cases: { message: string }
"""


def swift_breaks(folder, changes):
    changed = SWIFT
    for old, new in changes.items():
        changed = changed.replace(old, new)
    interfaces = []
    for name, text in [("old", SWIFT), ("new", changed)]:
        (folder / name).mkdir()
        (folder / name / "Kit.swift").write_text(text)
        emit_module(folder / name, "Kit", ["Kit.swift"], "-enable-testing")
        interfaces.append(swift_api.Interface(folder / name / "api", ["Kit"], ["-I", folder / name]))
    return swift_api.breaks(*interfaces)


def test_swift_breaks_are_found(tmp_path):
    changes = {
        "call": "invoke",
        "case web": "case web, native",
        "func handle()": "func handle(); func finish()",
        "public func open": "func open",
        "public struct Lid": "package struct Lid",
        "public func close": "@MainActor public func close",
    }
    found = "\n".join(swift_breaks(tmp_path, changes))
    for name in ["_Namespace.call()", "Side.native", "Handler.finish()", "Box.open()", "Lid", "close()"]:
        assert name in found


def test_swift_may_add_move_and_deprecate(tmp_path):
    changes = {
        "func handle() }": "func handle(); func finish() }\nextension Handler { public func finish() {} }",
        "struct Box {": "struct Box { public func shake() {} }\nextension Box {",
        "public func close": "@available(*, deprecated) public func close",
    }
    assert swift_breaks(tmp_path, changes) == []


def test_javascript_breaks_are_found_and_additions_pass(root, tmp_path):
    (tmp_path / "package.json").write_text('{ "type": "module" }')
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
        for file in [*root.glob("Generated/js/uigen-runtime.*"), *root.glob("Generated/js/Kiosk.*")]:
            shutil.copy(file, tmp_path / name)
    for file, old, new in [
        ("uigen-runtime.d.ts", "catalogs?", "vocabularies?"),
        ("uigen-runtime.d.ts", "version?: string", "version?: number"),
        ("uigen-runtime.d.ts", "session?: string", "session?: string | null"),
        ("uigen-runtime.d.ts", "configure(changes: Settings)", "configure(changes: Settings, more: number)"),
        ("uigen-runtime.d.ts", "export class Recorder {", "export const added: 1;\nexport class Recorder { add(): 1;"),
        ("uigen-runtime.channels.js", "uninstall(", "remove("),
        ("uigen-runtime.js", "  catalog: ", "  vocabulary: "),
        ("Kiosk.js", "export const Cents", "const Cents"),
    ]:
        path = tmp_path / "new" / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
    assert set(js_api.breaks(tmp_path / "old", tmp_path / "new")) == {
        "uigen-runtime.d.ts: CodingOptions.catalogs is gone",
        "uigen-runtime.d.ts: CodingOptions.catalogs as optional is gone",
        "uigen-runtime.d.ts: configure with 1 arguments is gone",
        "uigen-runtime.d.ts: Capability.version: string is gone",
        "uigen-runtime.js: MockHost.uninstall is gone",
        "uigen-runtime.js: _uigen1.catalog is gone",
        "Kiosk.js: Cents is gone",
    }


def test_a_release_that_the_clone_lacks_fails_with_advice(tmp_path):
    with pytest.raises(AssertionError, match="git fetch --unshallow"):
        extract("0000000", tmp_path)


def test_a_correction_applies_once_or_fails(tmp_path):
    (tmp_path / "a.cases").write_text("1 #=> wrong-type")
    correction = Correction("0000000", "a.cases", " #=> wrong-type", "", "1 is a number")
    correct(tmp_path, correction)
    assert (tmp_path / "a.cases").read_text() == "1"
    with pytest.raises(AssertionError, match="just once"):
        correct(tmp_path, correction)


def test_new_warnings_are_hidden_from_a_release_and_nothing_else(uigen, root):
    def report(*arguments):
        script = root / "Tests/support/release/without_warnings.py"
        command = [sys.executable, script, "unknown-field,message-key", uigen.binary, *arguments, "--format", "json"]
        return [item["code"] for item in json.loads(run(*command, cwd=uigen.folder))["diagnostics"]]

    schema = uigen.write("a.uigen.yaml", "uigen: 1\nmodule: A\nbridges:\n  a: { events: { b: { deprecated: true } } }")
    log = uigen.write("a.jsonl", '{"id":"1","component":"a","event":"b","data":{"c":1}}')
    command = ["validate", log, "--schema", schema]
    assert {item["code"] for item in uigen.report(*command)["diagnostics"]} == {"deprecated", "unknown-field"}
    assert report(*command) == ["deprecated"]

    uigen.write(schema, MESSAGE_KEY)
    assert [item["code"] for item in uigen.report("check", schema)["diagnostics"]] == ["message-key"]
    assert report("check", schema) == []
