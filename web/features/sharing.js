// Showing a game to others: as a link to its deal or to a win, as text, or as a file.

import { currentMode } from "../session/mode.js";
import { ask, isEngineReady, session } from "../session/session.js";
import { t } from "../texts/texts.js";
import { dealName, duration } from "../texts/wording.js";
import { explainedItem, items, note } from "../ui/controls.js";
import { closing, openPanel } from "../ui/dialog.js";
import { showMessage } from "../ui/notice.js";
import { commands } from "./commands.js";

export function share() {
  const { view } = session;
  if (view?.link === undefined) return showMessage(currentMode(), "problem.not_ready");
  return openPanel("share", () => [
    note(dealName(view)),
    items(
      explainedItem("sendLink", closing(sendLink)),
      explainedItem("copy", closing(commands.copy)),
      explainedItem("exportGame", closing(commands.exportGame)),
    ),
  ]);
}

/** Of a won game, it has the result too. Of a game without a number, it has the cards as they now lie. */
export async function sendLink() {
  const { view } = session;
  if (!view) return;
  const link = view.link ?? (await currentMode().ask("position_link", {}));
  const { answer: win } = view.won && isEngineReady() ? await ask("result", {}) : {};
  const url = new URL(`#${win?.link ?? link}`, location.href).href;
  const text = win ? winText(dealName(view), win) : t("share.text", { name: dealName(view) });
  const copied = win ? `${text} ${url}` : url;
  try {
    return await navigator.share({ title: "Edderkopp", text, url });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(copied);
    showMessage(currentMode(), win ? "share.win_copied" : "share.copied");
  } catch {
    showMessage(currentMode(), () => copied, [{ name: "close", text: "close", run() {} }]);
  }
}

/** @type {(name: string, win: import("../generated/messages.js").SharedWin) => string} */
function winText(name, { score, moves, seconds, hints, helped }) {
  const values = { name, score, moves, time: duration(seconds) };
  if (helped) return t("share.helped", values);
  return hints ? t("share.hinted", { ...values, n: hints }) : t("share.win", values);
}
