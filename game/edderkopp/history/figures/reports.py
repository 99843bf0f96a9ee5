"""What the player is shown of their games: the statistics, the calendar and the words for a win."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from ...rules.dealing import for_json
from ...rules.variants import VARIANTS, find_variant
from ..games.days import day_of
from ..games.keys import Key, game_key
from ..games.removals import GAMES_A_REMOVAL, Removal, Removals
from ..games.saved import Grade, SavedGame
from ..history import History
from ..storage.archive import removal_row
from ..storage.tasks import Task
from ..table.in_progress import new_id
from .scoreboard import Scoreboard, scoreboard
from .statistics import Figures, GameSummary, figures, listed_games, overview, streak_order

Standing = Literal["pure", "own", "helped", "playing", "stuck", "unfinished"]
News = Literal["first", "score", "time"]
Helper = Literal["solver", "coach", "other"]
"""The last is an imported game's moves, help in an earlier game of the deal, or help of a kind that was not stored."""

_WINS: dict[Grade | None, Standing] = {Grade.PURE: "pure", Grade.OWN: "own", Grade.HELPED: "helped"}


class ListedGame(TypedDict):
    key: str
    number: int | str | None
    """None for typed or pasted cards, which are outside the figures."""
    standing: Standing
    won: bool
    score: int
    moves: int
    seconds: int
    updated: int
    hints: int
    helped: bool


class Statistics(TypedDict):
    scoreboards: list[Scoreboard]
    """Of the variant's family, from the fewest suits to the most."""
    seconds: int
    """The time played in all variants."""
    figures: Figures
    games: list[ListedGame]
    """The latest first."""
    total: int
    """How many games there are to list."""
    overview: list[Figures]
    """Each variant that has been played."""
    removed: int
    isWhole: bool


class Praise(NamedTuple):
    standing: Standing
    """Of the win on the table. It is `unfinished` if the win is outside the statistics."""
    hints: int
    helper: Helper | None
    news: list[News]
    streak: int
    """The streak, if this win has added to it."""
    better_score: int | None
    """The game's result, where an earlier win was better than this one."""


class DaysWon(TypedDict):
    own: list[str]
    helped: list[str]
    """Those that have been won only with help."""


class _AllGames(NamedTuple):
    by_variant: dict[str, list[GameSummary]]
    removed: int
    is_whole: bool
    """Whether storage gave them all."""


def statistics(history: History, variant: str, listed: int) -> Task[Statistics]:
    """A variant's figures, with its latest `listed` games."""
    by_variant, removed, is_whole = yield from _all_games(history)
    games = by_variant.get(find_variant(variant).id, [])
    latest = games[::-1][:listed]
    family = [each.id for each in VARIANTS.values() if each.family == find_variant(variant).family]
    return Statistics(
        scoreboards=[scoreboard(each, by_variant.get(each, [])) for each in family],
        seconds=sum(game.seconds_in_all for each in by_variant.values() for game in each),
        figures=figures(variant, games),
        games=[_listed(game, history) for game in latest],
        total=len(games),
        overview=overview(by_variant),
        removed=removed,
        isWhole=is_whole,
    )


def scoreboard_of_game(history: History, key: str) -> Task[Scoreboard | None]:
    """Of the game with a position of this key. None if it does not count, or if storage has not given all games."""
    game = Key.parse(key)
    by_variant, _, is_whole = yield from _all_games(history)
    games = by_variant.get(game.variant, [])
    counts = any(each.key == game.game and each.counts for each in games)
    return scoreboard(game.variant, games, game.game) if counts and is_whole else None


def days_won(history: History, variant: str, today: str) -> Task[DaysWon]:
    """A day that has been won stays so, also when its game is removed from the statistics."""
    summaries, _ = yield from history.archive.summaries()
    by_variant = listed_games(summaries, Removals())
    own = set()
    helped = set()
    for game in by_variant.get(variant, []):
        day = day_of(game.number)
        if day and day <= today and game.is_own:
            own.add(day)
        elif day and day <= today and game.grade is Grade.HELPED:
            helped.add(day)
    return DaysWon(own=sorted(own), helped=sorted(helped - own))


def praise(history: History) -> Task[Praise]:
    """What may be said of the win on the table: what it has used, and only such praise as the statistics show."""
    game = history.current.game
    attempt = history.current.attempt
    by_variant, _, is_whole = yield from _all_games(history)
    games = by_variant.get(game.opening.variant, [])
    mine = next((each for each in games if each.key == game.key and each.counts), None)
    found = Praise("unfinished", game.marks.hints, helper=None, news=[], streak=0, better_score=None)
    if not (mine and game.win and attempt.sequence_number):
        return found._replace(helper=_helper(game) if game.is_helped else None)
    if game.win.attempt.moves != attempt.moves:
        found = found._replace(standing="helped" if mine.is_helped else "own")
        found = found._replace(better_score=mine.score if mine.is_own else None)
    else:
        is_won_again = mine.grade is Grade.PURE and attempt.sequence_number != mine.won_at
        found = found._replace(standing="own" if is_won_again else _WINS[mine.grade])
        if mine.is_own and is_whole:
            streak = figures(mine.variant, games)["streak"] if streak_order(games)[-1:] == [mine] else 0
            found = found._replace(news=_records(mine, games), streak=streak)
    return found._replace(helper=_helper(game) if found.standing == "helped" else None)


def _helper(game: SavedGame) -> Helper:
    kinds = {aid.kind for aid in game.aids}
    if "solver" in kinds:
        return "solver"
    return "coach" if "coach" in kinds else "other"


def _records(win: GameSummary, games: Sequence[GameSummary]) -> list[News]:
    """A record that is only equalled is no news."""
    others = [game for game in games if game.counts and game.is_own and game is not win]
    if not others:
        return ["first"]
    news: list[News] = []
    if all(win.score > other.score for other in others):
        news.append("score")
    if win.seconds and all(win.seconds < other.seconds for other in others if other.seconds):
        news.append("time")
    return news


def remove(history: History, which: str) -> Task[list[str]]:
    """Remove one game by its key or a position's, or those that count in a variant, or with "" in all.

    Returns the ids of the removals, for `restore`.
    """
    by_variant, _, _ = yield from _all_games(history)
    games = [game for games in by_variant.values() for game in games]
    if "/" in which:
        games = [game for game in games if game.key == game_key(which)]
    else:
        games = [game for game in games if game.counts and which in ("", game.variant)]
    removals = [
        Removal(new_id(), {game.key: game.size for game in games[start : start + GAMES_A_REMOVAL]})
        for start in range(0, len(games), GAMES_A_REMOVAL)
    ]
    for removal in removals:
        history.keep_row(*removal_row(removal))
    return [removal.id for removal in removals]


def restore(history: History, removals: list[str] | None) -> Task[None]:
    """Take these removals back, or all."""
    for removal in (yield from history.archive.removals()).by_id.values():
        if removal.games and (removals is None or removal.id in removals):
            history.keep_row(*removal_row(Removal(removal.id, {})))


def _all_games(history: History) -> Task[_AllGames]:
    summaries, is_whole = yield from history.archive.summaries()
    removals = yield from history.archive.removals()
    removed = sum(removals.hide(game.key, game.size) for game in summaries)
    return _AllGames(listed_games(summaries, removals), removed, is_whole and removals.is_whole)


def _standing(game: GameSummary, history: History) -> Standing:
    """Whether a game is at a dead end takes a search, so that is left to the caller."""
    if game.grade is not None:
        return _WINS[game.grade]
    return "playing" if game.key == history.current.game.key else "unfinished"


def _listed(game: GameSummary, history: History) -> ListedGame:
    return ListedGame(
        key=game.key,
        number=for_json(game.number),
        standing=_standing(game, history),
        won=game.grade is not None,
        score=game.score,
        moves=game.moves,
        seconds=game.seconds,
        updated=game.updated,
        hints=game.hints,
        helped=game.is_helped and not game.is_own,
    )
