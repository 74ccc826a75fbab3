"""No report, and nothing that JavaScript records or throws, shows a `sensitive` value.

test_random_schemas.py puts the same traffic through Swift, in the program that it compiles anyway.
"""

import json
from collections import Counter

import pytest
from conftest import Tool
from support.batches import DRIVERS, ask
from support.logs import as_log, seeds
from support.vaults import DAMAGES, NUMBER, ROUTES, TEXT, Vault, assert_no_leaks, is_marked, leaks

FORMATS = ["text", "json", "github", "junit", "sarif"]
SEEDS = seeds(12)


@pytest.fixture(scope="module")
def vaults(tmp_path_factory):
    uigen = Tool(tmp_path_factory.mktemp("vaults"))
    return [Vault(uigen, seed) for seed in SEEDS]


@pytest.fixture(scope="module")
def trials(vaults):
    return {vault: vault.trials() for vault in vaults}


@pytest.fixture(scope="module")
def javascript(vaults):
    """Gives the answers to the trials of several vaults."""
    uigen = vaults[0].uigen
    uigen.write("package.json", '{ "type": "module" }')
    for vault in vaults:
        result = uigen("generate", vault.path, "--lang", "js", "--out", vault.path.parent)
        assert result.returncode == 0, result.stdout + result.stderr

    def answers(trials):
        inputs = [(vault.seed, "bodies", trial.bodies) for vault, own in trials.items() for trial in own]
        return ask(["node", DRIVERS / "secrets.js"], inputs, uigen.folder)

    return answers


def report(uigen, schema, records, form, flags=("--coverage",)):
    """All that `validate` prints about a log that has faults."""
    flags = ["--schema", schema, "--format", form, "--limit", 0, *flags]
    result = uigen("validate", "-", *flags, input=as_log(records))
    assert result.returncode == 1, result.stdout + result.stderr
    return result.stdout + result.stderr


def records_of(trials):
    def sender(index, body):
        return "native" if "context" in body or (index == 1 and "message" not in body) else "web"

    return [
        {"from": sender(index, body), "session": session, "body": body}
        for session, trial in enumerate(trials)
        for index, body in enumerate(trial.bodies)
    ]


def test_every_trial_has_a_secret(trials, record_property):
    everything = [trial for own in trials.values() for trial in own]
    record_property("secrets", len(everything))
    assert all(is_marked(json.dumps(trial.bodies)) for trial in everything)
    assert len(everything) >= 300 * len(SEEDS)
    assert len(Counter(trial[:2] for trial in everything)) >= 0.8 * len(ROUTES) * len(DAMAGES)


@pytest.mark.parametrize("form", FORMATS)
def test_no_report_shows_a_planted_secret(trials, form):
    for vault, own in trials.items():
        shown = [line for line in report(vault.uigen, vault.path, records_of(own), form).split("\n") if is_marked(line)]
        assert not shown, f"seed {vault.seed}:\n" + "\n".join(line[:400] for line in shown[:12])


@pytest.mark.parametrize("form", FORMATS)
def test_every_report_shows_the_mark_in_a_plain_field(vaults, form):
    assert is_marked(report(vaults[0].uigen, vaults[0].path, records_of(vaults[0].controls()), form))


@pytest.mark.parametrize("form", FORMATS)
def test_no_report_on_documents_shows_a_planted_secret(vaults, form):
    for vault in vaults:
        flags = ["--type", f"{vault.module}Data"]
        documents = [vault.damaged(key, damage) for key in vault.hoards for damage in [*DAMAGES] * 2]
        assert not is_marked(report(vault.uigen, vault.path, documents, form, flags)), f"seed {vault.seed}"
    assert is_marked(report(vault.uigen, vault.path, [{"count": NUMBER}], form, flags))


def test_javascript_neither_records_nor_throws_a_planted_secret(trials, javascript):
    answers = javascript(trials)
    assert_no_leaks(leaks([trial for own in trials.values() for trial in own], answers))
    assert sum("$redacted" in "".join(answer["recorded"]) for answer in answers) > 0.7 * len(answers)
    assert sum(bool(answer["errors"]) for answer in answers) > 0.3 * len(answers)
    assert not [error for answer in answers for error in answer["errors"] if error.startswith("TypeError")]


def test_javascript_shows_the_mark_in_a_plain_field(vaults, javascript):
    controls = vaults[0].controls()
    shown = {(outlet, route) for outlet, _, route, *_ in leaks(controls, javascript({vaults[0]: controls}))}
    assert shown >= {(outlet, route) for outlet in ("recorded", "errors") for route in ("reply", "event", "command")}


TWO_SETS = """
uigen: 1
module: Forms
components:
  Label:
    commands:
      set: { data: { text: string, count: int } }
  PasswordField:
    commands:
      set: { data: { text: { type: string, sensitive: SENSITIVE }, count: int } }
"""


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("node", [{"nodeId": "unknown"}, {}], ids=["unknown node", "broadcast"])
def test_a_command_is_masked_if_any_component_has_a_secret_in_it(uigen, form, node):
    payloads = [{"text": TEXT, "count": "many"}, {"text": NUMBER, "count": 1}]
    records = [{**node, "message": {"set": payload}} for payload in payloads]
    for is_sensitive in (True, False):
        schema = uigen.write("forms.uigen.yaml", TWO_SETS.replace("SENSITIVE", json.dumps(is_sensitive)))
        assert is_marked(report(uigen, schema, records, form)) != is_sensitive


DIAGNOSES = """
uigen: 1
module: Clinic
types:
  Diagnosis:
    TAG
    cases:
      healthy: ~
      measles: { data: { days: int } }
bridges:
  chart:
    events:
      save: { data: { diagnosis: { type: Diagnosis, sensitive: SENSITIVE } } }
"""


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("tag", ["", "tag: kind"], ids=["untagged", "tagged"])
def test_a_fault_in_a_sensitive_value_does_not_name_its_case(uigen, form, tag):
    payloads = [{"days": "three"}, {}, {"days": 3, "extra": 1}]
    values = [{"kind": "measles", **payload} if tag else {"measles": payload} for payload in payloads] + ["measles"]
    records = [
        {"id": str(index), "component": "chart", "event": "save", "data": {"diagnosis": value}}
        for index, value in enumerate(values)
    ]
    for is_sensitive in (True, False):
        text = DIAGNOSES.replace("TAG", tag).replace("SENSITIVE", json.dumps(is_sensitive))
        schema = uigen.write("clinic.uigen.yaml", text)
        result = uigen("validate", "-", "--schema", schema, "--format", form, "--limit", 0, input=as_log(records))
        assert result.returncode == 1, result.stderr
        assert ("measles" in result.stdout + result.stderr) != is_sensitive, result.stdout


LOGINS = """
uigen: 1
module: Logins
nodes: { tag: type }
types:
  Login:
    closed: true
    fields: { user: string, pin: { type: string, sensitive: SENSITIVE, maxLength: 7 } }
  LoginText: { type: Login, as: json }
  Entry:
    oneOf: { note: string, login: LoginText }
  Step:
    cases: { zq7mark: { data: { days: int } } }
components:
  Form:
    properties:
      count: int?
      login: LoginText?
      twice: { type: "LoginText?", as: json }
      entry: Entry?
      step: { type: "Step?", as: json, sensitive: SENSITIVE }
      pin: { type: "string?", pattern: "^[0-9]+$", sensitive: SENSITIVE }
      form: { type: "node<Form>?", as: json }
    children: any
"""
LOGIN = json.dumps({"user": "ann", "pin": TEXT})
HIDING_PLACES = {
    "beside a fault in the text": {"login": json.dumps({"user": 1, "pin": TEXT})},
    "beside a fault outside the text": {"login": LOGIN, "count": "x"},
    "at fault in the text": {"login": json.dumps({"user": "ann", "pin": [TEXT]})},
    "under a forbidden key": {"login": json.dumps({"pni": TEXT, "user": "ann", "pin": ""})},
    "under a repeated key": {"login": f'{{"pin":"","pin":"{TEXT}","user":"ann"}}'},
    "in text that is cut short": {"login": LOGIN[:-1]},
    "in text inside text": {"twice": json.dumps(json.dumps({"pin": TEXT, "user": 1}))},
    "in text that another branch takes": {"entry": LOGIN, "count": "x"},
    "as the name of a case": {"step": json.dumps({TEXT: {}})},
    "against a pattern": {"pin": TEXT},
    "in a node in text": {"form": json.dumps({"pin": TEXT})},
    "in an unknown component": {"children": [{"type": "From", "pin": TEXT}]},
    "in a node without a tag": {"children": [{"pin": TEXT}]},
}


@pytest.mark.parametrize("place", HIDING_PLACES)
@pytest.mark.parametrize("flags", [[], ["--type", "Form"]], ids=["log", "document"])
def test_a_secret_in_json_text_or_a_flat_node_is_masked(uigen, place, flags):
    records = [{**HIDING_PLACES[place], "type": "Form"}]
    schema = uigen.write("logins.uigen.yaml", LOGINS.replace("SENSITIVE", "true"))
    assert not [form for form in FORMATS if is_marked(report(uigen, schema, records, form, flags))]
    schema = uigen.write("logins.uigen.yaml", LOGINS.replace("SENSITIVE", "false"))
    assert is_marked(report(uigen, schema, records, "text", flags))


def test_the_rest_of_json_text_with_a_secret_shows(uigen):
    schema = uigen.write("logins.uigen.yaml", LOGINS.replace("SENSITIVE", "true"))
    shown = report(uigen, schema, [{"login": json.dumps({"user": 41, "pin": TEXT}), "type": "Form"}], "text")
    assert "user must be a string, not the number 41" in shown
    assert r'"{\"user\": 41, \"pin\": ***}"' in shown


def test_redacted_values_in_json_text_are_valid(uigen):
    schema = uigen.write("logins.uigen.yaml", LOGINS.replace("SENSITIVE", "true"))
    form = {"type": "Form", "login": LOGIN.replace(TEXT, "$redacted"), "step": "$redacted", "pin": "$redacted"}
    assert uigen("validate", "-", "--schema", schema, "--strict", input=as_log([form])).returncode == 0
