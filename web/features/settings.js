// The settings panel, with the player's files. Every change shows at once.

import { hasUpdate, isReadyOffline } from "../offline.js";
import { CHOICES, changeSettings, settings } from "../settings.js";
import { drawColumns } from "../table/paint/picture.js";
import { t } from "../texts/texts.js";
import { choices, explainedItem, item, items, note, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";

const FILES = /** @type {const} */ (["backup", "chooseFile", "exportGame"]);

const heading = (/** @type {string} */ name) => el("h3", { class: "part" }, t(`settings.${name}`));
const content = () => [
  hasUpdate() && el("div", { class: "items update" }, item("update")),
  items(explainedItem("looks")),
  pick("language"),
  heading("reading"),
  printChoice("print", 56),
  flip("fourColour"),
  flip("dim"),
  flip("hideScore"),
  heading("playing"),
  pick("speed"),
  pick("hand"),
  flip("tapToSelect"),
  flip("carryAtOnce"),
  flip("showChance"),
  flip("strict"),
  // A desktop's browser has the function, and no motor.
  "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && flip("vibration"),
  items(item("keys")),
  heading("files"),
  items(...FILES.map((name) => item(name))),
  note(isReadyOffline() && `${t("offline.ready")} `, t("menu.promise")),
];

/** @type {(drawing: string, width: number, choices: Parameters<typeof drawColumns>[3]) => Node} */
export const picture = (...values) => drawColumns(el("canvas", { "aria-hidden": "true" }), ...values);

/** @type {import("../ui/dialog.js").Panel<null>} */
export const settingsPanel = () => ({ body: content() });

/** The choice of large print, with a preview. @type {(radioGroup: string, cardWidth: number) => Node} */
export function printChoice(radioGroup, cardWidth) {
  const sample = (/** @type {string} */ print) =>
    picture("+8H", cardWidth, { largePrint: print === "large", face: "large" });
  return pick("print", sample, { name: radioGroup, look: "samples" });
}

/**
 * @param {"language" | "theme" | "face" | "felt" | "back" | "hand" | "print" | "speed"} name
 * @param {(value: any) => import("../ui/dom.js").Child} [swatch]
 * @param {{ name: string, look: "samples" }} [unusual]
 */
export function pick(name, swatch, unusual) {
  return choices({
    name,
    legend: t(`setting.${name}`),
    look: swatch ? "swatches" : "segments",
    values: name === "speed" ? ["slow", "normal", "fast"] : CHOICES[name],
    chosen: settings[name],
    label: (value) => [swatch?.(value), el("span", { class: value }, t(`${name}.${value}`))],
    choose: (value) => changeSettings({ [name]: value }),
    ...unusual,
  });
}

/** @param {keyof typeof CHOICES} name  Of a setting that is on or off. */
function flip(name) {
  return toggle(name, settings[name] === true, (checked) => changeSettings({ [name]: checked }));
}
