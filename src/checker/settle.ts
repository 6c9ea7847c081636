import { tower, towerPeg, type Disk, type Peg } from "../engine/position";
import { MAX_DISKS, MAX_PEGS, MIN_PEGS, towerPuzzle, type Puzzle } from "../engine/puzzle";
import { pegLetter } from "../formats/notation";
import { parsePuzzle, PUZZLE_SETTINGS, type PuzzleSetting } from "../formats/puzzle";
import { fail, ok, type Result } from "../formats/result";
import type { Labels } from "./labels";
import { nth, type MoveList } from "./read/list";
import { replay, type PlacedMoves } from "./replay";
import type { Cause, DiskOrder } from "./report";
import type { ReadingSettings } from "./settings";
import { puzzleComment, statedSettings } from "./statements";

/** A list in the pegs and disks of the puzzle that it answers. */
export interface Settled {
  /** With no goal given or stated, its goal is only a default. */
  readonly puzzle: Puzzle;
  readonly moves: PlacedMoves;
  readonly diskOrder: DiskOrder;
  /** The settings that the text states and the user left out. */
  readonly stated: readonly PuzzleSetting[];
  readonly hasGoal: boolean;
  readonly hasDisks: boolean;
}

/** So many legal moves do not come about by a slip. */
const SOUND_OPENING = 3;

/** From a tower the smallest disk moves first and most often, so if that is the highest number, they count downward. */
function inferOrder(list: MoveList, lowest: number, highest: number): DiskOrder {
  const count = (disk: number): number =>
    list.order.subarray(0, 1000).filter((id) => list.distinct[id]?.disk === disk).length;
  return !list.positions && nth(list, 0)?.disk === highest && count(highest) > count(lowest)
    ? "largest"
    : "smallest";
}

function place(
  list: MoveList,
  labels: Labels,
  { given, swap, order }: ReadingSettings,
): Pick<Settled, "moves" | "diskOrder"> {
  const numbers = list.distinct.flatMap(({ disk }) => disk ?? []);
  const [lowest, highest] = [Math.min(...numbers), Math.max(0, ...numbers)];
  const diskOrder = order ?? (new Set(given.from).size > 1 ? "smallest" : inferOrder(list, lowest, highest));
  // Numbers from 0 up to the disk count are one too many: a recursion that went a level too deep.
  const shift = Number(lowest === 0 && highest !== Number(given.disks));
  const sizeOf = (disk: number): Disk => (diskOrder === "largest" ? highest + 1 - disk : disk + shift);
  const distinct = list.distinct.map(({ from, to, disk }) => {
    const [source, target] = swap && from !== undefined ? [to, from] : [from, to];
    return {
      from: source === undefined ? undefined : labels.indexOf(source),
      to: labels.indexOf(target),
      disk: disk === undefined ? undefined : sizeOf(disk),
    };
  });
  return { moves: { distinct, order: list.order }, diskOrder };
}

function legalCount({ distinct, order }: PlacedMoves, start: Peg, limit = Infinity): number {
  const puzzle = { ...towerPuzzle(MAX_DISKS, MAX_PEGS), start: tower(MAX_DISKS, start) };
  return replay(puzzle, { distinct, order: order.subarray(0, limit) }).packed.length;
}

/** The first move's source, if the list opens soundly from there. Else the largest disk's move tells, or else it is A. */
function startPeg(moves: PlacedMoves, largest: Disk): Peg {
  const [first, second, { length }] = [nth(moves, 0), nth(moves, 1), moves.order];
  if (first?.from === undefined) return first?.to === 0 ? (second?.to === 1 ? 2 : 1) : 0;
  const opening = Math.min(length, SOUND_OPENING);
  const isSound = legalCount(moves, first.from, opening) === opening;
  if (first.from === 0 || (isSound && (largest > 0 || second?.from === first.from))) return first.from;
  // A recursion prints the largest disk's move in the middle.
  const middle = Number.isInteger(Math.log2(length + 1)) ? nth(moves, (length - 1) / 2) : undefined;
  const telling = largest > 0 ? moves.distinct.find(({ disk }) => disk === largest) : middle;
  return telling?.from ?? (isSound ? first.from : 0);
}

/** The disk count of a list that does not number its disks: the most that the start is ever short of. */
function movedDisks(moves: PlacedMoves, pegs: number, start: Peg): number {
  const { length } = moves.order;
  const changes = moves.distinct.map(({ from, to }) => Number(from === start) - Number(to === start));
  let [taken, dug] = [0, 0];
  for (let index = 0; index < length; index++)
    dug = Math.max(dug, (taken += changes[moves.order[index] ?? 0] ?? 0));
  if (pegs > MIN_PEGS) return Math.min(dug, MAX_DISKS);
  // On three pegs the nth disk cannot move before move 2ⁿ⁻¹, however deep a faulty list digs.
  const exponent = Math.log2(length + 1);
  if (dug >= exponent) return Math.ceil(exponent);
  // A faulty program still prints 2ⁿ − 1 moves. More disks make no illegal move legal.
  return Number.isInteger(exponent) && legalCount(moves, start) < length ? exponent : dug;
}

/** Chooses the puzzle. The user's settings come first, then what the text states, then what its moves imply. */
export function settle(
  text: string,
  list: MoveList,
  labels: Labels,
  settings: ReadingSettings,
): Result<Settled, Cause> {
  const { given } = settings;
  const known = { ...puzzleComment(text), ...given };
  const { moves, diskOrder } = place(list, labels, { ...settings, given: known });
  const highest = Math.max(0, ...moves.distinct.map(({ disk }) => disk ?? 0));
  const largest = highest <= MAX_DISKS ? highest : 0;
  const pegs = Math.max(
    settings.fewestPegs,
    ...moves.distinct.map(({ from = 0, to }) => Math.max(from, to) + 1),
  );
  const start = given.from && given.disks ? 0 : startPeg(moves, largest);
  const areNumbered = largest > 0 && moves.distinct.every(({ disk }) => disk !== undefined);
  const needed = areNumbered || given.disks ? largest : Math.max(largest, movedDisks(moves, pegs, start));

  const isOpen = !(given.disks && given.pegs && given.from && given.to);
  const stated = isOpen ? statedSettings(text, list, labels, Math.max(1, needed)) : known;
  const chosen = { ...stated, ...given };
  const from = chosen.from ?? pegLetter(start);
  const puzzle = parsePuzzle({
    disks: String(Math.max(1, needed)),
    ...chosen,
    pegs:
      given.pegs ??
      String(
        Math.max(pegs, Number(stated.pegs ?? 0), ...(list.positions?.start ?? []).map((peg) => peg + 1)),
      ),
    from: new Set(from).size === 1 ? from.charAt(0) : from,
  });
  if (!puzzle.ok) return fail({ kind: "bad-setting", fault: puzzle.fault });

  // A list that begins on its own goal has gone wrong at once: its tower stood elsewhere.
  const isBackward = chosen.to && !chosen.from && towerPeg(puzzle.value.goal) === start;
  return ok({
    puzzle: isBackward ? { ...puzzle.value, start: puzzle.value.start.map(() => 0) } : puzzle.value,
    moves,
    diskOrder,
    stated: PUZZLE_SETTINGS.filter((name) => stated[name] !== undefined && given[name] === undefined),
    hasGoal: chosen.to !== undefined,
    hasDisks: chosen.disks !== undefined,
  });
}
