"""Hints, reviews and puzzles as text for people."""

from __future__ import annotations

from collections.abc import Sequence

from ..play.game import Game
from ..play.record import Record, from_record
from ..rules.notation import format_items
from ..teach.chances import is_calibrated
from ..teach.differences import Contrast
from ..teach.grading import wins_in_100
from ..teach.hints import Advice, Outline
from ..teach.purposes import Stage
from ..teach.review import Point, Summary
from .display import card_name, table, title

_GOALS = {
    "turn": "turn the card under {card}",
    "collect": "complete the run from {card} down",
    "prepare": "tidy up, and then deal",
    "fill": "fill every column, and then deal",
    "deal": "deal",
}
_STAGES = {
    "collect": _GOALS["collect"],
    "turn": _GOALS["turn"],
    "empty": "empty column {column}",
    "across": "move the sequence from {card} across",
    "build": "join cards in suit",
    "join": "join {card} to {onto}",
    "free": "free {card}",
    "put_back": "put back what was parked",
    "fill": "fill the empty columns",
    "order": "lay {card} in order on {onto}",
    "uncover": "uncover {card}",
    "deal": "deal",
}
_MISSED = {
    "win": "leads to a win",
    "collect": "completes {runs}",
    "turn": "turns the card under {card}",
    "empty": "leaves {columns} empty",
    "join": "leaves longer runs, with {card} on {other}",
    "order": "leaves more cards in order, with {card} on {other}",
    "free": "leaves {card} free, and not under {other}",
    "dig": "turns a card in a column with fewer hidden ones",
    "deal": "deals at once",
    "table": "the coach values higher",
}
_CARDS = {"kind": "raised it", "even": "changed it little", "unkind": "lowered it"}
_GRADES = {"doubtful": "doubtful", "mistake": "a mistake"}
_GAINS = {"runs": "runs taken out", "turned": "cards turned", "links": "joins in suit", "empty": "empty columns"}


def hint_text(game: Game, advice: Advice | None, remark: str = "") -> str:
    """A line for the plan, which ends with the `remark`. A plan of several stages has a line for each of them too."""
    if advice is None:
        return ("the game is won" if game.won else "the coach finds no way on") + remark
    outline = advice.outline
    goal = _GOALS[outline.reason].format(card=card_name(outline.card))
    lines = [f"{goal}: {format_items(outline.moves)}{remark}"]
    if len(outline.stages) > 1:
        lines += [f"  {_stage_text(outline, stage)}" for stage in outline.stages]
    return "\n".join(lines)


def _stage_text(outline: Outline, stage: Stage) -> str:
    kind, column, card, onto = stage.purpose
    name = _STAGES[kind].format(card=card_name(card), onto=card_name(onto), column=(column or 0) + 1)
    return f"{name}: {format_items(outline.moves[stage.moves.start : stage.moves.stop])}"


def chance_text(game: Game, chance: float) -> str:
    return f" (chance {chance:.1%})" if is_calibrated(game.opening.variant.id) else ""


def review_text(game: Game, points: Sequence[Point], summary: Summary, accuracy: int | None) -> str:
    variant = game.opening.variant.id
    heading = f"{title(game)}: {'won' if game.won else 'not won'} after {len(game.line)} moves"
    lines = [heading if accuracy is None else f"{heading}, accuracy {accuracy} of 100"]
    if is_calibrated(variant):
        lines.append(
            f"  the chance went from {points[0].chance:.1%} to {points[-1].chance:.1%};"
            f" on the whole, the cards that came {_CARDS[summary.cards]}"
        )
    for mistake in summary.mistakes:
        cost = f", and cost {wins_in_100(mistake.cost)} wins in 100" if is_calibrated(variant) else ""
        played = format_items(mistake.played)
        lines.append(f"  move {mistake.index + 1} was {_GRADES[mistake.grade]}{cost}: you played {played}")
        lines.append(f"    better is {format_items(mistake.better.moves)}, {_gain_text(mistake.contrast)}")
    if summary.is_good:
        lines.append("  well played: your choices were about as good as the coach's")
    elif not summary.mistakes and not is_calibrated(variant):
        lines.append("  in this game the coach names a mistake only where a sure win was given away")
    elif not summary.mistakes:
        lines.append("  no one choice stands out as a mistake")
    if summary.find:
        lines.append(
            f"  from move {summary.find.index + 1} you turned a card that took {summary.find.fewest} moves or more"
        )
    return "\n".join(lines)


def _gain_text(found: Contrast) -> str:
    gain, card, other, number, _, is_later = found.difference
    text = _MISSED[gain].format(
        card=card_name(card),
        other=card_name(other),
        runs="a run" if number == 1 else f"{number} runs",
        columns="one more column" if number == 1 else f"{number} more columns",
    )
    if gain == "turn" and number > 1:
        text = f"turns {number} cards, one of them under {card_name(card)}"
    return f"and then {format_items(found.after_better)}, which {text}" if is_later else f"which {text}"


def puzzle_text(puzzle: Record) -> str:
    goal = ", ".join(f"{_GAINS[kind]} {count:+}" for kind, count in puzzle["goal"].items())
    heading = f"{puzzle['name']}: {puzzle['theme']}, level {puzzle['level']}\ngoal, without dealing: {goal}"
    return f"{heading}\n{table(from_record(puzzle))}solution: {puzzle['solution']}\n"
