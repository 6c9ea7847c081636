import { knownOptimum } from "../../engine/optimum";
import { tower, towerPeg } from "../../engine/position";
import { MAX_DISKS, type Puzzle } from "../../engine/puzzle";
import { nth } from "../list";
import { replay, type PlacedMoves } from "./replay";

/** The tower, of any height and between any pegs, that the moves carry the shortest way by the task's rules. */
export function towerSolved(task: Puzzle, moves: PlacedMoves): Puzzle | undefined {
  const from = nth(moves, 0)?.from ?? towerPeg(task.start);
  if (from === undefined) return undefined;
  const { position, largestMoved, violation } = replay({ ...task, start: tower(MAX_DISKS, from) }, moves);
  const goal = position.slice(0, largestMoved);
  if (violation || largestMoved === 0 || towerPeg(goal) === undefined) return undefined;
  const puzzle = { ...task, start: tower(largestMoved, from), goal };
  return knownOptimum(puzzle) === BigInt(moves.order.length) ? puzzle : undefined;
}
