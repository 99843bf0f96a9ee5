// Files on their way between the device and Python.

import { send } from "../session/commands.js";
import { busyWith } from "../session/events.js";
import { offerFile } from "../session/needs.js";
import { isEngineReady, tell } from "../session/session.js";
import { dump, FORMAT } from "../session/store.js";
import { settings } from "../settings.js";
import { t } from "../texts/texts.js";
import { el } from "../ui/dom.js";
import { showMessage, showWarning } from "../ui/notice.js";

/** The browsers inside Facebook, Messenger and Instagram ignore a download, and give no sign of it. */
const IGNORES_DOWNLOADS = /FBAN|FBAV|FB_IAB|Instagram/;

/** A tap is dropped while Python starts, but a file is more trouble to choose. It waits, and can be cancelled. @param {File} file */
export async function openChosenFile(file) {
  let isCancelled = false;
  function cancel() {
    isCancelled = true;
    showMessage(() => t("import.cancelled", { name: file.name }));
  }
  if (!isEngineReady()) {
    showMessage("problem.not_ready", [{ name: "cancel", text: "cancel", run: cancel }]);
    await tell("look", {});
  }
  if (!isCancelled) await send("openFile", offerFile(file), file.name, file.size);
}

/** With no engine to write a backup, it is every stored row as it is. */
export async function saveRawBackup() {
  const head = JSON.stringify({ backup: "edderkopp", format: FORMAT, settings, games: [] });
  /** @type {string[]} */
  const rows = [];
  const isWhole = await busyWith(dump((row) => rows.push(`${rows.length ? "," : ""}\n${JSON.stringify(row)}`)));
  const name = `edderkopp-${isWhole ? "" : "incomplete-"}backup-${new Date().toLocaleDateString("sv")}.json`;
  deliver(new File([`${head.slice(0, -1)},"stored":[`, ...rows, "]}\n"], name, { type: "application/json" }), isWhole);
}

/** @type {(file: File, isWhole: boolean, isSecondTry?: boolean) => Promise<void>} */
export async function deliver(file, isWhole, isSecondTry = false) {
  /** The page is never told whether a file was saved, so it says only where it was sent. @param {string} text */
  function done(text) {
    showWarning("export", isWhole ? null : () => t("export.incomplete", { name: file.name }));
    if (isWhole) showMessage(() => t(text, { name: file.name }));
  }
  // In an iOS Home Screen app, which alone has this flag, a download often saves nothing. Chrome will not share JSON.
  const isIosApp = Reflect.get(navigator, "standalone");
  const ignoresDownloads = IGNORES_DOWNLOADS.test(navigator.userAgent);
  const mustShare = isIosApp || ignoresDownloads;
  try {
    if (mustShare && navigator.canShare?.({ files: [file] }))
      return await navigator.share({ files: [file] }).then(() => done("export.shared"));
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return showMessage("export.failed");
    // The share sheet opens only just after a tap, and writing the file may have taken longer.
    const again = { name: "save", text: "export.save", run: () => deliver(file, isWhole, true) };
    if (!isSecondTry) return showMessage("export.ready", [again]);
  }
  if (ignoresDownloads) return showMessage("export.cannot");
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  done("export.done");
}
