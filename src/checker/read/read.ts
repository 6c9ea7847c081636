import { at } from "../../engine/position";
import { fail, ok, type Result } from "../../formats/result";
import type { Cause } from "../report";
import type { ReadingSettings } from "../settings";
import { lastAttempt } from "./attempts";
import { parseLines, type Lines } from "./forms";
import {
  labelsIn,
  MAX_ENTRIES,
  nth,
  recorder,
  sourceOf,
  TOO_MANY_LINES,
  type MoveList,
  type WrittenMove,
} from "./list";
import { passagesOf } from "./passages";
import { readPositions, showsOnlyPositions } from "./positions";
import { DOUBTFUL, MOVE, sortLines } from "./sort";
import { hasMoreLines, type Passage } from "./text";
import { isValue } from "./tokens";
import { findUsual } from "./usual";

type Found = Result<MoveList, Cause>;

const SAMPLE_LENGTH = 2 ** 14;
/** Model benchmarks write `[disk, from, to]` with pegs from 0. */
const TRIPLE = /\[\s*\d+\s*,\s*\d\s*,\s*\d\s*\]/;

/** The entries that are sorted from `MOVE` up to `highest`. */
function listOf({ text, distinct, order, offsets }: Lines, sorts: Uint8Array, highest: number): MoveList {
  const moves = recorder<WrittenMove>({ text, begin: 0, end: sorts.length });
  const ids: number[] = [];
  sorts.forEach((sort, entry) => {
    const id = at(order, entry);
    const move = sort >= MOVE && sort <= highest && at(distinct, id).move;
    if (move) moves.add((ids[id] ??= moves.distinct.push(move) - 1), at(offsets, entry));
  });
  return moves.done();
}

/** Two kinds of list look like others, but their values mean something else. */
function otherMeaning(list: MoveList): "disk-or-peg" | "direction" | undefined {
  const sample = Array.from(list.order.subarray(0, 64), (id) => at(list.distinct, id));
  const [first, , third] = sample;
  if (!first || !third) return undefined;
  // In "1 left, 2 right, 1 left" the smallest disk always goes the same way.
  if (!first.from && third.to === first.to && labelsIn(sample).length <= 2) return "direction";
  // In "1 -> 3, 2 -> 2, 1 -> 2" the first number may be a disk, since every other one is the smallest.
  const alternates = sample.every(({ from }, index) => (from === first.from) === (index % 2 === 0));
  const mayBeDisk = first.disk === undefined && /\d/.test(first.from ?? "") && alternates;
  return mayBeDisk && sample.some(({ from, to }) => from === to) ? "disk-or-peg" : undefined;
}

function readMoves(lines: Lines, { given, fields }: ReadingSettings): Found {
  const { preface, begin, end } = lastAttempt(lines, !given.from?.[1]);
  const [usual, sorts] = [findUsual(lines, begin, end), new Uint8Array(lines.order.length)];
  const cut = usual && sortLines(usual, begin, end, sorts);
  const { text = "", tokens = [] } = usual?.model ?? {};
  const list: MoveList = {
    ...listOf(lines, sorts, MOVE),
    preface: preface && lines.offsets[preface],
    firstPeg: TRIPLE.test(text) ? 0 : tokens.every(isValue) || /^\w+: /.test(text) ? undefined : 1,
    cut: cut === undefined ? cut : { kind: "cut-off", source: sourceOf(lines, cut) },
  };
  const meaning = fields ? undefined : otherMeaning(list);
  if (meaning) return fail({ kind: meaning, source: sourceOf(list, 0) });

  const offset = lines.offsets[sorts.indexOf(DOUBTFUL)];
  if (offset === undefined) return ok(list);
  const areMoves = sorts.every((sort, entry) => sort !== DOUBTFUL || nth(lines, entry)?.form.kind === "move");
  const whole = areMoves ? { ...list, ...listOf(lines, sorts, DOUBTFUL) } : undefined;
  return ok({ ...list, doubt: { offset, list: whole } });
}

function readPassage(passage: Passage, settings: ReadingSettings): Found {
  const { text, begin, end } = passage;
  if (hasMoreLines(passage, MAX_ENTRIES)) return fail(TOO_MANY_LINES);
  const sample = { text, begin, end: Math.min(end, begin + SAMPLE_LENGTH) };
  const opening = parseLines(sample, settings);
  if (!settings.fields && opening.ok && showsOnlyPositions(sample, opening.value, settings.given.from))
    return readPositions(passage, settings.given.from);
  const lines = sample.end === end ? opening : parseLines(passage, settings);
  return lines.ok ? readMoves(lines.value, settings) : lines;
}

/** Finds the list in a text: in the first of its passages that has a move. */
export function readList(text: string, settings: ReadingSettings, onProgress?: Passage["onProgress"]): Found {
  const count = (found: Found): number => (found.ok ? found.value.order.length : 0);
  const { marked, whole } = passagesOf(text, settings.lines);
  for (const passage of marked) {
    const found = readPassage({ ...passage, onProgress }, settings);
    const rest = passage.mayBeDraft && readPassage({ text, begin: passage.end, end: text.length }, settings);
    if (rest && count(rest) > 2 * count(found) + 1) return rest;
    if (!found.ok || (count(found) > 0 && !(rest && found.value.positions))) return found;
  }
  return readPassage({ ...whole, onProgress }, settings);
}
