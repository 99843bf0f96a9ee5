// A lesson or a theme in its list, with how much of it is solved, and how much has only been seen.

import { t } from "../../texts/texts.js";
import { twoLines } from "../../ui/controls.js";
import { button, el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {import("../../generated/messages.js").TopicProgress} progress
 * @param {Node} sign  Stands in a ring that fills.
 * @param {string} text  Its texts are that and `<text>.more`.
 * @param {() => unknown} run
 */
export function progressRow({ topic, solved, seen, total }, sign, text, run) {
  const ring = el("span", { class: "ring", "aria-hidden": "true" }, solved < total ? sign : icon("done"));
  ring.style.setProperty("--share", `${(100 * solved) / total}%`);
  const seenLine = seen > 0 && el("span", { class: "seen" }, " ", t("practice.seen", { n: seen }));
  const share = el("small", {}, t("practice.share", { solved, total }), seenLine);
  return button(topic, [ring, twoLines(t(text), t(`${text}.more`)), share], run, { class: "item share" });
}
