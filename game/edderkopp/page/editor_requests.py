"""What the page can ask while the player enters a position. Each request brings the whole entry."""

from __future__ import annotations

from itertools import count
from typing import TypedDict

from ..history.history import History, Outcome
from ..history.storage.tasks import Task
from ..history.table.switching import open_deal
from ..history.transfer.links import position_link
from ..play.draft import Draft
from ..play.editor import Editor, Key, Question
from ..play.files import Reader, Text
from ..play.forms import fc_solve, lines_of, typed
from ..play.forms.layout import infer
from ..play.game import Game
from ..rules.cards import FULL_RUN, SUITS, UNKNOWN, Card
from ..rules.errors import EdderkoppError, InputError
from ..rules.notation import format_items, items, parse_card
from ..rules.position import Cards, Column
from ..rules.variants import VARIANTS, find_variant
from .messages import CardView, EditorMarks, Problem, RunView, View, problem_of


class Entry(TypedDict):
    """An `Editor` as the page keeps it. Each column is its face-down cards and its face-up ones."""

    variant: str
    columns: list[tuple[str, str]]
    stock: str
    column: int
    after: int
    question: Question


class EditorState(TypedDict):
    entry: Entry
    view: View
    numbers: list[int]
    choices: list[str]
    """What may be tapped in: the answers to a question of how many, or else these cards."""
    suits: list[str]
    lastCard: str
    fault: Problem | None
    """What keeps the table from being a position."""


class Preview(TypedDict):
    """One way to read a pasted text."""

    entry: Entry
    isRows: bool
    fault: Problem | None
    """The first thing in the text that could not be read."""
    variants: list[str]
    """Those that the cards fit with another number of suits, and the entry's own."""


class EditorRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def new_entry(self, variant: str) -> Entry:
        return _entry(Editor.begin(find_variant(variant)))

    def edit(self, entry: Entry, key: Key | None = None) -> EditorState:
        editor = _editor(entry).press(key) if key else _editor(entry)
        draft = editor.draft
        fault = _fault(draft)
        return EditorState(
            entry=_entry(editor),
            view=_view(editor, is_whole=fault is None),
            numbers=[*editor.numbers],
            choices=[str(card) for card in editor.choices],
            suits=[suit for suit in SUITS if suit in draft.variant.suits],
            lastCard=str(editor.last_card or UNKNOWN).strip("?"),
            fault=problem_of(fault) if fault else None,
        )

    def preview(self, text: str, variant: str | None = None) -> list[Preview]:
        """Nothing if the text is a game with moves or in JSON, which is opened as a file is."""
        reader = Reader()
        part = next(iter([*reader.feed(text.encode(errors="replace")), *reader.feed(b"")]), None)
        if not (part and isinstance(part.value, Text)) or fc_solve.is_solution(lines_of(part.value)):
            return []
        readings = typed.readings(lines_of(part.value), variant)
        legal = [reading for reading in readings if reading.position]
        return [*map(_preview, legal or readings)]

    def play_entry(self, entry: Entry) -> Task[Outcome]:
        return open_deal(self._history, Game(_editor(entry).draft.position()))

    def position_link(self) -> str:
        """Of the position on the table, or of the opening once the game is won."""
        play = self._history.current.play
        return position_link(play.opening if play.won else play.position)


def _preview(reading: typed.Reading) -> Preview:
    """A text whose columns or cards make no table at all is refused."""
    if reading.fault and (not reading.columns or reading.fault.code in ("no_cards", "bad_foundations")):
        raise reading.fault
    variant = find_variant(reading.variant) if reading.variant else infer(reading.columns, reading.stock)
    if len(reading.columns) != variant.columns:
        raise InputError("column_count", wanted=variant.columns, found=len(reading.columns))
    # A top card that is known is turned, as it is in a position.
    columns = [Column(down[:-1], down[-1:]) if down and not up else Column(down, up) for down, up in reading.columns]
    draft = Draft(variant, tuple(columns), tuple(reading.stock))
    siblings = (each for each in VARIANTS.values() if each.family == variant.family and not reading.variant)
    fitting = [each.id for each in siblings if each is variant or not _fault(draft._replace(variant=each))]
    return Preview(
        entry=_entry(_at_first_fault(draft)),
        isRows=reading.is_rows,
        fault=problem_of(reading.fault) if reading.fault and reading.fault.code == "bad_card" else None,
        variants=fitting or [variant.id],
    )


def _at_first_fault(draft: Draft) -> Editor:
    editor = Editor(draft, 0, 0, "card")
    faulty = {UNKNOWN, *draft.overused}
    for index, column in enumerate(draft.columns):
        for after, card in enumerate(column.up, 1):
            if card in faulty:
                return editor.at(index, after)
    return editor.at(0)._replace(question="card")


def _fault(draft: Draft) -> EdderkoppError | None:
    try:
        draft.position()
    except EdderkoppError as error:
        return error
    return None


def _entry(editor: Editor) -> Entry:
    draft = editor.draft
    return Entry(
        variant=draft.variant.id,
        columns=[(format_items(down), format_items(up)) for down, up in draft.columns],
        stock=format_items(draft.stock),
        column=editor.column,
        after=editor.after,
        question=editor.question,
    )


def _editor(entry: Entry) -> Editor:
    def cards(text: str) -> Cards:
        return tuple(map(parse_card, items(text)))

    columns = tuple(Column(cards(down), cards(up)) for down, up in entry["columns"])
    draft = Draft(find_variant(entry["variant"]), columns, cards(entry["stock"]))
    return Editor(draft, entry["column"], entry["after"], entry["question"])


def _view(editor: Editor, *, is_whole: bool) -> View:
    draft = editor.draft
    variant = draft.variant
    overused = set() if is_whole else draft.overused
    ids = count()
    marks = EditorMarks(column=editor.column, card=None, faults=[], isStockFaulty=not overused.isdisjoint(draft.stock))

    def shown(card: Card, below: Card | None, *, is_up: bool) -> CardView:
        made = CardView(id=next(ids), face=str(card) if is_up and card != UNKNOWN else "")
        if made["face"]:
            made |= {"to": [], "linked": bool(below and card.continues(below))}
        if card in overused or (is_up and card == UNKNOWN):
            marks["faults"].append(made["id"])
        return made

    columns = []
    for down, up in draft.columns:
        cards = [shown(card, None, is_up=False) for card in down]
        columns.append(cards + [shown(card, below, is_up=True) for below, card in zip((None, *up), up, strict=False)])
    before_cursor = columns[editor.column][: len(draft.columns[editor.column].down) + editor.after]
    marks["card"] = before_cursor[-1]["id"] if before_cursor else None
    stock = [next(ids) for _ in draft.stock]
    deals = [stock[at : at + variant.columns] for at in range(0, len(stock), variant.columns)]
    runs = draft.position().runs if is_whole else ()
    return View(
        key="",
        link=None,
        variant=variant.id,
        number=None,
        columns=columns,
        stock=deals if variant.stock_size else None,
        canDeal=False,
        runs=[RunView(suit=run[0].suit, ids=[next(ids) for _ in range(FULL_RUN)]) for run in runs],
        foundations=variant.foundations,
        score=0,
        moves=0,
        undos=0,
        canUndo=False,
        canRedo=False,
        won=False,
        finish=[],
        marks=marks,
    )
