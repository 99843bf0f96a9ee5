"""The ways into the analysis board: a review or a plain look back, one mistake, and the plan behind a hint."""

from functools import partial

from ...rules.errors import IllegalMoveError
from ..help import ask_for_help
from ..modes.analysis import AnalysisMode
from ..page import Page
from ..scheduler import Flow
from ..words import cause
from .hints import show_hint


def review_game(page: Page) -> None:
    """Of the game on the table."""
    page.search(_open(page, page.history.current.key, None, from_statistics=False))


def review_stored(page: Page, key: str, index: int | None = None) -> None:
    """Of a game in the statistics. With an `index`, it opens on the mistake after so many moves."""
    page.search(_open(page, key, index, from_statistics=True))


def open_plan(page: Page) -> Flow[None]:
    if hint := page.return_to_game().shown_hint:
        game = yield from page.history.recall(hint.key)
        AnalysisMode(page, game, partial(show_hint, page, hint)).begin(hinted=hint.plan)


def _open(page: Page, key: str, index: int | None, *, from_statistics: bool) -> Flow[None]:
    """Where a review costs something or cannot be given, the player may still look through the game, which is free."""
    game = yield from page.history.recall(key)
    refused = None
    try:
        is_reviewed = yield from ask_for_help(page, "review", game, may_look=True)
    except IllegalMoveError as error:
        is_reviewed = False
        refused = error
    go_back = partial(page.obey, "statistics", [game.play.opening.variant.id])
    is_stuck = yield from page.dead_ends.search(game)
    mode = AnalysisMode(page, game, go_back if from_statistics else None, is_stuck=is_stuck)
    mode.begin(index if is_reviewed else None)
    if is_reviewed:
        mode.start_review(index, goes_to_worst=index is None)
    elif refused and game.play.line:
        page.say_briefly(cause(refused))
