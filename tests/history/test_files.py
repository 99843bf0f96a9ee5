"""Exports and imports: nothing lost, nothing doubled, all or nothing."""

import json

import pytest

from edderkopp import Game, to_record
from edderkopp.history.storage import archive
from edderkopp.play.files import MAX_FILE_MB, MEGABYTE
from tests.devices import Device, RefusedError, is_awaited
from tests.positions import NEARLY_WON, winning_line

LINE = winning_line("spiderette1", 1)


def many(count, **more):
    """A backup of format 1, of games with one move each."""
    record = to_record(Game.deal("spider1", 1)) | {"moves": "d"}
    games = [record | {"id": f"g{n}", "updated": n + 1} for n in range(count)]
    return {"backup": "edderkopp", "format": 1, "games": games} | more


def import_until_written(tab, backup):
    """Stop an import once some of its games are in storage."""
    tab.is_patient = False
    tab.choose_file(backup).meet_needs(is_awaited, until=lambda: len(tab.device.stores["state"]) > 200)


@pytest.mark.parametrize("rest", [LINE[3:], LINE[3:9]], ids=["won", "played on"])
def test_an_older_backup_changes_nothing(tab, device, rest):
    tab.deal("spiderette1", 1)
    old = tab.play(LINE[:3]).backup()
    tab.play(rest)
    for number in range(11, 20):
        tab.lose(number)
    before, view, recent = tab.backup(), tab.view, tab.recent
    assert (tab.load(old).said, tab.back) == ("Backup imported. Games in it: 1; new here: 0.", None)
    assert (tab.backup(), tab.view, tab.recent) == (before, view, recent)


@pytest.mark.parametrize("is_on_table", [True, False])
def test_a_game_that_has_gone_on_elsewhere_is_one_game_at_its_later_state(tab, other, is_on_table):
    tab.deal("spiderette1", 1)
    other.load(tab.play(LINE[:2]).backup())
    if not is_on_table:
        tab.new("simon")
    assert "Brought up to date: 1." in tab.load(other.play(LINE[2:9]).backup()).said
    assert (tab.view["moves"], tab.recent, tab.figures("played")) == (9, [], [1])


def test_copies_that_have_parted_are_both_kept_and_count_once(tab, other):
    tab.deal("spider4", 1)
    other.load(tab.play("d").backup())
    tab.play("u").load(other.play("d").backup())
    assert (tab.moves, [aside["moves"] for aside in tab.recent]) == ("d d", [2])
    assert tab.figures("played", "spider4") == [1]


def test_a_backups_game_takes_the_table_once_and_the_one_displaced_comes_back(tab, other):
    tab.win(1).deal("spider1", 1)
    backup = tab.play("d").backup()
    other.deal("spider1", 2)
    back = other.play("d d").load(backup).back
    assert other.view["link"] == "spider1/1"
    assert other.play("d").load(backup).said == "Backup imported. Games in it: 2; new here: 0."
    assert other.moves == "d d"
    other.do("resume", back)
    assert (other.view["link"], other.moves) == ("spider1/2", "d d")


def test_the_players_own_file_opens_where_the_game_now_stands_and_is_no_help(tab):
    tab.deal("spiderette1", 1)
    file = tab.play(LINE[:3]).export()
    tab.play(LINE[3:6]).lose(2)
    assert (tab.load(file).do("continueGame").keys, tab.view["moves"]) == (["import.further"], 6)
    assert tab.play(LINE[6:]).figures("played pure") == [2, 1]


def test_the_same_file_is_the_same_game_and_its_result_is_worked_out(tab):
    given = NEARLY_WON | {"id": 7, "seconds": "long", "result": {"won": True}, "history": {"turns": 1}}
    for _ in range(2):
        tab.load(given)
        assert (tab.export()["result"]["won"], tab.export()["seconds"]) == (False, 0)
        tab.play("2-1x1 2-1x1")
    assert [game["standing"] for game in tab.statistics("spider1")["games"]] == ["own"]


def test_notes_that_were_saved_as_text_read_as_numbers(tab):
    tab.load(NEARLY_WON | {"moves": "2-1", "seconds": "46", "hints": "2"})
    assert (tab.export()["seconds"], tab.export()["hints"]) == (46, 2)


def test_a_single_file_carries_its_marks(tab, other):
    tab.deal("spiderette1", 1)
    other.load(tab.take("solver").export())
    assert other.play(LINE).figures("won own") == [1, 0]


@pytest.mark.parametrize(
    ("content", "code", "place"),
    [
        ([NEARLY_WON, NEARLY_WON], "many_games", []),
        ([], "empty_file", []),
        ([7], "not_a_record", [["line", 1], ["game", 1]]),
        ({"backup": "edderkopp", "format": 4, "games": 0}, "newer_format", [["line", 1]]),
        ({"backup": "edderkopp"}, "bad_value", [["line", 1]]),
        (many(0, table=3), "bad_value", [["line", 1]]),
        (many(0, settings=[1]), "bad_value", [["line", 1]]),
        (many(0, removals=[{}]), "bad_value", [["line", 1], ["key", '"removals"'], ["game", 1]]),
        (many(0, games=[NEARLY_WON | {"history": {"turns": 1}}]), "bad_value", [["line", 1], ["game", 1]]),
        (many(0, games=[*many(450)["games"], {}]), "missing_key", [["line", 1], ["game", 451]]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_whole(tab, device, content, code, place):
    before = dict(tab.lose(1).device.stores["state"])
    with pytest.raises(RefusedError) as refusal:
        tab.load(content)
    assert (refusal.value.problem["code"], refusal.value.problem["place"]) == (code, place)
    assert device.tab().figures("played", "spider1") == [0]
    assert device.stores["state"] == before


def test_a_file_past_the_limit_is_refused_without_being_read(tab):
    reply = tab.tell("command", name="openFile", values=[0, "film.mp4", MAX_FILE_MB * MEGABYTE + 1])
    assert tab.said == "film.mp4 was not opened. It is larger than the limit of 128 MB."
    assert [*reply["needs"].values()] == [{"until": "read"}]


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (json.dumps(many(1)).encode().replace(b'"g0"', b'"g\xff"'), "bad_encoding", 1),
        ("KS\n\xa0variant: relaxed2".encode("cp1252"), "bad_encoding", 2),
        (b'// My game\n{"variant": "simon", "number": 1}', "json_comment", 1),
        (b'{"variant": "simon",\n/* the first */ "number": 1}', "json_comment", 2),
        (b'{"variant": "simon", "number": 1}\n\n# the first', "json_comment", 3),
        (json.dumps(NEARLY_WON | {"note": "♠" * 960_000}, ensure_ascii=False).encode(), "too_large", 1),
    ],
    ids=range(6),
)
def test_a_bad_byte_a_comment_and_a_record_of_too_many_bytes_are_refused_with_line_and_cause(tab, content, code, line):
    with pytest.raises(RefusedError, match=code) as refusal:
        tab.load(content)
    assert refusal.value.problem["place"][0] == ["line", line]


def test_a_backup_that_does_not_fit_is_refused_whole_and_play_is_still_saved(tab, device):
    device.room = 1_000_000
    with pytest.raises(RefusedError, match="no_room"):
        tab.load(many(1000))
    tab.play("d d d")
    assert (device.tab().moves, device.tab().figures("played", "spider1")) == ("d d d", [1])
    assert (len(device.stores["state"]), device.room) == (2, 1_000_000)


def test_an_unfinished_import_is_seen_nowhere_and_is_cleared_by_the_next(tab, device, other):
    import_until_written(tab, many(500))
    device.is_locked = True
    again = device.tab()
    assert len(device.stores["state"]) > 200
    assert (again.figures("played", "spider1"), again.backup()["games"]) == ([0], [])
    assert other.load(again.dump()).added == 0
    again.load(many(3))
    assert again.figures("played", "spider1") == [3]


def test_moves_during_an_import_are_saved_and_its_game_then_waits_among_the_recent_games(tab, device):
    tab.deal("spider4", 1)
    import_until_written(tab, many(450, table=many(1)["games"]))
    device.is_locked = True
    assert device.tab().view["link"] == "spider4/1"
    tab.play("d d d")
    assert device.tab().moves == "d d d"
    device.now += 1000
    tab.meet_needs(is_awaited, until=lambda: "cancel" in tab.offers)
    assert tab.said.endswith("of 450 games…")
    tab.is_patient = True
    tab.meet_needs(is_awaited)
    assert (tab.moves, len(tab.recent), tab.figures("played", "spider1")) == ("d d d", 1, [450])


def test_a_cancelled_import_leaves_nothing(tab, device):
    before = dict(device.stores["state"])
    import_until_written(tab, many(500))
    device.now += 1000
    tab.meet_needs(is_awaited, until=lambda: "cancel" in tab.offers).press("cancel").meet_needs(is_awaited)
    assert (tab.keys, device.stores["state"]) == (["import.cancelled"], before)


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_a_backup_of_fifty_thousand_games_opens_with_its_settings(tab):
    content = json.dumps(many(50_000, settings={"felt": "wine"})).encode()
    tab.is_patient = False
    replies = [tab.choose_file(content).meet(next(iter(tab.needs)))]
    while name := next((name for name, need in tab.needs.items() if is_awaited(need)), None):
        replies = [*(each for each in replies if "backupSettings" in each), tab.meet(name)]
    assert (tab.added, replies[0]["backupSettings"]) == (50_000, {"felt": "wine"})


def test_a_game_of_several_long_attempts_opens_again(tab, other):
    long = to_record(Game.deal("spider4", 1)) | {"id": "long", "updated": 1}
    attempts = [long | {"moves": "d" + " u r" * 20_000, "restarts": n} for n in range(14)]
    tab.load(many(0, games=attempts))
    for backup in (tab.backup(), tab.dump()):
        again = Device().tab()
        again.load(backup)
        assert len(again.backup()["others"]) == 13


def test_a_game_whose_rows_lie_on_two_pages_of_a_scan_is_read_whole(tab, other, monkeypatch):
    for number in range(1, 5):
        tab.lose(number)
    other.load(tab.backup())
    for number in range(1, 5):
        tab.load(other.lose(number).backup())
    whole = tab.backup()
    for rows in (1, 2, 3):
        monkeypatch.setattr(archive, "ROWS_A_READ", rows)
        assert sorted(map(str, tab.backup()["games"])) == sorted(map(str, whole["games"]))


def test_a_raw_dump_opens_whole_with_the_moves_that_were_waiting(tab, device, other):
    tab.win(1).lose(2).lose(3).remove(tab.statistics()["games"][0]["key"])
    tab.deal("spider4", 1)
    tab.play("d")
    device.stores["state"]["table"]["pending"] = [{"op": "deal"}, {"op": "redo"}, {"op": "undo"}]
    other.load(tab.dump())
    mine, theirs = tab.play("d u").statistics(), other.statistics()
    assert other.moves == "d d u"
    assert mine | {"seconds": 0} == theirs | {"seconds": 0}  # A move that waits has no time.


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_setting_that_is_no_number_is_refused_with_its_cause(tab, number):
    with pytest.raises(RefusedError) as error:
        tab.load(f'{{"backup": "edderkopp", "games": [], "settings": {{"felt": {number}}}}}'.encode())
    assert (error.value.problem["code"], error.value.problem["details"]) == ("bad_value", {"key": "settings"})
