import pytest

from edderkopp import Game, IllegalMoveError
from tests.positions import column, game, run

FULL = "KS | KS | 9S | 9S | 7S | 7S | 5S | 5S | 3S | 3S"


def refusal(played, move):
    """The reason that a move is refused, having checked that it changed nothing."""
    before = (played.position, played.score, list(played.log))
    with pytest.raises(IllegalMoveError) as error:
        played.play(move)
    assert (played.position, played.score, played.log) == before
    assert move not in played.legal_moves
    return error.value.code


def test_a_card_goes_on_the_next_rank_of_any_suit():
    played = game("spider2", "8H | 9S", moves="1-2x1")
    assert (column(played, 1), column(played, 2)) == ("", "9S 8H")


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        ("8H | TS", "1-2x1", "wrong_rank"),
        ("8H | 8S", "1-2x1", "wrong_rank"),
        ("8H | 7S", "1-2x1", "wrong_rank"),
        ("KH | AS", "1-2x1", "on_ace"),
        ("8H 7S | 9S", "1-2x2", "not_a_run"),
        ("8H 6H | 9S", "1-2x2", "not_a_run"),
        ("8H 7S | 9S", "1-2", "not_a_run"),
        ("<8H> 7H | 9S", "1-2x2", "face_down"),
        ("8H | 9S", "1-2x2", "too_few_cards"),
        ("8H | 9S", "3-2x1", "nothing_there"),
        ("8H | 9S", "1-1x1", "same_column"),
        ("8H | 9S", "1-11x1", "no_such_column"),
        ("8H | 9S", "0-2x1", "no_such_column"),
        ("8H | 9S", "d", "stock_empty"),
        ("8H | 9S", "u", "nothing_to_undo"),
        ("8H | 9S", "r", "nothing_to_redo"),
    ],
)
def test_a_refused_move_has_its_reason_and_changes_nothing(table, move, reason):
    assert refusal(game("spider2", table), move) == reason


def test_any_tail_of_a_run_moves():
    played = game("spider2", "8H 7H 6H | 8S", moves="1-2x2")
    assert (column(played, 1), column(played, 2)) == ("8H", "8S 7H 6H")


@pytest.mark.parametrize(("move", "moved"), [("1-2x1", "6H"), ("1-2x2", "7H 6H"), ("1-2", "8H 7H 6H")])
def test_an_empty_column_takes_any_card_or_run(move, moved):
    assert column(game("spider2", "9S 8H 7H 6H |", moves=move), 2) == moved


def test_an_uncovered_card_turns_up():
    assert column(game("spider2", "<2S> <3S> 8H | 9S", moves="1-2"), 1) == "<2S> 3S"


def test_a_whole_run_leaves_and_the_card_under_it_turns():
    played = game("spider2", f"<5H> {run('S', low='2')} | AS", moves="2-1")
    assert (column(played, 1), len(played.position.runs)) == ("5H", len(played.opening.runs) + 1)


def test_a_run_of_mixed_suits_stays():
    assert column(game("spider2", f"{run('S', low='2')} | AH", moves="2-1"), 1).endswith("2S AH")


def test_a_face_down_card_is_no_part_of_a_run():
    played = game("spider1", f"<KS> {run('S', 'Q', '2')} | AS", moves="2-1")
    assert column(played, 1) == f"<KS> {run('S', 'Q')}"


def test_a_deal_lays_one_card_on_each_column_from_the_left():
    played = game("spider1", FULL, stock=f"{run('S', 'T')} QS QS", moves="d")
    assert [column(played, n)[-2:] for n in range(1, 11)] == run("S", "T").split()
    assert played.position.deals_left == 1


def test_a_deal_completes_runs_in_several_columns_and_undo_brings_them_back():
    table = f"{run('S', low='2')} | <4S> {run('H', low='2')} | 9S | 9S | 7S | 7S | 5S | 5S | 3S | 3S"
    played = game("spider2", table, stock="AS AH", moves="d")
    assert (column(played, 1), column(played, 2)) == ("", "4S")
    assert [cards[0].suit for cards in played.position.runs[-2:]] == ["S", "H"]
    played.play("u")
    assert played.position == played.opening


@pytest.mark.parametrize("variant", ["spider1", "spiderette1"])
def test_no_deal_while_a_column_is_empty(variant):
    played = game(variant, f"{run('S', low='2')} |", stock="AS")
    assert refusal(played, "d") == "column_empty"


def test_with_fewer_cards_than_columns_the_deal_is_allowed():
    assert "d" in game("spider1", run("S", low="5"), stock="4S 3S 2S AS").legal_moves
    assert refusal(game("spider1", run("S", low="4"), stock="3S 2S AS"), "d") == "column_empty"


def test_relaxed_spider_deals_onto_empty_columns():
    assert column(game("relaxed1", f"{run('S', low='3')} |", stock="2S AS", moves="d"), 2) == "AS"


def test_spiderette_deals_three_rows_and_then_three_cards():
    played = Game.deal("spiderette4", 1)
    played.play("d d d d")
    assert [each.height for each in played.position.columns] == [5, 6, 7, 7, 8, 9, 10]
    assert refusal(played, "d") == "stock_empty"


def test_scorpion_moves_a_jumbled_group():
    assert column(game("scorpion", "3D 8H KC 2S | 9H | | | | | AD", moves="1-2"), 2) == "9H 8H KC 2S"


@pytest.mark.parametrize(("move", "reason"), [("1-2", "wrong_suit"), ("1-3x1", "kings_only")])
def test_scorpion_builds_in_suit_and_keeps_empty_columns_for_kings(move, reason):
    assert refusal(game("scorpion", "8H | 9D | | | | | AD"), move) == reason


def test_scorpion_takes_a_king_with_its_load_to_an_empty_column():
    assert column(game("scorpion", "5D KS 7H | | | | | | AD", moves="1-2"), 2) == "KS 7H"


def test_scorpion_deals_to_the_first_three_columns_at_any_time():
    played = game("scorpion", f"{run('S', low='4')} |", stock="AS 2S 3S", moves="d")
    assert [column(played, n)[-2:] for n in range(1, 5)] == ["AS", "2S", "3S", ""]


@pytest.mark.parametrize(("variant", "runs"), [("spider4", 8), ("spiderette4", 4), ("scorpion", 4), ("simon", 4)])
def test_the_last_run_wins(variant, runs):
    played = game(variant, f"{run('S', low='2')} | AS")
    assert not played.won
    played.play("2-1")
    assert (played.won, len(played.position.runs), played.legal_moves) == (True, runs, [])
