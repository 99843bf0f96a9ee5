"""The commands that read or write records. Each docstring is the command's line in --help."""

from __future__ import annotations

import json
import multiprocessing
import re
import signal
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path
from textwrap import fill
from typing import cast

from ..history.backup import read_file
from ..history.contents import Backups, games_in
from ..play.game import Game
from ..play.record import Record, cards_of, placed, to_record
from ..rules.errors import InputError, quote
from ..rules.notation import format_items, parse_number
from ..search import coach, solver
from ..teach import review as reviewing
from ..teach.chances import chance
from ..teach.hints import advice
from ..teach.puzzles import library
from .coaching import chance_text, hint_text, puzzle_text, review_text
from .display import statistics_table, table, title


def deal(options: Namespace) -> None:
    """print numbered deals"""
    for number in _numbers(" ".join(options.numbers)):
        game = Game.deal(options.variant, number)
        print(json.dumps(to_record(game)) if options.json else table(game))


def replay(options: Namespace) -> None:
    """play a record through the rules, and print where it ends"""
    for game, _ in _read(options.file):
        for state in _each_state(game) if options.steps else [game]:
            print(json.dumps(_report(state)) if options.json else table(state))


def solve(options: Namespace) -> None:
    """find out whether a game can still be won"""
    tally: Counter[str] = Counter()
    games = (game for game, _ in _read(options.file))
    try:
        _status("Solving…")
        for name, result in _solved(games, options.seconds, options.jobs):
            tally[result["verdict"]] += 1
            _status("")
            print(json.dumps(result) if options.json else _verdict_text(name, result))
            _status(f"{_tally_text(tally)}…")
    finally:
        _status("")
    if tally.total() > 1 and not options.json:
        print(_tally_text(tally))


def hint(options: Namespace) -> None:
    """give the coach's plan, its reason and the chance of winning"""
    for game, _ in _read(options.file):
        seen = coach.recall(game.positions)
        best, odds = next(advice(seen), None), chance(seen[-1])
        if not options.json:
            print(f"{title(game)}: {hint_text(game, best)}{chance_text(game, odds)}")
        elif best:
            move, reason, _, step, steps = best.hint
            found = {"move": str(move), "plan": format_items(best.plan), "reason": reason}
            print(json.dumps({**found, "chance": odds, "step": step, "steps": steps}))
        else:
            print(json.dumps({"move": None, "plan": "", "reason": "won" if game.won else "none", "chance": odds}))


def review(options: Namespace) -> None:
    """give the chance of winning move by move, and the worst mistakes"""
    for game, _ in _read(options.file):
        points, summary = reviewing.review([*map(coach.sight, game.positions)], game.line)
        if not options.json:
            print(review_text(game, points, summary))
            continue
        mistakes = [
            {
                "index": index,
                "played": format_items(played),
                "better": format_items(better),
                "cost": cost,
                "missed": missed,
            }
            for index, played, better, cost, missed, *_ in summary.mistakes
        ]
        totals = {"luck": round(summary.luck, 3), "play": round(summary.play, 3)}
        print(json.dumps({"chances": [point.chance for point in points], "mistakes": mistakes, **totals}))


def autoplay(options: Namespace) -> None:
    """play a game to its end by following the hints"""
    for game, given in _read(options.file):
        for move in coach.self_play(list(game.positions)):
            game.step(move)
        if options.json:
            others = {key: value for key, value in given.items() if key not in ("number", "result")}
            print(json.dumps({**others, **to_record(game), "won": game.won}))
        else:
            outcome = "won" if game.won else "not won"
            print(f"{title(game)}: {outcome} after {game.move_count} moves, score {game.score}")
            print(_indented(format_items(game.log)))


def puzzles(options: Namespace) -> None:
    """print the puzzles"""
    for puzzle in library():
        print(json.dumps(puzzle) if options.json else puzzle_text(puzzle))


def stats(options: Namespace) -> None:
    """merge backups as the page does, and print the statistics of each variant played"""
    backups = Backups()
    for name in options.files:
        with _opened(name) as file:
            backups.add(read_file(file))
    played = backups.figures()
    for line in map(json.dumps, played) if options.json else [statistics_table(played)]:
        print(line)


def _read(name: str) -> Iterator[tuple[Game, Record]]:
    with _opened(name) as file:
        yield from games_in(read_file(file))


@contextmanager
def _opened(name: str) -> Iterator[BufferedIOBase]:
    if name == "-":
        yield cast(BufferedIOBase, sys.stdin.buffer)
    else:
        with Path(name).open("rb") as file, placed("file", repr(name)):
            yield file


def _numbers(text: str) -> range:
    ends = re.split(r"(?<=[\d\s])(?:[-–—]|\.\.)", text, maxsplit=1)
    first, last = parse_number(ends[0]), parse_number(ends[-1])
    if first > last:
        raise InputError("bad_range", text=quote(text))
    return range(first, last + 1)


def _each_state(game: Game) -> Iterator[Game]:
    again = Game(game.opening, game.number)
    yield again
    for step in game.log:
        again.step(step)
        yield again


def _report(game: Game) -> Record:
    return {
        **cards_of(game.position),
        "runs": len(game.position.runs),
        "move_count": game.move_count,
        "score": game.score,
        "won": game.won,
        "legal": " ".join(game.legal_moves),
    }


def _solved(games: Iterable[Game], seconds: float, jobs: int) -> Iterator[tuple[str, Record]]:
    work = partial(_solve_one, seconds=seconds)
    if jobs == 1:
        yield from map(work, games)
        return
    # Ctrl-C reaches the workers too; only the parent should answer it.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, games)


def _solve_one(game: Game, seconds: float) -> tuple[str, Record]:
    start = time.perf_counter()
    solution = solver.solve(game.position, seconds)
    return title(game), {
        "variant": game.opening.variant.id,
        "number": game.number,
        "verdict": solution.verdict,
        "moves": format_items(solution.moves),
        "seconds": round(time.perf_counter() - start, 3),
    }


def _verdict_text(name: str, result: Record) -> str:
    heading = f"{name}: {result['verdict']} ({result['seconds']:.2f} s)"
    return f"{heading}\n{_indented(result['moves'])}" if result["moves"] else heading


def _tally_text(tally: Counter[str]) -> str:
    return f"{tally.total()} done: {tally['winnable']} winnable, {tally['lost']} lost, {tally['unknown']} unknown"


def _indented(moves: str) -> str:
    return fill(moves, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)


def _status(text: str) -> None:
    """A line of progress that the next one replaces, on a terminal only."""
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
