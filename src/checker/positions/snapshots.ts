import type { Position } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { PEG_LETTERS } from "../../formats/notation";
import { drawingFinder } from "../parse/drawings";
import { eachPiece } from "../parse/pieces";
import { parseHeader, spellRow, type Header } from "../parse/table";
import type { Labels } from "../pegNames";
import type { Cause } from "../report";
import { eachLine, type Passage } from "../text";
import { layoutReader, type LayoutReader } from "./layout";
import { barredStacks, findStacks, inPegOrder, isPegLine, positionOf, type Stack } from "./stacks";

/** A position as it is printed. It has no `position` when a disk is lost or doubled. */
export interface Snapshot {
  readonly position?: Position;
  readonly pegs: number;
  /** Of each of its lines. */
  readonly offsets: readonly number[];
}

type Visitor = (snapshot: Snapshot) => Cause | undefined;

const MAX_LINE_LENGTH = 1000;
const LETTERS = /^[\s,>→-]*(?:\d+[.:)]? +(?=\w\w))?([a-f]{1,64})$/i;
/** Ends each position in a line that holds many. */
const NEXT_POSITION =
  /\]\s*[\])}](?=\s*,\s*[[({]\s*[[("'])|\](?=\s*(?:->|→)\s*\[)|[A-F]{3}(?=[\s,>→-]{1,4}[A-F]{3})/g;
const GOAL_LINE = /^\W*(?:goal|target (?:state|position|conf)|目标状态|ゴール)(?!\W*[[\d]\W*$)/i;

function stacksIn(line: string, found: readonly Stack[]): readonly Pick<Stack, "label" | "disks">[] {
  const barred = barredStacks(line);
  if (barred) return barred;
  return found.length >= MIN_PEGS || isPegLine(line, found) ? found : [];
}

/** Visits each position in a passage, whether it takes one line or a line for each peg. */
export function eachSnapshot(passage: Passage, visit: Visitor, labels?: Labels): Cause | undefined {
  let header: Header | undefined;
  let layout: { read: LayoutReader; pegs: number } | undefined;
  let pegLines: Pick<Stack, "label" | "disks" | "start">[] = [];

  function flush(): Cause | undefined {
    const stacks = pegLines;
    pegLines = [];
    if (stacks.length < MIN_PEGS) return undefined;
    const position = positionOf(inPegOrder(stacks, labels));
    return visit({ position, pegs: stacks.length, offsets: stacks.map(({ start }) => start) });
  }

  function addPegLine(stack: Pick<Stack, "label" | "disks">, start: number): Cause | undefined {
    // With no label to come round again, there are three pegs.
    const isFull = stack.label ? stack.label === pegLines[0]?.label : pegLines.length === MIN_PEGS;
    const fault = isFull || pegLines.length === MAX_PEGS ? flush() : undefined;
    pegLines.push({ ...stack, start });
    return fault;
  }

  function read(piece: string, start: number): Cause | undefined {
    if (piece.length > MAX_LINE_LENGTH || GOAL_LINE.test(piece)) return flush();
    const letters = LETTERS.exec(piece)?.[1]?.toUpperCase();
    const written = letters?.split("").map((letter) => PEG_LETTERS.indexOf(letter));
    if (written) return visit({ position: written, pegs: MIN_PEGS, offsets: [start] });

    header ??= parseHeader(piece, passage.text.slice(start + piece.length, start + MAX_LINE_LENGTH));
    const line = spellRow(piece, header);
    const found = inPegOrder(findStacks(line), labels);
    const stacks = stacksIn(line, found);
    const [stack, second] = stacks;
    if (!stack) return flush();
    if (!second) return addPegLine(stack, start);
    const position = positionOf(stacks);
    const pegs = stacks.length;
    if (position && stacks === found) layout = { read: layoutReader(line, found, position.length), pegs };
    return flush() ?? visit({ position, pegs, offsets: [start] });
  }

  const isDrawn = drawingFinder();
  const fault = eachLine(passage, (line, start) => {
    const position = layout?.read(line);
    if (layout && position) return visit({ position, pegs: layout.pegs, offsets: [start] });
    if (isDrawn(line) || !line) return flush();
    return eachPiece(line, { lead: 0, separator: NEXT_POSITION }, (piece, offset) =>
      read(piece, start + offset),
    );
  });
  return fault ?? flush();
}

export function snapshotsIn(passage: Passage): Snapshot[] {
  const snapshots: Snapshot[] = [];
  eachSnapshot(passage, (snapshot) => void snapshots.push(snapshot));
  return snapshots;
}
