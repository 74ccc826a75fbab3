#!/usr/bin/env python3
"""Time a release build of uigen beside its peers.

  compare.py UIGEN generate|validate [SIZE] [SEED]     SIZE: components (10000) or records (1000000)

Needs Debian's flatbuffers-compiler, libsimdjson-dev, libyaml-dev and valgrind, and PyPI's msgspec and jsonschema-rs.
"""

import contextlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import release
from measure import HERE, PYTHON, Command, best_runs, measure, report, workload


def compile_peer(compiler: list[str], source: str, package: str, output: Path) -> Path:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", package], text=True).split()
    subprocess.run([*compiler, "-O2", HERE / source, *flags, "-o", output], check=True)
    return output


def generate(uigen: str, size: int, seed: int) -> None:
    folder, tenth = workload("schema", size, seed), workload("schema", size // 10, seed)
    schema, out = folder / "big.uigen.yaml", folder / "out"
    commands: dict[str, Command] = {
        "uigen": [uigen, "generate", schema, "--lang", "swift", "--out", out],
        "release": [release.binary(), "generate", schema, "--lang", "swift", "--out", out],
        "flatc": ["flatc", "--swift", "-o", out, folder / "big.fbs"],
        "check": [uigen, "check", schema],
        "libyaml": [compile_peer(["gcc"], "peer_libyaml.c", "yaml-0.1", folder / "libyaml"), schema],
        "tenth": [uigen, "generate", tenth / "big.uigen.yaml", "--lang", "swift", "--out", out],
    }
    best = best_runs(commands, before=lambda: shutil.rmtree(out, ignore_errors=True))
    work, ours = f"generate Swift for {size:,} components", best["uigen"].time
    report(work, ours, "`flatc --swift`", best["flatc"].time, 0.33, is_charted=True)
    report(work, ours, release.name(), best["release"].time, 1)
    report("`check` that schema", best["check"].time, "libyaml's bare events", best["libyaml"].time, 3)
    report("generate from ten times the input", ours, "a tenth of it", best["tenth"].time, 12)
    # The tenth ran last, so its output is still there.
    longest = max(path.read_bytes().count(b"\n") for path in out.rglob("*.swift"))
    report(f"the longest file for {size // 10:,} components", longest, target=3000, unit="lines")


def instructions(command: Command, folder: Path) -> float:
    """In millions, on all threads. Unlike a time, the count hardly moves between runs."""
    counts = folder / "callgrind.out"
    measure(["valgrind", "--tool=callgrind", f"--callgrind-out-file={counts}", *command])
    return int(re.findall(r"(?m)^summary: (\d+)", counts.read_text())[0]) / 1e6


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
    work, ours = f"validate {size:,} records", best["uigen"].time
    report(work, ours, "msgspec, shapes only", best["msgspec"].time, 0.4, is_charted=True)
    report(work, ours, "jsonschema-rs, shapes only", best["jsonschema-rs"].time)
    report(work, ours, "simdjson, parsing only", best["simdjson"].time, basis="CPU")
    report("validate them on one thread", best["one thread"].time, "msgspec, shapes only", best["msgspec"].time)
    report("peak memory while validating them", best["uigen"].mebibytes, target=128, unit="MiB")
    report("validate ten times the input", ours, "a tenth of it", best["tenth"].time, 12)

    if sys.platform == "darwin":
        print("Valgrind doesn't run on macOS, so the count of instructions is left out.", file=sys.stderr)
        return
    tools = uigen, release.binary()
    new, old = (instructions([tool, "validate", tenth / "shop.jsonl", *flags], tenth) for tool in tools)
    report(f"instructions to validate {size // 10:,} records", new, release.name(), old, 0.85, "million")


def main(uigen: str, job: str, size: str = "", seed: str = "1") -> None:
    uigen = str(Path(uigen).resolve())
    # Away from this repository's uigen.yaml, which a release may not understand.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        if job == "generate":
            generate(uigen, int(size or 10_000), int(seed))
        else:
            validate(uigen, int(size or 1_000_000), int(seed))


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[2] not in ("generate", "validate"):
        sys.exit(__doc__)
    main(*sys.argv[1:])
