"""Schemas that are sound, but don't mean what they seem to."""

import pytest
from log_records import found
from small_schemas import HEAD, check

STRUCTS = """
types:
  Name: { fields: { name: "string?" } }
  Place: { fields: { lat: double, lon: double } }
  Peak: { fields: { lat: double, lon: double, height: double } }
  Open: { enum: [red], open: true }
  Closed: { enum: [red] }
"""


@pytest.mark.parametrize(
    ("first", "second", "is_reached"),
    [
        ("Name", "Place", False),
        ("Place", "Peak", False),
        ("double", "int", False),
        ("string", "url", False),
        ("string", "Closed", False),
        ("Open", "string", False),
        ("list<double>", "list<int>", False),
        ("Place", "Name", True),
        ("Peak", "Place", True),
        ("int", "double", True),
        ("Closed", "string", True),
        ("{ type: int, max: 5 }", "int", True),
    ],
)
def test_a_branch_that_an_earlier_one_covers(uigen, first, second, is_reached):
    report = check(uigen, STRUCTS + f"  T: {{ oneOf: {{ one: {first}, two: {second} }} }}")
    message = "readers never take the branch 'two': 'one' comes first, and fits all its values"
    expected = [] if is_reached else [("warning", "unreachable-branch", message)]
    assert found(report, "severity", "code", "message") == expected


@pytest.mark.parametrize(
    "body",
    [
        "types: { T: { fields: { URL: string, url: url } } }",
        "types: { T: { enum: [URL, url] } }",
        "components: { Link: { properties: { URL: string, url: url } } }",
    ],
)
def test_a_key_that_takes_a_later_ones_name(uigen, body):
    assert found(check(uigen, body), "severity", "code", "message") == [
        ("warning", "ambiguous-name", "'url' is called 'url2' in code, since 'URL' comes first and takes 'url'")
    ]


def test_a_name_of_its_own_settles_it(uigen):
    assert found(check(uigen, "types: { T: { fields: { URL: { type: string, name: legacy }, url: url } } }")) == []


def swift(uigen):
    return "".join(path.read_text() for path in sorted(uigen.folder.glob("out/swift/**/*.swift")))


def test_generate_warns_and_keeps_the_numbered_name(uigen):
    schema = uigen.write("app.uigen.yaml", HEAD + "types: { T: { fields: { URL: string, url: int } } }")
    result = uigen("generate", schema, "--out", "out")
    assert (result.returncode, result.stderr.count("[ambiguous-name]")) == (0, 1)
    assert "var url2: " in swift(uigen)


@pytest.mark.parametrize(
    ("flags", "prefix", "warnings"),
    [(["--single-module"], "", 1), (["--single-module"], "prefix: Staff\n", 0), ([], "", 0)],
)
def test_two_modules_with_one_name_in_a_single_module(uigen, flags, prefix, warnings):
    user = "types: { User: { fields: { id: int } } }"
    uigen.write("schemas/app.uigen.yaml", HEAD + user)
    uigen.write("schemas/admin.uigen.yaml", f"uigen: 1\nmodule: Admin\n{prefix}{user}")
    result = uigen("generate", "schemas", "--out", "out", *flags)
    message = "'User' means that of Admin, so this one of App is renamed [ambiguous-name]"
    assert (result.returncode, result.stderr.count(message), result.stderr.count("warning:")) == (0, warnings, warnings)


@pytest.mark.parametrize(
    ("declaration", "count"),
    [
        ("{ enum: [“small”, ‘large’] }", 2),
        ("{ fields: { “size”: int } }", 1),
        ("{ fields: { size: { type: string, default: “small” } } }", 1),
        ("{ fields: { size: { type: string, const: “small” } } }", 1),
        ("{ tag: “kind”, cases: { a: ~ } }", 1),
        ('{ enum: ["“small”", it’s] }', 0),
        ("{ doc: “Small” is the least., enum: [small] }", 0),
    ],
)
def test_curly_quotes_that_would_go_on_the_wire(uigen, declaration, count):
    report = check(uigen, f"types: {{ T: {declaration} }}")
    assert found(report, "severity", "code") == [("warning", "curly-quotes")] * count
