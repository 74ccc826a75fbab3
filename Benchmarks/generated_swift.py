#!/usr/bin/env python3
"""Time generated Swift beside synthesised Codable:  generated_swift.py UIGEN [SEED] [run|compile|check]…

Every figure is processor time on one thread. All but the compile times are the least of several runs that take turns.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import coding
import synthesised
from measure import HERE, ROOT, Command, report, workload

PEER = "synthesised `Codable`"


class Bench:
    """A folder in which modules are built one by one, each as an object file."""

    def __init__(self, uigen: str, folder: Path) -> None:
        self.uigen = uigen
        self.folder = folder
        self.swiftc: Command = ["swiftc", "-swift-version", "6", "-package-name", "uigen", "-wmo", "-I", folder]
        self.objects: list[Path] = []
        self.build("UIGenRuntime", list((ROOT / "Sources/UIGenRuntime").rglob("*.swift")))

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def generate(self, name: str, *arguments: str | Path) -> list[Path]:
        out = self.folder / f"generated-{name}"
        command: Command = [self.uigen, "generate", *arguments, "--lang", "swift", "--out", out]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        return sorted(out.rglob("*.swift"))

    def compiler(self, module: str, sources: list[Path], optimisation: str) -> Command:
        outputs: Command = ["-emit-module", "-c", "-o", self.folder / f"{module}.o"]
        return [*self.swiftc, optimisation, "-parse-as-library", "-module-name", module, *outputs, *sources]

    def build(self, module: str, sources: list[Path]) -> None:
        subprocess.run(self.compiler(module, sources, "-O"), cwd=self.folder, check=True)
        self.objects.append(self.folder / f"{module}.o")

    def least_times(self, commands: dict[str, Command], rounds: int, failing: str = "") -> dict[str, float]:
        best: dict[str, float] = {}
        for name, command in list(commands.items()) * rounds:
            start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
            seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start
            if (result.returncode != 0) != (name == failing) or name == failing and name not in result.stderr:
                sys.exit(f"unexpected result for {name}:\n{result.stderr}")
            best[name] = min(best.get(name, seconds), seconds)
        return best


def build_models(bench: Bench) -> None:
    schema = coding.write_schema(bench.folder)
    bench.build("Model", bench.generate("model", schema, ROOT / "schemas/social", "--single-module"))
    structs = "".join(synthesised.struct(*item) for item in coding.all_types().items())
    bench.build("Peer", [bench.write("Peer.swift", structs)])


def run(bench: Bench, seed: int) -> None:
    coding.write_documents(bench.folder, seed)
    names = [*coding.message_types(), "Batch"]
    cases = {name: f'CodingCase(Model.{name}.self, Peer.{name}.self, path: "{name}.jsonl")' for name in names}
    batch = cases.pop("Batch")
    main = f'try timeCoding("small", [{", ".join(cases.values())}])\ntry timeCoding("large", [{batch}])\n'
    sources = [bench.write("main.swift", f"import Model\nimport Peer\n{main}try timeTrees()\n")]
    sources += (HERE / "Swift").glob("*.swift")
    subprocess.run([*bench.swiftc, "-O", *sources, *bench.objects, "-o", bench.folder / "run"], check=True)
    times = coding.read_times([bench.folder / "run"], bench.folder)

    coding.report_times("Swift", times, PEER, target=0.33)
    report("Swift: build, map, add ids to and encode 10,000 nodes", times["build"])
    report("Swift: read 10,000 nodes and find their messages", times["read"])
    report("Swift: reconcile 10,000 nodes", times["reconcile"])


def compile_output(bench: Bench, seed: int) -> None:
    # Optimising takes six times as long, and so gets a smaller model.
    for size, flag, manner in [(100, "-Onone", "unoptimised"), (20, "-O", "optimised")]:
        schema = workload("schema", size, seed) / "big.uigen.yaml"
        ours = bench.compiler("Big", bench.generate(f"big{size}", schema), flag)
        plain = bench.write("Plain.swift", synthesised.components(schema.read_text(encoding="utf-8")))
        times = bench.least_times({"ours": ours, "theirs": bench.compiler("Plain", [plain], flag)}, rounds=1)
        report(f"compile the Swift for {size} components, {manner}", times["ours"], PEER, times["theirs"], 0.7)


def check_screen(bench: Bench) -> None:
    """Sixty nodes of the largest real schema, with its 129 modifiers in scope."""
    bench.build("StandardViews", bench.generate("views", ROOT / "schemas/swiftuiml"))
    row = (
        'HStackNode(spacing: 8) {\n  TextNode("Title").font(.headline).foregroundColor(.red).padding(4)\n'
        '  if flag { SpacerNode() }\n  ButtonNode("Like", onTap: "like").padding(8).frame(width: 100)\n}.opacity(0.5)\n'
    )
    commands: dict[str, Command] = {}
    for name, last in [("clean", row), ("paddng", row.replace("padding(8)", "paddng(8)"))]:
        body = f"VStackNode {{\n{row * 14}{last}}}.node"
        text = f"import StandardViews\nimport UIGenRuntime\nfunc screen(flag: Bool) -> ViewNode<WireValue> {{{body}}}\n"
        commands[name] = [*bench.swiftc, "-typecheck", bench.write(f"Screen{len(commands)}.swift", text)]
    times = bench.least_times(commands, rounds=2, failing="paddng")
    report("type-check a screen of 60 nodes", times["clean"])
    report("name a typo in that screen", times["paddng"])


def main(uigen: str, seed: str = "1", *parts: str) -> None:
    parts = parts or ("run", "compile", "check")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(str(Path(uigen).resolve()), Path(folder))
        if "run" in parts:
            build_models(bench)
            run(bench, int(seed))
        if "compile" in parts:
            compile_output(bench, int(seed))
        if "check" in parts:
            check_screen(bench)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
