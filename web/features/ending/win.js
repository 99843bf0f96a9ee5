// A win's result, which rises once the cards have danced. It is not modal: the controls stay within reach, undo too.

import { clockSeconds } from "../../session/clock.js";
import { onSettings } from "../../settings.js";
import { sentences } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { dealName, duration } from "../../texts/wording.js";
import { figures, mainButton, note } from "../../ui/controls.js";
import { isPanelOpen } from "../../ui/dialog.js";
import { button, el, find, keepingFocus, setText } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { commands } from "../commands.js";

/** @import { Praise, View } from "../../generated/messages.js" */

const screen = el("section", { id: "win", class: "sheet", "aria-labelledby": "win-title", hidden: true });
let draw = () => {};
find("#notice").before(screen);
onSettings(() => screen.hidden || draw());

/** @type {(scope: import("../../session/scope.js").Scope, view: View) => Promise<void>} */
export async function showWin(scope, view) {
  const [praise] = await scope.whileOpen(Promise.all([scope.ask("praise", {}), commands.whenStill()]));
  const comparison = el("p", { class: "news", "data-name": "compared", "aria-live": "polite" });
  let compare = () => "";
  draw = () => {
    setText(comparison, compare());
    screen.replaceChildren(
      el("header", {}, el("h2", { id: "win-title", tabindex: -1 }, headline(praise)), note(dealName(view))),
      figures({ score: view.score, moves: view.moves, time: duration(clockSeconds()) }),
      el("p", { class: "news" }, praiseText(praise)),
      comparison,
      el(
        "footer",
        {},
        mainButton("again", t("new.title"), andAbsorbSecondTap(commands.again)),
        button("review", t("review.title"), () => commands.review(), { class: "button quiet" }),
        button("share", t("win.share"), commands.sendLink, { class: "button quiet" }),
      ),
    );
  };
  draw();
  screen.hidden = false;
  scope.onEnd(hide);
  if (!isPanelOpen()) find("#win-title").focus({ preventScroll: true });
  if (praise.standing === "unfinished") return;
  compare = await scope.whileOpen(commands.compared(view.score, !praise.hints && !praise.helper));
  setText(comparison, compare());
}

function hide() {
  keepingFocus(screen, () => screen.toggleAttribute("hidden", true));
  screen.replaceChildren();
}

/** It says what was used. @param {Praise} praise */
function headline({ helper, hints }) {
  if (helper) return t(`win.helper.${helper}`);
  return hints ? t("win.hints", { n: hints }) : t("win.title");
}

/** @param {Praise} praise */
function praiseText({ standing, news, streak, betterScore }) {
  return sentences(
    standing !== "own" && t(`win.${standing}`),
    ...news.map((name) => t(`win.${name}`)),
    streak > 1 && t("win.streak", { n: streak }),
    betterScore !== null && t("win.earlier", { score: betterScore }),
  );
}
