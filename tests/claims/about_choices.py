"""Claims about one choice, and about a whole game.

For a choice the scene has a `position`, the `played` moves, the coach's `moves`, and the moves with which the coach
carries each line on: `after_played` and `after_plan`. What a choice costs cannot be replayed. The benchmark tests that.
"""

from edderkopp.rules.moves import DEAL

from . import facts
from .checker import claim, claims_nothing, require

MISTAKE_FROM = 10
"""Wins in 100, as docs/review.md has it."""

claims_nothing("missed.only", "missed.also", "review.working", "review.puzzle", "review.rough")
claims_nothing("accuracy.title", "accuracy.about")


def _tables(scene, *, is_later=False):
    """After the coach's line, and after the player's."""
    is_later = is_later or getattr(scene, "is_later", False)
    plan = [*scene.moves, *scene.after_plan * is_later]
    played = [*scene.played, *scene.after_played * is_later]
    return facts.before_news(scene.position, plan), facts.before_news(scene.position, played)


def _more(scene, count):
    """How much more of something the coach's line has. It is 0 if the player's makes up for it when carried on."""
    now, later = (count(better) - count(own) for better, own in (_tables(scene), _tables(scene, is_later=True)))
    return max(now, 0) if later > 0 else 0


def _turned_by(scene, moves):
    return facts.turned(scene.position, facts.before_news(scene.position, moves))


def _turned_cards(position):
    return -position.hidden


def _runs(position):
    return len(position.runs)


# What the player did


@claim("did.deal")
def _(scene):
    return scene.played == [DEAL]


@claim("did.deal_after")
def _(scene, move):
    return len(scene.played) > 1 and scene.played[-1] == DEAL and scene.but(move=scene.played[0])


@claim("did.move")
def _(scene, move):
    return DEAL not in scene.played and not _turned_by(scene, scene.played) and scene.but(move=scene.played[0])


@claim("did.turn")
def _(scene, card):
    return card in _turned_by(scene, scene.played).values()


@claim("did.spend")
def _(scene, card):
    better, own = _tables(scene)
    is_spent = facts.empties(own) < min(facts.empties(scene.position), facts.empties(better))
    return is_spent and card in _turned_by(scene, scene.played).values()


# What the coach's plan would have done

for count in range(7):
    claim(f"moves.{count}")(lambda scene, count=count: sum(move != DEAL for move in scene.moves) == count)
claim("moves.many")(lambda scene: sum(move != DEAL for move in scene.moves) > 6)


@claim("moves.beforeDeal")
def _(scene, moves):
    return scene.moves[-1] == DEAL


@claim("turned.card", "answer.turn")
def _(scene, card):
    return card in _turned_by(scene, scene.moves).values() and card not in _turned_by(scene, scene.played).values()


@claim("turned.twin", "answer.twin")
def _(scene, card):
    by_plan, by_player = _turned_by(scene, scene.moves), _turned_by(scene, scene.played)
    return card in by_plan.values() and card in by_player.values() and not by_plan.keys() & by_player.keys()


@claim("turned.same")
def _(scene):
    return _turned_by(scene, scene.moves).keys() & _turned_by(scene, scene.played).keys()


@claim("missed.later")
def _(scene, gain):
    return scene.after_plan and scene.but(is_later=True)


def _gained(scene):
    """By the plan, or where the words are about further moves, by those."""
    start = facts.before_news(scene.position, scene.moves) if getattr(scene, "is_later", False) else scene.position
    return start, _tables(scene)[0]


@claim("gain.collect")
def _(scene, n):
    start, end = _gained(scene)
    return _runs(end) - _runs(start) == n > 0 and (not getattr(scene, "is_later", False) or _more(scene, _runs))


@claim("gain.turn")
def _(scene, n, card=None):
    further = facts.turned(*_gained(scene))
    return len(further) == n and card in (None, *further.values()) and _more(scene, _turned_cards)


@claim("gain.second")
def _(scene, n, card):
    by_plan = _turned_by(scene, scene.moves)
    return len(by_plan) == 2 and card in by_plan.values() and _more(scene, _turned_cards)


@claim("gain.empty")
def _(scene, n):
    return _more(scene, facts.empties) == n > 0


def _has_pair_that_the_player_lacks(scene, card, other):
    better, own = (
        {(above.id, below.id) for above, below in facts.pairs(table) if (str(above), str(below)) == (card, other)}
        for table in _tables(scene)
    )
    return better - own


@claim("gain.join")
def _(scene, n, card, other):
    return _more(scene, facts.links) and card[1] == other[1] and _has_pair_that_the_player_lacks(scene, card, other)


@claim("gain.order")
def _(scene, n, card, other):
    return _more(scene, facts.in_order) and _has_pair_that_the_player_lacks(scene, card, other)


@claim("gain.free")
def _(scene, n, card, other):
    better, own = _tables(scene)
    free = {each.id for each in facts.movable(scene.position, better) if str(each) == card}
    free -= {each.id for each in facts.movable(scene.position, own)}
    is_buried = any(below.id in free and str(above) == other for above, below in facts.pairs(own))
    return is_buried and _more(scene, lambda table: len(facts.movable(scene.position, table)))


@claim("gain.dig")
def _(scene, n):
    by_plan, by_player = (facts.turned(scene.position, table).keys() for table in _tables(scene))
    mine, theirs = (
        [len(scene.position.columns[index].down) for index in only]
        for only in (by_plan - by_player, by_player - by_plan)
    )
    return mine and theirs and min(mine) < min(theirs)


@claim("missed.win")
def _(scene):
    better, own = _tables(scene, is_later=True)
    return better.won and not own.won


@claim("missed.table")
def _(scene):
    better, own = _tables(scene, is_later=True)
    return all(count(better) <= count(own) for count in (_runs, _turned_cards))


@claim("missed.deal", "answer.deal")
def _(scene):
    return scene.moves == [DEAL] != scene.played


def check_a_gain_is_named(keys, scene):
    """Of the words for a choice that is called worse. To turn a card is a gain only over a line that turns fewer."""
    better, own = _tables(scene)
    is_named = any(key.startswith("gain.") or key in ("missed.win", "missed.table", "missed.deal") for key in keys)
    require(is_named or better.hidden < own.hidden, "No difference is named", scene)
    if [key for key in keys if key.startswith("gain.")] == ["gain.collect"] and "missed.later" not in keys:
        require(_runs(better) > _runs(own) or "missed.table" in keys, "Both lines complete that run", scene)


# Grades and prices. The scene has the `price` that is said, or None.


@claim("mistake.mistake", "try.mistake")
def _(scene, at=None):
    return at in (None, scene.index + 1) and (scene.price is None or scene.price >= MISTAKE_FROM)


@claim("mistake.doubtful", "try.doubtful")
def _(scene, at=None):
    return at in (None, scene.index + 1) and (scene.price is None or scene.price < MISTAKE_FROM)


@claim("review.price")
def _(scene, n):
    return 0 < n <= 100 and scene.played != scene.moves[: len(scene.played)]


def _brings_news(scene):
    return facts.line(scene.position, scene.played)[-1].secrets < scene.position.secrets


claim("try.same")(lambda scene: scene.played == scene.moves)
claim("try.sameSoFar")(lambda scene: scene.played == scene.moves[: len(scene.played)] != scene.moves)
claim("try.open")(lambda scene: not _brings_news(scene))
claim("try.as_good")(lambda scene: _brings_news(scene) and scene.played != scene.moves)
claim("try.weaker")(lambda scene: scene.played != scene.moves[: len(scene.played)])


# A whole game. The scene has its `positions`, the places of its `hinted` moves and of those `not_own`, how many choices
# are `named`, and the `chances` of the chart, each with its place and what the news there added.


@claim("find.title")
def _(scene, at):
    """Praise is for a whole stretch that the player found alone."""
    ends = dict(facts.stretches(scene.positions))
    return at - 1 in ends and {*scene.hinted, *scene.not_own}.isdisjoint(range(at - 1, ends[at - 1]))


@claim("find.turn")
def _(scene, n):
    start = scene.positions[scene.index]
    end = scene.positions[dict(facts.stretches(scene.positions))[scene.index]]
    return end.hidden < start.hidden and facts.moves_to_turn(start, n - 1) is None


@claim("review.good")
def _(scene):
    return not (scene.hinted or scene.not_own or scene.named) and len(facts.stretches(scene.positions)) >= 9


claim("review.nothing", "review.onlyWins")(lambda scene: not scene.named)
claim("review.mistakes")(lambda scene, n: scene.named == n)
claim("review.notOwn")(lambda scene, n: len(scene.not_own) == n)
claim("review.unsure")(lambda scene: len(scene.hinted) == len(scene.positions) - 1)
claim("accuracy.result", "accuracy.listed")(lambda scene, n: n in range(101))


@claim("review.chance")
def _(scene, **ends):
    last = scene.positions[-1]
    can_go_on = bool(last.stock) or facts.moves_to_turn(last, 2) is not None
    is_end_right = ends["to"] == 1 if last.won else ends["to"] > 0 or not can_go_on
    return (ends["from"], ends["to"]) == (scene.chances[0][1], scene.chances[-1][1]) and is_end_right


def _by_the_cards(scene):
    after_news = [end for _, end in facts.stretches(scene.positions)]
    require([index for index, _, luck in scene.chances if luck is not None] == after_news, "Luck without news", scene)
    return round(sum(luck or 0 for _, _, luck in scene.chances), 6)


claim("review.cards.kind")(lambda scene: _by_the_cards(scene) >= 0.1)
claim("review.cards.even")(lambda scene: abs(_by_the_cards(scene)) <= 0.1)
claim("review.cards.unkind")(lambda scene: _by_the_cards(scene) <= -0.1)
