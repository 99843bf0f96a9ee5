"""The games in a command's FILE."""

from __future__ import annotations

import errno
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..history.transfer.backup_contents import games_in
from ..history.transfer.file_items import items_in
from ..play.files import documents_from
from ..play.game import Game
from ..play.record import Record, placed
from ..rules.variants import find_variant


def games(options: Namespace) -> Iterator[tuple[Game, Record]]:
    variant = None if options.variant is None else find_variant(options.variant).id
    with opened(options.file) as file:
        yield from games_in(items_in(documents_from(file), variant, "rows" if options.rows else "columns"))


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    if name == "-":
        require_input()
        # Not `sys.stdin.buffer`: Python takes that one's lock as it ends, and a thread may be waiting in it.
        yield open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    else:
        with Path(name).open("rb") as file, placed("file", repr(name)):
            yield file


def require_input() -> None:
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
