"""`Page` holds what one tab is doing: its mode, its panel, its message and its tasks. Only commands change that."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..history.games.matches import Match, plain_name
from ..history.history import History
from ..history.storage.tasks import Need
from ..rules.errors import EdderkoppError, IllegalMoveError, InputError
from .dead_ends import DeadEnds
from .flows import files, games, landings
from .help import NOT_IN_STRICT_MODE, may_undo
from .modes.mode import GESTURES, Message, Mode
from .modes.play import PlayMode
from .panel import Commands, Panel
from .scheduler import Flow, Question, Scheduler, Scope, wait
from .screen import MessageLine, Offer, Part, Reply, Screen, Surroundings, offer
from .words import Words, cause, phrase

if TYPE_CHECKING:
    from ..history.transfer.sent_games import SentGame
    from ..search.solver.rescue import Rescue
    from .flows.endings import MatchNews
    from .flows.game_review import GameReview
    from .flows.hints import ShownStep
    from .flows.solver import KnownWin

SLOW_MS = 400
"""Work that takes longer than this is told of."""
_PANELS_WITHOUT_DATA = ("menu", "settings", "looks", "help", "keys", "keeping")
_DONE_BY_THE_PAGE = ("sendLink", "chooseFile", "update")
"""A browser allows these only in a tap's own handler. Python only hears of them."""


@dataclass
class Memory:
    """What outlasts a mode, but not the visit."""

    ending_put_away_at: str = ""
    last_ending_at: str = ""
    """The key of the last position that the scoreboard was worked out for."""
    left_for: dict[str, str] = field(default_factory=dict)
    """The key of a new game's opening, and that of the position which the player has left for it."""
    shown_steps: list[ShownStep] = field(default_factory=list)
    """Of each idea that the coach has told of in the latest position."""
    known_win: KnownWin | None = None
    last_rescue: tuple[str, Rescue] | None = None
    last_review: GameReview | None = None
    last_try: tuple[str, str] = ("", "")
    """The name of the exercise that was left unsolved, and the moves made in it."""
    helped_exercise: str = ""
    """The name of the last one that had a hint, or had its solution shown."""
    match_news: MatchNews | None = None
    from_old_file: tuple[str, SentGame] | None = None
    """A game that lies on the table as anybody's, at this position, though its file has marks."""
    chance: tuple[str, float] | None = None
    """The key of the last position whose chance was worked out, and that chance."""


class Page:
    def __init__(self) -> None:
        self.history = History()
        self.dead_ends = DeadEnds(self.history)
        self.memory = Memory()
        self.surroundings = Surroundings()
        self.now = 0
        self.today = ""
        self.reply = Reply()
        """What the page is told once, and not as a part of the screen."""
        self.scope = Scope()
        self.scheduler = Scheduler(self._show_question, self.fail)
        self.transfers = files.Transfers(self)
        self.mode: Mode = PlayMode(self)
        self._mode_id = self.scheduler.new_name()
        self._panel: Panel | None = None
        self._message: Message | None = None
        self._messages = 0
        self._search: Scope | None = None
        self._on_cancel: Callable[[], None] | None = None

    # Settings

    def setting(self, name: str, default: Any = None) -> Any:
        return self.surroundings.get("settings", {}).get(name, default)

    def change_settings(self, **changes: object) -> None:
        if any(self.setting(name) != value for name, value in changes.items()):
            self.surroundings["settings"] = self.surroundings.get("settings", {}) | changes
            self.reply["settings"] = self.reply.get("settings", {}) | changes

    @property
    def player_name(self) -> str:
        """Empty until the player has given one. A backup's settings may have one that is too long."""
        try:
            return plain_name(self.setting("name", ""))
        except InputError:
            return ""

    @property
    def match_on_table(self) -> Match | None:
        """The one that the game's deal was last played in. A day's deal is a match by itself."""
        opening = self.history.current.game.opening
        if note := self.history.device.matches.get(opening.key):
            return Match.parse(note.match_key)
        alone = Match(opening.variant, (opening.number or 0,), is_strict=False)
        return alone if games.day_of_match(alone, self.today) else None

    # Commands

    def commands(self) -> Commands:
        """All that the player can do now."""
        return self.commands_of_every_mode() | self.mode.commands() | (self.panel.commands() if self.panel else {})

    def commands_of_every_mode(self) -> Commands:
        commands: Commands = {name: partial(self._open_without_data, name) for name in _PANELS_WITHOUT_DATA}
        commands |= dict.fromkeys((*_DONE_BY_THE_PAGE, "closePanel"), lambda *_: None)
        commands["closeMessage"] = self.dismiss_message
        commands |= games.commands(self) | self.transfers.commands()
        commands |= {
            "statistics": self.later("statistics.open_statistics"),
            "daily": self.later("daily.open_daily"),
            "practice": self.later("practice.open_practice"),
            "lesson": self.later("practice.begin_lesson"),
            "puzzle": self.later("practice.begin_puzzle"),
            "enter": self.later("elsewhere.open_editor"),
            "paste": self.later("elsewhere.open_paste"),
            "link": lambda text: self.start(landings.open_link(self, text), self.scope),
            "newMatch": self.later("matches.open_new_match"),
            "standings": self.later("standings.open_standings"),
            "playMatch": self.later("matches.play_deal"),
            "reviewStored": self.later("review.review_stored"),
        }
        if self._search and not self._search.has_ended:
            commands["cancel"] = self._cancel_search
        return commands

    def later(self, flow: str) -> Callable[..., Any]:
        """A function in `flows/` that takes the page. Its module is imported only if the command is given."""
        module, function = flow.split(".")
        return lambda *values: getattr(import_module(f"{__package__}.flows.{module}"), function)(self, *values)

    def obey(self, name: str, values: list[Any], mode_id: str | None = None) -> None:
        """Carry out a command that was given in the mode with this id. One that is not listed raises."""
        panel = self.panel
        is_the_panels = panel is not None and name in panel.commands()
        is_stale = mode_id not in (None, self._mode_id) and name not in self.commands_of_every_mode()
        command = self.commands().get(name)
        if not command or (is_stale and not is_the_panels):
            is_withheld = not may_undo(self) and name in NOT_IN_STRICT_MODE and not is_stale
            raise IllegalMoveError("strict") if is_withheld else IllegalMoveError("not_offered")
        is_offered = self._message is not None and any(each["command"] == name for each in self._message.offers)
        if is_offered or name in (*GESTURES, "leave"):
            self.dismiss_message()
        if not is_the_panels:
            self.close_panel()
        flow = command(*values)
        if flow:
            self.start(flow, panel.scope if panel and is_the_panels else self.mode.scope)

    def start(self, flow: Flow[None], scope: Scope) -> None:
        self.scheduler.start(flow, scope)

    def fail(self, error: Exception, is_quiet: bool = False) -> None:
        """Tell the player why something could not be done."""
        if not isinstance(error, EdderkoppError):
            self.say_briefly(cause(InputError("internal", text=repr(error)[:200])))
        elif not is_quiet and error.code != "not_offered":
            self.say_briefly(cause(error))

    # The mode and the panel

    def enter(self, mode: Mode) -> None:
        # A tap that was made as a playback ended still means the same cards.
        if not (mode.shows_game and self.mode.shows_game):
            self._mode_id = self.scheduler.new_name()
        self.mode.scope.end()
        self.mode = mode

    def return_to_game(self) -> PlayMode:
        mode = self.mode if isinstance(self.mode, PlayMode) else PlayMode(self)
        if mode is not self.mode:
            self.enter(mode)
        return mode

    @property
    def panel(self) -> Panel | None:
        return None if self._panel is None or self._panel.scope.has_ended else self._panel

    def open_panel(self, panel: Panel) -> None:
        self.close_panel()
        self._panel = panel

    def close_panel(self) -> None:
        if self._panel:
            self._panel.scope.end()

    def _open_without_data(self, name: str) -> None:
        self.open_panel(Panel(name))

    def _show_question(self, question: Question, scope: Scope, send: Callable[[str], None]) -> Scope:
        def answer(name: str) -> None:
            send(name)
            panel.scope.end()

        panel = Panel(question.panel, question.data, {name: partial(answer, name) for name in question.answers}, scope)
        self.open_panel(panel)
        return panel.scope

    # The message

    def say(self, words: Words, *offers: Offer, scope: Scope | None = None) -> None:
        """It stays until the player's next move, or until its scope ends."""
        self._message = Message(words, offers, Scope(scope or self.mode.position))
        self._messages += 1

    def say_briefly(self, words: Words) -> None:
        """It also goes once there has been time to read it."""

        def until_read() -> Flow[None]:
            yield Need(until="read")
            scope.end()

        scope = self.mode.position
        self.say(words, scope=scope)
        self.start(until_read(), scope)

    def dismiss_message(self) -> None:
        self._message = None

    # The one search that the player waits for

    def search(self, flow: Flow[None]) -> None:
        """Start it in place of any other. It ends with the position, and can be cancelled."""

        def until_done() -> Flow[None]:
            try:
                yield from flow
            finally:
                scope.end()

        if self._search:
            self._search.end()
        scope = self._search = self.mode.position
        self._on_cancel = None
        self.start(until_done(), scope)

    def say_searching(self, words: Words, *offers: Offer, on_cancel: Callable[[], None] | None = None) -> None:
        """For as long as the search lasts."""
        self._on_cancel = on_cancel
        self.say(words, *offers or [offer("cancel", "cancel")], scope=self._search)

    def say_if_slow(self, key: str) -> None:
        def after_a_while() -> Flow[None]:
            yield from wait(SLOW_MS)
            self.say_searching(phrase(key))

        self.start(after_a_while(), Scope(self._search))

    def _cancel_search(self) -> None:
        if self._search:
            self._search.end()
        if self._on_cancel:
            self._on_cancel()

    # After each event

    def settle(self) -> None:
        """Close the tasks that are no longer wanted, and start those that now are."""
        self.mode.settle()
        self.scheduler.close_ended()
        self.scheduler.keep_standing(self.mode.standing_tasks() | (self.panel.standing_tasks() if self.panel else {}))
        self.scheduler.close_ended()

    def screen(self) -> Screen:
        mode = self.mode
        panel = self.panel
        commands = self.commands()
        return Screen(
            mode=mode.name,
            modeId=self._mode_id,
            commands=list(commands),
            table=mode.table(),
            title=mode.title(),
            counters=mode.counters(),
            message=self._message_line(commands),
            pointer=mode.pointer(),
            marked=mode.marked(),
            sheet=mode.sheet(),
            invitation=mode.invitation(),
            moveList=mode.move_list,
            panel=Part(name=panel.name, data=panel.data()) if panel else None,
            hasDailyMark=mode.shows_game and games.is_todays_deal_unplayed(self),
            isTimed=mode.is_timed and not panel,
            resume=mode.resume_text(),
        )

    def _message_line(self, commands: Commands) -> MessageLine:
        """A passing message lies over the mode's status. An offer shows only beside its own words, and if it is listed.

        The exception is a mode's controls, which stay while a message that offers nothing is read.
        """
        passing = None if self._message is None or self._message.scope.has_ended else self._message
        status = self.transfers.status() or self.mode.status()
        said = [message for message in (passing, status) if message]
        words = [message.words for message in said]
        if passing and status:
            leaves_offers = all(each["command"] == "resume" for each in passing.offers)
            if status.gives_way or not (status.offers and leaves_offers):
                said = [passing]
            if len(said) == 1 or status.has_controls:
                words = [passing.words]
        offers = [each for message in said for each in message.offers if each["command"] in commands]
        return MessageLine(words=words, offers=offers, count=self._messages)
