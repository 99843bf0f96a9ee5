"""Claims about a player's habits. The scene has `games`: the positions of each, in which nothing was undone."""

from . import facts
from .checker import claim, claims_nothing

LENGTHS = {1: (1, 1), 2: (2, 2), 3: (3, 4), 5: (5, 8)}
OFTEN = 3

claims_nothing("advice.none", "advice.examples", "advice.costliest", "evidence.unfinished")
claims_nothing(*(f"length.{shortest}" for shortest in LENGTHS))


def _stretches(scene):
    """Those that began with a stock, each as its positions."""
    every = (positions[start : end + 1] for positions in scene.games for start, end in facts.stretches(positions))
    return [stretch for stretch in every if stretch[0].stock]


def _is_dealt(stretch):
    return stretch[-1].stock != stretch[0].stock


def _takes(position, shortest):
    least, most = LENGTHS[shortest]
    return (facts.moves_to_turn(position, most) or 0) >= least


def _missed(scene, shortest):
    return sum(_takes(stretch[0], shortest) for stretch in _stretches(scene) if _is_dealt(stretch))


claim("advice.deal")(lambda scene: _missed(scene, 1) >= OFTEN)
claim("advice.sight")(lambda scene, length: _missed(scene, int(length["key"][-1])) >= 2)
claim("advice.turn")(lambda scene: sum(len(each) == 2 and not _is_dealt(each) for each in _stretches(scene)) >= OFTEN)
claim("advice.early")(lambda scene, n: len(scene.games) + n == 10)


@claim("sight.share")
def _(scene, found, total):
    """Of the chances whose `shortest` length the scene has."""
    chances = [stretch for stretch in _stretches(scene) if _takes(stretch[0], scene.shortest)]
    return (sum(not _is_dealt(each) for each in chances), len(chances)) == (found, total)


@claim("evidence.move")
def _(scene, at, n):
    """A choice's scene, with the `advice` that it stands under. It must show just what that says."""
    dealt = facts.line(scene.position, scene.played)[-1].stock != scene.position.stock
    turns = facts.before_news(scene.position, scene.moves).hidden < scene.position.hidden
    match scene.advice:
        case {"key": "advice.deal"}:
            is_shown = dealt and turns and len(scene.moves) == 1
        case {"key": "advice.sight", "values": {"length": {"key": length}}}:
            least, most = LENGTHS[int(length[-1])]
            is_shown = dealt and turns and least <= len(scene.moves) <= most
        case {"key": "advice.turn"}:
            is_shown = not dealt and len(scene.played) == 1
        case _:
            is_shown = True
    return is_shown and at == scene.index + 1 and 0 < n <= 100
