"""A mode: what the table is being used for. It lists its commands, and says what the screen shows."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...play.gestures import Drop, Intent
from ...play.sandbox import Sandbox
from ...rules.errors import IllegalMoveError
from ..panel import Commands
from ..scheduler import Scope, Standing
from ..screen import Counter, LentTable, ListedMove, ModeName, Offer, Part, Pointer, offer
from ..view import view
from ..words import Words, cause, phrase, problem_of

if TYPE_CHECKING:
    from ..page import Page

GESTURES = ("tap", "move", "deal", "undo", "redo")
"""The commands whose value is an `Intent` of the same name."""


class Message(NamedTuple):
    words: Words
    offers: Sequence[Offer] = ()
    scope: Scope = Scope()
    has_controls: bool = False
    """Whether its offers are the mode's own controls, which mean the same whatever is said beside them."""
    gives_way: bool = False
    """Whether it is hidden, offers and all, while anything else is said."""


class Mode:
    shows_game = False
    """Whether the table shows the game in progress. Only such a mode moves its cards."""
    move_list: list[list[ListedMove]] | None = None

    def __init__(self, page: Page) -> None:
        self.page = page
        self.scope = Scope()

    @property
    def name(self) -> ModeName:
        raise NotImplementedError

    @property
    def position_key(self) -> Hashable:
        """Changes whenever the table does."""
        history = self.page.history
        return history.current.key if history.is_open else None

    @property
    def position(self) -> Scope:
        """A scope that ends when the table changes."""
        key = self.position_key
        return Scope(self.scope, lambda: self.position_key == key)

    @property
    def is_timed(self) -> bool:
        return False

    def commands(self) -> Commands:
        raise NotImplementedError

    def move(self, intent: Intent) -> None:
        """Do what the player means with the cards, Undo or Redo. A refusal raises."""
        raise NotImplementedError

    def act(self, intent: Intent) -> None:
        """The same. Where a mixed sequence could be moved in steps, the refusal offers that."""
        try:
            self.move(intent)
        except IllegalMoveError as error:
            if "steps" not in error.details or (intent["op"] != "tap" and intent["op"] != "move"):
                raise
            in_steps = Drop(op="move", card=intent["card"], to=int(error.details["to"]), inSteps=True)
            words = phrase("carry.offer", n=error.details["steps"])
            self.page.say(cause(error), offer("move", words, in_steps, name="confirm", look="focused"))
            self.page.reply["refusal"] = problem_of(error)

    def settle(self) -> None:
        """Called after each event."""

    def standing_tasks(self) -> Standing:
        return {}

    def table(self) -> LentTable | None:
        return None

    def title(self) -> Words | None:
        return None

    def counters(self) -> list[Counter]:
        return []

    def status(self) -> Message | None:
        """What is said when nothing else is."""
        return None

    def pointer(self) -> Pointer | None:
        return None

    def marked(self) -> list[int]:
        return []

    def sheet(self) -> Part | None:
        return None

    def invitation(self) -> Words | None:
        return None

    def resume_text(self) -> str:
        """JSON: the key `mode`, and the arguments of that module's function `resume`. Empty if a reload ends it."""
        return ""


class LentMode(Mode):
    """A mode in which the table shows other cards than the game's, and no move counts."""

    def __init__(self, page: Page, on_leave: Callable[[], None] | None = None) -> None:
        """`on_leave` goes back to where the mode was opened from."""
        super().__init__(page)
        self.on_leave = on_leave
        self._table: LentTable | None = None
        self._tables_shown = 0

    @property
    def position_key(self) -> Hashable:
        return self._tables_shown

    def commands(self) -> Commands:
        return dict.fromkeys(GESTURES, self.act) | {"leave": self._leave, "toGame": self._to_game}

    def table(self) -> LentTable | None:
        return self._table

    def show(self, table: LentTable) -> None:
        self._table = table
        self._tables_shown += 1

    def show_sandbox(self, sandbox: Sandbox, *, by_move: bool) -> None:
        """A win is not celebrated here, so its last move is not shown in flight."""
        self.show(LentTable(view=view(sandbox), arrival=None if by_move and not sandbox.won else "instant"))

    def _to_game(self) -> None:
        self.page.return_to_game()

    def _leave(self) -> None:
        self._to_game()
        if self.on_leave:
            self.on_leave()
