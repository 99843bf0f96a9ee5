"""A seeded monkey that enters and leaves every mode, waits for nothing, and gets its answers late."""

import random

import pytest

from e2e.touch_table import WITHOUT_TIPS

pytestmark = pytest.mark.slow

ACTIONS = 1200
LINK = "relaxed2/617"
# Each worker's requests keep their order, but some are held up. The requests to play in the game are counted.
LATE_ANSWERS = """{
  let seed = 7;
  const draw = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (...values) {
    const isMove = /op.{2,6}play\\W/.test(JSON.stringify(values[0]));
    sessionStorage.sent = Number(sessionStorage.sent ?? 0) + isMove;
    const late = draw() < 0.15 ? 250 * draw() : 0;
    this.line = Promise.resolve(this.line).then(() => late && new Promise((go) => setTimeout(go, late)));
    this.line.then(() => post.apply(this, values));
  };
}"""
# One action, in the same task as the look at the mode that it falls in. On the game it makes no move but d, u and r.
ACT = """([action, luck]) => {
  const { mode } = document.body.dataset;
  const isSandbox = ["analysis", "exercise", "editor"].includes(mode);
  const any = (things) => things[Math.floor(luck * things.length)];
  const names = (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.name);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const click = (selector) => any([...document.querySelectorAll(selector)])?.click();
  const named = (scope, list) => list.split(" ").map((name) => `${scope} [data-name^="${name}"]`).join();
  const seen = { mode, offers: names("#offers button"), move: null };
  if (document.querySelector("dialog[open]")) {
    const inMenu = "practice practice review review canWin watchCoach showSolution";
    const ways = `${inMenu} close go confirm look part-lessons high borrow mistake- move-`;
    if (action === "back") history.back();
    else click(named("dialog", ways));
  } else if (action === "move" && mode !== "picking") {
    const key = any([..."dur"]);
    press(key);
    if (!isSandbox) seen.move = key;
  } else if (action === "cards" && isSandbox) {
    const columns = document.querySelectorAll("[data-column]").length;
    for (const share of [luck, (luck * 97) % 1]) press("1234567890"[Math.floor(share * columns)]);
  } else if (action === "offer") {
    // Those that are left out would rightly choose another game, or undo in this one.
    const offers = `#offers button:not(${named("", "back new play-on rescue ways finish")})`;
    click(`${offers}, #stepper button, [data-name=overview], #editor button`);
  } else if (action === "back") {
    if (history.state > 0 && mode !== "play" && mode !== "picking") history.back();
  } else if (action === "menu") document.querySelector("[data-action=menu]").click();
  else press({ hint: "h", escape: "Escape" }[action] ?? "Shift");
  return seen;
}"""
WEIGHTS = {"move": 14, "cards": 22, "offer": 18, "menu": 16, "hint": 8, "escape": 4, "back": 4, "nothing": 14}
OFFERS_OF_ONE_MODE = {
    "play": {"show", "plan"},
    "playback": {"pause", "step", "speed", "stop"},
    "exercise": {"skip", "solution", "next", "again"},
    "analysis": {"play-on"},
}


def is_subsequence(some, every):
    rest = iter(every)
    return all(each in rest for each in some)


@pytest.mark.timeout(600)
def test_the_game_changes_only_by_moves_made_on_it(player):
    page, chance = player.page, random.Random(1)
    page.add_init_script(WITHOUT_TIPS)
    page.add_init_script(LATE_ANSWERS)
    player.visit(LINK)
    modes, made = set(), []
    # Whether the monkey lets the coach make a move depends on timing, so the coach makes one first.
    player.take_help("watchCoach").wait_for('body:not(:has([data-moves="0"]))')

    def monkey(actions):
        for action in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=actions):
            seen = page.evaluate(ACT, [action, chance.random()])
            modes.add(seen["mode"])
            made.extend(seen["move"] or "")
            for mode, offers in OFFERS_OF_ONE_MODE.items():
                assert mode == seen["mode"] or offers.isdisjoint(seen["offers"]), seen
            page.wait_for_timeout(chance.choice([0, 0, 20, 80]))

    def go_to_the_game():
        while player.settle().mode not in ("play", "picking") or page.locator("dialog[open]").count():
            page.keyboard.press("Escape")

    for _ in range(2):
        monkey(ACTIONS // 3)
        player.settle().reload()
    go_to_the_game()
    player.menu("lessons").press("high")
    monkey(ACTIONS // 6)
    go_to_the_game()
    player.open("new").press("enter")
    monkey(ACTIONS // 12)
    go_to_the_game()
    player.open("new").press("family-spider").press("follow")
    monkey(ACTIONS // 12)
    go_to_the_game()

    assert modes == {"play", "playback", "picking", "analysis", "exercise", "editor"}
    assert page.evaluate("Number(sessionStorage.sent)") == len(made)
    backup = player.export("backup")
    (record,) = backup["games"]
    aids = [aid for aid in record["history"]["aids"] if aid["kind"].endswith("_moves")]
    steps = enumerate(record["moves"].split(), 1)
    own = [step for place, step in steps if not any(aid["first"] <= place <= aid["last"] for aid in aids)]
    assert aids
    assert len(own) > 20
    assert is_subsequence(own, made)
    assert [other["moves"] for other in backup["others"]] == [""]
