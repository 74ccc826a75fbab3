#!/usr/bin/env python3
"""Stand in for a web view: serve the page on loopback, and carry lines between it and the app.  relay.py APP [PORT]"""

import subprocess
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Relay(SimpleHTTPRequestHandler):
    app: subprocess.Popen[bytes] | None = None

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, directory=str(Path(__file__).resolve().parent))

    def do_GET(self) -> None:
        if self.path == "/from-app":
            self.run_app()
        else:
            super().do_GET()

    def run_app(self) -> None:
        """Each load of the page gets an app of its own, which ends when its input does."""
        if Relay.app and Relay.app.stdin:
            Relay.app.stdin.close()
        with subprocess.Popen([sys.argv[1]], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as app:
            Relay.app = app
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for line in app.stdout or []:
                self.wfile.write(b"data: " + line + b"\n")

    def do_POST(self) -> None:
        if self.path != "/to-app" or not Relay.app or not Relay.app.stdin:
            return self.send_error(HTTPStatus.NOT_FOUND)
        Relay.app.stdin.write(self.rfile.read(int(self.headers["Content-Length"])))
        Relay.app.stdin.flush()
        self.send_response(HTTPStatus.NO_CONTENT)
        self.end_headers()

    def end_headers(self) -> None:
        # Generated code needs neither inline scripts nor eval.
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src data:")
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    with ThreadingHTTPServer(("127.0.0.1", int(sys.argv[2]) if len(sys.argv) > 2 else 0), Relay) as server:
        print(f"http://127.0.0.1:{server.server_port}/page/", flush=True)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            pass
