// The panel Looks: the cards' face and back, and the felt, over a small table that shows each choice at once.

import { settings } from "../settings.js";
import { shownFace } from "../table/table.js";
import { t } from "../texts/texts.js";
import { note } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { pick, picture, printChoice } from "./settings.js";

const SAMPLE_TABLE = "## ## KS +QS | ## 9H +8H | ## ## ## JD | ## 7C | AS";
const SAMPLE_WIDTH = 76;

/** @type {import("../ui/dialog.js").Panel<null>} */
export function looks() {
  const web = /** @type {Element} */ (document.querySelector("#cobweb")?.cloneNode(true));
  web.removeAttribute("id");
  web.querySelector("defs")?.remove();
  const choices = [
    pick("face", (value) => value !== "auto" && picture("+8H", 44, { face: value, largePrint: false })),
    settings.print === "large" && note(t("looks.largePrint")),
    pick("back", (back) => picture("##", 44, { back })),
    pick("felt", (felt) => el("span", { class: "felt", "data-felt": felt })),
    pick("theme"),
    printChoice("print", 40),
  ];
  const table = el(
    "div",
    { class: "small-table", "data-name": "preview" },
    web,
    picture(SAMPLE_TABLE, SAMPLE_WIDTH, { face: shownFace }),
  );
  return { body: [table, el("div", { class: "look-choices" }, ...choices)] };
}
