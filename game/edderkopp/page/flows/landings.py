"""What a link opens: a deal at once, and a game or a match only once the player has seen what it is and has chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from ...history.games.keys import Key
from ...history.history import Outcome
from ...history.table import switching
from ...history.table.in_progress import replay
from ...history.transfer.importing import open_anybodys_game
from ...history.transfer.links import read_new_game, sealed_link, sender_of
from ...history.transfer.sent_games import SentGame, go_on, known_copy, read_sent
from ...play.game import Game
from ...rules.errors import EdderkoppError
from ..panel import Commands, Panel
from ..scheduler import Flow
from ..screen import close_offer
from ..words import Words, cause, deal_name, phrase, sentences, written
from . import games

if TYPE_CHECKING:
    from ..page import Page


class GameLanding(TypedDict):
    deal: Words
    standing: Words
    """How far the game has got, and what it has used."""
    goingOn: Words
    watching: Words
    """What each of the two choices would mean."""


def open_link(page: Page, text: str, *, is_first_visit: bool = False) -> Flow[None]:
    """The link in the page's address."""
    try:
        yield from follow_link(page, text, is_first_visit=is_first_visit)
    except EdderkoppError as error:
        page.say(sentences(phrase("link.bad"), cause(error)), close_offer("closeMessage"))


def follow_link(page: Page, text: str, *, is_first_visit: bool = False) -> Flow[None]:
    """One that cannot be read raises."""
    link = sealed_link(text)
    if link and link.kind == "match":
        yield from page.later("matches.receive")(link.text)
        return
    if link:
        from ...history.transfer.game_links import read_game_link  # A start has no need of it.

        yield from offer_game(page, read_sent(read_game_link(link.text)))
        return
    if variant := read_new_game(text):
        page.change_settings(variant=variant)
        outcome = switching.begin(page.history, Game.deal(variant))
    else:
        outcome = yield from switching.open_link(page.history, text)
    _invite(page, outcome._replace(back=None) if is_first_visit else outcome, sender_of(text))


def _invite(page: Page, outcome: Outcome, sender: str) -> None:
    """To the deal that has just come to the table. A newcomer is told so in the welcome."""
    opening = page.history.current.game.opening
    words = phrase("invited.by" if sender else "invited", name=sender, deal=deal_name(opening.variant, opening.number))
    is_newcomer = not page.setting("tipsSeen")
    games.end_welcome(page)  # Its choice of suits would replace the deal that was asked for.
    left = Key.parse(outcome.back).place if outcome.back else None
    if is_newcomer and page.history.current.is_untouched and not (left and left.length):
        games.show_change(page, Outcome())
        page.return_to_game().invite(words)
    else:
        games.show_change(page, outcome, words if outcome.notice == "new" else None)


def offer_game(page: Page, sent: SentGame) -> Flow[None]:
    """No card of it is shown yet, since the player may want to play the same deal unaided."""
    if not sent.attempt.moves:
        yield from _play_deal(page, sent)
        return
    known = yield from known_copy(page.history, sent.game)
    is_own = sent.has_marks and known is not None and bool(known.game.sequence_numbers)
    opening = sent.game.opening
    whose = "own" if is_own else "marked" if sent.has_marks else "unmarked"
    watching = "own" if is_own else "numbered" if opening.number else "unnumbered"
    landing = GameLanding(
        deal=deal_name(opening.variant, opening.number),
        standing=_standing_words(sent),
        goingOn=phrase(f"continueGame.{whose}"),
        watching=phrase(f"watchGame.{watching}"),
    )
    watch = page.later("review.watch_own" if is_own else "review.watch")
    commands: Commands = {
        "continueGame": lambda: take_as_own(page, sent),
        "watchGame": lambda: watch(sent),
    }
    if opening.number and not is_own:
        commands["playDeal"] = lambda: _play_deal(page, sent)
    page.open_panel(Panel("landing", landing, commands))


def take_as_own(page: Page, sent: SentGame) -> Flow[None]:
    if sent.has_marks:
        outcome = yield from go_on(page.history, sent)
    else:
        outcome = (yield from open_anybodys_game(page.history, sent.record())).outcome
    opening = sent.game.opening
    is_further = page.history.current.attempt.moves != sent.attempt.moves
    words = phrase("import.further" if is_further else "import.game", name=deal_name(opening.variant, opening.number))
    games.show_change(page, outcome, words)


def _play_deal(page: Page, sent: SentGame) -> Flow[None]:
    games.show_change(page, (yield from switching.open_deal(page.history, replay(sent.game, ""))))


def _standing_words(sent: SentGame) -> Words:
    result = sent.attempt.result
    seconds = sent.attempt.seconds
    return sentences(
        phrase("landing.won" if result.won else "landing.unfinished", n=result.moves, score=result.score),
        seconds > 0 and phrase("landing.time", time=written("time", seconds)),
        sent.has_marks and games.marks_words(sent.game.marks_of_result),
    )
