// The statistics panel: a variant's figures, a chart of its recent games, and those games to play again.

import { busyWith } from "../session/busy.js";
import { bringBack, playAgain } from "../session/games.js";
import { session, settled } from "../session/session.js";
import { loadGames } from "../session/store.js";
import { language, t } from "../texts/texts.js";
import { duration, percent, variantOf } from "../texts/wording.js";
import { scoreChart } from "../ui/charts.js";
import { closing, figures, openPanel, twoLines, variantPicker } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";

/** @typedef {import("../session/kept.js").Kept} Kept */

const PAGE = 10;

/**
 * A variant's kept games, the latest first, and the figures that the engine derives from them (play/statistics.py).
 * @param {string} variant
 * @returns {Promise<{ games: Kept[], derived: Record<string, any> }>}
 */
export async function loadStatistics(variant) {
  const onTable = (await settled())?.game.id;
  const games = (await loadGames(variant)).sort((one, other) => other.updated - one.updated);
  const entries = games.map(({ id, number = null, updated, seconds, hints, restarts, assisted, result }) => {
    return { id, number, updated, seconds, hints, restarts, assisted, result };
  });
  return { games, derived: await session.ask({ op: "statistics", games: entries, onTable }) };
}

export function openStatistics() {
  let variant = variantOf(session.table?.game.variant ?? "").id;
  let listed = PAGE;
  /** @type {Awaited<ReturnType<typeof loadStatistics>> | undefined} */
  let loaded;

  /** @param {string} chosen */
  async function choose(chosen) {
    variant = chosen;
    const found = await busyWith(loadStatistics(chosen));
    if (variant !== chosen) return;
    [loaded, listed] = [found, PAGE];
    redraw();
  }

  function listMore() {
    listed += 5 * PAGE;
    redraw();
  }

  function content() {
    if (!loaded) return [el("p", { class: "note" }, t("wait"))];
    const { games, derived } = loaded;
    if (!games.length) return [summary(derived), el("p", { class: "note" }, t("statistics.none"))];
    return [
      summary(derived),
      el("p", { class: "note" }, t("statistics.note")),
      el("h3", {}, t("statistics.recent")),
      scoreChart(derived.recent),
      el("ul", { class: "games" }, ...games.slice(0, listed).map(row)),
      games.length > listed && button("more", t("statistics.more"), listMore),
    ];
  }

  const { redraw } = openPanel("statistics", () => [variantPicker(variant, choose), ...content()]);
  return choose(variant);
}

/** @param {Record<string, any>} derived */
function summary(derived) {
  /** @type {Record<string, string | number | null>} */
  const shown = {
    ...derived,
    share: derived.share === null ? null : percent(derived.share),
    bestTime: derived.bestTime === null ? null : duration(derived.bestTime),
  };
  const names = "played won share streak bestStreak withoutUndo bestScore fewestMoves bestTime withHints assisted";
  return figures(names.split(" ").map((name) => [name, shown[name]]));
}

/**
 * @param {Kept} game
 * @param {number} index
 */
function row(game, index) {
  const { won, moves, score } = game.result;
  const isOnTable = game.id === session.table?.game.id;
  const outcome = t(won ? "outcome.won" : isOnTable ? "outcome.playing" : "outcome.unfinished");
  const day = new Date(game.updated).toLocaleDateString(language(), {
    day: "numeric",
    month: "short",
    year: new Date(game.updated).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
  });
  const details = [
    game.number && `#${game.number}`,
    t("summary", { n: moves, score }),
    duration(game.seconds),
    game.hints && t("outcome.hints", { n: game.hints }),
    game.assisted && t("outcome.assisted"),
  ];
  return el(
    "li",
    { class: won ? "won" : "" },
    twoLines(`${outcome} · ${day}`, details.filter(Boolean).join(" · ")),
    !won &&
      !isOnTable &&
      button(
        `continue-${index}`,
        t("statistics.continue"),
        closing(() => bringBack(game)),
      ),
    button(
      `again-${index}`,
      t("statistics.again"),
      closing(() => playAgain(game)),
    ),
  );
}
