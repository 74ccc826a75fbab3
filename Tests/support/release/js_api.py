"""Runs js_api.js with the library of the `tsc` on the PATH."""

import shutil
from pathlib import Path

from support.compilers import run


def breaks(old_folder, new_folder):
    typescript = Path(shutil.which("tsc")).parents[1] / "lib/node_modules/typescript"
    return run("node", Path(__file__).with_suffix(".js"), typescript, old_folder, new_folder).splitlines()
