"""The built site on a server, and Chromium pages that fail their test on any error or outside request."""

import pytest

from e2e.faults import FaultySite
from e2e.player import Player
from tools.bare_page import add_bare_page
from tools.browser import chromium
from tools.site.assemble import build_site
from tools.site.npm import fetch
from tools.site.pins import AXE

TIMEOUT_MS = 60_000


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "dist"
    build_site(folder)
    add_bare_page(folder)
    return folder


@pytest.fixture
def site(dist):
    with FaultySite(dist) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    # A test is over before optimised WebAssembly would repay the seconds spent on compiling it.
    with chromium("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering") as launched:
        yield launched


@pytest.fixture
def new_page(browser, site):
    """Opens a blank page in a fresh profile. Options go to Playwright's `new_context`.

    `service_workers="allow"` turns the service worker on. `expect_errors=True` lets errors pass; they are still listed
    in `page.errors`. For a second tab, watched like the first, use `page.context.new_page()`.
    """
    contexts, problems = [], []

    def open_page(*, expect_errors=False, **options):
        defaults = {"service_workers": "block", "locale": "en-GB", "viewport": {"width": 1280, "height": 800}}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        errors = []

        def note_error(text):
            errors.append(text)
            if not expect_errors:
                problems.append(text)

        def check_request(request):
            if not request.url.startswith((site.url, "blob:", "data:")):
                problems.append(f"A request left the site: {request.url}")

        context.on("console", lambda line: line.type == "error" and note_error(f"{line.text} {line.location['url']}"))
        context.on("weberror", lambda failure: note_error(failure.error.stack or failure.error.message))
        context.on("request", check_request)
        page = context.new_page()
        page.errors = errors
        return page

    yield open_page
    seen = list(problems)
    for context in contexts:
        context.close()
    assert not seen, "\n".join(seen)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def player(page, site):
    return Player(page, site.url)


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the page's accessibility violations, a line each."""
    source = (fetch(AXE) / "axe.min.js").read_text("utf-8")

    def violations(page):
        page.evaluate(f"() => {{ if (!window.axe) {{ {source}\n }} }}")
        found = page.evaluate("async () => (await axe.run({ preload: false })).violations")
        return [f"{rule['id']}: {node['html']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]

    return violations
