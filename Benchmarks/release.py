#!/usr/bin/env python3
"""The last release, as a peer. It is taken from git, built once by its own script, and kept under .build/bench."""

import functools
import runpy
import subprocess
from pathlib import Path

from measure import CACHE, ROOT, cached

COMMIT: str = runpy.run_path(str(ROOT / "Tests/support/release/promises.py"))["RELEASES"][-1]


def build(home: Path) -> None:
    sources = home / "uigen"
    sources.mkdir()
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", sources], input=archive, check=True)
    built = subprocess.check_output([sources / "scripts/dist.sh"], text=True).strip()
    (home / "bin").symlink_to(Path("uigen", built, "bin"))


def home() -> Path:
    return cached(CACHE / f"release-{COMMIT}", build)


def folder() -> Path:
    """Its files, as the repository had them."""
    return home() / "uigen"


def binary() -> Path:
    return home() / "bin/uigen"


@functools.cache
def name() -> str:
    """Such as `uigen 0.1.0`."""
    return subprocess.check_output([binary(), "--version"], text=True).strip()


if __name__ == "__main__":
    print(binary())
