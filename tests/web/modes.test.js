// What the page's session adds to Python's modes: which table is shown, and what becomes of taps that cross a change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "./native.js";

test("an exercise gets the moves, holds the clock, and gives the game back as it was", async () => {
  let now = 0;
  const tab = await openTab({ link: "spider4/1", globals: { performance: { now: () => now } } });
  await tab.tap("deal");
  await tab.enterLesson();
  now += 60_000;
  await tab.tap("deal", "undo", "redo");
  assert.deepEqual([tab.heard.view.view.columns.length, tab.heard.view.view.moves], [5, 3]);
  await tab.send("toGame");
  assert.deepEqual([tab.heard.view.view, tab.heard.view.arrival, tab.clockSeconds()], [tab.session.view, "instant", 0]);
  assert.equal(await tab.moves(), "d");
});

test("a tap that was made on an exercise as it was left does not land on the game", async () => {
  const tab = await openTab({ link: "spider4/1" });
  await tab.enterLesson();
  tab.send("toGame");
  await tab.tap("deal");
  assert.deepEqual([tab.session.screen.mode, await tab.moves()], ["play", ""]);
});

test("a worker that dies is given the exercise again", async () => {
  const tab = await openTab({ link: "spider4/1" });
  await tab.enterLesson();
  await tab.tap("deal");
  tab.line.kill();
  await tab.tell("look", {});
  await tab.tap("undo");
  assert.deepEqual([tab.session.screen.mode, tab.heard.view.view.moves], ["exercise", 2]);
});

test("before Python has started a panel opens and closes, other commands are dropped, and Python takes the panel over", async () => {
  const { device } = await openTab({ link: "spider4/1" });
  device.listeners.clear(); // That tab is closed.
  const starting = {};
  const tab = await openTab({ device, ready: new Promise((resolve) => Object.assign(starting, { resolve })) });
  tab.send("menu");
  assert.deepEqual([tab.shownPanel().name, tab.listedCommands().includes("restart")], ["menu", true]);
  tab.send("again");
  assert.deepEqual([tab.shownPanel(), tab.heard.refused.problem.code], [null, "not_ready"]);
  tab.send("new");
  starting.resolve();
  await tab.idle();
  assert.deepEqual([tab.session.view.link, tab.shownPanel().data.recent.length], ["spider4/1", 0]);
});

for (const [when, state, resting] of [
  ["nothing else happens", {}, []],
  ["cards move", { isAnimated: true }, ["background"]],
  ["the page is hidden", { isVisible: false }, ["shown", "background"]],
  ["a tap is expected", { tapExpectedUntil: Number.POSITIVE_INFINITY }, ["awaited", "shown", "background"]],
]) {
  test(`the jobs that rest while ${when}: ${resting}`, async () => {
    const tab = await openTab({ link: "spider4/1" });
    Object.assign(tab.page, state);
    const found = ["awaited", "shown", "background"].filter((job) => tab.mustRest({ job }));
    assert.deepEqual(found, resting);
  });
}

test("work in the background rests while a file is being written", async () => {
  const tab = await openTab({ link: "spider4/1" });
  tab.meet({ text: "{" });
  assert.deepEqual([tab.mustRest({ job: "shown" }), tab.mustRest({ job: "background" })], [false, true]);
});

test("of the places that a scrubber passes while Python answers, only the last is asked for", async () => {
  const tab = await openTab({ link: "spider4/1" });
  await tab.tap("deal", "deal", "deal");
  await tab.send("review");
  await tab.idle();
  await tab.send("look");
  await tab.idle();
  const asked = [];
  tab.line.delay = ({ name, values }) => name === "goTo" && asked.push(values[0]);
  await Promise.all([0, 2, 1].map((index) => tab.send("goTo", index)));
  assert.deepEqual([asked, tab.heard.view.view.moves], [[0, 1], 1]);
});
