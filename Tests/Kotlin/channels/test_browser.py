"""A page in Chromium and a Kotlin process, each on generated code, talk through the real WebViewTransport.

The process is BrowserApp.kt. This file and browser/engine.js play the WebView between them.
"""

import json
import os
import queue
import shutil
import subprocess
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from conftest import ROOT
from playwright.sync_api import sync_playwright
from support import kotlin
from support.kiosk import ORDER_STEPS
from support.release.checkout import extract
from support.release.promises import RELEASES

HERE = Path(__file__).parent
HOME, SHOP, FOREIGN = "https://app.test", "https://shop.app.test", "https://foreign.test"
AWKWARD = "\"'\\ \u2028 </script> ${x} ` \n\0 \N{GRINNING FACE}"


class WebView:
    def __init__(self, context, app, uigen):
        self.app, self.uigen, self.page = app, uigen, context.new_page()
        self.console, self.errors, self.news, self.outcomes, self.files = [], [], [], [], {}
        self.lines = queue.SimpleQueue()
        frames = json.loads(app.stdout.readline())["frames"]
        threading.Thread(target=lambda: [*map(self.lines.put, app.stdout)], daemon=True).start()
        context.expose_function("toApp", self.write)
        context.add_init_script(f"globalThis.uigenTestFrames = {json.dumps(frames)};" + self.script("engine.js"))
        context.route("**/*", self.serve)
        self.page.on("console", lambda message: self.console.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))

    @staticmethod
    def script(name):
        return (HERE / "browser" / name).read_text(encoding="utf-8")

    def serve(self, route):
        path = urlsplit(route.request.url).path
        kind = {".js": "text/javascript", ".css": "text/css"}.get(Path(path).suffix, "text/html")
        route.fulfill(body=self.files.get(path, "<!doctype html>"), content_type=f"{kind}; charset=utf-8")

    def mount(self, path, folder):
        self.files |= {f"{path}/{file.name}": file.read_text(encoding="utf-8") for file in folder.iterdir()}

    def write(self, lines):
        self.app.stdin.write("".join(line + "\n" for line in lines))
        self.app.stdin.flush()

    def until(self, condition):
        """Carries the app's lines to the page until the condition holds."""
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline and self.app.poll() is None, (self.news, self.errors)
            lines = [self.lines.get() for _ in range(self.lines.qsize())]
            for message in map(json.loads, lines):
                self.news += [message["news"]] if "news" in message else []
                self.outcomes += [message["outcome"]] if "outcome" in message else []
            for frame in self.page.frames:
                frame.evaluate("(lines) => receiveLines(lines)", lines)
            self.page.wait_for_timeout(5)

    def evaluate(self, expression, argument=None):
        """The value of a promise in the page, which may need the app."""
        keep = ".catch(String).then((value) => (window.result = [value]))"
        self.page.evaluate(f"(it) => {{ delete window.result; ({expression}){keep} }}", argument)
        self.until(lambda: self.page.evaluate("'result' in window"))
        return self.page.evaluate("result[0]")

    def start(self, command, text=""):
        self.write([json.dumps({"command": command, "text": text})])

    def outcome(self):
        self.until(lambda: self.outcomes)
        return self.outcomes.pop(0)

    def run(self, command, text=""):
        self.start(command, text)
        return self.outcome()

    def expect_news(self, *expected):
        self.until(lambda: len(self.news) >= len(expected))
        assert sorted(self.news) == sorted(expected)
        self.news.clear()

    def check_logs(self, record_count, *schemas):
        """Gives the app's log and the page's, each of which must pass strict validation."""
        assert (self.news, self.errors) == ([], [])
        self.uigen.write("page.log", "\n".join(self.console))
        flags = [word for schema in schemas for word in ("--schema", ROOT / schema)]
        for log in ("app.jsonl", "page.log"):
            report = self.uigen.report("validate", log, *flags, "--strict")
            assert (report["diagnostics"], report["summary"]["records"]) == ([], record_count), log
        return [(self.uigen.folder / log).read_text(encoding="utf-8") for log in ("app.jsonl", "page.log")]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def view(browser, uigen):
    command = kotlin.java(kotlin.suite("channels"), "channeltests.BrowserAppKt", HOME, SHOP, FOREIGN)
    environment = {**os.environ, "UIGEN_LOG": str(uigen.folder / "app.jsonl")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as app:
        with browser.new_context() as context:
            yield WebView(context, app, uigen)
        app.stdin.close()
        assert app.wait(60) == 0, "an exception reached the main looper"


@pytest.fixture
def home(view, uigen):
    result = uigen(
        "generate", ROOT / "schemas/home-assistant", HERE / "routes.uigen.yaml", "--lang", "js", "--js-out", "js"
    )
    assert result.returncode == 0, result.stderr
    view.mount("/js", uigen.folder / "js")
    view.files |= {"/home.js": view.script("home.js"), "/": '<script type="module" src="/home.js"></script>'}
    view.page.goto(HOME)
    assert view.evaluate("bus.configGet()") == {"appVersion": HOME}
    return view


@pytest.mark.parametrize("release", [None, *RELEASES])
def test_the_kiosk_talks_over_bridges_and_gbgbridges_envelope(view, release, tmp_path_factory):
    root = tmp_path_factory.mktemp("release") if release else ROOT
    if release:
        extract(release, root)
    view.mount("/page", root / "Examples/Browser/page")
    view.mount("/Generated/js", root / "Generated/js")
    view.files["/page/web-view.js"] = view.script("web-view.js")
    view.page.goto(f"{HOME}/page/index.html")
    view.page.click("#order")
    rows = view.page.locator("tbody tr")
    view.until(lambda: rows.count() == 12)
    assert dict(row.split("\t") for row in rows.all_inner_texts()) == ORDER_STEPS
    for log in view.check_logs(2021, "schemas/kiosk", "schemas/hotwire"):
        assert "$redacted" in log and "SPRING" not in log


def test_both_sides_ask_in_a_declared_envelope(home):
    assert home.run("navigate", AWKWARD) == "done"
    assert home.page.evaluate("path") == AWKWARD
    assert home.run("navigate", "/busy") == "NotReady"
    home.page.evaluate("bus.send('exoplayer/play_hls', { url: 'hunter2', muted: true })")
    home.expect_news("playing hunter2")
    for log in home.check_logs(7, "schemas/home-assistant"):
        assert "hunter2" not in log


def test_a_late_host_gets_objects_and_answers_by_a_dom_event(home):
    assert home.run("mirror") == "done"
    home.until(lambda: home.page.evaluate("'my-app' in window"))
    home.page.evaluate("openMirror()")
    text = json.dumps({"__proto__": {"text": AWKWARD}, "list": [1.5, None]})
    assert json.loads(home.evaluate("mirror.reflect(JSON.parse(it)).then(JSON.stringify)", text)) == json.loads(text)
    assert home.run("repeat", AWKWARD) == AWKWARD
    home.check_logs(6, "schemas/home-assistant", HERE / "routes.uigen.yaml")


@pytest.mark.parametrize("origin", [HOME, SHOP, FOREIGN])
def test_a_new_page_ends_the_open_requests_and_only_an_allowed_one_can_talk(home, origin):
    assert home.run("mirror") == "done"
    home.until(lambda: home.page.evaluate("'my-app' in window"))
    home.start("navigate", "/never")
    home.page.evaluate("openMirror(); void mirror.stare()")
    home.expect_news("staring")
    home.until(lambda: any("/never" in line for line in home.console))

    home.page.goto(origin)
    assert home.outcome() == "undeliverable"
    home.expect_news("undeliverable", "stopped staring")
    names = "['uigenPage', 'uigenChannels', 'externalApp'].filter((name) => name in window)"
    if origin == FOREIGN:
        assert home.page.evaluate(names) == []
        assert home.run("navigate", "/private") == "undeliverable"
    else:
        assert home.page.evaluate(names) == ["externalApp"]
        assert home.evaluate("bus.configGet()") == {"appVersion": origin}


def test_a_frame_has_no_way_to_the_app_and_hears_nothing(home):
    for origin in (HOME, FOREIGN):
        frame = "Object.assign(document.createElement('iframe'), { src, onload: () => resolve() })"
        home.page.evaluate(f"(src) => new Promise((resolve) => document.body.append({frame}))", origin)
    assert home.run("navigate", "/private") == "done"
    seen = [frame.evaluate("['externalApp' in window, window.path ?? null]") for frame in home.page.frames]
    assert seen == [[True, "/private"], [False, None], [False, None]]


def test_a_receiver_that_is_missing_or_throws_fails_the_request(home):
    home.page.evaluate("() => { window.externalBus = () => { throw new Error('broken') } }")
    assert home.run("navigate") == "undeliverable"
    assert home.errors == ["broken"]
    home.page.goto(f"{HOME}/blank")
    assert home.run("navigate") == "undeliverable"
