// What is offered when a game nears its end: to finish it, the win screen, or the ways out of a dead end.

import { runJob } from "../../session/jobs.js";
import { currentMode, onPosition } from "../../session/mode.js";
import { pinMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";
import { showLoss } from "./loss.js";
import { showWin } from "./win.js";

export { waysOut } from "./loss.js";

onPosition(async (position, { view, stuck }) => {
  if (!currentMode().isHome) return;
  if (stuck) {
    showLoss(position, view);
  } else if (view.won) {
    showWin(position, view);
  } else if (view.finish.length) {
    const offer = { name: "finish", text: "offer.finish", run: () => finish(view), isMain: true };
    pinMessage(position, "ending", "finish.offer", [offer]);
  } else if (stuck === null) {
    const { key, record } = await position.ask("position", {});
    if (!(await runJob(position, "dead_end", { record }, { priority: "background" }))) return;
    await position.ask("note_dead_end", { key });
    showLoss(position, view);
  }
});

/** @param {import("../../generated/messages.js").View} view */
async function finish(view) {
  const text = "finish.running";
  const rest = view.finish.map((move) => ({ move, text }));
  const permit = await commands.askPermit(currentMode(), "finish", { key: view.key });
  commands.playBack({ permit, text, next: () => rest.shift() });
}
