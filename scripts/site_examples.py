#!/usr/bin/env python3
"""Turn the Swift examples of references in Markdown into XCTest files:  site_examples.py OUTPUT_FOLDER SITE…

An example that makes a value must make the JSON that stands beside it, and one that reads must accept that JSON.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

LISTING = re.compile(
    r"^(?:On the wire|From the page|From the app|Swift|Kotlin|JavaScript):\n\n(`{3,})(\w+)\n(.*?)\n\1$",
    re.DOTALL | re.MULTILINE,
)
IMPORT = re.compile(r"^import \w+$", re.MULTILINE)
# An example of something deprecated must use it.
QUIET = "@available(*, deprecated)"


@dataclass
class Example:
    page: Path
    records: list[str] = field(default_factory=list)
    swift: str = ""
    kotlin: str = ""
    js: str = ""

    @property
    def is_conversation(self) -> bool:
        return re.search(r"-(bridge|channel)(-\d+)?$", self.page.stem) is not None


def examples_in(site: Path) -> Iterator[Example]:
    for page in sorted(site.glob("*/*.md")):
        example = Example(page)
        for _, language, code in LISTING.findall(page.read_text(encoding="utf-8")):
            if language == "json":
                if example.records and not example.is_conversation:
                    raise ValueError(f"{page} has an example without code")
                example.records.append(code)
            elif language == "swift":
                example.swift = code
            elif language == "kotlin":
                example.kotlin = code
            else:
                example.js = code
                yield example
                example = Example(page)
        if example.records:
            raise ValueError(f"{page} has an example without code")


def swift_check(example: Example, code: str) -> str:
    (record,) = example.records
    wire = f'#####"""\n{record}\n"""#####'
    if code.startswith("func receive"):
        return f"try receive({wire})"
    if code.startswith("let command"):
        return f'try assertSame(command.jsonString(), as: {wire}, under: "message")'
    if code.startswith("let node"):
        return f"try assertSame(json, as: {wire})"
    variable = "message" if code.startswith("let message") else "value"
    return f"try assertSame(json, as: {wire}, readAsTypeOf: {variable})" if "\nlet json = " in code else "_ = value"


def swift_file(modules: list[str], examples: list[Example]) -> str:
    """One test for them all: XCTest's list of 700 methods takes minutes to compile."""
    parts = ["\n".join(f"import {module}" for module in modules)]
    calls = ""
    for number, example in enumerate(examples):
        code = IMPORT.sub("", example.swift).strip()
        if example.is_conversation:
            parts.append(re.sub(r"^(?=extension |func )", QUIET + " ", code, flags=re.MULTILINE))
            continue
        name = f"{example.page.parent.name}_{example.page.stem}_{number}".replace("-", "_")
        parts.append(f"{QUIET} private func {name}() throws {{\n{code}\n{swift_check(example, code)}\n}}")
        calls += f"try {name}()\n"
    if calls:
        parts.append(f"extension SiteExampleTests {{\n{QUIET} func test{''.join(modules)}() throws {{\n{calls}}}\n}}")
    return "\n\n".join(parts) + "\n"


def main(output: Path, sites: list[Path]) -> None:
    by_imports = defaultdict(list)
    for example in (example for site in sites for example in examples_in(site) if example.swift):
        by_imports["+".join(line.split()[1] for line in IMPORT.findall(example.swift))].append(example)
    if not by_imports:
        sys.exit("the references have no examples")
    output.mkdir(parents=True, exist_ok=True)
    for stale in output.iterdir():
        if stale.stem not in by_imports:
            stale.unlink()
    for name, examples in by_imports.items():
        path, source = output / f"{name}.swift", swift_file(name.split("+"), examples)
        if not path.exists() or path.read_text(encoding="utf-8") != source:
            path.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
