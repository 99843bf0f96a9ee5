"""Puzzles: positions with a goal that takes looking ahead."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from edderkopp.play.record import Record, from_record
from edderkopp.rules.moves import Shift, play
from edderkopp.rules.notation import format_items
from edderkopp.rules.position import Position
from edderkopp.search.coach import Sight, sight
from edderkopp.teach import goals, library, puzzles
from edderkopp.teach.goals import Goal, gains, reachable, shifts_in, shortfall
from tools.players import tidiness
from tools.remake.workshop import Workshop
from tools.simulated.driver import Simulator

from .source import as_lines, batches, deal_of, positions_met

WANTED = {
    "spider1": (4, 2, 10, 2),
    "spider2": (20, 5, 20, 8),
    "spider4": (20, 30, 85, 30),
    "spiderette1": (20, 25, 20, 5),
    "spiderette2": (30, 30, 20, 10),
    "spiderette4": (10, 15, 25, 10),
}
"""How many of each level."""
THEME_SHARE = 0.6
"""No theme is added to once it has so much of a variant's level."""
DEALS = range(4_100_001, 4_101_501)
SEARCHED_WHOLE = DEALS[:15]
FAR = 6
"""Moves to the nearest hidden card."""
MOST_POSITIONS = 12_000
"""The solution lies among so many of the nearest positions, so that the page can find it for a hint."""
FEW_POSITIONS = 3_000
"""At the first two levels no more are within reach, so that the page can always say when a goal is lost."""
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


def found_in(simulator: Simulator, variant: str, numbers: range) -> list[Record]:
    """Past the first deals, only positions with a card far off are searched, since the easier levels are soon full."""
    met = [*positions_met(simulator, variant, numbers)]
    reaches = [reach for _, reach in simulator.examine([sight(each.position) for each in met])]
    found = []
    for each, reach in zip(met, reaches, strict=True):
        if reach >= FAR or each.number in SEARCHED_WHOLE:
            most = MOST_POSITIONS if reach >= FAR else FEW_POSITIONS + 1
            found += [each.record("puzzle") | puzzle for puzzle in puzzles_at(each.position, most)]
    return found


def puzzles_at(position: Position, most: int = MOST_POSITIONS) -> Iterator[Record]:
    """The keys that each adds to the position's record."""
    start = sight(position)
    if start.empties > 1 or _tallest(position) > max(level.tallest for level in LEVELS.values()):
        return
    within_reach = [(gains(start, seen), path) for seen, path in islice(reachable(start), most)]
    is_open = len(within_reach) > FEW_POSITIONS
    for theme, goal in _goals(start, [gained for gained, _ in within_reach]):
        gained, solution = next(each for each in within_reach if not shortfall(goal, each[0]))
        # With one suit, "join 8♠ to 9♠" could mean any of several cards.
        if "links" in goal and (gained["runs"] or position.variant.suit_count == 1):
            continue
        if is_open and len(solution) < LEVELS[3].moves.start:
            continue
        if level := _level(position, goal, solution):
            yield {"theme": theme, "level": level, "goal": goal, "solution": format_items(solution)}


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


def added(shop: Workshop, variant: str, kept: list[Record]) -> Iterator[Record]:
    """No two come from between the same two deals of a game, since one would give the other away."""
    levels = Counter(puzzle["level"] for puzzle in kept)
    themes = Counter((puzzle["level"], puzzle["theme"]) for puzzle in kept)
    used = set(map(_between_deals, kept))
    wanted = dict(zip(LEVELS, WANTED[variant], strict=True))
    with Pool() as pool:
        found = pool.imap(partial(found_in, shop.simulator, variant), batches(shop.sample(DEALS), 5))
        while any(levels[level] < wanted[level] for level in LEVELS) and (batch := next(found, None)) is not None:
            for puzzle in sorted(batch, key=lambda each: each["level"], reverse=True):
                level = puzzle["level"]
                has_room = (
                    levels[level] < wanted[level] and themes[level, puzzle["theme"]] < THEME_SHARE * wanted[level]
                )
                if has_room and _between_deals(puzzle) not in used:
                    levels[level] += 1
                    themes[level, puzzle["theme"]] += 1
                    used.add(_between_deals(puzzle))
                    yield puzzle


def _between_deals(puzzle: Record) -> tuple[int, int]:
    return deal_of(puzzle), len(puzzle["stock"].split())


def in_order(every: list[Record]) -> list[Record]:
    """The first level begins with one suit and few cards. In the others, themes and variants take turns."""
    turns: Counter[tuple[int, str, str]] = Counter()
    places = {}
    for puzzle in sorted(every, key=lambda each: each["name"]):
        group = puzzle["level"], puzzle["theme"], puzzle["variant"]
        turns[group] += 1
        position = from_record(puzzle).position
        if puzzle["level"] == 1:
            place = position.variant.suit_count, sum(column.height for column in position.columns), 0
        else:
            place = turns[group], position.variant.suit_count, puzzles.THEMES.index(puzzle["theme"])
        places[puzzle["name"]] = puzzle["level"], place, puzzle["name"]
    return sorted(every, key=lambda puzzle: places[puzzle["name"]])


def make(shop: Workshop) -> str:
    every = library.shipped(library.PUZZLES)
    for variant in WANTED:
        every += added(shop, variant, [puzzle for puzzle in every if puzzle["variant"] == variant])
    return as_lines(in_order(every))
