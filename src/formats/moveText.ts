import type { DiskMove } from "../engine/position";
import { pathAlong } from "../engine/recurrence";
import type { Game } from "../game/game";
import { plainMoves } from "../game/timeline";
import { makePuzzleComment } from "./puzzle";
import { eachMove } from "./solution";

/** Enough for 20 disks, in about 30 MB. */
export const MAX_TEXT_MOVES = 2n ** 20n;

/** A game's puzzle and all its moves, as `hanoi check` reads them. */
export function makeMoveText({ puzzle, timeline }: Game, instruction: (move: DiskMove) => string): string {
  const line = (move: DiskMove): string => `${instruction(move)}\n`;
  const pieces = timeline.segments.flatMap((segment) =>
    segment.kind === "leg"
      ? [
          ...eachMove(
            { path: pathAlong(segment.leg), pegs: puzzle.pegs, begin: 0n, end: segment.length },
            line,
          ),
        ]
      : Array.from(plainMoves(segment), line).join(""),
  );
  return `${makePuzzleComment(puzzle)}\n${pieces.join("")}`;
}
