"""`uigen diff` on channels with an envelope or a transport of their own."""

import copy
import json

import pytest

CHANNEL = {
    "envelope": {
        "request": {"id": "$id", "call": "$action", "args": "$data"},
        "success": {"id": "$id", "ok": True, "value": "$data"},
        "failure": {"id": "$id", "ok": False, "why": "$message"},
        "event": {"note": "$action", "args": "$data"},
    },
    "transport": {"ios": {"post": "bus", "receive": "Bus.receive"}},
    "requests": {"save": {"data": "string", "result": "int"}, "title": {"from": "native", "result": "string"}},
    "events": {"ping": {"from": "web"}},
}
GONE = object()


def breaks(uigen, path, value):
    new = copy.deepcopy(CHANNEL)
    *owners, key = path.split(".")
    owner = new
    for name in owners:
        owner = owner[name]
    owner.pop(key) if value is GONE else owner.update({key: value})
    for name, channel in [("old", CHANNEL), ("new", new)]:
        uigen.write(f"{name}.uigen.yaml", json.dumps({"uigen": 1, "module": "App", "channels": {"Bus": channel}}))
    report = uigen.report("diff", "old.uigen.yaml", "new.uigen.yaml")
    return [found for found in report["diagnostics"] if found["severity"] == "error"]


@pytest.mark.parametrize(
    ("path", "value", "names"),
    [
        ("envelope.request", {"args": "$data", "call": "$action", "id": "$id"}, []),
        ("envelope.request.call", "$action", []),
        ("envelope.request.v", 2, ["changed-transport:Bus.request"] * 2),
        ("envelope.success.value", "$json", ["changed-transport:Bus.success"] * 2),
        ("envelope.failure", GONE, ["changed-transport:Bus.failure"]),
        ("envelope.cancel", {"drop": "$id"}, ["changed-transport:Bus.cancel"]),
        ("envelope.id", "int", ["changed-transport:Bus.id"] * 2),
        ("transport.ios.as", "object", ["changed-transport:Bus.transport.ios"]),
        ("transport.ios.receive", {"event": "message"}, ["changed-transport:Bus.transport.ios"]),
        ("transport.android", {"post": "Bus.post", "receive": "Bus.receive"}, []),
        ("requests.save.data", "string?", ["wrong-type:save"]),
        ("requests.save.data", GONE, ["missing-field:save"]),
        ("requests.save.result", "double", []),
        ("requests.title.result", "nullable<string>", ["wrong-type:title.result"]),
        ("requests.title.data", "int?", []),
        ("requests.title.data", {"limit": "int"}, ["missing-field:title.limit"]),
        ("requests.title.from", "web", ["wrong-direction:title"] * 2),
        ("requests.title", GONE, ["unknown-action:title"]),
        ("requests.save", GONE, []),
    ],
)
def test_a_change(uigen, path, value, names):
    assert [found["name"] for found in breaks(uigen, path, value)] == names


def test_a_witness_is_a_record_of_the_envelope(uigen):
    [found] = breaks(uigen, "requests.title.result", "nullable<string>")
    assert (found["witness"]["from"], found["pointer"]) == ("web", "/value")
    assert [record["body"] for record in found["witness"]["log"]] == [
        {"id": "1", "call": "title"},
        {"id": "1", "ok": True, "value": None},
    ]
