"""No message, offer, playback bar or sheet covers a card, on any screen, in either language, in any font."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from e2e.touch_table import DEAD_END, SCREENS, SETTINGS, position
from tests.positions import CARELESS

LOOKS = [
    {"language": language, "font": font, "print": size}
    for language, (font, size) in product(
        ("en", "nb"), (("Barlow Condensed", "normal"), ("monospace", "normal"), ("monospace", "large"))
    )
]
FAULTS = f"""async (looks) => {{
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const isOff = ({{ left, top, right, bottom }}) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const faults = [];
  for (const {{ font, ...look }} of looks) {{
    document.body.style.fontFamily = font;
    ({SETTINGS})({{ ...JSON.parse(localStorage["edderkopp:settings"] ?? "{{}}"), ...look }});
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const boxes = all("#dock, #notice, #editor").filter((one) => one.innerText.trim());
    const note = (fault) => faults.push([innerWidth, innerHeight, look.language, look.print, font, fault].join(" "));
    const others = all("[data-card], #foundations, #stock, .controls button");
    if (!boxes.length) note("nothing is said");
    for (const said of boxes) {{
      const covered = others.filter((one) => meet(box(said), box(one)));
      if (covered.length) note(`${{said.id}} covers ${{covered[0].outerHTML}}`);
      if (isOff(box(said))) note(`${{said.id}} is off the screen`);
      const mustFit = look.print === "normal" && Math.max(innerWidth, innerHeight) >= 640;
      if (mustFit && said.scrollHeight > said.clientHeight + 1) note(`${{said.id}} must be scrolled`);
    }}
    const dock = box(document.querySelector("#dock"));
    const isTooLow = innerHeight - dock.bottom < (innerHeight <= 540 ? 3.9 : 15.9);
    if (isTooLow || Math.min(dock.left, innerWidth - dock.right) < 15.9) note("the dock is too near the edge");
    if (all("[data-card]").map(box).some(isOff)) note("a card is off the screen");
  }}
  document.body.style.fontFamily = "";
  return faults;
}}"""
TALL = "<AS> <AH> <AD> <JS> <JH> KS QS JS TS 9S 8S 7H 6H 5H 4H 9D 8D 7D 6C 5C 4C QD JD TD 2S 8C 7S"


def faults(game):
    found = []
    for screen in SCREENS:
        game.page.set_viewport_size({"width": screen[0], "height": screen[1]})
        found += game.page.evaluate(FAULTS, LOOKS)
    return found


@pytest.mark.slow
def test_a_dead_end_beside_the_offer_to_bring_the_last_game_back(table):
    game = table({"variant": "simon", "number": 3}, reduced_motion="reduce")
    game.load(DEAD_END)
    expect(game.page.locator("#offers button")).to_have_count(5)
    assert faults(game) == []


@pytest.mark.slow
def test_the_playback_bar_on_a_left_handed_table(table):
    game = table(position(f"{TALL} | 9C | 8H | KH | KD | KC | 2H | 2C | 3C | 3H", 2), settings={"hand": "left"})
    game.page.emulate_media(reduced_motion="reduce")
    game.menu("watchCoach").press("pause")
    assert faults(game) == []


@pytest.mark.slow
def test_a_mistake_with_its_scrubber_beside_the_chance(table):
    game = table(CARELESS | {"moves": CARELESS["moves"].split()[:34]}, settings={"showChance": True})
    game.page.emulate_media(reduced_motion="reduce")
    assert faults(game.hint()) == []
    expect(game.review().status).to_contain_text(re.compile("Your choice costs|Valget ditt koster"))
    assert faults(game) == []
    assert faults(game.press("coach-line")) == []


@pytest.mark.slow
def test_the_welcome_with_the_first_tip(player):
    expect(player.visit().page.locator("#welcome")).to_be_visible()
    assert faults(player) == []


def test_a_long_message_squeezes_only_a_column_that_needs_it_and_resizes_no_card(table):
    game = table(position(f"{TALL} | 9C | <QC> 5S | | KD | KC | 2H | 2C | 3C | 3H"), (844, 390), {"language": "nb"})
    game.tap(game.face("9C"))
    before = {face: game.settle().face(face).bounding_box() for face in ("5S", "7S")}
    game.tap(game.card(1, 2))
    expect(game.page.locator('[data-name="confirm"]')).to_be_visible()
    after = {face: game.settle().face(face).bounding_box() for face in before}
    assert after["5S"] == before["5S"]
    assert after["7S"] == before["7S"] | {"y": after["7S"]["y"]}
    assert after["7S"]["y"] < before["7S"]["y"]
