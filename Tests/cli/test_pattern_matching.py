"""What a `pattern` matches, with Node.js's RegExp as the judge, and which patterns `check` refuses."""

import json
import random
import subprocess

import pytest
from support.logs import errors_by_record, seeds
from support.random_patterns import CHARACTERS, random_pattern, random_text

JUDGE = """
const { cases, flags } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([source, texts]) => texts.map((text) => RegExp(source, flags).test(text)))));
"""
CATEGORIES = "L LC Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Co Cn"
PROPERTIES = """Letter gc=Lu General_Category=Number Any ASCII Assigned Alphabetic AHex Cased Dash Diacritic Emoji EMod
    EBase Emoji_Presentation Hex_Digit ID_Continue ID_Start Ideographic Lowercase Math QMark Uppercase space XIDC
    XIDS"""


def with_patterns(uigen, patterns):
    fields = {f"p{index}": {"type": "string?", "pattern": pattern} for index, pattern in enumerate(patterns)}
    schema = {"uigen": 1, "module": "App", "types": {"Probe": {"fields": fields}}}
    return uigen.write("app.uigen.yaml", json.dumps(schema, ensure_ascii=False))


def assert_node_agrees(uigen, cases, flags="u"):
    question = json.dumps({"cases": cases, "flags": flags})
    answers = json.loads(subprocess.check_output(["node", "-e", JUDGE], input=question, text=True))
    expected = [verdict for verdicts in answers for verdict in verdicts]
    trials = [(index, text) for index, (_, texts) in enumerate(cases) for text in texts]
    schema = with_patterns(uigen, [pattern for pattern, _ in cases])
    errors = errors_by_record(uigen, [{f"p{index}": text} for index, text in trials], schema, "--type", "Probe")
    outcomes = zip(trials, errors, expected, strict=True)
    assert [(cases[index][0], text) for (index, text), found, matches in outcomes if bool(found) == matches] == []
    assert 0.05 < sum(expected) / len(expected) < 0.95


@pytest.mark.parametrize("seed", seeds(1))
def test_random_patterns(uigen, seed):
    rng = random.Random(seed)
    assert_node_agrees(uigen, [(random_pattern(rng), [random_text(rng) for _ in range(25)]) for _ in range(250)])


def test_unicode_properties(uigen):
    # All of these are old, so that the two needn't have the same version of Unicode.
    texts = [*CHARACTERS, *"ǅʰ\u0301\u0903\u20ddⅣ½(«»+€^©\u2029\u00ad\ue000\uffff\U00050000\U000f0001\U0010ffff👍🏽"]
    names = (CATEGORIES + " " + PROPERTIES).split()
    assert_node_agrees(uigen, [(f"^\\p{{{name}}}$", texts) for name in names])


def test_punctuation_is_as_lenient_as_without_the_u_flag(uigen):
    patterns = [
        "^{$",
        "a{,2}",
        "a{1",
        "^}]$",
        r"^\-\_\@$",
        r"^[\w-.]+$",
        r"^[.-\d]+$",
        "^[a-]$",
        "^[]",
        "^[^]$",
        r"^@{a}$",
    ]
    texts = ["", "{", "a{,2}", "aa", "a{1", "}]", "-_@", "a-.", "/", "-", "\n", "@{a}", "1.-"]
    assert_node_agrees(uigen, [(pattern, texts) for pattern in patterns], flags="")


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"(a)\1", "can't refer back"),
        (r"(?<n>a)\k<n>", "can't refer back"),
        ("a(?=b)", "can't look ahead or behind"),
        ("(?<!a)b", "can't look ahead or behind"),
        ("(?i)a", "starts only"),
        (r"\p{Script=Greek}", "can't use the property 'Script=Greek'"),
        (r"\Aa", "there is no escape"),
        (r"\u{110000}", "needs four hex digits"),
        ("a**", "nothing to repeat"),
        ("a{2,1}", "the greater count comes first"),
        ("[b-a]", "runs backwards"),
        ("(a", "never closed"),
        ("[a-", "never closed"),
        ("a)", "closes no group"),
        ("a\\", "ends in a backslash"),
        pytest.param("a" * 10_001, "more than 10000 characters", id="long"),
        pytest.param("(" * 5000, "nest more than 64 deep", id="deep"),
        ("(a{999}){999}", "more than 50000 parts"),
        ("a.{20}$", "more than 20000 states"),
        ("(){99999999999999999999}", "more than 5000000 steps"),
    ],
)
def test_a_refusal_gives_its_cause(uigen, pattern, words):
    [found] = uigen.report("check", with_patterns(uigen, [pattern]))["diagnostics"]
    assert words in found["message"]


def test_everyday_patterns_are_within_the_limits(uigen):
    label = "[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?"
    cases = [
        ("^.{1,4096}$", ["", "é" * 4096, "é" * 4097]),
        (rf"^[\w.+-]{{1,64}}@{label}(?:\.{label})*$", ["a@example.com", "a@-example.com"]),
        (r"^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\w.-]+)?$", ["1.2.3-rc.1", "1.02.3"]),
        (r"^\p{L}[\p{L}\p{M} '-]{0,99}$", ["Zoë O'Neil", "R2"]),
    ]
    assert_node_agrees(uigen, cases)
