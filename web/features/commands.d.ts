// What the features offer each other. None imports another: features.js hands each of them all of these.

import type {
  Deal,
  Drop,
  Idea,
  LastWinnable,
  MoveDescription,
  Par,
  Problem,
  SearchInput,
  Timeline,
  View,
} from "../generated/messages.js";
import type { Words } from "../texts/texts.js";
import type { Offer } from "../ui/notice.js";

type Plain =
  | ("again" | "update" | "paste" | "askCard" | "lessons" | "firstLesson" | "puzzles")
  | ("new" | "menu" | "daily" | "statistics" | "help" | "keys" | "keeping" | "settings" | "restart")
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
  onPlayed?(key: string): unknown;
}

/** Moves to step through on the borrowed table. Each function is given how many of them have been made. */
export interface Walk {
  isOnTable: boolean;
  moves: MoveDescription[];
  look(at: number): Promise<{ answer?: { view: View }; problem?: Problem }>;
  title?(): string;
  at: number;
  text(at: number): string;
  offers(at: number): Offer[];
  /** It goes on by itself until the player steps. */
  isPlaying?: boolean;
  onClose?(): unknown;
}

export interface Opening {
  /** In place of what the file says or shows. */
  variant?: string | null;
  /** In place of the usual message. */
  onRefusal?(problem: Problem): void;
}

export interface Commands extends Record<Plain, () => unknown> {
  point(hint: Deal | Drop | null): void;
  whenStill(): Promise<void>;
  hasSqueezedColumn(): boolean;
  isPanelOpen(): boolean;
  /** False for what strict mode rules out. */
  isAllowed(name: keyof Commands): boolean;
  hasUpdate(): boolean;
  playBack(line: Line): Promise<void>;
  /** Pauses any playback and shows its next move. False if there is none. */
  pointAtPlayback(): Promise<boolean>;
  /** Of the game on the table, or of any by its key. */
  review(key?: string): unknown;
  timeline(key?: string, at?: number): unknown;
  showPlan(idea: Idea, onClose: () => unknown): unknown;
  stepThrough(walk: Walk): unknown;
  /** The solver's answer, which is the same for all who ask. */
  lastWinnable(
    asked: Pick<Timeline | SearchInput, "key" | "record">,
    signal: AbortSignal,
  ): Promise<{ answer?: LastWinnable | null; problem?: Problem }>;
  /** Warns before a game's first help. False if the player declines. */
  mayHelp(): Promise<boolean | undefined>;
  startRandom(variant: string): Promise<void>;
  openFile(file: File, options?: Opening): Promise<void>;
  /** The position on the table, or one of a timeline. */
  copy(key?: string, index?: number): unknown;
  dailyOf(variant: string): unknown;
  /** Nothing if the number is not that day's deal. */
  parOf(variant: string, day: string, number: number | string): Promise<Par | undefined>;
  /** How a win of the deal on the table compares with a friend's and with the par. */
  compared(score: number): Promise<() => string>;
  /** The choice of large print, with a preview. `group` names its radio buttons. */
  printChoice(group: string, cardWidth: number): Node;
  /** What a player can do when no way on is known. */
  waysOut(): Offer[];
}

export type Feature = (commands: Commands) => Partial<Commands> | undefined;
