import type { Disk, Move, Peg } from "../engine/position";
import type { Day } from "../game/day";
import type { Game, Subject } from "../game/game";
import type { Panel, Settings } from "../game/settings";
import type { Timeline } from "../game/timeline";
import type { Message } from "./message";
import type { Help, Roles, State, Table, Watching } from "./state";

/** All that `step` knows of the world. Every event carries one. */
export interface Stamp {
  /** Milliseconds on a clock that never jumps. */
  readonly now: number;
  /** Milliseconds since 1970. */
  readonly date: number;
  /** That moment's date on the player's own calendar. */
  readonly day: Day;
  /** For a game, should the event begin one. */
  readonly freshId: string;
}

/** Moves that are not the player's. Without a cursor, they play from the start up to their first fault. */
export interface Show extends Subject, Omit<Watching, "kind" | "own"> {
  readonly timeline: Timeline;
  readonly cursor?: bigint;
  readonly time?: number;
}

export type Event =
  // The hand. `choose` is a tap, a click or a key; a `drop` with no peg is outside the board.
  | { kind: "choose"; peg: Peg }
  | { kind: "grab"; disk: Disk }
  | { kind: "drop"; peg?: Peg }
  | { kind: "put-back" }
  | { kind: "move"; move: Move }
  // The timeline. `advance` comes from playback.
  | { kind: "undo" | "redo" | "play" | "pause" }
  | { kind: "seek" | "advance"; cursor: bigint }
  | { kind: "go-to"; typed: string }
  // Help. `again` starts over with or without the coach. `step-recursion` shows the textbook program after so many moves.
  | { kind: Help | "show-spoilers" | "show-trick" }
  | { kind: "again"; coached: boolean }
  | { kind: "step-recursion"; done: bigint }
  | { kind: "review" | "retry"; move: bigint }
  // Games. `take-up` resumes where it can; `leave` ends a second try or what is watched.
  // `challenge` begins the puzzle of the run that is watched.
  | { kind: "start" | "take-up"; subject: Subject }
  | { kind: "open-day"; daily: Day }
  | { kind: "restart" | "leave" | "challenge" | "forget-clears" }
  | { kind: "set-disks"; typed: string }
  | { kind: "resume"; id: string }
  | { kind: "watch"; show: Show }
  // The window.
  | { kind: "settings"; change: Partial<Settings> }
  | { kind: "panel"; panel?: Panel }
  | { kind: "dialog"; dialog?: State["dialog"] }
  | { kind: "toggle-sheet" }
  | { kind: "roles"; roles?: Roles }
  // The world. What is `found` was stored by another page, or comes from a backup.
  | { kind: "say"; message: Message }
  | { kind: "notice"; message?: Message }
  | { kind: "table"; table: Table }
  | { kind: "found"; games: readonly Game[]; inOtherTab?: boolean }
  | { kind: "found-settings"; settings: Settings }
  | { kind: "away"; away: boolean };
