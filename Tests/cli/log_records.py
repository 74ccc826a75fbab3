"""Builds the records of the conformance schemas, for the tests of `uigen validate`."""

import json
from pathlib import Path

SCHEMAS = Path(__file__).resolve().parent.parent / "conformance/schemas"
FORMATS = SCHEMAS.parent / "formats/schemas"
CAPTURE = {"imageBase64": "aGk=", "width": 1}


def schemas(*names, folder=SCHEMAS):
    return [word for name in names for word in ("--schema", folder / f"{name}.uigen.yaml")]


def compact(record):
    return json.dumps(record, separators=(",", ":"), ensure_ascii=False)


def lines(records):
    return "".join((record if isinstance(record, str) else compact(record)) + "\n" for record in records)


def bridge(component, event, id="1", **data):
    return {"id": id, "component": component, "event": event, "data": data}


def corner(**data):
    return bridge("corner", "set", **data)


def envelope(kind, id, action, **payload):
    return {
        "version": "1.0",
        "correlationId": id,
        "type": kind,
        "timestamp": 0,
        "payload": {"action": action, **payload},
    }


def node(component, *children, **attributes):
    return {"type": component, "attributes": list(attributes.items()), "children": children}


def found(report, *keys):
    return [tuple(diagnostic.get(key) for key in keys or ("line", "code")) for diagnostic in report["diagnostics"]]
