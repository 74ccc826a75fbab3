"""What `uigen import` writes for small JSON Schemas, and what it says of bad ones."""

import json
import re
import textwrap

import pytest
import yaml

DRAFT_4, DRAFT_7 = "http://json-schema.org/draft-04/schema#", "http://json-schema.org/draft-07/schema#"
STRING, INTEGER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def struct(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def run(uigen, schema, *arguments):
    uigen.write("a.json", json.dumps(schema, indent=1))
    return uigen("import", "a.json", *arguments, "--module", "App")


def imported(uigen, schema, *arguments):
    """The text after the head, which passes `check` without a word, and the warnings' messages."""
    result = run(uigen, schema, *arguments)
    assert result.returncode == 0, result.stderr
    check = uigen.report("check", uigen.write("app.uigen.yaml", result.stdout))
    assert check["diagnostics"] == []
    return result.stdout.partition("\n\n")[2], re.findall(
        r"^\S+: warning: (.*) \[widened\]$", result.stderr, re.MULTILINE
    )


def expect(uigen, schema, text, *arguments):
    assert imported(uigen, schema, *arguments) == (textwrap.dedent(text).lstrip("\n"), [])


FIELDS = [
    ({"type": "integer", "exclusiveMinimum": 0, "exclusiveMaximum": 9.5}, "{ type: int, min: 1, max: 9 }"),
    ({"type": "integer", "minimum": 0, "exclusiveMinimum": True}, "{ type: int, min: 1 }"),
    ({"type": "number", "multipleOf": 1}, "int"),
    ({"type": "string", "minLength": 1, "pattern": r"^\d+$"}, r"{ type: string, minLength: 1, pattern: '^\d+$' }"),
    ({"type": "string", "format": "date-time"}, "date"),
    ({"type": "string", "format": "date"}, "{ type: date, as: day }"),
    ({"type": "string", "format": "uri"}, "url"),
    ({"type": "string", "format": "uuid"}, "uuid"),
    ({"type": "string", "format": "color"}, "string"),
    ({"type": "string", "contentEncoding": "base64"}, "bytes"),
    (STRING | {"contentMediaType": "application/json", "contentSchema": INTEGER}, "{ type: int, as: json }"),
    ({"type": ["string", "null"]}, "nullable<string>"),
    ({"type": "string", "nullable": True}, "nullable<string>"),
    ({"type": ["string", "null"], "not": NULL}, "string"),
    ({"const": 2}, "{ type: int, const: 2 }"),
    ({"enum": ["no", "a b"]}, '{ enum: ["no", "a b"] }'),
    ({"enum": ["a", "bb", "c"], "maxLength": 1, "not": {"const": "c"}}, "{ type: string, const: a }"),
    ({"anyOf": [{"enum": ["a", "b"]}, STRING]}, "{ open: true, enum: [a, b] }"),
    ({"anyOf": [{"enum": ["aB", "c"]}, {"pattern": "^([a|A][b|B])|([c|C])$"}]}, "{ ignoreCase: true, enum: [aB, c] }"),
    ({"type": "string", "pattern": "^([Oo][Kk]|[Xx]-1)$"}, "{ ignoreCase: true, enum: [ok, x-1] }"),
    ({"type": "string", "pattern": "^[Oo][Kk]|[Xx]$"}, "{ type: string, pattern: '^[Oo][Kk]|[Xx]$' }"),
    ({"type": "array", "items": {"type": ["integer", "null"]}}, "list<nullable<int>>"),
    ({"type": "array", "items": [INTEGER, INTEGER], "additionalItems": False}, "{ type: list<int>, maxLength: 2 }"),
    ({"type": "object", "additionalProperties": STRING, "minProperties": 1}, "{ type: map<string>, minLength: 1 }"),
    ({"type": "object", "patternProperties": {".*": STRING}}, "map<string>"),
    ({"type": "object"}, "map<any>"),
    (True, "any"),
    ({"type": "string", "deprecated": True}, "{ deprecated: true, type: string }"),
]


def test_each_keyword_has_its_short_form(uigen):
    properties = {f"f{index}": schema for index, (schema, _) in enumerate(FIELDS)}
    text, warnings = imported(uigen, struct(*properties, **properties))
    assert text.splitlines()[3:] == [f"      f{index}: {form}" for index, (_, form) in enumerate(FIELDS)]
    assert warnings == []


def test_absent_null_and_defaults(uigen):
    maybe = {"anyOf": [STRING, NULL]}
    schema = struct(
        "count",
        count=INTEGER | {"default": 1, "title": "Count"},
        note=maybe,
        label=maybe | {"default": None},
        size=ref("Size"),
        price={"type": "number", "exclusiveMinimum": 0, "description": "Before tax.\r\n\r\nIn euros. "},
    )
    expected = """
        types:
          LineItem:
            fields:
              count: int
              note: nullable<string>?
              label: string?
              size: { type: Size, default: s }
              price:
                doc: |-
                  Before tax.

                  In euros.
                type: double?
                min: 5e-324  # above 0
          Size:
            enum: [s, m]
        """
    expect(uigen, schema | {"title": "line item", "$defs": {"Size": {"enum": ["s", "m"], "default": "s"}}}, expected)


def test_all_of_becomes_extends(uigen):
    definitions = {
        "Entity": struct("id", id=INTEGER, note=STRING),
        "Named": {"allOf": [ref("Entity"), struct(name=STRING)]},
        "Task": {"allOf": [ref("Named"), ref("Entity")], "required": ["note"], "unevaluatedProperties": False},
    }
    expected = """
        types:
          Entity:
            fields:
              id: int
              note: string?
          Named:
            extends: Entity
            fields:
              name: string?
          Task:
            extends: Named
            closed: true
            fields:
              note: string
        """
    expect(uigen, {"$defs": definitions}, expected)


def test_unions(uigen):
    def when(word, then):
        return {"if": {"properties": {"kind": {"const": word}}}, "then": then}

    definitions = {
        "Cat": struct("pet", pet=STRING),
        "Dog": struct(pet={"const": "dog", "default": "dog"}),
        "Pet": {"oneOf": [ref("Cat"), ref("Dog")], "discriminator": {"propertyName": "pet"}},
        "Shape": struct("kind", kind={"enum": ["dot", "disc"]}) | {"allOf": [when("disc", struct("r", r=INTEGER))]},
        "Step": {"oneOf": [{"const": "stop"}, struct("go", go=INTEGER) | {"additionalProperties": False}]},
        "Width": {"enum": ["auto", 1, -2, None]},
        "Tree": {"type": "array", "items": ref("Tree")},
    }
    expected = """
        types:
          Cat:
            fields:
              pet: string
          Dog:
            fields:
              pet: { type: "string?", const: dog }
          Pet:
            tag: pet
            cases:
              Cat: PetCat
              dog: Dog
          PetCat:
            extends: Cat
            fields:
              pet: { type: string, const: Cat }
          Shape:
            tag: kind
            cases:
              dot: ~
              disc:
                data:
                  r: int
          Step:
            cases:
              stop: ~
              go: int
          Width: nullable<WidthValue>
          WidthValue:
            oneOf:
              number:
                type: int
                enum: { 1: value1, -2: minus2 }
              word: { enum: [auto] }
          Tree:
            oneOf: { value: list<Tree> }
        """
    expect(uigen, {"$defs": definitions}, expected)


def test_copies_of_a_titled_schema_are_one_type(uigen):
    point = struct("x", x=INTEGER) | {"title": "Grid point"}
    expected = """
        types:
          A:
            fields:
              start: GridPoint?
              end: GridPoint?
          GridPoint:
            fields:
              x: int
        """
    expect(uigen, struct(start=point, end=point), expected)


def test_nodes(uigen):
    blocks = {"type": "array", "items": ref("Block")}
    definitions = {
        "Base": struct(hidden={"type": "boolean"}),
        "Block": {"oneOf": [ref("TextView"), ref("Stack"), ref("Row")]},
        "TextView": struct("type", type={"const": "text"}, text=STRING) | {"allOf": [ref("Base")]},
        "Stack": struct("type", type={"const": "Stack"}, header=ref("TextView"), footer=blocks, items=blocks),
        "Row": struct("type", "items", type={"enum": ["Row"]}, items=blocks),
    }
    expected = """
        types:
          Base:
            fields:
              hidden: bool?
          Block: node<text|Stack|Row>

        components:
          text:
            name: TextView
            extends: Base
            properties:
              text: string?
          Stack:
            properties:
              header: node<text>?
              footer: list<Block>?
            children: { key: items, of: Block }
          Row:
            properties:
              items: list<Block>
        """
    expect(uigen, {"$defs": definitions}, expected, "--nodes", "type")


def test_references_lead_into_any_place_of_any_file(uigen):
    common = {
        "$id": "https://example.com/v1/common",
        "a/b~ c": INTEGER,
        "$defs": {"Code": STRING | {"$anchor": "code"}},
    }
    uigen.write("lib/common.json", json.dumps(common))
    old = {"$schema": DRAFT_4, "definitions": {"Code": {"id": "#flag", "type": "boolean"}}, "items": {"$ref": "#flag"}}
    uigen.write("lib/old.json", b"\xef\xbb\xbf" + json.dumps(old, indent=1).replace("\n", "\r\n").encode())
    schema = struct(
        pointer={"$ref": "lib/common.json#/a~1b~0%20c"},
        anchor={"$ref": "https://example.com/v1/x/../common#code"},
        file={"$ref": "./lib/old.json"},
        sibling={"$ref": "#/properties/pointer", "minimum": 1},
        root={"$ref": "#"},
    )
    expected = """
        types:
          A:
            fields:
              pointer: ABC?
              anchor: Code?
              file: Old?
              sibling: { type: "int?", min: 1 }
              root: A?
          ABC: int
          Code: string
          Old: list<OldCode>
          OldCode: bool
        """
    expect(uigen, schema, expected, "lib", "lib/old.json")


def test_up_to_draft_7_a_reference_hides_its_siblings(uigen):
    schema = {"$schema": DRAFT_7, "definitions": {"A": INTEGER, "B": {"$ref": "#/definitions/A", "minimum": 1}}}
    expect(uigen, schema, "types:\n  A: int\n  B: A\n")


def test_reads_the_schemas_of_an_openapi_document(uigen):
    schemas = {"Id": INTEGER, "Ids": {"type": "array", "items": {"$ref": "#/components/schemas/Id"}}}
    expect(uigen, {"openapi": "3.0.3", "components": {"schemas": schemas}}, "types:\n  Id: int\n  Ids: list<Id>\n")


WIDENED = [
    ({"type": "array", "uniqueItems": True}, "uniqueItems", "'uniqueItems' is left out"),
    ({"type": "number", "multipleOf": 0.5}, "multipleOf", "'multipleOf' is left out"),
    ({"type": "string", "pattern": "(?=a)"}, "pattern", "'pattern' is left out: "),
    ({"type": "string", "format": "email"}, "format", "the format 'email' isn't checked"),
    ({"type": "string", "default": 1}, "default", "'default' is left out: it doesn't fit"),
    ({"type": "string", "maxLength": 1, "default": "ab"}, "default", "'default' is left out: the default of"),
    ({"type": "array", "prefixItems": [STRING, INTEGER]}, "prefixItems", "a tuple becomes a list"),
    ({"oneOf": [INTEGER, {"type": "number", "minimum": 0}]}, "oneOf", "a value that fits several branches"),
    (struct(a=STRING) | {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}, "anyOf", "'anyOf' is left out"),
    (struct(a=STRING) | {"additionalProperties": INTEGER}, "additionalProperties", "beside named keys"),
    (STRING | {"if": {"minLength": 2}, "then": {"pattern": "a"}}, "if", "'if' is left out"),
    ({"type": "dict"}, "type", "'type' is left out: JSON Schema has no type 'dict'"),
    ({"$ref": "#", "default": {}}, "default", "'default' is left out"),
]


def test_what_is_widened_is_listed_with_its_place(uigen):
    lines = [f'"f{index}": {json.dumps(schema)}' for index, (schema, _, _) in enumerate(WIDENED)]
    uigen.write("a.json", '{"type": "object", "properties": {\n' + ",\n".join(lines) + "}}")
    result = uigen("import", "a.json", "--module", "App")
    assert result.returncode == 0 and uigen("check", uigen.write("app.uigen.yaml", result.stdout)).returncode == 0
    warnings = [line for line in result.stderr.splitlines() if line.startswith("a.json")]
    for number, (line, (_, key, message), warning) in enumerate(zip(lines, WIDENED, warnings, strict=True), start=2):
        column = line.index(f'"{key}"') + 1
        assert warning.startswith(f"a.json:{number}:{column}: warning: {message}") and warning.endswith("[widened]")


def test_awkward_names_and_texts_stay_data(uigen):
    texts = ["a: b", "x #y", "- z", "'\"\\", "a\n---\nb: c", " lead\n\ttab", "\u2028\x85\x1b[0m\ufeff", "null", "1e3"]
    texts += ["<<", "*a", "", "+1", "-1", "URL", "url", "é", "e\u0301", "word " * 40 + "# end", "k" * 1100]
    fields = {text: {"enum": texts, "default": text, "description": f"({text})"} for text in texts}
    names = ["string", "list", "a b", "a_b", "AB", "Page<T>", "AppRenderer", "1", "?", ""]
    definitions = {name: struct(**{"self": {"$ref": f"#/$defs/{name}"}}) for name in names}
    text, warnings = imported(uigen, {"title": "Root", "properties": fields, "$defs": definitions})
    types = yaml.safe_load(text)["types"]
    assert warnings == [] and len(types) >= 1 + len(names)
    assert [(key, field["default"], field["doc"]) for key, field in types["Root"]["fields"].items()] == [
        (text, text, f"({text})") for text in texts
    ]
    record = json.dumps({text: text for text in texts})
    assert (
        uigen.report("validate", "-", "--schema", "app.uigen.yaml", "--type", "Root", input=record)["diagnostics"] == []
    )


def chain(length, link):
    return {"$defs": {f"T{n}": link(ref(f"T{n + 1}")) for n in range(length)} | {f"T{length}": STRING}}


BAD = [
    ('{"$ref": "https://example.invalid/a.json"}', "1:2", "unknown-reference", "is remote"),
    ('{"$ref": "b.json"}', "1:2", "unknown-reference", "is in none of the given files"),
    ('{"$defs": {"Cat": {}},\n "$ref": "#/$defs/Cta"}', "2:2", "unknown-reference", "did you mean 'Cat'?"),
    ('{"$ref": "#nowhere"}', "1:2", "unknown-reference", "no schema has the anchor"),
    ('{"title": "é", "$ref": "#/title"}', "1:16", "invalid-value", "which is no schema"),
    ('{"$ref": "#"}', "1:2", "infinite-type", "is circular"),
    ('{"anyOf": [{"allOf": [{"$ref": "#"}]}]}', "1:24", "infinite-type", "is circular"),
    ('{"type": "object",}', "1:19", "invalid-json", "expected a key"),
    ("", "1:1", "invalid-json", "ends too early"),
    ("[1]", "1:1", "invalid-value", "not an array"),
    ('{"name": "shop", "version": "1.0"}', "1:2", "invalid-value", "is no JSON Schema"),
    ('{"type": "AdaptiveCard"}', "1:2", "invalid-value", "'type' is 'null', "),
    ('{"properties": {"a": 1}}', "1:17", "invalid-value", "not 1"),
    ('{"$schema": "http://json-schema.org/draft-03/schema#"}', "1:2", "unsupported-version", "draft 3"),
    ('{"items":' * 513 + "{}" + "}" * 513, "1:4609", "limit-exceeded", "nested over 512"),
    (json.dumps(chain(128, lambda next: next)), "1:12", "limit-exceeded", "more than 128 schemas"),
]


@pytest.mark.parametrize(("text", "place", "code", "words"), BAD, ids=[words for *_, words in BAD])
def test_bad_input_gets_a_located_error_and_no_output(uigen, text, place, code, words):
    result = uigen("import", uigen.write("a.json", text).name, "--module", "App")
    assert (result.returncode, result.stdout) == (1, "")
    assert re.match(rf"a\.json:{place}: error: .* \[{code}\]\n", result.stderr) and words in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [([], "give a JSON Schema"), (["b.json"], "b.json"), (["a.json", "--module", "a b"], "--module: ")]
    + [(["a.json", "--nodes", "id"], "--nodes: ")],
)
def test_bad_arguments(uigen, arguments, words):
    uigen.write("a.json", "{}")
    result = uigen("import", *arguments)
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr


def nested(depth, wrap):
    return wrap(nested(depth - 1, wrap)) if depth else STRING


@pytest.mark.parametrize(
    "schema",
    [
        nested(500, lambda inner: {"type": "array", "items": inner}),
        nested(250, lambda inner: {"properties": {"a": inner}}),
        chain(127, lambda next: next),
        chain(60, lambda next: {"allOf": [next, next]}),
        chain(60, lambda next: {"anyOf": [next, next]}),
        chain(1000, lambda next: struct(left=next, right=next)),
        {"allOf": [{"anyOf": [struct(f"a{n}"), struct(f"b{n}")]} for n in range(40)]},
    ],
    ids=["lists", "objects", "aliases", "allOf", "anyOf", "fields", "product"],
)
def test_deep_and_exponential_schemas_are_imported(uigen, schema):
    assert imported(uigen, schema)[0].startswith("types:")


def test_a_schema_that_multiplies_without_end_is_refused(uigen):
    definitions = chain(24, lambda next: struct(a=next, b=next))["$defs"] | {"T24": struct(z=STRING)}
    definitions["Any"] = struct(a={"allOf": [ref("Any"), ref("T0")]}, b=ref("Any"))
    result = run(uigen, {"$defs": definitions})
    assert (result.returncode, result.stdout) == (1, "") and "steps [limit-exceeded]" in result.stderr
