// The table's one mode, and the scopes on which its messages, jobs and timers hang.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab, pause } from "./native.js";

/** Whether a promise has settled, as far as anything that is under way can make it. */
async function settles(tab, promise) {
  let hasSettled = false;
  promise.finally(() => {
    hasSettled = true;
  });
  await tab.idle();
  await pause(20);
  return hasSettled;
}

test("an exercise gets the moves, holds the clock, and gives the game back as it was", async () => {
  let now = 0;
  const tab = await openTab({ link: "spider4/1", globals: { performance: { now: () => now } } });
  await tab.tap("deal");
  await tab.enterLesson();
  now += 60_000;
  await tab.tap("deal", "undo", "redo");
  assert.deepEqual([tab.heard.view.view.columns.length, tab.heard.view.view.moves], [5, 3]);
  tab.leaveMode();
  assert.deepEqual([tab.currentMode().name, tab.heard.view.view, tab.clockSeconds()], ["play", tab.session.view, 0]);
  assert.equal(await tab.moves(), "d");
});

test("a mode's timers, listeners and scopes end with it", async () => {
  const tab = await openTab({ link: "spider4/1" });
  const mode = await tab.enterLesson();
  const called = [];
  mode.after(5, () => called.push("timer"));
  mode.on("settled", () => called.push("listener"));
  mode.position.keepBusy();
  const work = new tab.Scope(mode.position);
  tab.returnToGame();
  await tab.tap("deal");
  await pause(20);
  assert.deepEqual([called, work.hasEnded, new tab.Scope(mode).hasEnded, tab.heard.busy], [[], true, true, false]);
});

test("a mode that has ended shows nothing, asks nothing and moves nothing", async () => {
  const tab = await openTab({ link: "spider4/1" });
  const playing = tab.currentMode();
  const lesson = await tab.enterLesson();
  await tab.idle();
  const { view } = tab.heard.view;
  playing.show(tab.session.view);
  assert.equal(await settles(tab, playing.ask("play", { intent: { op: "deal" } })), false);
  assert.deepEqual([tab.heard.view.view, lesson.hasEnded, await tab.moves()], [view, false, ""]);
});

test("a verdict that comes after a lesson has begun is dropped", async () => {
  const tab = await openTab({ link: "spiderette1/1" });
  const { permit } = await tab.currentMode().ask("help", { kind: "solver", agreed: true });
  const release = tab.hold("begin");
  const verdict = tab.runJob(tab.gameAt(permit.key), "solve", { permit });
  await tab.enterLesson();
  release();
  assert.equal(await settles(tab, verdict), false);
  assert.equal((await tab.runJob(tab.gameAt(permit.key), "solve", { permit })).verdict, "winnable");
});

test("a job for a position that the game has left never begins", async () => {
  const tab = await openTab({ link: "spiderette1/1" });
  const { permit } = await tab.currentMode().ask("help", { kind: "hint" });
  tab.tap("deal");
  assert.equal(await settles(tab, tab.runJob(tab.gameAt(permit.key), "hint", { permit })), false);
});

test("a sandbox's late answer, and a late refusal in the game, land on no other mode", async () => {
  const tab = await openTab({ link: "spider4/1" });
  let release = tab.hold("practise");
  await tab.enterLesson(assert.fail);
  tab.returnToGame();
  release();
  await tab.idle();
  assert.equal(tab.heard.view.view, tab.session.view);

  release = tab.hold("play");
  tab.tap("redo");
  tab.enterMode("analysis", { act() {} });
  release();
  await tab.idle();
  assert.equal(tab.heard.refused, undefined);
});

test("another tab's move leaves an exercise on the table, and is there when it is left", async () => {
  const tab = await openTab({ link: "spider4/1" });
  const lesson = await tab.enterLesson();
  await (await openTab({ device: tab.device })).tap("deal");
  await tab.idle();
  assert.deepEqual([lesson.hasEnded, tab.heard.view.view.columns.length], [false, 5]);
  tab.returnToGame();
  assert.equal(tab.heard.view.view.moves, 1);
});

test("choosing another game ends the mode, unless it is refused", async () => {
  const tab = await openTab({ link: "spider4/1" });
  const lesson = await tab.enterLesson();
  await tab.changeGame("link", { text: "klondike/1" });
  assert.equal(lesson.hasEnded, false);
  await tab.changeGame("link", { text: "spider4/1" });
  assert.deepEqual([lesson.hasEnded, tab.heard.view.view.link], [true, "spider4/1"]);
});

test("a followed game is in the picking mode for as long as it waits for cards", async () => {
  const tab = await openTab();
  await tab.changeGame("follow", { variant: "spiderette1" });
  await tab.tap("deal");
  assert.deepEqual([tab.currentMode().name, tab.heard.refused.problem.code], ["picking", "unknown_face"]);
  await tab.enterLesson();
  tab.leaveMode();
  assert.equal(tab.currentMode().name, "picking");
  await tab.ask("pick", { key: tab.session.view.key, cards: "AS 2S 3S 4S 5S 6S 7S" });
  assert.equal(tab.currentMode().name, "play");
});

test("each position of the game is announced once, and again when the game comes back", async () => {
  const tab = await openTab({ link: "spider4/1" });
  const announced = [];
  tab.onPosition((_, { view }) => announced.push(view.moves));
  await tab.tap("deal");
  await tab.ask("help", { kind: "hint" });
  await tab.enterLesson();
  await tab.tap("deal");
  tab.returnToGame();
  assert.deepEqual(announced, [1, 1]);
});
