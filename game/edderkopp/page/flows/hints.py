"""The coach at the table: a hint, other ideas when asked again, the chance of winning, and watching it play."""

from typing import NamedTuple

from ...rules.moves import Move
from ...search.coach import recall, sight
from ...teach.chances import chance
from ...teach.hints import Advice, advice
from ..help import ask_for_help
from ..modes.playback import NextMove, Playback
from ..page import Page
from ..scheduler import Flow, job, wait
from ..screen import Pointer, offer
from ..sentences.coaching import ToldPlan, hint_words
from ..words import Words, phrase, sentences

_THINK_AHEAD_MS = 300
"""The pause after a move before the coach thinks ahead, so that a flurry of moves costs no thinking."""


class ShownHint(NamedTuple):
    key: str
    """The position that it is for."""
    rank: int
    """The coach's best idea has the rank 0."""
    plan: ToldPlan
    words: Words
    pointer: Pointer


class ShownStep(NamedTuple):
    """A move that the coach has told of."""

    move_count: int
    """The game's, then."""
    plan: list[Move]
    number: int


def give_hint(page: Page) -> Flow[None]:
    yield from ask_for_help(page, "hint")
    shown = page.return_to_game().shown_hint
    rank = shown.rank + 1 if shown else 0
    page.say_if_slow("hint.thinking")
    found = (yield from _think(page, rank)) if rank else None
    if found:
        preface: Words | None = phrase(f"hint.{found.rank}")
    else:
        preface = phrase("hint.only") if rank == 1 else None
        rank = 0
        found = yield from _think(page)
    if not found:
        _say_no_idea(page)
        return
    plan = _told(page, found)
    pointer = Pointer(move=plan.moves[0]["move"], hint=shown.pointer["hint"] + 1 if shown else 1, goal=plan.goal)
    words = sentences(preface, hint_words(plan, found.dealing))
    show_hint(page, ShownHint(page.history.current.key, rank, plan, words, pointer))


def show_hint(page: Page, hint: ShownHint) -> None:
    """Unless the game has moved on."""
    if hint.key == page.history.current.key:
        page.return_to_game().hint = hint
        page.say(hint.words, *[offer("plan", "hint.plan")] * (len(hint.plan.moves) > 1))


def think_ahead(page: Page) -> Flow[None]:
    """It tells nothing. The coach keeps the plan that it makes, so a hint then comes at once."""
    yield from wait(_THINK_AHEAD_MS)
    yield from job(advice(recall(page.history.current.play.positions)), "background")


def work_out_chance(page: Page) -> Flow[None]:
    yield from ask_for_help(page, "chance")
    current = page.history.current
    page.memory.chance = (current.key, (yield from job(chance(sight(current.play.position)), "background")))


def watch_coach(page: Page) -> Flow[None]:
    def find() -> Flow[NextMove | None]:
        found = yield from _think(page)
        if not found:
            _say_no_idea(page)
            return None
        plan = _told(page, found)
        return NextMove(found.outline.moves[0], hint_words(plan, found.dealing), goal=plan.goal)

    yield from ask_for_help(page, "coach")
    Playback(page, "coach_moves", phrase("hint.thinking"), find).begin()


def _think(page: Page, rank: int = 0) -> Flow[Advice | None]:
    return job(advice(recall(page.history.current.play.positions), rank))


def _told(page: Page, found: Advice) -> ToldPlan:
    """Its steps count from the first one that the player was shown of the plan."""
    play = page.history.current.play
    moves = found.outline.moves
    shown = [step for step in page.memory.shown_steps if play.move_count - step.move_count in (0, 1)]
    number = 1
    for step in shown:
        made = play.move_count - step.move_count
        if moves == step.plan[made:]:
            number = step.number + made
    others = [step for step in shown if step.move_count == play.move_count and step.plan != moves]
    page.memory.shown_steps = [*others, ShownStep(play.move_count, moves, number)]
    return ToldPlan.at(play.position, found.outline, number)


def _say_no_idea(page: Page) -> None:
    ways_out = page.return_to_game().ending.ways_out()
    page.say(phrase("stuck" if page.dead_ends.on_table() else "hint.none"), *ways_out)
