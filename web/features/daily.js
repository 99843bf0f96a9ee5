// The deal of the day, whose number is the local date, and a calendar of the days won.

import { busyWith } from "../session/busy.js";
import { openDeal } from "../session/games.js";
import { runJob } from "../session/jobs.js";
import { language, t } from "../texts/texts.js";
import { closing, openPanel, variantPicker } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { chosenVariant } from "./new-game/winnable.js";
import { SOLVER_SECONDS } from "./solver.js";
import { loadStatistics } from "./statistics.js";

/** What the solver has said of each day's deal. @type {Map<string, string>} */
const verdicts = new Map();

/** @param {string} [variant] */
export function openDaily(variant = chosenVariant()) {
  const today = new Date();
  const number = numberOf(today);
  const month = new Date(today.getFullYear(), today.getMonth(), 1);
  const verdict = el("p", { class: "note", "data-name": "verdict", "aria-live": "polite" });
  /** @type {number[]} */
  let daysWon = [];
  let solving = new AbortController();

  /** @param {string} chosen */
  async function choose(chosen) {
    variant = chosen;
    judge();
    const { derived } = await busyWith(loadStatistics(chosen));
    if (variant === chosen) daysWon = derived.daysWon;
    redraw();
  }

  async function judge() {
    solving.abort();
    solving = new AbortController();
    const key = `${variant}/${number}`;
    if (!verdicts.has(key)) {
      verdict.textContent = t("daily.checking");
      const onAnswer = (/** @type {{ verdict: string }} */ found) => found.verdict !== "unknown";
      const options = { signal: solving.signal, seconds: SOLVER_SECONDS, onAnswer };
      const { answer } = await runJob("solve", { record: { variant, number } }, options);
      if (options.signal.aborted) return;
      if (answer) verdicts.set(key, answer.verdict);
    }
    verdict.textContent = t(`daily.${verdicts.get(key) ?? "unknown"}`);
  }

  /** @param {"previous" | "next"} way */
  function turner(way) {
    const turn = () => {
      month.setMonth(month.getMonth() + (way === "next" ? 1 : -1));
      redraw();
    };
    const disabled = way === "next" && numberOf(month) + 31 > number;
    return button(way, icon(way), turn, { class: "icon-button", "aria-label": t(`daily.${way}`), disabled });
  }

  /** @param {Date} day */
  function cell(day) {
    const deal = numberOf(day);
    const isWon = daysWon.includes(deal);
    return button(
      `day-${deal}`,
      String(day.getDate()),
      closing(() => openDeal({ variant, number: deal })),
      {
        class: isWon ? "day won" : "day",
        "aria-label": [written(day, { dateStyle: "long" }), ...(isWon ? [t("outcome.won")] : [])].join(", "),
        "aria-current": deal === number && "date",
        disabled: deal > number,
      },
    );
  }

  const { redraw, signal } = openPanel(
    "daily",
    () => [
      variantPicker(variant, choose),
      el("h3", {}, `${written(today, { dateStyle: "long" })} · #${number}`),
      verdict,
      el(
        "div",
        { class: "month" },
        turner("previous"),
        el("h3", {}, written(month, { month: "long", year: "numeric" })),
        turner("next"),
      ),
      el("div", { class: "calendar" }, ...weekdays(), ...daysOf(month).map((day) => (day ? cell(day) : el("span")))),
      el("p", { class: "note" }, t("daily.note", { n: daysWon.length })),
    ],
    () =>
      button(
        "today",
        t("daily.play"),
        closing(() => openDeal({ variant, number })),
        { class: "button primary" },
      ),
  );
  signal.addEventListener("abort", () => solving.abort());
  return choose(variant);
}

/** @param {Date} day */
function numberOf(day) {
  return day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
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
