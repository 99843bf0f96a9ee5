"""Playing in a match: starting one, being invited, going from deal to deal, and giving a deal up."""

from functools import partial
from typing import TypedDict

from ...history.figures.standings import on_deal
from ...history.games.matches import LENGTHS, NAME_LIMIT, Match, Participant, plain_name
from ...history.storage.tasks import Task
from ...history.table import match_play
from ...history.table.match_play import Field
from ...history.table.switching import open_deal
from ...history.transfer.match_links import read_match_link
from ...rules.dealing import random_number
from ...rules.errors import EdderkoppError, InputError
from ...rules.variants import find_variant
from ..page import Page
from ..panel import Panel
from ..scheduler import Flow, Question
from ..sentences import matches as wording
from ..words import Words, cause, phrase, sentences, written
from .coach_games import coach_result
from .endings import MatchNews
from .games import day_of_match, show_change

COACH = "coach"
"""Its id among the players."""


class NewMatch(TypedDict):
    lengths: list[int]
    nameLimit: int
    error: Words | None


def join(page: Page, match: Match, counts_after: int | None = None) -> Task[Field]:
    """Whoever plays a day's deal is in its match from their first move, whenever they first look at the standings."""
    if day_of_match(match, page.today):
        counts_after = 0
    return match_play.join(page.history, match, page.now // 1000, counts_after=counts_after)


def _open_standings(page: Page, match: Match, news: Words | None = None, deal: int | None = None) -> None:
    page.later("standings.open_standings")(match.key, deal, news)


class NewMatchPanel(Panel):
    def __init__(self, page: Page) -> None:
        form = NewMatch(lengths=[*LENGTHS], nameLimit=NAME_LIMIT, error=None)
        super().__init__("newMatch", form, {"startMatch": self._start})
        self._page = page

    def _start(self, variant: str, deals: int, is_strict: bool, name: str) -> None:
        page = self._page
        try:
            if not plain_name(name):
                raise InputError("no_name")
        except EdderkoppError as error:
            self._data = self._data | {"error": cause(error)}
            return
        page.change_settings(name=plain_name(name))
        numbers = tuple(random_number() for _ in range(deals))
        _open_standings(page, Match(find_variant(variant).id, numbers, is_strict), phrase("match.started"))


def open_new_match(page: Page) -> None:
    page.open_panel(NewMatchPanel(page))


def receive(page: Page, sealed: str) -> Flow[None]:
    """A link to a match. Its sender comes into the standings."""
    sender = read_match_link(sealed)
    is_own = yield from match_play.add_player(page.history, sender)
    _open_standings(page, sender.match, wording.received_words(sender, is_own=is_own))


def play_deal(page: Page, key: str, deal: int) -> Flow[None]:
    """Begin it, or go on with it."""
    match = Match.parse(key)
    outcome = yield from open_deal(page.history, match.replay(deal))
    page.history.keep_device(page.history.device.with_match_deal(match, deal))
    place = len(match.numbers) > 1 and phrase("match.deal", n=deal + 1, total=len(match.numbers))
    words = sentences(place or phrase("match.onlyDeal"), wording.rule_words(match))
    show_change(page, outcome, None if outcome.notice == "helpedBefore" else words)


def open_match_on_table(page: Page) -> Flow[None]:
    """A game that is in no match begins one of its deal: a challenge."""
    match, _ = yield from _match_on_table(page)
    _open_standings(page, match)


def give_up_on_table(page: Page) -> Flow[None]:
    is_challenge = page.match_on_table is None
    match, deal = yield from _match_on_table(page)
    yield from give_up(page, match, deal, asks=not is_challenge)


def give_up(page: Page, match: Match, deal: int, *, asks: bool = True) -> Flow[None]:
    if asks:
        yield Question("giveUp", None, ["confirm"])
    field = yield from join(page, match)
    page.history.keep_device(page.history.device.with_match_deal(match, deal))
    yield from match_play.give_up(page.history, field.own, deal, page.now // 1000)
    page.history.keep_device(page.history.device.with_result_in(match, deal))
    _open_standings(page, match, deal=deal)


def _match_on_table(page: Page) -> Task[tuple[Match, int]]:
    game = page.history.current.game
    number = game.opening.number or 0
    if match := page.match_on_table:
        return match, match.numbers.index(number)
    match = Match(game.opening.variant, (number,), bool(page.setting("strict")) and not any(game.marks))
    page.history.keep_device(page.history.device.with_match_deal(match, 0))
    yield from join(page, match, min(game.sequence_numbers) - 1 if game.sequence_numbers else None)
    return match, 0


def follow_match(page: Page, match: Match) -> Flow[None]:
    """While one of its deals lies on the table, the coach plays that too. A win becomes the player's result."""
    current = page.history.current
    deal = match.numbers.index(current.game.opening.number or 0)
    if not current.play.won:
        yield from coach_result(page, match, deal, "background")
        return
    own, others = yield from join(page, match)
    tell = partial(MatchNews, current.key, match.key, next(iter(own.open_deals), None))
    result = own.results[deal]
    is_this_win = result is not None and result.moves == current.attempt.moves
    day = day_of_match(match, page.today)
    about = phrase("match.wonDay", day=written("day", day)) if day else None
    page.memory.match_news = tell(sentences(about, not is_this_win and phrase("match.resultStands")))
    if not is_this_win:
        return
    coach = yield from coach_result(page, match, deal, "shown")
    ranked = on_deal([own, Participant.new(match, COACH).with_result(deal, coach), *others], deal)
    place = next(each.place for each in ranked if each.player == own)
    coachs = phrase("match.coachWon", score=coach.score) if coach.won else phrase("match.coachLost")
    page.memory.match_news = tell(sentences(about, phrase("match.place", place=place, total=len(ranked)), coachs))
