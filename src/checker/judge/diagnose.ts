import { range, thirdPeg, towerPeg, type Disk, type Peg } from "../../engine/position";
import { MIN_PEGS, type Puzzle } from "../../engine/puzzle";
import { isOneMoveRepeated, nth } from "../list";
import type { Diagnosis } from "../report";
import type { PlacedMoves, Replay } from "./replay";
import type { Settled } from "./settle";

/** A call's source, target and spare. */
type Pegs = readonly [Peg, Peg, Peg];
/** A line of the recursion: it prints the move, or calls itself with its pegs in this order. */
type Statement = "print" | readonly [0 | 1 | 2, 0 | 1 | 2, 0 | 1 | 2];

interface Program {
  readonly body: readonly Statement[];
  /** The disk count at which the base case runs in place of the body, and how often it prints. */
  readonly base: readonly [disks: number, prints: number];
}

const FIRST: Statement = [0, 2, 1];
const SECOND: Statement = [2, 1, 0];
const ORDERS: Statement[] = [FIRST, SECOND, [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1]];
const RIGHT: Program = { body: [FIRST, "print", SECOND], base: [1, 1] };

const withBody = (...body: Statement[]): Program => ({ ...RIGHT, body });
const besides = (right: Statement): Statement[] => ORDERS.filter((order) => order !== right);
const TWICE = [0, 1, 3].map((line) => withBody(...RIGHT.body.toSpliced(line, 0, "print")));

type Slip = Exclude<Diagnosis, "prints-same-line">;

const SLIPS: Record<Slip, Program[]> = {
  "first-call-arguments": besides(FIRST).map((call) => withBody(call, "print", SECOND)),
  "second-call-arguments": besides(SECOND).map((call) => withBody(FIRST, "print", call)),
  "both-calls-arguments": besides(FIRST).flatMap((a) => besides(SECOND).map((b) => withBody(a, "print", b))),
  "first-call-missing": [withBody("print", SECOND)],
  "second-call-missing": [withBody(FIRST, "print")],
  "both-calls-missing": [withBody("print")],
  "prints-before-calls": [withBody("print", FIRST, SECOND)],
  "prints-after-calls": [withBody(FIRST, SECOND, "print")],
  "prints-twice": [...TWICE, ...[RIGHT, ...TWICE].map(({ body }): Program => ({ body, base: [1, 2] }))],
  "prints-only-base-case": [withBody(FIRST, SECOND)],
  "base-case-early": [{ ...RIGHT, base: [2, 1] }],
  "base-case-late": [{ ...RIGHT, base: [0, 1] }],
};

/** Runs a program only as long as it prints these very moves. */
function prints({ body, base }: Program, disks: number, pegs: Pegs, moves: PlacedMoves): boolean {
  let count = 0;
  function print(disk: Disk, [from, to]: Pegs): boolean {
    const move = nth(moves, count++);
    return move?.to === to && (move.from ?? from) === from && (move.disk ?? disk) === disk;
  }
  function call(disk: Disk, own: Pegs): boolean {
    if (disk <= base[0]) return disk < base[0] || range(base[1]).every(() => print(disk, own));
    return body.every((line) =>
      line === "print" ? print(disk, own) : call(disk - 1, [own[line[0]], own[line[1]], own[line[2]]]),
    );
  }
  return call(disks, pegs) && count === moves.order.length;
}

/** The one slip that prints exactly these moves. Where none does, or several do, there is nothing to say. */
export function diagnose({ puzzle, moves, known }: Settled): Diagnosis | undefined {
  const [from, goal] = [towerPeg(puzzle.start), towerPeg(puzzle.goal)];
  if (puzzle.pegs > MIN_PEGS || puzzle.rules !== "classic" || from === undefined) return undefined;
  // Fixed text and calls that never swap their pegs print the same, so neither is blamed.
  if (isOneMoveRepeated(moves)) return "prints-same-line";
  const goals = range(MIN_PEGS).filter((peg) => peg !== from && (!known.to || peg === goal));
  const matches = (program: Program): boolean =>
    goals.some((to) => prints(program, puzzle.start.length, [from, to, thirdPeg(from, to)], moves));
  const found = (Object.keys(SLIPS) as Slip[]).filter((slip) => SLIPS[slip].some(matches));
  return found.length === 1 && moves.order.length > 0 ? found[0] : undefined;
}

/** The smallest disk that has to move but never does. A list with no numbers tells only as far as it is legal. */
export function idleDisk({ start, goal }: Puzzle, moves: PlacedMoves, played: Replay): Disk | undefined {
  const named = new Set(moves.distinct.map(({ disk }) => disk));
  const isIdle = (disk: Disk): boolean =>
    named.has(undefined) ? !played.violation && disk > played.largestMoved : !named.has(disk);
  return start.findIndex((peg, index) => peg !== goal[index] && isIdle(index + 1)) + 1 || undefined;
}
