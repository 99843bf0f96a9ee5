"""The state machine's runs, and proof that it finds the kinds of fault that it is there for."""

from functools import partial
from itertools import count

import pytest

from edderkopp.history.storage.archive import Archive
from edderkopp.page.flows import games, solver
from edderkopp.page.help import may_undo
from edderkopp.page.modes import editor, exercise
from edderkopp.page.modes.play import PlayMode
from edderkopp.page.page import Page
from edderkopp.search import work
from tests.page.machine import Machine

STEPS = 1000
MOST_RUNS = 25
RARE = {
    *(("play", name) for name in ("finish", "ending", "plan", "closeWarning", "cancelImport")),
    *(("picking", "unpick"), ("playback", "step"), ("exercise", "goTo"), ("editor", "done")),
    *(("analysis", name) for name in ("nextMistake", "previousMistake", "playOn", "rescue")),
    *(("panel which", "reading-0"), ("panel whichSuits", "spider4"), ("panel warning", "confirm")),
    *(("panel match", "watchResult"), ("panel landing", "continueGame"), ("play", "giveUp"), ("play", "continueGame")),
}
"""Commands that are listed only deep within a mode. A machine that stayed near the surface would miss them."""


@pytest.fixture(autouse=True)
def counted_time(monkeypatch, small_budget):
    """A search is cut into the same slices on every computer."""
    monkeypatch.setattr(work, "monotonic", count(0, 0.001).__next__)
    monkeypatch.setattr(solver, "monotonic", count(0, 0.1).__next__)


def runs(first_seed=0):
    """One visitor goes through them all."""
    visitor = None
    for seed in range(first_seed, first_seed + MOST_RUNS):
        visitor = Machine(seed, visitor).run(STEPS).visitor
        yield visitor


@pytest.mark.timeout(300)
def test_every_listed_command_and_offer_is_driven_in_every_mode():
    for visitor in runs():
        if not (missed := visitor.untried | (RARE - visitor.given.keys())):
            break
    assert missed == set()


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("first_seed", [100, 200])
def test_more_seeds(first_seed):
    *_, visitor = runs(first_seed)
    assert visitor.given.total() > MOST_RUNS * STEPS / 3


def restart_the_hidden_game(monkeypatch):
    monkeypatch.setattr(exercise._Practising, "_try_again", lambda mode: games.restart(mode.page))


def ask_the_solver_from_the_editor(monkeypatch):
    def commands(mode):
        asking = {"canWin": lambda: mode.page.search(solver.can_win(mode.page))}
        return listed(mode) | (asking if may_undo(mode.page) else {})

    listed = editor.EditorMode.commands
    monkeypatch.setattr(editor.EditorMode, "commands", commands)


def offer_what_strict_mode_refuses(monkeypatch):
    def commands(mode):
        return listed(mode) | {"canWin": partial(mode._search, "solver.can_win")}

    listed = PlayMode.commands
    monkeypatch.setattr(PlayMode, "commands", commands)


def forget_a_game_that_is_left(monkeypatch):
    def put(archive, stored):
        kept = keep(archive, stored)
        if len(stored.game.attempts) > 1:
            archive.put_row(kept.rows[0], None)
        return kept

    keep = Archive.put
    monkeypatch.setattr(Archive, "put", put)


def obey_a_tap_that_was_meant_for_another_mode(monkeypatch):
    obey = Page.obey
    monkeypatch.setattr(Page, "obey", lambda page, name, values, _=None: obey(page, name, values))


@pytest.mark.parametrize(
    ("put_back", "finding"),
    [
        (restart_the_hidden_game, "the hidden game has moved"),
        pytest.param(offer_what_strict_mode_refuses, "is refused: .*problem.strict", marks=pytest.mark.slow),
        (forget_a_game_that_is_left, "a game is lost|game_not_found"),
        pytest.param(
            ask_the_solver_from_the_editor, "a hidden game has been changed or marked", marks=pytest.mark.slow
        ),
        pytest.param(obey_a_tap_that_was_meant_for_another_mode, "hidden game", marks=pytest.mark.slow),
    ],
)
def test_it_finds_a_fault_that_is_put_back(monkeypatch, put_back, finding):
    put_back(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        list(runs())
