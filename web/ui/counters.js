// What the screen says around the cards: the game's name, score and moves, the web, and the state of the page.

import { engine, listedCommands, session } from "../session/session.js";
import { t } from "../texts/texts.js";
import { variantName } from "../texts/wording.js";
import { find, setAttribute, setText } from "./dom.js";

/** @import { View } from "../generated/messages.js" */

const loading = find("#loading");
const failure = find("#failure");
const failureText = find("#failure-text");
const name = find("#deal-name");
const controls = {
  hint: find("[data-action=hint]"),
  undo: find("[data-action=undo]"),
  redo: find("[data-action=redo]"),
};
const web = /** @type {Element} */ (document.querySelector("#cobweb"));
const eighths = [...web.querySelectorAll(".eighth")];
const counters = /** @type {const} */ (["score", "moves"]).map((key) => ({ key, element: find(`[data-${key}]`) }));

/** @param {View | undefined} view  What the cards show. */
export function showCounters(view) {
  const { body } = document;
  const { mode = "play", table, title } = session.screen;
  const hasFailed = engine.state === "failed";
  setAttribute(body, "data-engine", engine.state);
  setAttribute(body, "data-state", standing(table ? session.view : view));
  setAttribute(body, "data-mode", mode);
  body.toggleAttribute("data-lent", Boolean(table));
  loading.toggleAttribute("hidden", engine.state !== "loading");
  failure.toggleAttribute("hidden", !hasFailed);
  setText(failureText, hasFailed ? t("failure") : "");
  if (!view) return;
  if (!title) setText(name, variantName(view.variant).replace(/(\d) /, "$1\u00a0"));
  setAttribute(name, "data-number", String(view.number ?? ""));
  const spun = (eighths.length * view.runs.length) / view.foundations;
  for (const [index, eighth] of eighths.entries()) eighth.classList.toggle("spun", index < spun);
  web.classList.toggle("begun", spun > 0);
  for (const { key, element } of counters) {
    setAttribute(element, `data-${key}`, String(view[key]));
    setText(element, String(view[key]));
  }
  for (const [action, control] of Object.entries(controls)) {
    control.toggleAttribute("hidden", !listedCommands()?.includes(action));
  }
  setAttribute(controls.undo, "aria-disabled", String(!view.canUndo));
  setAttribute(controls.redo, "aria-disabled", String(!view.canRedo));
}

/** @param {View | undefined} game */
function standing(game) {
  if (engine.state === "failed") return "failed";
  if (!game) return "loading";
  if (game.won) return "won";
  return session.game?.isStuck && !game.predicted ? "stuck" : "playing";
}
