"""Sampling and validating through the `uigen` fixture."""

import json
import os


def seeds(count):
    """The seeds of a property test. UIGEN_SEEDS=FIRST:LAST tries others."""
    return range(*map(int, os.environ.get("UIGEN_SEEDS", f"0:{count}").split(":")))


def sample(uigen, *arguments):
    result = uigen("sample", *arguments)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.split("\n")[:-1]]


def as_log(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def errors_by_record(uigen, records, schema, *flags):
    """For each record, the errors that `validate` reports on it."""
    report = uigen.report("validate", "-", "--schema", schema, "--limit", 0, *flags, input=as_log(records))
    errors = [[] for _ in records]
    for diagnostic in report["diagnostics"]:
        if diagnostic["severity"] == "error":
            errors[diagnostic["line"] - 1].append(diagnostic)
    return errors
