"""A seeded monkey, which waits for nothing."""

import random

import pytest

from edderkopp import from_record

ACTIONS = 2000
TAPS_A_LOOK = 4
CARDS_FLY = 900
"""Until then, motion is reduced."""
# Memory is compared over the last stretch, where no reload hands it back.
LAST_RELOAD, WARMED_UP = 1100, 1300
SIZES = [(390, 844), (844, 390), (320, 568), (600, 900)]
SPOTS = """() => {
    const centre = (node) => {
        const box = node.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const all = (selector) => [...document.querySelectorAll(selector)].map(centre);
    return { cards: all('[data-card]:not([data-card=""])'), columns: all("[data-column]"), stock: all("[data-stock]"),
             undo: all('[data-action="undo"]'), redo: all('[data-action="redo"]') };
}"""


def memory(player):
    # A flight that has ended is let go in the next frame.
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    protocol = player.protocol
    protocol.send("HeapProfiler.collectGarbage")
    counters = protocol.send("Memory.getDOMCounters")
    return protocol.send("Runtime.getHeapUsage")["usedSize"], counters["nodes"], counters["jsEventListeners"]


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_the_page_equals_a_replay_of_its_own_record(player):
    page, chance = player.page, random.Random(1)
    player.deal("spider1", 1)
    # The buttons beside a message would lead to other games and panels.
    page.add_init_script(
        no_offers := "addEventListener('click', (e) => e.target.closest('#offers') && e.stopPropagation(), true)"
    )
    page.evaluate(no_offers)
    weights = {"tap": 40, "drag": 20, "undo": 24, "redo": 10, "stock": 3, "resize": 2, "reload": 1}
    spots, looked = page.evaluate(SPOTS), 0
    for turn in range(ACTIONS):
        (action,) = chance.choices(list(weights), list(weights.values()))
        if turn == CARDS_FLY:
            page.emulate_media(reduced_motion="no-preference")
        if action in ("resize", "reload"):
            looked = -TAPS_A_LOOK
        elif turn >= looked + TAPS_A_LOOK:
            spots, looked = page.evaluate(SPOTS), turn
        if action == "resize":
            page.set_viewport_size(dict(zip(("width", "height"), chance.choice(SIZES), strict=True)))
        elif action == "reload" and turn < LAST_RELOAD:
            page.reload()
            page.wait_for_selector("[data-card]")
        elif action == "drag":
            start, end = chance.choice(spots["cards"]), chance.choice(spots["columns"])
            player.mouse(("mousePressed", *start), ("mouseMoved", *end), ("mouseReleased", *end))
        else:
            spot = chance.choice(spots.get(action, spots["cards"]))
            player.mouse(("mousePressed", *spot), ("mouseReleased", *spot))
        if turn == WARMED_UP:
            player.ready().export()
            heap, nodes, listeners = memory(player)
    player.ready()
    heap_after, nodes_after, listeners_after = memory(player)
    print(f"heap {heap} → {heap_after}, nodes {nodes} → {nodes_after}, listeners {listeners} → {listeners_after}")
    assert heap_after < heap + 500_000
    assert nodes_after < nodes + 150  # A card on the table is a node, and one in the stock is not.
    assert listeners_after < listeners + 10
    game = from_record(player.export())
    assert game.move_count > ACTIONS // 5
    player.assert_shows(game)
    player.reload().assert_shows(game)
