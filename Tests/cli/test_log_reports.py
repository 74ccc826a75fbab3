import json
import os
import pty
import re
import select
import subprocess
from xml.etree import ElementTree

import pytest
from log_records import CAPTURE, bridge, compact, corner, envelope, found, lines, node, schemas

FORMATS = ["text", "json", "github", "junit", "sarif"]
HOSTILE = "\x1b[2J\x00\n::error::x\r100%0A ]]> <a> & \u202e\uffff [x](y)"
REQUEST = envelope("request", "a", "nfc.read")


def validate(uigen, records, *arguments, name="run.jsonl"):
    uigen.write(name, lines(records))
    return uigen("validate", name, *arguments)


def test_text_shows_the_schema_and_both_records_and_groups_repeats(uigen):
    uigen.write(
        "a.uigen.yaml", "uigen: 1\nmodule: A\nbridges:\n  form:\n    events:\n      open: { data: { size: int } }\n"
    )
    reply = {"from": "native", "body": bridge("form", "shut")}
    result = validate(
        uigen, [bridge("form", "open", size=f"{n}") for n in range(8)] + [reply], "--schema", "a.uigen.yaml"
    )
    assert result.stdout == (
        "run.jsonl:1:60: error: size must be a whole number, not the string '0' [wrong-type]\n"
        '  1 | {"id":"1","component":"form","event":"open","data":{"size":"0"}}\n'
        "    |                                                            ^^^\n"
        "a.uigen.yaml:6:29: note: declared here\n"
        "  6 |       open: { data: { size: int } }\n"
        "    |                             ---\n"
        "also: 7 more like it, on lines 2, 3, 4, 5, 6, …\n\n"
        "run.jsonl:9:62: error: form.open allows no reply, but gets 'shut' [unexpected-reply]\n"
        '  8 | {"id":"1","component":"form","event":"open", …}\n'
        "    |       --- the message that it answers\n"
        '  9 | {"from":"native","body":{"id":"1","component":"form","event":"shut","data":{}}}\n'
        "    |                                                              ^^^^^^\n"
        "a.uigen.yaml:6:7: note: declared here\n"
        "  6 |       open: { data: { size: int } }\n"
        "    |       ----\n\n"
        "  8 wrong-type\n"
        "  1 unexpected-reply\n"
        "9 errors in 9 records.\n"
    )


def test_the_limit_bounds_what_is_printed_and_not_what_is_counted(uigen):
    log = uigen.write("run.jsonl", lines([REQUEST, corner(ints=["x"] * 30_000, extra=1), corner(level=1)]))
    report = uigen.report("validate", log, *schemas("corners", "journey"), "--limit", 3)
    assert report["summary"] == {"records": 3, "skipped": 0, "errors": 30_002, "warnings": 1}
    assert found(report, "line", "pointer") == [(1, ""), (2, "/data/ints/0"), (2, "/data/ints/1")]
    text = uigen("validate", log, *schemas("corners", "journey"), "--limit", 2).stdout
    assert "29,999 more like it" in text and "Not shown: 1 more error and 1 more warning" in text


def test_warn_lowers_one_code_even_when_strict(uigen):
    log = uigen.write("run.jsonl", lines([corner(old="x", extra=1)]))
    report = uigen.report("validate", log, *schemas("corners"), "--strict", "--warn", "deprecated")
    assert found(report, "code", "severity") == [("deprecated", "warning"), ("unknown-field", "error")]


def test_pointers_escape_keys_and_columns_count_scalars(uigen):
    record = {"body": corner(pairs={"é😀": 1, "a/b~": "x"})}
    report = uigen.report("validate", uigen.write("run.jsonl", lines([record])), *schemas("corners"))
    assert found(report, "pointer", "column") == [("/data/pairs/a~1b~0", compact(record).index('"x"') + 1)]


def test_a_message_that_was_not_mapped_is_named(uigen):
    result = validate(uigen, [node("Button", title="Go", onTap={"like": {"postId": "7"}})], *schemas("app"))
    assert "'like' is a case of PostMessage" in result.stdout


@pytest.mark.parametrize("form", FORMATS)
def test_a_log_stays_text(uigen, form):
    records = [bridge(HOSTILE, "x"), bridge("form", "connect", submitTitle="", **{HOSTILE: 1}), '{"a":"\x1b[2J\x07']
    output = validate(uigen, records, *schemas("bridges"), "--format", form, name="a,b::c %<.jsonl").stdout
    assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", output)
    if form == "github":
        *commands, summary = output.splitlines()
        assert [
            re.match(r"::(\w+) file=a%2Cb%3A%3Ac %25<\.jsonl,line=(\d),col=\d+,title=[a-z-]+::", c).groups()
            for c in commands
            if not c.startswith("::notice file=/")
        ] == [("error", "1"), ("warning", "2"), ("error", "3")]
        assert "100%250A" in commands[0] and summary == "2 errors and 1 warning in 3 records."
    elif form == "junit":
        suites = ElementTree.fromstring(output)
        assert (suites.get("tests"), suites.get("failures")) == ("3", "2")
        assert "]]> <a> &" in suites.find(".//failure").get("message")
    elif form == "sarif":
        [run] = json.loads(output)["runs"]
        assert [run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] for result in run["results"]] == [
            "unknown-component",
            "unknown-field",
            "invalid-json",
        ]
        assert (
            run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
            == "a%2Cb%3A%3Ac%20%25%3C.jsonl"
        )
    elif form == "json":
        assert json.loads(output)["diagnostics"][1]["pointer"] == "/data/" + HOSTILE


def test_junit_passes_a_sound_log_and_fails_for_errors_past_the_limit(uigen):
    def outcome(records):
        suites = ElementTree.fromstring(
            validate(uigen, records, *schemas("corners"), "--format=junit", "--limit=1").stdout
        )
        return suites.get("tests"), suites.get("failures")

    assert outcome([corner()]) == ("1", "0")
    assert outcome([corner(extra=1), corner(level=1)]) == ("2", "1")


def test_check_has_the_same_formats(uigen):
    uigen.write("a.uigen.yaml", "uigen: 1\nmodule: A\ntypes:\n  T: strnig\n")
    github, junit, sarif = (uigen("check", "a.uigen.yaml", "--format", form).stdout for form in FORMATS[2:])
    assert github.startswith("::error file=a.uigen.yaml,line=4,col=6,title=unknown-type::")
    assert ElementTree.fromstring(junit).find(".//failure").get("type") == "unknown-type"
    assert json.loads(sarif)["runs"][0]["results"][0]["ruleId"] == "unknown-type"


@pytest.mark.parametrize("form", FORMATS)
def test_no_format_shows_a_sensitive_value(uigen, form):
    secret, pin = "hunter2", 424242
    unlock = {"unlock": {"pin": secret, "tries": "shown"}}
    records = [
        corner(card={"number": secret, "cvc": secret}),
        corner(card={"number": pin, "cvc": pin + 0.5}),
        corner(card=secret, vault={secret: secret}),
        corner(grade=secret, cadr={"number": secret}),
        corner(grade="max"),
        bridge("corner", "typo", card=secret),
        {"id": "1", "component": "corner", "event": "set", "data": compact({"card": secret})},
        {"from": "native", "raw": secret, "body": bridge("corner", "done", "9", pin=secret)},
        {"time": "x", "body": compact(corner(card=secret))},
        {"body": {"other": secret}},
        node("Field", secret=secret, onChange=unlock),
        node("Feild", secret=secret),
        node("Field", secert=secret, onChange={"unlok": {"pin": secret}}, onBlur={"unlock": secret}),
        {"styles": {"a": [["secret", secret]]}, "content": node("Box")},
        {"message": unlock, "context": {"nodeId": "gone", "text": secret}},
        envelope("response", "x", "camera.capture", status="success", data={"imageBase64": secret}),
        compact(corner(vault={"a": 1})).replace('"a":1', f'"{secret}":1,"{secret}":{pin}'),
        compact(corner(card={"number": secret}))[:-4],
        compact(corner(card={"number": secret})).replace('"card"', 'card"'),
        "[uigen] " + compact(corner(card={"number": secret}))[:-3],
    ]
    output = validate(uigen, ["title", *records], *schemas("corners", "journey"), "--format", form).stdout
    assert not re.search(f"hunter|{pin}|'max' is", output)
    assert "not the string 'shown'" in output
    if form == "json":
        assert {line for line, _ in found(json.loads(output))} == set(range(2, len(records) + 2))


def test_a_long_run_shows_progress_on_a_terminal_and_then_erases_it(uigen):
    screen, terminal = pty.openpty()
    command = [uigen.binary, "validate", "-", *schemas("corners")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    with subprocess.Popen(command, cwd=uigen.folder, env={**os.environ, "TERM": "xterm"}, **pipes) as process:
        for _ in range(100):
            process.stdin.write(lines([corner(free="x" * 300_000)]).encode())
            if select.select([screen], [], [], 0.2)[0]:
                break
        assert process.communicate()[0].startswith(b"No faults")
    os.write(terminal, b"$")
    shown = b""
    while not shown.endswith(b"$"):
        shown += os.read(screen, 4096)
    assert re.fullmatch(rb"(\rChecking \d+ MB)+\r +\r\$", shown)


def test_coverage(uigen):
    records = [
        envelope("request", "a", "camera.capture", data={"side": "front"}),
        envelope("response", "a", "camera.capture", status="success", data=CAPTURE),
        node("VStack", node("Button", title="Go", onTap={"post": {"like": {"postId": "7"}}})),
        {"message": "pause"},
    ]
    command = ["validate", uigen.write("run.jsonl", lines(records)), *schemas("app", "journey")]
    coverage = uigen.report(*command, "--coverage")["coverage"]
    unused = {(item["kind"], item["name"]) for item in coverage["unused"]}
    assert (coverage["declared"], coverage["used"], coverage["percent"], len(unused)) == (33, 8, 24.2, 25)
    assert unused > {
        ("component", "Text"),
        ("event", "TextField.onTextChange"),
        ("case", "PostMessage.showComments"),
        ("command", "VideoPlayer.play"),
        ("action", "camera.capture.complete"),
        ("status", "acknowledged of camera.capture"),
    }
    assert uigen(*command, "--min-coverage", "24").returncode == 0
    assert found(uigen.report(*command, "--min-coverage", "25%"), "code", "severity") == [("low-coverage", "error")]
    assert uigen.report(*command, "--coverage", "--only", "Journey")["coverage"]["declared"] == 12
