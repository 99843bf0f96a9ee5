"""The built site on a server, and Chromium pages that fail their test on any error or outside request."""

import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from e2e.faults import FaultySite
from e2e.player import Player
from e2e.profiles import Profiles
from e2e.touch_table import PHONE, SpareTable, TouchTable, viewport
from tools.bare_page import add_bare_page
from tools.browser import chromium
from tools.site.assemble import WEB, build_site
from tools.site.npm import fetch
from tools.site.pins import AXE

ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
"""So a request that leaves the site fails, which is cheaper to hear of than every request."""

SEEDED_DEALS = """
import random
from edderkopp.play import game
game.random_number = lambda draws=random.Random(1): draws.randint(1, 10**12 - 1)
"""
# A test is over before optimised code would repay the seconds spent on compiling it.
THRIFTY = (
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation --no-opt",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
)

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """`made_once(name, fill)` is a folder that all workers share. The first of them to ask for it fills it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder_of(name, fill):
        folder = shared / name
        with FileLock(shared / f"{name}.lock"):
            if not folder.exists():
                draft = tmp_path_factory.mktemp(name)
                fill(draft)
                draft.rename(folder)
        return folder

    return folder_of


@pytest.fixture(scope="session")
def web(made_once):
    """The page's sources, with a few lines that seed the deals that a worker draws."""

    def copy(folder):
        shutil.copytree(WEB, folder / "web")
        with (folder / "web/python/worker/main.py").open("a") as file:
            file.write(SEEDED_DEALS)

    return made_once("sources", copy) / "web"


@pytest.fixture(scope="session")
def dist(made_once, web):
    def build(folder):
        build_site(folder / "dist", web)
        add_bare_page(folder / "dist", web)

    return made_once("site", build) / "dist"


@pytest.fixture(scope="session")
def next_release(made_once, web):
    """The same site with a mark in a script from each stage of loading, and in a part of its runtime."""

    def build(folder):
        changed = shutil.copytree(web, folder / "web")
        for name in (
            "main.js",
            "features/menu.js",
            "features/statistics/statistics.js",
            "python/worker/interpreter.js",
        ):
            with (changed / name).open("a") as file:
                file.write(f'(globalThis.next ??= []).push("{name}");\n')
        build_site(folder / "dist", changed)

    return made_once("release", build) / "dist"


@pytest.fixture
def site(dist):
    with FaultySite(dist) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with chromium(*THRIFTY, ONLY_LOOPBACK) as launched:
        yield launched


@pytest.fixture
def new_page(browser, site):
    """Opens a blank page in a fresh profile. Options go to Playwright's `new_context`.

    `service_workers="allow"` turns the service worker on. `expect_errors=True` lets errors pass; they are still listed
    in `page.errors`. For a second tab, watched like the first, use `page.context.new_page()`.
    """
    profiles = Profiles(browser, site.url)
    yield profiles.open
    profiles.close()


@pytest.fixture(scope="session")
def lasting_site(dist):
    with FaultySite(dist) as server:
        yield server


@pytest.fixture(scope="session")
def lasting(browser, lasting_site):
    """Profiles that outlive a test, on a server of their own."""
    profiles = Profiles(browser, lasting_site.url)
    yield profiles
    profiles.close()


@pytest.fixture
def line(lasting_site):
    """The server of `table` and `player`, for a test that holds their downloads up."""
    yield lasting_site
    lasting_site.mend()


@pytest.fixture(scope="session")
def spare_table(lasting):
    return SpareTable(lasting)


@pytest.fixture(scope="session")
def spare_profile(lasting):
    return Player(lasting.open(), lasting.url)


@pytest.fixture
def table(spare_table):
    """`table(record, screen=..., settings=...)` opens a game on a page that earlier tests have used.

    Starting Python is most of what a test costs. One that changes the page for good takes `own_table`.
    """
    yield spare_table.open
    spare_table.profiles.check()


@pytest.fixture
def own_table(new_page, site):
    """The same in a fresh profile. Other options are the browser context's."""

    def open_table(game, screen=PHONE, settings=None, **options):
        options = {"has_touch": True, "viewport": viewport(screen), "reduced_motion": "no-preference"} | options
        table = TouchTable(new_page(**options), site.url)
        return table.set_out(game, screen, settings)

    return open_table


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def newcomer(page, site):
    """Somebody in a fresh profile: for a test that breaks the line or sets the clock."""
    return Player(page, site.url)


@pytest.fixture
def player(spare_profile, lasting):
    """Somebody with no games or settings, in a profile that has Python's snapshot and so starts sooner."""
    yield spare_profile.another_tab()
    for page in spare_profile.page.context.pages[1:]:
        page.close()
    origin = lasting.url.rsplit("/", 2)[0]
    spare_profile.protocol.send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,local_storage"}
    )
    lasting.check()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the page's accessibility violations, a line each."""
    source = (fetch(AXE) / "axe.min.js").read_text("utf-8")

    def violations(page):
        page.evaluate(f"() => {{ if (!window.axe) {{ {source}\n }} }}")
        found = page.evaluate("async () => (await axe.run({ preload: false })).violations")
        return [f"{rule['id']}: {node['html']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]

    return violations
