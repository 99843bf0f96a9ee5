"""Two devices with two tabs each, doing anything in any order."""

import io
import json

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, invariant, rule

from edderkopp import from_record
from edderkopp.history.transfer.backup_contents import Backups
from edderkopp.history.transfer.file_items import items_in
from edderkopp.play.files import documents_from
from tests.devices import YEAR, Device, fixture
from tests.positions import record, run
from tests.strategies import steps
from tests.web.tabs import Browser

pytestmark = pytest.mark.slow

TABS = st.tuples(st.integers(0, 1), st.integers(0, 1))
POSITIONS = [record("spider1", f"{run('S', low=low)} | {run('S', high)}") for low, high in ("32", "87")]
WINNING_MOVES = ["2-1x2", "2-1x7"]
DEALS = ["spiderette1/1", "spiderette1/2", "spider4/1"]


def marks(record):
    return {
        "helped": record["assisted"],
        "hints": record["hints"],
        "restarts": record["restarts"],
        "undos": record.get("history", record["result"])["undos"],
    }


def records_in(backup):
    return [*backup.get("table", []), *backup["games"], *backup.get("others", [])]


def contents(tab):
    """All that a merge decides. Which game lies on this table is the device's own affair."""
    backup = tab.backup()
    records = backup["games"] + backup["others"]
    for each in records:
        del each["history"]["table"]
    return sorted(json.dumps(each) for each in records), sorted(map(json.dumps, backup["removals"]))


class Knowledge:
    """What a device must hold, by the plain facts of what was done on it and brought to it."""

    def __init__(self):
        self.logs = set()
        self.marks = {}
        self.played = set()

    def note(self, record, *, played):
        self.logs.add((record["id"], record["moves"]))
        known = self.marks.get(record["id"], {})
        self.marks[record["id"]] = {name: max(value, known.get(name, 0)) for name, value in marks(record).items()}
        if played:
            self.played.add(record["id"])

    def check(self, backup):
        records = backup["games"] + backup["others"]
        for name, moves in self.logs:
            kept = (each["moves"] for each in records if each["id"] == name)
            assert not moves or any(f"{log} ".startswith(f"{moves} ") for log in kept), "a move is lost"
        for each in records:
            assert all(marks(each)[name] >= least for name, least in self.marks.get(each["id"], {}).items())
            self.note(each, played=False)
        assert {each["id"] for each in records if each["history"]["turns"]} == self.played
        counted = [each["id"] for each in backup["games"]]
        assert len(counted) == len(set(counted)), "a game is doubled"
        assert backup["removals"] or set(counted) == self.played


class Players(RuleBasedStateMachine):
    backups = Bundle("backups")
    files = Bundle("files")

    def __init__(self):
        super().__init__()
        self.devices = [Browser(), Browser()]
        self.tabs = {
            (which, n): device.tab("spiderette1/1") for which, device in enumerate(self.devices) for n in (0, 1)
        }
        self.known = [Knowledge(), Knowledge()]
        self.exported = []

    @initialize(target=backups)
    def old_backup(self):
        self.exported.append(fixture("database-1.json")["backup"])
        return self.exported[0]

    @rule(at=TABS, count=st.integers(1, 3), helped=st.sampled_from([False, False, False, True]), data=st.data())
    def play(self, at, count, helped, data):
        tab = self.tabs[at]
        for _ in range(count):
            before = tab.export()
            game = from_record(before)
            if (step := data.draw(steps(game))) is None:
                return
            is_helped = helped and not game.won
            if is_helped:
                key = tab.key
                tab.take("coach")
                self.known[at[0]].note(before | {"assisted": True, "moves": ""}, played=False)
                if key != tab.key:
                    return  # Saving the mark has shown that another tab had gone on.
            tab.play([str(step)], by="coach" if is_helped else None)
            after = before | {"moves": f"{before['moves']} {step}".strip(), "assisted": before["assisted"] or is_helped}
            self.known[at[0]].note(after, played=True)

    @rule(at=TABS, which=st.integers(0, 1))
    def win(self, at, which):
        tab = self.tabs[at]
        tab.follow()
        tab.load(POSITIONS[which])
        tab.do("restart")
        self.known[at[0]].note(tab.play(WINNING_MOVES[which]).export(), played=True)
        assert any(game["won"] for game in tab.statistics("spider1")["games"]) or tab.statistics()["removed"]

    @rule(at=TABS, link=st.sampled_from(DEALS))
    def open_link(self, at, link):
        tab = self.tabs[at]
        tab.follow()
        deal = [game for game in tab.backup()["games"] if f"{game['variant']}/{game.get('number')}" == link]
        notice = tab.deal(*link.split("/")).notice
        assert notice != "new" or all(game["result"]["won"] for game in deal), "a game is doubled"

    @rule(at=TABS, which=st.integers(0, 1))
    def open_position(self, at, which):
        self.tabs[at].load(POSITIONS[which])

    @rule(at=TABS, take_back=st.booleans())
    def restart(self, at, take_back):
        tab = self.tabs[at]
        if (back := tab.do("restart").back) and take_back:
            tab.do("resume", back)

    @rule(at=TABS, data=st.data())
    def resume_a_recent_game(self, at, data):
        if aside := self.tabs[at].recent:
            self.tabs[at].do("resume", aside[data.draw(st.integers(0, 11)) % len(aside)]["key"])

    @rule(at=TABS, kind=st.sampled_from(["hint", "solver"]))
    def ask_for_help(self, at, kind):
        record = self.tabs[at].export()
        marks = {"assisted": True} if kind == "solver" else {"hints": max(record["hints"], 1), "assisted": False}
        if not record["result"]["won"]:
            self.tabs[at].take(kind)
            self.known[at[0]].note(record | marks | {"moves": ""}, played=False)

    @rule(at=TABS, removes=st.booleans())
    def start_afresh_or_take_that_back(self, at, removes):
        self.tabs[at].remove("spiderette1") if removes else self.tabs[at].restore()

    @rule(at=TABS, reloads=st.booleans())
    def look_again(self, at, reloads):
        if reloads:
            self.tabs[at] = self.devices[at[0]].tab()
        self.tabs[at].follow()

    @rule(which=st.integers(0, 1), years=st.integers(-3, 3))
    def change_the_clock(self, which, years):
        self.devices[which].now = abs(self.devices[which].now + years * YEAR)

    @rule(target=backups, at=TABS)
    def back_up(self, at):
        self.exported.append(self.tabs[at].backup())
        return self.exported[-1]

    @rule(target=files, at=TABS)
    def export_game(self, at):
        return self.tabs[at].export()

    @rule(at=TABS, backup=backups)
    def import_backup(self, at, backup):
        self.tabs[at].load(backup)
        for each in records_in(backup):
            self.known[at[0]].note(each, played=each["history"]["turns"] if "history" in each else each["updated"])

    @rule(at=TABS, file=files)
    def import_game(self, at, file):
        tab = self.tabs[at].load(file)
        if "history" in file:
            tab.do("continueGame")
        for each in (file, *file.get("others", [])):
            self.known[at[0]].note(each, played="history" in file)

    @invariant()
    def no_move_is_lost_no_game_doubled_and_no_mark_shrinks(self):
        for device, known in zip(self.devices, self.known, strict=True):
            copy = Device({name: store.items() for name, store in device.stores.items()})
            known.check(copy.tab().backup())

    def teardown(self):
        """Merging gives the same result in any order and any number of times, in the page and on the command line."""
        backups = [*self.exported[-3:], *(device.tab().backup() for device in self.devices)]
        one, other, merged = Device().tab(), Device().tab(), Backups()
        for backup in backups:
            one.load(backup)
            merged.add(items_in(documents_from(io.BytesIO(json.dumps(backup).encode()))))
        for backup in [*backups[::-1], *backups[1::2]]:
            other.load(backup)
        assert contents(one) == contents(other)
        assert one.statistics()["overview"] == other.statistics()["overview"] == merged.figures()


# To shrink a failure, add `Phase.shrink` and lift the timeout.
TestPlayers = Players.TestCase
TestPlayers.settings = settings(max_examples=30, stateful_step_count=40, phases=[Phase.generate])
