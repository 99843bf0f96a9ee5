"""Claims about an exercise. The scene has its `position`, its solution as `moves`, a drill's `rival`, and a `goal`."""

from edderkopp.rules.moves import DEAL, play

from . import facts
from .checker import claim, claims_nothing

claims_nothing("aim", "aim.pairs", "aim.decide", "puzzles.own.before", "puzzles.own.decide")


def _end(scene, moves=None):
    return facts.before_news(scene.position, scene.moves if moves is None else moves)


def _turned_by(scene, moves):
    return facts.turned(scene.position, _end(scene, moves))


for kind in ("runs", "turned", "links", "empty"):
    claim(f"aim.{kind}")(lambda scene, n, kind=kind: facts.gains(scene.position, _end(scene))[kind] >= n > 0)


@claim("aim.suit")
def _(scene, suit):
    return suit in [run[0].suit for run in _end(scene).runs[len(scene.position.runs) :]]


@claim("aim.pair")
def _(scene, card, onto):
    return card[1] == onto[1] and (facts.named_pairs(_end(scene)) - facts.named_pairs(scene.position))[card, onto]


@claim("aim.keep")
def _(scene):
    return 0 < facts.empties(scene.position) <= facts.empties(_end(scene))


claim("aim.deals")(lambda scene: scene.moves[-1] == DEAL)


@claim("drill.sight")
def _(scene, n):
    return len(scene.moves) == n == facts.moves_to_turn(scene.position, n)


# A question must be about what its two answers differ in.


@claim("drill.deal")
def _(scene):
    return [scene.moves, scene.rival].count([DEAL]) == 1


@claim("drill.card")
def _(scene):
    by_solution, by_rival = _turned_by(scene, scene.moves), _turned_by(scene, scene.rival)
    return by_solution and by_rival and not by_solution.keys() & by_rival.keys()


@claim("drill.column")
def _(scene):
    """They differ in whether the column is kept, or in what goes into it."""
    empty = [index for index, column in enumerate(scene.position.columns) if not column.height]
    ends = [_end(scene, moves) for moves in (scene.moves, scene.rival)]
    uses = [(facts.empties(end), [end.columns[index].up[:1] for index in empty]) for end in ends]
    return len(empty) == 1 and uses[0] != uses[1]


# After a right answer, which is `played`.


@claim("rival.deal")
def _(scene, n):
    return scene.rival == [DEAL] != scene.played and n > 0


@claim("rival.deal_after")
def _(scene, n):
    did_the_same = len(scene.played) > 1 and scene.played[-1] == DEAL
    return len(scene.rival) > 1 and scene.rival[-1] == DEAL and not did_the_same and n > 0


@claim("rival.fill")
def _(scene, n):
    fills = facts.empties(_end(scene, scene.rival)) < facts.empties(scene.position)
    return fills and scene.rival[-1] == DEAL != scene.played[-1] and not _turned_by(scene, scene.rival) and n > 0


@claim("rival.spend")
def _(scene, card, n):
    kept = min(facts.empties(scene.position), facts.empties(_end(scene, scene.played)))
    return card in _turned_by(scene, scene.rival).values() and facts.empties(_end(scene, scene.rival)) < kept and n > 0


@claim("rival.turn")
def _(scene, card, n):
    return (
        card in _turned_by(scene, scene.rival).values()
        and card not in _turned_by(scene, scene.played).values()
        and n > 0
    )


@claim("rival.twin")
def _(scene, card, n):
    by_rival, by_player = _turned_by(scene, scene.rival), _turned_by(scene, scene.played)
    return card in by_rival.values() and card in by_player.values() and not by_rival.keys() & by_player.keys() and n > 0


# After a try, which is `played`.


def _shortfalls(scene):
    """What each position within reach lacks of the goal."""
    now = _end(scene, scene.played)
    for position in (now, *(after for after, _ in facts.within_reach(now))):
        gained = facts.gains(scene.position, position)
        yield {kind: wanted - gained[kind] for kind, wanted in scene.goal.items() if gained.get(kind, wanted) < wanted}


@claim("cost", "cost.puzzle", "practice.lost")
def _(scene, parts=None):
    shortfalls = [*_shortfalls(scene)]
    least = min(sum(each.values()) for each in shortfalls)
    return least > 0 and scene.but(least=[each for each in shortfalls if sum(each.values()) == least])


for kind in ("runs", "turned", "links", "empty"):
    claim(f"cost.{kind}")(lambda scene, n, kind=kind: any(each.get(kind) == n for each in scene.least))
claim("cost.deals")(lambda scene, n: "deals" in scene.goal)


@claim("practice.hint")
def _(scene, move, n):
    gained = facts.gains(scene.position, _end(scene))
    is_reached = all(gained.get(kind, wanted) >= wanted for kind, wanted in scene.goal.items())
    return len(scene.moves) == n + 1 and is_reached and play(scene.position, scene.moves[0])
