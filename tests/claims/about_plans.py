"""Claims about a plan. The scene has a `position`, the `moves` from there, and the positions `earlier` in the plan."""

from itertools import pairwise

from edderkopp.rules.cards import run_length
from edderkopp.rules.moves import DEAL, deal_refusal, play

from . import facts
from .checker import claim, claims_nothing

claims_nothing("hint.move", "hint.stage", "hint.plan", "hint.thinking", "plan.stages", "plan.end")


def _line(scene):
    return facts.line(scene.position, [move for move in scene.moves if move != DEAL])


def _steps(scene):
    return pairwise(_line(scene))


def _move(scene):
    """The one that is spoken of."""
    return getattr(scene, "move", None) or scene.moves[0]


def _lifted(scene):
    source, _, size = _move(scene)
    return scene.position.columns[source].up[-size]


def _under_target(scene):
    return "".join(map(str, scene.position.columns[_move(scene).target].up[-1:]))


def _after(scene):
    return play(scene.position, _move(scene))


def _uncovered(scene):
    source, _, size = _move(scene)
    return "".join(map(str, scene.position.columns[source].up[:-size][-1:]))


def _next_use_of_source(scene):
    """The first later move that takes from, or builds on, the column that this move leaves."""
    source = _move(scene).source
    return next((move for move in scene.moves[1:] if move != DEAL and source in move[:2]), None)


# One move


@claim("step.onto")
def _(scene, card, onto):
    return (str(_lifted(scene)), _under_target(scene)) == (card, onto)


@claim("step.empty")
def _(scene, card):
    return (str(_lifted(scene)), _under_target(scene)) == (card, "")


@claim("step.deal")
def _(scene):
    return _move(scene) == DEAL and not deal_refusal(scene.position)


@claim("hint.step")
def _(scene, step, steps, move):
    return (step, steps) == (len(scene.earlier) + 1, len(scene.earlier) + len(scene.moves))


@claim("purpose.collect")
def _(scene, move):
    return len(_after(scene).runs) > len(scene.position.runs)


@claim("purpose.turn")
def _(scene, move):
    return _after(scene).hidden < scene.position.hidden


@claim("purpose.empty")
def _(scene, move, column):
    return scene.position.columns[column - 1].height and not _after(scene).columns[column - 1].height


@claim("purpose.put_back")
def _(scene, move):
    source = _move(scene).source
    was_empty = any(not each.columns[source].height for each in scene.since_news)
    return was_empty and not _after(scene).columns[source].height


@claim("purpose.join")
def _(scene, move):
    below = scene.position.columns[_move(scene).target].up[-1:]
    return below and _lifted(scene).continues(below[0])


@claim("purpose.free")
def _(scene, move, card):
    return _uncovered(scene) == card and _next_use_of_source(scene)


@claim("purpose.other")
def _(scene, move, card):
    return _uncovered(scene) == card and card in (str(_lifted(scene)), _under_target(scene))


@claim("purpose.uncover")
def _(scene, move, card):
    return _uncovered(scene) == card


@claim("purpose.order")
def _(scene, move):
    return facts.in_order(_after(scene)) > facts.in_order(scene.position)


@claim("purpose.fill")
def _(scene, move):
    return scene.moves[-1] == DEAL and deal_refusal(scene.position) and not _under_target(scene)


def _splits(scene):
    source, _, size = _move(scene)
    return size < run_length(scene.position.columns[source].up)


@claim("split.fill")
def _(scene):
    return _splits(scene) and scene.moves[-1] == DEAL and deal_refusal(scene.position) and not _under_target(scene)


@claim("split.longer")
def _(scene):
    source, target, size = _move(scene)
    whole = scene.position.columns[source].up
    return _splits(scene) and run_length(scene.position.columns[target].up + whole[-size:]) > run_length(whole)


@claim("split.uncover")
def _(scene):
    later = _next_use_of_source(scene)
    return _splits(scene) and later and later.target == _move(scene).source


@claim("split.parts")
def _(scene):
    later = _next_use_of_source(scene)
    return _splits(scene) and later and later.source == _move(scene).source


# The whole plan, and its stages


@claim("reason.turn", "goal.turn", "stage.turn")
def _(scene, card):
    return card in facts.turned(scene.position, _line(scene)[-1]).values()


@claim("reason.collect", "goal.collect", "stage.collect")
def _(scene, suit):
    return suit in [run[0].suit for run in _line(scene)[-1].runs[len(scene.position.runs) :]]


@claim("reason.prepare")
def _(scene):
    return len(scene.moves) > 1 and scene.moves[-1] == DEAL


@claim("reason.fill")
def _(scene):
    counts = [*map(facts.empties, _line(scene))]
    return scene.moves[-1] == DEAL and len(counts) > 1 and counts == [*range(counts[0], counts[-1] - 1, -1)]


@claim("reason.deal")
def _(scene):
    return scene.moves == [DEAL]


@claim("stage.deal")
def _(scene):
    return scene.moves[-1] == DEAL


@claim("spare.borrowed")
def _(scene, goal):
    counts = [*map(facts.empties, _line(scene))]
    return min(counts) < counts[0] <= counts[-1]


@claim("spare.spent")
def _(scene, goal):
    return facts.empties(_line(scene)[-1]) < facts.empties(scene.position)


@claim("dealing.all_turned")
def _(scene):
    return not scene.position.hidden and scene.position.stock


@claim("dealing.no_turn")
def _(scene):
    """The coach claims only that it sees none. It must at least not overlook one that anybody would see."""
    return facts.moves_to_turn(scene.position, 2) is None


@claim("stage.empty")
def _(scene, column):
    return any(old.columns[column - 1].height and not new.columns[column - 1].height for old, new in _steps(scene))


@claim("stage.build")
def _(scene):
    return any(facts.links(new) > facts.links(old) for old, new in _steps(scene))


@claim("stage.join", "stage.order")
def _(scene, card, onto):
    return any((facts.named_pairs(new) - facts.named_pairs(old))[card, onto] for old, new in _steps(scene))


@claim("stage.free", "stage.uncover")
def _(scene, card):
    columns = (pair for old, new in _steps(scene) for pair in zip(old.columns, new.columns, strict=True))
    return any(0 < len(new.up) < len(old.up) and str(new.up[-1]) == card for old, new in columns)


@claim("stage.put_back")
def _(scene):
    return any(facts.empties(new) > facts.empties(old) for old, new in _steps(scene))


@claim("stage.fill")
def _(scene):
    return scene.moves[-1] == DEAL and facts.empties(_line(scene)[-1]) < facts.empties(scene.position)


@claim("stage.across")
def _(scene, card):
    """The card and all that lie on it come to lie in another column, as they lay. That may have begun already."""

    def sequences(position):
        for index, (_, up) in enumerate(position.columns):
            yield from ((index, up[row:]) for row in range(len(up) - 1) if str(up[row]) == card)

    lay = [each for position in (*scene.since_news, *_line(scene)) for each in sequences(position)]
    come = [each for position in _line(scene)[1:] for each in sequences(position)]
    return any(index != other and cards == same for index, cards in come for other, same in lay)


# Other ideas. The scene has the first moves that were `offered` before.


@claim("hint.as_good", "hint.worse")
def _(scene):
    return scene.offered and scene.moves[0] not in scene.offered


@claim("hint.only")
def _(scene):
    return scene.offered == scene.moves[:1]


@claim("hint.none", "try.unknown")
def _(scene):
    """As with a card that the coach sees no way to turn."""
    near = (after for after, _ in facts.within_reach(scene.position, 2))
    gained = (facts.gains(scene.position, after) for after in near)
    return not scene.position.stock and not any(each["runs"] or each["turned"] for each in gained)
