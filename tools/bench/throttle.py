"""A slow line and a slow processor. Both act from outside the browser, so they reach its workers too."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from tools.server import Site

PACKET = 8192
RUNNING_SECONDS = 0.003


class SlowSite(Site):
    """Each response waits for one round trip, and all share the line."""

    def __init__(self, folder: Path, megabits: float, round_trip_seconds: float) -> None:
        super().__init__(folder)
        self._seconds_a_byte = 8 / (megabits * 1e6)
        self._round_trip = round_trip_seconds
        self._line = threading.Lock()
        self._free_at = 0.0

    def read(self, path: str) -> bytes | None:
        time.sleep(self._round_trip)
        return super().read(path)

    def send(self, handler: BaseHTTPRequestHandler, path: str, body: bytes) -> None:
        # Counted from when the last packet was due, not from when it went, so that oversleeping does not add up.
        due = time.monotonic()
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._line:
                due = self._free_at = max(self._free_at, due) + len(packet) * self._seconds_a_byte
            time.sleep(max(due - time.monotonic(), 0))
            handler.wfile.write(packet)


@contextmanager
def slowed(process_group: int, times: float) -> Iterator[None]:
    """Let a group of processes run only one part in `times`, in turns of a few milliseconds."""
    done = threading.Event()

    def take_turns() -> None:
        while not done.is_set():
            began = time.monotonic()
            time.sleep(RUNNING_SECONDS)
            os.killpg(process_group, signal.SIGSTOP)
            time.sleep((time.monotonic() - began) * (times - 1))
            os.killpg(process_group, signal.SIGCONT)

    thread = threading.Thread(target=take_turns)
    if times > 1:
        thread.start()
    try:
        yield
    finally:
        done.set()
        if times > 1:
            thread.join()
