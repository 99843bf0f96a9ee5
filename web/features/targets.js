// What there is to aim for: today's deal as a quiet mark on the table, and a par or a friend's score among the counters.

import { on } from "../session/events.js";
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
  const [label, figure, name] = [el("dt"), el("dd", { id: "target" }), el("span")];
  const counter = el("div", { class: "scoring live", hidden: true }, label, figure);
  const mark = button("daily-mark", icon("daily"), () => commands.daily(), {
    id: "daily-mark",
    class: "",
    hidden: true,
  });
  /** Of the deal on the table. @type {{ link?: string | null, par?: Par | undefined, found?: Promise<unknown> }} */
  let deal = {};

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
    if (link !== deal.link) {
      /** @type {typeof deal} */
      const mine = { link };
      deal = mine;
      if (number && day && day <= isoDay())
        mine.found = commands.parOf(variant, day, number).then((par) => [Object.assign(mine, { par }), draw()]);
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
      const [mine, toBeat] = [deal, session.state?.toBeat];
      if (!toBeat) await mine.found;
      /** @type {(what: string, other: number) => string} */
      const against = (what, other) =>
        t(score > other ? "target.beaten" : score < other ? "target.missed" : "target.matched", {
          what,
          n: Math.abs(score - other),
        });
      const theirs = () =>
        t(toBeat?.seconds ? "target.theirs.timed" : "target.theirs", {
          score: toBeat?.score ?? 0,
          time: duration(toBeat?.seconds ?? 0),
        });
      return () =>
        sentences(
          toBeat && against(theirs(), toBeat.score),
          mine.par && against(t(`target.${mine.par.by}`, { score: mine.par.score }), mine.par.score),
        );
    },
  };
};
