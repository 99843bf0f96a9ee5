"""The panel Statistics: the player's progress, the figures, and the latest games."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from ...history.figures import reports
from ...history.figures.reports import Statistics
from ...rules.errors import EdderkoppError
from ...rules.variants import find_variant
from ..help import refusal
from ..page import Page
from ..panel import Commands, Panel
from ..scheduler import Flow, Standing
from .accuracy import accuracy_of
from .progress import ProgressReport, judge_games, progress_report

_LISTED = 5
_LISTED_MORE = 50
_CHARTED = 30


class StatisticsData(TypedDict):
    variant: str
    statistics: Statistics
    charted: list[reports.ListedGame]
    """The oldest first."""
    progress: ProgressReport | None
    """None in a variant that cannot be rated."""
    accuracies: dict[str, int]
    """Of the listed games, by their keys, as far as they are known."""
    mayTakeBack: bool


def open_statistics(page: Page, variant: str = "") -> None:
    page.change_settings(ratesSkill=True)
    page.open_panel(StatisticsPanel(page, variant or page.history.current.game.opening.variant))


class StatisticsPanel(Panel):
    def __init__(self, page: Page, variant: str) -> None:
        super().__init__("statistics")
        self._page = page
        self._variant = variant
        self._listed = _LISTED
        self._removals: list[str] = []
        """The latest removal, while it is offered back."""
        self._changes = 0
        self._accuracies: dict[str, int] = {}

    def commands(self) -> Commands:
        return {
            "variant": self._choose,
            "more": self._list_more,
            "remove": lambda which: self._change(self._remove(which)),
            "takeBack": lambda: self._change(self._restore(self._removals)),
            "restore": lambda: self._change(self._restore(None)),
        }

    def standing_tasks(self) -> Standing:
        return {(self, self._variant, self._listed, self._changes, self._page.setting("strict")): self._load}

    def _load(self) -> Flow[None]:
        page = self._page
        found = yield from reports.statistics(page.history, self._variant, max(self._listed, _CHARTED))
        charted = [game for game in found["games"] if game["number"]][:_CHARTED]
        found["games"] = found["games"][: self._listed]
        progress = yield from progress_report(page, self._variant, is_judging=True)
        self._data = StatisticsData(
            variant=self._variant,
            statistics=found,
            charted=charted[::-1],
            progress=progress,
            accuracies=self._accuracies,
            mayTakeBack=bool(self._removals),
        )
        # This may take a search for each game, so the rest is shown first.
        games = []
        for game in found["games"]:
            is_stuck = not game["won"] and (yield from self._is_stuck(game["key"]))
            games.append(game | {"standing": "stuck"} if is_stuck else game)
        self._data = self._data | {"statistics": found | {"games": games}}
        yield from self._add_accuracies(games)
        if progress and progress["waiting"]:
            yield from judge_games(page, [self._variant], "shown", lambda: self._show_progress(is_judging=True))
            yield from self._show_progress(is_judging=False)

    def _add_accuracies(self, games: Sequence[reports.ListedGame]) -> Flow[None]:
        """A game that is being played has none yet, nor has one whose review would be refused."""
        for game in games:
            if game["standing"] == "playing" or game["key"] in self._accuracies:
                continue
            with suppress(EdderkoppError):  # It cannot be replayed, and says so when it is opened.
                asked = yield from self._page.history.recall(game["key"])
                if not refusal(self._page, "review", asked.play, is_stuck=game["standing"] == "stuck"):
                    self._show_accuracy(game["key"], (yield from accuracy_of(self._page, asked)))

    def _show_accuracy(self, key: str, accuracy: int | None) -> None:
        if accuracy is not None:
            self._accuracies = self._accuracies | {key: accuracy}
            self._data = self._data | {"accuracies": self._accuracies}

    def _is_stuck(self, key: str) -> Flow[bool]:
        page = self._page
        if key == page.history.current.game.key:
            return bool(page.dead_ends.on_table())
        try:
            return (yield from page.dead_ends.search((yield from page.history.recall(key))))
        except EdderkoppError:
            return False  # It cannot be replayed, and says so when it is opened.

    def _show_progress(self, *, is_judging: bool) -> Flow[None]:
        progress = yield from progress_report(self._page, self._variant, is_judging=is_judging)
        self._data = self._data | {"progress": progress}

    def _choose(self, variant: str) -> None:
        self._variant = find_variant(variant).id
        self._listed = _LISTED

    def _list_more(self) -> None:
        self._listed += _LISTED_MORE

    def _change(self, change: Flow[None]) -> None:
        """It is made even if the panel is closed meanwhile."""
        self._page.start(change, self._page.scope)

    def _remove(self, which: str) -> Flow[None]:
        self._removals = (yield from reports.remove(self._page.history, which)) or self._removals
        self._changes += 1

    def _restore(self, removals: list[str] | None) -> Flow[None]:
        self._removals = []
        yield from reports.restore(self._page.history, removals)
        self._changes += 1
