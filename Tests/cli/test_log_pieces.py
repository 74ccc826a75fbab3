"""`uigen validate` joins the records that Kotlin's recorder cuts into pieces for logcat."""

import json

import pytest
from log_records import compact, found, lines
from small_schemas import schema_flag, sending, sends
from test_log_sources import studio, system_log

LONG = 'Jo\'s "é😀" \\ {"a" [uigen x 1/2] "' * 300
FORMS = {
    "threadtime": lambda texts: lines("03-04 05:06:07.089  7  7 D uigen   : " + text for text in texts),
    "process": lambda texts: lines(f"D(    7) {text}  (uigen)" for text in texts),
    "raw, with CRLF": lambda texts: lines(text + "\r" for text in texts),
    "long": lambda texts: lines(f"[ 03-04 05:06:07.089  7:  7 I/uigen    ]\n{text}\n" for text in texts),
    "colour": lambda texts: lines(f"\x1b[38;5;75mD/uigen: {text}\x1b[0m" for text in texts),
    "UTF-16": lambda texts: lines(texts).encode("utf-16"),
    "Android Studio": lambda texts: json.dumps(studio(texts), indent=2),
    "Android Studio on one line": lambda texts: compact(studio(texts)),
    "logger": lambda texts: lines({"level": 30, "msg": text} for text in texts),
    "logger after its banner": lambda texts: "Filtering\n" + lines(system_log(texts)),
}


def pieces(record, id, size=2500):
    text = compact({"from": "web", "body": record})
    parts = [text[start : start + size] for start in range(0, len(text), size)]
    return [f"[uigen {id} {number}/{len(parts)}] {compact(part)}" for number, part in enumerate(parts, 1)]


@pytest.fixture
def validate(uigen):
    def report(content):
        schema = schema_flag(uigen, sending("string"))
        return uigen.report("validate", uigen.write("run.log", content), *schema)

    return report


@pytest.mark.parametrize("form", FORMS)
def test_pieces_are_joined_among_other_lines(validate, form):
    first, second = (pieces(record, id) for record, id in zip(sends(LONG + '[uigen] {"', [LONG]), "ab", strict=True))
    texts = [text for pair in zip(first, second, strict=True) for text in (*pair, "noise")]
    report = validate(FORMS[form](texts))
    assert (report["summary"]["records"], found(report, "code")) == (2, [("wrong-type",)])


def test_a_record_stands_at_its_first_piece_and_later_lines_keep_their_numbers(validate):
    long, short = sends([LONG], None)
    del short["data"]["x"]
    texts = ["Started", *pieces(long, "a"), "[uigen] " + compact(short)]
    report = validate(FORMS["threadtime"](texts))
    assert found(report) == [(2, "wrong-type"), (len(texts), "missing-field")]


@pytest.mark.parametrize("form", ["threadtime", "Android Studio"])
@pytest.mark.parametrize("lost", [0, 1, -1, "half"])
def test_a_lost_piece_is_one_warning(validate, form, lost):
    damaged, whole = sends(LONG, LONG)
    texts = pieces(damaged, "a")
    if lost == "half":
        texts[1] = texts[1][:500]
    else:
        del texts[lost]
    report = validate(FORMS[form]([*texts, *pieces(whole, "b")]))
    assert (report["summary"]["records"], found(report, "code")) == (2, [("truncated-record",)])


@pytest.mark.parametrize("form", ["threadtime", "Android Studio", "logger"])
def test_pieces_are_joined_wherever_the_log_is_cut_into_chunks(validate, form):
    records = sends(*[LONG] * 200, LONG * 50)
    texts = [text for id, record in enumerate(records) for text in pieces(record, id)]
    del texts[5]
    report = validate(FORMS[form](texts))
    assert (report["summary"]["records"], found(report, "code")) == (len(records), [("truncated-record",)])


def test_a_log_that_has_each_line_twice_has_each_record_twice(validate):
    (record,) = sends([LONG])
    report = validate(lines(f"I/{tag}: {text}" for text in pieces(record, "a") for tag in ["uigen", "System.out"]))
    assert found(report) == [(1, "wrong-type"), (2, "wrong-type")]


def test_a_whole_record_may_hold_what_looks_like_a_piece(validate):
    (record,) = sends('[uigen a 1/2] "x')
    for text in [compact(record), "[uigen] " + compact(record)]:
        assert found(validate(text)) == []
