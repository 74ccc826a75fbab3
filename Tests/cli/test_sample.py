"""`uigen sample`, with `validate` as the judge."""

import random

import pytest
from support.logs import as_log, sample, seeds
from support.random_schemas import SchemaMaker, as_yaml

HEAD = "uigen: 1\nmodule: App\n"
# The last two come where an earlier branch of a oneOf takes a value that was made for a later one.
EXPECTED_WARNINGS = {"deprecated", "unknown-field", "unlisted-value"}


def assert_valid(uigen, records, schema, is_complete=True):
    report = uigen.report("validate", "-", "--schema", schema, "--coverage", input=as_log(records))
    assert [found for found in report["diagnostics"] if found["code"] not in EXPECTED_WARNINGS] == []
    if is_complete:
        assert report["coverage"]["unused"] == []


def with_data(uigen, data, types="{}"):
    return uigen.write(
        "app.uigen.yaml", f"{HEAD}types: {types}\nbridges: {{ b: {{ events: {{ e: {{ data: {data} }} }} }} }}\n"
    )


@pytest.mark.parametrize(
    "schema",
    [
        "Tests/conformance/schemas",
        *[f"schemas/{name}" for name in ("swiftuiml", "social", "hotwire", "journey", "home-assistant", "notes")],
    ],
)
def test_real_schemas_are_covered(uigen, root, schema):
    assert_valid(uigen, sample(uigen, root / schema), root / schema)
    assert_valid(uigen, sample(uigen, root / schema, "--seed", 7, "--count", 1000), root / schema)


def test_random_schemas_are_covered(uigen):
    checked = 0
    for seed in seeds(25):
        schema = uigen.write("app.uigen.yaml", as_yaml(SchemaMaker(random.Random(seed)).schema()))
        if uigen("check", schema).returncode == 0:
            assert_valid(uigen, sample(uigen, schema, "--seed", seed), schema)
            checked += 1
    assert checked > len(seeds(25)) / 2


def test_cases_count_only_where_no_earlier_branch_hides_them(uigen):
    types = "{ Tool: { cases: { pen: ~, brush: ~, knife: ~ } }, Hidden: { oneOf: { text: string, tool: Tool } } }"
    schema = with_data(uigen, '{ hidden: Hidden, plain: "list<list<list<Tool>>>" }', types)
    for seed in range(5):
        assert_valid(uigen, sample(uigen, schema, "--seed", seed), schema)


def test_a_seed_decides_the_log(uigen, root):
    logs = [uigen("sample", root / "schemas/social", "--seed", seed).stdout for seed in (1, 1, 2)]
    assert logs[0] == logs[1] != logs[2]


@pytest.mark.parametrize("folder", ["journey", "notes"])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 201])
def test_any_count_gives_that_many_valid_records(uigen, root, folder, count):
    records = sample(uigen, root / "schemas" / folder, "--count", count)
    assert len(records) == count
    assert_valid(uigen, records, root / "schemas" / folder, is_complete=False)


@pytest.mark.parametrize("count", range(1, 8))
def test_a_once_event_gets_one_reply_in_time_wherever_the_log_ends(uigen, count):
    events = "{ b: { once: true, after: a, replies: { good: ~, bad: ~ } }, a: { once: true, timeout: 1 } }"
    schema = uigen.write("app.uigen.yaml", f"{HEAD}bridges: {{ b: {{ events: {events} }} }}")
    records = sample(uigen, schema, "--count", count)
    assert len(records) == count
    assert_valid(uigen, records, schema, is_complete=count >= 6)


def test_modules_keep_their_own_layouts(uigen):
    for name, nodes in [("A", ""), ("B", "nodes: { tag: kind }")]:
        box = "{ children: any, properties: { content: 'node?' } }"
        uigen.write(f"schemas/{name}.uigen.yaml", f"uigen: 1\nmodule: {name}\n{nodes}\ncomponents: {{ {name}: {box} }}")
    assert_valid(uigen, sample(uigen, "schemas", "--count", 100), "schemas")


def test_a_log_too_short_for_the_tour_says_so(uigen, root):
    assert "too short" in uigen("sample", root / "schemas/social", "--count", 3).stderr
    assert uigen("sample", root / "schemas/social").stderr == ""


def test_reaches_both_edges_of_every_bound_however_deep(uigen):
    inner = """{ Inner: { fields: { n: { type: int, min: -3, max: 900 }, x: { type: double, min: 0.25, max: 0.5 },
      s: { type: string, minLength: 2, maxLength: 300 }, b: { type: bytes, minLength: 3, maxLength: 30 },
      l: { type: list<bool>, minLength: 1, maxLength: 40 }, m: { type: map<int>, maxLength: 9 } } } }"""
    schema = with_data(uigen, '{ deep: "list<list<list<list<list<list<Inner>>>>>>" }', inner)
    found = [record["body"]["data"]["deep"] for record in sample(uigen, schema)]
    for _ in range(6):
        found = [item for items in found for item in items]
    measures = {key: [item[key] if key in "nx" else len(item[key]) for item in found] for key in "nxsblm"}
    assert {key: (min(values), max(values)) for key, values in measures.items()} == {
        "n": (-3, 900), "x": (0.25, 0.5), "s": (2, 300), "b": (4, 40), "l": (1, 40), "m": (0, 9),
    }  # fmt: skip


def test_recursion_and_long_chains_end(uigen):
    types = """{ Tree: { fields: { kids: { type: list<Expr>, minLength: 2, maxLength: 50 }, up: "Tree?" } },
      Expr: { cases: { tree: Tree, pair: { data: { l: Expr, r: Expr } }, leaf: ~ } } }"""
    schema = with_data(uigen, "Tree", types)
    assert_valid(uigen, sample(uigen, schema, "--count", 200), schema)

    structs = ", ".join(f"T{index}: {{ fields: {{ next: T{index + 1} }} }}" for index in range(3000))
    schema = with_data(uigen, '{ far: "T0?", near: T2600 }', f"{{ {structs}, T3000: int }}")
    assert_valid(uigen, sample(uigen, schema), schema)


def test_what_no_record_can_hold_is_named(uigen):
    doubling = ", ".join(f"T{index}: {{ fields: {{ a: T{index + 1}, b: T{index + 1} }} }}" for index in range(80))
    events = "{ huge: T0, fine: ~ }"
    schema = uigen.write(
        "app.uigen.yaml", f"{HEAD}types: {{ {doubling}, T80: int }}\nbridges: {{ b: {{ events: {events} }} }}"
    )
    result = uigen("sample", schema)
    assert result.returncode == 0 and result.stdout.count("\n") == 1
    assert "no valid record can show the event b.huge." in result.stderr


def test_a_schema_with_nothing_to_send_is_refused(uigen):
    result = uigen("sample", uigen.write("app.uigen.yaml", HEAD + "types: { ID: string }"))
    assert (result.returncode, result.stdout) == (2, "") and "nothing to send" in result.stderr
