// Showing a game to others: as a link to its deal or to a win, as text, or as a file.

import { send } from "../session/commands.js";
import { t } from "../texts/texts.js";
import { say } from "../texts/words.js";
import { explainedItem, items, mainButton, note, notReady, TEXT_BOX } from "../ui/controls.js";
import { el, setText } from "../ui/dom.js";
import { closeOffer, dismissMessage, showMessage } from "../ui/notice.js";

/** @import { Invitation, Sharing } from "../generated/messages.js" */
/** @import { Panel } from "../ui/dialog.js" */

/** @type {Panel<Sharing | null>} */
export function share(data) {
  if (!data) return { body: [notReady()] };
  const link = data.invitation && explainedItem("sendLink", data.invitation);
  return { body: [note(say(data.deal)), items(link, explainedItem("copy"), explainedItem("exportGame"))] };
}

/** By the system's share sheet, or else the clipboard. @param {Invitation} invitation */
export async function sendLink({ link, words, isWin }) {
  const url = new URL(`#${link}`, location.href).href;
  const copied = isWin ? `${say(words)} ${url}` : url;
  try {
    return await navigator.share({ title: "Edderkopp", text: say(words), url });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(copied);
    showMessage(isWin ? "share.win_copied" : "share.copied");
  } catch {
    showMessage(() => copied, [closeOffer(dismissMessage)]);
  }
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
