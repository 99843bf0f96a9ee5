// What is offered when a game nears its end: to finish it, the win screen, or the ways out of a dead end.

import { busyWith, emit, on } from "../../session/events.js";
import { searchPosition } from "../../session/jobs.js";
import { act, session } from "../../session/session.js";
import { stand } from "../../ui/notice.js";
import { hideWin, showWin } from "./win.js";

/** @type {import("../commands.js").Feature} */
export default (commands) => {
  /** The position that an ending was last looked for in. @type {AbortSignal | undefined} */
  let lookedAt;

  on("view", ({ view }) => {
    stand("ending", null);
    if (!view.won) hideWin();
  });
  on("settled", async (state) => {
    const { view, stuck } = state;
    const { signal } = session.position;
    if (stuck) stand("ending", "stuck", waysOut());
    if (stuck || lookedAt === signal) return;
    lookedAt = signal;
    if (view.won) busyWith(showWin(view, commands));
    else if (view.finish.length)
      stand("ending", "finish.offer", [{ name: "finish", text: "offer.finish", run: finish }]);
    else if (stuck === null && (await searchPosition("dead_end", { signal, background: true })).answer) {
      emit("settled", Object.assign(session.state ?? state, { stuck: true }));
    }
  });

  function finish() {
    const [text, { key = "", finish = [] }] = ["finish.running", { ...session.view }];
    const rest = finish.map((move) => ({ move, text }));
    return busyWith(commands.playBack({ key, next: () => rest.shift(), text, isRoutine: true }));
  }

  function waysOut() {
    const back = [
      { name: "undo", text: "table.undo", run: () => act({ op: "undo" }) },
      { name: "rescue", text: "offer.rescue", run: commands.rescue },
      { name: "restart", text: "menu.restart", run: commands.restart },
    ];
    const onward = [
      { name: "new", text: "new.title", run: commands.new },
      { name: "review", text: "review.title", run: commands.review },
    ];
    return session.view?.canUndo ? [...back, ...onward] : onward;
  }

  return { waysOut };
};
