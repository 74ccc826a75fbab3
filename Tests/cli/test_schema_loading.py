"""How `uigen check` words its faults, and how it takes huge or awkward schemas."""

import re

import pytest
from support.memory import cap_memory

HEADER = "uigen: 1\nmodule: M\n"


@pytest.fixture
def check(uigen):
    return lambda text: uigen.report("check", uigen.write("a.uigen.yaml", text))["diagnostics"]


def codes(diagnostics):
    return [diagnostic["code"] for diagnostic in diagnostics]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "types:\n\tA: int\n", "tabs"),
        (HEADER + "types:\n\u00a0\u00a0A: int\n", "no-break space"),
        ("uigen:\u00a01\nmodule: M\n", "no-break space"),
        (f"```yaml\n{HEADER}```\n", "code fence"),
        (HEADER.encode() + b"doc: caf\xe9\n", "UTF-8"),
        ("uigen:\nmodule: M\n", "needs the language's version"),
    ],
)
def test_a_slip_that_is_hard_to_see_is_named(check, text, cause):
    (diagnostic,) = check(text)
    assert cause in diagnostic["message"] + diagnostic["hint"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_way_a_file_is_saved_moves_no_fault(check, encoding, newline):
    text = HEADER + 'doc: "a\u2028b"\ntypes: { É: strng }\n'
    (diagnostic,) = check(text.replace("\n", newline).encode(encoding))
    assert (diagnostic["line"], diagnostic["column"], diagnostic["code"]) == (4, 13, "unknown-type")


@pytest.mark.parametrize(
    "body",
    [
        "types:\n  A:\n    enum:\n      - GMT+1\n      - GMT-1\n",
        "types:\n  A:\n    fields:\n      \u00e9: int\n      e\u0301: int\n",
        "types:\n  A: int\n  B: int\n  tab_bar: int\n  TabBar: int\n",
    ],
)
def test_a_collision_shows_both_places(check, body):
    (diagnostic,) = check(HEADER + body)
    assert (diagnostic["code"], diagnostic["line"]) == ("name-collision", 7)
    assert [place["line"] for place in diagnostic["related"]] == [6]


@pytest.mark.parametrize(
    ("link", "end", "expected"),
    [
        ("NEXT", "node", []),
        ("{ fields: { a: NEXT } }", "T0", ["infinite-type"]),
        ("{ oneOf: { a: list<NEXT> } }", "T0", []),
    ],
)
def test_a_chain_of_50000_types_is_checked(check, link, end, expected):
    links = "".join(f"  T{n}: {link.replace('NEXT', f'T{n + 1}')}\n" for n in range(50_000))
    assert codes(check(f"{HEADER}types:\n{links}  T50000: {end}\n")) == expected


def test_wide_declarations_are_checked_to_their_last_key(check):
    def section(line):
        return "".join(f"      {line.format(n, n + 1)}\n" for n in range(500))

    text = (
        f"{HEADER}components:\n  A:\n    properties:\n{section('p{0}: int')}"
        f"    events:\n{section('e{0}: ~')}      p499: ~\n"
        f"messages:\n  B:\n    cases:\n{section('c{0}: {{ event: A.e{1} }}')}"
        f"bridges:\n  c:\n    events:\n{section('e{0}: {{ after: e{1} }}')}"
    )
    assert codes(check(text)) == ["name-collision", "unknown-reference", "unknown-reference"]


def levels(count, line):
    return "".join(line.format(n, n - 1) + "\n" for n in range(1, count + 1))


LIMITS = {
    "a million brackets": lambda: "x-a: " + "[" * 10**6,
    "ninefold aliases": lambda: "x-0: &a0 [a]\n" + levels(11, "x-{0}: &a{0} [" + "*a{1}, " * 9 + "]"),
    "depth through aliases": lambda: "x-0: &a0 [a]\n" + levels(200, "x-{0}: &a{0} [*a{1}]"),
    "a file over 64 MiB": lambda: "#" * (64 << 20),
    "a chain of defaults": lambda: (
        "types:\n  T0: { fields: {} }\n" + levels(500, "  T{0}: {{ fields: {{ a: {{ type: T{1}, default: {{}} }} }} }}")
    ),
    "defaults that double": lambda: (
        "types:\n  T0: { fields: {} }\n"
        + levels(60, "  T{0}: {{ fields: {{ a: &d{0} {{ type: T{1}, default: {{}} }}, b: *d{0} }} }}")
    ),
}


@pytest.mark.parametrize("name", LIMITS)
def test_passing_a_limit_is_one_error(uigen, name):
    report = uigen.report("check", uigen.write("a.uigen.yaml", HEADER + LIMITS[name]()), preexec_fn=cap_memory)
    assert codes(report["diagnostics"]) == ["limit-exceeded"]


def test_vowel_marks_stay_in_identifiers(uigen):
    uigen.write("a.uigen.yaml", HEADER + "types: { A: { fields: { कि: int, का: int, b: { type: int, name: नाम } } } }")
    assert uigen("generate", "a.uigen.yaml", "--out", "out", "--lang", "swift").returncode == 0
    swift = "".join(path.read_text(encoding="utf-8") for path in (uigen.folder / "out").rglob("*.swift"))
    assert re.findall(r"public var (\S+):", swift) == ["कि", "का", "नाम"]


def test_imports_are_found_among_the_given_then_by_the_flag_then_beside_the_file(uigen):
    uigen.write(
        "app/app.uigen.yaml", "uigen: 1\nmodule: App\nimports: [M]\ntypes: { A: M.Given, B: M.Flag, C: M.Near }"
    )
    uigen.write("app/broken.uigen.yaml", "module: Other\n]")
    for path, name in [("given/m.uigen.yaml", "Given"), ("flag/m.uigen.yml", "Flag"), ("app/m.uigen.yaml", "Near")]:
        uigen.write(path, f"{HEADER}types: {{ {name}: int }}")

    def unknown(*arguments):
        diagnostics = uigen.report("check", "app/app.uigen.yaml", *arguments)["diagnostics"]
        return [re.search(r"'M\.(\w+)'", diagnostic["message"])[1] for diagnostic in diagnostics]

    assert unknown("given", "./given/m.uigen.yaml", "-I", "flag") == ["Flag", "Near"]
    assert unknown("-I", "flag") == ["Given", "Near"]
    assert unknown() == ["Given", "Flag"]
