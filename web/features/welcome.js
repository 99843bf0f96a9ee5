// The first visit: the name, two questions and the first lesson, beneath cards that can already be played.
// It ends with the first move, hint or link, or when its deal leaves the table. One who comes by a link to a deal
// is told of that in place of the choice of suits.

import { send } from "../session/commands.js";
import { isEngineReady, session } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../texts/texts.js";
import { variantOf, variantsOf } from "../texts/wording.js";
import { say } from "../texts/words.js";
import { choices, iconButton, sender, twoLines } from "../ui/controls.js";
import { el, find, keepingFocus, release } from "../ui/dom.js";
import { andAbsorbSecondTap } from "../ui/double-tap.js";
import { printChoice } from "./settings.js";

/** Returns a function that draws it, if anything in it has changed or `isAllNew`. */
export function addWelcome() {
  const sheet = el("section", { id: "welcome", class: "sheet", "aria-labelledby": "welcome-title", hidden: true });
  let shownVariant = "";
  find("#notice").after(sheet);
  return (isAllNew = false) => {
    const { view } = session;
    const isDue = (view?.link && !settings.tipsSeen.length) || session.screen.invitation;
    const variant = view && isDue && !view.moves ? view.variant : "";
    if (variant === shownVariant && !(variant && isAllNew)) return;
    shownVariant = variant;
    keepingFocus(sheet, () => {
      sheet.querySelectorAll("canvas").forEach(release);
      sheet.replaceChildren(...(variant ? content(variant) : []));
      sheet.hidden = !variant;
    });
  };
}

/** @param {string} variant */
function content(variant) {
  const { invitation } = session.screen;
  const hasSuits = variantsOf(variantOf(variant).family).length > 1;
  const close = iconButton(
    "close",
    "close",
    andAbsorbSecondTap(() => (invitation ? send("leave") : changeSettings({ tipsSeen: ["welcome"] }))),
  );
  close.dataset.name = "welcome-close";
  // A choice that is made while Python starts waits for it.
  const chosen = (!isEngineReady() && settings.variant) || variant;
  return [
    el("header", {}, el("h2", { id: "welcome-title" }, "Edderkopp"), el("p", {}, t("welcome.line"))),
    close,
    invitation ? el("p", { class: "invitation" }, say(invitation)) : "",
    hasSuits && !invitation ? suitsChoice(chosen) : "",
    printChoice("welcome-print", 30),
    settings.hasHadLesson ? "" : sender("first-lesson", t("welcome.lesson"), ["lesson"], { class: "button quiet" }),
  ];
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
    choose(variant) {
      send("firstSuits", variant);
      changeSettings({ variant });
    },
  });
}
