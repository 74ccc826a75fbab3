"""Compiling generated code, against the runtime that `swift build` left."""

import os
import re
import subprocess

from conftest import ROOT

# `make fuzz-schemas` sets it, and gets every combination in the place of a sample.
IS_THOROUGH = "UIGEN_THOROUGH" in os.environ
BUILD = ROOT / ".build/debug"
# Swift 6.1 has no such setting.
HAS_DEFAULT_ISOLATION = "-default-isolation" in subprocess.check_output(["swiftc", "-help"], text=True)
MAIN_ACTOR = "-default-isolation MainActor" if HAS_DEFAULT_ISOLATION else ""
FEATURES = [
    f"-enable-upcoming-feature {feature}"
    for feature in ["InternalImportsByDefault", "MemberImportVisibility", "ExistentialAny"]
]


def run(*command, **options):
    """What a command prints. It must succeed and complain of nothing."""
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    # Notes bury the errors, of which a broken declaration gives many.
    said = re.sub(r"(?m)^.*: note: .*\n(.*\n[ ~]*\^.*\n)?", "", result.stderr or result.stdout)
    assert (result.returncode, result.stderr) == (0, ""), said[:20_000]
    return result.stdout


def swiftc(folder, name, sources, *settings):
    """Compiles a module in `folder`, which holds those that it imports. A warning fails."""
    command = ["swiftc", "-Onone", "-wmo", "-module-name", name, "-package-name", "app", "-diagnostic-style", "llvm"]
    run(*command, "-I", BUILD / "Modules", "-I", ".", *" ".join(settings).split(), *sources, cwd=folder)


def emit_module(folder, name, sources, *settings):
    swiftc(folder, name, sources, "-emit-module -parse-as-library", *settings)


def runtime_objects():
    sources = (ROOT / "Sources/UIGenRuntime").rglob("*.swift")
    return [BUILD / f"UIGenRuntime.build/{source.name}.o" for source in sources]


def link_program(folder, name, sources, *settings):
    swiftc(folder, name, [*sources, *runtime_objects()], f"-o {name}", *settings)
    return folder / name


def tsc(folder, files):
    flags = "--strict --noEmit --target es2022 --module nodenext --lib es2022 --skipDefaultLibCheck"
    run("tsc", *flags.split(), *files, cwd=folder)
