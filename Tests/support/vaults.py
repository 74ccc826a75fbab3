"""Random modules that bury `sensitive` values in other types, and traffic in which each of those bears a mark.

The traffic is damaged and echoed, but a secret never moves to a place that the schema declares as plain.
"""

import copy
import json
import random
from typing import NamedTuple

from support.damage import REPLACEMENTS
from support.random_schemas import SchemaMaker, as_yaml

TEXT, NUMBER = "zq7mark", 7351979
KEYS = ["pin", "card", "value", "a/b~c", "é", "type", "constructor", "self"]
# Each sensitive type, with a value for it. Only the closed enum's is faulty.
SCALAR_SECRETS = [
    ({"type": "string"}, TEXT),
    ({"type": "string", "maxLength": 8}, TEXT),
    ({"type": "string", "pattern": "^[a-z0-9]{7}$"}, TEXT),
    ({"type": "int"}, NUMBER),
    ({"type": "date", "as": "milliseconds"}, NUMBER),
    ({"type": "double", "max": NUMBER + 1}, NUMBER + 0.5),
    ({"type": "url"}, f"https://example.com/{TEXT}"),
    ({"type": "any"}, {TEXT: [TEXT, NUMBER]}),
    ({"type": "list<string>", "maxLength": 2}, [TEXT, TEXT]),
    ({"type": "map<int>"}, {TEXT: NUMBER}),
]
DECLARED_SECRETS = [
    ({"enum": ["yes", "no"], "open": True}, TEXT),
    ({"enum": ["yes", "no"], "ignoreCase": True}, TEXT),
    ({"fields": {"digits": "int", "holder": "string"}}, {"digits": NUMBER, "holder": TEXT}),
    ({"fields": {"digits": "int"}, "closed": True}, {"digits": NUMBER}),
    ({"cases": {"none": None, "word": "string"}, "open": True}, {"word": TEXT}),
    ({"cases": {"code": {"data": {"digits": "int"}}}, "tag": "kind"}, {"kind": "code", "digits": NUMBER}),
    ({"oneOf": {"digits": "int", "word": "string"}}, TEXT),
]
MISFITS = [TEXT, TEXT * 9, NUMBER, NUMBER * 10 + 0.5, [TEXT], [NUMBER] * 3, {TEXT: TEXT}, {"kind": TEXT}]
# A module's `nodes`, by its seed.
LAYOUTS = [None, {"tag": "type"}, {"tag": "type", "properties": "props"}]


def is_marked(text):
    return TEXT in text.lower() or str(NUMBER) in text.replace(".", "").replace(",", "")


class Embedded(list):
    """A value that travels as JSON text, with `tail` after it. It stays a list of one until it has been damaged."""

    tail = ""


def as_sent(value):
    if isinstance(value, Embedded):
        return json.dumps(as_sent(value[0])) + value.tail
    if isinstance(value, list):
        return [as_sent(item) for item in value]
    return {key: as_sent(item) for key, item in value.items()} if isinstance(value, dict) else value


class Hoard(NamedTuple):
    """A field's declaration, a value for it, and the path to the secret in that."""

    field: dict
    value: object
    path: tuple = ()


class Trial(NamedTuple):
    route: str
    damage: str
    # For the routes that have an answer, it is the second.
    bodies: list


class VaultMaker(SchemaMaker):
    """Each of its layers takes a hoard, and gives one with the secret a level deeper."""

    def __init__(self, rng, module):
        super().__init__(rng)
        self.module, self.types = module, {}

    def declare(self, declaration):
        name = self.name(f"{self.module}Type")
        self.types[name] = declaration
        return name

    def named(self, hoard):
        """The hoard's type, for a place that takes no `sensitive` of its own."""
        return hoard.field["type"] if len(hoard.field) == 1 else self.declare(hoard.field)

    def hoard(self, depth):
        if self.rng.random() < 0.6:
            field, value = self.rng.choice(SCALAR_SECRETS)
        else:
            declaration, value = self.rng.choice(DECLARED_SECRETS)
            field = {"type": self.declare(declaration)}
        hoard = Hoard({**field, "sensitive": True}, value)
        layers = [self.in_struct, self.in_list, self.in_map, self.in_case, self.in_case, self.in_branch, self.in_text]
        for _ in range(depth):
            hoard = self.rng.choice(layers)(hoard)
        return hoard

    def among_fields(self, hoard):
        """Fields, a value of them, and the path to its secret."""
        key = self.rng.choice(KEYS)
        field = {"type": f"nullable<{self.named(hoard)}>"} if self.rng.random() < 0.2 else hoard.field
        return {"user": "string", key: field}, {"user": "ann", key: hoard.value}, (key, *hoard.path)

    def in_struct(self, hoard):
        fields, value, path = self.among_fields(hoard)
        declaration = {"fields": fields}
        if self.rng.random() < 0.3:
            declaration = {"extends": self.declare(declaration), "fields": {}}
        return Hoard({"type": self.declare({**declaration, "closed": self.rng.random() < 0.3})}, value, path)

    def in_text(self, hoard):
        is_named = "as" in hoard.field or self.rng.random() < 0.5
        field = {"type": self.named(hoard)} if is_named else hoard.field
        return Hoard({**field, "as": "json"}, Embedded([hoard.value]), (0, *hoard.path))

    def in_list(self, hoard):
        return Hoard(
            {"type": f"list<{self.named(hoard)}{self.rng.choice(['', '?'])}>"}, [hoard.value], (0, *hoard.path)
        )

    def in_map(self, hoard):
        return Hoard({"type": f"map<{self.named(hoard)}>"}, {"first": hoard.value}, ("first", *hoard.path))

    def in_case(self, hoard):
        declaration = {"open": self.rng.random() < 0.4}
        is_tagged = self.rng.random() < 0.5
        if self.rng.random() < 0.5:
            data, value, path = self.among_fields(hoard)
        else:
            # A list is never merged with the tag, as a struct would be.
            field, value, path = self.in_list(hoard) if is_tagged else hoard
            data = self.named(Hoard(field, value))
            if is_tagged:
                value, path = {"value": value}, ("value", *path)
        if is_tagged:
            declaration["tag"], value = "kind", {"kind": "held", **value}
        else:
            value, path = {"held": value}, ("held", *path)
        declaration["cases"] = {"empty": None, "held": {"data": data}}
        return Hoard({"type": self.declare(declaration)}, value, path)

    def in_branch(self, hoard):
        """Beside a branch that takes another kind of value, or one that takes the same and ignores the secret."""
        if self.rng.random() < 0.4:
            branches = {"flag": "bool", "held": hoard.field}
        else:
            hoard = self.in_struct(hoard)
            pairs = [("guest", self.declare({"fields": {"user": "string"}})), ("member", hoard.field)]
            branches = dict(self.rng.sample(pairs, 2))
        return hoard._replace(field={"type": self.declare({"oneOf": branches})})


class Vault:
    """A module that sends its hoards by every route. Beside them stand `note` and `count`, which are plain."""

    def __init__(self, uigen, seed):
        self.uigen, self.seed, self.module = uigen, seed, f"Vault{seed}"
        self.rng = random.Random(f"vault {seed}")
        self.layout = LAYOUTS[seed % len(LAYOUTS)]
        maker = VaultMaker(self.rng, self.module)
        self.hoards = {f"slot{depth}": maker.hoard(depth) for depth in range(4)}
        fields = {"note": "string?", "count": {"type": "int?", "max": 9}}
        fields |= {key: {**hoard.field, "type": hoard.field["type"] + "?"} for key, hoard in self.hoards.items()}
        data, echo = f"{self.module}Data", f"{self.module}Echo"
        pad = {
            "properties": {**fields, "inset": f"node<{self.module}Pad>?"},
            "events": {"onTap": {"data": data}},
            "commands": {"fill": data},
            "children": "any",
        }
        schema = {
            "uigen": 1,
            "module": self.module,
            **({"nodes": self.layout} if self.layout else {}),
            "types": {**maker.types, data: {"fields": fields}, echo: {"fields": {"echo": "any?", "again": data + "?"}}},
            "components": {f"{self.module}Pad": pad},
            "modifiers": {f"guarded{seed}": data},
            "messages": {f"{self.module}Message": {"cases": {"done": None, "fill": data}}},
            "bridges": {f"vault{seed}": {"events": {"fill": {"data": data, "reply": echo}}}},
            "channels": {f"{self.module}Channel": {"requests": {f"fill{seed}": {"data": data, "result": echo}}}},
        }
        self.path = uigen.write(f"vault{seed}/schema.uigen.yaml", as_yaml(schema))

    def trials(self, rounds=4):
        """Each hoard by each route: once as it is, and `rounds` times damaged."""
        trials = []
        for key in self.hoards:
            for route in ROUTES:
                for damage in ["none", *self.rng.choices(list(DAMAGES), k=rounds)]:
                    trials.append(Trial(route, damage, ROUTES[route](self, self.damaged(key, damage))))
        return trials

    def damaged(self, key, damage):
        """A value of the module's `Data` that holds one hoard."""
        hoard = self.hoards[key]
        root = [{"note": "hello", key: copy.deepcopy(hoard.value)}]
        DAMAGES[damage](_slots_along(root, (0, key, *hoard.path)), self.rng)
        return as_sent(root[0])

    def controls(self):
        """Traffic with the mark in a plain field, where it must show."""
        plain = [{"note": TEXT}, {"count": NUMBER}]
        return [Trial(route, "none", ROUTES[route](self, data)) for route in ROUTES for data in plain]

    def bridged(self, data, reply=None, event="fill"):
        head = {"id": "1", "component": f"vault{self.seed}", "event": event}
        return [{**head, "data": data}, {**head, "data": reply or {}}]

    def requested(self, data, /, action="fill", **answer):
        head, action = {"version": "1.0", "correlationId": "1", "timestamp": 1}, f"{action}{self.seed}"
        return [
            {**head, "type": "request", "payload": {"action": action, "data": data}},
            {**head, "type": "response", "payload": {"action": action, "status": "success", **answer}},
        ]

    def node(self, *attributes):
        attributes = [["id", "pad"], *attributes]
        if not self.layout:
            return {"type": f"{self.module}Pad", "attributes": attributes}
        keys = {"props": dict(attributes)} if "properties" in self.layout else dict(attributes)
        return {**keys, "type": f"{self.module}Pad"}

    def with_inset(self, data):
        """A node in a property, where a flat one needs no tag."""
        [node] = self.with_properties(data)
        if self.layout:
            del node["type"]
        return [self.node(["inset", node if self.layout else {"$type": "node", "value": node}])]

    def with_properties(self, data):
        return [self.node(*map(list, data.items())) if isinstance(data, dict) else self.node(["slot0", data])]

    def outbound(self, message, context):
        context = {"nodeId": "pad", **context} if isinstance(context, dict) else context
        return [self.node(["onTap", "done"]), {"message": message, "context": context}]


def _failure(data):
    return {"code": "FAILED", "message": f"can't take {json.dumps(data)}", "recoverable": False}


ROUTES = {
    "reply": lambda vault, data: vault.bridged(data, {"again": data}),
    "reply that is the send": lambda vault, data: vault.bridged(data, data),
    "unknown event": lambda vault, data: vault.bridged(data, data, event="other"),
    "response": lambda vault, data: vault.requested(data, data={"again": data}),
    "response that is the request": lambda vault, data: vault.requested(data, data=data),
    "response with an any": lambda vault, data: vault.requested(data, data={"echo": data}),
    "failure": lambda vault, data: vault.requested(data, status="error", error=_failure(data)),
    "unknown action": lambda vault, data: vault.requested(data, action="other", data=data),
    "property": Vault.with_properties,
    "child": lambda vault, data: [{**vault.node(), "children": vault.with_properties(data)}],
    "node in a property": Vault.with_inset,
    "modifier": lambda vault, data: [vault.node([f"guarded{vault.seed}", data])],
    "event": lambda vault, data: [vault.node(["onTap", {"fill": data}])],
    "message": lambda vault, data: vault.outbound({"fill": data}, {}),
    "context": lambda vault, data: vault.outbound("done", data),
    "command": lambda vault, data: [vault.node(), {"nodeId": "pad", "message": {"fill": data}}],
    "command for an unknown node": lambda vault, data: [{"nodeId": "gone", "message": {"fill": data}}],
}


def _slots_along(owner, path):
    """The (owner, key) of each value on the way to a secret. The last is the secret's own."""
    slots = []
    for key in path:
        slots.append((owner, key))
        owner = owner[key]
    return slots


def _siblings(slots):
    return [(owner, other) for owner, key in slots if isinstance(owner, dict) for other in owner if other != key]


def _misfit(slots, rng):
    owner, key = slots[-1]
    owner[key] = rng.choice(MISFITS)


def _remove_sibling(slots, rng):
    owner, key = rng.choice(_siblings(slots))
    del owner[key]


def _replace_sibling(slots, rng):
    owner, key = rng.choice(_siblings(slots))
    owner[key] = rng.choice(REPLACEMENTS)


def _rename_case(slots, rng):
    cases = [(owner, key) for owner, key in slots if isinstance(owner, dict) and (key == "held" or "kind" in owner)]
    if not cases:
        return _misfit(slots, rng)
    owner, key = rng.choice(cases)
    owner.update({"other": owner.pop(key)} if key == "held" else {"kind": "other"})


def _spell_as_text(slots, rng):
    owner, key = rng.choice(slots[:-1])
    owner[key] = json.dumps(as_sent(owner[key]), separators=(",", ":"))


def _texts(slots):
    return [(owner, key) for owner, key in slots if isinstance(owner[key], Embedded)]


def _break_text(slots, rng):
    if not _texts(slots):
        return _misfit(slots, rng)
    owner, key = rng.choice(_texts(slots))
    owner[key].tail = rng.choice([",", "}", " 1"])


def _spell_out_text(slots, rng):
    if not _texts(slots):
        return _misfit(slots, rng)
    owner, key = rng.choice(_texts(slots))
    owner[key] = owner[key][0]


def _wrap_in_list(slots, rng):
    owner, key = rng.choice(slots)
    owner[key] = [owner[key]]


DAMAGES = {
    "none": lambda slots, rng: None,
    "wrong type": _misfit,
    "missing sibling": _remove_sibling,
    "faulty sibling": _replace_sibling,
    "unknown case": _rename_case,
    "JSON text": _spell_as_text,
    "broken text": _break_text,
    "value for text": _spell_out_text,
    "list": _wrap_in_list,
}


def leaks(trials, answers):
    """Each marked line in a driver's answers, after its outlet and before its trial."""
    return [
        (outlet, line, *trial)
        for trial, answer in zip(trials, answers, strict=True)
        for outlet, lines in answer.items()
        for line in lines
        if is_marked(line)
    ]


def assert_no_leaks(found):
    shortest = {}
    for leak in sorted(found, key=lambda leak: -len(json.dumps(leak))):
        shortest[leak[0], leak[2], leak[3]] = json.dumps(leak, ensure_ascii=False)
    assert not found, f"{len(found)} leaks:\n" + "\n".join(sorted(shortest.values(), key=len)[:12])
