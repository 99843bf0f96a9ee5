"""Start-up beside stock PyScript and a static page: first and return visits, fast and slow, and with a long history."""

import argparse
import shutil
import statistics
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from edderkopp.play.game import Game
from edderkopp.rules.moves import DEAL, legal_moves
from tools.bare_page import BARE_PAGE, add_bare_page
from tools.bench.backups import import_file, write_backup
from tools.bench.http2 import over_http2
from tools.bench.throttle import SlowSite, slowed
from tools.bench.visit import Visit, fresh_start, visit
from tools.server import Site
from tools.site.assemble import WEB, build_site
from tools.site.bytecode import plain_wheel
from tools.site.npm import fetch
from tools.site.pins import PYODIDE, PYSCRIPT
from tools.site.runtime import gzipped

OURS = "Edderkopp"
STOCK = "stock PyScript"
STATIC = "static page"
SLOWDOWN = 4
MEGABITS = 10
ROUND_TRIP_SECONDS = 0.04
LONG_GAME = 5_000
MANY_GAMES = 10_000

TIME_WORKER = """() => new Promise((resolve) => {
  const work = "const t = performance.now(); let x = 1; for (let i = 0; i < 1e8; i++) x = (x * 5 + i) | 0;";
  const script = new Blob([work, "postMessage([performance.now() - t, x])"]);
  new Worker(URL.createObjectURL(script)).onmessage = ({ data }) => resolve(data[0]);
})"""


def main(argv: list[str]) -> None:
    parts = ("fast", "slow", "history")
    parser = argparse.ArgumentParser(prog="build.py bench startup", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="each figure is the median of this many")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another build of the site, to take turns with")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        folders = write_sites(scratch) | ({"other build": options.beside} if options.beside else {})
        if "fast" in options.parts:
            print("\nFull speed, on loopback")
            compare(playwright, {name: Site(folder) for name, folder in folders.items()}, 1, options.runs)
        if "slow" in options.parts:
            print(f"\nCPU slowed {SLOWDOWN} times, {MEGABITS} Mbit/s, {ROUND_TRIP_SECONDS * 1000:.0f} ms round trips")
            measured = measure_slowdown(playwright, folders[OURS], scratch / "loop")
            print(f"(a loop in a worker took {measured:.1f} times as long)")
            sites = {name: SlowSite(folder, MEGABITS, ROUND_TRIP_SECONDS) for name, folder in folders.items()}
            compare(playwright, dict(sites), SLOWDOWN, options.runs)
        if "history" in options.parts:
            print("\nA return visit with a long history, at full speed")
            compare_histories(playwright, folders[OURS], scratch, options.runs)


def write_sites(scratch: Path) -> dict[str, Path]:
    ours = scratch / "ours"
    stock = scratch / "stock"
    static = scratch / "static"
    build_site(ours)
    add_bare_page(ours)
    for folder in (stock, static):
        shutil.copytree(Path(__file__).with_name("baselines"), folder)
        (folder / f"{folder.name}.html").rename(folder / "index.html")
    shutil.copytree(fetch(PYSCRIPT) / "dist", stock / "pyscript")
    shutil.copytree(fetch(PYODIDE), stock / "pyodide")
    shutil.copyfile(plain_wheel(), stock / "edderkopp.whl")
    shutil.copyfile(WEB / "python" / "worker" / "main.py", stock / "main.py")
    return {OURS: ours, STOCK: stock, STATIC: static}


def compare(playwright: Playwright, sites: dict[str, Site], slowdown: float, runs: int) -> None:
    """The pages take turns, so that the machine's moods hit all alike."""
    visits: dict[str, dict[str, list[Visit]]] = {kind: {name: [] for name in sites} for kind in ("first", "return")}
    with ExitStack() as servers:
        fronts = {name: servers.enter_context(over_http2(site)) for name, site in sites.items()}
        for name, front in [*fronts.items()] * runs:
            with tempfile.TemporaryDirectory() as profile:
                for by_page in visits.values():
                    with fresh_start(playwright, Path(profile), front) as tab:
                        by_page[name].append(visit(tab, slowdown))
    row("visit", "page", "cards ms", "KB to cards", "playable ms", "engine ms", "KB in all", "memory MB")
    for kind, by_page in visits.items():
        for name, seen in by_page.items():
            cards = show(seen, "cards")
            playable = show(seen, "playable")
            engine = show(seen, "engine")
            early = show(seen, "cards_bytes", 1e3)
            total = show(seen, "total_bytes", 1e3)
            row(kind, name, cards, early, playable, engine, total, show(seen, "memory_bytes", 1e6))
    for kind, by_page in visits.items():
        cards_ratio = median(by_page[OURS], "cards") / median(by_page[STATIC], "cards")
        engine_ratio = median(by_page[OURS], "engine") / median(by_page[STOCK], "engine")
        print(f"{kind} visit: cards ÷ static page = {cards_ratio:.2f}, engine ÷ stock = {engine_ratio:.2f}")


def compare_histories(playwright: Playwright, dist: Path, scratch: Path, runs: int) -> None:
    cases = {"10 moves": (10, 0), f"{LONG_GAME:,} moves": (LONG_GAME, 0), f"{MANY_GAMES:,} games": (10, MANY_GAMES)}
    visits: dict[str, list[Visit]] = {name: [] for name in cases}
    with over_http2(Site(dist)) as front:
        for name, (length, games) in cases.items():
            with fresh_start(playwright, scratch / name, front) as tab:
                visit(tab)
                import_file(tab.page, write_backup(scratch / "backup.json", games, wandering_game(length)))
        for _ in range(runs):
            for name in cases:
                with fresh_start(playwright, scratch / name, front) as tab:
                    visits[name].append(visit(tab))
        row("stored", "cards ms", "engine ms", "cards ÷ first", "engine ÷ first")
        for name, seen in visits.items():
            ratios = (median(seen, field) / median(visits["10 moves"], field) for field in ("cards", "engine"))
            row(name, show(seen, "cards"), show(seen, "engine"), *(f"{ratio:.2f}" for ratio in ratios))


def wandering_game(length: int) -> Game:
    """One deal, and then that many moves with no undo: the dearest kind of game to replay."""
    game = Game.deal("spider1", 1)
    game.step(DEAL)
    for turn in range(length - 1):
        shifts = [move for move in legal_moves(game.position) if move != DEAL]
        game.step(shifts[turn % len(shifts)] if shifts else DEAL)
    return game


def measure_slowdown(playwright: Playwright, dist: Path, profile: Path) -> float:
    with over_http2(Site(dist)) as front, fresh_start(playwright, profile, front) as tab:
        tab.page.goto(front.url + BARE_PAGE)
        fast: float = tab.page.evaluate(TIME_WORKER)
        with slowed(tab.process_ids("browser")[0], SLOWDOWN):
            slow: float = tab.page.evaluate(TIME_WORKER)
    return slow / fast


def gzipped_size(path: Path) -> int:
    return len(gzipped(path.read_bytes()))


def median(visits: Sequence[Visit], field: str) -> float:
    return float(statistics.median(getattr(each, field) or 0 for each in visits))


def show(visits: Sequence[Visit], field: str, unit: float = 1) -> str:
    return "" if getattr(visits[0], field) is None else f"{median(visits, field) / unit:,.0f}"


def row(*cells: str) -> None:
    print("| " + " | ".join(f"{cell:>14}" for cell in cells) + " |", flush=True)
