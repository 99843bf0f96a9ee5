"""The service worker: play with no network, and releases that arrive whole, piecemeal or not at all."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from e2e.test_elsewhere import mid_games, tap_in
from e2e.touch_table import WITHOUT_TIPS
from edderkopp import Game
from edderkopp.teach import library
from tests.positions import best_idea, winning_line
from tools.bare_page import BARE_PAGE
from tools.browser import until
from tools.site.cache import files_under

UPDATE = '[data-action="update"]'
CHANGED = {"main.js", "features/menu.js", "features/statistics/statistics.js"}
BUILD_CACHES = "async () => (await caches.keys()).filter((name) => name.includes(':build:'))"
HAS_STORED = f"""async (count) => {{
  const [name] = await ({BUILD_CACHES})();
  return name && (await (await caches.open(name)).keys()).length >= count;
}}"""
HEAR_FROM_CONTROLLER = """() => new Promise((heard) => {
  navigator.serviceWorker.addEventListener("message", () => heard());
  navigator.serviceWorker.controller.postMessage({});
})"""
"""The game's own listener was added before this one, so it has then heard too."""
CHECK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const found = new Promise((resolve) => { registration.onupdatefound = () => resolve(registration.installing); });
  dispatchEvent(new Event("online"));
  const worker = await found;
  while (!/activated|redundant/.test(worker.state)) await new Promise((next) => { worker.onstatechange = next; });
  return worker.state;
}"""


@pytest.fixture
def install(new_page, site):
    """A player one deal into a game, on a page that says it is ready for offline play."""

    def first_visit(**options):
        player = Player(new_page(service_workers="allow", **options), site.url)
        player.page.add_init_script(WITHOUT_TIPS)
        game = player.deal("spider2", 617)
        player.play("d", game)
        expect(player.status).to_have_text("Ready to play offline.")
        return player, game

    return first_visit


def from_next_release(player):
    """Which of the changed scripts the page has in their new form."""
    player.statistics()
    return set(player.page.evaluate("window.next ?? []"))


def names(folder):
    return {path.relative_to(folder).as_posix() for path in files_under(folder) if path.suffix != ".map"}


def go_offline(page, site):
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def downloads(site):
    return [response.path for response in site.served if response.size]


def test_after_one_visit_the_game_starts_with_the_server_stopped(install, site):
    player, game = install()
    assert len(downloads(site)) == len(set(downloads(site))), "nothing is downloaded twice"
    # A neighbour on the origin may clear the store, which is then filled again.
    player.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    player.reload().page.wait_for_selector('body[data-offline="ready"]')
    go_offline(player.page, site)
    player.reload().play("d u", game)
    player.assert_shows(game)
    assert player.page.evaluate("fetch('courts/KS.svg').then((response) => response.ok)")


@pytest.mark.slow
def test_the_coachs_weights_are_stored_after_the_first_move(new_page, site):
    page = new_page(service_workers="allow")
    worker = (site.folder / "sw.js").read_text("utf-8").replace("FIRST_MOVE_MS = 10_000", "FIRST_MOVE_MS = 3_600_000")
    page.context.route(f"{site.url}sw.js", lambda route: route.fulfill(body=worker, content_type="text/javascript"))
    player = Player(page, site.url)
    game = player.deal("spider2", 617)
    listed = re.findall(r'^  "(.*)": "sha256-', worker, re.MULTILINE)
    weights = {path for path in listed if "/weights/" in path}
    until(page, HAS_STORED, len(listed) - len(weights))
    assert (len(weights), weights & {*downloads(site)}) == (4, set())
    player.play("d", game)
    player.wait_for('body[data-offline="ready"]')
    assert weights <= {*downloads(site)}


@pytest.mark.slow
def test_after_a_visit_with_no_move_the_coach_works_offline_too(new_page, site):
    player = Player(new_page(service_workers="allow"), site.url)
    player.deal("spider4", 617)
    player.wait_for('body[data-offline="ready"]')
    go_offline(player.page, site)
    expect(player.reload().hint().status).to_contain_text(" onto ")


@pytest.mark.slow
def test_after_one_visit_each_of_the_players_jobs_is_done_offline(install, site):
    player, _ = install()
    go_offline(player.page, site)
    expect(player.reload().hint().status).to_contain_text(" onto ")  # With two suits it needs the wide weights.
    game = player.deal("spiderette1", 1)
    expect(player.hint().status).to_contain_text(" onto ")
    player.play([str(best_idea(game).hint.move)], game)
    player.assert_shows(game)
    player.play(["u", *winning_line("spiderette1", 1)])
    expect(player.page.locator("#win-title")).to_have_text(re.compile(r"Won with \d hints?"))
    expect(player.menu("review").page.locator("#chart svg")).to_be_visible()
    expect(player.press("overview").page.locator("dialog")).to_contain_text("the cards that came")
    player.press("close").menu("puzzles").press("go").play(library.shipped()[0]["solution"])
    expect(player.status).to_have_text("Solved!")
    opening = Game(next(mid_games()))
    tap_in(player, opening).press("done").assert_shows(opening)


@pytest.mark.slow
def test_being_ready_for_offline_play_does_not_push_the_first_tip_away(new_page, site):
    player = Player(new_page(service_workers="allow"), site.url).visit()
    assert "Click a card" in player.wait_for('body[data-offline="ready"]').settle().status.inner_text()


def test_the_site_is_installable(page, site):
    site.hold("*.wasm")
    page.goto(site.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    sizes = page.evaluate("""async () => {
      const { icons } = await (await fetch("manifest.json")).json();
      return Promise.all(icons.filter(({ type }) => type === "image/png").map(async ({ src, sizes }) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return [sizes, `${width}x${height}`];
      }));
    }""")
    assert {stated for stated, _ in sizes} == {"192x192", "512x512"}
    assert all(stated == real for stated, real in sizes)


@pytest.mark.slow
def test_another_sites_service_worker_is_not_taken_for_ours_and_routes_may_be_refused(new_page, site):
    page = new_page(service_workers="allow")
    root = site.url.rsplit("/", 2)[0]
    neighbour = """
      onactivate = () => clients.claim();
      onmessage = ({ source }) => source.postMessage({ build: "theirs" });"""
    refusal = "InstallEvent.prototype.addRoutes = () => Promise.reject(new TypeError());"
    ours = refusal + (site.folder / "sw.js").read_text("utf-8")
    held = []
    page.context.route(f"{root}/root.js", lambda route: route.fulfill(body=neighbour, content_type="text/javascript"))
    page.context.route(f"{site.url}sw.js", lambda route: held.append(route))
    page.goto(site.url + BARE_PAGE)
    page.evaluate(
        "navigator.serviceWorker.register('/root.js').then(() => navigator.serviceWorker.ready).then(() => {})"
    )
    player = Player(page, site.url).visit()
    while not held:
        page.wait_for_timeout(50)
    page.evaluate(HEAR_FROM_CONTROLLER)
    assert (page.get_attribute("body", "data-offline"), player.offers) == (None, [])
    held[0].fulfill(body=ours, content_type="text/javascript")
    page.wait_for_selector('body[data-offline="ready"]')


@pytest.mark.slow
def test_another_browser_than_chromium_is_given_no_routes_and_starts_offline(new_page, site):
    page = new_page(service_workers="allow")
    as_safari = """
      delete WorkerNavigator.prototype.userAgentData;
      InstallEvent.prototype.addRoutes = () => caches.open("routes were added").then(() => {});"""
    ours = as_safari + (site.folder / "sw.js").read_text("utf-8")
    page.context.route(f"{site.url}sw.js", lambda route: route.fulfill(body=ours, content_type="text/javascript"))
    player = Player(page, site.url).visit().wait_for('body[data-offline="ready"]')
    assert not page.evaluate("caches.has('routes were added')")
    go_offline(page, site)
    assert player.reload().state == "playing"


@pytest.mark.slow
def test_offline_play_is_not_promised_until_every_file_is_stored(new_page, site):
    page = new_page(service_workers="allow", expect_errors=True)
    site.cut("notices.txt")
    Player(page, site.url).visit()
    while not site.struck.is_set():
        page.wait_for_timeout(50)
    until(page, "navigator.serviceWorker.getRegistration().then((registration) => !registration?.installing)")
    assert page.get_attribute("body", "data-offline") != "ready"
    site.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector('body[data-offline="ready"]')


@pytest.mark.slow
def test_a_release_fetches_only_what_changed_takes_over_on_a_tap_and_deletes_only_the_old(install, site, next_release):
    player, game = install()
    page = player.page
    page.evaluate("caches.open('neighbour').then(() => {})")
    [old] = page.evaluate(BUILD_CACHES)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    changed = names(next_release) - names(site.folder)
    site.folder, site.served = next_release, []
    assert page.evaluate(CHECK_FOR_RELEASE) == "activated"
    page.wait_for_selector(UPDATE)
    assert set(downloads(site)) == changed | {"sw.js", "index.html"}
    assert old in page.evaluate(BUILD_CACHES)
    page.context.service_workers[-1].evaluate("() => { const { now } = Date; Date.now = () => now() + 3_600_000; }")
    go_offline(page, site)
    player.play("u", game)
    expect(page.locator(UPDATE)).to_have_count(0)
    with page.expect_event("load"):
        expect(player.open("menu").page.locator("dialog")).to_contain_text("Update in Settings")
        player.press("settings").page.click('dialog [data-name="update"]')
    player.ready().assert_shows(game)
    assert from_next_release(player) == CHANGED
    until(page, "async (old) => !(await caches.has(old))", old)
    assert page.evaluate("caches.has('neighbour')")


@pytest.mark.slow
def test_a_release_takes_over_at_the_next_start_while_an_open_tab_keeps_its_own_build(install, site, next_release):
    old, game = install()
    site.folder = next_release
    old.page.evaluate(CHECK_FOR_RELEASE)
    old.page.wait_for_selector(UPDATE)
    go_offline(old.page, site)
    new = Player(old.page.context.new_page(), site.url).visit()
    new.page.wait_for_selector('body[data-offline="ready"]')
    new.assert_shows(game)
    assert from_next_release(new) == CHANGED

    session = old.page.context.new_cdp_session(old.page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    assert from_next_release(old) == set()
    old.page.click('[data-action="hint"]')
    expect(old.status).to_contain_text(" onto ")


@pytest.mark.slow
def test_half_a_release_never_replaces_a_working_one(install, site, next_release):
    player, game = install(expect_errors=True)
    site.folder = next_release
    for fault in (site.cut, site.garble):
        fault("app/features-*.js")
        assert player.page.evaluate(CHECK_FOR_RELEASE) == "redundant"
        assert not player.page.locator(UPDATE).count()
    go_offline(player.page, site)
    player.reload().assert_shows(game)
    assert from_next_release(player) == set()

    site.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.page.wait_for_selector(UPDATE)
    with player.page.expect_event("load"):
        player.page.click(UPDATE)
    assert from_next_release(player.ready()) == CHANGED
