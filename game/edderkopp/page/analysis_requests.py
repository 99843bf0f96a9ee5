"""What the page can ask in order to look at a game without playing it. Nothing here is kept or counted.

A `key` names a position, or a game and so its result. Without one, it is the position on the table.
"""

from __future__ import annotations

from typing import TypedDict

from ..history.history import History
from ..history.storage.tasks import Task
from ..play.board import Board
from ..play.gestures import Intent
from ..play.timeline import MoveDescription, describe_line
from ..rules.dealing import for_json
from ..rules.notation import format_items
from .messages import View
from .view import view


class Timeline(TypedDict):
    key: str
    """Names its last position."""
    moves: list[MoveDescription]
    """The line: the moves that were not undone."""
    variant: str
    number: int | str | None
    won: bool
    undos: int
    isOnTable: bool


class Place(TypedDict):
    """Where the analysis board stands. The page hands it back with the next request."""

    index: int
    """How many moves of the game's line have been made."""
    sideLine: str
    """Other moves from there, if any."""
    steps: int
    """How many of those have been made."""


class BoardState(TypedDict):
    view: View
    place: Place


class AnalysisRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def timeline(self, key: str | None = None) -> Task[Timeline]:
        _, key, play = yield from self._history.recall(key)
        return Timeline(
            key=key,
            moves=describe_line(play.positions, play.line),
            variant=play.opening.variant.id,
            number=for_json(play.number),
            won=play.won,
            undos=play.undos,
            isOnTable=key == self._history.current.key,
        )

    def board(self, key: str, place: Place, intent: Intent | None = None) -> Task[BoardState]:
        """The analysis board at a place, or after one more thing that the player has done there."""
        play = (yield from self._history.recall(key)).play
        board = Board(play, place["index"], place["sideLine"], place["steps"])
        if intent:
            board = board.after(intent)
        place = Place(index=board.start, sideLine=format_items(board.side_line), steps=len(board.moves))
        return BoardState(view=view(board), place=place)

    def columns(self, key: str | None = None, index: int = -1) -> Task[str]:
        """A position of the line as typed columns, to show to others."""
        from ..play.forms import typed

        return typed.write((yield from self._history.recall(key)).play.positions[index])
