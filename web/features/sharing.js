// A game on its way to others or to another device: as a link with its QR code, as text, or as a file. And its landing there.

import { send } from "../session/commands.js";
import { busyWith } from "../session/events.js";
import { t } from "../texts/texts.js";
import { say } from "../texts/words.js";
import { explainedItem, items, mainButton, note, notReady, PRIMARY, sender, TEXT_BOX } from "../ui/controls.js";
import { el, setText, svg } from "../ui/dom.js";
import { closeOffer, dismissMessage, showMessage } from "../ui/notice.js";

/** @import { GameLanding, Invitation, Sharing } from "../generated/messages.js" */
/** @import { Panel } from "../ui/dialog.js" */

/** The blank border that a camera needs around a code, in its squares. */
const QUIET_ZONE = 4;

const addressOf = (/** @type {string} */ link) => new URL(`#${link}`, location.href).href;

/** @type {Panel<Sharing | null>} */
export function share(data, kept) {
  if (!data) return { body: [notReady()], foot: [] };
  const { deal, game, trouble, cards, match } = data;
  const main = game ?? cards;
  if (main) kept.link ??= linkWithCode(addressOf(main.link), game ? "share.wholeGame" : "share.cards");
  const others = items(
    match && explainedItem(match, { command: match === "sendLoss" ? "giveUp" : "match" }),
    game && cards && explainedItem("sendDeal", { command: "sendLink", values: [cards] }),
    explainedItem("copy"),
    explainedItem("exportGame"),
  );
  return {
    body: [note(say(deal)), trouble && el("p", { class: "warning" }, say(trouble)), kept.link, others],
    foot: [main && sender("sendLink", t("sendLink.title"), ["sendLink", main], PRIMARY)],
  };
}

/** @type {(address: string, about: string) => Node} */
function linkWithCode(address, about) {
  const select = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  const naming = {
    class: "text-field",
    "data-name": "link",
    "data-label": "share.link",
    "aria-label": t("share.link"),
  };
  const code = el("div", { class: "qr", "data-name": "qr" });
  busyWith(qrCode(address).then((drawn) => code.append(drawn)));
  const field = el("input", { ...naming, readonly: true, value: address, focus: select });
  return el("div", { class: "shared" }, code, el("p", { "data-text": about }, t(about)), field);
}

/** Or else a note on why there is none. @type {(address: string) => Promise<Node>} */
async function qrCode(address) {
  let library;
  let code;
  try {
    library = await import("../generated/qr.js");
    code = library.generate(address);
  } catch {
    return note(t(library ? "share.tooLongForCode" : "failure.part"));
  }
  let squares = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) squares += `M${x} ${y}h1v1h-1z`;
  }
  const side = code.size + 2 * QUIET_ZONE;
  const frame = {
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    role: "img",
    "aria-label": t("share.code"),
  };
  const picture = svg("svg", frame, svg("path", { d: squares }));
  picture.style.setProperty("--squares", String(side));
  return picture;
}

/** By the system's share sheet, or else the clipboard. @param {Invitation} invitation */
export async function sendLink({ link, words }) {
  // As one text: "Copy" in iOS's sheet drops a `url` that comes with a `text`.
  const text = `${say(words)} ${addressOf(link)}`;
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    tellOfLink(() => t("share.copied"));
  } catch {
    tellOfLink(() => text, true);
  }
}

/** In the panel, if that stays open. @type {(words: () => string, mustStay?: boolean) => void} */
function tellOfLink(words, mustStay = false) {
  showMessage(words, mustStay ? [closeOffer(dismissMessage)] : undefined);
  const panel = document.querySelector('dialog[open][data-panel="match"] .panel-body');
  panel?.parentElement?.querySelector(".told")?.remove();
  panel?.after(el("p", { class: "told", role: "alert" }, words()));
}

/** @type {Panel<GameLanding>} */
export function landing({ deal, standing, goingOn, watching }) {
  const body = [
    el("p", { class: "invitation" }, say(deal)),
    el("p", { "data-name": "standing" }, say(standing)),
    items(
      explainedItem("watchGame", { more: say(watching) }),
      explainedItem("continueGame", { more: say(goingOn) }),
      explainedItem("playDeal"),
    ),
  ];
  return { body };
}

/** The position as text. It is shown first, since a page may copy only just after a tap. @type {Panel<string>} */
export function copy(text) {
  const rows = text.trim().split("\n").length;
  const shown = el("textarea", { ...TEXT_BOX, rows, readonly: true, "aria-label": t("copy.title") }, text);
  const status = el("p", { class: "note", role: "alert" });

  async function toClipboard() {
    try {
      await navigator.clipboard.writeText(text);
      send("closePanel");
      showMessage("copy.done");
    } catch {
      shown.select();
      setText(status, t("copy.by_hand"));
    }
  }

  return { body: [note(t("copy.how")), shown, status], foot: [mainButton("copy", t("copy.button"), toClipboard)] };
}
