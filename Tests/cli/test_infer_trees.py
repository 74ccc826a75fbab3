"""What `uigen infer` makes of plain documents and of flat trees."""

import json
import random

import pytest
import yaml
from support.damage import damaged
from support.logs import as_log, sample, seeds

FORMATS = "Tests/conformance/formats/schemas"


def infer(uigen, values, name=None, allowed=()):
    """The schema, once it has passed `check` and accepted its input, both without a warning."""
    path = uigen.write("input.json", as_log(values)) if isinstance(values, list) else values
    flags = ["--type", name] if name else []
    result = uigen("infer", path, *flags)
    assert (result.returncode, result.stderr) == (0, "")
    schema = uigen.write("seen.uigen.yaml", result.stdout)
    found = uigen.report("check", schema)["diagnostics"]
    found += uigen.report("validate", path, "--schema", schema, "--limit", 0, *flags)["diagnostics"]
    assert [each for each in found if each["code"] not in allowed] == [], result.stdout
    return yaml.safe_load(result.stdout)


def node(kind, **members):
    return {"type": kind, **members}


def test_documents_give_a_type_of_that_name(uigen):
    orders = [{"id": 1, "body": "a b", "coupon": None, "gift": None}, {"id": 2, "body": "c d", "coupon": "x y"}]
    assert infer(uigen, orders, "Order")["types"] == {
        "Order": {"fields": {"id": "int", "body": "string", "coupon": "nullable<string>", "gift": "any?"}}
    }


@pytest.mark.parametrize(
    ("values", "name", "declared"),
    [
        ([[{"x": 1}, {"x": 2}]], "Points", "list<Point>"),
        ([[{"x": 1}]], "Path", "list<PathItem>"),
        ([1, 2.5, None], "Reading", "double?"),
        (["ready"], "Word", "string"),
        ([{}], "Anything", "map<any>"),
        ([{"id": 1, "next": {"id": 2, "next": None}}], "Link", {"fields": {"id": "int", "next": "nullable<Link>"}}),
    ],
)
def test_any_value_is_a_document(uigen, values, name, declared):
    assert infer(uigen, values, name)["types"][name] == declared


def test_a_document_as_people_save_it(uigen):
    text = json.dumps(node("Stack", children=[node("Text", text="Hi")]), indent=2)
    saved = uigen.write("saved.json", "\ufeff" + text.replace("\n", "\r\n"))
    assert infer(uigen, saved, "Screen") == infer(uigen, uigen.write("clean.json", text), "Screen")


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("", ["--type", "T"], "no whole JSON value"),
        ("1", ["--type", "list"], "'list' is no name for a type"),
        ('{"a":1}', [], "name its type with --type"),
        ('{"type":"Box","children":[{"type":"Text"}]}', ["--type", "Text"], "'Text' is a component"),
    ],
)
def test_says_why_there_is_no_schema(uigen, text, flags, words):
    result = uigen("infer", uigen.write("input.json", text), *flags)
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr


def test_a_log_of_flat_trees_with_its_conversations(uigen):
    button = node("Button", title="Buy", onTap="buy")
    card = node("Card", body=[node("Stack", items=[button, node("Player", id="p", muted=True)]), button])
    records = [
        card,
        {"message": "buy", "context": {"nodeId": "Card0.Stack0.Button0", "x": 3}},
        {"nodeId": "p", "message": "pause"},
        {"from": "web", "body": card},
        {"id": "1", "component": "menu", "event": "show", "data": {"type": "wide"}},
    ]
    schema = infer(uigen, records)
    assert schema["nodes"] == {"tag": "type"} and list(schema["bridges"]) == ["menu"]
    assert schema["components"] == {
        "Button": {"properties": {"title": "string"}, "events": {"onTap": {"data": {"x": "int"}}}},
        "Card": {"children": {"key": "body", "of": ["Button", "Stack"]}},
        "Player": {"properties": {"muted": "bool"}, "commands": {"pause": None}},
        "Stack": {"children": {"key": "items", "of": ["Button", "Player"]}},
    }


@pytest.mark.parametrize("name", [None, "Screen"])
@pytest.mark.parametrize("tag", ["type", "component", "kind"])
def test_properties_in_an_object_of_their_own(uigen, tag, name):
    field = {tag: "Field", "props": {"type": "email", "hint": None}, "children": []}
    other = {tag: "Field", "props": {"type": "text", "hint": "Your name"}}
    schema = infer(uigen, [{tag: "Form", "children": [field, other]}], name)
    assert schema["nodes"] == {"tag": tag, "properties": "props"}
    assert schema["components"] == {
        "Field": {"properties": {"type": "string", "hint": "nullable<string>"}, "children": "any"},
        "Form": {"children": ["Field"]},
    }


def test_a_tag_may_be_left_out_where_one_component_stands(uigen):
    columns = [node("Column", width=1, items=[node("Text", text="a")]), {"width": 2, "items": [node("Rule")]}]
    schema = infer(uigen, [node("Card", body=[node("Row", columns=columns)]), {"body": []}], "Card")
    assert "types" not in schema
    assert schema["components"]["Row"] == {"children": {"key": "columns", "of": ["Column"]}}
    assert schema["components"]["Column"]["children"] == {"key": "items", "of": ["Rule", "Text"]}


def test_block_kit(uigen):
    plain, marked = node("plain_text", text="Go"), node("mrkdwn", text="*Hi*")
    button = node("button", text=plain, action_id="go")
    blocks = [
        node("section", text=marked, accessory=button, block_id="a"),
        node("section", fields=[plain, marked]),
        node("divider"),
        node("image", image_url="https://a.test/a.png", title=plain),
        node("actions", elements=[button, node("static_select", options=[{"text": plain, "value": "1"}])]),
    ]
    schema = infer(uigen, [{"text": "Hello", "blocks": blocks}], "Post")
    assert schema["types"]["Post"]["fields"]["blocks"] == "list<Block>"
    assert schema["types"]["Block"] == "node<actions|divider|image|section>"
    assert schema["types"]["StaticSelectOption"]["fields"]["text"] == "node<plain_text>"
    assert schema["components"]["section"]["properties"]["accessory"] == "node<button>?"
    assert schema["components"]["actions"]["children"] == {"key": "elements", "of": ["button", "static_select"]}


def test_divkit_whose_sizes_and_backgrounds_stay_data(uigen):
    fixed, fills = node("fixed", value=20), [node("solid", color="#fff"), node("image", image_url="https://a.test/b")]
    label = node("text", text="Hi", width=fixed, action={"log_id": "tap", "typed": node("set_state", state="b")})
    items = [label, node("text", text="Ho", width=node("wrap_content", limited=True)), node("image", scale="fit")]
    tabs = node("tabs", items=[{"title": "One", "div": label}])
    div = node("container", background=fills, items=[*items, tabs])
    schema = infer(uigen, [{"card": {"log_id": "home", "states": [{"state_id": 0, "div": div}]}}], "Screen")
    assert list(schema["components"]) == ["container", "image", "tabs", "text"]
    assert list(schema["types"]["Width"]["cases"]) == ["fixed", "wrap_content"]
    assert list(schema["types"]["Background"]["cases"]) == ["solid", "image"]
    assert schema["types"]["TabsItem"]["fields"]["div"] == "node<text>"


@pytest.mark.parametrize("name", [None, "Screen"])
def test_stac_whose_root_has_a_body(uigen, name):
    label = node("text", data="Hi")
    go = node("elevatedButton", child=label, onPressed={"actionType": "navigate", "route": "/next"})
    schema = infer(
        uigen, [node("scaffold", appBar=node("appBar", title=label), body=node("column", children=[go]))], name
    )
    assert schema["components"]["scaffold"] == {"properties": {"appBar": "node<appBar>", "body": "node<column>"}}
    assert schema["components"]["elevatedButton"] == {
        "properties": {"child": "node<text>"},
        "events": {"onPressed": None},
    }
    assert schema["messages"]["AppMessage"] == {
        "tag": "actionType",
        "cases": {"navigate": {"data": {"route": "string"}}},
    }


def test_puck_whose_children_lie_in_props_and_zones(uigen):
    heading = node("Heading", props={"id": "h1", "title": "Hi"})
    grid = node("Grid", props={"id": "g1", "items": [heading]})
    page = {"root": {"props": {"title": "Home"}}, "content": [heading, grid], "zones": {"g1:canary": [heading]}}
    schema = infer(uigen, [page], "Page")
    assert schema["nodes"] == {"tag": "type", "properties": "props"} and "canary" not in str(schema)
    assert schema["components"]["Grid"] == {"properties": {"items": "list<node<Heading>>"}}
    assert schema["types"]["Page"]["fields"]["zones"] == "map<list<node<Heading>>>"


PLAIN = {
    "figures": [{"kind": "circle", "radius": 2}, {"kind": "box", "width": 1}],
    "an order": [node("order", items=[node("book", pages=1), node("gift", note="Hi")], payment=node("card"))],
    "a chat": [node("message", content=[node("text", text="Hi"), node("image", url="https://a.test")])],
    "a sum": [node("add", left=node("number", value=1), right=node("negate", operand=node("number", value=2)))],
    "features": [node("Features", features=[node("Feature", properties={"name": "A"}, geometry=node("Point"))])],
    "children by id": [{"root": "a", "elements": {"card": node("Card", props={}, children=["b"])}}],
    "a list of components": [{"components": [{"id": "root", "component": "Column", "children": ["a"]}]}],
    "pairs": [node("VStack", attributes=[], children=[node("Text", attributes=[["text", "Hi"]])])],
}


@pytest.mark.parametrize("values", PLAIN.values(), ids=PLAIN)
def test_tagged_data_is_no_tree(uigen, values):
    assert list(infer(uigen, values, "Data")) == ["uigen", "module", "types"]


def test_a_lone_tagged_record_is_a_tree_only_if_the_log_speaks_of_nodes(uigen):
    player = node("Player", id="p")
    assert uigen("infer", "-", input=as_log([player])).returncode == 2
    for records in ([{"from": "web", "body": player}], [player, {"nodeId": "p", "message": "pause"}]):
        assert list(infer(uigen, records)["components"]) == ["Player"]


def test_pairs_in_a_log_stay_pairs(uigen):
    flat, pairs = node("Box", children=[node("Text")]), node("Box", attributes=[], children=[])
    result = uigen("infer", uigen.write("run.jsonl", as_log([flat, pairs])))
    assert "nodes" not in yaml.safe_load(result.stdout) and "no schema can accept 1 of the 2" in result.stderr


def test_what_follows_the_sample_is_still_accepted(uigen):
    row = node("Row", columns=[node("Column", width=1), {"width": 2}], note="a b " * 300_000)
    late = node("Row", columns=[node("Gap")], aside=node("Column"))
    schema = infer(uigen, [row] * 4 + [late], "Row")
    assert list(schema["components"]) == ["Column", "Gap", "Row"]


def test_the_key_of_the_id_never_holds_children(uigen):
    schema = infer(uigen, [node("Box", children=[node("Text", id=[node("Text")])])], "Box")
    assert schema["components"]["Text"] == {"properties": {"id": "list<node<Text>>?"}}


def test_the_deepest_flat_trees_end(uigen):
    infer(uigen, uigen.write("deep.json", '{"type":"Box","child":' * 500 + "null" + "}" * 500), "Box")


@pytest.mark.parametrize("module", ["flat", "panels", "boxes"])
def test_recovers_the_components_of_sampled_trees(uigen, root, module):
    source = root / FORMATS / f"{module}.uigen.yaml"
    schema, original = infer(uigen, sample(uigen, source, "--count", 300)), yaml.safe_load(source.read_text())
    assert schema["nodes"] == original["nodes"] and set(schema["components"]) == set(original["components"])


@pytest.mark.parametrize(
    ("module", "name"), [("flat", "Stack"), ("panels", "Panel"), ("boxes", "Box"), ("forms", "Probe")]
)
def test_accepts_damaged_documents(uigen, root, module, name):
    values = sample(uigen, root / FORMATS / f"{module}.uigen.yaml", "--type", name, "--count", 40)
    for seed in seeds(5):
        rng = random.Random(seed)
        mixed = [damaged(damaged(value, rng), rng) if rng.random() < 0.3 else value for value in values]
        result = uigen("infer", "-", "--type", "Seen", input=as_log(mixed))
        assert result.returncode == 0, result.stderr
        schema = uigen.write("seen.uigen.yaml", result.stdout)
        report = uigen.report("validate", "-", "--schema", schema, "--type", "Seen", input=as_log(mixed))
        assert [found for found in report["diagnostics"] if found["severity"] == "error"] == [], seed


def test_the_real_adaptive_cards(uigen, adaptive_cards):
    schema = infer(uigen, adaptive_cards / "samples/valid", "AdaptiveCard", allowed={"duplicate-key", "duplicate-id"})
    components = schema["components"]
    assert {"TextBlock", "Table", "Action.Submit", "Input.Text"} < set(components)
    assert components["AdaptiveCard"]["children"]["key"] == "body"
    assert components["ColumnSet"]["children"] == {"key": "columns", "of": ["Column"]}
    assert {"spacing", "separator"} <= set(schema["modifiers"])
