"""Judging stored games, once each, and the progress that follows from them."""

import json
from functools import cache

import pytest

from edderkopp import to_record
from edderkopp.cli import main
from edderkopp.history.figures import judged_games as judgments
from edderkopp.page.review_jobs import review
from edderkopp.teach.skill import scale_of
from tests.devices import Device
from tests.positions import DEEP_DEAD_END, hasty_backup, hasty_games, winning_line

VARIANT = "spider1"


@cache
def judged_rows():
    tab = Device().tab()
    tab.load(hasty_backup(VARIANT))
    tab.judge()
    return list(tab.device.stores["state"].items())


@pytest.fixture
def tab():
    """Twelve games of a player who deals too early, all judged."""
    return Device({"state": judged_rows()}).tab()


def progress(tab, variant=VARIANT):
    return tab.ask("progress", variant=variant)


def rows(tab):
    return {key: text for key, text in tab.device.stores["state"].items() if key.startswith("skill/")}


def test_games_are_judged_newest_first_once_each_and_with_the_coachs_fingerprint():
    tab = Device().tab()
    for variant, number in [("spider2", 1), ("spider4", 2), ("scorpion", 3), ("spider2", 4)]:
        tab.deal(variant, number)
        tab.play("d")
    assert [due["key"].split("/")[1] for due in tab.ask("games_to_judge", first="spider2")] == ["1", "2"]
    tab.deal("simon", 1)
    assert [key.split("/")[1] for key in tab.judge()] == ["4", "2", "1"]
    assert (tab.device.tab().judge(), progress(tab, "scorpion")) == ([], None)
    assert all(
        json.loads(text)["stamp"].startswith(scale_of(key.split("/")[1])["coach"]) for key, text in rows(tab).items()
    )


def test_a_game_is_judged_again_once_it_is_played_on_or_the_coach_is_another(tab, monkeypatch):
    tab.deal("spider2", 1)
    key = tab.play("d").key
    tab.deal("simon", 1)
    assert len(tab.judge()) == 1
    tab.ask("resume", key=key)
    assert tab.play("d").judge() == []
    tab.deal("simon", 1)
    assert len(tab.judge()) == 1
    monkeypatch.setitem(scale_of(VARIANT), "coach", "another")
    assert (progress(tab)["games"], progress(tab)["waiting"]) == (0, 12)


def test_the_game_on_the_table_is_judged_once_it_is_won_or_at_a_dead_end():
    tab = Device().tab()
    tab.deal(VARIANT, 1)
    assert len(tab.play(winning_line(VARIANT, 1)).judge()) == 1
    tab.deal(DEEP_DEAD_END["variant"], DEEP_DEAD_END["number"])
    assert tab.play(DEEP_DEAD_END["moves"]).ask("games_to_judge") == []
    tab.ask("note_dead_end", key=tab.key)
    assert len(tab.ask("games_to_judge")) == 1


def test_an_early_dealer_is_told_so_and_the_review_names_each_piece_of_evidence(tab):
    found = progress(tab)
    assert (found["games"], found["waiting"], found["needed"], found["weakness"]) == (12, 0, 0, "deal")
    assert (len(found["evidence"]), found["practice"]["themes"], found["shares"]["deal"] > 0.5) == (3, ["deal"], True)
    for evidence in found["evidence"]:
        *_, last = review(tab.permit("review", evidence["key"]), evidence["index"])
        named = {each["index"]: (each["played"], each["cost"]) for each in last["summary"]["mistakes"]}
        assert named[evidence["index"]] == ("d", evidence["cost"])
    assert (tab.judge(), progress(tab)) == ([], found)


def test_a_removed_game_leaves_the_skill_and_judgments_beyond_the_latest_are_deleted(tab, monkeypatch):
    tab.ask("remove", which=tab.statistics(VARIANT)["games"][0]["key"])
    assert progress(tab)["games"] == 11
    monkeypatch.setattr(judgments, "MOST_JUDGED", 6)
    assert (tab.judge(), len(rows(tab)), progress(tab)["games"]) == ([], 6, 6)


def test_a_damaged_judgment_is_made_again_and_none_goes_into_a_backup(tab):
    before = progress(tab)
    tab.device.put(dict.fromkeys([*rows(tab)][:1], "{"))
    assert (len(tab.judge()), progress(tab)) == (1, before)
    assert "stamp" not in json.dumps(tab.backup())


def test_the_command_gives_the_pages_skill_from_a_backup_a_dump_or_records(tab, tmp_path, capsys):
    def skill(*contents):
        for number, content in enumerate(contents):
            (tmp_path / str(number)).write_text(content)
        assert main(["skill", "--json", *(str(tmp_path / str(number)) for number in range(len(contents)))]) == 0
        return [*map(json.loads, capsys.readouterr().out.splitlines())]

    records = [to_record(game) for game in hasty_games(VARIANT)]
    lines = "\n".join(map(json.dumps, records))
    (line,) = skill(lines)
    found = progress(tab)
    assert {key: line[key] for key in ("skill", "low", "high")} == found["estimates"][-1]
    assert (line["variant"], line["games"], line["loss"]) == (VARIANT, 12, found["shares"])
    assert skill(json.dumps(tab.backup()), json.dumps(tab.dump())) == skill(lines, lines) == [line]
    unjudged = [records[0] | {"hints": 3}, records[1] | {"assisted": True}, records[2] | {"number": None}]
    assert skill("\n".join(map(json.dumps, [*unjudged, {"variant": "scorpion", "number": 1, "moves": "d"}]))) == []
    main(["skill", str(tmp_path / "1")])
    assert f"wins about {line['skill']:.0%} of deals without undo" in capsys.readouterr().out
