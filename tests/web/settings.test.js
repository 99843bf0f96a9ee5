import assert from "node:assert/strict";
import { test } from "node:test";
import { listeners, stored } from "./browser.js";

const KEY = "edderkopp:settings";
let loads = 0;

/** The module as a new page would have it. */
function startWith(text) {
  stored[KEY] = text;
  return import(`../../web/settings.js?${loads++}`);
}

test("a choice made here stands, even of the default, and a backup fills in the rest", async () => {
  const { settings, changeSettings, fillInSettings } = await startWith(undefined);
  changeSettings({ felt: "blue" });
  changeSettings({ felt: "green" });
  fillInSettings({ felt: "wine", sound: true, hand: "right", back: "tartan" });
  fillInSettings({ hand: "left", sound: false });
  assert.deepEqual([settings.felt, settings.sound, settings.hand, settings.back], ["green", true, "left", "red"]);
});

test("what a newer release has stored is left as it is", async () => {
  const { settings, changeSettings } = await startWith('{"format": 2, "felt": "tartan", "speed": 3}');
  changeSettings({ sound: true });
  assert.equal(settings.felt, "green");
  assert.deepEqual(JSON.parse(stored[KEY]), { format: 2, felt: "tartan", speed: 3, sound: true });
});

test("settings that are not JSON are kept aside", async () => {
  (await startWith("{not json")).changeSettings({ sound: true });
  assert.equal(stored[`${KEY}:unreadable`], "{not json");
});

test("another tab's change is followed", async () => {
  const { isDark, onSettings } = await startWith("{}");
  const seen = [];
  onSettings(() => seen.push(isDark()));
  stored[KEY] = '{"theme": "dark"}';
  listeners.storage({ key: "a neighbour's" });
  listeners.storage({ key: KEY });
  assert.deepEqual(seen, [true]);
});
