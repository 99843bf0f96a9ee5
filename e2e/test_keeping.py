"""Nothing is lost: each test brings about a real fault."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from edderkopp import from_record
from tests.positions import NEARLY_WON
from tools.browser import launch_options

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
STORED = json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))

# Writes as an earlier or a later release would have, without any of today's code.
PLANT = """async ({ table, games, settings, version }) => {
    if (settings) localStorage.setItem("edderkopp:settings", settings);
    const request = indexedDB.open("edderkopp", version);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("state").put(table, "table");
        const store = request.result.createObjectStore("games", { keyPath: "id" });
        store.createIndex("variant", "variant");
        for (const game of games) store.put(game);
        request.result.createObjectStore("unreadable", { autoIncrement: true });
    };
    await new Promise((done) => { request.onsuccess = done; });
    request.result.close();
}"""


def plant(player, **changes):
    player.page.goto(player.url + "bare.html")
    player.page.evaluate(PLANT, STORED | {"version": 1, "settings": None} | changes)


def assert_play_goes_on(player):
    before = player.counter("moves")
    player.play("d u")
    assert from_record(player.export()).move_count == before + 2


def test_what_the_first_release_stored_opens_whole(player):
    plant(player, settings=STORED["settings"])
    player.visit().assert_shows(from_record(STORED["table"]["game"]))
    backup = player.export("backup")
    assert (backup["games"], backup["table"][1:]) == (STORED["games"], STORED["table"]["shelf"])
    assert player.page.get_attribute("html", "data-felt") == json.loads(STORED["settings"])["felt"]


def test_closing_at_any_moment_loses_at_most_the_move_under_way_and_counts_a_win_once(player):
    player.load(NEARLY_WON)
    player.play("2-1x1 2-1x1 u")
    context, chance = player.page.context, random.Random(1)
    for _ in range(5):
        before = player.counter("moves")
        action = "undo" if player.state == "won" else "redo"
        player.page.click(f'[data-action="{action}"]')
        player.page.wait_for_timeout(chance.choice([0, 0, 3, 10, 30]))
        player.page.close()
        player = Player(context.new_page(), player.url).visit()
        assert player.counter("moves") in (before, before + 1)
    figures = player.statistics()
    assert (figures["played"], figures["won"]) == ("1", "1")


def test_a_save_that_fails_halfway_stores_neither_the_game_nor_its_statistics(player):
    player.load(NEARLY_WON)
    player.play("2-1x1")
    player.page.evaluate(
        """() => {
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (...values) {
                const request = put.apply(this, values);
                if (this.name === "games") this.transaction.abort();
                return request;
            };
            addEventListener("pagehide", () => { IDBObjectStore.prototype.put = () => {}; }, true);
        }"""
    )
    player.play("2-1x1")
    second = Player(player.page.context.new_page(), player.url).visit()
    assert (second.counter("moves"), second.statistics()["won"]) == (1, "0")


def test_persistent_storage_is_asked_for_with_the_first_move(player):
    player.page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    player.visit().play("d")
    assert player.page.evaluate("window.asked")


def test_the_tab_in_use_takes_over(player):
    game = player.deal("spider4", 1)
    second = Player(player.page.context.new_page(), player.url).visit()
    for tab, other in [(second, player), (player, second), (second, player)]:
        tab.play("d", alongside=game)
        expect(other.page.locator("[data-moves]")).to_have_text(str(game.move_count))
        other.settle().assert_shows(game)
    assert player.statistics()["played"] == "1"


def test_a_stale_tab_never_overwrites(player):
    # It hears nothing from the other, as when the browser has frozen it.
    player.page.add_init_script("Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })")
    game = player.deal("spider4", 1)
    second = Player(player.page.context.new_page(), player.url).visit()
    second.play("d d d", alongside=game)
    player.play("d")
    expect(player.status).to_contain_text("another tab")
    player.assert_shows(game)
    second.play("u", alongside=game)
    player.page.close(run_before_unload=True)
    second.reload().assert_shows(game)
    assert [kept["moves"] for kept in second.export("backup")["games"]] == ["d d d u"]


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(player, site):
    player.page.goto(site.url + "bare.html")
    origin = player.page.evaluate("location.origin")
    protocol = player.page.context.new_cdp_session(player.page)
    protocol.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    player.visit()
    expect(player.status).to_contain_text("Storage is full")
    assert_play_goes_on(player)
    assert player.statistics()["played"] == "1"
    protocol.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    player.play("r")
    assert (player.reload().counter("moves"), player.statistics()["played"]) == (3, "1")


def test_with_storage_blocked_play_goes_on(browser, site, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    options = launch_options(browser.browser_type)
    with browser.browser_type.launch_persistent_context(tmp_path, locale="en-GB", **options) as context:
        player = Player(context.pages[0], site.url).visit()
        expect(player.status).to_contain_text("will not let the game be saved")
        assert_play_goes_on(player)
        assert len(player.export("backup")["games"]) == 1


@pytest.mark.parametrize(
    "table",
    ["gibberish", STORED["table"] | {"game": STORED["table"]["game"] | {"moves": "1-1x9"}}],
    ids=["no table", "an illegal move"],
)
def test_a_corrupt_game_is_kept_and_the_statistics_stand(player, table):
    broken = {"id": "broken", "variant": "spider1", "result": None}
    plant(player, table=table, games=[*STORED["games"], broken], settings="{not json")
    player.visit()
    expect(player.status).to_contain_text("could not be read")
    assert_play_goes_on(player)
    backup = player.reload().export("backup")
    assert (backup["unreadable"], len(backup["games"])) == ([table, broken], len(STORED["games"]) + 1)
    assert player.page.evaluate("localStorage['edderkopp:settings:unreadable']") == "{not json"


def test_a_damaged_view_is_replaced_by_the_engines(player):
    plant(player, table=STORED["table"] | {"view": {"columns": [[{"id": 1, "face": "ZZ"}]]}})
    player.visit().assert_shows(from_record(STORED["table"]["game"]))


@pytest.mark.parametrize("newer", [{"version": 2}, {"table": {"format": 2, "shape": "new"}}], ids=["database", "table"])
def test_newer_data_is_left_as_it_is(player, newer):
    plant(player, **newer)
    player.visit()
    expect(player.status).to_contain_text("newer version")
    assert_play_goes_on(player)
    assert player.stored("table => table") == (STORED | newer)["table"]


def test_a_worker_that_dies_is_replaced_and_no_move_is_lost(player):
    game = player.deal("spider4", 1)
    for moves in ("d d", "u", "r"):
        player.page.workers[-1].evaluate("self.close()")
        player.play(moves, alongside=game)
        player.assert_shows(game)
