"""`edderkopp play`: a whole game in the terminal."""

from __future__ import annotations

import contextlib
import io
import json
import re
import sys
from argparse import Namespace

from ..play.game import Game
from ..play.record import to_record
from ..rules.errors import EdderkoppError
from ..rules.notation import items, parse_number, parse_step
from ..search.coach import dead_end, recall, sight
from ..search.work import finish
from ..teach.hints import advice
from .coaching import hint_text
from .display import table
from .reading import require_input

_HELP = """\
3-7      move from column 3 to column 7 (3-7x2 moves exactly two cards)
d        deal                 u, r     undo, redo
h        hint                 record   print the game as a record
restart  this deal again      new      another deal
q        quit"""
_DEAD_END_NODES = 5_000


def play(options: Namespace) -> None:
    """play a game in the terminal"""
    game = Game.deal(options.variant, parse_number(" ".join(options.number)) if options.number else None)
    require_input()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  # Importing it gives `input` a history.
    print(f"{table(game)}\n{_HELP}")
    while not game.won:
        try:
            line = input("> ").strip().lower()
        except EOFError:
            print()
            return
        if line in ("q", "quit", "exit"):
            return
        game = _answer(game, line)
    print(f"You won, in {game.move_count} moves, with a score of {game.score}!")


def _answer(game: Game, line: str) -> Game:
    if line in ("", "?", "help"):
        print(_HELP)
    elif line in ("h", "hint"):
        print(f"Hint: {hint_text(game, finish(advice(recall(game.positions))))}")
    elif line == "record":
        print(json.dumps(to_record(game)))
    elif line in ("restart", "new"):
        game = Game.deal(game.opening.variant.id, game.number if line == "restart" else None)
        print(f"\n{table(game)}")
    else:
        _move(game, line)
    return game


def _move(game: Game, line: str) -> None:
    before = game.move_count
    refusal = ""
    # At a prompt, two bare numbers can only mean from and to.
    for item in items(re.sub(r"^(\d+)[\s-]+(\d+)$", r"\1-\2", line)):
        try:
            game.step(parse_step({"deal": "d", "undo": "u", "redo": "r"}.get(item, item)))
        except EdderkoppError as error:
            refusal = f"Not played: {error}."
            break
    if game.move_count > before:
        print(f"\n{table(game)}")
        if dead_end(sight(game.position), _DEAD_END_NODES):
            print("No more moves lead anywhere. Type u, restart or new.")
    if refusal:
        print(refusal)
