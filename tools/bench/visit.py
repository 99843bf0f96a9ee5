"""One measured visit to a page, in a newly started Chromium with a profile on disk."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright

from tools.bench.http2 import Front
from tools.bench.throttle import slowed
from tools.browser import launch_options, until

SETTLE_SECONDS = 1.0
# A canvas has no timing of its own, so a dot goes into the cards' frame, and the browser says when that was presented.
# Once the table takes taps, the impatient player deals, or tries to undo.
PLAYER = """
window.measured = new Promise((resolve) => {
  const times = {};
  const mark = performance.mark.bind(performance);
  const note = (name, time) => {
    times[name] = time;
    if (times.presented && (times.engine || document.title === "Static")) resolve(times);
  };
  new PerformanceObserver((dots) => note("presented", dots.getEntries()[0].renderTime)).observe({ type: "element" });
  performance.mark = (name) => {
    note(name, mark(name).startTime);
    if (name !== "cards") return;
    const dot = Object.assign(document.createElement("div"), { textContent: ".", elementTiming: "cards" });
    dot.style.cssText = "position: fixed; top: 0; z-index: 9; font: 9px sans-serif";
    document.body.append(dot);
    new MutationObserver(() => {
      if (times.playable || document.body.dataset.state !== "playing") return;
      note("playable", performance.now());
      setTimeout(() => document.querySelector('[data-stock="5"], [data-action=undo]').click());
    }).observe(document.body, { attributeFilter: ["data-state"] });
  };
  setTimeout(resolve, 60_000, null);
});
"""
BYTES_BEFORE = """(time) => performance.getEntries()
  .filter((entry) => entry.transferSize && entry.responseEnd <= time)
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


@dataclass(frozen=True)
class Visit:
    """Times are in milliseconds from the start of navigation."""

    cards: float
    """When the first frame with cards was on screen."""
    cards_bytes: int
    """What had been downloaded by then."""
    playable: float | None
    """When the page took moves."""
    engine: float | None
    """When Python had answered."""
    total_bytes: int
    memory_bytes: int | None


@dataclass(frozen=True)
class Tab:
    page: Page
    front: Front
    """The HTTP/2 server in front of the site."""
    processes: Any
    """A DevTools session with the browser itself."""

    def process_ids(self, kind: str | None = None) -> list[int]:
        found = self.processes.send("SystemInfo.getProcessInfo")["processInfo"]
        return [process["id"] for process in found if kind in (None, process["type"])]


@contextmanager
def fresh_start(playwright: Playwright, profile: Path, front: Front) -> Iterator[Tab]:
    """A newly started browser on this profile. It has a phone's screen, since that is where start-up hurts."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        **launch_options(playwright.chromium, front.trust_flag),
        viewport={"width": 390, "height": 844},
        device_scale_factor=2,
    )
    try:
        assert context.browser
        time.sleep(SETTLE_SECONDS)  # The browser's own start-up is not ours to count.
        yield Tab(context.pages[0], front, context.browser.new_browser_cdp_session())
    finally:
        context.close()


def visit(tab: Tab, slowdown: float = 1) -> Visit:
    """Load the site, with the browser slowed by this factor, and measure until it is ready for offline play."""
    page = tab.page
    site = tab.front.site
    served = len(site.served)
    page.add_init_script(PLAYER)
    # Playwright makes the browser the leader of a process group.
    with slowed(tab.process_ids("browser")[0], slowdown):
        page.goto(tab.front.url, wait_until="commit")
        times = page.evaluate("measured")
    if not times:
        raise TimeoutError(f"{site.folder.name} did not start")
    if page.locator("link[rel=manifest]").count():
        until(page, "document.body.dataset.offline === 'ready' && !('busy' in document.body.dataset)")
    page.wait_for_timeout(500)
    return Visit(
        cards=times["presented"],
        cards_bytes=page.evaluate(BYTES_BEFORE, times["presented"]),
        playable=times.get("playable"),
        engine=times.get("engine"),
        total_bytes=sum(response.size for response in site.served[served:]),
        memory_bytes=memory(tab),
    )


def memory(tab: Tab) -> int | None:
    return memory_of(tab.process_ids())


def memory_of(processes: list[int]) -> int | None:
    """The bytes that they hold, with shared memory divided among its users. None on other systems than Linux."""
    try:
        reports = [Path(f"/proc/{process}/smaps_rollup").read_text() for process in processes]
    except OSError:
        return None
    return 1024 * sum(int(size) for report in reports for size in re.findall(r"^Pss: +(\d+)", report, re.MULTILINE))
