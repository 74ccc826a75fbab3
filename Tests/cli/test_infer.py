"""`uigen infer`: its schemas pass `check`, accept their logs, and hold none of their values."""

import json
import random

import pytest
import yaml
from support.logs import as_log, sample, seeds
from support.random_schemas import SchemaMaker, as_yaml


def infer(uigen, log, allowed=()):
    """The schema, once it has accepted the log."""
    log = uigen.write("run.jsonl", as_log(log)) if isinstance(log, list) else log
    result = uigen("infer", log, "--module", "Seen")
    assert (result.returncode, result.stderr) == (0, "")
    report = uigen.report("validate", log, "--schema", uigen.write("seen.uigen.yaml", result.stdout))
    assert [found for found in report["diagnostics"] if found["code"] not in allowed] == []
    return yaml.safe_load(result.stdout)


def sends(*payloads, name="show"):
    return [
        {"id": str(index), "component": "menu", "event": name, "data": {**data, "metadata": {"url": "app://"}}}
        for index, data in enumerate(payloads)
    ]


def fields(schema):
    return schema["bridges"]["menu"]["events"]["show"]["data"]


def test_accepts_the_real_trees(uigen, swiftuiml_trees):
    schema = infer(uigen, swiftuiml_trees)
    assert len(schema["components"]) > 50 and "padding" in schema["modifiers"]
    assert schema["components"]["Link"]["properties"]["url"] == "url"


def test_recovers_a_protocol_from_its_traffic(uigen, root):
    schema = infer(uigen, sample(uigen, root / "Tests/conformance/schemas", "--count", 1200))
    assert schema["bridges"]["menu"]["events"]["display"] == {
        "data": {"title": "string", "items": "list<MenuItem>"},
        "reply": {"selectedIndex": "int"},
        "replies": {"dismissed": None},
    }
    capture = schema["channels"]["Native"]["requests"]["camera.capture"]
    assert capture["completion"] == "camera.capture.complete" and capture["result"]["imageBase64"] == "bytes"
    assert schema["components"]["TextField"]["events"]["onTextChange"]["data"] == {
        "text": "string",
        "oldText": "string",
    }
    assert schema["messages"]["SeenMessage"]["cases"]["post"] == "PostMessage"
    assert schema["types"]["Comment"]["fields"]["replies"] == "list<Comment>?"


RECOGNISED_ENVELOPE = {
    "request": {"type": "$action", "id": "$id", "payload": "$data"},
    "event": {"type": "$action", "payload": "$data"},
    "success": {"type": "reply", "id": "$id", "ok": True, "payload": "$data"},
    "failure": {"type": "reply", "id": "$id", "ok": False, "error": {"code": "$code", "message": "$message"}},
}


def test_accepts_the_traffic_of_random_schemas(uigen, monkeypatch):
    monkeypatch.setattr("support.random_schemas.ENVELOPES", ["jsonrpc", RECOGNISED_ENVELOPE])
    for seed in seeds(20):
        schema = uigen.write("app.uigen.yaml", as_yaml(SchemaMaker(random.Random(seed)).schema()))
        if uigen("check", schema).returncode == 0:
            records = sample(uigen, schema, "--seed", seed)
            # Without their wrappers, the direction of bridge messages has to be worked out.
            bare = [record["body"] for record in records if "session" not in record]
            infer(uigen, records if seed % 2 else bare, allowed={"unknown-field"})


def test_reads_a_console(uigen):
    line = (
        "D/Hotwire-Core: {} [Message(id=1, component=menu, event=show, metadata=Metadata(url=app://a), jsonData={})]\n"
    )
    text = line.format("bridgeDidReceiveMessage ...........", '{"title":"x"}') + "noise\n"
    text += line.format("bridgeWillReplyWithMessage ........", '{"index":0}')
    schema = infer(uigen, uigen.write("logcat.txt", text))
    assert schema["bridges"]["menu"]["events"]["show"] == {"data": {"title": "string"}, "reply": {"index": "int"}}


def test_finds_formats_optionals_and_shared_structs(uigen):
    point = {"x": 1, "y": 2.5}
    first = {
        "at": "2031-03-04T05:06:07Z",
        "link": "https://a.test",
        "note": "note:this",
        "start": point,
        "ends": [point],
    }
    first |= {"key": "0f8fad5b-d9cb-469f-a165-70867728950e", "word": "abcd", "card": "$redacted", "gap": None}
    schema = infer(uigen, sends(first, {**first, "extra": True, "gap": "$infinity", "card": 4}))
    assert fields(schema) == {
        "at": "date", "link": "url", "note": "string", "start": "Start", "ends": "list<Start>", "key": "uuid",
        "word": "string", "card": {"type": "int", "sensitive": True}, "gap": "double?", "extra": "bool?",
    }  # fmt: skip
    assert schema["types"] == {"Start": {"fields": {"x": "int", "y": "double"}}}


@pytest.mark.parametrize(
    ("key", "values", "is_enum"),
    [
        ("side", ["front", "back"] * 10, True),
        ("side", ["front", "back"] * 4, False),
        ("side", ["front"] * 40, False),
        ("side", ["front", "back"] * 20 + ["top"], False),
        ("side", ["Front", "Back"] * 20, False),
        ("side", ["top-left", "topLeft"] * 20, False),
        ("userName", ["alice", "bob"] * 20, False),
        ("password", ["hunter", "letmein"] * 20, False),
    ],
)
def test_an_enum_needs_good_evidence(uigen, key, values, is_enum):
    schema = infer(uigen, sends(*[{key: value} for value in values]))
    assert (values[0] in json.dumps(schema)) == is_enum


def test_copies_no_value_nor_any_key_that_is_data(uigen):
    payloads = [
        {"title": "canary", "n": 777123, "byMail": {"canary@example.com": 1}, "scores": {f"canary{letter}": 1}}
        for letter in "abcdefghijkl"
    ]
    tree = {"type": "Button", "attributes": [["title", "canary"], ["id", "canary"], ["onTap", {"buy": "canary"}]]}
    schema = infer(uigen, [*sends(*payloads), tree])
    assert "canary" not in json.dumps(schema) and "777123" not in json.dumps(schema)
    assert fields(schema)["byMail"] == fields(schema)["scores"] == "map<int>"


def test_odd_names_give_a_schema_that_passes(uigen):
    keys = [
        "user_id",
        "userId",
        "é",
        "e\u0301",
        "",
        "<<",
        "x-y",
        "null",
        "a: b",
        "#",
        "\ufffe\u2028\x1b",
        "type",
        "name",
    ]
    odd = {key: {key: 1, "other": [{}]} for key in keys}
    records = sends(odd) + [record for name in [*keys, "long" * 400] for record in sends({}, name=name)]
    records += [
        {"type": name, "attributes": [[key, 1] for key in keys] + [["onA", "a.b"], ["on_a", 1], ["onB", "a-b"]]}
        for name in ["Text", "text", "TextNode", "SeenRenderer", "MenuBridge", "../x", "Other"]
    ]
    envelope = {"version": "1", "correlationId": "1", "timestamp": 0}
    records += [
        {**envelope, "type": kind, "payload": {"action": "go", "status": "success"}}
        for kind in ("request", "response", "event")
    ]
    infer(uigen, records, allowed={"unknown-field"})


def test_a_built_in_attribute_is_declared_only_where_its_values_do_not_fit(uigen):
    trees = [
        {"type": name, "attributes": [["id", 7], ["style", value]]} for name, value in [("A", "card"), ("B", True)]
    ]
    assert infer(uigen, trees)["components"] == {"A": {}, "B": {"properties": {"style": "bool?"}}}


def test_the_deepest_values_end(uigen):
    deep = '{"a":[' * 240 + "1" + "]}" * 240
    tree = '{"type":"Box","attributes":[],"children":[' * 250 + "]}" * 250
    infer(uigen, uigen.write("deep.jsonl", f'{{"id":"1","component":"c","event":"e","data":{deep}}}\n{tree}\n'))


def test_says_what_it_could_not_use(uigen):
    result = uigen("infer", uigen.write("run.jsonl", as_log(sends({})) + '{"broken\n{"what":1}\n'))
    assert result.returncode == 0 and "no schema can accept 2 of the 3 records" in result.stderr
    for arguments, words in [
        ([uigen.write("empty.log", "")], "no record"),
        (["run.jsonl", "--module", "2 x"], "--module"),
    ]:
        result = uigen("infer", *arguments)
        assert (result.returncode, result.stdout) == (2, "") and words in result.stderr
