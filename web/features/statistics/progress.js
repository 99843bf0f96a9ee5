// The first part of the statistics: the player's skill over time, and what would help most.

import { sentences } from "../../texts/coaching.js";
import en from "../../texts/progress.en.js";
import nb from "../../texts/progress.nb.js";
import { addTexts, t } from "../../texts/texts.js";
import { WIN_RATES } from "../../texts/win-rates.js";
import { chanceText, shortDate, variantOf } from "../../texts/wording.js";
import { skillChart } from "../../ui/charts.js";
import { items, mainButton, note, twoLines } from "../../ui/controls.js";
import { closing } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { commands } from "../commands.js";

/** @import { Chances, Evidence, Progress } from "../../generated/messages.js" */
/** @import { Child } from "../../ui/dom.js" */

addTexts({ en, nb });

/** The panel is drawn anew after each game that is judged, and the details stay as the player left them. */
let areDetailsOpen = false;

/**
 * @param {string} variant
 * @param {Progress | null} progress  None in a variant that cannot be rated.
 * @param {boolean} isJudging
 */
export function progressSection(variant, progress, isJudging) {
  const parts = progress ? content(variant, progress, isJudging) : [note(t("progress.unrated"))];
  return el(
    "section",
    { class: "progress", "data-name": "progress" },
    el("h3", { class: "part" }, t("progress.title")),
    ...parts,
  );
}

/** @type {(variant: string, progress: Progress, isJudging: boolean) => Child[]} */
function content(variant, progress, isJudging) {
  const { estimates, games, waiting, needed } = progress;
  const now = estimates.at(-1);
  const waitingText = waiting > 0 && t(isJudging ? "progress.judging" : "progress.unjudged", { n: waiting });
  const waitingLine = waitingText && el("p", { class: "note", "data-name": "judging" }, waitingText);
  if (!now) {
    const more = needed - (isJudging ? waiting : 0);
    return [more > 0 && el("p", { "data-name": "needed" }, t("progress.needed", { n: more })), waitingLine];
  }
  const [before, after] = t(`progress.skill.${variantOf(variant).suits}`, { share: "|" }).split("|");
  const range = t("progress.range", { low: chanceText(now.low), high: chanceText(now.high), n: games });
  return [
    el("p", { class: "skill" }, before, el("strong", { "data-name": "skill" }, chanceText(now.skill)), after),
    note(range),
    skillChart(estimates, WIN_RATES[variant]),
    waitingLine,
    el("p", { class: "advice", "data-name": "advice" }, adviceText(progress)),
    el("div", { class: "evidence" }, items(...progress.evidence.map(evidenceRow))),
    mainButton("practise", t("progress.practise"), () => commands.practise(progress.practice)),
    details(progress),
  ];
}

/** @param {Progress} progress */
function adviceText({ weakness, missed, neededForWeakness, evidence }) {
  const examples = evidence.length > 0 && t(weakness ? "advice.examples" : "advice.costliest", { n: evidence.length });
  if (weakness) return sentences(t(`advice.${weakness}`, { length: missed ? lengthText(missed) : "" }), examples);
  return sentences(t(neededForWeakness ? "advice.early" : "advice.none", { n: neededForWeakness }), examples);
}

/** @type {(evidence: Evidence, place: number) => Node} */
function evidenceRow({ key, index, cost, number, updated }, place) {
  const title = t("evidence.move", { at: index + 1, n: Math.round(100 * cost) });
  const game = [`#${number}`, updated && shortDate(updated)].filter(Boolean).join(" · ");
  const show = closing(() => commands.showMistake(key, index));
  return button(`evidence-${place}`, [icon("review"), twoLines(title, game)], show, { class: "item" });
}

/** "3 or 4 moves". @param {Chances} chances */
const lengthText = ({ shortest }) => t(`length.${shortest}`);

/** @param {Progress} progress */
function details({ shares, chances }) {
  const lost = Object.entries(shares).map(([ending, share]) => bar(t(`loss.${ending}`), share, chanceText(share)));
  const seen = chances.map((each) => {
    const { found, total } = each;
    return bar(lengthText(each), total && found / total, total ? t("sight.share", { found, total }) : "–");
  });
  const toggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => {
    areDetailsOpen = target.open;
  };
  return el(
    "details",
    { open: areDetailsOpen, toggle },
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
