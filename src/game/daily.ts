import { at, range, tower, towerPeg, type Position } from "../engine/position";
import type { Puzzle, Rules } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";
import { daysBetween, type Day } from "./day";
import type { Subject } from "./game";

// Links name a day's puzzle by its date alone, so nothing here may ever change.

/** A kind of puzzle, as `count` numbered candidates, of which only some are good ones. */
interface Family {
  readonly count: number;
  candidate(number: number): Puzzle | undefined;
}

/** The position on three pegs that a number spells in base 3. */
function spelledBy(number: number, disks: number): Position {
  return range(disks).map((index) => Math.floor(number / 3 ** index) % 3);
}

/** From one scramble to another, with an optimum within bounds. */
function scrambles(
  rules: Rules,
  disks: number,
  [least, most]: [number, number],
  largestMoves?: number,
): Family {
  const positions = 3 ** disks;
  return {
    count: positions ** 2,
    candidate(number) {
      const [start, goal] = [spelledBy(number, disks), spelledBy(Math.floor(number / positions), disks)];
      const scrambled = towerPeg(start) === undefined && towerPeg(goal) === undefined;
      if (!scrambled || start.at(-1) === goal.at(-1)) return undefined;
      const { length, stops } = recurrenceSolver(rules, goal).pathFrom(start).leg;
      const hasTheIdea = largestMoves === undefined || stops.length - 1 === largestMoves;
      return hasTheIdea && length >= least && length <= most ? { pegs: 3, rules, start, goal } : undefined;
    },
  };
}

const EASY = scrambles("classic", 4, [7, 9], 1);
const PLAIN = scrambles("classic", 5, [25, 31], 1);
const TWICE = scrambles("classic", 5, [1, 31], 2);
const ADJACENT = scrambles("adjacent", 4, [16, 32]);
const CYCLIC = scrambles("cyclic", 4, [16, 32]);
const LONG = scrambles("classic", 6, [33, 40], 1);
const FOUR_PEGS: Family = {
  count: 3 ** 7,
  candidate(number) {
    const start = spelledBy(number, 7);
    return towerPeg(start) === undefined
      ? { pegs: 4, rules: "classic", start, goal: tower(7, 3) }
      : undefined;
  },
};

const FIRST_MONDAY = "2027-01-04";
/** Each family is dealt into this many hands, one a week, so no puzzle comes back sooner. */
const HANDS = 128;
/** No multiple of 3, so multiplying by it shuffles the candidates and loses none. */
const SHUFFLE = 1_000_003;

/** Never negative, as weeks before the first are. */
const modulo = (value: number, size: number): number => ((value % size) + size) % size;

/** The first good candidate in the week's hand. Each time a hand comes round, the search begins one further on. */
function dealt(family: Family, week: number): Puzzle {
  const hand = modulo(week, HANDS);
  const size = Math.ceil((family.count - hand) / HANDS);
  for (let card = Math.floor(week / HANDS); ; card++) {
    const puzzle = family.candidate(((hand + modulo(card, size) * HANDS) * SHUFFLE) % family.count);
    if (puzzle) return puzzle;
  }
}

/** From Monday. The two days with five disks look alike, and change places irregularly. */
function familiesOf(week: number): Family[] {
  const [tuesday, thursday] = (week * week) % 7 < 2 ? [PLAIN, TWICE] : [TWICE, PLAIN];
  return [EASY, tuesday, ADJACENT, thursday, CYCLIC, FOUR_PEGS, LONG];
}

export function puzzleOfTheDay(daily: Day): Required<Subject> {
  const days = daysBetween(FIRST_MONDAY, daily);
  const week = Math.floor(days / 7);
  return { daily, puzzle: dealt(at(familiesOf(week), modulo(days, 7)), week) };
}
