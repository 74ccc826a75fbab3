#!/usr/bin/env python3
"""Weigh the JavaScript that a page fetches, through a bundler and through an import map:  weight.py UIGEN"""

import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import release
from measure import HERE, ROOT, report

BUNDLE = ["esbuild", "--bundle", "--format=esm", "--log-level=warning"]
SCHEMAS = [HERE / "weight.uigen.yaml", ROOT / "schemas/hotwire"]

# What a page imports from App.js, and the most that it may weigh.
BUDGETS = {
    "a codec of two fields": ("MenuItem", 3.5),
    "a codec with bounds, a default, an enum and a list of structs": ("Order", 3.5),
    "one bridge": ("menuBridge", 6.5),
}
OTHERS = {
    "one channel's client": ("App", "ShopClient"),
    "a tree of nodes": ("Screens", "Stack, Label"),
    "one bridge of a module with components": ("Screens", "toastBridge"),
}


def kilobytes(*scripts: bytes) -> float:
    return sum(len(gzip.compress(script)) for script in scripts) / 1000


def generate(uigen: Path, folder: Path) -> Path:
    folder.mkdir()
    subprocess.run(
        [uigen, "generate", *SCHEMAS, "--lang=js", "--js-out=."], cwd=folder, check=True, capture_output=True
    )
    return folder


def bundled(folder: Path, names: str, module: str = "App") -> float:
    entry = f'export {{ {names} }} from "./{module}.js";'
    return kilobytes(subprocess.check_output([*BUNDLE, "--minify"], cwd=folder, input=entry.encode()))


def fetched(folder: Path, module: str) -> float:
    """The module and all that it imports, each file as it was generated and compressed by itself."""
    subprocess.run([*BUNDLE, module, "--outdir=bundled", "--metafile=imports.json"], cwd=folder, check=True)
    files = json.loads((folder / "imports.json").read_text())["inputs"]
    return kilobytes(*((folder / file).read_bytes() for file in files))


def main(uigen: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        ours, theirs = generate(uigen, Path(name, "ours")), generate(release.binary(), Path(name, "theirs"))
        for work, (names, target) in BUDGETS.items():
            report(f"{work}, bundled", bundled(ours, names), target=target, unit="kB")
        new, old = bundled(ours, "menuBridge"), bundled(theirs, "menuBridge")
        report("page weight of one bridge", new, release.name(), old, unit="kB", is_charted=True)
        report("a module of bridges, through an import map", fetched(ours, "DemoBridges.js"), target=12, unit="kB")
        for work, (module, names) in OTHERS.items():
            new, old = bundled(ours, names, module), bundled(theirs, names, module)
            report(f"{work}, bundled", new, release.name(), old, unit="kB")
        work = "modules that have everything, through an import map"
        report(work, fetched(ours, "Screens.js"), release.name(), fetched(theirs, "Screens.js"), unit="kB")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
