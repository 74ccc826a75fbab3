"""`WebViewTransport` and generated Swift in WebKitGTK, with the generated JavaScript in the page."""

import contextlib
import functools
import http.server
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from conftest import ROOT, Tool
from support import compilers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK runs on Linux")

HERE = Path(__file__).resolve().parent
LIBRARIES = ["webkit2gtk-4.1", "javascriptcoregtk-4.1", "gtk-3", "gobject-2.0", "glib-2.0"]
AWKWARD = "\"'\\ \u2028\u2029 </script> ${x} `); alert(1); // \0\r\n e\u0301 \ufeff 😀"


class Site(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        if self.path.endswith("?sandboxed"):
            self.send_header("Content-Security-Policy", "sandbox allow-scripts")
        else:
            # The transport needs neither eval nor inline scripts.
            self.send_header("Content-Security-Policy", "script-src 'self'")
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


class App:
    def __init__(self, process, origins):
        self.process = process
        self.home, self.partner, self.stranger = origins

    def __call__(self, command, argument=""):
        self.process.stdin.write(json.dumps([command, argument]) + "\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def value(self, expression):
        return self("run", f"JSON.stringify({expression})")

    def until(self, look):
        deadline = time.monotonic() + 60
        while not (found := look()):
            assert time.monotonic() < deadline, f"nothing came; the app heard {self('heard')}"
            time.sleep(0.02)
        return found

    def navigate(self, script):
        self("run", f"window.isOld = true; {script}")
        self.until(lambda: self.value("!window.isOld && window.seen.shows.length"))

    def open(self, url):
        self("load", url)
        self.until(lambda: self.value(f"location.href === {json.dumps(url)} && window.seen.shows.length"))

    def outcome(self, name):
        return self.until(lambda: self.value(f"seen.outcomes.{name}"))

    def ask(self, call):
        self("run", f"delete seen.outcomes.last; track('last', {call})")
        return self.outcome("last")

    def hold(self):
        self(
            "run",
            "window.isHeld = false; track('hold', counter.hold(undefined, { onAcknowledged: () => isHeld = true }))",
        )
        self.until(lambda: self.value("isHeld"))

    def heard(self):
        return self.until(lambda: self("heard"))


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("webkit")
    shutil.copytree(HERE / "page", folder / "site")
    flags = ["--swift-out", "swift", "--js-out", "site", "--single-module"]
    assert Tool(folder)("generate", *HERE.glob("*.uigen.yaml"), *flags).returncode == 0
    settings = ["-swift-version 6", f"-I {os.path.relpath(HERE / 'CWebKitGTK', folder)}"]
    compilers.emit_module(folder, "WebKit", (HERE / "WebKitGTK").glob("*.swift"), "-c -o WebKit.o", *settings)
    sources = [
        *HERE.glob("*.swift"),
        *folder.glob("swift/*/*.swift"),
        *ROOT.glob("Sources/UIGenRuntime/WebKit/*.swift"),
    ]
    libraries = [f"-Xlinker -l:lib{name}.so.0" for name in LIBRARIES]
    compilers.link_program(folder, "TestApp", [*sources, "WebKit.o"], "-DUIGEN_WEBKIT_DOUBLE", *settings, *libraries)
    return folder


@pytest.fixture(scope="module")
def origins(build):
    """Two that may call and one that may not, all on loopback."""
    handler = functools.partial(Site, directory=build / "site")
    servers = [http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) for _ in range(3)]
    for server in servers:
        threading.Thread(target=server.serve_forever, daemon=True).start()
    yield [f"http://127.0.0.1:{server.server_port}" for server in servers]
    for server in servers:
        server.shutdown()


@pytest.fixture(scope="module")
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def app(build, origins, display, tmp_path):
    settings = {"DISPLAY": display, "HOME": str(tmp_path), "UIGEN_LOG": str(tmp_path / "app.jsonl")}
    # Xvfb has no graphics card, and a test machine no accessibility bus.
    settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "no_proxy": "127.0.0.1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([build / "TestApp", *origins[:2]], env=os.environ | settings, **pipes) as process:
        with contextlib.closing(process.stdin):
            app = App(process, origins)
            app.open(f"{app.home}/")
            yield app


ABANDONED = ['the request "hold" can\'t be answered: its page went away [undeliverable]']


def refusal(origin, reason="that is not among the allowed origins"):
    return f"a message from {origin} was refused: {reason} [undeliverable]"


def test_a_conversation_with_awkward_text_and_both_its_logs(app, uigen):
    note = {"text": AWKWARD, "extras": {"__proto__": {"then": 1}, AWKWARD: [None]}}
    assert app.ask(f"counter.echo(JSON.parse({json.dumps(json.dumps(note))}))") == {"value": note}
    many = "Promise.all(Array.from({ length: 200 }, (_, index) => counter.echo({ text: String(index) })))"
    assert app.ask(many) == {"value": [{"text": str(index)} for index in range(200)]}
    assert app.ask("counter.whoami()") == {"value": {"origin": app.home}}
    app.hold()
    app("news", AWKWARD)
    app("complete", "done")
    assert app.outcome("hold") == {"value": {"secret": "done"}}
    app("run", "counter.send('hello')")
    assert app.heard() == [f"hello from {app.home}"]
    assert app.value("[seen.news, seen.errors]") == [[AWKWARD], []]

    uigen.write("page.jsonl", "\n".join(app.value("seen.log")))
    for log in ("app.jsonl", "page.jsonl"):
        report = uigen.report("validate", log, "--schema", HERE / "shop.uigen.yaml", "--strict")
        assert (report["diagnostics"], report["summary"]["records"]) == ([], 409)


def test_a_reload_ends_the_open_requests(app):
    app.hold()
    app.navigate("location.reload()")
    assert (app.heard(), app("open")) == (ABANDONED, 0)
    assert app.ask("counter.whoami()") == {"value": {"origin": app.home}}


def test_a_return_from_the_cache_ends_the_requests_of_both_pages(app):
    app.hold()
    app("run", "addEventListener('pageshow', () => track('anew', counter.whoami()))")
    app.open(f"{app.partner}/")
    assert app.heard() == ABANDONED
    app.hold()
    app.navigate("history.back()")
    assert app.value("seen.shows") == [False, True], "the page was loaded anew, and not from the cache"
    assert app.outcome("hold") == {"error": "UNDELIVERABLE"}
    assert app.outcome("anew") == {"value": {"origin": app.home}}
    assert (app.heard(), app("open")) == (ABANDONED, 0)


def test_another_origin_is_refused_and_hears_nothing(app):
    app.hold()
    app.navigate(f"location = '{app.stranger}/'")
    assert app.ask("counter.whoami(undefined, { timeout: 300 })") == {"error": "TIMEOUT"}
    assert app.heard() == [*ABANDONED, refusal(app.stranger)]
    assert "not among the allowed origins" in app("news", "secret")["error"]
    assert app.value("[seen.news, seen.errors, webkit.messageHandlers.uigenPage]") == [[], [], None]


def test_an_answer_on_its_way_is_kept_from_the_next_page_whatever_that_claims(app):
    app.open(f"{app.partner}/")
    app("run", f"window.origin = '{app.home}'; window.got = []; GBGBridge.receive = (message) => got.push(message)")
    app("answer", app.home.rsplit(":")[-1])
    assert app.heard() == [
        'the response "echo" couldn\'t be delivered: the web view has moved to another origin [undeliverable]'
    ]
    assert app.value("got") == []
    app("answer", app.partner.rsplit(":")[-1])
    assert app.value("got.map(({ payload }) => payload.data)") == [{"text": "secret"}]


def test_frames_and_sandboxed_pages_are_refused_even_at_an_allowed_address(app):
    app.hold()
    app("run", "document.body.append(Object.assign(document.createElement('iframe'), { src: '/' }))")
    app.until(lambda: app.value("frames[0].seen.shows.length"))
    app("run", "frames[0].counter.send('hello')")
    assert (app.heard(), app("open")) == ([refusal(app.home, "it came from a frame inside the page")], 1)
    app("complete")
    app.open(f"{app.home}/?sandboxed")
    app("run", "counter.send('hello')")
    assert app.heard() == [refusal("null")]
    assert "the page is of null" in app("news", "secret")["error"]


def test_a_page_cannot_pretend_to_be_a_new_one(app):
    app.hold()
    app("run", "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert app.ask("counter.whoami()") == {"value": {"origin": app.home}}
    assert (app("heard"), app("open")) == ([], 1)


@pytest.mark.parametrize("is_told", [True, False])
def test_the_end_of_the_web_content_process_ends_the_open_requests(app, is_told):
    app.hold()
    app("crash")
    if is_told:
        app("terminated")
        assert app("open") == 0
    app.open(f"{app.home}/?again")
    assert (app.heard(), app("open")) == (ABANDONED, 0)
    assert app.ask("counter.whoami()") == {"value": {"origin": app.home}}


class Talk:
    """One channel of talk.uigen.yaml, from both ends."""

    def __init__(self, app, channel):
        self.app, self.channel, self.client = app, channel, f"talk.{channel}"

    def __call__(self, command, data=None, **more):
        return self.app("talk", json.dumps({"channel": self.channel, "command": command, "data": data, **more}))

    def fetch(self, numbers, **more):
        """Has the app ask, and waits until the page holds the requests."""
        self("fetch", numbers, **more)
        self.app.until(lambda: self.app.value("talk.held.length") == len(numbers))

    def store(self, expression, count=1):
        """Has the page ask, and waits until the app holds the requests."""
        self.app("run", f"delete seen.outcomes.store; track('store', {expression})")
        self.app.until(lambda: self("held") == count)

    def settle(self):
        """Answers whatever is held, and waits until each side has heard all that the other has said."""
        self("release")
        self.app("run", "talk.release()")
        assert self("reflect", 1) == 1
        assert self.app.ask(f"{self.client}.mirror(1)") == {"value": 1}


@pytest.fixture(params=["bus", "rpc", "prompt"])
def talk(app, request):
    return Talk(app, request.param)


def test_requests_go_both_ways_in_a_declared_envelope_and_both_logs_pass(talk, app, uigen):
    value = {"text": AWKWARD, "flags": [True, False, 0, 1, 0.1, None]}
    # WebKit itself makes the object of a reply, and loses this key.
    value |= {} if talk.channel == "prompt" else {"__proto__": {}}
    assert app.ask(f"{talk.client}.mirror(JSON.parse({json.dumps(json.dumps(value))}))") == {"value": value}
    # Python takes 1 for true, and JSON doesn't.
    assert json.dumps(app.value("seen.outcomes.last.value.flags")) == "[true, false, 0, 1, 0.1, null]"
    assert json.dumps(talk("reflect", value), sort_keys=True) == json.dumps(value, sort_keys=True)
    talk("note", AWKWARD)
    app("run", f"{talk.client}.send('note', 'hello')")
    assert (app.heard(), app.value("talk.notes")) == (["hello"], [AWKWARD])

    assert app.ask(f"{talk.client}.store(-1)") == {"error": 7 if talk.channel == "rpc" else "negative"}
    talk("fetch", [-1])
    assert talk("outcomes") == [{"error": 'negative(message: "No")'}]

    # The ids of both sides overlap, and each side answers the last request first.
    numbers = list(range(1000))
    talk.store(f"Promise.all({numbers}.map((number) => {talk.client}.store(number, {{ timeout: 60000 }})))", 1000)
    talk.fetch(numbers)
    talk.settle()
    assert app.outcome("store")["value"] == talk("outcomes") == [number * 2 for number in numbers]

    talk.store(f"{talk.client}.store(1, {{ signal: (window.aborter = new AbortController()).signal }})")
    app("run", "aborter.abort()")
    talk.fetch([2])
    talk("cancel")
    assert (list(app.outcome("store")), talk("outcomes")) == (["error"], [{"error": "CancellationError()"}])
    assert app.ask(f"{talk.client}.store(3, {{ timeout: 200 }})") == {"error": "TIMEOUT"}
    talk("fetch", [4], timeout=200)
    assert talk("outcomes") == [{"error": "the page didn't answer in time"}]
    assert app.ask(f"{talk.client}.mirror(1)") == {"value": 1}
    # Without a `cancel` the handlers go on, and their answers come too late.
    talk.settle()
    heard = (app("heard"), app.value("[talk.cancelled, seen.errors]"))
    if talk.channel == "prompt":
        # On a busy machine, a request may time out before its handler has started.
        assert heard[0] in (["cancelled 1", "cancelled 3"], ["cancelled 1"])
        assert heard[1] == [[2, 4], []]
    else:
        assert [fault.split()[-1] for fault in heard[0]] == ["[late-reply]"] * 2
        assert heard[1] == [[], ["late-reply"] * 2]

    uigen.write("page.jsonl", "\n".join(app.value("seen.log")))
    for log in ("app.jsonl", "page.jsonl"):
        report = uigen.report("validate", log, "--schema", HERE / "talk.uigen.yaml", "--strict")
        assert (report["diagnostics"], report["summary"]["records"]) == ([], 4028)


def test_a_page_that_goes_away_fails_the_apps_requests(talk, app):
    talk.fetch([1])
    talk.store(f"{talk.client}.store(2)")
    app.navigate("location.reload()")
    gone = "can't be answered: its page went away [undeliverable]"
    assert talk("outcomes") == [{"error": f'the request "fetch" {gone}'}]
    assert talk("reflect", "again") == "again"
    assert app.heard() == [f'the request "store" {gone}', "cancelled 2"]


def test_another_origin_is_not_asked_and_its_promise_is_rejected(app):
    talk = Talk(app, "prompt")
    app("run", "delete window['my-app']")
    assert "window.my-app.prompt.receive is not there yet" in talk("reflect", 1)["error"]
    app.open(f"{app.stranger}/")
    assert "not among the allowed origins" in talk("reflect", "secret")["error"]
    assert app.ask("talk.prompt.mirror(1)") == {"error": "UNDELIVERABLE"}
    assert app.heard() == [refusal(app.stranger)]


def test_the_host_talks_both_ways_to_a_json_rpc_library(build):
    peer = ROOT / "Tests/support/jsonrpc_peer.py"
    report = json.loads(compilers.run(build / "TestApp", "--peer", sys.executable, peer, timeout=120))
    assert [answer.get("value") or answer["code"] for answer in report.pop("relay")] == ["HI", 3, -32602, -32601]
    assert report == {
        "add": 5,
        "sell": {"error": 'soldOut(message: "no tea left")'},
        "unheard": {"error": "the page doesn't support the request"},
        "hang": [{"error": "the page didn't answer in time"}, "cancelled"],
        "ping": "pong [1, 2]",
        "hold": list(range(50)),
        "open": 0,
        "faults": ["invalid-message", "unknown-action"],
    }
