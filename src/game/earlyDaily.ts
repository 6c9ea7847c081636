import { at, randomPosition, towerPeg } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";
import { dateOf, type Day } from "./day";

/** From Sunday, the hardest: the disks, and the least and the greatest optimum. */
const WEEK = [
  [7, 65, 90],
  [4, 10, 13],
  [5, 14, 18],
  [5, 19, 24],
  [6, 25, 32],
  [6, 33, 42],
  [6, 43, 56],
] as const;

/** A 64-bit linear congruential generator, which gives the same numbers in every engine. */
function seededRandom(seed: string): () => number {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) / 2 ** 32;
  };
}

/** The puzzle of a day before the mixed weeks of `daily.ts`. Links to these still exist. */
export function earlyDaily(daily: Day): Puzzle {
  const random = seededRandom(daily.replaceAll("-", ""));
  const [disks, least, greatest] = at(WEEK, dateOf(daily).getUTCDay());
  for (;;) {
    const [start, goal] = [randomPosition(disks, 3, random), randomPosition(disks, 3, random)];
    const optimum = recurrenceSolver("classic", goal).pathFrom(start).length;
    const scrambled = towerPeg(start) === undefined && towerPeg(goal) === undefined;
    if (scrambled && start.at(-1) !== goal.at(-1) && optimum >= least && optimum <= greatest)
      return { pegs: 3, rules: "classic", start, goal };
  }
}
