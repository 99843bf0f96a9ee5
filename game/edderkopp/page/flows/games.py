"""Another game on the table: the panel New game, links, restarts, and bringing a game back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, TypedDict

from ...history.games.days import day_of
from ...history.history import Outcome
from ...history.table import switching
from ...history.table.device import RecentGame
from ...play.game import Game
from ...rules.errors import EdderkoppError
from ...rules.unseen import unknown_deal
from ...rules.variants import VARIANTS, find_variant
from ..panel import Commands, Panel
from ..scheduler import Flow, Standing
from ..screen import Offer, offer
from ..words import Words, cause, deal_name, phrase, sentences

if TYPE_CHECKING:
    from ..page import Page

_NEW_GAMES = ("new", "winnable", "friendly", "helpedBefore")


def commands(page: Page) -> Commands:
    """These can be given in every mode."""
    return {
        "new": lambda: page.open_panel(NewGamePanel(page)),
        "again": lambda: deal_random(page, page.history.current.game.opening.variant),
        "link": lambda text: page.start(open_link(page, text), page.scope),
        "resume": partial(_resume, page),
        "playAgain": partial(_play_again, page),
        "follow": partial(_follow, page),
        "firstSuits": partial(_choose_first_suits, page),
    }


def standing_tasks(page: Page) -> Standing:
    """The next winnable deal is found ahead of time and stored, so that there is no wait."""
    variant = chosen_variant(page)
    is_wanted = page.setting("winnableOnly") and not page.setting("friendlyOnly")
    if not is_wanted or variant in page.history.device.winnable:
        return {}
    return {("winnable", variant): partial(page.later("solver.find_winnable"), variant, "background")}


def chosen_variant(page: Page) -> str:
    chosen = page.setting("variant")
    return chosen if chosen in VARIANTS else page.history.current.game.opening.variant


def is_todays_deal_unplayed(page: Page) -> bool:
    return page.today not in (*page.history.device.days, day_of(page.history.current.game.opening.number))


def show_change(page: Page, outcome: Outcome, words: Words | None = None, *offers: Offer) -> None:
    """The player has chosen a game. That ends the mode, and the welcome of a first visit."""
    page.close_panel()
    page.return_to_game()
    if outcome.notice:
        _end_welcome(page)
    if outcome.notice in _NEW_GAMES and outcome.back and outcome.back != page.memory.last_ending_at:
        page.memory.left_for = {page.history.current.key: outcome.back}
    tell(page, outcome, words, *offers)


def _end_welcome(page: Page) -> None:
    """The page shows it for as long as no tip has been seen."""
    if not page.setting("tipsSeen"):
        page.change_settings(tipsSeen=["welcome"])


def tell(page: Page, outcome: Outcome, words: Words | None = None, *offers: Offer) -> None:
    """Say what has happened, in other `words` than the usual ones if they are given."""
    opening = page.history.current.game.opening
    if outcome.notice and not words:
        friend: Mapping[str, object] = page.history.device.to_beat.get(opening.key) or {}
        words = phrase(f"outcome.{outcome.notice}", name=deal_name(opening.variant, opening.number), **friend)
    if outcome.back:
        offers += (offer("resume", "offer.back", outcome.back, name="back"),)
    if words and (outcome.notice or offers):
        page.say(words, *offers)
    elif words:
        page.say_briefly(words)


def deal_random(page: Page, variant: str) -> None:
    """It is a friendly or a winnable one if the player has asked for that."""
    page.close_panel()
    page.search(_deal_random(page, variant))


def _deal_random(page: Page, variant: str) -> Flow[None]:
    history = page.history
    if page.setting("friendlyOnly"):
        from ...teach.friendly import draw

        outcome = yield from switching.deal_friendly(history, variant, draw(variant))
    elif page.setting("winnableOnly"):
        if variant not in history.device.winnable:
            page.say_searching(phrase("winnable.looking"))
            yield from page.later("solver.find_winnable")(variant, "awaited")
        outcome = switching.deal_winnable(history, variant)
    else:
        outcome = switching.begin(history, Game.deal(variant))
    show_change(page, outcome)


def open_link(page: Page, text: str, *, is_start: bool = False, is_first_visit: bool = False) -> Flow[None]:
    """The link in the page's address."""
    try:
        outcome = yield from switching.open_link(page.history, text)
    except EdderkoppError as error:
        page.say_briefly(sentences(phrase("link.bad"), cause(error)))
        return
    _end_welcome(page)  # Its choice of suits would replace the deal that was asked for.
    if not is_start:
        show_change(page, outcome)
    elif not is_first_visit:
        tell(page, outcome)
    elif outcome.notice == "challenge":
        # Nothing was displaced, and nothing else is news to the player.
        tell(page, Outcome("challenge"))


def restart(page: Page) -> None:
    show_change(page, switching.restart(page.history))


def _resume(page: Page, key: str) -> Flow[None]:
    show_change(page, (yield from switching.resume(page.history, key)))


def _play_again(page: Page, key: str) -> Flow[None]:
    show_change(page, (yield from switching.play_again(page.history, key)))


def _follow(page: Page, variant: str) -> None:
    """Begin a game that has just been dealt elsewhere."""
    show_change(page, switching.begin(page.history, Game(unknown_deal(find_variant(variant)))))


def _choose_first_suits(page: Page, variant: str) -> None:
    """In the welcome. A player who has begun to move meanwhile keeps that game."""
    if not page.setting("tipsSeen") and page.history.current.is_untouched:
        page.return_to_game()
        switching.begin(page.history, Game.deal(variant))


class NewGame(TypedDict):
    recent: list[RecentGame]
    error: Words | None
    """What is wrong with the number that was typed."""


class NewGamePanel(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__("new", NewGame(recent=[], error=None), {"start": self._start, "clearError": self._complain})
        self._page = page
        page.start(self._load(), self.scope)

    def _load(self) -> Flow[None]:
        recent = yield from switching.recent_games(self._page.history)
        self._data = self._data | {"recent": recent}

    def _complain(self, error: Words | None = None) -> None:
        self._data = self._data | {"error": error}

    def _start(self, typed: str) -> Flow[None]:
        """A whole link may be pasted in place of a number."""
        page = self._page
        if not typed.strip():
            deal_random(page, chosen_variant(page))
            return
        try:
            show_change(page, (yield from switching.open_link(page.history, typed.strip(), chosen_variant(page))))
        except EdderkoppError as error:
            self._complain(cause(error))
