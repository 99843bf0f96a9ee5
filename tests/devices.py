"""A browser's storage and its tabs, with no browser: the page's part of the conversation, as web/session/ has it."""

import base64
import json
from itertools import count
from pathlib import Path

from edderkopp import from_record
from edderkopp.page.engine import Engine
from edderkopp.play.gestures import intent_of
from edderkopp.rules.notation import items, parse_step
from tests.positions import winning_line

FIXTURES = Path(__file__).with_name("fixtures")
YEAR = 365 * 86_400_000
PLAIN_STEPS = {"u": "undo", "r": "redo"}

revisions = count()


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def intent(game, step):
    return {"op": PLAIN_STEPS[step]} if step in PLAIN_STEPS else intent_of(game.position, step)


class RefusedError(Exception):
    def __init__(self, problem):
        super().__init__(problem["code"])
        self.problem = problem


class Device:
    def __init__(self, stores=None):
        self.stores = {name: dict((stores or {}).get(name, [])) for name in ("state", "games", "unreadable")}
        self.now = 57 * YEAR
        self.is_blocked = False
        self.room = 10**12
        """For writes that must happen now. As in Chromium, deleting gives none back."""

    def tab(self, link=""):
        return Tab(self, link)


class Tab:
    """It hears nothing of other tabs until it saves, or is told to `follow`."""

    def __init__(self, device, link):
        self.device = device
        self.engine = Engine()
        self.state = self.row = self.due = self.saved_key = self.trouble = self.outcome = None
        self.known = object()
        self.unsaved = {}
        self.seconds = 0
        stored = None if device.is_blocked else device.stores["state"].get("table")
        self.outcome = self._open(stored, link=link)
        for waiting in stored.get("pending", []) if isinstance(stored, dict) and not self.trouble else []:
            list(self.steps("play", intent=waiting))

    def ask(self, op, **fields):
        *_, reply = self.steps(op, **fields)
        if "problem" in reply:
            raise RefusedError(reply["problem"])
        return reply["answer"]

    def steps(self, op, content=b"", before_answer=None, **fields):
        """Each reply to a request, so that a test can act between them."""
        self.written = ""
        request = {"op": op, **fields}
        while True:
            self.device.now += 1000
            reply = json.loads(self.engine.ask(json.dumps(request | {"now": self.device.now, "seconds": self.seconds})))
            if before_answer and "need" not in reply:
                before_answer(reply)
            self._take(reply, may_save=not before_answer or "need" not in reply)
            yield reply
            match reply.get("need"):
                case None:
                    return
                case {"read": ranges}:
                    given = {"ranges": [self._rows(**each) for each in ranges], "isWhole": not self.device.is_blocked}
                case {"write": rows}:
                    given = self._write(**rows)
                case {"bytes": most}:
                    given, content = base64.b64encode(content[:most]).decode(), content[most:]
                case need:
                    given, self.written = None, self.written + need.get("text", "")
            request = {"op": "continue", "task": reply["task"], "given": given}

    def follow(self):
        stored = self.device.stores["state"].get("table")
        if stored is not None and not self._is_ours(stored) and self.trouble != "newer":
            self.outcome = self._open(stored, saved=self.saved_key)
        self.flush()

    def flush(self):
        state = self.device.stores["state"]
        if not (self.due or self.unsaved) or self.device.is_blocked or self.trouble == "newer":
            return
        if "table" in state and not self._is_ours(state["table"]):
            self.follow()
            return
        if self.due:
            self.known = next(revisions)
            state["table"] = self.due | {"revision": self.known}
            self.saved_key = self.due["view"]["key"]
        self._put(self.unsaved)
        self.due, self.unsaved = None, {}

    def _open(self, stored, **fields):
        def take_up(_):
            self.known = stored.get("revision") if isinstance(stored, dict) else None
            self.saved_key = stored.get("view", {}).get("key") if isinstance(stored, dict) else None
            self.row, self.due = stored, None

        return self.ask("open", row=stored, before_answer=take_up, **fields)

    def _is_ours(self, stored):
        return (stored.get("revision") if isinstance(stored, dict) else None) == self.known

    def _take(self, reply, may_save):
        self.trouble = reply.get("trouble", self.trouble)
        if "state" in reply:
            self.state = reply["state"]
            self.seconds = self.state["seconds"] if self.state["arrival"] else max(self.seconds, self.state["seconds"])
        if "save" in reply:
            self.row = self.due = {"format": 2, "history": reply["save"]["history"], "view": self.view, "pending": []}
            self.unsaved |= reply["save"]["rows"]
            if may_save:
                self.flush()

    def _rows(self, store, prefix, after, limit):
        def is_within(key):
            return str(key).startswith(prefix) and (after is None or key > after)

        stored = {} if self.device.is_blocked else self.device.stores[store]
        rows = {key: stored[key] for key in sorted(filter(is_within, stored))[:limit]}
        end = max(rows) if len(rows) == limit else None
        if store == "state":
            rows |= {key: text for key, text in self.unsaved.items() if is_within(key) and not (end and key > end)}
        return {"rows": [row for row in rows.items() if row[1] is not None], "after": end}

    def _write(self, rows, migrated, room):
        size = sum(len(text or "") for text in rows.values())
        if max(size, room) > self.device.room:
            return "full"
        if self.device.is_blocked or self.trouble == "newer":
            return "blocked"
        self.device.room -= size
        self._put(rows)
        for key in migrated:
            self.device.stores["games"].pop(key, None)
        return None

    def _put(self, rows):
        for key, text in rows.items():
            self.device.stores["state"].pop(key, None)
            if text is not None:
                self.device.stores["state"][key] = text

    # What a player does

    @property
    def view(self):
        return self.state["view"]

    @property
    def key(self):
        return self.view["key"]

    @property
    def moves(self):
        return self.ask("position")["record"]["moves"]

    def deal(self, variant, number):
        return self.ask("link", text=f"{variant}/{number}")

    def play(self, moves, **options):
        game = from_record(self.ask("position")["record"])
        for step in map(parse_step, items(moves) if isinstance(moves, str) else moves):
            self.seconds += 1
            self.ask("play", intent=intent(game, step), **options)
            game.step(step)
        return self

    def win(self, number, before="", **options):
        """A game of one-suit Spiderette."""
        self.deal("spiderette1", number)
        return self.play(before).play(winning_line("spiderette1", number), **options)

    def lose(self, number):
        self.deal("spiderette1", number)
        self.play("d").ask("new", variant="simon")
        return self

    def mark(self, mark):
        self.ask("mark", key=self.key, mark=mark)
        return self

    def load(self, content):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        return self.ask("import_file", size=len(content), content=content)

    def export(self):
        self.ask("export_game")
        return json.loads(self.written)

    def backup(self):
        self.ask("export_backup", today="2026-12-24", settings={})
        return json.loads(self.written)

    def dump(self):
        rows = [[name, key, store[key]] for name, store in self.device.stores.items() for key in sorted(store)]
        return {"backup": "edderkopp", "format": 2, "games": [], "stored": rows}

    def statistics(self, variant="spiderette1"):
        return self.ask("statistics", variant=variant, listed=1000)

    def figures(self, names, variant="spiderette1"):
        figures = self.statistics(variant)["figures"]
        return [figures[name] for name in names.split()]


def one_move_from_a_win(number, tab=None):
    """A backup with that game of Spiderette on its table, and the move."""
    *moves, last = winning_line("spiderette1", number)
    tab = tab or Device().tab()
    tab.deal("spiderette1", number)
    return json.dumps(tab.play(moves).backup()).encode(), last
