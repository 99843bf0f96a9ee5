// The statistics panel. The figures are the engine's (history/statistics.py).

import { changeGame } from "../../session/mode.js";
import { ask, session } from "../../session/session.js";
import { t } from "../../texts/texts.js";
import { duration, percent, shortDate, variantName, variantOf } from "../../texts/wording.js";
import { scoreChart } from "../../ui/charts.js";
import { figures, grid, note, twoLines, variantPicker } from "../../ui/controls.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { button, el, keepingFocus } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { commands } from "../commands.js";
import { progressSection } from "./progress.js";

/** @import { Figures, ListedGame, Progress, Statistics } from "../../generated/messages.js" */

const LISTED = 5;
const CHARTED = 30;
const LEVEL_WITHIN = 0.02;

/** @param {string} [first]  The variant to begin with, if not the one on the table. */
export function statistics(first) {
  let variant = variantOf(first ?? session.view?.variant).id;
  let listed = LISTED;
  /** @type {Statistics | undefined} */
  let shown;
  /** @type {Progress | null | undefined} */
  let progress;
  let isJudging = true;
  /** The part of the panel that shows it. @type {Element} */
  let section = el("section");
  /** The latest removal, while it is offered back. @type {string[]} */
  let removals = [];

  async function load(chosen = variant, more = 0) {
    listed = chosen === variant ? listed + more : LISTED;
    variant = chosen;
    const { answer } = await ask("statistics", { variant, listed: Math.max(listed, CHARTED) });
    const skill = await ask("progress", { variant: chosen });
    if (variant !== chosen) return;
    shown = answer;
    progress = skill.answer;
    isJudging = true;
    redraw();
    if (progress?.waiting) commands.judgeGames(scope, variant, showJudged);
  }

  /** @param {boolean} isDone */
  async function showJudged(isDone) {
    const asked = variant;
    const { answer } = await ask("progress", { variant });
    if (variant !== asked || !answer || scope.hasEnded) return;
    progress = answer;
    isJudging = !isDone;
    // Only this part is drawn anew, or the list of variants would close while the player is choosing from it.
    const now = progressSection(variant, progress, isJudging);
    keepingFocus(section, () => section.replaceChildren(...now.children));
  }

  /** @param {string} which */
  async function remove(which) {
    const { answer = [] } = await ask("remove", { which });
    if (answer.length) removals = answer;
    await load();
  }

  /** @param {string[] | null} which */
  async function restore(which) {
    removals = [];
    await ask("restore", { removals: which });
    await load();
  }

  /** @param {Statistics} statistics */
  function content({ figures: mine, games, total, overview, removed, isWhole }) {
    const charted = games.filter(({ number }) => number).slice(0, CHARTED);
    const columns = ["new.game", "figure.played", "figure.own", "statistics.streak"].map((key) => t(key));
    const variantRow = (/** @type {Figures} */ { variant: id, played, own, streak }) => [
      button(`overview-${id}`, twoLines(...variantName(id).split(" · ")), () => load(id), { class: "link" }),
      ...[played, percent(own / played), streak].map(String),
    ];
    section = progress === undefined ? el("section") : progressSection(variant, progress, isJudging);
    return [
      !isWhole && el("p", { class: "warning" }, t("statistics.incomplete")),
      section,
      el("h3", { class: "part" }, t("progress.results")),
      ...summary(mine),
      total > 0 && el("h3", {}, t("statistics.recent")),
      charted.length > 0 && scoreChart(charted.reverse()),
      el("ul", { class: "games" }, ...games.slice(0, listed).map((game, index) => row(game, index, remove))),
      total > listed && button("more", t("statistics.more"), () => load(variant, 50)),
      ...(overview.length ? [el("h3", {}, t("statistics.overview")), grid(columns, overview.map(variantRow))] : []),
      el(
        "div",
        { class: "items removal" },
        mine.played > 0 && button("afresh", t("statistics.afresh"), () => remove(variant)),
        overview.some((each) => each.variant !== variant) &&
          button("afresh-all", t("statistics.afreshAll"), () => remove("")),
        removed > 0 && button("restore", t("statistics.restore", { n: removed }), () => restore(null)),
      ),
    ];
  }

  const takeBack = () => button("take-back", t("statistics.takeBack"), () => restore(removals));
  const { redraw, scope } = openPanel(
    "statistics",
    () => [variantPicker(variant, load), ...(shown ? content(shown) : [note(t("problem.not_ready"))])],
    () => removals.length > 0 && el("div", { class: "month", role: "alert" }, t("statistics.removed"), takeBack()),
  );
  commands.beginRating();
  return load();
}

/** @param {Figures} mine */
function summary({ played, won, own, pure, trends, ...mine }) {
  const trend = (/** @type {Figures["trends"][0]} */ last) => {
    const change = last.own / last.games - own / played;
    const slope = change < 0 ? "↘" : "↗";
    const arrow = el("span", { "aria-hidden": "true" }, Math.abs(change) < LEVEL_WITHIN ? "→" : slope);
    const share = el("strong", { "data-figure": `last${last.games}` }, percent(last.own / last.games));
    return el("li", {}, t("statistics.last", { n: last.games }), " ", share, " ", arrow);
  };
  const share = el("strong", { "data-figure": "share" }, played ? percent(own / played) : "–");
  const pureLine = { n: pure, share: percent(pure / played), streak: mine.pure_streak, best: mine.best_pure_streak };
  return [
    el("p", { class: "lead" }, share, " ", t(played ? "statistics.lead" : "statistics.none", { own, n: played })),
    el("ul", { class: "trends" }, ...trends.map(trend)),
    played > 0 && note(t("statistics.counted")),
    figures({ played, won, assisted: won - own, streak: mine.streak, bestStreak: mine.best_streak, pure }),
    figures({
      bestScore: mine.best_score,
      fewestMoves: mine.fewest_moves,
      bestTime: mine.best_time && duration(mine.best_time),
    }),
    played > 0 && el("p", {}, twoLines(t("statistics.pure"), t("statistics.pure.more", pureLine))),
  ];
}

/** @type {(game: ListedGame, index: number, remove: (key: string) => unknown) => HTMLElement} */
function row({ key, number, standing, won, moves, score, seconds, updated, hints, helped }, index, remove) {
  const details = [
    number ? `#${number}` : t("standing.not_counted"),
    t("summary", { n: moves, score }),
    duration(seconds),
    hints && standing !== "own" && t("standing.hints", { n: hints }),
    helped && !won && t("standing.with_help"),
  ];
  /** @type {(name: "review" | "continue" | "again", run: () => unknown) => HTMLElement} */
  const action = (name, run) => {
    const content = [icon(name === "again" ? "restart" : name), t(`statistics.${name}`)];
    return button(`${name}-${index}`, content, closing(run), { class: "action" });
  };
  const label = { class: "icon-button", "aria-label": t("statistics.remove"), title: t("statistics.remove") };
  return el(
    "li",
    { class: won ? "won" : "" },
    twoLines(
      (hints && standing === "own" ? t("win.hints", { n: hints }) : t(`standing.${standing}`)) +
        (updated ? ` · ${shortDate(updated)}` : ""),
      details.filter(Boolean).join(" · "),
    ),
    button(`remove-${index}`, icon("remove"), () => remove(key), label),
    el(
      "div",
      { class: "actions" },
      action("review", () => commands.review(key)),
      standing === "unfinished" && action("continue", () => changeGame("resume", { key })),
      action("again", () => changeGame("play_again", { key })),
    ),
  );
}
