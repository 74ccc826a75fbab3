"""The workload on which generated Swift and Kotlin decode and encode: the log's messages, as plain types."""

import json
import random
from pathlib import Path

import workload as shapes
from measure import Time, report


def message_types() -> dict[str, shapes.Fields]:
    """The requests and results of the log workload."""
    actions = shapes.shop_actions().values()
    return {f"{side}{i}": pair[j] for i, pair in enumerate(actions) for j, side in enumerate(["Request", "Reply"])}


def all_types() -> dict[str, shapes.Fields]:
    return {"Line": shapes.LINE, **message_types(), "Batch": {"items": "list<Request0>"}}


def write_schema(folder: Path) -> Path:
    declarations = "".join(f"  {name}:\n    fields: {shapes.flow(fields)}\n" for name, fields in all_types().items())
    (folder / "shop.uigen.yaml").write_text("uigen: 1\nmodule: Shop\ntypes:\n" + declarations)
    return folder / "shop.uigen.yaml"


def write_documents(folder: Path, seed: int) -> None:
    """NAME.jsonl for each message type, with 1,000 values, and Batch.jsonl with one large value."""
    rng, types = random.Random(seed), message_types()
    documents = {name: [shapes.record(fields, rng) for _ in range(1000)] for name, fields in types.items()}
    documents["Batch"] = [{"items": [shapes.record(types["Request0"], rng) for _ in range(20_000)]}]
    for name, values in documents.items():
        lines = (json.dumps(value, separators=(",", ":"), ensure_ascii=False) for value in values)
        (folder / f"{name}.jsonl").write_text("\n".join(lines), encoding="utf-8")


def report_times(language: str, times: dict[str, Time], peer: str, target: float) -> None:
    for size, what in [("small", "40,000 messages"), ("large", "one document of 20,000 messages")]:
        for verb in ["decode", "encode"]:
            ours, theirs = times[f"{size}.{verb}"], times[f"{size}.{verb}.peer"]
            is_charted = (size, verb) == ("small", "decode")
            report(f"{language}: {verb} {what}", ours, peer, theirs, target, basis="CPU", is_charted=is_charted)
