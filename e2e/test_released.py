"""On top of a database that the first release wrote, and beside a tab of that build."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.devices import fixture
from tools.bare_page import BARE_PAGE

RELEASED = fixture("database-1.json")
OLD_TAB = """async () => {
    window.old = await import("./released/store.js");
    old.watchStore({ onTrouble: (trouble) => { window.trouble = trouble; }, onOtherTab() {} });
    window.stale = await old.loadTable();
}"""
OLD_TAB_GOES_ON = """async (games) => {
    await old.saveTable({ ...stale, game: { ...stale.game, moves: "d", updated: Date.now() } }, { count: true });
    await old.saveTable(stale, { minor: true });
    await old.loadTable();
    await old.addGames(games);
    return trouble;
}"""


@pytest.mark.slow
def test_a_game_is_won_on_its_data_and_its_open_tab_damages_nothing(player):
    old = player.plant(RELEASED["stores"], RELEASED["settings"]).another_tab().page
    old.route(
        "**/released/*", lambda route: route.fulfill(path=Path(__file__).parent / route.request.url.split("/", 4)[4])
    )
    old.goto(player.url + BARE_PAGE)
    old.evaluate(OLD_TAB)

    shown = RELEASED["statistics"]["spiderette1"]
    player.page.bring_to_front()
    figures = player.visit().statistics()
    assert figures | {name: shown[name] for name in figures.keys() & shown.keys() - {"share"}} == figures
    assert player.page.get_attribute("html", "data-felt") == json.loads(RELEASED["settings"])["felt"]
    player.play(RELEASED["movesToWin"])
    expect(player.page.locator("#win")).to_contain_text("3 wins in a row.")

    before = player.export("backup")
    assert old.evaluate(OLD_TAB_GOES_ON, RELEASED["backup"]["games"]) == "newer"
    assert player.reload().state == "won"
    assert player.export("backup") | {"settings": None} == before | {"settings": None}
    assert [player.statistics()[name] for name in ("played", "won")] == ["5", "4"]
