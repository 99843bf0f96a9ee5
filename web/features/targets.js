// What there is to aim for: today's deal as a quiet mark on the table, and a par or a friend's score among the counters.

import { on } from "../session/events.js";
import { currentMode } from "../session/mode.js";
import { Scope } from "../session/scope.js";
import { session } from "../session/session.js";
import { onSettings } from "../settings.js";
import { sentences } from "../texts/coaching.js";
import { t } from "../texts/texts.js";
import { duration, isoDay } from "../texts/wording.js";
import { button, el, find, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Par } from "../generated/messages.js" */

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  const label = el("dt");
  const figure = el("dd", { id: "target" });
  const name = el("span");
  const counter = el("div", { class: "scoring live", hidden: true }, label, figure);
  const mark = button("daily-mark", icon("daily"), () => commands.daily(), {
    id: "daily-mark",
    class: "",
    hidden: true,
  });
  /** The par of the deal on the table, and the search for it. @type {{ link: string | null, scope: Scope, par?: Par | null | undefined, found?: Promise<unknown> }} */
  let deal = { link: null, scope: new Scope() };

  function draw() {
    const { state } = session;
    if (!state) return;
    const score = state.toBeat?.score ?? deal.par?.score;
    counter.hidden = score === undefined;
    setText(label, t(state.toBeat ? "target.friend" : "target.par"));
    setText(figure, String(score ?? ""));
    mark.hidden = state.daysPlayed.includes(isoDay()) || state.day === isoDay();
    setText(name, t("menu.daily"));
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
  document.addEventListener("visibilitychange", draw);
  mark.append(name);
  find("#counters").append(counter);
  find("#notice").before(mark);

  return {
    async compared(score) {
      const toBeat = session.state?.toBeat;
      if (!toBeat) await deal.found;
      const { par } = deal;
      /** @type {(what: string, other: number) => string} */
      function against(what, other) {
        if (score === other) return t("target.matched", { what });
        return t(score > other ? "target.beaten" : "target.missed", { what, n: Math.abs(score - other) });
      }
      const theirs = () =>
        t(toBeat?.seconds ? "target.theirs.timed" : "target.theirs", {
          score: toBeat?.score ?? 0,
          time: duration(toBeat?.seconds ?? 0),
        });
      return () =>
        sentences(
          toBeat && against(theirs(), toBeat.score),
          par && against(t(`target.${par.by}`, { score: par.score }), par.score),
        );
    },
  };
};
