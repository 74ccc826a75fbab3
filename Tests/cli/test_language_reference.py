"""The reference page and the JSON Schema describe the language that `uigen check` reads."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/schema-language.md").read_text(encoding="utf-8")
PAGES = PAGE + (ROOT / "docs/concepts.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```yaml\n(.*?)^```$", PAGES, re.DOTALL | re.MULTILINE)
LANGUAGE = json.loads((ROOT / "schemas/uigen.schema.json").read_text(encoding="utf-8"))
HEADER = "uigen: 1\nmodule: M\n"


class TextLoader(yaml.CSafeLoader):
    """Keeps scalars as text, as uigen does. An editor types them, as `CSafeLoader` does."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def misfits(text, loader=yaml.CSafeLoader):
    validator = Draft7Validator(LANGUAGE)
    documents = [document for document in yaml.load_all(text, loader) if document is not None]
    return [error.message for document in documents for error in validator.iter_errors(document)]


def schema_files():
    for folder, children, names in os.walk(ROOT):
        children[:] = [child for child in children if not child.startswith(".")]
        yield from (Path(folder, name) for name in names if name.endswith((".uigen.yaml", ".uigen.yml")))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: re.search(r"module: (\w+)", text)[1])
def test_each_example_is_a_whole_schema(uigen, example):
    assert uigen.report("check", uigen.write("example.uigen.yaml", example))["diagnostics"] == []
    assert misfits(example) == []


def wire_examples():
    """Each JSON block with the schema before it. It is a log, or with a name after `json`, values of that type."""
    for language, name, text in re.findall(r"(?ms)^```(\w+) ?(\w*)\n(.*?)^```$", PAGES):
        if language == "yaml":
            schema = text
        elif language == "json":
            flags = ["--type", name] if name else []
            yield pytest.param(schema, text, flags, id=re.search(r"module: (\w+)", schema)[1])


@pytest.mark.parametrize(("schema", "text", "flags"), list(wire_examples()))
def test_the_json_on_the_page_fits_its_schema(uigen, schema, text, flags):
    report = uigen.report("validate", "-", "--schema", uigen.write("a.uigen.yaml", schema), *flags, input=text)
    assert report["diagnostics"] == []
    assert report["summary"]["skipped"] == 0


def test_the_page_names_every_key_of_the_language():
    def keys(part):
        if isinstance(part, dict):
            if part.get("additionalProperties") is False:
                yield from part["properties"]
            for child in part.values():
                yield from keys(child)

    found = set(keys(LANGUAGE))
    assert {"module", "positional", "completion"} < found
    assert [key for key in found if not re.search(f"`{key}[`:]", PAGE)] == []


def test_the_json_schema_is_well_formed():
    Draft7Validator.check_schema(LANGUAGE)


@pytest.mark.parametrize("loader", [yaml.CSafeLoader, TextLoader])
def test_every_schema_in_the_repository_fits_the_json_schema(loader):
    found = {path: misfits(path.read_text(encoding="utf-8"), loader) for path in schema_files()}
    assert ROOT / "schemas/social/posts.uigen.yaml" in found
    assert {path: errors for path, errors in found.items() if errors} == {}


@pytest.mark.parametrize(
    "text",
    [
        "module: M",
        "uigen: 1",
        "uigen: 2\nmodule: M",
        "uigen: 1\nmodule: My App",
        *(
            HEADER + body
            for body in [
                "typs: {}",
                "types: [A]",
                "types: { A: ~ }",
                "types: { A: { doc: Nothing else. } }",
                "types: { A: { enum: [] } }",
                "types: { A: { enum: [a], fields: { b: int } } }",
                "types: { A: { fields: { b: int }, tag: kind } }",
                "types: { A: { fields: { b: int }, open: true } }",
                "types: { A: { fields: { b: { default: 1 } } } }",
                "types: { A: { fields: { b: { type: int, minimum: 1 } } } }",
                "types: { A: { fields: { b: { type: int, min: low } } } }",
                "types: { A: { fields: { b: { type: string, maxLength: -1 } } } }",
                "types: { A: { fields: { b: { type: string, sensitive: maybe } } } }",
                "types: { A: { fields: { b: { type: string, positional: true } } } }",
                "types: { A: { fields: { b: { type: int, doc: One, two } } } }",
                "types: { A: { fields: { b: [int, string] } } }",
                "types: { A: { oneOf: [int, string] } }",
                "types: { A: { type: int, since: soon } }",
                "types: { A: { type: date, as: minutes } }",
                "types: { A: { type: int, platforms: [palm] } }",
                "types: { A: { type: int, since: { palm: 1 } } }",
                "types: { A: { enum: [a], closed: true } }",
                "types: { A: { fields: { b: { type: int, optional: true } } } }",
                "types: { A: { type: string, pattern: [a-z] } }",
                "nodes: { properties: props }",
                "components: { A: { children: { items: any } } }",
                "messages: { A: { like: ~ } }",
                "messages: { A: { cases: { like: { postId: string } } } }",
                "components: { A: { props: { b: int } } }",
                "components: { A: { children: true } }",
                "modifiers: { a: { type: int, group: colour } }",
                "bridges: { a: { events: { b: { result: { c: int } } } } }",
                "channels: { A: { requests: { b: { timeout: 30s } } } }",
                "channels: { A: { envelope: rpc } }",
                "channels: { A: { envelope: { reply: { id: $id } } } }",
                "channels: { A: { transport: { ios: { receive: a } } } }",
                "channels: { A: { events: { b: { from: ios } } } }",
            ]
        ),
    ],
)
def test_a_typical_mistake_fails_both_the_json_schema_and_the_check(uigen, text):
    assert misfits(text) and misfits(text, TextLoader)
    assert uigen("check", uigen.write("mistake.uigen.yaml", text)).returncode == 1


@pytest.mark.parametrize(
    "name", ["schema.cases", "schema-rules.cases", "schema-formats.cases", "schema-envelopes.cases"]
)
def test_the_json_schema_accepts_every_faultless_conformance_case(name):
    cases = ("\n" + (ROOT / "Tests/conformance" / name).read_text(encoding="utf-8")).split("\n== ")[1:]
    faultless = dict(case.split("\n", 1) for case in cases if "#=>" not in case)
    assert faultless
    found = {title: misfits(re.sub("(?m)^-- .*", "---", text), TextLoader) for title, text in faultless.items()}
    assert {title: errors for title, errors in found.items() if errors} == {}
