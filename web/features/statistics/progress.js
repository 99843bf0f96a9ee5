// The first part of the statistics: the player's skill over time, and what would help most.

import { t } from "../../texts/texts.js";
import { WIN_RATES } from "../../texts/win-rates.js";
import { shortDate, variantOf, wholePercent } from "../../texts/wording.js";
import { say } from "../../texts/words.js";
import { skillChart } from "../../ui/charts.js";
import { items, note, PRIMARY, sender, twoLines } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Evidence, ProgressReport } from "../../generated/messages.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * @param {string} variant
 * @param {ProgressReport | null} progress  None in a variant that cannot be rated.
 * @param {Record<string, any>} kept  The panel is drawn anew after each game that is judged, and the details stay open.
 */
export function progressSection(variant, progress, kept) {
  const parts = progress ? content(variant, progress, kept) : [note(t("progress.unrated"))];
  const heading = el("h3", { class: "part" }, t("progress.title"));
  return el("section", { class: "progress", "data-name": "progress" }, heading, ...parts);
}

/** @type {(variant: string, progress: ProgressReport, kept: Record<string, any>) => Child[]} */
function content(variant, progress, kept) {
  const { ratings, games, waiting, needed, isJudging, advice, evidence, practice } = progress;
  const estimates = ratings.map(([, skill, low, high]) => ({ skill, low, high }));
  const now = estimates.at(-1);
  const waitingText = waiting > 0 && t(isJudging ? "progress.judging" : "progress.unjudged", { n: waiting });
  const waitingLine = waitingText && el("p", { class: "note", "data-name": "judging" }, waitingText);
  if (!now) return [needed > 0 && el("p", { "data-name": "needed" }, t("progress.needed", { n: needed })), waitingLine];
  const [before, after] = t(`progress.skill.${variantOf(variant).suits}`, { share: "|" }).split("|");
  return [
    el("p", { class: "skill" }, before, el("strong", { "data-name": "skill" }, wholePercent(now.skill)), after),
    note(t("progress.range", { low: wholePercent(now.low), high: wholePercent(now.high), n: games })),
    skillChart(estimates, WIN_RATES[variant]),
    waitingLine,
    el("p", { class: "advice", "data-name": "advice" }, say(advice)),
    el("div", { class: "evidence" }, items(...evidence.map(evidenceRow))),
    sender("practise", t("progress.practise"), ["puzzle", practice, "", true], PRIMARY),
    details(progress, kept),
  ];
}

/** @type {(evidence: Evidence, place: number) => Node} */
function evidenceRow({ words, missed, key, index, number, updated }, place) {
  const game = [`#${number}`, updated && shortDate(updated)].filter(Boolean).join(" · ");
  const label = [icon("review"), twoLines(say(words), missed ? `${say(missed)} ${game}` : game)];
  return sender(`evidence-${place}`, label, ["reviewStored", key, index], { class: "item" });
}

/** @type {(progress: ProgressReport, kept: Record<string, any>) => Node} */
function details({ shares, chances }, kept) {
  const lost = Object.entries(shares).map(([ending, share]) => bar(t(`loss.${ending}`), share, wholePercent(share)));
  const seen = chances.map(([shortest, , found, total]) =>
    bar(t(`length.${shortest}`), total && found / total, total ? t("sight.share", { found, total }) : "–"),
  );
  const toggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => {
    kept.areDetailsOpen = target.open;
  };
  return el(
    "details",
    { open: Boolean(kept.areDetailsOpen), toggle },
    el("summary", { "data-name": "details" }, t("progress.details")),
    el("h4", {}, t("loss.title")),
    el("dl", { class: "bars", "data-name": "loss" }, ...lost),
    el("h4", {}, t("sight.title")),
    note(t("sight.note")),
    el("dl", { class: "bars", "data-name": "sight" }, ...seen),
    note(t("progress.method")),
  );
}

/** @type {(name: string, share: number, value: string) => Node} */
function bar(name, share, value) {
  const row = el("div", {}, el("dt", {}, name), el("dd", {}, value));
  row.style.setProperty("--share", `${100 * share}%`);
  return row;
}
