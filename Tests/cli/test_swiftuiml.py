"""schemas/swiftuiml accepts what the host draws, and little else."""

import copy
import json
import random
import re

import pytest
import yaml

# Keys under which the host takes any text, so that no spelling is wrong.
FREE_TEXT = {
    *("text", "title", "label", "placeholder", "name", "systemName", "tag", "selection", "value"),
    *("coordinateSpace", "accessibilityIdentifier"),
}
SHAPES = ["oops", 7, True, [7], {"oops": 7}]


@pytest.fixture
def faults(uigen, root):
    """Validates records as one log, and gives the codes reported for each."""

    def validate(records, *schemas):
        log = uigen.write("log.jsonl", "".join(json.dumps(record) + "\n" for record in records))
        flags = [f"--schema={path}" for path in (root / "schemas/swiftuiml", *schemas)]
        report = uigen.report("validate", log, *flags, "--strict", "--limit=0")
        assert report["summary"]["records"] == len(records)
        codes = [[] for _ in records]
        for diagnostic in report["diagnostics"]:
            codes[diagnostic["line"] - 1].append(diagnostic["code"])
        return codes

    return validate


def node(kind, *children, **attributes):
    return {"type": kind, "attributes": [list(pair) for pair in attributes.items()], "children": list(children)}


def nested(kind="Text", **attributes):
    return {"$type": "node", "value": node(kind, **attributes)}


def attribute_places(tree):
    """Each attribute's value as (key, container, index), but for messages, which may be anything."""
    for pair in tree["attributes"]:
        if not re.match("on[A-Z]", pair[0]):
            yield from value_places("color" if (tree["type"], pair[0]) == ("Color", "value") else pair[0], pair, 1)
    for child in tree.get("children", []):
        yield from attribute_places(child)


def value_places(key, container, index):
    yield key, container, index
    value = container[index]
    if isinstance(value, dict) and "$type" in value:
        yield from attribute_places(value["value"])
    elif isinstance(value, dict):
        for field in [field for field in value if field != "message"]:
            yield from value_places(field, value, field)
    elif key == "attributes":
        yield from attribute_places({"type": None, "attributes": value})
    elif isinstance(value, list):
        for position in range(len(value)):
            yield from value_places(key, value, position)


def shape(value):
    return float if type(value) is int else type(value)


def reshaped(key, value, chance):
    return chance.choice([other for other in SHAPES if shape(other) is not shape(value)])


def misspelt(key, value, chance):
    if key in FREE_TEXT or not isinstance(value, str) or not re.fullmatch("[a-z][A-Za-z0-9]+", value):
        return None
    at = chance.randrange(len(value) - 1)
    before, first, second, after = value[:at], value[at], value[at + 1], value[at + 2 :]
    typos = [before + middle + after for middle in (second, second + first, first + first + second, "q" + second)]
    return chance.choice([typo for typo in typos if typo != value])


def test_the_sample_trees_are_valid(uigen, root, swiftuiml_trees):
    report = uigen.report("validate", swiftuiml_trees, "--strict", "--schema", root / "schemas/swiftuiml")
    assert report["diagnostics"] == []
    assert report["summary"]["records"] == 328


@pytest.mark.parametrize("damage", [reshaped, misspelt])
def test_one_damaged_value_in_a_sample_tree_is_found(faults, swiftuiml_trees, damage):
    trees = [json.loads(path.read_bytes()) for path in sorted(swiftuiml_trees.glob("*.json"))]
    chance, mutants, changes = random.Random(1), [], []
    while len(mutants) < 1000:
        tree = copy.deepcopy(chance.choice(trees))
        key, container, index = chance.choice(list(attribute_places(tree)))
        if (damaged := damage(key, container[index], chance)) is not None:
            container[index] = damaged
            mutants.append(tree)
            changes.append((key, damaged))
    missed = [change for change, codes in zip(changes, faults(mutants), strict=True) if not codes]
    print(f"found {len(mutants) - len(missed)} of {len(mutants)}; missed {missed}")
    assert len(missed) <= 20


def test_it_declares_the_whole_host_and_no_loose_value(root):
    texts = [path.read_text(encoding="utf-8") for path in (root / "schemas/swiftuiml").glob("*.yaml")]
    files = [yaml.safe_load(text) for text in texts]
    counts = [sum(len(file.get(section, {})) for file in files) for section in ("components", "modifiers", "messages")]
    # `id` is built in, and eight attributes have no renderer of their own.
    assert counts == [60, 122 - 1 + 8, 0]
    assert not any(re.search(r'type: "?any|<any', text) for text in texts)


def test_it_accepts_forms_that_the_sample_trees_lack(faults):
    dialog = {"title": "Delete?", "buttons": [{"label": "No", "role": "cancel"}, {"action": {"delete": 7}}]}
    records = [
        node("Text", sheet={"isPresented": True, "value": nested(presentationDetents="medium"), "onDismiss": "closed"}),
        node("Text", presentationDetents=["large", {"type": "fraction", "value": 0.3}]),
        node("Text", alert=dialog, confirmationDialog=dialog),
        node("Text", animation={"type": "spring", "attribute": "opacity", "next": {"type": "delay", "delay": 1}}),
        node("Text", font={"name": "Geist", "fixedSize": 12}, padding=None, frame={"maxWidth": "$infinity"}),
        node("Text", onLongPressGesture={"minimumDuration": 1, "message": "held"}, hueRotation={"radians": 1}),
        node("Text", colorSchemeConditional={"dark": [["foregroundColor", "white"]]}),
        node("Circle", trim={"from": 0.25}, stroke="systemTeal"),
        node("Circle", fill=nested("RadialGradient", colors=["red", "#0000FF"])),
        node("LinearGradient", colorStops=[{"color": "red", "location": 0.5}]),
        node("ScrollView", axis=["horizontal", "vertical"], scrollBounceBehavior={"behavior": "basedOnSize"}),
        node("AsyncImage", node("AsyncImageSuccess", resizable=True), url="https://example.com/a.png"),
        node("WebView", url="https://example.com", javascriptBridge={"enabled": True, "allowlist": ["example.com"]}),
        node("VStack", navigationDestinations=[nested(navigationDestinationKey="a", onPresented="shown")]),
    ]
    assert faults(records) == [[]] * len(records)


def test_it_refuses_what_the_host_would_silently_drop(faults):
    cases = [
        (node("VStack", alignment="top"), "unknown-value"),
        (node("VStack", spacing="8"), "wrong-type"),
        (node("Label", title="Home"), "missing-field"),
        (node("Link", url="example.com"), "invalid-format"),
        (node("DatePicker", value="1 March"), "invalid-format"),
        (node("Text", opacity=50), "out-of-range"),
        (node("Text", frame={"witdh": 10}), "unknown-field"),
        (node("Text", border={"color": "red"}), "missing-field"),
        (node("Text", foregroundColor="#FFF"), "no-match"),
        (node("Text", font={"type": "system", "size": 12, "weight": "semiBold"}), "no-match"),
        (node("Text", animation={"type": "linear"}), "missing-field"),
        (node("Text", fill="red"), "unknown-attribute"),
        (node("Text", node("Text")), "bad-child"),
        (node("AsyncImage", node("Text"), url="https://example.com/a.png"), "bad-child"),
    ]
    assert faults([record for record, _ in cases]) == [[code] for _, code in cases]


@pytest.mark.parametrize("damaged", [False, True])
def test_an_app_can_add_messages_and_have_their_contexts_checked(uigen, faults, damaged):
    contexts = {
        "TextField.onTextChange": {"text": "ab", "oldText": "a"},
        "SecureField.onSubmit": {"text": "$redacted"},
        "TextEditor.onBlur": {"text": ""},
        "Toggle.onToggle": {"isOn": True, "oldValue": False},
        "Slider.onSliderChange": {"value": 0.5, "oldValue": 0},
        "Stepper.onStepperChange": {"value": 1.5, "oldValue": 1},
        "Picker.onPickerChange": {"selection": "1.0", "oldValue": "2.0"},
        "DatePicker.onDateChange": {"value": "2026-03-01T09:30:00.000Z", "oldValue": "2026-03-01T09:00:00.000Z"},
        "ColorPicker.onColorChange": {"value": "#FF0000FF", "oldValue": "#00FF00FF"},
        "DisclosureGroup.onExpandedChange": {"isExpanded": True, "oldValue": False},
    }
    cases = {event: {"event": f"StandardViews.{event}"} for event in contexts}
    app = {"uigen": 1, "module": "App", "imports": ["StandardViews"], "messages": {"AppMessage": {"cases": cases}}}
    records = [
        {"message": event, "context": {"nodeId": "a", **context, **({next(iter(context)): []} if damaged else {})}}
        for event, context in contexts.items()
    ]
    expected = ["wrong-type"] if damaged else []
    assert faults(records, uigen.write("app.uigen.yaml", yaml.safe_dump(app))) == [expected] * len(records)
