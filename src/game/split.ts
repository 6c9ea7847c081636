import { firstSplit, towerTask, type Split } from "../engine/frameStewart";
import { towerPeg, type Peg, type Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";

export type Task = Split[number];

/** The Frame–Stewart split of a classic tower of two disks or more. */
export function splitOf({ pegs, rules, start, goal }: Puzzle): Split | undefined {
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (rules !== "classic" || from === undefined || to === undefined || from === to) return undefined;
  return firstSplit(towerTask(start.length, pegs, from, to));
}

/** The step that a position is in the middle of, if it fits the split at all. Other ways are as short. */
export function taskUnderWay([park, rest, back]: Split, position: Position): Task | undefined {
  const standsOn = (peg: Peg, { smallest, largest }: Task): boolean =>
    towerPeg(position.slice(smallest - 1, largest)) === peg;
  if (standsOn(rest.to, rest)) return standsOn(back.to, back) ? undefined : back;
  if (standsOn(park.to, park)) return rest;
  return standsOn(rest.from, rest) ? park : undefined;
}
