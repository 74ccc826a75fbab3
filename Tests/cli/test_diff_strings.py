"""`uigen diff` on strings with patterns, formats and spellings, with `validate` as the judge."""

import random
import re

import pytest
from support.logs import errors_by_record, sample, seeds
from support.random_patterns import random_pattern, random_text
from support.random_schemas import as_yaml

UUID = "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"
DAY = {"type": "date", "as": "day"}


def matching(pattern, **bounds):
    return {"type": "string", "pattern": pattern, **bounds}


def refusals(uigen, pairs):
    """For each pair of what OLD reads and NEW writes, the witness or None. `validate` bears each witness out."""
    for position, version in enumerate(["old", "new"]):
        fields = {f"p{index}": f"T{index}?" for index in range(len(pairs))}
        types = {f"T{index}": pair[position] for index, pair in enumerate(pairs)} | {"Probe": {"fields": fields}}
        uigen.write(f"{version}.uigen.yaml", as_yaml({"uigen": 1, "module": "App", "types": types}))
    found = uigen.report("diff", "old.uigen.yaml", "new.uigen.yaml", "--type", "Probe")["diagnostics"]
    bodies = [diagnostic["witness"]["body"] for diagnostic in found]
    if bodies:
        assert not any(errors(uigen, bodies, "new")) and all(errors(uigen, bodies, "old"))
    witnesses = {key: text for body in bodies for key, text in body.items()}
    return [witnesses.get(f"p{index}") for index in range(len(pairs))]


def errors(uigen, values, version):
    return errors_by_record(uigen, values, f"{version}.uigen.yaml", "--type", "Probe")


SAFE = [
    (matching("^[a-z]+$"), matching("^[a-c]{2,9}$")),
    (matching("^(a|b)*$"), matching("^(a*b*)*$")),
    (matching("^.{0,5}$"), matching("^[a-z]*$", maxLength=5)),
    ({"type": "string", "maxLength": 7}, matching("^#[0-9a-f]{6}$")),
    (matching("^(aa)*$"), matching("^a*$", minLength=100_000, maxLength=100_000)),
    ({"oneOf": {"even": matching("^(aa)*$"), "odd": matching("^a(aa)*$")}}, matching("^a*$")),
    ({"enum": ["a", "b"]}, matching("^[ab]$")),
    ({"enum": ["ab"], "ignoreCase": True}, matching("^[Aa][Bb]$")),
    (matching("^[Aa][Bb]$"), {"enum": ["ab"], "ignoreCase": True}),
    (matching(UUID), "uuid"),
    ("uuid", matching(UUID)),
    ("url", matching("^https://[a-z]+$")),
    (matching(":"), "url"),
    (matching(r"^\d{4}-\d\d-\d\d$"), DAY),
    (DAY, matching("^20(00|24)-02-29$")),
    ("date", matching(r"^2026-01-[12]\dT1\d:00:00(\.5)?(Z|\+23:59)$")),
    ({"type": "bytes", "minLength": 1, "maxLength": 2}, matching("^(AA(==)?|AAA=?)$")),
    (matching("^.{0,4}$"), {"type": "bytes", "maxLength": 3}),
    ("double", matching(r"^\$nan$")),
]
BROKEN = [
    (matching("^[a-z]{1,999}$"), matching("^[a-z]{1,1000}$")),
    (matching("^[a-z]+$"), matching("^[a-z]+")),
    (matching(r"^[^\n]*$"), "string"),
    (matching(r"^\w+$"), matching(r"^\p{Ll}+$")),
    (matching("^(aa)*$"), matching("^a*$", minLength=100_000, maxLength=100_001)),
    ({"enum": ["a", "b"]}, matching("^[abc]$")),
    (matching("^[a-z-]+$"), {"enum": ["a"], "open": True}),
    (matching("^[a-z]+$"), {"enum": ["ab"], "ignoreCase": True}),
    (matching("^[0-9a-f-]+$"), "uuid"),
    (matching("^[a-z]"), "url"),
    ("url", matching("^https://.+$")),
    (matching("Z$"), "date"),
    (DAY, matching("^(2000|2100)-02-29$")),
    ({"type": "bytes", "maxLength": 2}, matching("^(AAA=|AAAA)$")),
    (matching("^[^=]*$"), "bytes"),
]


def test_inclusion_is_proved(uigen):
    assert refusals(uigen, SAFE) == [None] * len(SAFE)


def test_a_single_stray_string_is_found(uigen):
    assert [pair for pair, text in zip(BROKEN, refusals(uigen, BROKEN), strict=True) if text is None] == []


@pytest.mark.parametrize(
    ("kind", "example"),
    [
        ("date", "2000-02-29T23:59:59.5+19:30"),
        (DAY, "1996-12-31"),
        ("url", "a1+:/é"),
        ("uuid", "3f2b8c1e-7a4d-4e9b-B6C5-0d1e2f3a4b5c"),
        ({"type": "bytes", "minLength": 4, "maxLength": 4}, "+/9zAA=="),
    ],
)
def test_the_search_reads_a_format_as_the_validator_does(uigen, kind, example):
    rng = random.Random(0)
    texts = [example]
    for _ in range(80):
        at = rng.randrange(len(example))
        texts.append(
            example[:at] + rng.choice(["", *"0123469 =-Zg\t"]) + example[at + rng.randint(0, 3) // 2 + (at % 2) :]
        )
    patterns = [matching("^" + re.sub(r"([.+])", r"\\\1", text) + "$") for text in texts]
    found = refusals(uigen, [(kind, pattern) for pattern in patterns])
    verdicts = errors(uigen, [{"p0": text} for text in texts], "old")
    assert found == [text if faults else None for text, faults in zip(texts, verdicts, strict=True)]


@pytest.mark.parametrize("seed", seeds(1))
def test_no_string_gets_past_a_random_change_that_is_called_safe(uigen, seed):
    rng = random.Random(seed)

    def declaration():
        return matching(random_pattern(rng), **rng.choice([{}, {"minLength": 2}, {"maxLength": 3}]))

    pairs = [(declaration(), declaration()) for _ in range(50)]
    safe = [f"p{index}" for index, text in enumerate(refusals(uigen, pairs)) if text is None]
    sampled = sample(uigen, "new.uigen.yaml", "--type", "Probe", "--seed", seed)
    assert not any(errors(uigen, sampled, "new"))
    values = [{key: value[key]} for value in sampled for key in safe if key in value]
    values += [{key: random_text(rng)} for key in safe for _ in range(40)]
    verdicts = zip(values, errors(uigen, values, "new"), errors(uigen, values, "old"), strict=True)
    assert [value for value, written, read in verdicts if read and not written] == []
    assert 5 < len(safe) < 45


def test_a_search_past_its_limit_is_a_break_and_a_complaint(uigen):
    # Only a length that all four periods divide would fit.
    types = {"T0": "string"}
    for index, period in enumerate([101, 103, 107, 109]):
        types[f"T{index + 1}"] = {"type": f"T{index}", "pattern": f"^(a{{{period}}})+$"}
    schema = uigen.write("app.uigen.yaml", as_yaml({"uigen": 1, "module": "App", "types": types}))
    assert "too intricate" in uigen("sample", schema, "--type", "T4").stderr
    assert "limit-exceeded" in [
        each["code"] for each in uigen.report("diff", schema, schema, "--type", "T4")["diagnostics"]
    ]


def test_what_cannot_be_decided_is_a_break_without_a_witness(uigen):
    head = "uigen: 1\nmodule: App\ntypes:\n  T: "
    uigen.write("old.uigen.yaml", head + "{ type: int, as: json }")
    uigen.write("new.uigen.yaml", head + "{ type: string, pattern: '^[1-9][0-9]*$' }")
    [found] = uigen.report("diff", "old.uigen.yaml", "new.uigen.yaml", "--type", "T")["diagnostics"]
    assert (found["code"], found["severity"], found.get("witness")) == ("limit-exceeded", "error", None)
