"""`uigen validate` on logs as Xcode, the system log, Android Studio, logcat and CI save them."""

import json
import textwrap

import pytest
from log_records import compact, found, lines
from small_schemas import schema_flag, sending, sends

RECORDS = sends('Jo\'s "é😀" \\ (Tag)', 4711, "last")
BARE = [compact(record) for record in RECORDS]
MARKED = ["[uigen] " + text for text in BARE]
NOISY = ["Started", *MARKED, "Done"]
PRETTY = [json.dumps(record, indent=2) for record in RECORDS]
STAMP = "2031-03-04T05:06:07.0890000Z "
OWN = '{"status":"ok"}'


def studio(texts):
    messages = [{"header": {"logLevel": "INFO", "pid": 7, "tag": "chromium"}, "message": text} for text in texts]
    return {"metadata": {"device": {"name": "Pixel"}, "filter": "package:mine"}, "logcatMessages": messages}


def system_log(texts):
    return [
        {"traceID": 1, "eventMessage": text, "eventType": "logEvent", "formatString": "%{public}s"} for text in texts
    ]


def debug_line(record):
    return (
        f"bridgeDidReceiveMessage ... [Message(id={record['id']}, component=b, event=e, "
        f"metadata=Metadata(url=https://app.test/a), jsonData={compact(record['data'])})]"
    )


SOURCES = {
    "Android Studio": json.dumps(studio(NOISY), indent=2),
    "Android Studio on one line": compact(studio(NOISY)),
    "Android Studio with a late first record": json.dumps(studio(["noise " * 50] * 1000 + MARKED), indent=2),
    "Android Studio with Chromium's quotes": json.dumps(
        studio(f'[INFO:CONSOLE(1)] "{text}", source: https://app.test/a.js (1)' for text in MARKED), indent=2
    ),
    "log show as ndjson": lines([*system_log(NOISY), {"count": 5, "finished": 1}]),
    "log show as json": json.dumps(system_log(NOISY), indent=2, separators=(",", " : ")).replace("/", "\\/"),
    "log show after its banner": 'Filtering the log data using "process == App"\n' + lines(system_log(NOISY)),
    "log show as json after its banner": 'Filtering the log data using "process == App"\n'
    + json.dumps(system_log(NOISY), indent=2, separators=(",", " : ")).replace("[\n  {", "[{"),
    "logger": lines({"level": 30, "msg": text} for text in NOISY),
    "logger with its own key": lines({"at": 1, "fields": {"text": text}} for text in NOISY),
    "logger that names a component": lines({"component": "web", "level": "info", "msg": text} for text in NOISY),
    "logger with a body": lines({"severity": "INFO", "body": text} for text in NOISY),
    "logger with a late first record": lines({"msg": text} for text in ["noise " * 50] * 1000 + MARKED),
    "logger with several lines in an entry": lines([{"log": "\n".join(NOISY)}]),
    "first line starts with a brace": lines(["{App} started", *MARKED]),
    "first line starts with a quote": lines(['"App" started', *MARKED]),
    "the app's own JSON first": lines([OWN, *MARKED]),
    "the app's own JSON between": lines(["Started", MARKED[0], OWN, *MARKED[1:]]),
    "two records on a line": lines([" ".join(MARKED[:2]), MARKED[2]]),
    "records that touch": lines(["".join(MARKED)]),
    "indented marks": lines("    " + text for text in NOISY),
    "indented records": lines(["Started", *("    " + text for text in BARE)]),
    "pretty with marks": lines(["Started", *("[uigen] " + text for text in PRETTY), "Done"]),
    "pretty without marks": lines(["Started", *(f"{text}\nSent" for text in PRETTY)]),
    "pretty and indented": lines(["Started", *(textwrap.indent("[uigen] " + text, "  ") for text in PRETTY)]),
    "logcat -v process": lines(f"I( 4242) {text}  (chromium)" for text in NOISY),
    "logcat -v process with debug lines": lines(f"D( 4242) {debug_line(each)}  (Hotwire-Core)" for each in RECORDS),
    "colour at the end": lines(f"\x1b[32m{text}\x1b[39m" for text in NOISY),
    "colour after bare JSON": lines(f"{text}\x1b[39m" for text in ["Started", *BARE]),
    "coloured mark": lines(f"\x1b[36m[uigen]\x1b[39m {text}" for text in BARE),
    "colour inside the mark": lines(f"[\x1b[1;36muigen\x1b[0m] {text}" for text in BARE),
    "GitHub Actions": lines(STAMP + text for text in ["##[group]Run tests", *BARE, OWN]),
    "GitHub Actions with a BOM and CRLF": "\ufeff" + "".join(f"{STAMP}{text}\r\n" for text in BARE),
    "gh run view --log": lines(f"test\tRun tests\t{STAMP}{text}" for text in BARE),
}


def validate(uigen, text):
    return uigen.report("validate", uigen.write("run.log", text), *schema_flag(uigen, sending("string")))


@pytest.mark.parametrize("source", SOURCES)
def test_every_record_is_read_and_a_fault_is_placed(uigen, source):
    report = validate(uigen, SOURCES[source])
    assert found(report, "code", "message") == [("wrong-type", "x must be a string, not the number 4711")]
    assert report["summary"]["records"] == 3
    [(line, column)] = found(report, "line", "column")
    assert SOURCES[source].split("\n")[line - 1][column - 1 :][:4] == "4711"


def test_a_debug_line_in_android_studios_file_is_placed_at_its_entry(uigen):
    text = json.dumps(studio(map(debug_line, RECORDS)), indent=2)
    report = validate(uigen, text)
    [(line, code)] = found(report)
    assert (code, report["summary"]["records"]) == ("wrong-type", 3)
    assert "4711" in text.split("\n")[line - 1]


def test_a_loggers_file_without_a_record_is_an_empty_log(uigen):
    assert found(validate(uigen, lines([{"level": 30, "msg": "Started"}])), "code") == [("empty-log",)]


def test_wrappers_with_a_level_are_not_taken_for_a_loggers_entries(uigen):
    assert found(validate(uigen, lines([{"level": "debug", "body": RECORDS[0]}, OWN]))) == [(2, "unknown-record")]


def test_the_apps_own_json_in_a_console_is_skipped_and_counted(uigen):
    report = validate(uigen, lines([MARKED[0], OWN, '{"level":"info","id":3}', MARKED[2]]))
    assert report["summary"] == {"records": 2, "skipped": 2, "errors": 0, "warnings": 0}


@pytest.mark.parametrize("log", [[BARE[0], OWN], [MARKED[0], "[uigen] " + OWN]], ids=["among records", "marked"])
def test_an_object_of_no_known_kind_is_a_fault_where_a_record_is_meant(uigen, log):
    assert found(validate(uigen, lines(log))) == [(2, "unknown-record")]


def test_a_record_that_quotes_the_mark_is_one_record(uigen):
    report = validate(uigen, lines(sends(MARKED[1], "last")))
    assert report["summary"] == {"records": 2, "skipped": 0, "errors": 0, "warnings": 0}


@pytest.mark.parametrize(
    "log",
    [
        lines([MARKED[0], "12:00 App[7:9] [uigen] <private>"]),
        lines([MARKED[0], "[Bridge] bridgeDidReceiveMessage <private>"]),
        lines(system_log([MARKED[0], "[uigen] <private>"])),
    ],
    ids=["recorder", "debug line", "log show"],
)
def test_a_line_that_the_system_log_redacted_is_called_so(uigen, log):
    report = validate(uigen, log)
    assert found(report) == [(2, "private-record")]
    assert "<private>" in report["diagnostics"][0]["message"]


def test_other_private_lines_are_no_records(uigen):
    assert found(validate(uigen, lines([MARKED[0], "Signed in as <private>"]))) == []


def test_a_record_that_was_cut_is_still_truncated(uigen):
    assert found(validate(uigen, lines([MARKED[0], MARKED[2][:-6]]))) == [(2, "truncated-record")]


@pytest.mark.parametrize("blanks", ["\n \n", "\n\t\r\n\n\n", "\n \n \n\n", "\n\n"])
def test_a_log_may_end_in_blank_lines_after_an_opening_brace(uigen, blanks):
    assert found(validate(uigen, lines(NOISY) + "options = {" + blanks)) == found(validate(uigen, lines(NOISY))) != []
