#!/usr/bin/env python3
"""Time generated Swift beside synthesised Codable:  generated_swift.py UIGEN [SEED]"""

import sys
import tempfile
from pathlib import Path

import coding
import synthesised
from measure import ROOT, read_times, report
from swift_build import SwiftBuild


def build_program(build: SwiftBuild) -> Path:
    schema = coding.write_schema(build.folder)
    build.compile("Model", build.generate("model", schema, ROOT / "schemas/social", "--single-module"))
    structs = "".join(synthesised.struct(*item) for item in coding.all_types().items())
    build.compile("Peer", [build.write("Peer.swift", structs)])

    def case(name: str) -> str:
        return f'CodingCase(Model.{name}.self, Peer.{name}.self, path: "{name}.jsonl")'

    small = ", ".join(map(case, coding.message_types()))
    main = f'try timeCoding("small", [{small}])\ntry timeCoding("large", [{case("Batch")}])\ntry timeTrees()\n'
    return build.program("run", main, ["Model", "Peer"], ["Coding", "Trees"])


def main(uigen: Path, seed: str = "1") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        coding.write_documents(folder, int(seed))
        times = read_times([build_program(SwiftBuild(uigen, folder))], folder)
    coding.report_times("Swift", times, synthesised.NAME, synthesised.CODING_TARGET)
    report("Swift: build, map, add ids to and encode 10,000 nodes", times["build"])
    report("Swift: read 10,000 nodes and find their messages", times["read"])
    report("Swift: reconcile 10,000 nodes", times["reconcile"])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
