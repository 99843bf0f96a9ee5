"""The packs and felts that a player can choose, and the habits that they bring from Windows' Spider."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from e2e.touch_table import LAPTOP, PHONE, position
from tests.devices import Device, one_move_from_a_win
from tests.positions import run

DEALT = {"variant": "spider2", "number": 617, "moves": "d"}
PICTURE = "(canvas) => canvas.toDataURL()"
RECORD_SOUND = """() => {
  window.heard = [];
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 4 * 44100, 44100); heard.push(this); }
    resume() {}
    suspend() {}
    close() {}
  };
}"""
LISTEN = """async () => {
  const samples = (await heard.pop().startRendering()).getChannelData(0);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { peak, seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.004) / 44100 };
}"""


def values(page, name):
    return page.locator(f'dialog [name="{name}"]').evaluate_all("(radios) => radios.map(({ value }) => value)")


def test_each_choice_of_look_shows_on_the_small_table_and_on_the_real_one(table):
    game = table(DEALT, LAPTOP, reduced_motion="reduce")
    game.page.keyboard.press("F7")
    preview = game.settle().page.locator('[data-name="preview"] canvas')
    for name, part in (("back", game.stock), ("face", game.card(1))):
        choices = [value for value in values(game.page, name) if value != "auto"]
        seen = [
            (game.press(f"{name}-{value}") and preview.evaluate(PICTURE), tuple(game.pixels(part.bounding_box())))
            for value in choices
        ]
        assert [len(set(pictures)) for pictures in zip(*seen, strict=True)] == [len(choices)] * 2
    assert values(game.page, "back")[:4] == ["red", "blue", "plum", "night"]


def test_the_web_comes_with_the_first_run_and_never_on_a_felt_with_no_spider_or_in_a_review(table):
    game = table(DEALT, reduced_motion="reduce")
    spider = game.page.locator("#cobweb .spider")
    expect(game.page.locator("#cobweb")).to_have_css("opacity", "0")
    game.load(position(f"{run('H', low='2')} | {run('S', low='2')} | AS | AH") | {"moves": "3-2x1"})
    expect(game.page.locator("#cobweb")).to_have_css("opacity", "1")
    expect(spider).to_be_visible()
    game.look_back()
    expect(spider).to_be_hidden()
    game.press("leave").menu("looks").press("felt-baize").press("close").play("4-1x1")
    expect(game.page.locator("#win")).to_be_visible()
    expect(spider).to_be_hidden()


def test_a_click_on_the_score_gives_a_hint_and_f4_the_statistics(table):
    game = table(DEALT, LAPTOP, reduced_motion="reduce")
    game.page.click("[data-score]")
    expect(game.status).to_contain_text(" onto ")
    game.page.keyboard.press("F4")
    expect(game.page.locator('dialog [data-name="scoreboard"] thead button')).to_have_text(
        ["1 suit", "2 suits", "4 suits"]
    )
    game.press("scoreboard-spider4")
    expect(game.page.locator('dialog [data-name="variant"]')).to_have_value("spider4")


def test_hidden_points_are_hidden_in_the_lists_of_unfinished_games_too(table):
    game = table(DEALT | {"moves": ""}, settings={"hideScore": True}, reduced_motion="reduce")
    game.play("d")
    game.load({"variant": "spider1", "number": 1})
    expect(game.open("new").page.locator(".recent")).to_contain_text("1 move")
    expect(game.page.locator("dialog")).not_to_contain_text("points")
    listed = game.press("close").menu("statistics").press("scoreboard-spider2").page.locator("dialog li:has(.actions)")
    expect(listed.first).to_contain_text(" move")
    assert "points" not in listed.first.inner_text()


def test_new_game_shows_unfinished_games_at_once_and_a_sign_while_there_is_more_below(table):
    game = table(DEALT, (844, 340), reduced_motion="reduce")
    game.load({"variant": "spider1", "number": 1})
    expect(game.open("new").page.locator('[data-name="shelf-0"]')).to_be_in_viewport(ratio=1)
    expect(game.page.locator(".panel-body.has-more")).to_have_count(1)
    game.page.locator(".panel-body").evaluate("(body) => body.scrollTo(0, body.scrollHeight)")
    expect(game.page.locator(".panel-body.has-more")).to_have_count(0)


@pytest.mark.slow
def test_the_sound_button_turns_on_sounds_that_are_heard_and_never_clip(own_table):
    game = own_table(position(f"<QC> AS | <4C> 4H | 5H | 8C | 7D | 6D | 9D | JH | JC | {run('S', low='2')}", 2))
    game.page.evaluate(RECORD_SOUND)
    sound = game.control("sound")
    lengths = []
    for moves in ("2-3x1", "1-10x1", "u d"):
        sound.click()
        expect(sound).to_have_attribute("aria-pressed", "true")
        game.play(moves)
        heard = game.page.evaluate(LISTEN)
        assert 0.1 < heard["peak"] < 1
        lengths.append(heard["seconds"])
        sound.click()
    assert lengths[0] < lengths[2] < lengths[1]
    game.play("u")
    assert game.page.evaluate("heard.length") == 0
    game.load(position(f"{run('S', low='2')} | AS"))
    for sounded, seconds in ((lambda: game.play("2-1x1"), 2), (lambda: game.press("again"), 1)):
        sound.click()
        sounded()
        heard = game.page.evaluate(LISTEN)
        assert 0.1 < heard["peak"] < 1
        assert seconds < heard["seconds"] < seconds + 1.5
        sound.click()


@pytest.mark.slow
def test_a_win_is_followed_by_the_scoreboard_with_this_game_marked(player):
    backup, last = one_move_from_a_win(1, Device().tab().win(2).lose(4).win(3))
    player.visit().choose_file(backup).play([last])
    board = player.page.locator('#win [data-name="scoreboard"]')
    expect(board.locator("dd")).to_have_text(["4", "3", "75%", "2"])
    expect(board.locator("li")).to_have_count(3)
    expect(board.locator("[aria-current] b")).to_have_text(str(player.counter("score")))


@pytest.mark.slow
def test_a_mouse_is_told_to_click_and_a_finger_to_tap(new_page, site):
    site.hold("*.wasm")
    for options, word in (({}, "Click"), ({"has_touch": True}, "Tap"), ({"locale": "nb-NO"}, "Klikk")):
        page = new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, **options)
        page.goto(site.url)
        page.click('[data-action="menu"]')
        page.click('[data-name="help"]')
        expect(page.locator("dialog")).to_contain_text(
            f"{word} {'på kortstokken' if 'locale' in options else 'the stock'}"
        )
        expect(page.locator("dialog")).to_contain_text("Ctrl+Z")


@pytest.mark.slow
def test_every_pack_works_offline_and_none_is_a_download_of_its_own(new_page, site):
    player = Player(new_page(service_workers="allow"), site.url).visit().wait_for('body[data-offline="ready"]')
    player.page.context.set_offline(True)
    site.cut("*")
    player.reload().deal("simon", 3)
    player.wait_for('body[data-offline="ready"]').menu("looks")
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    for name in ("back", "face", "felt"):
        for value in values(player.page, name):
            player.press(f"{name}-{value}")
    assert requests == []
