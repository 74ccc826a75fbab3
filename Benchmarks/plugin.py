#!/usr/bin/env python3
"""Time what a user's build spends on uigen:  plugin.py UIGEN [SEED]"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import release
from measure import ROOT, Command, Time, best_runs, measure, report, workload

# The tool's start-up weighs more against it here than in a larger schema, whose output takes minutes to compile.
COMPONENTS = 100
# As in Plugins/UIGenPlugin.
SCHEMA_BYTES_PER_FILE = 6000


def start_up(uigen: str, folder: Path) -> None:
    subprocess.run([uigen, "init", folder / "tiny"], check=True, capture_output=True)
    command: Command = [uigen, "generate", "--config", folder / "tiny/uigen.yaml"]
    best = best_runs({"uigen": command}, lambda: shutil.rmtree(folder / "tiny/Generated", True), rounds=20)
    report("start, and generate Swift and JavaScript from a tiny schema", best["uigen"].time)


def prebuilt_example(folder: Path) -> Path:
    """`Examples/Feed`, on the plugin of `make bundle`."""
    subprocess.run(["make", "--directory", ROOT, "bundle"], check=True, stdout=sys.stderr)
    shutil.copytree(ROOT / "Examples/Feed", folder, ignore=shutil.ignore_patterns(".*"))
    manifest = folder / "Package.swift"
    packages = f'path: "{ROOT}"), .package(path: "{ROOT}/dist/uigen-prebuilt"'
    plugins = '"UIGenPlugin", package: "uigen"', '"UIGenPrebuiltPlugin", package: "uigen-prebuilt"'
    manifest.write_text(manifest.read_text().replace('path: "../.."', packages).replace(*plugins))
    return folder


def first_build(package: Path, scratch: Path) -> Time:
    return measure(["swift", "build", "--package-path", package, "--scratch-path", scratch]).time


def first_builds(scratch: Path, folder: Path) -> None:
    # The release goes last, so that no cold cache is held against it.
    prebuilt = first_build(prebuilt_example(folder / "Feed"), folder / "prebuilt")
    source = first_build(ROOT / "Examples/Feed", scratch)
    released = first_build(release.folder() / "Examples/Feed", folder / "release")
    report("first build of `Examples/Feed` on the source plugin", source, release.name(), released, 1)
    report("the same on the prebuilt plugin", prebuilt, "the source plugin", source)


def tool_beside_compiler(products: Path, folder: Path, seed: int) -> None:
    """The tool as the build plugin runs it, and the compiler as SwiftPM runs it for a debug build."""
    schema, out = workload("schema", COMPONENTS, seed) / "big.uigen.yaml", folder / "out"
    sources = [out / f"Big{number}.swift" for number in range(1 + schema.stat().st_size // SCHEMA_BYTES_PER_FILE)]
    tool: Command = [next(products.glob("UIGenBuildTool*tool")), "generate-target", "--config=/dev/null"]
    flags = ["--target=Big", f"--target-schema={schema}", *(f"--output-file={path}" for path in sources)]
    best = best_runs({"tool": [*tool, *flags]}, lambda: shutil.rmtree(out, True))
    compiler: Command = ["swiftc", "-swift-version", "6", "-Onone", "-enable-batch-mode", f"-j{os.cpu_count()}"]
    module: Command = ["-parse-as-library", "-module-name", "Big", "-emit-module", "-c", "-working-directory", folder]
    compiling = measure([*compiler, *module, "-I", products / "Modules", *sources])
    work = f"the plugin's unoptimised tool on {COMPONENTS} components"
    report(work, best["tool"].time, "compiling its output", compiling.time, 0.02)


def main(uigen: str, seed: str = "1") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start_up(uigen, folder)
        first_builds(folder / "build", folder)
        tool_beside_compiler(folder / "build/debug", folder, int(seed))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
