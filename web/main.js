// The page's wiring. It loads what cards on screen and a first move need; all else follows the first frame.

import { afterFrame } from "./frames.js";
import { isServedFromStore, isSuperseded } from "./offline.js";
import { setPageLeft } from "./session/database.js";
import { busyWith, emit, on, setBusy } from "./session/events.js";
import { keepLastView, lastView } from "./session/first-view.js";
import { borrower, endLoan } from "./session/loan.js";
import {
  act,
  ask,
  changeGame,
  engine,
  isEngineReady,
  session,
  setVisible,
  showNotReady,
  start,
} from "./session/session.js";
import { flush } from "./session/store.js";
import { isDark, onSettings, settings } from "./settings.js";
import { createTable } from "./table/table.js";
import { t, textOf, translatePage } from "./texts/texts.js";
import { dealName, duration, problemText } from "./texts/wording.js";
import { showCounters } from "./ui/counters.js";
import { addStyles, find } from "./ui/dom.js";
import { dismissMessage, showMessage, showWarning } from "./ui/notice.js";

/** @import { Commands } from "./features/commands.js" */

/** A tap that has waited this long for a part of the page is answered with "One moment". */
const PATIENCE_MS = 1000;

/** @type {Promise<Commands> | undefined} */
let features;
/** @type {Commands | undefined} */
let commands;
/** Aborts when a wait is over, which takes "One moment" away. */
let wait = new AbortController();

on("busy", (isBusy) => {
  document.body.toggleAttribute("data-busy", isBusy);
  if (!isBusy) keepLastView(session.view);
});
applySettings();
onSettings(applySettings);

const table = createTable({
  act: play,
  command,
  busy(isOn) {
    session.isAnimated = isOn;
    setBusy("animation", isOn);
  },
  onStep: showState,
  isEngineReady,
  isCovered: () => Boolean(commands?.isPanelOpen()),
});

on("view", ({ view, arrival, steps }) => {
  table.show(view, arrival, steps);
  // A running engine confirms a move just after its first frame, and the words wait for that.
  if (!view.predicted || !isEngineReady()) showState();
  markOnce("cards");
});
on("lent", ({ view, isInstant }) => {
  // First, since this changes the room that the cards have.
  document.body.toggleAttribute("data-lent", Boolean(borrower()));
  table.show(view, isInstant ? "instant" : null);
  showState();
});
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
  if (steps && intent && "card" in intent) {
    const run = () => play({ op: "move", card: intent.card, to: Number(to), inSteps: true });
    const offer = { name: "confirm", text: () => t("carry.offer", { n: steps }), run, isMain: true, takesFocus: true };
    showMessage(() => problemText(problem), [offer], session.position.signal);
  } else if (problem.code !== "not_ready") showMessage(() => problemText(problem));
  else showMessage(engine.state === "failed" ? "failure" : "problem.not_ready", [], wait.signal);
});
on("changed", ({ answer, problem, text }) => {
  const { view, state } = session;
  const key = answer?.back;
  const back = key ? [{ name: "back", text: "offer.back", run: () => changeGame("resume", { key }) }] : [];
  const notice =
    answer?.notice &&
    view &&
    (() =>
      t(`outcome.${answer.notice}`, {
        name: dealName(view),
        score: state?.toBeat?.score ?? 0,
        moves: state?.toBeat?.moves ?? 0,
      }));
  if (problem) showMessage(() => `${text ? textOf(text) : ""} ${problemText(problem)}`.trim());
  else if (text ?? notice) showMessage(text ?? notice ?? "", back);
});
on("trouble", (trouble) => {
  const backup = { name: "backup", text: "offer.backup", run: () => command("backup") };
  const offer = trouble === "newer" ? reload("offer.update", "update") : backup;
  showWarning(trouble === "corrupt" ? trouble : "saving", trouble && `trouble.${trouble}`, [offer]);
  if (!trouble) showMessage("trouble.over");
});

document.addEventListener("click", ({ target }) => {
  const action = target instanceof Element && target.closest("button[data-action]")?.getAttribute("data-action");
  if (action === "undo" || action === "redo") play({ op: action });
  else if (action === "retry") engine.retry();
  else if (action && action !== "update") command(/** @type {"menu"} */ (action));
});
find("input[data-action=import]").addEventListener("change", () => busyWith(command("importChosen")));
document.addEventListener("visibilitychange", () => {
  setVisible(!document.hidden);
  keepLastView(session.view);
});
addEventListener("pagehide", ({ persisted }) => (persisted ? setPageLeft(true) : setVisible(false)));
addEventListener("pageshow", ({ persisted }) => {
  setPageLeft(false);
  if (persisted) setVisible(true);
});

session.isVisible = !document.hidden;
busyWith(showLastView().then(begin));

function begin() {
  openLink(start);
  addEventListener("hashchange", () => location.hash && openLink((text) => ask("link", { text })));
}

/** The first frame has the cards and nothing else. Words, the felt's shading and even the database wait for it. */
async function showLastView() {
  const view = lastView(location.hash.slice(1), !isServedFromStore());
  if (!view) return;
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
function openLink(open) {
  const { hash } = location;
  const tell = (/** @type {Awaited<ReturnType<typeof start>>} */ reply) => {
    emit("changed", { ...reply, text: reply.problem && "link.bad" });
    if (hash && location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
  };
  busyWith(open(hash.slice(1)).then(tell));
}

/** @param {import("./generated/messages.js").Intent} intent */
function play(intent) {
  const meant = settings.carryAtOnce && "card" in intent ? { ...intent, inSteps: true } : intent;
  if (borrower()) return borrower()?.act(meant);
  if (settings.strict && (intent.op === "undo" || intent.op === "redo")) return showMessage("strict.refused");
  emit("player", intent);
  dismissMessage();
  return act(meant);
}

/** @param {"menu" | "hint" | "new" | "again" | "keys" | "backup" | "importChosen"} name */
async function command(name) {
  if (name === "hint" && borrower()) return void borrower()?.hint();
  if (name !== "keys") endLoan();
  await (commands ?? (await waitFor(loadFeatures(), name !== "importChosen")))?.[name]();
}

function loadFeatures() {
  features ??= busyWith(
    Promise.all([import("./features.js"), addStyles("#panel-styles")]).then(([{ wire }]) => {
      commands = wire(table, waitFor);
      return commands;
    }),
  );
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
  const loading = part.catch(() => void showMessage("failure.part", [reload("table.retry")]));
  busyWith(loading.then(afterFrame));
  const loaded = await loading;
  clearTimeout(slow);
  if (isEngineReady()) endWait();
  return isDropped ? undefined : loaded;
}

function endWait() {
  wait.abort();
  wait = new AbortController();
}

/** Files that cannot be had may have gone with their release. Then no retry helps, and a reload does. */
async function meetNewRelease() {
  if (await isSuperseded()) flush().then(() => location.reload());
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
    print: settings.print,
    strict: settings.strict,
    hideScore: settings.hideScore,
  });
  translatePage();
  showState();
}

/** All but the cards: the counters, the page's state and the table's invisible layer. */
function showState() {
  const [{ state }, view] = [session, session.view && table.shown()];
  if (view) table.describe();
  const game = borrower() ? session.view : view;
  const standing = !game ? "loading" : game.won ? "won" : state?.stuck && !game.predicted ? "stuck" : "playing";
  showCounters(view, { standing, engine: engine.state, title: borrower()?.title?.() });
}

/** The moments of start-up that the benchmark reads. @param {string} name */
function markOnce(name) {
  if (!performance.getEntriesByName(name, "mark").length) performance.mark(name);
}
