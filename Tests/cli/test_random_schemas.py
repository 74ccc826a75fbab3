"""Whatever `check` accepts compiles without a warning, and each language agrees with the validator on its values."""

import json
import re

import pytest
from conftest import Tool
from support.batches import Batch
from support.compilers import FEATURES, MAIN_ACTOR, emit_module, tsc
from support.logs import seeds
from support.vaults import assert_no_leaks, leaks

BATCH_SIZE = 20
SEEDS = seeds(8)
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


@pytest.fixture(
    scope="module",
    params=[SEEDS[start : start + BATCH_SIZE] for start in range(0, len(SEEDS), BATCH_SIZE)],
    ids=lambda part: f"{part.start}:{part.stop}",
)
def batch(request, tmp_path_factory):
    return Batch(Tool(tmp_path_factory.mktemp("batch")), request.param)


@pytest.fixture(scope="module")
def answers(batch):
    """Each input, with the validator's errors and the answers of Swift and JavaScript."""
    inputs, errors = [], []
    for specimen in batch.specimens:
        # Only the validator takes that word for a secret.
        own = [pair for pair in specimen.inputs() if '"$redacted"' not in json.dumps(pair)]
        inputs += [(specimen.seed, *pair) for pair in own]
        errors += specimen.errors(own)
    return list(zip(inputs, errors, batch.swift(inputs), batch.javascript(inputs), strict=True))


@pytest.fixture(scope="module")
def trials(answers):
    return [trial for trial in answers if trial[0][1] != "salvage"]


def assert_none(faults):
    assert not faults, f"{len(faults)} faults:\n" + "\n".join(sorted(map(json.dumps, faults), key=len)[:8])


def comparable(specimen, kind, value):
    """Without what writers are free to choose: a UUID's case, and the order and repeats of a node's attributes."""
    if kind == "tree" and not specimen.nodes:
        attributes = {key: item for key, item in specimen.attributes(value).items() if item is not None}
        value = {**value, "attributes": attributes}
    text = UUID.sub(lambda found: found[0].lower(), json.dumps(value))
    return json.dumps(with_sorted_texts(json.loads(text, parse_int=float)), sort_keys=True)


def with_sorted_texts(value):
    """The order of keys is as free in a string that holds JSON."""
    if isinstance(value, list):
        return [with_sorted_texts(item) for item in value]
    if isinstance(value, dict):
        return {key: with_sorted_texts(item) for key, item in value.items()}
    try:
        return json.dumps(with_sorted_texts(json.loads(value)), sort_keys=True) if isinstance(value, str) else value
    except json.JSONDecodeError:
        return value


def test_typescript_compiles(batch):
    tsc(batch.folder, sorted(batch.folder.glob("*/js/*.d.ts")))


def test_swift_compiles_as_separate_modules(batch):
    """The batch's program shows that all compile as one. This takes the two with the most imports."""
    first, second, *_ = [*sorted(batch.specimens, key=lambda specimen: -len(specimen.modules)), None]
    for specimen, settings in [(first, ["-swift-version 6", MAIN_ACTOR, *FEATURES]), (second, ["-swift-version 5"])]:
        if specimen is None:
            continue
        out = specimen.path.parent
        batch.generate(specimen.path, "--lang", "swift", "--out", out, "--stubs", out / "stubs")
        for name in [module["module"] for module in specimen.modules]:
            emit_module(out, name, (out / "swift" / name).glob("*.swift"), *settings)
        emit_module(out, "ProofStubs", (out / "stubs").glob("*.swift"), *settings)


def test_swift_and_javascript_give_the_validators_verdict(trials, record_property):
    def agrees(kind, errors, answer):
        if "value" in answer:
            return not errors
        if kind == "tree":
            return bool(errors)
        code, pointer = answer["error"]
        # A reader stops at a sensitive value, and at the object whose key names an unknown case.
        may_stop = code == "unknown-value" or "sensitive" in answer.get("found", "")
        return any(code == its and (pointer == at or may_stop and at.startswith(pointer + "/")) for its, at in errors)

    refused = sum(bool(errors) for _, errors, _, _ in trials)
    record_property("inputs", (len(trials), refused))
    assert 0.1 < refused / len(trials) < 0.9
    assert_none([trial for trial in trials if not all(agrees(trial[0][1], trial[1], answer) for answer in trial[2:])])


def test_a_salvage_finds_a_fault_where_the_validator_does(answers):
    """But for what readers keep for a later build: unknown components, and messages of unknown cases."""

    def may_be_kept(errors):
        return {code for code, _ in errors} <= {"unknown-component", "unknown-value", "no-match"}

    def agrees(errors, answer):
        return bool(errors) if answer["value"] else may_be_kept(errors)

    salvages = [trial for trial in answers if trial[0][1] == "salvage"]
    assert 0.1 < sum(bool(swift["value"]) for _, _, swift, _ in salvages) / len(salvages) < 0.9
    assert_none([trial for trial in salvages if not all(agrees(trial[1], answer) for answer in trial[2:])])
    faulty = [trial for trial in salvages if not may_be_kept(trial[1])]
    assert_none([trial for trial in faulty if len(trial[2]["value"]) != len(trial[3]["value"])])


def test_values_round_trip_between_the_languages(batch, trials):
    sound = [(line, swift, js) for line, _, swift, js in trials if "value" in swift and "value" in js]
    written = [(seed, kind, answer["value"]) for (seed, kind, _), *answers in sound for answer in answers]
    faults = []
    for specimen in batch.specimens:
        own = [(kind, value) for seed, kind, value in written if seed == specimen.seed]
        faults += [(specimen.seed, *pair) for pair in zip(own, specimen.errors(own), strict=True) if pair[1]]

    # Swift rewrites a node's properties and keeps its modifiers. JavaScript rewrites a node of pairs and keeps a flat
    # one. So trees meet only after the language that rewrites more.
    in_swift, in_js = batch.swift(written), batch.javascript(written)
    for index, (line, swift, js) in enumerate(sound):
        kind, again = line[1], [answers[2 * index : 2 * index + 2] for answers in (in_swift, in_js)]
        if any("error" in answer for pair in again for answer in pair):
            faults.append((line, again))
            continue
        specimen = next(specimen for specimen in batch.specimens if specimen.seed == line[0])
        if kind == "tree":
            pairs = [again[0] if specimen.nodes else again[1]]
        else:
            pairs = [again[1]] if specimen.has_forms_in_branches() else [(swift, js), (again[0][1], again[1][0])]
        faults += [
            (line, left, right)
            for left, right in pairs
            if comparable(specimen, kind, left["value"]) != comparable(specimen, kind, right["value"])
        ]
    assert_none(faults)


def test_kotlin_gives_swifts_verdict_code_and_pointer(batch, answers):
    def outcome(kind, answer):
        return answer.get("error") or (answer["value"] if kind == "salvage" else "fits")

    pairs = zip(answers, batch.kotlin([line for line, *_ in answers]), strict=True)
    assert_none(
        [(line, swift, own) for (line, _, swift, _), own in pairs if outcome(line[1], swift) != outcome(line[1], own)]
    )


def test_values_round_trip_through_kotlin(batch, trials):
    """Kotlin reads what the others write, and they read what it writes. Swift finds nothing changed on the way."""
    specimens = {specimen.seed: specimen for specimen in batch.specimens}
    given = [
        (seed, kind, answer["value"])
        for (seed, kind, value), errors, *answers in trials
        if not errors
        for answer in [{"value": value}, *answers]
    ]
    in_kotlin = batch.kotlin(given)
    assert_none([pair for pair in zip(given, in_kotlin, strict=True) if "error" in pair[1]])
    written = [(seed, kind, answer["value"]) for (seed, kind, _), answer in zip(given, in_kotlin, strict=True)]
    faults = [pair for pair in zip(written, batch.javascript(written), strict=True) if "error" in pair[1]]
    for seed, specimen in specimens.items():
        own = [line[1:] for line in written if line[0] == seed]
        faults += [(seed, *pair) for pair in zip(own, specimen.errors(own), strict=True) if pair[1]]

    # Both ways take two passes, since what one branch of a oneOf writes, an earlier one may read.
    by_swift = [(*line[:2], answer["value"]) for line, answer in zip(given, batch.swift(given), strict=True)]
    for line, *pair in zip(given, batch.swift(written), batch.swift(by_swift), strict=True):
        left, right = (comparable(specimens[line[0]], line[1], answer.get("value", answer)) for answer in pair)
        if left != right:
            faults.append((line, *pair))
    assert_none(faults)


@pytest.mark.parametrize("language", ["swift", "kotlin"])
def test_no_planted_secret_is_recorded_thrown_or_printed(batch, language, record_property):
    pairs = [(vault, trial) for vault in batch.vaults for trial in vault.trials()]
    answers = batch.outlets(language, pairs)
    record_property("secrets", len(pairs))
    assert_no_leaks(leaks([trial for _, trial in pairs], answers))
    for outlet in ("recorded", "printed"):
        assert sum("$redacted" in "".join(answer.get(outlet, [])) for answer in answers) > 0.3 * len(answers)
    assert sum("errors" in answer for answer in answers) > 0.3 * len(answers)


@pytest.mark.parametrize("language", ["swift", "kotlin"])
def test_the_mark_shows_in_a_plain_field(batch, language):
    controls = batch.vaults[0].controls()
    answers = batch.outlets(language, [(batch.vaults[0], trial) for trial in controls])
    shown = {(outlet, route) for outlet, _, route, *_ in leaks(controls, answers)}
    outlets, routes = ("recorded", "errors", "printed"), ("reply", "response", "command")
    assert shown >= {(outlet, route) for outlet in outlets for route in routes}
