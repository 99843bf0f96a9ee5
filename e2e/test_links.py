"""Games and matches that go from one browser to another by links alone."""

import base64
import re

import pytest
from playwright.sync_api import expect

from e2e.player import JUDGING_MS, Player
from e2e.touch_table import PHONE, WITHOUT_TIPS, viewport
from edderkopp import Game
from edderkopp.search.solver import solve
from tests.devices import Device, fixture
from tests.positions import coached, winning_line
from tools.site.npm import fetch
from tools.site.pins import QR_READER

READ_CODE = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return jsQR(pen.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height)?.data;
}"""
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared; }"


@pytest.fixture
def profile(new_page, site):
    def another(**options):
        page = new_page(viewport=viewport(PHONE), reduced_motion="reduce", **options)
        page.add_init_script(WITHOUT_TIPS)
        page.add_init_script(SHARE_SHEET)
        return Player(page, site.url)

    return another


def scanned(player):
    """What another library than ours reads from a picture of the code."""
    picture = player.page.locator('[data-name="qr"] svg').screenshot()
    reader = player.page.context.new_page()
    reader.add_script_tag(path=fetch(QR_READER) / "dist" / "jsQR.js")
    return reader.evaluate(READ_CODE, base64.b64encode(picture).decode())


def sent_link(player):
    shared = player.press("sendLink").page.evaluate("window.shared")
    assert shared.keys() == {"text"}, "iOS would copy the text alone"
    return shared["text"].rpartition("#")[2]


def standings(player):
    expect(player.page.locator('.standings[aria-busy="false"]')).to_be_visible(timeout=JUDGING_MS)
    return [" ".join(line.split()) for line in player.page.locator(".standings li").all_inner_texts()]


def test_a_game_goes_on_at_another_device_by_its_qr_code_whose_library_comes_only_then(profile, site):
    phone, laptop = profile(color_scheme="dark"), profile()
    game = phone.deal("spiderette1", 1)
    phone.play(winning_line("spiderette1", 1)[:3], game)
    assert not [each for each in site.served if "/qr-" in each.path]
    address = scanned(phone.menu("share"))
    assert address == phone.page.input_value('[data-name="link"]') == f"{site.url}#{sent_link(phone)}"
    laptop.page.goto(address)
    laptop.ready().page.dblclick('[data-name="continueGame"]')
    laptop.settle().assert_shows(game)
    laptop.play("d", game)
    laptop.reload().assert_shows(game)
    assert (laptop.export()["assisted"], laptop.page.url) == (False, site.url)


@pytest.mark.slow
def test_a_long_games_code_can_be_read_on_a_phone_and_one_that_no_code_holds_says_so(profile):
    player = profile(device_scale_factor=2)
    moves = " ".join(map(str, coached("spider2", 617).log))
    player.load({"variant": "spider2", "number": 617, "moves": "d u " * 200 + moves})
    assert scanned(player.menu("share")) == player.page.input_value('[data-name="link"]')
    player.press("close").load({"variant": "spider2", "number": 617, "moves": "d u " * 4000})
    expect(player.menu("share").page.locator('[data-name="qr"]')).to_contain_text("too long for a QR code")


@pytest.mark.slow
def test_a_friends_game_is_watched_and_back_leaves_the_landing_and_the_board(profile):
    link = Device().tab().win(1).do("share").panel["game"]["link"]
    player = profile()
    own = player.deal("simon", 1)
    player.visit(link).wait_for("body:has(dialog[open])").page.go_back()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.visit(link).press("watchGame")
    expect(player.page.locator("#deal-name")).to_have_text("A friend’s game")
    expect(player.page.locator("#chart .curve")).to_be_visible()
    player.page.go_back()
    player.wait_for('body[data-mode="play"]').settle().assert_shows(own)
    assert player.statistics("spiderette1")["played"] == "0"


@pytest.mark.slow
def test_a_name_stays_text_and_keeps_the_keyboard_while_it_is_typed(profile):
    host, guest = profile(), profile()
    host.deal("spider2", 617)
    host.menu("share").press("challenge").press("sendLink")
    host.page.keyboard.type("<img src=x> and many more letters", delay=30)
    guest.visit(sent_link(host.settle()))
    expect(guest.page.locator('[data-name="news"]')).to_have_text("<img src=x> and many invites you to a match.")
    assert guest.page.locator("img").count() == 0
    guest.visit(fixture("links-1.json")["links"][-1]["link"][1:-3])
    expect(guest.status).to_contain_text("cut short")


def play_deal(player, how):
    """From the standings, and back to them."""
    line = solve(Game.deal("spiderette1", player.press("playMatch").number).position).moves
    if how == "loses" or not line:
        player.play("d")
        player.menu("share").press("standings").press("giveUpDeal").press("confirm")
        return
    if how == "takes a hint":
        player.hint()
    player.play([*map(str, line)])
    player.page.click('#win [data-name="match"]')
    player.wait_for("body:not([data-busy]):has(.standings)")


@pytest.mark.slow
def test_three_browsers_play_a_match_of_three_deals_and_see_the_same_standings(profile):
    kari, ola, liv = players = profile(), profile(), profile()
    kari.visit().open("new").press("family-spiderette").press("suits-spiderette1").press("newMatch")
    kari.page.fill('[data-name="name"]', "Kari")
    invitation = sent_link(kari.press("startMatch"))
    for player, name in ((ola, "Ola"), (liv, "Liv")):
        expect(player.visit(invitation).page.locator('[data-name="news"]')).to_have_text("Kari invites you to a match.")
        player.page.fill('[data-name="name"]', name)
    links = []
    for player, ways in zip(
        players, (["wins"] * 3, ["wins", "loses", "wins"], ["takes a hint", "wins", "loses"]), strict=True
    ):
        for how in ways:
            play_deal(player.settle(), how)
            links.append(sent_link(player))
        player.press("close").reload()
    seen = []
    for player, order in zip(players, (links, links[::-1], links[2::3] * 2), strict=True):
        for link in [*order, order[-1]]:
            player.visit(link).wait_for("body:not([data-busy]):has(.standings)").press("close")
        player.open("new").press("match-0")
        seen.append([standings(player.press(f"shown-{shown}")) for shown in ("all", 1, 2, 3)])
    assert seen[0] == seen[1] == seen[2]
    points = [float(re.search(r"([\d.]+) match points", line)[1]) for line in seen[0][0]]
    assert (len(points), sum(points)) == (4, 18)
    assert any("Ola Not won" in line for line in seen[0][2])
    expect(liv.page.locator('.race[aria-busy="false"] polyline')).to_have_count(2, timeout=JUDGING_MS)
    assert liv.press("watch-coach").press("confirm").mode == "analysis"
    assert standings(liv.press("leave")) == seen[0][3]
