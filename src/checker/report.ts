import type { Disk, DiskMove, Move, Peg, Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import type { Refusal } from "../engine/rules";
import type { PuzzleSetting, SettingFault } from "../formats/puzzle";

/** A piece of the user's text, cut short. Lines count from 1. */
export interface Source {
  readonly line: number;
  readonly text: string;
}

/** Why a text is unreadable. Each `kind` is a code that scripts rely on. */
export type Cause =
  | { readonly kind: "binary" | "empty" | "no-moves" | "no-answer" | "source-code" }
  | { readonly kind: "rows" | "not-unicode" }
  | { readonly kind: "bad-row"; readonly line: number; readonly fault: RowFault }
  | { readonly kind: "one-position" | "same-line"; readonly source: Source }
  | { readonly kind: "cannot-open"; readonly code: string }
  | { readonly kind: "too-large" | "too-many-lines" | "too-much-text"; readonly limit: number }
  | { readonly kind: "long-line"; readonly source: Source; readonly limit: number }
  | { readonly kind: "doubtful-line"; readonly source: Source; readonly readings?: readonly [Gist, Gist] }
  | { readonly kind: "jump" | "disk-or-peg" | "disk-name" | "direction" | "drawing"; readonly source: Source }
  | { readonly kind: "rival-reading"; readonly source: Source; readonly setting: DecidingSetting }
  | Cut
  | { readonly kind: "unknown-peg"; readonly source: Source; readonly label: string }
  | { readonly kind: "peg-order" | "peg-numbers"; readonly labels: readonly string[] }
  | { readonly kind: "bad-reading"; readonly name: "labels" | "fields" | "lines"; readonly value: string }
  | { readonly kind: "bad-setting"; readonly fault: SettingFault };

export type RowFault = "not-json" | "no-text" | "too-deep";

/** One of two readings of a text, in brief. */
export interface Gist {
  readonly firstLine: number;
  readonly lastLine: number;
  readonly moves: number;
  readonly verdict: Judgement["verdict"];
}

/** What settles a guess on which a list fails, though it is a solution when read another way. */
export type DecidingSetting = "fields" | "order" | "disks" | "pegs";

/** Where a list breaks off: at a line that is cut short or skips ahead, or at a program's error. */
export interface Cut {
  readonly kind: "cut-off" | "traceback";
  readonly source: Source;
}

/** A well-known slip in the recursion that prints exactly the list's moves. Scripts rely on these too. */
export type Diagnosis =
  | `${"first-call" | "second-call" | "both-calls"}-${"arguments" | "missing"}`
  | `prints-${"before-calls" | "after-calls" | "twice" | "only-base-case" | "same-line"}`
  | `base-case-${"early" | "late"}`;

/** Which disk has the lowest number in the list. */
export const DISK_ORDERS = ["smallest", "largest"] as const;
export type DiskOrder = (typeof DISK_ORDERS)[number];

export interface ListedMove extends Move {
  /** Moves are numbered from 1. */
  readonly number: number;
  /** The disk that the list names, if it names one. */
  readonly disk?: Disk;
  readonly source: Source;
}

export type Violation =
  Refusal | { readonly kind: "disk-not-on-top"; readonly disk: Disk; readonly peg: Peg; readonly top: Disk };

export type IllegalMove = ListedMove & { readonly violation: Violation };
export type WastedMove = ListedMove & { readonly better?: DiskMove };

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
  /** Where the disks have names that tell no known size: a move whose disk was taken for the smallest. */
  readonly assumedSmallest?: Source;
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
  /** False when `optimum` is only the best known. */
  readonly proved: boolean;
  /** The distance from `position` to the goal, where it is known. */
  readonly remaining?: bigint;
  readonly wasted?: WastedMove;
  readonly firstMoves: readonly ListedMove[];
  readonly diagnosis?: Diagnosis;
  /** Of a list that fails: the other tower of which it is a shortest solution. */
  readonly solves?: Puzzle;
  /** The smallest disk that has to move, but that no move of the list takes. */
  readonly idleDisk?: Disk;
}

export type Judgement =
  | (Judged & { readonly verdict: "optimal" | "not-shortest" | "unfinished" })
  | (Judged & { readonly verdict: "wrong-goal"; readonly reached: Peg })
  | (Judged & { readonly verdict: "illegal"; readonly illegal: IllegalMove });

export type ReadableReport = Judgement & {
  readonly reading: Reading;
  /** The moves before it are the ones that were judged. */
  readonly cut?: Cut;
  /** The line of text that each move came from, if `withLines` asked for it. */
  readonly lines?: Uint32Array;
};

interface UnreadableReport {
  readonly verdict: "unreadable";
  readonly cause: Cause;
  /** What a file that is not Unicode was read as. It is a guess, and may be the real cause. */
  readonly encoding?: string;
}

export type Report = ReadableReport | UnreadableReport;
export type Verdict = Report["verdict"];

export const unreadable = (cause: Cause): Report => ({ verdict: "unreadable", cause });

/** Whether neither a setting nor the text tells how many disks there are. */
export const isCountGuessed = ({ inferred, stated }: Reading): boolean =>
  inferred.includes("disks") && !stated.includes("disks");

export const MAX_LIST_BYTES = 128 * 2 ** 20;
export const TOO_LARGE: Cause = { kind: "too-large", limit: MAX_LIST_BYTES / 2 ** 20 };
