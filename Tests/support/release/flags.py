"""A release's commands and flags, read from its sources, since building its tool would take minutes."""

import re

FLAG = r'Flag\(\s*"([\w-]+)"(?:,\s*letter: "(\w)")?'


def released_flags(checkout):
    """For each command, its flags as they are typed. Those that no command lists by name are under None."""
    # The plugins' tools are called by them alone.
    tools = ("BuildTool", "PluginTool")
    sources = [path for path in checkout.folder.glob("Sources/**/*.swift") if path.parent.name not in tools]
    text = "".join(path.read_text(encoding="utf-8") for path in sources)

    def spellings(name, letter):
        return {f"--{name}", f"-{letter}"} - {"-"}

    constants = {constant: spellings(*flag) for constant, *flag in re.findall(r"let (\w+) = " + FLAG, text)}
    commands = {
        command: {flag for word in re.findall(r"\w+", listed) for flag in constants.get(word, ())}
        for command, listed in re.findall(r'(?s)= Command\(\s*"(\w+)".*?\bflags: (.*?)\bexamples:', text)
    }
    every_flag = {spelling for flag in re.findall(FLAG, text) for spelling in spellings(*flag)}
    return commands | {None: every_flag.difference(*commands.values())}
