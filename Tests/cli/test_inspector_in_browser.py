"""The inspector in Chromium, on pages with hand-written controllers."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from conftest import Tool
from playwright.sync_api import expect
from support import sites
from support.guides import follow

expect.set_options(timeout=60_000)

SCHEMA = """
uigen: 1
module: Shop
bridges:
  form:
    events:
      connect: { data: { title: string }, reply: {} }
  login:
    events:
      ask:
        data: { user: string, password: { type: string, sensitive: true } }
        reply: { code: { type: string, pattern: "^[A-Z]{2}-[0-9]+$" } }
channels:
  Bag:
    envelope: jsonrpc
    transport:
      ios: { post: bag, as: object, replies: true, receive: { event: bag } }
      android: { post: BagApp.postMessage, receive: Bag.receive }
    requests:
      bag.count: { result: { count: { type: int, min: 2 } }, errors: { 7: empty } }
      page.title: { from: native, result: string }
    events:
      bag.emptied: { from: native, data: { by: string } }
"""
PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<script type="importmap">
{"imports": {"@hotwired/stimulus": "./vendor/stimulus.js", "@hotwired/hotwire-native-bridge": "./vendor/bridge.js"}}
</script>
<div data-controller="bridge--form"></div>
<div data-controller="bridge--login"><button data-action="bridge--login#ask">Log in</button></div>
"""
CONTROLLERS = """
import { Application } from "@hotwired/stimulus";
import { BridgeComponent } from "@hotwired/hotwire-native-bridge";

window.replies = [];
const application = Application.start();
application.register("bridge--form", class extends BridgeComponent {
  static component = "form";
  connect() { this.send("connect", { title: "Save" }, (reply) => replies.push(reply)); }
});
application.register("bridge--login", class extends BridgeComponent {
  static component = "login";
  ask() {
    this.send("ask", { user: "<img src=x onerror=alert(1)>", password: "hunter2" }, (reply) => replies.push(reply));
  }
});
"""
INSPECTOR, MODULE = "js/uigen-inspector.js", "js/Shop.js"
APP_AGENT = "Hotwire Native; bridge-components: [form login]"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    uigen = Tool(tmp_path_factory.mktemp("site"))
    for name, text in {"shop.uigen.yaml": SCHEMA, "index.html": PAGE, "controllers.js": CONTROLLERS}.items():
        uigen.write(name, text)
    assert uigen("generate", "shop.uigen.yaml", "--inspector", "--js-out", "js").returncode == 0
    with sites.serving(uigen.folder) as uigen.address:
        yield uigen


@pytest.fixture
def visit(browser, site):
    """Opens a page that fails its test on any error or alert."""
    faults, contexts = [], []

    def visit(*scripts, platform=None, play=None, path=None, **options):
        contexts.append(browser.new_context(user_agent=platform and APP_AGENT, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        if platform:
            page.add_init_script((sites.HOTWIRE / "app.js").read_text() + f"startApp('{platform}')")
        if play:
            page.add_init_script(f"window.UIGEN_PLAY = {json.dumps(play)}")
        page.goto(path or site.address)
        load(page, *scripts)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def load(page, *scripts):
    for script in scripts:
        page.evaluate(f"import('/{script}').then(() => {{}})")


def inject_adapter(page, platform, components=("form", "login")):
    page.add_script_tag(path=adapter_script(platform))
    page.evaluate("(names) => nativeBridge.register(names)", list(components))


def adapter_script(_platform):
    return sites.HOTWIRE / "adapter.js"


def in_app(visit, platform="ios", **options):
    page = visit(INSPECTOR, platform=platform, **options)
    inject_adapter(page, platform)
    load(page, "controllers.js")
    page.wait_for_function("app.heard.length === 1")
    return page


def report(page):
    return page.evaluate("uigenInspector.report()")


def records(page):
    return [json.loads(line) for line in report(page)["log"].splitlines()]


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).last.click()


def answer(page, name, data=None):
    """Answers through the panel, and gives the example that it offered."""
    page.locator('[data-from="web"] .uv-row', has_text=name).last.click()
    editor = page.get_by_label("Data, as JSON").last
    example = json.loads(editor.input_value())
    if data is not None:
        editor.fill(json.dumps(data))
    press(page, "Send")
    return example


@pytest.mark.parametrize("platform", ["ios", "android"])
@pytest.mark.parametrize("order", ["tap adapter library", "adapter tap library", "library tap adapter"])
def test_each_message_is_recorded_once_as_the_app_got_it(visit, platform, order):
    if (platform, order) == ("ios", "library tap adapter"):
        # iOS's adapter must be there before the library, but may be told of its components later.
        order = "script library tap register"
    page = visit(platform=platform)
    steps = {
        "tap": lambda: load(page, INSPECTOR, INSPECTOR + "?again"),
        "library": lambda: load(page, "controllers.js"),
        "adapter": lambda: inject_adapter(page, platform),
        "script": lambda: page.add_script_tag(path=adapter_script(platform)),
        "register": lambda: page.evaluate("nativeBridge.register(['form', 'login'])"),
    }
    for step in order.split():
        steps[step]()
    page.wait_for_function("app.heard.length === 1")
    press(page, "Log in")
    page.evaluate("app.reply(1, { data: { code: 'AB-1' } }), app.reply(0), app.reply(0)")
    heard, replies = page.evaluate("[app.heard, replies]")
    assert (len(heard), len(replies)) == (2, 3)
    expected = [("web", message) for message in heard] + [("native", message) for message in replies]
    assert [(record["from"], record["body"]) for record in records(page)] == expected
    assert all(record["uigenUnredacted"] for record in records(page))
    assert report(page)["faults"] == report(page)["warnings"] == []


def test_a_reply_to_what_was_sent_before_the_tap_is_no_fault(visit):
    page = visit("controllers.js", platform="android")
    inject_adapter(page, "android")
    page.wait_for_function("app.heard.length === 1")
    load(page, INSPECTOR, MODULE)
    press(page, "Log in")
    page.evaluate("app.reply(0)")
    assert [message["name"] for message in report(page)["messages"]] == ["login.ask", "form.connect"]
    assert report(page)["faults"] == []


def test_a_later_schema_checks_and_redacts_what_was_said_before(visit, site):
    page = in_app(visit)
    press(page, "Log in")
    page.evaluate("app.reply(1, { data: { code: 'x', password: 'hunter2' } })")
    press(page, "uigen")
    panel = page.get_by_label("uigen inspector")
    expect(panel).to_contain_text("hunter2")
    expect(panel).to_contain_text("unredacted")
    site.write("before.jsonl", report(page)["log"])
    assert site("infer", "before.jsonl").stderr == ""

    load(page, MODULE)
    expect(panel).to_contain_text("invalid-format")
    page.locator(".uv-row", has_text="login.ask").first.click()
    expect(panel).to_contain_text("<img src=x onerror=alert(1)>")
    assert "hunter2" not in panel.inner_html() + json.dumps(report(page))
    assert not any("uigenUnredacted" in record for record in records(page))
    site.write("after.jsonl", report(page)["log"])
    found = site.report("validate", "after.jsonl", "--schema", "shop.uigen.yaml")["diagnostics"]
    errors = [(fault["code"], fault["pointer"]) for fault in found if fault["severity"] == "error"]
    assert errors == [("invalid-format", "/data/code")]
    assert [(fault["code"], fault["pointer"]) for fault in report(page)["faults"]] == [("invalid-format", "/data/code")]


def test_a_message_for_a_component_that_the_app_lacks_is_a_warning(visit):
    page = visit(INSPECTOR, "controllers.js", platform="android")
    inject_adapter(page, "android", ["form"])
    press(page, "Log in")
    assert [(one["code"], one["name"]) for one in report(page)["warnings"]] == [("dropped-message", "login.ask")]


@pytest.mark.parametrize(
    "declaration, receiver",
    [("function take(m) { heard.push(m) }", "take"), ("var Bus = Bus || { take: (m) => heard.push(m) }", "Bus.take")],
)
def test_a_classic_scripts_receiver_is_found(visit, declaration, receiver):
    page = visit()
    page.evaluate("void (window.BusApp = { post() {} })")
    load(page, INSPECTOR)
    page.evaluate("(receive) => uigenInspector.watch({ android: { post: 'BusApp.post', receive } })", receiver)
    page.add_script_tag(content=f"""var heard = []; {declaration}; BusApp.post('{{"id":1,"type":"ping"}}')""")
    page.evaluate(f"{receiver}({{ id: 1 }})")
    assert page.evaluate("heard") == [{"id": 1}]
    assert [(one["from"], one["name"]) for one in report(page)["messages"]] == [("web", "ping"), ("native", "ping")]


def test_outside_the_app_the_page_sees_no_app(visit):
    page = visit()
    look = """() => [navigator.userAgent, { ...document.documentElement.dataset }, sessionStorage.length,
      document.body.outerHTML, document.documentElement.scrollHeight, document.styleSheets.length,
      Object.getOwnPropertyNames(window).filter((name) => !/^(uigenInspector|__)/.test(name)).sort()]"""
    before = page.evaluate(look)
    load(page, INSPECTOR, MODULE)
    assert page.evaluate(look) == before
    # These look into shadow roots, and find what is hidden too.
    assert page.get_by_text("Save").count() == page.locator("h1, header, dialog").count() == 0


def test_inside_the_app_it_neither_plays_nor_downloads(visit):
    page = in_app(visit, "android", viewport={"width": 360, "height": 740}, permissions=["clipboard-read"])
    assert "inside one" in page.evaluate("try { uigenInspector.play({ platform: 'ios' }) } catch (e) { e.message }")
    press(page, "uigen")
    press(page, "Save")
    expect(page.get_by_role("button", name=re.compile("Download|Play"))).to_have_count(0)
    with page.expect_console_message() as printed:
        press(page, "Print")
    assert printed.value.text == "[uigen] " + report(page)["log"].strip()
    page.evaluate("delete Navigator.prototype.clipboard")
    press(page, "Copy")
    expect(page.get_by_label("The log")).to_have_value(report(page)["log"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".uv-toolbar").bounding_box()["height"] < 60


def test_the_panel_outlives_the_body_and_keeps_to_itself(visit):
    page = in_app(visit)
    page.add_style_tag(
        content="""* { color: rgb(1, 2, 3) !important; font-size: 50px !important } :not(html) { display: none }
        * { --ink: rgb(1, 2, 3); --tone: rgb(1, 2, 3) }"""
    )
    page.evaluate("window.keys = 0; document.addEventListener('keydown', () => keys++)")
    press(page, "uigen")
    page.evaluate("document.body.replaceWith(document.createElement('body'))")
    page.evaluate("document.querySelector('uigen-inspector').remove()")
    name = page.locator(".uv-name")
    expect(name).to_have_text("form.connect")
    expect(name).not_to_have_css("color", "rgb(1, 2, 3)")
    expect(name).not_to_have_css("font-size", "50px")
    page.get_by_role("searchbox").press("Escape")
    expect(page.get_by_role("button", name="uigen")).to_be_focused()
    assert page.evaluate("keys") == 0


def test_the_panel_answers_for_a_controller_in_a_modal_dialog_and_leaves_that_open(visit):
    page = visit(INSPECTOR, "controllers.js", play={"platform": "ios", "components": ["login"]})
    page.evaluate("""() => {
      const dialog = document.createElement("dialog");
      dialog.append(...document.body.children);
      dialog.onclick = (event) => event.target === dialog && dialog.close();
      document.body.appendChild(dialog).showModal();
    }""")
    press(page, "Log in")
    expect(page.locator(".ui-frame:popover-open")).to_have_count(1)
    # Until it is clicked, the dialog makes it inert.
    page.locator(".ui-launcher").click(force=True)
    answer(page, "login.ask", {"code": "AB-1"})
    assert [reply["data"] for reply in page.evaluate("replies")] == [{"code": "AB-1"}]
    page.keyboard.press("Escape")
    expect(page.locator("dialog:modal")).to_have_count(1)
    press(page, "Log in")
    assert len(report(page)["messages"]) == 3


def test_the_panel_works_under_a_strict_policy(visit, site):
    policy = "default-src 'none'; script-src 'self'; img-src 'self'; require-trusted-types-for 'script'"
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    site.write("strict.html", f'<!doctype html>{head}<script type="module" src="{INSPECTOR}"></script>')
    page = visit(path=f"{site.address}/strict.html")
    press(page, "uigen")
    expect(page.get_by_label("uigen inspector")).to_have_css("position", "fixed")


def test_the_panel_offers_a_valid_answer(visit):
    page = visit(INSPECTOR, MODULE, "controllers.js", play={"platform": "android", "components": ["login"]})
    assert page.evaluate("document.documentElement.dataset.bridgePlatform") == "android"
    press(page, "Log in")
    press(page, "uigen")
    example = answer(page, "login.ask")
    assert re.fullmatch("[A-Z]{2}-[0-9]+", example["code"])
    assert [reply["data"] for reply in page.evaluate("replies")] == [example]
    assert report(page)["faults"] == []


def test_a_timeout_shows_and_leaves_an_answer_that_is_being_typed(visit):
    page = visit(play={"platform": "android"})
    page.clock.install()
    load(page, INSPECTOR, MODULE)
    page.evaluate("""BagApp.postMessage('{"jsonrpc":"2.0","id":1,"method":"bag.count"}')""")
    press(page, "uigen")
    page.locator(".uv-row").click()
    page.get_by_label("Data, as JSON").fill("[half")
    page.clock.fast_forward(31_000)
    expect(page.get_by_label("uigen inspector")).to_contain_text("unanswered-request")
    expect(page.get_by_label("Data, as JSON")).to_have_value("[half")
    press(page, "Send")
    expect(page.get_by_label("uigen inspector")).to_contain_text("SyntaxError")


def test_the_faults_of_an_earlier_page_are_still_reported(visit):
    play = {"platform": "ios", "components": ["login"], "replies": {"login.ask": {"code": 5}}, "panel": False}
    page = visit(INSPECTOR, MODULE, "controllers.js", play=play)
    press(page, "Log in")
    page.wait_for_function("replies.length === 1")
    page.reload()
    assert "hunter2" not in page.evaluate("JSON.stringify(sessionStorage)")
    load(page, INSPECTOR, MODULE)
    assert [fault["code"] for fault in report(page)["faults"]] == ["wrong-type"]
    expect(page.get_by_role("button", name="uigen")).to_have_count(0)


def test_a_later_pages_schema_checks_and_redacts_an_earlier_pages_records(visit):
    play = {"platform": "ios", "components": ["login"], "replies": {"login.ask": {"code": 5}}}
    page = visit(INSPECTOR, "controllers.js", play=play)
    press(page, "Log in")
    page.wait_for_function("replies.length === 1")
    session = records(page)[0]["session"]
    for scripts, faults in [([], []), ([MODULE], ["wrong-type"]), ([], ["wrong-type"])]:
        page.reload()
        load(page, INSPECTOR, *scripts)
        assert [fault["code"] for fault in report(page)["faults"]] == faults
        assert ("hunter2" in json.dumps(report(page))) == (not faults)
        assert [record["session"] for record in records(page)] == [session, session]


def test_what_is_carried_is_bounded_and_a_fault_gets_past_a_full_storage(visit):
    page = visit(INSPECTOR, MODULE, "controllers.js", play={"platform": "ios"})
    assert "names no components" in report(page)["warnings"][0]["message"]
    flood = """() => { for (let n = 0; n < 300; n++)
      HotwireNative.web.send({ component: "form", event: "connect", data: { title: n && '"'.repeat(500) } }) }"""
    page.evaluate(flood)
    page.reload()
    assert 900_000 < page.evaluate("sessionStorage['uigen-inspector-log'].length") < 1_010_000
    load(page, INSPECTOR)
    page.evaluate("""() => {
      let text = "";
      for (let size = 1 << 23; size; size >>= 1) try { text = sessionStorage.own = text + "x".repeat(size) } catch {}
      sessionStorage.own = text.slice(300);
    }""")
    page.reload()
    load(page, INSPECTOR)
    assert ([fault["code"] for fault in report(page)["faults"]], report(page)["omitted"]) == (["wrong-type"], 300)


@pytest.mark.parametrize("platform", ["ios", "android"])
def test_a_test_plays_a_channels_app(visit, site, platform):
    page = visit(INSPECTOR, MODULE, play={"platform": platform, "replies": {"bag.count": {"count": 3}}})
    outcome = page.evaluate("""async () => {
      const { BagClient } = await import("/js/Shop.js");
      const bag = new BagClient({ handlers: { pageTitle: () => "Shop" } });
      const emptied = new Promise((resolve) => bag.on("bag.emptied", resolve));
      const counted = await bag.bagCount();
      uigenInspector.play({ platform: UIGEN_PLAY.platform });
      const failed = bag.bagCount().catch((error) => error.code);
      uigenInspector.reply("bag.count", null, { error: 7 });
      uigenInspector.send("page.title");
      uigenInspector.send("bag.emptied", { by: "me" });
      return [counted, await failed, await emptied];
    }""")
    assert outcome == [{"count": 3}, 7, {"by": "me"}]
    site.write("bag.jsonl", report(page)["log"])
    assert site("validate", "bag.jsonl", "--schema", "shop.uigen.yaml").stdout == "No faults in 7 records.\n"
    assert [report(page)[key] for key in ("faults", "warnings", "open")] == [[], [], []]


@pytest.mark.parametrize("platform, port", [("ios", "webkit.messageHandlers.gbgBridge"), ("android", "GBGBridge")])
def test_a_test_plays_the_app_for_a_hand_written_channel_without_a_schema(visit, site, platform, port):
    page = visit(INSPECTOR, play={"platform": platform, "replies": {"scan.read": {"count": 2}}})
    request = {"version": "1.0", "correlationId": "a", "type": "request", "timestamp": 1}
    response = page.evaluate(
        f"""(text) => new Promise((resolve) => {{
          (window.GBGBridge ??= {{}}).receive = resolve;
          {port}.postMessage(text);
        }})""",
        json.dumps({**request, "payload": {"action": "scan.read"}}),
    )
    assert response["payload"] == {"action": "scan.read", "status": "success", "data": {"count": 2}}
    site.write("scan.jsonl", report(page)["log"])
    assert re.search(r"scan.read:\s+result:\s+count: int", site("infer", "scan.jsonl").stdout)


@pytest.fixture(scope="module")
def guide(browser, root, tmp_path_factory):
    """The folder of a reader who has followed the guide, and what each of its steps left in the panel."""
    uigen = Tool(tmp_path_factory.mktemp("guide"))
    path = root / "docs/guides/existing-hotwire.md"
    sections = re.split(r"(?m)^(?=## \d)", path.read_text(encoding="utf-8"))
    followed = []

    def read_on():
        followed.append(follow(sections[len(followed)], uigen))
        shutil.rmtree(uigen.folder / "bin")

    read_on()
    html = (uigen.folder / "index.html").read_text()
    uigen.write("index.html", re.sub(r'https://[^"]*?(stimulus|bridge)\.js', r"./vendor/\1.js", html))
    with sites.serving(uigen.folder) as uigen.address, browser.new_page() as page:
        read_on()
        page.goto(uigen.address)
        press(page, "uigen")
        press(page, "Play the app")
        with page.expect_navigation():
            press(page, "Play iOS")
        press(page, "More")
        answer(page, "menu.display", {"selectedIndex": 1})
        page.wait_for_url("**/#report")
        press(page, "Save")
        with page.expect_download() as download:
            press(page, "Download")
        download.value.save_as(uigen.folder / download.value.suggested_filename)

        read_on()
        page.reload()
        press(page, "More")
        press(page, "uigen")
        answer(page, "menu.display", {"selectedIndex": "1"})
        expect(page.get_by_label("uigen inspector")).to_contain_text(re.compile("wrong-type.*/data/selectedIndex"))
        uigen.faults = report(page)["faults"]
        controller = (uigen.folder / "menu_controller.js").read_text()

        read_on()
        page.reload()
        press(page, "More")
        page.evaluate("uigenInspector.reply('menu.display', { selectedIndex: 0 })")
        page.wait_for_url("**/#share")
        # The browser tests are to find a fault that a ported controller would drop.
        uigen.write("menu_controller.js", controller)
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.write_text("".join(followed), encoding="utf-8")
        uigen.followed = "".join(followed)
        yield uigen


def example(root, language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", (root / "docs/browser-tests.md").read_text())[1]


def test_the_guide_shows_what_happens(guide, root):
    assert guide.followed == (root / "docs/guides/existing-hotwire.md").read_text(encoding="utf-8")
    assert guide.faults == json.loads(example(root, "json"))


def with_planted_fault(test):
    return test.replace("selectedIndex: 1", "selectedIndex: `1`")


def test_the_playwright_example_passes_and_fails_on_a_planted_fault(guide, root, uigen):
    uigen.write("test_fine.py", example(root, "python"))
    uigen.write("test_planted.py", with_planted_fault(example(root, "python")))
    # What Playwright's plugin would give.
    fixture = f"""
import pytest
from playwright.sync_api import sync_playwright

@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path={shutil.which("chromium")!r})
        yield browser.new_page(base_url={guide.address!r})
"""
    uigen.write("conftest.py", fixture)
    command = [sys.executable, "-m", "pytest", "-q", "-vv"]
    output = subprocess.run(command, cwd=uigen.folder, capture_output=True, text=True, timeout=300).stdout
    assert "2 passed, 1 error" in output and "ERROR test_planted.py" in output and "wrong-type" in output, output


def test_the_capybara_example_passes_and_fails_on_a_planted_fault(guide, root, uigen):
    probe = ["ruby", "-e", "require 'capybara'; require 'selenium-webdriver'"]
    if not (shutil.which("ruby") and shutil.which("chromedriver")) or subprocess.run(probe).returncode != 0:
        pytest.skip("needs Ruby with Capybara and Selenium, and chromedriver")
    helper = f"""
require "capybara"
require "selenium-webdriver"
Capybara.register_driver(:chromium) do |app|
  options = Selenium::WebDriver::Chrome::Options.new(args: %w[--headless --no-sandbox --disable-dev-shm-usage])
  Capybara::Selenium::Driver.new(app, browser: :chrome, options: options)
end
Capybara.default_driver = :chromium
Capybara.default_max_wait_time = 60
Capybara.app_host = "{guide.address}"
"""
    planted = with_planted_fault(example(root, "ruby")).replace("MenuTest", "PlantedTest")
    uigen.write("menu_test.rb", helper + example(root, "ruby") + planted)
    result = subprocess.run(["ruby", "menu_test.rb"], cwd=uigen.folder, capture_output=True, text=True, timeout=300)
    output = result.stdout + result.stderr
    assert re.search(r"(?s)PlantedTest#.*wrong-type.*2 runs, \d+ assertions, 1 failures, 0 errors", output), output
