"""Declarations that `check` accepts, and that are too large for the JVM if they are written in the plain way."""

import json

import pytest
from conftest import Tool
from support import kotlin
from support.compilers import IS_THOROUGH, run


def numbered(stem, count, value):
    return {f"{stem}{number}": value for number in range(count)}


def chain(stem, count, link):
    return {f"{stem}{number}": link(f"{stem}{number + 1}") for number in range(count)} | {f"{stem}{count}": "int"}


# The full sizes take minutes to compile. Those of the sample are just enough to be spread over several methods.
FIELD_COUNT = 2500 if IS_THOROUGH else 270
CASE_COUNT = 1000 if IS_THOROUGH else 110
ENTRY_COUNT = 3000 if IS_THOROUGH else 900
OBJECT_COUNT = 3001 if IS_THOROUGH else 200
LONG_VALUE = "v" * 80
DEFAULT = {"type": "int", "default": 1}
WIDE = {"id": "int", "isOpen": "bool?", "open": "bool?", "pin": {"type": "string?", "sensitive": True}}
WIDE |= {"kind": {"type": "string", "const": "wide"}} | numbered("f", 125, DEFAULT)
LONG_NAME = "Long" * 80
TYPES = {
    "Widest": {"fields": numbered("f", 122, DEFAULT)},
    "WidestOfText": {"fields": numbered("f", 240, {"type": "string?", "sensitive": True})},
    "Wide": {"fields": WIDE},
    "Builder": {"fields": WIDE | {"other": "Builder?"}},
    "WideHolder": {"fields": WIDE | {"action": "list<message>"}},
    "WideCases": {"tag": "kind", "cases": {"wide": {"data": WIDE}, "holder": {"data": numbered("f", 250, "message?")}}},
    "WideDefault": {"fields": {"wide": {"type": "Wide", "default": {"id": 2}}}},
    "Huge": {"fields": numbered("f", FIELD_COUNT, {"type": "int", "min": 0, "max": 9, "default": 1})},
    "Defaults": {"fields": numbered("f", 240, {"type": "list<int>", "default": list(range(2, 24))})},
    "LongDefault": {"fields": {"a": {"type": "list<int>", "default": list(range(50_000))}}},
    "LongText": {"fields": {"a": {"type": "string", "default": "é😀" * 20_000}}, "deprecated": "😀" * 20_000},
    "LongPattern": {"fields": {"a": {"type": "string", "pattern": "[ab]*a[ab]{13}$"}}},
    "LargestEnum": {"enum": {f"v{number}": {"aliases": [f"w{number}"]} for number in range(ENTRY_COUNT)}},
    "LargeEnum": {"enum": list(numbered(LONG_VALUE, OBJECT_COUNT, None)), "open": not IS_THOROUGH},
    "ManyCases": {
        "open": True,
        "cases": numbered("c", CASE_COUNT, {"data": numbered("f", 3 if IS_THOROUGH else 10, "int?")}),
    },
    LONG_NAME: {"cases": {LONG_NAME + "a": "int", LONG_NAME + "b": "message"}},
    "Named": LONG_NAME,
    "Deep": {"fields": {"a": "list<" * 128 + "int" + ">" * 128}},
    **chain("Alias", 5000 if IS_THOROUGH else 1500, lambda name: name),
    **chain("Link", 2000 if IS_THOROUGH else 2, lambda name: {"fields": {"next": f"{name}?"}}),
}
CHECKS = {
    "the widest data classes": "check(Widest().copy(f121 = 2) == Widest.fromJson(json(121)))",
    "the most properties": "check(WidestOfText().copy(f239 = json()).f239 == json())",
    "a builder": """
        val wide = Wide { id = 7; isOpen = true; pin = "hunter2" }
        check(wide.f124 == 1L && wide.open == null && Wide.fromJson(wide.toJson()) == wide)
        check(wide.copy { f124++ }.f124 == 2L && wide.f124 == 1L && wide.copy { f0 = 2 } != wide)
        check(wide.copy {}.hashCode() == wide.hashCode())
        check("$wide".startsWith("Wide(id=7, isOpen=true, open=null, pin=\\$redacted, f0=1, "))
        check(runCatching { Wide {} }.exceptionOrNull()?.message == "The field 'id' is required.")
        check(WideDefault().wide == Wide { id = 2 } && Builder { id = 1 }.other == null)""",
    "map with a builder": """
        val holder = WideHolder<WireValue> { id = 1; action = listOf(WireValue.Null) }
        check(holder.map { WireValue.Bool(true) }.action == listOf(WireValue.Bool(true)))""",
    "a case with a builder": """
        for (case in listOf(WideCases.Wide { id = 1 }, WideCases.Holder<WireValue> { f249 = WireValue.Text("a") })) {
            check(WideCases.fromJson(case.toJson(), WireValue) == case.map { it })
        }""",
    "thousands of fields": "check(Huge.fromJson(Huge { f269 = 2 }.toJson()) == Huge.fromJson(json(269)))",
    "many defaults": "check(Defaults() == Defaults.fromJson(json()) && Defaults().f239.last() == 23L)",
    "a long default": "check(LongDefault().a.last() == 49_999L && LongDefault.fromJson(json()) == LongDefault())",
    "a long text": 'check(LongText().a == "é😀".repeat(20_000) && LongText.fromJson(json()) == LongText())',
    "a long table": """
        val fits = listOf("ab", "bb").map { runCatching { LongPattern.fromJson(LongPattern(it.repeat(7)).toJson()) } }
        check(fits.map { it.isSuccess } == listOf(true, false))""",
    "the largest enum class": f'check(LargestEnum.fromRawValue("w{ENTRY_COUNT - 1}") == LargestEnum.entries.last())',
    "a larger enum": f"""
        check(LargeEnum.entries.size == {OBJECT_COUNT})
        check(LargeEnum.fromRawValue("{LONG_VALUE}199") == LargeEnum.{LONG_VALUE.upper()}199)""",
    "many cases": f"""
        val unlisted = ManyCases.Unlisted(WireValue.Text("a"))
        for (case in listOf(ManyCases.C0(), ManyCases.C{CASE_COUNT - 1}(f2 = 2), unlisted)) {{
            check(ManyCases.fromJson(case.toJson()) == case)
        }}""",
    "a long name": f"""
        val named: Named<WireValue> = Named.fromJson(\"\"\"{{"{LONG_NAME}a": 1}}\"\"\", WireValue)
        check("{LONG_NAME}a" in named.toJson())""",
    "a deep type": "check(Deep(listOf(emptyList())).let { Deep.fromJson(it.toJson()) == it })",
    "long chains": "val end: Alias0 = 1; check(end == 1L && Link0.fromJson(json()).toRedactedJson() == json())",
}
MAIN = """
@file:Suppress("DEPRECATION")
package limits
import uigen.WireValue
private fun json(vararg fields: Int) = fields.joinToString(prefix = "{{", postfix = "}}") {{ "\\"f$it\\": 2" }}
fun main(names: Array<String>) {{
    when (names.single()) {{
{}
    }}
    print("passed")
}}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    uigen = Tool(tmp_path_factory.mktemp("limits"))
    module = {"uigen": 1, "module": "Limits", "types": TYPES}
    schema = uigen.write("limits.uigen.yaml", json.dumps(module, ensure_ascii=False))
    result = uigen("generate", schema, "--lang", "kotlin", "--kotlin-out", "out")
    assert result.returncode == 0, result.stderr
    branches = "\n".join(f'"{name}" -> {{ {code} }}' for name, code in CHECKS.items())
    uigen.write("out/Main.kt", MAIN.format(branches + '\nelse -> error("No such check.")'))
    return uigen.folder, kotlin.compile(kotlin.without_runtime(uigen.folder / "out"), uigen.folder / "classes")


@pytest.mark.parametrize("name", CHECKS)
def test_compiles_and_runs(program, name):
    assert run(*kotlin.java(program[1], "limits.MainKt", name)) == "passed"


def test_the_table_is_too_long_for_one_constant(program):
    assert (program[0] / "out/limits/Patterns.kt").stat().st_size > 66_000


@pytest.mark.parametrize(("count", "kind"), [(3000, "enum class"), (3001, "sealed interface")])
def test_an_enum_class_has_at_most_3000_entries(uigen, count, kind):
    module = {"uigen": 1, "module": "Limits", "types": {"Large": {"enum": list(numbered("v", count, None))}}}
    uigen("generate", uigen.write("a.uigen.yaml", json.dumps(module)), "--lang", "kotlin", "--kotlin-out", "out")
    assert f"public {kind} Large" in (uigen.folder / "out/limits/Types.kt").read_text()


def test_long_files_are_cut_alike_for_any_number_of_jobs(program):
    def files(folder):
        return {file.name: file.read_bytes() for file in (program[0] / folder / "limits").iterdir()}

    Tool(program[0])("generate", "limits.uigen.yaml", "--lang", "kotlin", "--kotlin-out", "again", "--jobs", "7")
    assert files("again") == files("out")
    aliases = [text for text in files("out").values() if b"typealias Alias" in text]
    assert len(aliases) > 1
    assert all(text.count(b"\n") < 3000 for text in aliases)
