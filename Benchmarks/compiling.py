#!/usr/bin/env python3
"""Time the Swift compiler on uigen's output:  compiling.py UIGEN [SEED] [components|enum|screen]…"""

import random
import sys
import tempfile
from pathlib import Path

import release
import synthesised
from measure import ROOT, Command, best_runs, least, report, workload
from swift_build import SwiftBuild
from workload import WORDS

# Optimising takes longer, and so gets a smaller model.
COMPONENTS = [(100, "-Onone", "unoptimised"), (20, "-O", "optimised")]
ENUM_VALUES = 2000


def components(build: SwiftBuild, seed: int) -> None:
    for size, flag, manner in COMPONENTS:
        schema = workload("schema", size, seed) / "big.uigen.yaml"
        sources = build.generate(f"big{size}", schema)
        plain = [build.write("Plain.swift", synthesised.components(schema.read_text(encoding="utf-8")))]
        rounds = [(build.compile("Big", sources, [flag]), build.compile("Plain", plain, [flag])) for _ in range(2)]
        ours, theirs = (least(run.time for run in side) for side in zip(*rounds, strict=True))
        work = f"compile the Swift for {size} components, {manner}"
        report(work, ours, synthesised.NAME, theirs, 0.7, basis="CPU", is_charted=flag == "-Onone")


def large_enum(build: SwiftBuild, seed: int) -> None:
    """As a set of icons has, with names of a few words."""
    rng = random.Random(seed)
    values = ", ".join(f"{'_'.join(rng.sample(WORDS, 2))}_{number}" for number in range(ENUM_VALUES))
    schema = build.write("icons.uigen.yaml", f"uigen: 1\nmodule: Icons\ntypes:\n  Icon:\n    enum: [{values}]\n")
    old = SwiftBuild.of_release(build.folder / "release")
    for flags, manner, target in [(["-Onone", "-g"], "for debugging", 0.1), (["-O"], "optimised", None)]:
        # Ours takes a fraction of a second, which one busy moment could double.
        ours = [build.compile("Icons", build.generate("icons", schema), flags) for _ in range(3)]
        theirs = old.compile("Icons", old.generate("icons", schema), flags)
        work = f"compile an enum of {ENUM_VALUES:,} values, {manner}"
        report(work, least(run.time for run in ours), release.name(), theirs.time, target, basis="CPU")
        if target:
            report("peak memory while compiling it", max(run.mebibytes for run in ours), target=800, unit="MiB")


def screen(build: SwiftBuild) -> None:
    """Sixty nodes of the largest real schema, with its 129 modifiers in scope."""
    build.declare("StandardViews", build.generate("views", ROOT / "schemas/swiftuiml"))
    row = (
        'HStackNode(spacing: 8) {\n  TextNode("Title").font(.headline).foregroundColor(.red).padding(4)\n'
        '  if flag { SpacerNode() }\n  ButtonNode("Like", onTap: "like").padding(8).frame(width: 100)\n}.opacity(0.5)\n'
    )
    commands: dict[str, Command] = {}
    for name, last in [("clean", row), ("typo", row.replace("padding(8)", "paddng(8)"))]:
        body = f"VStackNode {{\n{row * 14}{last}}}.node"
        text = f"import StandardViews\nimport UIGenRuntime\nfunc screen(flag: Bool) -> ViewNode<WireValue> {{{body}}}\n"
        commands[name] = [*build.swiftc, "-typecheck", build.write(f"{name}.swift", text)]
    best = best_runs(commands, statuses={"typo": 1}, rounds=2)
    if "'paddng'" not in best["typo"].output:
        sys.exit(f"the compiler didn't name the typo:\n{best['typo'].output}")
    report("type-check a screen of 60 nodes", best["clean"].time)
    report("name a typo in that screen", best["typo"].time)


def main(uigen: Path, seed: str = "1", *parts: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        build = SwiftBuild(uigen, Path(folder))
        jobs = {
            "components": lambda: components(build, int(seed)),
            "enum": lambda: large_enum(build, int(seed)),
            "screen": lambda: screen(build),
        }
        for part in parts or jobs:
            jobs[part]()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
