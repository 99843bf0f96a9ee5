"""A state machine: two tabs, every command in every mode, reloads, and needs that are met late or fail."""

import json
from itertools import count
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from edderkopp.history.storage.records import FORMAT
from edderkopp.page.screen import Reply, Screen
from edderkopp.search.work import Running
from tests.devices import Device, Tab, is_awaited
from tests.page.shapes import fields_of, fits
from tests.page.visitor import TEXTS, WITH_A_MISTAKE, Visitor, place_of
from tests.positions import THROWN_AWAY
from tests.wording import spoken, words_in

AT_THE_GAME = ("play", "picking", "playback")
CHOICES_OF_GAME = {
    *("again", "start", "link", "resume", "playAgain", "follow", "firstSuits", "playDay"),
    *("openFile", "openText", "done", "playOn", "rescue", "continueGame", "playDeal", "playMatch", "watchGame"),
}
"""The commands with which the player asks, in so many words, for another game or position on the table."""
REFUSALS_OF_COMMANDS = frozenset({"problem.not_offered", "problem.strict"})
REFUSALS_OF_OFFERS = REFUSALS_OF_COMMANDS | {"problem.game_not_found"}
SETTINGS = ("strict", "showChance", "winnableOnly", "friendlyOnly")
SLOW_TO_IMPORT = {
    "backup": "edderkopp",
    "format": FORMAT,
    "games": [{"variant": "scorpion", "number": 1, "id": "same", "moves": "d"}] * 150,
}

revisions = count()


class Cause(NamedTuple):
    """The command that a need goes back to."""

    name: str
    mode: str
    refusals: frozenset[str] = frozenset()
    """The texts that must not be its answer."""


class SharingTab(Tab):
    """As the page does, it writes only over a row `table` that it knows, and meets no need by itself."""

    def open(self, link="", resume=""):
        self.is_patient = self.has_lock = False
        self.causes = {}
        self.unsaved = self.saved_key = self.opening = None
        self.earlier_request = None
        self.follow(resume=resume)
        self.meet_needs(is_awaited, until=lambda: not self.opening)

    @property
    def is_stale(self):
        return self.device.stores["state"].get("table", {}).get("revision") != self.revision

    def follow(self, **fields):
        row = self.device.stores["state"].get("table", {})
        self.opening = {"revision": row.get("revision"), "key": row.get("view", {}).get("key")}
        self.send({"op": "open", "number": 1, "row": row or None, "saved": self.saved_key, **fields})

    @property
    def due(self):
        """The names of the needs that can be met now."""
        return [name for name, need in self.needs.items() if need.get("lock") != "wait" or not self.device.is_locked]

    def given(self, need):
        given = super().given(need)
        if "lock" in need and (given or need["lock"] == "release"):
            self.has_lock = self.device.is_locked = need["lock"] != "release"
        return given

    def reloaded(self):
        self.device.is_locked &= not self.has_lock
        return super().reloaded()

    def check_for_faults(self):
        assert "problem.internal" not in self.keys or "MemoryError" in self.said, self.said

    def store(self, reply):
        self.needs |= reply.get("needs", {})
        if "opened" in reply:
            self.revision, self.saved_key = self.opening.values()
            self.opening = self.unsaved = None
        if "save" in reply:
            self.device.put(reply["save"]["rows"])
            self.unsaved = {"format": FORMAT, "history": reply["save"]["history"], "view": self.view}
        if self.unsaved and not self.opening and not self.is_stale:
            self.revision = next(revisions)
            self.saved_key = self.unsaved["view"]["key"]
            self.device.put({"table": self.unsaved | {"revision": self.revision}})
            self.unsaved = None


class Machine:
    def __init__(self, seed, visitor=None):
        self.chance = Random(seed)
        self.visitor = visitor or Visitor(self.chance)
        self.visitor.chance = self.chance
        self.device = Device()
        self.device.settings = self.device.settings | {"tipsSeen": []}
        self.tabs = [SharingTab(self.device), SharingTab(self.device)]
        self.tab = self.tabs[0]
        self.logs = set()
        """Each game's key with moves that have been made in it."""
        self.trail = []

    def run(self, steps):
        actions = {
            self.give_command: 100,
            self.take_offer: 25,
            self.meet_one_need: 30,
            self.wait: 50,
            self.fail_a_job: 3,
            self.tap_too_late: 8,
            self.give_command_that_is_not_listed: 3,
            self.open_file: 8,
            self.go_far: 2,
            self.change_a_setting: 3,
            self.change_tab: 3,
            self.hear_of_other_tab: 4,
            self.reload: 2,
        }
        try:
            for step in range(1, steps + 1):
                self.visitor.offered |= offered(self.tab)
                is_new_offer = any(not self.visitor.taken[pair] for pair in offered(self.tab))
                (self.take_offer if is_new_offer else self.chance.choices([*actions], [*actions.values()])[0])()
                if step % 100 == 0:
                    self.check_that_no_game_is_lost()
        except AssertionError as error:
            error.add_note("\n".join(["The last events:", *self.trail[-25:]]))
            raise
        return self

    # What may happen

    def give_command(self, name=None, *values):
        tab = self.tab
        name = name or self.visitor.choose(tab)
        self.visitor.given[place_of(tab, name), name] += 1
        tab.earlier_request = self._late_request()
        # Strict mode may have begun since the question was asked.
        refusals = frozenset() if name == "confirm" else REFUSALS_OF_COMMANDS
        mode = tab.mode
        self._send(self.visitor.request(tab, name, values), Cause(name, mode, refusals))
        # It is just after a return to the game that a late tap could do harm.
        if mode not in AT_THE_GAME and tab.mode in AT_THE_GAME and self.chance.random() < 0.5:
            self.tap_too_late()

    def open_file(self):
        self.give_command("openFile")
        self.wait()

    def go_far(self):
        """To the next of the places that chance alone would seldom reach."""
        tab = self.tab
        ways = [
            [("openFile", *tab.offer_file(WITH_A_MISTAKE)), ("review",), ("confirm",), ("goTo", 0)],
            *([("paste",), ("openText", text, "")] for text in TEXTS[:3]),
            [("again",), ("deal",), ("enter",)],
            [("again",), ("watchCoach",), ("confirm",), ("pause",)],
            [("openFile", *tab.offer_file(THROWN_AWAY)), ("review",), ("hindsight",), ("confirm",)],
            [
                ("link", self.visitor.links[-1]),
                ("showDeal", 0),
                ("giveUpDeal",),
                ("confirm",),
                ("compare",),
                ("watchResult",),
            ],
            [("link", self.visitor.links[-2]), ("watchGame",)],
            [("link", "scorpion/37"), ("openFile", *tab.offer_file(THROWN_AWAY)), ("giveUp",)],
            [("follow", "spiderette4"), ("pick", "AS")],
            [("openFile", *tab.offer_file(SLOW_TO_IMPORT))],
        ]
        self.visitor.journeys += 1
        for name, *values in ways[self.visitor.journeys % len(ways)]:
            if name in tab.commands:
                self.give_command(name, *values)
                self.wait(1000 if tab.mode != "playback" else 3)

    def take_offer(self):
        tab = self.tab
        offers = tab.screen["message"]["offers"]
        if not offers:
            return
        offer = min(offers, key=lambda each: self.visitor.taken[tab.mode, each["command"]])
        self.visitor.taken[tab.mode, offer["command"]] += 1
        request = {"op": "command", "name": offer["command"], "values": offer["values"], "mode": tab.screen["modeId"]}
        reply = self._send(request, Cause(offer["command"], tab.mode, REFUSALS_OF_OFFERS))
        assert "refusal" not in reply, "an offer is refused"

    def tap_too_late(self):
        """On a button that was drawn before the last command had its answer."""
        if self.tab.earlier_request:
            self._send(*self.tab.earlier_request)

    def give_command_that_is_not_listed(self):
        tab = self.tab
        if unlisted := sorted({name for _, name in self.visitor.listed} - {*tab.commands}):
            name = self.chance.choice(unlisted)
            reply = self._send({"op": "command", "name": name, "values": []}, Cause("", "nowhere"))
            assert reply["refusal"]["code"] in ("not_offered", "strict"), name

    def meet_one_need(self):
        if self.tab.due:
            self._meet(self.chance.choice(self.tab.due))

    def wait(self, most=None):
        """Until so many needs have been met, or only those are left that nobody waits for."""
        for _ in range(most or self.chance.choice([3, 10, 40])):
            needs = {name: self.tab.needs[name] for name in self.tab.due}
            names = [name for name, need in needs.items() if need.get("until") != "read"]
            if not names or (most and all(needs[name].get("job") == "background" for name in names)):
                return
            self._meet(names[0])
            if "cancelImport" in self.tab.commands and self.chance.random() < 0.3:
                self.give_command("cancelImport")

    def fail_a_job(self):
        if names := [name for name, need in self.tab.needs.items() if "job" in need]:
            with patch.object(Running, "step", side_effect=MemoryError):
                self._meet(self.chance.choice(names))

    def change_a_setting(self):
        name = self.chance.choice(SETTINGS)
        self.device.settings = (
            self.device.settings | dict.fromkeys(SETTINGS, False) | {name: self.chance.random() < 0.6}
        )
        # What was allowed when it was asked for may now be refused.
        for tab in self.tabs:
            tab.causes = {need: cause._replace(refusals=frozenset()) for need, cause in tab.causes.items()}
        self.device.settings["tipsSeen"] = self.chance.choice([[], ["welcome"]])
        self.tab.surroundings = {
            "keeping": self.chance.choice(("likely", "week")),
            "isTall": self.chance.random() < 0.5,
        }
        self._send({"op": "look"}, Cause("settings", self.tab.mode))

    def change_tab(self):
        self.tab = self.tabs[self.tab is self.tabs[0]]
        self._send({"op": "look"}, Cause("look", self.tab.mode))
        if self.chance.random() < 0.5:
            self.hear_of_other_tab()

    def hear_of_other_tab(self):
        tab = self.tab
        if tab.is_stale and not tab.opening:
            self.trail.append("the other tab's row")
            tab.follow()
            tab.meet_needs(lambda need: "read" in need, until=lambda: not tab.opening)

    def reload(self):
        self.trail.append("reload")
        mode = self.tab.mode
        index = self.tabs.index(self.tab)
        self.tab = self.tabs[index] = self.tab.reloaded()
        assert self.tab.mode == mode or mode not in ("exercise", "editor")

    def _late_request(self):
        tab = self.tab
        name = self.chance.choice([*tab.page.mode.commands()])
        return self.visitor.request(tab, name), Cause(name, tab.mode)

    def _meet(self, name):
        tab = self.tab
        need = tab.needs.pop(name)
        self.device.now += self.chance.choice([0, 0, 0, 500])
        request = {"op": "answer", "need": name, "given": tab.given(need)}
        # Whatever began the task, it is in the mode of this moment that it would change a game.
        cause = tab.causes.pop(name, Cause("start", ""))._replace(mode=tab.mode)
        self._send(request, cause, need.get("file"))

    # What must hold

    def _send(self, request, cause, file=None):
        tab = self.tab
        self.trail.append(f"tab {self.tabs.index(tab)}, {tab.mode}, {cause.name}: {json.dumps(request)[:120]}")
        before = tab.history.current.key, self._games()
        messages = tab.screen["message"]["count"]
        on_board = getattr(tab.page.mode, "game", None)
        reply = tab.send(request, None if file is None else tab.files[file])
        tab.causes |= dict.fromkeys(reply.get("needs", {}), cause)
        if cause.mode not in AT_THE_GAME and cause.name not in CHOICES_OF_GAME:
            self._check_that_games_are_as_before(*before, on_board if cause.name in ("hindsight", "confirm") else None)
        self._check_screen(reply, cause, has_spoken=tab.screen["message"]["count"] > messages)
        current = tab.history.current
        self.logs.add((current.game.key, current.attempt.moves))
        if tab.unsaved:
            self.hear_of_other_tab()
        return reply

    def _games(self):
        """The rows of the stored games."""
        return {key: text for key, text in self.device.stores["state"].items() if key.startswith("game/")}

    def _check_that_games_are_as_before(self, key, rows, on_board):
        """The solver's look at the game `on_board` is help in that game, and the player has been asked."""
        tab = self.tab
        assert tab.history.current.key == key, "the hidden game has moved"
        if rows == self._games():
            return
        before, after = (marks_and_moves(Device({"state": each.items()})) for each in (rows, self._games()))
        changed = {game for game in after if before.get(game) != after[game]}
        changed = {game for game in changed if "/match-" not in game}  # Another player's, which is being watched.
        if on_board:
            changed.discard(on_board.stored.game.key)
        if tab.mode in AT_THE_GAME and self.device.settings.get("showChance"):
            changed.discard(tab.history.current.game.key)
        assert not changed, "a hidden game has been changed or marked"

    def _check_screen(self, reply, cause, *, has_spoken):
        tab = self.tab
        assert fits(reply, Reply)
        changes = reply.get("screen", {})
        assert all(fits(part, fields_of(Screen)[0][name]) for name, part in changes.items())
        for words in words_in(changes | {"table": None}):
            assert spoken(words, "nb") is not None
            assert spoken(words, "en") is not None
        assert {name for _, name in offered(tab)} <= {*tab.commands}
        answers = {f"problem.{reply.get('refusal', {}).get('code')}", *(tab.keys if has_spoken else [])}
        assert cause.refusals.isdisjoint(answers), f"a listed command is refused: {answers}"
        assert (tab.screen["table"] is None) == (tab.mode in AT_THE_GAME)

    def check_that_no_game_is_lost(self):
        kept = marks_and_moves(Device({"state": self.device.stores["state"].items()}))
        for game, moves in self.logs:
            logs = kept[game][1] if moves and game in kept else []
            assert not moves or any(f"{log} ".startswith(f"{moves} ") for log in logs), (
                f"a game is lost: {game} {moves}"
            )


def offered(tab):
    return {(tab.mode, offer["command"]) for offer in tab.screen["message"]["offers"]}


def marks_of(game):
    """With the places of its help. A review is asked for by naming a game, in any mode, and is no mark by itself."""
    return (*game.marks, {aid for aid in game.aids if aid.kind != "review"})


def marks_and_moves(device):
    """Of each game that is stored there, by its key. A deal that has only been looked at is left out."""
    tab = device.tab()
    games = (stored.game for stored in tab.run(tab.history.archive.load_all("")))
    found = {game.key: (marks_of(game), {each.moves for each in game.attempts}) for game in games}
    return {game: (marks, logs) for game, (marks, logs) in found.items() if any(marks) or any(logs)}
