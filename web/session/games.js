// The ways in which another game comes to the table. None asks first, and each can be taken back.

import { t } from "../texts/texts.js";
import { dealName, problemText } from "../texts/wording.js";
import { say } from "../ui/notice.js";
import { busyWith } from "./busy.js";
import { replaceGame, session, settled } from "./session.js";

/** @typedef {import("./kept.js").Kept} Kept */

/**
 * @param {string} variant
 * @param {number} [number]  A random deal if left out.
 * @param {string} [text]  What to tell the player.
 */
export function startGame(variant, number, text) {
  return replace(() => ({ request: { op: "new", variant, number } }), text);
}

/**
 * Open a deal, or carry on with it if it is the game in progress.
 * @param {{ variant: string, number: number }} deal
 */
export function openDeal({ variant, number }) {
  return replace((table) => {
    const isInProgress = table?.game.variant === variant && table.game.number === number && !table.view.won;
    return isInProgress ? null : { request: { op: "new", variant, number } };
  });
}

/**
 * The deal that a link or a typed text names.
 * @param {string} text  Such as "spider2/617".
 * @returns {Promise<{ variant: string, number: number, problem?: import("../types.js").Problem }>}
 */
export function identify(text) {
  return busyWith(settled().then(() => session.ask({ op: "identify", text })));
}

/** Open the deal in the address, and take it out of there: a reload must not displace a later game. */
export async function openLink() {
  const { hash } = location;
  if (!hash) return;
  const deal = await identify(decoded(hash.slice(1)));
  if (deal.problem) say(`${t("link.bad")} ${problemText(deal.problem)}`);
  else await openDeal(deal);
  if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
}

/** The same game from its opening. It keeps its id, so it still counts once. */
export function restart() {
  return replace((table) => {
    if (!table?.game.moves) return null;
    const { id, hints, assisted, restarts } = table.game;
    return { request: fromOpening(table.game), notes: { id, hints, assisted, restarts: restarts + 1 } };
  }, t("game.restarted"));
}

/**
 * A past deal, as a new game.
 * @param {Kept} game
 */
export function playAgain(game) {
  return replace(() => ({ request: fromOpening(game) }));
}

/**
 * Carry on with a kept game.
 * @param {Kept} game
 * @param {string} [text]
 */
export function bringBack(game, text = t("game.back", { name: dealName(game) })) {
  return replace(() => ({ request: { op: "open", record: game }, notes: game }), text);
}

/**
 * @param {Parameters<typeof replaceGame>[0]} choose
 * @param {string} [text]
 */
async function replace(choose, text) {
  const { problem, displaced } = await replaceGame(choose);
  const now = session.table?.game;
  if (problem) say(problemText(problem));
  else if (displaced && now && (displaced.id !== now.id || displaced.moves !== now.moves)) {
    const back = { text: t("offer.back"), name: "back", run: () => bringBack(displaced) };
    say(text ?? t("game.new"), [back]);
  } else if (text && displaced) say(text);
}

/** @param {Kept} game */
function fromOpening(game) {
  return { op: "open", record: { ...game, moves: "" } };
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
