"""Serves a folder to this computer alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from talkback.host.errors import TalkbackError

HOST = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes the type of a script from its registry, which is often wrong.
    extensions_map = {**SimpleHTTPRequestHandler.extensions_map, ".js": "text/javascript"}

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab that is closed in mid-download is no fault.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Port 0 is any that is free."""
    try:
        return ThreadingHTTPServer((HOST, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise TalkbackError(
            f"Cannot serve on port {port}: {error.strerror}. Choose another with --port"
        ) from None
