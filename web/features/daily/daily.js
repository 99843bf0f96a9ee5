// The deal of the day with its results, and the months' webs and calendars.

import { send } from "../../session/commands.js";
import { t } from "../../texts/texts.js";
import { writtenDay } from "../../texts/wording.js";
import { say } from "../../texts/words.js";
import { note, notReady, PRIMARY, sender, variantPicker } from "../../ui/controls.js";
import { button, el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { monthWeb } from "./web.js";

/** @import { Calendar, Day, Month } from "../../generated/messages.js" */

/** @type {import("../../ui/dialog.js").Panel<Calendar | null>} */
export function daily(data, kept) {
  const standings = sender("standings", t("standings.title"), ["standings", data?.match], { disabled: !data?.match });
  const foot = [standings, sender("today", t("daily.play"), ["playDay"], PRIMARY)];
  if (!data) return { body: [notReady()], foot };
  const { variant, today, number, results, shown, blanks, webs } = data;
  const dayName = writtenDay(today, { day: "numeric", month: "long" });
  const dayTitle = el("h3", {}, dayName, " ", el("span", {}, number ? `#${number}` : ""));
  const monthTitle = el("h3", {}, writtenDay(shown.month, { month: "long", year: "numeric" }));
  const cells = [...Array.from({ length: blanks }, () => el("span")), ...shown.days.map((day) => cell(day, today))];
  // It stays the same element, so that a screen reader tells of each change.
  kept.results ??= el("div", { "data-name": "results", "aria-live": "polite" });
  const lines = results.map(say);
  if (kept.results.textContent !== lines.join("")) kept.results.replaceChildren(...lines.map((line) => note(line)));
  const body = [
    variantPicker(variant, (chosen) => send("variant", chosen)),
    el("div", { class: "day-card" }, monthWeb(wins(shown)), el("div", {}, dayTitle, kept.results)),
    el("div", { class: "month" }, turner("previous", data.previous), monthTitle, turner("next", data.next)),
    el("div", { class: "calendar" }, ...weekdays(), ...cells),
    el("p", { class: "note legend" }, legend("won"), legend("helped")),
    note(`${threads(shown)} ${t("daily.note")}`),
    webs.length > 0 && el("h3", {}, t("daily.webs")),
    webs.length > 0 && el("div", { class: "webs" }, ...webs.map(webButton)),
  ];
  return { body, foot };
}

const wins = (/** @type {Month} */ { days }) => days.map(({ mark }) => mark === "won");

const threads = (/** @type {Month} */ month) =>
  t("daily.threads", { n: wins(month).filter(Boolean).length, total: month.days.length });

/** @type {(way: "previous" | "next", month: string | null) => Node} */
const turner = (way, month) =>
  sender(way, icon(way), ["month", month], { class: "icon-button", "aria-label": t(`daily.${way}`), disabled: !month });

/** @type {(day: Day, today: string) => Node} */
function cell({ day, mark, hasCome }, today) {
  const name = writtenDay(day, { dateStyle: "long" });
  return sender(`day-${day.replaceAll("-", "")}`, String(Number(day.slice(-2))), ["playDay", day], {
    class: `day ${mark}`,
    "aria-label": mark ? `${name}, ${t(`daily.${mark}`)}` : name,
    "aria-current": day === today && "date",
    disabled: !hasCome,
  });
}

/** @param {Month} month */
function webButton(month) {
  const name = el("small", {}, writtenDay(month.month, { month: "short", year: "numeric" }));
  const label = [monthWeb(wins(month)), name, el("span", { class: "visually-hidden" }, threads(month))];
  const turn = () => send("month", month.month).then(() => document.querySelector(".day-card")?.scrollIntoView());
  return button(`web-${month.month.slice(0, 7)}`, label, turn, { class: "web-button" });
}

/** @param {"won" | "helped"} mark */
const legend = (mark) =>
  el("span", {}, el("span", { class: `mark ${mark}`, "aria-hidden": "true" }), t(`daily.${mark}`));

function weekdays() {
  // 2024 began on a Monday.
  const names = Array.from({ length: 7 }, (_, day) => writtenDay(`2024-01-0${day + 1}`, { weekday: "short" }));
  return names.map((name) => el("small", { "aria-hidden": "true" }, name));
}
