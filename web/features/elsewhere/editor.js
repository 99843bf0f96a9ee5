// The editor mode: the player taps a position in on the table. Python knows what each key does (play/editor.py).

import { emit } from "../../session/events.js";
import { keepEditing } from "../../session/first-view.js";
import { changeGame, currentMode, enterMode, giveUpMode, requestGame } from "../../session/mode.js";
import { ask, session } from "../../session/session.js";
import { announce } from "../../table/access/announce.js";
import { cardName } from "../../texts/cards.js";
import { sentences } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { item, items, note, variantPicker } from "../../ui/controls.js";
import { closePanel, closing, openPanel } from "../../ui/dialog.js";
import { dismissMessage, pinMessage, showMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";
import { draft, faceDownCount, keepDraft } from "./draft.js";
import { showEditorControls } from "./editor-controls.js";

/** @import { EditorState, Entry, Intent, Key, Problem } from "../../generated/messages.js" */

/** Go on with the table that the player has begun, or else begin one. @param {string} variant */
export async function enter(variant) {
  const isBegun = draft.entry?.columns?.some(([down, up]) => down || up);
  const entry = (isBegun && draft.entry) || (await currentMode().ask("new_entry", { variant }));
  closePanel();
  openEditor(entry);
}

/** After a reload. */
export const resumeEditor = () => draft.entry && openEditor(draft.entry);

/**
 * @param {Entry} first
 * @param {{ isPasted?: boolean, unread?: Problem | null }} [paste]  What could not be read in a pasted text.
 */
export function openEditor(first, { isPasted = false, unread = null } = {}) {
  const mode = enterMode("editor", { act, hint: () => showMessage(mode, "editor.help"), holdsClock: true });
  const draw = showEditorControls(mode, { press, finish, chooseGame: openGamePanel });
  let entry = first;
  /** @type {EditorState | undefined} */
  let state;
  /** For Undo and Redo. @type {{ earlier: Entry[], later: Entry[] }} */
  const steps = { earlier: [], later: [] };
  /** While a table is being tapped in, it is no fault that cards are missing. */
  let tellsFault = isPasted;
  /** Keys are answered in the order that they were pressed. @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  function inTurn(work) {
    const result = queue.then(work);
    queue = result;
    return result;
  }

  /** Resolves to whether it was accepted. @param {Key} key */
  function press(key) {
    dismissMessage();
    return inTurn(async () => {
      const before = entry;
      if (!(await show(entry, key))) return false;
      if (cardsOf(entry) !== cardsOf(before)) Object.assign(steps, { earlier: [...steps.earlier, before], later: [] });
      showState();
      return true;
    });
  }

  /** @type {(wanted: Entry, key?: Key) => Promise<boolean>} */
  async function show(wanted, key) {
    const { answer, problem } = await mode.whileOpen(ask("edit", { entry: wanted, key: key ?? null }));
    if (problem && state) emit("refused", { problem });
    if (problem && !state) {
      keepDraft({ entry: null }); // It is damaged, and would be refused each time.
      giveUpMode(problem);
    }
    if (!answer) return false;
    state = answer;
    entry = answer.entry;
    keepDraft({ entry });
    if (key?.op === "card") announce(cardName(answer.lastCard));
    return true;
  }

  function showState() {
    if (!state) return;
    const shown = state;
    mode.show({ ...shown.view, canUndo: steps.earlier.length > 0, canRedo: steps.later.length > 0 }, "instant");
    draw(shown);
    pinMessage(mode, "mode", () => statusText(shown));
  }

  /** @param {EditorState} shown */
  function statusText({ fault, view }) {
    if (!fault) return sentences(t("editor.whole", { n: view.runs.length }), isPasted && t("editor.check"));
    if (!tellsFault) return t("editor.count", { n: view.columns.flat().length });
    return problemText(unread && fault.code === "blank_card" && !steps.earlier.length ? unread : fault);
  }

  /** The table reports a tap on a column as a move to it. @param {Intent} intent */
  function act(intent) {
    if (intent.op === "deal") return press({ op: "ask", value: "deals" });
    if (intent.op === "undo") return inTurn(() => step(steps.earlier, steps.later));
    if (intent.op === "redo") return inTurn(() => step(steps.later, steps.earlier));
    const columns = state?.view.columns ?? [];
    const id = "card" in intent ? intent.card : -1;
    const number = columns.findIndex((cards) => cards.some((card) => card.id === id));
    if (number < 0) return press({ op: "go", number: "to" in intent ? intent.to : 0 });
    const faceDown = faceDownCount(entry, number);
    const after = columns[number].findIndex((card) => card.id === id) + 1 - faceDown;
    press({ op: "go", number, after: after > 0 ? after : columns[number].length });
    return after > 0 || press({ op: "ask", value: "face_down" });
  }

  /** @type {(from: Entry[], to: Entry[]) => Promise<void>} */
  async function step(from, to) {
    const wanted = from.pop();
    if (!wanted) return;
    to.push(entry);
    await show(wanted);
    showState();
  }

  function finish() {
    dismissMessage();
    return inTurn(async () => {
      tellsFault = true;
      if (state?.fault) return showState();
      const { answer, problem } = await requestGame("play_entry", { entry });
      if (problem) return emit("refused", { problem });
      keepDraft({ entry: null, ...(isPasted && { text: "" }) });
      return offerQuestions(answer?.back);
    });
  }

  function openGamePanel() {
    const choose = (/** @type {string} */ value) => closing(() => press({ op: "variant", value }))();
    const clear = closing(() => press({ op: "clear" }));
    const content = () => [variantPicker(entry.variant, choose), items(item("clear", clear)), note(t("editor.help"))];
    openPanel("editor", content);
  }

  keepEditing(true);
  mode.onEnd(() => keepEditing(false));
  inTurn(() => show(entry).then(showState));
}

const cardsOf = (/** @type {Entry} */ { variant, columns, stock }) => JSON.stringify([variant, columns, stock]);

/** The position is on the table. @param {string | null | undefined} key  Of the game that it has displaced. */
function offerQuestions(key) {
  const offers = [
    !session.view?.withheld?.includes("solver") && {
      name: "canWin",
      text: "editor.ask",
      run: commands.canWin,
      isMain: true,
    },
    { name: "sendLink", text: "menu.sendLink", run: commands.sendLink },
    key && { name: "back", text: "offer.back", run: () => changeGame("resume", { key }) },
  ];
  showMessage(
    currentMode().position,
    "editor.ready",
    offers.flatMap((offer) => offer || []),
  );
}
