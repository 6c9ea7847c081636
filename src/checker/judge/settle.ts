import { tower, type Disk, type Peg } from "../../engine/position";
import { MAX_DISKS, MAX_PEGS, MIN_PEGS, towerPuzzle, type Puzzle } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import { parsePuzzle, type PuzzleSettings } from "../../formats/puzzle";
import { fail, ok, type Result } from "../../formats/result";
import { isTowerLength, nth, type MoveList } from "../list";
import type { Labels } from "../pegNames";
import type { Cause, DiskOrder } from "../report";
import type { ReadingSettings } from "../settings";
import { replay, type PlacedMoves } from "./replay";
import { statedSettings } from "./statements";

/** A list in the pegs and disks of the puzzle that it answers. */
export interface Settled {
  readonly puzzle: Puzzle;
  /** What is given or stated of the puzzle. Without `to`, its goal is only a default. */
  readonly known: PuzzleSettings;
  readonly moves: PlacedMoves;
  readonly diskOrder: DiskOrder;
}

/** So many legal moves do not come about by a slip. */
const SOUND_OPENING = 3;

/** From a tower the smallest disk moves first and most often. If that is the highest number, they count down. */
function diskOrderOf(list: MoveList, numbers: readonly number[], { given }: ReadingSettings): DiskOrder {
  const isFromTower = !list.positions && !given.from?.[1];
  const opening = Array.from(list.order.subarray(0, 1000), (id) => list.distinct[id]?.disk);
  const count = (number: number): number => opening.filter((disk) => disk === number).length;
  const highest = Math.max(0, ...numbers);
  const countsDown = opening[0] === highest && count(highest) > count(Math.min(...numbers));
  return isFromTower && countsDown ? "largest" : "smallest";
}

function place(list: MoveList, labels: Labels, settings: ReadingSettings): [PlacedMoves, DiskOrder] {
  const { given, swap } = settings;
  const numbers = list.distinct.flatMap(({ disk }) => disk ?? []);
  const highest = Math.max(0, ...numbers);
  const diskOrder = settings.order ?? diskOrderOf(list, numbers, settings);
  // Numbers from 0 up to the disk count are one too many: a recursion that went a level too deep.
  const countsFromZero = Math.min(...numbers) === 0 && highest !== Number(given.disks);
  const sizeOf = (disk: number): Disk =>
    diskOrder === "largest" ? highest + 1 - disk : disk + Number(countsFromZero);
  const distinct = list.distinct.map(({ from, to, disk }) => ({
    from: from === undefined ? from : labels.indexOf(swap ? to : from),
    to: labels.indexOf(swap ? (from ?? to) : to),
    disk: disk === undefined ? disk : sizeOf(disk),
  }));
  return [{ distinct, order: list.order }, diskOrder];
}

function areLegal({ distinct, order }: PlacedMoves, start: Peg, count?: number): boolean {
  const puzzle = { ...towerPuzzle(MAX_DISKS, MAX_PEGS), start: tower(MAX_DISKS, start) };
  return !replay(puzzle, { distinct, order: order.subarray(0, count) }).violation;
}

/** The first move's source, if the list opens soundly from there. Else the largest disk's, or else A. */
function startPeg(moves: PlacedMoves, largest: Disk): Peg {
  const first = nth(moves, 0);
  const second = nth(moves, 1);
  const { length } = moves.order;
  // With no source named, a tower stands on A, unless the first move goes there.
  if (first?.from === undefined && first?.to === 0) return second?.to === 1 ? 2 : 1;
  if (!first?.from) return 0;
  const isSound = areLegal(moves, first.from, SOUND_OPENING);
  if (isSound && (largest > 0 || second?.from === first.from)) return first.from;
  // A recursion prints the largest disk's move in the middle.
  const middle = isTowerLength(length) ? nth(moves, (length - 1) / 2) : undefined;
  const telling = largest > 0 ? moves.distinct.find(({ disk }) => disk === largest) : middle;
  return telling?.from ?? (isSound ? first.from : 0);
}

/** The disk count of a list that does not number its disks: the most that the start is ever short of. */
function movedDisks(moves: PlacedMoves, pegs: number, start: Peg): number {
  const changes = moves.distinct.map(({ from, to }) => Number(from === start) - Number(to === start));
  let taken = 0;
  let dug = 0;
  moves.order.forEach((id) => {
    taken += changes[id] ?? 0;
    dug = Math.max(dug, taken);
  });
  if (pegs > MIN_PEGS) return Math.min(dug, MAX_DISKS);
  // On three pegs the nth disk cannot move before move 2ⁿ⁻¹, however deep a faulty list digs.
  const exponent = Math.log2(moves.order.length + 1);
  if (dug >= exponent) return Math.ceil(exponent);
  // A faulty program still prints 2ⁿ − 1 moves. More disks make no illegal move legal.
  return Number.isInteger(exponent) && !areLegal(moves, start) ? exponent : dug;
}

/** A number that no disk can have counts as none. */
function largestDisk({ distinct }: PlacedMoves): Disk {
  const highest = Math.max(0, ...distinct.map(({ disk }) => disk ?? 0));
  return highest <= MAX_DISKS ? highest : 0;
}

function pegsUsed({ distinct }: PlacedMoves, { positions }: MoveList): number {
  const ofMoves = distinct.flatMap(({ from = 0, to }) => [from, to]);
  return Math.max(0, ...ofMoves, ...(positions?.start ?? [])) + 1;
}

/** Chooses the puzzle: by the user's settings, then by what the text states, then by what its moves imply. */
export function settle(list: MoveList, labels: Labels, settings: ReadingSettings): Result<Settled, Cause> {
  const { given, fewestPegs } = settings;
  const [moves, diskOrder] = place(list, labels, settings);
  const largest = largestDisk(moves);
  const pegs = Math.max(fewestPegs, pegsUsed(moves, list));
  const start = given.from && given.disks ? 0 : startPeg(moves, largest);
  const areNumbered = largest > 0 && moves.distinct.every(({ disk }) => disk !== undefined);
  const moved = areNumbered || given.disks ? 0 : movedDisks(moves, pegs, start);
  const needed = Math.max(1, largest, moved);

  const isOpen = !(given.disks && given.pegs && given.from && given.to);
  const known = { ...(isOpen && statedSettings(list, labels, needed)), ...given };
  // A list that begins on its own goal has gone wrong at once: its tower stood elsewhere.
  const from = known.from ?? pegLetter(known.to === pegLetter(start) ? 0 : start);
  const pegCount = given.pegs ?? String(Math.max(pegs, Number(known.pegs ?? 0)));
  const puzzle = parsePuzzle({ disks: String(needed), ...known, pegs: pegCount, from });
  if (!puzzle.ok) return fail({ kind: "bad-setting", fault: puzzle.fault });
  return ok({ puzzle: puzzle.value, known, moves, diskOrder });
}
