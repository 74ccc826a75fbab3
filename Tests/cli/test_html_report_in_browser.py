"""The HTML report in Chromium, opened from its file; and the viewer as a page that adds to it uses it."""

import json

import pytest
from log_records import FORMATS, bridge, compact, envelope, lines, node, schemas
from playwright.sync_api import expect
from support.html_reports import HTMLReport
from support.vaults import TEXT, Vault, is_marked

expect.set_options(timeout=60_000)
SCHEMAS = schemas("bridges", "journey")


def wrapped(side, time, body, session="checkout"):
    return {"session": session, "from": side, "time": time, "body": body}


CONVERSATION = [
    wrapped("web", 0, bridge("menu", "display", title=7, items=[])),
    wrapped("web", 10, bridge("form", "connect", id="2", submitTitle="Save")),
    wrapped("native", 250, bridge("menu", "display", selectedIndex=3)),
    wrapped("web", 300, envelope("request", "r", "nfc.read"), session="scan"),
]


@pytest.fixture
def report(uigen, page):
    return HTMLReport(uigen, *SCHEMAS, records=CONVERSATION).open(page)


def names(page):
    return page.locator(".uv-name")


def button(page, name):
    return page.get_by_role("button", name=name)


def expand_all(page):
    page.locator(".uv-row").evaluate_all("rows => rows.forEach(row => row.click())")


def test_each_session_is_a_diagram_with_its_faults_in_place(report):
    expect(report.get_by_role("heading")).to_have_text(["2 errors in 4 records", "checkout", "scan"])
    send, _, reply, request = report.locator(".uv-entry").all()
    expect(send.locator(".uv-pointer")).to_have_text("/data/title")
    expect(send.locator(".uv-location").last).to_contain_text("data: { title: string, items: list<MenuItem> }")
    expect(send.locator(".uv-location").last).to_contain_text("bridges.uigen.yaml:19:24 · declared here")
    expect(reply.get_by_role("img")).to_have_accessible_name("reply from native")
    expect(reply.locator(".uv-badge")).to_have_text("250 ms")
    expect(request.locator(".uv-badge")).to_have_text("open")


def test_a_reply_is_beside_its_send_and_the_keyboard_opens_them(report):
    button(report, "Next fault").click()
    report.keyboard.press("ArrowDown")
    report.keyboard.press("ArrowDown")
    report.keyboard.press("Enter")
    send, reply = report.locator(".uv-record").all()
    expect(send.locator("mark")).to_have_text(['"title"', "7"])
    assert json.loads(reply.locator("pre").inner_text()) == CONVERSATION[2]["body"]
    assert send.bounding_box()["y"] == reply.bounding_box()["y"]
    button(report, "Next fault").click()
    expect(report.locator(":focus")).to_contain_text("nfc.read")

    button(report, "List").click()
    expect(names(report)).to_have_text(["menu.display", "menu.display", "form.connect", "nfc.read"])


def test_the_filters_keep_a_send_with_its_reply(report):
    search = report.get_by_role("searchbox")
    search.fill("SELECTEDindex 3")
    expect(names(report)).to_have_text(["menu.display"] * 2)
    search.fill("nothing like it")
    expect(report.get_by_role("status")).to_have_text("Nothing matches the filter.")
    button(report, "1 unanswered-request").click()
    expect(names(report)).to_have_text(["nfc.read"])
    search.fill("")
    button(report, "Faults").click()
    expect(names(report)).to_have_text(["menu.display", "menu.display", "nfc.read"])
    report.get_by_label("Session").select_option("checkout")
    expect(names(report)).to_have_count(2)
    report.get_by_label("Session").select_option("All sessions")
    report.locator(".uv-toolbar").get_by_role("button", name="Open").click()
    expect(names(report)).to_have_text(["nfc.read"])


def test_coverage_is_that_of_the_json_report(report, uigen):
    coverage = uigen.report("validate", "-", *SCHEMAS, "--coverage", input=lines(CONVERSATION))["coverage"]
    button(report, f"Coverage {coverage['percent']}%").click()
    unused = [item["name"] for item in coverage["unused"] + coverage["unusedDetails"]]
    assert "form.submitEnabled" in unused
    expect(report.get_by_role("region", name="Coverage").locator("code")).to_have_text(unused)
    expect(names(report).first).to_be_hidden()


def test_it_fits_a_phone_and_follows_the_systems_theme(report):
    report.set_viewport_size({"width": 360, "height": 740})
    expand_all(report)
    for part in ("html", ".uv-scroller"):
        assert report.locator(part).evaluate("part => part.scrollWidth") <= 360
    expect(report.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    report.emulate_media(color_scheme="dark")
    expect(report.locator("body")).to_have_css("background-color", "rgb(18, 20, 28)")


def test_trees_of_both_layouts_and_documents_are_outlines(uigen, page):
    def outline():
        rows = page.get_by_role("list", name="Outline").locator("li")
        return rows.evaluate_all("rows => rows.map(row => [row.ariaLevel, row.textContent, row.dataset.tone ?? null])")

    pad = Vault(uigen, 0)
    tree = node("Vault0Pad", node("Vault0Pad", count=10), note="hi", inset={"$type": "node", "value": pad.node()})
    HTMLReport(uigen, "--schema", pad.path, records=[tree]).open(page)
    assert outline() == [
        ["1", 'Vault0Padnote: "hi", inset: …', None],
        ["2", 'Vault0Padid: "pad"', None],
        ["2", "Vault0Padcount: 10", "error"],
    ]

    flat = {"items": [{"type": "Text", "text": 7}], "gap": 4, "header": {"text": "Top"}, "type": "Stack"}
    for flags, sides in (([], 1), (["--type", "Stack"], 0)):
        HTMLReport(uigen, *schemas("flat", folder=FORMATS), *flags, records=[flat]).open(page)
        assert outline() == [
            ["1", "Stackgap: 4, header: …", None],
            ["2", "Texttext: 7", "error"],
            ["2", 'Texttext: "Top"', None],
        ]
        expect(page.locator(".uv-sides")).to_have_count(sides)


def test_faults_that_belong_to_no_record_show_too(uigen, page):
    uigen.write("logs/empty.jsonl", "")
    uigen.write("logs/old.jsonl.gz", "")
    uigen.write("logs/open.json", "[" + compact(CONVERSATION[1]))
    HTMLReport(uigen, "logs", *SCHEMAS, "--min-coverage", 99).open(page)
    codes = page.locator(".uv-loose .uv-fault-tags code")
    expect(codes).to_have_text(["empty-log", "invalid-json", "unread-log", "low-coverage"])
    expect(page.get_by_role("heading", level=2)).to_have_text("logs/open.json · checkout")


def test_a_logs_text_stays_text(uigen, page):
    markup = "</script><!--<script><img src=x onerror=alert(1)>&amp;"
    hostile = markup + "\u202e\u200f\x1b\x00\u2028"
    records = [
        wrapped("web", 0, bridge(hostile, hostile, **{hostile: hostile}), session=hostile),
        wrapped("web", 0, bridge("form", "connect", submitTitle="", **{hostile: 1})),
        node(hostile, **{hostile: hostile}),
    ]
    uigen.write("logs/<img src=x>\u202e.jsonl", lines(records).encode() + b'{"body": </script>\xff\x07\n')
    uigen.write("logs/<img src=y>\u202e.png", "")
    report = HTMLReport(uigen, "logs", *schemas("bridges"))
    expand_all(report.open(page))
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("script")).to_have_count(2)
    expect(page.get_by_role("heading", level=2).first).to_have_text(markup + r"\u202e\u200f\u001b\u0000\u2028")
    expect(page.locator(".summary p")).to_contain_text("logs/<img src=y>")
    expect(page.locator(".uv-body").last).to_contain_text("</script>\ufffd\\u0007")
    assert not set(page.locator("body").inner_text()) & set(hostile[len(markup) :] + "\x07")


def test_traffic_without_a_schema_is_marked_and_is_hidden_once_a_schema_has_secrets(uigen, page):
    records = [wrapped(side, 0, bridge("wallet", "pay", card=TEXT)) for side in ("web", "native")] + [CONVERSATION[1]]
    for names_of_schemas, is_shown in ((["bridges"], True), (["bridges", "journey"], False)):
        report = HTMLReport(uigen, *schemas(*names_of_schemas), records=records)
        expand_all(report.open(page))
        expect(page.locator(".uv-row", has_text="unredacted").locator(".uv-name")).to_have_text(["wallet.pay"] * 2)
        assert is_marked(page.locator("main").inner_text()) == is_marked(report.text) == is_shown
        assert report.column("replyTo") == [None, 0, None]


def test_no_planted_secret_is_on_the_page(uigen, page):
    vault = Vault(uigen, 2)
    records = [body for trial in vault.trials(rounds=1) for body in trial.bodies]
    expand_all(HTMLReport(uigen, "--schema", vault.path, records=records).open(page))
    assert page.locator(".uv-secret").count() > len(records) / 2
    assert not is_marked(page.content())


def test_a_long_log_says_where_records_are_missing(uigen, page):
    records = [CONVERSATION[1]] * 3000
    records[2000] = CONVERSATION[0]
    HTMLReport(uigen, *SCHEMAS, records=records).open(page)
    expect(page.locator(".uv-gap")).to_have_text(["995 records left out", "988 records left out"])
    expect(page.locator(".summary p")).to_contain_text("1,983 records")
    button(page, "Next fault").click()
    expect(page.locator(".uv-fault")).to_be_in_viewport()


def test_the_viewer_follows_a_conversation_within_its_limit_and_leaves_a_form_alone(browser, root):
    # The test answers each request itself, from the sources.
    served = {"Access-Control-Allow-Origin": "*"}
    sources = root / "Sources/Viewer"
    with browser.new_page() as live:
        live.route("**/*", lambda route: route.fulfill(path=sources / route.request.url.split("/")[-1], headers=served))
        live.set_content('<link rel="stylesheet" href="https://viewer.test/viewer.css"><body style="height: 300px">')
        live.evaluate("""async () => {
            const { Viewer } = await import("https://viewer.test/viewer.js");
            window.viewer = new Viewer({ limit: 30, follows: true, actions: () => document.createElement("textarea") });
            document.body.append(viewer.element);
            for (let id = 0; id < 40; id++)
                viewer.add({ id, kind: "request", name: `ask${id}`, time: id, omittedBefore: id ? 0 : 5 });
        }""")
        expect(names(live).last).to_be_in_viewport()
        expect(live.get_by_role("status")).to_have_text("15 older records left out")
        button(live, "ask38").click()
        live.get_by_role("textbox").fill("half")
        live.evaluate("""() => {
            viewer.add({ id: 40, kind: "reply", name: "answer", replyTo: 38, time: 50 });
            viewer.addFault({ severity: "warning", code: "late-reply", message: "late" }, 38);
        }""")
        expect(live.locator(".uv-paired .uv-badge")).to_have_text("12 ms")
        expect(names(live).nth(-2)).to_have_text("answer")
        live.keyboard.type(" typed")
        expect(live.get_by_role("textbox")).to_have_value("half typed")
        assert live.evaluate("viewer.conversation.counts") == {"errors": 0, "warnings": 1, "open": 28}
