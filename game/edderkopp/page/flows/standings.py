"""The panel of one match: its standings, each deal's results with a chart, and the link to send."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, TypedDict

from ...history.figures.standings import Ranked, in_all, on_deal
from ...history.games.matches import NAME_LIMIT, Match, Participant, plain_name
from ...history.games.saved import Attempt, Opening, SavedGame
from ...history.history import GamePosition
from ...history.table.help import cost_of
from ...history.table.in_progress import GameInProgress
from ...history.table.match_play import Field, key_of_own_result
from ...history.transfer.match_links import write_match_link
from ...history.transfer.sent_games import SentGame
from ...rules.errors import EdderkoppError, InputError
from ...search.coach import sight
from ...teach.chances import is_calibrated
from ...teach.review import Review
from ..help import HelpWarning
from ..page import Page
from ..panel import Commands, Panel
from ..scheduler import Flow, Question, Standing, job
from ..screen import Offer, offer
from ..sentences import matches as wording
from ..words import Words, cause, phrase, sentences
from . import matches, review
from .coach_games import coach_result
from .games import match_name
from .matches import COACH
from .sharing import Invitation


class PlayerLine(TypedDict):
    id: str
    kind: Literal["own", "coach", "friend"]
    name: Words
    place: int | None
    """None for a player who has no result on the deal that is shown."""
    points: float
    results: list[Words]
    """In brief on every deal, or in full on the one that is shown."""
    mayWatch: bool


class Curve(TypedDict):
    id: str
    points: list[tuple[int, float]]
    """The chance after so many moves. Empty while it is being worked out."""


class Standings(TypedDict):
    about: Words
    news: Words | None
    """What the link that has just been opened says."""
    deals: int
    shown: int | None
    """The deal whose results are shown. None for the sum of all."""
    players: list[PlayerLine]
    isWorking: bool
    """Whether the coach is still playing."""
    curves: list[Curve]
    """Two, once the player's own result on the deal stands."""
    hasScale: bool
    """Whether the curves may be read as percentages."""
    name: str
    nameLimit: int
    invitation: Invitation | None
    """None until the player has a name."""
    hasResults: bool
    error: Words | None
    play: Offer | None
    giveUp: Offer | None


def open_standings(page: Page, key: str, deal: int | None = None, news: Words | None = None) -> None:
    page.open_panel(StandingsPanel(page, Match.parse(key), news, deal))


class StandingsPanel(Panel):
    def __init__(self, page: Page, match: Match, news: Words | None, deal: int | None) -> None:
        super().__init__("match")
        self._page = page
        self._match = match
        self._news = news
        self._shown = 0 if len(match.numbers) == 1 else deal
        self._field: Field | None = None
        self._coach = Participant.new(match, COACH)
        self._compared: list[str] = []
        """The two players whom the player has chosen for the chart, if any."""
        self._curves: dict[tuple[int | None, str], list[tuple[int, float]]] = {}
        self._name_error: Words | None = None
        self._link: tuple[Participant | None, Invitation | None, Words | None] = (None, None, None)
        """The player as the link was last written for, and the link or why there is none."""

    def commands(self) -> Commands:
        commands: Commands = {"showDeal": self._show_deal, "rename": self._rename, "sendLink": lambda *_: None}
        if self._field and self._field.own.open_deals:
            commands["giveUpDeal"] = self._give_up
        watchable = self._watchable()
        if watchable:
            commands["watchResult"] = self._watch
        if len(watchable) > 1:
            commands["compare"] = self._compare
        return commands

    def standing_tasks(self) -> Standing:
        # Links open in new tabs, so another tab has often added a result.
        tasks: Standing = {(self, self._page.history.archive.times_forgotten): self._load, self: self._load_coach}
        for player in self._charted():
            if self._shown is not None and (self._shown, player.id) not in self._curves:
                tasks[self, self._shown, player.id] = partial(self._work_out_curve, self._shown, player)
        return tasks

    def _load(self) -> Flow[None]:
        self._field = yield from matches.join(self._page, self._match)

    def _load_coach(self) -> Flow[None]:
        for deal in self._coach.open_deals:
            result = yield from coach_result(self._page, self._match, deal, "shown")
            self._coach = self._coach.with_result(deal, result)

    def _players(self) -> list[Participant]:
        if not self._field:
            return []
        return [self._field.own._replace(name=self._page.player_name), self._coach, *self._field.others]

    # What the player does

    def _show_deal(self, deal: int | None) -> None:
        if len(self._match.numbers) > 1:
            self._shown = deal if deal in range(len(self._match.numbers)) else None

    def _rename(self, typed: str) -> None:
        try:
            self._page.change_settings(name=plain_name(typed))
            self._name_error = None
        except EdderkoppError as error:
            self._name_error = cause(error)

    def _give_up(self) -> None:
        if (deal := self._next_deal()) is not None:
            self._page.start(matches.give_up(self._page, self._match, deal), self._page.mode.scope)

    def _next_deal(self) -> int | None:
        """The one that is shown, or else the one on the table, or else the first that has no result."""
        open_deals = self._field.own.open_deals if self._field else []
        on_table = [deal for deal in open_deals if self._is_on_table(deal)]
        return next((deal for deal in (self._shown, *on_table, *open_deals) if deal in open_deals), None)

    def _is_on_table(self, deal: int) -> bool:
        return self._page.history.current.game.opening.key == self._match.deal_key(deal)

    # Other players' games

    def _watchable(self) -> list[Participant]:
        """Those with moves on the deal that is shown, the best first, once the player's own result there stands."""
        deal = self._shown
        if deal is None or not self._field or not self._field.own.results[deal]:
            return []
        ranked = (each.player for each in on_deal(self._players(), deal))
        return [player for player in ranked if (result := player.results[deal]) and result.moves]

    def _watch(self, player_id: str) -> None:
        player = next((each for each in self._watchable() if each.id == player_id), None)
        if player and self._shown is not None:
            self._page.start(self._open_game(player, self._shown), self._page.mode.scope)

    def _open_game(self, player: Participant, deal: int) -> Flow[None]:
        page = self._page
        go_back = partial(open_standings, page, self._match.key, deal)
        if player.is_own:
            key = yield from key_of_own_result(page.history, player, deal)
            if not key:
                raise InputError("game_not_found")
            page.close_panel()
            yield from review.open_review(page, key, None, go_back)
            return
        stored, _, opening = GameInProgress.begin(self._match.replay(deal))
        if (yield from cost_of(page.history, "coach", GamePosition(stored, "", opening))):
            warning = HelpWarning(about=phrase("about.watching"), cost=phrase("watchGame.numbered"))
            yield Question("warning", warning, ["confirm"])
        result = player.results[deal]
        attempt = Attempt.of(self._match.replay(deal, result.moves if result else ""))
        game = SavedGame(f"match-{player.id}", Opening.of(opening), (attempt,))
        yield from review.watch(page, SentGame(game, attempt), self._name_of(player), go_back)

    def _compare(self, first: str, second: str) -> None:
        self._compared = [first, second]

    def _charted(self) -> list[Participant]:
        """The two that have been chosen, or else the player and the best of the others."""
        watchable = {player.id: player for player in self._watchable()}
        if self._compared and all(each in watchable for each in self._compared):
            return [watchable[each] for each in self._compared]
        by_default = sorted(watchable.values(), key=lambda player: not player.is_own)[:2]
        return by_default if len(by_default) == 2 else []

    def _work_out_curve(self, deal: int, player: Participant) -> Flow[None]:
        result = player.results[deal]
        play = self._match.replay(deal, result.moves if result else "")
        points = yield from job(Review([*map(sight, play.positions)], play.line).chances(), "shown")
        self._curves[deal, player.id] = [(point.index, point.chance) for point in points]

    # What is shown

    def data(self) -> Standings | None:
        if not self._field:
            return None
        match = self._match
        invitation, trouble = self._invitation(self._field.own)
        play, give_up = self._offers()
        return Standings(
            about=sentences(phrase("match.about", name=match_name(match, self._page.today)), wording.rule_words(match)),
            news=self._news,
            deals=len(match.numbers),
            shown=self._shown,
            players=self._lines(),
            isWorking=bool(self._coach.open_deals),
            curves=[Curve(id=each.id, points=self._curves.get((self._shown, each.id), [])) for each in self._charted()],
            hasScale=is_calibrated(match.variant),
            name=self._page.player_name,
            nameLimit=NAME_LIMIT,
            invitation=invitation,
            hasResults=any(self._field.own.results),
            error=self._name_error or trouble,
            play=play,
            giveUp=give_up,
        )

    def _offers(self) -> tuple[Offer | None, Offer | None]:
        """To play the next deal, and to give it up."""
        deal = self._next_deal()
        if deal is None:
            return None, None
        is_begun = self._is_on_table(deal) and not self._page.history.current.is_untouched
        which = phrase("match.whichDeal", n=deal + 1) if len(self._match.numbers) > 1 else phrase("match.theDeal")
        words = phrase("match.goOn" if is_begun else "match.play", which=which)
        play = offer("playMatch", words, self._match.key, deal)
        is_meant = is_begun or self._shown == deal
        return play, offer("giveUpDeal", phrase("match.giveUp", which=which)) if is_meant else None

    def _invitation(self, own: Participant) -> tuple[Invitation | None, Words | None]:
        page = self._page
        named = own._replace(name=page.player_name)
        if named != self._link[0] and named.name:
            try:
                link = write_match_link(named._replace(updated=page.now // 1000))
                self._link = (named, Invitation(link=link, words=wording.sent_words(named, page.today)), None)
            except EdderkoppError as error:
                self._link = (named, None, cause(error))
        return self._link[1:] if named.name else (None, None)

    def _lines(self) -> list[PlayerLine]:
        players = self._players()
        deal = self._shown
        if deal is None:
            return [self._line(each, self._briefs(each.player)) for each in in_all(players)]
        lines = []
        for ranked in on_deal(players, deal):
            if result := ranked.player.results[deal]:
                words = [wording.result_words(result), wording.how_words(self._match, result)]
                lines.append(self._line(ranked, words[:1] if ranked.player.id == COACH else words))
        for player in sorted(players, key=lambda each: (each.name, each.id)):
            if not player.results[deal]:
                waiting = phrase("match.coachPlays" if player.id == COACH else "match.noResult")
                lines.append(self._line(Ranked(0, 0, player), [waiting]))
        watchable = {player.id for player in self._watchable()}
        return [line | {"mayWatch": line["id"] in watchable} for line in lines]

    def _briefs(self, player: Participant) -> list[Words]:
        return [wording.brief_words(self._match, result) for result in player.results]

    def _line(self, ranked: Ranked, results: Sequence[Words]) -> PlayerLine:
        player = ranked.player
        return PlayerLine(
            id=player.id,
            kind="own" if player.is_own else "coach" if player.id == COACH else "friend",
            name=self._name_of(player),
            place=ranked.place or None,
            points=ranked.points,
            results=[*results],
            mayWatch=False,
        )

    def _name_of(self, player: Participant) -> Words:
        """Players of the same name are numbered, alike on every device."""
        if player.id == COACH:
            return phrase("match.coach")
        if not player.name:
            return phrase("match.you")
        namesakes = sorted(each.id for each in self._players() if each.name == player.name)
        if len(namesakes) > 1:
            return phrase("match.namesake", name=player.name, number=namesakes.index(player.id) + 1)
        return phrase("match.name", name=player.name)
