// The whole game by keyboard.

import { fitting } from "../board.js";

/** The keys, for the panel that lists them. @type {{ keys: string[], text: string }[]} */
export const KEYS = [
  { keys: ["←", "→"], text: "table.key.columns" },
  { keys: ["↑", "↓"], text: "table.key.cards" },
  { keys: ["Enter"], text: "table.key.enter" },
  { keys: ["␣"], text: "table.key.space" },
  { keys: ["1–9", "0"], text: "table.key.digits" },
  { keys: ["Esc"], text: "table.key.escape" },
  { keys: ["D"], text: "table.key.deal" },
  { keys: ["U", "Ctrl+Z"], text: "table.key.undo" },
  { keys: ["R", "Ctrl+Y"], text: "table.key.redo" },
  { keys: ["H", "M"], text: "table.key.hint" },
  { keys: ["N"], text: "table.key.new" },
  { keys: ["F2"], text: "table.key.again" },
  { keys: ["F4"], text: "statistics.title" },
  { keys: ["F7"], text: "looks.title" },
  { keys: ["←", "→"], text: "table.key.step" },
  { keys: ["PgUp", "PgDn"], text: "table.key.mistake" },
  { keys: ["Home", "End"], text: "table.key.ends" },
  { keys: ["?"], text: "table.key.keys" },
];

const DIGITS = "1234567890";
/** Holding one of these down repeats it; any other key would run away with the game. */
const REPEATING = /^(arrow|[ur]$)/;

/**
 * The key's name in lower case, with the usual chords as their plain keys; "" for the browser's.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return "";
  if (!event.ctrlKey && !event.metaKey) return key;
  if (key === "z") return event.shiftKey ? "r" : "u";
  return key === "y" ? "r" : "";
}

/**
 * @param {import("../table.js").Controls} table
 * @returns {() => void} To be called when the engine has confirmed the view.
 */
export function listenToKeys({ board, hand, overlay, host }) {
  /** The card that a digit picked up: its next digit moves as many cards as fit. @type {number | null} */
  let pickedByDigit = null;
  /**
   * Keys typed ahead. What a digit means depends on what fits where, which a predicted view cannot say.
   * They wait only for a running engine, and so for milliseconds.
   * @type {string[]}
   */
  const waiting = [];

  /** @param {number} column */
  function goToColumn(column) {
    const count = board.view.columns.length;
    hand.fan(null);
    overlay.focus(overlay.hasFocus ? { column: (column + count) % count, card: null } : overlay.cursor);
  }

  /** @param {number} step */
  function goAlongColumn(step) {
    const at = board.find(overlay.cursor.card);
    const next = overlay.hasFocus && at ? board.view.columns[at.column][at.row + step] : undefined;
    if (!at || !next?.face) {
      overlay.focus(overlay.cursor);
      return;
    }
    overlay.focus({ column: at.column, card: next.id });
    if (board.find(board.selected)?.column === at.column && fitting(next)) {
      pickedByDigit = null;
      hand.pick(next.id);
    }
    hand.fan(at.column);
  }

  /** @param {number} column */
  function digit(column) {
    const cards = board.view.columns.at(column);
    if (!cards) return;
    const held = board.find(board.selected);
    if (!held) {
      const card = cards.find(({ to }) => to) ?? cards.at(-1);
      overlay.focus({ column, card: card?.id ?? null });
      pickedByDigit = card?.id ?? null;
      if (card) hand.pick(card.id);
      return;
    }
    const choices = held.card.id === pickedByDigit ? held.group : [held.card];
    const same = column === held.column;
    const mixed = held.card.id === pickedByDigit ? board.view.columns[held.column] : [];
    const { id } =
      choices.find(({ to }) => (same ? to?.length : to?.includes(column))) ??
      mixed.find(({ onto }) => onto?.includes(column)) ??
      held.card;
    overlay.focus({ column, card: id });
    hand.act(same ? { op: "tap", card: id } : { op: "move", card: id, to: column });
  }

  function enter() {
    const { cursor } = overlay;
    pickedByDigit = null;
    // The cursor goes with the cards that are put down.
    if (board.selected !== null && board.find(board.selected)?.card.to?.includes(cursor.column)) {
      overlay.cursor = { column: cursor.column, card: board.selected };
    }
    hand.choose(cursor);
  }

  function space() {
    const { card } = overlay.cursor;
    if (board.selected !== null && board.selected !== card) enter();
    else if (card !== null) hand.act({ op: "tap", card });
  }

  function putBackOrLeave() {
    const wasHolding = board.selected !== null;
    hand.putBack();
    if (!wasHolding) host.command("leave");
  }

  /** @type {Record<string, () => void>} */
  const anywhere = {
    arrowleft: () => goToColumn(overlay.cursor.column - 1),
    arrowright: () => goToColumn(overlay.cursor.column + 1),
    arrowup: () => goAlongColumn(-1),
    arrowdown: () => goAlongColumn(1),
    escape: putBackOrLeave,
    d: () => hand.act({ op: "deal" }),
    u: () => hand.act({ op: "undo" }),
    r: () => hand.act({ op: "redo" }),
    h: () => host.command("hint"),
    m: () => host.command("hint"),
    f2: () => host.command("again"),
    f4: () => host.command("statistics"),
    f7: () => host.command("looks"),
    n: () => host.command("new"),
    "?": () => host.command("keys"),
    ...Object.fromEntries([...DIGITS].map((key, column) => [key, () => digit(column)])),
  };
  /** Elsewhere these press the button that has the focus. @type {Record<string, () => void>} */
  const onCards = { enter, " ": space };

  function catchUp() {
    while (waiting.length && !(board.view.predicted && DIGITS.includes(waiting[0]) && host.isEngineReady())) {
      const [key] = waiting.splice(0, 1);
      overlay.update();
      (anywhere[key] ?? onCards[key])();
    }
  }

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || host.isCovered()) return;
    const key = keyOf(event);
    if (!(key in anywhere || (key in onCards && overlay.hasFocus))) return;
    event.preventDefault();
    if (event.repeat && !REPEATING.test(key)) return;
    waiting.push(key);
    catchUp();
  });
  // Firefox clicks a button when the space bar comes up, whatever became of its going down.
  document.addEventListener("keyup", (event) => event.key === " " && overlay.hasFocus && event.preventDefault());
  return catchUp;
}
