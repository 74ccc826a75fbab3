"""Seeded random schemas that use the whole language, as dictionaries. Nearly all of them pass `uigen check`.

Keys of fields and values come from a few words, so that branches and cases overlap often. Every other name is unique.
"""

import json

WORDS = ["a", "b", "c", "size", "value", "é"]
SCALARS = ["string", "string", "int", "int", "double", "bool", "date", "url", "uuid", "bytes", "any"]
DEFAULTS = {"string": "ab", "int": 2, "double": 1.5, "bool": True, "url": "https://example.com/"}
# The first leave a string of every length, and so go with any bounds.
LOOSE_PATTERNS = ["^[a-c]*$", r"^\w*$", "^(?:a|é|😀)*$", "^[^b]*$", r"^$|\S$"]
PATTERNS = [*LOOSE_PATTERNS, "^#[0-9A-Fa-f]{6}$", "a.", "^(ab)+$", r"\bb\b", r"^@\{.+\}$", r"^\d{1,3}(px|%)?$"]
LAYOUTS = [None, None, None, {"tag": "type"}, {"tag": "type"}, {"tag": "view", "properties": "props"}]
# No key of theirs is among the words, which a spread would lay beside them.
ENVELOPES = [
    "jsonrpc",
    {
        "id": "int",
        "request": {"seq": "$id", "call": "$action", "args": "$data"},
        "event": {"seq": "$id", "call": "$action", "args": "$data"},
        "success": {"seq": "$id", "call": "result", "ok": True, "out": "$data"},
        "failure": {"seq": "$id", "call": "result", "ok": False, "error": {"code": "$code", "text": "$message"}},
        "native": {
            "request": {"seq": "$id", "call": "command", "command": "$action", "args": "$data"},
            "event": {"call": "command", "command": "$action", "args": "$data", "at": "$time"},
        },
    },
    {
        "request": {"v": 1, "head": ["$action", "$id"], "body": "$json"},
        "event": {"v": 1, "note": "$action", "body": "$json"},
        "success": {"v": 1, "answers": "$id", "body": "$json"},
        "cancel": {"v": 1, "drops": "$id"},
    },
    {
        "request": {"op": "$action", "ref": "$id", "...": "$data"},
        "event": {"op": "notify", "inner": {"op": "$action", "...": "$data"}},
        "success": {"op": "done", "ref": "$id", "...": "$data"},
        "failure": {"op": "failed", "ref": "$id", "why": "$message"},
        "cancel": {"op": "cancel", "ref": "$id"},
    },
]
TRANSPORTS = [
    {"ios": {"post": "bus", "as": "object", "receive": "bus"}, "android": {"post": "app.bus", "receive": "bus"}},
    {"ios": {"post": "a b", "replies": True, "receive": {"event": "message"}}},
]


def as_yaml(schema):
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


class SchemaMaker:
    """Makes one module, and more parts for it on demand."""

    def __init__(self, rng, words=WORDS):
        self.nodes = rng.choice(LAYOUTS)
        self.rng = rng
        self.words = words
        self.serial = 0
        self.type_names = []
        # A type may require only those declared before it, and so always has a finite value.
        self.finished = []
        # Those of them that take no null, and the fields of those that are structs.
        self.solid = []
        self.bases = {}
        self.views = []

    def schema(self, module="App"):
        rng = self.rng
        self.type_names = [self.name("Type") for _ in range(rng.randint(2, 6))]
        types = {}
        for name in self.type_names:
            types[name] = self.declaration()
            self.finish(name, types[name])
        self.views = [self.name("View") for _ in range(rng.randint(1, 3))]
        holder = self.name("Holder")
        types[holder] = {
            "fields": {"view": self.node() + "?", "action": "message?", "extra": "attributes?", **self.fields(1)}
        }
        components = {name: self.component() for name in self.views}
        for component in components.values():
            if rng.random() < 0.6:
                component["children"] = self.children()
        modifiers = {self.name("modifier"): self.field() for _ in range(rng.randint(1, 3))}
        modifiers[self.name("modifier")] = {"type": holder, "for": self.some(list(components), 1)}
        schema = {"uigen": 1, "module": module, "types": types, "components": components, "modifiers": modifiers}
        if self.nodes:
            schema["nodes"] = self.nodes
        if rng.random() < 0.8:
            schema["messages"] = self.messages(components)
        schema["bridges"] = {self.name("bridge-"): self.bridge()}
        schema["channels"] = {self.name("Channel"): self.channel()}
        return schema

    def finish(self, name, declaration):
        self.finished.append(name)
        if "fields" in declaration:
            self.bases[name] = declaration["fields"]
        if declaration.keys() & {"fields", "enum", "oneOf", "cases"}:
            self.solid.append(name)

    def chance(self, odds, **keys):
        return keys if self.rng.random() < odds else {}

    def name(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def some(self, items, least=0, most=3):
        return self.rng.sample(items, self.rng.randint(least, min(most, len(items))))

    def expression(self, depth=0, may_recur=False):
        roll = self.rng.random()
        if roll < 0.2 and depth < 2:
            text = f"{self.rng.choice(['list', 'map'])}<{self.expression(depth + 1, may_recur)}>"
        elif roll < 0.3 and may_recur:
            return self.rng.choice(self.type_names) + "?"
        elif roll < 0.6 and self.finished:
            text = self.rng.choice(self.finished)
        else:
            text = self.rng.choice(SCALARS)
        if self.rng.random() < 0.15 and (text in self.solid or text not in self.finished) and text[-1] != "?":
            text = f"nullable<{text}>"
        return text + "?" * (self.rng.random() < 0.25)

    def node(self):
        return f"node<{'|'.join(self.some(self.views, 1))}>" if self.views and self.rng.random() < 0.5 else "node"

    def children(self):
        admitted = self.rng.choice(["any", self.some(self.views, 1)])
        if self.rng.random() < 0.5:
            return admitted
        return {"of": self.rng.choice([admitted, self.node()])} | ({"key": "items"} if self.nodes else {})

    def bounds(self, expression):
        base = expression.removeprefix("nullable<").rstrip("?>").split("<")[0]
        if base in ("int", "double"):
            keys, low = ("min", "max"), self.rng.randint(-2, 2)
        elif base in ("string", "bytes", "list", "map"):
            keys, low = ("minLength", "maxLength"), self.rng.randint(0, 2)
        else:
            return {}
        both = dict(zip(keys, (low, low + self.rng.randint(0, 4)), strict=True))
        bounds = {key: both[key] for key in self.some(list(both), 1)}
        if base != "string" or self.rng.random() < 0.4:
            return bounds
        return self.rng.choice(
            [{"pattern": self.rng.choice(PATTERNS)}, bounds | {"pattern": self.rng.choice(LOOSE_PATTERNS)}]
        )

    def form(self, expression):
        if expression.rstrip("?>").split("<")[-1] == "date" and self.rng.random() < 0.7:
            return {"as": self.rng.choice(["seconds", "milliseconds", "day"])}
        return self.chance(0.08, **{"as": "json"})

    def bounded(self, may_recur=False):
        expression = self.expression(may_recur=may_recur)
        return {"type": expression, **self.chance(0.4, **self.bounds(expression)), **self.form(expression)}

    def field(self):
        if self.rng.random() < 0.06:
            return self.declaration(in_place=True) | self.chance(0.5, optional=True)
        field = self.bounded(may_recur=True)
        base = field["type"].removeprefix("nullable<").rstrip("?>")
        if len(field) == 1 and base in DEFAULTS and self.rng.random() < 0.4:
            if field["type"].startswith("nullable"):
                field["default"] = self.rng.choice([DEFAULTS[base], None])
            else:
                field[self.rng.choice(["default", "default", "const"]) if base != "url" else "default"] = DEFAULTS[base]
        return field

    def fields(self, most=3):
        return {key: self.field() for key in self.some(self.words, 0, most)}

    def entry(self):
        roll = self.rng.random()
        return {} if roll < 0.3 else {"data": self.fields() if roll < 0.7 else self.expression()}

    def cases(self):
        declaration = {"cases": {key: self.entry() for key in self.some(self.words, 1)}}
        if self.rng.random() < 0.5:
            declaration["tag"] = tag = self.tag()
            for key, entry in declaration["cases"].items():
                if isinstance(entry.get("data"), dict) and self.rng.random() < 0.3:
                    entry["data"][tag] = {"type": self.rng.choice(["string", "string?"]), "const": key}
        return {**declaration, "open": self.rng.random() < 0.3}

    def tag(self):
        return "kind"

    def extension(self):
        return self.chance(0.3, extends=self.some(list(self.bases), 1, 2)) if self.bases else {}

    def enum(self):
        values = self.some(self.words, 1)
        if self.rng.random() < 0.3:
            values = {key: self.chance(0.6, aliases=[f"{key}-Alias"]) for key in values}
        return {"enum": values, "open": self.rng.random() < 0.3, **self.chance(0.3, ignoreCase=True)}

    def declaration(self, in_place=False):
        kind = self.rng.choice(["alias", "fields", "fields", "fields", "enum", "numbers", "oneOf", "oneOf", "cases"])
        if kind == "alias" and not in_place:
            return self.bounded()
        if kind == "fields":
            return {"fields": self.fields(4), **self.extension(), **self.chance(0.25, closed=True)}
        if kind == "numbers":
            values = {str(number): self.name("number") for number in self.some([-1, 0, 1, 2], 1, 4)}
            return {"type": "int", "enum": values, "open": self.rng.random() < 0.3}
        if kind == "oneOf":
            return {"oneOf": {self.name("branch"): self.bounded() for _ in range(self.rng.randint(2, 4))}}
        return self.cases() if kind == "cases" else self.enum()

    def availability(self):
        platforms = self.chance(0.1, platforms=self.some(["ios", "android"], 1))
        return platforms | self.chance(0.1, since={"ios": "2.3", "android": "1.9"})

    def component(self):
        return {
            "properties": self.fields(),
            "events": {self.name("onEvent"): {"data": self.fields(2)} for _ in range(self.rng.randint(0, 2))},
            "commands": {key: self.entry() for key in self.some(self.words, 0, 2)},
            **self.extension(),
        }

    def messages(self, components):
        inner, outer = self.cases(), self.cases()
        inner_name = self.name("Inner")
        outer["cases"]["embedded"] = {"data": inner_name}
        events = [f"{name}.{event}" for name, component in components.items() for event in component["events"]]
        if events:
            outer["cases"]["changed"] = {"event": self.rng.choice(events)}
        return {inner_name: inner, self.name("Outer"): outer}

    def bridge_event(self, earlier):
        event = {"data": self.fields()}
        if self.rng.random() < 0.6:
            event["reply"] = self.fields()
        if self.rng.random() < 0.3:
            event["replies"] = {self.name("reply"): {"data": self.fields()}}
        if earlier and self.rng.random() < 0.4:
            event["after"] = self.some(list(earlier), 1)
        return event | self.chance(0.3, once=True, **self.chance(0.5, timeout=5000)) | self.availability()

    def bridge(self):
        events = {}
        for _ in range(self.rng.randint(1, 3)):
            events[self.name("event")] = self.bridge_event(events)
        return {"events": events}

    def payload(self, envelope):
        """Only a template that carries it whole takes one that isn't made of fields."""
        is_whole = envelope and '"..."' not in json.dumps(envelope)
        return self.expression() if is_whole and self.rng.random() < 0.4 else self.fields()

    def request(self, envelope=None):
        request = {"data": self.payload(envelope), "result": self.payload(envelope), **self.availability()}
        request |= self.chance(0.3, errors=["DENIED"])
        if envelope:
            return request | self.chance(0.4, **{"from": "native"})
        return (
            request | self.chance(0.4, acknowledgement=self.fields(2)) | self.chance(0.3, completion=self.name("done."))
        )

    def channel_event(self, envelope=None):
        return {"data": self.payload(envelope), **self.rng.choice([{}, {"from": "web"}, {"from": "native"}])}

    def channel(self):
        envelope = self.rng.choice(ENVELOPES) if self.rng.random() < 0.5 else None
        return {
            **({"envelope": envelope} if envelope else {}),
            **self.chance(0.3, transport=self.rng.choice(TRANSPORTS)),
            "requests": {self.name("ask."): self.request(envelope) for _ in range(self.rng.randint(1, 2))},
            "events": {self.name("tell."): self.channel_event(envelope) for _ in range(self.rng.randint(0, 2))},
        }
