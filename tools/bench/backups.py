"""Importing a long history: its time and memory, and then the statistics and an export on top of it."""

import argparse
import json
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from edderkopp import Game, to_record
from edderkopp.play.record import Record
from edderkopp.search.solver import solving
from tools.bench.http2 import over_http2
from tools.bench.visit import Tab, fresh_start, memory_of, visit
from tools.server import Site
from tools.site.assemble import build_site

DEALS = 200
SAMPLE_SECONDS = 0.5
IDLE = """() => new Promise((done) => {
  const look = () => (document.body.hasAttribute("data-busy") ? setTimeout(look, 20) : done());
  look();
})"""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench backups", description=__doc__)
    parser.add_argument("--games", type=int, nargs=2, default=[5_000, 50_000], metavar=("FEW", "MANY"))
    few, many = parser.parse_args(argv).games
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        seconds = []
        build_site(scratch / "dist")
        print("| games | file, MB | import, s | added to the tab, MB | statistics, s | again, s | export, s |")
        with over_http2(Site(scratch / "dist")) as front:
            # The short import stands on both sides of the long one, since a machine's speed drifts.
            for run, count in enumerate((few, few, many, few, few)):
                with fresh_start(playwright, scratch / f"profile{run}", front) as tab:
                    visit(tab)
                    seconds.append(measure(tab, write_backup(scratch / "backup.json", count), count))
    print(f"{many:,} games take {seconds.pop(2) / statistics.median(seconds):.1f} times as long as {few:,}")


def measure(tab: Tab, backup: Path, count: int) -> float:
    page = tab.page
    renderers = tab.process_ids("renderer")
    done = threading.Event()
    samples = [memory_of(renderers) or 0]

    def sample() -> None:
        while not done.wait(SAMPLE_SECONDS):
            samples.append(memory_of(renderers) or 0)

    def choose(name: str) -> float:
        page.click("[data-action=menu]")
        if name == "backup":
            page.click("dialog [data-name=settings]")
        seconds = timed(page, lambda: page.click(f"dialog [data-name={name}]"))
        page.keyboard.press("Escape")
        return seconds

    threading.Thread(target=sample, daemon=True).start()
    seconds = import_file(page, backup)
    done.set()
    added = (max(samples) - samples[0]) / 1e6
    cells = [backup.stat().st_size / 1e6, seconds, added, *map(choose, ("statistics", "statistics", "backup"))]
    print(f"| {count:,} | " + " | ".join(f"{cell:.1f}" for cell in cells) + " |", flush=True)
    return seconds


def import_file(page: Page, backup: Path) -> float:
    seconds = timed(page, lambda: page.set_input_files("[data-action=import]", backup))
    if "Backup imported" not in (said := page.inner_text("[role=status]")):
        raise RuntimeError(said)
    return seconds


def timed(page: Page, action: Callable[[], None]) -> float:
    start = time.perf_counter()
    action()
    page.evaluate(IDLE)
    return time.perf_counter() - start


def write_backup(path: Path, count: int, on_table: Game | None = None) -> Path:
    """As the first release wrote one: on a single line. Its games are won games of two-suit Spider."""
    games = [won | {"id": f"game{n}", "updated": n} for n, won in enumerate(islice(cycle(won_games()), count), 1)]
    table = [to_record(on_table) | {"id": "table", "updated": count + 1}] if on_table else []
    path.write_text(json.dumps({"backup": "edderkopp", "format": 1, "table": table, "games": games}))
    return path


@cache
def won_games() -> list[Record]:
    games = [Game.deal("spider2", number) for number in range(1, DEALS + 1)]
    for game in games:
        for move in next(found for found in solving(game.position) if found.verdict != "unknown").moves:
            game.step(move)
    return [to_record(game) for game in games]
