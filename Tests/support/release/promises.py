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
CORRECTIONS: list[Correction] = []
