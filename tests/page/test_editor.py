"""Entering a position: the editor's keys, a pasted text as its preview, and the position's link."""

from contextlib import suppress
from random import Random

import pytest

from edderkopp import Game
from edderkopp.history.transfer.links import position_link, read_position
from edderkopp.play.forms import typed
from edderkopp.rules.errors import InputError
from tests.devices import Device, RefusedError, faces
from tests.positions import coached
from tests.sweeps import EVERY_VARIANT

SHOWING = typed.write(Game.deal("spider4", 617).opening)


class Typist:
    def __init__(self, variant=None, text=None):
        self.tab = Device().tab()
        if text:
            self.tab.do("paste").do("openText", text, "")
        else:
            self.tab.do("enter", variant, None)

    def press(self, op, value="", **more):
        self.tab.do("press", {"op": op, "number" if isinstance(value, int) else "value": value, **more})
        return self

    @property
    def column(self):
        return " ".join(faces(self.tab.table)[self.tab.sheet["column"]])

    def marked(self):
        view = self.tab.table
        return [card["face"] for column in view["columns"] for card in column if card["id"] in view["marks"]["faults"]]


@pytest.mark.parametrize("variant", EVERY_VARIANT)
def test_a_table_that_is_tapped_in_becomes_that_position_and_its_link_opens_it_elsewhere(variant):
    position = coached(variant, 3, 30).position
    typist = Typist(variant).press("number", position.deals_left)
    for down, up in position.columns:
        typist.press("number", len(down))
        for card in up:
            assert str(card) in typist.tab.sheet["choices"]
            typist.press("card", str(card))
        typist.press("next")
    assert (typist.tab.sheet["isWhole"], len(typist.tab.table["runs"])) == (True, len(position.runs))
    (invitation,) = typist.tab.do("done").offers["sendLink"]["values"]
    friend = Device().tab(f"https://example.org/#{invitation['link']}.")
    assert [tab.do("copy").panel for tab in (typist.tab, friend)] == [typed.write(position)] * 2


def test_a_run_goes_in_as_its_two_ends_and_a_card_that_is_used_up_cannot_be_chosen():
    typist = Typist("spiderette4").press("number", 0).press("number", 0).press("card", "9S").press("next")
    typist.press("number", 1).press("card", "KS").press("ask", "run_end")
    assert typist.tab.sheet["choices"] == ["TS", "JS", "QS"]
    assert typist.press("card", "TS").column == " KS QS JS TS"
    assert "QS" not in typist.tab.sheet["choices"]
    with pytest.raises(RefusedError, match="card_extra"):
        typist.press("card", "QS")


def test_any_card_can_be_mended_and_a_column_can_be_typed():
    typist = Typist("spider2").press("type", "3").press("type", "2 Ks-10s 4♥, knh")
    assert typist.press("go", 0, after=2).press("erase").press("card", "AH").column == "  KS AH JS TS 4H JH"
    assert len(typist.tab.table["stock"]) == 3


def test_a_table_that_is_begun_outlasts_undo_and_redo_a_reload_and_leaving():
    tab = Typist("simon").press("card", "9S").press("card", "8S").tab
    assert faces(tab.play("u").table)[0] == ["9S"]
    assert faces(tab.play("r").reloaded().table)[0] == ["9S", "8S"]
    assert faces(tab.do("leave").do("enter", "simon", tab.device.draft["entry"]).table)[0] == ["9S", "8S"]
    assert (tab.do("done").mode, tab.keys[0].startswith("problem.")) == ("editor", True)


def test_a_pasted_tables_faults_are_marked_and_the_cursor_is_at_the_first():
    typist = Typist(text=SHOWING.replace("9C", "7S").replace("TH", "7S").replace("4D", "7s").replace("2C", "2X"))
    assert (typist.marked(), typist.tab.sheet["column"]) == (["7S", "7S", "7S", ""], 0)
    typist.press("erase").press("card", "9C").press("go", 4).press("card", "2C")
    assert (typist.marked(), typist.tab.sheet["isWhole"]) == ([], True)


def test_a_paste_whose_cards_do_not_tell_the_suits_asks_for_them_and_json_has_no_preview(tab):
    text = typed.write(Game.deal("spider2", 617).opening)
    assert tab.do("paste").do("openText", text, "").panel == ["spider2", "spider4"]
    assert tab.do("spider4").table["variant"] == "spider4"
    assert tab.do("paste").do("openText", text, "spider2").table["variant"] == "spider2"
    assert tab.do("paste").do("openText", '{"variant": "simon", "number": 1}', "").table["link"] == "simon/1"


@pytest.mark.parametrize("variant", ["spider2", "scorpion", "simon"])
def test_no_series_of_keys_breaks_the_editor(variant):
    chance = Random(1)
    typist = Typist(variant)
    for _ in range(400):
        card = chance.choice("A5JK") + chance.choice("SHC")
        keys = [("card", card)] * 4 + [("number", chance.randint(0, 7)), ("go", chance.randint(0, 9)), ("erase",)]
        keys += [("ask", chance.choice(["deals", "face_down", "run_end"])), ("type", f"{card}-2S"), ("previous",)]
        keys += [("variant", chance.choice([variant, "spiderette1", "simon"]))]
        with suppress(RefusedError):
            typist.press(*chance.choice(keys))
        assert (typist.tab.mode, "problem.internal" in typist.tab.keys) == ("editor", False)


def test_a_link_keeps_known_cards_in_either_case_and_one_that_is_cut_short_is_refused():
    opening = Game.deal("spider4", 617).opening
    link = position_link(opening)
    assert read_position(link.lower()) == read_position(link) == opening
    with pytest.raises(InputError, match="cut short"):
        read_position(link[:80])
