"""The ways into the analysis board: a review or a plain look back, one mistake, a hint's plan, and a game to watch."""

from collections.abc import Callable
from functools import partial

from ...history.games.keys import Key
from ...history.transfer.sent_games import SentGame, go_on, keep_to_watch
from ...rules.errors import IllegalMoveError
from ..help import ask_for_help
from ..modes.analysis import AnalysisMode
from ..page import Page
from ..scheduler import Flow
from ..words import Words, cause, phrase
from .games import end_welcome, show_change
from .hints import show_hint


def review_game(page: Page) -> None:
    """Of the game on the table."""
    page.search(open_review(page, page.history.current.key, None, None))


def review_stored(page: Page, key: str, index: int | None = None) -> None:
    """Of a game in the statistics. With an `index`, it opens on the mistake after so many moves."""
    page.search(open_review(page, key, index, partial(page.obey, "statistics", [Key.parse(key).variant])))


def open_plan(page: Page) -> Flow[None]:
    if hint := page.return_to_game().shown_hint:
        game = yield from page.history.recall(hint.key)
        AnalysisMode(page, game, partial(show_hint, page, hint)).begin(hinted=hint.plan)


def watch(
    page: Page, sent: SentGame, whose: Words | None = None, go_back: Callable[[], None] | None = None
) -> Flow[None]:
    """Somebody else's game, with its review. The player has been told that this is help with its deal."""
    game = yield from keep_to_watch(page.history, sent)
    end_welcome(page)
    page.close_panel()
    mode = AnalysisMode(page, game, go_back, watched=whose or phrase("watched.title"))
    mode.begin(sent.at)
    mode.start_review(goes_to_worst=False)


def watch_own(page: Page, sent: SentGame) -> Flow[None]:
    """The player's own game is reviewed on the usual terms."""
    show_change(page, (yield from go_on(page.history, sent)))
    page.search(open_review(page, page.history.current.key, sent.at, None))


def open_review(page: Page, key: str, index: int | None, go_back: Callable[[], None] | None) -> Flow[None]:
    """Where a review costs something or cannot be given, the player may still look through the game, which is free."""
    game = yield from page.history.recall(key)
    refused = None
    try:
        is_reviewed = yield from ask_for_help(page, "review", game, may_look=True)
    except IllegalMoveError as error:
        is_reviewed = False
        refused = error
    is_stuck = yield from page.dead_ends.search(game)
    mode = AnalysisMode(page, game, go_back, is_stuck=is_stuck)
    mode.begin(index if is_reviewed else None)
    if is_reviewed:
        mode.start_review(index, goes_to_worst=index is None)
    elif refused and game.play.line:
        page.say_briefly(cause(refused))
