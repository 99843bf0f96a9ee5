"""The analysis board, its review, and the ways back."""

import pytest

from edderkopp import from_record
from edderkopp.page.flows.game_review import GameReview
from edderkopp.page.sentences import reviewing
from edderkopp.teach.review import Point
from tests.devices import RefusedError, faces
from tests.positions import CARELESS, THROWN_AWAY, record, reviewed, winning_line
from tests.wording import spoken

MOVES = CARELESS["moves"].split()
STOCK = "3H 3D 3C 7S 7H 7D 7C JS JH"
TWINS = [
    record("spider4", f"<{hidden}> 5S | 6S | 3H | 4H | KH | KH | KD | KD | KC | KC", f"{first} {STOCK}", "3-4x1")
    for hidden, first in (("2S", "3S"), ("3S", "2S"))
]
"""They differ only in cards that are hidden."""


def after(moves):
    return faces(from_record(CARELESS | {"moves": moves}))


def look(tab):
    return tab.do("review").do("look")


def review(tab):
    return tab.do("review").do("confirm").finish_jobs()


@pytest.fixture
def tab(tab):
    return tab.deal("spider2", 6)


def test_the_board_has_the_moves_not_undone_and_looking_is_free(tab):
    before = tab.play("5-4x1 d u 7-10x1 d").dump()
    listed = look(tab).screen["moveList"]
    assert [[(spoken(move["words"]), move["brings"]) for move in moves] for moves in listed] == [
        [("4♠ onto 5♠", "turn"), ("8♥ onto 9♥", "turn"), ("deal a row", None)]
    ]
    for index in range(4):
        shown = tab.do("goTo", index).table
        assert faces(shown) == after(["5-4x1", "7-10x1", "d"][:index])
        assert (shown["moves"], shown["canUndo"], shown["canRedo"]) == (index, index > 0, index < 3)
    assert tab.dump() == before


def test_a_stored_win_opens_at_its_cards_with_the_verdict_and_leads_back_to_the_statistics(tab):
    won = tab.win(7).play("u u").deal("simon", 1).statistics()["games"][0]["key"]
    assert (tab.do("reviewStored", won).table["moves"], tab.view["link"]) == (0, "simon/1")
    verdict = tab.finish_jobs().do("goTo", 0).said
    assert (tab.do("goTo", 999).table["won"], tab.said) == (True, verdict)
    assert ("playOn" in tab.do("goTo", 3).commands, tab.do("leave").panel["variant"]) == (False, "spiderette1")


@pytest.mark.parametrize("tried", ["1-2x1", "d"])
def test_a_try_ends_at_news_and_neither_it_nor_the_coach_tells_of_hidden_cards(tab, tried):
    seen = []
    for twin in TWINS:
        review(tab.load(twin)).do("goTo", 0)
        verdict = tab.play(tried).finish_jobs().said
        with pytest.raises(RefusedError, match="try_over"):
            tab.act({"op": "tap", "card": 0})
        seen.append((tab.table, verdict, tab.do("goTo", 0).do("hint").said))
    assert seen[0] == seen[1]


def test_the_board_steps_along_the_game_or_a_side_line_and_the_games_own_move_is_no_side_line(tab):
    def places(moves):
        return [(tab.play([move]).sheet["strip"]["at"], tab.sheet["line"]) for move in moves.split()]

    look(tab.play("5-4x1 d")).do("goTo", 1)
    assert places("7-10x1 u r r u u u") == [
        *[(1, "own"), (1, "game"), (1, "own"), (1, "own"), (1, "game")],
        *[(0, "game")] * 2,
    ]
    assert places("5-4x1 d r") == [(1, "game"), (2, "game"), (2, "game")]
    assert tab.moves == "5-4x1 d"


def test_in_a_won_game_a_side_line_goes_on_past_news(tab):
    tab.win(7).do("review").do("goTo", 0).play("d d").finish_jobs()
    assert faces(tab.table) == faces(from_record({"variant": "spiderette1", "number": 7, "moves": "d d"}))
    assert tab.keys[0].startswith("try.")


def test_playing_on_from_the_board_or_going_back_is_so_many_undos_and_no_help(tab):
    targets = tab.play(MOVES[:12]).do("goBack").panel
    assert targets == [{"before": "deal", "index": 9, "undos": 3}, {"before": "turn", "index": 7, "undos": 5}]
    assert tab.do("rewind", 9).view["score"] == 500 - 12 - 3
    look(tab).do("goTo", 7).press("play-on")
    assert (tab.mode, tab.view["undos"], tab.cost()) == ("play", 5, "streak")


def test_a_review_opens_on_the_worst_mistake_where_other_moves_are_held_against_the_coachs(tab):
    mistake = reviewed(tab.play([*MOVES[:32], "d"]).history.current.play)[1].mistakes[0]
    assert review(tab).said.startswith("Move 33: a mistake. You dealt. ")
    assert tab.said.endswith(f"Your choice costs about {round(100 * mistake.cost)} wins in 100 games.")
    first, *rest = map(str, mistake.better.moves)
    assert tab.play([first]).finish_jobs().keys == ["try.sameSoFar"]
    assert tab.play("d").finish_jobs().said.startswith("This would be a mistake.")
    assert tab.play(["u", *rest]).finish_jobs().keys == ["try.same"]
    assert f"Step 1 of {1 + len(rest)}" in tab.do("goTo", 32).do("hint").said
    assert tab.do("leave").moves.split() == [*MOVES[:32], "d"]


def test_the_mistakes_follow_each_other_and_a_player_who_looks_around_is_left_in_place(tab):
    indexes = sorted(mistake.index for mistake in reviewed(from_record(CARELESS))[1].mistakes)
    tab.play(MOVES).do("review").do("confirm")
    assert tab.do("goTo", 0).finish_jobs().sheet["strip"]["at"] == 0
    assert [tab.do("nextMistake").sheet["strip"]["at"] for _ in indexes] == indexes
    assert ("nextMistake" in tab.commands, tab.do("previousMistake").sheet["strip"]["at"]) == (False, indexes[-2])


def test_a_solution_that_was_shown_has_no_mistakes_and_gets_no_praise(tab):
    tab.play([*MOVES[:32], "d"], by="solution")
    assert (review(tab).sheet["badges"], tab.keys) == ([], ["review.nothing", "review.notOwn"])


def test_the_overview_tells_where_the_game_was_lost_and_leads_back_there(tab):
    overview = tab.load(THROWN_AWAY).do("review").do("hindsight").finish_jobs().panel
    assert "until move 1, which lost it" in spoken(overview["turningPoint"])
    assert spoken(overview["coachGame"]).startswith("The coach")
    assert (tab.do("rescue").mode, tab.moves) == ("play", "d 2-5x3 u u")


def test_only_a_good_game_is_praised_and_luck_is_told_in_words(tab):
    aided = GameReview(tab.win(7).history.on_table).aided
    _, summary = reviewed(
        from_record({"variant": "spiderette1", "number": 7, "moves": winning_line("spiderette1", 7)[:2]})
    )
    summary = summary._replace(mistakes=[], cards="unkind")
    verdicts = [reviewing.verdict_words("spider4", summary._replace(is_good=each), aided) for each in (True, False)]
    assert [spoken(verdict)[:11] for verdict in verdicts] == ["Well played", "No one choi"]
    said = spoken(reviewing.luck_words("spider4", [Point(0, 0.42, None), Point(1, 0.0, None)], summary))
    assert said.endswith("42% at the start, 0% at the end. On the whole, the cards that came lowered that chance.")
