"""What a player waits for in the browser: a day's deal, its par, and word of whether a puzzle's goal is lost."""

import argparse
from collections import Counter
from random import Random
from statistics import median

from edderkopp.page.search_jobs import day_deal

from edderkopp import from_record
from edderkopp.rules.moves import shifts
from edderkopp.rules.notation import format_items
from edderkopp.teach import exercise, library
from tools.bare_page import BrowserEngine, browser_engine

VARIANTS = ("spider1", "spider2", "spider4", "spiderette4", "scorpion", "simon")
DAYS = [f"2027-01-{day:02}" for day in range(1, 21)]
PARS = 3
PUZZLES = 120
RANDOM_MOVES = 3
JOB = """async (request) => {
  const start = performance.now();
  let [answer, reply] = [null, await python.ask({ op: "begin", job: 1, ...request })];
  while (!reply.done) [answer, reply] = [reply.answer, await python.ask({ op: "advance", job: 1 })];
  return [answer, (performance.now() - start) / 1000];
}"""
TASK = """async (request) => {
  const start = performance.now();
  let reply = await python.ask(request);
  while (reply.need) {
    const given = { isWhole: true, ranges: reply.need.read?.map(() => ({ rows: [], after: null })) };
    reply = await python.ask({ op: "continue", task: reply.task, given });
  }
  return [reply.answer, (performance.now() - start) / 1000];
}"""


def spread(seconds: tuple[float, ...]) -> str:
    return f"median {median(seconds):.2f} s, at most {max(seconds):.1f} s"


def days(engine: BrowserEngine, variant: str) -> None:
    asked = ({"kind": "day_deal", "variant": variant, "day": day} for day in DAYS)
    numbers, seconds = zip(*(engine.page.evaluate(JOB, request) for request in asked), strict=True)
    agreed = sum(number == [*day_deal(variant, day)][-1] for number, day in zip(numbers, DAYS, strict=True))
    pars = (engine.page.evaluate(JOB, {"kind": "par", "variant": variant, "number": n}) for n in numbers[:PARS])
    print(f"{variant}: deal {spread(seconds)}; as natively on {agreed} of {len(DAYS)} days", end="; ")
    print(f"par {spread(tuple(each for _, each in pars))}", flush=True)


def goals(engine: BrowserEngine) -> None:
    engine.ask({"op": "open", "row": None})
    chance = Random(1)
    found = []
    for puzzle in chance.sample(library.shipped(library.PUZZLES), PUZZLES):
        game = from_record(puzzle)
        for _ in range(RANDOM_MOVES):
            if moves := [*shifts(game.position)]:
                game.step(chance.choice(moves))
        request = {"op": "next_steps", "exercise": exercise.puzzle(puzzle), "moves": format_items(game.log)}
        found.append(engine.page.evaluate(TASK, request))
    ways, seconds = zip(*found, strict=True)
    print(f"goals: {spread(seconds)}; {dict(Counter(way['verdict'] for way in ways))}")


def main(argv: list[str]) -> None:
    argparse.ArgumentParser(prog="build.py bench practice", description=__doc__).parse_args(argv)
    with browser_engine() as engine:
        for variant in VARIANTS:
            days(engine, variant)
        goals(engine)
