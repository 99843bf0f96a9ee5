"""The `edderkopp` command: its arguments, and how it ends."""

from __future__ import annotations

import argparse
import io
import math
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from ..rules.errors import EdderkoppError, quote
from ..rules.variants import DEFAULT_VARIANT, VARIANTS
from . import commands, solving, terminal

_BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_BAD_INPUT, f"{self.prog}: {' '.join(message.split())} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return _fail("standard output is closed")
    options = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        options.run(options)
    except EdderkoppError as error:
        return _fail(str(error))
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except OSError as error:
        return _fail(f"{error.filename!r}: {error.strerror}" if error.filename else error.strerror or str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _fail(message: str) -> int:
    if sys.stderr:
        print(f"edderkopp: {message}", file=sys.stderr)
    return _BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="edderkopp", description="Spider solitaire and four relatives.")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    variants = f"one of {', '.join(VARIANTS)}"

    def command(run: Callable[[argparse.Namespace], None], *, reads: bool = True) -> argparse.ArgumentParser:
        added = subcommands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        if reads:
            added.add_argument("file", metavar="FILE", help="records, links or another form; - is standard input")
            added.add_argument("--variant", metavar="VARIANT", help="in place of what the file says or shows")
            added.add_argument("--rows", action="store_true", help="each line of the text is a row, not a column")
        if run is not terminal.play:
            added.add_argument("--json", action="store_true", help="print each result as one line of JSON")
        return added

    play = command(terminal.play, reads=False)
    play.add_argument("variant", metavar="VARIANT", nargs="?", default=DEFAULT_VARIANT.id, help=variants)
    play.add_argument("number", metavar="NUMBER", nargs="*", help="the deal; a random one if left out")
    deal = command(commands.deal, reads=False)
    deal.add_argument("variant", metavar="VARIANT", help=variants)
    deal.add_argument("numbers", metavar="N[-M]", nargs="+", help="a deal number, or a range of them")
    command(commands.replay).add_argument("--steps", action="store_true", help="every position from the opening on")
    solve = command(solving.solve)
    solve.add_argument("--seconds", metavar="S", type=_seconds, default=10.0, help="time for each game (default 10)")
    solve.add_argument("--jobs", metavar="N", type=_jobs, default=1, help="cores to use (default 1)")
    command(commands.hint)
    command(commands.columns)
    command(commands.link)
    command(commands.review)
    command(commands.autoplay)
    command(commands.puzzles, reads=False)
    stats = command(commands.stats, reads=False)
    stats.add_argument("files", metavar="FILE", nargs="+", help="a backup; - is standard input")
    skill = command(commands.skill, reads=False)
    skill.add_argument("files", metavar="FILE", nargs="+", help="a backup, or one player's records, the oldest first")
    return parser


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a number of seconds")
    return seconds


def _jobs(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and int(text)):
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a number of cores from 1 to 999")
    return int(text)
