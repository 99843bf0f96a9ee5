"""Somebody playing the page with a pointer, through the selectors that stay stable."""

import json
from functools import cached_property
from pathlib import Path

from edderkopp import Game, from_record
from edderkopp.rules.moves import Shift
from edderkopp.rules.notation import items, parse_step
from tests.devices import faces
from tools.bare_page import BARE_PAGE
from tools.browser import until

CONTROLS = {"u": '[data-action="undo"]', "r": '[data-action="redo"]', "d": "[data-stock]"}
WAYS = {
    **dict.fromkeys(("keys", "backup", "chooseFile", "exportGame", "update"), "settings {}"),
    **dict.fromkeys(("canWin", "rescue", "showSolution", "watchCoach"), "stuck {}"),
    **dict.fromkeys(("sendLink", "copy"), "share {}"),
    **dict.fromkeys(("lessons", "puzzles", "drills"), "practice part-{}"),
}
"""What to press in the menu, to reach what lies deeper."""
JUDGING_MS = 240_000
"""How long to wait for a dozen games to be judged. On a busy machine that takes more than a minute."""
TABLE = """() => [...document.querySelectorAll("[data-column]")].map(
    (column) => [...column.querySelectorAll("[data-card]")].map((card) => card.dataset.card))"""
DRAG = """([source, target, size]) => {
    const [from, to] = [source, target].map((column) => document.querySelector(`[data-column="${column}"]`));
    const card = [...from.querySelectorAll("[data-card]")].at(-size).getBoundingClientRect();
    const lane = to.getBoundingClientRect();
    return [card.x + card.width / 2, lane.x + lane.width / 2, card.y + card.height / 2];
}"""
WAIT_FOR_BODY = """(selector) => new Promise((done) => {
    const look = () => document.body.matches(selector) && done(watcher.disconnect());
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { attributes: true, subtree: true });
    look();
})"""
STORED = """async (method, key) => {
    const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
    const database = await result(indexedDB.open("edderkopp"));
    return result(database.transaction("state").objectStore("state")[method](key)).finally(() => database.close());
}"""
PLANT = """async ({ stores, settings, version }) => {
    if (settings) localStorage.setItem("edderkopp:settings", settings);
    const request = indexedDB.open("edderkopp", version);
    request.onupgradeneeded = () => {
        const state = request.result.createObjectStore("state");
        for (const [key, row] of stores.state) state.put(row, key);
        const games = request.result.createObjectStore("games", { keyPath: "id" });
        games.createIndex("variant", "variant");
        for (const [, game] of stores.games) games.put(game);
        request.result.createObjectStore("unreadable", { autoIncrement: true });
    };
    await new Promise((done) => { request.onsuccess = done; });
    request.result.close();
}"""


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url

    @cached_property
    def protocol(self):
        return self.page.context.new_cdp_session(self.page)

    def visit(self, link=""):
        """Load the page, at a link such as `spider2/617`, and wait for the engine."""
        self.page.goto(self.url + (f"#{link}" if link else ""))
        return self.ready()

    def deal(self, variant, number):
        """Open a numbered deal. Returns the same game, to play alongside."""
        self.visit(f"{variant}/{number}")
        self.wait_for(f'body:not([data-busy]):has([data-number="{number}"])')
        return Game.deal(variant, number)

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        return self.wait_for('body[data-engine="ready"]:not([data-state="loading"])').settle()

    def settle(self):
        return self.wait_for("body:not([data-busy])")

    def wait_for(self, selector):
        """At once: Playwright's own wait looks only every half second."""
        self.page.evaluate(WAIT_FOR_BODY, selector)
        return self

    def load(self, record):
        """Import a record. Returns the same game, to play alongside."""
        if not self.page.url.startswith(self.url):
            self.visit()
        self.choose_file(json.dumps(record).encode())
        return from_record(record)

    def choose_file(self, content, name="game.json"):
        picker = self.page.locator('input[type=file][data-action="import"]')
        picker.set_input_files({"name": name, "mimeType": "application/json", "buffer": content})
        return self.settle()

    def card(self, column, depth=1):
        """The card `depth` from the top of a column; both count from 1."""
        return self.page.locator(f'[data-column="{column}"] [data-card]').nth(-depth)

    def play(self, moves, alongside=None):
        """Play moves in the record's notation, each with its count, by dragging."""
        self.page.bring_to_front()  # A tab behind another gets a frame a second.
        for text in items(moves) if isinstance(moves, str) else moves:
            step = parse_step(text)
            if isinstance(step, Shift):
                self.drag(step.source + 1, step.target + 1, step.size)
            else:
                self.page.click(CONTROLS[step])
            self.settle()
            if alongside:
                alongside.play(text)

    def plant(self, stores, settings=None, version=1):
        """Write a database as an earlier or a later release would have, without any of today's code."""
        self.page.goto(self.url + BARE_PAGE)
        self.page.evaluate(PLANT, {"stores": stores, "settings": settings, "version": version})
        return self

    def set_quota(self, size):
        """In bytes, or None for the browser's own."""
        quota = {"origin": self.url.rsplit("/", 2)[0]} | ({"quotaSize": size} if size else {})
        self.protocol.send("Storage.overrideQuotaForOrigin", quota)
        return self

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url)

    def drag(self, source, target, size=1):
        start, end, y = self.page.evaluate(DRAG, [source, target, size])
        self.mouse(("mousePressed", start, y), ("mouseMoved", end, y), ("mouseReleased", end, y))

    def mouse(self, *events):
        """The left button's events. Playwright's own mouse waits for a frame before each press."""
        for kind, x, y in events:
            self.protocol.send(
                "Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            )

    def press(self, name):
        """A button or a choice in a panel, or among the offers beside a message."""
        self.page.bring_to_front()
        self.page.click(f':is(dialog[open], body:not(:has(dialog[open])) main) [data-name="{name}"]:visible')
        return self.settle()

    def open(self, action):
        self.page.bring_to_front()
        self.page.click(f'button[data-action="{action}"]')
        return self.wait_for("body:not([data-busy]):has(dialog[open])")

    def menu(self, name):
        self.open("menu")
        for step in WAYS.get(name, "{}").format(name).split():
            self.press(step)
        return self

    def review(self):
        """Of an unfinished game, which is warned of."""
        return self.menu("review").press("confirm")

    def look_back(self):
        """Open the analysis board on an unfinished game, with no review."""
        return self.menu("review").press("look")

    def hint(self):
        self.page.click('[data-action="hint"]')
        return self.settle()

    def take_help(self, name):
        """The first of a game, which is warned of."""
        return self.menu(name).press("confirm")

    def export(self, what="exportGame"):
        with self.page.expect_download() as download:
            self.menu(what)
        return json.loads(Path(download.value.path()).read_text("utf-8"))

    def statistics(self, variant=None):
        self.menu("statistics")
        if variant:
            self.page.select_option('dialog [data-name="variant"]', variant)
            self.settle()
        read = "(tiles) => tiles.map((tile) => [tile.dataset.figure, tile.textContent])"
        figures = dict(self.page.locator("dialog [data-figure]").evaluate_all(read))
        self.press("close")
        return figures

    def stored(self, query):
        """Wait until a JavaScript function of the table in IndexedDB gives something, and return that."""
        return until(self.page, f"async () => ({query})(await ({STORED})('get', 'table'))")

    def stored_keys(self):
        return self.page.evaluate(f"() => ({STORED})('getAllKeys')")

    @property
    def table(self):
        return self.page.evaluate(TABLE)

    @property
    def state(self):
        return self.page.get_attribute("body", "data-state")

    @property
    def mode(self):
        return self.page.get_attribute("body", "data-mode")

    @property
    def offers(self):
        return self.page.locator("#offers button").all_inner_texts()

    @property
    def number(self):
        return int(self.page.get_attribute("#deal-name", "data-number"))

    @property
    def status(self):
        return self.page.locator('[role="status"]')

    def counter(self, name):
        """`score`, `moves`, `stock` or `runs`."""
        return int(self.page.get_attribute(f"[data-{name}]", f"data-{name}"))

    def assert_shows(self, game):
        assert self.table == faces(game)
        shown = [self.counter(name) for name in ("score", "moves", "stock", "runs")]
        assert shown == [game.score, game.move_count, game.position.deals_left, len(game.position.runs)]
