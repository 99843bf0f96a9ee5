"""A device's storage, and a player who talks straight to the engine on it.

Whatever the engine hands over is stored at once. What the page adds to that (other tabs, failing storage, moves made
before Python has started) is tested on the page's own code: see `tests/web/tabs.py`.
"""

import base64
import json
from pathlib import Path

from edderkopp import from_record
from edderkopp.history.storage.records import FORMAT
from edderkopp.page.engine import Engine
from edderkopp.play.gestures import intent_of
from edderkopp.rules.notation import items, parse_step
from tests.positions import winning_line

TEACH = Path(__file__).parents[1] / "game/edderkopp/teach"
FIXTURES = Path(__file__).with_name("fixtures")
EXERCISES = "".join(path.read_text("utf-8") for path in sorted(TEACH.glob("*.jsonl")))
YEAR = 365 * 86_400_000
PLAIN_STEPS = {"u": "undo", "r": "redo"}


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
        self.exercises = EXERCISES
        """What a fetch of them gives."""
        self.room = 10**12
        """For the writes that a task asks for. As in Chromium, deleting gives none back."""

    def tab(self, link=""):
        return Tab(self, link)

    def read(self, store, prefix, after, limit):
        stored = {} if self.is_blocked else self.stores[store]
        keys = sorted(key for key in stored if str(key).startswith(prefix) and (after is None or key > after))[:limit]
        return {"rows": [[key, stored[key]] for key in keys], "after": keys[-1] if len(keys) == limit else None}

    def write(self, rows, migrated, room):
        size = sum(len(text or "") for text in rows.values())
        if max(size, room) > self.room:
            return "full"
        if self.is_blocked:
            return "blocked"
        self.room -= size
        self.put(rows)
        for key in migrated:
            self.stores["games"].pop(key, None)
        return None

    def put(self, rows):
        for key, value in rows.items():
            self.stores["state"].pop(key, None)
            if value is not None:
                self.stores["state"][key] = value


class Tab:
    def __init__(self, device, link):
        self.device = device
        self.engine = Engine()
        self.state = self.trouble = None
        self.seconds = 0
        self.strict = False
        self.outcome = self.open(link)

    def open(self, link):
        return self.ask("open", row=self.device.stores["state"].get("table"), link=link)

    def ask(self, op, **fields):
        *_, reply = self.steps(op, **fields)
        if "problem" in reply:
            raise RefusedError(reply["problem"])
        return reply["answer"]

    def steps(self, op, content=b"", **fields):
        """Each reply to a request, so that a test can act between them. `content` is the file that it may read."""
        self.written = ""
        request = {"op": op, **fields}
        while True:
            reply = self.send(request)
            if "save" in reply:
                table = {"format": FORMAT, "history": reply["save"]["history"], "view": self.view}
                self.device.put(reply["save"]["rows"] | {"table": table})
            yield reply
            match reply.get("need"):
                case None:
                    return
                case {"read": ranges}:
                    pages = [self.device.read(**each) for each in ranges]
                    given = {"ranges": pages, "isWhole": not self.device.is_blocked}
                case {"write": rows}:
                    given = self.device.write(**rows)
                case {"bytes": most}:
                    given, content = base64.b64encode(content[:most]).decode(), content[most:]
                case {"exercises": True}:
                    given = self.device.exercises
                case need:
                    given, self.written = None, self.written + need.get("text", "")
            request = {"op": "continue", "task": reply["task"], "given": given}

    def send(self, request):
        """With the test's own clocks: the device's goes a second a request, and the game's a second a move."""
        self.device.now += 1000
        clocks = {"now": self.device.now, "seconds": self.seconds}
        reply = json.loads(self.engine.ask(json.dumps(request | clocks | {"strict": self.strict})))
        self.trouble = reply.get("trouble", self.trouble)
        if "state" in reply:
            self.state = reply["state"]
            self.seconds = self.state["seconds"] if self.state["arrival"] else max(self.seconds, self.state["seconds"])
        return reply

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

    @property
    def recent(self):
        return self.ask("recent_games")

    def deal(self, variant, number):
        return self.ask("link", text=f"{variant}/{number}")

    def play(self, moves, by=None):
        """`by` is the kind of help that makes the moves, if the player does not."""
        game = from_record(self.ask("position")["record"])
        permit = by and self.permit(by)
        for step in map(parse_step, items(moves) if isinstance(moves, str) else moves):
            self.seconds += 1
            if permit:
                permit = self.ask("play_for_player", permit=permit, intent=intent(game, step))
            else:
                self.ask("play", intent=intent(game, step))
            game.step(step)
        return self

    def win(self, number, before="", by=None):
        """A game of one-suit Spiderette."""
        self.deal("spiderette1", number)
        return self.play(before).play(winning_line("spiderette1", number), by)

    def lose(self, number):
        self.deal("spiderette1", number)
        self.play("d").ask("new", variant="simon")
        return self

    def permit(self, kind, key=None):
        """The player agrees to whatever it costs."""
        return self.ask("help", kind=kind, key=key, agreed=True)["permit"]

    def take(self, kind):
        self.permit(kind)
        return self

    def cost(self, kind="solver"):
        """What the player is warned of. Help that needs no warning is given."""
        return self.ask("help", kind=kind)["cost"]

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
        return {"backup": "edderkopp", "format": FORMAT, "games": [], "stored": rows}

    def judge(self):
        """Have every game judged that is due. Returns their keys, in the order that they were."""
        games = self.ask("games_to_judge")
        for due in games:
            records = self.ask("records_to_judge", due=due)
            reply = self.send({"op": "begin", "job": 1, "kind": "judge", "games": records})
            while reply["answer"] is None:
                reply = self.send({"op": "advance", "job": 1})
            self.ask("keep_judgment", due=due, judgment=reply["answer"])
        return [due["key"] for due in games]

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
