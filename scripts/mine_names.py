"""Mines the toolchains and our own sources for the names that generated code is likeliest to trip over.

It rewrites the words of the random schemas, and the Swift generator's list of the types that libraries declare.
"""

import json
import os
import re
import subprocess
import textwrap
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORDS_FILE = ROOT / "Tests/support/awkward_names.txt"
TYPES_FILE = ROOT / "Sources/CodeGen/Swift/LibraryTypes.swift"
WORD = r"[A-Za-z][A-Za-z0-9]*"
TYPE = rf"\b(?:struct|class|enum|protocol|typealias|actor) (?!var\b|func\b)({WORD})\b"
MEMBER = rf"\b(?:func|var|let|case|associatedtype) `?({WORD})\b"
# What every Swift file sees, and what `import Foundation` adds.
LIBRARIES = [
    *["Swift", "_Concurrency", "_StringProcessing"],
    *["Foundation", "FoundationEssentials", "FoundationInternationalization", "Dispatch"],
]
KOTLIN_LIBRARIES = Path(os.environ.get("UIGEN_TOOLS", ROOT / ".tools")) / "kotlin/libexec/kotlin/lib"
# The packages that every Kotlin file sees, besides java.lang.
KOTLIN_PACKAGE = r"^package kotlin(\.(annotation|collections|comparisons|io|jvm|ranges|sequences|text))?$"
KOTLIN_TYPE = rf"^public (?:\w+ )*?(?:class|interface|object|typealias) ({WORD})"
KOTLIN_MEMBER = rf"^ *(?:public|protected) (?:\w+ )*?(?:fun|val|var) (?:<.*?> )?(?:[^\s(:]+\.)?({WORD})\b"
# What the compiler adds to classes, enums and files. No source declares these.
KOTLIN_SYNTHETIC = (
    "Companion DefaultImpls INSTANCE TypesKt WhenMappings component1 copy entries invoke it values".split()
)

JAVASCRIPT = """
const ts = require(process.argv[1]);
const keywords = [];
for (let kind = ts.SyntaxKind.FirstKeyword; kind <= ts.SyntaxKind.LastKeyword; kind++) {
  keywords.push(ts.tokenToString(kind));
}
const globals = Object.getOwnPropertyNames(require("vm").runInNewContext("globalThis"));
const holders = [Object, Function, Array, Error, Promise, Map].map((type) => type.prototype);
console.log(JSON.stringify({ keywords, globals, members: holders.flatMap(Object.getOwnPropertyNames) }));
"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def read(*patterns: str, under: Path = ROOT) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for pattern in patterns for path in under.glob(pattern))


def top_level_types(interface: str) -> list[str]:
    return re.findall(rf"^(?:[@\w][^\n{{:=]*?)??{TYPE}", interface, re.MULTILINE)


def swift_names() -> dict[str, list[str]]:
    info = json.loads(output("swiftc", "-print-target-info"))
    resources = Path(info["paths"]["runtimeResourcePath"])
    printer = [resources.parent.parent / "bin/swift-synthesize-interface", "-target", info["target"]["triple"]]
    interfaces = {name: re.sub(r"//.*", "", output(*printer, "-module-name", name)) for name in LIBRARIES}
    syntax = read("host/SwiftSyntax.swiftmodule/*[!e].swiftinterface", under=resources)
    keywords = syntax.split("public enum Keyword ")[1].split("\n}")[0]
    return {
        "swift-keywords": re.findall(MEMBER, keywords),
        "library-types": [name for interface in interfaces.values() for name in top_level_types(interface)],
        "library-members": re.findall(MEMBER, interfaces["Swift"]),
    }


def javascript_names() -> dict[str, list[str]]:
    typescript = Path(os.environ["CONDA_PREFIX"]) / "lib/node_modules/typescript"
    found = json.loads(output("node", "-e", JAVASCRIPT, typescript))
    helpers = re.findall(rf"^(?:type|interface) ({WORD})", read("lib/lib.es5.d.ts", under=typescript), re.MULTILINE)
    return {"js-keywords": found["keywords"], "js-globals": found["globals"] + helpers, "js-members": found["members"]}


def kotlin_names() -> dict[str, list[str]]:
    tokens = output("javap", "-cp", KOTLIN_LIBRARIES / "kotlin-compiler.jar", "org.jetbrains.kotlin.lexer.KtTokens")
    keywords = [name.replace("_", "").lower() for name in re.findall(r"Token (?!DEFAULT)(\w+)_KEYWORD;", tokens)]
    with zipfile.ZipFile(KOTLIN_LIBRARIES / "kotlin-stdlib-sources.jar") as jar:
        texts = [jar.read(name).decode() for name in jar.namelist() if name.endswith(".kt")]
    library = "\n".join(text for text in texts if re.search(KOTLIN_PACKAGE, text, re.MULTILINE))
    inherited = output("javap", "-protected", "java.lang.Object", "java.lang.Enum", "java.lang.Throwable")
    # Of the library's functions, these are the ones that any value has, or that need no receiver.
    universal = rf"^public (?:\w+ )*?fun (?:<.*?> )?(?:(?:T|Any)\??\.)?({WORD})\("
    return {
        "kotlin-keywords": keywords,
        "kotlin-types": re.findall(KOTLIN_TYPE, library, re.MULTILINE)
        + re.findall(rf"java\.lang\.({WORD})", inherited),
        "kotlin-members": re.findall(universal, library, re.MULTILINE)
        + re.findall(rf" ({WORD})\(", inherited)
        + KOTLIN_SYNTHETIC,
    }


def printed_words(*patterns: str) -> list[str]:
    """The code that emitters print stands in their string literals."""
    literals = re.findall(r'"(?!//|/\*)((?:[^"\\\n]|\\.)*)"', read(*patterns))
    return re.findall(WORD, re.sub(r"\\\([^)]*\)?", " ", " ".join(literals)))


def own_kotlin_names() -> dict[str, list[str]]:
    runtime = read("Sources/KotlinRuntime/*/*.kt")
    return {
        "kotlin-runtime": re.findall(KOTLIN_TYPE, runtime, re.MULTILINE)
        + re.findall(KOTLIN_MEMBER, runtime, re.MULTILINE),
        "kotlin-output": printed_words("Sources/CodeGen/Kotlin/*/*.swift", "Sources/CodeGen/Kotlin/Kotlin*.swift"),
    }


def own_names() -> dict[str, list[str]]:
    runtime = read("Sources/UIGenRuntime/**/*.swift")
    public = "\n".join(line for line in runtime.split("\n") if re.match(r" {0,2}(public|open) ", line))
    api = re.sub(r"/\*.*?\*/|//[^\n]*", "", read("Sources/JavaScriptRuntime/api.d.ts"), flags=re.DOTALL)
    return {
        "runtime-types": top_level_types(public),
        "runtime-members": re.findall(MEMBER, public) + re.findall(WORD, api),
        "output-words": printed_words("Sources/CodeGen/Swift/**/*.swift", "Sources/CodeGen/JavaScript/*Writer*.swift"),
    }


def paragraph(names: list[str], indent: str = "") -> str:
    words = sorted({name for name in names if re.fullmatch(WORD, name)})
    return textwrap.fill(" ".join(words), 120, initial_indent=indent, subsequent_indent=indent)


def main() -> None:
    names = swift_names() | javascript_names() | own_names() | kotlin_names() | own_kotlin_names()
    sections = "".join(f"\n[{title}]\n{paragraph(words)}\n" for title, words in names.items())
    WORDS_FILE.write_text(f"# Written by scripts/mine_names.py.\n{sections}")
    TYPES_FILE.write_text(
        "// Written by scripts/mine_names.py.\n\n"
        "/// The top-level types of the standard library, Foundation and the runtime.\n"
        f'let minedLibraryTypes = """\n{paragraph(names["library-types"] + names["runtime-types"], "  ")}\n  """\n'
    )


if __name__ == "__main__":
    main()
