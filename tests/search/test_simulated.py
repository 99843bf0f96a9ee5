"""The skill rating on simulated players that it was not fitted to. `build.py bench skill` has the full figures."""

from statistics import mean

import pytest

from edderkopp.history.figures.own_choices import own_choices
from edderkopp.search.work import finish
from edderkopp.teach import chances
from edderkopp.teach.judging import judge_game
from edderkopp.teach.skill import scale_of
from tools.bench.skill import TRICKS, left_early, ratings
from tools.simulated.driver import Simulator
from tools.simulated.games import play_and_judge, saved_game
from tools.simulated.kinds import TESTED, sees

pytestmark = pytest.mark.compiler
VARIANT = "spider2"
DEALS = range(9_001, 9_121)
NOISE = 0.04
"""About twice the standard error of a difference between two players' mean ratings on so many deals."""


@pytest.fixture(scope="module")
def simulator(tmp_path_factory):
    return Simulator(tmp_path_factory.mktemp("simulator"))


def skill(games):
    return mean(rating.skill for rating in ratings(scale_of(VARIANT), games))


@pytest.mark.parametrize("variant", ["spider2", "spider4", "spiderette2"])
def test_the_simulator_judges_as_the_package_does(simulator, variant):
    games = play_and_judge(simulator, sees(5, takes_hints=0.1), variant, range(1, 4))
    chances.chance.forget()
    for game in games:
        assert finish(judge_game(*finish(own_choices(saved_game(variant, game.number, game.log))))) == game.judged


def test_players_are_rated_near_their_share_of_wins(simulator):
    for name in ("sees 3", "sees 8, deals early", "sees 12, plain values"):
        games = play_and_judge(simulator, TESTED[name], VARIANT, DEALS)
        assert skill([game.judged for game in games]) == pytest.approx(mean(game.won for game in games), abs=0.12)


def test_undoing_peeking_hints_and_leaving_bad_games_do_not_raise_the_skill_and_hints_do_not_lower_it(simulator):
    def games(**habits):
        return [game.judged for game in play_and_judge(simulator, sees(5, **habits), VARIANT, DEALS)]

    plain = games()
    tricked = {name: games(**habits) for name, habits in TRICKS.items()} | {"leaves": [*map(left_early, plain)]}
    assert [name for name, each in tricked.items() if skill(each) > skill(plain) + NOISE] == []
    assert [name for name, each in tricked.items() if "hints" in name and skill(each) < skill(plain) - NOISE] == []
