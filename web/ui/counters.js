// What the screen says around the cards: the game's name, score and moves, the web, and the state of the page.

import { t } from "../texts/texts.js";
import { variantName } from "../texts/wording.js";
import { find, setAttribute, setText } from "./dom.js";

const [loading, failure, failureText, name] = ["#loading", "#failure", "#failure-text", "#deal-name"].map(find);
const [undo, redo] = ["undo", "redo"].map((action) => find(`[data-action=${action}]`));
const eighths = [...document.querySelectorAll("#cobweb .eighth")];
const counters = /** @type {const} */ (["score", "moves"]).map((key) => ({ key, element: find(`[data-${key}]`) }));

/**
 * @param {import("../generated/messages.js").View | undefined} view
 * @param {{ standing: "loading" | "playing" | "won" | "stuck", engine: "loading" | "ready" | "failed", title: string | undefined }} state
 */
export function showCounters(view, { standing, engine, title }) {
  const hasFailed = engine === "failed";
  setAttribute(document.body, "data-engine", engine);
  setAttribute(document.body, "data-state", hasFailed ? "failed" : standing);
  document.body.toggleAttribute("data-exercise", Boolean(title));
  loading.toggleAttribute("hidden", engine !== "loading");
  failure.toggleAttribute("hidden", !hasFailed);
  setText(failureText, hasFailed ? t("failure") : "");
  if (!view) return;
  setText(name, title ?? variantName(view.variant).replace(/(\d) /, "$1\u00a0"));
  setAttribute(name, "data-number", String(view.number ?? ""));
  const spun = (eighths.length * view.runs.length) / view.foundations;
  for (const [index, eighth] of eighths.entries()) eighth.classList.toggle("spun", index < spun);
  for (const { key, element } of counters) {
    setAttribute(element, `data-${key}`, String(view[key]));
    setText(element, String(view[key]));
  }
  setAttribute(undo, "aria-disabled", String(!view.canUndo));
  setAttribute(redo, "aria-disabled", String(!view.canRedo));
}
