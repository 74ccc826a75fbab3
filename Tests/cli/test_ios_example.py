"""The parts of Examples/iOS that need no Xcode: the handler, the page, and the script that waits for them."""

import runpy
import shutil
import subprocess
import sys

import pytest
from conftest import ROOT
from playwright.sync_api import expect, sync_playwright
from support.compilers import emit_module

EXAMPLE = ROOT / "Examples/iOS"
launch = runpy.run_path(str(EXAMPLE / "launch.py"))

MOCK_APP = """
import { DoorMockHost } from "./js/Greeting.js";
globalThis.UIGEN_LOG = "console";
new DoorMockHost({ greet: ({ name }) => ({ text: `Hello, ${name}` }) }).install();
"""


def test_the_handler_fits_the_schema(uigen):
    assert uigen("generate", launch["SCHEMA"], "--swift-out", "out").returncode == 0
    sources = [*uigen.folder.glob("out/*/*.swift"), EXAMPLE / "App/Doorman.swift"]
    emit_module(uigen.folder, "Greeter", sources, "-swift-version 6")


def test_the_page_holds_the_conversation_that_the_launch_waits_for(uigen):
    console = []
    with launch["serving_page"](uigen.binary, uigen.folder / "page") as origin, sync_playwright() as playwright:
        html = (uigen.folder / "page/index.html").read_text()
        uigen.write("page/index.html", html.replace("<h1>", f'<script type="module">{MOCK_APP}</script><h1>'))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.on("console", lambda message: console.append(message.text))
        with page.expect_console_message(lambda message: '"shown"' in message.text):
            page.goto(origin)
        expect(page.locator("h1")).to_have_text("Hello, page")
    log = uigen.write("page.log", "\n".join(console))
    launch["wait_for_greeting"](log, None, 0)
    result = uigen("validate", log, "--schema", launch["SCHEMA"], "--strict", "--min-coverage", "100")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("program", "seconds", "message"),
    [("raise SystemExit(3)", 60, "the app ended before .* status is 3"), ("input()", 0, "not greeted within 0 s")],
)
def test_an_app_that_crashes_or_stays_silent_fails_the_launch(tmp_path, program, seconds, message):
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as app:
        with pytest.raises(SystemExit, match=message):
            launch["wait_for_greeting"](tmp_path / "app.jsonl", app, seconds)
        app.kill()
