"""The trimmed library is complete: the shipped runtime answers as native Python does, on every path and every error."""

import base64
import json
import re

import pytest

from edderkopp.api import Engine
from edderkopp.jobs import JOBS
from edderkopp.rules.variants import VARIANTS
from tools import ROOT
from tools.bare_page import BrowserEngine
from tools.site.bytecode import NOT_IN_THE_BROWSER

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
SLICES = 3
SPIDER = json.loads(Engine().ask('{"op": "new", "variant": "spider2", "number": 617}'))["record"]
SIMON = json.loads(Engine().ask('{"op": "new", "variant": "simon", "number": 1}'))["record"]
CRAMPED = {"variant": "spider1", "columns": ["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS", *[""] * 8], "stock": ""}
GAPPED = CRAMPED | {
    "columns": ["AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2S 3S", *[""] * 9],
    "stock": "4S 5S 6S 7S 8S 9S TS JS QS KS",
}


def job(kind, **details):
    return [
        {"op": "begin", "job": 1, "kind": kind, **details},
        *[{"op": "advance", "job": 1}] * SLICES,
        {"op": "end", "job": 1},
    ]


def importing(contents):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    return job("import", base64=base64.b64encode(data).decode())


def with_first_column(record, column):
    return record | {"columns": [column, *record["columns"][1:]]}


def play_and_search():
    yield from ({"op": "deal"}, {"op": "ping"}, {"op": "no such"})
    for variant in VARIANTS:
        record = {"variant": variant, "number": 3}
        yield {"op": "new", **record}
        yield from ({"op": op} for op in ("undo", "redo", "deal", "undo", "redo", "progress"))
        yield from ({"op": "tap", "card": card} for card in range(0, 104, 3))
        yield from ({"op": "move", "card": card, "to": card % 11} for card in range(0, 104, 2))
        yield from job("hint", record=record)[:1]
    for kind in ("solve", "rescue", "deadEnd", "coach"):
        yield from job(kind, record=CRAMPED)
        yield from job(kind, record={"variant": "spider1", "number": 3})
    yield from job("winnable", variant="spider1")
    notes = {"number": 20260101, "updated": 1, "seconds": 60, "hints": 0, "restarts": 0, "assisted": False}
    result = {"won": True, "score": 1200, "moves": 100, "undos": 0}
    yield {"op": "statistics", "games": [{"id": "a", **notes, "result": result}]}
    yield from ({"op": "identify", "text": text} for text in ("spider2/617", "spider2", "edderkøpp/1", "simon/½"))


def bad_records():
    column = SPIDER["columns"][0]
    for change in (
        {"variant": None},
        {"format": 2},
        {"format": "x"},
        {"columns": []},
        {"columns": None, "number": None},
    ):
        yield SPIDER | change
    for moves in ("♥", "1-1x1", "1-11x1", "1-2x1 1-3x1", "1-2x3", "d 1-2x2 2-3x2 3-4x2", "d u " * 50_001):
        yield SPIDER | {"moves": moves}
    for cards in ("ZZ", "AS <2S>", "", f"{column} AS", f"{column[:-2]} KD"):
        yield with_first_column(SPIDER, cards)
    yield from (SIMON | {"stock": "AS"}, GAPPED | {"moves": "d"}, [])
    yield from (CRAMPED | {"moves": moves} for moves in ("3-4x1", "2-3x2"))


def files():
    text = json.dumps(SPIDER | {"note": "blåbær"}, ensure_ascii=False)
    yield from (text.encode(encoding) for encoding in ENCODINGS)
    yield {"backup": "edderkopp", "format": 1, "games": [SPIDER], "table": [SIMON], "settings": {}}
    yield from ([SPIDER, SIMON], SPIDER | {"note": "x" * 2**20})
    yield from (
        b"",
        b"\xff\xfe\x00",
        b"\x89PNG\r\n",
        b'{"a": ',
        b'{"a" 1}',
        b'{"a": 1, "a": 2}',
        b"[" * 5000 + b"]" * 5000,
    )
    yield b'{"variant": "simon", "number": ' + b"9" * 5000 + b"}"


def corpus():
    yield from play_and_search()
    yield from ({"op": "open", "record": record} for record in bad_records())
    for contents in files():
        yield from importing(contents)
    yield from job("import", base64="not base 64")[:1]


@pytest.fixture(scope="module")
def native():
    engine = Engine()
    return [(request, json.loads(engine.ask(json.dumps(request)))) for request in corpus()]


def test_the_corpus_reaches_every_operation_job_and_error(native):
    game = ROOT / "game"
    sources = (
        path for path in game.rglob("*.py") if not path.relative_to(game).as_posix().startswith(NOT_IN_THE_BROWSER)
    )
    pattern = re.compile(r'(?:Input|IllegalMove)Error\("(\w+)"')
    codes = {code for path in sources for code in pattern.findall(path.read_text("utf-8"))}
    assert codes - {reply["problem"]["code"] for _, reply in native if "problem" in reply} == set()
    assert set(Engine()._operations) - {request["op"] for request, _ in native} == set()
    assert set(JOBS) - {request.get("kind") for request, _ in native} == set()


def test_the_shipped_runtime_answers_as_native_python_does(page, site, native):
    BrowserEngine(page, site.url)
    requests = json.dumps([request for request, _ in native])
    replies = page.evaluate(
        "async (all) => JSON.stringify(await Promise.all(JSON.parse(all).map(python.ask)))", requests
    )
    kind = None
    for (request, expected), reply in zip(native, json.loads(replies), strict=True):
        kind = request.get("kind", kind if request["op"] == "advance" else None)
        if kind == "winnable":  # it draws its deals at random
            assert "problem" not in reply
        else:
            assert reply == expected, str(request)[:200]


def test_the_runtime_can_report_a_python_error_with_its_source(new_page, site):
    site.replace("*/main.py", b"from edderkopp.rules.variants import find_variant; find_variant('x')")
    page = new_page(expect_errors=True)
    with pytest.raises(Exception, match="evaluate"):
        BrowserEngine(page, site.url)
    report = "\n".join(page.errors)
    assert "in find_variant" in report
    assert 'raise InputError("unknown_variant"' in report
    assert "No module named" not in report
