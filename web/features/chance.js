// The chance of winning among the counters, for a player who has chosen to see it.

import { on } from "../session/events.js";
import { runJob } from "../session/jobs.js";
import { currentMode } from "../session/mode.js";
import { isEngineReady, session } from "../session/session.js";
import { onSettings, settings } from "../settings.js";
import { t } from "../texts/texts.js";
import { chanceText, variantOf } from "../texts/wording.js";
import { addCounter } from "../ui/counters.js";
import { setText } from "../ui/dom.js";
import { commands } from "./commands.js";

const { counter, label, figure } = addCounter("chance", "live");
/** The position that was last asked about. @type {import("../session/scope.js").Scope | undefined} */
let askedAt;
/** @type {number | null} */
let chance = null;

function draw() {
  const { variant, withheld = [] } = session.view ?? {};
  counter.hidden = !settings.showChance || withheld.includes("chance") || !variantOf(variant).hasChance;
  setText(label, t("chance.label"));
  setText(figure, chance === null ? "–" : chanceText(chance));
}

async function update() {
  const { position, showsGame } = currentMode();
  const isKnown = showsGame && session.view && !session.view.predicted && !session.view.asks;
  draw();
  if (counter.hidden || askedAt === position || !isKnown || !isEngineReady()) return;
  askedAt = position;
  const permit = await commands.askPermit(position, "chance");
  chance = await runJob(position, "chance", { permit }, { priority: "background" });
  counter.classList.remove("stale");
  draw();
}

on("gameView", ({ arrival }) => {
  if (arrival) chance = null;
  if (!counter.hidden) counter.classList.add("stale");
});
on("wired", draw);
on("settled", update);
onSettings(update);
