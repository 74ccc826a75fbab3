"""Kotlin echoes `sample`'s page on random schemas, in every envelope, and `validate` judges what it records."""

import json
import os
import random
import re
from pathlib import Path

import pytest
from conftest import Tool
from support import kotlin
from support.compilers import run
from support.damage import damaged
from support.random_schemas import ENVELOPES, SchemaMaker, as_yaml

SEEDS = range((len(ENVELOPES) + 1) * (4 if os.environ.get("UIGEN_THOROUGH") else 1))


def echoing_schema(seed):
    maker = SchemaMaker(random.Random(seed))
    types = {name: type for name, type in maker.schema()["types"].items() if name in maker.type_names}
    envelope = [None, *ENVELOPES][seed % (len(ENVELOPES) + 1)]
    for index in range(3):
        types[f"Data{index}"] = {"fields": maker.fields()}
    whole = maker.payload(envelope)
    payloads = {f"n{index}": f"Data{index}" for index in range(3)} | ({"n3": whole} if isinstance(whole, str) else {})
    channel = {
        **({"envelope": envelope} if envelope else {}),
        "requests": {f"ask.{key}": {"data": type, "result": type} for key, type in payloads.items()},
        "events": {f"tell.{key}": {"data": type, "from": "web"} for key, type in payloads.items()},
    }
    bridge = {"events": {f"n{index}": {"data": f"Data{index}", "reply": f"Data{index}"} for index in range(3)}}
    return {
        "uigen": 1,
        "module": f"Echo{seed}",
        "types": types,
        "bridges": {"tap": bridge},
        "channels": {"Talk": channel},
    }


def spoiled(body, rng):
    """A bridge's library takes only a whole envelope with an object for its data."""
    return {**body, "data": damaged(body["data"] or {"a": 1}, rng)} if "component" in body else damaged(body, rng)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """For a kind and a seed: what the page sent, the faults by its record, the log, and the validator's findings."""
    uigen, arguments, sent = Tool(tmp_path_factory.mktemp("conversations")), [], {}
    for seed in SEEDS:
        schema = uigen.write(f"schemas/{seed}.uigen.yaml", as_yaml(echoing_schema(seed)))
        sample = uigen("sample", schema, "--seed", seed, "--count", 300)
        assert sample.returncode == 0, sample.stderr
        records, rng = map(json.loads, sample.stdout.rstrip("\n").split("\n")), random.Random(seed)
        # A sample may fill its count with a tree's "ready".
        bodies = [record["body"] for record in records if record["from"] == "web" and record["body"] != "ready"]
        sent[f"sound{seed}"] = bodies
        sent[f"damaged{seed}"] = [spoiled(body, rng) for body in bodies]
        arguments += [f"echo{seed}", f"sound{seed}", f"echo{seed}", f"damaged{seed}"]
    for name, bodies in sent.items():
        uigen.write(name, "".join(json.dumps(body) + "\n" for body in bodies))
    assert uigen("generate", "schemas", "--kotlin-out", "out").returncode == 0
    sources = [*kotlin.without_runtime(uigen.folder / "out"), Path(__file__).with_name("Echo.kt")]
    class_path = kotlin.compile(sources, uigen.folder / "classes")
    output = run(*kotlin.java(class_path, "conversations.EchoKt", *arguments), cwd=uigen.folder)
    faults = [line.split() for line in output.splitlines()]

    def outcome(kind, seed):
        name = f"{kind}{seed}"
        log = [json.loads(line) for line in (uigen.folder / f"{name}.log").read_bytes().splitlines()]
        report = uigen.report("validate", f"{name}.log", "--schema", f"schemas/{seed}.uigen.yaml", "--limit", 0)
        return sent[name], {int(at): code for file, at, code in faults if file == name}, log, report["diagnostics"]

    return outcome


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sound_page_gives_a_sound_log(played, seed):
    sent, faults, log, findings = played("sound", seed)
    # A sample's timestamps lie in the past.
    assert (faults, [found for found in findings if found["code"] != "late-reply"]) == ({}, [])
    asking = [body for body in sent if "component" in body or re.search(r'"(ask|capability)\.', json.dumps(body))]
    assert len(log) == len(sent) + len(asking) > len(sent)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_app_refuses_what_the_validator_does_and_its_own_records_stay_sound(played, seed):
    sent, faults, log, findings = played("damaged", seed)
    lines = [number for number, record in enumerate(log, 1) if record["from"] == "web"]
    assert len(lines) == len(sent)
    assert "invalid-message" in faults.values()
    assert not {"handler-failed", "recording-failed", "undeliverable"} & set(faults.values())
    # The answer to an unknown action repeats it.
    refused = {lines[index] for index in faults} | {lines[at] + 1 for at in faults if faults[at] == "unknown-action"}
    errors = [(found["line"], found["code"]) for found in findings if found["severity"] == "error"]
    # The app takes a cancel that finds no request for one that has crossed its answer.
    assert [(code, log[line - 1]) for line, code in errors if line not in refused and code != "orphan-reply"] == []
