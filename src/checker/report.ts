import type { Disk, DiskMove, Move, Peg, Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import type { Refusal } from "../engine/rules";
import type { PuzzleSetting, SettingFault } from "../formats/puzzle";
import type { DecodeFault } from "./decode";
import type { DiskOrder } from "./settings";

/** A piece of the user's text, cut short. Lines count from 1. */
export interface Source {
  readonly line: number;
  readonly text: string;
}

export type Cause =
  | DecodeFault
  | { readonly kind: "cannot-open"; readonly code: string }
  | { readonly kind: "empty" }
  | { readonly kind: "no-moves" }
  | { readonly kind: "too-much-text" }
  | { readonly kind: "long-line"; readonly source: Source }
  | { readonly kind: "misfit"; readonly source: Source }
  | { readonly kind: "jump"; readonly source: Source }
  | { readonly kind: "disk-or-peg"; readonly source: Source }
  | { readonly kind: "unknown-peg"; readonly source: Source; readonly label: string }
  | { readonly kind: "peg-order"; readonly labels: readonly string[] }
  | { readonly kind: "bad-reading"; readonly name: "labels" | "fields" | "lines"; readonly value: string }
  | { readonly kind: "bad-setting"; readonly fault: SettingFault };

export interface ListedMove extends Move {
  /** Moves are numbered from 1. */
  readonly number: number;
  /** The disk that the list names, if it names one. */
  readonly disk?: Disk;
  readonly source: Source;
}

export type Violation =
  Refusal | { readonly kind: "disk-not-on-top"; readonly disk: Disk; readonly peg: Peg; readonly top: Disk };

export interface IllegalMove extends ListedMove {
  readonly violation: Violation;
  readonly before: Position;
}

export interface WastedMove extends ListedMove {
  readonly better?: DiskMove;
}

/** How the text was understood. */
export interface Reading {
  readonly form: "moves" | "positions";
  /** The list's label for each peg from A on, or "" for a peg that it never names. */
  readonly labels: readonly string[];
  /** The puzzle settings that the caller left out. */
  readonly inferred: readonly PuzzleSetting[];
  /** Those of them that the text states; the rest follow from the moves, or are the defaults. */
  readonly stated: readonly PuzzleSetting[];
  readonly swapped: boolean;
  readonly diskOrder: DiskOrder;
  readonly firstMoves: readonly ListedMove[];
  /** The first few of the `ignoredCount` lines that gave no move. */
  readonly ignored: readonly Source[];
  readonly ignoredCount: number;
}

interface Judged {
  readonly puzzle: Puzzle;
  /** How many moves the list holds, legal or not. */
  readonly moves: number;
  /** The legal moves before the first illegal one, for `appendMoves`. */
  readonly packed: string;
  /** After the packed moves. */
  readonly position: Position;
  readonly optimum: bigint;
  /** The distance from `position` to the goal. */
  readonly remaining: bigint;
  readonly wasted?: WastedMove;
  readonly reading: Reading;
}

export type ReadableReport =
  | (Judged & { readonly verdict: "optimal" | "not-shortest" | "unfinished" })
  | (Judged & { readonly verdict: "wrong-goal"; readonly reached: Peg })
  | (Judged & { readonly verdict: "illegal"; readonly illegal: IllegalMove });

export type Report = ReadableReport | { readonly verdict: "unreadable"; readonly cause: Cause };
export type Verdict = Report["verdict"];

export function unreadable(cause: Cause): Report {
  return { verdict: "unreadable", cause };
}
