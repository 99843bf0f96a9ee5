// The queue in front of the engine, saving, and tabs. tests/history/test_tabs.py has how two tabs' games merge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab, pause } from "./native.js";

const stored = (tab) => tab.device.stores.state.table;

test("a move shows before the engine has answered, and moves are confirmed in order", async () => {
  const tab = await openTab({ link: "spider4/1" });
  const release = tab.hold("play");
  const done = tab.tap("deal", "undo", "redo", "deal");
  assert.deepEqual([tab.session.view.moves, tab.session.view.predicted, tab.heard.busy], [3, true, true]);
  release();
  await done;
  assert.deepEqual([await tab.moves(), stored(tab).view.moves, stored(tab).pending.length], ["d u r d", 4, 0]);
});

test("a refused move is told, and the moves after it stand", async () => {
  const tab = await openTab({ link: "spider4/1" });
  await tab.tap("redo", "deal");
  assert.deepEqual([tab.heard.rejected.problem.code, await tab.moves()], ["nothing_to_redo", "d"]);
});

test("moves made before Python has started are stored, and played after a reload", async () => {
  const { device } = await openTab({ link: "spider4/1" });
  device.listeners.clear(); // That tab is closed.
  const early = await openTab({ device, ready: new Promise(() => {}) });
  early.tap("deal", "deal");
  await pause(10);
  assert.deepEqual([stored(early).pending, early.heard.refused.problem.code], [[{ op: "deal" }], "not_ready"]);
  assert.equal(await (await openTab({ device })).moves(), "d");
});

test("a worker that dies is replaced, and no move is lost", async () => {
  const tab = await openTab({ link: "spider4/1" });
  await tab.tap("deal");
  tab.line.kill();
  await tab.tell("look", {});
  await tab.tap("deal", "undo");
  assert.equal(await tab.moves(), "d d u");
});

for (const [fault, trouble] of Object.entries({
  QuotaExceededError: "full",
  UnknownError: "blocked",
  TimeoutError: "silent",
})) {
  test(`with storage ${trouble} play goes on, and all is saved once it is back`, async () => {
    const tab = await openTab({ link: "spider4/1" });
    tab.device.fault = fault;
    await tab.tap("deal", "deal");
    assert.deepEqual([tab.heard.trouble, stored(tab).view.moves], [trouble, 0]);
    tab.device.fault = null;
    await tab.flush();
    assert.deepEqual([tab.heard.trouble, await (await openTab({ device: tab.device })).moves()], [null, "d d"]);
  });
}

test("a tab follows another while it is looked at, and catches up when it is looked at again", async () => {
  const first = await openTab({ link: "spider4/1" });
  const second = await openTab({ device: first.device });
  await second.tap("deal");
  await first.idle();
  first.setVisible(false);
  await second.tap("deal");
  await first.idle();
  assert.equal(first.session.view.moves, 1);
  first.setVisible(true);
  await first.idle();
  assert.equal(first.session.view.moves, 2);
});

test("time spent thinking outlasts a reload that gives the database no time to save", async () => {
  let now = 0;
  const tab = await openTab({ link: "spider2/617", globals: { performance: { now: () => now } } });
  await tab.tap("deal");
  now += 60_000;
  tab.device.fault = "PageLeft";
  tab.setVisible(false);
  await tab.idle();
  tab.device.fault = null;
  const again = await openTab({ device: tab.device });
  assert.deepEqual([again.clockSeconds(), again.session.game.seconds], [60, 60]);
});

test("strict mode is Python's: the view lists no undo, and an undo is neither shown nor made", async () => {
  const tab = await openTab({ link: "spider4/1" });
  tab.setSurroundings({ settings: { strict: true } });
  await tab.idle();
  const done = tab.tap("deal", "undo");
  assert.equal(tab.session.view.moves, 1);
  await done;
  assert.deepEqual([tab.heard.rejected.problem.code, await tab.moves()], ["strict", "d"]);
  tab.setSurroundings({ settings: { strict: false } });
  await tab.idle();
  await tab.tap("undo");
  assert.equal(await tab.moves(), "d u");
});

test("the clock waits for the first move, and stops while the page is hidden", async () => {
  let now = 0;
  const tab = await openTab({ link: "spider4/1", globals: { performance: { now: () => now } } });
  now += 600_000;
  await tab.tap("deal");
  for (const isVisible of [false, true]) {
    now += 600_000;
    tab.setVisible(isVisible);
  }
  assert.equal(tab.clockSeconds(), 600);
});

test("the clock rests under a panel, and gains nothing from a reload while it rests", async () => {
  let now = 0;
  const globals = { performance: { now: () => now } };
  const tab = await openTab({ link: "spider4/1", globals });
  await tab.tap("deal");
  await tab.send("help");
  now += 60_000;
  assert.equal(tab.clockSeconds(), 0);
  await tab.send("closePanel");
  now += 5_000;
  tab.setVisible(false);
  await tab.idle();
  const starting = await openTab({ device: tab.device, ready: new Promise(() => {}), globals });
  now += 60_000;
  assert.equal(starting.clockSeconds(), 5);
});
