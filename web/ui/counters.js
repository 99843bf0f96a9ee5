// What the screen says around the cards: the game's name, score and moves, and the state of the page.

import { t } from "../texts/texts.js";
import { dealName } from "../texts/wording.js";
import { find, setText } from "./dom.js";

/**
 * @param {import("../generated/messages.js").View | undefined} view
 * @param {{ isStuck: boolean, engine: "loading" | "ready" | "failed" }} state
 */
export function showCounters(view, { isStuck, engine }) {
  const hasFailed = engine === "failed";
  const state = !view ? "loading" : view.won ? "won" : isStuck ? "stuck" : "playing";
  Object.assign(document.body.dataset, { engine, state: hasFailed ? "failed" : state });
  find("#loading").hidden = engine !== "loading";
  find("#failure").hidden = !hasFailed;
  setText(find("#failure-text"), hasFailed ? t("failure") : "");
  if (!view) return;
  setText(find("#deal-name"), dealName(view));
  for (const name of /** @type {const} */ (["score", "moves"])) {
    const counter = find(`[data-${name}]`);
    counter.dataset[name] = String(view[name]);
    setText(counter, String(view[name]));
  }
  find("[data-action=undo]").ariaDisabled = String(!view.canUndo);
  find("[data-action=redo]").ariaDisabled = String(!view.canRedo);
}
