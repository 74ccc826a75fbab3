#!/usr/bin/env python3
"""Write the benchmark workloads, each in uigen's form and in the peers' forms.

workload.py schema N DIR [SEED]   N components: big.uigen.yaml, big.proto, big.fbs
workload.py log N DIR [SEED]      about N records: shop.uigen.yaml, shop.schema.json, shop.jsonl
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

Fields = dict[str, str]
JSONObject = dict[str, Any]

WORDS = (
    "title label value count index width height color icon badge state mode style size offset "
    "spacing radius weight level score amount price rating caption detail hint"
).split()
PROTO = {"string": "string", "int": "int64", "double": "double", "bool": "bool"}
FLAT = {"string": "string", "int": "long", "double": "double", "bool": "bool"}
JSON_TYPE = {"string": "string", "int": "integer", "double": "number", "bool": "boolean"}
ACTIONS = 20


def scalar_fields(rng: random.Random, count: int) -> Fields:
    return {name: rng.choice(list(PROTO)) for name in rng.sample(WORDS, count)}


def flow(fields: Fields) -> str:
    return "{ " + ", ".join(f"{name}: {kind}" for name, kind in fields.items()) + " }"


def proto_message(name: str, fields: Fields) -> str:
    def spell(kind: str) -> str:
        if kind.startswith("list<"):
            return "repeated " + kind[5:-1]
        return ("optional " if kind.endswith("?") else "") + PROTO.get(kind.rstrip("?"), kind)

    rows = (f"  {spell(kind)} {field} = {i};\n" for i, (field, kind) in enumerate(fields.items(), 1))
    return f"message {name} {{\n{''.join(rows)}}}\n"


def flat_table(name: str, fields: Fields) -> str:
    def spell(kind: str) -> str:
        return f"[{kind[5:-1]}]" if kind.startswith("list<") else FLAT.get(kind.rstrip("?"), kind)

    return f"table {name} {{\n" + "".join(f"  {f}: {spell(k)};\n" for f, k in fields.items()) + "}\n"


def write_schema(count: int, folder: Path, rng: random.Random) -> None:
    """Per component: an enum of 4, a struct of 4, 10 properties, 2 events of 2 fields."""
    types, components, proto, flat = [], [], ['syntax = "proto3";\n'], []
    for i in range(count):
        values, item = rng.sample(WORDS, 4), scalar_fields(rng, 4)
        properties = {n: k + "?" * (j % 2) for j, (n, k) in enumerate(scalar_fields(rng, 8).items())}
        properties |= {"variant": f"Variant{i}", "items": f"list<Item{i}>"}
        events = {"onChange": scalar_fields(rng, 2), "onSelect": scalar_fields(rng, 2)}
        doc = f"Widget number {i} of the benchmark catalogue."

        types.append(f"  Variant{i}:\n    enum: [{', '.join(values)}]\n  Item{i}:\n    fields: {flow(item)}\n")
        components.append(
            f"  Widget{i}:\n    doc: {doc}\n    properties:\n"
            + "".join(f"      {n}: {k}\n" for n, k in properties.items())
            + "    events:\n"
            + "".join(f"      {n}:\n        data: {flow(f)}\n" for n, f in events.items())
        )

        cases = " ".join(f"VARIANT{i}_{v.upper()} = {j};" for j, v in enumerate(values))
        proto += [
            f"enum Variant{i} {{ {cases} }}\n",
            proto_message(f"Item{i}", item),
            f"// {doc}\n",
            proto_message(f"Widget{i}", properties | dict.fromkeys(events, "string?")),
        ]
        flat += [
            f"enum Variant{i} : byte {{ {', '.join(values)} }}\n",
            flat_table(f"Item{i}", item),
            f"/// {doc}\n",
            flat_table(f"Widget{i}", properties | dict.fromkeys(events, "string")),
        ]
        for name, fields in events.items():
            proto.append(proto_message(f"Widget{i}{name[2:]}", fields))
            flat.append(flat_table(f"Widget{i}{name[2:]}", fields))
    (folder / "big.uigen.yaml").write_text(
        "uigen: 1\nmodule: Big\ntypes:\n" + "".join(types) + "components:\n" + "".join(components)
    )
    (folder / "big.proto").write_text("".join(proto))
    (folder / "big.fbs").write_text("".join(flat))


def shop_actions() -> dict[str, tuple[Fields, Fields]]:
    """The channel's actions, the same for every seed: name -> (request fields, result fields)."""
    rng = random.Random(0)
    return {
        f"shop.action{i}": (scalar_fields(rng, 5) | {"lines": "list<Line>"}, scalar_fields(rng, 4))
        for i in range(ACTIONS)
    }


LINE = {"sku": "string", "quantity": "int", "price": "double"}


def value(kind: str, rng: random.Random) -> object:
    if kind == "list<Line>":
        return [record(LINE, rng) for _ in range(rng.randint(0, 4))]
    if kind == "string":
        return " ".join(rng.sample(WORDS, rng.randint(1, 4))) + rng.choice(["", "", "", " é", ' "x"'])
    if kind == "int":
        return rng.randint(0, 99999)
    return round(rng.random() * 1000, 2) if kind == "double" else rng.random() < 0.5


def record(fields: Fields, rng: random.Random) -> JSONObject:
    return {name: value(kind, rng) for name, kind in fields.items()}


def closed(properties: JSONObject) -> JSONObject:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def json_schema(fields: Fields) -> JSONObject:
    return closed(
        {
            n: {"type": "array", "items": json_schema(LINE)} if k == "list<Line>" else {"type": JSON_TYPE[k]}
            for n, k in fields.items()
        }
    )


def write_log(count: int, folder: Path, rng: random.Random) -> None:
    """Requests and their responses, up to eight in flight. Every record is valid."""
    actions = shop_actions()
    (folder / "shop.uigen.yaml").write_text(
        f"uigen: 1\nmodule: Shop\ntypes:\n  Line:\n    fields: {flow(LINE)}\nchannels:\n  Store:\n    requests:\n"
        + "".join(f"      {a}:\n        data: {flow(d)}\n        result: {flow(r)}\n" for a, (d, r) in actions.items())
    )

    def envelope_schema(kind: str, side: int, extra: JSONObject) -> JSONObject:
        payloads = [closed({"action": {"const": a}, **extra, "data": json_schema(f[side])}) for a, f in actions.items()]
        return closed(
            {
                "type": {"const": kind},
                "version": {"type": "string"},
                "correlationId": {"type": "string"},
                "timestamp": {"type": "number"},
                "payload": {"anyOf": payloads},
            }
        )

    (folder / "shop.schema.json").write_text(
        json.dumps(
            {
                "$schema": "https://json-schema.org/draft/2020-12/schema",
                "anyOf": [
                    envelope_schema("request", 0, {}),
                    envelope_schema("response", 1, {"status": {"const": "success"}}),
                ],
            }
        )
    )

    clock = 1760000000000
    pending: list[tuple[str, str]] = []
    with open(folder / "shop.jsonl", "w", encoding="utf-8") as log:

        def emit(kind: str, key: str, payload: JSONObject) -> None:
            nonlocal clock
            clock += rng.randint(1, 40)
            envelope = {"version": "1.0", "correlationId": key, "type": kind, "timestamp": clock, "payload": payload}
            log.write(json.dumps(envelope, separators=(",", ":"), ensure_ascii=False) + "\n")

        def answer() -> None:
            key, action = pending.pop(rng.randrange(len(pending)))
            emit("response", key, {"action": action, "status": "success", "data": record(actions[action][1], rng)})

        for _ in range(count // 2):
            key, action = f"{rng.getrandbits(128):032x}", f"shop.action{rng.randrange(ACTIONS)}"
            emit("request", key, {"action": action, "data": record(actions[action][0], rng)})
            pending.append((key, action))
            if len(pending) == 8:
                answer()
        while pending:
            answer()


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in ("schema", "log"):
        sys.exit(__doc__)
    target = Path(sys.argv[3])
    target.mkdir(parents=True, exist_ok=True)
    writer = write_schema if sys.argv[1] == "schema" else write_log
    writer(int(sys.argv[2]), target, random.Random(int(sys.argv[4]) if len(sys.argv) > 4 else 1))
