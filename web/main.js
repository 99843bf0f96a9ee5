// The page's wiring. It loads what cards on screen and a first move need; all else follows the first frame.

import { afterFrame } from "./frames.js";
import { isServedFromStore, isSuperseded } from "./offline.js";
import { setPageLeft } from "./session/database.js";
import { busyWith, emit, on, setBusy } from "./session/events.js";
import { keepExercise, keepLastView, lastView, openExercise } from "./session/first-view.js";
import { changeGame, currentMode, enterMode, leaveMode, requestGame } from "./session/mode.js";
import { Scope } from "./session/scope.js";
import { engine, isEngineReady, session, setStrict, setVisible, showNotReady, start } from "./session/session.js";
import { flush } from "./session/store.js";
import { isDark, onSettings, settings } from "./settings.js";
import { allowPortraits } from "./table/paint/courts.js";
import { createTable } from "./table/table.js";
import { t, textOf, translatePage } from "./texts/texts.js";
import { dealName, duration, problemText } from "./texts/wording.js";
import { showCounters } from "./ui/counters.js";
import { addLinks, find } from "./ui/dom.js";
import { dismissMessage, showMessage, showWarning } from "./ui/notice.js";

/** @typedef {typeof import("./features/commands.js").commands} Commands */

/** A tap that has waited this long for a part of the page is answered with "One moment". */
const PATIENCE_MS = 1000;
const PORTRAIT_WAIT_MS = 1000;

/** @type {Promise<Commands> | undefined} */
let features;
/** @type {Commands | undefined} */
let commands;
/** The scope of "One moment". */
let wait = new Scope();

on("busy", (isBusy) => {
  document.body.toggleAttribute("data-busy", isBusy);
  if (!isBusy && session.view) keepLastView(session.view);
});
applySettings();
onSettings(applySettings);

const table = createTable({
  act,
  command,
  busy(isOn) {
    session.isAnimated = isOn;
    setBusy("animation", isOn);
  },
  onStep: showState,
  isEngineReady,
  isCovered: () => Boolean(commands?.isPanelOpen()),
});

on("mode", () => {
  if (currentMode().name !== "exercise") keepExercise();
  showState();
});
on("view", ({ view, arrival, steps }) => {
  table.show(view, arrival, steps);
  // A running engine confirms a move just after its first frame, and the words wait for that.
  if (!view.predicted || !isEngineReady()) showState();
  markOnce("cards");
});
// The portraits wait until the page takes moves, unless the database is slow to give the game.
on("gameView", () => afterFrame().then(allowPortraits), { once: true });
setTimeout(allowPortraits, PORTRAIT_WAIT_MS);
on("settled", showState);
on("answered", () => markOnce("engine"));
on("engine", (state) => {
  showState();
  if (state !== "loading") endWait();
  loadFeatures().catch(meetNewRelease);
  if (state === "failed") meetNewRelease();
});
on("progress", (fraction) => find("#loading").setAttribute("value", String(fraction)));
on("tick", (seconds) => find("#clock").replaceChildren(duration(seconds)));
on("refused", ({ intent, problem }) => {
  if (intent) table.refuse(intent, problem);
  const { steps, to } = problem.details ?? {};
  if (problem.code === "not_ready") {
    showMessage(wait, engine.state === "failed" ? "failure" : "problem.not_ready");
  } else if (steps && intent && "card" in intent) {
    const run = () => act({ op: "move", card: intent.card, to: Number(to), inSteps: true });
    const offer = { name: "confirm", text: () => t("carry.offer", { n: steps }), run, isMain: true, takesFocus: true };
    showMessage(currentMode().position, () => problemText(problem), [offer]);
  } else {
    showMessage(currentMode(), () => problemText(problem));
  }
});
on("changed", ({ answer, problem, text }) => {
  const mode = currentMode();
  const { view, state } = session;
  if (problem) return showMessage(mode, () => `${text ? textOf(text) : ""} ${problemText(problem)}`.trim());
  if (!answer?.notice || !view || !mode.showsGame) return text && showMessage(mode, text);
  const key = answer.back;
  const offers = key ? [{ name: "back", text: "offer.back", run: () => changeGame("resume", { key }) }] : [];
  const { score = 0, moves = 0 } = state?.toBeat ?? {};
  const usualText = () => t(`outcome.${answer.notice}`, { name: dealName(view), score, moves });
  showMessage(mode.position, text ?? usualText, offers);
});
on("trouble", (trouble) => {
  const backup = { name: "backup", text: "offer.backup", run: () => command("backup") };
  const offer = trouble === "newer" ? reloadOffer("offer.update", "update") : backup;
  showWarning(trouble === "corrupt" ? trouble : "saving", trouble && `trouble.${trouble}`, [offer]);
  if (!trouble) showMessage(currentMode(), "trouble.over");
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element && target.closest("button[data-action]")?.getAttribute("data-action");
  if (action === "undo" || action === "redo") act({ op: action });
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

session.isVisible = !document.hidden;
if (typeof WebAssembly === "object") busyWith(begin());
else Object.assign(document.body.dataset, { lacks: "webassembly", state: "failed" });

async function begin() {
  // An exercise has an entry in the history. Other starts leave `sessionStorage` alone, since it is slow to open.
  const exercise = history.state && !location.hash ? openExercise() : undefined;
  const view = exercise?.view ?? lastView(location.hash.slice(1), !isServedFromStore());
  const mode = exercise && enterMode("exercise", { act: showNotReady, hint: showNotReady, holdsClock: true });
  if (view) await showOnlyCards(view);
  addEventListener("hashchange", () => location.hash && openLink((text) => requestGame("link", { text })));
  await openLink(start);
  if (mode) mode.whileOpen(loadFeatures()).then((loaded) => loaded.resumeExercise(exercise));
  else keepExercise();
}

/**
 * The first frame has the cards and nothing else. Words, the felt's shading and even the database wait for it.
 * @param {import("./generated/messages.js").View} view
 */
async function showOnlyCards(view) {
  document.body.classList.add("cards-only");
  table.show(view, "instant");
  markOnce("cards");
  await afterFrame();
  document.body.classList.remove("cards-only");
}

/**
 * Open the deal in the address, and take it out of there: a reload must not displace a later game.
 * @param {(link: string) => ReturnType<typeof start>} open
 */
async function openLink(open) {
  const { hash } = location;
  const reply = await open(hash.slice(1));
  emit("changed", { ...reply, text: reply.problem && "link.bad" });
  if (hash && location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/** What the player does with the cards, Undo and Redo. @param {import("./generated/messages.js").Intent} intent */
function act(intent) {
  dismissMessage();
  currentMode().handlers.act(settings.carryAtOnce && "card" in intent ? { ...intent, inSteps: true } : intent);
}

/** @param {"escape" | "menu" | "hint" | "new" | "again" | "keys" | "backup" | "importChosen"} name */
async function command(name) {
  const { hint } = currentMode().handlers;
  if (name === "escape") {
    dismissMessage();
    if (currentMode().isHome) emit("escape", null);
    leaveMode();
  } else if (name === "hint" && hint) {
    hint();
  } else {
    const loaded = commands ?? (await waitFor(loadFeatures(), name !== "importChosen"));
    await loaded?.[name]();
  }
}

function loadFeatures() {
  // The script is fetched along with the styles, and run once they are here.
  features ??= busyWith(addLinks("#later").then(() => import("./features.js"))).then(({ wire }) => {
    commands = wire(table, waitFor);
    return commands;
  });
  return features;
}

/**
 * Wait for a part of the page that the player has asked for.
 * @template T
 * @param {Promise<T>} part
 * @param {boolean} isTap  Then it is dropped if the part is stuck on the line behind Python.
 */
async function waitFor(part, isTap = true) {
  let isDropped = false;
  const slow = setTimeout(() => {
    isDropped = isTap && !isEngineReady();
    showNotReady();
  }, PATIENCE_MS);
  const loading = part.catch(() => void showMessage(currentMode(), "failure.part", [reloadOffer("table.retry")]));
  busyWith(loading.then(afterFrame));
  const loaded = await loading;
  clearTimeout(slow);
  if (isEngineReady()) endWait();
  return isDropped ? undefined : loaded;
}

function endWait() {
  wait.end();
  wait = new Scope();
}

/** Files that cannot be had may have gone with their release. Then no retry helps, and a reload does. */
async function meetNewRelease() {
  if (await isSuperseded()) flush().then(() => location.reload());
}

/** @type {(text: string, action?: string) => import("./ui/notice.js").Offer} */
function reloadOffer(text, action) {
  return { name: "reload", text, action, run: () => location.reload() };
}

function applySettings() {
  const { felt, hand, print, hideScore, fourColour } = settings;
  const theme = isDark() ? "dark" : "light";
  Object.assign(document.documentElement.dataset, { theme, felt, hand, print, hideScore, fourColour });
  setStrict(settings.strict);
  translatePage();
  showState();
}

/** All but the cards: the counters, the page's state and the table's invisible layer. */
function showState() {
  const view = session.view && table.shown();
  if (view) table.describe();
  showCounters(view);
}

/** The moments of start-up that the benchmark reads. @param {string} name */
function markOnce(name) {
  if (!performance.getEntriesByName(name, "mark").length) performance.mark(name);
}
