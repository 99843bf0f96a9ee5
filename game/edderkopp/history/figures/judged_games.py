"""Which games tell of the player's skill, and what has been stored of each by the search that judges it.

A judgment can be worked out again, so it is in no backup, and one that is out of date is simply replaced.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, TypedDict

from ...play.record import Record
from ...rules.errors import EdderkoppError, InputError
from ..games.aids import checksum
from ..games.removals import Removals
from ..history import History
from ..storage.records import parse_text, to_records, to_text
from ..storage.tasks import Task, read, rows_from
from .statistics import GameSummary

JUDGMENT = "skill/"
MOST_JUDGED = 60
"""So many of a variant's games with a choice are kept judged, for the chart."""
_MOST_LOOKED_AT = 300
"""Games without a choice, such as those with the chance shown, are passed over, but not without end."""


class GameToJudge(TypedDict):
    """A game that has yet to be judged."""

    key: str
    others: list[str]
    """The keys of the player's earlier games of the deal."""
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
    summaries: Iterable[GameSummary], removals: Removals
) -> Iterator[tuple[GameSummary, list[GameSummary]]]:
    """The games of one variant that count, the latest first. Each has the earlier games of its deal, removed or not."""
    by_deal: dict[int | None, list[GameSummary]] = {}
    for game in summaries:
        by_deal.setdefault(game.number, []).append(game)
    counting = (game for games in by_deal.values() for game in games if game.counts)
    for game in sorted(counting, key=lambda game: (game.places[-1], game.key), reverse=True):
        if removals.hide(game.key, game.size):
            continue
        others = (other for other in by_deal[game.number] if other is not game)
        earlier = (other for other in others if min(other.sequence_numbers, default=0) < game.sequence_numbers[-1])
        yield game, sorted(earlier, key=lambda other: other.key)


def judgments(history: History, variant: str, coach: str) -> Task[Judgments]:
    """`coach` is the fingerprint that a stored judgment must have."""
    summaries, _ = yield from history.archive.summaries()
    removals = yield from history.archive.removals()
    (page,) = (yield from read(rows_from(f"{JUDGMENT}{variant}/")))["ranges"]
    rows = dict(page["rows"])
    stored: list[tuple[GameSummary, Any]] = []
    due: list[tuple[GameSummary, GameToJudge]] = []
    latest = latest_games((game for game in summaries if game.variant == variant), removals)
    for game, others in islice(latest, _MOST_LOOKED_AT):
        if len(stored) + len(due) == MOST_JUDGED:
            break
        if _is_being_played(history, game):
            continue
        sizes = [(each.key, each.size) for each in (game, *others)]
        stamp = f"{coach}/{checksum(repr(sizes))}"
        judgment = _read_row(rows.pop(_row_key(game.key), None), stamp)
        if judgment is None:
            due.append((game, GameToJudge(key=game.key, others=[other.key for other in others], stamp=stamp)))
        elif judgment["choices"]:
            stored.append((game, judgment))
    return Judgments(stored, due, list(rows))


def records_of(history: History, due: GameToJudge) -> Task[list[list[Record]]]:
    """What the search needs: the records of the game, and then those of each other game of its deal."""
    keys = [due["key"], *due["others"]]
    games = yield from history.archive.load(keys)
    if len(games) < len(keys):
        raise InputError("game_not_found")
    return [to_records(games[key].game) for key in keys]


def keep_judgment(history: History, due: GameToJudge, judgment: Any) -> None:
    history.keep_row(_row_key(due["key"]), to_text({"stamp": due["stamp"], **judgment}))


def _is_being_played(history: History, game: GameSummary) -> bool:
    """Such a game would have to be judged again after each move, and its mistakes would be hints."""
    current = history.current
    if game.key != current.game.key or current.play.won:
        return False
    return game.grade is None and not history.is_stuck(current.key, current.play.position)


def _read_row(text: str | None, stamp: str) -> Any:
    with suppress(EdderkoppError):
        match parse_text(text):
            case {"stamp": found, "choices": list()} as judgment if found == stamp:
                return judgment
    return None


def _row_key(game_key: str) -> str:
    return f"{JUDGMENT}{game_key}/"
