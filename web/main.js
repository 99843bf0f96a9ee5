// The page's wiring. It loads what cards on screen and a first move need; all else follows the first frame.

import { afterFrame } from "./frames.js";
import { isServedFromStore, isSuperseded } from "./offline.js";
import { act, send } from "./session/commands.js";
import { setPageLeft } from "./session/database.js";
import { busyWith, emit, on, setBusy } from "./session/events.js";
import { keepDraft, keepLastView, keepScreen, keptScreen, lastView } from "./session/kept.js";
import { page } from "./session/needs.js";
import {
  engine,
  isEngineReady,
  listedCommands,
  session,
  setSurroundings,
  setVisible,
  shownPanel,
  start,
} from "./session/session.js";
import { flush } from "./session/store.js";
import { changeSettings, fillInSettings, isDark, onSettings, paced, settings } from "./settings.js";
import { announce, describeHint } from "./table/access/announce.js";
import { allowPortraits } from "./table/paint/courts.js";
import { cue, hush } from "./table/sound.js";
import { createTable } from "./table/table.js";
import { translatePage } from "./texts/texts.js";
import { duration, problemText } from "./texts/wording.js";
import { showCounters } from "./ui/counters.js";
import { addLinks, find } from "./ui/dom.js";
import { dismissMessage, drawNotice, readingMs, showMessage, showWarning } from "./ui/notice.js";

/** A tap that has waited this long for the features is answered with "One moment". */
const PATIENCE_MS = 1000;
const PORTRAIT_WAIT_MS = 1000;
/** Searches rest for so long after a finger has come down, and after it has lifted, so that its tap finds Python free. */
const PRESS_MS = 400;
const CLICK_MS = 30;
/** On a screen of fewer pixels than this, there is no room for a message beside a win's result. */
const TALL = 700;

/** @type {Promise<typeof import("./features.js")> | undefined} */
let features;
let hasFeatures = false;
let isBusy = false;
/** Whether the page has said "One moment", which holds until Python has come. */
let hasSaidWait = false;

on("busy", (isOn) => {
  isBusy = isOn;
  document.body.toggleAttribute("data-busy", isOn);
  if (!isOn && session.view) keepLastView(session.view);
  shrinkIfHidden();
});
applySettings();
onSettings(applySettings);

const table = createTable({
  act: move,
  command,
  busy(isOn) {
    page.isAnimated = isOn;
    setBusy("animation", isOn);
  },
  onStep: showState,
  isEngineReady,
  isCovered: () => Boolean(shownPanel()),
});
Object.assign(page, { isVisible: !document.hidden, whenStill: table.whenStill, readingMs });

on("view", ({ view, arrival, steps }) => {
  table.show(view, arrival, steps);
  // A running engine confirms a move just after its first frame, and the words wait for that.
  if (!view.predicted || !isEngineReady()) showState();
  if (!settings.tipsSeen.includes("fan"))
    afterFrame().then(() => setSurroundings({ isCrowded: table.hasSqueezedColumn() }));
  markOnce("cards");
});
// The portraits wait until the page takes moves, unless the database is slow to give the game.
on("view", () => afterFrame().then(allowPortraits), { once: true });
setTimeout(allowPortraits, PORTRAIT_WAIT_MS);
on("reply", ({ screen = {}, game, settings: changes, backupSettings, draft }) => {
  if (game) markOnce("engine");
  if (game || screen.commands || screen.mode || "title" in screen) showState();
  if ("pointer" in screen || (session.screen.pointer && (game || screen.table))) showPointer();
  if (screen.marked) table.mark(session.screen.marked ?? []);
  if ("resume" in screen) keepScreen(session.screen);
  if (draft) keepDraft(draft);
  if (changes) changeSettings(changes);
  if (backupSettings) fillInSettings(backupSettings);
});
on("command", ({ name }) => name === "closePanel" || name === "menu" || dismissMessage());
on("engine", (state) => {
  showState();
  if (state !== "loading" && hasSaidWait) dismissMessage();
  hasSaidWait &&= state === "loading";
  loadFeatures().catch(meetNewRelease);
  if (state === "failed") meetNewRelease();
});
on("progress", (fraction) => find("#loading").setAttribute("value", String(fraction)));
on("tick", (seconds) => find("#clock").replaceChildren(duration(seconds)));
on("rejected", ({ intent, problem }) => table.refuse(intent, problem));
on("refused", ({ intent, problem }) => {
  if (intent) table.refuse(intent, problem);
  hasSaidWait = problem.code === "not_ready";
  showMessage(hasSaidWait && engine.state === "failed" ? "failure" : () => problemText(problem));
});
on("trouble", (trouble) => {
  const backup = { name: "backup", text: "offer.backup", run: () => command("backup") };
  const offer = trouble === "newer" ? reloadOffer("offer.update", "update") : backup;
  showWarning(trouble === "corrupt" ? trouble : "saving", trouble && `trouble.${trouble}`, [offer]);
  if (!trouble) showMessage("trouble.over");
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element && target.closest("button[data-action]")?.getAttribute("data-action");
  if (action === "undo" || action === "redo") move({ op: action });
  else if (action === "retry") engine.retry();
  else if (action === "sound") toggleSound();
  else if (action && action !== "update") command(action);
});
find("#score").addEventListener("click", () => listedCommands()?.includes("hint") && command("hint"));
const picker = /** @type {HTMLInputElement} */ (find("input[data-action=import]"));
picker.addEventListener("change", () => {
  const [file] = picker.files ?? [];
  picker.value = ""; // Or the same file could not be chosen twice.
  if (file) busyWith(loadFeatures().then(({ openChosenFile }) => openChosenFile(file), sayPartIsMissing));
});
addEventListener("pointerdown", () => expectTap(PRESS_MS), true);
addEventListener("pointerup", () => expectTap(CLICK_MS), true);
addEventListener("resize", () => setSurroundings({ isTall: innerHeight >= TALL }));
document.addEventListener("visibilitychange", () => {
  setVisible(!document.hidden);
  shrinkIfHidden();
});
addEventListener("pagehide", ({ persisted }) => (persisted ? setPageLeft(true) : setVisible(false)));
addEventListener("pageshow", ({ persisted }) => {
  setPageLeft(false);
  if (persisted) setVisible(true);
});

if (typeof WebAssembly === "object") busyWith(begin());
else Object.assign(document.body.dataset, { lacks: "webassembly", state: "failed" });

async function begin() {
  // A mode that can be resumed has an entry in the history. Other starts leave `sessionStorage` alone, since it is slow to open.
  if (history.state && !location.hash) session.screen = keptScreen();
  const view = session.screen.table?.view ?? lastView(location.hash.slice(1), !isServedFromStore());
  if (view) await showOnlyCards(view);
  setSurroundings({ isTall: innerHeight >= TALL });
  addEventListener("hashchange", () => location.hash && openLink((text) => send("link", text)));
  await openLink(start);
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
 * Open the link in the address, and take it out of there: a reload must not displace a later game.
 * @param {(link: string) => Promise<unknown>} open
 */
async function openLink(open) {
  const { hash } = location;
  await open(hash.slice(1));
  if (!hash || location.hash !== hash) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  emit("linkOpened", undefined);
}

/** @param {import("./generated/messages.js").Intent} intent */
function move(intent) {
  act(settings.carryAtOnce && "card" in intent ? { ...intent, inSteps: true } : intent);
}

/** From a button or a key. It is dropped if the features, which draw its outcome, are stuck on the line behind Python. @param {string} name */
async function command(name) {
  if (!hasFeatures && name !== "leave") {
    let isDropped = false;
    const slow = setTimeout(() => {
      isDropped = !isEngineReady();
      hasSaidWait = true;
      showMessage("problem.not_ready");
    }, PATIENCE_MS);
    await loadFeatures().catch(sayPartIsMissing);
    clearTimeout(slow);
    if (isDropped || !hasFeatures) return;
  }
  send(name);
}

function loadFeatures() {
  // The script is fetched along with the styles, and run once they are here.
  features ??= busyWith(addLinks("#later").then(() => import("./features.js"))).then((loaded) => {
    loaded.wire();
    hasFeatures = true;
    return loaded;
  });
  return features;
}

function toggleSound() {
  changeSettings({ sound: !settings.sound });
  if (settings.sound) cue("move");
  else hush();
}

function sayPartIsMissing() {
  showMessage("failure.part", [reloadOffer("table.retry")]);
}

/** @param {number} ms */
function expectTap(ms) {
  page.tapExpectedUntil = performance.now() + ms;
}

/** Phones kill large tabs that are out of sight. */
function shrinkIfHidden() {
  if (isAtRest()) engine.renewIfGrown(isAtRest);
}

/** Whether a new worker could take over with nothing lost. */
function isAtRest() {
  const { mode, resume, panel } = session.screen;
  return document.hidden && !isBusy && !panel && (mode === "play" || Boolean(resume));
}

function showPointer() {
  const { pointer } = session.screen;
  const view = table.shown();
  if (!view || view.predicted) return;
  table.point(pointer ? { ...pointer } : null);
  if (pointer?.hint) announce(describeHint(view, pointer.move));
}

/** Files that cannot be had may have gone with their release. Then no retry helps, and a reload does. */
async function meetNewRelease() {
  if (await isSuperseded()) flush().then(() => location.reload());
}

/** @type {(text: string, action?: string) => import("./ui/notice.js").Button} */
function reloadOffer(text, action) {
  return { name: "reload", text, action, run: () => location.reload() };
}

function applySettings() {
  const { felt, hand, print, hideScore, fourColour } = settings;
  const theme = isDark() ? "dark" : "light";
  Object.assign(document.documentElement.dataset, { theme, felt, hand, print, hideScore, fourColour });
  find("[data-action=sound]").ariaPressed = String(settings.sound);
  setSurroundings({ settings, pace: paced(1) });
  translatePage();
  drawNotice();
  showState();
}

/** All but the cards: the counters, the page's state and the table's invisible layer. */
function showState() {
  const view = session.view || session.screen.table ? table.shown() : undefined;
  if (view) table.describe();
  showCounters(view);
}

/** The moments of start-up that the benchmark reads. @param {string} name */
function markOnce(name) {
  if (!performance.getEntriesByName(name, "mark").length) performance.mark(name);
}
