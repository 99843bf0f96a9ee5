// The menu: everything that has no button on the table.

import { bringBack } from "../session/games.js";
import { session } from "../session/session.js";
import { storeTrouble } from "../session/store.js";
import { t } from "../texts/texts.js";
import { dealName } from "../texts/wording.js";
import { closing, openPanel, twoLines } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const GROUPS = /** @type {const} */ ({
  more: ["daily", "statistics", "help", "settings"],
  game: ["restart", "watchCoach", "share", "keys"],
  solver: ["canWin", "rescue", "showSolution"],
  files: ["exportGame", "backup", "chooseFile"],
});

/** @param {Record<(typeof GROUPS)[keyof typeof GROUPS][number], () => unknown>} commands */
export function openMenu(commands) {
  /** @param {keyof typeof GROUPS} group */
  const items = (group) => {
    const buttons = GROUPS[group].map((name) => {
      const item = button(name, icon(name), closing(commands[name]), { class: "item" });
      item.append(t(`menu.${name}`));
      return item;
    });
    return el("div", { class: `items ${group}` }, ...buttons);
  };
  const trouble = storeTrouble();
  openPanel("menu", () => [
    trouble && el("p", { class: "warning" }, t(`trouble.${trouble}`)),
    items("more"),
    el("h3", {}, t("menu.game")),
    items("game"),
    el("h3", {}, t("menu.solver")),
    el("p", { class: "note" }, t("menu.solver.note")),
    items("solver"),
    ...shelfList(),
    el("h3", {}, t("menu.files")),
    items("files"),
    el("p", { class: "note" }, document.body.dataset.offline ? `${t("offline.ready")} ` : "", t("menu.promise")),
  ]);
}

/** The games that were set aside, each a button that brings it back. */
export function shelfList() {
  const games = (session.table?.shelf ?? []).filter(({ result }) => !result.won);
  if (!games.length) return [];
  const rows = games.map((game, index) => {
    const label = twoLines(dealName(game), t("summary", { n: game.result.moves, score: game.result.score }));
    return button(
      `shelf-${index}`,
      label,
      closing(() => bringBack(game)),
      { class: "item" },
    );
  });
  return [el("h3", {}, t("shelf.title")), el("div", { class: "items" }, ...rows)];
}
