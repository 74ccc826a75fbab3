"""Random changes to a schema from `random_schemas`. A few give one that `uigen check` refuses."""

import copy
from functools import partial

from support.random_schemas import ENVELOPES, TRANSPORTS


def mutated(schema, maker):
    """A copy with one change, made with the maker that made the schema."""
    changed = copy.deepcopy(schema)
    while changed == schema:
        maker.rng.choice(maker.rng.choice([sites for sites in _changes(changed, maker).values() if sites]))()
    return changed


def _changes(schema, maker):
    """Every possible change, grouped by kind so that rare kinds get their turn."""
    rng = maker.rng
    kinds = {}

    def add(kind, change):
        kinds.setdefault(kind, []).append(change)

    def put(kind, mapping, key, make):
        add(kind, lambda: mapping.update({key: make()}))

    def toggle(kind, mapping, key, make):
        add(kind, lambda: mapping.pop(key) if key in mapping else mapping.update({key: make()}))

    def members(kind, mapping, new_key, make):
        add(f"add {kind}", lambda: mapping.update({new_key(): make()}))
        if mapping:
            add(f"drop {kind}", lambda: mapping.pop(rng.choice(list(mapping))))

    def word():
        return rng.choice(maker.words)

    def typed(field):
        if field.keys() & {"fields", "enum", "oneOf", "cases"}:
            toggle("optional", field, "optional", lambda: True)
            declaration(field)
            return
        text = field["type"]
        put("optional", field, "type", lambda: text[:-1] if text.endswith("?") else text + "?")
        put("type", field, "type", maker.expression)
        if form := maker.form(text):
            add("form", lambda: field.update(form))
        if bounds := maker.bounds(text):
            add("bounds", lambda: field.update(bounds))
        for key in sorted(field.keys() & {"min", "max", "minLength", "maxLength"}):
            put("nudge", field, key, lambda key=key: max(field[key] + rng.choice([-1, 1]), 0))
        for key in sorted(field.keys() - {"type"}):
            add("rule", lambda key=key: field.pop(key))

    def fields(mapping):
        members("field", mapping, word, maker.field)
        for field in mapping.values():
            if isinstance(field, dict):
                typed(field)

    def entries(mapping):
        for entry in mapping.values():
            if isinstance(entry.get("data"), dict):
                fields(entry["data"])

    def declaration(body):
        if "enum" in body or "cases" in body:
            put("open", body, "open", lambda: not body["open"])
        if "enum" in body and "type" not in body:
            toggle("case", body, "ignoreCase", lambda: True)
            put("values", body, "enum", lambda: maker.some(maker.words, 1))
        elif "enum" in body:
            members("number", body["enum"], lambda: str(rng.randint(-1, 3)), lambda: maker.name("number"))
        elif "cases" in body:
            members("case", body["cases"], word, maker.entry)
            toggle("tag", body, "tag", lambda: "kind")
            entries(body["cases"])
        elif "oneOf" in body:
            members("branch", body["oneOf"], lambda: maker.name("branch"), maker.bounded)
            for branch in body["oneOf"].values():
                typed(branch)
        elif "fields" in body:
            toggle("closed", body, "closed", lambda: True)
            fields(body["fields"])
        else:
            typed(body)

    def split(name):
        """Turns a type into a choice between two changed copies of it."""
        copies = [maker.name("Copy"), maker.name("Copy")]
        for twin in copies:
            body = copy.deepcopy(schema["types"][name])
            schema["types"][twin] = body
            kinds.clear()
            declaration(body)
            rng.choice(rng.choice(list(kinds.values())))()
        schema["types"][name] = {"oneOf": {maker.name("branch"): {"type": twin} for twin in copies}}

    for name in maker.type_names:
        put("declaration", schema["types"], name, maker.declaration)
        add("split", lambda name=name: split(name))
    for body in [*schema["types"].values(), *schema.get("messages", {}).values()]:
        declaration(body)

    toggle("layout", schema, "nodes", lambda: {"tag": "type"})
    components = schema["components"]
    members("component", components, lambda: maker.name("View"), maker.component)
    members("modifier", schema["modifiers"], lambda: maker.name("modifier"), maker.field)
    for modifier in schema["modifiers"].values():
        typed(modifier)
    for component in components.values():
        fields(component["properties"])
        members("command", component["commands"], word, maker.entry)
        members("event", component["events"], lambda: maker.name("onEvent"), dict)
        toggle("children", component, "children", maker.children)
        entries(component["events"])
        entries(component["commands"])

    for events in [bridge["events"] for bridge in schema["bridges"].values()]:
        members("send", events, lambda: maker.name("event"), lambda events=events: maker.bridge_event(events))
        entries(events)
        for event in events.values():
            toggle("reply", event, "reply", maker.fields)
            toggle("once", event, "once", lambda: True)
            toggle("after", event, "after", lambda events=events: [rng.choice(list(events))])
            entries(event.get("replies", {}))
            if "reply" in event:
                fields(event["reply"])

    for channel in schema["channels"].values():
        envelope = channel.get("envelope")
        members("action", channel["requests"], lambda: maker.name("ask."), partial(maker.request, envelope))
        members("action", channel["events"], lambda: maker.name("tell."), partial(maker.channel_event, envelope))
        toggle("envelope", channel, "envelope", lambda: rng.choice(ENVELOPES))
        toggle("transport", channel, "transport", lambda: rng.choice(TRANSPORTS))
        entries(channel["requests"])
        entries(channel["events"])
        for request in channel["requests"].values():
            if isinstance(request["result"], dict):
                fields(request["result"])
            if envelope:
                toggle("asker", request, "from", lambda: "native")
                continue
            toggle("acknowledgement", request, "acknowledgement", maker.fields)
            toggle("completion", request, "completion", lambda: maker.name("done."))
        for event in channel["events"].values():
            toggle("from", event, "from", lambda: rng.choice(["web", "native"]))
    return kinds
