#!/usr/bin/env python3
"""Check shop.jsonl with msgspec's typed decoder: shapes only, one thread. Prints the record count."""

import gc
import sys
from typing import Any, Union

import msgspec
from workload import LINE, shop_actions

KINDS: dict[str, Any] = {"string": str, "int": int, "double": float, "bool": bool}


def struct(fields: dict[str, Any], **options: Any) -> Any:
    return msgspec.defstruct("S", list(fields.items()), forbid_unknown_fields=True, gc=False, **options)


def data(fields: dict[str, str]) -> Any:
    return struct({name: KINDS[kind] for name, kind in fields.items()})


def envelope(kind: str, side: int, extra: dict[str, Any]) -> Any:
    payloads = tuple(
        struct({**extra, "data": data(fields[side])}, tag_field="action", tag=action)
        for action, fields in shop_actions().items()
    )
    return struct(
        {"version": str, "correlationId": str, "timestamp": float, "payload": Union[payloads]},  # noqa: UP007
        tag_field="type",
        tag=kind,
    )


KINDS["list<Line>"] = list.__class_getitem__(data(LINE))
decoder = msgspec.json.Decoder(envelope("request", 0, {}) | envelope("response", 1, {"status": str}))
gc.disable()
count = 0
with open(sys.argv[1], "rb") as log:
    while chunk := log.read(1 << 16):
        count += len(decoder.decode_lines(chunk + log.readline()))
print(count)
