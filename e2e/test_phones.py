"""Chromium with an iPhone's and an iPad's identity, and with what their browser does differently."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from e2e.test_bridge import LOOK, open_bridge
from e2e.touch_table import OPEN_SHADOWS, position
from tools.bare_page import BARE_PAGE
from tools.browser import until

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0"
DEVICES = {
    "iPhone": (f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) {WEBKIT} Safari/604.1", "iPhone", 5, 390, 844),
    "iPad": (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Safari/605.1.15", "MacIntel", 5, 820, 1180),
    "Mac": (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Safari/605.1.15", "MacIntel", 0, 1366, 640),
}
# Pyodide has this function only where it uses the feature that crashes an iPad.
REPORT_PATH = b"""import pyodide_js, pyscript
pyscript.sync.ask = lambda _: '"fast"' if pyodide_js._module._PyEM_CountArgsPtr else '"safe"'
"""
TURN_WAITING_LOCKS_DOWN = """{
  const [request, leaving] = [navigator.locks.request.bind(navigator.locks), new Set()];
  navigator.locks.request = (name, then) => {
    const control = new AbortController();
    leaving.add(control);
    return request(name, { signal: control.signal }, then);
  };
  window.leave = () => leaving.forEach((control) => control.abort());
}"""
INSTALLED = """{
  const match = matchMedia;
  window.matchMedia = (query) => match(query === "(display-mode: standalone)" ? "all" : query);
}"""
COUNT_CANVASES = """{
  const [create, made] = [document.createElement.bind(document), []];
  document.createElement = (tag) => (tag === "canvas" ? made[made.push(create(tag)) - 1] : create(tag));
  window.canvases = () => made.filter((canvas) => canvas.width).length;
}"""


@pytest.fixture
def device(new_page):
    def open_as(name, **options):
        agent, platform, touches, width, height = DEVICES[name]
        screen = {"width": width, "height": height}
        page = new_page(user_agent=agent, has_touch=touches > 0, viewport=screen, screen=screen, **options)
        # Only the page is told, as on the real thing.
        page.add_init_script(f"""
            Object.defineProperty(navigator, "platform", {{ value: "{platform}" }});
            Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touches} }});
            Object.defineProperty(navigator, "vendor", {{ value: "Apple Computer, Inc." }});
            delete Navigator.prototype.vibrate;""")
        return page

    return open_as


@pytest.mark.slow
@pytest.mark.parametrize(("name", "path"), [("iPhone", "safe"), ("iPad", "safe"), ("Mac", "fast")])
def test_pyodide_takes_its_safe_path_on_an_iphone_and_an_ipad_also_from_the_snapshot(device, site, name, path):
    site.replace("*/main.py", REPORT_PATH)
    page = open_bridge(device(name), site)
    for _ in ("afresh", "from the snapshot"):
        assert page.evaluate(f"() => {{ start(); return {LOOK}; }}") == path
        until(page, "async () => (await caches.keys()).length")


def test_a_worker_knows_of_the_touch_screen_before_pyodide_is_imported(device, site):
    site.replace("*/pyodide.mjs", b"postMessage({ failure: `${navigator.platform} ${navigator.maxTouchPoints}` });")
    assert open_bridge(device("iPad", expect_errors=True), site).evaluate("start()") == "Error: MacIntel 5"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["iPhone", "iPad"])
def test_a_game_is_played_and_hinted_and_no_vibration_is_offered(device, site, name):
    player = Player(device(name), site.url)
    game = player.deal("spider2", 617)
    player.page.tap("[data-stock]")
    game.play("d")
    player.settle().reload().assert_shows(game)
    player.page.tap("[data-action=hint]")
    expect(player.status).to_contain_text(" onto ")
    expect(player.menu("help").page.locator("dialog")).to_contain_text("Add to Home Screen")
    player.press("close").menu("settings")
    assert player.page.locator("[data-name=vibration]").count() == 0


@pytest.mark.slow
def test_vibration_is_offered_on_a_touch_screen_that_has_it_and_not_on_a_desk(table, player):
    for tab, offered in ((table(position("AS")), 1), (player.visit(), 0)):
        assert tab.menu("settings").page.locator("[data-name=vibration]").count() == offered
        tab.press("close")


@pytest.mark.slow
def test_a_workers_death_is_noticed_after_safari_has_turned_the_waiting_lock_down(page, site):
    page.add_init_script(TURN_WAITING_LOCKS_DOWN)
    open_bridge(page, site).evaluate("start()")
    page.evaluate("leave()")
    assert page.evaluate(f"outcome({LOOK})") == "done"
    page.workers[0].evaluate("self.close()")
    assert until(page, "deaths.length && deaths") == ["The Python worker has died"]


@pytest.mark.slow
def test_dropped_canvases_give_their_pixels_back(newcomer):
    page = newcomer.page
    page.add_init_script(COUNT_CANVASES + OPEN_SHADOWS)
    page.emulate_media(reduced_motion="no-preference")
    newcomer.visit()
    alive = []
    for width in (390, 391, 600, 390):
        page.set_viewport_size({"width": width, "height": 844})
        newcomer.deal("spider1", width)
        newcomer.play("d u")
        newcomer.menu("looks").press("back-blue").press("back-red").press("close").menu("help").press("close")
        alive.append(page.evaluate("canvases()"))
    assert alive[-1] == alive[0] < 40


@pytest.mark.slow
def test_back_closes_a_panel_and_then_leaves_the_page(player):
    page = player.page
    page.goto(player.url + BARE_PAGE)  # It names an icon. For a text file, the browser would ask for a missing one.
    player.visit().menu("settings")
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_be_hidden()
    assert page.url == player.url
    player.open("menu").press("close").open("new").press("close")
    with page.expect_navigation(url=f"**/{BARE_PAGE}"):
        page.evaluate("history.back()")


@pytest.mark.slow
def test_an_installed_app_is_left_with_no_spare_entry_for_back_to_be_lost_on(newcomer):
    page = newcomer.page
    page.add_init_script(INSTALLED)
    newcomer.deal("spider1", 1)
    newcomer.play("d")
    newcomer.look_back().open("menu")
    until(page, "history.state === 2")
    # Android's Back closes a dialog as Esc does, and leaves the history alone.
    page.keyboard.press("Escape")
    until(page, "history.state === 1")
    assert newcomer.settle().mode == "analysis"
    newcomer.press("leave")
    until(page, "!history.state")
    newcomer.open("menu").page.evaluate("history.back()")
    expect(page.locator("dialog")).to_be_hidden()


def test_a_touch_at_the_screens_edge_is_kept_from_the_swipe_that_goes_back(table):
    game = table({"variant": "spider1", "number": 1}, reduced_motion="reduce")
    game.page.evaluate("claimed = []; addEventListener('touchstart', (touch) => claimed.push(touch.defaultPrevented))")
    for column in (1, 5, 10):
        game.tap(game.cards(column).first)
    assert game.page.evaluate("claimed") == [True, False, True]
