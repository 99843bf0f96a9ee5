// What there is to aim for: a mark on the table for today's deal, and a par or a friend's score among the counters.

import { emit, on } from "../session/events.js";
import { currentMode } from "../session/mode.js";
import { Scope } from "../session/scope.js";
import { session } from "../session/session.js";
import { onSettings } from "../settings.js";
import { sentences } from "../texts/coaching.js";
import { t } from "../texts/texts.js";
import { duration, isoDay } from "../texts/wording.js";
import { addCounter } from "../ui/counters.js";
import { button, el, find, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { commands } from "./commands.js";

/** @import { Par } from "../generated/messages.js" */

const { counter, label, figure } = addCounter("target", "scoring live");
const name = el("span");
const mark = button("daily-mark", [icon("daily"), name], () => commands.daily(), { id: "daily-mark", class: "" });
/**
 * The par of the deal on the table, and the search for it.
 * @type {{ link: string | null, scope: Scope, par?: Par | null | undefined, found?: Promise<unknown> }}
 */
let deal = { link: null, scope: new Scope() };

function draw() {
  const { state } = session;
  if (!state) return;
  const score = state.toBeat?.score ?? deal.par?.score;
  counter.hidden = score === undefined;
  setText(label, t("target.label"));
  setText(figure, String(score ?? ""));
  mark.hidden = state.daysPlayed.includes(isoDay()) || state.day === isoDay();
  setText(name, t("menu.daily"));
}

/** No timer is set for midnight itself, since the device may sleep or have its clock set. */
function watchDate() {
  let today = new Date().toDateString();
  setInterval(() => {
    const now = new Date().toDateString();
    if (now !== today) emit("newDay", null);
    today = now;
  }, 1000);
}

on("settled", ({ view: { link, variant, number }, day }) => {
  const wasCutShort = deal.scope.hasEnded && !deal.par;
  if (link !== deal.link || wasCutShort) {
    deal.scope.end();
    deal = { link, scope: new Scope(currentMode()) };
    if (number && day && day <= isoDay()) {
      deal.found = commands.parOf(deal.scope, variant, day, number).then((par) => {
        deal.par = par;
        draw();
      });
    }
  }
  draw();
});
onSettings(draw);
on("newDay", draw);
watchDate();
mark.hidden = true;
find("#notice").before(mark);

/**
 * How a win of the deal on the table compares with a friend's and with the par.
 * @param {number} score
 * @param {boolean} isUnaided  A win with hints or help beats nobody, so it is only told the other scores.
 */
export async function compared(score, isUnaided) {
  const toBeat = session.state?.toBeat;
  if (!toBeat) await deal.found;
  const { par } = deal;
  /** @type {(text: string, other: { score: number, seconds?: number | null }) => string} */
  function against(text, other) {
    const what = t(text, { score: other.score, time: duration(other.seconds ?? 0) });
    if (!isUnaided) return t("target.stated", { what });
    if (score === other.score) return t("target.matched", { what });
    return t(score > other.score ? "target.beaten" : "target.missed", { what, n: Math.abs(score - other.score) });
  }
  const theirs = toBeat?.seconds ? "target.theirs.timed" : "target.theirs";
  return () => sentences(toBeat && against(theirs, toBeat), par && against(`target.${par.by}`, par));
}
