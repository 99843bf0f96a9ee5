// What is offered when a game nears its end: to finish it, the win screen, or the ways out of a dead end.

import { busyWith, emit, on } from "../../session/events.js";
import { searchPosition } from "../../session/jobs.js";
import { session } from "../../session/session.js";
import { pinMessage } from "../../ui/notice.js";
import { showLoss, waysOut } from "./loss.js";
import { hideWin, showWin } from "./win.js";

/** @type {import("../commands.js").Feature} */
export default (commands) => {
  /** The position that an ending was last looked for in. @type {AbortSignal | undefined} */
  let lookedAt;
  /** @type {AbortSignal | undefined} */
  let lostAt;

  on("view", ({ view }) => {
    pinMessage("ending", null);
    if (!view.won) hideWin();
  });
  on("settled", async (state) => {
    const { view, stuck } = state;
    const { signal } = session.position;
    if (stuck && lostAt !== signal) showLoss(view, commands);
    if (stuck) lostAt = signal;
    if (stuck || lookedAt === signal) return;
    lookedAt = signal;
    if (view.won) showWin(view, commands);
    else if (view.finish.length)
      pinMessage("ending", "finish.offer", [{ name: "finish", text: "offer.finish", run: finish, isMain: true }]);
    else if (stuck === null && (await searchPosition("dead_end", { signal, background: true })).answer) {
      emit("settled", Object.assign(session.state ?? state, { stuck: true }));
    }
  });

  function finish() {
    const [text, { key = "", finish = [] }] = ["finish.running", { ...session.view }];
    const rest = finish.map((move) => ({ move, text }));
    return busyWith(commands.playBack({ key, next: () => rest.shift(), text, isRoutine: true }));
  }

  return { waysOut: () => waysOut(commands) };
};
