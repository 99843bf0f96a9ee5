// The statistics panel.

import { send } from "../../session/commands.js";
import { settings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { duration, gameSummary, longDuration, percent, shortDate, variantName } from "../../texts/wording.js";
import { scoreChart } from "../../ui/charts.js";
import { figures, grid, note, notReady, sender, twoLines, variantPicker } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { scoreboards } from "../scoreboard.js";
import { progressSection } from "./progress.js";

/** @import { Figures, ListedGame, StatisticsData } from "../../generated/messages.js" */

const SLOPES = { up: "↗", level: "→", down: "↘" };

/** @type {import("../../ui/dialog.js").Panel<StatisticsData | null>} */
export function statistics(data, kept) {
  if (!data) return { body: [notReady()], foot: [] };
  const { variant, charted, progress, accuracies, mayTakeBack } = data;
  const { figures: mine, games, total, overview, removed, isWhole, seconds } = data.statistics;
  const columns = ["new.game", "scoreboard.played", "figure.own", "scoreboard.streak"].map((key) => t(key));
  const hasOtherVariants = overview.some((each) => each.variant !== variant);
  const results = el(
    "section",
    {},
    scoreboards(data.statistics.scoreboards, variant),
    el("p", { class: "note", "data-name": "time-in-all" }, t("statistics.time", { time: longDuration(seconds) })),
    el("h3", { class: "part" }, t("statistics.kinds")),
    ...summary(mine),
  );
  const history = el(
    "section",
    {},
    progressSection(variant, progress, kept),
    total > 0 && el("h3", { class: "part" }, t("statistics.recent")),
    charted.length > 0 && scoreChart(charted),
    el("ul", { class: "games" }, ...games.map((game, index) => row(game, index, accuracies[game.key]))),
    total > games.length && sender("more", t("statistics.more"), ["more"]),
    ...(overview.length ? [el("h3", {}, t("statistics.overview")), grid(columns, overview.map(variantRow))] : []),
    el(
      "div",
      { class: "items removal" },
      mine.played > 0 && sender("afresh", t("statistics.afresh"), ["remove", variant]),
      hasOtherVariants && sender("afresh-all", t("statistics.afreshAll"), ["remove", ""]),
      removed > 0 && sender("restore", t("statistics.restore", { n: removed }), ["restore"]),
    ),
  );
  const body = [
    variantPicker(variant, (chosen) => send("variant", chosen)),
    !isWhole && el("p", { class: "warning" }, t("statistics.incomplete")),
    results,
    history,
  ];
  const takeBack = sender("take-back", t("statistics.takeBack"), ["takeBack"]);
  return {
    body,
    foot: [mayTakeBack && el("div", { class: "month", role: "alert" }, t("statistics.removed"), takeBack)],
  };
}

/** @param {Figures} figures */
const variantRow = ({ variant, played, own, streak }) => [
  sender(`overview-${variant}`, twoLines(...variantName(variant).split(" · ")), ["variant", variant], {
    class: "link",
  }),
  ...[played, percent(own / played), streak].map(String),
];

/** @param {Figures} mine */
function summary({ played, won, own, pure, trends, ...mine }) {
  const trend = (/** @type {Figures["trends"][0]} */ last) => {
    const arrow = el("span", { "aria-hidden": "true" }, SLOPES[last.slope]);
    const share = el("strong", { "data-figure": `last${last.games}` }, percent(last.own / last.games));
    return el("li", {}, t("statistics.last", { n: last.games }), " ", share, " ", arrow);
  };
  const share = el("strong", { "data-figure": "share" }, played ? percent(own / played) : "–");
  const pureLine = { n: pure, share: percent(pure / played), streak: mine.pure_streak, best: mine.best_pure_streak };
  return [
    el("p", { class: "lead" }, share, " ", t(played ? "statistics.lead" : "statistics.none", { own, n: played })),
    el("ul", { class: "trends" }, ...trends.map(trend)),
    played > 0 && note(t("statistics.counted")),
    figures({ own, pure, assisted: won - own }),
    figures({
      bestScore: mine.best_score,
      fewestMoves: mine.fewest_moves,
      bestTime: mine.best_time && duration(mine.best_time),
    }),
    played > 0 && el("p", {}, twoLines(t("statistics.pure"), t("statistics.pure.more", pureLine))),
  ];
}

/** @type {(game: ListedGame, index: number, accuracy: number | undefined) => HTMLElement} */
function row({ key, number, standing, won, moves, score, seconds, updated, hints, helped }, index, accuracy) {
  const details = [
    number ? `#${number}` : t("standing.not_counted"),
    gameSummary({ moves, score, won }),
    (won || !settings.hideScore) && duration(seconds),
    accuracy !== undefined && t("accuracy.listed", { n: accuracy }),
    hints && standing !== "own" && t("standing.hints", { n: hints }),
    helped && !won && t("standing.with_help"),
  ];
  /** @type {(name: "review" | "continue" | "again", text: string, command: string) => HTMLElement} */
  const action = (name, text, command) =>
    sender(`${name}-${index}`, [icon(name === "again" ? "restart" : name), t(text)], [command, key], {
      class: "action",
    });
  const label = { class: "icon-button", "aria-label": t("statistics.remove"), title: t("statistics.remove") };
  return el(
    "li",
    { class: won ? "won" : "" },
    twoLines(
      (hints && standing === "own" ? t("win.hints", { n: hints }) : t(`standing.${standing}`)) +
        (updated ? ` · ${shortDate(updated)}` : ""),
      details.filter(Boolean).join(" · "),
    ),
    sender(`remove-${index}`, icon("remove"), ["remove", key], label),
    el(
      "div",
      { class: "actions" },
      action("review", "review.title", "reviewStored"),
      standing === "unfinished" && action("continue", "statistics.continue", "resume"),
      action("again", "statistics.again", "playAgain"),
    ),
  );
}
