"""A report names the real cause, and folds only equal causes."""

import json

import pytest
from log_records import compact, found
from small_schemas import HEAD, check, sending, sends, validation

EDITS = """{ Create: { fields: { create: string } }, Update: { fields: { update: list<int> } },
  T: { oneOf: { %s } } }"""
NESTED = """{ Size: { oneOf: { string: string, points: int } }, Box: { fields: { width: Size } },
  T: { oneOf: { box: Box, sizes: list<Size> } }, Flat: { oneOf: { size: Size, list: list<int> } } }"""


@pytest.mark.parametrize("branches", ["create: Create, update: Update", "update: Update, create: Create"])
@pytest.mark.parametrize(
    ("value", "branch", "leaf"),
    [
        ({"update": ["a", "b"]}, "update", '"a"'),
        ({"update": [1, "b"]}, "update", '"b"'),
        ({"create": 7}, "create", "7"),
    ],
)
def test_the_branch_whose_keys_are_there_is_blamed_at_its_leaf(uigen, branches, value, branch, leaf):
    [fault] = uigen.report(*validation(uigen, sending("T", EDITS % branches), sends(value)))["diagnostics"]
    assert fault["code"] == "no-match" and f"the nearest is '{branch}', but " in fault["message"]
    assert compact(sends(value)[0])[fault["column"] - 1 :].startswith(leaf)


@pytest.mark.parametrize(
    ("kind", "value", "message"),
    [
        ("Flat", True, "x is true, which fits no branch of Flat"),
        ("T", {"width": True}, "the nearest is 'box', but width is true, which fits no branch of Size"),
        ("T", [True], "the nearest is 'sizes', but each item of sizes is true, which fits no branch of Size"),
    ],
)
def test_a_union_inside_a_union_speaks_of_the_field(uigen, kind, value, message):
    [fault] = uigen.report(*validation(uigen, sending(kind, NESTED), sends(value)))["diagnostics"]
    assert message in fault["message"] and "string must be" not in fault["message"]


@pytest.mark.parametrize("format", ["text", "github"])
def test_only_equal_causes_fold(uigen, format):
    fields = ", ".join(f"f{index}: 'int?'" for index in range(27))
    types = f"{{ Wide: {{ fields: {{ {fields} }} }}, T: {{ oneOf: {{ wide: Wide, text: string }} }} }}"
    log = sends(*({f"f{index}": "a"} for index in [*range(27), 0, 0, 0, 0]))
    text = uigen(*validation(uigen, sending("T", types), log), "--limit", 0, "--format", format).stdout
    faults = [line for line in text.splitlines() if line.startswith(("run.jsonl:", "::error"))]
    assert [line.split("but ")[1].split()[0] for line in faults] == [f"f{index}" for index in range(27)]
    assert text.count("more like it") == text.count("4 more like it") == 1


def test_github_groups_repeats_and_annotates_the_schema(uigen):
    result = uigen(*validation(uigen, sending("int"), sends(*["a"] * 30)), "--format", "github")
    error, notice, summary = result.stdout.splitlines()
    assert error.startswith("::error file=run.jsonl,line=1,") and "also: 29 more like it" in error
    assert notice == (
        "::notice file=app.uigen.yaml,line=4,col=43,title=wrong-type::"
        "run.jsonl:1: x must be a whole number, not the string 'a'"
    )
    assert summary == "30 errors in 30 records."


def test_json_keeps_every_repeat(uigen):
    report = uigen.report(*validation(uigen, sending("int"), sends(*["a"] * 30)))
    assert found(report) == [(line, "wrong-type") for line in range(1, 31)]


def test_sarif_leads_to_the_schemas_line(uigen):
    report = json.loads(uigen(*validation(uigen, sending("int"), sends("a")), "--format", "sarif").stdout)
    [result] = report["runs"][0]["results"]
    places = [each["physicalLocation"] for each in result["locations"] + result["relatedLocations"]]
    assert {(each["artifactLocation"]["uri"], each["region"]["startLine"]) for each in places} == {
        ("run.jsonl", 1),
        ("app.uigen.yaml", 4),
    }


KEYS = (
    "ts keys are 'data', 'reply', 'replies', 'after', 'once', 'timeout', 'doc', 'name', 'since', 'platforms' "
    "and 'deprecated'"
)


@pytest.mark.parametrize(
    ("entry", "hint"),
    [
        ("repeats: true", "i" + KEYS),
        ("debounce: 3", "i" + KEYS),
        ("aftr: e", "did you mean 'after'? I" + KEYS),
        ("title: string", "put fields under 'data', as in 'data: { title: string }'"),
    ],
)
def test_an_unknown_key_of_an_event_is_a_field_only_if_it_has_a_type(uigen, entry, hint):
    report = check(uigen, f"bridges: {{ b: {{ events: {{ e: {{ {entry} }} }} }} }}")
    assert found(report, "code", "hint") == [("unknown-key", hint)]


@pytest.mark.parametrize(
    ("fields", "hint"),
    [
        ('{ a: "string | null" }', "a type that may be null ends in '?': write 'string?'"),
        ('{ a: "undefined|int" }', "a type that may be null ends in '?': write 'int?'"),
        (
            "{ a: int64 }",
            "an 'int' ends at ±(2^53 − 1), where JavaScript stops being exact; "
            "if a value can be larger, write 'string'",
        ),
        (
            "{ a: decimal }",
            "a 'double' rounds; to keep every digit write 'string', or count the smallest unit in an 'int'",
        ),
        ("{a:int}", "put a space after the colon: 'a: int'"),
    ],
)
def test_the_hint_for_a_type_gives_the_cause(uigen, fields, hint):
    assert found(check(uigen, f"types: {{ T: {{ fields: {fields} }} }}"), "hint") == [(hint,)]


def test_a_real_union_is_not_taken_for_an_optional(uigen):
    assert "oneOf" in check(uigen, sending('"string | int"'))["diagnostics"][0]["hint"]


def test_a_type_as_the_name_of_an_enum_value_points_to_cases(uigen):
    assert found(check(uigen, "types: { T: { enum: { a: list<int> } } }"), "code", "hint") == [
        ("ambiguous-name", "an enum's values hold no data; for choices that do, write 'cases' in the place of 'enum'")
    ]
    assert found(check(uigen, "types: { T: { enum: { s: string } } }")) == []


@pytest.mark.parametrize("section", ["docs", "diff"])
def test_an_empty_section_of_the_settings_sets_nothing(uigen, section):
    uigen.write("app.uigen.yaml", HEAD + sending("int"))
    uigen.write("uigen.yaml", f"schemas: [app.uigen.yaml]\n{section}:\n")
    assert uigen("check").stdout == "No faults in 1 schema file.\n"


@pytest.mark.parametrize(
    "summary", ["A size, e.g. 12 or 14, in points.", "A size, i.e. Width by height.", "A size of 1.5 points."]
)
def test_a_summary_is_the_whole_first_sentence(uigen, summary):
    schema = uigen.write("app.uigen.yaml", HEAD + f"types: {{ Size: {{ type: int, doc: '{summary} More.' }} }}")
    assert uigen("docs", schema, "--format", "markdown", "--out", "site").returncode == 0
    assert f"- [Size](size-type.md): {summary}" in (uigen.folder / "site/app/index.md").read_text().splitlines()
