"""Valid conversations, interleaved at random, with one record dropped, repeated or moved."""

import random
from collections import Counter

import pytest
from log_records import CAPTURE, bridge, envelope, found, lines, node, schemas

SCHEMAS = schemas("journey", "bridges", "app")


def request(id):
    return [
        envelope("request", id, "nfc.read"),
        envelope("response", id, "nfc.read", status="success", data={"chipRead": True}),
    ]


def completion(id):
    return [
        envelope("request", id, "camera.capture", data={"side": "back"}),
        envelope("response", id, "camera.capture", status="acknowledged"),
        envelope("event", "e" + id, "camera.capture.complete", data={"correlationId": id, **CAPTURE}),
    ]


def menu(id):
    return [
        {"from": "web", "body": bridge("menu", "display", id, title="Pick", items=[])},
        {"from": "native", "body": bridge("menu", "display", id, selectedIndex=0)},
    ]


def form(id):
    return [bridge("form", "connect", id, submitTitle="Save"), bridge("form", "submitEnabled", "n" + id)]


def tap(id):
    return [node("Button", id=id, title="Go", onTap="logOut"), {"message": "logOut", "context": {"nodeId": id}}]


def command(id):
    return [node("VideoPlayer", id=id, url="https://app.test/v"), {"nodeId": id, "message": "play"}]


# For each exchange: a new order of its records, and the codes that this calls for, by position in that order.
CHANGES = {
    request: {
        (1,): {0: "orphan-reply"},
        (0,): {0: "unanswered-request"},
        (0, 0, 1): {1: "duplicate-request"},
        (0, 1, 0): {2: "unanswered-request"},
        (0, 1, 1): {2: "duplicate-reply"},
        (1, 0): {0: "orphan-reply", 1: "unanswered-request"},
    },
    completion: {
        (0, 1): {0: "unanswered-request"},
        (0, 2): {0: "unanswered-request", 1: "orphan-reply"},
        (1, 2): {0: "orphan-reply", 1: "orphan-reply"},
        (0, 1, 0, 2): {2: "duplicate-request"},
        (0, 1, 1, 2): {2: "duplicate-reply"},
        (0, 1, 2, 2): {3: "orphan-reply"},
        (0, 2, 1): {0: "unanswered-request", 1: "orphan-reply"},
    },
    menu: {(1,): {0: "orphan-reply"}, (0,): {}, (0, 0, 1): {}, (0, 1, 1): {}, (1, 0): {0: "orphan-reply"}},
    form: {(1,): {0: "out-of-order"}, (0,): {}, (0, 1, 1): {}, (1, 0): {0: "out-of-order"}},
    tap: {(1,): {0: "unknown-node"}, (0,): {}, (0, 0, 1): {}, (0, 1, 1): {}, (1, 0): {0: "unknown-node"}},
    command: {(1,): {0: "unknown-node"}, (0, 1, 0): {}, (1, 0): {0: "unknown-node"}},
}


def interleave(threads, rng):
    turns = [index for index, thread in enumerate(threads) for _ in thread]
    rng.shuffle(turns)
    pending = [iter(thread) for thread in threads]
    return [next(pending[turn]) for turn in turns]


def session(name, rng):
    """Its records, each with the code that it must get, if any. Every session uses the same ids."""
    exchanges = [form, *rng.choices([request, completion, menu, tap, command], k=4)]
    changed = rng.randrange(len(exchanges) + 1)
    threads = []
    for index, exchange in enumerate(exchanges):
        records = exchange(str(index))
        order, codes = rng.choice(list(CHANGES[exchange].items())) if index == changed else (range(len(records)), {})
        threads.append([(records[old], codes.get(new)) for new, old in enumerate(order)])
    entries = [(node("VStack"), None), *interleave(threads, rng)]
    return [({"session": name, **(record if "body" in record else {"body": record})}, code) for record, code in entries]


def conversations(seed):
    rng = random.Random(seed)
    entries = interleave([session(f"s{index}", rng) for index in range(250)], rng)
    return lines(record for record, _ in entries), [(line, code) for line, (_, code) in enumerate(entries, 1) if code]


@pytest.mark.parametrize("seed", [1, 2])
def test_one_change_gives_just_the_diagnostics_that_it_calls_for(uigen, seed):
    log, expected = conversations(seed)
    assert len(Counter(code for _, code in expected)) == 6
    assert found(uigen.report("validate", uigen.write("run.jsonl", log), *SCHEMAS, "--limit", 0)) == expected


@pytest.mark.parametrize("form", ["text", "json"])
def test_the_report_is_the_same_for_any_number_of_threads(uigen, form):
    log, expected = conversations(3)
    uigen.write("logs/a.jsonl", log)
    uigen.write("logs/b.jsonl", log[:100_000])
    command = ["validate", "logs", *SCHEMAS, "--format", form, "--coverage", "--limit", len(expected) + 5]
    [report] = {uigen(*command, "--jobs", jobs).stdout for jobs in (1, 2, 7)}
    assert "logs/b.jsonl" in report


def failure(code):
    return envelope(
        "response", "a", "camera.capture", status="error", error={"code": code, "message": "", "recoverable": False}
    )


def test_a_failure_in_a_second_response_does_not_complete_its_request(uigen):
    log = uigen.write("run.jsonl", lines([*completion("a")[:2], failure("PERMISSION_DENIED")]))
    assert sorted(found(uigen.report("validate", log, *SCHEMAS))) == [(1, "unanswered-request"), (3, "duplicate-reply")]


@pytest.mark.parametrize("code", ["INVALID_REQUEST", "HANDLER_ERROR"])
def test_the_codes_of_a_hosts_own_faults_count_as_undeclared(uigen, code):
    log = uigen.write("run.jsonl", lines([completion("a")[0], failure(code)]))
    assert found(uigen.report("validate", log, *SCHEMAS)) == [(2, "unknown-error-code")]
