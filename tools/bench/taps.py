"""How long a tap takes while the coach is at work in the same worker, and what that work adds to the tab's memory."""

import argparse
import json
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, sync_playwright

from edderkopp.play.game import Game
from edderkopp.play.record import to_record
from edderkopp.rules.moves import shifts
from tools.bench.http2 import over_http2
from tools.bench.review_time import usual_games
from tools.bench.table import PRESS_MS, SETTLED, summary
from tools.bench.throttle import slowed
from tools.bench.visit import Tab, fresh_start, memory, visit
from tools.finger import Finger, centre
from tools.server import Site
from tools.site.assemble import build_site

HINTS_A_ROUND = 12
MOST_STEPS = 12
PAUSE_MS = 150
TIME_NEXT_TAP = """([answered, atWork]) => {
  const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
  window.timed = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const times = { isAtWork: Boolean(document.querySelector(atWork)) };
    const note = (name) => afterFrame(() => {
      times[name] ??= performance.now() - timeStamp;
      if (times.frame && times.answer) resolve(times);
    });
    note("frame");
    new MutationObserver(() => note("answer")).observe(document.querySelector(answered), { attributes: true });
  }, { once: true, capture: true }));
}"""

Times = dict[str, list[float]]


class Bench:
    def __init__(self, tab: Tab, times: Times) -> None:
        self._page = tab.page
        self._finger = Finger(tab.page)
        self._times = times

    def moves(self, numbers: range, *, after_hint: bool) -> None:
        """One in each deal. A finger comes down on a card just after Hint has been pressed, or with nothing at work."""
        for number in numbers:
            game = Game.deal("spider4", number)
            game.play("d d")
            move = next((each for each in shifts(game.position) if each.size == 1), None)
            if move:
                self._load(game)
                card = self._page.locator(f'[data-column="{move.source + 1}"] [data-card]').last
                scene = "a move during a hint" if after_hint else "a move"
                self._tap(scene, card, "[data-moves]", "[data-busy]" if after_hint else "body", after_hint=after_hint)

    def steps(self, game: Game) -> None:
        """Back through a game on the analysis board: while its review is worked out, and afterwards."""
        self._load(game)
        self._page.click("[data-action=menu]")
        for name in ("review", "confirm"):
            self._page.click(f"dialog [data-name={name}]")
        previous = self._page.locator("#stepper [data-name=previous]")
        self._page.wait_for_selector(".drawing.working")
        self._page.wait_for_timeout(3 * PAUSE_MS)
        for scene, at_work in (("a step during a review", ".drawing.working"), ("a step", "body")):
            for _ in range(MOST_STEPS):
                self._tap(scene, previous, "[data-name=scrubber]", at_work)
                self._page.wait_for_timeout(PAUSE_MS)
            self._page.wait_for_selector(".drawing:not(.working)", timeout=0)
        self._page.keyboard.press("Escape")

    def _load(self, game: Game) -> None:
        record = json.dumps(to_record(game)).encode()
        self._page.set_input_files("[data-action=import]", {"name": "game", "mimeType": "text/plain", "buffer": record})
        self._page.evaluate(SETTLED)

    def _tap(self, scene: str, target: Locator, answered: str, at_work: str, *, after_hint: bool = False) -> None:
        """It counts only if the selector `at_work` finds something as the finger lifts."""
        spot = centre(target)
        self._page.evaluate(TIME_NEXT_TAP, [answered, at_work])
        if after_hint:
            self._page.keyboard.press("h")
        self._finger.press(spot)
        self._page.wait_for_timeout(PRESS_MS)
        self._finger.lift()
        times = self._page.evaluate("timed")
        if times["isAtWork"]:
            self._times[f"{scene}: next frame"].append(times["frame"])
            self._times[f"{scene}: Python's answer shown"].append(times["answer"])


def measure(tab: Tab, times: Times, turn: int, game: Game, slowdown: float) -> list[int]:
    """Returns the browser's memory at the start, after the hints and after the review."""
    held = [visit(tab).memory_bytes or 0]
    bench = Bench(tab, times)
    numbers = range(1 + turn * HINTS_A_ROUND, 1 + (turn + 1) * HINTS_A_ROUND)
    with slowed(tab.process_ids("browser")[0], slowdown):
        bench.moves(numbers, after_hint=False)
        tab.page.keyboard.press("h")  # The first hint loads the coach.
        tab.page.evaluate(SETTLED)
        bench.moves(range(numbers.start + 1000, numbers.stop + 1000), after_hint=True)
        held.append(memory(tab) or 0)
        bench.steps(game)
    return [*held, memory(tab) or 0]


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench taps", description=__doc__)
    parser.add_argument("--slowdown", type=float, default=1, help="of the whole browser, its workers too")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another build of the site, to take turns with")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright, ExitStack() as servers:
        scratch = Path(name)
        build_site(scratch / "dist")
        folders = {"this build": scratch / "dist"} | ({"other build": options.beside} if options.beside else {})
        fronts = {build: servers.enter_context(over_http2(Site(folder))) for build, folder in folders.items()}
        times: dict[str, Times] = {build: defaultdict(list) for build in folders}
        held: dict[str, list[list[int]]] = {build: [] for build in folders}
        for turn, game in enumerate(usual_games("spider4")):
            for build, front in fronts.items():
                with fresh_start(playwright, scratch / f"{build} {turn}", front) as tab:
                    held[build].append(measure(tab, times[build], turn, game, options.slowdown))
    for scene in times["this build"]:
        for build in folders:
            print(f"{scene:48}{build:13}{summary(times[build][scene])}")
    for build in folders:
        start, hints, review = (median(each) / 1e6 for each in zip(*held[build], strict=True))
        print(f"{build}: {start:.0f} MB at the start, {hints:.0f} MB after hints, {review:.0f} MB after a review")
