// The page's start. It loads only what cards on screen and a first move need; the rest follows in commands.js.

import { isServedFromStore } from "./offline.js";
import { busyWith, setBusy } from "./session/busy.js";
import { emit, on } from "./session/events.js";
import { markOnce } from "./session/marks.js";
import { act, reveal, session, start } from "./session/session.js";
import { onSettings, settings } from "./settings.js";
import { createTable } from "./table/table.js";
import { t, translatePage } from "./texts/texts.js";
import { problemText } from "./texts/wording.js";
import { showCounters, showState } from "./ui/counters.js";
import { find } from "./ui/dom.js";
import { dismiss, say } from "./ui/notice.js";

// With nothing to download, Python may as well start on another core while the table is painted.
if (isServedFromStore()) session.ask({ op: "ping" });

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
applySettings();
onSettings(applySettings);
darkSystem.addEventListener("change", applySettings);

const table = createTable({
  act: play,
  command: (name) => command(name),
  busy: (isOn) => setBusy("animation", isOn),
});

/** @type {Promise<import("./commands.js").Commands> | undefined} */
let commands;

on("view", ({ view, fresh }) => {
  table.show(view, fresh && { fresh });
  showCounters(view);
  markOnce("cards");
});
// Not sooner, unless the player asks: until then the line and the processor are Python's.
on("settled", () => commands ?? busyWith(loadCommands()).catch(() => {}));
on("refused", ({ intent, problem }) => {
  table.refuse(intent, problem);
  say(problemText(problem));
});
on("trouble", (trouble) => say(t(`trouble.${trouble}`), [{ text: t("offer.backup"), run: () => command("backup") }]));
on("overtaken", () => say(t("overtaken")));

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element && target.closest("button[data-action]")?.getAttribute("data-action");
  if (action === "undo" || action === "redo") play({ op: action });
  else if (action === "retry") session.retry();
  else if (action && action !== "update") command(action);
});
find("input[data-action=import]").addEventListener("change", () => busyWith(command("importChosen")));
addEventListener("hashchange", () => busyWith(command("openLink")));

const link = location.hash.slice(1);
start(link);
busyWith((link ? command("openLink") : Promise.resolve()).then(reveal));

/** @param {import("./types.js").Intent} intent */
function play(intent) {
  emit("player", null);
  dismiss();
  act(intent);
}

/** @param {string} name */
async function command(name) {
  const loaded = await busyWith(loadCommands()).catch(() => say(t("failure.part"), [reload()]));
  await loaded?.[/** @type {keyof import("./commands.js").Commands} */ (name)]();
}

function loadCommands() {
  commands ??= import("./commands.js").then(({ createCommands }) => createCommands(table));
  return commands;
}

function reload() {
  return { text: t("table.retry"), run: () => location.reload() };
}

function applySettings() {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme === "auto" ? (darkSystem.matches ? "dark" : "light") : settings.theme;
  dataset.felt = settings.felt;
  dataset.hand = settings.hand;
  translatePage();
  showState();
}
