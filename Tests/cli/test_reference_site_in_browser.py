"""The reference site in Chromium, opened from its files."""

from pathlib import Path

import pytest
from conftest import Tool
from playwright.sync_api import expect

expect.set_options(timeout=60_000)
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def sites(tmp_path_factory, root):
    uigen = Tool(tmp_path_factory.mktemp("sites"))
    for name, source in (("site", root / "schemas"), ("hostile", Path(__file__).with_name("hostile_docs.uigen.yaml"))):
        assert uigen("docs", source, "--out", name).returncode == 0
    return uigen.folder


def search(page, words):
    page.keyboard.press("/")
    page.keyboard.type(words)
    return page.get_by_role("option")


def test_search_finds_components_members_and_descriptions_by_keyboard(page, sites):
    page.goto((sites / "site/index.html").as_uri())
    expect(search(page, "video player").first).to_contain_text("VideoPlayercomponent in Widgets")
    page.keyboard.press("Enter")
    expect(page.locator("#sidebar [aria-current]")).to_have_text("VideoPlayer")

    expect(search(page, "selectedindex").first).to_contain_text("field in menu")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_contain_text("The index of the chosen item")
    page.wait_for_load_state()

    results = search(page, "photograph face")
    expect(results).to_have_count(2)
    page.keyboard.press("ArrowDown")
    expect(results.last).to_have_attribute("aria-selected", "true")
    page.keyboard.type("zzz")
    expect(page.get_by_role("status")).to_have_text("Nothing was found.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_theme_and_the_language_hold_from_page_to_page(page, sites):
    page.emulate_media(color_scheme="dark")
    page.goto((sites / "site/widgets/button-component.html").as_uri())
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Skip to the content")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 20, 28)")
    page.get_by_role("button", name="Dark theme").press("Enter")
    page.get_by_role("tab", name="On the wire").first.press("ArrowRight")
    page.locator("#sidebar").get_by_role("link", name="VStack").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("tabpanel")).to_contain_text("VStackNode<")


def test_each_kind_of_page_fits_a_phone_and_the_script_links_to_real_pages(page, sites):
    page.set_viewport_size(PHONE)
    # The longest page of each kind, in each site.
    by_size = sorted(sites.rglob("*.html"), key=lambda path: path.stat().st_size)
    longest = {(path.relative_to(sites).parts[0], path.stem.split("-")[-1]): path for path in by_size}
    for _, path in sorted(longest.items()):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
        links = page.evaluate("[...document.querySelectorAll('#sidebar a')].map((link) => link.pathname)")
        assert links and all(Path(link).is_file() for link in links), path

    expect(page.locator("#sidebar")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.locator("#sidebar").get_by_role("link", name="DemoBridges").click()
    expect(page.locator("h1")).to_have_text("DemoBridges")


def test_hostile_text_is_shown_as_text_in_search_and_diagrams(page, sites):
    page.goto((sites / "hostile/hostile/script-bridge.html").as_uri())
    expect(page.locator(".diagram text", has_text="</text><script>").first).to_be_visible()
    expect(search(page, "<script>alert").first).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("body script, body img")).to_have_count(0)
