"""Training in rounds, so that it can be stopped and resumed."""

import json
import math
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from .driver import Settings, Trainer

FILES = 20
"""A round's games are shared out among so many files, and so among the cores."""
REPLAYS = 5
"""Each round learns from so many times as many games as it plays. Playing a game takes far longer than learning it."""
ROUNDS_KEPT = 60
"""Older games were played by weaker weights, and are dropped."""
GUIDE_ROUND = 1_000
"""A guide learns from each game as it is played. Its state is stored after so many."""


def train(trainer: Trainer, settings: Settings, rounds: int, folder: Path) -> list[int]:
    """The wide weights after so many rounds."""
    return _resume(folder, rounds, settings.start, partial(_round, trainer, settings, folder))


def fit_guide(trainer: Trainer, settings: Settings, folder: Path) -> list[int]:
    """A guide for the wide weights that the settings start with."""

    def play_round(number: int, _: list[int]) -> list[int]:
        games = range(number * GUIDE_ROUND, min((number + 1) * GUIDE_ROUND, settings.games))
        guide = trainer.guide(settings, games, states=_states(folder, number))
        print(f"guide: {games.stop} of {settings.games} games", flush=True)
        return guide

    return _resume(folder, math.ceil(settings.games / GUIDE_ROUND), [], play_round)


def _resume(
    folder: Path, rounds: int, start: list[int], play_round: Callable[[int, list[int]], list[int]]
) -> list[int]:
    """The weights after so many rounds. Those that the `folder` already holds are not played again."""
    folder.mkdir(parents=True, exist_ok=True)
    progress = folder / "progress.json"
    done, weights = json.loads(progress.read_text()) if progress.exists() else (0, start)
    for number in range(done, rounds):
        weights = play_round(number, weights)
        # A round counts only once this file is in place, so one that is stopped is played again.
        draft = progress.with_suffix(".draft")
        draft.write_text(json.dumps([number + 1, weights]))
        draft.replace(progress)
        old_state, _ = _states(folder, number)
        for old in (old_state, *_game_files(folder, number - ROUNDS_KEPT)):
            old.unlink(missing_ok=True)
    return list(weights)


def _round(trainer: Trainer, settings: Settings, folder: Path, number: int, weights: list[int]) -> list[int]:
    """New games are played, while the wide weights learn from those of earlier rounds."""
    opening, start, games, nodes, first_rate, seed = settings
    chance = Random(f"{seed} {number}")
    stored = [file for earlier in range(max(number - ROUNDS_KEPT, 0), number) for file in _game_files(folder, earlier)]
    lesson = chance.sample(stored, min(len(stored), REPLAYS * FILES))

    def practise(file: Path, its_seed: int) -> None:
        played = trainer.practise(weights, opening, nodes=nodes, games=games // FILES, seed=its_seed)
        file.write_bytes(played)

    def learn(its_seed: int) -> list[int]:
        rate = first_rate / (1 + number / 20) ** 0.5
        learnt = trainer.learn(start, opening, lesson, states=_states(folder, number), rate=rate, seed=its_seed)
        print(f"round {number + 1}: its games won {100 * learnt.wins:.1f} %, error {learnt.error:.4f}", flush=True)
        return learnt.weights

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        learning = threads.submit(learn, chance.getrandbits(63)) if lesson else None
        for task in [threads.submit(practise, file, chance.getrandbits(63)) for file in _game_files(folder, number)]:
            task.result()
        return learning.result() if learning else weights


def _states(folder: Path, number: int) -> tuple[Path, Path]:
    """The files that hold the learner's state before a round and after it."""
    return folder / f"learner-{number - 1}", folder / f"learner-{number}"


def _game_files(folder: Path, number: int) -> list[Path]:
    return [folder / f"games-{number}-{index}" for index in range(FILES)]
