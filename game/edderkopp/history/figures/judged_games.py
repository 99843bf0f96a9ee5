"""Which games tell of the player's skill, and what has been stored of each by the search that judges it.

A judgment can be worked out again, so it is in no backup, and one that is out of date is simply replaced.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ...rules.errors import EdderkoppError, InputError
from ..games.keys import checksum
from ..games.removals import Removals
from ..games.saved import SavedGame
from ..history import History
from ..storage.records import parse_text, to_text
from ..storage.tasks import Task, read, rows_from
from .statistics import GameSummary, by_cards

JUDGMENT = "skill/"
MOST_JUDGED = 60
"""So many of a variant's games with a choice are kept judged, for the chart."""
_MOST_LOOKED_AT = 300
"""Games without a choice, such as those with the chance shown, are passed over, but not without end."""


class GameToJudge(NamedTuple):
    """A game that has yet to be judged."""

    key: str
    others: list[str]
    """The keys of the player's earlier games on the same cards."""
    stamp: str
    """Changes with the coach, and when any of these games is played on."""


class Judgments(NamedTuple):
    """Of a variant's latest games. Both lists have the latest first."""

    stored: list[tuple[GameSummary, Any]]
    """Those that have a choice."""
    due: list[tuple[GameSummary, GameToJudge]]
    needless: list[str]
    """The keys of rows for other games than these."""


def latest_games(
    summaries: Iterable[GameSummary], removals: Removals, variant: str
) -> Iterator[tuple[GameSummary, list[GameSummary]]]:
    """The games of a variant that count, the latest first. Each has the earlier games on its cards, removed or not."""
    counting = [
        (game, group) for group in by_cards(summaries) for game in group if game.variant == variant and game.counts
    ]
    for game, group in sorted(counting, key=lambda each: (each[0].places[-1], each[0].key), reverse=True):
        if removals.hide(game.key, game.size):
            continue
        others = (other for other in group if other is not game)
        earlier = (other for other in others if min(other.sequence_numbers, default=0) < game.sequence_numbers[-1])
        yield game, sorted(earlier, key=lambda other: other.key)


def judgments(history: History, variant: str, coach: str, in_play: str | None) -> Task[Judgments]:
    """`coach` is the stamp that a stored judgment must have.

    The game with the key `in_play` is left out, since it would have to be judged again after each move.
    """
    summaries, _ = yield from history.archive.summaries()
    removals = yield from history.archive.removals()
    (page,) = (yield from read(rows_from(f"{JUDGMENT}{variant}/")))["ranges"]
    rows = dict(page["rows"])
    stored: list[tuple[GameSummary, Any]] = []
    due: list[tuple[GameSummary, GameToJudge]] = []
    latest = latest_games(summaries, removals, variant)
    for game, others in islice(latest, _MOST_LOOKED_AT):
        if len(stored) + len(due) == MOST_JUDGED:
            break
        if game.key == in_play:
            continue
        sizes = [(each.key, each.size) for each in (game, *others)]
        stamp = f"{coach}/{checksum(repr(sizes))}"
        judgment = _read_row(rows.pop(_row_key(game.key), None), stamp)
        if judgment is None:
            due.append((game, GameToJudge(key=game.key, others=[other.key for other in others], stamp=stamp)))
        elif judgment["choices"]:
            stored.append((game, judgment))
    return Judgments(stored, due, list(rows))


def games_of(history: History, due: GameToJudge) -> Task[list[SavedGame]]:
    """The game, and then each other game on its cards."""
    keys = [due.key, *due.others]
    games = yield from history.archive.load(keys)
    if len(games) < len(keys):
        raise InputError("game_not_found")
    return [games[key].game for key in keys]


def keep_judgment(history: History, due: GameToJudge, judgment: Any) -> None:
    history.keep_row(_row_key(due.key), to_text({"stamp": due.stamp, **judgment}))


def _read_row(text: str | None, stamp: str) -> Any:
    with suppress(EdderkoppError):
        match parse_text(text):
            case {"stamp": found, "choices": list()} as judgment if found == stamp:
                return judgment
    return None


def _row_key(game_key: str) -> str:
    return f"{JUDGMENT}{game_key}/"
