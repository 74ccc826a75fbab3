"""One bridge with one field, for tests that need a schema of their own."""

from log_records import bridge, lines

HEAD = "uigen: 1\nmodule: App\n"


def sending(kind, types="{}"):
    return f"types: {types}\nbridges: {{ b: {{ events: {{ e: {{ data: {{ x: {kind} }} }} }} }} }}\n"


def sends(*values):
    return [bridge("b", "e", str(id), x=value) for id, value in enumerate(values, 1)]


def schema_flag(uigen, body):
    return "--schema", uigen.write("app.uigen.yaml", HEAD + body).name


def validation(uigen, body, records):
    """The arguments that check these records against a schema with this body."""
    return "validate", uigen.write("run.jsonl", lines(records)).name, *schema_flag(uigen, body)


def check(uigen, body):
    return uigen.report("check", uigen.write("app.uigen.yaml", HEAD + body).name)
