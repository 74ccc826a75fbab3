#!/usr/bin/env python3
"""Time `uigen validate` on logs unlike the plain one: all faults, JSON-RPC, trees, a large message, other forms.

logs.py UIGEN [SEED]
"""

import base64
import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from measure import ROOT, Command, best_runs, report, workload

TREE_BYTES = 100_000_000
FORM_RECORDS = 100_000
VIEWS = ROOT / "schemas/swiftuiml"
JOURNEY = ROOT / "Tests/conformance/schemas/journey.uigen.yaml"


def written(path: Path, lines: Callable[[], Iterable[str]]) -> Path:
    """A log beside the plain one, which is kept between runs as that is."""
    if not path.exists():
        draft = path.with_suffix(".draft")
        with draft.open("w", encoding="utf-8") as log:
            log.writelines(lines())
        draft.rename(path)
    return path


def with_faults(plain: Path) -> Iterator[str]:
    """Renames the first field of each record's data, which gives a missing and an unknown field."""
    with plain.open(encoding="utf-8") as log:
        yield from (line.replace('"data":{"', '"data":{"x', 1) for line in log)


def as_jsonrpc(plain: Path) -> Iterator[str]:
    """The same conversation in JSON-RPC, with a counter for its ids."""
    ids: dict[str, int] = {}
    with plain.open(encoding="utf-8") as log:
        for number, record in enumerate(map(json.loads, log), 1):
            payload = record["payload"]
            if record["type"] == "request":
                ids[record["correlationId"]] = number
                rest = {"id": number, "method": payload["action"], "params": payload["data"]}
            else:
                rest = {"id": ids.pop(record["correlationId"]), "result": payload["data"]}
            yield json.dumps({"jsonrpc": "2.0", **rest}, separators=(",", ":"), ensure_ascii=False) + "\n"


def trees(uigen: str, seed: int) -> Iterator[str]:
    """Screens of 50 sampled trees each, which use every view and modifier."""
    command = [uigen, "sample", str(VIEWS), "--count", "20000", "--seed", str(seed)]
    bodies = (json.loads(line)["body"] for line in subprocess.check_output(command, encoding="utf-8").splitlines())
    nodes = [json.dumps(body, separators=(",", ":"), ensure_ascii=False) for body in bodies if "type" in body]
    rng, size = random.Random(seed), 0
    while size < TREE_BYTES:
        line = '{"type":"VStack","attributes":[],"children":[' + ",".join(rng.choices(nodes, k=50)) + "]}\n"
        size += len(line.encode())
        yield line


def capture(seed: int) -> Iterator[str]:
    """A request and its response, whose 5 MB of base64 has its slashes escaped as Foundation writes them."""
    image = base64.b64encode(random.Random(seed).randbytes(3_750_000)).decode()
    result = {"status": "success", "data": {"imageBase64": image, "width": 1920}}
    for kind, rest in (("request", {"data": {"side": "front"}}), ("response", result)):
        envelope = {"version": "1.0", "correlationId": "a", "type": kind, "timestamp": 0}
        yield json.dumps({**envelope, "payload": {"action": "camera.capture", **rest}}).replace("/", "\\/") + "\n"


def main(uigen: str, seed: int) -> None:
    def validate(log: Path, schema: Path) -> Command:
        return [uigen, "validate", log, "--schema", schema, "--strict", "--warn", "deprecated"]

    folder = workload("log", 1_000_000, seed)
    plain, shop = folder / "shop.jsonl", folder / "shop.uigen.yaml"
    tree_log = written(folder / "trees.jsonl", lambda: trees(uigen, seed))
    rpc_log = written(folder / "rpc.jsonl", lambda: as_jsonrpc(plain))
    rpc_schema = written(
        folder / "rpc.uigen.yaml", lambda: [shop.read_text().replace("  Store:\n", "  Store:\n    envelope: jsonrpc\n")]
    )
    runs = best_runs(
        {
            "clean": validate(plain, shop),
            "faulty": validate(written(folder / "faulty.jsonl", lambda: with_faults(plain)), shop),
            "rpc": validate(rpc_log, rpc_schema),
            "trees": validate(tree_log, VIEWS),
            "base64": validate(written(folder / "capture.jsonl", lambda: capture(seed)), JOURNEY),
        },
        statuses={"faulty": 1},
    )
    report("validate 1M records, each at fault", runs["faulty"].time, "the clean log", runs["clean"].time, 2)
    rpc, own = (runs[name].time.scaled(1e8 / log.stat().st_size) for name, log in (("rpc", rpc_log), ("clean", plain)))
    report("validate 1M records of JSON-RPC, for each 100 MB", rpc, "GBGBridge's envelope", own, 1.3)
    report("validate 100 MB of node trees", runs["trees"].time)
    report("validate a message with 5 MB of base64", runs["base64"].time)

    small = workload("log", FORM_RECORDS, seed) / "shop.jsonl"
    records = small.read_text(encoding="utf-8").splitlines()
    forms: dict[str, Callable[[], Iterable[str]]] = {
        "as one array": lambda: ["[", ",".join(records), "]"],
        "as console text": lambda: (f"10:00:01 [uigen] {record}\n" for record in records),
        "with sorted keys": lambda: (json.dumps(json.loads(record), sort_keys=True) + "\n" for record in records),
    }
    logs = {name: written(small.with_name(f"{name}.log"), lines) for name, lines in forms.items()}
    runs = best_runs({name: validate(log, shop) for name, log in {"lines": small, **logs}.items()})
    for name in forms:
        report(f"validate 100,000 records {name}", runs[name].time, "JSON Lines", runs["lines"].time)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 1)
