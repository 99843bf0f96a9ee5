"""What earlier releases stored and exported. Those builds themselves wrote the fixtures."""

import pytest

from tests.devices import Device, fixture

RELEASED = fixture("database-1.json")
GAMES = [game for _, game in RELEASED["stores"]["games"]]
((_, TABLE),) = RELEASED["stores"]["state"]
NOTES = ("id", "columns", "stock", "moves", "updated", "seconds", "hints", "result")


def assert_whole(tab):
    backup = tab.backup()
    records = backup["games"] + backup["others"]
    for old in (*GAMES, *TABLE["shelf"]):
        if old["id"] != TABLE["game"]["id"] or old["restarts"] == 0:
            assert [old[key] for key in NOTES] in [[record[key] for key in NOTES] for record in records]
    assert {game["id"] for game in backup["games"]} == {game["id"] for game in GAMES}
    for variant, shown in RELEASED["statistics"].items():
        played, won, own, best = tab.figures("played won own best_score", variant)
        found = [str(played), str(won), str(won - own), str(best or "–")]
        assert found == [shown[name] for name in ("played", "won", "assisted", "bestScore")]
    assert tab.figures("streak pure") == [2, 1]
    assert [aside["number"] for aside in tab.state["setAside"]] == [1, 1, 2]


@pytest.mark.parametrize("room", [10**9, 0], ids=["migrated", "no room to migrate"])
def test_its_database_opens_whole_and_the_game_in_it_can_be_won(room):
    device = Device(RELEASED["stores"])
    device.room = room
    tab = device.tab()
    assert (tab.trouble, tab.view["moves"]) == (None, TABLE["game"]["result"]["moves"] + 1)
    assert_whole(tab)
    assert len(device.stores["games"]) == (0 if room else len(GAMES))
    assert tab.play(RELEASED["movesToWin"]).figures("played own pure streak") == [5, 3, 1, 3]
    assert device.tab().figures("played own streak") == [5, 3, 3]


def test_its_backup_opens_whole_and_adds_nothing_to_its_database():
    tab = Device().tab()
    tab.load(RELEASED["backup"])
    assert_whole(tab)
    tab = Device(RELEASED["stores"]).tab()
    before = tab.backup()
    assert tab.load(RELEASED["backup"])["backup"]["added"] == 0
    assert tab.backup() == before


def test_a_raw_dump_of_its_database_opens_whole():
    dumped = Device().tab()
    dumped.device = Device(RELEASED["stores"])
    tab = Device().tab()
    tab.load(dumped.dump())
    assert tab.view["moves"] == TABLE["game"]["result"]["moves"] + 1
    assert_whole(tab)


def test_a_game_that_it_only_imported_is_somebody_elses():
    tab = Device(RELEASED["stores"]).tab()
    tab.ask("resume", key=tab.state["setAside"][1]["key"])
    assert tab.play("u").export()["assisted"]


def test_a_game_that_its_tab_adds_later_is_taken_in():
    device = Device(RELEASED["stores"])
    device.tab().ask("tidy")
    device.stores["games"] |= {"late": GAMES[0] | {"id": "late"}, "broken": {"id": "broken"}}
    backup = device.tab().backup()
    assert (len(backup["games"]), backup["unreadable"]) == (len(GAMES) + 1, [{"id": "broken"}])


def test_its_other_samples_open_whole(tab):
    stored, backup, game = map(fixture, ("storage-1.json", "export-backup-1.json", "export-game-1.json"))
    device = Device({"state": [("table", stored["table"])], "games": [(one["id"], one) for one in stored["games"]]})
    tab.load(backup)
    for opened, old, on_table in ((device.tab(), stored, stored["table"]["game"]), (tab, backup, backup["table"][0])):
        assert opened.export() == on_table
        assert sorted(one["moves"] for one in opened.backup()["games"]) == sorted(one["moves"] for one in old["games"])
    single = Device().tab()
    single.load(game)
    assert [single.export()[key] for key in NOTES if key != "updated"] == [
        game[key] for key in NOTES if key != "updated"
    ]


@pytest.mark.parametrize("name", ["database-2.json", "database-2-progress.json"])
def test_format_2_opens_whole_from_its_database_and_from_its_backup(name, tab):
    released = fixture(name)
    tab.load(released["backup"])
    for opened in (Device(released["stores"]).tab(), tab):
        backup = opened.backup()
        assert (opened.trouble, opened.moves, opened.figures("played won own")) == (None, "d u d", [4, 2, 1])
        assert [backup[key] for key in ("games", "progress")] == [
            released["backup"].get(key, []) for key in ("games", "progress")
        ]
        assert opened.ask("days_won", variant="spiderette1", today="2026-12-24") == ["2026-12-23"]
        assert "2026-12-24" in opened.state["daysPlayed"]
