"""Hints, reviews and puzzles as text for people."""

from __future__ import annotations

from collections.abc import Sequence

from ..play.game import Game
from ..play.record import Record, from_record
from ..rules.notation import format_items
from ..teach.chances import is_calibrated
from ..teach.hints import Advice
from ..teach.review import Point, Summary
from .display import card_name, table, title

_GOALS = {
    "turn": "turn the card under {card}",
    "collect": "complete the run from {card} down",
    "empty": "clear the column that holds {card}",
    "join": "join {card} to {joins}",
    "prepare": "tidy up, and then deal",
    "fill": "fill every column, and then deal",
    "deal": "deal",
}
_MISSED = {
    "win": "leads to a win",
    "collect": "completes a run",
    "turn": "turns a card",
    "empty": "leaves one more column empty",
    "join": "joins {card} to {joins}",
    "deal": "deals at once",
    "table": "leaves a better table",
}
_GAINS = {"runs": "runs taken out", "turned": "cards turned", "links": "joins in suit", "empty": "empty columns"}


def hint_text(game: Game, advice: Advice | None) -> str:
    if advice is None:
        return "the game is won" if game.won else "the coach finds no way on"
    goal = _GOALS[advice.hint.reason].format(card=card_name(advice.card), joins=card_name(advice.joins))
    return f"{goal}: {format_items(advice.plan)}"


def chance_text(game: Game, chance: float) -> str:
    return f" (chance {chance:.1%})" if is_calibrated(game.opening.variant.id) else ""


def review_text(game: Game, points: Sequence[Point], summary: Summary) -> str:
    has_figures = is_calibrated(game.opening.variant.id)
    lines = [f"{title(game)}: {'won' if game.won else 'not won'} after {len(game.line)} moves"]
    if has_figures:
        lines.append(
            f"  the chance went from {points[0].chance:.1%} to {points[-1].chance:.1%}:"
            f" {100 * summary.luck:+.0f} points by luck, {100 * summary.play:+.0f} by play"
        )
    for mistake in summary.mistakes:
        cost = f" cost {100 * mistake.cost:.0f} points" if has_figures else ""
        missed = _MISSED[mistake.missed].format(card=card_name(mistake.card), joins=card_name(mistake.joins))
        lines.append(f"  move {mistake.index + 1}{cost}: you played {format_items(mistake.played)}")
        lines.append(f"    better is {format_items(mistake.better)}, which {missed}")
    if not summary.mistakes:
        lines.append("  a good game: the coach finds no mistake" if summary.is_good else "  no one mistake stands out")
    return "\n".join(lines)


def puzzle_text(puzzle: Record) -> str:
    goal = ", ".join(f"{_GAINS[kind]} {count:+}" for kind, count in puzzle["goal"].items())
    heading = f"{puzzle['name']}: {puzzle['theme']}, level {puzzle['level']}\ngoal, without dealing: {goal}"
    return f"{heading}\n{table(from_record(puzzle))}solution: {puzzle['solution']}\n"
