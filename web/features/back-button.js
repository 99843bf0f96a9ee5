// The browser's Back closes a panel, or else leaves the mode. For that, each of them needs an entry in the history.
// An entry is kept for the next panel or mode, since removing it at a close would race with whatever follows.
// An installed app does remove it: no page lies behind there, so a Back on a spare entry would do nothing.

import { isInstalled } from "../offline.js";
import { send } from "../session/commands.js";
import { session, shownPanel } from "../session/session.js";

const isAway = () => Boolean(session.screen.commands?.includes("toGame"));

/** Returns a function that gives the history the entries which the screen needs. */
export function followBackButton() {
  /** How many of our entries lie behind the current one. Each entry has that number as its state. */
  let depth = Number(history.state) || 0;
  let isRemoving = false;
  addEventListener("popstate", ({ state }) => {
    const wentBack = Number(state) < depth && !location.hash;
    const wasRemoving = isRemoving;
    depth = Number(state) || 0;
    isRemoving = false;
    if (location.hash) return;
    if (wasRemoving) fitEntries();
    else if (shownPanel()) send("closePanel");
    else if (isAway()) send("toGame");
    else if (wentBack) history.back();
  });

  function fitEntries() {
    // A link that is still in the address would open again on the way back.
    if (isRemoving || location.hash) return;
    const needed = Number(Boolean(shownPanel())) + Number(isAway());
    while (depth < needed) {
      depth += 1;
      history.pushState(depth, "");
    }
    isRemoving = depth > needed && Boolean(session.screen.commands) && isInstalled();
    if (isRemoving) history.go(needed - depth);
  }

  return fitEntries;
}
