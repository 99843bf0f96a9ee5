"""What the page can ask in order to look at a game without playing it. Nothing here is kept or counted.

A `key` names a position, or a game and so its result. Without one, it is the position on the table.
"""

from __future__ import annotations

from typing import TypedDict

from ..history.history import History
from ..history.tasks import Task
from ..play.gestures import Intent
from ..play.sandbox import Sandbox
from ..play.timeline import MoveDescription, describe_line
from ..rules.dealing import for_json
from ..rules.errors import IllegalMoveError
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
    score: int
    moveCount: int
    isOnTable: bool


class TriedMoves(TypedDict):
    view: View
    moves: str
    """Those that have been tried and not undone. The page hands them back with the next request."""


class AnalysisRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def timeline(self, key: str | None = None) -> Task[Timeline]:
        _, key, play = yield from self._history.recall(key)
        if not play.line:
            raise IllegalMoveError("no_moves_yet")
        return Timeline(
            key=key,
            moves=describe_line(play.positions, play.line),
            variant=play.opening.variant.id,
            number=for_json(play.number),
            won=play.won,
            score=play.score,
            moveCount=play.move_count,
            isOnTable=key == self._history.current.key,
        )

    def timeline_view(self, key: str, at: int) -> Task[View]:
        """The table after so many moves of the line."""
        sandbox = Sandbox.of_whole_line((yield from self._history.recall(key)).play)
        sandbox.step_back_to(at)
        return view(sandbox)

    def plan_view(self, key: str, moves: str, at: int, index: int | None = None) -> Task[View]:
        """The table after so many of the `moves`. They begin after `index` moves of the line, or else at its end."""
        play = (yield from self._history.recall(key)).play
        sandbox = Sandbox.tried(play, len(play.line) if index is None else index, moves)
        sandbox.step_back_to(at)
        return view(sandbox)

    def try_moves(self, key: str, index: int, moves: str, intent: Intent | None = None) -> Task[TriedMoves]:
        """The table after `index` moves of the line, then the `moves` that were tried from there, and one more."""
        sandbox = Sandbox.tried((yield from self._history.recall(key)).play, index, moves)
        if intent:
            sandbox.act(intent)
        return TriedMoves(view=view(sandbox), moves=format_items(sandbox.moves))

    def columns(self, key: str | None = None, index: int = -1) -> Task[str]:
        """A position of the line as typed columns, to show to others."""
        from ..play.forms import typed

        return typed.write((yield from self._history.recall(key)).play.positions[index])
