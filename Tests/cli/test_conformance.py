import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parent.parent / "conformance"


@pytest.mark.parametrize("cases", sorted(FOLDER.glob("*.cases")), ids=lambda path: path.name)
def test_every_case_passes(uigen, cases):
    result = subprocess.run([sys.executable, FOLDER / "run.py", uigen.binary, cases], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
