"""The peer of generated Swift: the same model as people would write it, with synthesised Codable."""

import re

import wide

NAME = "synthesised `Codable`"
# The most that generated Swift may take of its time to decode or encode.
CODING_TARGET = 0.15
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


def enum(name: str, values: str) -> str:
    return f"public enum {name}: String, Codable, Hashable, Sendable, CaseIterable {{ case {values} }}\n"


def union(name: str, cases: dict[str, str]) -> str:
    """A tag beside the payload's fields is beyond the compiler, so this is the usual code for one."""

    def each(template: str) -> str:
        return "".join(template.format(tag=tag, payload=payload) + "\n" for tag, payload in cases.items())

    return (
        f"public enum {name}: Codable, Hashable, Sendable {{\n"
        + each("  case {tag}({payload})")
        + "  public init(from decoder: any Decoder) throws {\n"
        + "    let keys = try decoder.container(keyedBy: TagKey.self)\n"
        + "    switch try keys.decode(String.self, forKey: .type) {\n"
        + each('    case "{tag}": self = .{tag}(try {payload}(from: decoder))')
        + "    case let tag: throw DecodingError.dataCorruptedError(forKey: .type, in: keys, debugDescription: tag)\n"
        + "    }\n  }\n"
        + "  public func encode(to encoder: any Encoder) throws {\n"
        + "    var keys = encoder.container(keyedBy: TagKey.self)\n"
        + "    switch self {\n"
        + each('    case .{tag}(let value): try keys.encode("{tag}", forKey: .type); try value.encode(to: encoder)')
        + "    }\n  }\n}\n"
    )


def wide_model(model: wide.Model) -> str:
    """A field with a default is a required one here."""
    return (
        "enum TagKey: CodingKey { case type }\n"
        + "".join(enum(name, ", ".join(values)) for name, values in model.enums.items())
        + "".join(union(*item) for item in model.unions.items())
        + "".join(struct(*item) for item in model.structs.items())
    )


def components(schema: str) -> str:
    """workload.py's components. As for flatc, a component is a plain struct, and an event a string."""
    source = ""
    for name, values in re.findall(r"  (\w+):\n    enum: \[(.*)\]", schema):
        source += enum(name, values)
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
