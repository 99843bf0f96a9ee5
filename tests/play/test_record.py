import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import EdderkoppError, Game, from_record, to_record
from edderkopp.history.transfer.backup_contents import games_in
from edderkopp.history.transfer.file_items import items_in
from edderkopp.play.files import documents_from, documents_in
from tests.positions import column, record, run

GOOD = to_record(Game.deal("spider2", 617)) | {"moves": "d u d"}
LINE = json.dumps(GOOD)


def read(content):
    data = content.encode() if isinstance(content, str) else content
    return [to_record(game) for game, _ in games_in(items_in(documents_from(io.BytesIO(data))))]


def changed(**fields):
    return json.dumps(GOOD | fields)


def with_first_column(text):
    return changed(columns=[text, *GOOD["columns"][1:]], moves="")


@pytest.mark.parametrize(
    "content",
    [
        LINE,
        LINE.encode("utf-8-sig"),
        LINE.encode("utf-16"),
        b"\xfe\xff" + LINE.encode("utf-16-be"),
        LINE.encode("utf-16-le"),
        f"\r\n\r\n{LINE}\r\n  \r\n",
        json.dumps(GOOD, indent=2).replace("\n", "\r\n"),
        json.dumps([GOOD], indent=0),
        json.dumps(GOOD | {"note": "blåbær " + "[" * 50}, ensure_ascii=False),
        f"```json\n{LINE}\n```",
        LINE.replace("d u d", "D,\nU,\nD"),
        changed(number="#617", variant=" Spider2 ", format="1"),
        changed(number=617.0, moves=["d", "u", "d"]),
        json.dumps({"variant": "spider2", "number": 617, "moves": "d u d"}),
    ],
)
def test_a_record_is_read_however_it_was_saved(content):
    assert read(content) == [GOOD]


def test_a_file_holds_one_record_on_each_line():
    assert read(f"{LINE}\n\n\ufeff{LINE}\r{LINE}") == [GOOD] * 3


def test_the_cards_count_and_a_number_that_deals_others_is_dropped():
    (found,) = read(changed(number=618))
    assert (found["columns"], "number" in found) == (GOOD["columns"], False)


def test_absent_whole_runs_count_as_collected():
    played = from_record(record("spider2", f"{run('H', low='2')} | AH"))
    assert (sorted(cards[0].suit for cards in played.position.runs), played.score) == (list("HHHSSSS"), 1200)


def test_an_opening_settles_by_itself():
    played = from_record(record("spider1", f"{run('S')} | <KS> <QS>"))
    assert (column(played, 1), column(played, 2)) == ("", "<KS> QS")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "there is no game in it"),
        (" \r\n", "there is no game in it"),
        (LINE[:-20], "line 1: it is cut short"),
        (f"{LINE}\n{LINE[:200]}\n{LINE}", "line 2: it is cut short"),
        ('\n{"variant": spider}', "line 2, character 13: it is not valid JSON"),
        ("hello", "line 1: it is not a game record"),
        (b"\x89PNG\r\n\x1a\n\xff", "line 1: it is not text in UTF-8"),
        (b"\0\0\0\x18ftyp\0\0\0\0", "line 1: it is not text in UTF-8"),
        (b"PK\x03\x04", "line 1: it is not a game record"),
        ("[7]", "line 1, game 1: it is not a game record"),
        ("[" * 200_000, "line 1: it is nested too deep"),
        ('{"number": 1' + "0" * 5000 + "}", "line 1: it is not valid JSON"),
        ('{"number": 1, "number": 2}', 'line 1: the key "number" stands twice'),
        ("{}", 'line 1: the key "variant" is missing'),
        ('{"variant": "simon"}', 'line 1: it needs either "number" or "columns"'),
        (changed(variant="klondike\n"), 'line 1: unknown variant "klondike?"'),
        (changed(variant=4), 'line 1: the key "variant" has the wrong kind of value'),
        (changed(format=2), "line 1: format 2 is newer"),
        (changed(format=True), 'line 1: the key "format" has the wrong kind of value'),
        (changed(number=1.125), "is not a deal number"),
        (changed(number=True), "is not a deal number"),
        (changed(number=[617]), "is not a deal number"),
        (changed(columns=GOOD["columns"][:9]), "line 1: this variant has 10 columns, not 9"),
        (changed(columns="KS"), 'line 1: the key "columns" has the wrong kind of value'),
        (with_first_column("KS <QS>"), "line 1, column 1: a face-down card lies on a face-up one"),
        (with_first_column("KS ZZ"), 'line 1, column 1: "ZZ" is not a card'),
        (with_first_column(GOOD["columns"][0] + " 4H"), "line 1: there is a 4H too many"),
        (with_first_column(GOOD["columns"][0] + " 4D"), "line 1: there is a 4D too many"),
        (changed(stock=GOOD["stock"][3:]), f"line 1: a {GOOD['stock'][:2]} is missing"),
        (changed(stock="2C" + GOOD["stock"][2:]), f"there is a 2C too many, and a {GOOD['stock'][:2]} is missing"),
        (json.dumps(record("simon", run("S", low="2"), "AS")), "line 1: this variant has no stock"),
        (changed(moves="d u u"), "line 1, move 3 (u): there is nothing to undo"),
        (changed(moves="d x"), 'line 1, move 2: "x" is not a move'),
        (changed(moves="d u " * 50_001), "line 1: it has more than the limit of 100000 moves"),
        (changed(note="x" * 2**20), "line 1: it is larger than the limit of 1 MB"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_what_is_wrong_is_refused_with_its_cause_and_place(content, message):
    with pytest.raises(EdderkoppError) as error:
        read(content)
    assert message in str(error.value)
    assert "\n" not in str(error.value)


def test_no_game_in_a_backup_may_be_past_the_limit():
    with pytest.raises(EdderkoppError, match="game 1: it is larger than the limit of 1 MB"):
        read(json.dumps({"backup": "edderkopp", "games": [GOOD | {"note": "x" * 2**20}]}))


@pytest.mark.parametrize("options", [{}, {"indent": 1}, {"sort_keys": True}], ids=str)
def test_a_backup_or_a_list_larger_than_a_record_is_read_as_a_small_one_is(options):
    for games in ([GOOD], [GOOD | {"note": ']}\\"' * 40_000}] * 6):
        backup = {"format": 1, "backup": "edderkopp", "table": [], "games": games, "unreadable": [games], "n": None}
        assert read(json.dumps(dict(reversed(backup.items())))) == [GOOD] * len(games)
        assert read(json.dumps(backup, **options)) == read(json.dumps(games, **options)) == [GOOD] * len(games)


@pytest.mark.parametrize(
    ("end", "message"),
    [
        ("", "line 1: it is cut short"),
        (",", "line 1: it is cut short"),
        ("\n;]}", "line 2, character 1: it is not valid JSON"),
        (',\n{"a" 1}]}', "line 2, character 6: it is not valid JSON"),
        (",]}", "it is not valid JSON"),
        ('], "games": []}', 'the key "games" stands twice'),
        (",[]]}", "line 1, game 4: it is not a game record"),
    ],
)
def test_what_is_wrong_late_in_a_large_backup_is_refused_with_its_cause(end, message):
    games = ",".join([changed(note="x" * 500_000)] * 3)
    with pytest.raises(EdderkoppError) as error:
        read('{"backup": "edderkopp", "games": [' + games + end)
    assert message in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_stream_reads_as_a_whole_file_does_and_tells_each_documents_line(encoding):
    record = GOOD | {"note": 'blå \\ "♠" {'}
    text = f"{LINE}\n\n{json.dumps(record, ensure_ascii=False, indent=1)}\n{LINE}"
    data = text.replace("\n", "\r\n").encode(encoding)
    assert [*documents_from(io.BytesIO(data))] == [*documents_in(data)] == [(GOOD, 1), (record, 3), (GOOD, 23)]


def test_a_line_of_a_stream_is_given_before_the_next_is_read():
    file = io.BytesIO(f"{LINE}\n{LINE}\n".encode())
    assert (next(documents_from(file)).value, file.tell()) == (GOOD, len(LINE) + 1)


@settings(max_examples=400)
@given(st.dictionaries(st.integers(0, len(LINE) - 1), st.sampled_from(b'{}[]",:0 9<>\\\n\xff'), max_size=3))
def test_a_damaged_record_is_refused_or_read_but_never_crashes(damage):
    try:
        (found,) = read(bytes(damage.get(place, byte) for place, byte in enumerate(LINE.encode())))
    except EdderkoppError as error:
        assert damage, error  # noqa: PT017 (either outcome is right)
    else:
        assert found["columns"] == GOOD["columns"]
