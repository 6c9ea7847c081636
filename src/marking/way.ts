import { range, towerPeg, type Peg } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { pegLetter } from "../formats/notation";
import type { Examination } from "./examination";
import type { Entry, GivenCall, PegParameter } from "./execution";
import type { Reading } from "./trial";

/** How a function is given its counts. Where none is, the program runs as it is written. */
export interface Way {
  readonly entry: Entry;
  /** With the values that they are given. */
  readonly pegs: readonly PegParameter[];
  readonly goesOn: boolean;
  /** Whether it is only for a function that has failed on the way before. */
  readonly isFallback?: boolean;
}

export type Role = PegParameter["role"];

export const takesOneLess = (entry: Entry): boolean => entry.kind === "own" && entry.takesOneLess;

export function callFor({ entry, pegs, goesOn }: Way, disks: number): GivenCall {
  const count = takesOneLess(entry) ? disks - 1 : disks;
  const given = pegs.flatMap(({ parameter, value }) => (value === null ? [] : [[parameter, value] as const]));
  return { entry, goesOn, arguments: { [entry.count]: count, ...Object.fromEntries(given) } };
}

/** Runs one count, and reads its moves on whichever pegs they are. */
export async function probe(
  { run, read }: Examination,
  way: Way | undefined,
  disks: number,
): Promise<Reading> {
  return read(await run(disks, way && callFor(way, disks)), { disks: String(disks) });
}

export const endsOf = ({ start, goal, pegs }: Puzzle): [source: Peg, target: Peg] => [
  towerPeg(start) ?? 0,
  towerPeg(goal) ?? pegs - 1,
];

/** The peg for each of these roles. Those with no role take what is left: the source, the target, then the spares. */
export function pegsFor(roles: readonly Role[], puzzle: Puzzle): (Peg | undefined)[] {
  const [source, target] = endsOf(puzzle);
  const spares = range(puzzle.pegs).filter((peg) => peg !== source && peg !== target);
  const free = { source: [source], target: [target], spare: spares };
  const named = roles.map((role) => (role ? free[role].shift() : undefined));
  const left = [...free.source, ...free.target, ...free.spare];
  return named.map((peg) => peg ?? left.shift());
}

export function withPegs(
  way: Way,
  pegs: readonly (Peg | undefined)[],
  name: (peg: Peg) => string | number,
): Way {
  const given = way.pegs.map((one, index) => {
    const peg = pegs[index];
    return peg === undefined ? one : { ...one, value: name(peg) };
  });
  return { ...way, pegs: given };
}

/** The ways into one function, in the order to try them. */
export function waysInto(entry: Entry, puzzle: Puzzle): Way[] {
  const way: Way = { entry, pegs: entry.pegs, goesOn: false };
  if (entry.kind === "own") {
    const asCounted = entry.takesOneLess ? waysInto({ ...entry, takesOneLess: false }, puzzle) : [];
    return [way, { ...way, goesOn: true }, ...asCounted];
  }
  if (entry.pegs.every(({ value }) => value !== null)) return [way];
  // What needs more than a count and the pegs, or has one parameter for all of them, cannot be guessed.
  if (entry.pegs.length === 1 || entry.pegs.length > puzzle.pegs) return [];
  const roles = entry.pegs.map(({ role }) => role);
  const pegs = pegsFor(roles, puzzle);
  return [
    withPegs(way, pegs, pegLetter),
    withPegs({ ...way, isFallback: true }, pegs, (peg) => peg + entry.firstNumber),
  ];
}
