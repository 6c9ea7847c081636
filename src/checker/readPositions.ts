import { at, tower, towerPeg, type Position } from "../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../engine/puzzle";
import { pegLetter } from "../formats/notation";
import { parseEndpoint } from "../formats/puzzle";
import { fail, ok, type Result } from "../formats/result";
import { NO_MOVES, type MoveList, type WrittenMove } from "./list";
import type { Cause } from "./report";
import { eachPiece } from "./runs";
import { findStacks, isPegLine, numbersIn, positionOf } from "./stacks";
import { parseHeader, spellRow, type Header } from "./table";
import { eachLine, sourceAt, textBelow, type Passage } from "./text";

/** A position as it is printed. It has no `position` when a disk is lost or doubled. */
export interface Snapshot {
  readonly position?: Position;
  readonly pegs: number;
  /** Of each of its lines. */
  readonly offsets: readonly number[];
}

const MAX_LINE_LENGTH = 1000;
const LETTERS = /^[\s,>→-]*(?:\d+[.:)]? +(?=\w\w))?([a-f]{1,64})$/i;
/** Ends each position in a line that holds many. */
const NEXT_POSITION =
  /\]\s*[\])}](?=\s*,\s*[[({]\s*[[("'])|\](?=\s*(?:->|→)\s*\[)|[A-F]{3}(?=[\s,>→-]{1,4}[A-F]{3})/g;
const GOAL_LINE = /^\W*(?:goal|target (?:state|position|conf)|目标状态|ゴール)(?!\W*[[\d]\W*$)/i;

/** The stacks that one line shows: those of every peg, or of one. */
function stacksIn(line: string): { label?: string; disks: readonly number[] }[] {
  if (/^[\d\s|-]*$/.test(line) && line.includes("|")) {
    const parts = line.trim().split("|");
    if (parts.length === 2 || (parts.length === 3 && /^\s*\|.*\|$/.test(line) && /\d \d/.test(line))) {
      return [{ disks: numbersIn(line) }];
    }
    const isFramed = parts.length > 4 && parts[0] === "" && parts.at(-1) === "";
    return /\d/.test(line)
      ? (isFramed ? parts.slice(1, -1) : parts).map((part) => ({ disks: numbersIn(part) }))
      : [];
  }
  const stacks = findStacks(line);
  return stacks.length >= MIN_PEGS || isPegLine(line, stacks) ? stacks : [];
}

/** Visits each position in a passage, whether it takes one line or a line for each peg. */
export function eachSnapshot<Fault>(
  passage: Passage,
  visit: (snapshot: Snapshot) => Fault | undefined,
): Fault | undefined {
  let header: Header | undefined;
  let pegLines: { label?: string; disks: readonly number[]; start: number; end: number }[] = [];
  let isFirst = true;

  function flush(): Fault | undefined {
    const lines = pegLines;
    pegLines = [];
    if (lines.length < MIN_PEGS) return undefined;
    const position = positionOf(lines.map(({ disks }) => disks));
    return visit({ position, pegs: lines.length, offsets: lines.map(({ start }) => start) });
  }

  function read(line: string, start: number): Fault | undefined {
    if (line.length > MAX_LINE_LENGTH || GOAL_LINE.test(line)) return flush();
    const letters = LETTERS.exec(line)?.[1]?.toUpperCase();
    if (letters) {
      const position = letters.split("").map((letter) => letter.charCodeAt(0) - 65);
      return visit({ position, pegs: MIN_PEGS, offsets: [start] });
    }
    if (isFirst) header = parseHeader(line, textBelow(passage.text, start)) ?? header;
    const stacks = stacksIn(spellRow(line, header));
    const [stack] = stacks;
    if (!stack) return flush();
    if (stacks.length > 1) {
      const position = positionOf(stacks.map(({ disks }) => disks));
      isFirst &&= !position;
      return flush() ?? visit({ position, pegs: stacks.length, offsets: [start] });
    }
    // With no label to come round again and no blank line to go by, there are three pegs.
    const followsBlank = /\n\s*\n/.test(passage.text.slice(pegLines.at(-1)?.end ?? start, start));
    const isFull = stack.label ? stack.label === pegLines[0]?.label : pegLines.length === MIN_PEGS;
    const flushed = followsBlank || isFull || pegLines.length === MAX_PEGS ? flush() : undefined;
    pegLines.push({ ...stack, start, end: start + line.length });
    return flushed;
  }

  const run = { lead: 0, separator: NEXT_POSITION };
  const fault = eachLine(passage, (line, start) =>
    eachPiece(line, run, (piece, offset) => read(piece, start + offset)),
  );
  return fault ?? flush();
}

/** Where the list begins, if that is not its first position: a program may print only after each move. */
function unprintedStart(first: Position, isOwnFormat: boolean, given?: string): Position | undefined {
  const stated = given === undefined ? undefined : parseEndpoint("from", given, first.length, MAX_PEGS);
  if (stated) return stated.ok ? stated.value : undefined;
  const isOneMoveOut = first.length > 1 && towerPeg(first.slice(1)) === 0;
  return isOneMoveOut && !isOwnFormat ? tower(first.length, 0) : undefined;
}

/** Reads a text that prints the position after each move. `start` is the one that the user gave. */
export function readPositions(passage: Passage, start?: string): Result<MoveList, Cause> {
  const moves: WrittenMove[] = [];
  const offsets: number[] = [];
  const used: number[] = [];
  const distinct = new Map<number, WrittenMove>();
  let first: MoveList["first"];
  let previous: Position | undefined;

  const fault = eachSnapshot(passage, ({ position, pegs, offsets: lines }): Cause | undefined => {
    const offset = at(lines, 0);
    if (position && !first) {
      // What `hanoi solve` writes, a line with no brackets, does begin with its start.
      const isOwnFormat = lines.length === 1 && !/[[(]/.test(sourceAt(passage.text, offset).text);
      first = { position: unprintedStart(position, isOwnFormat, start) ?? position, pegs };
    }
    const before = previous ?? first?.position;
    if (!before) return undefined;
    const differs = (peg: number, disk: number): boolean => peg !== position?.[disk];
    const index = before.findIndex(differs);
    if (position?.length !== before.length || index !== before.findLastIndex(differs)) {
      return { kind: "jump", source: sourceAt(passage.text, offset) };
    }
    previous = position;
    used.push(...lines);
    if (index < 0) return undefined;
    const [from, to] = [at(before, index), at(position, index)];
    const key = (index * MAX_PEGS + from) * MAX_PEGS + to;
    const label = (peg: number): string => pegLetter(peg).toLowerCase();
    const move = distinct.get(key) ?? { from: label(from), to: label(to), disk: index + 1 };
    distinct.set(key, move);
    moves.push(move);
    offsets.push(offset);
    return undefined;
  });
  if (fault) return fail(fault);
  if (!first) return ok(NO_MOVES);
  const preface = passage.begin;
  return ok({ form: "positions", moves, distinct: [...distinct.values()], offsets, used, preface, first });
}
