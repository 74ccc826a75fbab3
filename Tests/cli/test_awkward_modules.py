"""Schemas that once gave Swift which didn't compile, and modules whose Kotlin packages are awkward."""

import pytest
from support import kotlin
from support.compilers import emit_module, run, swiftc


def generate(uigen, text, *flags, language="swift"):
    schema = uigen.write("a.uigen.yaml", "---".join(f"\nuigen: 1\n{part}\n" for part in text.strip().split("---")))
    result = uigen("generate", schema, "--lang", language, f"--{language}-out", "out", *flags)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("name", ["Dimension", "Recorder", "catalog", "Account"])
def test_importing_a_module_whose_name_means_something_else(uigen, name):
    generate(
        uigen,
        f"""
module: Base
types: {{ Account: bool }}
---
module: {name}
imports: [Base]
types: {{ User: int, Progress: int, Only: int, Old: {{ fields: {{ a: message }}, deprecated: true }} }}
components: {{ View: {{}} }}
---
module: Top
imports: [{name}]
types:
  User: string
  Old: string
  All: {{ fields: {{ user: {name}.User, progress: {name}.Progress, only: {name}.Only, at: date }} }}
modifiers: {{ old: {{ type: {name}.Old, for: [{name}.View] }} }}
""",
    )
    use = uigen.write("out/Top/Use.swift", "let all = All(user: 1, progress: 2, only: 3, at: .init())\n")
    for module in ["Base", name, use.parent.name]:
        emit_module(uigen.folder, module, uigen.folder.glob(f"out/{module}/*.swift"))


def test_what_stands_for_a_module_in_a_shared_target_hides_no_type(uigen):
    generate(
        uigen,
        """
module: Shop
prefix: Acme
types: { Shop: int }
modifiers: { a: Shop }
---
module: Optional
types: { Optional: int, UnicodeScalarType: int, UIGen1: { type: int, deprecated: true } }
modifiers: { b: { type: string, const: x } }
""",
        "--single-module",
    )
    uigen.write(
        "out/Use.swift", "let all: [Any] = [AcmeShop.catalog, AcmeShop_(1), Optional_.catalog, Optional__(1)]\n"
    )
    swiftc(uigen.folder, "App", uigen.folder.glob("out/**/*.swift"), "-typecheck")


def test_the_stub_of_a_channel_named_like_a_type_of_the_runtime(uigen):
    generate(uigen, "module: Audio\nchannels: { Recorder: { requests: { start: ~ } } }", "--stubs", "stubs")
    emit_module(uigen.folder, "Audio", uigen.folder.glob("out/Audio/*.swift"))
    swiftc(uigen.folder, "App", uigen.folder.glob("stubs/*.swift"), "-typecheck")


def test_the_list_of_stubs_gives_way_to_a_type_of_its_name(uigen):
    schema = "module: Menus\ntypes: { BridgeComponents: int }\nbridges: { menu: { events: { show: ~ } } }"
    generate(uigen, schema, "--single-module", "--stubs", "out/stubs")
    uigen.write("out/Use.swift", "let types: [Any] = [BridgeComponents(1), BridgeComponents_.self]\n")
    swiftc(uigen.folder, "App", uigen.folder.glob("out/**/*.swift"), "-typecheck")


def test_more_cases_than_the_compiler_can_prove_a_switch_to_cover(uigen):
    cases = ", ".join(f"c{n}: int" for n in range(800))
    generate(uigen, f"module: Many\ntypes: {{ Long: {{ cases: {{ {cases} }} }} }}")
    swiftc(uigen.folder, "Many", uigen.folder.glob("out/Many/*.swift"), "-typecheck")


KOTLIN_MODULES = """
module: Object
types: { User: { fields: { id: { type: string, pattern: a } } }, List: int, Only: { enum: [a] } }
components: { View: {} }
---
module: Uigen
imports: [Object]
types: { User: Object.User, WireCodec: int, Old: { fields: { a: message }, deprecated: true } }
---
module: Java
types: { User: { fields: { java: int, id: uuid } }, UUID: int }
---
module: Kotlin
types: { String: { fields: { kotlin: string, ratio: { type: double, default: $nan } } }, Double: int }
---
module: Kotlin_
types: { String: { fields: {} } }
---
module: Value
imports: [Uigen, Java, Kotlin, Kotlin_, Object]
types:
  User:
    fields:
      uigen: { type: Uigen.User, default: { id: a } }
      java: Java.User?
      kotlin: { type: Kotlin.String, default: { kotlin: b } }
      other: Kotlin_.String?
      only: { type: list<Object.Only>, default: [a] }
      id: { type: "string?", pattern: a }
  Either: { oneOf: { user: User, old: Uigen.Old, view: node<Object.View> } }
bridges: { menu: { events: { show: { data: User, reply: { value: { type: Object.User, default: { id: a } } } } } } }
channels: { Recorder: { requests: { start: { data: Java.User, result: Kotlin.String } } } }
"""


def test_kotlin_packages_whose_names_mean_something_else(uigen):
    """Without a prefix, and with one that holds a keyword. The oldest language resolves names in its own way."""
    for prefix, renamed in {"": ["java_", "kotlin_", "kotlin__"], "in.it": ["java", "kotlin", "kotlin_"]}.items():
        flags = ["--host=hotwire", "--host=webview", "--kotlin-stubs", f"stubs/{prefix}"]
        generate(uigen, KOTLIN_MODULES, *flags, *(["--kotlin-package", prefix] if prefix else []), language="kotlin")
        packages = (uigen.folder / "out" / prefix.replace(".", "/")).iterdir()
        assert sorted(path.name for path in packages) == [*renamed, "object_", "uigen", "uigen_", "value"]

    uigen.write("out/Main.kt", "fun main() = print(value.User().toJson() + `in`.it.value.User().toJson())\n")
    sources = [*kotlin.without_runtime(uigen.folder / "out"), uigen.folder / "stubs"]
    classes = kotlin.compile(sources, uigen.folder / "classes", *kotlin.OLDEST_LANGUAGE)
    expected = '{"uigen":{"id":"a"},"kotlin":{"kotlin":"b","ratio":"$nan"},"only":["a"]}'
    assert run(*kotlin.java(classes, "MainKt")) == expected * 2


def test_kotlin_names_that_are_derived_from_a_module_or_need_an_alias(uigen):
    modules = [
        f"module: {name}\ncomponents: {{ Box{name}: {{ properties: {{ inner: 'node?' }}, children: any }} }}"
        for name in ["View", "Node", "Component"]
    ]
    # A property of its own name hides the class, and its vowel sign is no letter to the compiler.
    modules.append("module: Top\nimports: [View, Node]\ntypes: { नाम: { fields: { नाम: 'नाम?', view: node } } }")
    generate(uigen, "\n---\n".join(modules), language="kotlin")
    uigen.write("out/Main.kt", "fun main() = print(view.BoxViewNode().toJson())\n")
    classes = kotlin.compile(kotlin.without_runtime(uigen.folder / "out"), uigen.folder / "classes")
    assert '"type":"BoxView"' in run(*kotlin.java(classes, "MainKt"))
