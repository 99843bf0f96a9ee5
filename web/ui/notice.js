// The message line and its buttons. A passing message lies over a standing one, which returns when it has gone.

import { onSettings } from "../settings.js";
import { button, find } from "./dom.js";

/** @typedef {{ text: string, run: () => unknown, name?: string, label?: string, action?: string }} Offer */
/** @typedef {{ text: string, offers: Offer[] }} Notice */

const PASSING_MS = 7000;
const message = find("#message");
const offers = find("#offers");

/** @type {Notice | null} */
let passing = null;
/** The first of these that is set shows. @type {Record<"playback" | "ending" | "tip", (() => Notice) | null>} */
const standing = { playback: null, ending: null, tip: null };
/** News that waits its turn. @type {Notice[]} */
const waiting = [];
/** @type {Offer[]} */
let shownOffers = [];
let timer = 0;

onSettings(render);

/**
 * Say something now. It goes with the player's next move, or by itself if it is not lasting and offers nothing.
 * @param {string} text
 * @param {Offer[]} [offered]
 * @param {{ lasting?: boolean }} [options]
 */
export function say(text, offered = [], { lasting = offered.length > 0 } = {}) {
  clearTimeout(timer);
  passing = { text, offers: offered };
  if (!lasting) timer = setTimeout(dismiss, Math.max(PASSING_MS, 90 * text.length));
  render();
}

/**
 * Say something that can wait, without pushing aside what the player is reading.
 * @param {string} text
 * @param {Offer[]} [offered]
 */
export function sayWhenQuiet(text, offered = []) {
  waiting.push({ text, offers: offered });
  if (!passing) dismiss();
}

export function dismiss() {
  clearTimeout(timer);
  passing = null;
  const next = standing.playback || standing.ending ? undefined : waiting.shift();
  if (next) say(next.text, next.offers);
  else render();
}

/**
 * @param {keyof typeof standing} kind
 * @param {(() => Notice) | null} notice  Called each time that it is shown, so it follows the language.
 */
export function stand(kind, notice) {
  if (!notice && !standing[kind]) return;
  standing[kind] = notice;
  if (notice && kind !== "tip" && !passing?.offers.length) passing = null;
  render();
}

function render() {
  const base = Object.values(standing).find(Boolean)?.();
  let shown = passing ?? base ?? { text: "", offers: [] };
  if (passing && base && !passing.offers.length) shown = { text: passing.text, offers: base.offers };
  // A game may be at its ending as it comes to the table, and "bring back" stays until a move: so show both.
  if (passing?.offers[0]?.name === "back" && base?.offers.length) {
    shown = { text: `${passing.text} ${base.text}`, offers: [...passing.offers, ...base.offers] };
  }
  if (message.textContent !== shown.text) message.textContent = shown.text;
  showOffers(shown.offers);
}

/**
 * Buttons are kept while the same offers stand, so that one is never swapped under a finger or loses the focus.
 * @param {Offer[]} next
 */
function showOffers(next) {
  const isSame =
    next.length === shownOffers.length && next.every(({ name }, i) => name && name === shownOffers[i].name);
  shownOffers = next;
  if (!isSame) {
    const made = next.map(({ name, action }, i) =>
      button(name ?? "offer", "", () => take(i), { "data-action": action }),
    );
    offers.replaceChildren(...made);
  }
  for (const [index, { text, label = null }] of next.entries()) {
    Object.assign(offers.children[index], { textContent: text, ariaLabel: label });
  }
}

/** @param {number} index */
function take(index) {
  const { run } = shownOffers[index];
  dismiss();
  run();
}
