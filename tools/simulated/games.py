"""A simulated player's games, stored as the page would store them, and judged by the package."""

import pickle
from pathlib import Path
from typing import NamedTuple

from edderkopp.history.figures.own_choices import own_choices
from edderkopp.history.games.aids import with_aid
from edderkopp.history.games.saved import Attempt, Opening, SavedGame
from edderkopp.play.game import Game
from edderkopp.rules.moves import DEAL
from edderkopp.search.coach import sight
from edderkopp.search.work import finish
from edderkopp.teach import chances
from edderkopp.teach.judging import JudgedGame, judge_game
from tools.remake.stamps import coach_stamp, python_stamp
from tools.site.cache import cached, digest

from .driver import Simulator
from .kinds import Kind

BATCH = 50


class Played(NamedTuple):
    number: int
    won: bool
    log: str
    judged: JudgedGame


def judged_games(simulator: Simulator, kind: Kind, variant: str, numbers: range) -> list[Played]:
    """They take minutes, so each batch is kept for as long as the coach, the players and the judging stay the same."""
    curves = Path(chances.__file__).with_name(chances.CURVES).read_bytes()
    stamp = digest(repr(kind), coach_stamp(), python_stamp(f"{__name__}:play_and_judge"), curves)
    games = []
    for start in range(0, len(numbers), BATCH):
        batch = numbers[start : start + BATCH]

        def fill(folder: Path, batch: range = batch) -> None:
            (folder / "games").write_bytes(pickle.dumps(play_and_judge(simulator, kind, variant, batch)))

        games += pickle.loads((cached(f"judged/{variant}-{batch[0]}-{batch[-1]}-{stamp}", fill) / "games").read_bytes())
    return games


def win_rate(simulator: Simulator, kind: Kind, variant: str, numbers: range) -> float:
    """The player's true skill, as nearly as these deals tell it."""
    results = simulator.play(kind, [Game.deal(variant, number).opening for number in numbers])
    return sum(won for won, _ in results) / len(numbers)


def saved_game(variant: str, number: int, log: str) -> SavedGame:
    play = Game.deal(variant, number)
    steps = log.split()
    attempt = Attempt.of(play)._replace(moves=" ".join(step for step in steps if step != "h"), sequence_number=number)
    game = SavedGame("simulated", Opening.of(play), (attempt,), sequence_numbers=frozenset([number]))
    for place, step in enumerate(steps):
        if step == "h":
            before = " ".join(step for step in steps[:place] if step != "h")
            game = game._replace(aids=with_aid(game.aids, "hint", 0, before))
    return game


def play_and_judge(simulator: Simulator, kind: Kind, variant: str, numbers: range) -> list[Played]:
    results = simulator.play(kind, [Game.deal(variant, number).opening for number in numbers])
    saved = (saved_game(variant, number, log) for number, (_, log) in zip(numbers, results, strict=True))
    games = [finish(own_choices(game)) for game in saved]
    choices = [choice for game in games for choice in game.choices]
    starts = [sight(choice.positions[0]) for choice in choices]
    ends = [start.after_all(each.moves) for start, each in zip(starts, choices, strict=True) if each.moves[-1] != DEAL]
    aided = [sight(position) for game in games for position in game.aided]
    with simulator.searching([*starts, *ends, *aided]):
        return [
            Played(number, won, log, finish(judge_game(*game)))
            for number, (won, log), game in zip(numbers, results, games, strict=True)
        ]
