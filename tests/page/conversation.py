"""One conversation with the engine that reaches every operation, job and error."""

import json
from functools import cache
from unittest.mock import patch

from edderkopp import Game, to_record
from edderkopp.play.forms.typed import write
from edderkopp.rules.variants import VARIANTS
from edderkopp.teach import library
from edderkopp.teach.decisions import QUESTIONS
from tests.devices import FIXTURES, Device, Tab, fixture
from tests.positions import record
from tools.bare_page import permit

SEEDING = """
import itertools, random
from edderkopp.history.table import in_progress as current
from edderkopp.play import game
from edderkopp.search import work
from edderkopp.search.coach import advice
from edderkopp.teach import chances, friendly
draws = random.Random(1)
current.SystemRandom, game.random_number = lambda: draws, lambda: draws.randint(1, 10**9)
friendly.SystemRandom = lambda: draws
work.monotonic = itertools.count(0, 0.0001).__next__
for remembered in (chances.chance, advice._fresh_plan, advice._other_plan):
    remembered.forget()
"""
"""Run before the conversation, so that two engines draw the same ids and deals, and cut work into the same slices."""
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
SLICES = 3
SPIDER = to_record(Game.deal("spider2", 617))
SIMON = to_record(Game.deal("simon", 1))
CRAMPED = {"variant": "spider1", "columns": ["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS", *[""] * 8], "stock": ""}
GAPPED = CRAMPED | {
    "columns": ["AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2S 3S", *[""] * 9],
    "stock": "4S 5S 6S 7S 8S 9S TS JS QS KS",
}


class Recorded(Tab):
    """A tab that keeps each request with its reply, and is refused nothing."""

    said = None

    def steps(self, op, **fields):
        if self.said is None:
            self.said, ask = [], self.engine.ask
            self.engine.ask = lambda request: self._keep(request, ask(request))
        return super().steps(op, **fields)

    def _keep(self, request, reply):
        self.said.append((json.loads(request), json.loads(reply)))
        return reply

    def ask(self, op, **fields):
        return list(self.steps(op, **fields))[-1].get("answer")

    def job(self, kind, slices=SLICES, **fields):
        """Returns the last answer that says anything."""
        answers = [self.ask("begin", job=1, kind=kind, **fields), *(self.ask("advance", job=1) for _ in range(slices))]
        self.ask("end", job=1)
        return next(filter(None, reversed(answers)), None)


def with_first_column(game, column):
    return game | {"columns": [column, *game["columns"][1:]]}


def play_and_search(tab):
    for variant in VARIANTS:
        tab.deal(variant, 3)
        intents = [{"op": op} for op in ("undo", "redo", "deal", "undo", "redo")]
        intents += [{"op": "tap", "card": card} for card in range(0, 104, 3)]
        for intent in intents + [{"op": "move", "card": card, "to": card % 11} for card in range(0, 104, 2)]:
            tab.ask("play", intent=intent)
        tab.ask("undo_targets")
        tab.ask("timeline")
        for side_line in ("", "d d"):
            tab.ask("board", key=tab.key, place={"index": 0, "sideLine": side_line, "steps": 0}, intent={"op": "redo"})
        tab.ask("achieved")
        tab.job("hint", slices=1, permit=permit("hint", {"variant": variant, "number": 3}))
    tab.load(record("spider2", "KS | 8S 7H 6S | 9H"))
    for card, in_steps in ((0, False), (1, False), (1, True)):
        tab.ask("play", intent={"op": "tap", "card": tab.view["columns"][card][0]["id"], "inSteps": in_steps})
    for given in (CRAMPED, {"variant": "spider1", "number": 3}):
        for job, kind in (("solve", "solver"), ("rescue", "solver"), ("coach_game", "hindsight")):
            tab.job(job, permit=permit(kind, given))
        for job in ("dead_end", "think_ahead"):
            tab.job(job, record=given)
    dealt = {"variant": "spiderette2", "number": 4, "moves": "d d"}
    tab.job("review", slices=6, permit=permit("review", dealt))
    tab.job("chance", permit=permit("chance", dealt))
    tab.job("compare", permit=permit("review", dealt), index=0, tried="d")
    tab.job("winnable", variant="spider1")


def keep_games(tab):
    for text in ("spider2/617", "spider2", "edderkøpp/1", "simon/½", "simon%2F%E0"):
        tab.ask("link", text=text)
    for tab.strict in (True, False):
        tab.play("d").ask("help", kind="review")
        tab.ask("help", kind="coach")
    tab.play("d", by="coach").ask("note_dead_end", key=tab.key)
    tab.ask("restart")
    tab.ask("help", kind="review")
    tab.ask("recent_games")
    tab.win(20261224).ask("help", kind="hint")
    tab.ask("praise")
    tab.ask("result")
    tab.ask("rewind", key=tab.key, index=3)
    tab.ask("rewind", key="", index=3)
    tab.ask("resume", key=tab.ask("restart")["back"])
    tab.ask("play_again", key=tab.key)
    tab.ask("resume", key="simon/1/nobody")
    tab.ask("keep_winnable", variant="simon", number=1)
    tab.ask("new", variant="simon", winnable=True)
    tab.ask("friendly", variant="simon")
    tab.ask("link", text="simon/3?score=820&time=90")
    tab.ask("restore", removals=tab.ask("remove", which=""))
    tab.statistics()
    for file in (tab.export(), tab.backup(), tab.dump()):
        tab.load(file)
    for tab.device.room, tab.device.is_blocked in ((0, False), (10**9, True), (10**9, False)):
        tab.load(fixture("export-backup-1.json"))
    tab.ask("tidy")
    newer = tab.backup()
    newer["games"][0]["history"]["aids"] = [{"kind": "oracle", "attempt": 0, "first": 0, "check": "", "last": 0}]
    tab.load(newer)


def enter_positions(tab):
    showing = write(Game.deal("spider4", 617).opening)
    entry = tab.ask("preview", text=showing.replace("5S", "5X"))[0]["entry"]
    tab.ask("play_entry", entry=entry)
    entry = tab.ask("edit", entry=entry, key={"op": "card", "value": "5S"})["entry"]
    tab.ask("play_entry", entry=entry)
    tab.ask("link", text=tab.ask("position_link"))
    tab.job("solve", slices=40, permit=tab.permit("solver"))
    tab.ask("help", kind="solution")
    tab.ask("edit", entry=tab.ask("new_entry", variant="spider2"), key={"op": "type", "value": "2 KS-9S 4K"})
    tab.ask("link", text="ms32000", variant="spider1")
    cards = [str(card) for card in Game.deal("scorpion", 1).opening.cards]
    square = "\n".join(" ".join(cards[at : at + 7]) for at in range(0, 49, 7)) + f"\nstock: {' '.join(cards[49:])}"
    numbers = "1  2  3  4  5  6  7\nKS QS JS TS 9S 8S 7S\n6S          5S\n   4S"
    gaps = "?? KS    ?? QS\nJS       TS\nstock: 3"
    unstocked = showing.replace("stock: 50", "")
    for text in (square, numbers, gaps, ":\n" * 7, "KS", unstocked, showing + "Deal 1: KS KS"):
        tab.load(text.encode())


def come_back(tab):
    for variant, day in (("scorpion", "2026-12-24"), ("simon", "2026-12-10"), ("spider4", "2026-12-03")):
        tab.job("day_deal", slices=60, variant=variant, day=day)
    tab.job("par", slices=60, variant="spiderette1", number=20261224)
    tab.ask("day_deal", variant="simon", day="2026-12-24", found=20261224)
    tab.ask("par", variant="simon", number=20261224)
    tab.ask("day_deal", variant="simon", day="1999-12-24")
    tab.ask("days_won", variant="spiderette1", today="2026-12-24")
    tab.deal("spider2", 6)
    tab.play("d").ask(
        "keep_mistakes",
        key=tab.key,
        mistakes=[{"index": 0, "played": "d", "better": "5-4"}],
        today="2026-12-01",
    )
    today = "2026-12-24"
    tab.device.exercises = None
    tab.ask("puzzles", today=today, wanted={})
    tab.device.exercises = "\n".join(json.dumps(each) for name in library.FILES for each in library.shipped(name)[:8])
    for exercise in (
        tab.ask("lesson", topic="high"),
        tab.ask("puzzle", today=today, wanted={"ownFirst": True}),
        tab.ask("puzzle", today=today, wanted={"themes": ["turn"]}),
        tab.ask("puzzle", today=today, wanted={"themes": [*QUESTIONS]}),
    ):
        tab.ask("practise", exercise=exercise, moves="", intent={"op": "deal"})
        tab.ask("practise", exercise=exercise, moves=exercise["solution"])
        for moves in ("", "2-1"):
            tab.ask("next_steps", exercise=exercise, moves=moves)
        tab.ask("solution_view", exercise=exercise, at=1)
        tab.ask("note", name=exercise["name"], what="skipped")
    tab.ask("lessons")
    tab.ask("next_practice", today=today)
    tab.ask("puzzles", today=today, wanted={})
    tab.deal("simon", 1)
    (due,) = (each for each in tab.ask("games_to_judge") if each["key"].startswith("spider2/6/"))
    judgment = tab.job("judge", slices=60, games=tab.ask("records_to_judge", due=due))
    tab.ask("keep_judgment", due=due, judgment=judgment)
    tab.ask("progress", variant="spider2")


def follow(tab):
    tab.ask("follow", variant="spiderette4")
    for cards in ("AS AS", "AS", "", "AS 2S 3S 4S 5S 6S 7S", "8S"):
        tab.ask("columns")
        tab.ask("pick", key=tab.key, cards=cards)
    tab.job("hint", slices=0, permit=tab.permit("hint"))
    tab.ask("help", kind="solver")
    text, board = tab.ask("columns"), "\n".join(SIMON["columns"])
    solution = (FIXTURES / "fc-solve-simon-3.txt").read_text("utf-8")
    for typed in (
        *(text, text.replace("2S", "A♠"), text.replace("2:", "1:"), text.replace("24", "23"), f"{board}\n:"),
        *(text.replace("24", "AS" + " ??" * 23), f"FC: AS\n{board}", f"Founds: S-K\n{board}"),
        *(solution, solution[:700], solution.replace("Move", "#"), "I could not solve this game."),
        json.dumps({"tableau piles": [column.split() for column in SIMON["columns"]]}),
    ):
        tab.load(typed.encode())
    tab.deal("simon", 10**20 - 1)


def bad_records():
    column = SPIDER["columns"][0]
    for change in (
        {"variant": None},
        {"format": 2},
        {"format": "x"},
        {"columns": []},
        {"number": 1e19},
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


@cache
@patch("edderkopp.history.table.in_progress.SystemRandom", None)
@patch("edderkopp.teach.friendly.SystemRandom", None)
@patch("edderkopp.play.game.random_number", None)
@patch("edderkopp.search.work.monotonic", None)
def conversation():
    exec(SEEDING, {})
    tab = Recorded(Device(fixture("database-1.json")["stores"]), "")
    play_and_search(tab)
    come_back(tab)
    enter_positions(tab)
    follow(tab)
    keep_games(tab)
    for contents in (*bad_records(), *files()):
        tab.load(contents)
    for op in ("ping", "no such", "continue", "cancel"):
        tab.ask(op, task="none")
    return tab.said
