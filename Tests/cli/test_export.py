"""`uigen export`, with PyPI's jsonschema as the judge."""

import json
import random
import re
from collections import Counter

import pytest
from jsonschema import Draft202012Validator, ValidationError, validators
from support.damage import damaged
from support.logs import errors_by_record, sample, seeds
from support.random_schemas import SchemaMaker, as_yaml

# After these, `validate` may not have looked at the record's data.
UNPAIRED = {"orphan-reply", "unexpected-reply", "duplicate-reply", "mismatched-reply"}
NEEDS_HISTORY = ["out-of-order", "unanswered-request", "duplicate-request", "unknown-style"]
OF_CONVERSATIONS = {"component", "payload", "jsonrpc", "seq", "head", "ref", "id", "requestId"}
FORMATS = "Tests/conformance/formats/schemas"


def export(uigen, schema, *flags):
    result = uigen("export", schema, "--out", "out", *flags)
    assert result.returncode == 0, result.stderr
    return json.loads((uigen.folder / "out/protocol.schema.json").read_text())


def check_content(validator, content, text, _):
    if isinstance(text, str):
        try:
            yield from validator.descend(json.loads(text), content)
        except json.JSONDecodeError as error:
            yield ValidationError(str(error))


def judge(document):
    """A validator that also looks into the text of `as: json`, as JSON Schema allows but doesn't demand."""
    # A reference to a root that names its dialect would lead back to the plain validator.
    rules = {key: value for key, value in document.items() if key != "$schema"}
    return validators.extend(Draft202012Validator, {"contentSchema": check_content})(rules)


def compare(uigen, schema, seed, damages):
    """Checks that both give one verdict, and counts the verdicts."""
    validator = judge(export(uigen, schema))
    records = sample(uigen, schema, "--seed", seed)
    for record in records:
        assert validator.is_valid(record), (seed, record)

    rng, log, lines = random.Random(seed), [], []
    for session in range(damages):
        index = rng.randrange(len(records))
        earlier = [r for r in records[max(0, index - 3) : index] if r["body"].keys() & OF_CONVERSATIONS]
        record = {**records[index], "body": damaged(records[index]["body"], rng)}
        log += [{**each, "session": session} for each in [*earlier, record]]
        lines.append(len(log) - 1)
    errors = errors_by_record(uigen, log, schema, "--ignore", ",".join(NEEDS_HISTORY))
    verdicts = Counter()
    for line in lines:
        record = log[line]
        # A result is held to its own request's type only in a conversation.
        is_other_result = is_declared_success(record["body"]) and validator.is_valid(record)
        if not is_other_result and not any(is_beyond_json_schema(error, record) for error in errors[line]):
            assert validator.is_valid(record) == (not errors[line]), (seed, record, errors[line])
            verdicts["invalid" if errors[line] else "valid"] += 1
    return verdicts


def is_declared_success(body):
    """In the envelopes of the random schemas and of schemas/."""
    if not isinstance(body, dict):
        return False
    if "jsonrpc" in body:
        return not body.get("method") and not body.get("error")
    return "answers" in body or body.get("op") == "done" or body.get("ok", body.get("success")) is True


def is_beyond_json_schema(error, record):
    is_of_event = error["pointer"].startswith("/context") and "nodeId" not in error["message"]
    is_of_style = error["code"] == "missing-field" and '"style"' in json.dumps(record)
    return error["code"] in UNPAIRED or is_of_event or is_of_style


@pytest.mark.parametrize(("schema", "damages"), [("Tests/conformance/schemas", 600), ("schemas/swiftuiml", 200)])
def test_agrees_with_validate_on_real_schemas(uigen, root, schema, damages):
    verdicts = compare(uigen, root / schema, seed=1, damages=damages)
    print(dict(verdicts))
    assert verdicts["valid"] > damages / 10 and verdicts["invalid"] > damages / 3


@pytest.mark.parametrize("folder", ["home-assistant", "notes"])
def test_agrees_with_validate_on_declared_envelopes(uigen, root, folder):
    verdicts = compare(uigen, root / "schemas" / folder, seed=1, damages=300)
    assert verdicts["valid"] > 20 and verdicts["invalid"] > 100


@pytest.mark.parametrize("module", ["flat", "panels", "boxes"])
def test_agrees_with_validate_on_flat_trees(uigen, root, module):
    verdicts = compare(uigen, root / FORMATS / f"{module}.uigen.yaml", seed=1, damages=300)
    assert verdicts["valid"] > 20 and verdicts["invalid"] > 100


@pytest.mark.parametrize(
    ("path", "name"),
    [
        (f"{FORMATS}/forms.uigen.yaml", "Probe"),
        (f"{FORMATS}/shapes.uigen.yaml", "Task"),
        (f"{FORMATS}/shapes.uigen.yaml", "Points"),
        (f"{FORMATS}/flat.uigen.yaml", "Stack"),
        (f"{FORMATS}/flat.uigen.yaml", "Block"),
        (f"{FORMATS}/boxes.uigen.yaml", "Box"),
        ("schemas/swiftuiml", "Button"),
    ],
)
def test_agrees_with_validate_on_documents(uigen, root, path, name):
    document = export(uigen, root / path, "--type", name)
    Draft202012Validator.check_schema(document)
    assert document["title"] == name
    validator, rng = judge(document), random.Random(1)
    values = sample(uigen, root / path, "--type", name, "--count", 30)
    values += [damaged(rng.choice(values), rng) for _ in range(300)]
    errors = errors_by_record(uigen, values, root / path, "--type", name, "--ignore", "unknown-style")
    for value, found in zip(values, errors, strict=True):
        if not any(is_beyond_json_schema(error, value) for error in found):
            assert validator.is_valid(value) == (not found), (value, found)
    assert 50 < sum(map(bool, errors)) < 300


@pytest.mark.parametrize("cases", ["wire-values", "wire-trees"])
def test_agrees_with_validate_on_the_conformance_cases(uigen, root, cases):
    groups = {}
    for block in re.split(r"^== ", (root / FORMATS).with_name(f"{cases}.cases").read_text(), flags=re.MULTILINE)[1:]:
        header, *lines = block.strip().split("\n")
        values = [json.loads(line.split("  #=>")[0]) for line in lines]
        groups.setdefault(tuple(" ".join(header.split(" | ")[1:]).split()), []).extend(values)
    for (module, *flags), values in groups.items():
        schema = root / FORMATS / f"{module}.uigen.yaml"
        validator = judge(export(uigen, schema, *flags))
        for value, found in zip(values, errors_by_record(uigen, values, schema, *flags), strict=True):
            errors = [error for error in found if error["code"] != "duplicate-key"]
            assert validator.is_valid(value) == (not errors), (value, errors)
    assert sum(map(len, groups.values())) > 40


def test_a_type_takes_only_the_definitions_that_it_needs(uigen):
    types = {
        "Folder": {"fields": {"made": {"type": "date", "as": "day"}, "owner": "User", "inside": "list<Folder>"}},
        "User": {"fields": {"name": "string"}},
        "Other": {"fields": {"link": "url"}},
    }
    schema = uigen.write("app.uigen.yaml", json.dumps({"uigen": 1, "module": "App", "types": types}))
    folder = export(uigen, schema, "--type", "Folder")
    assert list(folder["$defs"]) == ["App.User", "day"]
    assert folder["properties"]["inside"]["items"] == {"$ref": "#"}
    assert "$defs" not in export(uigen, schema, "--type", "App.User")
    assert {"day", "seconds"} & set(export(uigen, schema)["$defs"]) == {"day"}

    result = uigen("export", schema, "--type", "Foldr", "--out", "other")
    assert result.returncode == 2 and "'Foldr'" in result.stderr and "'Folder'" in result.stderr
    assert not (uigen.folder / "other").exists()


PATTERNS = [
    *[r"^\d+$", r"^\w\W$", r"^\s*$", r"^\S+$", r"^[\d\s-]+$", r"^[^\w]$", "^.+$", r"\.a$", "a|b$", "^[^]$", "[]"],
    *[r"^\P{Ll}\p{N}$", r"^(?<x>a)\u{1F600}$", r"^\uD83D\uDE00$", "a{,2}", "a{b}", "^[[a]$", "^[a&&b]+$", r"\cJ\v"],
]
TEXTS = [
    *["", "1", "12\n", "٣", "a", "a-", "aé", "é", "É1", "A1\n", " ", "\x1c", "\x85", "\ufeff", "1 -", "\n", "a\r"],
    *["a\u2028", "x.a", "x.a\n", "\n.a", "b", "😀", "a😀", "a{,2}", "a{b}", "[", "&", "\n\x0b"],
]


def test_a_pattern_means_the_same_to_python(uigen):
    fields = {f"p{index}": {"type": "string?", "pattern": pattern} for index, pattern in enumerate(PATTERNS)}
    schema = uigen.write(
        "app.uigen.yaml", json.dumps({"uigen": 1, "module": "App", "types": {"T": {"fields": fields}}})
    )
    validator = Draft202012Validator(export(uigen, schema, "--type", "T"))
    values = [{key: text} for key in fields for text in TEXTS]
    errors = errors_by_record(uigen, values, schema, "--type", "T")
    assert [
        value for value, found in zip(values, errors, strict=True) if validator.is_valid(value) == bool(found)
    ] == []
    assert sum(not found for found in errors) > 50


def test_a_closed_payload_takes_the_keys_that_its_place_needs(uigen):
    schema = {
        "uigen": 1,
        "module": "App",
        "types": {"Spot": {"closed": True, "fields": {"x": "int"}}},
        "bridges": {"map": {"events": {"show": {"data": "Spot", "reply": "Spot"}}}},
        "channels": {"Host": {"requests": {"find": {"result": "Spot", "completion": "found"}}}},
    }
    verdicts = compare(uigen, uigen.write("app.uigen.yaml", json.dumps(schema)), seed=1, damages=300)
    assert verdicts["valid"] > 20 and verdicts["invalid"] > 50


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
