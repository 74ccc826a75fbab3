#!/usr/bin/env python3
"""Compile what apps link for iOS 14, and the tool for macOS 11. `make check-apple` generates the adapters first."""

import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from apple_compiler import IOS, MACOS, ROOT, AppleCompiler, CompileError
from swift_package import Target, targets

CONSUMER = ROOT / "Tests/Consumer"


def with_dependencies(names: list[str], known: dict[str, Target]) -> dict[str, Target]:
    """These targets and all that they need, each after its dependencies."""
    ordered: dict[str, Target] = {}
    for name in names:
        ordered |= with_dependencies(known[name].dependencies, known) | {name: known[name]}
    return ordered


def compile_targets(compiler: AppleCompiler, names: list[str], known: dict[str, Target]) -> str:
    ordered = with_dependencies(names, known).values()
    c_libraries = [f"-I{target.folder}" for target in ordered if target.kind == "system"]
    modules = [target for target in ordered if target.kind != "system"]
    for target in modules:
        flags = ["-package-name", "uigen", "-warnings-as-errors", *c_libraries, *target.flags]
        compiler.compile(target.name, target.sources, *flags)
    return f"{len(modules)} modules compile for {compiler.triple}"


def check_ios(folder: Path, package: dict[str, Target]) -> str:
    consumer = targets(CONSUMER)
    generated = sorted(path.name for path in (ROOT / "Generated/swift").iterdir())
    adapters = [name for name, target in consumer.items() if target.folder.is_relative_to(CONSUMER / "Hosts")]
    compiler = AppleCompiler(IOS, folder)
    # The runtime has its transport only where it can import WebKit.
    compiler.compile("WebKit", (CONSUMER / "Doubles/WebKit").glob("*.swift"))
    return compile_targets(compiler, ["UIGenRuntime", *generated, *adapters, "StradaApp"], package | consumer)


def check_macos(folder: Path, package: dict[str, Target]) -> str:
    # The header alone: its folder may hold Linux's C library too.
    headers = subprocess.check_output(["pkg-config", "--variable=includedir", "yaml-0.1"], text=True).strip()
    shutil.copy(Path(headers, "yaml.h"), folder)
    return compile_targets(AppleCompiler(MACOS, folder), ["uigen", "UIGenBuildTool", "UIGenPluginTool"], package)


def main() -> int:
    if sys.platform == "darwin":
        print("Skipped: this check stands in for Apple's SDKs on Linux.")
        return 0
    package = targets(ROOT)
    status = 0
    with tempfile.TemporaryDirectory() as ios, tempfile.TemporaryDirectory() as macos, ThreadPoolExecutor() as pool:
        for check in [pool.submit(check_ios, Path(ios), package), pool.submit(check_macos, Path(macos), package)]:
            try:
                print(check.result(), flush=True)
            except CompileError as error:
                print(error, file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
