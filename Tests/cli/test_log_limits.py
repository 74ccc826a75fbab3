import pytest
from log_records import compact, corner, found, lines, node, schemas
from support.memory import cap_memory

NEXT = compact(corner(level=1))


def validate(uigen, log, *schema):
    return uigen.report("validate", "-", *(schema or schemas("corners")), "--jobs", 2, input=log, preexec_fn=cap_memory)


@pytest.mark.parametrize("template", ['{"a":%s\n%s', '[{"a":%s\n {"body":%s}]', '[uigen] {"a":%s\n%s'])
def test_a_million_brackets(uigen, template):
    assert found(validate(uigen, template % ("[" * 1_000_000, NEXT))) == [(1, "limit-exceeded"), (2, "wrong-type")]


def test_nothing_but_brackets(uigen):
    assert found(validate(uigen, "[" * 1_000_000)) == [(1, "empty-log")]


def test_the_record_after_a_deep_one_on_the_same_line(uigen):
    log = f'[{{"a":{"[" * 600}"]"{"]" * 600}}},{NEXT}]'
    assert found(validate(uigen, log)) == [(1, "limit-exceeded"), (1, "wrong-type")]


def test_a_record_of_200_megabytes(uigen):
    assert found(validate(uigen, lines([corner(free="x" * 200_000_000), NEXT]))) == [
        (1, "limit-exceeded"),
        (2, "wrong-type"),
    ]


@pytest.mark.parametrize(
    ("innermost", "expected"), [("true", []), ('true,"extra":1', ["unknown-field"]), ("1", ["no-match"])]
)
def test_a_deep_choice_whose_last_branch_fits(uigen, innermost, expected):
    deep = '{"next":' * 200 + f'{{"right":{innermost}}}' + ',"right":true}' * 200
    report = validate(uigen, compact(corner(deep=None)).replace("null", deep))
    assert [code for _, code in found(report)] == expected


def test_values_and_trees_at_the_depth_limit(uigen):
    def nest(depth):
        return compact(corner(nest=None)).replace("null", "[" * (depth - 2) + "]" * (depth - 2))

    tree = compact(node("Box", None)).replace("null", "%s")
    deep_tree = compact(node("Field", hint=1))
    for _ in range(254):
        deep_tree = tree % deep_tree
    assert found(validate(uigen, lines([nest(512), nest(513), deep_tree]))) == [
        (2, "limit-exceeded"),
        (3, "wrong-type"),
    ]


@pytest.mark.parametrize("link", ["{{ oneOf: {{ next: T{0}, flag: bool }} }}", "list<T{0}>"])
def test_a_long_chain_of_types(uigen, link):
    types = "".join(f"  T{n}: {link.format(n + 1)}\n" for n in range(3000))
    bridges = "bridges:\n  corner:\n    events:\n      set: { data: { a: T0 } }\n"
    schema = uigen.write("a.uigen.yaml", f"uigen: 1\nmodule: A\ntypes:\n{types}  T3000: list<int>\n{bridges}")
    assert [line for line, _ in found(validate(uigen, lines([corner(a=[]), corner(a="x")]), "--schema", schema))] == [2]


def test_a_struct_of_500_fields_and_a_large_map(uigen):
    fields = {f"f{n}": n for n in range(500)}
    data = ", ".join(f"{name}: int" for name in fields)
    event = f'set: {{ data: {{ {data}, all: "map<int>" }} }}'
    schema = uigen.write("a.uigen.yaml", f"uigen: 1\nmodule: A\nbridges:\n  corner:\n    events:\n      {event}\n")
    sound = compact(corner(**fields, all=fields))
    report = validate(uigen, lines([sound, sound.replace('"f499"', '"f435"')]), "--schema", schema)
    assert found(report, "line", "code", "pointer") == [
        (2, "missing-field", "/data"),
        (2, "duplicate-key", "/data/f435"),
        (2, "duplicate-key", "/data/all/f435"),
    ]
