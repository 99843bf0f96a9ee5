"""The games in a command's FILE."""

from __future__ import annotations

import errno
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO

from ..history.transfer.backup_contents import games_in
from ..history.transfer.file_items import read_file
from ..play.game import Game
from ..play.record import Record, placed
from ..rules.variants import find_variant


def games(options: Namespace) -> Iterator[tuple[Game, Record]]:
    variant = None if options.variant is None else find_variant(options.variant).id
    with opened(options.file) as file:
        yield from games_in(read_file(file, variant, "rows" if options.rows else "columns"))


@contextmanager
def opened(name: str) -> Iterator[FileIO]:
    """Unbuffered: a thread that waits on a buffer's lock would keep Python from ending."""
    if name == "-":
        require_input()
        yield FileIO(sys.stdin.fileno(), closefd=False)
    else:
        with FileIO(name) as file, placed("file", repr(name)):
            yield file


def require_input() -> None:
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
