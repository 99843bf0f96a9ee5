"""Links and files, in and out."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from edderkopp import Game, from_record, to_record
from tests.devices import Device, fixture
from tests.positions import NEARLY_WON, winning_line
from tools.browser import launch_options

SHARE_SHEET = """{
    Object.defineProperty(navigator, "standalone", { value: true });
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        const refusal = window.refusals.shift();
        if (refusal) throw new DOMException("", refusal);
        window.shared = JSON.parse(await file.text());
    };
}"""
HIDE = """(isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
INSTALLED_CHROME = """{
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("display-mode: standalone") ? "all" : query);
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
}"""


def test_an_installed_chrome_app_saves_a_file_at_the_first_tap(player):
    player.page.add_init_script(INSTALLED_CHROME)
    player.deal("simon", 1)
    assert player.export()["number"] == 1


def many(count):
    won = to_record(Game.deal("spiderette1", 1)) | {"moves": " ".join(winning_line("spiderette1", 1))}
    games = [won | {"id": f"g{n}", "updated": n + 1} for n in range(count)]
    return json.dumps({"backup": "edderkopp", "format": 1, "games": games}).encode()


def test_a_deal_is_shared_by_the_share_sheet_or_else_the_clipboard(new_page, site):
    player = Player(new_page(permissions=["clipboard-read", "clipboard-write"]), site.url)
    player.deal("scorpion", 77)
    player.menu("sendLink")
    expect(player.status).to_contain_text("copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(f" {site.url}#scorpion/77")
    player.page.evaluate("() => { navigator.share = async (data) => { window.shared = data.text; }; }")
    assert player.menu("sendLink").page.evaluate("window.shared").endswith(f" {site.url}#scorpion/77")


def test_an_exported_game_opens_again_even_from_notepad(table):
    player, game = table({"variant": "spider4", "number": 9}, reduced_motion="reduce"), Game.deal("spider4", 9)
    player.play("d u", alongside=game)
    exported = player.export()
    assert from_record(exported).log == game.log
    player.deal("simon", 1)
    player.choose_file(json.dumps(exported, indent=2).replace("\n", "\r\n").encode("utf-16"))
    player.press("continueGame").play("r", alongside=game)
    player.assert_shows(game)


def test_a_bad_file_is_refused_with_its_cause_and_the_game_is_untouched(table):
    player, game = table({"variant": "spider2", "number": 617}), Game.deal("spider2", 617)
    player.play("d", alongside=game)
    good = json.dumps(NEARLY_WON)
    for content, cause in [
        ("", "There is no game in the file."),
        (good[:50], "It is cut short. (Line 1.)"),
        (good.replace("2S", "3S"), "There is one 3 of spades too many, and one 2 of spades is missing."),
        (json.dumps(NEARLY_WON | {"moves": "2-1 1-2"}), "Nothing goes on an ace. (Line 1, move 2 (1-2).)"),
        (json.dumps(NEARLY_WON | {"variant": "<img src=x>"}), "There is no game called “<img src=x>”."),
        (json.dumps(NEARLY_WON | {"format": 2}), "from a newer version"),
        (json.dumps(NEARLY_WON | {"note": "x" * 2**20}), "limit of 1 MB"),
        ("[" * 500_000, "nested too deep"),
    ]:
        player.choose_file(content.encode(), name="<b>.json")
        expect(player.status).to_contain_text("<b>.json was not opened.")
        expect(player.status).to_contain_text(cause)
        player.assert_shows(game)
    assert player.page.locator("img, b").count() == 0


def test_a_backup_moves_games_and_settings_and_imported_twice_changes_nothing(player):
    saved = fixture("export-backup-1.json")
    own = player.deal("spider1", 2)
    player.play("d", alongside=own)
    player.menu("looks").press("felt-wine").press("felt-green").press("close")
    player.choose_file(json.dumps(saved).encode())
    game = from_record(saved["table"][0])
    player.play("r", alongside=game)
    before = player.export("backup")
    for backup in (saved, before):
        expect(player.choose_file(json.dumps(backup).encode()).status).to_contain_text("new here: 0")
        player.assert_shows(game)
    assert [before["settings"][name] for name in ("felt", "fourColour")] == ["green", True]
    assert len(player.export("backup")["games"]) == len(saved["games"]) + 1
    player.open("new").press("shelf-0").assert_shows(own)


@pytest.mark.slow
def test_a_long_import_shows_its_total_lets_play_be_saved_and_is_all_or_nothing(player, tmp_path):
    game = player.deal("spider4", 1)

    def begin_import(count):
        (tmp_path / "backup.json").write_bytes(many(count))
        player.page.set_input_files("[data-action=import]", tmp_path / "backup.json")
        expect(player.status).to_contain_text(re.compile(r"Importing: ([3-9]\d\d|\d,\d+) of [\d,]{3,} games"))

    def deal():
        player.page.keyboard.press("d")
        game.play("d")
        player.stored(f"table => table.view.moves === {game.move_count}")

    begin_import(10_000)
    deal()
    player.page.click('[data-name="cancel"]')
    expect(player.settle().status).to_contain_text("Cancelled")
    begin_import(10_000)
    deal()
    player.reload().assert_shows(game)
    assert player.statistics("spiderette1")["played"] == "0"
    assert len(player.stored_keys()) == 2
    begin_import(800)
    deal()
    expect(player.settle().status).to_contain_text("Games in it: 800; new here: 800")
    assert (player.counter("moves"), len(player.export("backup")["games"])) == (3, 801)


@pytest.mark.slow
def test_a_worker_that_a_large_file_has_made_grow_is_replaced_when_the_page_is_hidden(player, tmp_path):
    game = player.deal("spider4", 1)
    player.play("d", game)
    (tmp_path / "large.json").write_text(json.dumps({"note": "x" * 40_000_000}))
    player.page.set_input_files("[data-action=import]", tmp_path / "large.json")
    expect(player.status).to_contain_text("was not opened")
    (grown,) = player.settle().page.workers
    with player.page.expect_worker():
        player.page.evaluate(HIDE, True)
    player.page.evaluate(HIDE, False)
    player.ready().play("d u u", game)
    player.assert_shows(game)
    assert grown not in player.page.workers


@pytest.mark.slow
def test_a_backup_that_does_not_fit_is_refused_whole_and_play_is_still_saved(site, browser, tmp_path):
    launcher = browser.browser_type  # On disk, where deleting rows frees nothing for a long time.
    options = {"locale": "en-GB", "service_workers": "block"} | launch_options(launcher)
    with launcher.launch_persistent_context(tmp_path, **options) as context:
        player = Player(context.pages[0], site.url)
        game = player.set_quota(400_000).deal("spider4", 1)
        expect(player.choose_file(many(1000)).status).to_contain_text("Storage has no room for it")
        player.play("d u d", alongside=game)
        player.reload().assert_shows(game)
        expect(player.choose_file(many(10)).status).to_contain_text("new here: 10")


@pytest.mark.slow
def test_a_backup_from_before_python_has_started_is_whole(newcomer, site):
    player = newcomer
    released = fixture("database-1.json")
    site.hold("*.wasm")
    # That release saved up what it could not show.
    dict(released["stores"]["state"])["table"]["pending"].append({"op": "undo"})
    player.plant(released["stores"]).page.goto(site.url)
    player.page.click("[data-action=menu]")
    player.page.click('[data-name="settings"]')
    with player.page.expect_download() as download:
        player.page.click('[data-name="backup"]')
    elsewhere = Device().tab()
    assert elsewhere.load(download.value.path().read_bytes()).added == len(released["stores"]["games"])
    assert elsewhere.moves.startswith(released["backup"]["table"][0]["moves"])
    assert elsewhere.moves.split()[-2:] == ["1-3x1", "u"]


@pytest.mark.slow
def test_a_home_screen_app_exports_through_the_share_sheet_and_says_so_only_when_it_has(player):
    player.page.add_init_script(SHARE_SHEET)
    player.visit().play("d")
    player.page.evaluate("window.refusals = ['AbortError', 'NotAllowedError']")
    expect(player.menu("backup").status).to_have_text("No file was saved.")
    expect(player.menu("backup").status).to_have_text("The file is ready.")
    expect(player.press("save").status).to_contain_text("was passed on")
    assert player.page.evaluate("shared.games.length") == 1


@pytest.mark.slow
def test_a_browser_that_ignores_downloads_says_that_nothing_was_saved(new_page, site):
    player = Player(
        new_page(user_agent="Mozilla/5.0 (Linux; Android 14) Chrome/130.0 [FB_IAB/FB4A;FBAV/480.0]"), site.url
    )
    expect(player.visit().menu("backup").status).to_contain_text("No file was saved")
