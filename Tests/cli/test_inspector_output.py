"""What `generate --inspector` and `init --hotwire` write."""

import subprocess
from pathlib import Path

from support.guides import check_transcripts

SCHEMA = "uigen: 1\nmodule: Menus\nbridges: { menu: { events: { display: ~ } } }\n"
INSPECTOR = ["uigen-inspector.d.ts", "uigen-inspector.js"]
RUNTIME = sorted(path.name for path in (Path(__file__).parents[2] / "Generated/js").glob("uigen-runtime.*"))


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_it_needs_no_schema_and_takes_the_prefix(uigen):
    assert uigen("generate", "--js-out", "js").returncode == 2
    assert uigen("generate", "--inspector", "--js-out", "js", "--js-prefix", 'a"/').returncode == 0
    assert names(uigen.folder / "js") == INSPECTOR + RUNTIME
    script = (uigen.folder / "js/uigen-inspector.js").read_text()
    assert [line for line in script.splitlines() if line.startswith("import ")] == [
        'import { _uigen1 } from "a\\"/uigen-runtime.js";'
    ]


def test_check_knows_it_and_a_run_without_the_flag_removes_it(uigen):
    uigen.write("menus.uigen.yaml", SCHEMA)
    generate = ["generate", "menus.uigen.yaml", "--js-out", "js"]
    uigen(*generate)
    assert "js/uigen-inspector.js: missing" in uigen(*generate, "--inspector", "--check").stdout
    uigen(*generate, "--inspector")
    assert uigen(*generate, "--inspector", "--check").returncode == 0
    assert "js/uigen-inspector.js: no longer generated" in uigen(*generate, "--check").stdout
    uigen(*generate)
    assert names(uigen.folder / "js") == ["Menus.d.ts", "Menus.js", *RUNTIME]


def test_a_run_that_names_no_schema_removes_no_module(uigen):
    uigen.write("schemas/menus.uigen.yaml", SCHEMA)
    uigen("generate", "schemas", "--out", "out")
    assert uigen("generate", "--inspector", "--out", "out").returncode == 0
    assert "Menus.js" in names(uigen.folder / "out/js") and names(uigen.folder / "out/swift") == ["Menus"]
    (uigen.folder / "schemas/menus.uigen.yaml").unlink()
    assert uigen("generate", "schemas", "--inspector", "--out", "out").returncode == 0
    assert names(uigen.folder / "out/js") == INSPECTOR + RUNTIME


def test_what_it_cannot_do_is_refused(uigen):
    assert "--inspector is JavaScript" in uigen("generate", "--inspector", "--swift-out", "swift").stderr
    assert "shcemas" in uigen("generate", "shcemas", "--inspector", "--js-out", "js").stderr
    own = uigen.write("js/uigen-inspector.js", "// Mine.\n")
    assert "was not written by uigen" in uigen("generate", "--inspector", "--js-out", "js").stderr
    assert own.read_text() == "// Mine.\n"


def test_init_follows_a_rails_app_and_keeps_its_settings(uigen):
    uigen.write("config/importmap.rb", "")
    assert 'import "uigen/uigen-inspector.js"' in uigen("init", "--hotwire").stdout
    assert uigen("generate").returncode == 0
    assert '"uigen/uigen-runtime.js"' in (uigen.folder / "app/javascript/uigen/uigen-inspector.js").read_text()
    settings = uigen.write("uigen.yaml", "out: Mine\n")
    assert "Add 'inspector: true'" in uigen("init", "--hotwire").stdout
    assert settings.read_text() == "out: Mine\n"


def test_the_manuals_examples_run_and_fit_the_declarations(uigen, root):
    check_transcripts(root / "docs/inspector.md", uigen)
    flags = ["--strict", "--allowJs", "--checkJs", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    for command in (["node", "application.js"], ["node", "watch.js"], ["tsc", *flags, "watch.js"]):
        result = subprocess.run(command, cwd=uigen.folder, capture_output=True, text=True, timeout=120)
        assert (result.returncode, result.stdout + result.stderr) == (0, "")
