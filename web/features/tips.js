// A newcomer's few pointers: one line at a time, each when it becomes useful, and each only once.

import { afterFrame } from "../frames.js";
import { on } from "../session/events.js";
import { session } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { pinMessage } from "../ui/notice.js";

/** @type {[name: string, isDue: (view: import("../generated/messages.js").View, isSqueezed: boolean) => boolean][]} */
const TIPS = [
  ["move", () => true],
  ["fan", (_, isSqueezed) => isSqueezed],
  ["goal", (view) => view.moves > 0],
  ["stock", (view) => view.canDeal && (view.moves > 5 || !view.columns.flat().some(({ tap }) => tap !== undefined))],
  ["hint", (view) => view.moves > 11 && !settings.strict],
];

/** @type {{ name: string, moves: number } | undefined} */
let showing;

/** @type {import("./commands.js").Feature} */
export default ({ hasSqueezedColumn }) => {
  on("view", ({ view }) => afterFrame().then(() => consider(view, hasSqueezedColumn())));
  if (session.view) consider(session.view, hasSqueezedColumn());
  return undefined;
};

/** @type {(view: import("../generated/messages.js").View, isSqueezed: boolean) => void} */
function consider(view, isSqueezed) {
  if (showing?.moves === view.moves && !view.won) return;
  if (showing) changeSettings({ tipsSeen: [...settings.tipsSeen, showing.name] });
  const due = TIPS.find(([tip, isDue]) => !settings.tipsSeen.includes(tip) && isDue(view, isSqueezed));
  const name = view.won ? undefined : due?.[0];
  showing = name ? { name, moves: view.moves } : undefined;
  pinMessage("tip", name ? `tip.${name}` : null);
}
