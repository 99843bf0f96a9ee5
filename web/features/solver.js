// The solver in the page: whether the game can be won, how, and where it last could.

import { runJob } from "../session/jobs.js";
import { currentMode, gameAt } from "../session/mode.js";
import { Scope } from "../session/scope.js";
import { session } from "../session/session.js";
import { moveText, sentences } from "../texts/coaching.js";
import { t, textOf } from "../texts/texts.js";
import { chanceText, variantOf } from "../texts/wording.js";
import { cancelOffer, dismissMessage, pinMessage, showMessage } from "../ui/notice.js";
import { commands } from "./commands.js";

/** @import { MoveDescription, Permit, Verdict } from "../generated/messages.js" */

const SECONDS = 15;

/**
 * The win last found: the position that it has come to, and how many of its moves led there.
 * @type {{ key: string, line: MoveDescription[], done: number } | undefined}
 */
let knownWin;
/** The scope of the search that the player is waiting for. */
let search = new Scope();

const showOffer = { name: "show", text: "menu.showSolution", run: showSolution };
const newGameOffer = { name: "new", text: "new.title", run: commands.again, isMain: true };

export async function canWin() {
  const win = await findWin(await commands.askPermit(currentMode(), "solver"));
  if (win) showVerdict(win.key, () => t("solver.winnable", { n: win.line.length - win.done }), showOffer);
}

export async function showSolution() {
  const permit = await commands.askPermit(currentMode(), "solution");
  const win = await findWin(permit);
  if (!win) return;
  const next = () => {
    const step = win.line.at(win.done);
    const count = { done: win.done + 1, n: win.line.length };
    return step && { move: step.move, text: () => t("solver.showing", { ...count, move: moveText(step) }) };
  };
  const onPlayed = (/** @type {string} */ key) => Object.assign(win, { key, done: win.done + 1 });
  commands.playBack({ permit, next, onPlayed, text: "solver.assisted" });
}

export async function rescue() {
  const permit = await commands.askPermit(currentMode(), "solver");
  const found = await runJob(beginSearch(permit), "rescue", { permit });
  if (!found || found.index === null) {
    return showVerdict(permit.key, found?.proved ? "solver.never" : "solver.none_known", newGameOffer);
  }
  search.end();
  const { index, line, undos } = found;
  const key = undos ? await currentMode().ask("rewind", { key: permit.key, index }) : permit.key;
  knownWin = { key, line, done: 0 };
  showVerdict(key, undos ? () => t("solver.rescued", { n: undos }) : "solver.already", showOffer);
}

/** Undefined if there is none, and then the player has been told why. @param {Permit} permit */
async function findWin(permit) {
  if (knownWin?.key === permit.key) return knownWin;
  if (permit.hasUnknownCards) return survey(permit);
  const found = await runJob(beginSearch(permit), "solve", { permit }, { seconds: SECONDS });
  const { verdict = "unknown", line = [] } = found ?? {};
  knownWin = verdict === "winnable" ? { key: permit.key, line, done: 0 } : undefined;
  const wayOn = session.view?.canUndo ? { name: "rescue", text: "offer.rescue", run: rescue } : newGameOffer;
  if (!knownWin) showVerdict(permit.key, `solver.${verdict}`, wayOn);
  return knownWin;
}

/**
 * With cards unknown, the solver tries their orders until it has tried all, or the player stops it.
 * @type {(permit: Permit) => Promise<undefined>}
 */
async function survey(permit) {
  const scope = beginSearch(permit);
  const plan = { name: "plan", text: "orders.plan", run: commands.hint, isMain: true };
  /** @type {Verdict | null} */
  let latest = null;
  let tried = 0;

  function conclude() {
    scope.end();
    showMessage(gameAt(permit.key), () => ordersText(latest), latest?.verdict === "lost" ? [] : [plan]);
  }

  /** @param {Verdict | null} answer */
  function onAnswer(answer) {
    latest = answer;
    const { winnable = 0, lost = 0, unknown = 0 } = answer?.orders ?? {};
    if (winnable + lost + unknown === tried) return;
    tried = winnable + lost + unknown;
    dismissMessage();
    const text = () => `${ordersText(answer)} ${t("orders.working")}`;
    pinMessage(scope, "mode", text, [{ name: "stop", text: "playback.stop", run: conclude }, plan]);
  }

  await runJob(scope, "solve", { permit }, { priority: "shown", onAnswer });
  conclude();
  return undefined;
}

/** @param {Verdict | null} found */
function ordersText(found) {
  if (!found?.orders) return t("solver.unknown");
  const { winnable, lost, unknown, chance } = found.orders;
  const counts = { winnable, lost, unknown, n: winnable + lost + unknown };
  const hasChance = found.verdict !== "lost" && variantOf(session.view?.variant).hasChance;
  return sentences(
    t(`orders.${found.verdict}`, counts),
    hasChance && t("orders.chance", { share: chanceText(chance) }),
  );
}

/** It takes the place of any other search, and can be cancelled. @param {Permit} permit */
function beginSearch({ key }) {
  search.end();
  search = gameAt(key);
  showMessage(search, "solver.thinking", [cancelOffer(search.end)]);
  return search;
}

/** @type {(key: string, verdict: import("../texts/texts.js").Words, offer: import("../ui/notice.js").Offer) => void} */
function showVerdict(key, verdict, offer) {
  showMessage(gameAt(key), () => `${textOf(verdict)} ${t("solver.assisted")}`, [offer]);
}
