"""Compiles generated Swift against the runtime of the uigen that wrote it."""

import hashlib
import subprocess
from pathlib import Path

import release
from measure import CACHE, HERE, ROOT, Command, Run, cached, measure

SWIFTC: Command = ["swiftc", "-swift-version", "6", "-package-name", "uigen", "-wmo"]


def as_module(name: str) -> Command:
    return ["-parse-as-library", "-module-name", name, "-emit-module"]


def runtime(package: Path) -> Path:
    """A folder with the package's optimised runtime, which the suites share while its sources and the compiler stay."""
    sources = sorted((package / "Sources/UIGenRuntime").rglob("*.swift"))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources)) + measure(["swiftc", "--version"]).output.encode())
    command: Command = [*SWIFTC, "-O", *as_module("UIGenRuntime"), "-c", "-o", "UIGenRuntime.o", *sources]
    return cached(CACHE / f"runtime-{digest.hexdigest()[:16]}", lambda folder: measure(command, cwd=folder))


class SwiftBuild:
    """A folder in which modules are built one by one, each as an object file."""

    def __init__(self, uigen: Path, folder: Path, package: Path = ROOT) -> None:
        self.uigen = uigen
        self.folder = folder
        self.runtime = runtime(package)
        self.swiftc: Command = [*SWIFTC, "-I", folder, "-I", self.runtime]
        folder.mkdir(exist_ok=True)

    @classmethod
    def of_release(cls, folder: Path) -> "SwiftBuild":
        return cls(release.binary(), folder, release.folder())

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def generate(self, name: str, *arguments: str | Path) -> list[Path]:
        out = self.folder / f"generated-{name}"
        measure([self.uigen, "generate", *arguments, "--lang", "swift", "--out", out], cwd=self.folder)
        return sorted(out.rglob("*.swift"))

    def object_file(self, module: str) -> Path:
        """Not named as the module, since the compiler takes that name for a file of its own under `-g`."""
        return self.folder / f"{module}.swift.o"

    def compile(self, module: str, sources: list[Path], flags: Command = ("-O",)) -> Run:
        # The compiler skips making machine code if it finds an object from the same input.
        self.object_file(module).unlink(missing_ok=True)
        output: Command = ["-c", "-o", self.object_file(module), "-emit-module-path", f"{module}.swiftmodule"]
        return measure([*self.swiftc, *flags, *as_module(module), *output, *sources], cwd=self.folder)

    def declare(self, module: str, sources: list[Path]) -> None:
        """Enough of a module to type-check its users."""
        measure([*self.swiftc, *as_module(module), *sources], cwd=self.folder)

    def text_bytes(self, module: str) -> int:
        """Machine code and constants, which are the first figure that `size` prints on Linux and on a Mac."""
        return int(subprocess.check_output(["size", self.object_file(module)], text=True).splitlines()[1].split()[0])

    def program(self, name: str, main: str, modules: list[str], helpers: list[str]) -> Path:
        """An executable of the statements `main`, with the timer and the `helpers` from Benchmarks/Swift."""
        sources = [self.write("main.swift", "".join(f"import {module}\n" for module in modules) + main)]
        sources += (HERE / f"Swift/{helper}.swift" for helper in ["Timing", *helpers])
        objects = [self.runtime / "UIGenRuntime.o", *map(self.object_file, modules)]
        measure([*self.swiftc, "-O", "-module-name", "main", *sources, *objects, "-o", self.folder / name])
        return self.folder / name
