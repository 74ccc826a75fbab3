"""`uigen validate` says what it skipped, guessed or found doubtful."""

import gzip

import pytest
from log_records import bridge, found, lines, node
from small_schemas import schema_flag, sending, sends, validation

TWO_BRIDGES = "bridges: { b: { events: { e: { data: { x: int }, reply: { y: int } } } }, other: { events: { e: ~ } } }"
VIEWS = """
components:
  Stack: { children: any }
  Button: { properties: { label: "string?", tint: "string?" }, events: { onTap: ~ } }
  TextField: { events: { onChange: ~, onSubmit: ~ } }
modifiers: { bold: bool, opacity: double }
messages: { M: { cases: { typed: { event: TextField.onChange }, done: ~ } } }
"""


def test_only_that_skips_every_record_is_an_empty_log(uigen):
    arguments = validation(uigen, TWO_BRIDGES, sends(1, 2))
    result = uigen(*arguments, "--only", "other")
    assert result.returncode == 1 and "No faults" not in result.stdout
    assert found(uigen.report(*arguments, "--only", "other"), "code") == [("empty-log",)]
    assert found(uigen.report(*arguments, "--only", "b")) == []


def test_only_may_skip_all_of_one_log_among_several(uigen):
    other = uigen.write("other.jsonl", lines([bridge("other", "e")]))
    assert found(uigen.report(*validation(uigen, TWO_BRIDGES, sends(1)), other, "--only", "b")) == []


def folder(uigen, name, content):
    uigen.write("logs/a.jsonl", lines(sends(1)))
    uigen.write(f"logs/{name}", content)
    return "validate", "logs", *schema_flag(uigen, sending("int"))


@pytest.mark.parametrize("name", ["b.jsonl.gz", "c.log.1", "deep/e.log.2.gz", "f.log-20310304", "all.zip"])
def test_a_log_that_a_folder_leaves_out_is_named(uigen, name):
    text = lines(sends("a")).encode()
    arguments = folder(uigen, name, gzip.compress(text) if name.endswith(".gz") else text)
    assert found(uigen.report(*arguments), "file", "severity", "code") == [(f"logs/{name}", "warning", "unread-log")]
    assert [uigen(*arguments, *flags).returncode for flags in ([], ["--strict"])] == [0, 1]
    assert found(uigen.report(*arguments, "--ignore", "unread-log")) == []
    assert f"logs/{name}" in uigen("infer", "logs").stderr


def test_a_folders_logcat_file_is_read(uigen):
    report = uigen.report(*folder(uigen, "d.logcat", lines(sends("a"))))
    assert found(report, "file", "code") == [("logs/d.logcat", "wrong-type")]


def test_a_rotated_log_is_read_once_it_is_named(uigen):
    report = uigen.report(*folder(uigen, "c.log.1", lines(sends("a"))), "logs/c.log.1")
    assert found(report, "file", "code") == [("logs/c.log.1", "wrong-type")]


def test_a_file_that_is_no_log_is_only_mentioned(uigen):
    report = uigen.report(*folder(uigen, "screen.png", b"\x89PNG"))
    assert (found(report), report["summary"]["remarks"]) == ([], ["not read: logs/screen.png"])


def test_the_summary_counts_the_records_that_were_guessed_to_be_replies(uigen):
    arguments = validation(uigen, TWO_BRIDGES, [bridge("b", "e", x=1), *[bridge("b", "e", y=1)] * 2])
    assert uigen.report(*arguments)["summary"] == {"records": 3, "skipped": 0, "errors": 0, "warnings": 0, "guessed": 2}
    assert uigen(*arguments).stdout == "No faults in 3 records; 2 guessed to be replies, for want of 'from'.\n"


def test_a_record_that_names_its_sender_is_no_guess(uigen):
    log = [{"from": "web", "body": bridge("b", "e", x=1)}, {"from": "native", "body": bridge("b", "e", y=1)}]
    assert uigen.report(*validation(uigen, TWO_BRIDGES, log))["summary"].get("guessed") is None


@pytest.mark.parametrize(
    ("tree", "codes"),
    [
        (node("Button", onTap="typed"), ["wrong-event"]),
        (node("TextField", onSubmit="typed"), ["wrong-event"]),
        (node("TextField", onChange="typed"), []),
        (node("Button", onTap="done"), []),
        (node("Stack", node("Button", id="a"), node("Button", id="a")), ["duplicate-id"]),
        (node("Stack", node("Button", id="a"), node("Stack", node("Button")), node("Stack", id="a")), ["duplicate-id"]),
        (node("Stack", node("Button", id="a"), node("Button", id="b"), node("Button"), node("Button")), []),
        (node("Stack", node("Stack", node("Button", id="a")), node("Stack", node("Button", id="a"))), []),
    ],
)
def test_a_misplaced_message_and_a_shared_id_are_warnings(uigen, tree, codes):
    report = uigen.report(*validation(uigen, VIEWS, [tree, tree]))
    assert found(report, "severity", "code") == [("warning", code) for code in codes * 2]


@pytest.mark.parametrize(
    ("value", "pointers"),
    [
        (1234567890123456789, ["/data/x"]),
        ({"ids": [1, -(2**53) - 1]}, ["/data/x/ids/1"]),
        (2**53 - 1, []),
        (0.1234567890123456789, []),
        (1e300, []),
        ("1234567890123456789", []),
    ],
)
def test_a_number_that_an_any_would_round_is_a_warning(uigen, value, pointers):
    report = uigen.report(*validation(uigen, sending("any"), sends(value)))
    assert found(report, "severity", "code", "pointer") == [("warning", "rounded-number", each) for each in pointers]


def details(coverage):
    return sorted((item["kind"], item["name"]) for item in coverage["unusedDetails"])


def test_coverage_lists_fields_and_values_outside_its_percentage(uigen):
    schema = sending("T", "{ E: { enum: [a, b] }, T: { fields: { e: E, o: 'int?' } } }")
    arguments = validation(uigen, schema, sends({"e": "a"}))
    coverage = uigen.report(*arguments, "--coverage")["coverage"]
    assert details(coverage) == [("field", "T.o"), ("value", "E.b")]
    assert (coverage["declared"], coverage["percent"], coverage["unused"]) == (1, 100, [])
    assert uigen(*arguments, "--min-coverage", 100).returncode == 0
    assert "E.b" in uigen(*arguments, "--coverage").stdout

    arguments = validation(uigen, schema, sends({"e": "a"}, {"e": "b", "o": 1}))
    assert details(uigen.report(*arguments, "--coverage")["coverage"]) == []


def test_coverage_lists_properties_and_modifiers(uigen):
    report = uigen.report(*validation(uigen, VIEWS, [node("Button", label="Go", bold=True)]), "--coverage")
    assert details(report["coverage"]) == [("modifier", "opacity"), ("property", "Button.tint")]
