// The parts that panels are made of.

import VARIANTS from "../generated/variants.js";
import { send } from "../session/commands.js";
import { listedCommands } from "../session/session.js";
import { t } from "../texts/texts.js";
import { variantName } from "../texts/wording.js";
import { say } from "../texts/words.js";
import { button, el } from "./dom.js";
import { andAbsorbSecondTap } from "./double-tap.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @typedef {Parameters<typeof icon>[0]} IconName */
/** @typedef {[name: string, ...values: unknown[]]} Command */

export const PRIMARY = { class: "button primary" };
const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off", wrap: "off" };
export const TEXT_BOX = { class: "typed", "data-name": "text", ...AS_TYPED };

/**
 * One choice among several, as radio buttons.
 * @template {string} V
 * @param {object} group
 * @param {string} group.name
 * @param {string} group.legend
 * @param {"segments" | "tabs" | "rows" | "cards" | "swatches" | "samples"} group.look
 * @param {readonly V[]} group.values
 * @param {V} group.chosen
 * @param {(value: V) => Child[]} group.label
 * @param {(value: V) => void} group.choose
 */
export function choices({ name, legend, look, values, chosen, label, choose }) {
  const options = values.map((value) => {
    const radio = { type: "radio", name, value, "data-name": `${name}-${value}`, checked: value === chosen };
    return el("label", { class: "option" }, el("input", { ...radio, change: () => choose(value) }), ...label(value));
  });
  return el("fieldset", { class: look }, el("legend", {}, legend), el("div", { class: "options" }, ...options));
}

/**
 * A switch for a setting.
 * @param {string} name  Its texts are `setting.<name>` and `setting.<name>.more`.
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function toggle(name, checked, choose) {
  const change = (/** @type {{ target: HTMLInputElement }} */ { target }) => choose(target.checked);
  const input = el("input", { type: "checkbox", role: "switch", class: "switch", "data-name": name, checked, change });
  return el("label", { class: "toggle" }, twoLines(t(`setting.${name}`), t(`setting.${name}.more`)), input);
}

/** @type {(name: string, text: string, run: () => unknown) => Node} */
export const mainButton = (name, text, run) => button(name, text, run, PRIMARY);

/**
 * A button that sends a command. It has the command as an attribute too, so that two which differ never seem the same.
 * @type {(name: string, label: Child | Child[], command: Command, attributes?: import("./dom.js").Attributes) => HTMLElement}
 */
export const sender = (name, label, command, attributes) =>
  button(name, label, () => send(...command), { "data-sends": JSON.stringify(command), ...attributes });

/** @type {(name: string) => boolean} */
const isListed = (name) => Boolean(listedCommands()?.includes(name));

/** Nothing, unless its command is listed. @type {(offer: import("../generated/messages.js").Offer, look?: typeof PRIMARY) => Child} */
export const offerButton = ({ name, words, command, values }, look) =>
  isListed(command) && sender(name, say(words), [command, ...values], look);

/** A command in a list, if it is listed. Its text is `<name>.title`. @type {(name: IconName, ...values: unknown[]) => Child} */
export const item = (name, ...values) =>
  isListed(name) && sender(name, [icon(name), t(`${name}.title`)], [name, ...values], { class: "item" });

/**
 * The same, over the line `<name>.more`. It may have another line, or send another command than its name.
 * @type {(name: IconName, details?: { values?: unknown[], more?: string, command?: string }) => Child}
 */
export function explainedItem(name, { values = [], more = t(`${name}.more`), command = name } = {}) {
  const label = [icon(name), twoLines(t(`${name}.title`), more)];
  return isListed(command) && sender(name, label, [command, ...values], { class: "item explained" });
}

/** @type {(name: IconName, label: string, run: () => unknown) => HTMLElement} The `label` is a text's key. */
export const iconButton = (name, label, run) =>
  button(name, icon(name), run, { class: "icon-button", "data-label": label, "aria-label": t(label) });

/** The × that leaves the mode. */
export function leaveButton() {
  const leave = iconButton(
    "close",
    "close",
    andAbsorbSecondTap(() => send("leave")),
  );
  leave.dataset.name = "leave";
  return leave;
}

/** What is wrong with a field. It is scrolled into view. @type {(id: string, text: string) => HTMLElement} */
export function complaint(id, text) {
  const line = el("p", { id, class: "warning", role: "alert" }, text);
  if (text) requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" }));
  return line;
}

/** In place of what Python has yet to send. */
export const notReady = () => note(t("problem.not_ready"));

/** @param {Child[]} buttons */
export const items = (...buttons) => el("div", { class: "items" }, ...buttons);

/** A line in bold, over one in small print. @param {string[]} lines */
export function twoLines(...[main, more]) {
  return el("span", { class: "two-lines" }, el("strong", {}, main), " ", el("small", {}, more));
}

/**
 * A drop-down list of variants.
 * @param {string} chosen
 * @param {(variant: string) => void} choose
 * @param {{ name?: string, ids?: string[], none?: string }} [options]  `none` labels a first choice, of no variant.
 */
export function variantPicker(chosen, choose, { name = "variant", ids = VARIANTS.map(({ id }) => id), none } = {}) {
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(target.value);
  const options = ids.map((id) => el("option", { value: id, selected: id === chosen }, variantName(id)));
  if (none) options.unshift(el("option", { value: "", selected: !chosen }, none));
  return el("select", { class: "picker", "data-name": name, "aria-label": t("new.game"), change }, ...options);
}

/** Tiles, each labelled by the text `figure.<name>`. @param {Record<string, string | number | null>} values */
export function figures(values) {
  const tiles = Object.entries(values).map(([name, value]) =>
    el("div", {}, el("dt", {}, t(`figure.${name}`)), el("dd", { "data-figure": name }, String(value ?? "–"))),
  );
  return el("dl", { class: "figures" }, ...tiles);
}

/** A table, in which each row's first cell names it. @type {(head: string[], rows: Child[][]) => HTMLElement} */
export function grid(head, rows) {
  const row = (/** @type {Child[]} */ [name, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)));
  const heading = el("tr", {}, ...head.map((name) => el("th", {}, name)));
  return el("table", {}, el("thead", {}, heading), el("tbody", {}, ...rows.map(row)));
}

/** A paragraph in small print. @param {Child[]} children */
export const note = (...children) => el("p", { class: "note" }, ...children);
