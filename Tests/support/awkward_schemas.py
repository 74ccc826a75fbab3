"""Random schemas with awkward names and text, imports, notes, and types that hold nodes and messages."""

import json
import re
import unicodedata
from pathlib import Path

from support.random_schemas import SchemaMaker


def _read_names():
    _, *parts = re.split(r"^\[(.*)\]$", Path(__file__).with_name("awkward_names.txt").read_text(), flags=re.MULTILINE)
    return {title: text.split() for title, text in zip(parts[::2], parts[1::2], strict=True)}


MINED = _read_names()
ODD_KEYS = [
    *["2x", "16:9", "0", "-1", "1.10", "", "+", "_", "__proto__", "$infinity", "$redacted", "$type", "a b", "a/b~c"],
    *[
        "x.y",
        'q"',
        "\\",
        "*/",
        "${x}",
        "`",
        "é",
        "ß",
        "ǆ",
        "İ",
        "名前",
        "नाम",
        "𐐀",
        "😀",
        "٣",
        "URL",
        "HTTP_CODE",
        "_id",
    ],
]
TEXTS = ["*/ /* \\(x) ${x}", 'a\rb\u2028c """ #" `', "- Parameter x: y\n\n@ts-expect-error\n", "\0\x85\u202e", "<#x#>"]
SUFFIXES = ["Node", "Input", "Properties", "Context", "Command", "Result", "Reply", "Error", "Call", "Bridge", "Host"]
# What a name is for decides the others that it must differ from. Any stem that isn't here is a scope of its own.
SCOPES = {"Type": "top", "Holder": "top", "View": "top", "Inner": "top", "Outer": "top", "Channel": "top"}
SCOPES |= {"ask.": "action", "tell.": "action", "done.": "action", "onEvent": "key", "reply": "event"}
# A log can only be checked if these differ across modules too.
SHARED_STEMS = {"View", "modifier", "bridge-", "Channel", "ask.", "tell.", "done."}


def identity(key):
    """Roughly what `check` compares, erring towards calling two keys the same."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", key)).casefold() or key


def _admit_any_node(*parts):
    for part in parts:
        for key, value in part.items() if isinstance(part, dict) else ():
            if isinstance(value, str):
                part[key] = re.sub(r"\bnode<[^>]*>", "node", value)
            _admit_any_node(value)


class AwkwardMaker(SchemaMaker):
    """Makes one module, which imports those that `imports` made."""

    def __init__(self, rng, imports=()):
        super().__init__(rng, words=[])
        self.imports = imports
        self.nodes = imports[0].nodes if imports else self.nodes
        # Every name so far, and its stem, in this module and those that it imports.
        self.named = imports[0].named if imports else []
        self.taken = {(SCOPES.get(stem, stem), identity(name)) for stem, name in self.named if stem in SHARED_STEMS}
        self.start = len(self.named)
        self.finished = [f"{other.module}.{name}" for other in imports for name in other.own("Type")]
        self.solid = [
            f"{other.module}.{name}" for other in imports for name in other.own("Type") if name in other.solid
        ]
        self.bases = {
            f"{other.module}.{name}": other.bases[name]
            for other in imports
            for name in other.own("Type")
            if name in other.bases
        }
        self.generic_types = []
        self.leaves = []
        self.words = [self.name("key") for _ in range(6)]

    def own(self, stem):
        return [name for its_stem, name in self.named[self.start : getattr(self, "end", None)] if its_stem == stem]

    def word(self, is_type):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.12:
            return rng.choice(ODD_KEYS)
        if roll < 0.3 and self.named:
            word = rng.choice(self.named)[1] + rng.choice(SUFFIXES) * (rng.random() < 0.4)
        else:
            word = rng.choice(MINED[rng.choice([*MINED, "output-words"])])
        first = word[:1].upper() if is_type else word[:1].lower()
        return first + word[1:] if rng.random() < 0.8 else word

    def name(self, stem):
        scope = SCOPES.get(stem, stem)
        form = {"top": r"[^\s<>\[\]?,|!=:(){}.]+", "number": r"[^\W_]+", "bridge-": r"[^\s\]]+"}.get(scope, r".*")
        if stem in ("onEvent", "Module"):
            form = r"[^.]+" if stem == "onEvent" else r"[A-Za-z][A-Za-z0-9]*"
        while True:
            name = self.word(is_type=scope in ("top", "Module"))
            if re.fullmatch(form, name) and (scope, identity(name)) not in self.taken:
                self.taken.add((scope, identity(name)))
                self.named.append((stem, name))
                return name

    def noted(self, mapping, may_rename=True):
        """Now and then, adds what every heading may have."""
        rng = self.rng
        notes = {"doc": rng.choice(TEXTS), "deprecated": rng.choice([True, *TEXTS]), "since": "1.10"}
        notes["platforms"] = ["ios"]
        notes = {key: note for key, note in notes.items() if rng.random() < 0.07}
        if may_rename and rng.random() < 0.04:
            notes["name"] = self.name("number")
        return mapping | notes

    def expression(self, depth=0, may_recur=False):
        roll = self.rng.random()
        if roll < 0.4 and self.leaves:
            return self.rng.choice(["{}", "{}", "{}?", "list<{}>", "map<{}?>?"]).format(self.rng.choice(self.leaves))
        if roll > 0.93:
            return self.rng.choice(["list<{}>", "map<{}>", "list<{}?>", "{}"]).format(self.rng.choice(self.type_names))
        return super().expression(depth, may_recur)

    def bounded(self, may_recur=False):
        return self.noted(super().bounded(may_recur) | ({"sensitive": True} if self.rng.random() < 0.06 else {}))

    def field(self):
        field = super().field()
        if field.get("type") == "string" and "default" in field:
            field["default"] = self.rng.choice(TEXTS)
        return field

    def fields(self, most=3):
        self.words = [*self.words[1:], self.name("key")] if self.rng.random() < 0.4 else self.words
        return super().fields(most)

    def entry(self):
        return self.noted(super().entry())

    def tag(self):
        return self.name("key")

    def declaration(self, in_place=False):
        declaration = super().declaration(in_place)
        if isinstance(declaration.get("enum"), list) and self.rng.random() < 0.5:
            declaration["enum"] = {key: self.noted({}) for key in declaration["enum"]}
        return self.noted(declaration)

    def component(self):
        component = super().component()
        for field in component["properties"].values():
            field |= {"positional": True} if self.rng.random() < 0.2 else {}
        component["events"] = {key: self.noted(self.named_data(event)) for key, event in component["events"].items()}
        return self.noted(component | ({"emits": True} if self.rng.random() < 0.2 else {}))

    def named_data(self, entry):
        """Now and then, gives a declared struct in the place of a payload's fields."""
        for key in ("data", "reply", "result", "acknowledgement"):
            if isinstance(entry.get(key), dict) and self.rng.random() < 0.25:
                name = self.name("Holder")
                self.structs[name], entry[key] = (
                    self.noted({"fields": entry[key], **self.chance(0.3, closed=True)}),
                    name,
                )
        return entry

    def bridge_event(self, earlier):
        return self.noted(self.named_data(super().bridge_event(earlier)))

    def request(self, envelope=None):
        request = super().request(envelope)
        if "errors" in request:
            request["errors"] = [self.name("error") for _ in range(self.rng.randint(0, 3))]
        options = {"timeout": 5000} | ({} if envelope else {"capability": self.word(False)})
        return self.noted(self.named_data(request) | {key: options[key] for key in self.some(list(options))})

    def channel_event(self, envelope=None):
        return self.noted(self.named_data(super().channel_event(envelope)))

    def channel(self):
        names = {key: self.rng.choice(["a b", 'x.y"', "constructor"]) for key in self.some(["handler", "global"])}
        channel = super().channel()
        return self.noted(channel if "transport" in channel else channel | names)

    def bridge(self):
        return self.noted(super().bridge())

    def schema(self, module):
        self.module, self.structs = module, {}
        schema = self.noted(super().schema(module), may_rename=False)
        schema = {key: value for key, value in schema.items() if key not in ("deprecated", "since", "platforms")}
        self.plain_properties = {key: list(value["properties"]) for key, value in schema["components"].items()}
        self.add_generics(schema)
        self.thin_out(schema)
        schema["types"] |= self.structs
        schema["imports"] = [other.module for other in self.imports]
        if self.rng.random() < 0.15:
            schema["prefix"] = self.rng.choice(["Acme", "UI", "Date", "x", "View"])
        self.end = len(self.named)
        return schema

    def thin_out(self, schema):
        """Drops some sections: a module without them is a case too, and quicker to compile."""
        for section in ("bridges", "channels"):
            if self.rng.random() < 0.65:
                schema[section] = {}
        if self.rng.random() < 0.5:
            schema["components"] = {}
            _admit_any_node(schema["types"], schema["modifiers"])
            schema["modifiers"] = {key: field for key, field in schema["modifiers"].items() if "for" not in field}
            for message in schema.get("messages", {}).values():
                message["cases"].pop("changed", None)
        text = json.dumps(schema)
        self.structs = {name: struct for name, struct in self.structs.items() if json.dumps(name) in text}

    def add_generics(self, schema):
        """Adds types, properties and modifiers that hold nodes and messages."""
        inherited = [f"{other.module}.{name}" for other in self.imports for name in other.generic_types]
        self.leaves = ["node", self.node(), "nullable<node>", "message", "attributes", *inherited]
        for _ in range(self.rng.randint(1, 2)):
            name = self.name("Holder")
            self.type_names = [*self.type_names[:1], name]
            schema["types"][name] = self.declaration()
            self.generic_types.append(name)
            self.leaves += [name, name]
        component = self.rng.choice(list(schema["components"].values()))
        component["properties"][self.name("key")] = self.field()
        schema["modifiers"][self.name("modifier")] = self.field()
        self.leaves = []
