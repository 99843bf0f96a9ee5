// What the features offer each other. None imports another: features.js hands each of them all of these.

import type { Deal, Drop } from "../generated/messages.js";
import type { Words } from "../texts/texts.js";
import type { Offer } from "../ui/notice.js";

type Plain =
  | ("again" | "update")
  | ("new" | "menu" | "daily" | "statistics" | "help" | "keys" | "keeping" | "settings" | "restart" | "review")
  | ("hint" | "watchCoach" | "canWin" | "rescue" | "showSolution" | "stopPlayback")
  | ("share" | "exportGame" | "backup" | "chooseFile" | "importChosen");

export interface Line {
  /** The position that it begins from. */
  key: string;
  /** The next move and what to say of it; none ends the line. */
  next(): Promise<{ move: Drop | Deal; text: Words } | undefined> | { move: Drop | Deal; text: Words } | undefined;
  /** What to say until the first move. */
  text: Words;
  /** A routine finish is no help, and runs at its own pace with no controls. */
  isRoutine?: boolean;
}

export interface Commands extends Record<Plain, () => unknown> {
  point(hint: { deal: true } | Drop): void;
  whenStill(): Promise<void>;
  hasSqueezedColumn(): boolean;
  isPanelOpen(): boolean;
  /** False for what strict mode rules out. */
  isAllowed(name: keyof Commands): boolean;
  hasUpdate(): boolean;
  playBack(line: Line): Promise<void>;
  /** Warns before a game's first help. False if the player declines. */
  mayHelp(): Promise<boolean | undefined>;
  startRandom(variant: string): Promise<void>;
  dailyOf(variant: string): unknown;
  /** The choice of large print, with a preview. `group` names its radio buttons. */
  printChoice(group: string, cardWidth: number): Node;
  /** What a player can do when no way on is known. */
  waysOut(): Offer[];
}

export type Feature = (commands: Commands) => Partial<Commands> | undefined;
