// The message line and its buttons, which are called offers. A passing message lies over a pinned one, which returns
// when it has gone. Either ends with its scope, and at the latest with the mode in which it was shown.
// A warning is about the page and not about the table. It stays beside them until it is closed or no longer holds.

import { currentMode } from "../session/mode.js";
import { Scope } from "../session/scope.js";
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
/** @typedef {(typeof PINS)[number]} Pin */

const PASSING_MS = 7000;
const MS_A_LETTER = 90;
const SLOW_MS = 400;
/** Of the messages that are pinned, the first in this order shows. */
const PINS = /** @type {const} */ (["work", "mode", "ending", "news", "tip"]);
const box = find("#notice");
const message = find("#message");
const offerBox = find("#offers");

/** @type {Map<"passing" | Pin, Notice & { life: Scope }>} */
const messages = new Map();
/** @type {Map<string, Notice>} */
const warnings = new Map();
/** News that waits until nothing else is said. @type {Notice[]} */
const waiting = [];
/** @type {Offer[]} */
let shownOffers = [];

onSettings(render);
addEventListener("resize", place);

/** @type {(run: () => unknown) => Offer} */
export const closeOffer = (run) => ({ name: "close", text: () => "×", label: "close", run });

/** @type {(run: () => unknown) => Offer} */
export const cancelOffer = (run) => ({ name: "cancel", text: "cancel", run });

/**
 * Say something now. It goes with the player's next move. If it offers nothing, and its scope is the whole mode,
 * it also goes once there has been time to read it.
 * @type {(scope: Scope, text: Words, offers?: Offer[]) => void}
 */
export function showMessage(scope, text, offers = []) {
  const life = put(scope, "passing", { text, offers });
  if (scope !== currentMode() || offers.length) return;
  life.after(Math.max(PASSING_MS, MS_A_LETTER * textOf(text).length), life.end);
}

/**
 * Say something if a piece of work turns out to be slow. Returns the work's scope, to be ended when it is done.
 * @type {(parent: Scope, text: Words, mayCancel?: boolean) => Scope}
 */
export function showMessageIfSlow(parent, text, mayCancel) {
  const work = new Scope(parent);
  work.after(SLOW_MS, () => showMessage(work, text, mayCancel ? [cancelOffer(work.end)] : []));
  return work;
}

export const dismissMessage = () => messages.get("passing")?.life.end();

/** Say something while the scope lasts. @type {(scope: Scope, pin: Pin, text: Words, offers?: Offer[]) => void} */
export function pinMessage(scope, pin, text, offers = []) {
  const isUrgent = !scope.hasEnded && !messages.has(pin) && pin !== "tip" && pin !== "news";
  put(scope, pin, { text, offers });
  if (isUrgent && !messages.get("passing")?.offers.length) dismissMessage();
}

/** Say something without pushing aside what the player is reading. @type {(text: Words, offers?: Offer[]) => void} */
export function showMessageWhenQuiet(text, offers = []) {
  waiting.push({ text, offers });
  render();
}

/** @type {(topic: string, text: Words | null, offers?: Offer[]) => void} */
export function showWarning(topic, text, offers = []) {
  if (text) warnings.set(topic, { text, offers: [...offers, closeOffer(() => showWarning(topic, null))] });
  else warnings.delete(topic);
  render();
}

/** It replaces any other of its kind. @type {(scope: Scope, kind: "passing" | Pin, notice: Notice) => Scope} */
function put(scope, kind, notice) {
  const life = new Scope(scope, currentMode());
  if (life.hasEnded) return life;
  const replaced = messages.get(kind);
  messages.set(kind, { ...notice, life });
  replaced?.life.end();
  life.onEnd(() => {
    if (messages.get(kind)?.life !== life) return;
    messages.delete(kind);
    render();
  });
  render();
  return life;
}

function render() {
  const isQuiet = !messages.size && !warnings.size && currentMode().isHome;
  const news = isQuiet && waiting.shift();
  if (news) return showMessage(currentMode(), news.text, news.offers);
  const passing = messages.get("passing");
  const pin = PINS.find((name) => messages.has(name) && !(name === "tip" && warnings.size));
  const pinned = pin && messages.get(pin);
  // A game may be at its ending as it comes to the table, and "bring back" stays until a move: so show both.
  const showsPinned = !passing || (passing.offers[0]?.name === "back" && pinned?.offers.length);
  const said = [...warnings.values(), passing, showsPinned && pinned].flatMap((notice) => notice || []);
  // A passing message that offers nothing leaves the pinned one's buttons where they are.
  const keptOffers = showsPinned || passing?.offers.length ? [] : (pinned?.offers ?? []);
  setText(message, said.map(({ text }) => textOf(text)).join(" "));
  showOffers([...said.flatMap(({ offers }) => offers), ...keptOffers]);
  if (said.length || box.className) requestAnimationFrame(place);
}

/** What does not fit in the notice's own place goes to the foot of the table, where the columns make room. */
function place() {
  box.classList.remove("at-foot");
  box.classList.toggle("at-foot", box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
}

/**
 * Buttons are kept while the same offers stand, so that one is never swapped under a finger or loses the focus.
 * @param {Offer[]} offers
 */
function showOffers(offers) {
  const isSame = offers.length === shownOffers.length && offers.every(({ name }, i) => name === shownOffers[i].name);
  shownOffers = offers;
  if (!isSame) {
    const buttons = offers.map(({ name, action, isMain }, i) =>
      button(name, "", () => take(i), { "data-action": action, class: isMain ? "button primary" : "button" }),
    );
    keepingFocus(offerBox, () => offerBox.replaceChildren(...buttons));
    const isAtCards = document.activeElement?.matches("#columns :focus-visible");
    if (isAtCards) buttons[offers.findIndex(({ takesFocus }) => takesFocus)]?.focus();
  }
  for (const [index, { text, label }] of offers.entries()) {
    Object.assign(offerBox.children[index], { textContent: textOf(text), ariaLabel: label ? textOf(label) : null });
  }
}

/** @param {number} index */
function take(index) {
  const { run } = shownOffers[index];
  const pressed = offerBox.children[index];
  dismissMessage();
  run();
  if (!pressed.isConnected) absorbSecondTap();
}
