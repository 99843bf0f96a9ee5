"""What crosses between Python and the page. `tools/message_types.py` writes the page's types from these.

A request is `op` and the parameters of the method of that name. Replies carry codes, and the page has the words.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from ..history.history import Save
from ..history.storage.tasks import Need, Trouble
from ..history.table.help import Withheld
from ..history.transfer.links import ToBeat
from ..play.gestures import Deal, Drop
from ..play.record import Record
from ..rules.errors import EdderkoppError


class CardView(TypedDict):
    id: int
    """Stable for the whole game, and silent about a hidden face."""
    face: str
    """Such as `QH`; empty when the card lies face down."""
    to: NotRequired[list[int]]
    """Present when the card may be picked up: the columns that take it, best first."""
    onto: NotRequired[list[int]]
    """Present when it heads a descending sequence of mixed suits: the columns that it would fit."""
    fitsOn: NotRequired[str]
    """How the faces that it may be laid on begin."""
    tap: NotRequired[int]
    refusal: NotRequired[str]
    """The code that a tap on it is refused with, and any drop too if it cannot be picked up."""
    misfits: NotRequired[dict[str, list[int]]]
    """The other columns, by the code that a drop on them is refused with."""
    linked: NotRequired[bool]
    """It continues the run of the card below it."""


class RunView(TypedDict):
    suit: str
    ids: list[int]
    """From king to ace."""


class CardQuestion(TypedDict):
    """Which card has come, in a game that is played elsewhere."""

    column: int
    unseen: list[str]
    suits: list[str]


class EditorMarks(TypedDict):
    """On a table that is being entered: where the cursor is, and what is wrong."""

    column: int
    card: int | None
    """The one before the cursor."""
    faults: list[int]
    """The cards that there are too many of, and those that could not be read."""
    isStockFaulty: bool


class View(TypedDict):
    key: str
    """Names the position, so that what was worked out for another can be refused. Empty in a sandbox."""
    link: str | None
    variant: str
    number: int | str | None
    columns: list[list[CardView]]
    """Each from the bottom up."""
    stock: list[list[int]] | None
    """The card ids of each deal left, the next first; None in a game with no stock."""
    canDeal: bool
    runs: list[RunView]
    foundations: int
    score: int
    moveCost: NotRequired[int]
    """What each step takes from the score. A view that an earlier release stored lacks this and the refusals."""
    refusals: NotRequired[dict[str, Problem]]
    """Why a deal, an undo or a redo would be refused."""
    moves: int
    undos: int
    canUndo: bool
    canRedo: bool
    won: bool
    finish: list[Drop | Deal]
    """Routine moves that win from here, if there are any."""
    withheld: NotRequired[list[Withheld]]
    """What would be refused in any position, and so is not to be offered."""
    asks: NotRequired[CardQuestion]
    canUnpick: NotRequired[bool]
    marks: NotRequired[EditorMarks]
    predicted: NotRequired[bool]
    """Set by the page, on a move that it shows unconfirmed. Then a face-up card without `to` may be movable after all,
    and a column's top card may still lie face down."""


class State(TypedDict):
    view: View
    arrival: Literal["deal", "instant"] | None
    """How to show it, where it does not follow from the last view by moves."""
    steps: list[Drop | Deal]
    """The moves that have just carried a mixed sequence, to be shown one by one."""
    stuck: bool | None
    """None where a quick look settles nothing; the job `dead_end` looks further."""
    seconds: int
    hints: int
    winnable: list[str]
    """The variants that have a winnable deal ready."""
    played: int
    day: str | None
    """The day whose deal this may be."""
    daysPlayed: list[str]
    toBeat: ToBeat | None


class SearchInput(TypedDict):
    """The position on the table, for a job that tells the player nothing of it."""

    key: str
    record: Record


class Problem(TypedDict):
    code: str
    details: NotRequired[dict[str, str | int]]
    place: NotRequired[list[tuple[str, str | int]]]


def problem_of(error: EdderkoppError) -> Problem:
    return Problem(code=error.code, details=error.details, place=error.place)


class Reply(TypedDict, total=False):
    """It has an `answer`, a `problem`, or a `need` that the page meets with the request `continue`."""

    answer: Any
    problem: Problem
    need: Need
    task: str
    state: State
    save: Save
    trouble: Trouble
    done: bool
    """A job has no more answers."""
