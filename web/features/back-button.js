// The browser's Back closes a panel, or else leaves the mode. For that, each of them needs an entry in the history.
// An entry is kept for the next panel or mode, since removing it at a close would race with whatever follows.

import { on } from "../session/events.js";
import { currentMode, returnToGame } from "../session/mode.js";
import { closePanel, isPanelOpen } from "../ui/dialog.js";

/** How many of our entries lie behind the current one. Each entry has that number as its state. */
let depth = Number(history.state) || 0;

function addEntries() {
  const needed = Number(isPanelOpen()) + Number(!currentMode().isHome);
  // A link that is still in the address would open again on the way back.
  while (depth < needed && !location.hash) {
    depth += 1;
    history.pushState(depth, "");
  }
}

on("panel", addEntries);
on("mode", addEntries);
addEventListener("popstate", ({ state }) => {
  const wentBack = Number(state) < depth && !location.hash;
  depth = Number(state) || 0;
  if (isPanelOpen()) closePanel();
  else if (!currentMode().isHome) returnToGame();
  else if (wentBack) history.back();
});
