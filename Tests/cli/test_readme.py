"""The README's schema gives the code and the report that it shows."""

import re
import shlex
import shutil

import pytest
from support import kotlin
from support.compilers import run, swiftc
from support.guides import check_transcripts


@pytest.fixture
def block(uigen, root):
    """Runs the README's `generate`, and gives its block in a language."""
    page = (root / "README.md").read_text(encoding="utf-8")

    def find(language):
        return re.search(rf"(?ms)^```{language}\n(.*?)^```", page)[1]

    uigen.write("menus.uigen.yaml", find("yaml"))
    result = uigen(*shlex.split(re.search(r"(?m)^uigen (generate .*)", find("sh"))[1]))
    assert result.returncode == 0, result.stderr
    return find


def test_the_report_is_the_real_one(uigen, root):
    check_transcripts(root / "README.md", uigen)


def test_the_controller_gets_its_reply(uigen, root, block):
    shutil.copy(root / "Examples/Browser/page/bridge-component.js", uigen.folder)
    imports = """
        import { BridgeComponent, installWebBridge } from "./bridge-component.js";
        import { menuBridge } from "./Generated/js/Menus.js";
    """
    set_up = """
        installWebBridge();
        globalThis.document = { documentElement: { dataset: {} } };
        menuBridge.mock({ onDisplay: ({ items }, replier) => replier.sendReply({ selectedIndex: items.length }) });
    """
    uigen.write("package.json", '{ "type": "module" }')
    uigen.write("menu.js", imports + set_up + block("js"))
    uigen.write("main.js", 'import Menu from "./menu.js"; new Menu().show();')
    assert run("node", "main.js", cwd=uigen.folder) == "1\n"


def test_the_swift_compiles(uigen, block):
    sources = [uigen.write("Menu.swift", block("swift")), *uigen.folder.glob("Generated/swift/Menus/*.swift")]
    swiftc(uigen.folder, "App", sources, "-typecheck -swift-version 6")


def test_the_kotlin_compiles(uigen, block):
    source = uigen.write("Menu.kt", "package menus\n" + block("kotlin"))
    kotlin.compile([source, *kotlin.without_runtime(uigen.folder / "Generated/kotlin")], uigen.folder / "classes")
    assert (uigen.folder / "classes/menus/Menu.class").exists()
