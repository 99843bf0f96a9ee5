"""Showing the game on the table to others, or taking it elsewhere: as a link, as text, or as a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypedDict

from ...history.games.matches import Match
from ...history.history import GamePosition
from ...history.transfer.links import position_link, with_sender, write_link
from ...history.transfer.sent_games import to_send
from ...rules.errors import EdderkoppError
from ..panel import Commands, Panel
from ..scheduler import Flow
from ..words import Words, cause, deal_name, phrase
from .games import match_name

if TYPE_CHECKING:
    from ..page import Page

MatchItem = Literal["challenge", "sendResult", "sendLoss", "standings"]
"""How a game leads to its match, or to a new one of that deal."""


class Invitation(TypedDict):
    link: str
    """What follows the `#`."""
    words: Words


class Sharing(TypedDict):
    deal: Words
    game: Invitation | None
    """The whole game. None before the first move, and if it cannot be put in a link."""
    trouble: Words | None
    """Why it cannot."""
    cards: Invitation | None
    """The deal or the position alone. None while a card that has come is yet to be picked."""
    match: MatchItem | None


def commands(page: Page, shown: Callable[[], GamePosition], index: Callable[[], int] = lambda: -1) -> Commands:
    """`shown` gives the game that the table shows, and `index` how many moves of its line have been made there."""

    def copy() -> None:
        from ...play.forms import typed  # A start has no need of it.

        page.open_panel(Panel("copy", typed.write(shown().play.positions[index()]), scope=page.mode.position))

    return {
        "share": lambda: _share(page, shown(), index()),
        "copy": copy,
        "exportGame": lambda: page.transfers.export_game(shown()),
    }


def _share(page: Page, shown: GamePosition, index: int) -> Flow[None]:
    from ...history.transfer.game_links import write_game_link  # A start has no need of it.

    scope = page.mode.position
    play = shown.play
    has_cards = play.number is not None or play.position.awaited is None
    sharing = Sharing(
        deal=deal_name(play.opening.variant.id, play.number),
        game=None,
        trouble=None,
        cards=invitation(page, shown) if has_cards else None,
        match=_match_item(page) if page.mode.shows_game and play.number else None,
    )
    sent = yield from to_send(page.history, shown, index if 0 <= index < len(play.line) else None)
    try:
        if sent.attempt.moves:
            words = phrase("share.wonGame" if play.won else "share.game", name=_name(page, shown))
            sharing["game"] = Invitation(link=write_game_link(sent), words=words)
    except EdderkoppError as error:
        sharing["trouble"] = cause(error)
    page.open_panel(Panel("share", sharing, scope=scope))


def _match_item(page: Page) -> MatchItem:
    if page.history.current.play.won:
        return "sendResult"
    if page.dead_ends.on_table() and "giveUp" in page.mode.commands():
        return "sendLoss"
    return "standings" if page.match_on_table else "challenge"


def invitation(page: Page, game: GamePosition) -> Invitation:
    """To its deal. Without a number, it has the cards as they lie."""
    play = game.play
    link = write_link(play.opening.variant.id, play.number) or position_link(
        play.opening if play.won else play.position
    )
    return Invitation(link=with_sender(link, page.player_name), words=phrase("share.text", name=_name(page, game)))


def _name(page: Page, game: GamePosition) -> Words:
    """A day's deal is called so."""
    variant = game.play.opening.variant.id
    number = game.play.number
    return match_name(Match(variant, (number,), is_strict=False), page.today) if number else deal_name(variant, None)
