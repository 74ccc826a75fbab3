"""Compiling and running Kotlin. The compiler starts once, and the runtime and each suite compile once."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from conftest import ROOT, Tool
from support.compilers import run

TESTS = ROOT / "Tests/Kotlin"
BUILD = ROOT / ".build/kotlin"
LIBRARIES = Path(os.environ.get("UIGEN_TOOLS", ROOT / ".tools")) / "kotlin/libexec/kotlin/lib"
STANDARD_LIBRARY = LIBRARIES / "kotlin-stdlib.jar"
COROUTINES = LIBRARIES / "kotlinx-coroutines-core-jvm.jar"
OLDEST_LANGUAGE = ["-language-version", "1.9", "-api-version", "1.9", "-Xsuppress-version-warnings"]
# On Linux the locale decides how a JVM spells a file's name, and a class may have any.
os.environ["LC_ALL"] = "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"


@cache
def _compiler():
    """The process of Compiler.kt, which ends with the tests."""
    jar, out = LIBRARIES / "kotlin-compiler.jar", BUILD / "compiler"
    run("kotlinc", "-Werror", "-cp", jar, "-d", out, TESTS / "compiler")
    settings = ["-Xmx4g", "-Xss16m", "-XX:+UseParallelGC", "-Dkotlin.environment.keepalive=true"]
    command = ["java", *settings, "-cp", f"{out}{os.pathsep}{jar}", "compiler.CompilerKt"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def compile(sources, out, *flags, libraries=None):
    """Compiles files and folders into `out`, and gives the class path to run them with. A warning fails."""
    libraries = [STANDARD_LIBRARY, *(runtime() if libraries is None else libraries)]
    settings = ["-kotlin-home", LIBRARIES.parent, "-Werror", "-no-stdlib", "-no-reflect"]
    arguments = [*settings, *flags, "-cp", os.pathsep.join(map(str, libraries)), "-d", out, *sources]
    print(*arguments, sep="\t", file=_compiler().stdin, flush=True)
    answer = _compiler().stdout.readline().strip().replace("\t", "\n")
    assert answer == "OK", answer[:20_000]
    return [Path(out), *libraries]


def java(class_path, main, *arguments):
    """The command that runs a class."""
    properties = [f"-Droot={ROOT}", f"-Dtool={Tool.binary}", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
    return ["java", "-ea", *properties, "-cp", os.pathsep.join(map(str, class_path)), main, *map(str, arguments)]


def _compile_once(name, folders, *flags, libraries):
    """As `compile`, unless an earlier run has compiled the same text."""
    files = sorted(file for folder in folders for file in folder.rglob("*.kt"))
    digest = hashlib.sha256(repr([flags, libraries, [file.read_bytes() for file in files]]).encode()).hexdigest()
    out = BUILD / name / digest[:16]
    if not out.exists():
        shutil.rmtree(out.parent, ignore_errors=True)
        compile(files, out.parent / "draft", "-module-name", name, *flags, libraries=libraries)
        (out.parent / "draft").rename(out)
    return [out, *libraries]


@cache
def doubles():
    """The class path of the hosts' doubles and the test runner, with their libraries."""
    libraries = [COROUTINES, LIBRARIES / "kotlin-test.jar"]
    return _compile_once("doubles", [TESTS / "doubles", TESTS / "runner"], *OLDEST_LANGUAGE, libraries=libraries)


@cache
def runtime():
    """The class path of the runtime, from its own sources, in the package `uigen`."""
    flags = [*OLDEST_LANGUAGE, "-Xexplicit-api=strict", "-Xjdk-release=8", "-opt-in=uigen.InternalUigenApi"]
    return _compile_once("runtime", [ROOT / "Sources/KotlinRuntime"], *flags, libraries=doubles())


def without_runtime(folder):
    """The files that `generate` wrote there without --kotlin-package, but for those that `runtime` stands for."""
    return sorted(file for file in folder.rglob("*.kt") if file.parent != folder / "uigen")


@cache
def suite(name):
    """The class path of a folder of Tests/Kotlin: its tests, the output of its uigen.yaml, and its pages' examples."""
    folder, work = TESTS / name, BUILD / "sources" / name
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    flags = ["--lang", "kotlin", "--kotlin-out", "output", "--kotlin-stubs", "stubs"]
    result = Tool(work)("generate", "--config", folder / "uigen.yaml", *flags)
    assert result.returncode == 0, result.stderr
    shutil.rmtree(work / "output/uigen")
    for pages in folder.glob("pages.txt"):
        for index, page in enumerate(pages.read_text().split()):
            (work / f"Page{index}.kt").write_text(_page_test(ROOT / page, f"page{index}"), encoding="utf-8")
    return [*_compile_once(f"suite-{name}", [folder, work], libraries=runtime()), STANDARD_LIBRARY]


def _page_test(page, package):
    """A page's ```kotlin blocks, in order, as one test of what their `// Prints: …` comments say.

    A block marked ```kotlin file stands at the top of the file, and one marked ```kotlin excerpt is skipped.
    """
    text = page.read_text(encoding="utf-8")
    top, body = ("".join(re.findall(rf"(?ms)^```kotlin{mark}\n(.*?)^```", text)) for mark in (" file", ""))
    expected = "\n".join(re.findall(r"// Prints: (.*)", body)).replace("$", "${'$'}")
    assert expected, f"{page} has no Kotlin example that says what it prints"
    imports = re.compile(r"(?m)^import .*\n")
    return f'''package {package}
{"".join(sorted(set(imports.findall(top + body))))}
private val printed = java.util.concurrent.CopyOnWriteArrayList<kotlin.String>()
private fun println(value: Any?) {{ printed += value.toString() }}
{imports.sub("", top)}
class PageTest {{
fun `{page.stem}`() {{
kotlinx.coroutines.runBlocking<Unit> {{
{imports.sub("", body)}
}}
kotlin.test.assertEquals("""{expected}""", printed.joinToString("\\n"))
}}
}}
'''
