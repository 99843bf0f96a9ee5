"""Mine the puzzles from a careless player's games, and write them to the package. The same code gives the same file."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

from edderkopp.play.game import Game
from edderkopp.play.record import to_record
from edderkopp.rules.moves import Shift, play
from edderkopp.rules.notation import format_items
from edderkopp.rules.position import Position
from edderkopp.search.coach import Sight, sight
from edderkopp.teach import goals, puzzles
from edderkopp.teach.goals import Goal, gains, reachable, shifts_in, shortfall
from tools.players import careless_game, tidiness

VARIANTS = ("spider2", "spider4", "spiderette1", "spiderette2", "spiderette2", "spiderette4")
"""The games take turns in this order."""
DEALS = range(4_000_001, 4_000_901)
A_GROUP = 20
"""The most puzzles of one theme and level."""
MOST_POSITIONS = 3_000
"""Within reach. The page must be able to try them all, to say that a goal is lost."""
MOST_LINKS = 3
"""The goal names each one."""
TRIES = 40


class Level(NamedTuple):
    moves: range
    """Of the shortest solution."""
    by_luck: float
    """The most that a player who does not look ahead may solve of `TRIES`."""
    tallest: int
    """Face-up cards in a column. A beginner needs a table that is easy to read, and a phone squeezes more than 15."""


LEVELS = {
    1: Level(range(3, 5), 0.7, 9),
    2: Level(range(4, 6), 0.3, 15),
    3: Level(range(6, 9), 0.15, 15),
    4: Level(range(9, 13), 0.05, 15),
}


class Found(NamedTuple):
    theme: str
    level: int
    goal: Goal
    solution: goals.Path
    position: Position
    source: str


def found_in(number: int) -> list[Found]:
    variant = VARIANTS[number % len(VARIANTS)]
    positions = careless_game(variant, number).positions
    return [
        Found(theme, level, goal, solution, position, f"{variant}-{number}-{index}")
        for index, position in enumerate(positions)
        if index and (position.secrets < positions[index - 1].secrets or index % 4 == 0)
        for theme, level, goal, solution in _puzzles_at(position)
    ]


def _puzzles_at(position: Position) -> Iterator[tuple[str, int, Goal, goals.Path]]:
    start = sight(position)
    if start.empties > 1 or _tallest(position) > max(level.tallest for level in LEVELS.values()):
        return
    within_reach = [(gains(start, seen), path) for seen, path in islice(reachable(start), MOST_POSITIONS + 1)]
    if len(within_reach) > MOST_POSITIONS:
        return
    for theme, goal in _goals(start, [gained for gained, _ in within_reach]):
        gained, solution = next(each for each in within_reach if not shortfall(goal, each[0]))
        # With one suit, "join 8♠ to 9♠" could mean any of several cards.
        if "links" in goal and (gained["runs"] or position.variant.suit_count == 1):
            continue
        if level := _level(position, goal, solution):
            yield theme, level, goal, solution


def _goals(start: Sight, within_reach: list[Goal]) -> Iterator[tuple[str, Goal]]:
    """The greatest of each theme first."""
    keeping = [gained for gained in within_reach if gained["empty"] >= 0]
    kept: Goal = {"empty": 0} if start.empties else {}
    if any(gained["runs"] for gained in within_reach):
        yield "collect", {"runs": 1}
    for turned in range(max(gained["turned"] for gained in keeping), 0, -1):
        yield "dig" if kept else "turn", {"turned": turned, **kept}
    for empty in range(max(gained["empty"] for gained in within_reach), 0, -1):
        yield "empty", {"empty": empty}
    for links in range(min(max(gained["links"] for gained in keeping), MOST_LINKS), 0, -1):
        yield "borrow" if kept else "join", {"links": links, **kept}


def _level(position: Position, goal: Goal, solution: goals.Path) -> int | None:
    fitting = [
        level
        for level, (moves, _, tallest) in LEVELS.items()
        if len(solution) in moves and _tallest(position) <= tallest
    ]
    if not fitting:
        return None
    chance = Random(0)
    by_luck = sum(_is_solved_by_luck(position, goal, chance) for _ in range(TRIES)) / TRIES
    is_greedy = is_solved_greedily(position, goal)
    return max(
        (level for level in fitting if by_luck <= LEVELS[level].by_luck and (level == 1 or not is_greedy)), default=None
    )


def _tallest(position: Position) -> int:
    return max(len(column.up) for column in position.columns)


def is_solved_greedily(position: Position, goal: Goal) -> bool:
    """By any series of moves that each leave a tidier table at once, with the help of the cards that they turn."""
    start = sight(position)
    waiting = [position]
    met = {position}
    while waiting:
        seen = sight(now := waiting.pop())
        if not shortfall(goal, gains(start, seen)):
            return True
        ahead = {play(now, shift) for shift in shifts_in(seen) if tidiness(seen.after(shift)) > tidiness(seen)} - met
        met |= ahead
        waiting += ahead
    return False


def _is_solved_by_luck(position: Position, goal: Goal, chance: Random) -> bool:
    """Moves that look good come first, and no position is met twice."""
    start = seen = sight(position)
    met = {seen}
    for _ in range(20):
        options: list[Shift] = [shift for shift in shifts_in(seen) if seen.after(shift) not in met]
        if not options:
            return False
        weights = [6 if tidiness(seen.after(shift)) > tidiness(seen) else 1 for shift in options]
        position = play(position, chance.choices(options, weights)[0])
        met.add(seen := sight(position))
        if not shortfall(goal, gains(start, seen)):
            return True
    return False


def select(found: list[Found]) -> list[Found]:
    """The rarest kinds choose first, and Spider goes before Spiderette.

    No two come from between the same two deals of a game, since one would give the other away.
    """
    groups: dict[tuple[str, int], list[Found]] = {}
    for each in found:
        groups.setdefault((each.theme, each.level), []).append(each)
    chosen: list[tuple[int, int, Found]] = []
    used: set[tuple[str, int]] = set()
    for (theme, _), group in sorted(groups.items(), key=lambda item: (len(item[1]), item[0])):
        taken = 0
        for each in sorted(group, key=lambda each: -each.position.variant.packs):
            stretch = each.source.rpartition("-")[0], len(each.position.stock)
            if taken < A_GROUP and stretch not in used:
                used.add(stretch)
                chosen.append((taken, puzzles.THEMES.index(theme), each))
                taken += 1
    return [each for *_, each in sorted(chosen, key=lambda row: (row[2].level, *row[:2]))]


def line_of(found: Found) -> str:
    theme, level, goal, solution, position, source = found
    notes = {
        "name": f"puzzle/{source}",
        "theme": theme,
        "level": level,
        "goal": goal,
        "solution": format_items(solution),
    }
    return json.dumps(to_record(Game(position)) | notes, separators=(",", ":")) + "\n"


def main() -> None:
    with Pool() as pool:
        chosen = select([each for found in pool.imap(found_in, DEALS) for each in found])
    Path(puzzles.__file__).with_name(puzzles.LIBRARY).write_text("".join(map(line_of, chosen)))
    counts = Counter((each.theme, each.level) for each in chosen)
    for theme in puzzles.THEMES:
        print(f"{theme:<8}", *(f"{counts[theme, level]:3}" for level in LEVELS))


if __name__ == "__main__":
    main()
