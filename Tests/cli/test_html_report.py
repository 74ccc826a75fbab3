"""What the HTML report holds: each record's part in its conversation, the faults, and what a long log leaves out."""

import json

import pytest
from log_records import CAPTURE, FORMATS, SCHEMAS, bridge, compact, envelope, lines, node, schemas
from support.html_reports import HTMLReport
from support.logs import sample
from support.memory import cap_memory
from support.vaults import DAMAGES, NUMBER, TEXT, Vault, is_marked

BRIDGES = schemas("bridges")
ENVELOPES = SCHEMAS.parent / "envelopes/schemas"
RPC = schemas("rpc", folder=ENVELOPES)


def sent(body, side="web", **wrapper):
    return {"from": side, **wrapper, "body": body}


def connect(number, title="Save", **wrapper):
    return sent(bridge("form", "connect", id=str(number), submitTitle=title), **wrapper)


def rpc(id, side="web", **keys):
    return sent({"jsonrpc": "2.0", **({} if id is None else {"id": id}), **keys}, side)


def add(id):
    return rpc(id, method="bag.add", params={"sku": "tea"})


def parts(report):
    return [(entry["kind"], entry["name"], entry.get("from"), entry.get("replyTo")) for entry in report.entries]


def test_a_bridges_reply_pairs_within_its_session_though_nothing_names_the_sender(uigen):
    display = bridge("menu", "display", title="Size", items=[], metadata={"url": "https://app.test/"})
    reply = bridge("menu", "display", selectedIndex=1)
    script = [("a", 0, display), ("b", 5, display), ("a", 40, reply), ("b", 55, reply)]
    records = [{"session": session, "time": time, "body": body} for session, time, body in script]
    report = HTMLReport(uigen, *BRIDGES, records=records)
    assert parts(report) == [("send", "menu.display", "web", None)] * 2 + [
        ("reply", "menu.display", "native", send) for send in (0, 1)
    ]
    assert report.column("latency") == [None, None, 40, 50]
    assert report.column("session") == ["a", "b", "a", "b"]


def test_a_request_has_its_acknowledgement_and_its_completion_or_stays_open(uigen):
    records = [
        envelope("request", "1", "camera.capture", data={"side": "front"}),
        envelope("request", "2", "nfc.read"),
        envelope("response", "1", "camera.capture", status="acknowledged"),
        envelope("event", "e", "host.ready", data={"timestamp": 1}),
        envelope("event", "f", "camera.capture.complete", data={"correlationId": "1", **CAPTURE}),
    ]
    report = HTMLReport(uigen, *schemas("journey"), records=records)
    assert parts(report) == [
        ("request", "camera.capture", "web", None),
        ("request", "nfc.read", "web", None),
        ("reply", "camera.capture", "native", 0),
        ("event", "host.ready", "native", None),
        ("reply", "camera.capture.complete", "native", 0),
    ]
    assert report.column("isClosed")[:2] == [True, None]
    assert report.entries[2]["status"] == "acknowledged"
    assert [fault["code"] for fault in report.entries[1]["faults"]] == ["unanswered-request"]


def test_each_side_of_a_declared_envelope_has_ids_of_its_own(uigen):
    records = [
        add(1),
        rpc(1, "native", method="page.title"),
        rpc(1, result="Bag"),
        rpc(1, "native", error={"code": 7, "message": "none left"}),
        rpc(9, "native", result=1),
    ]
    report = HTMLReport(uigen, *RPC, records=records)
    assert parts(report)[2:] == [
        ("reply", "page.title", "web", 1),
        ("reply", "bag.add", "native", 0),
        ("reply", "reply", "native", None),
    ]
    assert report.entries[3]["status"] == "error"


def test_a_cancel_and_the_answer_that_crosses_it_belong_to_their_request(uigen):
    records = [
        rpc(2, method="count"),
        rpc(None, method="$/cancelRequest", params={"id": 2}),
        rpc(2, "native", result=1),
    ]
    report = HTMLReport(uigen, *schemas("lsp", folder=ENVELOPES), records=records)
    assert parts(report)[1:] == [("cancel", "count", "web", 0), ("reply", "count", "native", 0)]


FORMS = {
    "array": lambda records: json.dumps(records, indent=2),
    "as Windows saves it": lambda records: "\ufeff" + json.dumps(records, indent=2).replace("\n", "\r\n"),
    "strings": lambda records: lines({**record, "body": compact(record["body"])} for record in records),
    "console": lambda records: "".join(f"other text\nI/App: [uigen] {compact(record)}\n" for record in records),
    "logger": lambda records: lines({"level": 1, "text": f"[uigen] {compact(record)}"} for record in records),
    "debug lines": lambda records: "".join(
        f"{'bridgeDidReceiveMessage' if record['from'] == 'web' else 'bridgeWillReplyWithMessage'} ... [Message(id=1, "
        f"component=form, event=connect, metadata=null, jsonData={compact(record['body']['data'])})]\n"
        for record in records
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_log_gives_the_same_conversation(uigen, form):
    report = HTMLReport(
        uigen, *BRIDGES, records=FORMS[form]([connect(1, 7), sent(bridge("form", "connect"), "native")])
    )
    assert parts(report) == [("send", "form.connect", "web", None), ("reply", "form.connect", "native", 0)]
    assert json.loads(report.entries[0]["body"]) == connect(1, 7)["body"]
    assert report.column("preview") == ['{"submitTitle":7}', "{}"]
    assert [fault["pointer"] for fault in report.entries[0]["faults"]] == ["/data/submitTitle"]


def test_a_small_log_has_the_faults_and_the_status_of_the_json_report_for_any_number_of_jobs(uigen):
    flags = [*schemas("app", "bridges", "journey"), "--limit", 0]
    records = sample(uigen, *[flag for flag in flags[:6] if flag != "--schema"], "--count", 300)
    damaged = [compact(record).replace('":"', '":7,"x":"', index % 9 == 0) for index, record in enumerate(records)]
    uigen.write("run.jsonl", ("\n" + " " * 3000).join(text for index, text in enumerate(damaged) if index % 31))
    report, *others = (HTMLReport(uigen, "run.jsonl", *flags, "--jobs", jobs) for jobs in (1, 2, 5))
    assert [other.text for other in others] == [report.text] * 2

    expected = uigen.report("validate", "run.jsonl", *flags)["diagnostics"]
    assert len(expected) > 20
    assert sorted((fault["locations"][0]["line"], fault["message"]) for fault in report.faults) == sorted(
        (fault["line"], fault["message"]) for fault in expected
    )
    assert all(fault["locations"][0]["line"] == e["line"] for e in report.entries for fault in e.get("faults", []))


@pytest.mark.parametrize(
    ("record", "flags", "status", "severities"),
    [
        (connect(1), [], 0, []),
        (connect(1, 7), [], 1, ["error"]),
        (connect(1, 7), ["--warn", "wrong-type"], 0, ["warning"]),
        (connect(1, 7), ["--ignore", "wrong-type"], 0, []),
        (bridge("form", "connect", submitTitle="Save", extra=1), ["--strict"], 1, ["error"]),
        (connect(1), ["--min-coverage", 90], 1, ["error"]),
    ],
)
def test_the_status_is_that_of_other_formats(uigen, record, flags, status, severities):
    report = HTMLReport(uigen, *BRIDGES, *flags, records=[record])
    assert report.status == uigen("validate", "-", *BRIDGES, *flags, input=lines([record])).returncode == status
    assert [fault["severity"] for fault in report.faults] == severities


def test_a_bridges_preview_leaves_out_the_metadata_wherever_it_is(uigen):
    metadata = {"metadata": {"url": "https://example.com/"}}
    datas = [metadata, {**metadata, "a": 1, "b": [2]}, {"a": 1, **metadata, "b": [2]}, {"a": 1, "b": [2], **metadata}]
    records = [sent({**bridge("new", "go"), "data": data}) for data in datas]
    uigen.write("s.uigen.yaml", "uigen: 1\nmodule: S\nbridges: { old: { events: { go: {} } } }\n")
    report = HTMLReport(uigen, "--schema", "s.uigen.yaml", records=records)
    assert report.column("preview") == ["{}"] + ['{"a":1,"b":[2]}'] * 3


def test_only_validate_has_the_format(uigen):
    schema = BRIDGES[1]
    for command in (["check", schema], ["diff", schema, schema]):
        result = uigen(*command, "--format", "html")
        assert (result.returncode, result.stdout) == (2, "")
        assert "--format must be text, json, github, junit or sarif, not 'html'" in result.stderr


def test_the_format_at_the_top_of_the_settings_is_left_to_docs(uigen):
    for settings, start in (("format: html", "No faults"), ("validate: { format: html }", "<!doctype html>")):
        uigen.write("uigen.yaml", settings)
        assert uigen("validate", "-", *BRIDGES, input=lines([connect(1)])).stdout.startswith(start)


def test_skipped_records_are_only_counted(uigen):
    other = bridge("wallet", "pay", card=TEXT)
    report = HTMLReport(uigen, *BRIDGES, "--only", "form", records=[other, connect(1)])
    assert report.summary == "No faults in 1 record | 1 skipped"
    assert not is_marked(report.text)
    assert [fault["code"] for fault in HTMLReport(uigen, *BRIDGES, "--only", "form", records=[other]).faults] == [
        "empty-log"
    ]


@pytest.mark.parametrize("seed", range(6))
def test_no_planted_secret_is_in_the_file_even_where_a_record_is_broken(uigen, seed):
    vault = Vault(uigen, seed)
    flags = ["--schema", vault.path, "--limit", 0]
    trials = vault.trials(rounds=2)
    records = [{"session": number, "body": body} for number, trial in enumerate(trials) for body in trial.bodies]
    marked = [text for text in map(compact, records[::3]) if is_marked(text)]
    broken = [text[: vault.rng.randrange(len(text) // 2, len(text))] for text in marked]
    quoted = [{**record, "body": compact(record["body"])} for record in records[::5]]
    report = HTMLReport(uigen, *flags, records=lines(records + broken + quoted))
    assert len(report.entries) == len(records + broken + quoted)
    assert not [entry for entry in report.entries if is_marked(json.dumps(entry))]
    assert not is_marked(report.text)

    documents = [vault.damaged(key, damage) for key in vault.hoards for damage in DAMAGES]
    assert not is_marked(HTMLReport(uigen, *flags, "--type", f"{vault.module}Data", records=documents).text)
    plain = HTMLReport(uigen, *flags, records=[*vault.bridged({"note": TEXT}), vault.node(["count", NUMBER])])
    assert is_marked(plain.entries[0]["body"]) and is_marked(plain.entries[2]["outline"][0]["detail"])


def test_records_that_are_kept_only_for_a_later_fault_hide_their_secrets_too(uigen):
    def opening(id, pin=TEXT):
        request = rpc(id, method="open", params={"pin": pin, "door": 1})
        return [request, rpc(id, "native", result={"token": TEXT, "age": 3})]

    records = [record for id in range(600) for record in opening(id)]
    records += [*opening(600, TEXT * 50_000), *opening(601, NUMBER)]
    report = HTMLReport(uigen, *schemas("vault", folder=ENVELOPES), records=records)
    assert not is_marked(report.text)
    assert report.column("preview")[-5:-2] == ['{"token":***,"age":3}', None, '{"token":***,"age":3}']
    assert report.entries[-4]["notes"] == ["It is over 256 KiB, so its text is left out."]


def test_a_long_log_keeps_what_surrounds_its_faults_and_counts_the_rest(uigen):
    records = [connect(number, session="ab"[number % 2]) for number in range(6000)]
    records[3000] = connect(3000, 7, session="a")
    records[3002] = sent(bridge("form", "connect", id="2000"), "native", session="a")
    report = HTMLReport(uigen, *BRIDGES, records=records)
    kept = [*range(1000), 2000, *range(2990, 3011, 2), *range(5989, 6000, 2)]
    assert report.column("id") == kept
    assert report.entries[kept.index(3002)]["replyTo"] == 2000
    assert report.summary.endswith(f"left out to keep this report small: {6000 - len(kept):,} records")
    gaps = sum(entry.get("omittedBefore", 0) + entry.get("omittedAfter", 0) for entry in report.entries)
    assert gaps == 6000 - len(kept)


def test_a_request_that_turns_out_to_be_unanswered_keeps_its_surroundings(uigen):
    records = [record for id in range(2500) for record in (add(id), rpc(id, "native", result=1))]
    del records[2401]
    report = HTMLReport(uigen, *RPC, records=records)
    assert set(range(2395, 2406)) <= set(report.column("id"))
    assert [(entry["id"], entry["faults"][0]["code"]) for entry in report.entries if "faults" in entry] == [
        (2400, "unanswered-request")
    ]


def test_a_flood_of_sessions_and_faults_leaves_room_for_another_kind(uigen):
    records = [connect(1, 7, session=number) for number in range(8000)]
    records[7000] = sent(bridge("form", "conect"), session="odd")
    report = HTMLReport(uigen, *BRIDGES, records=records)
    assert report.summary.endswith("6,998 records, 6,998 whole sessions and 6,999 faults")
    assert report.entries[0]["faults"][0]["omittedRepeats"] == 6999
    assert report.entries[-2]["faults"][0]["code"] == "unknown-event"
    assert report.entries[-1]["faults"][0]["message"] == "1 fault here is counted, but not described"
    assert report.entries[-1]["faults"][0]["count"] == 1


def test_the_limit_counts_kinds_of_fault_has_a_ceiling_and_spares_the_first_of_each_code(uigen):
    records = [sent(bridge("form", f"event{number}", text="<" * 900)) for number in range(2999)] + [connect(1, 7)]
    for limit, described in ((2, 3), (0, 1001)):
        report = HTMLReport(uigen, *BRIDGES, "--limit", limit, records=records)
        assert sum("locations" in fault for fault in report.faults) == described
        assert report.summary.endswith(f"{3000 - described:,} faults")
        assert "title" in report.faults[-1]["message"].lower()
        assert len(report.text) < 8 << 20


def test_a_huge_tree_is_outlined_up_to_its_fault_and_a_deep_one_to_its_end(uigen):
    texts = [{"type": "Text", "text": "é" * 30} for _ in range(20_000)]
    texts[15_000] = {"type": "Stack", "items": [{"type": "Text", "text": 7}]}
    deep = {"type": "Text", "text": 7}
    for _ in range(250):
        deep = {"type": "Stack", "items": [deep]}
    records = [{"type": "Stack", "items": texts}, deep, '{"body":' + "[" * 100_000]
    flags = [*schemas("flat", folder=FORMATS), "--jobs", 1]
    report = HTMLReport(uigen, *flags, records=lines(records), preexec_fn=cap_memory)
    wide, deep, too_deep = report.entries
    assert len(report.text) < 150_000
    assert [(row["name"], row.get("severity"), row.get("omittedAfter")) for row in wide["outline"][-3:]] == [
        ("Text", None, 14_801),
        ("Stack", None, None),
        ("Text", "error", 4999),
    ]
    assert wide["notes"][0].startswith("It is shortened here")
    assert deep["outline"][-1] == {"depth": 250, "name": "Text", "detail": "text: 7", "severity": "error"}
    assert too_deep["faults"][0]["code"] == "limit-exceeded"


def test_a_long_string_leaves_room_for_what_follows_it(uigen):
    data = {"title": '\\"é\n' * 50_000, "items": [{"title": "last", "index": 1}]}
    [entry] = HTMLReport(uigen, *BRIDGES, records=[sent(bridge("menu", "display", **data))]).entries
    shown = json.loads(entry["body"])["data"]
    assert shown["items"] == data["items"]
    assert shown["title"].endswith("…") and data["title"].startswith(shown["title"][:-1])


def test_messages_and_commands_name_their_nodes(uigen):
    vault = Vault(uigen, 0)
    records = [*vault.outbound("done", {}), {"nodeId": "pad", "message": {"fill": {}}}, node("Stranger")]
    report = HTMLReport(uigen, "--schema", vault.path, records=records)
    assert [part[:3] for part in parts(report)] == [
        ("tree", "Vault0Pad", "web"),
        ("message", "message from pad", "native"),
        ("command", "command for pad", "web"),
        ("tree", "Stranger", "web"),
    ]
    assert report.column("isUnredacted") == [None, None, None, True]
