"""The trainer of the wide valuation and of the guide."""

import pytest

from edderkopp.rules.dealing import deal
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach.network import SCALE, WEIGHTS, shipped_weights
from edderkopp.search.coach.wide_weights import BROAD, block_size
from tools.train import rounds
from tools.train.driver import Settings, Trainer
from tools.train.rounds import fit_guide, train
from tools.train.start import starting_weights
from tools.twin.driver import Twin
from tools.twin.weights import Valuations, shipped

pytestmark = pytest.mark.compiler
NARROW = shipped_weights("spider4")
WIDE = shipped("spider4").wide
FIRST_FINE = 2 * block_size(BROAD)


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    return Trainer(tmp_path_factory.mktemp("trainer"))


@pytest.fixture(scope="module")
def twin(tmp_path_factory):
    return Twin(tmp_path_factory.mktemp("twin"))


@pytest.fixture
def trained(trainer):
    def after(count, variant, folder):
        settings = Settings(deal(VARIANTS[variant], 1), WIDE, games=400, nodes=50, rate=0.01, seed=7)
        return train(trainer, settings, count, folder)

    return after


def test_training_that_is_resumed_ends_where_unbroken_training_does(trained, tmp_path):
    first = trained(2, "spiderette1", tmp_path / "broken")
    resumed = trained(3, "spiderette1", tmp_path / "broken")
    assert WIDE != first != resumed
    assert resumed == trained(3, "spiderette1", tmp_path / "unbroken")


def test_a_guides_fit_that_is_stopped_goes_on_to_where_an_unbroken_one_ends(trainer, tmp_path, monkeypatch):
    settings = Settings(deal(VARIANTS["spider4"], 1), WIDE, games=100, nodes=100, rate=0.002, seed=1)
    unbroken = fit_guide(trainer, settings, tmp_path / "unbroken")
    play = trainer.guide
    first_games = []

    def stopped_once(settings, games, states):
        guide = play(settings, games, states=states)
        first_games.append(games.start)
        if first_games == [0, 30]:
            raise KeyboardInterrupt
        return guide

    monkeypatch.setattr(rounds, "GUIDE_ROUND", 30)
    monkeypatch.setattr(trainer, "guide", stopped_once)
    with pytest.raises(KeyboardInterrupt):
        fit_guide(trainer, settings, tmp_path / "broken")
    assert fit_guide(trainer, settings, tmp_path / "broken") == unbroken
    assert first_games == [0, 30, 30, 60, 90]
    assert unbroken != [weight for stage in NARROW for weight in stage]


@pytest.mark.parametrize(("variant", "changes"), [("spider4", True), ("spiderette4", False)])
def test_only_four_suit_spider_changes_the_weights_that_all_share(trained, tmp_path, variant, changes):
    assert (trained(2, variant, tmp_path)[:FIRST_FINE] != WIDE[:FIRST_FINE]) == changes


def test_training_afresh_starts_near_the_narrow_valuation(twin):
    openings = [deal(VARIANTS["spider4"], number) for number in range(1, 11)]
    narrow, wide = (
        [line[0].value for _, line in twin.appraise(Valuations(NARROW, weights), openings, 50)]
        for weights in ((), starting_weights(NARROW, seed=1))
    )
    assert wide == pytest.approx(narrow, abs=SCALE / 2)


def test_a_fitted_guide_by_itself_begins_a_game_as_the_second_look_does_more_often(trainer, twin, tmp_path):
    openings = [deal(VARIANTS["spider4"], number) for number in range(1, 601)]
    fitted = fit_guide(trainer, Settings(openings[0], WIDE, games=1_500, nodes=100, rate=0.002, seed=1), tmp_path)
    guide = [fitted[first : first + WEIGHTS] for first in range(0, len(fitted), WEIGHTS)]

    def like_beginnings(narrow):
        games = (twin.play(Valuations(narrow, wide), openings, 100) for wide in ((), WIDE))
        return sum(alone.split()[:20] == looked.split()[:20] for (_, alone), (_, looked) in zip(*games, strict=True))

    assert like_beginnings(guide) > 1.2 * like_beginnings(NARROW)
