// The player's commands on their way to Python, and the few that must do something before it has started.

import { emit } from "./events.js";
import { isEngineReady, NOT_READY, playInGame, session, shownPanel, tell, updateClock } from "./session.js";

/** @import { Intent, Part, Reply } from "../generated/messages.js" */

/** Each opens the panel of its name, whose figures fill in when Python comes. */
const PANELS = [
  "menu",
  "new",
  "stuck",
  "settings",
  "looks",
  "help",
  "keys",
  "keeping",
  "share",
  "statistics",
  "practice",
  "daily",
  "paste",
];
/** The page does these by itself. */
const WITHOUT_PYTHON = ["chooseFile", "update", "backup"];
/** These are more trouble to give again than a tap, so they wait for Python. */
const WORTH_KEEPING = ["link", "firstSuits"];

/** The values of a `goTo` that waits for its turn. @type {unknown[] | undefined} */
let waitingPlace;

/** What the player does with the cards, Undo and Redo. @param {Intent} intent */
export function act(intent) {
  emit("command", { name: intent.op, values: [intent] });
  if (!session.screen.table) playInGame(intent);
  else if (isEngineReady()) toPython(intent.op, [intent], intent);
  else emit("refused", { problem: NOT_READY });
}

/** Resolves to Python's reply, unless the command was dropped. @type {(name: string, ...values: any[]) => Promise<Reply | void>} */
export async function send(name, ...values) {
  emit("command", { name, values });
  if (name === "closePanel") return showAhead(null, name, values);
  if (name === "goTo" && isEngineReady()) return goTo(values);
  if (isEngineReady() || WORTH_KEEPING.includes(name)) return toPython(name, values);
  if (PANELS.includes(name)) return showAhead({ name, data: null }, name, values);
  const isAtGame = name === "leave" && !session.screen.table;
  if (!WITHOUT_PYTHON.includes(name) && !isAtGame) emit("refused", { problem: NOT_READY });
  return shownPanel() ? send("closePanel") : undefined;
}

/** @type {(name: string, values: unknown[], intent?: Intent) => Promise<Reply>} */
const toPython = (name, values, intent) =>
  tell("command", { name, values, mode: session.screen.modeId ?? null }, intent);

/** A scrubber moves faster than the engine answers, so only the latest place waits. @param {unknown[]} values */
async function goTo(values) {
  const isWaiting = Boolean(waitingPlace);
  waitingPlace = values;
  if (isWaiting) return;
  for (let sent; sent !== waitingPlace; await toPython("goTo", sent)) sent = waitingPlace;
  waitingPlace = undefined;
}

/** @type {(panel: Part | null, name: string, values: unknown[]) => Promise<void>} */
async function showAhead(panel, name, values) {
  const ahead = { panel };
  setAhead(ahead);
  await toPython(name, values);
  if (session.ahead === ahead) setAhead(undefined);
}

/** @param {typeof session.ahead} ahead */
function setAhead(ahead) {
  session.ahead = ahead;
  updateClock();
  emit("reply", { screen: { panel: shownPanel() } });
}
