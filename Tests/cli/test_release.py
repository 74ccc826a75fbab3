"""A program written against a release works on today's runtime and tool. See support/release/promises.py."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from apple_compiler import IOS, AppleCompiler
from support.compilers import BUILD, emit_module, run
from support.release import js_api, swift_api
from support.release.checkout import Checkout, codes
from support.release.flags import released_flags
from support.release.packages import Compiler, Package, search_path
from support.release.promises import RELEASES

# Those of a release's tests of its tool that rest on codes, statuses, flags and the JSON report, and not on wording.
TOOL_TESTS = {
    "test_conformance.py": [],
    "test_explain.py": ["test_the_faulty_example_gives_its_code_and_the_mended_one_none"],
    "test_command_line.py": [
        "test_settings_supply_defaults_that_flags_override",
        "test_settings_of_one_command_and_paths_from_the_file",
    ],
    "test_log_reports.py": [
        "test_warn_lowers_one_code_even_when_strict",
        "test_pointers_escape_keys_and_columns_count_scalars",
        "test_check_has_the_same_formats",
    ],
}
# A type may take its protocols' requirements from the runtime: a lost conformance has a line of its own. And only a
# computed property is listed with the isolation of its struct.
HARMLESS = re.compile(r"Func \S+\.(hash\(into:\)|_write\(to:\)) has been removed|Var \S+ is now with nonisolated")
SKIP_BODIES = "-experimental-skip-all-function-bodies"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it uses the toolchain's own XCTest or library")


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def compiler(tmp_path_factory):
    return Compiler(tmp_path_factory.mktemp("modules"))


@pytest.fixture(scope="module")
def released(release, tmp_path_factory):
    """The release, untouched but for its corrections."""
    return Checkout(release, tmp_path_factory.mktemp("released"))


@pytest.fixture(scope="module")
def afresh(release, tmp_path_factory):
    """The release, once today's tool has written over its output."""
    checkout = Checkout(release, tmp_path_factory.mktemp("afresh"))
    checkout.generate()
    consumer = checkout.folder / "Tests/Consumer"
    for config in [consumer / "uigen.yaml", *consumer.glob("Hosts/*.yaml")]:
        checkout.generate("--config", config)
    return checkout


@pytest.fixture(scope="module")
def checked_in(release, afresh, tmp_path_factory):
    """The release's own output. Swift gets today's runtime by linking, and JavaScript by a copy."""
    checkout = Checkout(release, tmp_path_factory.mktemp("checked_in"))
    for file in afresh.folder.glob("Generated/js/uigen-runtime.*"):
        shutil.copy(file, checkout.folder / "Generated/js")
    # Its tests need these too, and they were never checked in.
    checkout.generate("--config", "Tests/Consumer/uigen.yaml")
    return checkout


@pytest.fixture(params=["checked_in", "afresh"])
def checkout(request, checked_in, afresh):
    return {"checked_in": checked_in, "afresh": afresh}[request.param]


def run_tests(checkout, *command):
    """Runs some of the release's tests, and gives what they print."""
    environment = {**os.environ, "UIGEN": str(checkout.uigen.binary)}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "timeout": 900}
    result = subprocess.run(command, cwd=checkout.folder, env=environment, **options)
    assert result.returncode == 0, result.stdout[-20_000:]
    return result.stdout


def run_pytest(checkout, *tests):
    run_tests(checkout, sys.executable, "-m", "pytest", "--quiet", *(f"Tests/cli/{test}" for test in tests))


def run_xctest(checkout, package, name):
    count = sum(source.read_text(encoding="utf-8").count("func test") for source in package.sources(name))
    assert f"Executed {count} tests" in run_tests(checkout, package.test_program(name))


def generated_modules(compiler, checkout):
    consumer = Package(compiler, checkout.folder / "Tests/Consumer")
    return [consumer.module(folder.name) for folder in sorted((checkout.folder / "Generated/swift").iterdir())]


def test_the_swift_runtime_keeps_its_public_declarations(released, tmp_path):
    sources = (released.folder / "Sources/UIGenRuntime").rglob("*.swift")
    emit_module(tmp_path, "UIGenRuntime", sources, "-swift-version 6 -suppress-warnings -Xfrontend", SKIP_BODIES)
    old = swift_api.Interface(tmp_path / "old", ["UIGenRuntime"], ["-I", tmp_path])
    new = swift_api.Interface(tmp_path / "new", ["UIGenRuntime"], ["-I", BUILD / "Modules"])
    assert swift_api.breaks(old, new) == []


@linux_only
def test_the_swift_runtime_keeps_those_that_only_ios_has(root, released, tmp_path):
    def interface(name, tree):
        (tmp_path / name).mkdir()
        compiler = AppleCompiler(IOS, tmp_path / name)
        compiler.compile("WebKit", tree.glob("Tests/Consumer/Doubles/WebKit/*.swift"), SKIP_BODIES)
        compiler.compile(
            "UIGenRuntime", tree.glob("Sources/UIGenRuntime/**/*.swift"), SKIP_BODIES, "-package-name", "uigen"
        )
        return swift_api.Interface(tmp_path / name / "api", ["UIGenRuntime"], compiler.search_flags)

    old = interface("old", released.folder)
    assert "UIGenRuntime.WebViewTransport" in old.demands
    assert swift_api.breaks(old, interface("new", root)) == []


def test_generated_swift_compiles_and_keeps_its_public_declarations(compiler, checked_in, afresh, tmp_path):
    def interface(name, modules):
        flags = [word for folder in search_path(modules) for word in ("-I", folder)]
        return swift_api.Interface(tmp_path / name, [module.name for module in modules], flags)

    old, new = generated_modules(compiler, checked_in), generated_modules(compiler, afresh)
    found = swift_api.breaks(interface("old", old), interface("new", new))
    assert [line for line in found if not HARMLESS.fullmatch(line)] == []


def test_javascript_keeps_its_exports_and_their_types(released, afresh):
    assert js_api.breaks(released.folder / "Generated/js", afresh.folder / "Generated/js") == []


def test_the_demo_prints_a_sound_log(compiler, checkout):
    log = run(Package(compiler, checkout.folder / "Examples/Demo").program("Demo"))
    screen, tap = map(json.loads, log.splitlines())
    assert [child["type"] for child in screen["children"]] == ["Text", "Button"]
    assert tap["message"] == {"post": {"like": {"postId": "7"}}}

    command = ["validate", "-", "--schema", "schemas/social", "--strict"]
    report = checkout.uigen.report(*command, input=log)
    assert (report["summary"]["records"], report["diagnostics"]) == (2, [])
    report = checkout.uigen.report(*command, input=log.replace('["spacing",16]', '["spacing","wide"]'))
    assert [diagnostic["code"] for diagnostic in report["diagnostics"]] == ["wrong-type"]


def test_the_kiosk_and_its_page_talk_and_their_logs_are_sound(compiler, checkout):
    Package(compiler, checkout.folder / "Tests/Consumer").program("KioskApp")
    run_pytest(checkout, "test_browser_example.py")


def test_the_feed_renders_and_obeys_commands(compiler, afresh):
    # The build plugin's own command, since SwiftPM would compile its tool again.
    sources = afresh.folder / "Examples/Feed/Sources"
    for target, dependencies in [("Posts", []), ("Feed", ["Posts"])]:
        flags = [f"--target={target}", f"--output-file={sources / target}/Generated.swift"]
        flags += [f"--target-schema={path}" for path in (sources / target).rglob("*.yaml")]
        flags += [f"--dependency={name}={path}" for name in dependencies for path in (sources / name).rglob("*.yaml")]
        run(BUILD / "UIGenBuildTool", "generate-target", "--config=/dev/null", *flags)
    output = run(Package(compiler, sources.parent).program("Feed"))
    assert '<button data-message="{&quot;post&quot;:{&quot;like&quot;:{&quot;postId&quot;:&quot;1&quot;}}}">' in output
    assert output.endswith("trailer is playing at 30.0 s\ninterview is paused at 0.0 s\n")


@linux_only
def test_its_swift_tests_of_values_and_trees_pass(compiler, checkout):
    run_xctest(checkout, Package(compiler, checkout.folder / "Tests/Consumer"), "GeneratedTests")


@linux_only
def test_its_swift_tests_of_conversations_pass(compiler, afresh):
    consumer = Package(compiler, afresh.folder / "Tests/Consumer")
    consumer.program("StradaApp")
    run_xctest(afresh, consumer, "ConversationTests")


def test_its_javascript_tests_pass(afresh):
    run_tests(afresh, "node", "--test", *afresh.folder.glob("Tests/js/*.test.js"))


def test_its_javascript_examples_run_on_its_own_output(checked_in):
    run_tests(checked_in, "node", "--test", "Tests/js/docs.test.js")


def test_its_schemas_logs_and_settings_get_the_same_verdicts(released):
    tests = [[f"{file}::{name}" for name in names] or [file] for file, names in TOOL_TESTS.items()]
    run_pytest(released, *sum(tests, []))


def test_every_code_remains(released, uigen):
    assert released.codes and released.codes - codes(uigen("explain", "--markdown").stdout) == set()


def test_every_command_keeps_its_flags(released, uigen):
    commands = released_flags(released)
    unplaced = commands.pop(None)
    assert "--strict" in commands["validate"] and "-I" in unplaced
    for command, flags in commands.items():
        result = uigen(command, "--help")
        listed = set(re.findall(r"(?m)(?:^  |(?<=^  -\w), )(--?[\w-]+)", result.stdout))
        assert (result.returncode, flags - listed) == (0, set()), command
        unplaced -= listed
    assert unplaced == set()


def test_the_json_report_keeps_its_keys_and_their_types(released, uigen):
    def shape(value, path=""):
        if isinstance(value, dict):
            return {item for key in value for item in shape(value[key], f"{path}/{key}")}
        if isinstance(value, list):
            return {item for element in value for item in shape(element, f"{path}/*")}
        return {(path, "number" if type(value) in (int, float) else type(value).__name__)}

    documented = json.loads(re.search(r'(?s)```json\n(\{"summary".*?)```', released.read("docs/ci.md"))[1])
    documented["diagnostics"][0]["hint"] = ""
    documented["coverage"] = {"declared": 0, "used": 0, "percent": 0, "unused": [{"kind": "", "name": ""}]}
    log = '{"id":"1","component":"menu","event":"display","data":{"title":7,"itms":[]}}'
    report = uigen.report("validate", "-", "--schema", released.folder / "schemas/hotwire", "--coverage", input=log)
    assert shape(documented) - shape(report) == set()
