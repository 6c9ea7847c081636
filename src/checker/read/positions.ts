import { at, tower, towerPeg, type Position } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import { makePosition, pegLetter } from "../../formats/notation";
import { parseEndpoint } from "../../formats/puzzle";
import { fail, ok, type Result } from "../../formats/result";
import type { Cause } from "../report";
import { itemAt, type Lines } from "./forms";
import type { MoveList, WrittenMove } from "./list";
import { MAX_ENTRIES, TOO_MANY_LINES } from "./scan";
import { eachSnapshot, type Snapshot } from "./snapshots";
import { sourceAt, type Passage } from "./text";

/** "AB" is a move, or a position of two disks. No move stays on its peg, and no position changes twice. */
function pairsArePositions(pairs: readonly Position[], start: string | undefined): boolean {
  const [first = []] = pairs;
  if (towerPeg(first) !== undefined || makePosition(first) === start) return true;
  const changeOnce = pairs
    .slice(1)
    .every(([a, b], index) => a === pairs[index]?.[0] || b === pairs[index]?.[1]);
  return changeOnce && pairs.some((pair) => towerPeg(pair) !== undefined);
}

/** Moves come first: positions are read only where the text has hardly a move beside them. */
export function showsOnlyPositions(sample: Passage, lines: Lines, start: string | undefined): boolean {
  const moves = Array.from(lines.offsets).flatMap((offset, entry) => {
    const { form, text = "" } = itemAt(lines, entry) ?? {};
    return form?.kind === "move" ? { offset, isClear: form.roles?.directed && !/[[|]/.test(text) } : [];
  });
  if (moves.filter(({ isClear }) => isClear).length * 2 > lines.ids.length) return false;
  const snapshots: Snapshot[] = [];
  eachSnapshot(sample, (snapshot) => void snapshots.push(snapshot));
  const positions = snapshots.flatMap(({ position }) => (position ? [position] : []));
  if (positions.length * 2 < Math.max(1, snapshots.length)) return false;
  // Lone letters may be the moves, a peg a line, unless they are the short way of one disk.
  const areLoneLetters =
    positions[0]?.length === 1 && !sample.text.slice(sample.begin, sample.end).includes("1");
  if (areLoneLetters && new Set(positions.flat()).size < positions.length) return false;
  const shown = new Set(snapshots.flatMap(({ offsets }) => offsets));
  const beside = moves.filter(
    ({ offset, isClear }) => isClear || !shown.has(sample.text.lastIndexOf("\n", offset) + 1),
  );
  const arePairs = lines.texts.some((text) => /^[\W\d]*[a-f]{2}$/i.test(text));
  return beside.length * 2 < positions.length && (!arePairs || pairsArePositions(positions, start));
}

/** A program may print only after each move. What `hanoi solve` writes, a line with no brackets, has its start. */
function startOf(first: Position, isOwnFormat: boolean, given?: string): Position {
  const stated = given === undefined ? undefined : parseEndpoint("from", given, first.length, MAX_PEGS);
  if (stated) return stated.ok ? stated.value : first;
  const isOneMoveOut = first.length > 1 && towerPeg(first.slice(1)) === 0;
  return isOneMoveOut && !isOwnFormat ? tower(first.length, 0) : first;
}

/** Reads a text that prints the position after each move. `givenStart` is the one that the user gave. */
export function readPositions(passage: Passage, givenStart?: string): Result<MoveList | undefined, Cause> {
  const { text, begin, end } = passage;
  const room = Math.min(end - begin, MAX_ENTRIES);
  const [order, offsets, used] = [new Uint16Array(room), new Uint32Array(room), new Uint32Array(room)];
  const distinct: WrittenMove[] = [];
  const ids: number[] = [];
  const label = (peg: number): string => pegLetter(peg).toLowerCase();
  let [count, lineCount] = [0, 0];
  let first: { start: Position; pegs: number } | undefined;
  let previous: Position | undefined;

  const fault = eachSnapshot(passage, ({ position, pegs, offsets: lines }): Cause | undefined => {
    const offset = at(lines, 0);
    if (position && !first) {
      const isOwnFormat = lines.length === 1 && !/[[(]/.test(sourceAt(text, offset).text);
      first = { start: startOf(position, isOwnFormat, givenStart), pegs };
    }
    const before = previous ?? first?.start;
    if (!before) return undefined;
    if (lineCount >= MAX_ENTRIES) return TOO_MANY_LINES;
    const differs = (peg: number, disk: number): boolean => peg !== position?.[disk];
    const index = before.findIndex(differs);
    if (position?.length !== before.length || index !== before.findLastIndex(differs))
      return { kind: "jump", source: sourceAt(text, offset) };
    previous = position;
    for (const line of lines) used[lineCount++] = line;
    if (index < 0) return undefined;
    const [from, to] = [at(before, index), at(position, index)];
    const key = (index * MAX_PEGS + from) * MAX_PEGS + to;
    order[count] = ids[key] ??= distinct.push({ from: label(from), to: label(to), disk: index + 1 }) - 1;
    offsets[count++] = offset;
    return undefined;
  });
  if (fault) return fail(fault);
  const moves = { distinct, order: order.subarray(0, count), offsets: offsets.subarray(0, count) };
  return ok(
    first && { ...moves, preface: begin, positions: { ...first, lines: used.subarray(0, lineCount) } },
  );
}
