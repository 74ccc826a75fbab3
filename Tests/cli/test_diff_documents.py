"""`uigen diff --type`: NEW writes one value, and OLD reads it."""

import pytest
from support.logs import errors_by_record, sample

HEAD = "uigen: 1\nmodule: App\n"
LAYOUTS = ["", "nodes: { tag: kind }\n", "nodes: { tag: kind, properties: props }\n"]
SCREEN = """
types: { Page: { fields: { root: node<Card> } } }
messages: { Action: { cases: { open: ~ } } }
components:
  Card: { properties: { footer: "node<Row>?" } }
  Row: { children: [Text, Rule], events: { onTap: ~ } }
  Text: { properties: { size: int } }
  Rule: {}
  Unused: { properties: { n: bool } }
"""


def compare(uigen, old, new, *flags):
    uigen.write("old.uigen.yaml", HEAD + old)
    uigen.write("new.uigen.yaml", HEAD + new)
    return uigen.report("diff", "old.uigen.yaml", "new.uigen.yaml", *flags)["diagnostics"]


def assert_true_witnesses(uigen, found, name):
    bodies = [diagnostic["witness"]["body"] for diagnostic in found if diagnostic["severity"] == "error"]
    assert not any(errors_by_record(uigen, bodies, "new.uigen.yaml", "--type", name))
    assert all(errors_by_record(uigen, bodies, "old.uigen.yaml", "--type", name))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["Page", "Card"])
def test_a_witness_is_a_whole_document(uigen, layout, name):
    new = SCREEN.replace("size: int", "size: double").replace("n: bool", "n: int").replace("open: ~", "open: ~, go: ~")
    new = new.replace("[Text, Rule]", "[Text, Rule, Unused, Table]") + "  Table: {}\n"
    found = compare(uigen, layout + SCREEN, layout + new, "--type", name)
    assert sorted(each["code"] for each in found) == ["bad-child", "unknown-component", "unknown-value", "wrong-type"]
    assert_true_witnesses(uigen, found, name)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_what_the_document_cannot_hold_is_left_out(uigen, layout):
    assert compare(uigen, layout + SCREEN, layout + SCREEN.replace("n: bool", "n: int"), "--type", "Page") == []


def test_both_also_lets_old_write(uigen):
    old, new = "types: { T: double }", "types: { T: int }"
    assert compare(uigen, old, new, "--type", "T") == []
    assert {each["witness"]["writer"] for each in compare(uigen, old, new, "--type", "T", "--both")} == {"old"}


def test_a_struct_and_a_flat_component_are_compared_as_objects(uigen):
    struct = "types: { Text: { fields: { kind: 'string?', size: %s } } }"
    component = "nodes: { tag: kind }\ncomponents: { Text: { properties: { size: int } } }"
    assert compare(uigen, struct % "double", component, "--type", "Text") == []
    found = compare(uigen, struct % "bool", component, "--type", "Text")
    assert found
    assert_true_witnesses(uigen, found, "Text")


@pytest.mark.parametrize(("name", "version"), [("A", "NEW"), ("B", "OLD")])
def test_the_name_must_be_in_both(uigen, name, version):
    compare(uigen, "types: { A: int }", "types: { B: int }")
    result = uigen("diff", "old.uigen.yaml", "new.uigen.yaml", "--type", name)
    assert (result.returncode, result.stdout) == (2, "") and f"'{name}' in {version}" in result.stderr


@pytest.mark.parametrize("flags", [[], ["--nodes", "type"]])
def test_adaptive_cards_gained_a_table(uigen, adaptive_cards, flags):
    for version, number in [("old", "1.4.0"), ("new", "1.5.0")]:
        result = uigen("import", adaptive_cards / f"schema-{number}.json", "--module", "Cards", *flags)
        uigen.write(f"{version}.uigen.yaml", result.stdout)
    for scope in ([], ["--type", "AdaptiveCard"]):
        found = uigen.report("diff", "old.uigen.yaml", "new.uigen.yaml", *scope)["diagnostics"]
        assert any(each["name"].endswith((":Table", ".Table")) for each in found)
    assert_true_witnesses(uigen, found, "AdaptiveCard")
    cards = sample(uigen, "new.uigen.yaml", "--type", "AdaptiveCard")
    assert not any(errors_by_record(uigen, cards, "new.uigen.yaml", "--type", "AdaptiveCard"))
    assert "'Table'" in str(cards)
