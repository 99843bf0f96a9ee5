import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../web/table/board.js";
import { centre, overlap } from "../../web/table/geometry.js";
import { cardSize, fitFrame, stockBox } from "../../web/table/layout.js";
import { LEAST_SHOWN, NARROWEST, smallestIndex } from "../../web/table/stack.js";

// The columns' room on a screen, when the dock has taken all that it may, and when it is empty.
// `e2e/test_table_layout.py` tries the longest columns on the real screens.
const SCREENS = [
  { screenHeight: 568, width: 320, heights: [120, 390] },
  { screenHeight: 553, width: 375, heights: [120, 370] },
  { screenHeight: 844, width: 390, heights: [120, 600] },
  { screenHeight: 340, width: 690, heights: [102, 310] },
  { screenHeight: 375, width: 510, heights: [112, 340] },
  { screenHeight: 1180, width: 820, heights: [240, 880] },
  { screenHeight: 650, width: 1144, heights: [195, 460] },
];
const PRINTS = [{}, { largePrint: true }, { face: "traditional" }];

/** A table of columns, each given as its numbers of face-down and face-up cards. Every third card begins a run. */
function boardOf(counts, { width, height, ...print }) {
  let id = 0;
  const columns = counts.map(([down, up]) =>
    Array.from({ length: down + up }, (_, row) => ({ id: id++, face: row < down ? "" : "9S", linked: row % 3 > 0 })),
  );
  const tray = { x: 0, y: -100, width: 0.8 * width, height: 96 };
  const boxes = { area: { x: 0, y: 0, width, height }, tray, stock: { ...tray, x: tray.width, width: 0.2 * width } };
  const board = new Board({ columns }, fitFrame(boxes, { columns: counts.length, foundations: 8, ...print }));
  board.layOut();
  return board;
}

function* surroundings() {
  for (const { heights, ...screen } of SCREENS) {
    for (const height of heights) for (const print of PRINTS) yield { ...screen, height, ...print };
  }
}

function assertReadable(counts, room) {
  const board = boardOf(counts, room);
  const where = JSON.stringify({ counts, room });
  for (const [column, cards] of board.view.columns.entries()) {
    assert.ok(smallestIndex(cards, board.boxes[column], board.frame.size) >= LEAST_SHOWN, where);
    for (const [row, card] of cards.entries()) {
      const box = board.boxes[column][row];
      assert.ok(overlap(box, board.lanes[column]) > box.width * (box.height - 1.5), `off its lane: ${where}`);
      if (!card.face) continue;
      const part = board.visible(column, row);
      assert.ok(part.width >= NARROWEST && part.height >= LEAST_SHOWN, `too small: ${where}`);
      assert.ok(
        board.boxes[column].slice(row + 1).every((later) => overlap(later, part) < 0.01),
        `covered: ${where}`,
      );
      assert.equal(board.at(centre(part)).card, card, `missed: ${where}`);
    }
  }
}

test("every card can be read and hit in the longest columns that each game allows", () => {
  const alone = (columns, down, up) => [[down, up], ...Array(columns - 1).fill([0, 0])];
  // A position that is entered may have all of a game's cards in one column.
  const tables = [alone(10, 0, 104), alone(10, 5, 99), alone(10, 0, 52), alone(7, 3, 49), alone(7, 6, 46)];
  for (const room of surroundings()) for (const counts of tables) assertReadable(counts, room);
});

test("every card can be read and hit, however the cards are shared among the columns", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (const room of surroundings()) {
    for (let round = 0; round < 8; round++) {
      const [columns, cards] = round % 4 ? [10, 104] : [7, 52];
      const counts = Array.from({ length: columns }, () => [below(2) * below(6), 1]);
      const favoured = 1 + below(columns);
      const placed = counts.flat().reduce((total, count) => total + count);
      for (let left = cards - placed; left > 0; left--) counts[below(favoured)][1] += 1;
      assertReadable(counts, room);
    }
  }
});

test("columns of a usual length keep their lanes and their cards' size", () => {
  for (const { heights, ...screen } of SCREENS) {
    const board = boardOf(Array(10).fill([3, 14]), { ...screen, height: heights[1] });
    assert.equal(board.lanes, board.frame.lanes);
    assert.deepEqual(new Set(board.boxes.flat().map(({ width }) => width)), new Set([board.frame.size.width]));
  }
});

test("a hinted move's cards land below the index of the card that they go on, however full its column", () => {
  for (const room of surroundings()) {
    const board = boardOf([[0, 3], [5, 24], ...Array(8).fill([0, 1])], room);
    const index = { ...board.boxes[1].at(-1), height: LEAST_SHOWN };
    const landing = board.landing(12, 1);
    assert.ok(landing.length > 0);
    assert.ok(landing.every((box) => overlap(box, index) < 0.01 && box.y + LEAST_SHOWN <= room.height + 1.5));
    assert.equal(board.landing(2, 2).length, 2);
  }
});

test("a card has one shape, and by default the traditional face from 70 px, but never in large print", () => {
  const { frame } = boardOf(Array(10).fill([0, 1]), { screenHeight: 650, width: 1144, height: 460 });
  for (const box of [frame.size, frame.slots[0], stockBox(frame, 0), cardSize(30)]) {
    assert.equal((box.width / box.height).toFixed(3), (5 / 7).toFixed(3));
  }
  const faces = [cardSize(69), cardSize(70), cardSize(30, { face: "traditional" }), cardSize(99, { face: "large" })];
  faces.push(cardSize(99, { face: "traditional", largePrint: true }));
  assert.deepEqual(
    faces.map(({ isTraditional }) => isTraditional),
    [false, true, true, false, false],
  );
});
