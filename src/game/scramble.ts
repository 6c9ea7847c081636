import { range, towerPeg, type Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";

const DAILY_DISKS = 6;
const DAILY_MOVES = { min: 15n, max: 60n };

export function randomPosition(disks: number, pegs: number, random = Math.random): Position {
  return range(disks).map(() => Math.floor(random() * pegs));
}

/** A 64-bit linear congruential generator, which gives the same numbers in every engine. */
function seededRandom(seed: number): () => number {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) / 2 ** 32;
  };
}

/** The same for everyone whose calendar shows this date. A change here would change it under a player. */
export function dailyPuzzle(date: Date): Puzzle {
  const random = seededRandom(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
  for (;;) {
    const [start, goal] = [randomPosition(DAILY_DISKS, 3, random), randomPosition(DAILY_DISKS, 3, random)];
    const optimum = recurrenceSolver("classic", goal).pathFrom(start).length;
    const scrambled = towerPeg(start) === undefined && towerPeg(goal) === undefined;
    if (scrambled && optimum >= DAILY_MOVES.min && optimum <= DAILY_MOVES.max)
      return { pegs: 3, rules: "classic", start, goal };
  }
}
