// The menu: everything that has no button on the table.

import { isReadyOffline } from "../offline.js";
import { changeGame, session } from "../session/session.js";
import { store } from "../session/store.js";
import { t } from "../texts/texts.js";
import { dealName } from "../texts/wording.js";
import { note, twoLines } from "../ui/controls.js";
import { closing, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const GROUPS = /** @type {const} */ ({
  more: ["daily", "statistics", "help", "settings"],
  game: ["restart", "watchCoach", "share", "keys"],
  solver: ["canWin", "rescue", "showSolution"],
  files: ["exportGame", "backup", "chooseFile"],
});

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  /** @param {keyof typeof GROUPS} group */
  const items = (group) => {
    const buttons = GROUPS[group].map((name) => {
      const item = button(name, icon(name), closing(commands[name]), { class: "item" });
      item.append(t(`menu.${name}`));
      return item;
    });
    return el("div", { class: `items ${group}` }, ...buttons);
  };
  const content = () => [
    store.trouble && el("p", { class: "warning" }, t(`trouble.${store.trouble}`)),
    items("more"),
    el("h3", {}, t("menu.game")),
    items("game"),
    el("h3", {}, t("menu.solver")),
    note(t("menu.solver.note")),
    items("solver"),
    ...setAside(),
    el("h3", {}, t("menu.files")),
    items("files"),
    note(isReadyOffline() && `${t("offline.ready")} `, t("menu.promise")),
  ];
  return { menu: () => openPanel("menu", content), restart: () => changeGame("restart", {}), setAside };
};

function setAside() {
  const rows = (session.state?.setAside ?? []).map((game, index) => {
    const label = twoLines(dealName(game), t("summary", { n: game.moves, score: game.score }));
    const resume = closing(() => changeGame("resume", { key: game.key }));
    return button(`shelf-${index}`, label, resume, { class: "item" });
  });
  return rows.length ? [el("h3", {}, t("shelf.title")), el("div", { class: "items" }, ...rows)] : [];
}
