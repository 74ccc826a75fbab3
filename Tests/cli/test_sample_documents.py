"""`uigen sample --type`, and through it the values of each kind of type."""

import json
import random
import re

import pytest
from support.logs import errors_by_record, sample, seeds
from support.random_schemas import SchemaMaker, as_yaml

HEAD = "uigen: 1\nmodule: App\n"


def documents(uigen, text, *flags):
    """Samples of T, which `validate` has accepted."""
    schema = uigen.write("app.uigen.yaml", HEAD + text)
    values = sample(uigen, schema, "--type", "T", *flags)
    assert not any(errors_by_record(uigen, values, schema, "--type", "T"))
    return values


def test_a_string_fits_all_its_patterns_and_reaches_both_lengths(uigen):
    types = "types: { Hex: { type: string, pattern: '^([0-9a-f]{2})+$' }, "
    types += "T: { type: Hex, pattern: ff, minLength: 3, maxLength: 301 } }"
    lengths = [len(text) for text in documents(uigen, types, "--count", 30)]
    assert (len(lengths), min(lengths), max(lengths)) == (30, 4, 300)


def test_a_string_reads_well_where_it_can(uigen):
    fields = r"email: { type: string, pattern: '^\S+@\S+$' }, code: { type: string, pattern: '^[^a-z]{3}-.+$' }"
    values = documents(uigen, f"types: {{ T: {{ fields: {{ {fields} }} }} }}", "--count", 30)
    assert "user@example.com" in [value["email"] for value in values]
    assert all(re.fullmatch(r"[\w.@#/:+-]+", value["code"], re.ASCII) for value in values)


def test_a_string_that_nothing_fits_is_named(uigen):
    types = "types:\n  T: { type: string, pattern: '^(aa)+$', minLength: 999999, maxLength: 999999 }\n"
    schema = uigen.write("app.uigen.yaml", HEAD + types + "  U: { fields: { t: 'T?' } }\n  V: int")
    results = [uigen("sample", schema.name, "--type", name) for name in "TUV"]
    assert [(result.returncode, bool(result.stdout)) for result in results] == [(2, False), (0, True), (0, True)]
    complaint = "no string fits the patterns and length of T (app.uigen.yaml:4:3)"
    assert [complaint in result.stderr for result in results] == [True, True, False]


def test_the_tour_shows_three_states_and_other_spellings(uigen):
    size = "{ enum: { small: { aliases: [tiny] } }, ignoreCase: true }"
    fields = "n: 'nullable<bool>?', size: Size, v: { type: 'int?', const: 1 }"
    values = documents(uigen, f"types: {{ Size: {size}, T: {{ closed: true, fields: {{ {fields} }} }} }}")
    assert {type(value.get("n", "absent")) for value in values} == {str, type(None), bool}
    assert {value["size"] for value in values} > {"small", "tiny"}
    assert {value["v"] for value in values} == {1}


def test_json_in_a_string_is_toured_too(uigen):
    types = (
        "types: { E: { enum: [a, b, c] }, T: { fields: { e: { type: E, as: json }, r: { type: R, as: json } } }, "
        "R: { fields: { r: { type: 'R?', as: json } } } }"
    )
    assert {json.loads(value["e"]) for value in documents(uigen, types)} == set("abc")


@pytest.mark.parametrize("nodes", ["{ tag: kind }", "{ tag: kind, properties: props }"])
def test_a_flat_tree_shows_each_child_and_may_leave_a_tag_out(uigen, nodes):
    components = "T: { children: { key: items, of: [A, B] } }, A: { properties: { n: int } }, B: {}, C: {}"
    trees = documents(uigen, f"nodes: {nodes}\ncomponents: {{ {components} }}")
    assert {tree.get("kind") for tree in trees} == {"T", None}
    assert {child["kind"] for tree in trees for child in tree.get("items", [])} == {"A", "B"}


def test_the_documents_of_random_schemas_are_valid(uigen):
    checked = 0
    for seed in seeds(6):
        made = SchemaMaker(random.Random(seed)).schema()
        schema = uigen.write("app.uigen.yaml", as_yaml(made))
        if uigen("check", schema).returncode != 0:
            continue
        for name in [*made["types"]][-2:] + [*made["components"]][:1]:
            values = sample(uigen, schema, "--type", name, "--seed", seed)
            assert not any(errors_by_record(uigen, values, schema, "--type", name)), (seed, name)
        checked += 1
    assert checked > len(seeds(6)) / 2
