export declare const commands: Pick<
  ReturnType<typeof import("../table/table.js").createTable>,
  "point" | "whenStill" | "hasSqueezedColumn"
> &
  Pick<typeof import("../ui/dialog.js"), "isPanelOpen"> &
  typeof import("./analysis/analysis.js") &
  typeof import("./daily/daily.js") &
  typeof import("./elsewhere/elsewhere.js") &
  typeof import("./ending/ending.js") &
  typeof import("./files.js") &
  typeof import("./help/help.js") &
  typeof import("./hint.js") &
  typeof import("./judging.js") &
  typeof import("./keeping.js") &
  typeof import("./menu.js") &
  typeof import("./new-game/new-game.js") &
  typeof import("./permit.js") &
  typeof import("./playback.js") &
  typeof import("./practice/practice.js") &
  typeof import("./settings.js") &
  typeof import("./sharing.js") &
  typeof import("./solver.js") &
  typeof import("./statistics/statistics.js") &
  typeof import("./targets.js");
