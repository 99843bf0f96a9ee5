// The first visit: the name, two questions and the first lesson, beneath cards that can already be played.
// It ends with the first move, or when its deal leaves the table.

import { on } from "../session/events.js";
import { ask, engine, isEngineReady, session, showNotReady } from "../session/session.js";
import { changeSettings, onSettings, settings } from "../settings.js";
import { t } from "../texts/texts.js";
import { variantOf, variantsOf } from "../texts/wording.js";
import { choices, twoLines } from "../ui/controls.js";
import { button, el, find, keepingFocus, release } from "../ui/dom.js";
import { andAbsorbSecondTap } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";
import { commands } from "./commands.js";

const isOver = () => settings.tipsSeen.length > 0;

const sheet = el("section", { id: "welcome", class: "sheet", "aria-labelledby": "welcome-title", hidden: true });
/** The variant that has been chosen, and is yet to be dealt. */
let waiting = "";
/** The link of the deal that it belongs to. @type {string | null | undefined} */
let deal;
const end = () => changeSettings({ tipsSeen: ["welcome"] });

function draw() {
  const { view } = session;
  if (!view || (isOver() && sheet.hidden)) return;
  deal ??= view.link;
  if (!isOver() && !waiting && (view.link !== deal || !deal)) return end();
  const isShown = !isOver() && !view.moves;
  const content = () => [
    el("header", {}, el("h2", { id: "welcome-title" }, "Edderkopp"), el("p", {}, t("welcome.line"))),
    button("welcome-close", icon("close"), andAbsorbSecondTap(end), { class: "icon-button", "aria-label": t("close") }),
    variantsOf(variantOf(view.variant).family).length > 1 ? suitsChoice(waiting || view.variant) : "",
    commands.printChoice("welcome-print", 30),
    settings.hasHadLesson
      ? ""
      : button("first-lesson", t("welcome.lesson"), () => commands.firstLesson(), { class: "button quiet" }),
  ];
  keepingFocus(sheet, () => {
    sheet.querySelectorAll("canvas").forEach(release);
    sheet.replaceChildren(...(isShown ? content() : []));
    sheet.hidden = !isShown;
  });
}

/** @param {string} chosen */
function suitsChoice(chosen) {
  return choices({
    name: "welcome-suits",
    legend: t("new.suits"),
    look: "segments",
    values: variantsOf(variantOf(chosen).family).map(({ id }) => id),
    chosen,
    label: (id) => [twoLines(t("suits", { n: variantOf(id).suits }), t(`difficulty.${variantOf(id).suits}`))],
    choose,
  });
}

/** A choice that is made while Python starts waits for it. @param {string} variant */
async function choose(variant) {
  waiting = variant;
  if (!isEngineReady()) {
    showNotReady();
    await engine.ask({ op: "ping" });
  }
  if (waiting !== variant) return; // The player has chosen again.
  // A player who has begun to move meanwhile keeps that game, and gets these suits in the next.
  if (!isOver() && !session.view?.moves) await ask("new", { variant });
  if (waiting !== variant) return;
  waiting = "";
  deal = session.view?.link;
  changeSettings({ variant });
}

find("#notice").before(sheet);
on("wired", draw);
on("gameView", draw);
onSettings(draw);
