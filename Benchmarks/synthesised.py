"""The peer of generated Swift: the same model as people would write it, with synthesised Codable."""

import re

SCALARS = {"string": "String", "int": "Int", "double": "Double", "bool": "Bool"}


def swift_type(kind: str) -> str:
    if kind.endswith("?"):
        return swift_type(kind[:-1]) + "?"
    return f"[{swift_type(kind[5:-1])}]" if kind.startswith("list<") else SCALARS.get(kind, kind)


def struct(name: str, fields: dict[str, str]) -> str:
    types = {field: swift_type(kind) for field, kind in fields.items()}
    parameters = ", ".join(f"{field}: {kind}{' = nil' * kind.endswith('?')}" for field, kind in types.items())
    return (
        f"public struct {name}: Codable, Hashable, Sendable {{\n"
        + "".join(f"  public var {field}: {kind}\n" for field, kind in types.items())
        + f"  public init({parameters}) {{\n"
        + "".join(f"    self.{field} = {field}\n" for field in types)
        + "  }\n}\n"
    )


def components(schema: str) -> str:
    """workload.py's components. As for flatc, a component is a plain struct, and an event a string."""
    source = ""
    for name, values in re.findall(r"  (\w+):\n    enum: \[(.*)\]", schema):
        source += f"public enum {name}: String, Codable, Hashable, Sendable, CaseIterable {{ case {values} }}\n"
    for name, fields in re.findall(r"  (\w+):\n    fields: \{ (.*) \}", schema):
        source += struct(name, pairs(fields))
    for name, properties, events in re.findall(
        r"  (\w+):\n    doc: .*\n    properties:\n((?:      .*\n)+)    events:\n((?:      .*\n)+)", schema
    ):
        contexts = dict(re.findall(r"(\w+):\n +data: \{ (.*) \}", events))
        source += struct(name, pairs(properties) | dict.fromkeys(contexts, "string?"))
        source += "".join(struct(name + event[2:], pairs(fields)) for event, fields in contexts.items())
    return source


def pairs(text: str) -> dict[str, str]:
    return dict(re.findall(r"(\w+): ([\w<>?]+)", text))
