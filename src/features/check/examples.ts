import { range, type DiskMove } from "../../engine/position";
import { towerPuzzle } from "../../engine/puzzle";
import { recurrenceSolver } from "../../engine/recurrence";

export const EXAMPLES = ["correct", "illegal", "wasteful"] as const;
export type Example = (typeof EXAMPLES)[number];

/** What the recursion prints when its second call has the source and the spare mixed up. */
const ILLEGAL = "A -> C\nA -> B\nA -> B\nA -> C\nA -> B\nA -> C\nA -> C";
const WASTEFUL = "moves = [[1,0,2], [2,0,1], [1,2,1], [3,0,2], [1,1,2], [1,2,0], [2,1,2], [1,0,2]]";

export function exampleText(example: Example, instruction: (move: DiskMove) => string): string {
  if (example !== "correct") return example === "illegal" ? ILLEGAL : WASTEFUL;
  const { rules, start, goal } = towerPuzzle(3);
  const path = recurrenceSolver(rules, goal).pathFrom(start);
  return range(Number(path.length))
    .map((index) => instruction(path.moveAt(BigInt(index + 1))))
    .join("\n");
}
