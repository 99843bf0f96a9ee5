// A newcomer's few pointers: one line at a time, each when it becomes useful, and each only once.

import { afterFrame } from "../frames.js";
import { on } from "../session/events.js";
import { session } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { stand } from "../ui/notice.js";

/** @type {[name: string, isDue: (view: import("../generated/messages.js").View) => boolean][]} */
const TIPS = [
  ["move", () => true],
  ["goal", (view) => view.moves > 0],
  ["stock", (view) => view.canDeal && (view.moves > 5 || !view.columns.flat().some(({ tap }) => tap !== undefined))],
  ["hint", (view) => view.moves > 11],
  ["fan", (view) => view.columns.some((column) => column.length > 20)],
];

/** @type {{ name: string, moves: number } | undefined} */
let showing;

/** @type {import("./commands.js").Feature} */
export default () => {
  on("view", ({ view }) => afterFrame().then(() => consider(view)));
  if (session.view) consider(session.view);
  return undefined;
};

/** @param {import("../generated/messages.js").View} view */
function consider(view) {
  if (showing?.moves === view.moves && !view.won) return;
  if (showing) changeSettings({ tipsSeen: [...settings.tipsSeen, showing.name] });
  const name = view.won ? undefined : TIPS.find(([tip, isDue]) => !settings.tipsSeen.includes(tip) && isDue(view))?.[0];
  showing = name ? { name, moves: view.moves } : undefined;
  stand("tip", name ? `tip.${name}` : null);
}
