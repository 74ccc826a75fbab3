#!/usr/bin/env python3
"""Measure the Swift for wide.py's model, as it compiles and as it runs:  wide_swift.py UIGEN [SEED] [ELEMENTS]"""

import sys
import tempfile
from pathlib import Path

import release
import synthesised
import wide
from measure import least, read_times, report
from swift_build import SwiftBuild

SCREENS = f"{wide.SCREENS} screens of wide structs"


def checksums(model: wide.Model) -> str:
    """Makes each type `Checksummed`, by reading every property as a renderer would."""
    bodies = {name: f"self == .{values[0]} ? 1 : 0" for name, values in model.enums.items()}
    for name, cases in model.unions.items():
        bodies[name] = "switch self {\n" + "".join(f"case .{tag}(let value): value.checksum\n" for tag in cases) + "}"
    for name, fields in model.structs.items():
        properties = (first + rest.title() for first, _, rest in (key.partition("_") for key in fields))
        bodies[name] = "var sum = 0\n" + "".join(f"sum &+= {field}.checksum\n" for field in properties) + "return sum"
    return "".join(f"extension {name}: Checksummed {{ var checksum: Int {{\n{bodies[name]}\n}} }}\n" for name in bodies)


def compile_model(model: wide.Model, schema: Path, ours: SwiftBuild, theirs: SwiftBuild) -> None:
    new, old = (side.compile("Wide", side.generate("wide", schema)).time for side in (ours, theirs))
    plain = ours.compile("Peer", [ours.write("Peer.swift", synthesised.wide_model(model))]).time

    work, size = "machine code for wide, nested structs", ours.text_bytes("Wide") / 1000
    report(work, size, release.name(), theirs.text_bytes("Wide") / 1000, 0.4, "kB")
    report(work, size, synthesised.NAME, ours.text_bytes("Peer") / 1000, unit="kB", is_charted=True)
    work = "compile wide, nested structs, optimised"
    report(work, new, release.name(), old, 0.6, basis="CPU")
    report(work, new, synthesised.NAME, plain, basis="CPU", is_charted=True)


def code_values(build: SwiftBuild, documents: Path) -> None:
    main = 'try timeCoding("wide", [CodingCase(Wide.Element.self, Peer.Element.self, path: "Element.jsonl")])\n'
    times = read_times([build.program("coding", main, ["Wide", "Peer"], ["Coding"])], documents)
    for verb in ["decode", "encode"]:
        ours, theirs = times[f"wide.{verb}"], times[f"wide.{verb}.peer"]
        report(f"{verb} {SCREENS}", ours, synthesised.NAME, theirs, synthesised.CODING_TARGET, basis="CPU")


def use_values(model: wide.Model, sides: list[SwiftBuild], documents: Path) -> None:
    main = f'{checksums(model)}try timeValues(Element.self, path: "Element.jsonl")\n'
    programs = [side.program("values", main, ["Wide"], ["Values"]) for side in sides]
    rounds = [[read_times([program], documents) for program in programs] for _ in range(3)]
    for name, work in [("compare", "compare them with equal copies"), ("read", "read all of their properties")]:
        ours, theirs = (least(times[name] for times in side) for side in zip(*rounds, strict=True))
        report(work, ours, release.name(), theirs, basis="CPU")


def main(uigen: Path, seed: str = "1", elements: str = str(wide.ELEMENTS)) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, model = Path(name), wide.Model(int(seed), int(elements))
        ours, theirs = SwiftBuild(uigen, folder / "ours"), SwiftBuild.of_release(folder / "release")
        compile_model(model, model.write(folder), ours, theirs)
        code_values(ours, folder)
        use_values(model, [ours, theirs], folder)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
