"""Several specimens in one Swift program and one Node process, since starting a compiler costs more than a schema."""

import json
import re
from functools import cached_property
from pathlib import Path

from support.compilers import FEATURES, link_program, run
from support.specimens import Specimen

DRIVERS = Path(__file__).with_name("drivers")


class Batch:
    def __init__(self, uigen, seeds):
        self.uigen, self.folder = uigen, uigen.folder
        self.specimens = [Specimen(uigen, seed) for seed in seeds]
        uigen.write("package.json", '{ "type": "module" }')
        for specimen in self.specimens:
            self.generate(specimen.path, "--lang", "js", "--out", specimen.seed)

    def generate(self, *arguments):
        result = self.uigen("generate", *arguments)
        assert result.returncode == 0, result.stdout + result.stderr

    def groups(self):
        """The specimens, in as few groups as keep two modules of one name apart."""
        groups = []
        for specimen in self.specimens:
            names = {module["module"].lower() for module in specimen.modules}
            group = next((group for group in groups if not names & group[1]), None)
            if group is None:
                groups.append(group := ([], set()))
            group[0].append(specimen)
            group[1].update(names)
        return [members for members, _ in groups]

    @cached_property
    def programs(self):
        """For each seed, a program that holds its modules and stubs, in one target with those of other seeds."""
        programs = {}
        for index, group in enumerate(self.groups()):
            out = self.folder / f"program{index}"
            paths = [specimen.path for specimen in group]
            self.generate(*paths, "--lang", "swift", "--single-module", "--out", out, "--stubs", out / "stubs")
            table = "".join(f'  "{specimen.seed}": {_driver(specimen, out / "swift")},\n' for specimen in group)
            self.uigen.write(out / "main.swift", f"import UIGenRuntime\n\ntry ProofDriver.serve([\n{table}])\n")
            sources = [*out.rglob("*.swift"), DRIVERS / "Driver.swift"]
            program = link_program(out, "ProofProgram", sources, "-swift-version 6", *FEATURES)
            programs |= {specimen.seed: program for specimen in group}
        return programs

    def swift(self, inputs):
        """Swift's answer to each (seed, kind, value)."""
        answers = {
            program: iter(self.ask([program], [line for line in inputs if self.programs[line[0]] == program]))
            for program in set(self.programs.values())
        }
        return [next(answers[self.programs[seed]]) for seed, _, _ in inputs]

    def javascript(self, inputs):
        return self.ask(["node", DRIVERS / "driver.js"], inputs)

    def ask(self, command, inputs):
        lines = "".join(f"{seed} {kind} {json.dumps(value)}\n" for seed, kind, value in inputs)
        answers = [json.loads(line) for line in run(*command, input=lines, cwd=self.folder).split("\n")[:-1]]
        assert len(answers) == len(inputs)
        return answers


def _driver(specimen, folder):
    """The expression for a specimen's `ProofDriver`. Names are read from the output, which may have renamed any."""
    text = "".join(
        file.read_text(encoding="utf-8")
        for module in specimen.modules
        for file in sorted((folder / module["module"]).glob("*.swift"))
    )
    value = re.search(rf"struct (\w*Proof{specimen.seed}):", text)[1]
    message = value + "Message"
    catalogs = [name + ".catalog" for name in re.findall(r"enum (\S+) \{\n.*\n.* let catalog ", text)]
    nodes = re.findall(r"struct (\S+)<.*ComponentNode \{(?s:.*?)NodeReader\(node, as: (\"(?:[^\"\\]|\\.)*\")", text)
    components = ", ".join(f"{key}: {name}<{message}>.self" for name, key in nodes)
    return f"ProofDriver({value}.self, {message}.self, catalogs: [{', '.join(catalogs)}], components: [{components}])"
