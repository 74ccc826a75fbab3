"""The validator passes over keys that it has seen before, and over plain values. No verdict may depend on that."""

import json

import pytest
from log_records import compact, envelope, found, lines, schemas

WIDE = {f"f{index}": "int" for index in range(66)}
# With a comma, quotes and a colon, these take one byte less than the validator looks ahead, just as many, and one more.
LONG = {"k" * length: "int" for length in (19, 20, 21)}
TYPES = {
    "Item": {"fields": {"name": "string", "count": "int", "price": "double", "isNew": "bool?", "next": "Item?"}},
    "Wide": {"fields": WIDE},
    "Long": {"fields": LONG},
}
ITEM = '{"name":"a","count":1,"price":1.5,"isNew":true}'


def codes(uigen, type_name, usual, odd):
    """What an odd value gets between usual ones, which must be what it gets before any."""
    bridge = {"events": {"set": {"data": {"value": type_name}}}}
    schema = {"uigen": 1, "module": "Shop", "types": TYPES, "bridges": {"shop": bridge}}
    uigen.write("shop.uigen.yaml", json.dumps(schema))

    def faults(*values):
        log = lines('{"id":"1","component":"shop","event":"set","data":{"value":' + value + "}}" for value in values)
        return found(uigen.report("validate", "-", "--schema", "shop.uigen.yaml", input=log), "line", "column", "code")

    first = faults(odd, usual)
    assert faults(usual, usual, odd, usual) == [(3, column, code) for _, column, code in first]
    return [code for _, _, code in first]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"count":1', '"count":  1', []),
        ('"count":1', '"c\\u006funt":1', []),
        ('"count":1', '"count":-12345678', []),
        ('"count":1', '"count":1e2', []),
        ('"count":1', '"count":1.5', ["wrong-type"]),
        ('"count":1', '"count":"1"', ["wrong-type"]),
        ('"count":1', '"count":01', ["invalid-json"]),
        ('"count":1', '"counts":1', ["missing-field", "unknown-field"]),
        ('"count":1,', "", ["missing-field"]),
        ('"count":1', '"count":1,"count":1', ["duplicate-key"]),
        ('{"name"', '{"price":1,"name"', ["duplicate-key"]),
        ('{"name"', '{,"name"', ["invalid-json"]),
        ('{"name"', '{"other":1,"name"', ["unknown-field"]),
        ('{"name"', '{"other":1"name"', ["invalid-json"]),
        ('"a"', '"é\\n"', []),
        ('"a"', '"\\x"', ["invalid-json"]),
        ("1.5", "1.", ["invalid-json"]),
        ("true", "null", []),
        ("true", "trux", ["invalid-json"]),
        ("true", "true,", ["invalid-json"]),
        ("true", 'true,"next":{"name":"a","count":1}', ["missing-field"]),
    ],
)
def test_an_odd_field_among_usual_ones(uigen, old, new, expected):
    assert codes(uigen, "Item", ITEM, ITEM.replace(old, new)) == expected


@pytest.mark.parametrize("key", ["f0", "f63", "f64", "f65"])
def test_fields_on_both_sides_of_the_64th(uigen, key):
    usual = dict.fromkeys(WIDE, 1)
    assert codes(uigen, "Wide", compact(usual), compact({k: 1 for k in usual if k != key})) == ["missing-field"]
    assert codes(uigen, "Wide", compact(usual), f'{{"{key}":1,' + compact(usual)[1:]) == ["duplicate-key"]


@pytest.mark.parametrize("key", LONG)
def test_the_last_bytes_of_a_long_key_count(uigen, key):
    usual = compact(dict.fromkeys(LONG, 1))
    assert codes(uigen, "Long", usual, usual.replace(f'"{key}"', f'"{key[:-1]}x"')) == [
        "missing-field",
        "unknown-field",
    ]
    assert codes(uigen, "Long", usual, usual.replace(f'"{key}":', f'"{key}" ')) == ["invalid-json"]


def test_timestamps_of_every_length_are_exact(uigen):
    """The request may take 1,000 ms, so one of each pair is late by the least that it can be."""
    records = []
    for start in [int(digits[:length]) for digits in ("1234567890123456", "8" + "9" * 15) for length in range(7, 17)]:
        for elapsed in (1000, 1001):
            for spell in (int, float):
                id = str(len(records))
                request, response = envelope("request", id, "nfc.read"), envelope("response", id, "nfc.read")
                response["payload"]["status"] = "cancelled"
                records += [request | {"timestamp": start}, response | {"timestamp": spell(start + elapsed)}]
    report = uigen.report("validate", "-", *schemas("journey"), input=lines(records))
    assert found(report) == [(line, "late-reply") for line in range(1, len(records) + 1) if line % 8 in (6, 0)]
