// The box to paste a game into. A position goes on to the editor, after any question that its text leaves open.

import { busyWith } from "../../session/events.js";
import { currentMode } from "../../session/mode.js";
import { drawColumns } from "../../table/paint/picture.js";
import { t } from "../../texts/texts.js";
import { problemText, variantOf } from "../../texts/wording.js";
import { items, mainButton, note, variantPicker } from "../../ui/controls.js";
import { closePanel, closing, openPanel } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/dom.js";
import { commands } from "../commands.js";
import { draft, keepDraft } from "./draft.js";
import { openEditor } from "./editor.js";

/** @import { Entry, Preview, Problem } from "../../generated/messages.js" */

const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off", wrap: "off" };
export const TEXT_BOX = { class: "typed", "data-name": "text", ...AS_TYPED };
/** A longer text is a backup or a mistake, and is not kept for a reload. */
const MOST_KEPT = 20_000;
const PICTURE_CARD_WIDTH = 24;

const box = el("textarea", { ...TEXT_BOX, rows: 8, "aria-describedby": "paste-error" });
box.placeholder = "?? ?? ?? ?? ?? 9♣\n?? ?? ?? ?? ?? 10h 9h\n…\nstock: 50";
box.addEventListener("input", () => keepDraft({ text: box.value.length > MOST_KEPT ? "" : box.value }));

export function paste() {
  const error = el("p", { id: "paste-error", class: "warning", role: "alert" });
  let isOpening = false;
  box.value = String(draft.text ?? "");

  /** @param {string} text */
  function complain(text) {
    isOpening = false;
    setText(error, text);
    error.scrollIntoView({ block: "nearest" });
  }

  async function open() {
    if (isOpening) return;
    if (!box.value.trim()) return complain(t("paste.empty"));
    isOpening = true;
    setText(error, "");
    const variant = draft.variant || null;
    const onRefusal = (/** @type {Problem} */ problem) => complain(problemText(problem));
    const readings = await scope.ask("preview", { text: box.value, variant }, onRefusal);
    if (readings.length) return askWhichWay(readings);
    await busyWith(commands.openFile(new File([box.value], t("paste.name")), { variant, onRefusal }));
    isOpening = false;
    if (!error.textContent && !scope.hasEnded) closePanel();
  }

  function content() {
    box.ariaLabel = t("paste.label");
    const picker = variantPicker(draft.variant ?? "", (variant) => keepDraft({ variant }), { none: t("paste.infer") });
    return [note(t("paste.how")), box, error, picker, note(t("paste.forms"))];
  }

  const { scope } = openPanel("paste", content, () => [
    button("chooseFile", t("paste.file"), closing(commands.chooseFile)),
    mainButton("open", t("paste.open"), open),
  ]);
}

/** An imported file that can be read in two ways. @param {File} file */
export async function previewFile(file) {
  askWhichWay(await currentMode().ask("preview", { text: await file.text() }));
}

/** @param {Preview[]} readings */
function askWhichWay(readings) {
  if (readings.length === 1) return askSuits(readings[0]);
  const choice = (/** @type {Preview} */ reading, /** @type {number} */ place) => {
    const label = [picture(reading.entry), t(reading.isRows ? "paste.asRows" : "paste.asColumns")];
    return button(`reading-${place}`, label, () => askSuits(reading), { class: "item reading" });
  };
  return openPanel("which", () => [note(t("which.note")), items(...readings.map(choice))]);
}

/** @param {Preview} reading */
function askSuits({ entry, fault, variants }) {
  const show = (/** @type {string} */ variant) =>
    closing(() => openEditor({ ...entry, variant }, { isPasted: true, unread: fault }));
  if (variants.length === 1) return show(entry.variant)();
  const choice = (/** @type {string} */ id) => button(`suits-${id}`, t("suits", { n: variantOf(id).suits }), show(id));
  return openPanel("whichSuits", () => [note(t("whichSuits.note")), items(...variants.map(choice))]);
}

/** @param {Entry} entry */
function picture({ columns }) {
  const drawing = columns.map(([down, up]) => `${down.replace(/\S+/g, "##")} ${up}`).join("|");
  return drawColumns(el("canvas", { "aria-hidden": "true" }), drawing, PICTURE_CARD_WIDTH);
}
