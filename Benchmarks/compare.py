#!/usr/bin/env python3
"""Time a release build of uigen beside its peers.

  compare.py UIGEN generate|validate [SIZE] [SEED]     SIZE: components (10000) or records (1000000)

Needs Debian's flatbuffers-compiler, libsimdjson-dev and libyaml-dev, and PyPI's msgspec and jsonschema-rs.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from measure import HERE, PYTHON, Command, best_runs, report, workload


def compile_peer(compiler: list[str], source: str, package: str, output: Path) -> Path:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", package], text=True).split()
    subprocess.run([*compiler, "-O2", HERE / source, *flags, "-o", output], check=True)
    return output


def generate(uigen: str, size: int, seed: int) -> None:
    folder, tenth = workload("schema", size, seed), workload("schema", size // 10, seed)
    schema, out = folder / "big.uigen.yaml", folder / "out"
    commands: dict[str, Command] = {
        "uigen": [uigen, "generate", schema, "--lang", "swift", "--out", out],
        "flatc": ["flatc", "--swift", "-o", out, folder / "big.fbs"],
        "check": [uigen, "check", schema],
        "libyaml": [compile_peer(["gcc"], "peer_libyaml.c", "yaml-0.1", folder / "libyaml"), schema],
        "tenth": [uigen, "generate", tenth / "big.uigen.yaml", "--lang", "swift", "--out", out],
    }
    best = best_runs(commands, before=lambda: shutil.rmtree(out, ignore_errors=True))
    ours = best["uigen"].seconds
    report(f"generate Swift for {size:,} components", ours, "`flatc --swift`", best["flatc"].seconds, 0.33)
    report("`check` that schema", best["check"].seconds, "libyaml's bare events", best["libyaml"].seconds, 3)
    report("generate from ten times the input", ours, "a tenth of it", best["tenth"].seconds, 12)


def validate(uigen: str, size: int, seed: int) -> None:
    folder, tenth = workload("log", size, seed), workload("log", size // 10, seed)
    log = folder / "shop.jsonl"
    flags: Command = ["--schema", folder / "shop.uigen.yaml", "--strict"]
    simdjson = compile_peer(["g++", "-std=c++17", "-pthread"], "peer_simdjson.cpp", "simdjson", folder / "simdjson")
    best = best_runs(
        {
            "uigen": [uigen, "validate", log, *flags],
            "msgspec": [*PYTHON, HERE / "peer_msgspec.py", log],
            "jsonschema-rs": [*PYTHON, HERE / "peer_jsonschema_rs.py", log],
            "simdjson": [simdjson, log],
            "one thread": [uigen, "validate", log, *flags, "--jobs", "1"],
            "tenth": [uigen, "validate", tenth / "shop.jsonl", *flags],
        }
    )
    work, ours = f"validate {size:,} records", best["uigen"].seconds
    report(work, ours, "msgspec, shapes only", best["msgspec"].seconds, 0.4)
    report(work, ours, "jsonschema-rs, shapes only", best["jsonschema-rs"].seconds)
    report(work, ours, "simdjson, parsing only", best["simdjson"].seconds)
    report("validate them on one thread", best["one thread"].seconds, "msgspec, shapes only", best["msgspec"].seconds)
    report("peak memory while validating them", best["uigen"].mebibytes, target=128, unit="MiB")
    report("validate ten times the input", ours, "a tenth of it", best["tenth"].seconds, 12)


def main(uigen: str, job: str, size: str = "", seed: str = "1") -> None:
    if job == "generate":
        generate(uigen, int(size or 10_000), int(seed))
    else:
        validate(uigen, int(size or 1_000_000), int(seed))


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[2] not in ("generate", "validate"):
        sys.exit(__doc__)
    main(*sys.argv[1:])
