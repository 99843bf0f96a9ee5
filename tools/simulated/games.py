"""A simulated player's games, stored as the page would store them, and judged by the package."""

import json
from pathlib import Path
from typing import NamedTuple

from edderkopp.history.figures.own_choices import Choice, own_choices
from edderkopp.history.games.aids import with_aid
from edderkopp.history.games.saved import Attempt, Opening, SavedGame
from edderkopp.play.game import Game
from edderkopp.rules.moves import DEAL
from edderkopp.search.coach import sight
from edderkopp.search.work import finish
from edderkopp.teach.judging import Judged, JudgedGame, judge
from tools.site.cache import cached, digest
from tools.tune.fingerprint import coach_fingerprint

from .driver import Simulator, source_digest
from .kinds import Kind

BATCH = 50


class Played(NamedTuple):
    number: int
    won: bool
    log: str
    choices: list[Judged]
    aided: int = 0

    @property
    def judged(self) -> JudgedGame:
        return JudgedGame(self.choices, self.aided)


def judged_games(simulator: Simulator, kind: Kind, variant: str, numbers: range) -> list[Played]:
    """They take minutes, so each batch is kept for as long as the coach and the players stay the same."""
    games = []
    recipe = _recipe(kind, variant)
    for start in range(0, len(numbers), BATCH):
        batch = numbers[start : start + BATCH]

        def fill(folder: Path, batch: range = batch) -> None:
            (folder / "games.json").write_text(json.dumps(play_and_judge(simulator, kind, variant, batch)))

        stored = cached(f"judged-{variant}-{batch[0]}-{batch[-1]}-{recipe}", fill) / "games.json"
        for number, won, log, choices, *aided in json.loads(stored.read_text()):
            games.append(Played(number, won, log, [Judged(*each) for each in choices], *aided))
    return games


def win_rate(simulator: Simulator, kind: Kind, variant: str, numbers: range) -> float:
    """The player's true skill, as nearly as these deals tell it."""

    def fill(folder: Path) -> None:
        results = simulator.play(kind, [Game.deal(variant, number).opening for number in numbers])
        (folder / "wins").write_text(str(sum(won for won, _ in results)))

    stored = cached(f"wins-{variant}-{numbers[0]}-{numbers[-1]}-{_recipe(kind, variant)}", fill) / "wins"
    return int(stored.read_text()) / len(numbers)


def _recipe(kind: Kind, variant: str) -> str:
    return digest(repr(kind), coach_fingerprint(variant), source_digest())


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
    starts = {choice.positions[0]: sight(choice.positions[0]) for game in games for choice in game.choices}
    turns = (choice for game in games for choice in game.choices if choice.moves[-1] != DEAL)
    ends = [starts[choice.positions[0]].after_all(choice.moves) for choice in turns]

    def judged(choice: Choice) -> Judged:
        return finish(judge(starts[choice.positions[0]], choice.moves, is_undone=choice.is_undone))

    with simulator.searching([*starts.values(), *ends]):
        return [
            Played(number, won, log, [*map(judged, game.choices)], game.aided)
            for number, (won, log), game in zip(numbers, results, games, strict=True)
        ]
