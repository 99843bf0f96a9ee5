"""A game as text for people."""

from __future__ import annotations

import os
import sys
from itertools import zip_longest
from textwrap import fill

from ..history.figures.statistics import Figures
from ..play.game import Game
from ..rules import cards
from ..rules.cards import Card

_COLOURS = {"S": "1", "H": "1;31", "D": "1;34", "C": "1;32"}
_DIM = "2"
_WIDTH = 5


def title(game: Game) -> str:
    variant = game.opening.variant.id
    return variant if game.number is None else f"{variant} #{game.number}"


def table(game: Game) -> str:
    position = game.position
    collected = [_paint(f"[{card_name(run[0].suit)}]", _COLOURS[run[0].suit]) for run in position.runs]
    foundations = " ".join(collected + ["[ ]"] * (position.variant.foundations - len(collected)))
    counters = [title(game), f"score {game.score}", f"moves {game.move_count}"]
    if position.variant.stock_size:
        counters.append(f"deals left {position.deals_left}")
    numbers = "".join(f"{index:>3}".ljust(_WIDTH) for index in range(1, len(position.columns) + 1))
    cells = [[_paint("###".ljust(_WIDTH), _DIM)] * len(down) + [*map(_card, up)] for down, up in position.columns]
    rows = ["".join(row).rstrip() for row in zip_longest(*cells, fillvalue=" " * _WIDTH)]
    return "\n".join(["   ".join(counters), foundations, "", _paint(numbers.rstrip(), _DIM), *rows, ""])


def statistics_table(played: list[Figures]) -> str:
    if not played:
        return "No games have been played."
    names = ("played", "won", "own", "pure", "streak", "best_streak", "best_score")
    rows = [("variant", *(name.replace("_", " ") for name in names))]
    rows += [(each["variant"], *(str(each.get(name)).replace("None", "-") for name in names)) for each in played]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


def card_name(face: str) -> str:
    """With letters where the terminal has no suits."""
    return cards.card_name(face) if "utf" in (sys.stdout.encoding or "utf").lower() else face.replace("T", "10")


def _card(card: Card) -> str:
    return _paint(f"{card_name(str(card)):>3}".ljust(_WIDTH), _COLOURS.get(card.suit, _DIM))


def _paint(text: str, style: str) -> str:
    coloured = not os.environ.get("NO_COLOR") and (sys.stdout.isatty() or os.environ.get("FORCE_COLOR"))
    return f"\033[{style}m{text}\033[0m" if coloured else text


def indented(moves: str) -> str:
    return fill(moves, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
