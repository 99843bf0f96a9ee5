"""Links and files, in and out."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.player import Player
from edderkopp import from_record
from tests.positions import NEARLY_WON

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"


def test_a_deal_is_shared_by_the_share_sheet_or_else_the_clipboard(new_page, site):
    player = Player(new_page(permissions=["clipboard-read", "clipboard-write"]), site.url)
    player.deal("scorpion", 77)
    player.menu("share")
    expect(player.status).to_contain_text("copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == f"{site.url}#scorpion/77"
    player.page.evaluate("() => { navigator.share = async (data) => { window.shared = data.url; }; }")
    assert player.menu("share").page.evaluate("window.shared") == f"{site.url}#scorpion/77"


def test_an_exported_game_opens_again_even_from_notepad(player):
    game = player.deal("spider4", 9)
    player.play("d d u", alongside=game)
    exported = player.export()
    assert from_record(exported).log == game.log
    player.deal("simon", 1)
    player.choose_file(json.dumps(exported, indent=2).replace("\n", "\r\n").encode("utf-16"))
    player.assert_shows(game)
    player.play("r", alongside=game)
    assert player.statistics()["played"] == "1"


def test_a_bad_file_is_refused_with_its_cause_and_the_game_is_untouched(player):
    game = player.deal("spider2", 617)
    player.play("d", alongside=game)
    good = json.dumps(NEARLY_WON)
    for content, cause in [
        ("", "There is no game in it."),
        (good[:50], "It is cut short. (Line 1.)"),
        (good.replace("2S", "3S"), "There is one 3 of spades too many, and one 2 of spades is missing."),
        (json.dumps(NEARLY_WON | {"moves": "2-1 1-2"}), "Nothing goes on an ace. (Line 1, move 2 (1-2).)"),
        (json.dumps(NEARLY_WON | {"variant": "<img src=x>"}), 'The variant "<img src=x>" is unknown.'),
        (json.dumps(NEARLY_WON | {"format": 2}), "from a newer version"),
        (json.dumps(NEARLY_WON | {"note": "x" * 2**20}), "limit of 1 MB"),
        ("[" * 500_000, "nested too deep"),
    ]:
        player.choose_file(content.encode(), name="<b>.json")
        expect(player.status).to_contain_text("<b>.json was not opened.")
        expect(player.status).to_contain_text(cause)
        player.assert_shows(game)
    assert player.page.locator("img, b").count() == 0


def test_a_backup_imported_twice_doubles_nothing_and_loses_nothing(player, new_page, site):
    player.load(NEARLY_WON)
    player.play("2-1x1 2-1x1")
    game = player.deal("spider1", 1)
    player.play("d", alongside=game)
    player.menu("settings").press("felt-wine").press("close")
    backup = json.dumps(player.export("backup")).encode()

    other = Player(new_page(), site.url)
    own = other.deal("spider1", 2)
    other.play("d d", alongside=own)
    other.choose_file(backup)
    other.assert_shows(game)
    other.play("d", alongside=game)
    other.choose_file(backup)
    expect(other.status).to_contain_text("new here: 0")
    other.assert_shows(game)
    figures = other.statistics()
    assert (figures["played"], figures["won"], other.page.get_attribute("html", "data-felt")) == ("3", "1", "wine")
    assert sorted(kept["moves"] for kept in other.export("backup")["games"]) == ["2-1x1 2-1x1", "d d", "d d"]
    other.menu("shelf-0").assert_shows(own)


def test_a_released_backup_opens_whole(player):
    content = (FIXTURES / "export-backup-1.json").read_bytes()
    player.visit().choose_file(content)
    saved = json.loads(content)
    player.assert_shows(from_record(saved["table"][0]))
    assert player.export("backup")["games"] == saved["games"]
