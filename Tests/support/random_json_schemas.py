"""Random JSON Schemas over a few keys and values, so that random values often fit them."""

import random
from typing import Any

KEYS = ["a", "b", "kind"]
WORDS = ["a", "b", "ab", "B", ""]
NUMBERS = [0, 1, 2, -1, 1.5]
SCALARS = [*WORDS, *NUMBERS, True, False, None]


def random_value(rng: random.Random, depth: int = 3) -> Any:
    roll = rng.random()
    if depth == 0 or roll < 0.4:
        return rng.choice(SCALARS)
    if roll < 0.55:
        return [random_value(rng, depth - 1) for _ in range(rng.randrange(3))]
    return {key: random_value(rng, depth - 1) for key in KEYS if rng.random() < 0.5}


class JSONSchemaMaker:
    """Makes a document of draft 2020-12, whose definitions are named `T0`, `T1` and so on."""

    def __init__(self, rng: random.Random, count: int):
        self.rng, self.count, self.current = rng, count, 0

    def document(self) -> dict:
        definitions = {}
        for number in range(self.count):
            self.current = number
            definitions[f"T{number}"] = self.schema(3, is_in_place=True)
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", "$defs": definitions}

    def schema(self, depth: int, is_in_place: bool = False) -> Any:
        """In place, it refers only to earlier definitions, so no reference is circular."""
        rng, targets = self.rng, self.current if is_in_place else self.count
        roll = rng.random()
        if roll < 0.15 and targets:
            return {"$ref": f"#/$defs/T{rng.randrange(targets)}"}
        if roll < 0.18:
            return rng.random() < 0.7
        if depth == 0 or roll < 0.4:
            return self.scalar()
        if roll < 0.5:
            return self.array(depth)
        if roll < 0.75:
            return self.object(depth)
        if roll < 0.8:
            return self.tagged(depth)
        keyword = rng.choice(["anyOf", "anyOf", "oneOf", "allOf"])
        own = self.object(depth - 1) if depth > 1 and rng.random() < 0.3 else {}
        own |= self.some(0.1, unevaluatedProperties=False) | self.some(0.05, **{"not": self.scalar()})
        return own | {keyword: [self.schema(depth - 1, is_in_place) for _ in range(rng.randint(1, 3))]}

    def some(self, chance: float, **keywords: Any) -> dict:
        return {key: value for key, value in keywords.items() if self.rng.random() < chance}

    def scalar(self) -> dict:
        rng = self.rng
        bounds = {key: rng.choice(NUMBERS) for key in ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]}
        text = self.some(0.3, minLength=1, maxLength=1, pattern=rng.choice(["^a", "b$", "^([aA]|[bB])$", "(?!a)"]))
        return self.some(0.15, default=random_value(rng, 1)) | rng.choice(
            [
                {"type": "string"} | text,
                {"type": rng.choice(["integer", "number"])} | self.some(0.25, **bounds),
                {"type": rng.sample(["string", "integer", "number", "boolean", "null", "array", "object"], 2)} | text,
                {"enum": rng.sample(WORDS, 2)},
                {"enum": [rng.choice(NUMBERS), rng.choice([*WORDS, None]), 7]},
                {"const": random_value(rng, 1)},
                text | self.some(0.2, **bounds),
            ]
        )

    def array(self, depth: int) -> dict:
        items = self.schema(depth - 1)
        rare = self.some(0.1, prefixItems=[self.schema(0)], uniqueItems=True, unevaluatedItems=False)
        return {"type": "array"} | self.some(0.8, items=items) | self.some(0.2, minItems=1, maxItems=1) | rare

    def object(self, depth: int) -> dict:
        rng = self.rng
        properties = {key: self.schema(depth - 1) for key in KEYS if rng.random() < 0.5}
        rest = rng.choice([False, False, self.schema(0)])
        return (
            {"type": "object"}
            | self.some(0.85, properties=properties)
            | self.some(0.6, required=rng.sample(KEYS, rng.randint(1, 2)))
            | self.some(0.3, additionalProperties=rest)
            | self.some(0.06, patternProperties={"^a": self.schema(0)}, minProperties=1, maxProperties=1)
        )

    def tagged(self, depth: int) -> dict:
        words, head = self.rng.sample(WORDS, 2), {"type": "object", "required": ["kind"]}
        tags = [{"properties": {"kind": {"const": word}}} for word in words]
        if self.rng.random() < 0.5:
            return head | {"oneOf": [{"allOf": [tag, self.object(depth - 1 or 1)]} for tag in tags]}
        conditions = [
            {"if": tag, "then": self.object(depth - 1 or 1)} | self.some(0.2, **{"else": {"required": ["a"]}})
            for tag in tags
        ]
        return head | self.some(0.6, properties={"kind": {"enum": [*words, "other"]}}) | {"allOf": conditions}
