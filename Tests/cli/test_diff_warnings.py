"""`uigen diff` on changes that no record refuses, and on breaks that are meant."""

import pytest
from log_records import found
from small_schemas import HEAD, sending, sends, validation


def diff(uigen, old, new):
    return "diff", uigen.write("old.uigen.yaml", HEAD + old).name, uigen.write("new.uigen.yaml", HEAD + new).name


def post(fields):
    return f"types: {{ Post: {{ fields: {{ {fields} }} }} }}"


def events(body):
    return f"bridges: {{ b: {{ events: {{ {body} }} }} }}"


def data(fields, key="data"):
    return events(f"e: {{ {key}: {{ {fields} }} }}")


def access(values):
    return sending("T", f"{{ T: {{ type: int, enum: {{ {values} }} }} }}")


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [
        ("title: string", "title: int", ["wrong-type:Post.title"]),
        ("title: string", "other: bool", ["missing-field:Post.title"]),
        ("size: int", "size: double", ["wrong-type:Post.size"]),
        ("size: double", "size: int", []),
        ("title: string", "title: string, other: bool", []),
    ],
)
def test_types_that_no_record_holds_are_compared_as_new_writes_and_old_reads(uigen, old, new, names):
    report = uigen.report(*diff(uigen, post(old), post(new)))
    assert found(report, "severity", "name") == [("error", name) for name in names]


def test_both_also_compares_them_the_other_way(uigen):
    report = uigen.report(*diff(uigen, post("size: double"), post("size: int")), "--both")
    assert found(report, "code") == [("wrong-type",)]


def test_a_type_without_a_namesake_is_said_not_to_be_compared(uigen):
    report = uigen.report(*diff(uigen, post("a: int"), post("a: int").replace("Post", "Article")))
    assert report["summary"]["remarks"] == ["not compared, being in no record and gone from NEW: Post"]


TOKEN = "b.e has 'token' in OLD and 'accessToken' in NEW, so what one side sends there is lost to the other"
LOSSES = {
    "event": (
        events("connect: ~"),
        events("right: ~"),
        ["NEW drops the event b.connect and adds b.right, but shipped apps know only the old name"],
    ),
    "added event": (events("connect: ~"), events("connect: ~, right: ~"), []),
    "optional field": (data("token: 'string?'"), data("accessToken: 'string?'"), [TOKEN]),
    "field of a struct": (
        post("token: 'string?'"),
        post("accessToken: 'string?'"),
        [TOKEN.replace("b.e", "Post")],
    ),
    "name in code": (data("token: 'string?'"), data("token: { type: 'string?', name: accessToken }"), []),
    "added field": (data("token: 'string?'"), data("token: 'string?', accessToken: 'string?'"), []),
    "field of another kind": (data("token: 'string?'"), data("count: 'int?'"), []),
    "numbers": (
        access("0: denied, 1: granted"),
        access("1: denied, 0: granted"),
        [
            "T.denied is 0 in OLD and 1 in NEW, and only the number crosses",
            "T.granted is 1 in OLD and 0 in NEW, and only the number crosses",
        ],
    ),
    "order of numbers": (access("0: denied, 1: granted"), access("1: granted, 0: denied"), []),
    "name of a number": (access("0: denied, 1: granted"), access("0: refused, 1: granted"), []),
}


@pytest.mark.parametrize("flags", [[], ["--both"]])
@pytest.mark.parametrize("change", LOSSES)
def test_a_change_that_loses_data_is_one_warning(uigen, change, flags):
    old, new, messages = LOSSES[change]
    report = uigen.report(*diff(uigen, old, new), *flags)
    losses = [each for each in report["diagnostics"] if each["code"] in ("likely-rename", "changed-number")]
    assert [(each["severity"], each["message"]) for each in losses] == [("warning", text) for text in messages]
    assert flags or report["summary"]["errors"] == 0


def test_a_renamed_field_of_a_reply_is_a_warning(uigen):
    report = uigen.report(*diff(uigen, data("token: 'string?'", "reply"), data("accessToken: 'string?'", "reply")))
    assert found(report, "severity", "code") == [("warning", "likely-rename")]


@pytest.fixture
def two_breaks(uigen):
    old, new = "{ T: { enum: [a] } }", "{ T: { enum: { a: ~, b: { since: 2 }, c: ~ } } }"
    return diff(uigen, sending("T", old), sending("T", new))


def test_a_break_is_accepted_by_the_name_that_the_report_gives(uigen, two_breaks):
    assert "--accept unknown-value:T.b" in uigen(*two_breaks).stdout
    report = uigen.report(*two_breaks, "--accept", "unknown-value:T.b")
    assert (found(report, "name"), report["summary"]["remarks"]) == ([("unknown-value:T.c",)], ["1 accepted"])
    assert uigen(*two_breaks, "--accept", "unknown-value:T.b", "--accept", "unknown-value:T.c").returncode == 0


def test_a_name_that_accepts_nothing_is_mentioned(uigen, two_breaks):
    summary = uigen.report(*two_breaks, "--accept", "unknown-value:T.z")["summary"]
    assert (summary["errors"], summary["remarks"]) == (2, ["nothing to accept by the name 'unknown-value:T.z'"])


@pytest.mark.parametrize(
    ("flags", "settings", "severities"),
    [
        (["--warn", "unknown-value"], "", ["warning"] * 2),
        (["--strict", "--warn", "unknown-value"], "", ["warning"] * 2),
        (["--ignore", "unknown-value"], "", []),
        ([], "diff: { warn: [unknown-value] }", ["warning"] * 2),
        ([], "diff: { ignore: [unknown-value] }", []),
        ([], "diff: { accept: ['unknown-value:T.b'] }", ["error"]),
        ([], "warn: [unknown-value]", ["error"] * 2),
        ([], "ignore: [unknown-value]", ["error"] * 2),
    ],
)
def test_a_code_is_lowered_by_a_flag_or_under_diff(uigen, two_breaks, flags, settings, severities):
    if settings:
        uigen.write("uigen.yaml", settings)
    assert found(uigen.report(*two_breaks, *flags), "severity") == [(each,) for each in severities]
    assert uigen(*two_breaks, *flags).returncode == ("error" in severities)


@pytest.mark.parametrize(
    ("flags", "settings", "status"),
    [(["--strict"], "strict: false", 1), ([], "diff: { strict: true }", 1), ([], "strict: true", 0)],
)
def test_strict_is_read_only_under_diff(uigen, flags, settings, status):
    uigen.write("uigen.yaml", settings)
    assert uigen(*diff(uigen, *LOSSES["optional field"][:2]), *flags).returncode == status


@pytest.mark.parametrize(("settings", "status"), [("ignore: [wrong-type]", 0), ("diff: { ignore: [wrong-type] }", 1)])
def test_validate_keeps_its_own_settings(uigen, settings, status):
    uigen.write("uigen.yaml", settings)
    assert uigen(*validation(uigen, sending("int"), sends("a"))).returncode == status
