"""Components and catalogues that are too large for the JVM if they are written in the plain way."""

import json

from support import kotlin
from support.compilers import IS_THOROUGH, run

# Past 1,000, a catalogue is spread over several classes.
COMPONENT_COUNT = 10_000 if IS_THOROUGH else 1001
WIDE = {"id": "int", "isOpen": "bool?", "open": "bool?", "header": "node?", "size": {"type": "int", "default": 3}}
WIDE |= {f"p{number}": "string?" for number in range(300)}
COMPONENTS = {
    "Widest": {"properties": {f"p{number}": "string?" for number in range(240)}, "children": "any"},
    "Wide": {"properties": WIDE, "events": {"onTap": None}, "children": "any"},
    **{f"C{number}": {} for number in range(COMPONENT_COUNT - 2)},
}
MAIN = f"""
package limits
import uigen.ViewNode
import uigen.WireValue
fun main() {{
    val wide = WideNode<WireValue>(children = {{ +WidestNode(p239 = "a"); +C{COMPONENT_COUNT - 3}Node() }}) {{
        id = 7; isOpen = true; p299 = "b"; onTap = WireValue.Bool(true)
    }}
    val read = WideNode.from(ViewNode.fromJson(wide.toJson(), WireValue, listOf(LimitsCatalog)))
    check(read == wide && read.id == 7L && read.size == 3L && read.open == null && read.p299 == "b")
    check(read.onTap == WireValue.Bool(true) && WidestNode.from(read.children[0]).p239 == "a")
    check(LimitsNode.from(read.children[1]) is C{COMPONENT_COUNT - 3}Node)
    print(runCatching {{ WideNode<WireValue> {{}} }}.exceptionOrNull()?.message)
}}
"""


def test_wide_components_and_a_large_catalogue_compile_and_run(uigen):
    schema = uigen.write("limits.uigen.yaml", json.dumps({"uigen": 1, "module": "Limits", "components": COMPONENTS}))
    result = uigen("generate", schema, "--lang", "kotlin", "--kotlin-out", "out")
    assert result.returncode == 0, result.stderr
    uigen.write("out/Main.kt", MAIN)
    class_path = kotlin.compile(kotlin.without_runtime(uigen.folder / "out"), uigen.folder / "classes")
    assert run(*kotlin.java(class_path, "limits.MainKt")) == 'the property "id" isn\'t set'
