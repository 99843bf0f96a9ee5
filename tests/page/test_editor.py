"""Entering a position: the editor's keys, a pasted text as its preview, and the position's link."""

from random import Random

import pytest

from edderkopp import Game
from edderkopp.history.transfer.links import position_link, read_position
from edderkopp.play.forms import typed
from edderkopp.rules.errors import InputError
from tests.devices import Device, RefusedError
from tests.positions import coached
from tests.sweeps import EVERY_VARIANT

SHOWING = typed.write(Game.deal("spider4", 617).opening)


class Typist:
    def __init__(self, variant=None, text=None):
        self.tab = Device().tab()
        entry = self.tab.ask("preview", text=text)[0]["entry"] if text else self.tab.ask("new_entry", variant=variant)
        self.state = self.tab.ask("edit", entry=entry)

    def press(self, op, value="", **more):
        key = {"op": op, "number" if isinstance(value, int) else "value": value, **more}
        self.state = self.tab.ask("edit", entry=self.state["entry"], key=key)
        return self

    @property
    def column(self):
        return self.state["entry"]["columns"][self.state["entry"]["column"]][1]

    def marked(self):
        view = self.state["view"]
        return [card["face"] for column in view["columns"] for card in column if card["id"] in view["marks"]["faults"]]


@pytest.mark.parametrize("variant", EVERY_VARIANT)
def test_a_table_that_is_tapped_in_becomes_that_position_and_its_link_opens_it_elsewhere(variant):
    position = coached(variant, 3, 30).position
    typist = Typist(variant).press("number", position.deals_left)
    for down, up in position.columns:
        typist.press("number", len(down))
        for card in up:
            assert str(card) in typist.state["choices"]
            typist.press("card", str(card))
        typist.press("next")
    assert (typist.state["fault"], len(typist.state["view"]["runs"])) == (None, len(position.runs))
    typist.tab.ask("play_entry", entry=typist.state["entry"])
    friend = Device().tab(f"https://example.org/#{typist.tab.ask('position_link')}.")
    assert [tab.ask("columns") for tab in (typist.tab, friend)] == [typed.write(position)] * 2


def test_a_run_goes_in_as_its_two_ends_and_a_card_that_is_used_up_cannot_be_chosen():
    typist = Typist("spiderette4").press("number", 0).press("number", 0).press("card", "9S").press("next")
    typist.press("number", 1).press("card", "KS").press("ask", "run_end")
    assert typist.state["choices"] == ["TS", "JS", "QS"]
    assert typist.press("card", "TS").column == "KS QS JS TS"
    assert "QS" not in typist.state["choices"]
    with pytest.raises(RefusedError, match="card_extra"):
        typist.press("card", "QS")


def test_any_card_can_be_mended_and_a_column_can_be_typed():
    typist = Typist("spider2").press("type", "3").press("type", "2 Ks-10s 4♥, knh")
    assert typist.press("go", 0, after=2).press("erase").press("card", "AH").column == "KS AH JS TS 4H JH"
    assert (typist.state["entry"]["columns"][0][0], len(typist.state["view"]["stock"])) == ("?? ??", 3)


def test_a_pasted_tables_faults_are_marked_and_the_cursor_is_at_the_first():
    typist = Typist(text=SHOWING.replace("9C", "7S").replace("TH", "7S").replace("4D", "7s").replace("2C", "2X"))
    assert (typist.marked(), typist.state["entry"]["column"]) == (["7S", "7S", "7S", ""], 0)
    typist.press("erase").press("card", "9C").press("go", 4).press("card", "2C")
    assert (typist.marked(), typist.state["fault"]) == ([], None)


def test_a_paste_whose_cards_do_not_tell_the_suits_lists_them_and_json_has_no_preview():
    tab = Device().tab()
    text = typed.write(Game.deal("spider2", 617).opening)
    assert tab.ask("preview", text=text)[0]["variants"] == ["spider2", "spider4"]
    assert tab.ask("preview", text=text, variant="spider2")[0]["variants"] == ["spider2"]
    assert tab.ask("preview", text='{"variant": "simon", "number": 1}') == []


@pytest.mark.parametrize("variant", ["spider2", "scorpion", "simon"])
def test_no_series_of_keys_breaks_the_editor(variant):
    chance = Random(1)
    typist = Typist(variant)
    for _ in range(400):
        card = chance.choice("A5JK") + chance.choice("SHC")
        keys = [("card", card)] * 4 + [("number", chance.randint(0, 7)), ("go", chance.randint(0, 9)), ("erase",)]
        keys += [("ask", chance.choice(["deals", "face_down", "run_end"])), ("type", f"{card}-2S"), ("previous",)]
        keys += [("variant", chance.choice([variant, "spiderette1", "simon"]))]
        try:
            typist.press(*chance.choice(keys))
        except RefusedError as error:
            assert "internal" not in str(error)  # noqa: PT017


def test_a_link_keeps_known_cards_in_either_case_and_one_that_is_cut_short_is_refused():
    opening = Game.deal("spider4", 617).opening
    link = position_link(opening)
    assert read_position(link.lower()) == read_position(link) == opening
    with pytest.raises(InputError, match="cut short"):
        read_position(link[:80])
