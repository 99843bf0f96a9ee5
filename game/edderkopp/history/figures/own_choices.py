"""The choices that tell of a player's skill: the stretches that they played by themselves, knowing only the table.

A stretch counts as it was first played, whether or not it was undone later. It is left out if there was a hint or help
within it, or if a card that the player had seen lay hidden again.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...play.game import Game
from ...rules.moves import Move
from ...rules.position import Position
from ..games.aids import SHOWS_PLANS, AidedMoves, aided_moves, aided_steps
from ..games.saved import Attempt, SavedGame, position_key
from ..table.in_progress import replay


class Choice(NamedTuple):
    positions: list[Position]
    """From the stretch's first to the one that shows its news."""
    moves: list[Move]
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    """How many moves of the line came before it."""
    key: str | None
    """Names a position whose line has it. None in a won game, unless it lies on the way to the win."""
    is_undone: bool = False
    """Whether it was taken back before the player saw anything more."""

    def lies_on(self, line: Sequence[Position]) -> bool:
        return line[self.index : self.index + len(self.positions)] == self.positions


class OwnChoices(NamedTuple):
    choices: list[Choice]
    aided: list[Position]
    """Where each stretch began that was left out for a hint or help."""


class _Knowledge:
    """How far the player has seen into a deal: the fewest cards that have lain hidden in each column and the stock."""

    def __init__(self, opening: Position) -> None:
        self._fewest = _hidden_counts(opening)

    def learn(self, position: Position) -> bool:
        """Returns whether the position shows a card that had not been seen."""
        before = self._fewest
        self._fewest = [*map(min, before, _hidden_counts(position))]
        return self._fewest != before

    def is_all_shown(self, position: Position) -> bool:
        return _hidden_counts(position) == self._fewest


def own_choices(game: SavedGame, other_games: Sequence[SavedGame] = ()) -> Generator[None, None, OwnChoices]:
    """`other_games` are the player's other games on the same cards. It can be paused after each step of each log."""
    result = game.result
    result_line = replay(game, result.moves).positions
    opening = result_line[0]
    choices = []
    aided = []
    for attempt in sorted(game.attempts):
        if game.has_unplaced_aids or not attempt.sequence_number or _lacks_earlier_attempts(attempt, game):
            continue
        knowledge = _Knowledge(opening)
        told: set[int] = set()
        for its_game, earlier in _seen_before(attempt, game, other_games):
            told |= yield from _stretches_told(its_game, earlier)
            for play in _each_step(replay(its_game, "").opening, earlier):
                knowledge.learn(play.position)
                yield
        found = yield from _choices_in(game, attempt, opening, knowledge, told)
        aided += found.aided
        for choice in found.choices:
            if choice.lies_on(result_line):
                choices.append(choice._replace(key=position_key(game, result)))
            else:
                choices.append(choice._replace(key=None) if game.win else choice)
    return OwnChoices(choices, aided)


def aided_line(
    game: SavedGame, attempt: Attempt, other_games: Sequence[SavedGame]
) -> Generator[None, None, AidedMoves]:
    """What the aids say of an attempt's line. A hint also holds for its stretch when that is played again."""
    aided = aided_moves(
        game.aids, attempt.number, attempt.moves, has_unplaced=game.has_unplaced_aids, is_helped=game.marks.helped
    )
    told = yield from _stretches_hinted(game, attempt)
    for its_game, earlier in _seen_before(attempt, game, other_games):
        if earlier.result.won:  # Its review is free, and so has left no aid.
            told.update((yield from _secrets_along(its_game, earlier)))
        else:
            told |= yield from _stretches_told(its_game, earlier)
    if not told:
        return aided
    again = [index for index, before in enumerate(replay(game, attempt.moves).positions[:-1]) if before.secrets in told]
    return aided._replace(hinted=sorted({*aided.hinted, *again}))


def _stretches_told(game: SavedGame, attempt: Attempt) -> Generator[None, None, set[int]]:
    """Those of an earlier attempt whose plan the player may know. A review or help may have shown any of them."""
    if game.has_unplaced_aids or any(aid.kind in SHOWS_PLANS and aid.attempt == attempt.number for aid in game.aids):
        return set((yield from _secrets_along(game, attempt)))
    return (yield from _stretches_hinted(game, attempt))


def _stretches_hinted(game: SavedGame, attempt: Attempt) -> Generator[None, None, set[int]]:
    """A stretch is known by how many cards are unseen in it, which stays the same however it is played."""
    hints = frozenset(aid for aid in game.aids if aid.kind == "hint")
    places = aided_steps(hints, attempt.number, attempt.moves)
    secrets = (yield from _secrets_along(game, attempt)) if places else []
    return {count for place, count in enumerate(secrets) if place in places}


def _secrets_along(game: SavedGame, attempt: Attempt) -> Generator[None, None, list[int]]:
    """How many cards are unseen at the opening, and after each step of the log."""
    opening = replay(game, "").opening
    secrets = [opening.secrets]
    for play in _each_step(opening, attempt):
        secrets.append(play.position.secrets)
        yield
    return secrets


def _lacks_earlier_attempts(attempt: Attempt, game: SavedGame) -> bool:
    """Then it is not known what the player saw before a restart."""
    return len({other.number for other in game.attempts if other.number < attempt.number}) < attempt.number


def _seen_before(
    attempt: Attempt, game: SavedGame, other_games: Iterable[SavedGame]
) -> Iterator[tuple[SavedGame, Attempt]]:
    """The attempts that may have been begun before this one's last move."""
    for other in game.attempts:
        if other.number < attempt.number or other.sequence_number < attempt.sequence_number:
            yield game, other
    for other_game in other_games:
        if min(other_game.sequence_numbers, default=0) < attempt.sequence_number:
            yield from ((other_game, other) for other in other_game.attempts)


def _choices_in(
    game: SavedGame, attempt: Attempt, opening: Position, knowledge: _Knowledge, told: set[int]
) -> Generator[None, None, OwnChoices]:
    aided = aided_steps(game.aids, attempt.number, attempt.moves)
    choices: list[Choice] = []
    left_out = []
    is_aided = False
    knows_only_the_table = knowledge.is_all_shown(opening)
    brought_latest_news = False  # Whether the last of the choices did.
    for step, play in enumerate(_each_step(opening, attempt)):
        is_aided = is_aided or step in aided
        if brought_latest_news:
            choices[-1] = choices[-1]._replace(is_undone=not choices[-1].lies_on(play.positions))
        if knowledge.learn(play.position):
            start = _stretch_start(play.positions)
            is_aided = is_aided or play.positions[start].secrets in told
            brought_latest_news = knows_only_the_table and not is_aided
            if brought_latest_news:
                key = position_key(game, attempt._replace(moves=" ".join(attempt.moves.split()[: step + 1])))
                choices.append(Choice(play.positions[start:], play.line[start:], start, key))
            elif knows_only_the_table:
                left_out.append(play.positions[start])
            is_aided = False
        knows_only_the_table = knowledge.is_all_shown(play.position)
        yield
    return OwnChoices(choices, left_out)


def _each_step(opening: Position, attempt: Attempt) -> Iterator[Game]:
    """One game, again after each step of the attempt's log."""
    play = Game(opening)
    for step in attempt.moves.split():
        play.step(step)
        yield play


def _stretch_start(positions: Sequence[Position]) -> int:
    """Where the stretch begins that the last move has ended."""
    start = len(positions) - 2
    while start and positions[start - 1].secrets == positions[start].secrets:
        start -= 1
    return start


def _hidden_counts(position: Position) -> list[int]:
    return [len(position.stock), *(len(column.down) for column in position.columns)]
