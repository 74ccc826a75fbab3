"""Every mined name compiles in every position. `make test` takes a slice of them, and `make fuzz-schemas` all."""

import json

import pytest
from support import kotlin
from support.awkward_schemas import MINED, identity
from support.compilers import FEATURES, IS_THOROUGH, run, swiftc, tsc
from support.random_schemas import as_yaml

# Beside the names under test, so that the output holds one of everything.
EVERYTHING = "Tests/cli/everything.uigen.yaml"
HOSTS = ["hotwire", "strada", "webview"]


def sample(names):
    return list({identity(name): name for name in names}.values())[:: 1 if IS_THOROUGH else 40]


def mined(first_letter, *titles):
    return sample(first_letter(name[0]) + name[1:] for title in titles for name in MINED[title])


WORDS = ["swift-keywords", "js-keywords", "js-members", "runtime-members", "output-words"]
MEMBERS = mined(str.lower, *WORDS)
TYPES = mined(str.upper, *WORDS, "js-globals", "runtime-types", "library-types")
KOTLIN_WORDS = ["kotlin-keywords", "kotlin-members", "kotlin-runtime", "kotlin-output"]
KOTLIN_MEMBERS = mined(str.lower, *KOTLIN_WORDS)
KOTLIN_TYPES = mined(str.upper, *KOTLIN_WORDS, "kotlin-types")
# The names that our own code has for classes. A position that makes a class of each name takes only these.
KOTLIN_CLASSES = sample(name for title in KOTLIN_WORDS[1:] for name in MINED[title] if name[0].isupper())


def each(value, names):
    return dict.fromkeys(names, value)


def in_parts(make, names):
    """One declaration for each 60 names, since the compiler is slow to take hundreds of arguments."""
    return {f"Part{start}": make(names[start : start + 60]) for start in range(0, len(names), 60)}


def fields(names, **notes):
    return each({"type": "int?", **notes}, [name for name in names if name not in ("metadata", "correlationId")])


def positions(members, types):
    def parts(make):
        return in_parts(make, members)

    modifiers = [name for name in members if name not in ("id", "style", "inherit")]
    return {
        "fields": {"types": parts(lambda names: {"fields": each("message", names)})},
        "deprecated-fields": {"types": parts(lambda names: {"fields": fields(names, deprecated=True)})},
        "values": {"types": {"Closed": {"enum": members}, "Open": {"enum": members, "open": True}}},
        "cases": {"types": parts(lambda names: {"cases": each("message", names)})},
        "bare-cases": {"types": parts(lambda names: {"cases": each(None, names), "open": True})},
        "labels": {"types": parts(lambda names: {"cases": {"one": {"data": each("message", names)}}})},
        "branches": {"types": parts(lambda names: {"oneOf": each("int", names)})},
        "embeddings": {"messages": {"Inner": {"cases": {"a": None}}, "Outer": {"cases": each("Inner", members)}}},
        "properties": {"components": parts(lambda names: {"properties": fields(names), "children": "any"})},
        "events": {"components": parts(lambda names: {"events": each({"deprecated": True}, names)})},
        "modifiers": {"modifiers": each({"type": "int", "const": 1}, modifiers)},
        "own-modifiers": {
            "components": {"Own": {}},
            "modifiers": each({"type": "int", "const": 1, "for": ["Own"]}, modifiers),
        },
        "replies": {"bridges": {"own": {"events": {"own0": {"reply": None, "replies": each(None, members)}}}}},
        "requests": {"channels": {"Own": {"requests": each(None, members) | {"own0": {"errors": members}}}}},
        "native-events": {"channels": {"Own": {"events": each(None, members)}}},
        "arguments": {"channels": {"Own": {"events": parts(lambda names: {"data": fields(names)})}}},
        "types": {"types": each("int", types)},
        "deprecated-types": {"types": each({"type": "int", "deprecated": True}, types)},
        "nested-types": {"channels": {"Own": {"events": each({"data": "Thing0", "from": "web"}, types)}}},
    }


def kotlin_positions():
    """Kotlin has a class for each case and each payload, which hides any other class of its name."""
    members, types = KOTLIN_MEMBERS, KOTLIN_CLASSES

    def parts(make):
        return in_parts(make, members)

    def without(*suffixes):
        """Leaves out the names that `check` refuses beside another, as `ButtonNode` is beside `Button`."""
        return [name for name in types if not name.lower().endswith(suffixes)]

    data = {"data": {"a": "int"}}
    # These make the code beside them name each class that it can.
    secret = {"type": "string", "sensitive": True, "deprecated": True, "pattern": "a"}
    plain = {"a": secret, "b": "nullable<map<list<uuid>>>?", "c": {"type": "double", "default": "$nan"}, "d": "any"}
    plain |= {"e": {"type": "list<bytes>", "default": ["AA"]}, "f": "date", "g": "bool", "h": "Thing0"}
    holder = plain | {"i": "node", "j": "attributes", "k": "message"}
    event = {"data": plain, "reply": plain, "replies": {"b0": {"data": plain}}}
    request = {"data": plain, "result": plain, "errors": ["A"]}
    asked = {"from": "native"}
    # An argument may hide the package of a class that another hides.
    defaults = {"own0": {"type": "Closed0", "default": "a"}, "own1": {"type": "list<double>", "default": ["$nan"]}}
    return positions(members, KOTLIN_TYPES) | {
        "structs": {"types": each({"fields": {"a": "message"}, "deprecated": True}, types)},
        "enums": {"types": each({"enum": ["a"]}, types)},
        "unions": {"types": each({"cases": {"a": "message", "b": None}, "deprecated": True}, types)},
        "secret-fields": {"types": parts(lambda names: {"fields": fields(names) | plain | defaults})},
        "wide-fields": {"types": {"Own": {"fields": each("message", [*members, *(f"own{n}" for n in range(250))])}}},
        "entries": {"types": {"Closed": {"enum": types}, "Open": {"enum": types, "open": True}}},
        "case-classes": {
            "types": {
                "Own": {"cases": each("int", types) | {"own0": {"data": holder}}, "open": True, "deprecated": True}
            }
        },
        "commands": {"components": {"Own": {"commands": each(data, types) | {"own0": {"data": plain}}}}},
        "contexts": {"components": {"Own": {"events": each(data, types) | {"own0": {"data": plain}}}}},
        "components": {"components": each({"events": {"a": data}}, without("node", "context", "renderer"))},
        "modifier-fields": {
            "types": parts(lambda names: {"fields": fields(names)}),
            "modifiers": {f"of{name}": name for name in parts(list)},
        },
        "bridges": {"bridges": each({"events": {"a": None}}, types)},
        "bridge-events": {"bridges": {"own": {"events": each(data | {"reply": None}, types) | {"own0": event}}}},
        "bridge-methods": {"bridges": {"own": {"events": each(None, members)}}},
        "reply-arguments": {"bridges": {"own": {"events": parts(lambda names: {"reply": fields(names) | defaults})}}},
        "channels": {"channels": each({"requests": {"a": data}}, without("handler", "host", "client"))},
        "request-classes": {"channels": {"Own": {"requests": each(data, types) | {"own0": request}}}},
        "acknowledgements": {
            "channels": {"Own": {"requests": parts(lambda names: {"acknowledgement": fields(names)})}}
        },
        "app-requests": {"channels": {"Own": {"envelope": "jsonrpc", "requests": each(asked, members)}}},
        "app-arguments": {
            "channels": {
                "Own": {"envelope": "jsonrpc", "requests": parts(lambda names: asked | {"data": fields(names)})}
            }
        },
    }


POSITIONS = positions(MEMBERS, TYPES)
KOTLIN_POSITIONS = kotlin_positions()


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


def assert_kotlin_compiles(uigen, *schemas):
    flags = ["--kotlin-out", "out", "--kotlin-stubs", "stubs", *(f"--host={host}" for host in HOSTS)]
    result = uigen("generate", *schemas, "--lang", "kotlin", *flags)
    assert result.returncode == 0, result.stdout + result.stderr
    sources = [*kotlin.without_runtime(uigen.folder / "out"), *uigen.folder.glob("stubs/**/*.kt")]
    kotlin.compile(sources, uigen.folder / "classes")


@pytest.mark.parametrize("position", KOTLIN_POSITIONS if IS_THOROUGH else ["sample"])
def test_kotlin_names_in_a_module(uigen, root, position):
    """The sample has some positions, each in a module of its own, for one start of the compiler."""
    chosen = [position] if IS_THOROUGH else ["types", "case-classes", "bridge-events", "request-classes", "properties"]
    schemas = []
    for index, name in enumerate(chosen):
        module = {"uigen": 1, "module": f"Everything{index}", **KOTLIN_POSITIONS[name]}
        if index > 0:
            module["types"] = module.get("types", {}) | {"Thing0": {"fields": {}}, "Closed0": {"enum": ["a"]}}
        schemas.append(uigen.write(f"{name}.uigen.yaml", as_yaml(module)))
    assert_kotlin_compiles(uigen, root / EVERYTHING, *schemas)


def test_kotlin_names_of_modules(uigen):
    """Each hides a type of its own, and so must name its package."""

    def write(names):
        types = {"Own": {"fields": {}}, "Outer": {"oneOf": {"own": "Own", "all": "list<Own>"}}}
        modules = [{"uigen": 1, "module": name, "types": types} for name in names]
        return uigen.write("names.uigen.yaml", "".join(f"--- {json.dumps(module)}\n" for module in modules))

    names = list(
        {
            identity(name): name
            for name in [
                *KOTLIN_CLASSES,
                *mined(str.upper, "kotlin-keywords"),
                "Object",
                "Uigen",
                "Java",
                "Kotlin",
                "Suspend",
            ]
        }.values()
    )
    refused = {names[error["line"] - 1] for error in uigen.report("check", write(names))["diagnostics"]}
    assert len(refused) < len(names) / 5
    schema = write([name for name in names if name not in refused])
    assert_kotlin_compiles(uigen, schema)
