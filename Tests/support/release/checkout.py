"""A release's files, taken from git and pointed at today's tool."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from conftest import ROOT, Tool
from support.compilers import run
from support.release.promises import CORRECTIONS


def extract(release, folder):
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True)
    assert archive.returncode == 0, (
        f"The release {release} is not in this clone. If the clone is shallow, run: git fetch --unshallow\n"
        + archive.stderr.decode()
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def correct(folder, correction):
    path = folder / correction.path
    text = path.read_text(encoding="utf-8")
    assert text.count(correction.wrong) == 1, f"{correction.path} must hold this just once: {correction.wrong}"
    path.write_text(text.replace(correction.wrong, correction.right), encoding="utf-8")


def codes(page):
    """The codes on a page that `uigen explain --markdown` wrote."""
    return set(re.findall(r"(?m)^### (\S+)$", page))


class Checkout:
    def __init__(self, release, folder):
        self.folder = folder
        extract(release, folder)
        for correction in CORRECTIONS:
            if correction.release == release:
                correct(folder, correction)
        self.codes = codes(self.read("docs/diagnostics.md"))
        self.uigen = Tool(folder)
        self.uigen.binary = self._install_tool()

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def generate(self, *arguments):
        result = self.uigen("generate", *arguments)
        assert result.returncode == 0, result.stdout + result.stderr

    def _install_tool(self):
        """Puts today's tool where the release's tests look for theirs."""
        new_codes = codes(run(Tool.binary, "explain", "--markdown")) - self.codes
        warnings = [code for code in new_codes if run(Tool.binary, "explain", code).startswith(f"{code} (warning)")]
        script = Path(__file__).with_name("without_warnings.py")
        command = shlex.join([sys.executable, "-S", str(script), ",".join(warnings), str(Tool.binary)])
        path = self.folder / ".build/debug/uigen"
        path.parent.mkdir(parents=True)
        path.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        path.chmod(0o755)
        return path
