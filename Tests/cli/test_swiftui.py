"""What `--host swiftui` writes, and that it compiles with any names. Tests/Consumer draws trees with it."""

import re
import sys

import pytest
from support.compilers import BUILD, FEATURES, MAIN_ACTOR, emit_module, link_program, run, swiftc

# Each name means something to SwiftUI, to the runtime or to the generated views.
AWKWARD = """
uigen: 1
module: State
types: { Theme: int, View: int }
---
uigen: 1
module: VStack
types: { Gap: int }
---
uigen: 1
module: Shop
imports: [State, VStack]
types:
  ShopNodeView: int
  ShopViewRenderer: { type: int, deprecated: true }
  CommandModifierOfShop: { type: int, deprecated: true }
  SwiftUI: int
  AnyView: int
  ForEach: int
  Node: { fields: { theme: State.Theme, view: State.View, gap: VStack.Gap } }
  Command: { fields: { x: int } }
  Body: int
  Content: int
components:
  View:
    properties: { node: Node }
    events:
      self: { data: { self: int, theme: State.Theme, node: Node, kind: { type: int, const: 1 } } }
      default: Node
      place: { data: {} }
      send: { deprecated: true, data: { old: { type: "int?", deprecated: true } } }
      2x: ~
    commands: { init: Command }
  Fallback: { deprecated: true, commands: { go: ~ }, events: { default: ~ } }
  表示: { events: { 完了: { data: { 表示Context: int } } } }
"""
USE = """
@MainActor func draw<R: ShopViewRenderer_>(_ renderer: R) -> ShopNodeView_<R.Message> {
  ShopNodeView_(表示Node(), renderer: renderer) { _ in }
}
"""
DRAW = """
let display = Screen()
print(display.show(ProfileView(profile: profile, commands: CommandQueue())))
display.tap("Clear")
print(display.show(ProfileView(profile: profile, commands: CommandQueue())))
"""
STRICT = ["-swift-version 6", MAIN_ACTOR, *FEATURES]


def generate(uigen, *arguments, out="out"):
    result = uigen("generate", *arguments, "--lang", "swift", "--swift-out", out)
    assert result.returncode == 0, result.stdout + result.stderr
    return {path.name: path.read_text() for path in uigen.folder.glob(f"{out}/**/*.swift")}


@pytest.fixture(scope="module")
def double(tmp_path_factory, root):
    """The folder that holds the compiled double of SwiftUI."""
    if sys.platform != "linux":
        pytest.skip("the double stands in for SwiftUI on Linux")
    folder = tmp_path_factory.mktemp("SwiftUI")
    sources = (root / "Tests/Consumer/Doubles/SwiftUI").glob("*.swift")
    emit_module(folder, "SwiftUI", sources, "-swift-version 6 -c -o SwiftUI.o")
    return folder


def test_the_view_of_the_rendering_page_draws_and_reduces(uigen, root, double):
    generate(uigen, root / "schemas/social", "--host", "swiftui", "--single-module")
    page = (root / "docs/rendering.md").read_text()
    examples = "".join(re.findall(r"(?ms)^```swift[^\n]*\n(.*?)^```", page))
    uigen.write("out/main.swift", re.sub(r"import (Social|Widgets)\n", "", examples) + DRAW)
    sources = [*uigen.folder.glob("out/**/*.swift"), double / "SwiftUI.o"]
    lines = run(link_program(uigen.folder, "App", sources, f"-swift-version 6 -I {double}")).splitlines()
    assert lines[-2:] == ["(Ada / [Clear])", "( / [Clear])"]


def test_it_only_adds_files_and_only_where_there_are_components(uigen, root):
    plain = generate(uigen, root / "schemas/social", out="plain")
    hosted = generate(uigen, root / "schemas/social", "--host", "swiftui")
    assert set(hosted) - set(plain) == {"Widgets+SwiftUI.swift", "Widgets+Senders.swift"}
    assert {name: hosted[name] for name in plain} == plain


def test_awkward_names_across_modules(uigen, double):
    generate(uigen, uigen.write("a.uigen.yaml", AWKWARD), "--host", "swiftui", "--access", "package")
    uigen.write("out/Shop/Use.swift", USE)
    for module in ["State", "VStack", "Shop"]:
        emit_module(
            uigen.folder, module, uigen.folder.glob(f"out/{module}/*.swift"), "-swift-version 5", f"-I {double}"
        )


def test_awkward_names_in_the_one_file_of_the_build_plugin(uigen, double):
    schemas = dict(zip(["State", "VStack", "Shop"], AWKWARD.split("---"), strict=True))
    dependencies = []
    for module, text in schemas.items():
        schema, output = uigen.write(f"{module}.uigen.yaml", text), uigen.folder / module / f"{module}1.swift"
        target = [f"--target={module}", f"--target-schema={schema}", f"--output-file={output}", *dependencies]
        run(BUILD / "UIGenBuildTool", "generate-target", *target, "--host", "swiftui", cwd=uigen.folder)
        emit_module(uigen.folder, module, [output], *STRICT, f"-I {double}")
        dependencies.append(f"--dependency={module}={schema}")


def test_awkward_names_in_one_module(uigen, double):
    schema = uigen.write("a.uigen.yaml", AWKWARD)
    generate(uigen, schema, "--host", "swiftui", "--single-module", "--access", "internal")
    swiftc(uigen.folder, "App", uigen.folder.glob("out/*/*.swift"), "-typecheck", *STRICT, f"-I {double}")


def test_what_only_android_has_gets_no_swift(uigen, root):
    schemas = [root / f"Tests/Consumer/Hosts/Schemas/{name}.uigen.yaml" for name in ("device", "cards")]
    files = generate(uigen, *schemas, "--host", "hotwire", "--host", "gbg", "--host", "swiftui", "--stubs", "out/App")
    code = "".join(files.values())
    assert [word for word in ["LocatorComponent.self", "SensorsResponder", "makeStars"] if word not in code] == []
    lacking = ["Snackbar", "Widget", "settingsShown", "onBack", "backPressed", "intent", "NO_SERVICES", "makeToast"]
    assert [word for word in lacking if word in code] == []
