"""`validate --type`, on plain JSON as people save it."""

import json
import random

import pytest
from log_records import FORMATS, found, lines, schemas

SHAPES = schemas("shapes", folder=FORMATS)
GOOD, BAD = {"x": 1, "y": 2}, {"x": "1", "y": 2}


def validate(uigen, text, name="Point", *flags):
    return uigen.report("validate", uigen.write("a.json", text), *SHAPES, "--type", name, "--limit", 0, *flags)


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
@pytest.mark.parametrize("gap", ["", " ", "\n", "\n\n"])
def test_each_value_is_one_document_however_it_is_laid_out(uigen, indent, gap):
    text = gap.join(json.dumps(points, indent=indent) for points in [[GOOD, GOOD], [], [GOOD, BAD]])
    report = validate(uigen, text, "Points")
    assert found(report, "code", "pointer") == [("wrong-type", "/1/x")]
    assert report["summary"]["records"] == 3


def test_scalars_are_documents(uigen):
    report = validate(uigen, '"#aabbcc" "ready"\n7\nnull\n"{\\"body\\":1}"', "Color")
    assert found(report, "line", "code", "pointer") == [
        (1, "invalid-format", ""),
        (2, "wrong-type", ""),
        (3, "wrong-type", ""),
        (4, "invalid-format", ""),
    ]


def test_neither_a_wrapper_nor_console_text_is_taken_off(uigen):
    report = validate(uigen, lines([{"body": GOOD, **GOOD}, "[uigen] " + json.dumps(GOOD), "Started", GOOD]))
    assert found(report) == [(1, "forbidden-field"), (2, "invalid-json"), (3, "invalid-json")]
    assert report["summary"]["skipped"] == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_saved_file_gives_the_report_of_a_clean_one(uigen, encoding, newline):
    text = json.dumps([GOOD, BAD], indent=2) + "\n"
    clean = validate(uigen, text, "Points")
    assert found(clean, "line", "column") == [(7, 10)]
    assert validate(uigen, text.replace("\n", newline).encode(encoding), "Points") == clean


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize(("old", "new"), [("2", "two"), ('"y"', '"y'), ("2", "2,"), (",", ""), ("}", ""), ("]", "")])
def test_a_broken_document_is_one_error_and_the_next_is_read(uigen, indent, old, new):
    broken = json.dumps([GOOD] * 3, indent=indent).replace(old, new, 1)
    report = validate(uigen, lines([broken, json.dumps([BAD], indent=indent)]), "Points")
    assert found(report, "code") == [("invalid-json",), ("wrong-type",)]


def test_a_line_that_is_cut_short_costs_no_other(uigen):
    report = validate(uigen, lines(['{"x":1,', BAD, '{"x":', BAD, GOOD]))
    assert found(report) == [(1, "invalid-json"), (2, "wrong-type"), (3, "invalid-json"), (4, "wrong-type")]


def test_a_document_that_is_too_deep(uigen):
    report = validate(uigen, lines(["[" * 100_000 + "]" * 100_000, [BAD]]), "Points")
    assert found(report) == [(1, "limit-exceeded"), (2, "wrong-type")]


@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff"])
def test_an_empty_file(uigen, text):
    assert found(validate(uigen, text), "code", "message") == [("empty-log", "the file has no JSON value")]


def test_a_folder_stands_for_its_json_files(uigen):
    uigen.write("points/a.json", json.dumps(GOOD))
    uigen.write("points/deep/b.JSON", json.dumps(BAD))
    uigen.write("points/notes.txt", "Not JSON")
    result = uigen("validate", "points", "-", *SHAPES, "--type", "Point", input=json.dumps(GOOD))
    assert result.stdout.startswith("points/deep/b.JSON:1:7: error: x must be a number")
    assert result.stdout.endswith("1 error in 3 documents of 3 files; not read: points/notes.txt.\n")


def test_a_large_file_gives_one_report_for_any_number_of_jobs(uigen):
    rng = random.Random(1)
    parts, expected = [], []
    for index in range(300):
        code = rng.choice([None, None, "wrong-type", "invalid-json"])
        points = [GOOD] * (40_000 if index == 100 else rng.randrange(200)) + [BAD if code else GOOD]
        text = json.dumps(points, indent=rng.choice([None, 0, 1]))
        parts.append(text.replace("2", "two", 1) if code == "invalid-json" else text)
        expected += [(code,)] if code else []
    reports = [validate(uigen, lines(parts), "Points", "--jobs", jobs) for jobs in (1, 4)]
    assert reports[0] == reports[1]
    assert found(reports[0], "code") == expected
    assert reports[0]["summary"]["records"] == 300


def test_coverage_counts_what_the_type_can_hold(uigen):
    coverage = validate(uigen, '{"kind":"dot"}', "Figure", "--coverage")["coverage"]
    assert (coverage["declared"], [item["name"] for item in coverage["unused"]]) == (2, ["Figure.circle"])
    flags = [*schemas("flat", folder=FORMATS), "--type", "Stack", "--coverage"]
    coverage = uigen.report("validate", "-", *flags, input='{"onTap":"open"}')["coverage"]
    assert [item["name"] for item in coverage["unused"]] == ["Text", "Player", "Action.close"]


@pytest.mark.parametrize("document", [GOOD, [GOOD], [1, 2], {"type": "Card", "body": []}, {"type": "dot"}])
def test_a_document_without_the_flag_gets_a_hint(uigen, document):
    report = uigen.report("validate", "-", *SHAPES, input=json.dumps(document, indent=2))
    assert any("name its type with --type" in diagnostic.get("hint", "") for diagnostic in report["diagnostics"])


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--type", "Pont"], "did you mean 'Point'?"), (["--type", "Point", "--only", "a"], "can't go with --type")],
)
def test_flags_that_make_no_sense(uigen, flags, words):
    result = uigen("validate", "-", *SHAPES, *flags, input="{}")
    assert result.returncode == 2
    assert words in result.stderr
