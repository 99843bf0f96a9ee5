"""The commands that read or write records. Each docstring is the command's line in --help."""

from __future__ import annotations

import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import pairwise

from ..history.transfer.backup_contents import Backups
from ..history.transfer.file_items import items_in
from ..history.transfer.game_links import write_game_link
from ..history.transfer.sent_games import read_sent
from ..play.files import documents_from
from ..play.forms import typed
from ..play.game import Game
from ..play.record import Record, cards_of, to_record
from ..rules.errors import InputError, quote
from ..rules.notation import format_items, parse_number
from ..rules.variants import VARIANTS
from ..search import coach
from ..search.work import finish
from ..teach import library
from ..teach.accuracy import accuracy
from ..teach.chances import chance
from ..teach.hints import advice
from ..teach.review import Review
from ..teach.skill import scale_of
from .coaching import chance_text, hint_text, puzzle_text, review_text
from .display import indented, statistics_table, table, title
from .reading import games, opened
from .skill import judged_games, skill_line, skill_text, why_unrated

_OUTDATED_BY_MOVES = ("number", "result", "history", "others", "at")


def deal(options: Namespace) -> None:
    """print numbered deals"""
    for number in _numbers(options.numbers):
        game = Game.deal(options.variant, number)
        print(json.dumps(to_record(game)) if options.json else table(game))


def replay(options: Namespace) -> None:
    """play a record through the rules, and print where it ends"""
    for game, _ in games(options):
        for state in _each_state(game) if options.steps else [game]:
            print(json.dumps(_report(state)) if options.json else table(state))


def columns(options: Namespace) -> None:
    """print the last position as typed columns, with the unseen cards withheld"""
    for game, _ in games(options):
        text = typed.write(game.position)
        print(json.dumps({"text": text}) if options.json else text)


def link(options: Namespace) -> None:
    """print the end of a link that holds the whole game, to be put after the site's address"""
    for _, record in games(options):
        text = f"#{write_game_link(read_sent(record))}"
        print(json.dumps({"link": text}) if options.json else text)


def hint(options: Namespace) -> None:
    """give the coach's plan, its reason and the chance of winning"""
    for game, _ in games(options):
        seen = coach.recall(game.positions)
        best = finish(advice(seen))
        odds = finish(chance(seen[-1]))
        if not options.json:
            print(f"{title(game)}: {hint_text(game, best, chance_text(game, odds))}")
        elif best:
            move, reason, _, step, steps = best.hint
            moves = best.outline.moves
            found = {"move": str(move), "plan": format_items(moves), "reason": reason}
            stages = [
                {"purpose": purpose.kind, "moves": format_items(moves[places.start : places.stop])}
                for purpose, places in best.outline.stages
            ]
            print(json.dumps({**found, "chance": odds, "step": step, "steps": steps, "stages": stages}))
        else:
            print(json.dumps({"move": None, "plan": "", "reason": "won" if game.won else "none", "chance": odds}))


def review(options: Namespace) -> None:
    """give the accuracy, the worst mistakes, and the chance of winning move by move"""
    for game, _ in games(options):
        sights = [*map(coach.sight, game.seen)]
        reviewed = Review(sights, game.line)
        summary = finish(reviewed.summary())
        figure = finish(accuracy(sights, game.line))
        if not options.json:
            print(review_text(game, reviewed.points, summary, figure))
            continue
        chances = [finish(chance(seen)) for seen in sights]
        mistakes = [
            {
                "index": mistake.index,
                "played": format_items(mistake.played),
                "better": format_items(mistake.better.moves),
                "cost": mistake.cost,
                "grade": mistake.grade,
                "missed": mistake.contrast.difference.gain,
            }
            for mistake in summary.mistakes
        ]
        totals = {"luck": round(summary.luck, 3), "play": round(summary.play, 3), "good": summary.is_good}
        print(json.dumps({"chances": chances, "mistakes": mistakes, "accuracy": figure, **totals}))


def autoplay(options: Namespace) -> None:
    """play a game to its end by following the hints"""
    for game, given in games(options):
        for move in coach.self_play(list(game.positions)):
            game.step(move)
        if options.json:
            others = {key: value for key, value in given.items() if key not in _OUTDATED_BY_MOVES}
            others |= {"assisted": True} if "assisted" in given else {}
            print(json.dumps({**others, **to_record(game), "won": game.won}))
        else:
            outcome = "won" if game.won else "not won"
            if game.position.awaited is not None:
                outcome = "stopped at an unknown card"
            print(f"{title(game)}: {outcome} after {game.move_count} moves, score {game.score}")
            print(indented(format_items(game.log)))


def puzzles(options: Namespace) -> None:
    """print the puzzles"""
    for puzzle in library.shipped(library.PUZZLES):
        print(json.dumps(puzzle) if options.json else puzzle_text(puzzle))


def stats(options: Namespace) -> None:
    """merge backups as the page does, and print the statistics of each variant played"""
    backups = Backups()
    for name in options.files:
        with opened(name) as file:
            backups.add(items_in(documents_from(file)))
    played = backups.figures()
    for line in map(json.dumps, played) if options.json else [statistics_table(played)]:
        print(line)


def skill(options: Namespace) -> None:
    """rate a player by their choices, in each variant that can be rated"""
    backups = Backups()
    for name in options.files:
        with opened(name) as file:
            backups.add(items_in(documents_from(file)), takes_records=True)
    is_any_rated = False
    for variant in VARIANTS:
        scale = scale_of(variant)
        if scale and (judged := judged_games(backups, variant)):
            is_any_rated = True
            line = skill_line(variant, scale, judged)
            print(json.dumps(line) if options.json else skill_text(line))
    if not is_any_rated:
        print(why_unrated(backups.games), file=sys.stderr if options.json else sys.stdout)


def _numbers(words: list[str]) -> range:
    text = " ".join(words)
    if text[:1] != "#" and any(one[-1:].isdigit() and other[:1].isdigit() for one, other in pairwise(words)):
        raise InputError("many_numbers", text=quote(text))
    ends = re.split(r"(?<=[\d\s])(?:[-–—]|\.\.)", text, maxsplit=1)
    first = parse_number(ends[0])
    last = parse_number(ends[-1])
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
