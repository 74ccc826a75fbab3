"""`uigen export`, with PyPI's jsonschema as the judge."""

import json
import random
from collections import Counter

import pytest
from jsonschema import Draft202012Validator
from support.damage import damaged
from support.logs import errors_by_record, sample, seeds
from support.random_schemas import SchemaMaker, as_yaml

# After these, `validate` may not have looked at the record's data.
UNPAIRED = {"orphan-reply", "unexpected-reply", "duplicate-reply", "mismatched-reply"}
NEEDS_HISTORY = ["out-of-order", "unanswered-request", "duplicate-request", "unknown-style"]


def export(uigen, schema):
    result = uigen("export", schema, "--out", "out")
    assert result.returncode == 0, result.stderr
    return json.loads((uigen.folder / "out/protocol.schema.json").read_text())


def compare(uigen, schema, seed, damages):
    """Checks that both give one verdict, and counts the verdicts."""
    validator = Draft202012Validator(export(uigen, schema))
    records = sample(uigen, schema, "--seed", seed)
    for record in records:
        assert validator.is_valid(record), (seed, record)

    rng, log, lines = random.Random(seed), [], []
    for session in range(damages):
        index = rng.randrange(len(records))
        earlier = [r for r in records[max(0, index - 3) : index] if r["body"].keys() & {"component", "payload"}]
        record = {**records[index], "body": damaged(records[index]["body"], rng)}
        log += [{**each, "session": session} for each in [*earlier, record]]
        lines.append(len(log) - 1)
    errors = errors_by_record(uigen, log, schema, "--ignore", ",".join(NEEDS_HISTORY))
    verdicts = Counter()
    for line in lines:
        record = log[line]
        if not any(is_beyond_json_schema(error, record) for error in errors[line]):
            assert validator.is_valid(record) == (not errors[line]), (seed, record, errors[line])
            verdicts["invalid" if errors[line] else "valid"] += 1
    return verdicts


def is_beyond_json_schema(error, record):
    is_of_event = error["pointer"].startswith("/context") and "nodeId" not in error["message"]
    is_of_style = error["code"] == "missing-field" and '"style"' in json.dumps(record)
    return error["code"] in UNPAIRED or is_of_event or is_of_style


@pytest.mark.parametrize(("schema", "damages"), [("Tests/conformance/schemas", 600), ("schemas/swiftuiml", 200)])
def test_agrees_with_validate_on_real_schemas(uigen, root, schema, damages):
    verdicts = compare(uigen, root / schema, seed=1, damages=damages)
    print(dict(verdicts))
    assert verdicts["valid"] > damages / 10 and verdicts["invalid"] > damages / 3


def test_agrees_with_validate_on_random_schemas(uigen):
    verdicts = Counter()
    for seed in seeds(10):
        schema = uigen.write("app.uigen.yaml", as_yaml(SchemaMaker(random.Random(seed)).schema()))
        if uigen("check", schema).returncode == 0:
            verdicts += compare(uigen, schema, seed, damages=200)
    print(dict(verdicts))
    assert verdicts["valid"] > 100 and verdicts["invalid"] > 500


def test_is_a_json_schema_and_leaves_an_unchanged_file_alone(uigen, root):
    Draft202012Validator.check_schema(export(uigen, root / "Tests/conformance/schemas"))
    assert uigen("export", root / "Tests/conformance/schemas", "-o", "out").stdout.startswith("Up to date")


def test_odd_names_and_texts_stay_data(uigen):
    text = 'a "quote" */ \\ \u2028 </script>'
    fields = {"$ref": "Größe", "~/x": {"type": "string", "default": text, "doc": text}, "properties": "int"}
    schema = {"uigen": 1, "module": "App", "types": {"Größe": "bool", "../x": {"fields": fields}}}
    document = export(uigen, uigen.write("app.uigen.yaml", json.dumps(schema)))
    validator = Draft202012Validator({"$defs": document["$defs"], "$ref": "#/$defs/App.X"})
    assert validator.is_valid({"$ref": True, "properties": 1})
    assert not validator.is_valid({"$ref": 1, "properties": 1})
    assert document["$defs"]["App.X"]["properties"]["~/x"]["default"] == text


def test_a_name_that_means_two_things_is_refused(uigen, root):
    result = uigen("export", root / "schemas", "--out", "out")
    assert result.returncode == 2 and "is declared twice" in result.stderr
    assert not (uigen.folder / "out").exists()
