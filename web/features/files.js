// Games in and out of the page: links, exported files and imported ones.

import { busyWith } from "../session/busy.js";
import { bringBack } from "../session/games.js";
import { runJob } from "../session/jobs.js";
import { FORMAT } from "../session/kept.js";
import { addToShelf, session, settled } from "../session/session.js";
import { addGames, loadGames, loadUnreadable } from "../session/store.js";
import { CHOICES, changeSettings, settings, withDefaults } from "../settings.js";
import { t } from "../texts/texts.js";
import { dealName, problemText } from "../texts/wording.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/notice.js";

/** @typedef {import("../session/kept.js").Kept} Kept */

/** The engine's limit (play/files.py), checked here too so that a huge file is never read into memory. */
const MAX_FILE_MB = 100;

export async function share() {
  const game = session.table?.game;
  if (!game) return;
  if (!game.number) return say(t("share.no_number"), [{ text: t("menu.exportGame"), run: exportGame }]);
  const url = new URL(`#${game.variant}/${game.number}`, location.href).href;
  try {
    return await navigator.share({ title: "Edderkopp", text: t("share.text", { name: dealName(game) }), url });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    say(t("share.copied"));
  } catch {
    say(url, [{ text: t("close"), run() {} }]);
  }
}

export async function exportGame() {
  const game = (await current())?.game;
  if (game) download(`edderkopp-${game.variant}${game.number ? `-${game.number}` : ""}.json`, JSON.stringify(game));
}

export async function exportBackup() {
  const [table, games, unreadable] = await busyWith(Promise.all([current(), loadGames(), loadUnreadable()]));
  const onTable = table ? [table.game, ...table.shelf] : [];
  const backup = { backup: "edderkopp", format: FORMAT, settings, table: onTable, games, unreadable };
  download(`edderkopp-backup-${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(backup));
}

/** @param {File} file */
export function importFile(file) {
  return busyWith(
    read(file).then(async ({ answer, problem }) => {
      if (problem) say(`${t("import.refused", { name: file.name })} ${problemText(problem)}`);
      else if (answer.backup) await restore(answer.backup);
      // It may be somebody else's game, so it counts only once this player has moved.
      else await bringBack({ ...answer.game, updated: 0 }, t("import.game", { name: dealName(answer.game) }));
    }),
  );
}

/**
 * Every game in the file is replayed, in the search worker, before anything is replaced.
 * @param {File} file
 * @returns {ReturnType<typeof runJob>}
 */
async function read(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) return { problem: { code: "too_large", details: { limit: MAX_FILE_MB } } };
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (typeof reader.result !== "string") return { problem: { code: "no_file" } };
  say(t("import.reading"));
  const base64 = file.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "";
  const onAnswer = (/** @type {{ read?: number }} */ { read: n }) => {
    if (n && n % 200 === 0) say(t("import.read", { n }));
  };
  return runJob("import", { base64 }, { onAnswer });
}

/** @param {{ games: Kept[], table: Kept[], settings: Record<string, unknown> }} backup */
async function restore(backup) {
  const added = await addGames(backup.games);
  restoreSettings(backup.settings);
  const table = await settled();
  const here = table ? [table.game, ...table.shelf] : [];
  const isNew = (/** @type {Kept} */ game) =>
    !here.some(({ id, updated }) => id === game.id && updated >= game.updated);
  const [current, ...shelf] = backup.table;
  const text = t("import.backup", { n: backup.games.length, added });
  if (current && isNew(current)) await bringBack(current, text);
  else say(text);
  await addToShelf(shelf.filter(isNew));
}

/**
 * A choice that the player has made here stands; the backup fills in the rest.
 * @param {Record<string, unknown>} saved
 */
function restoreSettings(saved) {
  const [theirs, usual] = [withDefaults(saved), withDefaults({})];
  const names = /** @type {(keyof typeof settings)[]} */ ([...Object.keys(CHOICES), "variant"]);
  const untouched = names.filter((name) => settings[name] === usual[name]);
  changeSettings(Object.fromEntries(untouched.map((name) => [name, theirs[name]])));
}

/** The table with every move confirmed, or as it stands if there is no engine to confirm them. */
function current() {
  return document.body.dataset.engine === "ready" ? settled() : Promise.resolve(session.table);
}

/**
 * @param {string} name
 * @param {string} json
 */
function download(name, json) {
  const href = URL.createObjectURL(new Blob([json, "\n"], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(t("export.done", { name }));
}
