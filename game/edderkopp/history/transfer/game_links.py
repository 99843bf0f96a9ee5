"""A link that holds a whole game, with its marks if it has any. docs/links.md has the format."""

from __future__ import annotations

import re
from typing import get_args

from ...play.game import Game
from ...play.record import Record, to_record
from ...rules.errors import InputError
from ..games.aids import Aid, AidKind, Aids, aid_check
from ..games.saved import FIRST_SEQUENCE_NUMBER, Attempt, Grade, Marks, Opening, SavedGame, Win
from ..table.in_progress import replay
from .link_moves import MOST_STEPS, MoveReader, MoveWriter
from .sent_games import SentGame

_LARGEST_COUNT = 10**9
_LAST_TIME = 8 * 10**15
_WINS = (None, "own", "helped")


def write_game_link(sent: SentGame) -> str:
    """What follows the `#`."""
    start = replay(sent.game, "")
    out = MoveWriter()
    out.opening(start)
    out.number(0 if sent.at is None else sent.at + 1)
    out.flag(sent.has_marks)
    if sent.has_marks:
        _write_marked(out, start, sent)
    else:
        out.log(start, sent.attempt.moves)
    return out.sealed("game")


def read_game_link(sealed: str) -> Record:
    """As the record that the game's file would have."""
    source = MoveReader("game", sealed)
    start = source.opening()
    place = source.number(MOST_STEPS + 1)
    record = _read_marked(source, start).record() if source.flag() else to_record(source.log(start))
    source.require_end()
    return record | {"at": place - 1} if place else record


def write_marks(out: MoveWriter, marks: Marks) -> None:
    out.flag(marks.helped)
    for count in (marks.hints, marks.undos, marks.restarts):
        out.number(min(count, _LARGEST_COUNT))


def read_marks(source: MoveReader) -> Marks:
    return Marks(source.flag(), *(source.number(_LARGEST_COUNT) for _ in range(3)))


def _write_marked(out: MoveWriter, start: Game, sent: SentGame) -> None:
    game = sent.game
    attempts = sent.attempts
    out.count(len(attempts))
    for attempt in attempts:
        _write_attempt(out, start, attempt)
        is_win = game.win is not None and game.win.attempt == attempt
        out.choice(("own" if game.win and game.win.is_own else "helped") if is_win else None, _WINS)
    is_usual_id = re.fullmatch("[0-9a-f]{16}", game.id) is not None
    out.flag(is_usual_id)
    if is_usual_id:
        out.fixed(int(game.id, 16), 64)
    else:
        out.text(game.id)
    write_marks(out, game.marks)
    out.choice(game.ceiling, [*Grade])
    out.number(game.table_changes)
    out.count(len(game.sequence_numbers))
    for sequence_number in (*sorted(game.sequence_numbers), game.won_at, game.helped_at):
        _write_sequence_number(out, sequence_number)
    out.flag(game.has_unplaced_aids)
    _write_aids(out, game.aids, attempts[0])


def _read_marked(source: MoveReader, start: Game) -> SentGame:
    attempts = []
    win = None
    for _ in range(source.count()):
        attempts.append(_read_attempt(source, start))
        if kind := source.choice(_WINS):
            win = Win(kind == "own", attempts[-1])
    if not attempts:
        raise InputError("link_damaged")
    game = SavedGame(
        id=f"{source.fixed(64):016x}" if source.flag() else source.text(),
        opening=Opening.of(start),
        attempts=tuple(attempts),
        win=win,
        marks=read_marks(source),
        ceiling=source.choice([*Grade]),
        table_changes=source.number(_LARGEST_COUNT),
        sequence_numbers=frozenset(_read_sequence_number(source) for _ in range(source.count())),
        won_at=_read_sequence_number(source),
        helped_at=_read_sequence_number(source),
        has_unplaced_aids=source.flag(),
        aids=_read_aids(source, attempts[0]),
    )
    return SentGame(game, attempts[0])


def _write_attempt(out: MoveWriter, start: Game, attempt: Attempt) -> None:
    out.log(start, attempt.moves)
    out.number(attempt.number)
    out.number(attempt.seconds)
    out.number(attempt.updated)
    _write_sequence_number(out, attempt.sequence_number)
    out.count(len(attempt.carries))
    for first, end in attempt.carries:
        out.number(first)
        out.number(end - first)


def _read_attempt(source: MoveReader, start: Game) -> Attempt:
    def carry() -> tuple[int, int]:
        first = source.number(MOST_STEPS)
        return first, first + source.number(MOST_STEPS)

    return Attempt.of(source.log(start))._replace(
        number=source.number(_LARGEST_COUNT),
        seconds=source.number(_LARGEST_COUNT),
        updated=source.number(_LAST_TIME),
        sequence_number=_read_sequence_number(source),
        carries=tuple(carry() for _ in range(source.count())),
    )


def _write_sequence_number(out: MoveWriter, value: int) -> None:
    is_counted_from_first = value >= FIRST_SEQUENCE_NUMBER
    out.flag(is_counted_from_first)
    out.number(value - FIRST_SEQUENCE_NUMBER if is_counted_from_first else value)


def _read_sequence_number(source: MoveReader) -> int:
    """The device goes on counting from it, so a link may not take that count to its end."""
    if source.flag():
        return FIRST_SEQUENCE_NUMBER + source.number(_LARGEST_COUNT)
    return source.number(FIRST_SEQUENCE_NUMBER)


def _write_aids(out: MoveWriter, aids: Aids, shown: Attempt) -> None:
    """In the order of their places. A check is left out where the log that is shown gives it."""
    steps = shown.moves.split()
    place = 0
    out.count(len(aids))
    for aid in sorted(aids, key=lambda each: (each.first, each)):
        out.number(aid.first - place)
        place = aid.first
        is_usual = aid == _lone_hint(shown, steps, place)
        out.flag(is_usual)
        if is_usual:
            continue
        out.number(get_args(AidKind).index(aid.kind))
        out.number(aid.attempt)
        out.number(max(0, aid.last - place))
        is_of_another_log = aid.check != aid_check(steps, place)
        out.flag(is_of_another_log)
        if is_of_another_log:
            out.text(aid.check)


def _read_aids(source: MoveReader, shown: Attempt) -> Aids:
    steps = shown.moves.split()
    kinds = get_args(AidKind)
    place = 0
    aids = []
    for _ in range(source.count()):
        place += source.number(MOST_STEPS - place)
        if source.flag():
            aids.append(_lone_hint(shown, steps, place))
            continue
        kind = source.number()
        if kind >= len(kinds):
            raise InputError("newer_data")
        attempt = source.number(_LARGEST_COUNT)
        last = place + source.number(MOST_STEPS)
        check = source.text() if source.flag() else aid_check(steps, place)
        aids.append(Aid(kinds[kind], attempt, place, check, last))
    return frozenset(aids)


def _lone_hint(shown: Attempt, steps: list[str], place: int) -> Aid:
    """The most usual aid."""
    return Aid("hint", shown.number, place, aid_check(steps, place), place)
