"""`uigen diff` on chosen changes: the rows of docs/compatibility.md, git, and the report formats."""

import json
import subprocess
from xml.etree import ElementTree

import pytest
from support.logs import errors_by_record

HEAD = "uigen: 1\nmodule: App\n"


def sent(kind, types="{}"):
    """A value that the web writes and the app reads."""
    return f"types: {types}\nbridges: {{ b: {{ events: {{ e: {{ data: {{ x: {kind} }} }} }} }} }}"


def replied(kind, types="{}"):
    return sent(kind, types).replace("data:", "reply:")


def typed(declaration, others="", place=sent):
    return place("T", f"{{ T: {declaration}, {others} }}")


def component(body, rest=""):
    return f"components: {{ Box: {{ {body} }}, Leaf: {{}} }}\n{rest}"


def message(cases):
    return component("events: { onTap: ~ }", f"messages: {{ M: {{ {cases} }} }}")


def request(body):
    return f"channels: {{ C: {{ requests: {{ r: {{ {body} }} }} }} }}"


def event(body):
    return f"channels: {{ C: {{ requests: {{ r: ~ }}, events: {{ {body} }} }} }}"


def flat(body, nodes="tag: kind"):
    return f"nodes: {{ {nodes} }}\n" + component(body)


def bridged(body):
    return f"bridges: {{ b: {{ events: {{ e: {{ {body} }} }} }} }}"


PAIRS = "A: { fields: { a: { type: bool, const: true }, b: bool } }, "
PAIRS += "B: { fields: { a: bool, b: { type: bool, const: false } } }"
LAST_PAIR = ", C: { fields: { a: { type: bool, const: false }, b: { type: bool, const: true } } }"
BOTH_BOOLS = typed("{ fields: { a: bool, b: bool } }")
TREE = "{ fields: { n: %s, kids: list<T> } }"

CHANGES = {
    "new value": (typed("{ enum: [a] }"), typed("{ enum: [a, b] }"), ["unknown-value"]),
    "new value, open": (typed("{ enum: [a], open: true }"), typed("{ enum: [a, b], open: true }"), []),
    "opened": (typed("{ enum: [a] }"), typed("{ enum: [a], open: true }"), ["unknown-value"]),
    "value dropped": (typed("{ enum: [a, b] }"), typed("{ enum: [a] }"), []),
    "value dropped from a reply": (
        typed("{ enum: [a, b] }", place=replied),
        typed("{ enum: [a] }", place=replied),
        ["unknown-value"],
    ),
    "wider bound": (sent("{ type: int, max: 5 }"), sent("{ type: int, max: 6 }"), ["out-of-range"]),
    "narrower bound": (sent("{ type: int, max: 5 }"), sent("{ type: int, max: 4 }"), []),
    "narrower bound in a reply": (replied("string"), replied("{ type: string, maxLength: 9 }"), ["out-of-range"]),
    "more bytes": (sent("{ type: bytes, maxLength: 100000 }"), sent("bytes"), ["out-of-range"]),
    "longer list": (sent("{ type: list<int>, maxLength: 2 }"), sent("list<int>"), ["out-of-range"]),
    "made optional": (sent("int"), sent('"int?"'), ["missing-field"]),
    "given a default": (sent("int"), sent("{ type: int, default: 1 }"), []),
    "field dropped": (sent("int, y: int"), sent("int"), ["missing-field"]),
    "new field": (sent("int"), sent("int, y: int"), []),
    "new field in a reply": (replied("int"), replied("int, y: int"), ["missing-field"]),
    "new optional field in a reply": (replied("int"), replied('int, y: "int?"'), []),
    "int to double": (sent("int"), sent("double"), ["wrong-type"]),
    "int to double in a reply": (replied("int"), replied("double"), []),
    "url to string": (sent("url"), sent("string"), ["invalid-format"]),
    "string to url": (sent("string"), sent("url"), []),
    "renamed": (sent("A", "{ A: { fields: { n: int } } }"), sent("B", "{ B: { fields: { n: int } } }"), []),
    "range to enum": (typed("{ type: int, enum: { 0: a, 1: b } }"), sent("{ type: int, min: 0, max: 1 }"), []),
    "struct to map": (sent("map<int>"), typed("{ fields: { a: int, b: int } }"), []),
    "branches that cover it together": (typed("{ oneOf: { a: A, b: B, c: C } }", PAIRS + LAST_PAIR), BOTH_BOOLS, []),
    "branches that leave a gap": (typed("{ oneOf: { a: A, b: B } }", PAIRS), BOTH_BOOLS, ["no-match"]),
    "recursion unrolled": (
        typed(TREE % "int"),
        typed("{ fields: { n: int, kids: list<U> } }", f"U: {TREE % 'int'}"),
        [],
    ),
    "recursion, second level": (
        typed(TREE % "int"),
        typed("{ fields: { n: int, kids: list<U> } }", f"U: {TREE % 'bool'}"),
        ["wrong-type"],
    ),
    "any for recursive JSON": (
        typed('{ oneOf: { s: "string?", n: double, b: bool, l: list<T>, m: map<T> } }'),
        sent("any"),
        [],
    ),
    "new tag": (typed("{ tag: k, cases: { a: ~ } }"), typed("{ tag: t, cases: { a: ~ } }"), ["missing-field"]),
    "new message": (message("cases: { a: ~ }"), message("cases: { a: ~, b: int }"), ["unknown-value"]),
    "message dropped": (message("cases: { a: ~, b: int }"), message("cases: { a: ~ }"), ["unknown-value"]),
    "new message, open": (message("open: true, cases: { a: ~ }"), message("open: true, cases: { a: ~, b: int }"), []),
    "message gains a payload": (message("cases: { a: ~ }"), message("cases: { a: int }"), ["wrong-type"] * 2),
    "property given a default": (
        component("properties: { p: int }"),
        component("properties: { p: { type: int, default: 1 } }"),
        ["missing-field"],
    ),
    "property that hides a modifier": (
        component("", "modifiers: { m: int }"),
        component("properties: { m: bool }", "modifiers: { m: int }"),
        ["wrong-type"],
    ),
    "more children": (component("children: [Leaf]"), component("children: any"), ["bad-child"]),
    "new command": (component(""), component("commands: { go: ~ }"), ["unknown-value"]),
    "new context field": (
        component("events: { e: ~ }"),
        component("events: { e: { data: { n: int } } }"),
        ["missing-field"],
    ),
    "new modifier": (component(""), component("", "modifiers: { m: int }"), ["new-declaration"]),
    "component dropped": (component(""), "components: { Box: {} }", []),
    "reply dropped": (replied("int"), "bridges: { b: { events: { e: ~ } } }", ["unexpected-reply"]),
    "order loosened": (
        "bridges: { b: { events: { a: ~, e: { after: a } } } }",
        "bridges: { b: { events: { a: ~, e: ~ } } }",
        ["out-of-order"],
    ),
    "completion added": (request("acknowledgement: {}"), request("completion: done"), ["unanswered-request"]),
    "completion renamed": (request("completion: done"), request("completion: over"), ["unknown-action"]),
    "new error code": (request("errors: [A]"), request("errors: [B]"), []),
    "native event dropped": (event("e: { from: native }"), event(""), ["unknown-action"]),
    "web event dropped": (event("e: { from: web }"), event(""), []),
    "event from both sides": (event("e: { from: native }"), event("e: ~"), ["wrong-direction"]),
    "pattern dropped": (sent("{ type: string, pattern: ^a }"), sent("string"), ["invalid-format"]),
    "pattern added": (sent("string"), sent("{ type: string, pattern: ^a }"), []),
    "closed": (typed("{ fields: { a: int } }"), typed("{ fields: { a: int }, closed: true }"), []),
    "new field, closed": (
        typed("{ fields: {}, closed: true }"),
        typed("{ fields: { a: 'int?' }, closed: true }"),
        ["forbidden-field"],
    ),
    "closed to map": (typed("{ fields: { a: 'int?' }, closed: true }"), sent("map<int>"), ["forbidden-field"]),
    "made nullable": (sent("int"), sent("nullable<int>"), ["wrong-type"]),
    "optional to nullable": (sent("'int?'"), sent("nullable<int>"), []),
    "nullable to optional": (sent("nullable<int>"), sent("'int?'"), ["missing-field"]),
    "constant made optional": (sent("{ type: int, const: 1 }"), sent("{ type: 'int?', const: 1 }"), []),
    "date to day": (sent("date"), sent("{ type: date, as: day }"), ["invalid-format"]),
    "int to seconds": (sent("int"), sent("{ type: date, as: seconds }"), ["wrong-type"]),
    "seconds to milliseconds": (
        sent("{ type: date, as: seconds }"),
        sent("{ type: date, as: milliseconds }"),
        ["out-of-range"],
    ),
    "put in a string": (sent("int"), sent("{ type: int, as: json }"), ["wrong-type"]),
    "string to JSON": (sent("string"), sent("{ type: int, as: json }"), []),
    "short string to JSON": (sent("{ type: string, maxLength: 9 }"), sent("{ type: int, as: json }"), ["out-of-range"]),
    "JSON to string": (sent("{ type: int, as: json }"), sent("string"), ["invalid-format"]),
    "change in a string": (
        sent("{ type: list<int>, as: json }"),
        sent("{ type: list<bool>, as: json }"),
        ["wrong-type"],
    ),
    "ignoreCase dropped": (
        typed("{ enum: [a, b], ignoreCase: true }", place=replied),
        typed("{ enum: [a, b] }", place=replied),
        ["unknown-value"],
    ),
    "new value, any case": (
        typed("{ enum: [a], ignoreCase: true }"),
        typed("{ enum: [a, b], ignoreCase: true }"),
        ["unknown-value"],
    ),
    "alias dropped": (
        typed("{ enum: { a: { aliases: [b] } } }", place=replied),
        typed("{ enum: [a] }", place=replied),
        ["unknown-value"],
    ),
    "value made an alias": (typed("{ enum: [a, b] }"), typed("{ enum: { a: { aliases: [b] } } }"), []),
    "wider place": (
        component("properties: { p: 'node<Leaf>?' }"),
        component("properties: { p: 'node?' }"),
        ["bad-child"],
    ),
    "narrower place": (component("properties: { p: 'node?' }"), component("properties: { p: 'node<Leaf>?' }"), []),
    "tag implied": (flat("children: any"), flat("children: [Leaf]"), ["missing-field"]),
    "more flat children": (
        flat("children: [Leaf]", "tag: kind, properties: props"),
        flat("children: any", "tag: kind, properties: props"),
        ["bad-child"],
    ),
    "children to a property": (flat("children: any"), flat("properties: { children: 'list<node>?' }"), []),
    "a property to children": (flat("properties: { children: 'int?' }"), flat("children: any"), ["wrong-type"]),
    "properties moved": (
        flat("properties: { p: int }"),
        flat("properties: { p: int }", "tag: kind, properties: props"),
        ["changed-transport"],
    ),
    "another tag for nodes": (flat(""), flat("", "tag: is"), ["changed-transport"]),
    "pairs to flat": (component(""), flat(""), ["changed-transport"]),
    "once promised": (bridged("reply: {}"), bridged("reply: {}, once: true"), ["unanswered-request"]),
    "once dropped": (bridged("reply: {}, once: true"), bridged("reply: {}"), []),
    "change in a once event": (
        bridged("data: { n: int }, once: true"),
        bridged("data: { n: bool }, once: true"),
        ["wrong-type"],
    ),
    "platform added": (bridged("platforms: [ios]"), bridged("since: { android: 2 }"), ["new-declaration"]),
    "platform dropped": (bridged(""), bridged("platforms: [ios]"), []),
}


def compare(uigen, old, new, *flags):
    paths = [uigen.write(f"{name}.uigen.yaml", HEAD + text).name for name, text in [("old", old), ("new", new)]]
    return uigen("diff", *paths, *flags)


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_gets_its_verdict_and_a_true_witness(uigen, name):
    old, new, codes = CHANGES[name]
    result = compare(uigen, old, new, "--format", "json")
    found = json.loads(result.stdout)["diagnostics"]
    assert [diagnostic["code"] for diagnostic in found] == codes
    breaks = [diagnostic for diagnostic in found if diagnostic["severity"] == "error"]
    assert result.returncode == bool(breaks)
    for diagnostic in breaks:
        witness = diagnostic["witness"]
        assert diagnostic["file"] == "new.uigen.yaml"
        assert not any(errors_by_record(uigen, witness["log"], f"{witness['writer']}.uigen.yaml"))
        assert any(errors_by_record(uigen, witness["log"], f"{witness['reader']}.uigen.yaml"))


def test_both_also_judges_a_new_app_against_the_old_web(uigen):
    old, new = CHANGES["component dropped"][:2]
    [found] = json.loads(compare(uigen, old, new, "--both", "--format", "json").stdout)["diagnostics"]
    assert (found["code"], found["witness"]["writer"], found["witness"]["from"]) == ("unknown-component", "old", "web")


def test_a_dropped_platform_breaks_the_old_web_there(uigen):
    result = compare(uigen, *CHANGES["platform dropped"][:2], "--both", "--format", "json")
    [found] = json.loads(result.stdout)["diagnostics"]
    [errors] = errors_by_record(uigen, found["witness"]["log"], "new.uigen.yaml", "--platform", "android")
    assert [error["code"] for error in errors] == [found["code"]] == ["wrong-platform"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (sent("{ type: date, as: milliseconds }"), sent("{ type: date, as: seconds }")),
        (flat("children: any"), flat("children: { key: items, of: any }")),
        (flat(""), flat("", "tag: kind, properties: props")),
    ],
)
def test_what_is_misread_but_not_refused_breaks_without_a_witness(uigen, old, new):
    [found] = json.loads(compare(uigen, old, new, "--format", "json").stdout)["diagnostics"]
    assert (found["code"], found["severity"], found.get("witness")) == ("changed-transport", "error", None)


def test_a_shared_type_breaks_once_at_its_own_place(uigen):
    old, new = (sent("T, y: list<T>, z: T", f"{{ T: {kind} }}") for kind in ("string", "int"))
    [found] = json.loads(compare(uigen, old, new, "--format", "json").stdout)["diagnostics"]
    assert (found["line"], found["column"], found["pointer"]) == (3, 10, "/data/x")


def test_a_closed_struct_breaks_once_however_many_cases_hold_it(uigen):
    types = "{ S: { fields: { %s }, closed: true }, A: { tag: k, cases: { s: S } }, B: { tag: k, cases: { t: S } } }"
    old, new = (sent("A, y: B, z: S", types % fields) for fields in ("", "n: int"))
    [found] = json.loads(compare(uigen, old, new, "--format", "json").stdout)["diagnostics"]
    assert (found["name"], found["pointer"]) == ("forbidden-field:S.n", "/data/x/n")


def test_long_chains_end(uigen):
    links = ", ".join(f'T{index}: {{ fields: {{ next: "T{index + 1}?" }} }}' for index in range(3000))
    choices = ", ".join(f"U{index}: {{ oneOf: {{ a: U{index + 1}, b: bool }} }}" for index in range(3000))
    old, new = (sent("T0, y: U0", f"{{ {links}, T3000: {end}, {choices}, U3000: {end} }}") for end in ("int", "string"))
    # No record is deep enough to reach the end of the structs.
    [found] = json.loads(compare(uigen, old, new, "--format", "json").stdout)["diagnostics"]
    assert found["pointer"] == "/data/y"


@pytest.mark.parametrize("form", ["text", "json", "github", "junit", "sarif"])
def test_every_format_shows_the_witness_as_text(uigen, form):
    value = json.dumps("<b>%\n::error::\x1b[2J\u202e")
    result = compare(uigen, typed("{ enum: [a] }"), typed(f"{{ enum: [a, {value}] }}"), "--format", form)
    assert result.returncode == 1 and "witness" in result.stdout and "metadata" in result.stdout
    assert not {"\x1b", "\u202e"} & set(result.stdout) and "\n::error::" not in result.stdout
    if form == "junit":
        assert ElementTree.fromstring(result.stdout).get("failures") == "1"
    if form == "sarif":
        [found] = json.loads(result.stdout)["runs"][0]["results"]
        assert found["properties"]["witness"]["body"]["data"]["x"] == json.loads(value)


@pytest.fixture
def repository(uigen):
    """Schemas whose imported enum has gained a value since the last commit."""
    uigen.write("my schemas/app.uigen.yaml", HEAD + "imports: [Base]\n" + sent("Base.T"))
    base = uigen.write("my schemas/base.uigen.yaml", "uigen: 1\nmodule: Base\ntypes: { T: { enum: [a] } }")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Start"]):
        subprocess.run(["git", *command], cwd=uigen.folder, check=True, capture_output=True)
    base.write_text(base.read_text().replace("[a]", "[a, b]"))
    return uigen.folder


@pytest.mark.parametrize(
    ("folder", "old", "new"),
    [
        (".", "git:HEAD:my schemas", "my schemas"),
        (".", "git:HEAD", "my schemas/"),
        (".", "git:HEAD:my schemas/app.uigen.yaml", "my schemas/app.uigen.yaml"),
        ("my schemas", "git:HEAD:app.uigen.yaml", "."),
        ("my schemas", "git:HEAD:my schemas", "."),
    ],
)
def test_reads_a_revision_with_its_imports(uigen, repository, folder, old, new):
    [found] = uigen.report("diff", old, new, cwd=repository / folder)["diagnostics"]
    assert found["code"] == "unknown-value" and found["related"][0]["file"].startswith("HEAD:")


@pytest.mark.parametrize(
    ("old", "words"),
    [
        ("git:nowhere:my schemas", "git knows no revision 'nowhere'"),
        ("git:--help:my schemas", "git knows no revision '--help'"),
        ("git::my schemas", "git knows no revision ''"),
        ("git:HEAD:elsewhere", "there is no schema at 'elsewhere' in the revision 'HEAD'"),
        ("elsewhere", "cannot read 'elsewhere'"),
    ],
)
def test_what_cannot_be_read_gets_status_2(uigen, repository, old, words):
    result = uigen("diff", old, "my schemas")
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr
