"""Nothing is lost: each test brings about a real fault of storage, a tab or a worker."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from edderkopp import from_record
from tests.devices import Device, fixture, one_move_from_a_win
from tests.positions import NEARLY_WON
from tools.browser import launch_options

STORED = fixture("storage-1.json")
TABLE = STORED["table"]

ABORT_AFTER_THE_TABLE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
        const request = put.call(this, value, key);
        if (key !== "table") this.transaction.abort();
        return request;
    };
}"""
KEEP_CONNECTIONS = """{
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...values) {
        window.connection = this;
        return transaction.apply(this, values);
    };
}"""
LEAVE_UNANSWERED = """() => {
    const get = IDBObjectStore.prototype.get;
    IDBObjectStore.prototype.get = () => ({});
    window.answerAgain = () => { IDBObjectStore.prototype.get = get; };
}"""
# It hears nothing from another tab, as when the browser has frozen it.
DEAF = "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })"


def plant(player, table=TABLE, games=(), **options):
    stores = {"state": [("table", table)], "games": [(game["id"], game) for game in (*STORED["games"], *games)]}
    return player.plant(stores, **options).visit()


def assert_play_goes_on(player):
    before = player.counter("moves")
    player.play("d u")
    assert from_record(player.export()).move_count == before + 2


@pytest.mark.slow
def test_a_win_is_stored_with_its_move_or_not_at_all_and_closing_the_tab_loses_nothing(player):
    backup, last = one_move_from_a_win(1)
    before = player.visit().choose_file(backup).counter("moves")
    player.page.evaluate(ABORT_AFTER_THE_TABLE)
    player.play([last])
    expect(player.status).to_contain_text("will not let the game be saved")
    for moves, won in ((before, "0"), (before + 1, "1")):
        player.page.close()
        player = player.another_tab().visit()
        figures = player.statistics()
        assert (player.counter("moves"), figures["played"], figures["won"]) == (moves, "1", won)
        player.play([last] if moves == before else [])


@pytest.mark.slow
@pytest.mark.parametrize("is_granted", [True, False])
def test_persistent_storage_is_asked_for_and_its_lack_told_once_after_a_few_games(player, is_granted):
    answer = json.dumps(is_granted)
    player.page.add_init_script(f"navigator.storage.persist = async () => {{ window.asked = true; return {answer}; }}")
    player.visit()
    assert not player.page.evaluate("window.asked")
    warned = []
    for number in range(1, 6):
        player.deal("scorpion", number)
        player.play("d")
        warned.append("saved in this browser only" in player.status.inner_text())
        if warned[-1]:
            expect(player.press("keep").page.locator("dialog")).to_contain_text("until you clear its data")
            player.press("close").reload()
    assert (player.page.evaluate("window.asked"), warned) == (True, [False, False, not is_granted, False, False])


@pytest.mark.slow
def test_the_tab_in_use_takes_over_and_a_verdict_does_not_outstay_its_position(player):
    game = player.deal("spiderette1", 1)
    second = player.another_tab().visit()
    for tab, other in [(second, player), (player, second)]:
        tab.play("d", alongside=game)
        expect(other.page.locator("[data-moves]")).to_have_text(str(game.move_count))
        other.settle().assert_shows(game)
    expect(player.take_help("canWin").status).to_contain_text("hidden cards")
    second.deal("simon", 1)
    expect(player.page.locator("#deal-name")).to_contain_text("Simon")
    expect(player.status).not_to_contain_text("hidden cards")
    assert second.press("back").export()["assisted"]
    assert second.statistics()["played"] == "1"


@pytest.mark.slow
def test_a_stale_tab_never_overwrites_and_its_move_is_kept(player):
    player.page.add_init_script(DEAF)
    game = player.deal("spider4", 1)
    player.play("d", alongside=game)
    second = player.another_tab().visit()
    second.play("d", alongside=game)
    player.play("u")
    expect(player.status).to_contain_text("another tab")
    player.assert_shows(game)
    second.settle().play("u", alongside=game)
    player.page.close(run_before_unload=True)
    second.reload().assert_shows(game)
    backup = second.export("backup")
    assert [[kept["moves"] for kept in backup[key]] for key in ("games", "others")] == [["d d u"], ["d u"]]


def test_with_storage_full_play_goes_on_the_warning_stays_and_all_is_saved_once_there_is_room(newcomer):
    player = newcomer
    player.set_quota(1).visit()
    assert_play_goes_on(player)
    expect(player.status).to_contain_text("Storage is full")
    expect(player.status).to_contain_text("among your downloads")
    player.choose_file(json.dumps(Device().tab().lose(1).backup()).encode())
    expect(player.status).to_contain_text("nothing was imported")
    assert player.statistics()["played"] == "1"
    player.set_quota(None)
    expect(player.status).to_have_text("The game is being saved again.")
    assert (player.reload().counter("moves"), player.statistics()["played"]) == (2, "1")


@pytest.mark.slow
def test_with_storage_blocked_play_goes_on_and_a_backup_says_what_it_lacks(browser, site, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    options = launch_options(browser.browser_type)
    with browser.browser_type.launch_persistent_context(tmp_path, locale="en-GB", **options) as context:
        player = Player(context.pages[0], site.url).visit()
        expect(player.status).to_contain_text("will not let the game be saved")
        assert_play_goes_on(player)
        assert len(player.export("backup")["games"]) == 1
        expect(player.status).to_contain_text("lacks your earlier games")
        player.assert_shows(player.load(NEARLY_WON))


@pytest.mark.slow
def test_a_dropped_connection_is_reopened_and_a_silent_request_holds_nothing_up(player):
    player.page.add_init_script(KEEP_CONNECTIONS)
    game = from_record(TABLE["game"])
    plant(player).page.evaluate("connection.close()")
    assert len(player.export("backup")["games"]) == len(STORED["games"])
    expect(player.status).to_have_text(re.compile("^Look for edderkopp-backup"))

    player.page.evaluate(LEAVE_UNANSWERED)
    for _ in range(2):
        player.page.click('[data-action="undo"]')
        game.play("u")
        expect(player.page.locator("[data-score]")).to_have_text(str(game.score))
    expect(player.status).not_to_contain_text("not answering")
    expect(player.status).to_contain_text("not answering")
    player.page.evaluate("answerAgain()")
    expect(player.status).to_contain_text("being saved again")
    player.reload().assert_shows(game)


@pytest.mark.slow
def test_a_corrupt_game_is_kept_and_the_statistics_stand(player):
    broken = {"id": "broken", "variant": "spider1", "result": None}
    table = TABLE | {"game": TABLE["game"] | {"moves": "1-1x9"}, "pending": [{"op": "deal"}]}
    plant(player, table, games=[broken])
    expect(player.status).to_contain_text("could not be read")
    assert player.counter("moves") == 0
    assert_play_goes_on(player)
    backup = player.reload().export("backup")
    assert json.loads(backup["unreadable"][0])["game"] == table["game"]
    assert (backup["unreadable"][1:], len(backup["games"])) == ([broken], len(STORED["games"]) + 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "table", ["gibberish", TABLE | {"view": {"columns": [[{"id": 1, "face": "ZZ"}]]}}], ids=["row", "view"]
)
def test_a_row_that_cannot_be_shown_is_left_to_the_engine(player, table):
    plant(player, table).play("d")
    moves = 0 if table == "gibberish" else TABLE["game"]["result"]["moves"]
    assert player.stored("table => table.view.moves") == moves + 1


UNKNOWN_VARIANT = json.loads(json.dumps(TABLE).replace("spider2", "spider8"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "newer",
    [{"version": 2}, {"table": TABLE | {"format": 4}}, {"table": UNKNOWN_VARIANT}],
    ids=["database", "format", "variant"],
)
def test_newer_data_is_left_as_it_is_and_the_update_offered(player, newer):
    plant(player, **newer)
    assert_play_goes_on(player)
    expect(player.status).to_contain_text("newer version")
    expect(player.page.locator('[data-action="update"]')).to_be_visible()
    assert player.stored("table => table") == newer.get("table", TABLE)


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced_and_no_move_is_lost(player):
    game = player.deal("spider4", 1)
    for moves in ("d d", "d u u"):
        player.page.workers[-1].evaluate("self.close()")
        player.play(moves, alongside=game)
        player.assert_shows(game)
    assert player.statistics()["played"] == "1"
