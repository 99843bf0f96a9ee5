// The invisible layer of real elements over the painted cards, for screen readers, the keyboard and browser tests.

import { settings } from "../../settings.js";
import { cardName } from "../../texts/cards.js";
import { language, t } from "../../texts/texts.js";
import { setAttribute, setText } from "../../ui/dom.js";
import { elements } from "../elements.js";
import { clamp } from "../geometry.js";
import { stockBox } from "../layout.js";
import { backStep } from "../stack.js";

/** @import { Box } from "../geometry.js" */
/** @typedef {{ column: number, card: number | null }} Spot  A card, or an empty column. */

// What each element was last given: a move changes few of them, and touching the rest would delay its first frame.
/** @type {WeakMap<HTMLElement, string>} */
const placed = new WeakMap();
/** @type {WeakMap<HTMLElement, string>} */
const described = new WeakMap();

/** @type {(element: HTMLElement, box: Box, parent: Box) => void} */
function place(element, { x, y, width, height }, parent) {
  const style = `left:${x - parent.x}px;top:${y - parent.y}px;width:${width}px;height:${height}px`;
  if (placed.get(element) === style) return;
  placed.set(element, style);
  element.style.cssText = style;
}

function newButton() {
  return Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
}

export class Overlay {
  /** @type {{ group: HTMLElement, gap: HTMLButtonElement }[]} */
  #columns = [];
  /** @type {Map<number, HTMLButtonElement>} */
  #cards = new Map();
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #language = "";
  /** The layout that the elements have. Nobody sees them, so they follow only after the cards. @type {Box[][]} */
  #boxes = [];
  #board;
  /** Where the keyboard is. The columns are one stop for the Tab key, and this is it. @type {Spot} */
  cursor = { column: 0, card: null };

  /** @param {import("../board.js").Board} board */
  constructor(board) {
    this.#board = board;
    elements.columns.addEventListener("focusin", (event) => {
      this.cursor = this.spotOf(event.target) ?? this.cursor;
      this.#moveTabStop();
    });
  }

  get hasFocus() {
    return elements.columns.contains(document.activeElement);
  }

  /** @type {(target: EventTarget | null) => Spot | null} */
  spotOf(target) {
    const column = this.#columns.findIndex(({ group }) => target instanceof Node && group.contains(target));
    if (column < 0) return null;
    return {
      column,
      card: this.#board.view.columns[column].find(({ id }) => this.#cards.get(id) === target)?.id ?? null,
    };
  }

  /** @param {Spot} spot  With no card, the column's top card. */
  focus(spot) {
    this.update();
    this.cursor = spot;
    this.#moveTabStop()?.focus({ preventScroll: true });
  }

  /** Bring the elements in line with the board, if they are not. */
  update() {
    const { view, boxes } = this.#board;
    if (boxes === this.#boxes && language() === this.#language) return;
    this.#boxes = boxes;
    const { hasFocus } = this;
    this.#language = language();
    if (this.#columns.length !== view.columns.length) this.#buildColumns(view.columns.length);
    for (const column of view.columns.keys()) this.#updateColumn(column);
    this.#updatePiles();
    if (hasFocus) this.focus(this.cursor);
    else this.#moveTabStop();
  }

  /** @param {number} count */
  #buildColumns(count) {
    this.#columns = Array.from({ length: count }, (_, column) => {
      const group = document.createElement("div");
      group.setAttribute("role", "group");
      group.dataset.column = String(column + 1);
      return { group, gap: newButton() };
    });
    elements.columns.replaceChildren(...this.#columns.map(({ group }) => group));
    this.cursor = { column: 0, card: null };
  }

  /** @param {number} index */
  #updateColumn(index) {
    const board = this.#board;
    const { group, gap } = this.#columns[index];
    const cards = board.view.columns[index];
    const lane = board.lanes[index];
    const column = index + 1;
    const hidden = cards.filter((card) => !card.face).length;
    place(group, lane, board.frame.area);
    group.classList.toggle("fanned", board.fanned === index);
    // A card that is yet to be turned, or a row that is yet to be seen, is no part of the pile.
    const pile = cards.findIndex((card) => card.face);
    const isSqueezed = pile > 1 && board.boxes[index][pile].y - lane.y < pile * backStep(board.frame.size) - 1;
    setAttribute(group, "data-squeezed", isSqueezed ? String(pile) : null);
    setAttribute(group, "aria-label", t(hidden ? "table.columnHidden" : "table.column", { column, n: hidden }));

    const children = cards.map((card, row) => {
      const element = this.#cardElement(card, column);
      place(element, board.visible(index, row), lane);
      return element;
    });
    if (!cards.length) {
      place(gap, board.homes[index], lane);
      setAttribute(gap, "aria-label", t("table.columnEmpty", { column }));
      children.push(gap);
    }
    // Elements that stay are left alone: moving one would lose a screen reader's place.
    const changed = children.findIndex((child, row) => group.children[row] !== child);
    const kept = changed < 0 ? children.length : changed;
    while (group.children.length > kept) group.lastElementChild?.remove();
    group.append(...children.slice(kept));
  }

  /** @type {(card: import("../../generated/messages.js").CardView, column: number) => HTMLButtonElement} */
  #cardElement({ id, face, to }, column) {
    const element = this.#cards.get(id) ?? newButton();
    const blocked = !to && (!this.#board.view.predicted || described.get(element)?.includes("blocked"));
    const label = blocked ? "table.blockedAt" : "table.cardAt";
    const selected = id === this.#board.selected;
    const description = `${face} ${column} ${label} ${selected} ${this.#language}`;
    if (described.get(element) === description) return element;
    described.set(element, description);
    this.#cards.set(id, element);
    setAttribute(element, "data-card", face);
    // The column's name counts the face-down cards, which spares a listener each of them.
    setAttribute(element, "aria-hidden", face ? null : "true");
    setAttribute(element, "aria-label", face ? t(label, { card: cardName(face), column }) : null);
    setAttribute(element, "aria-pressed", selected ? "true" : null);
    return element;
  }

  #updatePiles() {
    const { view, frame } = this.#board;
    const deals = view.stock?.length ?? 0;
    setAttribute(elements.stock, "data-stock", String(deals));
    setAttribute(elements.stock, "aria-label", deals ? t("table.stock", { n: deals }) : t("table.stockEmpty"));
    elements.stock.classList.toggle("absent", !view.stock);
    const top = stockBox(frame, Math.max(0, deals - 1));
    const side = settings.print === "large" ? 29 : 22;
    const overhang = Math.max(6, side - top.width / 2);
    const x = top.x + (frame.leftHanded ? top.width - side + overhang : -overhang);
    const badge = {
      x: clamp(frame.stock.x, x, frame.stock.x + frame.stock.width - side),
      y: top.y + top.height - side + 5,
      width: side,
      height: side,
    };
    place(elements.dealsLeft, badge, frame.stock);
    setText(elements.dealsLeft, String(deals));
    setAttribute(elements.foundations, "data-runs", String(view.runs.length));
    setAttribute(
      elements.foundations,
      "aria-label",
      t("table.foundations", { n: view.runs.length, total: view.foundations }),
    );
  }

  /** The cursor follows its card to another column; if the card has left the table, it takes the column's top card. */
  #moveTabStop() {
    const found = this.#board.find(this.cursor.card);
    const column = found?.column ?? this.cursor.column;
    const card = found?.card.face ? found.card : this.#board.view.columns[column].at(-1);
    this.cursor = { column, card: card?.id ?? null };
    const element = card ? this.#cards.get(card.id) : this.#columns[column].gap;
    if (element && element !== this.#tabStop) {
      if (this.#tabStop) this.#tabStop.tabIndex = -1;
      element.tabIndex = 0;
      this.#tabStop = element;
    }
    return element;
  }
}
