"""Positions as they are posted: any position, in any mix of styles, reads back the same."""

import io
from itertools import zip_longest
from random import Random

import pytest

from edderkopp import EdderkoppError, Game
from edderkopp.history.transfer.backup_contents import games_in
from edderkopp.history.transfer.file_items import items_in
from edderkopp.play.files import documents_from
from edderkopp.play.forms import typed
from edderkopp.rules.cards import UNKNOWN, card_name
from edderkopp.rules.moves import legal_moves
from edderkopp.rules.position import Column, arrange
from tests.sweeps import EVERY_VARIANT

NORWEGIAN_RANKS = {"A": "E", "J": "Kn", "Q": "D", "T": "10"}
NORWEGIAN_SUITS = {"D": "R", "C": "K"}
SPELLINGS = (
    str,
    str.lower,
    card_name,
    lambda face: card_name(face) + "\ufe0f",
    lambda face: NORWEGIAN_RANKS.get(face[0], face[0]) + NORWEGIAN_SUITS.get(face[1], face[1]),
)
LABELS = ("", "{}: ", "Column {}: ", "Pile {} ", "Kolonne {}: ", "- Column {}: ", "Pile {}\n")
TITLES = ("", "My game, stuck since Tuesday\n\n", "Tableau:\n", "## Deal 17 has me stuck\nAs you see, no moves\n")
COUNTS = ("Stock: {}", "Stock: {} cards remaining", "Kortstokk: {} kort igjen")


def read(text, variant=None, way="columns"):
    ((game, _),) = games_in(items_in(documents_from(io.BytesIO(text.encode())), variant, way))
    return game.position


def same_cards(one, other):
    return (one.variant, one.columns, one.stock) == (other.variant, other.columns, other.stock)


def some_position(variant, chance):
    """After random moves. It may have an empty column, and may have its unseen cards withheld."""
    game = Game.deal(variant, chance.randint(1, 1000))
    for _ in range(chance.choice([0, 5, 40])):
        game.step(chance.choice(moves)) if (moves := legal_moves(game.position)) else None
    columns, stock = list(game.position.columns), game.position.stock
    if chance.random() < 0.4:
        emptied, other = chance.sample(range(len(columns)), 2)
        columns[other] = Column(columns[other].down, columns[other].up + columns[emptied].down + columns[emptied].up)
        columns[emptied] = Column((), ())
    if chance.random() < 0.5:
        columns, stock = [Column((UNKNOWN,) * len(down), up) for down, up in columns], [UNKNOWN] * len(stock)
    return arrange(game.position.variant, columns, stock)


def posted(position, chance, as_rows):
    spell = chance.choice(SPELLINGS)
    unknown = chance.choice(["??", "XX", "##", "--", "*"])
    face_down = chance.choice(["<{}>", "-{}", *["{}"] * (not as_rows)])

    def written(column):
        down = [unknown if card == UNKNOWN else face_down.format(spell(str(card))) for card in column.down]
        return [*down, *["|"] * (face_down == "{}" and bool(down)), *(spell(str(card)) for card in column.up)]

    columns = [*map(written, position.columns)]
    lines = in_rows(columns, chance) if as_rows else in_columns(columns, chance)
    width = len(columns)
    stock = [spell(str(card)) for card in position.stock if card != UNKNOWN]
    if stock and chance.random() < 0.5:
        lines += [f"Deal {at // width + 1}: {' '.join(stock[at : at + width])}" for at in range(0, len(stock), width)]
    elif position.stock:
        lines += ["", f"stock: {' '.join(stock)}" if stock else chance.choice(COUNTS).format(len(position.stock))]
    return chance.choice(TITLES) + "\n".join(lines)


def in_columns(columns, chance):
    label, gap = chance.choice(LABELS), chance.choice([" ", ", "])
    return [label.format(number) + gap.join(column) or ":" for number, column in enumerate(columns, 1)]


def in_rows(columns, chance):
    rows = [*zip_longest(*columns, fillvalue="")]
    if chance.random() < 0.5:
        rows.insert(0, [str(number + 1) for number in range(len(columns))])
    if chance.random() < 0.3:
        return ["\t".join(row).rstrip() for row in rows]
    pad = chance.choice([str.ljust, str.rjust])
    pitch = max(len(word.replace("\ufe0f", "")) for row in rows for word in row) + chance.randint(1, 3)
    return ["".join(pad(word, pitch + word.count("\ufe0f")) for word in row).rstrip() for row in rows]


@pytest.mark.parametrize("as_rows", [False, True], ids=["columns", "rows"])
@pytest.mark.parametrize("variant", EVERY_VARIANT)
def test_any_position_in_any_mix_of_styles_reads_back_or_is_asked_about(variant, as_rows):
    chance = Random(1)
    asked = 0
    for _ in range(150):
        position = some_position(variant, chance)
        text = posted(position, chance, as_rows)
        found = [each.position for each in typed.readings([*enumerate(text.split("\n"), 1)], variant)]
        assert any(each and same_cards(each, position) for each in found), text
        assert same_cards(read(text, variant, "rows" if as_rows else "columns"), position), text
        asked += len(found) > 1
    assert asked < 15


def test_a_square_that_is_legal_both_ways_is_columns_unless_told_and_the_page_is_made_to_ask():
    cards = [str(card) for card in Game.deal("scorpion", 1).opening.cards]
    text = "\n".join(" ".join(cards[at : at + 7]) for at in range(0, 49, 7)) + f"\nstock: {' '.join(cards[49:])}"
    first_columns = [[*map(str, read(text, way=way).columns[0].up)] for way in ("columns", "rows")]
    assert first_columns == [cards[:7], cards[:49:7]]
    with pytest.raises(EdderkoppError, match="both as columns and as rows"):
        read(text, way="ask")


def test_columns_with_an_empty_one_left_out_are_not_taken_for_rows():
    columns = [" ".join(map(str, up)) for _, up in Game.deal("simon", 1).opening.columns]
    columns[0] += " " + columns.pop()
    with pytest.raises(EdderkoppError, match="no game has 9 columns"):
        read("\n".join(columns))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1  2  3  4  5  6  7\nKS QS JS TS 9S 8S 7S\n6S          5S\n   4S", 'line 4: "4S" does not stand beneath'),
        ("?? KS    ?? QS\nJS       TS\nstock: 3", "write the columns' numbers above them"),
    ],
)
def test_rows_that_do_not_tell_their_columns_are_refused(text, cause):
    with pytest.raises(EdderkoppError, match=cause):
        read(text, way="rows")


def test_a_column_that_is_commented_out_with_two_hashes_stays_a_comment():
    opening = Game.deal("spider4", 1).opening
    assert typed.write(read("## KS QS\n" + typed.write(opening))) == typed.write(opening)
