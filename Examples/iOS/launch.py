#!/usr/bin/env python3
"""Run the built app in a booted simulator, and check its conversation with the page:  launch.py UIGEN DEVICE APP"""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCHEMA = HERE / "App/greeting.uigen.yaml"
BUNDLE_ID = "com.example.greeter"
# A new simulator is slow to start its first web view.
PATIENCE_SECONDS = 300


@contextmanager
def serving_page(uigen: str | Path, folder: Path) -> Iterator[str]:
    """Serves the page on loopback, which a simulator shares with its Mac, and gives its origin."""
    shutil.copytree(HERE / "page", folder)
    subprocess.run([uigen, "generate", SCHEMA, "--js-out", folder / "js", "--config", os.devnull], check=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://localhost:{server.server_port}"
        finally:
            server.shutdown()


def wait_for_greeting(log: Path, app: subprocess.Popen[bytes], seconds: float) -> None:
    """The page sends `shown` only once the app's answer has reached it."""
    deadline = time.monotonic() + seconds
    while not (log.exists() and '"shown"' in log.read_text()):
        if app.poll() is not None:
            sys.exit(f"launch: the app ended before the page was greeted; simctl's status is {app.returncode}")
        if time.monotonic() > deadline:
            sys.exit(f"launch: the page was not greeted within {seconds} s")
        time.sleep(0.2)


def main(uigen: str, device: str, app: str) -> None:
    subprocess.run(["xcrun", "simctl", "install", device, app], check=True)
    with tempfile.TemporaryDirectory() as folder, serving_page(uigen, Path(folder, "page")) as origin:
        log = Path(folder, "app.jsonl")
        environment = {**os.environ, "SIMCTL_CHILD_PAGE_ORIGIN": origin, "SIMCTL_CHILD_UIGEN_LOG": str(log)}
        # With the console attached, simctl shows why an app crashes, and ends when it does.
        process = subprocess.Popen(["xcrun", "simctl", "launch", "--console-pty", device, BUNDLE_ID], env=environment)
        try:
            wait_for_greeting(log, process, PATIENCE_SECONDS)
        finally:
            process.kill()
        validate = [uigen, "validate", str(log), "--schema", str(SCHEMA), "--strict", "--min-coverage", "100"]
        sys.exit(subprocess.run(validate).returncode)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
