import pytest

from edderkopp import InputError
from edderkopp.rules.notation import format_column, format_items, items, parse_column, parse_number, parse_step


@pytest.mark.parametrize("typed", ["<QS> TH", "<qs> th", "<Q♠>, 10♥", "<Q♠\ufe0f>\r\n10h", "  <QS>\u00a0\tTH "])
def test_cards_are_read_as_people_type_them(typed):
    assert format_column(parse_column(typed)) == "<QS> TH"


@pytest.mark.parametrize("typed", ["0S", "TX", "QSS", "<QS", "<>", "11H"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(InputError, match="not a card"):
        parse_column(typed)


def test_moves_are_read_as_people_type_them():
    assert format_items(map(parse_step, items("3-7X2,D\r\nU; r 10–2×3"))) == "3-7x2 d u r 10-2x3"


@pytest.mark.parametrize("typed", ["3", "3-", "-7", "3-7x", "3-7x0", "3-7x-1", "3-7-2", "dd", "²-3", "1-" + "9" * 5000])
def test_what_is_no_move_is_refused(typed):
    with pytest.raises(InputError, match="not a move"):
        parse_step(typed)


@pytest.mark.parametrize(
    "typed", ["1234567", "#1234567", " 1 234 567 ", "1\u202f234\u00a0567", "1,234,567", "1.234.567", "nr. 1234567"]
)
def test_numbers_are_read_as_people_type_them(typed):
    assert parse_number(typed) == 1_234_567


@pytest.mark.parametrize("typed", ["", "0", "-5", "1.5", "12,34", "1e3", str(10**20), "9" * 5000, "six"])
def test_what_is_no_deal_number_is_refused_in_one_short_line(typed):
    with pytest.raises(InputError, match="not a deal number") as error:
        parse_number(typed)
    assert len(str(error.value)) < 100
