"""Writing a game or a backup, a piece at a time."""

from __future__ import annotations

from ...play.record import Record
from ..games.saved import merge
from ..history import History
from ..storage.archive import UNREADABLE, Scan
from ..storage.match_records import participant_record
from ..storage.records import FORMAT, attempt_record, to_records, to_text
from ..storage.tasks import Need, Task, read, rows_from
from .file_items import BackupSettings
from .sent_games import SentGame


def write_game(sent: SentGame) -> Task[str]:
    """Returns the file's name."""
    yield Need(text=to_text(sent.record()) + "\n")
    opening = sent.game.opening
    number = f"-{opening.number}" if opening.number else ""
    return f"edderkopp-{opening.variant}{number}.json"


def write_backup(history: History, settings: BackupSettings) -> Task[bool]:
    """Returns whether storage gave all that it holds."""
    archive = history.archive
    left_behind = yield from archive.migrate()
    table = yield from _table(history)
    head = to_text({"backup": "edderkopp", "format": FORMAT, "settings": settings, "table": table})
    yield Need(text=f'{head[:-1]},"games":[')
    removals = yield from archive.removals()
    log = yield from archive.exercise_log()
    participants, has_all_matches = yield from archive.participants()
    scan = Scan(archive)
    unwritten = {game.key: game for game in left_behind.games}
    count = 0
    others: list[str] = []
    while not scan.is_done:
        games = [merge(game, unwritten.pop(game.key, None)) for game, _ in (yield from scan.next())]
        if scan.is_done:
            games += unwritten.values()
        lines = []
        for game in games:
            records = [to_text(record) for record in to_records(game)]
            is_played_here = bool(game.sequence_numbers) and not game.opening.is_followed
            if is_played_here and not removals.hide(game.key, game.size):
                lines.append(f"{',' if count else ''}\n{records.pop(0)}")
                count += 1
            others += records
        yield Need(text="".join(lines))
    found = yield from read(rows_from(UNREADABLE))
    unreadable = [*(text for _, text in found["ranges"][0]["rows"]), *left_behind.unreadable, *scan.unreadable]
    for name, texts in (
        ("others", others),
        ("removals", [to_text(removal._asdict()) for removal in removals.by_id.values()]),
        ("progress", [to_text(event.written()) for event in log.events]),
        ("matches", [to_text(participant_record(each)) for each in participants.values()]),
        ("unreadable", [*map(to_text, unreadable)]),
    ):
        yield Need(text=f'],\n"{name}":[' + ",\n".join(texts))
    yield Need(text="]}\n")
    parts = (scan, removals, log, left_behind)
    return found["isWhole"] and has_all_matches and all(part.is_whole for part in parts)


def _table(history: History) -> Task[list[Record]]:
    """The game in progress, and then the recent games."""
    history.merge_copy(history.current.stored)  # This stores the time since the last move.
    keys = history.device.recent_keys
    recent = yield from history.archive.load(keys)
    current = history.current
    set_aside = [attempt_record(game, game.attempts[0]) for game, _ in recent.values()]
    return [attempt_record(current.game, current.saved_attempt), *set_aside]
