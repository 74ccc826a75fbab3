"""Generated Swift compiles without a warning in every language mode, under every setting and at every access level."""

import itertools

import pytest
from support.compilers import FEATURES, IS_THOROUGH, MAIN_ACTOR, emit_module, swiftc

AXES = [
    ["public", "package", "internal"],
    ["", "--single-module"],
    ["-swift-version 5", "-swift-version 6"],
    *(["", setting] for setting in [MAIN_ACTOR, *FEATURES]),
]
BASE = """
uigen: 1
module: Base
types: { Stamp: { fields: { at: date, next: "Stamp?" } }, Side: { enum: [front, back] } }
messages: { Note: { cases: { seen: ~ } } }
modifiers: { side: Side }
"""
TOP = """
uigen: 1
module: Top
imports: [Base]
types: { Size: { oneOf: { exact: double, side: Base.Side } } }
messages: { Action: { cases: { note: Base.Note } } }
components: { Card: { properties: { link: { type: url, default: "a:b" } }, events: { onTap: ~ }, children: any } }
bridges: { menu: { events: { show: { data: Base.Stamp, reply: { index: int } } } } }
channels:
  Camera:
    requests: { capture: { result: Base.Stamp, errors: [DENIED], completion: captured } }
    events: { ready: { data: { side: { type: Base.Side, default: front } } } }
"""


def pairwise(rows):
    """A few of the rows, in which every two values of two axes still meet."""

    def pairs(row):
        return set(itertools.combinations(enumerate(row), 2))

    missing, chosen = set().union(*map(pairs, rows)), []
    while missing:
        chosen.append(max(rows, key=lambda row: len(pairs(row) & missing)))
        missing -= pairs(chosen[-1])
    return chosen


ROWS = list(itertools.product(*AXES))


@pytest.mark.parametrize("row", ROWS if IS_THOROUGH else pairwise(ROWS), ids=lambda row: " ".join(filter(None, row)))
def test_a_combination(uigen, row):
    access, layout, *settings = row

    def generate(*arguments):
        result = uigen("generate", *arguments, "--swift-out", "out", "--lang", "swift")
        assert result.returncode == 0, result.stderr

    base, top = uigen.write("base.uigen.yaml", BASE), uigen.write("top.uigen.yaml", TOP)
    if layout:
        generate(base, top, layout, "--access", access, "--stubs", "out/Top/Stubs")
    else:
        # Only the last module of a chain can be internal.
        generate(base, "--access", "public" if access == "internal" else access)
        emit_module(uigen.folder, "Base", uigen.folder.glob("out/Base/*.swift"), *settings)
        generate(top, "--access", access)
    sources = uigen.folder.glob("out/**/*.swift" if layout else "out/Top/*.swift")
    swiftc(uigen.folder, "App" if layout else "Top", sources, "-emit-sil -o /dev/null -parse-as-library", *settings)


def test_internal_access_between_modules_is_refused_at_once(uigen):
    schemas = uigen.write("base.uigen.yaml", BASE), uigen.write("top.uigen.yaml", TOP)
    result = uigen("generate", *schemas, "--out", "out", "--access", "internal")
    assert (result.returncode, "--single-module" in result.stderr) == (2, True)
    assert not (uigen.folder / "out").exists()
