"""The Kotlin examples of `uigen docs` compile, and make the JSON that stands beside them."""

import itertools
import json
import re

import pytest
from conftest import ROOT
from site_examples import examples_in
from support import kotlin
from support.compilers import run

SCHEMAS = {
    "ready-made": [ROOT / "schemas"],
    "conversations": [ROOT / "Tests/Consumer/Hosts/Schemas", ROOT / "schemas/social"],
    "fixtures": [
        ROOT / "Tests/Consumer/Schemas",
        ROOT / "Tests/conformance/schemas/values.uigen.yaml",
        *(ROOT / f"Tests/conformance/formats/schemas/{name}.uigen.yaml" for name in ("forms", "panels", "boxes")),
    ],
}
IMPORT = re.compile(r"(?m)^import .*\n")
METHOD = re.compile(r"(?ms)^override .*?^}$")
# An example of something deprecated must use it.
QUIET = '@file:Suppress("DEPRECATION", "TYPEALIAS_EXPANSION_DEPRECATION")\n'
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def source(package, listings, arrange):
    imports = sorted({line for listing in listings for line in IMPORT.findall(listing)})
    return f"{QUIET}package {package}\n{''.join(imports)}{arrange([IMPORT.sub('', code) for code in listings])}\n"


def conversation(listings):
    """The first example declares the class, and the others have its methods."""
    methods = "\n".join(method for code in listings for method in METHOD.findall(code))
    return re.sub(r"// Each .*", lambda _: methods, "\n".join(METHOD.sub("", code) for code in listings), count=1)


def check(listings):
    """A function that takes the JSON shown. It gives what the example made, and what it makes of that JSON."""
    code = listings[0].strip()
    if code.startswith("fun receive"):
        return f"{code}\nfun run(shown: kotlin.String) = receive(shown).let {{ null }}"
    variable = code.split()[1].rstrip(":")
    if variable == "command":
        made = 'uigen.WireValue.fromJson(shown)["message"]!!.toJson() to command.toJson()'
    elif variable == "node":
        made = "shown to json"
    else:
        made = f"rewritten(shown, {variable}) to json" if "\nval json = " in code else "value.let { null }"
    return f"fun run(shown: kotlin.String) = kotlin.run {{\n{code}\n{made}\n}}"


def normalized(value):
    """A UUID is written in lower case, and a node's constants before its other attributes."""
    if isinstance(value, list):
        return sorted(map(normalized, value), key=lambda item: str(item[0]) if isinstance(item, list) and item else "")
    if isinstance(value, dict):
        return {key: normalized(item) for key, item in value.items()}
    return value.lower() if isinstance(value, str) and UUID.fullmatch(value) else value


MAIN = """package uigen.site

import uigen.WireCodec
import uigen.WireEncodable
import uigen.WireValue

// The JSON that is shown may leave out a default, which Kotlin always writes. Reading it may also take an earlier
// branch of a oneOf than the one shown, so it is read only if it differs.
@Suppress("UNCHECKED_CAST")
fun rewritten(shown: String, value: WireEncodable): String =
    if (WireValue.fromJson(shown) == WireValue.fromJson(value.toJson())) shown
    else (value.wireCodec() as WireCodec<Any?>).let { it.toJson(it.fromJson(shown)) }

fun main() {
    generateSequence(::readlnOrNull).forEachIndexed { index, shown ->
        val run = Class.forName("uigen.site.example$index.ExampleKt").getMethod("run", String::class.java)
        (run.invoke(null, shown) as Pair<*, *>?)?.let { println("@[$index,${it.first},${it.second}]") }
    }
}
"""


@pytest.mark.parametrize("name", SCHEMAS)
def test_examples_compile_and_make_their_json(uigen, name):
    assert uigen("docs", *SCHEMAS[name], "--format", "markdown", "--out", "site").returncode == 0
    assert uigen("generate", *SCHEMAS[name], "--kotlin-out", "out").returncode == 0
    examples = list(examples_in(uigen.folder / "site"))
    talks = [example for example in examples if example.is_conversation and example.kotlin]
    for index, (_, group) in enumerate(itertools.groupby(talks, lambda example: example.page)):
        listings = [example.kotlin for example in group]
        uigen.write(f"examples/talk{index}/Talk.kt", source(f"uigen.site.talk{index}", listings, conversation))
    values = [example for example in examples if not example.is_conversation]
    for index, example in enumerate(values):
        listing = "import uigen.site.rewritten\n" + example.kotlin
        uigen.write(f"examples/{index}/Example.kt", source(f"uigen.site.example{index}", [listing], check))
    uigen.write("examples/Main.kt", MAIN)

    sources = [*kotlin.without_runtime(uigen.folder / "out"), uigen.folder / "examples"]
    class_path = kotlin.compile(sources, uigen.folder / "classes")
    shown = "".join(json.dumps(json.loads(example.records[0])) + "\n" for example in values)
    output = run(*kotlin.java(class_path, "uigen.site.MainKt"), input=shown)
    results = [json.loads(line[1:]) for line in output.split("\n") if line.startswith("@[")]
    assert talks and len(results) > 0.7 * len(values)
    assert not [
        (values[index].page.name, *pair) for index, *pair in results if normalized(pair[0]) != normalized(pair[1])
    ]
