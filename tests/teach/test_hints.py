"""What a hint says. test_claims.py holds all of it against the rules, over many games."""

from edderkopp import Game
from edderkopp.rules.moves import DEAL
from edderkopp.search import work
from edderkopp.search.coach import explore, recall
from edderkopp.teach.hints import advice
from tests.claims.hearing import hear_hints
from tests.positions import best_idea, coached, forget, game, ideas, run

BLOCKED = "KH | KH | KD | KD | KC | KC"


def test_a_dig_is_told_in_the_stages_that_a_player_would_name():
    played = game("spider4", f"<2S> 3D 9S 8H 7C | TH | | | {BLOCKED[5:]} | 4C")
    outline = best_idea(played).outline
    hear_hints(played, 0)
    stages = [(purpose.kind, purpose.card, len(moves)) for purpose, moves in outline.stages]
    assert stages == [("across", "8H", 3), ("turn", "3D", 2)]
    steps = [(step.purpose.kind, step.purpose.card) for step in outline.steps]
    assert steps == [("free", "8H"), ("free", "9S"), ("put_back", "7C"), ("free", "3D"), ("turn", "3D")]


def test_a_borrowed_column_is_not_called_freed():
    played = Game.deal("spider4", 1)
    while (advised := best_idea(played)).outline.spare != "borrowed":
        played.step(advised.hint.move)
    assert any(not column.height for column in played.position.columns)
    hear_hints(played, 0)


def test_with_eight_empty_columns_the_plan_runs_to_the_deal():
    played = game("spider1", f"{run('S', low='6')} | {run('S', low='6')}", stock="AS 2S 3S 4S 5S AS 2S 3S 4S 5S")
    advised = best_idea(played)
    hear_hints(played, 0)
    steps = advised.outline.steps
    assert (advised.hint.reason, len(steps), steps[0].split, advised.dealing) == ("fill", 9, "fill", "all_turned")


def test_time_to_deal_says_why():
    advised = best_idea(game("spider4", f"<2S> 5S | 9S | AH | AD | {BLOCKED}", stock="3S 3H 3D 3C 7S 7H 7D 7C JS JH"))
    assert (advised.outline.moves, advised.dealing) == ([DEAL], "no_turn")


def test_the_coach_keeps_to_the_other_idea_that_the_player_took():
    followed = 0
    for moves in (24, 10, 40):
        played = coached("spider2", 617, moves)
        for other in ideas(played)[1:]:
            first, *rest = other.outline.moves
            played.step(first)
            if rest:
                followed += 1
                assert best_idea(played).outline.moves == rest
            played.play("u")
    assert followed >= 2


def test_another_idea_is_about_as_good_or_worse():
    twins = game("spider4", f"<2S> 5S | <3S> 5S | 6S | 6S | {BLOCKED}", stock="3S 3H 3D 3C 7S 7H 7D 7C JS JH")
    assert [each.rank for each in ideas(twins)][:2] == ["best", "as_good"]
    ranks = {each.rank for moves in range(12) for each in ideas(coached("spider2", 617, moves))[1:]}
    assert ranks == {"as_good", "worse"}


def test_a_hint_can_be_paused_all_the_way_and_goes_on_where_it_was_left(monkeypatch):
    wide_open = game("spider4", "<2S> 3D 9S 8H 7C 2H | TH 5S | 6D 4S | JD 2C | | | | | 4C 3H | 8D")
    valued, rectified = [0], explore.rectified

    def counting(inputs):
        valued[-1] += 1
        return rectified(inputs)

    monkeypatch.setattr(explore, "rectified", counting)
    forget()
    for _ in advice(recall(wide_open.positions)):
        valued.append(0)
    whole = sum(valued)
    assert (whole > 10_000, max(valued) < 200) == (True, True)
    forget()
    valued[:] = [0]
    for _ in zip(range(100), advice(recall(wide_open.positions)), strict=False):
        pass
    work.finish(advice(recall(wide_open.positions)))
    assert valued == [whole]
