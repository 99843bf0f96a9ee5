// The deal of the day with its par, and the months' webs and calendars.

import { emit } from "../../session/events.js";
import { currentMode, requestGame } from "../../session/mode.js";
import { Scope } from "../../session/scope.js";
import { isEngineReady, session, showNotReady } from "../../session/session.js";
import { changeSettings } from "../../settings.js";
import en from "../../texts/daily.en.js";
import nb from "../../texts/daily.nb.js";
import { addTexts, t } from "../../texts/texts.js";
import { dateLocale, isoDay, problemText, variantOf } from "../../texts/wording.js";
import { mainButton, note, variantPicker } from "../../ui/controls.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showMessageIfSlow } from "../../ui/notice.js";
import { findDeal, findPar } from "./finding.js";
import { monthWeb } from "./web.js";

/** @import { Problem } from "../../generated/messages.js" */

/** The player's wait for a day's deal. */
let wait = new Scope();

addTexts({ en, nb });

/**
 * The par of a day's deal, or null if the number is not that day's.
 * @type {(scope: Scope, variant: string, day: string, number: number | string) => ReturnType<typeof findPar>}
 */
export async function parOf(scope, variant, day, number) {
  const deal = await findDeal(scope, variant, day, { priority: "background" });
  return deal === number ? findPar(scope, variant, deal) : null;
}

/** Anything else that the player does meanwhile calls it off. @type {(variant: string, day: Date) => Promise<void>} */
async function playDay(variant, day) {
  if (!isEngineReady()) return showNotReady();
  wait.end();
  wait = showMessageIfSlow(currentMode().position, "daily.looking", true);
  const number = await findDeal(wait, variant, isoDay(day), {});
  wait.end();
  if (!number) return;
  changeSettings({ variant });
  const reply = await requestGame("link", { text: String(number), variant });
  const text = () => t("daily.opened", { day: written(day, { day: "numeric", month: "long" }) });
  emit("changed", reply.answer?.notice === "new" ? { ...reply, text } : reply);
}

export function daily(variant = variantOf(session.view?.variant).id) {
  let today = new Date();
  let month = monthOf(today);
  const number = el("span");
  const par = el("p", { class: "note", "data-name": "par", "aria-live": "polite" });
  /** @type {string[]} */
  let won = [];
  /** Those that have been won only with help. @type {string[]} */
  let helped = [];
  let parText = () => t("daily.looking");
  let loading = new Scope();

  /** @param {() => string} text */
  function showPar(text) {
    parText = text;
    setText(par, text());
  }

  async function load(chosen = variant) {
    loading.end();
    loading = new Scope(panel);
    variant = chosen;
    today = new Date();
    setText(number, "");
    showPar(() => t("daily.looking"));
    ({ own: won, helped } = await loading.ask("days_won", { variant, today: isoDay(today) }));
    redraw();
    const onProblem = (/** @type {Problem} */ problem) => showPar(() => problemText(problem));
    const deal = await findDeal(loading, variant, isoDay(today), { priority: "shown", onProblem });
    if (!deal) return;
    setText(number, `#${deal}`);
    showPar(() => t("daily.working"));
    const found = await findPar(loading, variant, deal);
    showPar(() => (found ? t(`daily.${found.by}`, found) : t("daily.winnable")));
  }

  /** @param {Date} [day]  Today, as it is at the tap, if left out. */
  const play = (day) => closing(() => playDay(variant, day ?? new Date()));
  const wins = (/** @type {Date} */ first) => daysOf(first).flatMap((day) => (day ? won.includes(isoDay(day)) : []));
  const spun = (/** @type {boolean[]} */ days) => ({ n: days.filter(Boolean).length, total: days.length });

  /** @type {(first: Date, scrollsUp?: boolean) => void} */
  function turnTo(first, scrollsUp) {
    month = first;
    redraw();
    if (scrollsUp) document.querySelector(".day-card")?.scrollIntoView();
  }

  /** @param {"previous" | "next"} way */
  function turner(way) {
    const next = new Date(month.getFullYear(), month.getMonth() + (way === "next" ? 1 : -1));
    const look = { class: "icon-button", "aria-label": t(`daily.${way}`), disabled: next > today };
    return button(way, icon(way), () => turnTo(next), look);
  }

  /** @param {Date} day */
  function cell(day) {
    const mark = (won.includes(isoDay(day)) && "won") || (helped.includes(isoDay(day)) && "helped") || "";
    return button(`day-${isoDay(day).replaceAll("-", "")}`, String(day.getDate()), play(day), {
      class: `day ${mark}`,
      "aria-label": [written(day, { dateStyle: "long" }), ...(mark ? [t(`daily.${mark}`)] : [])].join(", "),
      "aria-current": isoDay(day) === isoDay(today) && "date",
      disabled: day > today,
    });
  }

  /** Every month that has a thread, the latest first. */
  function webs() {
    const months = [...new Set(won.map((day) => day.slice(0, 7)))].reverse().map((yearAndMonth) => {
      const first = new Date(`${yearAndMonth}-01T00:00`);
      const name = el("small", {}, written(first, { month: "short", year: "numeric" }));
      const threads = el("span", { class: "visually-hidden" }, t("daily.threads", spun(wins(first))));
      const label = [monthWeb(wins(first)), name, threads];
      return button(`web-${yearAndMonth}`, label, () => turnTo(first, true), { class: "web-button" });
    });
    const hasEarlierMonth = won.some((day) => !day.startsWith(isoDay(today).slice(0, 7)));
    return hasEarlierMonth ? [el("h3", {}, t("daily.webs")), el("div", { class: "webs" }, ...months)] : [];
  }

  function content() {
    showPar(parText);
    const days = wins(month);
    const dayTitle = el("h3", {}, written(today, { day: "numeric", month: "long" }), " ", number);
    const monthTitle = el("h3", {}, written(month, { month: "long", year: "numeric" }));
    return [
      variantPicker(variant, load),
      el("div", { class: "day-card" }, monthWeb(days), el("div", {}, dayTitle, par)),
      el("div", { class: "month" }, turner("previous"), monthTitle, turner("next")),
      el("div", { class: "calendar" }, ...weekdays(), ...daysOf(month).map((day) => (day ? cell(day) : el("span")))),
      el("p", { class: "note legend" }, legend("won"), legend("helped")),
      note(`${t("daily.threads", spun(days))} ${t("daily.note")}`),
      ...webs(),
    ];
  }

  const { redraw, scope: panel } = openPanel("daily", content, () => mainButton("today", t("daily.play"), play()));
  panel.on("newDay", () => {
    const now = new Date();
    // Unless the player has turned to another month, the calendar goes on to a new one.
    if (isoDay(month) === isoDay(monthOf(today)) || month > now) month = monthOf(now);
    load();
  });
  load();
}

/** The first day of its month. @param {Date} day */
const monthOf = (day) => new Date(day.getFullYear(), day.getMonth(), 1);

/** @param {"won" | "helped"} mark */
const legend = (mark) =>
  el("span", {}, el("span", { class: `mark ${mark}`, "aria-hidden": "true" }), t(`daily.${mark}`));

/**
 * A month's days, after as many blanks as put the first under its weekday. Weeks begin on Monday.
 * @param {Date} first
 */
function daysOf(first) {
  const year = first.getFullYear();
  const month = first.getMonth();
  const blanks = Array.from({ length: (first.getDay() + 6) % 7 }, () => null);
  const length = new Date(year, month + 1, 0).getDate();
  return [...blanks, ...Array.from({ length }, (_, day) => new Date(year, month, day + 1))];
}

function weekdays() {
  // 2024 began on a Monday.
  const names = Array.from({ length: 7 }, (_, day) => written(new Date(2024, 0, day + 1), { weekday: "short" }));
  return names.map((name) => el("small", { "aria-hidden": "true" }, name));
}

/**
 * @param {Date} day
 * @param {Intl.DateTimeFormatOptions} form
 */
function written(day, form) {
  return day.toLocaleDateString(dateLocale(), form);
}
