"""What the player is shown of their games: the statistics, the calendar and the words for a win."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..rules.dealing import for_json
from ..rules.variants import find_variant
from .current import new_id
from .daily import day_of
from .games import Grade, game_key
from .history import History
from .removals import GAMES_A_REMOVAL, Removal
from .statistics import Figures, Summary, counted, figures, overview
from .tasks import Task

Standing = Literal["pure", "own", "helped", "playing", "unfinished"]

_WINS: dict[Grade | None, Standing] = {Grade.PURE: "pure", Grade.OWN: "own", Grade.HELPED: "helped"}


class ListedGame(TypedDict):
    key: str
    number: int | str | None
    standing: Standing
    won: bool
    score: int
    moves: int
    seconds: int
    updated: int
    hints: int
    helped: bool


class Statistics(TypedDict):
    figures: Figures
    games: list[ListedGame]
    """The latest first."""
    overview: list[Figures]
    """Each variant that has been played."""
    removed: int
    isWhole: bool


class Praise(TypedDict):
    standing: Standing
    """Of the win on the table, which is `unfinished` if it came from a file."""
    news: list[Literal["first", "score", "time"]]
    streak: int
    betterScore: int | None
    """The game's result, where an earlier win was better than this one."""


def statistics(history: History, variant: str, listed: int) -> Task[Statistics]:
    by_variant, removed, is_whole = yield from _counted(history)
    games = by_variant.get(find_variant(variant).id, [])
    return Statistics(
        figures=figures(variant, games),
        games=[_listed(game, history.current.game.key) for game in games[: -listed - 1 : -1]],
        overview=overview(by_variant),
        removed=removed,
        isWhole=is_whole,
    )


def days_won(history: History, variant: str, today: str) -> Task[list[str]]:
    by_variant, _, _ = yield from _counted(history)
    days = {day_of(game.number) for game in by_variant.get(variant, []) if game.is_own}
    return sorted(day for day in days if day and day <= today)


def praise(history: History) -> Task[Praise]:
    """Only what the statistics show."""
    game, attempt = history.current.game, history.current.attempt
    by_variant, _, is_whole = yield from _counted(history)
    games = by_variant.get(game.opening.variant, [])
    mine = next((each for each in games if each.key == game.key), None)
    if not (mine and game.win and attempt.sequence_number):
        return Praise(standing="unfinished", news=[], streak=0, betterScore=None)
    if game.win.attempt.moves != attempt.moves:
        standing: Standing = "helped" if game.marks.helped else "own"
        return Praise(standing=standing, news=[], streak=0, betterScore=mine.score if mine.is_own else None)
    found = Praise(standing=_WINS[mine.grade], news=[], streak=0, betterScore=None)
    if mine.is_own and is_whole:
        shown = figures(mine.variant, games)
        if shown["own"] == 1:
            found["news"].append("first")
        elif mine.number:
            found["news"] += ["score"] if mine.score == shown["best_score"] else []
            found["news"] += ["time"] if mine.seconds == shown["best_time"] else []
        found["streak"] = shown["streak"] if games[-1].key == mine.key else 0
    if mine.grade is Grade.PURE and attempt.sequence_number != mine.won_at:
        found["standing"] = "own"
    return found


def remove(history: History, prefix: str) -> Task[list[str]]:
    """Take a game, a variant or all out of the statistics. Returns the removals, for `restore`."""
    by_variant, _, _ = yield from _counted(history)
    named = f"{prefix}/".lstrip("/")
    games = [(game.key, game.size) for each in by_variant.values() for game in each if f"{game.key}/".startswith(named)]
    starts = range(0, len(games), GAMES_A_REMOVAL)
    removals = [Removal(new_id(), dict(games[start : start + GAMES_A_REMOVAL])) for start in starts]
    for removal in removals:
        history.archive.put_removal(removal)
    current = history.current
    current.recent_games = [
        entry for entry in current.recent_games if not f"{game_key(entry['key'])}/".startswith(named)
    ]
    history.save()
    return [removal.id for removal in removals]


def restore(history: History, removals: list[str] | None) -> Task[None]:
    """Take these removals back, or all."""
    for removal in (yield from history.archive.removals()).by_id.values():
        if removal.games and (removals is None or removal.id in removals):
            history.archive.put_removal(Removal(removal.id, {}))
    history.save()


def _counted(history: History) -> Task[tuple[dict[str, list[Summary]], int, bool]]:
    """The games that count, how many are removed, and whether storage gave them all."""
    summaries, is_whole = yield from history.archive.summaries()
    removals = yield from history.archive.removals()
    removed = sum(removals.hide(game.key, game.size) for game in summaries)
    return counted(summaries, removals), removed, is_whole and removals.is_whole


def _listed(game: Summary, on_table: str) -> ListedGame:
    return ListedGame(
        key=game.key,
        number=for_json(game.number),
        standing=_WINS.get(game.grade, "playing" if game.key == on_table else "unfinished"),
        won=game.grade is not None,
        score=game.score,
        moves=game.moves,
        seconds=game.seconds,
        updated=game.updated,
        hints=game.hints,
        helped=game.is_helped and not game.is_own,
    )
