"""What imported schemas accept, against PyPI's jsonschema, the cards of Adaptive Cards, and uigen's own export."""

import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from support.damage import damaged
from support.logs import errors_by_record, sample, seeds
from support.random_json_schemas import JSONSchemaMaker, random_value


def import_as(uigen, name, *arguments):
    """Writes the schema, which must pass `check`, and returns the warnings."""
    result = uigen("import", *arguments, "--module", "Imported")
    assert result.returncode == 0, result.stderr
    codes = {each["code"] for each in uigen.report("check", uigen.write(name, result.stdout))["diagnostics"]}
    assert codes <= {"unreachable-branch"}
    return result.stderr


def verdicts(uigen, values, schema, name):
    return [not errors for errors in errors_by_record(uigen, values, schema, "--type", name)]


def with_a_key_for_each_definition(document):
    """One type, `All`, then checks a value of any definition."""
    properties = {name: {"type": "array", "items": {"$ref": f"#/$defs/{name}"}} for name in document["$defs"]}
    return document | {"title": "All", "type": "object", "properties": properties}


@pytest.mark.parametrize("flags", [[], ["--nodes", "kind"]], ids=["types", "nodes"])
def test_random_schemas_take_every_valid_value_and_list_what_they_widen(uigen, flags):
    counts = Counter()
    for seed in seeds(12):
        rng = random.Random(seed)
        document = with_a_key_for_each_definition(JSONSchemaMaker(rng, count=rng.choice([1, 1, 2, 6])).document())
        warnings = import_as(uigen, "app.uigen.yaml", uigen.write("app.json", json.dumps(document)), *flags)
        values = [{rng.choice(list(document["$defs"])): [random_value(rng)]} for _ in range(150)]
        samples = sample(uigen, "app.uigen.yaml", "--type", "All", "--count", 20, "--seed", seed)
        values += samples + [damaged(value, rng) for value in samples * 3]
        judge = Draft202012Validator(document)
        for value, is_accepted in zip(values, verdicts(uigen, values, "app.uigen.yaml", "All"), strict=True):
            text, is_valid = json.dumps(value), judge.is_valid(value)
            # These differ in every schema, as the page on import says. Python's `$` also matches before a line break.
            if any(mark in text for mark in ["900719925474099", "e+", "\\n"]):
                continue
            assert is_accepted or not is_valid, (seed, text)
            if not warnings and not flags and "null" not in text and '"$' not in text:
                assert is_accepted == is_valid, (seed, text)
                counts["exact", is_valid] += 1
            counts[is_valid] += 1
    assert counts[True] > 500 and (flags or min(counts["exact", True], counts["exact", False]) > 100), counts


@pytest.mark.parametrize("flags", [[], ["--nodes", "type"]], ids=["types", "nodes"])
def test_adaptive_cards_are_sorted_as_their_schema_sorts_them(uigen, adaptive_cards, flags):
    import_as(uigen, "cards.uigen.yaml", adaptive_cards / "schema-1.6.0.json", *flags)
    cards = {kind: sorted((adaptive_cards / "samples" / kind).glob("*.json")) for kind in ["valid", "invalid"]}
    assert (len(cards["valid"]), len(cards["invalid"])) == (257, 70)
    arguments = ["--schema", "cards.uigen.yaml", "--type", "AdaptiveCard", "--limit", 0]
    found = defaultdict(list)
    for diagnostic in uigen.report("validate", *cards["valid"], *cards["invalid"], *arguments)["diagnostics"]:
        if diagnostic["code"] != "duplicate-key":
            found[Path(diagnostic["file"])].append(diagnostic)
    refused = [card.name for card in cards["valid"] if any(each["severity"] == "error" for each in found[card])]
    assert len(refused) <= 2, refused
    assert [card.name for card in cards["invalid"] if not found[card]] == []


@pytest.mark.parametrize("flags", [[], ["--nodes", "type"]], ids=["types", "nodes"])
def test_diff_names_the_table_that_adaptive_cards_gained(uigen, adaptive_cards, flags):
    for version in ["1.4", "1.5"]:
        import_as(uigen, f"{version}/cards.uigen.yaml", adaptive_cards / f"schema-{version}.0.json", *flags)
    report = uigen.report("diff", "1.4", "1.5", "--type", "AdaptiveCard")
    assert any(re.search(r"doesn't know .*\bTable\b", each["message"]) for each in report["diagnostics"])


def probe(paths):
    """A module with one struct, `All`, that has a list of each type, message and flat component of some schemas."""
    documents = [each for path in paths for each in yaml.safe_load_all(path.read_text())]
    layout = next(({"nodes": each["nodes"]} for each in documents if "nodes" in each), {})
    forms = {"types": "{}.{}", "messages": "{}.{}"} | ({"components": "node<{}.{}>"} if layout else {})
    types = [
        form.format(each["module"], name)
        for each in documents
        for key, form in forms.items()
        for name in each.get(key, {})
    ]
    fields = {f"t{index}": f"list<{name}>?" for index, name in enumerate(types)}
    imports = sorted({each["module"] for each in documents})
    return {"uigen": 1, "module": "RoundTrip", "imports": imports, "types": {"All": {"fields": fields}}} | layout


def holds_pairs(value):
    """JSON Schema says what a pair holds by its position, which is a documented loss."""
    return any(mark in json.dumps(value) for mark in ['"attributes"', '[["'])


@pytest.mark.parametrize(
    "files",
    [
        "Tests/conformance/schemas/*",
        *[f"Tests/conformance/formats/schemas/{name}" for name in ["forms", "shapes", "flat", "panels", "boxes"]],
        *[f"schemas/{name}/*" for name in ["hotwire", "journey", "kiosk", "social", "swiftuiml"]],
    ],
)
def test_importing_the_export_gives_the_same_verdicts(uigen, root, files):
    paths = [
        uigen.write(f"schemas/{path.name}", path.read_bytes()) for path in sorted(root.glob(f"{files}.uigen.yaml"))
    ]
    is_flat = "nodes" in probe(paths)
    uigen.write("schemas/round-trip.uigen.yaml", json.dumps(probe(paths)))
    result = uigen("export", "schemas", "--out", "out", "--type", "RoundTrip.All")
    assert result.returncode == 0, result.stderr
    import_as(uigen, "back.uigen.yaml", "out/protocol.schema.json")

    rng, samples = random.Random(1), sample(uigen, "schemas", "--type", "RoundTrip.All", "--count", 6)
    values = [{key: [item]} for each in samples for key, items in each.items() for item in items or []]
    pairs = [(value, value) for value in values] + [
        (value, damaged(value, rng)) for value in rng.choices(values, k=1000)
    ]
    values = [value for _, value in pairs]
    before = errors_by_record(uigen, values, "schemas", "--type", "RoundTrip.All")
    after = verdicts(uigen, values, "back.uigen.yaml", "All")
    counts = Counter()
    for (original, value), errors, is_valid in zip(pairs, before, after, strict=True):
        assert is_valid or errors, value
        # A modifier may be absent and not null, which no field can say.
        is_null_modifier = is_flat and errors and all(error["message"].endswith("null") for error in errors)
        if not (holds_pairs(original) or holds_pairs(value) or is_null_modifier):
            assert is_valid == (not errors), (value, errors)
            counts[is_valid] += 1
    assert counts[True] > 50 and counts[False] > 200, counts


def test_the_export_of_whole_records_is_imported_too(uigen, root):
    assert uigen("export", root / "Tests/conformance/schemas", "--out", "out").returncode == 0
    import_as(uigen, "back.uigen.yaml", "out/protocol.schema.json")
    bodies = [record["body"] for record in sample(uigen, root / "Tests/conformance/schemas")]
    assert len(bodies) > 20 and all(verdicts(uigen, bodies, "back.uigen.yaml", "body"))
