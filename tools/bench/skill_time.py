"""What the skill rating costs the player in the browser: opening Progress, and moves while games are judged."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from edderkopp import to_record
from edderkopp.history.figures.judged_games import MOST_JUDGED
from tools.bench.backups import import_file, timed, write_backup
from tools.browser import chromium, until
from tools.players import HUMANLIKE
from tools.server import Site
from tools.site.assemble import build_site

GAMES = 5_000
ROUNDS = 5
MOVES = 60
THINKING_MS = 300
CONFIRMED = """(key) => new Promise((done) => {
  const moves = () => document.querySelector("[data-moves]").dataset.moves;
  const before = moves();
  const start = performance.now();
  document.querySelector(key).click();
  const isOver = () => !document.body.hasAttribute("data-busy") && moves() !== before;
  const look = () => (isOver() ? done(performance.now() - start) : setTimeout(look));
  look();
})"""


def write_history(path: Path) -> Path:
    """A long history, whose latest games are a short-sighted player's on deals that are new to it."""
    backup = json.loads(write_backup(path, GAMES - MOST_JUDGED).read_text())
    for number in range(GAMES + 1, GAMES + MOST_JUDGED + 1):
        game = HUMANLIKE["sees 5"].game("spider2", number)
        backup["games"].append(to_record(game) | {"id": f"game{number}", "updated": number})
    path.write_text(json.dumps(backup))
    return path


def start(page: Page, url: str, link: str) -> None:
    page.goto("about:blank")
    page.goto(f"{url}#{link}")
    until(page, "document.body.dataset.engine === 'ready' && !document.body.hasAttribute('data-busy')")


def open_statistics(page: Page) -> float:
    page.click("[data-action=menu]")
    seconds = timed(page, lambda: page.click("dialog [data-name=statistics]"))
    page.keyboard.press("Escape")
    return seconds


def move_times(page: Page) -> list[float]:
    """From an undo or a redo until the engine has confirmed it, and it is saved."""
    times = []
    for index in range(MOVES):
        times.append(page.evaluate(CONFIRMED, f"[data-action={'redo' if index % 2 else 'undo'}]"))
        page.wait_for_timeout(THINKING_MS)
    return times


def report_times() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        build_site(scratch / "dist")
        with Site(scratch / "dist") as site, chromium() as browser:
            page = browser.new_page(service_workers="block", reduced_motion="reduce")
            start(page, site.url, "spider2/1000")
            import_file(page, write_history(scratch / "backup.json"))
            page.keyboard.press("d")
            before = move_times(page)
            page.click("[data-action=menu]")
            page.click("dialog [data-name=statistics]")
            page.wait_for_selector("[data-name=judging]")
            began = time.perf_counter()
            page.keyboard.press("Escape")
            meanwhile = move_times(page)
            print(f"a move is saved after {median(before):.0f} ms; while games are judged, {median(meanwhile):.0f} ms")
            print(f"at worst after {max(before):.0f} and {max(meanwhile):.0f} ms")
            page.click("[data-action=menu]")
            page.click("dialog [data-name=statistics]")
            page.wait_for_selector("[data-name=skill]")
            page.wait_for_selector("[data-name=judging]", state="detached", timeout=180_000)
            print(f"all were judged after {time.perf_counter() - began:.0f} s")
            # Simple Simon cannot be rated, so its statistics come without Progress.
            seconds: dict[str, list[tuple[float, float]]] = {"simon/1": [], "spider2/1000": []}
            for link in [*seconds] * ROUNDS:
                start(page, site.url, link)
                seconds[link].append((open_statistics(page), open_statistics(page)))
            for link, pairs in seconds.items():
                first, again = map(median, zip(*pairs, strict=True))
                print(f"{link}: with {GAMES:,} games the statistics open in {first:.2f} s, and again in {again:.2f} s")
