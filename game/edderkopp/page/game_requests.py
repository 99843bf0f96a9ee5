"""What the page can ask about the player's games. Each method is a request, and its parameters are the fields."""

from __future__ import annotations

from typing import Any, TypedDict

from ..history import files, reports
from ..history.backup import Settings
from ..history.history import NOTHING, History, Mark, Outcome
from ..history.importing import clear_unfinished
from ..history.links import with_result, write_link
from ..history.tabs import load_table
from ..history.tasks import Task
from ..play.achieved import Achieved, achieved
from ..play.game import Game
from ..play.gestures import Intent, steps_of
from ..play.record import Record
from ..play.timeline import UndoTarget, undo_targets
from ..rules.cards import UNKNOWN
from ..rules.notation import UNDO, items, parse_card
from ..rules.unseen import Pick, picks_of, unknown_deal
from ..rules.variants import find_variant
from . import looking


class SearchInput(TypedDict):
    """A position, as a job is given it."""

    key: str
    record: Record


class SharedWin(TypedDict):
    link: str
    score: int
    moves: int
    seconds: int
    helped: bool


class GameRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def open(self, row: Any, saved: str | None = None, link: str = "") -> Task[Outcome]:
        """The stored row `table`, and at the start the `link` in the address."""
        outcome = yield from load_table(self._history, row, saved)
        if link:
            outcome = yield from self.link(link)
        if row is None:
            # Nothing was displaced, and nothing is new to the player but a friend's result.
            return Outcome(notice="challenge", back=None) if outcome["notice"] == "challenge" else NOTHING
        return outcome

    def play(self, intent: Intent, key: str | None = None, helped: bool = False) -> str:
        """A move that is played for the player names its position, and whether it is help. Answers with the new key."""
        if key is not None:
            self._history.require(key)
        current = self._history.current
        self._history.step(current.with_whole_carry(steps_of(current.play, intent)), helped=helped)
        return self._history.current.key

    def rewind(self, key: str, index: int, helped: bool = False) -> str:
        """Undo as far as a position of the line. It is help if the solver named it. Answers with the new key."""
        self._history.require(key)
        self._history.step([UNDO] * (len(self._history.current.play.line) - index), helped=helped)
        return self._history.current.key

    def pick(self, key: str, cards: str) -> None:
        """The cards that have come, for the columns that wait in turn. With none, the last pick is taken back."""
        self._history.require(key)
        play = self._history.current.play
        if items(cards):
            self._history.step(picks_of(play.position, map(parse_card, items(cards)), len(play.opening.runs)))
        elif play.last_pick is not None:
            self._history.step([Pick(play.last_pick, UNKNOWN)])

    def columns(self, key: str | None = None, index: int = -1) -> Task[str]:
        """A position of a timeline as typed columns, to show to others."""
        from ..play.forms import typed

        *_, play = yield from self._history.recall(key or self._history.current.key)
        return typed.write(play.positions[index])

    def undo_targets(self) -> list[UndoTarget]:
        return undo_targets(self._history.current.play)

    def timeline(self, key: str | None = None) -> Task[looking.Timeline]:
        """Of the game on the table, or of any by its key or a position's."""
        game, key, play = yield from self._history.recall(key or self._history.current.key)
        return looking.timeline(key, play, is_on_table=key == self._history.current.key, help_costs=game.help_costs)

    def look(self, key: str, index: int, tried: str = "", intent: Intent | None = None) -> Task[looking.Look]:
        """A position of a timeline, after the moves `tried` from there and one more. Nothing is kept or counted."""
        *_, play = yield from self._history.recall(key)
        return looking.look(play, index, tried, intent)

    def mark(self, key: str, mark: Mark) -> Task[None]:
        return self._history.mark(key, mark)

    def position(self) -> SearchInput:
        current = self._history.current
        return SearchInput(key=current.key, record=current.game.opening.record(current.attempt.moves))

    def achieved(self) -> Achieved:
        play = self._history.current.play
        return achieved(play.opening, play.position)

    def new(self, variant: str, winnable: bool = False) -> Outcome:
        return self._history.deal_random(variant, winnable=winnable)

    def follow(self, variant: str) -> Outcome:
        """A game that has just been dealt elsewhere."""
        return self._history.begin(Game(unknown_deal(find_variant(variant))))

    def friendly(self, variant: str) -> Task[Outcome]:
        from ..teach.friendly import draw

        return self._history.deal_friendly(variant, draw(variant))

    def keep_winnable(self, variant: str, number: int) -> None:
        self._history.keep_winnable(variant, number)

    def link(self, text: str, variant: str | None = None) -> Task[Outcome]:
        return self._history.open_link(text, variant)

    def result(self) -> SharedWin | None:
        """The win on the table, if it is the player's and has a link."""
        game, attempt = self._history.current.game, self._history.current.attempt
        link = write_link(game.opening.variant, game.opening.number)
        if not (link and attempt.result.won and attempt.sequence_number):
            return None
        is_own = game.win and game.win.is_own and game.win.attempt.moves == attempt.moves
        _, score, moves, _ = attempt.result
        link = with_result(link, score, attempt.seconds)
        return SharedWin(
            link=link, score=score, moves=moves, seconds=attempt.seconds, helped=game.is_helped and not is_own
        )

    def restart(self) -> Outcome:
        return self._history.restart()

    def resume(self, key: str) -> Task[Outcome]:
        return self._history.resume(key)

    def play_again(self, key: str) -> Task[Outcome]:
        return self._history.play_again(key)

    def statistics(self, variant: str, listed: int) -> Task[reports.Statistics]:
        return reports.statistics(self._history, variant, listed)

    def praise(self) -> Task[reports.Praise]:
        return reports.praise(self._history)

    def remove(self, which: str) -> Task[list[str]]:
        """A game's key, a variant, or nothing for all."""
        return reports.remove(self._history, which)

    def restore(self, removals: list[str] | None = None) -> Task[None]:
        return reports.restore(self._history, removals)

    def export_game(self) -> Task[files.ExportResult]:
        return files.export_game(self._history)

    def export_backup(self, today: str, settings: Settings) -> Task[files.ExportResult]:
        return files.export_backup(self._history, today, settings)

    def import_file(self, size: int, variant: str | None = None) -> Task[files.ImportResult]:
        return files.open_file(self._history, size, variant)

    def tidy(self) -> Task[None]:
        """Clear what an unfinished import has left, and bring format 1's games up to date."""
        yield from clear_unfinished()
        yield from self._history.archive.migrate()
