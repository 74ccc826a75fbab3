"""The schemas under schemas/ are documented, and fit the traffic of the hosts that they describe."""

import json

import pytest
import yaml

PAGE = {"metadata": {"url": "https://app.test/new"}}
IMAGE = {"imageBase64": "AAEC", "imageWidth": 4, "imageHeight": 3, "mimeType": "image/png"}
BLOBS = {"encryptedBlobBase64": "$redacted", "unencryptedBlobBase64": "$redacted"}


def bridge(number, component, event, **data):
    return {"id": str(number), "component": component, "event": event, "data": data}


def envelope(number, kind, action, **payload):
    header = {"version": "1.0", "correlationId": f"r-{number}", "type": kind, "timestamp": 1760000000000.5}
    return {**header, "payload": {"action": action, **payload}}


LOGS = {
    "hotwire": [
        bridge(1, "form", "connect", submitTitle="Save", **PAGE),
        {"from": "native", "body": bridge(1, "form", "connect", submitTitle="Save", **PAGE)},
        bridge(2, "form", "submitDisabled", **PAGE),
        bridge(3, "form", "submitEnabled", **PAGE),
        bridge(4, "menu", "display", title="Sort", items=[{"title": "Newest", "index": 2}], **PAGE),
        bridge(4, "menu", "display", selectedIndex=2),
        bridge(5, "menu", "display", title="", items=[], source={"x": -1.5, "y": 0, "width": 9, "height": 9}, **PAGE),
        bridge(6, "overflow-menu", "connect", label="More", **PAGE),
    ],
    "journey": [
        envelope(1, "request", "camera.document.capture"),
        envelope(1, "response", "camera.document.capture", status="success", data=IMAGE),
        envelope(2, "request", "camera.selfie.capture"),
        envelope(3, "request", "camera.selfie.capture"),
        envelope(
            3,
            "response",
            "camera.selfie.capture",
            status="error",
            error={"code": "BUSY", "message": "The camera is in use.", "recoverable": True},
        ),
        envelope(2, "response", "camera.selfie.capture", status="success", data=IMAGE | BLOBS),
        envelope(4, "event", "journey.completed", data={"instanceId": "a", "interactionId": "b"}),
    ],
    "social": [
        {"message": "nameChanged", "context": {"nodeId": "name", "text": "Al", "oldText": "A"}},
        {"message": {"logIn": {"username": "al", "password": "$redacted"}}, "context": {"nodeId": "logIn"}},
        {"nodeId": "player", "message": {"seek": {"seconds": 30}}},
        {"type": "Button", "attributes": [["title", "Like"], ["onTap", {"post": {"like": {"postId": "7"}}}]]},
    ],
    "home-assistant": [
        {"id": 1, "type": "config/get"},
        {"id": 1, "type": "result", "success": True, "result": {"hasSidebar": True}, "error": None},
        {"id": 2, "type": "haptic", "payload": {"hapticType": "light"}},
        {"id": 3, "type": "sidebar/show"},
        {"id": 1, "type": "command", "command": "sidebar/show"},
        {"id": 1, "type": "result", "success": False, "error": {"code": "not_allowed", "message": "busy"}},
    ],
    "notes": [
        {"jsonrpc": "2.0", "id": 1, "method": "draft.save", "params": {"title": "Milk", "text": ""}},
        {"jsonrpc": "2.0", "id": 1, "error": {"code": 1, "message": "taken"}},
    ],
}


@pytest.mark.parametrize("folder", LOGS)
def test_typical_traffic_is_valid(uigen, root, folder):
    log = uigen.write("log.jsonl", "\n".join(map(json.dumps, LOGS[folder])))
    report = uigen.report("validate", log, "--schema", root / "schemas" / folder)
    assert report["diagnostics"] == []
    assert report["summary"]["records"] == len(LOGS[folder])


def test_they_check_together_without_a_warning(uigen, root):
    assert uigen.report("check", root / "schemas")["diagnostics"] == []


def test_every_declaration_has_a_doc(root):
    declarations = {
        (path.name, name): declaration
        for path in (root / "schemas").glob("*/*.uigen.yaml")
        for key, section in yaml.safe_load(path.read_bytes()).items()
        if isinstance(section, dict)
        for name, declaration in section.items()
    }
    assert len(declarations) > 300
    assert [name for name, declaration in declarations.items() if not declaration.get("doc")] == []
