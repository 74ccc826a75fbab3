"""`uigen infer` on protocols with an envelope of their own."""

import json

import pytest
import yaml
from support.logs import as_log, sample
from test_infer import infer

ENVELOPES = "Tests/conformance/envelopes/schemas"


def rpc(**members):
    return {"jsonrpc": "2.0", **members}


def sent(side, body, **wrapper):
    return {"from": side, **wrapper, "body": body}


def channel(uigen, records, name="Bus"):
    schema = infer(uigen, records)
    assert list(schema["channels"]) == [name] and "components" not in schema
    return schema["channels"][name]


def test_json_rpc(uigen):
    records = [
        sent("web", rpc(id=1, method="bag.add", params={"sku": "a", "level": 1}), time=0),
        sent("native", rpc(id=1, method="page.title")),
        sent("web", rpc(id=1, result="Bag")),
        sent("native", rpc(id=1, result=3), time=70_000),
        sent("web", rpc(id="x", method="bag.add")),
        sent("native", rpc(id="x", error={"code": -32602, "message": "no"})),
        sent("native", rpc(method="bag.changed", params=["a"])),
    ]
    assert channel(uigen, records, "Rpc") == {
        "envelope": "jsonrpc",
        "requests": {
            "bag.add": {
                "data": {"sku": "string?", "level": "int?"},
                "result": "int",
                "errors": {-32602: "invalidParams"},
                "timeout": 120_000,
            },
            "page.title": {"from": "native", "result": "string"},
        },
        "events": {"bag.changed": {"from": "native", "data": "list<string>"}},
    }


def test_two_open_requests_with_one_id_are_from_both_sides(uigen):
    records = [rpc(id=1, method="a"), rpc(id=1, method="b"), rpc(id=1, result=1), rpc(id=1, result="b")]
    assert channel(uigen, records, "Rpc")["requests"] == {
        "a": {"result": "int"},
        "b": {"from": "native", "result": "string"},
    }


@pytest.mark.parametrize(
    "cancel",
    [
        rpc(method="$/cancelRequest", params={"id": 1}),
        rpc(method="notifications/cancelled", params={"requestId": 1, "reason": "bored"}),
    ],
)
def test_a_cancellation_is_a_template(uigen, cancel):
    found = channel(uigen, [rpc(id=1, method="wait"), cancel], "Rpc")
    assert "cancel" in found["envelope"] and "events" not in found


@pytest.mark.parametrize("start", ["", "Starting the app\n"])
def test_records_with_a_loggers_keys_and_among_other_text(uigen, start):
    log = uigen.write("run.log", start + as_log([rpc(method="log", params={"level": "info"})]))
    assert channel(uigen, log, "Rpc")["events"] == {"log": {"data": {"level": "string"}}}


def test_requests_answers_and_events(uigen):
    records = [
        {"type": "photos.pick", "id": 1, "payload": {"level": 2}},
        {"type": "reply", "id": 1, "ok": True, "payload": {"paths": ["a.jpg"]}},
        {"type": "photos.pick", "id": 2, "payload": {"level": 1}},
        {"type": "reply", "id": 2, "ok": False, "error": {"code": "DENIED", "message": "No access"}},
        {"type": "title.changed", "payload": "Albums"},
        {"type": "form.isDirty", "id": 1},
        {"type": "reply", "id": 1, "ok": True, "payload": False},
    ]
    assert channel(uigen, records) == {
        "envelope": {
            "id": "int",
            "request": {"type": "$action", "id": "$id", "payload": "$data"},
            "event": {"type": "$action", "payload": "$data"},
            "success": {"type": "reply", "id": "$id", "ok": True, "payload": "$data"},
            "failure": {"type": "reply", "id": "$id", "ok": False, "error": {"code": "$code", "message": "$message"}},
        },
        "requests": {
            "photos.pick": {"data": {"level": "int"}, "result": {"paths": "list<string>"}, "errors": ["DENIED"]},
            "form.isDirty": {"result": "bool"},
        },
        "events": {"title.changed": {"data": "string"}},
    }


@pytest.mark.parametrize(
    ("name", "data"),
    [("type", "data"), ("action", "params"), ("event", "detail"), ("message", "body"), ("cmd", "args")],
)
@pytest.mark.parametrize("wrap", [False, True])
def test_events_alone_under_other_keys(uigen, name, data, wrap):
    records = [{name: "ready"}, {name: "resize", data: {"height": 2}}]
    found = channel(uigen, [sent("web", record) for record in records] if wrap else records)
    assert found["envelope"] == {"event": {name: "$action", data: "$data"}}
    assert found["events"]["resize"] == {**({"from": "web"} if wrap else {}), "data": {"height": "int"}}
    assert "ready" in found["events"]


@pytest.mark.parametrize(
    ("success", "failure"),
    [
        ({"result": 1}, {"error": "no"}),
        ({"data": 1, "error": None}, {"data": None, "error": {"message": "no", "details": [1]}}),
        ({"type": "done", "value": 1}, {"type": "failed", "code": 4, "message": "no"}),
        ({"type": "count", "success": True, "data": 1}, {"type": "count", "success": False, "error": {"a": 1}}),
        ({"type": "response", "status": "ok", "data": 1}, {"type": "response", "status": "error", "reason": "no"}),
        ({"type": "settled", "result": 1}, {"type": "settled", "error": "no"}),
    ],
)
def test_the_usual_answers(uigen, success, failure):
    records = [{"type": "count", "requestId": key} for key in "ab"]
    found = channel(uigen, [*records, {"requestId": "b", **failure}, {"requestId": "a", **success}])
    assert found["requests"]["count"]["result"] == "int"
    assert list(found["envelope"]) == ["request", "success", "failure"] and "events" not in found


def test_nothing_but_failures(uigen):
    found = channel(uigen, [{"type": "pay", "id": 1}, {"id": 1, "ok": False, "error": "no"}])
    assert found["envelope"]["success"] == {"id": "$id", "ok": True, "result": "$data"}


def test_data_as_text_a_time_and_constants(uigen):
    records = [{"v": 1, "type": "event", "name": "paid", "ts": 5, "data": json.dumps({"total": 2})}]
    assert channel(uigen, records) == {
        "envelope": {"event": {"v": 1, "type": "event", "name": "$action", "ts": "$time", "data": "$json"}},
        "events": {"paid": {"data": {"total": "int"}}},
    }


@pytest.mark.parametrize("wrap", [False, True])
def test_home_assistant(uigen, root, wrap):
    records = sample(uigen, root / "schemas/home-assistant", "--count", 300)
    found = channel(uigen, records if wrap else [record["body"] for record in records])
    envelope = found["envelope"]
    assert envelope["native"]["request"] == {"id": "$id", "type": "command", "command": "$action", "payload": "$data"}
    assert envelope["web"]["event"] == {"id": "$id", "type": "$action", "payload": "$data"}
    assert envelope["success"] == {"id": "$id", "type": "result", "success": True, "result": "$data"}
    assert found["requests"]["navigate"]["from"] == "native" and "from" not in found["requests"]["config/get"]
    assert found["events"]["haptic"]["from"] == "web"
    assert "sidebar/show" in found["requests"] and "sidebar/show" in found["events"]


def test_beside_the_other_kinds_of_record(uigen, root):
    others = sample(uigen, root / "Tests/conformance/schemas", "--count", 200)
    before = infer(uigen, others)
    after = infer(uigen, sample(uigen, root / ENVELOPES / "bus.uigen.yaml") + others + [rpc(method="tick")])
    assert list(after["channels"]) == ["Native", "Rpc", "Bus"]
    assert all(after[section] == before[section] for section in ("components", "bridges", "messages"))
    assert after["channels"]["Native"] == before["channels"]["Native"]


def test_trees_with_data_stay_trees(uigen):
    text = {"type": "text", "data": "Hello"}
    schema = infer(uigen, [text, {"type": "column", "children": [text]}, text])
    assert set(schema["components"]) == {"column", "text"} and "channels" not in schema


def test_a_payload_that_is_a_secret(uigen):
    records = [rpc(id=1, method="getToken"), rpc(id=1, result="hunter2"), rpc(method="note", params="$redacted")]
    schema = infer(uigen, records)
    found = schema["channels"]["Rpc"]
    for name in (found["requests"]["getToken"]["result"], found["events"]["note"]["data"]):
        assert schema["types"][name]["sensitive"] is True
    assert "hunter2" not in yaml.dump(schema)


def test_says_what_no_schema_can_accept(uigen):
    records = [sent(side, rpc(id=1, method="ping")) for side in ("web", "native")] + [rpc(id=7, result=1), rpc()]
    result = uigen("infer", uigen.write("run.jsonl", as_log(records)))
    assert result.returncode == 0 and "no schema can accept 3 of the 4 records" in result.stderr
