"""Moves that are made for the player, one at a time, with pause, step and speed. Their own move takes over."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ...history.games.aids import AidKind
from ...history.storage.tasks import Need
from ...play.gestures import intent_of
from ...rules.moves import Move
from ..help import may_undo
from ..panel import Commands
from ..scheduler import Flow, Scope, wait
from ..screen import Pointer, labelled, offer
from ..words import Words, phrase
from .game import GameMode
from .mode import Message

if TYPE_CHECKING:
    from ..page import Page
    from .play import PlayMode

_SPEEDS = (("1×", 900), ("2×", 450), ("4×", 225), ("½×", 1800))
"""Each has its name, and the time in ms from one move to the next."""
_FINISH_MS = 140


class NextMove(NamedTuple):
    move: Move
    words: Words
    on_made: Callable[[], None] | None = None
    goal: int | None = None
    """The id of the card that the words say the plan is after."""


class Playback(GameMode):
    name = "playback"

    def __init__(self, page: Page, made_by: AidKind, words: Words, find: Callable[[], Flow[NextMove | None]]) -> None:
        """`words` are said until the first move. `find` gives the move for the position on the table."""
        super().__init__(page)
        self._play: PlayMode = page.return_to_game()
        self._made_by = made_by
        self._words = words
        self._find = find
        self._is_finish = made_by == "finish_moves"
        """The routine finish runs at its own pace, with no controls."""
        self._key = self.position_key
        self._coming: NextMove | None = None
        self._moved_at = 0
        self._is_paused = False
        self._steps_asked = 0
        self._speed = 0
        self._hints_asked = 0
        self._running = Scope()

    def begin(self) -> None:
        self.page.enter(self)
        self._run_anew()

    def commands(self) -> Commands:
        """Whatever the player could do at the game ends the playback, and is then done."""
        own_to_play = ("plan", "finish", "leave", "closeWarning")
        commands: Commands = {
            name: partial(self._take_over, name) for name in self._play.commands() if name not in own_to_play
        }
        commands |= dict.fromkeys(("leave", "toGame"), self._stop)
        if not self._is_finish:
            commands |= {
                "pause": self._toggle_pause,
                "step": self._step,
                "speed": self._change_speed,
                "hint": self._hint,
            }
        return commands

    def settle(self) -> None:
        page = self.page
        # Another tab or a backup can change the game too, and then these moves no longer belong to it.
        has_game_changed = self.position_key != self._key
        must_stop = bool(page.panel) if self._is_finish else not may_undo(page)
        if has_game_changed or must_stop:
            self._stop()
        elif page.panel and not self._is_paused:
            self._toggle_pause()

    def status(self) -> Message:
        if self._is_finish:
            return Message(self._words)
        times, _ = _SPEEDS[self._speed]
        speed = offer("speed", phrase("playback.times", times=times), look="control")
        controls = [
            offer("pause", "playback.play" if self._is_paused else "playback.pause", look="control"),
            offer("step", "playback.step", look="control"),
            labelled(speed, phrase("playback.speed", times=times)),
            offer("leave", "playback.stop", name="stop"),
        ]
        words = self._coming.words if self._coming and self._hints_asked else self._words
        return Message(words, controls, has_controls=True)

    def pointer(self) -> Pointer | None:
        if not (self._coming and self._hints_asked):
            return None
        move = intent_of(self.page.history.current.play.position, self._coming.move)
        return Pointer(move=move, hint=self._hints_asked, goal=self._coming.goal)

    def _run_anew(self) -> None:
        self._running.end()
        self._running = Scope(self.scope)
        self.page.start(self._run(), self._running)

    def _run(self) -> Flow[None]:
        page = self.page
        try:
            while self._coming or (yield from self._find_next()):
                if self._steps_asked:
                    self._steps_asked -= 1
                elif self._is_paused:
                    return
                elif self._is_finish:
                    yield Need(ms=round(_FINISH_MS * page.surroundings.get("pace", 1)), job="awaited")
                else:
                    _, ms = _SPEEDS[self._speed]
                    yield from wait(min(max(self._moved_at + ms - page.now, 0), ms))
                self._make_move()
        except Exception:
            self._stop()
            raise
        self._stop()

    def _find_next(self) -> Flow[bool]:
        play = self.page.history.current.play
        if not play.won and play.position.awaited is None:
            self._coming = yield from self._find()
        return self._coming is not None

    def _make_move(self) -> None:
        if not self._coming:
            return
        history = self.page.history
        move, self._words, on_made, _ = self._coming
        history.play(intent_of(history.current.play.position, move), self._made_by)
        self._key = self.position_key
        self._coming = None
        self._hints_asked = 0
        self._moved_at = self.page.now
        if on_made:
            on_made()

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._run_anew()

    def _step(self) -> None:
        self._is_paused = True
        self._steps_asked += 1
        self._run_anew()

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(_SPEEDS)
        self._run_anew()

    def _hint(self) -> None:
        self._is_paused = True
        self._hints_asked += 1
        self._run_anew()

    def _stop(self) -> None:
        self.page.return_to_game()

    def _take_over(self, name: str, *values: Any) -> None:
        self._stop()
        self.page.obey(name, [*values])
