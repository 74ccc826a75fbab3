"""Each limit of the tool holds at its edge: the last input within it passes, and the first past it is refused."""

import subprocess

import pytest
from log_records import compact, corner, found, schemas

HEADER = "uigen: 1\nmodule: M\n"
MEBIBYTE = 1 << 20


def field(body):
    return f"{HEADER}types:\n  A:\n    fields:\n      a: {body}\n"


def expanding_to(values):
    # The document with its four keys and four values, a list's 999 items, its aliases, and single values for the rest.
    aliases, rest = divmod(values - 9 - 999, 1000)
    return f"{HEADER}x-a: &a [{'a,' * 999}]\nx-b: [{'*a,' * aliases}{'a,' * rest}]\n"


def expanding_by(factor):
    # 20,000 values are written, of which 19,000 are aliases.
    return f"{HEADER}x-a: &a [{'a,' * (factor * 20 // 19 - 1)}]\nx-b: [{'*a,' * 19_000}{'a,' * 886}]\n"


def filled_in_default(depth):
    links = "".join(f"  T{n + 1}: {{ fields: {{ a: {{ type: T{n}, default: {{}} }} }} }}\n" for n in range(depth))
    return f"{HEADER}types:\n  T0: {{ fields: {{}} }}\n{links}"


SCHEMA_EDGES = {
    "bytes": (64 * MEBIBYTE, lambda size: HEADER.ljust(size, "#")),
    "depth of YAML": (128, lambda depth: f"{HEADER}x-a: {'[' * (depth - 1)}{']' * (depth - 1)}"),
    "depth through an alias": (
        128,
        lambda depth: f"{HEADER}x-a: &a [[]]\nx-b: {'[' * (depth - 3)}*a{']' * (depth - 3)}",
    ),
    "depth of a type": (128, lambda depth: field(f"{'list<' * depth}int{'>?' * depth}")),
    "depth of an untyped default": (
        128,
        lambda depth: field(f"{{type: any, default: {'[' * (depth - 5)}{']' * (depth - 5)}}}"),
    ),
    "depth of a filled-in default": (128, filled_in_default),
    "values in a default": (100_000, lambda count: field(f"{{type: list<int>, default: [{'0,' * (count - 1)}]}}")),
    "values from aliases": (1_000_000, expanding_to),
    "aliases of a long text": (999, lambda count: f"{HEADER}x-a: &a {'a' * 255_744}\nx-b: [{'*a,' * (count - 1)}]\n"),
    "growth from aliases": (100, expanding_by),
}


@pytest.mark.parametrize("name", SCHEMA_EDGES)
def test_a_schema_at_a_limit_and_past_it(uigen, name):
    limit, make = SCHEMA_EDGES[name]
    reports = [uigen.report("check", uigen.write("a.uigen.yaml", make(size))) for size in (limit, limit + 1)]
    assert [found(report, "code") for report in reports] == [[], [("limit-exceeded",)]]


def test_swift_compiles_the_deepest_types(uigen, root):
    lists, options = f"{'list<' * 128}int{'>' * 128}", f"{'list<map<' * 12}message{'>?>?' * 12}"
    uigen.write("a.uigen.yaml", f"{field(lists)}      b: {options}\n")
    assert uigen("generate", "a.uigen.yaml", "--lang", "swift", "--out", "out").returncode == 0
    command = ["swiftc", "-typecheck", "-warnings-as-errors", "-parse-as-library", "-module-name", "M"]
    command += ["-I", uigen.binary.parent / "Modules", *uigen.folder.rglob("*.swift")]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr[:2000]


FORMS = {"lines": "%s\n%s\n%s\n", "array": "[%s,\n %s,\n %s]", "console": "[uigen] %s\n[uigen] %s\n[uigen] %s\n"}
RECORD_EDGES = {
    "bytes": (64 * MEBIBYTE, lambda size: '"' + "x" * (size + 2 - len(compact(corner(free=None)))) + '"'),
    "depth": (512, lambda depth: "[" * (depth - 2) + "]" * (depth - 2)),
}


@pytest.mark.parametrize(("name", "form"), [("bytes", "lines"), *(("depth", form) for form in FORMS)])
def test_a_record_at_a_limit_and_past_it(uigen, name, form):
    limit, make = RECORD_EDGES[name]
    records = [compact(corner(free=None)).replace("null", make(size)) for size in (limit, limit + 1)]
    report = uigen.report(
        "validate", "-", *schemas("corners"), input=FORMS[form] % (*records, compact(corner(level=1)))
    )
    assert found(report) == [(2, "limit-exceeded"), (3, "wrong-type")]
