"""What earlier releases stored and exported. Those builds themselves wrote the fixtures."""

import pytest

from tests.devices import Device, fixture

RELEASED = fixture("database-1.json")
GAMES = [game for _, game in RELEASED["stores"]["games"]]
((_, TABLE),) = RELEASED["stores"]["state"]
NOTES = ("id", "columns", "stock", "moves", "updated", "seconds", "hints", "result")


def as_format_2(record):
    added = ("format", "helpedTurn", "unplaced", "carries")
    return record | {"history": {key: value for key, value in record["history"].items() if key not in added}}


def as_released(exported):
    """A single game's file had no `history` then."""
    return {key: value for key, value in exported.items() if key not in ("history", "others")}


def with_waiting_moves(tab):
    for waiting in TABLE["pending"]:
        tab.act(waiting)
    return tab


def assert_whole(tab):
    backup = tab.backup()
    records = backup["games"] + backup["others"]
    for old in (*GAMES, *TABLE["shelf"]):
        if old["id"] != TABLE["game"]["id"] or old["restarts"] == 0:
            assert [old[key] for key in NOTES] in [[record[key] for key in NOTES] for record in records]
    assert {game["id"] for game in backup["games"]} == {game["id"] for game in GAMES}
    for variant, shown in RELEASED["statistics"].items():
        # That release also counted games without a number. They are listed still, with their results.
        games = tab.statistics(variant)["games"]
        won = [game for game in games if game["won"]]
        helped = [game for game in won if game["standing"] == "helped"]
        (played, best) = tab.figures("played best_score", variant)
        assert played == sum(game["number"] is not None for game in games)
        found = [str(len(games)), str(len(won)), str(len(helped)), str(best or "–")]
        assert found == [shown[name] for name in ("played", "won", "assisted", "bestScore")]
    assert tab.figures("streak pure") == [2, 1]
    assert [aside["number"] for aside in tab.recent] == [1, 1, 2]


def test_with_no_room_to_migrate_its_games_stay_and_go_into_a_backup_and_the_statistics_say_so():
    device = Device(RELEASED["stores"])
    device.room = 0
    tab = with_waiting_moves(device.tab())
    assert (len(device.stores["games"]), tab.statistics()["isWhole"]) == (len(GAMES), False)
    assert_whole(Device().tab().load(tab.backup()))
    device.room = 10**9
    assert_whole(device.tab())


def test_its_database_opens_whole_and_the_game_in_it_can_be_won():
    device = Device(RELEASED["stores"])
    tab = with_waiting_moves(device.tab())
    assert (tab.trouble, tab.view["moves"]) == (None, TABLE["game"]["result"]["moves"] + 1)
    assert_whole(tab)
    assert not device.stores["games"]
    assert tab.play(RELEASED["movesToWin"]).figures("played own pure streak") == [5, 3, 1, 3]
    assert device.tab().figures("played own streak") == [5, 3, 3]


def test_its_backup_opens_whole_and_adds_nothing_to_its_database():
    tab = Device().tab()
    tab.load(RELEASED["backup"])
    assert_whole(tab)
    tab = with_waiting_moves(Device(RELEASED["stores"]).tab())
    before = tab.backup()
    assert tab.load(RELEASED["backup"]).added == 0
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
    tab.do("resume", tab.recent[1]["key"])
    assert tab.play("u").export()["assisted"]


def test_a_game_that_its_tab_adds_later_is_taken_in():
    device = Device(RELEASED["stores"])
    device.tab()
    device.stores["games"] |= {"late": GAMES[0] | {"id": "late"}, "broken": {"id": "broken"}}
    backup = device.tab().backup()
    assert (len(backup["games"]), backup["unreadable"]) == (len(GAMES) + 1, [{"id": "broken"}])


def test_its_other_samples_open_whole(tab):
    stored, backup, game = map(fixture, ("storage-1.json", "export-backup-1.json", "export-game-1.json"))
    device = Device({"state": [("table", stored["table"])], "games": [(one["id"], one) for one in stored["games"]]})
    tab.load(backup)
    for opened, old, on_table in ((device.tab(), stored, stored["table"]["game"]), (tab, backup, backup["table"][0])):
        assert as_released(opened.export()) == on_table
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
        assert [*map(as_format_2, backup["games"])] == released["backup"]["games"]
        assert backup["progress"] == released["backup"].get("progress", [])
        assert opened.days_won()["own"] == ["2026-12-23"]
        assert "2026-12-24" in opened.history.device.days


LAST_OF_FORMAT_2 = fixture("database-2-elsewhere.json")


@pytest.mark.parametrize("source", ["database", "backup", "dump"])
def test_the_last_release_of_format_2_opens_whole_with_the_places_of_its_help_unknown(source, tab):
    released = LAST_OF_FORMAT_2
    if source == "database":
        tab = Device(released["stores"]).tab()
    elif source == "backup":
        tab.load(released["backup"])
    else:
        rows = [[name, *row] for name, rows in released["stores"].items() for row in rows]
        tab.load({"backup": "edderkopp", "format": 2, "games": [], "stored": rows})
    backup = tab.backup()
    for key in ("games", "others"):
        assert [*map(as_format_2, backup[key])] == released["backup"][key]
    assert (tab.trouble, backup["removals"], as_released(tab.export())) == (
        None,
        released["backup"]["removals"],
        released["game"],
    )
    for variant, shown in released["statistics"].items():
        played, won, own, pure, streak = tab.figures("played won own pure best_streak", variant)
        names = ("played", "won", "assisted", "pure", "bestStreak")
        assert [played, won, won - own, pure, streak] == [int(shown[name]) for name in names]
    unplaced = [game["number"] for game in backup["games"] if game["history"].get("unplaced")]
    assert (unplaced, any("aids" in game["history"] for game in backup["games"])) == ([2, 3], False)
    # That release had lost sight of the pasted game and the followed one.
    assert sorted(each["variant"] for each in tab.recent if not each["number"]) == ["spider4", "spiderette4"]
    assert tab.win(3).praise().standing == "helped"


def test_its_carry_and_its_friends_deal_last_and_its_tabs_then_meet_a_newer_format():
    device = Device(LAST_OF_FORMAT_2["stores"])
    tab = device.tab()
    assert device.stores["state"]["table"]["format"] > 2
    tab.act({"op": "undo"})
    assert tab.moves == f"{LAST_OF_FORMAT_2['game']['moves']} u u u"
    tab.deal("spider2", 617)
    assert tab.moves == "d"


def test_games_of_format_1_keep_their_result_whatever_help_their_deal_had(tab):
    won = next(game for game in GAMES if game["result"]["won"] and not game["assisted"])
    helped = won | {"id": "earlier", "updated": won["updated"] - 1, "assisted": True}
    tab.load({"backup": "edderkopp", "format": 1, "games": [helped, won]})
    assert tab.figures("won own") == [2, 1]
    assert tab.win(won["number"]).praise().standing == "helped"


@pytest.mark.parametrize("source", ["database", "backup"])
def test_format_3_opens_whole(source, tab):
    released = fixture("database-3.json")
    tab = Device(released["stores"]).tab() if source == "database" else tab.load(released["backup"])
    backup = tab.backup()
    for key in ("games", "others", "removals", "progress"):
        assert (key, backup[key]) == (key, released["backup"][key])
    assert (tab.trouble, as_released(tab.export())) == (None, released["game"])
    assert [tab.figures("played won own pure streak", variant) for variant in released["figures"]] == [
        *released["figures"].values()
    ]
    assert sorted(game["key"] for game in tab.recent) == sorted(released["recent"])
