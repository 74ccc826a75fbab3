"""Generated Swift compiles without a warning under users' settings, and is laid out as promised."""

import subprocess

import pytest
from support.compilers import FEATURES, MAIN_ACTOR


def diagnostics(uigen, root, name, sources, *settings):
    """What the compiler says of a module."""
    runtime = root / ".build/debug/Modules"
    command = ["swiftc", "-emit-module", "-wmo", "-parse-as-library", "-warnings-as-errors", "-module-name", name]
    command += ["-package-name", "app", "-I", runtime, "-I", ".", *" ".join(settings).split(), *sources]
    result = subprocess.run(command, cwd=uigen.folder, capture_output=True, text=True)
    assert (result.returncode == 0) == (result.stderr == ""), result.stderr
    return result.stderr


def compile_module(*arguments):
    said = diagnostics(*arguments)
    assert not said, said


def generate(uigen, *arguments):
    result = uigen("generate", *arguments, "--lang", "swift", "--swift-out", "out")
    assert result.returncode == 0, result.stdout + result.stderr
    return sorted((uigen.folder / "out").rglob("*.swift"))


@pytest.mark.parametrize(
    "access, settings",
    [("package", ["-swift-version 5"]), ("public", ["-swift-version 6", MAIN_ACTOR, *FEATURES])],
    ids=["package-swift5", "public-strict"],
)
def test_awkward_names_across_modules(uigen, root, access, settings):
    files = generate(uigen, root / "Tests/Consumer/Schemas", "--access", access)
    for module in ["Kinds", "Result", "Awkward"]:
        compile_module(uigen, root, module, [file for file in files if file.parent.name == module], *settings)


def test_modules_that_share_a_target_and_names(uigen, root):
    twin = uigen.write(
        "twin.uigen.yaml",
        """
uigen: 1
module: Twin
types: { Post: { fields: { at: date } }, Widgets: int }
components: { Text: {} }
modifiers: { opacity: double }
""",
    )
    app = uigen.write(
        "App.swift",
        """
import UIGenRuntime
struct Data {}
let names: [Any] = [Post.self, Twin_Post.self, Widgets_.self, Widgets.catalog, Twin.catalog]
let node = Twin_TextNode<AppMessage>().opacity(1).twinOpacity(1).background(TextNode("a").bold())
""",
    )
    schemas = [root / "schemas" / name for name in ["social", "hotwire", "journey"]]
    files = generate(uigen, *schemas, twin, "--single-module", "--access", "internal")
    compile_module(uigen, root, "App", [*files, app], "-swift-version 6", MAIN_ACTOR, *FEATURES)


def test_a_long_enum_and_a_wide_struct(uigen, root):
    values = ", ".join(f"v{i}" for i in range(2000))
    fields = ", ".join(f"f{i}: {['int', 'string?', 'Long', 'message'][i % 4]!r}" for i in range(500))
    types = f"  Long: {{ enum: [{values}] }}\n  Wide: {{ fields: {{ {fields} }} }}\n"
    uigen.write("big.uigen.yaml", f"uigen: 1\nmodule: Big\ntypes:\n{types}")
    compile_module(uigen, root, "Big", generate(uigen, "big.uigen.yaml"))


def test_users_are_warned_of_what_is_deprecated(uigen, root):
    uigen.write(
        "old.uigen.yaml",
        """
uigen: 1
module: Old
types:
  Gone: { type: int, deprecated: a type }
  Kept: { fields: { gone: { type: Gone, deprecated: a field } } }
  Mode: { enum: { old: { deprecated: a value } } }
components: { Panel: { deprecated: a component } }
modifiers: { glow: { type: bool, deprecated: a modifier } }
""",
    )
    use = "let all: [Any] = [Gone(1), Kept(gone: 1).gone, Mode.old, PanelNode<WireValue>().glow()]"
    sources = [*generate(uigen, "old.uigen.yaml"), uigen.write("Use.swift", f"import UIGenRuntime\n{use}\n")]
    said = diagnostics(uigen, root, "Old", sources)
    for advice in ["a type", "a field", "a value", "a component", "a modifier"]:
        assert f"is deprecated: {advice}" in said


def test_large_modules_are_cut_into_files_whatever_the_jobs(uigen):
    components = "".join(f"  C{i}: {{ properties: {{ a: int }}, events: {{ on: ~ }} }}\n" for i in range(1000))
    uigen.write("many.uigen.yaml", f"uigen: 1\nmodule: Many\ncomponents:\n{components}")
    outputs = [
        {file.name: file.read_bytes() for file in generate(uigen, "many.uigen.yaml", "--jobs", jobs)} for jobs in [1, 3]
    ]
    assert outputs[0] == outputs[1]
    assert len(outputs[0]) > 5
    assert max(text.count(b"\n") for text in outputs[0].values()) <= 3000
