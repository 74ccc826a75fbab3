"""What `validate` says about declared envelopes, beyond the codes of conformance/envelopes."""

import json
import random

import pytest
from log_records import SCHEMAS, compact, found, lines, schemas
from support.logs import sample

FOLDER = SCHEMAS.parent / "envelopes/schemas"
SECRET = "hunter2"


def rpc(**members):
    return {"jsonrpc": "2.0", **members}


def validate(uigen, records, *names, flags=()):
    return uigen.report("validate", uigen.write("run.jsonl", lines(records)), *schemas(*names, folder=FOLDER), *flags)


def text_report(uigen, records, *names, flags=()):
    return uigen("validate", uigen.write("run.jsonl", lines(records)), *schemas(*names, folder=FOLDER), *flags).stdout


def test_a_misfit_names_the_nearest_template(uigen):
    text = text_report(uigen, [{"t": "s", "e": {"message": "no"}}], "birpc")
    assert "the nearest is the 'failure' of Functions, but it lacks 'i' [unknown-record]" in text
    assert "birpc.uigen.yaml:9:" in text and "note: the nearest template" in text


def test_a_result_is_reported_at_its_own_place(uigen):
    records = [rpc(id=1, method="workspace/configuration", params=[]), {"from": "web", "body": rpc(result={}, id=1)}]
    column = compact(records[1]).index("{}") + 1
    assert found(validate(uigen, records, "lsp"), "line", "column", "pointer") == [(2, column, "/result")]


def test_an_unknown_number_lists_the_declared_ones(uigen):
    records = [rpc(id=1, method="bag.add", params={"sku": "a"}), rpc(id=1, error={"code": 8, "message": ""})]
    assert "it declares -32602 (invalidParams) and 7 (soldOut)" in text_report(uigen, records, "rpc")


def test_coverage(uigen):
    records = [rpc(id=1, method="bag.add", params={"sku": "a"}), rpc(id=1, result=1)]

    def unused(*names, flags=()):
        coverage = validate(uigen, records, *names, flags=["--coverage", *flags])["coverage"]
        return [item["name"] for item in coverage["unused"]]

    assert unused("rpc") == ["error of bag.add", "page.title", "success of page.title", "bag.changed"]
    assert unused("rpc", "lsp", flags=["--only", "Bag"]) == unused("rpc")
    assert "share" in unused("rpc", "lsp") and "share" not in unused("rpc", "lsp", flags=["--platform", "android"])


def test_a_sample_covers_every_protocol(uigen):
    for schema in sorted(FOLDER.iterdir()):
        log = uigen.write("run.jsonl", lines(sample(uigen, schema)))
        report = uigen.report("validate", log, "--schema", schema, "--min-coverage", 100, "--ignore", "deprecated")
        assert report["diagnostics"] == [], schema.name


def test_no_report_shows_a_secret(uigen):
    keys = {"v": 2, "tags": []}
    opening = {"method": "open", "params": {"pin": SECRET, "door": "back"}}
    records = [
        rpc(id=1, **opening),
        rpc(id=1, result={"token": SECRET, "age": "old"}),
        rpc(id=1, result={"token": SECRET}),
        rpc(id=2, result=SECRET),
        rpc(id=2, error={"code": SECRET, "message": SECRET, "data": SECRET}),
        # Answered in the other order, so that the token meets a type in which it is no secret.
        rpc(id=3, method="count"),
        rpc(id=3, **opening),
        rpc(id=3, result={"token": SECRET, "age": 1}),
        rpc(id=3, error={"code": 9, "message": SECRET}, extra=SECRET),
        rpc(id=4, method="opn", params={"pin": SECRET}),
        {"jsonrpc": SECRET, "id": 5, **opening},
        {**keys, "call": "store", "ref": 6, "text": json.dumps(SECRET), "extra": 1},
        {**keys, "ref": 6, "ok": True, "receipt": SECRET, "extra": SECRET},
        {**keys, "ref": 7, "ok": True, "receipt": SECRET},
        {**keys, "call": "swap", "ref": 8, "text": json.dumps({"key": SECRET, "slot": "top"})},
        {**keys, "call": "swap", "ref": 9, "text": SECRET},
        {**keys, "call": "swap", "ref": 10, "text": {"key": SECRET}},
        compact(rpc(id=11, **opening))[:-3],
    ]
    for form in ("text", "json", "sarif", "github"):
        assert SECRET not in text_report(uigen, records, "vault", flags=["--format", form])
    report = validate(uigen, records, "vault")
    assert {line for line, _ in found(report)} == set(range(1, len(records) + 1)) - {6}
    text = text_report(uigen, records, "vault")
    assert all(f"the string '{word}'" in text for word in ("back", "old", "top"))


def test_answers_are_judged_alike_wherever_a_chunk_ends(uigen):
    """A thread guesses a result's type from the requests that it has seen itself."""
    rng = random.Random(1)
    actions = {"cart.count": 1, "account.name": "a"}
    records, waiting, expected = [], [], []
    for number in range(12_000):
        action = rng.choice(list(actions))
        records.append(rpc(id=number, method=action))
        waiting.append((number, action))
        while len(waiting) > (3000 if number < 11_999 else 0):
            key, action = waiting.pop(rng.randrange(len(waiting)))
            result = rng.choice(list(actions.values())) if rng.random() < 0.01 else actions[action]
            records.append(rpc(id=key, result=result))
            if result != actions[action]:
                expected.append((len(records), "wrong-type"))
    for jobs in (1, 3):
        assert found(validate(uigen, records, "shared", flags=["--jobs", jobs, "--limit", 0])) == expected


def test_any_cut_of_a_record_is_one_warning(uigen):
    request = {"from": "web", "body": {"id": 1, "type": "config/get", "payload": {}}}
    answer = {"from": "native", "body": {"id": 1, "type": "result", "success": True, "result": {"hasSidebar": True}}}
    pairs = []
    for index, record in enumerate([request, answer]):
        text = compact(record)
        for end in range(text.index(',"type"') + 1, len(text)):
            session = f'{{"session":{len(pairs)},'
            pair = [session + compact(each)[1:] for each in (request, answer)]
            pair[index] = session + text[1:end]
            pairs.append(pair)
    report = validate(uigen, ["[uigen] " + line for pair in pairs for line in pair], "bus", flags=["--limit", 0])
    assert found(report, "code") == [("truncated-record",)] * len(pairs)


@pytest.mark.parametrize(
    ("second", "advice"),
    [("two/b", "with --schema all/one or with --schema all/two"), ("one/b", "or with --schema all/one/b.uigen.yaml")],
)
def test_a_name_that_is_declared_twice_says_what_to_load(uigen, second, advice):
    for module, path in (("A", "one/a"), ("B", second)):
        channel = "channels: { Line: { envelope: jsonrpc, events: { tick: ~ } } }"
        uigen.write(f"all/{path}.uigen.yaml", f"uigen: 1\nmodule: {module}\n{channel}\n")
    result = uigen("validate", uigen.write("run.jsonl", "{}"), "--schema", "all")
    assert result.returncode == 2 and "the action 'tick' is declared twice" in result.stderr and advice in result.stderr
