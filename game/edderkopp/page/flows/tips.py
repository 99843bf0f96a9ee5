"""What is said once to each player, when it becomes useful: a newcomer's few tips, and a warning about storage."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...history.storage.tasks import Need
from ...play.tap import tap_places
from ...rules.moves import deal_refusal, shifts
from ..help import may_undo
from ..modes.mode import Message
from ..scheduler import Flow, Scope, Standing
from ..screen import close_offer, offer
from ..words import phrase

if TYPE_CHECKING:
    from ..modes.play import PlayMode
    from ..panel import Commands

_TIPS = ("move", "fan", "goal", "stock", "hint")
_GAMES_WORTH_A_WARNING = 3


class Tips:
    def __init__(self, mode: PlayMode) -> None:
        self._mode = mode
        self._page = mode.page
        self._tip: tuple[str, int] | None = None
        """The one that is shown, and the count of moves when it came. It counts as seen after the next move."""
        self._warning: Scope | None = None

    def commands(self) -> Commands:
        return {"closeWarning": self._warning.end} if self._warning and not self._warning.has_ended else {}

    def settle(self) -> None:
        play = self._page.history.current.play
        if self._page.history.current.game.marks.hints:
            self._note_seen("hint")
        if self._tip and (self._tip[1] != play.move_count or play.won or self._is_seen(self._tip[0])):
            self._note_seen(self._tip[0])
            self._tip = None
        if self._warning and self._page.panel and self._page.panel.name == "keeping":
            self._warning.end()
        if not self._tip and not play.won:
            self._tip = next(((name, play.move_count) for name in self._due_tips()), None)

    def standing_tasks(self) -> Standing:
        page = self._page
        current = page.history.current
        if page.surroundings.get("keeping", "promised") == "promised" or self._is_seen("keeping"):
            return {}
        if page.history.device.played < _GAMES_WORTH_A_WARNING or not current.play.move_count:
            return {}
        has_room = page.surroundings.get("isTall") if current.play.won else not self._mode.ending.status()
        return {("warn", self, current.key): self._warn} if has_room else {}

    def status(self) -> Message | None:
        if self._warning and not self._warning.has_ended:
            offers = [offer("keeping", "keeping.how", name="keep"), close_offer("closeWarning")]
            return Message(phrase(f"keeping.{self._page.surroundings['keeping']}"), offers, gives_way=True)
        return Message(phrase(f"tip.{self._tip[0]}")) if self._tip else None

    def _due_tips(self) -> Iterator[str]:
        return (name for name in _TIPS if not self._is_seen(name) and self._is_useful(name))

    def _is_useful(self, name: str) -> bool:
        play = self._page.history.current.play
        match name:
            case "fan":
                return bool(self._page.surroundings.get("isCrowded"))
            case "goal":
                return play.move_count > 0
            case "stock":
                is_out_of_moves = not any(tap_places(play, move.source, move.size) for move in shifts(play.position))
                return not deal_refusal(play.position) and (play.move_count > 5 or is_out_of_moves)
            case "hint":
                return play.move_count > 11 and may_undo(self._page)
        return True

    def _warn(self) -> Flow[None]:
        """It lasts until another game comes to the table, or this one is won."""

        def standing() -> tuple[str, int, bool]:
            current = self._page.history.current
            return current.game.key, current.attempt.number, current.play.won

        yield Need(until="still")  # A win's cards dance first.
        self._note_seen("keeping")
        first = standing()
        self._warning = Scope(lasts=lambda: standing() == first)

    def _is_seen(self, name: str) -> bool:
        return name in self._page.setting("tipsSeen", [])

    def _note_seen(self, name: str) -> None:
        if not self._is_seen(name):
            self._page.change_settings(tipsSeen=[*self._page.setting("tipsSeen", []), name])
