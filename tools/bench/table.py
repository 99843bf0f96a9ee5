"""Times the table on a phone-sized screen with the CPU slowed: `build.py bench table` (see docs/table.md)."""

import argparse
import json
import statistics
import tempfile
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Locator, Page

from edderkopp.page.view import view
from edderkopp.play.game import Game
from edderkopp.play.record import to_record
from tools.browser import chromium, until
from tools.finger import Finger, centre
from tools.server import Site
from tools.site.assemble import build_site

FRAME_MS = 17
PRESS_MS = 60
PROBES = """() => {
  const probe = (window.probe = { shown: [], frames: [], recording: false });
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === "pointerup") probe.shown.push(duration);
  }).observe({ type: "event", durationThreshold: 16 });
  probe.record = () => {
    probe.recording = true;
    let last;
    requestAnimationFrame(function frame(time) {
      if (last) probe.frames.push(time - last);
      last = time;
      if (probe.recording) requestAnimationFrame(frame);
    });
  };
  const duringDeal = (begin, end) => addEventListener("pointerup", () => {
    begin();
    const watcher = new MutationObserver(() => {
      if (document.body.hasAttribute("data-busy")) return;
      end();
      watcher.disconnect();
    });
    watcher.observe(document.body, { attributeFilter: ["data-busy"] });
  }, { once: true, capture: true });
  probe.recordDeal = () => duringDeal(probe.record, () => { probe.recording = false; });
  probe.markDeal = () => duringDeal(() => performance.mark("deal"), () => performance.mark("dealt"));
}"""
SETTLED = """() => new Promise((resolve) => {
  const check = () => (document.body.hasAttribute("data-busy") ? setTimeout(check, 100) : resolve());
  setTimeout(check, 200);
})"""


def crowded_game() -> Game:
    """Four of the five deals made, so 94 cards lie on the table."""
    game = Game.deal("spider4", 1)
    game.play("d d d d")
    return game


class Bench:
    def __init__(self, page: Page, url: str, slowdown: float) -> None:
        self.page = page
        self.finger = Finger(page)
        game = crowded_game()
        page.goto(url)
        until(page, "document.body.dataset.engine === 'ready'")
        record = json.dumps(to_record(game)).encode()
        page.set_input_files("[data-action=import]", {"name": "game.json", "mimeType": "text/plain", "buffer": record})
        page.wait_for_selector(f'[data-moves="{game.move_count}"]')
        self.movable: list[Locator] = [
            page.locator(f'[data-column="{column + 1}"] [data-card]').nth(row)
            for column, cards in enumerate(view(game)["columns"])
            for row, card in enumerate(cards)
            if card.get("to")
        ]
        page.evaluate(PROBES)
        page.evaluate(SETTLED)
        self.finger.session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def tap(self, element: Locator) -> None:
        self.finger.press(centre(element))
        self.page.wait_for_timeout(PRESS_MS)
        self.finger.lift()

    def taps(self, count: int) -> list[float]:
        """From the finger's lifting until the next frame, in which the card moves, is shown."""
        for index in range(count):
            self.tap(self.movable[index % len(self.movable)])
            self.undo()
        shown = self.take("shown")
        # The browser does not report what took less than 16 ms.
        return shown + [16.0] * (count - len(shown))

    def idle(self) -> None:
        self.page.evaluate("probe.record()")
        self.page.wait_for_timeout(500)
        self.page.evaluate("probe.recording = false")

    def drag(self) -> None:
        start = centre(self.movable[0])
        self.finger.press(start)
        self.page.evaluate("probe.record()")
        for column in (10, 1):
            self.finger.slide(centre(self.page.locator(f'[data-column="{column}"]')), steps=30)
        self.finger.slide(start, steps=15)
        self.page.evaluate("probe.recording = false")
        self.finger.lift()
        self.page.evaluate(SETTLED)

    def deal(self) -> None:
        self.page.evaluate("probe.recordDeal()")
        self.tap(self.page.locator("[data-stock]"))
        self.undo()

    def displayed_deals(self, count: int) -> list[float]:
        """The intervals at which the screen is drawn during a deal, with no probe to wake the page in every frame."""
        browser = self.page.context.browser
        assert browser
        intervals = []
        for _ in range(count):
            browser.start_tracing(page=self.page, categories=["benchmark", "blink.user_timing"])
            self.page.evaluate("probe.markDeal()")
            self.tap(self.page.locator("[data-stock]"))
            self.page.evaluate(SETTLED)
            events = json.loads(browser.stop_tracing())["traceEvents"]
            begin, end = (next(each["ts"] for each in events if each["name"] == name) for name in ("deal", "dealt"))
            drawn = sorted(each["ts"] for each in events if each["name"] == "Display::FrameDisplayed")
            intervals += [(after - before) / 1000 for before, after in pairwise(drawn) if begin < before < after < end]
            self.undo()
        return intervals

    def frames(self, scene: Callable[[], None], count: int) -> list[float]:
        for _ in range(count):
            scene()
        return self.take("frames")

    def undo(self) -> None:
        self.page.evaluate(SETTLED)
        self.page.keyboard.press("u")
        self.page.evaluate(SETTLED)

    def take(self, name: str) -> list[float]:
        times: list[float] = self.page.evaluate(f"probe.{name}.splice(0)")
        return times


def summary(times: Sequence[float]) -> str:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"n {len(times):4}  median {statistics.median(times):5.1f} ms  p95 {p95:5.1f} ms"


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--density", type=float, default=3, help="device pixels to a CSS pixel")
    parser.add_argument("--rounds", type=int, default=10, help="drags and deals; there are four times as many taps")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as scratch:
        dist = Path(scratch) / "dist"
        build_site(dist)
        with Site(dist) as site, chromium() as browser:
            page = browser.new_page(
                viewport={"width": 390, "height": 844},
                device_scale_factor=options.density,
                has_touch=True,
                is_mobile=True,
                service_workers="block",
            )
            bench = Bench(page, site.url, options.slowdown)
            print(f"Chromium {browser.version}, density {options.density:g}, CPU slowed {options.slowdown:g} times")
            print(f"tap to frame shown    {summary(bench.taps(4 * options.rounds))}")
            for scene in (bench.idle, bench.drag, bench.deal):
                frames = bench.frames(scene, options.rounds)
                on_time = sum(frame <= FRAME_MS for frame in frames) / len(frames)
                print(f"frames, {scene.__name__:13} {summary(frames)}  within {FRAME_MS} ms: {on_time:.1%}")
            gaps = bench.displayed_deals(options.rounds)
            rate = 1000 / statistics.mean(gaps)
            print(f"deal, as displayed    n {len(gaps):4}  {rate:.1f} frames a second, longest gap {max(gaps):.0f} ms")
