"""The end of a game: the offer to finish it, a win's result, the scoreboard, and the ways out of a dead end."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypedDict

from ...history.figures import reports
from ...history.figures.scoreboard import Scoreboard
from ...history.storage.tasks import Need
from ...play.finish import routine_finish
from ...play.game import Game
from ...rules.cards import run_length
from ...rules.moves import Move
from ...rules.position import Position
from ..help import is_in_strict_match
from ..modes.mode import Message
from ..modes.playback import NextMove, Playback
from ..panel import Commands, Panel
from ..scheduler import Flow, Standing
from ..screen import Offer, OfferLook, Part, close_offer, offer
from ..words import Words, deal_name, phrase, sentences

if TYPE_CHECKING:
    from ..modes.play import PlayMode

_RUN_WORTH_NAMING = 7
"""More than half of a whole one."""


class WinResult(TypedDict):
    headline: Words
    deal: Words
    score: int
    moves: int
    seconds: int
    accuracy: int | None
    """None until it is known, and where there is too little to go by."""
    praise: Words
    compared: Words
    """With the others in its match."""
    offers: list[Offer]
    """The main one comes first."""
    scoreboard: Scoreboard | None


class MatchNews(NamedTuple):
    """What a win means in its match."""

    position_key: str
    match_key: str
    next_deal: int | None
    words: Words


class Ending:
    def __init__(self, mode: PlayMode) -> None:
        self._mode = mode
        self._page = mode.page
        self._finish: tuple[str, list[Move]] = ("", [])
        self._win: tuple[str, reports.Praise] | None = None
        self._scoreboard: tuple[str, Scoreboard | None] = ("", None)
        self._accuracy: tuple[str, int | None] = ("", None)
        """Each has the key of the position that it holds for."""

    def commands(self) -> Commands:
        has_ways = not is_in_strict_match(self._page, self._page.history.current.play)
        commands: Commands = {"ways": self._open_ways} if has_ways else {}
        if self._page.dead_ends.on_table():
            commands["ending"] = self._fetch
        elif self._finishing_moves():
            commands["finish"] = self._play_finish
        return commands

    def standing_tasks(self) -> Standing:
        page = self._page
        tasks: Standing = {}
        if page.history.current.play.won:
            tasks["win", self, page.history.current.key, self._is_in_statistics()] = self._work_out_win
        elif page.dead_ends.on_table() or page.history.current.key in page.memory.left_for:
            tasks["scoreboard", self, page.history.current.key, self._is_in_statistics()] = self._work_out_scoreboard
        has_ended = page.history.current.play.won or page.dead_ends.on_table()
        if has_ended and page.history.current.play.line:
            tasks["accuracy", self, page.history.current.key] = self._work_out_accuracy
        if page.dead_ends.on_table() is None and not self._finishing_moves():
            tasks["dead end", page.history.current.key] = lambda: page.dead_ends.search(
                page.history.on_table, "background"
            )
        return tasks

    def _is_in_statistics(self) -> bool:
        """Games can be removed there, so the figures are worked out again when that panel closes."""
        return self._page.panel is not None and self._page.panel.name == "statistics"

    def status(self) -> Message | None:
        page = self._page
        current = page.history.current
        if not page.dead_ends.on_table():
            finish = offer("finish", "offer.finish", look="main")
            return Message(phrase("finish.offer"), [finish]) if self._finishing_moves() else None
        if page.memory.ending_put_away_at == current.key:
            return Message(sentences(), [offer("ending", "loss.fetch")], has_controls=True)
        accuracy = self._known_accuracy()
        figure = None if accuracy is None else phrase("accuracy.result", n=accuracy)
        stuck = sentences(phrase("stuck"), *achievements(current.play), figure)
        words = stuck if current.play.line else phrase("loss.dead")
        return Message(words, [*self.ways_out(), close_offer("leave")])

    def ways_out(self) -> list[Offer]:
        """What a player can do when no way on is known."""
        page = self._page
        look: OfferLook = "plain" if page.history.current.play.line else "main"
        go_on = offer("again", "new.title", name="new", look=look)
        if page.match_on_table:
            command, words = ("giveUp", "giveUp.short") if self.may_give_up() else ("match", "standings.title")
            go_on = offer(command, words, look=look)
        if look == "main":
            return [go_on]
        return [offer("review", "review.title", look="main"), go_on, offer("ways", "ways.title")]

    def may_give_up(self) -> bool:
        """At a dead end, unless the player's result on the deal stands already."""
        page = self._page
        note = page.history.device.matches.get(page.history.current.game.opening.key)
        return bool(page.dead_ends.on_table()) and (note is None or note.is_open)

    def put_away(self) -> None:
        """A dead end's message and the scoreboard stay away, also after a lesson or a review."""
        if self._page.dead_ends.on_table() or self._known_scoreboard():
            self._page.memory.ending_put_away_at = self._page.history.current.key

    def _fetch(self) -> None:
        self._page.memory.ending_put_away_at = ""

    def _open_ways(self) -> None:
        self._page.open_panel(Panel("ways", scope=self._mode.position))

    def _finishing_moves(self) -> list[Move]:
        current = self._page.history.current
        if self._finish[0] != current.key:
            self._finish = (current.key, list(routine_finish(current.play.position)))
        return self._finish[1]

    def _play_finish(self) -> None:
        words = phrase("finish.running")
        moves = (NextMove(move, words) for move in self._finishing_moves())

        def find() -> Flow[NextMove | None]:
            yield Need(job="awaited")
            return next(moves, None)

        Playback(self._page, "finish_moves", words, find).begin()

    def _work_out_scoreboard(self) -> Flow[None]:
        """Of the game that has just been left for this one, or else of this one."""
        page = self._page
        key = page.history.current.key
        ended = page.memory.left_for.get(key, key)
        self._scoreboard = (key, (yield from reports.scoreboard_of_game(page.history, ended)))
        page.memory.last_ending_at = ended

    def _known_scoreboard(self) -> Scoreboard | None:
        key, scoreboard = self._scoreboard
        return scoreboard if key == self._page.history.current.key else None

    def _work_out_accuracy(self) -> Flow[None]:
        ended = self._page.history.on_table
        self._accuracy = (ended.key, (yield from self._page.later("accuracy.accuracy_of")(ended)))

    def _known_accuracy(self) -> int | None:
        key, accuracy = self._accuracy
        return accuracy if key == self._page.history.current.key else None

    def _work_out_win(self) -> Flow[None]:
        yield from self._work_out_scoreboard()
        praise = yield from reports.praise(self._page.history)
        yield Need(until="still")  # The cards dance first.
        self._win = (self._page.history.current.key, praise)

    def sheet(self) -> Part | None:
        current = self._page.history.current
        scoreboard = self._known_scoreboard()
        if scoreboard and not current.play.won and self._page.memory.ending_put_away_at != current.key:
            return Part(name="loss", data=scoreboard)
        if not self._win or self._win[0] != current.key:
            return None
        _, praise = self._win
        news = self._page.memory.match_news
        news = news if news and news.position_key == current.key else None
        result = WinResult(
            headline=_headline(praise),
            deal=deal_name(current.game.opening.variant, current.game.opening.number),
            score=current.play.score,
            moves=current.play.move_count,
            seconds=current.attempt.seconds,
            accuracy=self._known_accuracy(),
            praise=_praise_words(praise),
            compared=news.words if news else sentences(),
            offers=_ways_on(news),
            scoreboard=scoreboard,
        )
        return Part(name="win", data=result)


def _ways_on(news: MatchNews | None) -> list[Offer]:
    """After a win."""
    first = offer("again", "new.title")
    if news and news.next_deal is not None:
        first = offer("playMatch", "match.next", news.match_key, news.next_deal)
    last = offer("match", "standings.title") if news else offer("share", "win.share")
    return [first, offer("review", "review.title"), last]


def achievements(play: Game) -> list[Words]:
    """Only what is worth naming: completed runs or else a long one, and at least half of the hidden cards turned."""
    position = play.position
    turned = play.opening.hidden - position.hidden
    completed = len(position.runs) - len(play.opening.runs)
    longest = _longest_run(position)
    named = []
    if completed:
        named.append(phrase("loss.runs", n=len(position.runs), total=position.variant.foundations))
    elif longest >= _RUN_WORTH_NAMING and longest > _longest_run(play.opening):
        named.append(phrase("loss.longest", n=longest))
    if turned and 2 * turned >= play.opening.hidden:
        named.append(phrase("loss.turned", n=turned, total=play.opening.hidden))
    return named


def _longest_run(position: Position) -> int:
    return max((run_length(up[:end]) for _, up in position.columns for end in range(1, len(up) + 1)), default=0)


def _headline(praise: reports.Praise) -> Words:
    """It says what was used."""
    if praise.helper:
        return phrase(f"win.helper.{praise.helper}")
    return phrase("win.hints", n=praise.hints) if praise.hints else phrase("win.title")


def _praise_words(praise: reports.Praise) -> Words:
    return sentences(
        praise.standing != "own" and phrase(f"win.{praise.standing}"),
        *(phrase(f"win.{name}") for name in praise.news),
        praise.streak > 1 and phrase("win.streak", n=praise.streak),
        praise.better_score is not None and phrase("win.earlier", score=praise.better_score),
    )
