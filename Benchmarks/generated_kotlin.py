#!/usr/bin/env python3
"""Time generated Kotlin beside kotlinx.serialization:  generated_kotlin.py UIGEN [SEED]

Both run on one thread of a warm JVM, and each figure is the least of many runs that take turns.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import coding
from measure import HERE, ROOT, Command, read_times

PEER = "kotlinx.serialization"
TOOLS = Path(os.environ.get("UIGEN_TOOLS", ROOT / ".tools"))
LIBRARIES = TOOLS / "kotlin/libexec/kotlin/lib"
SCALARS = {"string": "String", "int": "Long", "double": "Double", "bool": "Boolean"}


def peer_class(name: str, fields: dict[str, str]) -> str:
    """The type as people would write it for the peer."""
    types = (f"List<{kind[5:-1]}>" if kind.startswith("list<") else SCALARS[kind] for kind in fields.values())
    properties = ", ".join(f"val {field}: {kind}" for field, kind in zip(fields, types, strict=True))
    return f"@kotlinx.serialization.Serializable\ndata class {name}({properties})\n"


def main_function() -> str:
    def case(name: str) -> str:
        return f'CodingCase(shop.{name}, peer.{name}.serializer(), "{name}.jsonl")'

    small = ", ".join(map(case, coding.message_types()))
    groups = f'"small" to listOf({small}), "large" to listOf({case("Batch")})'
    return f"package benchmark\nfun main() = timeCoding(mapOf({groups}))\n"


def main(uigen: str, seed: str = "1") -> None:
    peer_jars = sorted((TOOLS / "kotlinx").rglob("kotlinx-serialization-*.jar"))
    if not peer_jars:
        sys.exit(f"{PEER} is missing: run `make setup-peers`")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        coding.write_documents(folder, int(seed))
        generate: Command = [uigen, "generate", coding.write_schema(folder), "--lang=kotlin", "--kotlin-out=."]
        subprocess.run(generate, cwd=folder, check=True, capture_output=True)
        classes = "".join(peer_class(*item) for item in coding.all_types().items())
        (folder / "Peer.kt").write_text("package peer\n" + classes)
        (folder / "Main.kt").write_text(main_function())

        libraries = os.pathsep.join(map(str, [LIBRARIES / "kotlin-stdlib.jar", *peer_jars]))
        plugin = f"-Xplugin={LIBRARIES / 'kotlinx-serialization-compiler-plugin.jar'}"
        sources = [*folder.rglob("*.kt"), HERE / "Kotlin/Coding.kt"]
        subprocess.run(
            ["kotlinc", "-J-Xmx2g", plugin, "-cp", libraries, "-d", folder / "classes", *sources], check=True
        )
        java = ["java", "-Xms1g", "-cp", f"classes{os.pathsep}{libraries}", "benchmark.MainKt"]
        coding.report_times("Kotlin", read_times(java, folder), PEER, target=1)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(str(Path(sys.argv[1]).resolve()), *sys.argv[2:])
