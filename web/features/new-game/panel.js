// The new-game panel: which game, how many suits, and which deal.

import VARIANTS from "../../generated/variants.js";
import { identify, startGame } from "../../session/games.js";
import { changeSettings, settings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { problemText, variantOf, variantsOf } from "../../texts/wording.js";
import { choices, closePanel, openPanel, toggle, twoLines } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { openDaily } from "../daily.js";
import { shelfList } from "../menu.js";
import { chosenVariant, startRandom } from "./winnable.js";

export const FAMILIES = [...new Set(VARIANTS.map(({ family }) => family))];

export function openNewGame() {
  let { suits } = variantOf(chosenVariant());
  const error = el("p", { id: "number-error", class: "warning", role: "alert" });
  const number = el("input", {
    type: "text",
    class: "text-field",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: t("new.random"),
    "data-name": "number",
    "aria-describedby": error.id,
    input: () => complain(""),
  });

  /** @param {string} text */
  function complain(text) {
    error.textContent = text;
    number.ariaInvalid = String(Boolean(text));
    if (text) error.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} variant */
  function choose(variant) {
    changeSettings({ variant });
    redraw();
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const variant = chosenVariant();
    const typed = number.value.trim();
    if (!typed) {
      closePanel();
      return startRandom(variant);
    }
    // A whole link may be pasted in place of a number.
    const deal = await identify(typed.match(/[a-z]\w*\/[^/]+$/i)?.[0] ?? `${variant}/${typed}`);
    if (signal.aborted) return;
    if (deal.problem) return complain(problemText(deal.problem));
    closePanel();
    return startGame(deal.variant, deal.number);
  }

  function form() {
    const variant = variantOf(chosenVariant());
    const siblings = variantsOf(variant.family);
    return el(
      "form",
      { id: "new-game", submit: start },
      choices({
        name: "family",
        legend: t("new.game"),
        look: "cards",
        values: FAMILIES,
        chosen: variant.family,
        label: (family) => [twoLines(t(`game.${family}`), t(`game.${family}.line`))],
        choose: (family) => choose((variantsOf(family).find((one) => one.suits === suits) ?? variantsOf(family)[0]).id),
      }),
      choices({
        name: "suits",
        legend: t("new.suits"),
        look: "segments",
        values: siblings.map(({ id }) => id),
        chosen: variant.id,
        label(id) {
          const n = variantOf(id).suits;
          return [twoLines(t("suits", { n }), t(siblings.length > 1 ? `difficulty.${n}` : "difficulty.fixed"))];
        },
        choose(id) {
          suits = variantOf(id).suits;
          choose(id);
        },
      }),
      toggle("winnableOnly", settings.winnableOnly, (winnableOnly) => changeSettings({ winnableOnly })),
      el("label", { class: "field" }, el("strong", {}, t("new.number")), number),
      error,
    );
  }

  const { redraw, signal } = openPanel(
    "new",
    () => [form(), ...shelfList()],
    () =>
      el(
        "div",
        { class: "buttons" },
        button("daily", t("daily.title"), () => openDaily(chosenVariant())),
        el("button", { class: "button primary", form: "new-game", "data-name": "start" }, t("new.start")),
      ),
  );
}
