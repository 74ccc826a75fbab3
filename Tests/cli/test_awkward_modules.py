"""Schemas that once gave Swift which didn't compile."""

import pytest
from support.compilers import emit_module, swiftc


def generate(uigen, text, *flags):
    schema = uigen.write("a.uigen.yaml", "---".join(f"\nuigen: 1\n{part}\n" for part in text.strip().split("---")))
    result = uigen("generate", schema, "--lang", "swift", "--swift-out", "out", *flags)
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


def test_more_cases_than_the_compiler_can_prove_a_switch_to_cover(uigen):
    cases = ", ".join(f"c{n}: int" for n in range(800))
    generate(uigen, f"module: Many\ntypes: {{ Long: {{ cases: {{ {cases} }} }} }}")
    swiftc(uigen.folder, "Many", uigen.folder.glob("out/Many/*.swift"), "-typecheck")
