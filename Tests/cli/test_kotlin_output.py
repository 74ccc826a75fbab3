"""Where `generate` puts Kotlin, and that its output, runtime included, needs no more than it says."""

import re

import pytest
from conftest import ROOT, Tool
from small_schemas import HEAD
from support import kotlin
from support.compilers import run
from support.folders import contents

TYPES = "types: { Post: { fields: { text: string } } }\n"
CHANNEL = "channels: { Bus: { requests: { ping: {} } } }\n"
BRIDGE = "bridges: { menu: { events: { show: ~ } } }\n"
ALWAYS = {"Values", "Messaging", "Trees", "Bridges"}
# The classes that the output may use, all of which Android's API 24 has.
ANDROID_CLASSES = {
    "java/io": "Closeable File FileOutputStream IOException PrintStream Serializable",
    "java/lang": """
        Appendable Boolean CharSequence Character Class Comparable Double Enum Exception IllegalArgumentException
        IllegalStateException Integer InterruptedException Iterable Long Math NoSuchFieldError NullPointerException
        Number Object Runnable RuntimeException StackOverflowError String StringBuilder System Thread ThreadGroup
        ThreadLocal Throwable UnsupportedOperationException Void""",
    "java/lang/annotation": "Annotation",
    "java/lang/ref": "WeakReference",
    "java/math": "BigInteger",
    "java/nio/charset": "Charset",
    "java/util": """
        ArrayList Arrays Collection Comparator Date HashMap HashSet Iterator LinkedHashMap LinkedHashSet List
        ListIterator Locale Map NoSuchElementException Set SortedMap UUID WeakHashMap""",
    "java/util/concurrent": """
        Callable CancellationException ConcurrentHashMap ConcurrentLinkedQueue ConcurrentMap ExecutionException Executor
        FutureTask TimeUnit""",
    "java/util/concurrent/atomic": "AtomicBoolean AtomicReferenceArray",
    "java/util/concurrent/locks": "Lock ReentrantLock",
}
# What Java 8 has in those classes, and API 24 lacks.
TOO_NEW = re.compile(
    r"java/(util/Locale\.(lookup|filter|\w+Extensions)|lang/String\.join|lang/ThreadLocal\.withInitial"
    r"|lang/(Long|Integer)\.\w*Unsigned|math/BigInteger\.\w+Exact)"
)
REFLECTION = re.compile(r"java/lang/reflect/|kotlin/reflect/(full|jvm)/|Class\.forName")


def generate(uigen, body, *flags):
    result = uigen("generate", uigen.write("app.uigen.yaml", HEAD + body), *flags)
    assert result.returncode == 0, result.stderr


def folders(uigen, name="out"):
    return {path.rpartition("/")[0] for path in contents(uigen.folder / name)}


def runtime_parts(uigen):
    return {file.stem for file in (uigen.folder / "out/uigen").iterdir()}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--out out", {"swift/App", "js"}),
        ("--out out --lang kotlin", {"kotlin/app", "kotlin/uigen"}),
        ("--kotlin-out out", {"app", "uigen"}),
        ("--out out --kotlin-out out/k", {"swift/App", "js", "k/app", "k/uigen"}),
        ("--out out --kotlin-out out/k --lang js", {"js"}),
        ("--kotlin-out out --kotlin-package com.example", {"com/example/app", "com/example/uigen"}),
    ],
)
def test_kotlin_is_written_only_on_request(uigen, flags, expected):
    generate(uigen, TYPES, *flags.split())
    assert folders(uigen) == expected


def test_the_runtime_has_only_the_parts_that_are_used(uigen):
    generate(uigen, CHANNEL, "--kotlin-out", "out", "--host", "webview")
    assert runtime_parts(uigen) == ALWAYS | {"Channels", "Android", "WebView"}
    generate(uigen, BRIDGE, "--kotlin-out", "out", "--host", "strada")
    assert runtime_parts(uigen) == ALWAYS | {"Android"}
    generate(uigen, TYPES, "--kotlin-out", "out")
    assert runtime_parts(uigen) == ALWAYS


def test_only_our_stale_files_leave_an_apps_source_folder(uigen):
    generate(uigen, TYPES, "--kotlin-out", "out", "--kotlin-package", "com.example.inner")
    own = uigen.write("out/com/example/app/MainActivity.kt", "class MainActivity\n")
    before = contents(uigen.folder / "out")
    generate(uigen, TYPES + BRIDGE, "--kotlin-out", "out", "--kotlin-package", "com.example")
    assert (own.parent / "Bridges.kt").exists()
    generate(uigen, TYPES, "--kotlin-out", "out", "--kotlin-package", "com.example")
    assert not (own.parent / "Bridges.kt").exists()
    assert before.items() <= contents(uigen.folder / "out").items()


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--stubs a", {"a": {"swift"}}),
        ("--lang js --stubs a", {"a": {"swift"}}),
        ("--lang kotlin --stubs a", {"a": {"kt"}}),
        ("--lang kotlin,swift --stubs a", {"a": {"kt", "swift"}}),
        ("--lang kotlin,swift --stubs a --kotlin-stubs b", {"a": {"swift"}, "b": {"kt"}}),
    ],
)
def test_stubs_are_in_the_languages_of_the_run(uigen, flags, expected):
    generate(uigen, BRIDGE, "--out", "out", *flags.split())
    assert {name: {path.split(".")[-1] for path in contents(uigen.folder / name)} for name in expected} == expected


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--out out --kotlin-package com.example", "add --lang kotlin"),
        ("--out out --kotlin-stubs stubs", "add --lang kotlin"),
        ("--kotlin-out out --kotlin-package com.my-app", "can't be 'com.my-app'"),
        ("--kotlin-out out --kotlin-package ../up", "can't be '../up'"),
        ("--kotlin-out out --kotlin-package kotlin.app", "belong to the platform"),
    ],
)
def test_flags_that_make_no_sense_are_refused(uigen, flags, complaint):
    result = uigen("generate", uigen.write("app.uigen.yaml", HEAD + TYPES), *flags.split())
    assert (result.returncode, complaint in result.stderr) == (2, True), result.stderr
    assert not (uigen.folder / "out").exists()


def test_types_and_bridges_need_only_the_standard_library(uigen):
    generate(uigen, TYPES + BRIDGE, "--kotlin-out", "out", "--kotlin-package", "in.example")
    main = uigen.write(
        "Main.kt", 'import `in`.example.app.Post\nfun main() = println(Post.fromJson("""{"text":"a"}""").toJson())\n'
    )
    class_path = kotlin.compile([uigen.folder / "out", main], uigen.folder / "classes", libraries=[])
    assert run(*kotlin.java(class_path, "MainKt")) == '{"text":"a"}\n'


def test_the_whole_output_compiles_as_a_library_for_the_oldest_kotlin_and_android(tmp_path):
    schemas = [folder for folder in (ROOT / "schemas").iterdir() if folder.is_dir() and folder.name != "swiftuiml"]
    flags = ["--kotlin-out", "out", "--kotlin-package", "com.example", "--host", "hotwire,strada,webview"]
    assert Tool(tmp_path)("generate", *schemas, *flags).returncode == 0
    settings = [*kotlin.OLDEST_LANGUAGE, "-Xexplicit-api=strict", "-Xjdk-release=8"]
    kotlin.compile([tmp_path / "out"], tmp_path / "classes", *settings, libraries=kotlin.doubles())
    code = run("javap", "-c", "-p", *(tmp_path / "classes").rglob("*.class"), errors="replace")
    used = set(re.findall(r"javax?(?:/\w+)+", code))
    allowed = {f"{package}/{name}" for package, names in ANDROID_CLASSES.items() for name in names.split()}
    assert "java/util/UUID" in used
    assert used - allowed == set()
    assert not [found[0] for pattern in (TOO_NEW, REFLECTION) for found in pattern.finditer(code)]


def test_every_kind_of_type_and_default_compiles_for_the_oldest_kotlin(uigen):
    """Its compiler infers types and chooses overloads in another way than the one that compiles the suites."""
    result = uigen("generate", "--config", kotlin.TESTS / "types/uigen.yaml", "--kotlin-out", "out")
    assert result.returncode == 0, result.stderr
    kotlin.compile(kotlin.without_runtime(uigen.folder / "out"), uigen.folder / "classes", *kotlin.OLDEST_LANGUAGE)
    assert (uigen.folder / "classes/object_/Sizes.class").exists()
