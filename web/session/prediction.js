// A move shown before the engine has confirmed it, from what the view already says. It knows no rule: whatever the
// view does not promise is left for the engine.

/** @import { CardView, Intent, Problem, View } from "../generated/messages.js" */

/**
 * The view after as many of the intents as can be predicted, and whether that was all of them.
 * @param {View} view
 * @param {Intent[]} intents
 */
export function predict(view, intents) {
  let shown = view;
  /** @type {View[]} */
  const before = [];
  /** @type {View[]} */
  let undone = [];
  for (const intent of intents) {
    if (view.commands?.includes(intent.op) === false) return { view: shown, whole: false };
    let next;
    if (intent.op === "undo") next = before.pop();
    else if (intent.op === "redo") next = undone.pop();
    else if (intent.op === "deal") next = dealt(shown);
    else if (intent.op === "move") next = moved(shown, intent);
    if (!next) return { view: shown, whole: false };
    (intent.op === "undo" ? undone : before).push(shown);
    if (intent.op === "deal" || intent.op === "move") undone = [];
    const history = { canUndo: view.canUndo || before.length > 0, canRedo: undone.length > 0 };
    shown = { ...counted(next, shown), ...history };
  }
  return { view: shown, whole: true };
}

/** The views between moves that the engine has made at one go. @type {(view: View, moves: Intent[]) => View[]} */
export function viewsOnTheWay(view, [move, ...rest]) {
  const next = rest.length && move.op === "move" && counted(moved(view, move, true) ?? view, view);
  return next ? [next, ...viewsOnTheWay(next, rest)] : [];
}

/** @type {(view: View, before: View) => View} */
function counted(view, { moves, score, moveCost = 0 }) {
  return { ...view, moves: moves + 1, score: score - moveCost, predicted: true, refusals: {} };
}

/**
 * A tap as the move that the view says it is, so that the engine confirms the very move that was shown.
 * @param {View} view
 * @param {Intent} intent
 * @returns {Intent}
 */
export function resolveTap(view, intent) {
  if (intent.op !== "tap") return intent;
  const to = view.columns.flat().find(({ id }) => id === intent.card)?.tap;
  return to === undefined ? intent : { op: "move", card: intent.card, to };
}

/**
 * Why the engine would refuse an intent, if the view says so.
 * @param {View} view
 * @param {Intent} intent
 * @returns {Problem | undefined}
 */
export function knownRefusal(view, intent) {
  if (!("card" in intent)) return view.refusals?.[intent.op];
  const { to, onto, refusal, misfits = {} } = view.columns.flat().find(({ id }) => id === intent.card) ?? {};
  if (onto?.length && intent.inSteps) return undefined;
  const code =
    intent.op === "move" && to ? Object.keys(misfits).find((why) => misfits[why].includes(intent.to)) : refusal;
  return code ? { code } : undefined;
}

/**
 * @param {View} view
 * @param {{ card: number, to: number }} move
 * @param {boolean} isJudged  Then it needs no promise.
 * @returns {View | null}
 */
function moved(view, { card, to }, isJudged = false) {
  const from = view.columns.findIndex((column) => column.some(({ id }) => id === card));
  const source = view.columns[from] ?? [];
  const row = source.findIndex(({ id }) => id === card);
  if (!source[row]?.to?.includes(to) && !(isJudged && row >= 0)) return null;
  const { linked: _linked, ...loose } = source[row];
  const head = view.columns[to].at(-1)?.face[1] === loose.face[1] ? { ...loose, linked: true } : loose;
  const columns = view.columns.map((column, index) => {
    if (index === from) return column.slice(0, row).map(unpromised);
    if (index === to) return [...column, head, ...source.slice(row + 1)].map(unpromised);
    return column.map((other) => avoiding(other, [from, to]));
  });
  return { ...view, columns, canDeal: view.canDeal && row > 0 };
}

/**
 * The new row lands face down: the view has its ids, but not its faces.
 * @param {View} view
 * @returns {View | null}
 */
function dealt(view) {
  const [row, ...stock] = view.stock ?? [];
  if (!row || !view.canDeal) return null;
  const columns = view.columns.map((column, index) => [
    ...column.map(unpromised),
    ...row.slice(index, index + 1).map((id) => ({ id, face: "" })),
  ]);
  return { ...view, columns, stock, canDeal: false };
}

/** @type {(card: CardView) => CardView} */
function unpromised({ to: _to, tap: _tap, refusal: _refusal, misfits: _misfits, ...card }) {
  return card;
}

/**
 * @param {CardView} card
 * @param {number[]} changed  Columns of which the view's promises no longer hold.
 * @returns {CardView}
 */
function avoiding(card, changed) {
  if (!card.to) return card;
  const unchanged = (/** @type {number[]} */ columns) => columns.filter((column) => !changed.includes(column));
  const misfits = Object.entries(card.misfits ?? {}).map(([why, columns]) => [why, unchanged(columns)]);
  const kept = card.tap !== undefined && !changed.includes(card.tap) ? card : unpromised(card);
  return { ...kept, to: unchanged(card.to), misfits: Object.fromEntries(misfits) };
}
