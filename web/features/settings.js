// The settings panel. Every change shows at once.

import { CHOICES, changeSettings, settings } from "../settings.js";
import { drawBack } from "../table/paint/picture.js";
import { t } from "../texts/texts.js";
import { choices, toggle } from "../ui/controls.js";
import { openPanel } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

const SWATCH_WIDTH = 40;

/** @type {import("./commands.js").Feature} */
export default () => ({ settings: openSettings });

function openSettings() {
  /**
   * @param {"language" | "theme" | "felt" | "back" | "hand"} name
   * @param {(value: any) => Node} [swatch]
   */
  const pick = (name, swatch) =>
    choices({
      name,
      legend: t(`setting.${name}`),
      look: swatch ? "swatches" : "segments",
      values: CHOICES[name],
      chosen: settings[name],
      label: (value) => [swatch?.(value), el("span", {}, t(`${name}.${value}`))],
      choose: (value) => changeSettings({ [name]: value }),
    });

  /** @param {"fourColour" | "tapToSelect" | "sound" | "vibration"} name */
  const flip = (name) => toggle(name, settings[name], (checked) => changeSettings({ [name]: checked }));

  openPanel("settings", () => [
    pick("language"),
    pick("theme"),
    pick("felt", (felt) => el("span", { class: "felt", "data-felt": felt })),
    pick("back", backSwatch),
    pick("hand"),
    flip("fourColour"),
    flip("tapToSelect"),
    "AudioContext" in window && flip("sound"),
    // A desktop's browser has the function, and no motor.
    "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && flip("vibration"),
  ]);
}

/** @param {typeof settings.back} back */
function backSwatch(back) {
  const canvas = el("canvas", { "aria-hidden": "true" });
  drawBack(canvas, back, SWATCH_WIDTH);
  return canvas;
}
