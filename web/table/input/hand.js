// Picking cards up and putting them down in two steps: what the keyboard, a screen reader and "tap to select" share.

import { groupName } from "../../texts/cards.js";
import { t } from "../../texts/texts.js";
import { announce } from "../access/announce.js";
import { fitting } from "../board.js";

/** @import { Intent } from "../../generated/messages.js" */

export class Hand {
  #board;
  #send;
  #refresh;
  #isEngineReady;

  /**
   * @param {import("../board.js").Board} board
   * @param {(intent: Intent) => void} send
   * @param {() => void} refresh  Shows the board as it now is.
   * @param {() => boolean} isEngineReady
   */
  constructor(board, send, refresh, isEngineReady) {
    this.#board = board;
    this.#send = send;
    this.#refresh = refresh;
    this.#isEngineReady = isEngineReady;
  }

  /** Let go of everything, and ask the engine. @param {Intent} intent */
  act(intent) {
    const board = this.#board;
    const wasHolding = board.grip !== null || board.selected !== null || board.fanned !== null;
    const { view } = board;
    board.grip = board.selected = board.fanned = null;
    this.#send(this.#obeying(intent));
    // The page usually shows the move at once, and then the cards need not set off for home first.
    if (wasHolding && board.view === view) this.#refresh();
  }

  /** A tap on hinted cards sends them where the hint says. @param {Intent} intent */
  #obeying(intent) {
    const hint = this.#board.hint?.move;
    if (intent.op !== "tap" || hint?.op !== "move") return intent;
    return this.#board.find(hint.card)?.group.some(({ id }) => id === intent.card) ? hint : intent;
  }

  /**
   * Pick up the card at a spot or, with cards in hand, put them down there.
   * @param {import("../access/overlay.js").Spot} spot
   */
  choose({ column, card }) {
    const held = this.#board.find(this.#board.selected);
    // On a table that is being entered, any spot is only pointed at.
    if (this.#board.view.marks) this.act({ op: "move", card: card ?? -1, to: column });
    else if (held && held.column !== column) this.act({ op: "move", card: held.card.id, to: column });
    else if (card !== null && card !== held?.card.id) this.pick(card);
    else this.putBack();
  }

  /** @param {number} id */
  pick(id) {
    const board = this.#board;
    const found = board.find(id);
    if (!found) return;
    const to = fitting(found.card);
    if (board.view.marks || !found.card.face || !(to || (board.view.predicted && this.#isEngineReady()))) {
      // The engine's refusal tells the player why it cannot move.
      this.act({ op: "tap", card: id });
      return;
    }
    board.selected = id;
    board.grip = board.fanned = null;
    this.#refresh();
    const columns = to?.map((column) => column + 1).join(", ") ?? "";
    announce(t(columns ? "table.picked" : "table.pickedNoFit", { cards: groupName(found.group), columns }));
  }

  putBack() {
    const board = this.#board;
    if (board.selected !== null) announce(t("table.putBack"));
    board.grip = board.selected = board.fanned = null;
    this.#refresh();
  }

  /** Fan a column out, if it is squeezed, and close any other. @param {number | null} column */
  fan(column) {
    const board = this.#board;
    const fanned = column !== null && board.isSqueezed(column) ? column : null;
    if (fanned === board.fanned) return;
    board.fanned = fanned;
    board.grip = null;
    this.#refresh();
  }
}
