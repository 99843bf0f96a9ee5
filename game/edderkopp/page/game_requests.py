"""What the page can ask about the player's games. Each method is a request, and its parameters are the fields."""

from __future__ import annotations

from typing import Any

from ..history.figures import reports
from ..history.history import History, Outcome
from ..history.storage.tasks import Task
from ..history.table import help
from ..history.table import switching as choosing
from ..history.table.device import RecentGame
from ..history.table.help import HelpKind, Leave, Permit
from ..history.table.tabs import open_table
from ..history.transfer import importing as files
from ..history.transfer.file_items import Settings
from ..history.transfer.staging import clear_unfinished
from ..play.achieved import Achieved, achieved
from ..play.game import Game
from ..play.gestures import Intent
from ..play.timeline import UndoTarget, undo_targets
from ..rules.unseen import unknown_deal
from ..rules.variants import find_variant
from .messages import SearchInput


class GameRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def open(self, row: Any, saved: str | None = None, link: str = "") -> Task[Outcome]:
        return open_table(self._history, row, saved, link)

    # The game in progress

    def play(self, intent: Intent) -> None:
        self._history.play(intent)

    def rewind(self, key: str, index: int) -> str:
        """Answers with the new position's key."""
        self._history.rewind(key, index)
        return self._history.current.key

    def pick(self, key: str, cards: str) -> None:
        self._history.pick(key, cards)

    def undo_targets(self) -> list[UndoTarget]:
        return undo_targets(self._history.current.play)

    def position(self) -> SearchInput:
        current = self._history.current
        return SearchInput(key=current.key, record=current.game.opening.record(current.attempt.moves))

    def note_dead_end(self, key: str) -> None:
        self._history.note_dead_end(key)

    def achieved(self) -> Achieved:
        return achieved(self._history.current.play)

    def praise(self) -> Task[reports.Praise]:
        return reports.praise(self._history)

    def result(self) -> Task[reports.SharedWin | None]:
        return reports.shared_win(self._history)

    # Help

    def help(self, kind: HelpKind, key: str | None = None, agreed: bool = False) -> Task[Leave]:
        return help.ask_leave(self._history, kind, key, has_agreed=agreed)

    def play_for_player(self, permit: Permit, intent: Intent) -> Permit:
        return help.play_for_player(self._history, permit, intent)

    # Another game

    def new(self, variant: str, winnable: bool = False) -> Outcome:
        return choosing.deal_random(self._history, variant, winnable=winnable)

    def keep_winnable(self, variant: str, number: int) -> None:
        choosing.keep_winnable(self._history, variant, number)

    def friendly(self, variant: str) -> Task[Outcome]:
        from ..teach.friendly import draw

        return choosing.deal_friendly(self._history, variant, draw(variant))

    def follow(self, variant: str) -> Outcome:
        """Begin a game that has just been dealt elsewhere."""
        return choosing.begin(self._history, Game(unknown_deal(find_variant(variant))))

    def link(self, text: str, variant: str | None = None) -> Task[Outcome]:
        return choosing.open_link(self._history, text, variant)

    def restart(self) -> Outcome:
        return choosing.restart(self._history)

    def recent_games(self) -> Task[list[RecentGame]]:
        return choosing.recent_games(self._history)

    def resume(self, key: str) -> Task[Outcome]:
        return choosing.resume(self._history, key)

    def play_again(self, key: str) -> Task[Outcome]:
        return choosing.play_again(self._history, key)

    # The statistics

    def statistics(self, variant: str, listed: int) -> Task[reports.Statistics]:
        return reports.statistics(self._history, variant, listed)

    def remove(self, which: str) -> Task[list[str]]:
        return reports.remove(self._history, which)

    def restore(self, removals: list[str] | None = None) -> Task[None]:
        return reports.restore(self._history, removals)

    # Files

    def export_game(self) -> Task[files.ExportResult]:
        return files.export_game(self._history)

    def export_backup(self, today: str, settings: Settings) -> Task[files.ExportResult]:
        return files.export_backup(self._history, today, settings)

    def import_file(self, size: int, variant: str | None = None) -> Task[files.ImportResult]:
        return files.open_file(self._history, size, variant)

    def tidy(self) -> Task[None]:
        """Clear what an unfinished import has left, and bring old games up to date."""
        yield from clear_unfinished()
        yield from self._history.archive.migrate()
