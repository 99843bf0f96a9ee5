// The new-game panel: which game, how many suits, and which deal.

import { emit } from "../../session/events.js";
import { ask, engine, isAnswering } from "../../session/session.js";
import { changeSettings, settings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { FAMILIES, problemText, variantOf, variantsOf } from "../../texts/wording.js";
import { choices, toggle, twoLines } from "../../ui/controls.js";
import { closePanel, openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { chosenVariant, startRandom } from "./winnable.js";

/** @type {import("../commands.js").Feature} */
export default (commands) => ({ new: () => openNewGame(commands), startRandom });

/** @param {import("../commands.js").Commands} commands */
function openNewGame({ dailyOf, setAside }) {
  let { suits } = variantOf(chosenVariant());
  const error = el("p", { id: "number-error", class: "warning", role: "alert" });
  const number = el("input", {
    type: "text",
    class: "text-field",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    "data-name": "number",
    "aria-describedby": error.id,
    input: () => complain(""),
  });

  /** @param {string} text */
  function complain(text, isInvalid = Boolean(text)) {
    error.textContent = text;
    number.ariaInvalid = String(isInvalid);
    if (text) error.scrollIntoView({ block: "nearest" });
  }

  const choose = (/** @type {string} */ variant) => changeSettings({ variant });

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    if (!isAnswering()) {
      // The panel stays, with all that was chosen and typed.
      complain(t("problem.not_ready"), false);
      return engine.ask({ op: "ping" }).then(() => complain(""));
    }
    const variant = chosenVariant();
    const typed = number.value.trim();
    if (!typed) {
      closePanel();
      return startRandom(variant);
    }
    // A whole link may be pasted in place of a number.
    const reply = await ask("link", { text: typed, variant });
    if (reply.problem) return complain(problemText(reply.problem));
    if (!signal.aborted) closePanel();
    emit("changed", reply);
  }

  function form() {
    const variant = variantOf(chosenVariant());
    number.placeholder = t("new.random");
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

  const { signal } = openPanel(
    "new",
    () => [form(), ...setAside()],
    () =>
      el(
        "div",
        { class: "buttons" },
        button("daily", t("daily.title"), () => dailyOf(chosenVariant())),
        el("button", { class: "button primary", form: "new-game", "data-name": "start" }, t("new.start")),
      ),
  );
}
