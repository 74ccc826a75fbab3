"""Run uigen as if it lacked some warnings:  without_warnings.py CODE,… UIGEN ARGUMENT…

A release's tests expect exact lists of diagnostics, and a warning with a new code is no break.
"""

import json
import os
import subprocess
import sys

codes, command = [code for code in sys.argv[1].split(",") if code], sys.argv[2:]

if command[1:2] == ["validate"]:
    # Under --strict they would change the status too.
    command[2:2] = [f"--ignore={code}" for code in codes]
elif command[-2:] == ["--format", "json"]:
    result = subprocess.run(command, stdout=subprocess.PIPE)
    if result.stdout:
        report = json.loads(result.stdout)
        kept = [item for item in report["diagnostics"] if item["code"] not in codes or item["severity"] != "warning"]
        report["summary"]["warnings"] -= len(report["diagnostics"]) - len(kept)
        print(json.dumps({**report, "diagnostics": kept}))
    sys.exit(result.returncode)
os.execv(command[0], command)
