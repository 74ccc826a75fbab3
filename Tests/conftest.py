"""Fixtures for the tests that drive the built `uigen` as a user would."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent

# A valid value may be nested 512 deep, and copying it takes two frames a level.
sys.setrecursionlimit(5000)


class Tool:
    """Runs `uigen` in a folder of its own."""

    binary = Path(os.environ.get("UIGEN", ROOT / ".build/debug/uigen")).resolve()

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments, **options):
        options = {"cwd": self.folder, "capture_output": True, "encoding": "utf-8", "timeout": 300, **options}
        return subprocess.run([self.binary, *map(str, arguments)], **options)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def report(self, *arguments, **options):
        """The parsed JSON report of a command."""
        result = self(*arguments, "--format", "json", **options)
        assert result.returncode in (0, 1), result.stderr
        return json.loads(result.stdout)


@pytest.fixture
def uigen(tmp_path):
    return Tool(tmp_path)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    """A page that fails its test on any error, alert, or request for something other than a file."""
    faults = []
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        yield page
    assert faults == []


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def swiftuiml_trees():
    """SwiftUIML's own sample trees, which are not ours to ship."""
    folder = os.environ.get("SWIFTUIML_TREES")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set SWIFTUIML_TREES to a folder of SwiftUIML's sample trees")
    return Path(folder)


@pytest.fixture(scope="session")
def adaptive_cards():
    """Microsoft's schemas and sample cards, which are not ours to ship either."""
    folder = os.environ.get("ADAPTIVE_CARDS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set ADAPTIVE_CARDS to a folder with the schemas and samples of Adaptive Cards")
    return Path(folder)
