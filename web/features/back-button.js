// The browser's Back closes a panel, or else leaves the mode. For that, each of them needs an entry in the history.
// An entry is kept for the next panel or mode, since removing it at a close would race with whatever follows.

import { send } from "../session/commands.js";
import { session, shownPanel } from "../session/session.js";

const isAway = () => Boolean(session.screen.commands?.includes("toGame"));

/** Returns a function that adds the entries which the screen needs. */
export function followBackButton() {
  /** How many of our entries lie behind the current one. Each entry has that number as its state. */
  let depth = Number(history.state) || 0;
  addEventListener("popstate", ({ state }) => {
    const wentBack = Number(state) < depth && !location.hash;
    depth = Number(state) || 0;
    if (location.hash) return;
    if (shownPanel()) send("closePanel");
    else if (isAway()) send("toGame");
    else if (wentBack) history.back();
  });
  return () => {
    const needed = Number(Boolean(shownPanel())) + Number(isAway());
    // A link that is still in the address would open again on the way back.
    while (depth < needed && !location.hash) {
      depth += 1;
      history.pushState(depth, "");
    }
  };
}
