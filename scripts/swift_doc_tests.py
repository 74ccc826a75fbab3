#!/usr/bin/env python3
"""Turn the Swift examples of docs pages into one XCTest file:  swift_doc_tests.py OUTPUT PAGE…

A page's ```swift blocks run in order, as the body of one test. Together they must print what their `// Prints: …`
comments say. A block marked ```swift excerpt is skipped.
"""

import re
import sys
from pathlib import Path


def test_method(page: Path, imports: set[str]) -> str:
    text = page.read_text(encoding="utf-8")
    body = ""
    for block in re.finditer(r"^```swift\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        imports.update(re.findall(r"^import \w+", block[1], re.MULTILINE))
        line = text.count("\n", 0, block.start(1)) + 1
        body += f'#sourceLocation(file: "{page}", line: {line})\n'
        body += re.sub(r"^import \w+", "", block[1], flags=re.MULTILINE)
    expected = ", ".join(f'###"{line}"###' for line in re.findall(r"// Prints: (.*)", body))
    if not expected:
        sys.exit(f"{page} has no Swift example that says what it prints")
    return f"""
@MainActor func test_{re.sub(r"[^A-Za-z]", "_", page.stem)}() async throws {{
Printed.lines = []
{body}#sourceLocation()
XCTAssertEqual(Printed.lines, [{expected}])
}}
"""


def main(output: Path, pages: list[Path]) -> None:
    imports = {"import XCTest"}
    methods = "".join(test_method(page, imports) for page in pages)
    source = (
        "\n".join(sorted(imports))
        + "\n\nprivate enum Printed { nonisolated(unsafe) static var lines: [String] = [] }\n"
        + "private func print(_ items: Any...) {\n"
        + '  Printed.lines.append(items.map { "\\($0)" }.joined(separator: " "))\n}\n'
        + f"\nfinal class {output.stem}: XCTestCase {{{methods}}}\n"
    )
    if not output.exists() or output.read_text(encoding="utf-8") != source:
        output.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
