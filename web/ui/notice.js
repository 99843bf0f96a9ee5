// The message line and its buttons. A passing message lies over a standing one, which returns when it has gone.
// A warning stays beside either, until it is put away or no longer holds.

import { onSettings } from "../settings.js";
import { textOf } from "../texts/texts.js";
import { button, find, keepingFocus, setText } from "./dom.js";
import { absorbSecondTap } from "./double-tap.js";

/** @import { Words } from "../texts/texts.js" */
/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {Words} text
 * @property {() => unknown} run
 * @property {Words} [label]
 * @property {string | undefined} [action]
 * @property {boolean} [isMain]
 * @property {boolean} [takesFocus]  From a player who is at the cards with the keyboard.
 */
/** @typedef {{ text: Words, offers: Offer[] }} Notice */

const PASSING_MS = 7000;
const box = find("#notice");
const message = find("#message");
const offers = find("#offers");

/** @type {Notice | null} */
let passing = null;
/** @type {Map<string, Notice>} */
const warnings = new Map();
/** The first of these that is set shows. @type {Record<"loan" | "playback" | "work" | "ending" | "news" | "tip", Notice | null>} */
const standing = { loan: null, playback: null, work: null, ending: null, news: null, tip: null };
/** News that waits its turn. @type {Notice[]} */
const waiting = [];
/** @type {Offer[]} */
let shownOffers = [];
let timer = 0;

onSettings(render);
addEventListener("resize", place);
addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && passing && !(target instanceof Element && target.closest("dialog"))) dismissMessage();
});

/** @type {(run: () => unknown) => Offer} */
export const closeOffer = (run) => ({ name: "close", text: () => "×", label: "close", run });

/**
 * Say something now. It goes with the player's next move, or by itself if it offers nothing and has no `until`.
 * @type {(text: Words, offers?: Offer[], until?: AbortSignal) => void}
 */
export function showMessage(text, offered = [], until = undefined) {
  const said = { text, offers: offered };
  clearTimeout(timer);
  passing = said;
  until?.addEventListener("abort", () => passing === said && dismissMessage());
  if (!offered.length && !until) timer = setTimeout(dismissMessage, Math.max(PASSING_MS, 90 * textOf(text).length));
  render();
}

/** Say something without pushing aside what the player is reading. @type {(text: Words, offers?: Offer[]) => void} */
export function showMessageWhenQuiet(text, offered = []) {
  waiting.push({ text, offers: offered });
  if (!passing) dismissMessage();
}

/** @type {(topic: string, text: Words | null, offers?: Offer[]) => void} */
export function showWarning(topic, text, offered = []) {
  if (text) warnings.set(topic, { text, offers: [...offered, closeOffer(() => showWarning(topic, null))] });
  else warnings.delete(topic);
  render();
}

export function dismissMessage() {
  clearTimeout(timer);
  passing = null;
  const next = warnings.size || Object.values(standing).some(Boolean) ? undefined : waiting.shift();
  if (next) showMessage(next.text, next.offers);
  else render();
}

/** @type {(kind: keyof typeof standing, text: Words | null, offers?: Offer[]) => void} */
export function pinMessage(kind, text, offered = []) {
  if (!text && !standing[kind]) return;
  if (text && !standing[kind] && kind !== "tip" && kind !== "news" && !passing?.offers.length) passing = null;
  standing[kind] = text ? { text, offers: offered } : null;
  if (text || passing) render();
  else dismissMessage();
}

function render() {
  const base = Object.values(standing).find((notice) => notice && !(warnings.size && notice === standing.tip));
  // A game may be at its ending as it comes to the table, and "bring back" stays until a move: so show both.
  const isBeside = !passing || (passing.offers[0]?.name === "back" && base?.offers.length);
  const shown = [...warnings.values(), passing, isBeside ? base : null].flatMap((notice) => notice ?? []);
  const text = shown.map((notice) => textOf(notice.text)).join(" ");
  setText(message, text);
  showOffers(
    [...shown, ...(base && !isBeside && !passing?.offers.length ? [base] : [])].flatMap((each) => each.offers),
  );
  if (shown.length || box.className) requestAnimationFrame(place);
}

/** What does not fit in the notice's own place goes to the foot of the table, where the columns make room. */
function place() {
  box.classList.remove("at-foot");
  box.classList.toggle("at-foot", box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
}

/**
 * Buttons are kept while the same offers stand, so that one is never swapped under a finger or loses the focus.
 * @param {Offer[]} next
 */
function showOffers(next) {
  const isSame = next.length === shownOffers.length && next.every(({ name }, i) => name === shownOffers[i].name);
  shownOffers = next;
  if (!isSame) {
    const buttons = next.map(({ name, action, isMain }, i) =>
      button(name, "", () => take(i), { "data-action": action, class: isMain ? "button primary" : "button" }),
    );
    keepingFocus(offers, () => offers.replaceChildren(...buttons));
    const isAtCards = document.activeElement?.matches("#columns :focus-visible");
    if (isAtCards) buttons[next.findIndex(({ takesFocus }) => takesFocus)]?.focus();
  }
  for (const [index, { text, label }] of next.entries()) {
    Object.assign(offers.children[index], { textContent: textOf(text), ariaLabel: label ? textOf(label) : null });
  }
}

/** @param {number} index */
function take(index) {
  const [{ run }, pressed] = [shownOffers[index], offers.children[index]];
  dismissMessage();
  run();
  if (!pressed.isConnected) absorbSecondTap();
}
