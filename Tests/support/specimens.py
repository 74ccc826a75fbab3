"""A random schema that `check` accepts, with the parts through which the drivers reach all of its types."""

import json
import random
import re

from support.awkward_schemas import AwkwardMaker
from support.damage import damaged
from support.logs import errors_by_record, sample
from support.random_schemas import as_yaml

ATTEMPTS = 50


class Specimen:
    """Its last module gains `Proof`, a struct of every plain type; `ProofView`, for the others; and a root message."""

    def __init__(self, uigen, seed):
        self.uigen, self.seed = uigen, seed
        self.path = uigen.folder / f"{seed}/schema.uigen.yaml"
        for attempt in range(ATTEMPTS):
            self.rng = random.Random(seed * ATTEMPTS + attempt)
            self.make()
            if self.is_accepted():
                break
        else:
            raise AssertionError(f"seed {seed} gives no schema that passes")
        self.add_defaults()

    def make(self):
        self.makers, self.modules = [], []
        for _ in range(self.rng.choice([1, 1, 1, 1, 1, 1, 1, 2, 2, 3])):
            maker = AwkwardMaker(self.rng, tuple(self.makers))
            maker.taken |= {("Module", other.module.lower()) for other in self.makers}
            self.modules.append(maker.schema(maker.name("Module")))
            self.makers.append(maker)
            self.enlarge(self.modules[-1])
        self.main, self.nodes = self.modules[-1], self.makers[-1].nodes

        def all_of(names):
            qualified = [f"{maker.module}.{name}" for maker in self.makers[:-1] for name in names(maker)]
            return {f"t{index}": name for index, name in enumerate([*qualified, *names(self.makers[-1])])}

        self.plain_types = all_of(lambda maker: maker.own("Type") + maker.own("Outer"))
        generic_types = all_of(lambda maker: maker.generic_types)
        self.probe = {key: name + "?" for key, name in self.plain_types.items()}
        self.main["types"][f"Proof{self.seed}"] = {"fields": self.probe}
        self.main["bridges"]["proof"] = {"events": {"set": f"Proof{self.seed}"}}
        self.main["components"]["ProofView"] = {"properties": {key: name + "?" for key, name in generic_types.items()}}
        root = {"cases": {"done": None, **all_of(lambda maker: maker.own("Outer"))}}
        self.main.setdefault("messages", {})[f"Proof{self.seed}Message"] = root

    def enlarge(self, module):
        """Makes some structs, components and enums so large that Swift stores them in another way."""
        rng, ballast = random.Random(self.rng.getstate()[1][-1] + self.seed), f"Ballast{len(self.modules)}"
        holders = [*_values_under("fields", module["types"]), *_values_under("properties", module["components"])]
        for number, fields in enumerate(holders):
            if rng.random() < 0.4:
                fields |= {f"{ballast.lower()}x{number}{side}": {"type": ballast + "?"} for side in "ab"}
        for declaration in module["types"].values():
            if "enum" in declaration and rng.random() < 0.3:
                values, more = declaration["enum"], [str(number) for number in range(100, 200)]
                if isinstance(values, list):
                    values += more
                else:
                    values |= {key: f"n{key}" if "type" in declaration else {} for key in more}
        module["types"][ballast] = {"fields": dict.fromkeys("abcdefghijk", "bool?")}

    def is_accepted(self):
        text = "---\n".join(map(as_yaml, self.modules))
        # YAML takes these only as escapes.
        text = re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: ascii(found[0])[1:-1], text)
        self.uigen.write(self.path, text)
        result = self.uigen("check", self.path)
        assert result.returncode in (0, 1), result.stderr
        return result.returncode == 0

    def sampled(self):
        """Values of `Proof`, each with one field, and trees."""
        records = sample(self.uigen, self.path, "--seed", self.seed, "--count", 80)
        bodies = [record["body"] for record in records if record["body"] != "ready"]
        probes = [body["data"] for body in bodies if body.get("component") == "proof"]
        values = [{key: value} for data in probes for key, value in data.items() if key in self.probe]
        trees = [body for body in bodies if self.is_tree(body)]
        return _distinct(values), _distinct(trees)[:12]

    def is_tree(self, body):
        if not self.nodes:
            return "attributes" in body
        return any(body.get(self.nodes["tag"]) in list(module["components"]) for module in self.modules)

    def has_forms_in_branches(self):
        """JavaScript doesn't keep a value's branch, so it may write the value in another branch's form."""
        types = {name: body for module in self.modules for name, body in module["types"].items()}

        def is_formed(field):
            name = re.sub(r".*[<.]|[>?]", "", field.get("type", ""))
            return "as" in field or name in types and "type" in types[name] and is_formed(types.pop(name))

        return any(
            is_formed(branch) for branches in _values_under("oneOf", self.modules) for branch in branches.values()
        )

    def add_defaults(self):
        """Gives each plain type a default: a sampled value, which `check` must take as the validator does."""
        values = [(key, value) for data in self.sampled()[0] for key, value in data.items() if value is not None]
        self.rng.shuffle(values)
        defaults = {key: {"type": self.plain_types[key], "default": value} for key, value in values}
        self.main["types"][f"Proof{self.seed}Defaults"] = {"fields": defaults}
        self.probe["defaults"] = f"Proof{self.seed}Defaults?"
        assert self.is_accepted(), self.uigen("check", self.path).stdout

    def inputs(self):
        """Sound values and damaged ones, each after the name of its kind."""
        values, trees = self.sampled()
        values.append({"defaults": {}})
        wrecks = [damaged(self.rng.choice(values), self.rng) for _ in range(80)]
        inputs = [("value", value) for value in _distinct(values + wrecks) if isinstance(value, dict)]
        inputs += [("tree", tree) for tree in _distinct(trees + [self.damaged_node(tree) for tree in trees * 3])]
        ruins = [damaged(tree, self.rng) for tree in trees * 4]
        return inputs + [("salvage", tree) for tree in _distinct(trees + ruins) if self.is_tree(tree)]

    def damaged_node(self, tree):
        """Only plain properties are damaged: in the rest of a tree, generated readers keep what they don't know."""
        tag = self.nodes["tag"] if self.nodes else "type"
        plain = [key for maker in self.makers for key in maker.plain_properties.get(tree[tag], [])]
        attributes = self.attributes(tree)
        wreck = damaged({key: value for key, value in attributes.items() if key in plain}, self.rng)
        pairs = [[key, value] for key, value in attributes.items() if key not in plain]
        pairs += [[key, value] for key, value in wreck.items() if key in plain] if isinstance(wreck, dict) else []
        if not self.nodes:
            return {"type": tree["type"], "attributes": pairs}
        return {
            tag: tree[tag],
            **({self.nodes["properties"]: dict(pairs)} if "properties" in self.nodes else dict(pairs)),
        }

    def attributes(self, node):
        """The value that each key of a node has first, which is the one that counts."""
        if self.nodes:
            return (node.get(self.nodes["properties"]) or {}) if "properties" in self.nodes else node
        return {key: rest[0] if rest else True for key, *rest in reversed(node["attributes"])}

    def errors(self, inputs):
        """For each input, the code and pointer of every error that the validator finds."""
        bodies = [
            {"id": "1", "component": "proof", "event": "set", "data": value} if kind == "value" else value
            for kind, value in inputs
        ]
        records = [{"from": "web", "body": body} for body in bodies]
        return [
            [(error["code"], error["pointer"].removeprefix("/data")) for error in errors]
            for errors in errors_by_record(self.uigen, records, self.path)
        ]


def _values_under(key, part):
    if isinstance(part, dict) and isinstance(part.get(key), dict):
        yield part[key]
    for child in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _values_under(key, child)


def _distinct(values):
    return list({json.dumps(value): value for value in values}.values())
