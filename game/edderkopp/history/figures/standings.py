"""Who ranks above whom in a match. It follows from the results alone, so every device finds the same."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..games.matches import DealResult, Match, Participant

Flaw = Literal["helped", "brokeRule", "metBefore"]
"""Why a result ranks last."""


class Ranked(NamedTuple):
    place: int
    """From 1. Players with equal points share a place."""
    points: float
    player: Participant


def flaws(match: Match, result: DealResult) -> list[Flaw]:
    marks = result.marks
    found: dict[Flaw, bool] = {
        "helped": marks.helped,
        "brokeRule": match.is_strict and any((marks.hints, marks.undos, marks.restarts)),
        "metBefore": result.had_met,
    }
    return [flaw for flaw, is_there in found.items() if is_there]


def on_deal(players: Sequence[Participant], deal: int) -> list[Ranked]:
    """Those who have a result, the best first. Each gets a point for every player below, and half for each tie."""
    worths = {each: _worth(each.match, result) for each in players if (result := each.results[deal])}
    points = {}
    for player, worth in worths.items():
        below = sum(other < worth for other in worths.values())
        ties = sum(other == worth for other in worths.values()) - 1
        points[player] = below + ties / 2
    return _in_order(points)


def in_all(players: Sequence[Participant]) -> list[Ranked]:
    """Everybody, by the sum of their points on the deals."""
    points = dict.fromkeys(players, 0.0)
    for deal in range(len(players[0].match.numbers)):
        for ranked in on_deal(players, deal):
            points[ranked.player] += ranked.points
    return _in_order(points)


def _worth(match: Match, result: DealResult) -> tuple[int, ...]:
    if flaws(match, result):
        return (0,)
    return (2, result.score) if result.won else (1, result.runs, result.turned)


def _in_order(points: dict[Participant, float]) -> list[Ranked]:
    ranked = [Ranked(1 + sum(other > own for other in points.values()), own, each) for each, own in points.items()]
    return sorted(ranked, key=lambda each: (each.place, each.player.name, each.player.id))
