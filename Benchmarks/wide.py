#!/usr/bin/env python3
"""A model of wide, nested structs, shaped as the schemas of server-driven UIs are.

wide.py DIR [SEED] [ELEMENTS]   writes wide.uigen.yaml, and Element.jsonl with screens that fit it
"""

import json
import random
import sys
from pathlib import Path

import workload as shapes
from workload import WORDS, Fields

ELEMENTS = 12
SCREENS = 200
SCALARS = ["string", "string", "int", "double", "bool"]


class Model:
    """`Element` is a union of structs with 30 to 50 fields, which hold smaller structs up to three deep."""

    def __init__(self, seed: int, elements: int = ELEMENTS) -> None:
        self.rng = rng = random.Random(seed)
        self.enums = {f"Choice{i}": rng.sample(WORDS, rng.randint(3, 7)) for i in range(2 * elements)}
        self.structs: dict[str, Fields] = {}
        # Each union's cases, by the value of the tag `type`.
        self.unions: dict[str, Fields] = {}
        self.defaults: dict[tuple[str, str], object] = {}

        parts: list[str] = []
        for name, count in [("Detail", 2 * elements), ("Part", 3 * elements // 2), ("Feature", elements)]:
            layer = [self.add_struct(f"{name}{i}", self.fields(rng.randint(3, 9), parts)) for i in range(count)]
            unions = [self.add_union(f"Any{name}{i}", rng.sample(layer, min(3, count))) for i in range(count // 6)]
            parts = [*parts[::3], *layer, *unions]

        common = self.fields(24, parts) | {"id": "string"}
        for i in range(elements):
            children = {"items": "list<Element>"} if i % 3 == 0 else {}
            self.add_struct(f"Element{i}", self.fields(rng.randint(6, 24), parts) | common | children)
        self.add_union("Element", [f"Element{i}" for i in range(elements)])

    def fields(self, count: int, parts: list[str]) -> Fields:
        """Four in ten hold one of `parts`, and one in ten a list of them. Most are optional."""
        rng, fields = self.rng, Fields()
        while len(fields) < count:
            share = rng.random()
            if parts and share < 0.5:
                kind = rng.choice(parts) + "?" if share < 0.4 else f"list<{rng.choice(parts)}>?"
            else:
                kind = rng.choice([*SCALARS, rng.choice(list(self.enums))]) + "?" * (rng.random() < 0.7)
            fields["_".join(rng.sample(WORDS, 2))] = kind
        return fields

    def add_struct(self, name: str, fields: Fields) -> str:
        self.structs[name] = fields
        for key, kind in fields.items():
            if key != "id" and kind in (*SCALARS, *self.enums) and self.rng.random() < 0.7:
                self.defaults[name, key] = self.value(kind)
        return name

    def add_union(self, name: str, structs: list[str]) -> str:
        self.unions[name] = {struct.lower(): struct for struct in structs}
        return name

    def schema(self) -> str:
        lines = ["uigen: 1", "module: Wide", "types:"]
        lines += (f"  {name}: {{ enum: [{', '.join(values)}] }}" for name, values in self.enums.items())
        lines += (f"  {name}: {{ tag: type, cases: {shapes.flow(cases)} }}" for name, cases in self.unions.items())
        for name, fields in self.structs.items():
            lines += [f"  {name}:", "    fields:"]
            for key, kind in fields.items():
                default = self.defaults.get((name, key))
                field = kind if default is None else json.dumps({"type": kind, "default": default})
                lines.append(f"      {key}: {field}")
        return "\n".join(lines) + "\n"

    def value(self, kind: str, depth: int = 0) -> object:
        """A quarter of the optional fields are set. A field with a default is written, as writers do."""
        rng, kind = self.rng, kind.rstrip("?")
        if kind == "list<Element>":
            return [self.value("Element", depth + 1) for _ in range(rng.randint(2, 6) if depth < 3 else 0)]
        if kind.startswith("list<"):
            return [self.value(kind[5:-1], depth) for _ in range(rng.randint(1, 3))]
        if kind in self.enums:
            return rng.choice(self.enums[kind])
        if kind in self.unions:
            tag, struct = rng.choice(list(self.unions[kind].items()))
            return {"type": tag, **self.record(struct, depth)}
        return self.record(kind, depth) if kind in self.structs else shapes.value(kind, rng)

    def record(self, struct: str, depth: int) -> shapes.JSONObject:
        fields = self.structs[struct].items()
        return {key: self.value(kind, depth) for key, kind in fields if kind[-1] != "?" or self.rng.random() < 0.25}

    def write(self, folder: Path) -> Path:
        """Gives the schema's path."""
        screens = ({"type": "element0", **self.record("Element0", 0)} for _ in range(SCREENS))
        lines = (json.dumps(screen, separators=(",", ":"), ensure_ascii=False) for screen in screens)
        (folder / "Element.jsonl").write_text("\n".join(lines), encoding="utf-8")
        (folder / "wide.uigen.yaml").write_text(self.schema(), encoding="utf-8")
        return folder / "wide.uigen.yaml"


def main(folder: str, seed: str = "1", elements: str = str(ELEMENTS)) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    Model(int(seed), int(elements)).write(Path(folder))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
