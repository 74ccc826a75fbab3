"""Seeded random schemas that use the whole language, as dictionaries. Nearly all of them pass `uigen check`.

Keys of fields and values come from a few words, so that branches and cases overlap often. Every other name is unique.
"""

import json

WORDS = ["a", "b", "c", "size", "value", "é"]
SCALARS = ["string", "string", "int", "int", "double", "bool", "date", "url", "uuid", "bytes", "any"]
DEFAULTS = {"string": "ab", "int": 2, "double": 1.5, "bool": True, "url": "https://example.com/"}


def as_yaml(schema):
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


class SchemaMaker:
    """Makes one module, and more parts for it on demand."""

    def __init__(self, rng, words=WORDS):
        self.rng = rng
        self.words = words
        self.serial = 0
        self.type_names = []
        # A type may require only those declared before it, and so always has a finite value.
        self.finished = []

    def schema(self, module="App"):
        rng = self.rng
        self.type_names = [self.name("Type") for _ in range(rng.randint(2, 6))]
        types = {}
        for name in self.type_names:
            types[name] = self.declaration()
            self.finished.append(name)
        holder = self.name("Holder")
        types[holder] = {"fields": {"view": "node?", "action": "message?", "extra": "attributes?", **self.fields(1)}}
        components = {self.name("View"): self.component() for _ in range(rng.randint(1, 3))}
        for component in components.values():
            if rng.random() < 0.6:
                component["children"] = rng.choice(["any", self.some(list(components), 1)])
        modifiers = {self.name("modifier"): self.field() for _ in range(rng.randint(1, 3))}
        modifiers[self.name("modifier")] = {"type": holder, "for": self.some(list(components), 1)}
        schema = {"uigen": 1, "module": module, "types": types, "components": components, "modifiers": modifiers}
        if rng.random() < 0.8:
            schema["messages"] = self.messages(components)
        schema["bridges"] = {self.name("bridge-"): self.bridge()}
        schema["channels"] = {self.name("Channel"): self.channel()}
        return schema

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
        return text + "?" * (self.rng.random() < 0.25)

    def bounds(self, expression):
        base = expression.rstrip("?").split("<")[0]
        if base in ("int", "double"):
            keys, low = ("min", "max"), self.rng.randint(-2, 2)
        elif base in ("string", "bytes", "list", "map"):
            keys, low = ("minLength", "maxLength"), self.rng.randint(0, 2)
        else:
            return {}
        both = dict(zip(keys, (low, low + self.rng.randint(0, 4)), strict=True))
        return {key: both[key] for key in self.some(list(both), 1)}

    def bounded(self, may_recur=False):
        expression = self.expression(may_recur=may_recur)
        return {"type": expression, **(self.bounds(expression) if self.rng.random() < 0.4 else {})}

    def field(self):
        field = self.bounded(may_recur=True)
        if len(field) == 1 and field["type"] in DEFAULTS and self.rng.random() < 0.4:
            field[self.rng.choice(["default", "default", "const"]) if field["type"] != "url" else "default"] = DEFAULTS[
                field["type"]
            ]
        return field

    def fields(self, most=3):
        return {key: self.field() for key in self.some(self.words, 0, most)}

    def entry(self):
        roll = self.rng.random()
        return {} if roll < 0.3 else {"data": self.fields() if roll < 0.7 else self.expression()}

    def cases(self):
        declaration = {"cases": {key: self.entry() for key in self.some(self.words, 1)}}
        if self.rng.random() < 0.5:
            declaration["tag"] = "kind"
        return {**declaration, "open": self.rng.random() < 0.3}

    def declaration(self):
        kind = self.rng.choice(["alias", "fields", "fields", "fields", "enum", "numbers", "oneOf", "oneOf", "cases"])
        if kind == "alias":
            return self.bounded()
        if kind == "fields":
            return {"fields": self.fields(4)}
        if kind == "enum":
            return {"enum": self.some(self.words, 1), "open": self.rng.random() < 0.3}
        if kind == "numbers":
            values = {str(number): self.name("number") for number in self.some([-1, 0, 1, 2], 1, 4)}
            return {"type": "int", "enum": values, "open": self.rng.random() < 0.3}
        if kind == "oneOf":
            return {"oneOf": {self.name("branch"): self.bounded() for _ in range(self.rng.randint(2, 4))}}
        return self.cases()

    def component(self):
        return {
            "properties": self.fields(),
            "events": {self.name("onEvent"): {"data": self.fields(2)} for _ in range(self.rng.randint(0, 2))},
            "commands": {key: self.entry() for key in self.some(self.words, 0, 2)},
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
        return event

    def bridge(self):
        events = {}
        for _ in range(self.rng.randint(1, 3)):
            events[self.name("event")] = self.bridge_event(events)
        return {"events": events}

    def request(self):
        request = {"data": self.fields(), "result": self.fields()}
        if self.rng.random() < 0.4:
            request["acknowledgement"] = self.fields(2)
        if self.rng.random() < 0.3:
            request["completion"] = self.name("done.")
        if self.rng.random() < 0.3:
            request["errors"] = ["DENIED"]
        return request

    def channel_event(self):
        return {"data": self.fields(), **self.rng.choice([{}, {"from": "web"}, {"from": "native"}])}

    def channel(self):
        return {
            "requests": {self.name("ask."): self.request() for _ in range(self.rng.randint(1, 2))},
            "events": {self.name("tell."): self.channel_event() for _ in range(self.rng.randint(0, 2))},
        }
