"""What a program could rely on in one build of some Swift modules, and can't in another."""

import json
import re
from collections import defaultdict

from support.compilers import run

# A declaration that gains one of these asks more of its callers.
DEMANDS = re.compile(r"@MainActor|@escaping|@Sendable|\basync\b|\bmutating\b")


class Interface:
    """The public declarations of the modules `names`, which the compiler's `flags` must find."""

    def __init__(self, folder, names, flags):
        folder.mkdir(parents=True)
        self.digest = folder / "digest.json"
        modules = [word for name in names for word in ("-module", name)]
        run("swift", "api-digester", "-dump-sdk", "-abort-on-module-fail", *modules, *flags, "-o", self.digest)

        # The digester overlooks isolation, and a name that is now only `package`. The symbol graph shows both, but
        # takes names with an underscore for internal.
        self.demands = defaultdict(list)
        options = ["-minimum-access-level", "internal", "-skip-synthesized-members", "-output-dir", folder]
        for name in names:
            run("swift", "symbolgraph-extract", "-module-name", name, *options, *flags)
        for graph in folder.glob("*.symbols.json"):
            for symbol in json.loads(graph.read_bytes())["symbols"]:
                if symbol["accessLevel"] in ("public", "open"):
                    path = ".".join([re.split("[@.]", graph.name)[0], *symbol["pathComponents"]])
                    text = "".join(fragment["spelling"] for fragment in symbol["declarationFragments"])
                    self.demands[path].append(set(DEMANDS.findall(text)))
        assert self.demands, f"{names} declare nothing"


def breaks(old, new):
    report = new.digest.with_name("report.txt")
    inputs = ["-input-paths", old.digest, "-input-paths", new.digest]
    run("swift", "api-digester", "-diagnose-sdk", *inputs, "-o", report)
    found = [line for line in report.read_text().splitlines() if line and not line.startswith("/*")]
    for path, overloads in old.demands.items():
        if path not in new.demands:
            found.append(f"{path} is no longer public")
        elif not all(any(now <= before for now in new.demands[path]) for before in overloads):
            found.append(f"{path} is now {' '.join(sorted(set().union(*new.demands[path])))}")
    return found
