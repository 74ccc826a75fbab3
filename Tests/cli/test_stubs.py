"""`--stubs`, and the two guides that use the hosts. Tests/Consumer compiles and runs what it writes."""

import json
import re
import shlex
import shutil

import pytest
from playwright.sync_api import sync_playwright

SCHEMA = "uigen: 1\nmodule: App\nbridges:\n  menu: { events: { display: ~ } }\n"
GENERATE = ("generate", "app.uigen.yaml", "--swift-out", "out", "--host", "hotwire", "--stubs", "out/App")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


def test_a_stub_is_never_overwritten_or_removed_even_inside_the_output(uigen):
    uigen.write("app.uigen.yaml", SCHEMA)
    assert "Stubs in out/App: 2 written.\n" in uigen(*GENERATE).stdout
    edited = uigen.write("out/App/MenuComponent.swift", "// mine\n")
    listing = (uigen.folder / "out/App/BridgeComponents.swift").read_text()

    uigen.write("app.uigen.yaml", SCHEMA.replace("menu", "form"))
    assert uigen(*GENERATE).stdout.endswith("Check that out/App/BridgeComponents.swift lists FormComponent.\n")
    assert uigen(*GENERATE).stdout.endswith("Stubs in out/App: 0 written, 2 kept.\n")
    assert edited.read_text() == "// mine\n"
    assert (uigen.folder / "out/App/BridgeComponents.swift").read_text() == listing
    assert uigen(*GENERATE, "--check").returncode == 0


@pytest.mark.parametrize(("schema", "flags"), [(SCHEMA + "oops: 1\n", ()), (SCHEMA, ("--check",))])
def test_no_stub_is_written_by_a_check_or_for_a_faulty_schema(uigen, schema, flags):
    uigen.write("app.uigen.yaml", schema)
    assert uigen(*GENERATE, *flags).returncode == 1
    assert not (uigen.folder / "out").exists()


def test_a_folder_that_cannot_be_made_is_named(uigen):
    uigen.write("app.uigen.yaml", SCHEMA)
    result = uigen("generate", "app.uigen.yaml", "--stubs", "app.uigen.yaml/Stubs")
    assert result.returncode == 2
    assert "app.uigen.yaml" in result.stderr


@pytest.fixture
def follow(uigen, root):
    """Writes the Xcode guide's schema, and runs a guide's commands."""

    def run(name):
        uigen.write("schemas/app.uigen.yaml", blocks(root / "docs/guides/hotwire-xcode.md", "yaml")[0])
        page = root / "docs/guides" / name
        for command in blocks(page, "sh"):
            result = uigen(*shlex.split(command)[1:])
            assert result.returncode == 0, result.stderr
        return page

    return run


def test_the_xcode_guide_shows_the_stub_that_it_gets(uigen, follow):
    page = follow("hotwire-xcode.md")
    assert (uigen.folder / "App/Bridge/MenuComponent.swift").read_text() == blocks(page, "swift")[0]
    assert "MenuComponent.self" in (uigen.folder / "App/Bridge/BridgeComponents.swift").read_text()


def test_the_rails_guide_runs_from_its_import_map(uigen, root, follow):
    page = follow("rails.md")
    imports = json.loads(blocks(page, "json")[0])["imports"]
    scripts = uigen.folder / "app/javascript"
    assert set(imports) <= {str(path.relative_to(scripts)) for path in scripts.glob("uigen/*.js")}
    files = {address: (scripts / name).read_text() for name, address in imports.items()}
    files["/controller.js"], files["/mock.js"] = blocks(page, "js")
    files["/hotwire.js"] = (root / "Examples/Browser/page/bridge-component.js").read_text()
    imports["@hotwired/hotwire-native-bridge"] = "/hotwire.js"
    files["/"] = f'<script type="importmap">{json.dumps({"imports": imports})}</script>{blocks(page, "html")[0]}'

    def serve(route):
        path = route.request.url.removeprefix("http://localhost")
        kind = "text/html" if path == "/" else "text/javascript"
        route.fulfill(status=200 if path in files else 404, body=files.get(path, ""), content_type=kind)

    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.route("**/*", serve)
        tab.goto("http://localhost/")
        tab.evaluate("""async () => {
            (await import("/hotwire.js")).installWebBridge();
            await import("/mock.js");
            const { default: Menu } = await import("/controller.js");
            Object.assign(new Menu(), { element: document.querySelector("div") }).show();
        }""")
        tab.wait_for_url("**/#report")
