import assert from "node:assert/strict";
import { test } from "node:test";
import { clockSeconds, setClock } from "../../web/session/clock.js";
import { busyWith, on, setBusy } from "../../web/session/events.js";

test("the clock counts only while it runs, and loses nothing by being stopped", ({ mock }) => {
  let now = 0;
  mock.method(performance, "now", () => now);
  setClock(false, 60);
  for (const isRunning of [true, false, true, true, false, true]) {
    setClock(isRunning);
    now += 750;
  }
  setClock(false);
  assert.equal(clockSeconds(), 63);
});

test("the page is busy until its last reason has gone, however that ends", async () => {
  let isBusy = false;
  on("busy", (busy) => {
    isBusy = busy;
  });
  setBusy("animation", true);
  const work = busyWith(Promise.reject(new Error("refused")));
  setBusy("animation", false);
  assert.ok(isBusy);
  await assert.rejects(work);
  assert.ok(isBusy, "what the work leads to may begin in the same task");
  await new Promise((resolve) => setTimeout(resolve));
  assert.ok(!isBusy);
});
