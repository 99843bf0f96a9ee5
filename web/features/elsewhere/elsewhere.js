// Games from elsewhere and out again: a position to tap in or paste, a game to follow card by card, and one to copy.

import { changeGame, currentMode } from "../../session/mode.js";
import en from "../../texts/elsewhere.en.js";
import nb from "../../texts/elsewhere.nb.js";
import { addTexts, t } from "../../texts/texts.js";
import { mainButton, note } from "../../ui/controls.js";
import { closePanel, closing, openPanel } from "../../ui/dialog.js";
import { el, setText } from "../../ui/dom.js";
import { showMessage } from "../../ui/notice.js";
import { TEXT_BOX } from "./paste.js";

addTexts({ en, nb });

export { enter, resumeEditor } from "./editor.js";
export { paste, previewFile } from "./paste.js";
export { askCard } from "./picker.js";

/** A game that has just been dealt elsewhere. @param {string} variant */
export const follow = (variant) => closing(() => changeGame("follow", { variant }))();

/**
 * Copy the position on the table, or one on the analysis board. It is shown first, since a page may copy only just after a tap.
 * @type {(key?: string, index?: number) => Promise<unknown>}
 */
export async function copy(key, index = -1) {
  closePanel();
  const text = await currentMode().ask("columns", { key: key ?? null, index });
  const rows = text.trim().split("\n").length;
  const shown = el("textarea", { ...TEXT_BOX, rows, readonly: true, "aria-label": t("copy.title") }, text);
  const status = el("p", { class: "note", role: "alert" });

  async function toClipboard() {
    try {
      await navigator.clipboard.writeText(shown.value);
      closePanel();
      showMessage(currentMode(), "copy.done");
    } catch {
      shown.select();
      setText(status, t("copy.by_hand"));
    }
  }

  const foot = () => mainButton("copy", t("copy.button"), toClipboard);
  return openPanel("copy", () => [note(t("copy.how")), shown, status], foot);
}
