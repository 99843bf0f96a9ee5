"""Showing the game on the table to others: as a link to its deal or to a win, as text, or as a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypedDict

from ...history.figures import reports
from ...history.history import GamePosition
from ...history.transfer.links import position_link, with_result, write_link
from ..panel import Commands, Panel
from ..scheduler import Flow
from ..words import Words, deal_name, phrase, written

if TYPE_CHECKING:
    from ..page import Page


class Invitation(TypedDict):
    link: str
    """What follows the `#`."""
    words: Words
    isWin: bool


class Sharing(TypedDict):
    deal: Words
    invitation: Invitation | None
    """None while a card that has come is yet to be picked."""


def commands(page: Page, shown: Callable[[], GamePosition], index: Callable[[], int] = lambda: -1) -> Commands:
    """`shown` gives the game that the table shows, and `index` how many moves of its line have been made there."""

    def share() -> Flow[None]:
        game = shown()
        is_won_here = game.play.won and game.key == page.history.current.key
        praise = (yield from reports.praise(page.history)) if is_won_here else None
        has_link = game.play.number is not None or game.play.position.awaited is None
        sharing = Sharing(deal=_name(game), invitation=invitation(game, praise) if has_link else None)
        page.open_panel(Panel("share", sharing, scope=page.mode.position))

    def copy() -> None:
        from ...play.forms import typed  # A start has no need of it.

        page.open_panel(Panel("copy", typed.write(shown().play.positions[index()]), scope=page.mode.position))

    return {"share": share, "copy": copy, "exportGame": lambda: page.transfers.export_game(shown())}


def invitation(game: GamePosition, praise: reports.Praise | None = None) -> Invitation:
    """With the result of the player's win that has this `praise`. Without a number, it has the cards as they lie."""
    play = game.play
    attempt = game.attempt
    link = write_link(play.opening.variant.id, play.number)
    if not (link and praise and attempt.sequence_number):
        link = link or position_link(play.opening if play.won else play.position)
        return Invitation(link=link, words=phrase("share.text", name=_name(game)), isWin=False)
    key = "share.hinted" if praise.hints else "share.win"
    result = {"score": play.score, "moves": play.move_count, "time": written("time", attempt.seconds)}
    words = phrase("share.helped" if praise.helper else key, name=_name(game), n=praise.hints, **result)
    return Invitation(link=with_result(link, play.score, attempt.seconds), words=words, isWin=True)


def _name(game: GamePosition) -> Words:
    return deal_name(game.play.opening.variant.id, game.play.number)
