"""Builds a release's Swift packages on today's runtime, much sooner than SwiftPM would, which shares nothing."""

import hashlib
import os
import re
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from support.compilers import BUILD, run, runtime_objects
from swift_package import targets

# They compile the release's own WebViewTransport, and not today's.
LEFT_OUT = {"WebKit", "WebViewDouble", "WebViewTests.swift"}


class Module(NamedTuple):
    name: str
    folder: Path
    imports: list
    compiled: Future

    def closure(self):
        """This module and all that it needs, by name."""
        return {name: module for item in self.imports for name, module in item.closure().items()} | {self.name: self}


class Compiler:
    """Compiles modules side by side, and those with the same sources, settings and imports only once."""

    def __init__(self, folder):
        self.folder, self.modules = folder, {}
        self.pool = ThreadPoolExecutor(os.cpu_count())

    def module(self, name, sources, imports, flags):
        inputs = [name, flags, [source.read_bytes() for source in sources], sorted(item.folder for item in imports)]
        folder = self.folder / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
        if folder not in self.modules:
            compiled = self.pool.submit(self._compile, name, sources, imports, flags, folder)
            self.modules[folder] = Module(name, folder, imports, compiled)
        return self.modules[folder]

    def _compile(self, name, sources, imports, flags, folder):
        folder.mkdir()
        # A release may use what has been deprecated since, so warnings don't count.
        settings = "-c -emit-module -Onone -wmo -swift-version 6 -package-name app -enable-testing -suppress-warnings"
        if not any(source.name == "main.swift" for source in sources):
            settings += " -parse-as-library"
        command = ["swiftc", *settings.split(), "-diagnostic-style", "llvm", "-module-name", name, "-o", f"{name}.o"]
        run(*command, *(f"-I{path}" for path in search_path(imports)), *flags, *sources, cwd=folder)


def search_path(modules):
    """The folders that hold these modules and their imports. It waits until they are compiled."""
    needed = {name: item for module in modules for name, item in module.closure().items()}.values()
    for module in needed:
        module.compiled.result()
    return [BUILD / "Modules", *(module.folder for module in needed)]


def link(module, path):
    objects = [file for folder in search_path([module])[1:] for file in folder.glob("*.o")]
    path.parent.mkdir(parents=True, exist_ok=True)
    run("swiftc", *objects, *runtime_objects(), "-o", path)
    return path


class Package:
    def __init__(self, compiler, folder):
        self.compiler, self.folder = compiler, folder
        self.targets = targets(folder)

    def sources(self, name):
        return [file for file in self.targets[name].sources if file.name not in LEFT_OUT]

    def module(self, name):
        libraries = {name for name, target in self.targets.items() if target.kind == "regular"} - LEFT_OUT
        imports = [self.module(other) for other in self.targets[name].dependencies if other in libraries]
        return self.compiler.module(name, self.sources(name), imports, self.targets[name].flags)

    def program(self, name):
        return link(self.module(name), self.folder / ".build/debug" / name)

    def test_program(self, name):
        """A program that runs a test target, for the XCTest of Linux, which must be told of each test."""
        suites = []
        for source in self.sources(name):
            for suite, body in re.findall(r"(?ms)class (\w+): XCTestCase \{(.*?)^\}", source.read_text("utf-8")):
                calls = "".join(
                    f'("{test}", asyncTest {{ suite in {{ try await suite.{test}() }} }}),\n'
                    if is_async
                    else f'("{test}", {{ suite in {{ try MainActor.assumeIsolated {{ try suite.{test}() }} }} }}),\n'
                    for test, is_async in re.findall(r"func (test\w+)\(\)( async)?", body)
                )
                suites.append(f"testCase([{calls}] as [(String, ({suite}) -> () throws -> Void)])")
        main = self.folder / ".build" / name / "main.swift"
        main.parent.mkdir(parents=True)
        main.write_text(f"@testable import {name}\nimport XCTest\nXCTMain([{', '.join(suites)}])\n")
        runner = self.compiler.module("Runner", [main], [self.module(name)], ["-swift-version", "5"])
        return link(runner, self.folder / ".build/debug" / name)
