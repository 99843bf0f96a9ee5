// Matches: the form that starts one, the standings, and the chart of two players' chances.

import { send } from "../session/commands.js";
import { session } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { language, t } from "../texts/texts.js";
import { wholePercent } from "../texts/wording.js";
import { say } from "../texts/words.js";
import {
  choices,
  complaint,
  mainButton,
  note,
  notReady,
  offerButton,
  PRIMARY,
  sender,
  twoLines,
  variantPicker,
} from "../ui/controls.js";
import { el, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { NewMatch, PlayerLine, Standings } from "../generated/messages.js" */
/** @import { Panel } from "../ui/dialog.js" */
/** @import { Child } from "../ui/dom.js" */

const CHART = { width: 320, height: 96, margin: 4 };

/** @type {Panel<NewMatch>} */
export function newMatch({ lengths, nameLimit, error }, kept) {
  const variant = () => settings.variant || session.view?.variant || "";
  const start = () => send("startMatch", variant(), kept.deals, kept.rule === "strict", kept.name.input.value);
  kept.deals ??= lengths[1];
  kept.rule ??= settings.strict ? "strict" : "free";
  kept.name ??= nameField(settings.name, nameLimit, { keydown: ({ key }) => key === "Enter" && start() });
  const body = [
    note(t("newMatch.more")),
    variantPicker(variant(), (chosen) => changeSettings({ variant: chosen })),
    choices({
      name: "deals",
      legend: t("newMatch.deals"),
      look: "segments",
      values: lengths.map(String),
      chosen: String(kept.deals),
      label: (count) => [t("newMatch.count", { n: Number(count) })],
      choose: (count) => Object.assign(kept, { deals: Number(count) }),
    }),
    choices({
      name: "rule",
      legend: t("newMatch.rule"),
      look: "rows",
      values: ["free", "strict"],
      chosen: kept.rule,
      label: (rule) => [twoLines(t(`newMatch.${rule}`), t(`match.${rule}`))],
      choose: (rule) => Object.assign(kept, { rule }),
    }),
    kept.name.label,
    complaint("name-error", say(error)),
  ];
  return { body, foot: [mainButton("startMatch", t("newMatch.start"), start)] };
}

/** It must stay the same element while the player types. @type {(name: string, limit: number, listeners: import("../ui/dom.js").Attributes) => { label: Node, input: HTMLInputElement }} */
function nameField(name, limit, listeners) {
  const naming = { class: "text-field", "data-name": "name", "aria-describedby": "name-error" };
  const typing = { type: "text", value: name, maxlength: limit, autocomplete: "nickname", enterkeyhint: "done" };
  const input = el("input", { ...naming, ...typing, ...listeners });
  const caption = el("strong", { "data-text": "match.yourName" }, t("match.yourName"));
  return { label: el("label", { class: "field" }, caption, input), input };
}

/** @type {Panel<null>} */
export const giveUp = () => ({
  body: [el("p", {}, t("giveUp.more"))],
  foot: [sender("cancel", t("cancel"), ["closePanel"]), sender("confirm", t("giveUp.short"), ["confirm"], PRIMARY)],
});

/** @type {Panel<Standings | null>} */
export function match(data, kept) {
  if (!data) return { body: [notReady()], foot: [] };
  const { about, news, deals, shown, players, invitation, hasResults, play } = data;
  kept.name ??= nameField(data.name, data.nameLimit, { input: ({ target }) => send("rename", target.value) });
  const sendText = t(hasResults ? "match.sendResult" : "match.invite");
  // Sending is the main thing to do once there is nothing left to play.
  const sendLook = play ? {} : PRIMARY;
  function askForName() {
    kept.name.input.focus();
    kept.name.label.scrollIntoView({ block: "center" });
  }
  const sending = invitation
    ? sender("sendLink", sendText, ["sendLink", invitation], sendLook)
    : el(
        "button",
        { type: "button", class: "button", "data-name": "sendLink", click: askForName, ...sendLook },
        sendText,
      );
  const body = [
    news && el("p", { class: "invitation", "data-name": "news" }, say(news)),
    note(say(about)),
    deals > 1 && dealTabs(deals, shown),
    el(
      "ol",
      {
        class: shown === null ? "standings" : "standings of-deal",
        "data-name": "standings",
        "aria-busy": String(data.isWorking),
      },
      ...players.map(line),
    ),
    ...comparison(data),
    kept.name.label,
    !data.name && note(t("match.nameNeeded")),
    complaint("name-error", say(data.error)),
    data.giveUp && offerButton(data.giveUp, { class: "link" }),
    note(t("match.scoring")),
  ];
  return { body, foot: [sending, play && offerButton(play, PRIMARY)] };
}

/** @type {(deals: number, shown: number | null) => Node} */
function dealTabs(deals, shown) {
  return choices({
    name: "shown",
    legend: t("match.show"),
    look: "tabs",
    values: ["all", ...Array.from({ length: deals }, (_, deal) => String(deal + 1))],
    chosen: shown === null ? "all" : String(shown + 1),
    label: (value) => [value === "all" ? t("match.all") : value],
    choose: (value) => send("showDeal", value === "all" ? null : Number(value) - 1),
  });
}

/** @param {PlayerLine} player */
function line({ id, kind, name, place, points, results, mayWatch }) {
  const label = { class: "icon-button", "aria-label": t("match.watch", { name: say(name) }) };
  const details = el("small", {}, ...results.flatMap((words) => [el("span", {}, say(words)), " "]));
  const score = points.toLocaleString(language());
  return el(
    "li",
    { class: kind, "aria-current": kind === "own" && "true" },
    el("i", { class: "place" }, place ? `${place}.` : ""),
    el("span", { class: "two-lines" }, el("strong", {}, el("bdi", {}, say(name))), " ", details),
    mayWatch && sender(`watch-${kind === "friend" ? id : kind}`, icon("watchGame"), ["watchResult", id], label),
    place !== null && el("b", { class: "points" }, score, el("span", { class: "visually-hidden" }, t("match.points"))),
  );
}

/** Two players' chances of winning, move by move. @type {(data: Standings) => Child[]} */
function comparison({ curves, players, hasScale }) {
  if (!curves.length) return [];
  const { width, height, margin } = CHART;
  const longest = Math.max(1, ...curves.map(({ points }) => points.at(-1)?.[0] ?? 0));
  const x = (/** @type {number} */ moves) => margin + ((width - 2 * margin) * moves) / longest;
  const y = (/** @type {number} */ chance) => margin + (height - 2 * margin) * (1 - chance);
  const lines = curves.map(({ points }, index) =>
    svg("polyline", {
      class: `curve-${index}`,
      points: points.map(([at, chance]) => `${x(at)},${y(chance)}`).join(" "),
    }),
  );
  const scale = (hasScale ? [0, 0.5, 1] : []).flatMap((chance) => [
    svg("path", { d: `M0 ${y(chance)}H${width}` }),
    chance > 0 && svg("text", { x: margin, y: y(chance) + 11 }, wholePercent(chance)),
  ]);
  const ids = curves.map(({ id }) => id);
  const pickers = ids.map((chosen, index) => {
    const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      send("compare", ...ids.with(index, target.value));
    const options = players
      .filter(({ mayWatch }) => mayWatch)
      .map(({ id, name }) => el("option", { value: id, selected: id === chosen }, say(name)));
    const naming = { "data-name": `compared-${index}`, "aria-label": t("match.compared", { n: index + 1 }) };
    return el("select", { class: `picker curve-${index}`, ...naming, change }, ...options);
  });
  const isWorking = curves.some(({ points }) => !points.length);
  const picture = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": t("match.chances") };
  return [
    el("h3", {}, t("match.chances")),
    el("div", { class: "race", "aria-busy": String(isWorking) }, svg("svg", picture, ...scale, ...lines)),
    el("div", { class: "racers" }, ...pickers),
  ];
}
