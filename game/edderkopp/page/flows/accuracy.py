"""A game's accuracy, for its result, its review and the list of games."""

from typing import Any

from ...history.figures.own_choices import aided_line
from ...history.games.aids import AidedMoves
from ...history.history import GamePosition
from ...history.storage.search_results import stored_result
from ...history.storage.tasks import Priority, Task
from ...search.coach import sight
from ...teach.accuracy import accuracy, has_accuracy
from ...teach.stamps import stamp_of
from ..page import Page
from ..scheduler import job


def aids_of(page: Page, asked: GamePosition, priority: Priority) -> Task[AidedMoves]:
    """Which moves of its line were hinted, or made for the player."""
    game = asked.stored.game
    on_same_cards = yield from page.history.archive.games_on_cards_of(game.opening)
    others = [other for other in on_same_cards if other.key != game.key]
    return (yield from job(aided_line(game, asked.attempt, others), priority))


def accuracy_of(page: Page, asked: GamePosition, priority: Priority = "shown") -> Task[int | None]:
    """None where there is too little to go by. It is stored until the game is played on, or the coach changes."""
    play = asked.play
    stamp = f"{stamp_of('judgments')}/{asked.key}"

    def is_right(found: Any) -> bool:
        match found:
            case {"stamp": str(stamped), "accuracy": int() | None}:
                return stamped == stamp
        return False

    def search() -> Task[dict[str, object]]:
        aided = yield from aids_of(page, asked, priority)
        left_out = {*aided.not_own, *aided.hinted}
        return {"stamp": stamp, "accuracy": (yield from job(accuracy(sights, line, left_out), priority))}

    if not has_accuracy(play.opening.variant.id):
        return None
    # The game on the table may be played on meanwhile.
    sights = [*map(sight, play.seen)]
    line = [*play.line]
    found = yield from stored_result(page.history, f"accuracy/{asked.stored.game.key}", is_right, search())
    figure: int | None = found["accuracy"]
    return figure
