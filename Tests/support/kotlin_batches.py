"""The specimens and the vaults of a batch in one Kotlin program."""

import re

from support import kotlin

# Answers with the data twice: as its own type, and as an `any`.
VAULT = """
class Proof{name} : {package}.{name}BridgeHandler, {package}.{name}ChannelHandler {{
    override fun onFill(data: {package}.{name}Data, reply: {package}.{name}Bridge.FillReplier) =
        reply({package}.{name}Echo(SecretDriver.echo(data), data))

    override suspend fun fill{seed}(request: {package}.{name}Data, call: {package}.{name}Channel.Fill{seed}Call) =
        {package}.{name}Echo(SecretDriver.echo(request), request)
}}

fun secrets{seed}() = SecretDriver(
    {package}.{name}Message, {package}.{name}PadCommand, {package}.{name}Data, {package}.{name}Catalog,
    {{ envelope, connection -> {package}.{name}Bridge.dispatch(envelope, Proof{name}(), connection) }},
    {{ transport, scope -> {package}.{name}ChannelHost(Proof{name}(), transport, scope) }},
)
"""


def program(out, specimens, vaults, drivers, *flags):
    """Compiles what was generated into `out`, and gives the command that answers lines of `SEED KIND JSON`."""
    imports, table = [], ""
    for specimen in specimens:
        own, driver = _driver(specimen, out / "kotlin")
        imports += own
        table += f'    "{specimen.seed}" to {driver},\n'
    handlers = "".join(
        VAULT.format(name=vault.module, package=vault.module.lower(), seed=vault.seed) for vault in vaults
    )
    secrets = "".join(f'        "{vault.seed}" -> secrets{vault.seed}().answer(json)\n' for vault in vaults)
    main = out / "Main.kt"
    main.write_text(
        f"""package uigen.proof
{"".join(imports)}{handlers}
val drivers = mapOf(
{table})

fun main() = serve {{ seed, kind, json ->
    if (kind != "bodies") drivers.getValue(seed).answer(kind, json) else when (seed) {{
{secrets}        else -> error(seed)
    }}
}}
""",
        encoding="utf-8",
    )
    sources = [*kotlin.without_runtime(out / "kotlin"), *(out / "stubs").rglob("*.kt"), *drivers.glob("*.kt"), main]
    return kotlin.java(kotlin.compile(sources, out / "classes", *flags), "uigen.proof.MainKt")


def _driver(specimen, folder):
    """The imports and the expression for a specimen's `Driver`. The output may have renamed anything."""
    found = {"value": [], "catalog": []}
    for file in kotlin.without_runtime(folder):
        if file.parent.name.rstrip("_") not in {module["module"].lower().rstrip("_") for module in specimen.modules}:
            continue
        text = file.read_text(encoding="utf-8")
        package = re.search(r"(?m)^package (.+)", text)[1]
        found["value"] += [
            f"{package}.{name}" for name in re.findall(rf"(?m)^public .*class (\w*Proof{specimen.seed})\b", text)
        ]
        found["catalog"] += [
            f"{package}.{name}" for name in re.findall(r"(?m)^public object (\S+) :\s+\S*NodeCatalog", text)
        ]
    (value,) = found["value"]
    names = [value, value + "Message", *found["catalog"]]
    aliases = [f"Seed{specimen.seed}Name{index}" for index in range(len(names))]
    imports = [f"import {name} as {alias}\n" for name, alias in zip(names, aliases, strict=True)]
    return imports, f"Driver({aliases[0]}, {aliases[1]}, listOf({', '.join(aliases[2:])}))"
