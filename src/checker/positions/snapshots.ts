import type { Position } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { eachPiece } from "../parse/pieces";
import { parseHeader, spellRow, type Header } from "../parse/table";
import type { Cause } from "../report";
import { eachLine, type Passage } from "../text";
import { findStacks, isPegLine, numbersIn, positionOf, type Stack } from "./stacks";

/** A position as it is printed. It has no `position` when a disk is lost or doubled. */
export interface Snapshot {
  readonly position?: Position;
  readonly pegs: number;
  /** Of each of its lines. */
  readonly offsets: readonly number[];
}

type Visitor = (snapshot: Snapshot) => Cause | undefined;
type Reader = (line: string) => Position | undefined;

const MAX_LINE_LENGTH = 1000;
const LETTERS = /^[\s,>→-]*(?:\d+[.:)]? +(?=\w\w))?([a-f]{1,64})$/i;
/** Ends each position in a line that holds many. */
const NEXT_POSITION =
  /\]\s*[\])}](?=\s*,\s*[[({]\s*[[("'])|\](?=\s*(?:->|→)\s*\[)|[A-F]{3}(?=[\s,>→-]{1,4}[A-F]{3})/g;
const GOAL_LINE = /^\W*(?:goal|target (?:state|position|conf)|目标状态|ゴール)(?!\W*[[\d]\W*$)/i;

/** The stacks of "3 2 | | 1" or "|3 2||1|", or the one of "| 3 2 1". */
function barredStacks(line: string): Pick<Stack, "label" | "disks">[] {
  const parts = line.split("|").map((part) => ({ disks: numbersIn(part) }));
  if (parts.length === 2) return [{ disks: numbersIn(line) }];
  return !/\d/.test(line) ? [] : parts.length > 4 && /^\s*\|.*\|$/.test(line) ? parts.slice(1, -1) : parts;
}

/**
 * Reads lines that are laid out like this one, by character codes, since there may be millions.
 * Every character but a digit, a space or a comma ends a slot, and some slots are pegs.
 */
function quickReader(model: string, stacks: readonly Stack[], disks: number): Reader {
  const dividers = (end?: number): string => model.slice(0, end).replace(/[\d ,]/g, "");
  const frame = Uint16Array.from(dividers().split(""), (divider) => divider.charCodeAt(0));
  const pegOf = new Int8Array(frame.length + 1).fill(-1);
  stacks.forEach(({ inside }, peg) => (pegOf[dividers(inside).length] = peg));
  const blank = new Array<number>(disks).fill(-1);
  return (line) => {
    const position = blank.slice();
    let [slot, disk, found] = [0, 0, 0];
    for (let index = 0; index <= line.length; index++) {
      const code = index < line.length ? line.charCodeAt(index) : 32;
      if (code >= 48 && code <= 57) {
        disk = disk * 10 + code - 48;
        continue;
      }
      if (disk > 0 && pegOf[slot] !== -1) {
        if (position[disk - 1] !== -1) return undefined;
        position[disk - 1] = pegOf[slot] ?? 0;
        found++;
      }
      disk = 0;
      if (code !== 32 && code !== 44 && code !== frame[slot++]) return undefined;
    }
    return found === disks && slot === frame.length ? position : undefined;
  };
}

/** Visits each position in a passage, whether it takes one line or a line for each peg. */
export function eachSnapshot(passage: Passage, visit: Visitor): Cause | undefined {
  let header: Header | undefined;
  let quick: { read: Reader; pegs: number } | undefined;
  let pegLines: Pick<Stack, "label" | "disks" | "start">[] = [];

  function flush(): Cause | undefined {
    const [stacks, pegs] = [pegLines, pegLines.length];
    pegLines = [];
    if (pegs < MIN_PEGS) return undefined;
    return visit({ position: positionOf(stacks), pegs, offsets: stacks.map(({ start }) => start) });
  }

  function read(piece: string, start: number): Cause | undefined {
    if (piece.length > MAX_LINE_LENGTH || GOAL_LINE.test(piece)) return flush();
    const letters = LETTERS.exec(piece)?.[1]?.toUpperCase();
    const written = letters?.split("").map((letter) => letter.charCodeAt(0) - 65);
    if (written) return visit({ position: written, pegs: MIN_PEGS, offsets: [start] });
    header ??= parseHeader(piece, passage.text.slice(start + piece.length, start + MAX_LINE_LENGTH));
    const line = spellRow(piece, header);
    const found = findStacks(line);
    const isBarred = /^[\d\s|-]*$/.test(line) && line.includes("|");
    const stacks = isBarred
      ? barredStacks(line)
      : found.length >= MIN_PEGS || isPegLine(line, found)
        ? found
        : [];
    const [stack, pegs, position] = [stacks[0], stacks.length, positionOf(stacks)];
    if (position && stacks === found) quick = { read: quickReader(line, found, position.length), pegs };
    if (!stack || pegs > 1) return flush() ?? (stack && visit({ position, pegs, offsets: [start] }));
    // With no label to come round again, there are three pegs.
    const isFull = stack.label ? stack.label === pegLines[0]?.label : pegLines.length === MIN_PEGS;
    const fault = isFull || pegLines.length === MAX_PEGS ? flush() : undefined;
    pegLines.push({ ...stack, start });
    return fault;
  }

  const fault = eachLine(passage, (line, start) => {
    const position = quick?.read(line);
    if (quick && position) return visit({ position, pegs: quick.pegs, offsets: [start] });
    return line
      ? eachPiece(line, [0, NEXT_POSITION], (piece, offset) => read(piece, start + offset))
      : flush();
  });
  return fault ?? flush();
}

export function snapshotsIn(passage: Passage): Snapshot[] {
  const snapshots: Snapshot[] = [];
  eachSnapshot(passage, (snapshot) => void snapshots.push(snapshot));
  return snapshots;
}
