"""A saved game as records with notes, one for each attempt: the form that storage and backups share."""

from __future__ import annotations

import re
from typing import Any, Literal

from ..play.game import Game
from ..play.record import Record, check_format, from_record, to_record
from ..rules.errors import InputError
from ..rules.notation import parse_number
from ..rules.variants import find_variant
from .games import FIRST_SEQUENCE_NUMBER, Attempt, Grade, Marks, Opening, Result, SavedGame, Win, fingerprint

FORMAT = 2
"""Of a backup, and of what the page stores. The records in them are still of format 1."""

Place = Literal["games", "table", "shelf"]
"""Where format 1 kept a record, which is all that says whether the game counted or had been left."""

_LARGEST_COUNT = 8 * 10**15  # What a JavaScript date can hold.
_TABLE_CHANGES = {"games": 0, "table": 1, "shelf": 2}
_GRADES = [grade.name.lower() for grade in Grade]


def to_records(game: SavedGame) -> list[Record]:
    """The first is the game's result: its win, or else the attempt that was played last."""
    others = [attempt_record(game, attempt) for attempt in game.attempts if not game.win or attempt != game.win.attempt]
    if not game.win:
        return others
    return [attempt_record(game, game.win.attempt, win="own" if game.win.is_own else "helped"), *others]


def attempt_record(game: SavedGame, attempt: Attempt, **more: str) -> Record:
    """One attempt, with all that merging needs."""
    history = {
        "attempt": attempt.number,
        "turn": attempt.sequence_number,
        "turns": sorted(game.sequence_numbers),
        "undos": game.marks.undos,
        "ceiling": _GRADES[game.ceiling],
        "wonTurn": game.won_at,
        "table": game.table_changes,
    }
    return single_record(game, attempt) | {"history": history | more}


def single_record(game: SavedGame, attempt: Attempt) -> Record:
    """One attempt, with the notes that an exported game has."""
    return game.opening.record(attempt.moves) | {
        "id": game.id,
        "updated": attempt.updated,
        "seconds": attempt.seconds,
        "hints": game.marks.hints,
        "restarts": game.marks.restarts,
        "assisted": game.marks.helped,
        "result": attempt.result._asdict(),
    }


def read_replayed(record: Any, place: Place) -> SavedGame:
    """A record from a file, played through the rules. What it says of its result is not believed."""
    play = from_record(record)
    return _with_notes(record, _id(record, play), Opening.of(play), Attempt.of(play), place)


def read_single_game(record: Any) -> SavedGame:
    """A single game from a file. It may be anybody's, so its marks hold, but it has not been played or won here."""
    game = read_replayed(record | {"history": None} | ({"updated": 0} if "updated" in record else {}), "table")
    return SavedGame(game.id, game.opening, game.attempts, game.marks)


def read_stored(record: Any, place: Place) -> SavedGame:
    """A record from storage, which was judged before it went there. Only its shape is checked."""
    match record:
        case {
            "format": 1,
            "id": str(name),
            "variant": str(variant),
            "columns": list(columns),
            "stock": str(stock),
            "moves": str(moves),
            "result": {"won": bool(won), "score": int(score), "moves": int(count), "undos": int(undos)},
        } if isinstance(number := record.get("number"), int | str | None):
            number = parse_number(number) if isinstance(number, str) else number
            opening = Opening(find_variant(variant).id, number, tuple(map(str, columns)), stock)
            return _with_notes(
                record, _plain(name), opening, Attempt(0, moves, Result(won, score, count, undos)), place
            )
        case dict():
            check_format(record)
    raise InputError("not_a_record")


def beside(on_table: SavedGame, set_aside: SavedGame) -> SavedGame:
    """Format 1's shelf also held other attempts at the game on the table, which had then not been left."""
    is_same = set_aside.key == on_table.key
    return set_aside._replace(table_changes=on_table.table_changes) if is_same else set_aside


def has_id(record: Record) -> bool:
    """Other keys are allowed in a record, so a note that is not of our kind is somebody else's and is passed over."""
    return isinstance(record.get("id"), str) and len(record["id"]) <= 64 and "updated" in record


def _id(record: Record, play: Game) -> str:
    return _plain(record["id"]) if has_id(record) else fingerprint(to_record(play))


def _plain(name: str) -> str:
    """An id is part of a key."""
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else fingerprint(name)


def _with_notes(record: Record, name: str, opening: Opening, attempt: Attempt, place: Place) -> SavedGame:
    hints, restarts, seconds, updated = (_count(record.get(key)) for key in ("hints", "restarts", "seconds", "updated"))
    marks = Marks(record.get("assisted") is True, hints, attempt.result.undos, restarts)
    attempt = attempt._replace(seconds=seconds, updated=updated)
    history = record.get("history")
    if isinstance(history, dict) and "turns" in history:
        return _of_format_2(SavedGame(name, opening, (attempt,), marks), history)
    sequence_number = min(updated, FIRST_SEQUENCE_NUMBER - 1) or int(place == "games")
    attempt = attempt._replace(number=restarts, sequence_number=sequence_number)
    game = SavedGame(name, opening, (attempt,), marks, table_changes=_TABLE_CHANGES[place])
    if place == "games":
        return game.played(attempt, undos=0, helped=False)
    # The result stood among the games that counted. What lay on the table or the shelf may be from after it.
    return game._replace(sequence_numbers=frozenset([sequence_number] if sequence_number else []))


def _of_format_2(game: SavedGame, history: Record) -> SavedGame:
    sequence_numbers, ceiling, win = history["turns"], history.get("ceiling"), history.get("win")
    number, sequence_number, undos, won_at, table = (
        _count(history.get(key)) for key in ("attempt", "turn", "undos", "wonTurn", "table")
    )
    attempt = game.attempts[0]._replace(number=number, sequence_number=sequence_number)
    if not isinstance(sequence_numbers, list) or ceiling not in _GRADES or (win and not attempt.result.won):
        raise InputError("bad_value", key="history")
    return game._replace(
        attempts=(attempt,),
        marks=game.marks.merge(Marks(undos=undos)),
        ceiling=Grade(_GRADES.index(ceiling)),
        win=Win(win == "own", attempt) if win else None,
        won_at=won_at,
        sequence_numbers=frozenset(filter(None, map(_count, sequence_numbers))),
        table_changes=table,
    )


def _count(value: object) -> int:
    if isinstance(value, str) and value.isdecimal() and len(value) < 20:
        value = int(value)
    return int(value) if isinstance(value, int | float) and 0 <= value < _LARGEST_COUNT else 0
