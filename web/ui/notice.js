// The message line and its buttons. A passing message lies over a standing one, which returns when it has gone.
// A warning stays beside either, until it is put away or no longer holds.

import { onSettings } from "../settings.js";
import { worded } from "../texts/texts.js";
import { button, find } from "./dom.js";

/** @import { Words } from "../texts/texts.js" */
/** @typedef {{ name: string, text: Words, run: () => unknown, label?: Words, action?: string }} Offer */
/** @typedef {{ text: Words, offers: Offer[] }} Notice */

const PASSING_MS = 7000;
const message = find("#message");
const offers = find("#offers");

/** @type {Notice | null} */
let passing = null;
/** @type {Notice | null} */
let warning = null;
/** The first of these that is set shows. @type {Record<"playback" | "work" | "ending" | "tip", Notice | null>} */
const standing = { playback: null, work: null, ending: null, tip: null };
/** News that waits its turn. @type {(Notice & { onSaid?: () => void })[]} */
const waiting = [];
/** @type {Offer[]} */
let shownOffers = [];
let timer = 0;

onSettings(render);

/**
 * Say something now. It goes with the player's next move, or by itself if it offers nothing and has no `until`.
 * @type {(text: Words, offers?: Offer[], until?: AbortSignal) => void}
 */
export function say(text, offered = [], until = undefined) {
  const said = { text, offers: offered };
  clearTimeout(timer);
  passing = said;
  until?.addEventListener("abort", () => passing === said && dismiss());
  if (!offered.length && !until) timer = setTimeout(dismiss, Math.max(PASSING_MS, 90 * worded(text).length));
  render();
}

/**
 * Say something that can wait, without pushing aside what the player is reading.
 * @type {(text: Words, offers?: Offer[], onSaid?: () => void) => void}
 */
export function sayWhenQuiet(text, offered = [], onSaid = undefined) {
  waiting.push({ text, offers: offered, onSaid });
  if (!passing) dismiss();
}

/** @type {(text: Words | null, offers?: Offer[]) => void} */
export function warn(text, offered = []) {
  warning = text ? { text, offers: [...offered, { name: "close", text: "close", run: () => warn(null) }] } : null;
  render();
}

export function dismiss() {
  clearTimeout(timer);
  passing = null;
  const next = warning || standing.playback || standing.work || standing.ending ? undefined : waiting.shift();
  if (next) say(next.text, next.offers);
  else render();
  next?.onSaid?.();
}

/** @type {(kind: keyof typeof standing, text: Words | null, offers?: Offer[]) => void} */
export function stand(kind, text, offered = []) {
  if (!text && !standing[kind]) return;
  if (text && !standing[kind] && kind !== "tip" && !passing?.offers.length) passing = null;
  standing[kind] = text ? { text, offers: offered } : null;
  render();
}

function render() {
  const base = Object.values(standing).find((notice) => notice && !(warning && notice === standing.tip));
  // A game may be at its ending as it comes to the table, and "bring back" stays until a move: so show both.
  const isBeside = !passing || (passing.offers[0]?.name === "back" && base?.offers.length);
  const shown = [warning, passing, isBeside ? base : null].flatMap((notice) => notice ?? []);
  const text = shown.map((notice) => worded(notice.text)).join(" ");
  if (message.textContent !== text) message.textContent = text;
  showOffers(
    [...shown, ...(base && !isBeside && !passing?.offers.length ? [base] : [])].flatMap((each) => each.offers),
  );
}

/**
 * Buttons are kept while the same offers stand, so that one is never swapped under a finger or loses the focus.
 * @param {Offer[]} next
 */
function showOffers(next) {
  const isSame = next.length === shownOffers.length && next.every(({ name }, i) => name === shownOffers[i].name);
  shownOffers = next;
  if (!isSame) {
    offers.replaceChildren(
      ...next.map(({ name, action }, i) => button(name, "", () => take(i), { "data-action": action })),
    );
  }
  for (const [index, { text, label }] of next.entries()) {
    Object.assign(offers.children[index], { textContent: worded(text), ariaLabel: label ? worded(label) : null });
  }
}

/** @param {number} index */
function take(index) {
  const { run } = shownOffers[index];
  dismiss();
  run();
}
