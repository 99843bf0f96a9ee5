"""How easily the cards are read, measured in the canvas's own pixels."""

import pytest
from playwright.sync_api import expect

from e2e.touch_table import LAPTOP, PHONE, TABLET, position
from tests.positions import record
from tests.sweeps import sweep
from tools.finger import centre

RUNS = position("9S 8S 7S 6H 5H | KS 2D | QS 3D | JS 4D | KC | QC | JC | 6D | 7C | <7D> 6C")
BLUE = (30, 155, 255, 255)
CLIPPED = """() => [...document.querySelectorAll("#deal-name, #counters *, .controls button")].filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const icon = part.querySelector("svg")?.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || part.scrollWidth > part.clientWidth + 1
    || part.matches("button") && (icon.width < 22 || part.scrollHeight > part.clientHeight + 1);
}).map((part) => part.textContent.trim())"""


def rows(game, face, left=0.12, right=0.88):
    """The pixels of a card's visible part, row by row, between two shares of its width."""
    box = game.face(face).first.bounding_box()
    width = round(box["width"] * (right - left))
    pixels = game.pixels(box | {"x": box["x"] + box["width"] * left, "width": width})
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def is_dark(pixel):
    return sum(pixel[:3]) < 380


def rank_height(game, right=0.45):
    return sum(any(map(is_dark, row)) for row in rows(game, "8S", right=right)[2:-1])


def font_size(game, selector):
    return game.page.locator(selector).first.evaluate("(part) => Number.parseFloat(getComputedStyle(part).fontSize)")


def test_the_index_grows_with_the_card_and_large_print_reaches_its_sizes(table):
    game = table(RUNS, LAPTOP, reduced_motion="reduce")
    assert rank_height(game, right=0.2) >= 17
    game = table(RUNS, settings={"face": "large"}, reduced_motion="reduce")
    for screen, least in ((PHONE, 17), (TABLET, 23), (LAPTOP, 23)):
        game.turn(screen)
        assert rank_height(game) >= least, screen
    game.turn(TABLET)
    game.menu("settings").press("print-large").press("close")
    assert rank_height(game) >= 30
    assert font_size(game, "#message") >= 20
    assert min(font_size(game, "#counters dt"), font_size(game, ".controls span")) >= 16
    assert font_size(game, "#deals-left") >= 20


def test_every_card_has_an_edge_which_is_darker_where_a_run_begins(table):
    game = table(RUNS, reduced_motion="reduce")
    edges = [max(sum(pixel[:3]) for pixel in rows(game, face, 0.3, 0.7)[0]) for face in ("8S", "7S", "6H", "5H")]
    assert max(edges) < 640
    assert edges[2] < min(edges[0], edges[1], edges[3]) - 80
    shadow = max(sum(pixel[:3]) for pixel in rows(game, "7S")[-1])
    assert 330 < shadow < 520


@pytest.mark.parametrize("size", sweep(["large", "normal"]))
def test_a_squeezed_index_is_whole_or_smaller_and_never_cut(table, size):
    moves = "1-3x4 7-1x6 3-5x7 d 1-3x2 3-6x3 4-2x1 4-3x2 5-4x2 6-3x8 6-4x2 1-5x3"
    record = {"variant": "scorpion", "number": 5, "moves": moves}
    game = table(record, screen=(844, 390), settings={"print": size}, reduced_motion="reduce")
    cut = []
    for face in game.table[4][:-1] + game.table[2][3:-1]:
        found = rows(game, face, right=0.45)
        # A row of clean paper must lie between the rank and the next card.
        inked = [place for place, row in enumerate(found) if any(pixel[1] < 90 for pixel in row)]
        if not any(all(pixel[1] > 200 for pixel in row) for row in found[inked[-1] + 1 :]):
            cut.append(face)
    assert cut == []


def test_dimming_is_slight_and_a_setting_and_the_dark_follows_the_system(table):
    def paper(face):
        return max(sum(pixel[:3]) for row in rows(game, face)[3:9] for pixel in row)

    game = table(RUNS, settings={"dim": False})
    light = paper("5H")
    assert paper("9S") == light
    game = table(RUNS)
    assert 0.88 * light < paper("9S") < 0.95 * light
    game.page.emulate_media(color_scheme="dark")
    game.page.wait_for_selector("html[data-theme=dark]")
    assert paper("9S") < paper("5H") < light


def test_the_courts_have_portraits_on_a_phone_too_and_leave_no_speck_when_covered(table):
    def colours(face):
        return {pixel[:3] for row in rows(game, face)[1:-4] for pixel in row}

    game = table(RUNS, settings={"face": "large"}, reduced_motion="reduce")
    for face in ("KC", "QC", "JC"):
        # The print of a club is grey or black, and a portrait has gold and red.
        assert any(any(red - blue > 80 for red, _, blue in colours(face)) for _ in range(50)), face
    for screen in (PHONE, TABLET):
        game.turn(screen)
        assert all(max(colour) - min(colour) < 20 for face in ("KS", "QS", "JS") for colour in colours(face))


def test_a_card_that_a_hint_names_has_its_suits_colour(table):
    game = table(position("<2S> 9H | TS | KS | KH | KC | KD | AS | AH | AC | AD"), reduced_motion="reduce").hint()
    expect(game.status.locator('[data-suit="♥"]').first).to_have_css("color", "rgb(189, 15, 42)")
    expect(game.status.locator('[data-suit="♠"]').first).to_have_css("color", "rgb(28, 36, 32)")


def test_squeezed_face_down_cards_show_their_count(table):
    pile = "<AS> <AH> <AD> <JS> KS QS JS TS 9S 8S 7H 6H 5H 4H 9D 8D"
    game = table(position(f"{pile} | <2S> <2H> 5C | | | | | | | | KH"), screen=(844, 390))
    badge = "(column) => getComputedStyle(column, '::before').content"
    assert [game.column(number).evaluate(badge) for number in (1, 2)] == ['"4"', "none"]
    sizes = []
    for size in ("normal", "large"):
        picture = game.menu("settings").press(f"print-{size}").press("close").menu("help").page.locator("dialog canvas")
        count = game.column(1).evaluate("(column) => Number.parseFloat(getComputedStyle(column, '::before').fontSize)")
        sizes.append((count, picture.first.bounding_box()["width"]))
        game.press("close")
    assert all(large > 1.2 * normal for normal, large in zip(*sizes, strict=True))


def test_columns_show_their_numbers_while_a_message_names_one_and_to_the_keyboard(table):
    def number():
        return game.settle().column(3).evaluate("(column) => getComputedStyle(column, '::after').content")

    game = table(position("KS | | QH | 5D | 5C | 5H | 5S | 9D | 9C | 9H", deals=1), reduced_motion="reduce")
    assert number() == "none"
    game.tap(game.stock)
    expect(game.status).to_contain_text("Column 2 is empty")
    assert number() == '"3"'
    game.play("3-1x1")
    assert number() == "none"
    game.page.keyboard.press("ArrowRight")
    assert number() == '"3"'


def test_the_card_that_a_hint_is_after_is_lit_in_blue(table):
    drawing = "4S AS | <KS> 4S 9S | 4S AS | TS | 5S | KS | KS | KS | KS | KS"
    game = table(record("spider1", drawing), reduced_motion="reduce").hint()
    assert [BLUE in game.pixels(four.bounding_box()) for four in game.face("4S").all()] == [False, True, False]


@pytest.mark.parametrize("by", ["holding", "hovering"])
def test_a_card_lights_its_rank_and_the_cards_that_it_fits_and_is_not_played(table, by):
    def light(face):
        """Gold takes the blue out of the paper, and blue the red."""
        red, _, blue, _ = max((pixel for row in rows(game, face)[4:9] for pixel in row), key=sum)
        return "gold" if red - blue > 50 else "blue" if blue - red > 20 else None

    game, faces = table(RUNS, reduced_motion="reduce"), ("7S", "7C", "6H", "6C", "8S")
    if by == "holding":
        game.finger.press(centre(game.face("6D")))
    else:
        game.page.mouse.move(*centre(game.face("6D")))
    game.page.wait_for_timeout(1000)
    assert [light(face) for face in faces] == ["gold", "gold", "blue", "blue", None]
    if by == "holding":
        game.finger.lift()
    else:
        game.page.mouse.move(0, 0)
    assert (game.moves(), {light(face) for face in faces}) == (0, {None})


def test_text_follows_the_browsers_font_size_and_the_longest_name_and_an_hour_fit(table):
    record = {"variant": "relaxed4", "number": 1, "moves": "d", "seconds": 4000}
    game, parts = table(record, settings={"language": "nb"}, reduced_motion="reduce"), ("#message", "dt", "dd")
    expect(game.page.locator("#clock")).to_contain_text("1:06:")
    sizes, clipped = [], []
    for standard in (24, 16):
        game.protocol.send("Page.setFontSizes", {"fontSizes": {"standard": standard}})
        for screen in ((320, 568), (568, 320), LAPTOP, TABLET):
            game.turn(screen)
            clipped += [(standard, screen, part) for part in game.page.evaluate(CLIPPED)]
        sizes.append([font_size(game, part) for part in parts])
    assert not clipped, "\n".join(map(str, clipped))
    assert sizes[0] == [1.5 * size for size in sizes[1]]
