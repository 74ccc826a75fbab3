"""Wide structs and nodes, and enums of many values, are stored in other ways in Swift, and behave as small ones do."""

import pytest
from conftest import ROOT, Tool
from support.compilers import FEATURES, MAIN_ACTOR, link_program, run
from support.random_schemas import as_yaml

FIELDS = {
    "kind": {"type": "string", "const": "thing"},
    "title": {"type": "string", "maxLength": 5},
    "like_count": {"type": "int", "min": 0, "default": 7},
    "tags": "list<string>?",
    "due": {"type": "nullable<date>?", "as": "day"},
    "owner": {"type": "nullable<string>", "default": "me"},
    "pin": {"type": "string?", "sensitive": True},
    "old": {"type": "int?", "deprecated": True},
    "action": "message?",
    # As a name in Swift, this hides its own type.
    "名": "名?",
}
PLAIN_FIELDS = {key: field for key, field in FIELDS.items() if key != "action"} | {"ratio": "double?"}
PADDING = {f"pad{number}": "bool?" for number in range(20)}
ODD_VALUES = ['a"""#b', "\\#(c)", "\u00e9", "tab\t\u202e", "long" * 80]
VALUES = {key: {"name": f"odd{index}"} for index, key in enumerate(ODD_VALUES)}
VALUES |= {f"v{number}": {} for number in range(250)}
SCHEMA = {
    "uigen": 1,
    "module": "Large",
    "types": {
        "名": {"enum": ["a"]},
        "Narrow": {"fields": FIELDS},
        "Wide": {"fields": FIELDS | PADDING},
        "Inner": {"fields": {"items": "list<int>"}},
        "Nest": {
            "fields": {"next": "Nest?", "inner": "Inner?", "items": {"type": "list<int>", "default": []}} | PADDING
        },
        "Closed": {"enum": VALUES | {"v1": {"aliases": ["one"]}}},
        "Open": {"enum": VALUES | {"v1": {"deprecated": True}}, "open": True},
        "Numbers": {"type": "int", "enum": {str(number * 3): f"n{number + 9}" for number in range(-9, 200)}},
    },
    "components": {
        "Slim": {"properties": FIELDS, "events": {"on_tap": {"data": PLAIN_FIELDS}}, "children": "any"},
        "Broad": {"properties": FIELDS | PADDING, "events": {"on_tap": None}, "children": "any"},
    },
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    uigen = Tool(tmp_path_factory.mktemp("large"))
    uigen.write("large.uigen.yaml", as_yaml(SCHEMA).replace("\u202e", "\\u202e"))
    result = uigen("generate", "large.uigen.yaml", "--lang", "swift", "--swift-out", "out")
    assert result.returncode == 0, result.stdout + result.stderr
    return uigen.folder


@pytest.fixture(scope="module")
def program(folder):
    sources = [*folder.rglob("*.swift"), ROOT / "Tests/support/drivers/large/LargeTypes.swift"]
    return link_program(folder, "LargeTypes", sources, "-swift-version 6 -parse-as-library", MAIN_ACTOR, *FEATURES)


def test_only_the_large_types_are_stored_in_another_way(folder):
    lines = [line for file in folder.rglob("*.swift") for line in file.read_text().splitlines()]
    text = " ".join(lines)
    names = ["Narrow", "Wide", "Nest", "Inner", "SlimNode", "BroadNode"]
    slotted = [name for name in names if "Slotted" in text.partition(f"struct {name}")[2].partition("{")[0]]
    assert slotted == ["Wide", "Nest", "BroadNode"]
    assert text.count("_UIGen1.LargeEnum") == 3


@pytest.mark.parametrize("part", ["coding", "printing", "values", "contexts", "growth", "depth", "nodes", "enums"])
def test_they_behave_as_small_ones_do(program, part):
    assert run(program, part) == "done\n"
