// The win screen. It is not modal: the table's controls stay within reach, undo too.

import { clockSeconds } from "../../session/clock.js";
import { ask, session } from "../../session/session.js";
import { onSettings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { dealName, duration } from "../../texts/wording.js";
import { figures, note } from "../../ui/controls.js";
import { isPanelOpen } from "../../ui/dialog.js";
import { button, el, find } from "../../ui/dom.js";

/** @import { Praise, View } from "../../generated/messages.js" */

const screen = el("section", { id: "win", "aria-labelledby": "win-title", hidden: true });
let draw = () => {};
find("main").append(screen);
onSettings(() => screen.hidden || draw());

/** @type {(view: View, commands: import("../commands.js").Commands) => Promise<void>} */
export async function showWin(view, { startRandom, review, share }) {
  /** @type {Praise | undefined} */
  let praise;
  const news = el("p", { class: "news" });
  draw = () => {
    news.textContent = praise ? praiseText(praise) : "";
    screen.replaceChildren(
      el("h2", { id: "win-title", tabindex: -1 }, t("win.title")),
      note(dealName(view)),
      figures({ score: view.score, moves: view.moves, time: duration(clockSeconds()) }),
      news,
      button("again", t("new.title"), () => startRandom(view.variant), { class: "button primary" }),
      el(
        "div",
        { class: "buttons" },
        button("review", t("review.title"), review),
        button("share", t("win.share"), share),
      ),
    );
  };
  draw();
  screen.hidden = false;
  if (!isPanelOpen()) find("#win-title").focus();
  const { signal } = session.position;
  praise = (await ask("praise", {})).answer;
  if (praise && !signal.aborted) news.textContent = praiseText(praise);
}

export function hideWin() {
  screen.hidden = true;
}

/** @param {Praise} praise */
function praiseText({ standing, news, streak, betterScore }) {
  const sentences = [
    standing !== "own" && t(`win.${standing}`),
    ...news.map((name) => t(`win.${name}`)),
    streak > 1 && t("win.streak", { n: streak }),
    betterScore !== null && t("win.earlier", { score: betterScore }),
  ];
  return sentences.filter(Boolean).join(" ");
}
