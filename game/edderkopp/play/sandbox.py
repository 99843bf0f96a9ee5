"""The one place for moves that do not count: on the analysis board, or in an exercise."""

from __future__ import annotations

from collections.abc import Callable

from ..rules.errors import IllegalMoveError
from ..rules.moves import DEAL, Move
from ..rules.notation import UNDO, Step
from ..rules.position import Position
from .game import Game
from .gestures import Intent, steps_of


class Sandbox(Game):
    """A copy of a game, to be played on from one position of its line. The game itself stays as it is."""

    def __init__(
        self,
        game: Game,
        start: int,
        *,
        may_deal: bool = True,
        shows_news: bool = True,
        goal: Callable[[Position], bool] | None = None,
        foundations: int | None = None,
    ) -> None:
        """It starts after `start` moves of the game's line, and cannot be undone further back than that."""
        super().__init__(game.opening, game.number)
        self.start = start
        self.may_deal = may_deal
        self.shows_news = shows_news
        """If not, a turned card or a dealt row stays unseen, and only Undo goes on from there."""
        self.goal = goal
        """An exercise is played for this, and not for a win."""
        self.foundations = game.opening.variant.foundations if foundations is None else foundations
        """How many to show."""
        self.positions = game.positions[: start + 1]
        self.line = game.line[:start]
        self.log = [*self.line]

    @property
    def moves(self) -> list[Move]:
        """Those that have been made here, and not undone."""
        return self.line[self.start :]

    @property
    def won(self) -> bool:
        return self.goal is None and self.position.won

    @property
    def is_solved(self) -> bool:
        return self.goal is not None and self.goal(self.position)

    @property
    def can_undo(self) -> bool:
        return len(self.line) > self.start

    @property
    def has_unseen_news(self) -> bool:
        if self.shows_news:
            return False
        return DEAL in self.moves or self.position.secrets < self.positions[self.start].secrets

    @property
    def is_frozen(self) -> bool:
        """Whether no card may move."""
        return self.has_unseen_news

    def act(self, intent: Intent) -> None:
        """Play what the player means, as far as the goal or unseen news. Once solved, only Undo does anything."""
        if intent["op"] != "undo" and self.is_solved:
            return
        # First, since any other refusal might tell of the card that was turned.
        if intent["op"] != "undo" and self.has_unseen_news:
            raise IllegalMoveError("try_over")
        for step in steps_of(self, intent):
            self.step(step)
            if self.is_solved or self.has_unseen_news:
                return

    def step_back_to(self, count: int) -> None:
        """Keep the first `count` of its moves. The rest can be redone, and the counters show no undo."""
        while len(self.line) > self.start + count:
            self._undone.append((self.line.pop(), self.positions.pop()))
        self.log = [*self.line]

    def _take(self, step: Step) -> None:
        if step != UNDO and self.has_unseen_news:
            raise IllegalMoveError("try_over")
        if step == DEAL and not self.may_deal:
            raise IllegalMoveError("no_dealing")
        super()._take(step)
        if step == DEAL and not self.shows_news:
            self.positions[-1] = self.positions[-2]
