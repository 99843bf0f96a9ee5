"""web/python/ on an empty page: starting, failing, dying and starting again."""

import json

import pytest

from tests.sweeps import sweep
from tools.bare_page import BARE_PAGE
from tools.browser import launch_options, until
from tools.site.assemble import WEB

LOOK = "python.ask({ op: 'look' })"
START_IN_BACKGROUND = "() => { start().then((result) => { window.result = result; }); }"
WORKERS_ALIVE = "async () => (await navigator.locks.query()).held.length"
FIND_SNAPSHOT = """async () => {
  const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
  window.snapshots = name && await caches.open(name);
  window.snapshotKey = (await snapshots?.keys())?.[0];
  return Boolean(snapshotKey);
}"""

SPOIL_SNAPSHOT = """async (afterChecksum) => {
  const stored = await snapshots.match(snapshotKey);
  const bytes = new Uint8Array(await stored.arrayBuffer());
  const response = new Response(afterChecksum ? bytes.fill(7, 100_000) : bytes.fill(7, 0, 4), stored);
  response.headers.set("spoilt", "yes");
  const checksum = new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join("-");
  if (!afterChecksum) response.headers.set("checksum", checksum);
  await snapshots.put(snapshotKey, response);
}"""


def open_bridge(page, site):
    page.goto(site.url + BARE_PAGE)
    page.evaluate("""async () => {
      const { startPython } = await import("./bare.js");
      window.outcome = (promise) => promise.then(() => "done", (error) => `${error.name}: ${error.message}`);
      window.start = () => {
        Object.assign(window, { progress: [], deaths: [] });
        window.python = startPython({ onProgress: (at) => progress.push(at), onDeath: (e) => deaths.push(e.message) });
        return outcome(python.ready);
      };
    }""")
    return page


def test_requests_made_before_the_start_are_answered_in_order(page, site):
    replies = open_bridge(page, site).evaluate("""() => {
      start();
      const requests = ["deal", "undo", "redo"].map((op) => ({ op: "play", intent: { op } }));
      requests.unshift({ op: "open", number: 1, row: null });
      return Promise.all(requests.map((request) => python.ask(request)));
    }""")
    assert [len(reply["game"]["view"]["stock"]) for reply in replies] == [5, 4, 5, 4]
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert progress[0] < 0.5
    assert progress[-1] == 1


@pytest.mark.slow
def test_stopping_rejects_what_is_unanswered_and_is_no_death(page, site):
    assert open_bridge(page, site).evaluate("start()") == "done"
    result = page.evaluate(f"() => {{ const asked = outcome({LOOK}); python.stop(); return asked; }}")
    assert result.startswith("AbortError")
    until(page, "async () => !(await navigator.locks.query()).held.length")
    assert page.evaluate("deaths") == []


@pytest.mark.slow
def test_a_worker_stopped_while_loading_does_not_linger(page, site):
    site.hold("*.wasm")
    open_bridge(page, site).evaluate("() => { window.starting = start(); }")
    until(page, WORKERS_ALIVE)
    assert page.evaluate("() => { python.stop(); return starting; }").startswith("AbortError")
    until(page, "async () => !(await navigator.locks.query()).held.length")


def test_a_silent_death_is_noticed_and_a_new_worker_answers(page, site):
    open_bridge(page, site).evaluate("start()")
    page.workers[0].evaluate("self.close()")
    assert until(page, "deaths.length && deaths") == ["The Python worker has died"]
    assert "has died" in page.evaluate(f"outcome({LOOK})")
    assert page.evaluate("start()") == "done"


@pytest.mark.parametrize(
    ("fault", "pattern"),
    sweep(
        [
            ("cut", "*.wasm"),
            ("cut", "*/core-*.js"),
            ("garble", "*.whl"),
            ("lose", "*/library.bin"),
            ("lose", "*/interpreter-*.js"),
            ("lose", "*/main.py"),
        ]
    ),
)
def test_a_broken_download_fails_the_start_and_the_next_one_works(new_page, site, fault, pattern):
    page = open_bridge(new_page(expect_errors=True), site)
    getattr(site, fault)(pattern)
    started, asked = page.evaluate(f"() => Promise.all([start(), outcome({LOOK})])")
    assert asked == started != "done"
    assert "did not start" not in started, "it should not take the watchdog to notice"
    site.mend()
    assert page.evaluate("start()") == "done"


@pytest.mark.slow
def test_a_download_that_stalls_is_given_up(new_page, site):
    page = new_page(expect_errors=True)
    page.clock.install()
    site.hold("*.wasm")
    open_bridge(page, site).evaluate(START_IN_BACKGROUND)
    until(page, WORKERS_ALIVE)
    while not (result := page.evaluate("window.result")):
        page.clock.fast_forward(30_000)
    assert "stalled" in result
    site.mend()
    assert page.evaluate("start()") == "done"


@pytest.mark.slow
def test_a_python_that_hangs_is_given_up(page, site):
    page.clock.install()
    site.replace("*/main.py", b"while True: pass")
    open_bridge(page, site).evaluate(START_IN_BACKGROUND)
    until(page, FIND_SNAPSHOT)
    page.clock.fast_forward(61_000)
    assert "did not start" in until(page, "window.result")


@pytest.mark.slow
def test_starts_from_one_snapshot_skip_the_imports_and_draw_different_deals(page, site):
    site.replace("*/main.py", (WEB / "python/worker/main.py").read_bytes())  # as shipped, with no seed
    open_bridge(page, site).evaluate("start()")
    until(page, FIND_SNAPSHOT)
    # Only a start that ran the imports itself offers a snapshot to keep.
    page.evaluate("() => { navigator.storage.estimate = async () => { window.offered = true; }; }")
    draw = "async () => { start(); return (await python.ask({ op: 'open', number: 1, row: null })).game.view.number; }"
    assert page.evaluate(draw) != page.evaluate(draw)
    assert not page.evaluate("window.offered")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["damaged on disk", "refused by Pyodide"])
def test_a_bad_snapshot_is_replaced_without_a_failure(page, site, fault):
    open_bridge(page, site).evaluate("start()")
    until(page, FIND_SNAPSHOT)
    page.evaluate(SPOIL_SNAPSHOT, fault == "damaged on disk")
    assert page.evaluate("start()") == "done"
    until(page, "async () => (await caches.match(snapshotKey))?.headers.has('spoilt') === false")


@pytest.mark.slow
def test_python_starts_where_the_player_has_blocked_all_storage(browser, site, tmp_path):
    (tmp_path / "Default").mkdir()
    block_cookies = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block_cookies))
    launcher = browser.browser_type
    with launcher.launch_persistent_context(tmp_path, **launch_options(launcher)) as context:
        page = open_bridge(context.new_page(), site)
        assert page.evaluate("outcome(caches.keys())").startswith("SecurityError")
        assert page.evaluate("start()") == "done"
