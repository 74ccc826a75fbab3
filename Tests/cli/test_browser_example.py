"""Examples/Browser: a page in Chromium and a Swift process, each on generated code, talk through the relay."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright
from support.kiosk import ORDER_STEPS

expect.set_options(timeout=60_000)


class Kiosk:
    def __init__(self, page, uigen, root):
        self.page, self.uigen, self.root, self.console = page, uigen, root, []
        page.on("console", lambda message: self.console.append(message.text))
        page.on("pageerror", lambda error: pytest.fail(str(error)))

    def press(self, button, row_count):
        self.page.click(button)
        expect(self.page.locator("tbody tr")).to_have_count(row_count)
        return dict(row.split("\t") for row in self.page.locator("tbody tr").all_inner_texts())

    def reports(self):
        """The validator's reports on the app's log and on the page's console."""
        self.uigen.write("page.log", "\n".join(self.console))
        schemas = [word for name in ("kiosk", "hotwire") for word in ("--schema", self.root / "schemas" / name)]
        return [self.uigen.report("validate", log, *schemas, "--strict") for log in ("app.jsonl", "page.log")]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def kiosk(browser, uigen, root):
    app = root / "Tests/Consumer/.build/debug/KioskApp"
    assert app.exists(), "run `make test-consumer` first"
    command = [sys.executable, root / "Examples/Browser/relay.py", app]
    environment = {**os.environ, "UIGEN_LOG": str(uigen.folder / "app.jsonl")}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as relay:
        try:
            with browser.new_page() as page:
                kiosk = Kiosk(page, uigen, root)
                page.goto(relay.stdout.readline())
                yield kiosk
        finally:
            relay.terminate()


def test_a_whole_conversation_and_both_its_logs(kiosk):
    assert kiosk.press("#order", 12) == ORDER_STEPS
    for report in kiosk.reports():
        assert report["diagnostics"] == []
        assert report["summary"]["records"] == 2021
    for name in ("app.jsonl", "page.log"):
        log = (kiosk.uigen.folder / name).read_text(encoding="utf-8")
        assert log.count('"message":"$redacted"') == 3, "an error's text may quote a secret"
        assert log.count('"$redacted"') == 2 + 3 and "SPRING" not in log


def test_a_timeout_is_unanswered_in_both_logs_and_then_late(kiosk):
    assert kiosk.press("#ring", 1) == {"Ring": "timeout: TIMEOUT"}
    # Once a later request has its answer, the app has logged the first.
    kiosk.page.evaluate(
        "import('/Generated/js/Kiosk.js').then((kiosk) => new kiosk.TillClient().orderPrice({cups: 1}))"
    )
    for report in kiosk.reports():
        assert [diagnostic["code"] for diagnostic in report["diagnostics"]] == ["unanswered-request"]
    assert kiosk.press("#leave", 2)["onError"] == "late-reply"
    for report in kiosk.reports():
        assert [diagnostic["code"] for diagnostic in report["diagnostics"]] == ["late-reply"]


def test_the_app_answers_a_faulty_request_and_outlives_a_broken_one(kiosk):
    def request(action, data):
        payload = {"action": action, "data": data}
        return json.dumps(
            {"version": "1.0", "correlationId": action, "type": "request", "timestamp": 1, "payload": payload}
        )

    codes = kiosk.page.evaluate(
        """(texts) => new Promise((resolve, reject) => {
          setTimeout(reject, 60000, new Error("the app didn't answer"));
          const codes = {};
          GBGBridge.receive = ({ payload }) => {
            codes[payload.action] = payload.error.code;
            if (Object.keys(codes).length === 2) resolve(codes);
          };
          for (const text of texts) webkit.messageHandlers.gbgBridge.postMessage(text);
        })""",
        ["{", "[]", request("order.price", {"cups": 0}), request("order.cancel", {})],
    )
    assert codes == {"order.price": "INVALID_REQUEST", "order.cancel": "UNSUPPORTED"}
