// What the features offer each other. None imports another: features.js hands each of them all of these.

import type { Deal, Drop, Idea, Leave, MoveDescription, Par, Permit, Problem, View } from "../generated/messages.js";
import type { OpenExercise } from "../session/first-view.js";
import type { Handlers } from "../session/mode.js";
import type { Scope } from "../session/scope.js";
import type { Words } from "../texts/texts.js";
import type { Offer } from "../ui/notice.js";

type WithoutArguments =
  | ("again" | "update" | "paste" | "askCard" | "lessons" | "firstLesson" | "puzzles")
  | ("new" | "menu" | "daily" | "statistics" | "help" | "keys" | "keeping" | "settings" | "restart")
  | ("hint" | "watchCoach" | "canWin" | "rescue" | "showSolution")
  | ("share" | "exportGame" | "backup" | "chooseFile" | "importChosen");

export type NextMove = { move: Drop | Deal; text: Words } | null | undefined;

/** Moves to be made in the game for the player. */
export interface Playback {
  permit: Permit;
  /** What to say until the first move. */
  text: Words;
  /** The move for the permit's position, and what to say of it. None ends the playback. */
  next(scope: Scope, permit: Permit): Promise<NextMove> | NextMove;
  /** Gets the key of each position that a move has led to. */
  onPlayed?(key: string): unknown;
}

/** Moves to step through in a sandbox. Each function is given how many of them have been made. */
export interface Steps extends Omit<Handlers, "act" | "hint"> {
  mode: "analysis" | "exercise";
  moves: MoveDescription[];
  at: number;
  view(at: number): Promise<{ answer?: View; problem?: Problem }>;
  text(at: number): string;
  offers(at: number): Offer[];
  /** It goes on by itself until the player steps. */
  isPlaying?: boolean;
}

export interface FileOptions {
  /** In place of what the file says or shows. */
  variant?: string | null;
  /** In place of the usual message. */
  onRefusal?(problem: Problem): void;
}

export interface HelpOptions {
  /** Of a position or a game, if it is not the one on the table. */
  key?: string | undefined;
  /** Tells the player the cost, in place of the usual panel, and resolves if they agree. */
  warn?(cost: NonNullable<Leave["cost"]>): Promise<unknown>;
}

export interface Commands extends Record<WithoutArguments, () => unknown> {
  point(hint: Deal | Drop | null): void;
  whenStill(): Promise<void>;
  hasSqueezedColumn(): boolean;
  isPanelOpen(): boolean;
  hasUpdate(): boolean;
  /** Never settles if Python refuses, or the player declines. */
  askPermit(scope: Scope, kind: Permit["kind"], options?: HelpOptions): Promise<Permit>;
  /** Resolves only if the moves run out, and then with the game back on the table. */
  playBack(playback: Playback): Promise<void>;
  /** Of the game on the table, or of any by its key. */
  review(key?: string): unknown;
  timeline(key?: string, at?: number): unknown;
  showPlan(key: string, idea: Idea, onLeave: () => unknown): unknown;
  stepThrough(steps: Steps): unknown;
  resumeLesson(open: OpenExercise): unknown;
  resumePuzzle(open: OpenExercise): unknown;
  startRandom(variant: string): Promise<void>;
  openFile(file: File, options?: FileOptions): Promise<void>;
  /** The position on the table, or one of a timeline. */
  copy(key?: string, index?: number): unknown;
  dailyOf(variant: string): unknown;
  /** Nothing if the number is not that day's deal. */
  parOf(scope: Scope, variant: string, day: string, number: number | string): Promise<Par | null | undefined>;
  /** How a win of the deal on the table compares with a friend's and with the par. */
  compared(score: number): Promise<() => string>;
  /** The choice of large print, with a preview. `group` names its radio buttons. */
  printChoice(group: string, cardWidth: number): Node;
  /** What a player can do when no way on is known. */
  waysOut(): Offer[];
}

export type Feature = (commands: Commands) => Partial<Commands> | undefined;
