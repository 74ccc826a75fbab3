"""Serves a folder to a browser, with doubles of Hotwire's libraries."""

import contextlib
import functools
import shutil
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HOTWIRE = Path(__file__).with_name("hotwire")


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # A test changes a file and reloads within the same second.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[str]:
    shutil.copytree(HOTWIRE, folder / "vendor")
    shutil.copy(HOTWIRE.parents[2] / "Examples/Browser/page/bridge-component.js", folder / "vendor")
    (folder / "favicon.ico").touch()
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
