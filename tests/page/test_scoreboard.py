"""The scoreboard after a game and in the statistics."""

from tests.positions import THROWN_AWAY, record, run, winning_line


def score_of(number):
    return 900 - len(winning_line("spiderette1", number))


def after_win(tab):
    return tab.let_time_pass().sheet["scoreboard"]


def test_a_win_is_placed_among_the_five_best_own_wins_with_their_dates(tab, device):
    numbers = sorted((1, 2, 3, 5, 7, 8), key=score_of, reverse=True)
    dates = []
    for day, number in enumerate(numbers, 1):
        device.set_day(f"2026-12-{day:02}")
        dates.append(after_win(tab.win(number))["best"][-1]["date"])
    board = after_win(tab)
    assert [(best["place"], best["score"], best["date"], best["isThisGame"]) for best in board["best"]] == [
        (place, score_of(number), dates[place - 1], place == 6) for place, number in enumerate(numbers, 1)
    ]
    assert [round((later - dates[0]) / 86_400_000) for later in dates] == [*range(6)]
    assert [board[name] for name in ("played", "won", "share", "streak")] == [6, 6, 1, 6]
    assert len(tab.statistics()["scoreboards"][0]["best"]) == 5


def test_a_win_with_help_is_won_but_is_not_among_the_best(tab):
    board = after_win(tab.win(1).lose(2).lose(4).win(3, by="coach"))
    assert [board[name] for name in ("played", "won", "share", "streak", "bestStreak")] == [4, 2, 0.5, 0, 1]
    assert [(best["score"], best["isThisGame"]) for best in board["best"]] == [(score_of(1), False)]


def test_it_follows_a_dead_end_too_and_goes_with_its_message(tab):
    tab.deal("scorpion", 37).play(THROWN_AWAY["moves"]).finish_jobs()
    assert (tab.screen["sheet"]["name"], tab.sheet["played"], tab.sheet["share"]) == ("loss", 1, 0)
    assert tab.press("close").screen["sheet"] is None
    assert tab.press("ending").sheet["played"] == 1


def test_it_follows_a_game_that_is_left_for_a_new_one_until_the_first_move(tab):
    tab.win(1).deal("spiderette1", 2).play("d").deal("spider2", 1)
    assert [tab.sheet[name] for name in ("variant", "played", "won", "streak")] == ["spiderette1", 2, 1, 0]
    assert tab.play("d").screen["sheet"] is None
    assert tab.do("again").sheet["variant"] == "spider2"
    assert tab.do("leave").screen["sheet"] is None


def test_a_game_has_it_once_and_an_untouched_one_not_at_all(tab):
    assert tab.deal("spider2", 1).do("again").screen["sheet"] is None
    assert after_win(tab.win(1))
    assert tab.do("again").screen["sheet"] is None


def test_cards_that_do_not_count_have_none(tab):
    assert after_win(tab.load(record("spiderette1", f"{run('S', low='2')} | AS")).play("2-1x1")) is None


def test_it_shows_a_removal_that_was_made_while_the_result_was_up(tab):
    assert after_win(tab.win(1).win(2))["played"] == 2
    first = tab.do("statistics").panel["statistics"]["games"][1]["key"]
    assert after_win(tab.do("remove", first).do("closePanel"))["played"] == 1


def test_the_statistics_have_a_family_side_by_side_and_the_time_of_every_attempt(tab):
    # The game's clock goes a second a move here.
    tab.deal("spider2", 1).play("d d d").do("restart").play("d d").deal("scorpion", 1).play("d")
    found = tab.statistics("spider4")
    boards = [(board["variant"], board["played"], board["share"], board["seconds"]) for board in found["scoreboards"]]
    assert boards == [("spider1", 0, None, 0), ("spider2", 1, 0, 5), ("spider4", 0, None, 0)]
    assert found["seconds"] == 6
