"""The shipped engine in a Chromium worker, with no game around it: for benchmarks that time its answers."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page

from tools.browser import chromium
from tools.server import Site
from tools.site.assemble import WEB, build_site, write_generated
from tools.site.bundle import bundle

BARE_PAGE = "bare.html"
BRIDGE = "python/python.js"
START = """async () => {
  const { startPython } = await import("./bare.js");
  window.python = startPython();
  await python.ready;
}"""
ASK = """async (request) => {
  const start = performance.now();
  const reply = await python.ask(request);
  return [reply, (performance.now() - start) / 1000];
}"""


class Answer(NamedTuple):
    reply: Any
    seconds: float
    """The round trip, as the page sees it."""


class BrowserEngine:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        page.goto(url + BARE_PAGE)
        page.evaluate(START)

    def ask(self, request: dict[str, Any]) -> Answer:
        return Answer(*self.page.evaluate(ASK, request))

    def slice_times(self, kind: str, **fields: object) -> list[float]:
        """Run a job to its end. Returns the seconds of each slice."""
        slices = [self.ask({"op": "begin", "job": 1, "kind": kind, **fields})]
        while "answer" in slices[-1].reply:
            slices.append(self.ask({"op": "advance", "job": 1}))
        if "problem" in slices[-1].reply:
            raise SystemExit(f"no {kind}: {slices[-1].reply}")
        return [seconds for _, seconds in slices]


def add_bare_page(dist: Path, web: Path = WEB) -> None:
    """An empty page under the site's own security policy, and bare.js, which is the page's bridge to Python alone."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        holders = bundle(web, write_generated(scratch, web), [BRIDGE], scratch)
        shutil.copyfile(scratch / holders[BRIDGE], dist / "bare.js")
    policy = next(line for line in (dist / "index.html").read_text("utf-8").splitlines() if "Security-Policy" in line)
    (dist / BARE_PAGE).write_text(f'<!doctype html>{policy}<link rel="icon" href="icons/icon.svg">')


@contextmanager
def browser_engine() -> Iterator[BrowserEngine]:
    """Build the site, open it in Chromium and start one worker."""
    with tempfile.TemporaryDirectory() as scratch:
        dist = Path(scratch) / "dist"
        build_site(dist)
        add_bare_page(dist)
        with Site(dist) as site, chromium() as browser:
            yield BrowserEngine(browser.new_page(), site.url)
