import type { Disk, DiskMove, Peg } from "../engine/position";
import type { Rules } from "../engine/puzzle";
import type { Refusal } from "../engine/rules";
import type { SettingFault } from "../formats/puzzle";
import type { Hint } from "../game/hint";
import type { NewRecord } from "../game/records";

export interface Clear {
  moves: bigint;
  time: number;
  /** Missing while it is a secret, or not yet known. */
  optimum?: bigint;
  assisted: boolean;
  record?: NewRecord;
}

/** What the message line says, as data, so that it follows a change of language. */
export type Message =
  | { kind: "rules"; rules: Rules; goal?: Peg }
  | { kind: "lifted" | "put-back"; disk: Disk; peg: Peg }
  | { kind: "moved" | "undone"; move: DiskMove }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "bad-setting"; fault: SettingFault }
  | { kind: "bad-move-number"; value: string; max: bigint }
  | { kind: "jumped" | "paused" | "resumed" | "retry"; cursor: bigint }
  | ({ kind: "cleared" } & Clear)
  | ({ kind: "hint" } & Hint)
  | { kind: "link"; link: string }
  | {
      kind:
        | "nothing-to-solve"
        | "playing"
        | "read-only"
        | "waiting"
        | "no-table"
        | "link-copied"
        | "corrupt"
        | "newer"
        | "cannot-save";
    };
