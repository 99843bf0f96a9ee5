// The chance of winning among the counters, for a player who has chosen to see it.

import { on } from "../session/events.js";
import { searchPosition } from "../session/jobs.js";
import { ask, isEngineReady, session } from "../session/session.js";
import { onSettings, settings } from "../settings.js";
import { t } from "../texts/texts.js";
import { chanceText, variantOf } from "../texts/wording.js";
import { el, find, setText } from "../ui/dom.js";

/** @type {import("./commands.js").Feature} */
export default () => {
  const [label, figure] = [el("dt"), el("dd", { id: "chance" })];
  const counter = el("div", { class: "live", hidden: true }, label, figure);
  /** The position that was last asked about. @type {AbortSignal | undefined} */
  let askedAt;
  /** @type {number | undefined} */
  let chance;

  function draw() {
    counter.hidden = !settings.showChance || settings.strict || !variantOf(session.view?.variant).hasChance;
    setText(label, t("chance.label"));
    setText(figure, chance === undefined ? "–" : chanceText(chance));
  }

  async function update() {
    const [{ signal }, { view }] = [session.position, session];
    draw();
    if (counter.hidden || askedAt === signal || !view || view.predicted || !isEngineReady()) return;
    askedAt = signal;
    const { answer } = await searchPosition("chance", { signal, background: true });
    if (signal.aborted) return;
    chance = answer;
    counter.classList.remove("stale");
    draw();
    if (answer !== undefined && !session.state?.hints && !view.won)
      await ask("mark", { key: view.key, mark: "chance" });
  }

  find("#counters").append(counter);
  on("view", ({ arrival }) => {
    if (arrival) chance = undefined;
    if (!counter.hidden) counter.classList.add("stale");
  });
  on("settled", update);
  onSettings(update);
  draw();
  return undefined;
};
