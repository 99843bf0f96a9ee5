// The new-game panel: which game, how many suits, and which deal.

import { emit } from "../../session/events.js";
import { changeGame, requestGame } from "../../session/mode.js";
import { engine, isEngineReady, session } from "../../session/session.js";
import { changeSettings, settings } from "../../settings.js";
import { drawColumns } from "../../table/paint/picture.js";
import { t } from "../../texts/texts.js";
import { dealName, FAMILIES, problemText, variantOf, variantsOf } from "../../texts/wording.js";
import { choices, explainedItem, items, note, twoLines } from "../../ui/controls.js";
import { closePanel, closing, openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { commands } from "../commands.js";
import { chosenVariant, startRandom } from "./winnable.js";

/** What sets each game apart, in three columns. @type {Record<string, string>} */
const PICTURES = {
  spider: "## KS +QS | ## ## 9H | ## 8H +7H",
  relaxed: "## KS +QS | | ## ## 7H",
  spiderette: "QH | ## 9S | ## ## KS",
  scorpion: "## 9S 3H | KD 7C | ## ## 8C",
  simon: "4D JC | 6S KH | 9C",
};
const PICTURE_CARD_WIDTH = 24;

export { openNewGame as new };
export const again = () => startRandom(session.view?.variant ?? chosenVariant());

/** Each is a button that brings its game back. @param {import("../../generated/messages.js").RecentGame[]} games */
function recentGames(games) {
  const rows = games.map((game, index) => {
    const label = twoLines(dealName(game), t("summary", { n: game.moves, score: game.score }));
    const resume = closing(() => changeGame("resume", { key: game.key }));
    return button(`shelf-${index}`, label, resume, { class: "item" });
  });
  return rows.length ? [el("h3", {}, t("recent.title")), items(...rows)] : [];
}

/** It is stored as two switches. Where both are on, the friendly deal goes first. */
function dealChoice() {
  return choices({
    name: "deal",
    legend: t("new.deal"),
    look: "rows",
    values: ["any", "winnable", "friendly"],
    chosen: (settings.friendlyOnly && "friendly") || (settings.winnableOnly && "winnable") || "any",
    label: (kind) => [twoLines(t(`deal.${kind}`), t(`deal.${kind}.more`))],
    choose: (kind) => changeSettings({ winnableOnly: kind === "winnable", friendlyOnly: kind === "friendly" }),
  });
}

/** Each takes the game and the suits that are chosen above it. */
function waysFromElsewhere() {
  const { id, showsOnlyTops } = variantOf(chosenVariant());
  return [
    el("h3", { class: "part" }, t("new.elsewhere")),
    items(
      explainedItem("enter", () => commands.enter(id)),
      explainedItem("paste", commands.paste),
      showsOnlyTops && explainedItem("follow", () => commands.follow(id)),
    ),
  ];
}

function openNewGame() {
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
    if (!isEngineReady()) {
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
    const reply = await requestGame("link", { text: typed, variant });
    if (reply.problem) return complain(problemText(reply.problem));
    if (!scope.hasEnded) closePanel();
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
        label: (family) => [
          drawColumns(el("canvas", { "aria-hidden": "true" }), PICTURES[family], PICTURE_CARD_WIDTH),
          el("strong", {}, t(`game.${family}`)),
        ],
        choose: (family) => choose((variantsOf(family).find((one) => one.suits === suits) ?? variantsOf(family)[0]).id),
      }),
      note(t(`game.${variant.family}.line`)),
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
      dealChoice(),
      el("label", { class: "field" }, el("strong", {}, t("new.number")), number),
      error,
    );
  }

  const recent = el("div");
  const content = () => [form(), ...waysFromElsewhere(), recent];
  const { scope } = openPanel("new", content, () => [
    button("daily", t("daily.title"), () => commands.daily(chosenVariant())),
    el("button", { class: "button primary", form: "new-game", "data-name": "start" }, t("new.start")),
  ]);
  scope.ask("recent_games", {}).then((games) => recent.append(...recentGames(games)));
}
