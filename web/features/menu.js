// The menu: what has no button on the table. It fits a phone; the rest is in the settings.

import { changeGame } from "../session/mode.js";
import { session } from "../session/session.js";
import { store } from "../session/store.js";
import { t } from "../texts/texts.js";
import { dealName } from "../texts/wording.js";
import { item } from "../ui/controls.js";
import { closing, openPanel } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { commands } from "./commands.js";

const GROUPS = /** @type {const} */ ({
  more: ["daily", "puzzles", "lessons", "statistics", "help", "settings"],
  game: ["review", "timeline", "restart", "share", "copy", "paste"],
  solver: ["canWin", "rescue", "showSolution", "watchCoach"],
});

/** The kind of help that a command asks for. @type {Record<string, string>} */
const HELP = { canWin: "solver", rescue: "solver", showSolution: "solution", watchCoach: "coach" };

/** @type {(name: keyof typeof GROUPS, title?: string) => Node | false} */
const group = (name, title) => {
  const offered = GROUPS[name].filter((each) => !session.view?.withheld?.some((kind) => kind === HELP[each]));
  const items = offered.map((each) => item(each, closing(commands[each])));
  const list = el("div", { class: `items ${name}` }, ...items);
  return items.length > 0 && el("section", {}, title && el("h3", {}, title), list);
};
const content = () => [
  store.trouble && el("p", { class: "warning" }, t(`trouble.${store.trouble}`)),
  commands.hasUpdate() && el("div", { class: "items update" }, item("update", closing(commands.update))),
  group("more"),
  group("game", session.view && dealName(session.view)),
  group("solver", t("menu.solver")),
];

export const menu = () => openPanel("menu", content);
export const restart = () => changeGame("restart", {});
