// What the table screen says about the game: its name, score, moves and time, and the state of the page.

import { onTick } from "../session/clock.js";
import { on } from "../session/events.js";
import { session } from "../session/session.js";
import { t } from "../texts/texts.js";
import { dealName, duration } from "../texts/wording.js";
import { find } from "./dom.js";

const loading = /** @type {HTMLProgressElement} */ (find("#loading"));
const { dataset } = document.body;

/** @type {import("../types.js").View | undefined} */
let shown;

dataset.engine = "loading";
onTick((seconds) => {
  find("#clock").textContent = duration(seconds);
});
on("progress", (fraction) => {
  loading.value = fraction;
});
on("engine", (state) => {
  dataset.engine = state;
  showState();
});
on("stuck", showState);

/** @param {import("../types.js").View} view */
export function showCounters(view) {
  shown = view;
  for (const name of /** @type {const} */ (["score", "moves"])) {
    const counter = find(`[data-${name}]`);
    counter.dataset[name] = counter.textContent = String(view[name]);
  }
  find("[data-action=undo]").setAttribute("aria-disabled", String(!view.canUndo));
  find("[data-action=redo]").setAttribute("aria-disabled", String(!view.canRedo));
  showState();
}

export function showState() {
  const hasFailed = dataset.engine === "failed";
  dataset.state = hasFailed ? "failed" : gameState();
  loading.hidden = dataset.engine !== "loading";
  find("#failure").hidden = !hasFailed;
  find("#failure-text").textContent = hasFailed ? t("failure") : "";
  if (shown) find("#deal-name").textContent = dealName(shown);
}

function gameState() {
  if (!shown) return "loading";
  if (shown.won) return "won";
  return session.stuck && !shown.predicted ? "stuck" : "playing";
}
