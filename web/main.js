// The page's wiring. It loads what cards on screen and a first move need; the features follow once the engine is up.

import { isServedFromStore } from "./offline.js";
import { setPageLeft } from "./session/database.js";
import { busyWith, emit, on, setBusy } from "./session/events.js";
import { act, ask, changeGame, engine, session, setVisible, start } from "./session/session.js";
import { isDark, onSettings, settings } from "./settings.js";
import { createTable } from "./table/table.js";
import { t, translatePage, worded } from "./texts/texts.js";
import { dealName, duration, problemText } from "./texts/wording.js";
import { showCounters } from "./ui/counters.js";
import { find } from "./ui/dom.js";
import { dismiss, say, warn } from "./ui/notice.js";

/** @import { Commands } from "./features/commands.js" */

// With nothing to download, Python may as well start on another core while the table is painted.
if (isServedFromStore()) engine.ask({ op: "ping" });

applySettings();
onSettings(applySettings);

const table = createTable({ act: play, command, busy: (isOn) => setBusy("animation", isOn) });
/** @type {Promise<Commands> | undefined} */
let features;

on("view", ({ view, arrival }) => {
  table.show(view, arrival);
  showState();
  markOnce("cards");
});
on("settled", () => {
  showState();
  // Not sooner, unless the player asks: until then the line and the processor are Python's.
  features ??= busyWith(loadFeatures());
  features.catch(() => {});
});
on("answered", (op) => markOnce(op === "play" ? "confirmed" : "engine"));
on("engine", showState);
on("progress", (fraction) => find("#loading").setAttribute("value", String(fraction)));
on("tick", (seconds) => find("#clock").replaceChildren(duration(seconds)));
on("busy", (isBusy) => document.body.toggleAttribute("data-busy", isBusy));
on("refused", ({ intent, problem }) => {
  table.refuse(intent, problem);
  say(() => problemText(problem));
});
on("changed", ({ answer, problem, text }) => {
  const { view } = session;
  const key = answer?.back;
  const back = key ? [{ name: "back", text: "offer.back", run: () => changeGame("resume", { key }) }] : [];
  const notice = answer?.notice && view && (() => t(`outcome.${answer.notice}`, { name: dealName(view) }));
  if (problem) say(() => `${text ? worded(text) : ""} ${problemText(problem)}`.trim());
  else if (text ?? notice) say(text ?? notice ?? "", back);
});
on("trouble", (trouble) => {
  const backup = { name: "backup", text: "offer.backup", run: () => command("backup") };
  const offer = trouble === "newer" ? reload("offer.update", "update") : backup;
  warn(trouble === "corrupt" ? trouble : "saving", trouble && `trouble.${trouble}`, [offer]);
  if (!trouble) say("trouble.over");
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element && target.closest("button[data-action]")?.getAttribute("data-action");
  if (action === "undo" || action === "redo") play({ op: action });
  else if (action === "retry") engine.retry();
  else if (action && action !== "update") command(/** @type {"menu"} */ (action));
});
find("input[data-action=import]").addEventListener("change", () => busyWith(command("importChosen")));
document.addEventListener("visibilitychange", () => setVisible(!document.hidden));
addEventListener("pagehide", ({ persisted }) => (persisted ? setPageLeft(true) : setVisible(false)));
addEventListener("pageshow", ({ persisted }) => {
  setPageLeft(false);
  if (persisted) setVisible(true);
});
addEventListener("hashchange", () => location.hash && openLink((text) => ask("link", { text })));

session.isVisible = !document.hidden;
openLink((link) => start(link, !isServedFromStore()));

/**
 * Open the deal in the address, and take it out of there: a reload must not displace a later game.
 * @param {(link: string) => ReturnType<typeof start>} open
 */
function openLink(open) {
  const { hash } = location;
  const tell = (/** @type {Awaited<ReturnType<typeof start>>} */ reply) => {
    emit("changed", { ...reply, text: reply.problem && "link.bad" });
    if (hash && location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  };
  busyWith(open(hash.slice(1)).then(tell));
}

/** @param {import("./generated/messages.js").Intent} intent */
function play(intent) {
  emit("player", null);
  dismiss();
  act(intent);
}

/** @param {"menu" | "hint" | "new" | "keys" | "backup" | "importChosen"} name */
async function command(name) {
  features ??= loadFeatures();
  const commands = await busyWith(features).catch(() => say("failure.part", [reload("table.retry")]));
  await commands?.[name]();
}

async function loadFeatures() {
  const modules = await Promise.all([
    import("./features/daily.js"),
    import("./features/ending/ending.js"),
    import("./features/files.js"),
    import("./features/help/help.js"),
    import("./features/hint.js"),
    import("./features/keeping.js"),
    import("./features/menu.js"),
    import("./features/new-game/new-game.js"),
    import("./features/playback.js"),
    import("./features/review.js"),
    import("./features/settings.js"),
    import("./features/solver.js"),
    import("./features/statistics.js"),
    import("./features/tips.js"),
  ]);
  const commands = /** @type {Commands} */ ({ point: table.point });
  for (const feature of modules) Object.assign(commands, feature.default(commands));
  if (session.state && !session.view?.predicted) emit("settled", session.state);
  return commands;
}

/** @type {(text: string, action?: string) => import("./ui/notice.js").Offer} */
function reload(text, action) {
  return { name: "reload", text, action, run: () => location.reload() };
}

function applySettings() {
  Object.assign(document.documentElement.dataset, {
    theme: isDark() ? "dark" : "light",
    felt: settings.felt,
    hand: settings.hand,
  });
  translatePage();
  showState();
}

function showState() {
  const { view, state } = session;
  showCounters(view, { isStuck: Boolean(state?.stuck && !view?.predicted), engine: engine.state });
}

/** The moments of start-up that the benchmark reads. @param {string} name */
function markOnce(name) {
  if (!performance.getEntriesByName(name, "mark").length) performance.mark(name);
}
