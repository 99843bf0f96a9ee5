// Games from elsewhere and out again: a box to paste into, a game to follow card by card, and a position to copy.

import VARIANTS from "../../generated/variants.js";
import { busyWith } from "../../session/events.js";
import { changeGame, currentMode } from "../../session/mode.js";
import en from "../../texts/elsewhere.en.js";
import nb from "../../texts/elsewhere.nb.js";
import { addTexts, t } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { mainButton, note, variantPicker } from "../../ui/controls.js";
import { closePanel, closing, openPanel } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/dom.js";
import { showMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";

const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off", wrap: "off" };
const TEXT_BOX = { class: "typed", "data-name": "text", ...AS_TYPED };

addTexts({ en, nb });

/** What was typed outlasts its panel, since a whole table is much to type. */
const box = el("textarea", { ...TEXT_BOX, rows: 8, "aria-describedby": "paste-error" });
box.placeholder = "?? ?? ?? ?? ?? 9♣\n?? ?? ?? ?? ?? 10h 9h\n…\nstock: 50";

export { askCard } from "./picker.js";

export function paste() {
  const followable = VARIANTS.filter(({ showsOnlyTops }) => showsOnlyTops).map(({ id }) => id);
  const chosen = { pasted: "", followed: followable[0] };
  const error = el("p", { id: "paste-error", class: "warning", role: "alert" });
  let isOpening = false;

  async function open() {
    if (isOpening) return;
    isOpening = true;
    setText(error, "");
    /** @param {import("../../generated/messages.js").Problem} problem */
    function onRefusal(problem) {
      setText(error, problemText(problem));
      error.scrollIntoView({ block: "nearest" });
    }
    await commands.openFile(new File([box.value], t("paste.name")), { variant: chosen.pasted || null, onRefusal });
    isOpening = false;
    if (!error.textContent && !scope.hasEnded) closePanel();
  }

  function content() {
    box.ariaLabel = t("paste.label");
    const follow = closing(() => changeGame("follow", { variant: chosen.followed }));
    const choose = (/** @type {string} */ followed) => Object.assign(chosen, { followed });
    const picker = variantPicker(chosen.followed, choose, { name: "followed", ids: followable });
    return [
      note(t("paste.how")),
      box,
      error,
      variantPicker(chosen.pasted, (pasted) => Object.assign(chosen, { pasted }), { none: t("paste.infer") }),
      note(t("paste.forms")),
      el("h3", {}, t("follow.title")),
      note(t("follow.how")),
      el("div", { class: "follow" }, picker, button("follow", t("follow.start"), follow)),
    ];
  }

  const { scope } = openPanel("paste", content, () => [
    button("chooseFile", t("paste.file"), closing(commands.chooseFile)),
    mainButton("open", t("paste.open"), () => busyWith(open())),
  ]);
}

/**
 * Copy the position on the table, or one of a timeline. It is shown first, since a page may copy only just after a tap.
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
