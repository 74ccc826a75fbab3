import gzip
import json
import random
import subprocess

import pytest
from log_records import bridge, compact, corner, found, lines, schemas

BRIDGES = schemas("bridges")
TITLE = 'Jo\'s "é😀" \\ /\n' + "long " * 200
# Enough for several chunks, with a fault in each.
RECORDS = [bridge("form", "connect", str(id), submitTitle=id if id % 250 == 0 else TITLE) for id in range(1, 800)]
FAULTS = [
    ("wrong-type", f"submitTitle must be a string, not the number {id}", "/data/submitTitle") for id in (250, 500, 750)
]


def xcode(record):
    data = compact(record["data"]).replace("/", "\\/").replace("\\", "\\\\").replace('"', '\\"').replace("'", "\\'")
    return (
        f'[Bridge] bridgeDidReceiveMessage Message(id: "{record["id"]}", component: "form", event: "connect", '
        f'metadata: Optional(HotwireNative.Message.Metadata(url: "https://app.test/a")), jsonData: "{data}")\n'
    )


def logcat(record):
    return (
        f"\x1b[36mD Hotwire-Core: bridgeDidReceiveMessage ........... [Message(id={record['id']}, component=form, "
        f"event=connect, metadata=Metadata(url=https://app.test/a), jsonData={compact(record['data'])})]\x1b[0m\n"
    )


FORMS = {
    "lines": lines(RECORDS),
    "blank lines and no final newline": "\n\n" + lines(RECORDS).replace("\n", "\n \n").rstrip(),
    "indented lines": "".join(f"\t{compact(record)}\n" for record in RECORDS),
    "one line": "".join(map(compact, RECORDS)),
    "array": json.dumps(RECORDS, indent=2),
    "array without indentation": json.dumps(RECORDS, indent=0),
    "array on one line": compact(RECORDS),
    "pretty": "".join(json.dumps(record, indent=4, sort_keys=True) + "\n" for record in RECORDS),
    "wrapped": lines({"body": record, "from": "web", "time": 1, "level": "debug"} for record in RECORDS),
    "string bodies": lines(json.dumps({"body": compact(record)}) for record in RECORDS),
    "strings": lines(compact(compact(record)) for record in RECORDS),
    "title": "Recorded on the checkout screen\n" + lines(RECORDS),
    "joined files": "".join("\ufeff" + lines([record]) for record in RECORDS),
    "recorder": "".join(f"10:00 [uigen] {compact(record)}\nother text\n" for record in RECORDS),
    "xcode": "".join(map(xcode, RECORDS)),
    "logcat": "".join(map(logcat, RECORDS)),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_faults_at_their_places(uigen, form):
    report = uigen.report("validate", uigen.write("run.log", FORMS[form]), *BRIDGES)
    assert found(report, "code", "message", "pointer") == FAULTS
    assert report["summary"]["records"] == len(RECORDS)
    text = FORMS[form].replace("\ufeff", "").split("\n")
    assert [text[line - 1][column - 1 :][:3] for line, column in found(report, "line", "column")] == [
        "250",
        "500",
        "750",
    ]


@pytest.mark.parametrize(
    ("form", "mark", "encoding"),
    [
        ("lines", "\ufeff", "utf-8"),
        ("lines", "\ufeff", "utf-16-le"),
        ("array", "\ufeff", "utf-16-be"),
        ("xcode", "", "utf-16-le"),
    ],
)
def test_a_log_saved_on_windows_gives_the_same_report(uigen, form, mark, encoding):
    clean = uigen("validate", uigen.write("run.log", FORMS[form]), *BRIDGES)
    saved = uigen(
        "validate", uigen.write("run.log", (mark + FORMS[form].replace("\n", "\r\n")).encode(encoding)), *BRIDGES
    )
    assert (saved.returncode, saved.stdout) == (1, clean.stdout)


def test_lines_that_end_with_a_lone_cr(uigen):
    log = uigen.write("run.log", "".join(map(xcode, RECORDS[248:251])).replace("\n", "\r"))
    assert found(uigen.report("validate", log, *BRIDGES)) == [(2, "wrong-type")]


def test_text_above_pretty_printed_records_is_passed_over(uigen):
    log = uigen.write("run.log", "```json\n" + json.dumps(RECORDS[:1], indent=2) + "\n```\n")
    report = uigen.report("validate", log, *BRIDGES)
    assert (report["summary"]["records"], report["diagnostics"]) == (1, [])


def test_standard_input(uigen):
    report = uigen.report("validate", "-", *BRIDGES, input=FORMS["array"])
    assert found(report, "file", "code") == [("<stdin>", "wrong-type")] * 3


def test_each_file_of_a_folder_is_a_conversation(uigen):
    uigen.write("logs/a.jsonl", lines([RECORDS[0]]))
    uigen.write("logs/later/b.TXT", lines([bridge("form", "submitEnabled")]))
    uigen.write("logs/notes.md", "no log")
    assert found(uigen.report("validate", "logs", *BRIDGES), "file", "code") == [("logs/later/b.TXT", "out-of-order")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the log has no record"),
        (b"\xef\xbb\xbf \r\n", "the log has no record"),
        (b"Build succeeded\n", "only 1 line of other text"),
        (gzip.compress(b"{}"), "gzip"),
        ("{}".encode("utf-32"), "UTF-32"),
        (b"{\\rtf1\\ansi", "RTF"),
        (b"\x89PNG" + random.Random(1).randbytes(5000), "binary"),
    ],
    ids=range(7),
)
def test_a_file_without_records_fails_and_says_why(uigen, content, cause):
    [(code, message)] = found(uigen.report("validate", uigen.write("run.log", content), *BRIDGES), "code", "message")
    assert code == "empty-log" and cause in message


def test_latin_1_is_named(uigen):
    log = uigen.write("run.log", lines([bridge("form", "connect", submitTitle="é")]).encode("latin-1"))
    assert "save the log as UTF-8" in uigen("validate", log, *BRIDGES).stdout


@pytest.mark.parametrize("write", [compact, xcode, logcat], ids=lambda write: write.__name__)
def test_a_record_cut_anywhere_gives_one_diagnostic(uigen, write):
    whole = write(bridge("form", "connect", submitTitle='é"😀')).removesuffix("\x1b[0m\n").rstrip().encode()
    ends = range(1 if write is compact else whole.index(b"Message") + 7, len(whole))
    log = uigen.write("run.log", b"".join(whole[:end] + b"\n" for end in ends) + whole)
    code = "invalid-json" if write is compact else "truncated-record"
    report = uigen.report("validate", log, *BRIDGES, "--limit", 0)
    assert found(report) == [(line, code) for line in range(1, len(ends) + 1)]


def test_a_closed_pipe_is_no_failure(uigen):
    log = uigen.write("run.log", lines([bridge("form", "connect")] * 2000))
    command = [uigen.binary, "validate", log, *BRIDGES, "--format", "json", "--limit", "0"]
    with subprocess.Popen(command, cwd=uigen.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "name a log"),
        (["gone.jsonl"], "cannot read 'gone.jsonl'"),
        (["empty"], "there is no log under 'empty'"),
        (["twin.uigen.yaml"], "is a schema, not a log"),
        (["run.log", "--warn", "wrong-typ"], "did you mean 'wrong-type'"),
        (["run.log", "--only", "from"], "did you mean 'form'"),
        (["run.log", "--message", "AppMessage"], "names no message"),
        (["run.log", "--app-version", "v2"], "numbers with dots"),
        (["run.log", "--min-coverage", "101"], "from 0 to 100"),
        (["run.log", "--schema", "twin.uigen.yaml"], "bridges.uigen.yaml:9:3 and at twin.uigen.yaml:4:3"),
    ],
)
def test_what_keeps_the_command_from_running(uigen, arguments, words):
    uigen.write("run.log", '"ready"')
    uigen.write("empty/notes.md", "")
    uigen.write("twin.uigen.yaml", "uigen: 1\nmodule: Twin\nbridges:\n  form:\n    events: { open: ~ }\n")
    result = uigen("validate", *arguments, *BRIDGES)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert words in result.stderr


@pytest.mark.parametrize("blank_lines", [1, 600_000])
@pytest.mark.parametrize("ending", ["", ","])
def test_an_unclosed_array_is_reported_on_its_last_line_wherever_the_log_is_cut(uigen, ending, blank_lines):
    log = f"[\n {compact(corner())}{ending}" + "\n" * blank_lines
    assert found(uigen.report("validate", "-", *schemas("corners"), input=log)) == [(2, "invalid-json")]
