"""`uigen diff` on random changes to random schemas, with `sample` and `validate` as the judges."""

import json
import random
from collections import Counter

from support.logs import errors_by_record, sample, seeds
from support.mutations import mutated
from support.random_schemas import SchemaMaker, as_yaml

ID_KEYS = ["id", "correlationId", "seq", "ref", "answers", "drops"]
FILES = {"old": "old.uigen.yaml", "new": "new.uigen.yaml"}


def test_safe_flows_pass_and_every_witness_is_true(uigen):
    tally = Counter()
    for seed in seeds(45):
        maker = SchemaMaker(random.Random(seed))
        schemas = {"old": maker.schema()}
        schemas["new"] = mutated(schemas["old"], maker)
        for version, schema in schemas.items():
            uigen.write(FILES[version], as_yaml(schema))
        result = uigen("diff", *FILES.values(), "--both", "--format", "json")
        if "the schemas have" in result.stderr:
            tally["refused"] += 1
            continue
        breaks = [found for found in json.loads(result.stdout)["diagnostics"] if found["severity"] == "error"]
        assert result.returncode == bool(breaks), seed
        # Samples know no platform, and a break without a witness has no direction to excuse.
        shown = [found for found in breaks if "witness" in found and found["code"] != "wrong-platform"]
        unshown = {found["code"] for found in breaks if "witness" not in found}
        assert unshown <= {"changed-transport", "limit-exceeded"}, seed
        if unshown:
            tally["without a witness"] += 1
            continue
        for writer, reader in [("old", "new"), ("new", "old")]:
            witnesses = [found["witness"] for found in shown if found["witness"]["writer"] == writer]
            # A type that no record holds has no log to show.
            witnesses = [witness for witness in witnesses if witness["log"]]
            check_witnesses(uigen, witnesses, writer, reader, seed)
            safe_sides = {"web", "native"} - {witness["from"] for witness in witnesses}
            unknown = declared_names(schemas[writer]) - declared_names(schemas[reader])
            check_samples(uigen, safe_sides, unknown, writer, reader, seed)
            tally.update(witnesses=len(witnesses), safe=len(safe_sides))
        tally["compared"] += 1
    print(dict(tally))
    assert tally["compared"] > 2 * tally["refused"]
    assert min(tally["witnesses"], tally["safe"]) > tally["compared"] / 2


def test_a_safe_document_passes_and_every_witness_is_true(uigen):
    tally = Counter()
    for seed in seeds(12):
        maker = SchemaMaker(random.Random(seed))
        old = maker.schema()
        old["types"]["Root"] = {"fields": {"view": "node?", "value": maker.type_names[-1]}}
        uigen.write(FILES["old"], as_yaml(old))
        uigen.write(FILES["new"], as_yaml(mutated(mutated(old, maker), maker)))
        result = uigen("diff", *FILES.values(), "--type", "Root", "--format", "json")
        if "the schemas have" in result.stderr:
            continue
        found = json.loads(result.stdout)["diagnostics"]
        values = [each["witness"]["body"] for each in found if "witness" in each]
        if result.returncode == 0:
            values = sample(uigen, FILES["new"], "--type", "Root", "--seed", seed)
        if values:
            written, read = (errors_by_record(uigen, values, FILES[side], "--type", "Root") for side in ("new", "old"))
            assert not any(written) and {bool(errors) for errors in read} == {result.returncode == 1}, seed
            tally[result.returncode] += 1
    print(dict(tally))
    assert tally[0] and tally[1]


def check_witnesses(uigen, witnesses, writer, reader, seed):
    if not witnesses:
        return
    records = [{**record, "session": index} for index, witness in enumerate(witnesses) for record in witness["log"]]
    assert not any(errors_by_record(uigen, records, FILES[writer])), seed
    refusals = list(zip(records, errors_by_record(uigen, records, FILES[reader]), strict=True))
    for index, witness in enumerate(witnesses):
        codes = [
            error["code"]
            for record, errors in refusals
            for error in errors
            if record["session"] == index and (record["body"] == witness["body"] or "unanswered" in error["code"])
        ]
        assert codes, (seed, witness)


def check_samples(uigen, safe_sides, unknown, writer, reader, seed):
    """The exchanges that start with something the reader doesn't know are left out: the web asks first."""
    records = sample(uigen, FILES[writer], "--seed", seed, "--count", 250)
    excused_ids, is_after_unknown_tree = set(), False
    for record, errors in zip(records, errors_by_record(uigen, records, FILES[reader]), strict=True):
        if record["body"] == "ready":
            continue
        body = record["body"]
        ids = {body.get(key) for key in ID_KEYS} | {body.get("payload", {}).get("data", {}).get("correlationId")}
        ids |= set(body.get("head", [])[1:])
        is_excused = any(f'"{name}"' in json.dumps(body) for name in unknown) or bool(ids & excused_ids)
        if "message" in body:
            is_excused = is_after_unknown_tree
        else:
            is_after_unknown_tree = is_excused
        if is_excused:
            excused_ids |= ids - {None}
        elif record["from"] in safe_sides:
            # An open request is reported on the web's line, but it is the app that failed to answer.
            unexplained = [e for e in errors if e["code"] != "unanswered-request" or "native" in safe_sides]
            assert not unexplained, (seed, writer, record)


def declared_names(schema):
    sections = [schema["components"]]
    sections += [owner["events"] for kind in ("components", "bridges", "channels") for owner in schema[kind].values()]
    sections += [channel["requests"] for channel in schema["channels"].values()]
    return {name for section in sections for name in section}
