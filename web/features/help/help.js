// The rules and advice for each game, with pictures from the card painter, and the list of keys.

import { session } from "../../session/session.js";
import { settings } from "../../settings.js";
import { KEYS } from "../../table/input/keyboard.js";
import { columnsOf, drawColumns } from "../../table/paint/picture.js";
import { cardName } from "../../texts/cards.js";
import helpEn from "../../texts/help.en.js";
import helpNb from "../../texts/help.nb.js";
import { forPointer, language, t } from "../../texts/texts.js";
import { WIN_RATES } from "../../texts/win-rates.js";
import { FAMILIES, percent, variantName, variantOf } from "../../texts/wording.js";
import { choices, grid, item, items, PRIMARY, sender } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { unpromisedKeeping } from "../keeping.js";
import { EXAMPLES } from "./facts.js";

/** @import { Panel } from "../../ui/dialog.js" */

const CARD_WIDTHS = { normal: 42, large: 54 };

/** @param {string} key */
function text(key) {
  /** @type {Record<string, string>} */
  const texts = language() === "nb" ? helpNb : helpEn;
  return texts[key] && forPointer(texts[key]);
}

const paragraphs = (/** @type {string} */ lines, /** @type {"p" | "li"} */ tag = "p") =>
  lines.split("\n").map((line) => el(tag, {}, line));

/** @type {Panel<null>} */
export function help(_, kept, redraw) {
  const family = kept.family ?? variantOf((session.screen.table ?? session).view?.variant).family;
  /** A game's own text on a topic, or else the one that the games share. @param {string} topic */
  const about = (topic) => text(`${family}.${topic}`) ?? text(topic);
  /** @param {string} topic */
  const section = (topic) => [el("h3", {}, text(`${topic}.title`)), ...paragraphs(about(topic))];

  const body = [
    choices({
      name: "family",
      legend: t("new.game"),
      look: "segments",
      values: FAMILIES,
      chosen: family,
      label: (value) => [el("span", {}, t(`game.${value}`))],
      choose(value) {
        kept.family = value;
        redraw();
      },
    }),
    ...section("goal"),
    ...section("layout"),
    ...section("playing"),
    el("h3", {}, text("moves.title")),
    ...(EXAMPLES[family] ?? EXAMPLES.usual).map(example),
    ...section("stock"),
    ...section("keyboard"),
    items(item("keys")),
    ...section("score"),
    el("h3", {}, text("advice.title")),
    el("ol", {}, ...paragraphs(about("advice"), "li")),
    ...section("coach"),
    ...section("counting"),
    ...section("matching"),
    ...section("chances"),
    chances(family),
    ...section("shuffle"),
    ...section("privacy"),
    ...paragraphs(text(`keeping.on.${unpromisedKeeping()}`)),
    el("p", {}, el("a", { href: "notices.txt", target: "_blank" }, text("notices"))),
  ];
  return { body };
}

/** @type {Panel<null>} */
export function keys() {
  const row = (/** @type {(typeof KEYS)[0]} */ { keys, text: key }) =>
    el("div", {}, el("dt", {}, ...keys.map((name) => el("kbd", {}, name))), el("dd", {}, t(key)));
  return { body: [el("dl", { class: "keys" }, ...KEYS.map(row))] };
}

/** @type {Panel<null>} */
export const keeping = () => ({
  body: paragraphs(text(`keeping.on.${unpromisedKeeping()}`)),
  foot: [sender("backup", t("backup.title"), ["backup"], PRIMARY)],
});

/** @param {import("./facts.js").Example} shown */
function example({ topic, before, after }) {
  const mark = el("span", { class: after ? "arrow" : "arrow forbidden", "aria-hidden": "true" }, after ? "→" : "×");
  const pictures = el("div", { class: "pictures" }, picture(before), mark, after && picture(after));
  return el("figure", { class: "example" }, pictures, el("figcaption", {}, text(`move.${topic}`)));
}

/** @param {string} drawing */
function picture(drawing) {
  const names = columnsOf(drawing).map((cards) => cards.map(({ face }) => (face ? cardName(face) : text("face_down"))));
  const label = names.map((column) => column.join(", ") || text("empty")).join("; ");
  return drawColumns(el("canvas", { role: "img", "aria-label": label }), drawing, CARD_WIDTHS[settings.print]);
}

/** @param {string} family */
function chances(family) {
  const columns = /** @type {const} */ (["people", "coach", "solver"]);
  const rows = Object.entries(WIN_RATES).filter(([variant]) => variantOf(variant).family === family);
  const used = columns.filter((column) => rows.some(([, shares]) => column in shares));
  const body = rows.map(([variant, shares]) => [
    variantName(variant).split(" · ").at(-1),
    ...used.map((column) => percent((shares[column] ?? 0) / 100)),
  ]);
  return grid([t("new.game"), ...used.map((column) => text(`chances.${column}`))], body);
}
