import assert from "node:assert/strict";
import { test } from "node:test";
import { knownRefusal, predict, resolveTap } from "../../web/session/prediction.js";
import engine from "./engine.js";

const ids = (view) => view.columns.map((column) => column.map(({ id }) => id));

/** Each stretch of up to four moves that can be foreseen, with the engine's view after it. */
function* foreseen() {
  for (const { views, intents } of engine.games) {
    for (const start of intents.keys()) {
      for (let end = start + 1; end <= Math.min(start + 4, intents.length); end += 1) {
        const { view, whole } = predict(views[start], intents.slice(start, end));
        if (whole) yield { view, truth: views[end], passed: views.slice(start, end + 1) };
      }
    }
  }
}

test("every first move or deal is shown at once", () => {
  for (const { views, intents } of engine.games) {
    for (const [index, intent] of intents.entries()) {
      assert.equal(predict(views[index], [intent]).whole, intent.op === "move" || intent.op === "deal");
    }
  }
});

test("the cards lie where the engine puts them, but for a run that is yet to be collected", () => {
  const kinds = new Set();
  for (const { view, truth, passed } of foreseen()) {
    const collected = new Set(truth.runs.flatMap((run) => run.ids));
    assert.deepEqual(
      ids(view).map((column) => column.filter((id) => !collected.has(id))),
      ids(truth),
    );
    assert.deepEqual([view.moves, view.stock, view.canUndo], [truth.moves, truth.stock, truth.canUndo]);
    assert.ok(view.score === truth.score || truth.runs.length !== view.runs.length);
    assert.ok(truth.canRedo || !view.canRedo);
    kinds
      .add(passed.length)
      .add(truth.runs.length > view.runs.length)
      .add(truth.undos > view.undos && "undo");
  }
  assert.deepEqual(kinds, new Set([2, 3, 4, 5, true, false, "undo"]));
});

test("a prediction shows no face and promises no move that the engine does not", () => {
  for (const { view, truth } of foreseen()) {
    const cards = new Map(truth.columns.flat().map((card) => [card.id, card]));
    for (const { id, face, linked, to = [], tap } of view.columns.flat().filter((card) => cards.has(card.id))) {
      assert.ok(!face || face === cards.get(id).face);
      assert.ok(!linked || cards.get(id).linked);
      assert.ok([...to, tap ?? []].flat().every((column) => cards.get(id).to.includes(column)));
    }
    assert.ok(truth.canDeal || !view.canDeal || truth.runs.length > view.runs.length);
  }
});

/** Every tap, drop and button that a view allows the player to try. */
const attempts = (view) => [
  ...["deal", "undo", "redo"].map((op) => ({ op })),
  ...view.columns.flatMap((cards, from) =>
    cards.flatMap(({ id: card }) => [
      { op: "tap", card },
      ...[...view.columns.keys()].filter((to) => to !== from).map((to) => ({ op: "move", card, to })),
    ]),
  ),
];

test("the engine's view shows or refuses every tap and drop, and never both", () => {
  for (const view of engine.games.map(({ views }) => views.at(-1))) {
    for (const intent of attempts(view).filter(({ op }) => op !== "undo" && op !== "redo")) {
      assert.equal(predict(view, [resolveTap(view, intent)]).whole, !knownRefusal(view, intent));
    }
  }
});

test("a prediction refuses only as the engine does", () => {
  let refused = 0;
  for (const [index, { view, truth }] of [...foreseen()].entries()) {
    for (const intent of index % 7 ? [] : attempts(view)) {
      const known = knownRefusal(view, intent);
      if (known && truth.runs.length === view.runs.length) assert.deepEqual(known, knownRefusal(truth, intent));
      refused += Number(Boolean(known));
    }
  }
  assert.ok(refused > 1000);
});

test("a tap is the move that the view names, or is left for the engine to refuse", () => {
  const kinds = new Set();
  for (const view of engine.games.map(({ views }) => views[0])) {
    for (const { id, tap } of view.columns.flat()) {
      const resolved = resolveTap(view, { op: "tap", card: id });
      assert.deepEqual(resolved, tap === undefined ? { op: "tap", card: id } : { op: "move", card: id, to: tap });
      kinds.add(resolved.op);
    }
  }
  assert.equal(kinds.size, 2);
});
