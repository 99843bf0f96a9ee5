// The deal of the day, and a calendar of the days won.

import { runJob, SOLVER_SECONDS } from "../session/jobs.js";
import { ask, changeGame, session } from "../session/session.js";
import { changeSettings } from "../settings.js";
import { language, t } from "../texts/texts.js";
import { isoDay, variantOf } from "../texts/wording.js";
import { note, variantPicker } from "../ui/controls.js";
import { closing, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** What the solver has said of each day's deal. @type {Map<string, string>} */
const verdicts = new Map();

/** @type {import("./commands.js").Feature} */
export default () => ({ daily: () => dailyOf(variantOf(session.view?.variant).id), dailyOf });

/** @param {string} variant */
function dailyOf(variant) {
  let today = new Date();
  const month = new Date(today.getFullYear(), today.getMonth(), 1);
  const verdict = el("p", { class: "note", "data-name": "verdict", "aria-live": "polite" });
  /** @type {import("../generated/messages.js").Calendar | undefined} */
  let calendar;
  let loading = new AbortController();

  async function load(chosen = variant) {
    loading.abort();
    loading = new AbortController();
    [variant, today] = [chosen, new Date()];
    const { signal } = loading;
    const { answer } = await ask("calendar", { variant, today: isoDay(today) });
    if (signal.aborted || !answer) return;
    calendar = answer;
    redraw();
    const record = { variant, number: answer.number };
    if (verdicts.has(`${variant}${record.number}`)) return;
    const onAnswer = (/** @type {{ verdict: string }} */ found) => found.verdict !== "unknown";
    const found = await runJob("solve", { record }, { signal, seconds: SOLVER_SECONDS, onAnswer });
    if (!signal.aborted) verdicts.set(`${variant}${record.number}`, found.answer?.verdict ?? "unknown");
    sayVerdict();
  }

  function sayVerdict() {
    verdict.textContent = t(`daily.${verdicts.get(`${variant}${calendar?.number}`) ?? "checking"}`);
    return verdict;
  }

  /** @param {Date} [day]  Today, as it is at the tap, if left out. */
  const play = (day) =>
    closing(() => {
      changeSettings({ variant });
      return changeGame("day", { variant, day: isoDay(day) });
    });

  /** @param {"previous" | "next"} way */
  function turner(way) {
    const next = new Date(month.getFullYear(), month.getMonth() + (way === "next" ? 1 : -1));
    const turn = () => month.setTime(next.getTime()) && redraw();
    return button(way, icon(way), turn, {
      class: "icon-button",
      "aria-label": t(`daily.${way}`),
      disabled: next > today,
    });
  }

  /** @param {Date} day */
  function cell(day) {
    const isWon = calendar?.won.includes(isoDay(day));
    return button(`day-${isoDay(day).replaceAll("-", "")}`, String(day.getDate()), play(day), {
      class: isWon ? "day won" : "day",
      "aria-label": [written(day, { dateStyle: "long" }), ...(isWon ? [t("standing.own")] : [])].join(", "),
      "aria-current": isoDay(day) === isoDay(today) && "date",
      disabled: day > today,
    });
  }

  const content = () => [
    variantPicker(variant, load),
    el("h3", {}, written(today, { dateStyle: "long" }), calendar && ` · #${calendar.number}`),
    sayVerdict(),
    el(
      "div",
      { class: "month" },
      turner("previous"),
      el("h3", {}, written(month, { month: "long", year: "numeric" })),
      turner("next"),
    ),
    el("div", { class: "calendar" }, ...weekdays(), ...daysOf(month).map((day) => (day ? cell(day) : el("span")))),
    note(t("daily.note", { n: calendar?.won.length ?? 0 })),
  ];
  const { redraw, signal } = openPanel("daily", content, () =>
    button("today", t("daily.play"), play(), { class: "button primary" }),
  );
  const midnightWatch = setInterval(() => isoDay(today) === isoDay() || load(), 1000);
  signal.addEventListener("abort", () => {
    loading.abort();
    clearInterval(midnightWatch);
  });
  return load();
}

/**
 * A month's days, after as many blanks as put the first under its weekday. Weeks begin on Monday.
 * @param {Date} first
 */
function daysOf(first) {
  const [year, month] = [first.getFullYear(), first.getMonth()];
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
  return day.toLocaleDateString(language() === "en" ? "en-GB" : "nb", form);
}
