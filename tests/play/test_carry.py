"""A mixed sequence carried in steps: the fewest, all legal, and with nothing else changed."""

from functools import reduce

import pytest
from hypothesis import strategies as st

from edderkopp.play.carry import columns_lacking, fewest_steps, is_mixed_sequence
from edderkopp.rules.cards import RANKS
from edderkopp.rules.moves import Shift, play, shifts
from edderkopp.rules.position import settle
from tests.devices import Device, RefusedError
from tests.positions import game, record, run
from tests.strategies import check_until

FULL = "KD | KD | KC | KC | AD | AC"
ONE_GAP = record("spider4", f"<2D> 8S 7H 6H | 9D | | QC | {FULL}")


def carried(position, move):
    """As if the rules let the cards go together."""
    columns, (source, target, size) = list(position.columns), move
    columns[target] = columns[target]._replace(up=columns[target].up + columns[source].up[-size:])
    columns[source] = settle(columns[source].down, columns[source].up[:-size], [])
    return position._replace(columns=tuple(columns))


def by_the_rules(position, move):
    """The fewest moves of the sequence's own cards, breadth first. A card that is turned on the way is not built on."""
    own, goal = set(position.columns[move.source].up[-move.size :]), carried(position, move)
    hidden = set(position.columns[move.source].down)
    steps = {position: 0}
    queue = [position]
    for before in queue:
        for shift in shifts(before):
            if before.columns[shift.source].up[-shift.size] in own and not hidden & {*before.columns[shift.target].up}:
                if (after := play(before, shift)) == goal:
                    return steps[before] + 1
                if after not in steps:
                    steps[after] = steps[before] + 1
                    queue.append(after)
    return None


@st.composite
def mixed_sequences(draw):
    suits = draw(st.lists(st.sampled_from("SH"), min_size=2, max_size=5).filter(lambda some: len(set(some)) > 1))
    cards = " ".join(RANKS[7 - row] + suit for row, suit in enumerate(suits))
    under, target = draw(st.sampled_from(["", "<7D>", "7D", "6D", "QD"])), draw(st.sampled_from(["9D", ""]))
    others = draw(st.permutations(["", "", *(rank + "C" for rank in "98765KKQQJJAA")]))
    table = " | ".join([f"{under} {cards}", target, *others[:7], "AD"])
    return game("spider4", table).position, Shift(0, 1, len(suits))


def test_the_steps_are_legal_change_nothing_else_and_are_as_few_as_a_search_by_the_rules_finds():
    def check(drawn):
        position, move = drawn
        line = fewest_steps(position, move)
        assert (line and len(line)) == by_the_rules(position, move)
        assert not line or reduce(play, line, position) == carried(position, move)
        return line and len(line) > 5

    check_until(mixed_sequences(), check, {None: 15, False: 15, True: 15})


@pytest.mark.parametrize(
    ("table", "size", "steps", "lacking"),
    [
        (f"8S 7H | 9D | | QC | {FULL}", 2, 3, 0),
        (f"8S 7H | 9D | 8C | QC | {FULL}", 2, 3, 0),
        (f"8S 7H | 9D | QD | QC | {FULL}", 2, None, 1),
        (f"<2D> 8S 7H 6S | 9D | QD | QC | {FULL}", 3, None, 2),
        (f"<2D> 9H 8S 7S 6H | TD | | 8C | {FULL}", 4, 9, 0),  # The spades must part.
        (f"<5D> 3H 2S AS | 4D | {run('S', low='3')} | QC | {FULL}", 3, None, 1),  # That run would leave.
    ],
)
def test_steps_and_what_is_lacking(table, size, steps, lacking):
    position, move = game("spider4", table).position, Shift(0, 1, size)
    line = fewest_steps(position, move)
    assert (line and len(line), columns_lacking(position, move)) == (steps, lacking)


def test_only_a_descending_sequence_that_the_rules_will_not_lift_is_mixed():
    position = game("spider4", "<TD> QS 9S 8H 7H").position
    assert [is_mixed_sequence(position, 0, size) for size in range(1, 6)] == [False, False, True, False, False]
    assert not is_mixed_sequence(game("scorpion", "9S 8H").position, 0, 2)


def asking(tab, op, **fields):
    return tab.act({"op": op, "card": tab.view["columns"][0][1]["id"], **fields})


@pytest.mark.parametrize(
    ("intent", "details"),
    [
        ({"op": "move", "to": 1}, {"steps": 3, "to": 1}),
        ({"op": "tap"}, {"steps": 3, "to": 1}),
        ({"op": "move", "to": 2}, {"columns": 1}),
        ({"op": "move", "to": 2, "inSteps": True}, {"columns": 1}),
        ({"op": "move", "to": 3, "inSteps": True}, {}),
    ],
)
def test_the_refusal_keeps_its_rule_and_says_what_can_be_done(intent, details):
    tab = Device().tab()
    tab.load(ONE_GAP)
    with pytest.raises(RefusedError) as refusal:
        asking(tab, **intent)
    assert (refusal.value.problem["code"], refusal.value.problem["details"], tab.moves) == ("not_a_run", details, "")


def test_the_steps_count_singly_and_go_back_and_forth_as_one_also_after_a_reload():
    device = Device()
    tab = device.tab()
    tab.load(ONE_GAP)
    score = tab.view["score"]
    asking(tab, "tap", inSteps=True)
    assert (tab.moves, tab.view["score"]) == ("1-3x2 1-2x1 3-2x2", score - 3)
    assert [step["to"] for step in tab.game["steps"]] == [2, 1, 1]
    tab = device.tab().play("2-3x2")
    assert tab.game["steps"] == []
    for op in ("undo", "undo", "redo", "undo"):
        tab.act({"op": op})
        assert tab.game["steps"] == []
    assert tab.moves.split()[4:] == list("uuuurrruuu")


def test_the_same_moves_made_by_hand_are_undone_singly():
    tab = Device().tab()
    tab.load(ONE_GAP)
    asking(tab, "tap", inSteps=True)
    tab.act({"op": "undo"})
    tab.play("1-3x2 1-2x1 3-2x2").act({"op": "undo"})
    assert tab.moves.endswith("3-2x2 u")
