"""Compiles Swift modules for Apple's systems, on Linux. Nothing is linked or run.

The standard library is the toolchain's own interface, which keeps Apple's availability. The C headers are Darwin's,
from ziglang. Foundation is the allow-list in apple-stubs.
"""

import hashlib
import importlib.metadata
import json
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STUBS = ROOT / "scripts/apple-stubs"
IOS = "arm64-apple-ios14.0"
MACOS = "arm64-apple-macosx11.0"

# Each imports only those before it.
STANDARD_MODULES = ["Swift", "SwiftOnoneSupport", "_Concurrency", "_StringProcessing"]
STUB_MODULES = ["Darwin", "Foundation"]

FUNCTION = re.compile(r"(^|\s)(func\s|init[?!]?[(<]|deinit\b)")
ACCESSOR = re.compile(
    r"\s*(@\w+(\([^)]*\))?\s+)*((mutating|nonmutating|__consuming|borrowing|consuming|nonisolated)\s+)*"
    r"(get|set|_read|_modify|unsafeAddress|unsafeMutableAddress|read|modify)\b"
)
STRING = re.compile(r'"(\\.|[^"\\])*"')


class CompileError(Exception):
    pass


class AppleCompiler:
    """Writes modules into `folder`, where later ones find them. The system's own are kept under .build."""

    def __init__(self, triple: str, folder: Path) -> None:
        self.triple = triple
        self.folder = folder
        toolchain = subprocess.check_output(["swiftc", "-print-target-info"], text=True)
        self._resources = Path(json.loads(toolchain)["paths"]["runtimeResourcePath"])
        zig = importlib.metadata.distribution("ziglang")
        headers = zig.locate_file("ziglang/lib/libc/include/any-darwin-any")

        inputs = [toolchain, zig.version, headers, STUBS]
        inputs += [(path.name, path.read_bytes()) for path in [Path(__file__), *sorted(STUBS.iterdir())]]
        self._system = ROOT / ".build/apple" / triple / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]

        # What any of the toolchain's programs needs in order to load these modules.
        self.search_flags: list[str | Path] = [
            *("-target", triple),
            *("-resource-dir", self._system / "resources"),
            *("-module-cache-path", self._system / "cache"),
            *("-I", folder, "-I", self._system, "-I", STUBS),
            *("-Xcc", "-nostdlibinc", "-Xcc", f"-idirafter{headers}"),
        ]
        if not (self._system / "complete").exists():
            self._compile_system()

    def compile(self, name: str, sources: Iterable[Path], *flags: str | Path) -> None:
        """Emits a module, because -typecheck misses the faults that only SIL generation finds."""
        files = sorted(sources)
        is_program = any(file.name == "main.swift" for file in files)
        settings = ["-emit-module", "-Onone", "-swift-version", "6", *([] if is_program else ["-parse-as-library"])]
        self._run(name, self.folder, *settings, *flags, *files)

    def _compile_system(self) -> None:
        # What an earlier toolchain or an interrupted run left goes.
        shutil.rmtree(self._system.parent, ignore_errors=True)
        (self._system / "resources").mkdir(parents=True)
        (self._system / "interfaces").mkdir()
        for name in ("shims", "clang"):
            (self._system / "resources" / name).symlink_to(self._resources / name)
        for name in STANDARD_MODULES:
            self._compile_standard_module(name)
        for name in STUB_MODULES:
            self._run(name, self._system, "-emit-module", "-parse-as-library", STUBS / f"{name}.swift")
        (self._system / "complete").touch()

    def _compile_standard_module(self, name: str) -> None:
        original = next((self._resources / f"linux/{name}.swiftmodule").glob("*-gnu.swiftinterface"))
        text = _without_bodies(original.read_text(encoding="utf-8"))
        text = re.sub(r"@backDeployed\(before:[^)]*\)", "", text).replace(" -O ", " -Onone ")
        text = text.replace(original.stem, f"{self.triple} -disable-availability-checking")
        interface = self._system / f"interfaces/{name}.swiftinterface"
        interface.write_text(text, encoding="utf-8")
        no_imports = [f"-disable-implicit-{module}-module-import" for module in ("concurrency", "string-processing")]
        self._run(name, self._system, "-compile-module-from-interface", interface, "-parse-stdlib", *no_imports)

    def _run(self, name: str, folder: Path, *arguments: str | Path) -> None:
        command: list[str | Path] = ["swiftc", "-frontend", "-disable-objc-interop", "-diagnostic-style", "llvm"]
        command += [*self.search_flags, "-module-name", name, "-o", folder / f"{name}.swiftmodule", *arguments]
        result = subprocess.run(command, capture_output=True, encoding="utf-8")
        if result.returncode:
            # The compiler can crash after an error, and its backtrace says nothing more.
            errors = result.stderr.partition("Please submit a bug")[0]
            raise CompileError(f"{errors}{name} does not compile for {self.triple}")


def _without_bodies(interface: str) -> str:
    """The inlinable bodies were written for Linux, and checking needs none of them."""
    kept = []
    depth = 0
    for line in interface.split("\n"):
        code = STRING.sub('""', line).partition("//")[0].rstrip()
        opened = code.count("{") - code.count("}")
        if depth > 0:
            depth += opened
        elif code.endswith("{") and (FUNCTION.search(code) or ACCESSOR.match(code)):
            depth = opened
            kept.append(line.rstrip()[:-1])
        else:
            kept.append(line)
    return "\n".join(kept)
