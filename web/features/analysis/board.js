// The analysis board's controls, and those of an exercise's solution.

import { send } from "../../session/commands.js";
import { listedCommands } from "../../session/session.js";
import { language } from "../../texts/texts.js";
import { wholePercent } from "../../texts/wording.js";
import { iconButton, leaveButton, sender } from "../../ui/controls.js";
import { el, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { addAfter, addToDock } from "../../ui/sheet.js";
import { chanceDrawing } from "./chart.js";
import { markMove, moveList } from "./moves.js";
import { addStrip } from "./strip.js";

/** @import { BoardSheet, Strip } from "../../generated/messages.js" */
/** @import { Sheet } from "../../ui/sheet.js" */

/** @type {Sheet<Strip>} */
export function solution(signal) {
  const show = addStrip(signal, [], [leaveButton()]);
  return (strip) => show(strip, [], []);
}

/** @type {Sheet<BoardSheet>} */
export function board(signal) {
  const words = (/** @type {string} */ key) => el("span", { "data-text": key });
  const jumps = /** @type {const} */ (["previousMistake", "nextMistake"]).map((name) =>
    iconButton(name, `board.${name}`, () => send(name)),
  );
  let start = 0;
  const lines = {
    game: el(
      "button",
      { type: "button", class: "line", "data-name": "game-line", click: () => send("goTo", start) },
      words("board.game"),
    ),
    coach: sender("coach-line", words("board.coach"), ["hint"], { class: "line" }),
  };
  const lineChoice = el("div", { class: "lines", role: "group", "data-label": "board.lines" }, lines.game, lines.coach);
  const figure = el("b", { "data-name": "chance" });
  const counter = el("p", { hidden: true }, figure, " ", words("chance.label"));
  const overview = sender("overview", [icon("overview"), words("overview.title")], ["overview"], { class: "" });
  const head = el("div", { id: "board-head" }, counter, el("div", { class: "controls" }, overview), leaveButton());
  addAfter(signal, head, "#counters");
  const showMoves = addMoveList(signal);
  const show = addStrip(signal, [jumps[0]], [jumps[1], lineChoice]);

  return ({ strip, line, points, badges, isWorking, hasChance, chance }) => {
    const listed = listedCommands() ?? [];
    const mistakes = badges.flatMap(([index, kind]) => (kind === "find" ? [] : index));
    start = strip.at;
    const drawn = points ? chanceDrawing(strip.length, points, badges) : [];
    show(strip, drawn, mistakes, isWorking);
    showMoves(badges, strip.at);
    jumps[0].ariaDisabled = String(!listed.includes("previousMistake"));
    jumps[1].ariaDisabled = String(!listed.includes("nextMistake"));
    for (const [name, choice] of Object.entries(lines)) choice.ariaPressed = String(name === line);
    lines.coach.hidden = !listed.includes("hint");
    counter.hidden = !hasChance || (chance === null && !figure.textContent);
    counter.classList.toggle("absent", line !== "game");
    figure.classList.toggle("stale", chance === null);
    if (chance !== null) setText(figure, wholePercent(chance));
  };
}

/**
 * Only a wide screen shows it, and it is drawn only while it shows.
 * @type {(signal: AbortSignal) => (badges: BoardSheet["badges"], at: number) => void}
 */
function addMoveList(signal) {
  const list = el("div", { id: "move-list", role: "group", "data-label": "table.moves" });
  let wanted = { badges: /** @type {BoardSheet["badges"]} */ ([]), at: -1 };
  let isShown = false;
  let drawn = "";
  let marked = -1;

  function draw() {
    const content = `${language()} ${wanted.badges}`;
    if (!isShown || (content === drawn && wanted.at === marked)) return;
    if (content !== drawn) list.replaceChildren(...moveList(wanted.badges));
    drawn = content;
    marked = wanted.at;
    const move = markMove(list, marked) ?? list.lastElementChild?.lastElementChild;
    requestAnimationFrame(() => move?.scrollIntoView({ block: "nearest" }));
  }

  addToDock(signal, list);
  new ResizeObserver(([{ contentRect }]) => {
    isShown = contentRect.width > 0;
    marked = -1; // At another size, the move must be scrolled into view again.
    draw();
  }).observe(list);
  return (badges, at) => {
    wanted = { badges, at };
    draw();
  };
}
