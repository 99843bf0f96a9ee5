// The win screen. It is not modal: the table's controls stay within reach, undo too.

import { clockSeconds } from "../../session/clock.js";
import { session } from "../../session/session.js";
import { onSettings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { dealName, duration } from "../../texts/wording.js";
import { figures } from "../../ui/dialog.js";
import { button, el, find } from "../../ui/dom.js";
import { share } from "../files.js";
import { startRandom } from "../new-game/winnable.js";
import { openReview } from "../review.js";
import { loadStatistics } from "../statistics.js";

const screen = el("section", { id: "win", "aria-labelledby": "win-title", hidden: true });
find("main").append(screen);
onSettings(() => screen.hidden || showWin());

export async function showWin() {
  const { table } = session;
  if (!table) return;
  const { game, view } = table;
  const title = el("h2", { id: "win-title", tabindex: -1 }, t("win.title"));
  const news = el("p", { class: "news" });
  screen.replaceChildren(
    title,
    el("p", { class: "note" }, dealName(game)),
    figures([
      ["score", view.score],
      ["moves", view.moves],
      ["time", duration(clockSeconds())],
    ]),
    news,
    button("again", t("new.title"), () => startRandom(game.variant), { class: "button primary" }),
    el(
      "div",
      { class: "buttons" },
      button("review", t("review.title"), openReview),
      button("share", t("win.share"), share),
    ),
  );
  if (screen.hidden) {
    screen.hidden = false;
    if (!document.querySelector("dialog[open]")) title.focus();
  }
  news.textContent = game.assisted ? t("win.assisted") : await achievements(game);
}

export function hideWin() {
  screen.hidden = true;
}

/** @param {import("../../session/kept.js").Kept} game */
async function achievements({ id, variant }) {
  const { games, derived } = await loadStatistics(variant);
  const counted = games.find((game) => game.id === id && game.result.won);
  if (!counted) return "";
  if (derived.won === 1) return t("win.first");
  const found = [
    counted.number && counted.result.score === derived.bestScore && t("win.score"),
    counted.number && counted.seconds === derived.bestTime && t("win.time"),
    derived.streak > 1 && t("win.streak", { n: derived.streak }),
  ];
  return found.filter(Boolean).join(" ");
}
