import type { Violation } from "../checker/report";
import type { Disk, DiskMove, Move, Peg } from "../engine/position";
import type { LinkSettings } from "../formats/link";
import type { Day } from "../game/day";
import type { Game } from "../game/game";
import type { Pace } from "../game/pace";
import type { Panel, Settings } from "../game/settings";
import type { Shelf } from "../game/shelf";
import type { Message } from "./message";

export type DialogName = "puzzles" | "maker" | "records" | "settings" | "keys";

/** A watched list's bad move, which is drawn while the cursor stands before it. */
export interface Fault extends Move {
  readonly cursor: bigint;
  /** The checker's own reason, if the move is illegal. Otherwise it is wasted. */
  readonly violation?: Violation;
}

export interface Watching {
  readonly kind: "watching";
  readonly source: "list" | "program" | "run" | "trick";
  /** The player's game, which waits. */
  readonly own: Game;
  /** In the order that they come. */
  readonly faults?: readonly Fault[];
  /** In place of the speed setting, until the player changes that. */
  readonly pace?: Pace;
}

export type Mode =
  { readonly kind: "own" } | { readonly kind: "second-try"; readonly reviewed: Game } | Watching;

/** The distances of every position, for the puzzles that want them. */
export type Table =
  | { readonly status: "building"; readonly progress: number }
  | { readonly status: "ready"; readonly distances: Uint16Array }
  | { readonly status: "failed" };

export interface Held {
  readonly peg: Peg;
  readonly disk: Disk;
  readonly dragged: boolean;
  /** Whether it has risen clear of its pole, as a chosen disk does. It may be dragged on from there. */
  readonly raised: boolean;
}

/** A call of the recursion, as the board shows it: it moves disks 1 to `disks`. */
export interface Roles extends Move {
  readonly disks: number;
  readonly via: Peg;
}

export type Help = "hint" | "solve";

/** Data only: it can be cloned, and compared by identity. */
export interface State {
  /** What is on the board, and `mode` tells whose it is. */
  readonly game: Game;
  readonly mode: Mode;
  readonly shelf: Shelf;
  readonly table?: Table;

  readonly held?: Held;
  readonly hint?: DiskMove;
  readonly playing: boolean;
  /** What the player asked for while the table was being built. */
  readonly awaited?: Help;
  readonly roles?: Roles;
  /** From the move that clears a game until the board next changes. */
  readonly justCleared?: boolean;

  /** What happened last. */
  readonly message: Message;
  /** News about storage or the network, told beside the message. */
  readonly notice?: Message;
  readonly away: boolean;
  /** As of the last event, which includes coming back to the tab. */
  readonly today: Day;

  /** In force: the player's own settings, with this tab's link laid over them. */
  readonly settings: Settings;
  readonly ownSettings: Settings;
  readonly linkSettings: LinkSettings;
  /** The panel for which a link has made the player's puzzle the task. */
  readonly task?: Panel;
  readonly panel?: Panel;
  /** While Recursion stays open from a link, it shows all, and counts as help only once the player moves. */
  readonly lesson?: boolean;
  /** On a small screen, whether the timeline and the panels are unfolded. */
  readonly sheetOpen: boolean;
  readonly dialog?: DialogName | "menu";
}
