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
    r"^(?:On the wire|From the page|From the app|Swift|JavaScript):\n\n(`{3,})(\w+)\n(.*?)\n\1$",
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
    js: str = ""

    @property
    def is_conversation(self) -> bool:
        return re.search(r"-(bridge|channel)(-\d+)?$", self.page.stem) is not None


def examples_in(site: Path) -> Iterator[Example]:
    for page in sorted(site.glob("*/*.md")):
        example = Example(page)
        for _, language, code in LISTING.findall(page.read_text(encoding="utf-8")):
            if language == "json":
                example.records.append(code)
            elif language == "swift":
                example.swift = code
            else:
                example.js = code
                yield example
                example = Example(page)
        if example.records:
            raise ValueError(f"{page} has an example without code")


def swift_test(example: Example, number: int) -> str:
    code = IMPORT.sub("", example.swift).strip()
    if example.is_conversation:
        return re.sub(r"^(?=extension |func )", QUIET + " ", code, flags=re.MULTILINE)
    (record,) = example.records
    wire = f'#####"""\n{record}\n"""#####'
    if code.startswith("func receive"):
        check = f"try receive({wire})"
    elif code.startswith("let command"):
        check = f'try assertSame(command.jsonString(), as: {wire}, under: "message")'
    else:
        check = f"try assertSame(json, as: {wire})" if "\nlet json = " in code else "_ = value"
    name = re.sub(r"\W", "_", f"{example.page.parent.name}_{example.page.stem}_{number}")
    return f"extension SiteExampleTests {{\n{QUIET} func test_{name}() throws {{\n{code}\n{check}\n}}\n}}"


def main(output: Path, sites: list[Path]) -> None:
    tests = defaultdict(list)
    for number, example in enumerate(example for site in sites for example in examples_in(site)):
        modules = sorted(line.split()[1] for line in IMPORT.findall(example.swift))
        tests["+".join(modules)].append(swift_test(example, number))
    if not tests:
        sys.exit("the references have no examples")
    output.mkdir(parents=True, exist_ok=True)
    for stale in output.iterdir():
        if stale.stem not in tests:
            stale.unlink()
    for name, parts in tests.items():
        path = output / f"{name}.swift"
        source = "".join(f"import {module}\n" for module in name.split("+")) + "\n" + "\n\n".join(parts) + "\n"
        if not path.exists() or path.read_text(encoding="utf-8") != source:
            path.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
