#!/usr/bin/env python3
"""Time what a user's build spends on uigen:  plugin.py UIGEN [SEED]"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import ROOT, Command, best_runs, measure, report, workload


def start_up(uigen: str, folder: Path) -> None:
    subprocess.run([uigen, "init", folder / "tiny"], check=True, capture_output=True)
    command: Command = [uigen, "generate", "--config", folder / "tiny/uigen.yaml"]
    best = best_runs({"uigen": command}, lambda: shutil.rmtree(folder / "tiny/Generated", True), rounds=20)
    report("start, and generate Swift and JavaScript from a tiny schema", best["uigen"].seconds)


def prebuilt_example(folder: Path) -> Path:
    """`Examples/Feed`, on the plugin of `make bundle`."""
    subprocess.run(["make", "--directory", ROOT, "bundle"], check=True, stdout=sys.stderr)
    shutil.copytree(ROOT / "Examples/Feed", folder, ignore=shutil.ignore_patterns(".*"))
    manifest = folder / "Package.swift"
    packages = f'path: "{ROOT}"), .package(path: "{ROOT}/dist/uigen-prebuilt"'
    plugins = '"UIGenPlugin", package: "uigen"', '"UIGenPrebuiltPlugin", package: "uigen-prebuilt"'
    manifest.write_text(manifest.read_text().replace('path: "../.."', packages).replace(*plugins))
    return folder


def first_builds(scratch: Path, folder: Path) -> None:
    example = prebuilt_example(folder / "Feed")
    # The prebuilt plugin goes first, so that it is the one to meet any cold cache.
    prebuilt = measure(["swift", "build", "--package-path", example])
    source = measure(["swift", "build", "--package-path", ROOT / "Examples/Feed", "--scratch-path", scratch])
    work = "first build of `Examples/Feed` on the prebuilt plugin"
    report(work, prebuilt.seconds, "the source plugin, its tool included", source.seconds)


def tool_beside_compiler(scratch: Path, folder: Path, seed: int) -> None:
    """The tool as SwiftPM built it, and the compiler as SwiftPM runs it for a debug build."""
    schema, out = workload("schema", 1000, seed) / "big.uigen.yaml", folder / "out"
    tool = next((scratch / "debug").glob("UIGenPluginTool*tool"))
    best = best_runs({"tool": [tool, "generate", schema, "--swift-out", out]}, lambda: shutil.rmtree(out, True))
    sources = sorted(out.rglob("*.swift"))
    compiler: Command = ["swiftc", "-swift-version", "6", "-Onone", "-enable-batch-mode", f"-j{os.cpu_count()}"]
    module: Command = ["-parse-as-library", "-module-name", "Big", "-emit-module", "-c", "-working-directory", folder]
    compiling = measure([*compiler, *module, "-I", scratch / "debug/Modules", *sources])
    work = "the plugin's unoptimised tool on 1,000 components"
    report(work, best["tool"].seconds, "compiling its output", compiling.seconds, 0.02)
    report(
        "the longest file of that output",
        max(path.read_bytes().count(b"\n") for path in sources),
        target=3000,
        unit="lines",
    )


def main(uigen: str, seed: str = "1") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start_up(uigen, folder)
        first_builds(folder / "build", folder)
        tool_beside_compiler(folder / "build", folder, int(seed))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
