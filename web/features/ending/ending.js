// What is offered when a game nears its end: to finish it, the win screen, or the ways out of a dead end.

import { busyWith } from "../../session/busy.js";
import { on } from "../../session/events.js";
import { restart } from "../../session/games.js";
import { runJob } from "../../session/jobs.js";
import { act, markStuck, session } from "../../session/session.js";
import { t } from "../../texts/texts.js";
import { stand } from "../../ui/notice.js";
import { openNewGame } from "../new-game/panel.js";
import { playLine } from "../playback.js";
import { openReview } from "../review.js";
import { rescue } from "../solver.js";
import { hideWin, showWin } from "./win.js";

const FINISH_MS = 140;

export function watchEndings() {
  on("view", ({ view }) => {
    stand("ending", null);
    if (!view.won) hideWin();
  });
  on("settled", offer);
  on("stuck", offer);
  offer();
}

function offer() {
  const { table, stuck } = session;
  if (!table || table.pending.length) return;
  const { view } = table;
  if (view.won) showWin();
  else if (stuck) stand("ending", () => ({ text: t("stuck"), offers: waysOut() }));
  else if (stuck === null) prove(table.game);
  else if (view.finish.length) {
    const run = () => busyWith(playLine(view.finish, () => t("finish.running"), FINISH_MS));
    stand("ending", () => ({ text: t("finish.offer"), offers: [{ name: "finish", text: t("offer.finish"), run }] }));
  }
}

/** What a player can do when no way on is known. */
export function waysOut() {
  const back = [
    { name: "undo", text: t("table.undo"), run: () => act({ op: "undo" }) },
    { name: "rescue", text: t("offer.rescue"), run: rescue },
    { name: "restart", text: t("menu.restart"), run: restart },
  ];
  const onward = [
    { name: "new", text: t("new.title"), run: openNewGame },
    { name: "review", text: t("review.title"), run: openReview },
  ];
  return session.table?.view.canUndo ? [...back, ...onward] : onward;
}

/** @param {import("../../session/kept.js").Kept} record */
async function prove(record) {
  const { signal } = session;
  const { answer } = await runJob("deadEnd", { record }, { signal, background: true });
  if (answer?.stuck && !signal.aborted) markStuck();
}
