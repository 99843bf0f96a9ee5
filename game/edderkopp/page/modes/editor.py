"""The editor: the player taps a position in on the table. `play/editor.py` knows what each key does."""

import json
from itertools import count
from typing import TypedDict

from ...history.table.switching import open_deal
from ...play.draft import Draft
from ...play.editor import Editor, EditorKey, EditorQuestion
from ...play.game import Game
from ...play.gestures import Intent
from ...play.sandbox import Sandbox
from ...rules.cards import SUITS, UNKNOWN, Card
from ...rules.errors import EdderkoppError
from ...rules.notation import format_items, items, parse_card
from ...rules.position import Cards, Column, Position
from ...rules.variants import find_variant
from ..flows import games, sharing
from ..page import Page
from ..panel import Commands, Panel
from ..scheduler import Flow
from ..screen import LentTable, Part, offer
from ..view import EditorMarks, View, view
from ..words import cause, phrase, sentences
from .mode import LentMode, Message


class Entry(TypedDict):
    """An `Editor` as it is stored. Each column is its face-down cards and its face-up ones."""

    variant: str
    columns: list[tuple[str, str]]
    stock: str
    column: int
    after: int
    question: EditorQuestion


class EditorSheet(TypedDict):
    question: EditorQuestion
    column: int
    faceDown: int
    deals: int | None
    """None in a game with no stock."""
    numbers: list[int]
    choices: list[str]
    """What may be tapped in: the answers to a question of how many, or else these cards."""
    suits: list[str]
    lastCard: str
    isWhole: bool


def resume(page: Page, entry: Entry) -> None:
    if editor := editor_of(entry):
        EditorMode(page, editor).begin()


def editor_of(entry: Entry) -> Editor | None:
    """None if no table has been begun, or what is stored is damaged."""

    def cards(text: str) -> Cards:
        return tuple(map(parse_card, items(text)))

    try:
        columns = tuple(Column(cards(down), cards(up)) for down, up in entry["columns"])
        editor = Editor(
            Draft(find_variant(entry["variant"]), columns, cards(entry["stock"])),
            entry["column"],
            entry["after"],
            entry["question"],
        )
        _draft_view(editor, fault_of(editor.draft))
    except (LookupError, TypeError, AttributeError, ValueError):
        return None
    return editor


def fault_of(draft: Draft) -> EdderkoppError | None:
    """What keeps the table from being a position."""
    try:
        draft.position()
    except EdderkoppError as error:
        return error
    return None


class EditorMode(LentMode):
    name = "editor"

    def __init__(
        self, page: Page, editor: Editor, *, is_pasted: bool = False, unread: EdderkoppError | None = None
    ) -> None:
        """`unread` is what could not be read in a pasted text."""
        super().__init__(page)
        self._editor = editor
        self._earlier: list[Editor] = []
        self._later: list[Editor] = []
        self._is_pasted = is_pasted
        self._unread = unread
        self._tells_fault = is_pasted
        """While a table is being tapped in, it is no fault that cards are missing."""

    def begin(self) -> None:
        self.page.close_panel()
        self.page.enter(self)
        self._show(self._editor)

    def commands(self) -> Commands:
        page = self.page
        return super().commands() | {
            "press": self._press,
            "done": self._finish,
            "chooseGame": lambda: page.open_panel(Panel("editor", self._editor.draft.variant.id, scope=self.scope)),
            "hint": lambda: page.say_briefly(phrase("editor.help")),
        }

    def move(self, intent: Intent) -> None:
        """The table reports a tap on a column as a move to it."""
        if intent["op"] == "undo":
            self._step(self._earlier, self._later)
        elif intent["op"] == "redo":
            self._step(self._later, self._earlier)
        elif intent["op"] == "deal":
            self._press(EditorKey(op="ask", value="deals"))
        elif intent["op"] == "move" or intent["op"] == "tap":
            self._go_to(intent["card"], intent["to"] if intent["op"] == "move" else 0)

    def status(self) -> Message:
        fault = self._fault
        draft = self._editor.draft
        if not fault:
            whole = phrase("editor.whole", n=len(draft.position().runs))
            return Message(sentences(whole, self._is_pasted and phrase("editor.check")))
        if not self._tells_fault:
            return Message(phrase("editor.count", n=sum(column.height for column in draft.columns)))
        is_unread = fault.code == "blank_card" and not self._earlier
        return Message(cause(self._unread if self._unread and is_unread else fault))

    def sheet(self) -> Part:
        editor = self._editor
        variant = editor.draft.variant
        keypad = EditorSheet(
            question=editor.question,
            column=editor.column,
            faceDown=len(editor.draft.columns[editor.column].down),
            deals=-(-len(editor.draft.stock) // variant.columns) if variant.stock_size else None,
            numbers=[*editor.numbers],
            choices=[*map(str, editor.choices)],
            suits=[suit for suit in SUITS if suit in variant.suits],
            lastCard=str(editor.last_card or UNKNOWN).strip("?"),
            isWhole=self._fault is None,
        )
        return Part(name="editor", data=keypad)

    def resume_text(self) -> str:
        return json.dumps({"mode": "editor", "entry": self._entry})

    def _press(self, key: EditorKey) -> None:
        editor = self._editor.press(key)
        if editor.draft != self._editor.draft:
            self._earlier.append(self._editor)
            self._later = []
        self._show(editor)

    def _step(self, source: list[Editor], target: list[Editor]) -> None:
        if source:
            target.append(self._editor)
            self._show(source.pop())

    def _go_to(self, card_id: int, column: int) -> None:
        """The cards are numbered through the columns. A tap on a face-down one asks for their number."""
        row = card_id
        for index, (down, up) in enumerate(self._editor.draft.columns):
            if 0 <= row < len(down):
                self._show(self._editor.at(index).press(EditorKey(op="ask", value="face_down")))
                return
            if 0 <= row < len(down) + len(up):
                self._show(self._editor.at(index, row + 1 - len(down)))
                return
            row -= len(down) + len(up)
        self._show(self._editor.at(column))

    def _show(self, editor: Editor) -> None:
        draft = editor.draft
        self._editor = editor
        self._fault = fault_of(draft)
        shown = _draft_view(editor, self._fault) | {"canUndo": bool(self._earlier), "canRedo": bool(self._later)}
        self.show(LentTable(view=shown, arrival="instant"))
        self._entry = Entry(
            variant=draft.variant.id,
            columns=[(format_items(down), format_items(up)) for down, up in draft.columns],
            stock=format_items(draft.stock),
            column=editor.column,
            after=editor.after,
            question=editor.question,
        )
        self.page.reply["draft"] = {"entry": self._entry}

    def _finish(self) -> Flow[None]:
        page = self.page
        page.dismiss_message()
        self._tells_fault = True
        if self._fault:
            return
        outcome = yield from open_deal(page.history, Game(self._editor.draft.position()))
        page.reply["draft"] = {"entry": None, "text": ""} if self._is_pasted else {"entry": None}
        offers = [offer("canWin", "editor.ask", look="main")]
        if page.history.current.play.position.awaited is None:
            offers.append(offer("sendLink", "sendLink.title", sharing.invitation(page, page.history.on_table)))
        games.show_change(page, outcome, phrase("editor.ready"), *offers)


class _DraftTable(Sandbox):
    """A draft, as far as `view` needs a game. The cards cannot be moved, and it is never won."""

    is_frozen = True

    def __init__(self, draft: Draft, runs: tuple[Cards, ...]) -> None:
        ids = count()

        def numbered(cards: Cards) -> Cards:
            return tuple(Card(card.rank, card.suit, next(ids)) for card in cards)

        columns = tuple(Column(numbered(down), numbered(up)) for down, up in draft.columns)
        position = Position(draft.variant, columns, numbered(draft.stock), tuple(map(numbered, runs)))
        super().__init__(Game(position), 0, goal=lambda _: False)


def _draft_view(editor: Editor, fault: EdderkoppError | None) -> View:
    draft = editor.draft
    table = _DraftTable(draft, () if fault else draft.position().runs)
    shown = view(table)
    overused = draft.overused if fault else set()
    columns = table.position.columns
    down, up = columns[editor.column]
    before_cursor = (*down, *up[: editor.after])
    faults = [card.id for down, up in columns for card in down if card in overused]
    faults += [card.id for down, up in columns for card in up if card in overused or card == UNKNOWN]
    for card in (card for column in shown["columns"] for card in column if card["face"]):
        card["to"] = []  # Or it would be dimmed, as one that is blocked.
    cursor = before_cursor[-1].id if before_cursor else None
    shown["marks"] = EditorMarks(
        column=editor.column, card=cursor, faults=faults, isStockFaulty=not overused.isdisjoint(draft.stock)
    )
    return shown
