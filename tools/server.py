"""Serves a built site on loopback the way GitHub Pages does: under a sub-path, gzipped, with ETags."""

import contextlib
import socket
import sys
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from tools import BuildError
from tools.site.cache import digest
from tools.site.runtime import gzipped

PREFIX = "/edderkopp/"
COMPRESSED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
PLAIN_TYPES = {".png": "image/png", ".webp": "image/webp", ".woff": "font/woff"}
PORTS_TO_TRY = 20


class Served(NamedTuple):
    path: str
    size: int
    """Bytes of body sent: 0 when the browser's copy was still good."""


class Site:
    """A server in a thread. It can be stopped and started again at the same address."""

    def __init__(self, folder: Path, port: int = 0, cache_control: str = "max-age=600") -> None:
        self.folder = folder
        self.port = port
        self.cache_control = cache_control
        self.served: list[Served] = []
        self._server: _Server | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{PREFIX}"

    def start(self) -> None:
        if not self._server:
            self._server = _Server(self)
            self.port = self._server.server_address[1]
            threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()
            for connection in list(server.connections):
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def read(self, path: str) -> bytes | None:
        folder = self.folder.resolve()
        try:
            file = (folder / path).resolve()
            return file.read_bytes() if file.is_relative_to(folder) else None
        except (OSError, ValueError):
            return None

    def send(self, handler: BaseHTTPRequestHandler, path: str, body: bytes) -> None:
        """Write a body. Tests and benchmarks override this to break the line or to slow it down."""
        handler.wfile.write(body)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would bind a port that another program has.

    def __init__(self, site: Site) -> None:
        self.site = site
        self.connections: set[socket.socket] = set()
        super().__init__(("127.0.0.1", site.port), _Handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up whenever it likes
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def do_GET(self) -> None:
        site = self.server.site
        address = unquote(urlsplit(self.path).path)
        if address in ("/", PREFIX.rstrip("/")):
            return self._begin(HTTPStatus.FOUND, {"Location": PREFIX, "Content-Length": "0"})
        path = address.removeprefix(PREFIX) or "index.html"
        body = site.read(path) if address.startswith(PREFIX) else None
        if body is None:
            return self._begin(HTTPStatus.NOT_FOUND, {"Content-Length": "0"})

        headers = {"ETag": f'"{digest(body)}"', "Cache-Control": site.cache_control, "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == headers["ETag"]:
            site.served.append(Served(path, 0))
            return self._begin(HTTPStatus.NOT_MODIFIED, headers)
        suffix = Path(path).suffix
        headers["Content-Type"] = (COMPRESSED_TYPES | PLAIN_TYPES).get(suffix, "application/octet-stream")
        if suffix in COMPRESSED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = gzipped(body)
        site.served.append(Served(path, len(body)))
        self._begin(HTTPStatus.OK, headers | {"Content-Length": str(len(body))})
        return site.send(self, path, body)

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: one visit is dozens of requests."""


def serve_forever(folder: Path, first_port: int) -> None:
    for port in range(first_port, first_port + PORTS_TO_TRY):
        site = Site(folder, port, cache_control="no-cache")
        with contextlib.suppress(OSError):
            site.start()
            break
    else:
        raise BuildError(f"Found no free port from {first_port} on. Choose another with --port.")
    print(f"Play at {site.url}  (Ctrl-C stops the server)", flush=True)
    while True:
        time.sleep(3600)  # On Windows, Ctrl-C ends a sleep but not a wait.
