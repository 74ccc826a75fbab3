#!/usr/bin/env python3
"""Time each command on an input that is large in one way, beside a tenth of it:  scaling.py UIGEN [WORD]…

With words, only the rows whose names hold one of them run. Every ratio is of processor time, the least of several runs
that take turns. Each run's status and output are checked, so that failing early can't pass for being fast.
"""

import json
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from measure import HERE, ROOT, Time, least, measure, read_times, report
from swift_build import SWIFTC

ROUNDS = 5
GROWTH = 15
SCHEMA, OLD, NEW, LOG = "app.uigen.yaml", "old.uigen.yaml", "new.uigen.yaml", "log.jsonl"
LISTENERS = "Swift: `CommandQueue` with {:,} listeners, unoptimised"


class Job(NamedTuple):
    """A run of uigen, whose output must hold as many different `matches` of `pattern` as it says."""

    arguments: list[str]
    files: Mapping[str, str]
    pattern: str
    matches: int = 1
    status: int = 0
    page: str | None = None
    """The file that is the output, if that isn't printed."""


def each(template: str, numbers: Iterable[int]) -> str:
    """The template once for each number, which takes the place of `#`."""
    return "".join(template.replace("#", str(number)) for number in numbers)


def schema(body: str, module: str = "App") -> str:
    return f"uigen: 1\nmodule: {module}\n{body}"


def lines(records: Iterable[object]) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)


def sent(declaration: str) -> str:
    """The type `Wide`, and an event that carries it."""
    return f"types:\n  Wide:\n{declaration}bridges:\n  form:\n    events:\n      show: {{ data: {{ value: Wide }} }}\n"


def cases(size: int, payload: str = "int") -> str:
    return sent("    cases:\n" + each(f"      case#: {{ data: {{ value: {payload} }} }}\n", range(size)))


def fields(size: int, kind: str = "int") -> str:
    return sent("    fields:\n" + each(f"      field#: {kind}\n", range(size)))


def validate(body: str, records: list[object]) -> Job:
    files = {SCHEMA: schema(body), LOG: lines(records)}
    return Job(["validate", LOG, "--schema", SCHEMA, "--strict"], files, f"No faults in {len(records):,} records")


def diff(old: str, new: str, pattern: str, count: int) -> Job:
    files = {OLD: schema(old), NEW: schema(new)}
    return Job(["diff", OLD, NEW, "--format", "json"], files, f'"name": "{pattern}"', count, status=1)


def check_brackets(size: int) -> Job:
    return Job(["check", SCHEMA], {SCHEMA: "[" * size}, r"\[limit-exceeded\]", status=1)


def check_imports(size: int) -> Job:
    """Each module uses a type of the one before. Only the last is named, so uigen has to find the others."""
    files = {"m0.uigen.yaml": schema("types:\n  Link: int\n", "M0")}
    for index in range(1, size):
        body = f"imports: [M{index - 1}]\ntypes:\n  Link: {{ fields: {{ next: M{index - 1}.Link }} }}\n"
        files[f"m{index}.uigen.yaml"] = schema(body, f"M{index}")
    return Job(["check", f"m{size - 1}.uigen.yaml"], files, "No faults")


def validate_buttons(size: int) -> Job:
    """The buttons have no ids of their own, so the node that holds them sends each message."""
    body = (
        "components:\n  Stack: { children: any }\n  Button: { events: { onTap: ~ } }\n"
        "modifiers:\n  background: node\nmessages:\n  Action: { cases: { tap: int } }\n"
    )
    buttons = [{"type": "Button", "attributes": [["onTap", {"tap": index}]]} for index in range(size)]
    inner = {"$type": "node", "value": {"type": "Stack", "attributes": [], "children": buttons}}
    tree = {"type": "Stack", "attributes": [["id", "root"], ["background", inner]]}
    taps = [{"message": {"tap": index}, "context": {"nodeId": "root"}} for index in range(size)]
    return validate(body, [tree, *taps])


def validate_blank_lines(size: int) -> Job:
    log = "Started\n" + "\n" * size + '[uigen] {"type": "Stack", "attributes": []}\n'
    files = {SCHEMA: schema("components:\n  Stack: { children: any }\n"), LOG: log}
    return Job(["validate", LOG, "--schema", SCHEMA], files, "No faults in 1 record")


def validate_commands(size: int) -> Job:
    """Each component gets its command twice: by its node's id, and as a broadcast."""
    body = "components:\n  Stack: { children: any }\n" + each("  View#: { commands: { run#: ~ } }\n", range(size))
    views = [{"type": f"View{index}", "attributes": [["id", f"view{index}"]]} for index in range(size)]
    tree = {"type": "Stack", "attributes": [], "children": views}
    addressed = [{"nodeId": f"view{index}", "message": f"run{index}"} for index in range(size)]
    broadcasts = [{"from": "web", "body": {"message": f"run{index}"}} for index in range(size)]
    return validate(body, [tree, *addressed, *broadcasts])


def diff_cases(size: int) -> Job:
    return diff(cases(size), cases(size, "string"), r"wrong-type:Wide\.case\d+\.value", size)


def diff_events(owner: str) -> Callable[[int], Job]:
    def job(size: int) -> Job:
        def body(kind: str) -> str:
            events = each(f"      event#: {{ data: {{ value: {kind} }} }}\n", range(size))
            return f"messages:\n  Action: {{ cases: {{ tap: ~ }} }}\n{owner}:\n  Form:\n    events:\n{events}"

        return diff(body("int"), body("string"), r"wrong-type:\S*event\d+\S*", size)

    return job


def diff_branches(size: int) -> Job:
    """NEW has its branches in the opposite order, and one more."""

    def body(numbers: range) -> str:
        branches = "    oneOf:\n" + each("      form#: Form#\n", numbers)
        return sent(branches + each("  Form#: { fields: { key#: int } }\n", numbers))

    return diff(body(range(size)), body(range(size, -1, -1)), r"no-match:\S+", 1)


def diff_fields(size: int) -> Job:
    return diff(fields(size), fields(size, "string"), r"wrong-type:Wide\.field\d+", size)


def diff_modifiers(size: int) -> Job:
    def body(kind: str) -> str:
        components = each("  View#: { properties: { title: string } }\n", range(size))
        return f"components:\n{components}modifiers:\n" + each(f"  look#: {kind}\n", range(size))

    return diff(body("int"), body("string"), r"wrong-type:look\d+", size)


def sample_fields(size: int) -> Job:
    """Each field has bounds and may be absent or required, which gives the tour several things to show of it."""
    declared = each('      must#: { type: int, min: 0, max: 9 }\n      may#: "string?"\n', range(size // 2))
    return Job(["sample", SCHEMA], {SCHEMA: schema(sent("    fields:\n" + declared))}, r'"m(?:ust|ay)\d+"', size)


def sample_chain(size: int) -> Job:
    events = "".join(f"      step{index}: {{ after: step{index - 1} }}\n" for index in range(1, size))
    body = f"bridges:\n  wizard:\n    events:\n      step0: ~\n{events}"
    return Job(["sample", SCHEMA], {SCHEMA: schema(body)}, r'"step\d+"', size)


def docs_cases(size: int) -> Job:
    files = {SCHEMA: schema(cases(size))}
    return Job(
        ["docs", SCHEMA, "--out", "out"], files, r"&quot;case\d+&quot;|\"case\d+\"", size, page="out/app/wide-type.html"
    )


def infer_events(size: int) -> Job:
    """Their objects are alike enough to become one struct, to which each event adds a field."""
    items = ({"title": "Tea", "price": index, f"key{index}": 1} for index in range(size))
    records = (
        {"id": str(index), "component": "form", "event": f"event{index}", "data": {"item": item}}
        for index, item in enumerate(items)
    )
    return Job(["infer", LOG], {LOG: lines(records)}, r"event\d+:", size)


def infer_completions(size: int) -> Job:
    """Each event completes a request of its own."""

    def exchange(index: int) -> Iterator[object]:
        request = {"version": "1.0", "correlationId": f"request{index}", "timestamp": 0}
        yield {**request, "type": "request", "payload": {"action": f"task{index}"}}
        yield {**request, "type": "response", "payload": {"action": f"task{index}", "status": "acknowledged"}}
        payload = {"action": f"event{index}", "data": {"correlationId": f"request{index}"}}
        yield {**request, "correlationId": f"event{index}", "type": "event", "payload": payload}

    records = (record for index in range(size) for record in exchange(index))
    return Job(["infer", LOG], {LOG: lines(records)}, r"completion: event\d+", size)


ROWS: list[tuple[str, Callable[[int], Job], int]] = [
    ("`check` imports {:,} deep", check_imports, 10_000),
    ("`validate` {:,} buttons in one attribute, and their messages", validate_buttons, 20_000),
    ("`validate` commands for {:,} components", validate_commands, 20_000),
    ("`validate` console text with {:,} blank lines", validate_blank_lines, 1_000_000),
    ("`diff` {:,} changed cases", diff_cases, 10_000),
    ("`diff` {:,} changed events of a bridge", diff_events("bridges"), 10_000),
    ("`diff` {:,} changed events of a channel", diff_events("channels"), 10_000),
    ("`diff` {:,} changed events of a component", diff_events("components"), 10_000),
    ("`diff` {:,} reordered `oneOf` branches", diff_branches, 10_000),
    ("`diff` {:,} changed fields", diff_fields, 10_000),
    ("`diff` {:,} components and as many changed modifiers", diff_modifiers, 10_000),
    ("`sample` a struct of {:,} fields", sample_fields, 10_000),
    ("`sample` a chain of {:,} `after`", sample_chain, 10_000),
    ("`docs` for a type of {:,} cases", docs_cases, 10_000),
    ("`infer` {:,} distinct events of a bridge", infer_events, 20_000),
    ("`infer` {:,} distinct events of a channel", infer_completions, 20_000),
]


def run(uigen: Path, job: Job, folder: Path) -> Time:
    """The time of one run, which must have done its job."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    time, _, printed = measure([uigen, *job.arguments], job.status, folder)
    output = (folder / job.page).read_text(encoding="utf-8") if job.page else printed
    count = len(set(re.findall(job.pattern, output)))
    if count != job.matches:
        sys.exit(f"uigen {' '.join(job.arguments)}: {count} of {job.pattern}, not {job.matches}:\n{output[:1000]}")
    return time


def least_times(uigen: Path, *jobs: Job) -> list[Time]:
    with tempfile.TemporaryDirectory() as root:
        folders = [Path(root, str(index)) for index in range(len(jobs))]
        for job, folder in zip(jobs, folders, strict=True):
            folder.mkdir()
            for name, text in job.files.items():
                (folder / name).write_text(text, encoding="utf-8")
        rounds = [[run(uigen, job, folder) for job, folder in zip(jobs, folders, strict=True)] for _ in range(ROUNDS)]
    return [least(times) for times in zip(*rounds, strict=True)]


def time_listeners(size: int) -> list[Time]:
    """One program with the runtime in it, unoptimised since that compiles much faster."""
    with tempfile.TemporaryDirectory() as folder:
        start, program = Path(folder, "main.swift"), Path(folder, "listeners")
        start.write_text(f"try timeListeners({size})\n")
        sources = [start, HERE / "listeners.swift", HERE / "Swift/Timing.swift"]
        sources += (ROOT / "Sources/UIGenRuntime").rglob("*.swift")
        measure([*SWIFTC, "-module-name", "UIGenRuntime", *sources, "-o", program])
        times = read_times([program])
    return [times["all"], times["tenth"]]


def main(uigen: Path, words: list[str]) -> None:
    def is_chosen(name: str) -> bool:
        return not words or any(word in name for word in words)

    if is_chosen(name := "`check` refuses a million `[`"):
        million, thousand = least_times(uigen, check_brackets(1_000_000), check_brackets(1000))
        report(name, million, "a thousand", thousand, 2, basis="CPU")
    for name, job, size in ROWS:
        if is_chosen(name):
            whole, tenth = least_times(uigen, job(size), job(size // 10))
            report(name.format(size), whole, "a tenth", tenth, GROWTH, basis="CPU")
    if is_chosen(LISTENERS):
        whole, tenth = time_listeners(10_000)
        report(LISTENERS.format(10_000), whole, "a tenth", tenth, GROWTH, basis="CPU")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
