"""Each fuzzer's first inputs, from the conformance cases, this repository's schemas and the random tests."""

import json
import random
import re
import runpy
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path


def cases() -> Iterator[tuple[list[str], str]]:
    """Each case's schemas, of which a case for the loader has none, and its text without the expected codes."""
    for path in sorted(Path("Tests/conformance").rglob("*.cases")):
        for block in ("\n" + path.read_text(encoding="utf-8")).split("\n== ")[1:]:
            header, _, text = block.partition("\n")
            yield (header + "|").split("|")[1].split(), re.sub(r" *#=>.*", "", text)


def schemas() -> Iterator[bytes]:
    for names, text in cases():
        if not names:
            yield re.sub(r"(?m)^-- .*\n", "\0", text).encode()
    for folder in ("Tests/conformance/schemas", "Tests/Consumer/Schemas", "schemas"):
        yield from (path.read_bytes() for path in Path(folder).rglob("*.uigen.yaml"))


def logs() -> Iterator[bytes]:
    for names, text in cases():
        if not names:
            continue
        # The first byte picks the schemas and the flags: see LogTarget.
        choices = {"corners": 2, "boxes": 6, "kiosk": 6, "panels": 6, "forms": 8}
        choice = 4 if names == ["widgets"] else max(choices.get(name, 0) for name in names)
        yield from (bytes([choice + flags]) + text.encode() for flags in (0, 1))
        yield from (bytes([choice]) + line.encode() for line in text.splitlines())
        yield bytes([choice]) + text[:400].encode("utf-16")


def values() -> Iterator[bytes]:
    for names, text in cases():
        if names:
            yield from (line.encode() for line in text.splitlines())
            yield from (scalar.encode() for scalar in re.findall(r':(-?\d[\d.eE+-]*|"[^"\\]*")', text))
    yield from (json.dumps(number).encode() for number in (0.1 + 0.2, 2**63, 5e-324))
    yield b"[" * 511 + b"{}" + b"]" * 511


def types() -> Iterator[bytes]:
    for schema in schemas():
        yield from re.findall(rb"(?:list<|map<|\[)[^\s\"',]+|[\w.]+\?", schema)
    yield b"[" * 128 + b"int" + b"]" * 128


def patterns() -> Iterator[bytes]:
    for schema in schemas():
        yield from re.findall(rb"pattern: '([^'\n]*)'", schema)
    maker, rng = runpy.run_path("Tests/support/random_patterns.py"), random.Random(1)
    for _ in range(300):
        yield "\0".join([maker["random_pattern"](rng), *(maker["random_text"](rng) for _ in range(3))]).encode()
    yield from (b"(" * 64 + b"a" + b")" * 64, b"^.{1,64}@.{1,255}$", b"(?=a)(?<!b)\\1")


def json_schemas() -> Iterator[bytes]:
    maker, rng = runpy.run_path("Tests/support/random_json_schemas.py")["JSONSchemaMaker"], random.Random(1)
    documents = [maker(rng, count=rng.choice([1, 1, 2, 3])).document() for _ in range(300)]
    documents += map(json.loads, re.findall(r"(?s)```json\n(.*?)```", Path("docs/import.md").read_text("utf-8")))
    documents += json.loads(Path("Tests/Fuzz/Parsers/json_schemas.json").read_text("utf-8"))
    for document in documents:
        files = document if isinstance(document, list) else [document]
        text = "\0".join(json.dumps(file, separators=(",", ":")) for file in files).encode()
        # An even length asks for components: see ImportTarget.
        yield from (text, text + b" ")


def dictionary(seeds: list[bytes]) -> str:
    """The commonest words and keys, in libFuzzer's format."""
    words = Counter(word for seed in seeds for word in set(re.findall(rb'"[\w$.-]{2,30}":?|\w{2,30}(?:: |<)?', seed)))
    return "".join('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word, _ in words.most_common(400))


SEEDS: dict[str, Callable[[], Iterator[bytes]]] = {
    "json": values,
    "log": logs,
    "type": types,
    "schema": schemas,
    "pattern": patterns,
    "import": json_schemas,
}
