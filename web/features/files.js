// Games in and out of the page: exported files and imported ones.

import { busyWith, emit, on } from "../session/events.js";
import { currentMode, returnToGame } from "../session/mode.js";
import { Scope } from "../session/scope.js";
import { ask, engine, isEngineReady, session } from "../session/session.js";
import { dump, FORMAT, flush } from "../session/store.js";
import { fillInSettings, settings } from "../settings.js";
import { sentences } from "../texts/coaching.js";
import { language, t } from "../texts/texts.js";
import { dealName, isoDay } from "../texts/wording.js";
import { el, find } from "../ui/dom.js";
import { cancelOffer, dismissMessage, pinMessage, showMessage, showWarning } from "../ui/notice.js";
import { commands } from "./commands.js";

/** @import { Need, ImportResult, Problem, ExportResult } from "../generated/messages.js" */

/**
 * In place of the file's own variant, and of the usual message.
 * @typedef {{ variant?: string | null, onRefusal?(problem: Problem): void }} FileOptions
 */

/** Held by the tab that imports, so that no other clears its work away as unfinished. */
const LOCK = "edderkopp:import";
const PROGRESS_MS = 400;

const picker = /** @type {HTMLInputElement} */ (find("input[data-action=import]"));
const count = (/** @type {number} */ n) => n.toLocaleString(language());

const tidy = () => locked({ ifAvailable: true }, (isHeld) => isHeld && ask("tidy", {}));
on("settled", tidy, { once: true });

export const chooseFile = () => picker.click();

export async function importChosen() {
  const [file] = picker.files ?? [];
  picker.value = ""; // Or the same file could not be chosen twice.
  if (file) await openFile(file);
}

/** @type {(file: File, options?: FileOptions) => Promise<void>} */
export async function openFile(file, options = {}) {
  const isImported = (await awaitEngine()) && (await locked({}, () => importFile(file, options).then(() => true)));
  if (!isImported) showMessage(currentMode(), () => t("import.cancelled", { name: file.name }));
}

/** A tap is dropped while Python starts, but a file is more trouble to choose. It waits, and can be cancelled. */
async function awaitEngine() {
  if (isEngineReady()) return true;
  const wait = new Scope();
  pinMessage(wait, "work", "problem.not_ready", [cancelOffer(wait.end)]);
  engine.ask({ op: "ping" }).then(wait.end);
  await new Promise((resolve) => wait.onEnd(() => resolve(null)));
  return isEngineReady();
}

/** @type {(options: LockOptions, work: (isHeld: boolean) => unknown) => Promise<unknown>} */
async function locked(options, work) {
  // Where locks are refused, so is storage.
  if (!(await navigator.locks?.query().catch(() => null))) return work(false);
  // Safari turns a waiting request down when the page is left.
  const unlessAborted = (/** @type {Error} */ error) => error.name !== "AbortError" && Promise.reject(error);
  return navigator.locks.request(LOCK, options, (lock) => work(Boolean(lock))).catch(unlessAborted);
}

export function exportGame() {
  if (isEngineReady()) return exportFile((meet) => ask("export_game", {}, { meet }));
  return showMessage(currentMode(), "export.early", [{ name: "backup", text: "menu.backup", run: backup }]);
}

export function backup() {
  const today = isoDay();
  if (isEngineReady()) return exportFile((meet) => ask("export_backup", { today, settings }, { meet }));
  return exportFile(async (meet) => {
    const head = JSON.stringify({ backup: "edderkopp", format: FORMAT, settings, games: [] });
    let rows = 0;
    meet({ text: `${head.slice(0, -1)},"stored":[` });
    const isWhole = await dump((row) => meet({ text: `${rows++ ? "," : ""}\n${JSON.stringify(row)}` }));
    meet({ text: "]}\n" });
    return { answer: { name: `edderkopp-${isWhole ? "" : "incomplete-"}backup-${today}.json`, isWhole } };
  });
}

/** @param {(meet: (need: Need) => void) => Promise<{ answer?: ExportResult, problem?: Problem }>} writeFile */
async function exportFile(writeFile) {
  /** @type {string[]} */
  const parts = [];
  const writing = new Scope();
  writing.after(PROGRESS_MS, () => pinMessage(writing, "work", "export.writing"));
  const { answer, problem } = await busyWith(writeFile(({ text = "" }) => void parts.push(text)));
  writing.end();
  if (answer) await deliver(new File(parts, answer.name, { type: "application/json" }), answer.isWhole, false);
  else emit("changed", { problem, text: "export.failed" });
}

/** @type {(file: File, isWhole: boolean, isSecondTry: boolean) => Promise<void>} */
async function deliver(file, isWhole, isSecondTry) {
  function done() {
    showWarning("export", isWhole ? null : () => t("export.incomplete", { name: file.name }));
    if (isWhole) showMessage(currentMode(), () => t("export.done", { name: file.name }));
  }
  // In an iOS Home Screen app, which alone has this flag, a download often saves nothing. Chrome will not share JSON.
  const isIosApp = Reflect.get(navigator, "standalone");
  try {
    if (isIosApp && navigator.canShare?.({ files: [file] })) return await navigator.share({ files: [file] }).then(done);
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return showMessage(currentMode(), "export.failed");
    // The share sheet opens only just after a tap, and writing the file may have taken longer.
    const again = { name: "save", text: "export.save", run: () => deliver(file, isWhole, true) };
    if (!isSecondTry) return showMessage(currentMode(), "export.ready", [again]);
  }
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  done();
}

/** @type {(file: File, options: FileOptions) => Promise<void>} */
async function importFile(file, { variant = null, onRefusal }) {
  dismissMessage();
  const reading = new Scope();
  let offset = 0;
  let shownAt = performance.now();
  /** @type {Problem | undefined} */
  let unread;

  /** @param {Need} need */
  async function meet({ bytes, progress }) {
    if (progress && performance.now() > shownAt + PROGRESS_MS) {
      shownAt = performance.now();
      const text = () => t("import.progress", { done: count(progress.games), total: count(progress.total) });
      pinMessage(reading, "work", text, [cancelOffer(reading.end)]);
    }
    if (!bytes) return null;
    offset += bytes;
    const text = await base64(file.slice(offset - bytes, offset));
    if (text === null) unread = { code: "no_file" };
    if (unread) reading.end();
    return text;
  }

  /** A backup that leaves the game as it is leaves the mode too. @param {{ answer?: any }} reply */
  const onAnswer = ({ answer }) => answer && (!answer.backup || answer.outcome.notice) && returnToGame();
  const options = { meet, onAnswer, signal: reading.signal };
  const { answer, problem = unread } = await ask("import_file", { size: file.size, variant }, options);
  if (!answer) await ask("tidy", {});
  await flush();
  reading.end();
  if (problem?.code === "rows_or_columns") return void commands.previewFile(file);
  if (problem && onRefusal) return onRefusal(problem);
  if (answer?.backup) fillInSettings(answer.backup.settings);
  const refused = () => t(problem ? "import.refused" : "import.cancelled", { name: file.name });
  emit("changed", { answer: answer?.outcome, problem, text: answer ? importedText(answer) : refused });
}

/** @param {ImportResult} opened */
function importedText({ backup, isFurther }) {
  const view = session.view ?? { variant: "" };
  if (!backup) return () => t(isFurther ? "import.further" : "import.game", { name: dealName(view) });
  const { games, added, changed, removed, exercises } = backup;
  return () =>
    sentences(
      t("import.backup", { games: count(games), n: added > 1 ? count(added) : added }),
      changed > 0 && t("import.changed", { n: changed }),
      removed > 0 && t("import.removed", { n: removed }),
      exercises > 0 && t("import.exercises"),
    );
}

/** @type {(piece: Blob) => Promise<string | null>} */
function base64(piece) {
  const reader = new FileReader();
  reader.readAsDataURL(piece);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.error ? null : (String(reader.result).split(",")[1] ?? ""));
  });
}
