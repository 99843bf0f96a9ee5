// The menu: what has no button on the table. It fits the smallest phone; the rest is in the settings.

import { changeGame } from "../session/mode.js";
import { session } from "../session/session.js";
import { store } from "../session/store.js";
import { t } from "../texts/texts.js";
import { item } from "../ui/controls.js";
import { closing, openPanel } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { commands } from "./commands.js";

const GROUPS = /** @type {const} */ ({
  game: ["restart", "share", "canWin", "showSolution", "rescue", "watchCoach"],
  better: ["review", "practice", "statistics"],
  rest: ["daily", "help", "settings"],
});

/** The kind of help that a command asks for. @type {Record<string, string>} */
const HELP = { canWin: "solver", rescue: "solver", showSolution: "solution", watchCoach: "coach" };

/** @type {(name: keyof typeof GROUPS, ...details: import("../ui/dom.js").Child[]) => Node} */
function group(name, ...details) {
  const offered = GROUPS[name].filter((each) => !session.view?.withheld?.some((kind) => kind === HELP[each]));
  const items = offered.map((each) => item(each, closing(commands[each])));
  const heading = el("h3", {}, t(`menu.group.${name}`), ...details);
  return el("section", { class: name }, heading, el("div", { class: "items" }, ...items));
}

function content() {
  const number = session.view?.number;
  return [
    store.trouble && el("p", { class: "warning" }, t(`trouble.${store.trouble}`)),
    group("game", " ", Boolean(number) && el("small", {}, `#${number}`)),
    group("better"),
    group("rest", " ", commands.hasUpdate() && el("small", {}, t("menu.updateWaits"))),
  ];
}

export const menu = () => openPanel("menu", content);
export const restart = () => changeGame("restart", {});
