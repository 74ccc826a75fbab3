"""Several specimens in one program for each language, since starting a compiler costs more than a schema."""

import json
import random
import re
from functools import cached_property
from pathlib import Path

from support import kotlin, kotlin_batches
from support.compilers import FEATURES, link_program, run
from support.specimens import Specimen
from support.vaults import Vault

DRIVERS = Path(__file__).with_name("drivers")
COMPILED_VAULTS = 6
# Answers with the data twice: as its own type, and as an `any`.
VAULT_HANDLER = """
final class Proof{name}: {name}BridgeHandler, {name}ChannelHandler {{
  static let driver = ProofSecretDriver(
    {name}PadNode<{name}Message>.self, {name}PadCommand.self, {name}Data.self, catalog: {name}.catalog,
    dispatch: {{ {name}Bridge.dispatch($0, to: Proof{name}(), over: $1) }},
    makeHost: {{ {name}ChannelHost(Proof{name}(), transport: $0) }})

  func onFill(_ data: {name}Data, reply: {name}Bridge.FillReplier) throws {{
    reply({name}Echo(echo: try ProofSecretDriver.echo(data), again: data))
  }}

  func fill{seed}(_ data: {name}Data, call: {name}Channel.Fill{seed}Call) async throws -> {name}Echo {{
    {name}Echo(echo: try ProofSecretDriver.echo(data), again: data)
  }}
}}
"""


class Batch:
    def __init__(self, uigen, seeds):
        self.uigen, self.folder = uigen, uigen.folder
        self.specimens = [Specimen(uigen, seed) for seed in seeds]
        # They join the first specimen's program.
        self.vaults = [Vault(uigen, seed) for seed in seeds[:COMPILED_VAULTS]]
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

    def programs(self, language, build, *flags):
        """For each seed, the command of a program that holds its modules and stubs, beside those of other seeds."""
        programs = {}
        for index, group in enumerate(self.groups()):
            out = self.folder / f"{language}{index}"
            vaults = self.vaults if index == 0 else []
            paths = [member.path for member in [*group, *vaults]]
            self.generate(*paths, "--lang", language, *flags, "--out", out, "--stubs", out / "stubs")
            command = tuple(build(out, group, vaults))
            programs |= {specimen.seed: command for specimen in group}
        return programs

    @cached_property
    def swift_programs(self):
        def build(out, group, vaults):
            table = "".join(f'  "{specimen.seed}": {_driver(specimen, out / "swift")},\n' for specimen in group)
            self.uigen.write(out / "main.swift", _main(table, vaults))
            sources = [*out.rglob("*.swift"), *DRIVERS.glob("*.swift")]
            return [link_program(out, "ProofProgram", sources, "-swift-version 6", *FEATURES)]

        return self.programs("swift", build, "--single-module")

    @cached_property
    def kotlin_programs(self):
        def build(out, group, vaults):
            # The oldest language has another front end, so each program draws one of the two.
            flags = random.Random(group[0].seed).choice([kotlin.OLDEST_LANGUAGE, []])
            return kotlin_batches.program(out, group, vaults, DRIVERS, *flags)

        return self.programs("kotlin", build, "--host", "hotwire")

    def ask_each(self, programs, inputs):
        """The answer to each (seed, kind, value), from the program that has its seed."""
        answers = {
            program: iter(ask(program, [line for line in inputs if programs[line[0]] == program], self.folder))
            for program in set(programs.values())
        }
        return [next(answers[programs[seed]]) for seed, _, _ in inputs]

    def swift(self, inputs):
        return self.ask_each(self.swift_programs, inputs)

    def kotlin(self, inputs):
        return self.ask_each(self.kotlin_programs, inputs)

    def javascript(self, inputs):
        return ask(["node", DRIVERS / "driver.js"], inputs, self.folder)

    def outlets(self, language, trials):
        """What Swift or Kotlin records, reports and prints for each (vault, trial)."""
        programs = self.swift_programs if language == "swift" else self.kotlin_programs
        inputs = [(vault.seed, "bodies", trial.bodies) for vault, trial in trials]
        return ask([*programs[self.specimens[0].seed], "secrets"], inputs, self.folder)


def ask(command, inputs, folder):
    """A driver's answer to each (seed, kind, value)."""
    lines = "".join(f"{seed} {kind} {json.dumps(value)}\n" for seed, kind, value in inputs)
    answers = [json.loads(line) for line in run(*command, input=lines, cwd=folder).split("\n")[:-1]]
    assert len(answers) == len(inputs)
    return answers


def _main(table, vaults):
    handlers = "".join(VAULT_HANDLER.format(name=vault.module, seed=vault.seed) for vault in vaults)
    secrets = "".join(f'"{vault.seed}": Proof{vault.module}.driver, ' for vault in vaults) or ":"
    return f"""import UIGenRuntime
{handlers}
if Swift.CommandLine.arguments.last == "secrets" {{
  try await ProofSecretDriver.serve([{secrets}])
}} else {{
  try ProofDriver.serve([\n{table or ":"}])
}}
"""


def _driver(specimen, folder):
    """The expression for a specimen's `ProofDriver`. Names are read from the output, which may have renamed any."""
    text = "".join(
        file.read_text(encoding="utf-8")
        for module in specimen.modules
        for file in sorted((folder / module["module"]).glob("*.swift"))
    )
    value = re.search(rf"struct (\w*Proof{specimen.seed}):", text)[1]
    message = value + "Message"
    catalogs = [name + ".catalog" for name in re.findall(r"enum (\S+) \{\n(?: *///.*\n)+.* let catalog\b", text)]
    nodes = re.findall(r'struct (\S+)<[^{]*ComponentNode(?s:.*?)NodeReader\(\s*node,\s+as: ("(?:[^"\\]|\\.)*")', text)
    components = ", ".join(f"{key}: {name}<{message}>.self" for name, key in nodes)
    return f"ProofDriver({value}.self, {message}.self, catalogs: [{', '.join(catalogs)}], components: [{components}])"
