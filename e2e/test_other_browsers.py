"""The game in Firefox and WebKit: moves by pointer, a hint and a return visit with the server stopped."""

import pytest

from e2e.player import CONTROLS, TABLE
from e2e.webdriver import eventually, firefox, webkit
from edderkopp import Game
from edderkopp.rules.moves import Shift
from edderkopp.rules.notation import parse_step
from tests.devices import faces
from tests.positions import winning_line

pytestmark = [pytest.mark.other_browsers, pytest.mark.timeout(900)]  # They may have to install the browser.

CENTRE = """(selector, index) => {
  const { x, y, width, height } = [...document.querySelectorAll(selector)].at(index).getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}"""
COLOURS_ON_CANVAS = """() => {
  const copy = Object.assign(document.createElement("canvas"), { width: 200, height: 200 }).getContext("2d");
  copy.drawImage(document.querySelector("canvas"), 0, 0, 200, 200);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 200, 200).data.buffer)).size;
}"""

# A start that cannot use the snapshot replaces its whole cache, and this witness with it.
SNAPSHOT_WITNESS = """async (plant) => {
  const snapshots = await caches.open((await caches.keys()).find((name) => name.endsWith(":snapshot")));
  if (plant) await snapshots.put("witness", new Response());
  return (await snapshots.keys()).length === 2;
}"""


class Remote:
    """As much of a player as WebDriver needs."""

    def __init__(self, send):
        self.send = send

    def call(self, function, *arguments):
        return self.send("ExecuteScript", {"script": f"return ({function})(...arguments)", "args": arguments})

    def wait_for(self, selector):
        eventually(lambda: self.call("(selector) => Boolean(document.querySelector(selector))", selector))

    def ready(self):
        self.wait_for('body[data-engine="ready"][data-state="playing"]:not([data-busy])')

    def press(self, *points):
        """Down at the first point, and up at the last."""
        first, *rest = ({"type": "pointerMove", "duration": 0, **point} for point in points)
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.send("PerformActions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})

    def play(self, moves, game):
        for text in moves:
            if isinstance(step := parse_step(text), Shift):
                start = self.call(CENTRE, f'[data-column="{step.source + 1}"] [data-card]', -step.size)
                end = self.call(CENTRE, f'[data-column="{step.target + 1}"]', 0)
                self.press(start, start | {"x": end["x"]}, end)
            else:
                self.press(self.call(CENTRE, CONTROLS[step], 0))
            game.play(text)
            self.wait_for(f'body:not([data-busy]) [data-moves="{game.move_count}"]')
            assert self.call(TABLE) == faces(game)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_is_won_the_second_half_with_the_server_stopped(launch, site, tmp_path):
    site.cache_control = "no-cache"  # so that only the service worker can answer offline
    game = Game.deal("spiderette1", 1)
    line = winning_line("spiderette1", 1)
    with launch(tmp_path) as send:
        player = Remote(send)
        send("Navigate", {"url": site.url + "#spiderette1/1"})
        player.ready()
        assert player.call(COLOURS_ON_CANVAS) > 20
        player.play([*line[: len(line) // 2], "u", "r"], game)
        player.wait_for('body[data-offline="ready"]')
        assert player.call(SNAPSHOT_WITNESS, True)

        site.stop()
        # Not WebDriver's Refresh: in Firefox that is a hard reload, which goes past the service worker.
        send("Navigate", {"url": "about:blank"})
        send("Navigate", {"url": site.url})
        player.ready()
        assert player.call(TABLE) == faces(game)
        before = player.call("() => document.querySelector('[role=status]').textContent")
        player.press(player.call(CENTRE, '[data-action="hint"]', 0))
        eventually(lambda: player.call("() => document.querySelector('[role=status]').textContent") not in ("", before))
        player.play(line[len(line) // 2 :], game)
        player.wait_for('body[data-state="won"]')
        assert player.call(SNAPSHOT_WITNESS, False)
