"""The analysis board: any position of a game's line, and one side line from there."""

from __future__ import annotations

from collections.abc import Sequence

from ..rules.moves import Move
from .game import Game
from .gestures import Intent
from .sandbox import Sandbox


class Board(Sandbox):
    """It stands after `start` moves of the game's line, and then `steps` of the side line's moves."""

    def __init__(self, game: Game, start: int, side_line: Sequence[Move] = (), steps: int | None = None) -> None:
        # Any other game may yet be played on, or has cards that nobody knows.
        super().__init__(game, start, shows_news=game.won and not game.is_followed)
        self._game = game
        for move in side_line:
            self.step(move)
        self.side_line = self.moves
        if steps is not None:
            self.step_back_to(steps)

    @property
    def can_undo(self) -> bool:
        return bool(self.line)

    @property
    def can_redo(self) -> bool:
        if self.side_line:
            return len(self.moves) < len(self.side_line)
        return self.start < len(self._game.line)

    @property
    def last_stretch_start(self) -> int:
        """How many moves lead to the latest news that the side line has been played on from, or else to its start."""
        start = max(len(self.line) - 1, self.start)
        while start > self.start and self.positions[start].secrets == self.positions[start - 1].secrets:
            start -= 1
        return start

    def after(self, intent: Intent) -> Board:
        """Undo and Redo step. Any other move begins a side line, unless it is the game's own next move."""
        if intent["op"] == "undo" and not self.moves:
            return Board(self._game, max(self.start - 1, 0))
        if intent["op"] == "redo" and not self.can_redo:
            return self
        if intent["op"] == "redo" and not self.side_line:
            return Board(self._game, self.start + 1)
        was_at_start = not self.moves
        self.act(intent)
        if _begins_with(self.side_line, self.moves):
            return self
        if was_at_start and _begins_with(self._game.line[self.start :], self.moves):
            return Board(self._game, self.start + len(self.moves))
        self.side_line = self.moves
        return self


def _begins_with(line: list[Move], moves: list[Move]) -> bool:
    return line[: len(moves)] == moves
