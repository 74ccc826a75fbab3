"""The releases that must keep working, and the wrong results of theirs that have been corrected since."""

from typing import NamedTuple

RELEASES = [
    "159e187",
]


class Correction(NamedTuple):
    """Replaces `wrong` with `right` in one of a release's files, such as a test that expects a wrong result."""

    release: str
    path: str
    wrong: str
    right: str
    reason: str


# A warning with a new code needs no entry.
CORRECTIONS: list[Correction] = [
    Correction(
        "159e187",
        "Tests/Consumer/Tests/GeneratedTests/TypeTests.swift",
        '"uuid":"0F8FAD5B-D9CB-469F-A165-70867728950E"',
        '"uuid":"0f8fad5b-d9cb-469f-a165-70867728950e"',
        "A UUID that came back in upper case failed the page's `===`.",
    ),
    Correction(
        "159e187",
        "Tests/Consumer/Tests/ConversationTests/BridgeTests.swift",
        '"password":"hunter2","new":1}',
        '"password":"hunter2","new":"hunter2"}',
        "An undeclared value beside a secret may be that secret.",
    ),
    Correction(
        "159e187",
        "Tests/conformance/log-rules.cases",
        "<private>  #=> truncated-record",
        "<private>",
        "The system log hid the record, and didn't cut it. That has a code of its own.",
    ),
    Correction(
        "159e187",
        "Tests/cli/test_browser_example.py",
        """log.count('"$redacted"') == 2""",
        """log.count('"$redacted"') == 5""",
        "The text of a channel's error may quote a secret.",
    ),
    Correction(
        "159e187",
        "Tests/js/nodes.test.js",
        r"""replace(/\{"like".*?\}\}/,""",
        r"""replace(/\{"like".*?\}\}|\{"newCase":1\}|"newCase"/g,""",
        "A message of an unknown case stayed unwrapped, and so was no message of the tree's new type.",
    ),
    Correction(
        "159e187",
        "Tests/conformance/schema-rules.cases",
        'h: { type: "int?", const: 1 }  #=> invalid-value',
        'h: { type: "int?", const: 1 }',
        "A constant may be optional, as a tag is that some writers leave out.",
    ),
    Correction(
        "159e187",
        "Tests/js/typescript.test.js",
        'imports("App.js"), ["uigen/Posts.js", "uigen/uigen-runtime.js"]',
        'imports("App.js").slice(0, 2), ["uigen/Posts.js", "uigen/uigen-runtime.core.js"]',
        "Every page fetched the whole runtime. The guide's import map pins its parts too.",
    ),
]
