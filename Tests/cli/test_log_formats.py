"""What `validate` says about the wire forms, flat trees and platforms, beyond the codes of conformance/formats."""

import json

import pytest
from log_records import FORMATS, bridge, compact, found, lines, schemas


def validate(uigen, names, records, *flags):
    return uigen.report("validate", "-", *schemas(*names.split(), folder=FORMATS), *flags, input=lines(records))


def with_schema(uigen, text, records, *flags):
    schema = uigen.write("a.uigen.yaml", "uigen: 1\nmodule: A\n" + text)
    return uigen.report("validate", "-", "--schema", schema, *flags, input=lines(records), timeout=60)


@pytest.mark.parametrize(
    ("value", "pointer", "message", "hint"),
    [
        ({"code": "A"}, "/code", "code must match '^[a-z]+$', not 'A'", None),
        ({"narrow": "a"}, "/narrow", "narrow must match 'b', not 'a'", None),
        ({"spot": {"x": 1, "Y": 1}}, "/spot/Y", "Spot is closed, and has no field 'Y'", "did you mean 'y'?"),
        ({"unit": "foot"}, "/unit", "unit must be 'meter' or 'inch', not 'foot'", None),
        ({"pale": "dark"}, "/pale", "pale must be 'Pale', not 'dark'", None),
        (
            {"seconds": 1760000000000},
            "/seconds",
            "seconds must be a time in the years 0000 to 9999, not 1760000000000",
            "it counts seconds; are these milliseconds?",
        ),
        ({"text": "{x"}, "/text", "text must hold valid JSON: expected a key in double quotes", None),
        (
            {"text": {}},
            "/text",
            "text must be a string that holds JSON, not an object",
            "write the value's JSON inside a string",
        ),
        (
            {"parcel": compact({"é😀": 1, "spot": '{"x":1,\n"y":"é"}'})},
            "/parcel/spot/y",
            "in this JSON text, y must be a whole number, not the string 'é'",
            None,
        ),
        (
            {"label": "{}"},
            "/label",
            "label is the string '{}', which fits no branch of Label; the nearest is 'spot', but in this JSON text, "
            "Spot lacks the field 'x'",
            "the branches are spot (SpotText) and count (int)",
        ),
    ],
)
def test_the_words_for_a_value(uigen, value, pointer, message, hint):
    report = validate(uigen, "forms", [json.dumps(value)], "--type", "Probe", "--ignore", "unknown-field")
    assert found(report, "pointer", "message", "hint") == [(pointer, message, hint)]


def test_each_fault_in_json_text_is_located_at_its_string(uigen):
    report = validate(uigen, "forms", [{"text": '{"z":"\\"","y":[]}', "number": "10"}], "--type", "Probe")
    assert found(report, "column", "code", "pointer") == [
        (9, "missing-field", "/text"),
        (9, "forbidden-field", "/text/z"),
        (9, "wrong-type", "/text/y"),
        (46, "out-of-range", "/number"),
    ]


def test_a_pattern_that_would_backtrack(uigen):
    texts = ["a" * 1_000_000, "a" * 1_000_000 + "b"]
    report = with_schema(uigen, "types:\n  T: { type: string, pattern: '^(a+)+$' }", map(compact, texts), "--type", "T")
    assert found(report) == [(2, "invalid-format")]


def test_json_text_that_holds_itself(uigen):
    branches = ", ".join(f"{name}: {{ type: T, as: json }}" for name in "abcd")

    def nest(text, depth):
        for _ in range(depth):
            text = '"' + text.replace("\\", "\\u005c").replace('"', "\\u0022") + '"'
        return text

    def linked(depth):
        return f'{{"a":{nest(linked(depth - 1), 1)}}}' if depth else "{}"

    records = [nest("1", 16), nest("1", 17), nest("true", 16)]
    report = with_schema(uigen, f"types:\n  T:\n    oneOf: {{ number: int, {branches} }}", records, "--type", "T")
    assert found(report) == [(2, "no-match"), (3, "no-match")]
    report = with_schema(
        uigen, "types:\n  T: { fields: { a: { type: 'T?', as: json } } }", [linked(16), linked(17)], "--type", "T"
    )
    assert found(report) == [(2, "limit-exceeded")]


@pytest.mark.parametrize(
    ("node", "pointer", "message", "hint"),
    [
        ({"kind": "Panel", "title": {"kind": "Rule"}}, "/title", "title must be Caption, not Rule", None),
        ({"kind": "Panel", "aside": {"kind": 1}}, "/aside/kind", "kind must be a string, not the number 1", None),
        ({"kind": "Menu", "entry": []}, "/entry", "Menu takes no attribute 'entry'", None),
        ({"kind": "Rule", "fadde": 1}, "/fadde", "Rule takes no attribute 'fadde'", "did you mean 'faded'?"),
        ({"kind": "Panle"}, "/kind", "the schemas declare no component 'Panle'", "did you mean 'Panel'?"),
        ({"component": "Box", "gap": 1}, "/gap", "Box takes no key 'gap' beside its tag", "it belongs under 'props'"),
        ({"component": "Line", "props": {}}, "", "Line lacks the property 'text'", None),
        (
            {"kind": "Panel", "children": [{}]},
            "/children/0",
            "a node lacks its tag 'kind'",
            "the tag may be left out only where just one component is admitted",
        ),
        (
            {"kind": "Panel", "fallback": {"kind": "Caption", "text": 1}},
            "/fallback",
            "fallback is an object, which fits no branch of Fallback; the nearest is 'caption', but text must be a "
            "string, not the number 1",
            "the branches are word (Word), rule (node<Rule>) and caption (node<Caption>)",
        ),
    ],
)
def test_the_words_for_a_flat_node(uigen, node, pointer, message, hint):
    assert found(validate(uigen, "panels boxes", [node]), "pointer", "message", "hint") == [(pointer, message, hint)]


@pytest.mark.parametrize("key", ["aside", "children", "tabs"])
def test_flat_trees_at_the_depth_limit_with_their_tags_last(uigen, key):
    before, after = {"aside": ("", ""), "children": ("[", "]"), "tabs": ('[{"title":"","content":', "}]")}[key]
    levels = 511 // (1 + len(after))

    def tree(depth):
        return f'{{"{key}":{before}' * depth + '{"text":1,"kind":"Caption"}' + f'{after},"kind":"Panel"}}' * depth

    # The padding puts some on a thread of their own.
    records = [tree(levels), tree(levels + 1), " " * 300_000] * 2
    report = validate(uigen, "panels", records, "--jobs", 2)
    assert found(report, "code") == [("wrong-type",), ("limit-exceeded",)] * 2


def test_flat_trees_in_console_text(uigen):
    records = ["Started", {"type": "metric", "ms": 3}, {"type": "Text"}, "12:00 [uigen] " + compact({"type": "Txet"})]
    report = validate(uigen, "flat", records)
    assert found(report) == [(3, "missing-field"), (4, "unknown-component")]
    assert report["summary"]["skipped"] == 2


@pytest.mark.parametrize("template", ["%s\n%s", "[%s,\n%s]"])
def test_flat_trees_are_not_taken_for_a_loggers_entries(uigen, template):
    log = template % (compact({"level": 1, "type": "Stack"}), compact({"level": 1, "type": "Stak"}))
    assert found(validate(uigen, "flat", [log])) == [(1, "unknown-attribute"), (2, "unknown-component")]


def test_coverage_of_flat_trees(uigen):
    tree = {"type": "Stack", "header": {"text": "a"}, "onTap": "open", "isVisible": True}
    coverage = validate(uigen, "flat", [tree], "--coverage")["coverage"]
    assert [item["name"] for item in coverage["unused"]] == ["Card", "Player", "Player.pause", "Action.close"]
    assert [item["name"] for item in coverage["unusedDetails"]] == [
        "Card.version",
        "Stack.gap",
        "Stack.footer",
        "Player.url",
    ]


PLATFORMS = """
types:
  Haptic:
    cases: { light: ~, heavy: ~ }
components:
  Sheet: { platforms: [ios], commands: { close: ~ }, events: { onDrag: ~ } }
  Snackbar: { events: { onSwipe: { platforms: [ios] } } }
bridges:
  button:
    events:
      tap: { since: { ios: 2.3 } }
      press: { platforms: [ios], data: { haptic: Haptic }, reply: ~ }
"""


def test_coverage_leaves_out_what_the_platform_lacks(uigen):
    def coverage(platform):
        flags = ["--coverage", "--platform", platform]
        coverage = with_schema(uigen, PLATFORMS, [bridge("button", "tap")], *flags)["coverage"]
        return coverage["declared"], [item["name"] for item in coverage["unused"]]

    assert coverage("android") == (2, ["Snackbar"])
    assert coverage("ios")[0] == 10


def test_the_words_for_a_platform(uigen):
    records = [bridge("button", "tap"), bridge("button", "press", haptic="light")]

    def messages(platform):
        return found(with_schema(uigen, PLATFORMS, records, "--platform", platform, "--app-version", "2"), "message")

    assert messages("android") == [("'press' is only for iOS, not for Android",)]
    assert messages("ios") == [("'tap' needs version 2.3 of the iOS app, not 2",)]


def test_a_version_needs_a_platform_if_the_apps_count_separately(uigen):
    result = uigen("validate", "-", *schemas("phones", folder=FORMATS), "--app-version", "2", input="")
    assert result.returncode == 2
    assert "--app-version needs --platform, since 'right' has a 'since' for each platform" in result.stderr


def test_the_words_for_one_reply(uigen):
    schema = "bridges:\n  gps:\n    events:\n      get: { once: true, timeout: 100 }"
    steps = [("web", "1", 0), ("native", "1", 150), ("native", "1", 160), ("web", "2", 170)]
    records = [{"from": side, "time": time, "body": bridge("gps", "get", id)} for side, id, time in steps]
    report = with_schema(uigen, schema, records)
    assert found(report, "line", "message") == [
        (2, "the reply to gps.get took 150 ms, past its timeout of 100 ms"),
        (3, "the message '1' has had its one reply"),
        (4, "the message '2' for gps.get got no reply"),
    ]
    assert [diagnostic["related"][0]["line"] for diagnostic in report["diagnostics"][:2]] == [1, 2]
