import { at, tower, towerPeg, type Position } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import { makePosition, pegLetter } from "../../formats/notation";
import { parseEndpoint, type PuzzleSettings } from "../../formats/puzzle";
import { fail, ok, type Result } from "../../formats/result";
import { MAX_ENTRIES, nth, recorder, TOO_MANY_LINES, type MoveList, type WrittenMove } from "../list";
import type { Lines } from "../parse/forms";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import { sourceAt, type Passage } from "../text";
import { isSpread } from "./stacks";
import { eachSnapshot, snapshotsIn, type Snapshot } from "./snapshots";

/** "AB" is a move, or a position of two disks. No move stays on its peg, and no position changes twice. */
function pairsArePositions(pairs: readonly Position[], start: string | undefined): boolean {
  const [first = []] = pairs;
  if (towerPeg(first) !== undefined || makePosition(first) === start) return true;
  const changeOnce = pairs.slice(1).every((pair, i) => pair.some((peg, disk) => peg === pairs[i]?.[disk]));
  return changeOnce && pairs.some((pair) => towerPeg(pair) !== undefined);
}

/** The lines that read as moves. A clear one has a word or an arrow for its direction. */
function moveLines(lines: Lines): { offset: number; isClear: boolean }[] {
  return Array.from(lines.offsets).flatMap((offset, entry) => {
    const item = nth(lines, entry);
    if (item?.form.kind !== "move") return [];
    return { offset, isClear: !!item.form.roles?.directed && !/\[\[|[[\]]\]/.test(item.text) };
  });
}

/** Letters alone may be moves too: a peg a line, or a pair of pegs. */
function areLetteredMoves({ distinct }: Lines, positions: readonly Position[], start?: string): boolean {
  const areLone = positions[0]?.length === 1 && distinct.every(({ text }) => /^\W*[a-f]?$/i.test(text));
  // One disk's shortest way passes no peg twice.
  if (areLone) return new Set(positions.flat()).size < positions.length;
  const arePairs = distinct.some(({ text }) => /^[\W\d]*[a-f]{2}$/i.test(text));
  return arePairs && !pairsArePositions(positions, start);
}

/** Moves come first: positions are read only where the text has hardly a move beside them. */
export function showsOnlyPositions(sample: Passage, lines: Lines, start: string | undefined): boolean {
  const moves = moveLines(lines);
  if (moves.filter(({ isClear }) => isClear).length * 2 > lines.order.length) return false;
  const snapshots = snapshotsIn(sample);
  const positions = snapshots.flatMap(({ position }) => (position ? [position] : []));
  if (positions.length * 2 < Math.max(1, snapshots.length)) return false;
  if (areLetteredMoves(lines, positions, start)) return false;

  const shown = new Set(snapshots.flatMap(({ offsets }) => offsets));
  const lineOf = (offset: number): number => sample.text.lastIndexOf("\n", offset) + 1;
  const beside = moves.filter(({ offset, isClear }) => isClear || !shown.has(lineOf(offset)));
  return (
    beside.length === 0 || beside.length * 2 < positions.filter((position) => !isSpread(position)).length
  );
}

/** A program may print only after each move. What `hanoi solve` writes, a line with no brackets, has its start. */
function startOf(first: Position, isOwnFormat: boolean, given?: string): Position {
  const stated = given === undefined ? undefined : parseEndpoint("from", given, first.length, MAX_PEGS);
  if (stated) return stated.ok ? stated.value : first;
  const isOneMoveOut = first.length > 1 && towerPeg(first.slice(1)) === 0;
  return isOneMoveOut && !isOwnFormat ? tower(first.length, 0) : first;
}

/** One position tells of no move, unless the puzzle needs none, or only the one that led to it. */
export function lonePosition(sample: Passage, { from, to, disks }: PuzzleSettings): Cause | undefined {
  const [only, second] = snapshotsIn(sample);
  if (!only || second || (from !== undefined && (from === to || disks === "1"))) return undefined;
  return { kind: "one-position", source: sourceAt(sample.text, at(only.offsets, 0)) };
}

/** Reads a text that prints the position after each move. */
export function readPositions(passage: Passage, { given, labels }: ReadingSettings): Result<MoveList, Cause> {
  const moves = recorder<WrittenMove>(passage);
  const used = recorder(passage);
  const ids: number[] = [];
  const label = (peg: number): string => pegLetter(peg).toLowerCase();
  let first: { start: Position; pegs: number } | undefined;
  let previous: Position | undefined;

  function read({ position, pegs, offsets }: Snapshot): Cause | undefined {
    const offset = at(offsets, 0);
    if (position && !first) {
      const isOwnFormat = offsets.length === 1 && !/[[(]/.test(sourceAt(passage.text, offset).text);
      first = { start: startOf(position, isOwnFormat, given.from), pegs };
    }
    const before = previous ?? first?.start;
    if (!before) return undefined;
    if (offsets.some((line) => used.add(0, line) > MAX_ENTRIES)) return TOO_MANY_LINES;
    const differs = (peg: number, disk: number): boolean => peg !== position?.[disk];
    const index = before.findIndex(differs);
    if (position?.length !== before.length || index !== before.findLastIndex(differs))
      return { kind: "jump", source: sourceAt(passage.text, offset) };
    previous = position;
    if (index < 0) return undefined;
    const from = at(before, index);
    const to = at(position, index);
    const key = (index * MAX_PEGS + from) * MAX_PEGS + to;
    ids[key] ??= moves.distinct.push({ from: label(from), to: label(to), disk: index + 1 }) - 1;
    moves.add(ids[key], offset);
    return undefined;
  }

  const fault = eachSnapshot(passage, read, labels);
  const positions = first && { ...first, lines: used.done().offsets };
  return fault ? fail(fault) : ok({ ...moves.done(), preface: passage.begin, positions });
}
