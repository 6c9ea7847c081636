import type { Disk, DiskMove, Peg } from "../engine/position";
import type { Refusal } from "../engine/rules";
import type { LinkFault } from "../formats/link";
import type { SaveFault } from "../formats/versioned";

/** What the eye has just seen, which is only spoken. */
export type Narration =
  | { kind: "opened" | "playing" | "hinted" }
  | { kind: "lifted" | "put-back"; disk: Disk; peg: Peg }
  | { kind: "moved" | "undone"; move: DiskMove }
  | { kind: "jumped" | "stepped" | "reviewed" | "paused" | "resumed"; cursor: bigint };

/** Why a disk would not move. */
export type Slip = { kind: "refused"; refusal: Refusal } | { kind: "buried"; disk: Disk; top: Disk };

/** What else went wrong. */
export type Trouble =
  | { kind: "bad-setting"; fault: LinkFault }
  | { kind: "bad-move-number"; value: string; max: bigint }
  | { kind: SaveFault | "cannot-save" | "no-table" | "no-language" };

export type Remark =
  | { kind: "link"; link: string }
  | { kind: "best-unknown"; lastKnown: bigint }
  | { kind: "link-copied" | "read-only" | "waiting" | "caught-up" | "no-code" };

/** What happened, as data, so that its words follow a change of language. */
export type Message = Narration | Slip | Trouble | Remark;
