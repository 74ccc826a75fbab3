"""Every mined name compiles in every position. `make test` takes a slice of them, and `make fuzz-schemas` all."""

import pytest
from support.awkward_schemas import MINED, identity
from support.compilers import FEATURES, IS_THOROUGH, run, swiftc, tsc
from support.random_schemas import as_yaml

# Beside the names under test, so that the output holds one of everything.
EVERYTHING = "Tests/cli/everything.uigen.yaml"


def mined(first_letter, *titles):
    names = [first_letter(name[0]) + name[1:] for title in titles for name in MINED[title]]
    return list({identity(name): name for name in names}.values())[:: 1 if IS_THOROUGH else 40]


WORDS = ["swift-keywords", "js-keywords", "js-members", "runtime-members", "output-words"]
MEMBERS = mined(str.lower, *WORDS)
TYPES = mined(str.upper, *WORDS, "js-globals", "runtime-types", "library-types")


def each(value, names=MEMBERS):
    return dict.fromkeys(names, value)


def in_parts(make):
    """One declaration for each 60 names, since the compiler is slow to take hundreds of arguments."""
    return {f"Part{start}": make(MEMBERS[start : start + 60]) for start in range(0, len(MEMBERS), 60)}


MODIFIERS = [name for name in MEMBERS if name not in ("id", "style", "inherit")]


def fields(names, **notes):
    return each({"type": "int?", **notes}, [name for name in names if name not in ("metadata", "correlationId")])


POSITIONS = {
    "fields": {"types": in_parts(lambda names: {"fields": each("message", names)})},
    "deprecated-fields": {"types": in_parts(lambda names: {"fields": fields(names, deprecated=True)})},
    "values": {"types": {"Closed": {"enum": MEMBERS}, "Open": {"enum": MEMBERS, "open": True}}},
    "cases": {"types": in_parts(lambda names: {"cases": each("message", names)})},
    "bare-cases": {"types": in_parts(lambda names: {"cases": each(None, names), "open": True})},
    "labels": {"types": in_parts(lambda names: {"cases": {"one": {"data": each("message", names)}}})},
    "branches": {"types": in_parts(lambda names: {"oneOf": each("int", names)})},
    "embeddings": {"messages": {"Inner": {"cases": {"a": None}}, "Outer": {"cases": each("Inner")}}},
    "properties": {"components": in_parts(lambda names: {"properties": fields(names), "children": "any"})},
    "events": {"components": in_parts(lambda names: {"events": each({"deprecated": True}, names)})},
    "modifiers": {"modifiers": each({"type": "int", "const": 1}, MODIFIERS)},
    "own-modifiers": {
        "components": {"Own": {}},
        "modifiers": each({"type": "int", "const": 1, "for": ["Own"]}, MODIFIERS),
    },
    "replies": {"bridges": {"own": {"events": {"own0": {"reply": None, "replies": each(None)}}}}},
    "requests": {"channels": {"Own": {"requests": each(None) | {"own0": {"errors": MEMBERS}}}}},
    "native-events": {"channels": {"Own": {"events": each(None)}}},
    "arguments": {"channels": {"Own": {"events": in_parts(lambda names: {"data": fields(names)})}}},
    "types": {"types": each("int", TYPES)},
    "deprecated-types": {"types": each({"type": "int", "deprecated": True}, TYPES)},
    "nested-types": {"channels": {"Own": {"events": each({"data": "Thing0", "from": "web"}, TYPES)}}},
}


def assert_compiles(uigen, schemas, *flags):
    result = uigen("generate", *schemas, "--out", "out", *flags)
    assert result.returncode == 0, result.stdout + result.stderr
    uigen.write("package.json", '{ "type": "module" }')
    scripts = sorted(uigen.folder.glob("out/js/*.js"))
    run("node", "--input-type=module", input="".join(f'import "{path.as_uri()}";' for path in scripts))
    tsc(uigen.folder, sorted(uigen.folder.glob("out/js/*.d.ts")))
    swiftc(
        uigen.folder, "Everything0", uigen.folder.glob("out/swift/*/*.swift"), "-typecheck -swift-version 6", *FEATURES
    )


@pytest.mark.parametrize("position", POSITIONS if IS_THOROUGH else ["types"])
def test_names_in_a_module(uigen, root, position):
    names = uigen.write("names.uigen.yaml", as_yaml({"uigen": 1, "module": "Everything0", **POSITIONS[position]}))
    assert_compiles(uigen, [root / EVERYTHING, names])


def test_names_in_a_flat_module(uigen):
    """A type's name also stands in a modifier's key, in a form and in a list of components."""
    names = [*TYPES[:: 1 if IS_THOROUGH else 3], "Value"]
    members = [name for name in [*MEMBERS, "component", "json", "shape"] if name not in ("id", "kind0")]
    module = {
        "uigen": 1,
        "module": "Flat0",
        "nodes": {"tag": "kind0"},
        "types": each({"type": "node<Own0|Own1>", "as": "json"}, names),
        "components": {
            "Own0": {"properties": each({"type": "nullable<int>", "default": 1}, members[-60:])},
            "Own1": {},
        },
        "modifiers": {f"of{name}": name for name in names} | each({"type": "date", "as": "day"}, [*members, "fault"]),
    }
    assert_compiles(uigen, [uigen.write("names.uigen.yaml", as_yaml(module))])


def test_names_of_modules_that_share_a_target(uigen, root):
    def write(names):
        modules = [{"uigen": 1, "module": name, "modifiers": {f"of{name}": "int"}} for name in names]
        return uigen.write(
            "names.uigen.yaml", "".join(f"--- {as_yaml(module)}".replace("\n", "") + "\n" for module in modules)
        )

    names = list({identity(name): name for name in TYPES + MEMBERS[::2]}.values())
    refused = {names[error["line"] - 1] for error in uigen.report("check", write(names))["diagnostics"]}
    assert len(refused) < len(names) / 5
    schemas = [root / EVERYTHING, write([name for name in names if name not in refused])]
    assert_compiles(uigen, schemas, "--single-module")
