"""Files in and out. These tasks belong to the page and not to a mode, so the player can play on meanwhile."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING

from ...history.history import GamePosition, Outcome
from ...history.storage.tasks import Need, Task
from ...history.transfer.exporting import write_backup, write_game
from ...history.transfer.file_items import items_in, link_in
from ...history.transfer.importing import ImportResult, open_file
from ...history.transfer.sent_games import to_send
from ...history.transfer.staging import ImportedBackup, clear_unfinished
from ...play.files import MAX_FILE_MB, documents_in, require_size
from ...rules.errors import EdderkoppError, InputError
from ..modes.mode import Message
from ..panel import Commands
from ..scheduler import Flow, Scope, wait
from ..screen import offer
from ..words import Words, cause, deal_name, phrase, sentences, written
from . import games, landings

if TYPE_CHECKING:
    from ..page import Page

_PROGRESS_MS = 400


class Transfers:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._progress: Words | None = None
        """Of an import that has taken a while."""
        self._is_cancelled = False
        self._export = Scope()
        self._slow_export: Scope | None = None

    def commands(self) -> Commands:
        commands: Commands = {"backup": self._export_backup, "openFile": self._open_chosen}
        return commands | {"cancelImport": self._cancel_import} if self._progress else commands

    def status(self) -> Message | None:
        if self._progress:
            return Message(self._progress, [offer("cancelImport", "cancel", name="cancel")])
        return Message(phrase("export.writing")) if self._slow_export and not self._slow_export.has_ended else None

    def tidy(self) -> Task[None]:
        """Bring old games up to date, and clear what an unfinished import has left, unless another tab is at one."""
        yield from self._page.history.archive.migrate()
        if (yield Need(lock="ifFree")):
            yield from _clear_and_unlock()

    # Out

    def export_game(self, game: GamePosition) -> None:
        def write() -> Task[tuple[str, bool]]:
            sent = yield from to_send(self._page.history, game)
            return (yield from write_game(sent)), True

        self._begin_export(write())

    def _export_backup(self) -> None:
        def write() -> Task[tuple[str, bool]]:
            is_whole = yield from write_backup(self._page.history, self._page.surroundings.get("settings", {}))
            return f"edderkopp-{'backup' if is_whole else 'incomplete-backup'}-{self._page.today}.json", is_whole

        self._begin_export(write())

    def _begin_export(self, write: Task[tuple[str, bool]]) -> None:
        """It takes the place of any that is under way."""

        def export() -> Flow[None]:
            try:
                yield Need(text="", isFirst=True)
                page.reply["file"] = yield from write
            finally:
                scope.end()

        def tell_if_slow() -> Flow[None]:
            yield from wait(_PROGRESS_MS)
            self._slow_export = scope

        page = self._page
        self._export.end()
        scope = self._export = Scope()
        page.start(export(), scope)
        page.start(tell_if_slow(), scope)

    # In

    def _open_chosen(self, number: int, name: str, size: int) -> None:
        def refuse(error: EdderkoppError) -> None:
            self._page.say_briefly(sentences(phrase("import.refused", name=name), cause(error)))

        def read() -> Flow[None]:
            try:
                require_size(size, MAX_FILE_MB)
                data = yield Need(file=number)
            except EdderkoppError as error:
                refuse(error)
            else:
                yield from self.open(data, name, None, refuse)

        self._page.start(read(), self._page.scope)

    def open(
        self, data: bytes, name: str | Words, variant: str | None, refuse: Callable[[EdderkoppError], None]
    ) -> Flow[None]:
        """A game or a backup. It must run in the page's own scope, since it holds a lock."""
        page = self._page
        page.dismiss_message()
        yield Need(lock="wait")
        shown_at = page.now

        def report(done: int, total: int) -> None:
            nonlocal shown_at
            if self._is_cancelled:
                raise InputError("cancelled")
            if abs(page.now - shown_at) >= _PROGRESS_MS:
                shown_at = page.now
                self._progress = phrase("import.progress", done=written("count", done), total=written("count", total))

        try:
            # Only two are parsed ahead, so that a long file of many games is refused at once.
            documents = documents_in(data)
            first = [*islice(documents, 2)]
            if len(first) == 1 and (link := link_in(first[0].value)):
                yield from landings.follow_link(page, link)
            else:
                items = items_in(chain(first, documents), variant, "ask")
                yield from self._show((yield from open_file(page.history, items, report)))
        except EdderkoppError as error:
            if error.code == "cancelled":
                page.say_briefly(phrase("import.cancelled", name=name))
            elif error.code == "rows_or_columns":
                page.start(page.later("elsewhere.preview")(data, variant), page.mode.scope)
            else:
                refuse(error)
        except Exception as error:
            page.fail(error)
        self._progress = None
        self._is_cancelled = False
        yield from _clear_and_unlock()

    def _cancel_import(self) -> None:
        self._is_cancelled = True

    def _show(self, result: ImportResult) -> Flow[None]:
        page = self._page
        if result.backup:
            self._show_backup(result.backup, result.outcome)
        elif result.sent and result.is_held_back:
            yield from landings.offer_game(page, result.sent)
        else:
            opening = page.history.current.game.opening
            key = "import.further" if result.is_further else "import.game"
            page.memory.from_old_file = result.sent and (page.history.current.key, result.sent)
            offers = [offer("continueGame", "continueGame.mine")] if result.sent else []
            words = phrase(key, name=deal_name(opening.variant, opening.number))
            games.show_change(page, result.outcome, words, *offers)

    def _show_backup(self, backup: ImportedBackup, outcome: Outcome) -> None:
        page = self._page
        added = len(backup.added - backup.removed)
        changed = len(backup.changed - backup.added)
        counts = {"games": written("count", len(backup.sizes)), "added": written("count", added)}
        words = sentences(
            phrase("import.backup", n=added, **counts),
            changed > 0 and phrase("import.changed", n=changed),
            len(backup.removed) > 0 and phrase("import.removed", n=len(backup.removed)),
            len(backup.exercises) > 0 and phrase("import.exercises"),
            len(backup.participants) > 0 and phrase("import.matches"),
        )
        page.reply["backupSettings"] = backup.settings
        if outcome.notice:
            games.show_change(page, outcome, words)
        else:
            # A backup that leaves the game as it is leaves the mode too.
            if page.panel and page.panel.name == "paste":
                page.close_panel()
            page.say_briefly(words)


def _clear_and_unlock() -> Task[None]:
    # Where storage fails, the next start tries again.
    with suppress(EdderkoppError):
        yield from clear_unfinished()
    yield Need(lock="release")
