"""The worker's engine: an event in, as JSON, and a reply out."""

import json
from datetime import date, timedelta
from importlib import import_module
from typing import Any

from ..history.games.saved import Attempt
from ..history.table.tabs import open_table
from ..play.gestures import Intent
from ..rules.errors import EdderkoppError, InputError
from .flows import games, landings
from .help import may_undo
from .modes.play import PlayMode
from .page import Page
from .scheduler import Flow
from .screen import GameState, Reply, Surroundings
from .view import view
from .words import problem_of

_RESUMABLE_MODES = {"exercise": "modes.exercise", "editor": "modes.editor"}
"""The module of each mode that outlasts a reload."""
_MS_A_DAY = 86_400_000


class Events:
    """What the page can report. Each method is an event, and its parameters are the fields."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def open(self, number: int, row: Any, saved: str | None = None, link: str = "", resume: str = "") -> None:
        """The stored row `table`: at the start, and whenever another tab has written it."""
        page = self._page
        if not page.history.is_open:
            self._resume(resume)
        page.start(self._open(number, row, saved, link), page.scope)

    def play(self, intent: Intent) -> None:
        """A move that was made while the page showed the game, and so is the game's whatever has happened since."""
        page = self._page
        if page.mode.shows_game:
            page.dismiss_message()
            page.return_to_game().act(intent)
        else:
            PlayMode(page).act(intent)

    def command(self, name: str, values: list[Any], mode: str | None = None) -> None:
        self._page.obey(name, values, mode)

    def answer(self, need: str, given: Any = None, problem: str | None = None) -> None:
        """A need has been met, or could not be."""
        self._page.scheduler.answer(need, given, InputError(problem) if problem else None)

    def look(self) -> None:
        """Nothing has happened but what every request tells: the date or the surroundings have changed."""

    def _open(self, number: int, row: Any, saved: str | None, link: str) -> Flow[None]:
        page = self._page
        is_start = not page.history.is_open
        try:
            outcome = yield from open_table(page.history, row, saved)
            if link:
                yield from landings.open_link(page, link, is_first_visit=row is None)
            elif page.mode.shows_game:
                games.tell(page, outcome)
        finally:
            page.reply["opened"] = number
        if is_start:
            page.scheduler.start(page.transfers.tidy(), page.scope, is_quiet=True)

    def _resume(self, text: str) -> None:
        try:
            kept = json.loads(text)
            import_module(f"{__package__}.{_RESUMABLE_MODES[kept.pop('mode')]}").resume(self._page, **kept)
        except (LookupError, TypeError, AttributeError, ValueError):
            # There is nothing to resume, or another release has written it. The player is then at the game.
            self._page.return_to_game()


class Engine:
    def __init__(self) -> None:
        self._page = Page()
        self._events = Events(self._page)
        self._screen: dict[str, Any] = {}
        self._game: GameState | None = None
        self._shown: tuple[str, Attempt, bool] | None = None
        """The game, the attempt and whether undo was allowed, when `_game` was made."""

    def ask(self, request_json: str, content: bytes | None = None) -> str:
        """`content` is what answers a need for a file. A fault in a command or a task comes back as a message."""
        page = self._page
        try:
            self._take(content, **json.loads(request_json))
        except Exception as error:
            page.fail(error)
            if isinstance(error, EdderkoppError):
                page.reply["refusal"] = problem_of(error)
        return json.dumps(self._reply(), separators=(",", ":"))

    def _take(
        self,
        content: bytes | None,
        op: str,
        now: int = 0,
        offset: int = 0,
        seconds: int | None = None,
        surroundings: Surroundings | None = None,
        **fields: Any,
    ) -> None:
        """`now` is the device's clock in ms, `offset` its time zone's in minutes, and `seconds` the game's clock."""
        page = self._page
        page.now = now
        page.today = (date(1970, 1, 1) + timedelta((now + 60_000 * offset) // _MS_A_DAY)).isoformat()
        page.history.set_clocks(now, seconds)
        page.surroundings |= surroundings or {}
        if content is not None:
            fields["given"] = content
        getattr(self._events, op)(**fields)

    def _reply(self) -> Reply:
        page = self._page
        if page.history.is_open:
            page.settle()
            if changes := {name: part for name, part in page.screen().items() if self._screen.get(name, ...) != part}:
                self._screen |= changes
                page.reply["screen"] = changes
            if save := page.history.take_save():
                page.reply["save"] = save
            if game := self._changed_game():
                page.reply["game"] = game
        if needs := page.scheduler.take_needs():
            page.reply["needs"] = needs
        if trouble := page.history.take_trouble():
            page.reply["trouble"] = trouble
        reply = page.reply
        page.reply = Reply()
        return reply

    def _changed_game(self) -> GameState | None:
        page = self._page
        current = page.history.current
        sent = self._game
        before = self._shown
        self._shown = (current.game.key, current.attempt, may_undo(page))
        is_stuck = page.dead_ends.on_table() is True
        if sent and before == self._shown and sent["isStuck"] == is_stuck:
            return None
        at_game = page.mode if isinstance(page.mode, PlayMode) else PlayMode(page)
        commands = [*page.commands_of_every_mode(), *at_game.commands()]
        shown = view(current.play, current.key, commands)
        self._game = GameState(view=shown, arrival=None, steps=[], isStuck=is_stuck, seconds=current.attempt.seconds)
        if before and before[0] == current.game.key and current.attempt.continues(before[1]):
            self._game["steps"] = current.just_carried(before[1].result.moves)
        elif before:
            self._game["arrival"] = "instant" if current.attempt.moves else "deal"
        return self._game
