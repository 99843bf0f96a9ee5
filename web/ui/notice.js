// The message line and its buttons, which are called offers. Most of what it says is Python's. The page has its own for
// what only it knows: a passing message, and warnings, which stay until they are closed or no longer hold.

import { textOf } from "../texts/texts.js";
import { button, find, keepingFocus, setText } from "./dom.js";
import { absorbSecondTap } from "./double-tap.js";

/** @import { LateText } from "../texts/texts.js" */
/**
 * @typedef {object} Button
 * @property {string} name
 * @property {LateText} text
 * @property {() => unknown} run
 * @property {LateText | undefined} [label]
 * @property {string | undefined} [action]
 * @property {import("../generated/messages.js").Offer["look"]} [look]
 */
/** @typedef {{ text: LateText, offers: Button[] }} Notice */

const PASSING_MS = 7000;
const MS_A_LETTER = 90;
const NAMED_COLUMN = /(column|kolonne) \d/i;
const message = find("#message");
const offerBox = find("#offers");

/** @type {Notice} */
let pythons = { text: () => "", offers: [] };
/** @type {Notice | undefined} */
let passing;
let timer = 0;
/** @type {Map<string, Notice>} */
const warnings = new Map();
/** News that waits until nothing else is said. @type {Notice[]} */
const waiting = [];
/** @type {Button[]} */
let shownOffers = [];

/** How long it takes to read what is being said. */
export const readingMs = () => Math.max(PASSING_MS, MS_A_LETTER * message.textContent.length);

/** @type {(run: () => unknown) => Button} */
export const closeOffer = (run) => ({ name: "close", text: () => "×", label: "close", run });

/** @param {Notice} notice */
export function showPythons(notice) {
  pythons = notice;
  drawNotice();
}

/**
 * It goes with the player's next command. If it offers nothing, it also goes once there has been time to read it.
 * @type {(text: LateText, offers?: Button[]) => void}
 */
export function showMessage(text, offers = []) {
  passing = { text, offers };
  drawNotice();
  clearTimeout(timer);
  if (!offers.length) timer = window.setTimeout(dismissMessage, readingMs());
}

export function dismissMessage() {
  if (!passing) return;
  passing = undefined;
  drawNotice();
}

/** Say something without pushing aside what the player is reading. @type {typeof showMessage} */
export function showMessageWhenQuiet(text, offers = []) {
  waiting.push({ text, offers });
  drawNotice();
}

/** @type {(topic: string, text: LateText | null, offers?: Button[]) => void} */
export function showWarning(topic, text, offers = []) {
  if (text) warnings.set(topic, { text, offers: [...offers, closeOffer(() => showWarning(topic, null))] });
  else warnings.delete(topic);
  drawNotice();
}

export function drawNotice() {
  const isQuiet = !passing && !warnings.size && !textOf(pythons.text) && !pythons.offers.length;
  const news = isQuiet && waiting.shift();
  if (news) return showMessage(news.text, news.offers);
  // An offer is never shown without its own words.
  const showsPythons = !passing || pythons.offers.length > 0;
  const said = [...warnings.values(), passing, showsPythons && pythons].flatMap((notice) => notice || []);
  const texts = said.map(({ text }) => textOf(text));
  setText(message, texts.filter(Boolean).join(" "));
  showOffers(said.flatMap(({ offers }) => offers));
  message.style.setProperty("--letters", String(message.textContent.length));
  document.body.toggleAttribute("data-names-column", NAMED_COLUMN.test(message.textContent));
}

/**
 * Buttons are kept while the same offers stand, so that one is never swapped under a finger or loses the focus.
 * @param {Button[]} offers
 */
function showOffers(offers) {
  const isSame = offers.length === shownOffers.length && offers.every(({ name }, i) => name === shownOffers[i].name);
  shownOffers = offers;
  if (!isSame) {
    const buttons = offers.map(({ name, action, look }, i) => {
      const isMain = look === "main" || look === "focused";
      return button(name, "", () => take(i), { "data-action": action, class: isMain ? "button primary" : "button" });
    });
    keepingFocus(offerBox, () => offerBox.replaceChildren(...buttons));
    const isAtCards = document.activeElement?.matches("#columns :focus-visible");
    if (isAtCards) buttons[offers.findIndex(({ look }) => look === "focused")]?.focus();
  }
  for (const [index, { text, label }] of offers.entries()) {
    Object.assign(offerBox.children[index], { textContent: textOf(text), ariaLabel: label ? textOf(label) : null });
  }
}

/** @param {number} index */
function take(index) {
  const { run, look } = shownOffers[index];
  if (look !== "control") absorbSecondTap();
  dismissMessage();
  run();
}
