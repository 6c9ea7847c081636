import { at } from "../../engine/position";
import { fail, ok, type Result } from "../../formats/result";
import type { Cause, Source } from "../report";
import type { ReadingSettings } from "../settings";
import { lastAttempt } from "./attempts";
import { itemAt, parseLines, type Item, type Lines } from "./forms";
import { labelsIn, nth, type MoveList, type WrittenMove } from "./list";
import { passagesOf } from "./passages";
import { readPositions, showsOnlyPositions } from "./positions";
import { DOUBTFUL, MOVE, sortLines } from "./sort";
import { sourceAt, type Passage } from "./text";
import { isValue } from "./tokens";

/** Undefined when the passage holds no move. */
type Found = Result<MoveList | undefined, Cause>;

const SAMPLE_LENGTH = 2 ** 14;

/** The entries that are sorted from `MOVE` up to `highest`. */
function listOf(lines: Lines, sorts: Uint8Array, highest: number): Omit<MoveList, "preface"> {
  const [order, offsets] = [new Uint16Array(sorts.length), new Uint32Array(sorts.length)];
  const distinct: WrittenMove[] = [];
  const places: number[] = [];
  let count = 0;
  sorts.forEach((sort, entry) => {
    const id = at(lines.ids, entry);
    const { move } = at(lines.items, id);
    if (sort < MOVE || sort > highest || !move) return;
    order[count] = places[id] ??= distinct.push(move) - 1;
    offsets[count++] = at(lines.offsets, entry);
  });
  return { distinct, order: order.subarray(0, count), offsets: offsets.subarray(0, count) };
}

/** Two kinds of list look like others, but their values mean something else. */
function otherMeaning(list: MoveList, model: Item): "disk-or-peg" | "direction" | undefined {
  const sample = Array.from(list.order.subarray(0, 64), (id) => at(list.distinct, id));
  const [first] = sample;
  if (!first || sample.length < 3) return undefined;
  // In "1 left, 2 right, 1 left" the smallest disk always goes the same way.
  if (!first.from && nth(list, 2)?.to === first.to && labelsIn(sample).length <= 2) return "direction";
  // In "1 -> 3, 2 -> 2, 1 -> 2" the first number may be a disk, since every other one is the smallest.
  const mayNameDisks =
    model.tokens.filter(isValue).length === 2 &&
    sample.every(({ from = "" }, index) => /\d/.test(from) && (from === first.from) === (index % 2 === 0)) &&
    sample.some(({ from, to }) => from === to);
  return mayNameDisks ? "disk-or-peg" : undefined;
}

function readMoves(lines: Lines, { given, fields }: ReadingSettings): Found {
  const { begin, end } = lastAttempt(lines, (given.from ?? "A").length === 1);
  const sorted = sortLines(lines, begin, end);
  if (!sorted) return ok(undefined);
  const { model, sorts, cut } = sorted;
  const sourceOf = (entry: number): Source =>
    sourceAt(lines.text, at(lines.offsets, entry), lines.offsets[entry + 1]);
  const isTriple = /\[\s*\d+\s*,\s*\d\s*,\s*\d\s*\]/.test(model.text);
  const list: MoveList = {
    ...listOf(lines, sorts, MOVE),
    preface: begin > 0 ? at(lines.offsets, begin) : 0,
    firstPeg: isTriple ? 0 : model.tokens.every(isValue) || /^\w+: /.test(model.text) ? undefined : 1,
    cut: cut === undefined ? undefined : { kind: "cut-off", source: sourceOf(cut) },
  };
  const meaning = fields ? undefined : otherMeaning(list, model);
  if (meaning) return fail({ kind: meaning, source: sourceOf(sorts.indexOf(MOVE)) });

  const doubtful = sorts.indexOf(DOUBTFUL);
  if (doubtful < 0) return ok(list);
  const areMoves = sorts.every(
    (sort, entry) => sort !== DOUBTFUL || itemAt(lines, entry)?.form.kind === "move",
  );
  const whole = areMoves ? { ...list, ...listOf(lines, sorts, DOUBTFUL) } : undefined;
  return ok({ ...list, doubt: { offset: at(lines.offsets, doubtful), list: whole } });
}

function readPassage(passage: Passage, settings: ReadingSettings): Found {
  const { text, begin, end } = passage;
  const sample = { text, begin, end: Math.min(end, begin + SAMPLE_LENGTH) };
  const opening = parseLines(sample, settings);
  if (!settings.fields && opening.ok && showsOnlyPositions(sample, opening.value, settings.given.from))
    return readPositions(passage, settings.given.from);
  const lines = sample.end === end ? opening : parseLines(passage, settings);
  return lines.ok ? readMoves(lines.value, settings) : lines;
}

/** Finds the list in a text. */
export function readList(text: string, settings: ReadingSettings, onProgress?: Passage["onProgress"]): Found {
  const count = (found: Found): number => (found.ok ? (found.value?.order.length ?? 0) : 0);
  for (const passage of passagesOf(text, settings.lines)) {
    const found = readPassage({ ...passage, onProgress }, settings);
    if (passage.mayBeDraft) {
      const rest = readPassage({ text, begin: passage.end, end: text.length }, settings);
      if (count(rest) > 2 * count(found) + 1) return rest;
      if (found.ok && found.value?.positions) continue;
    }
    if (!found.ok || found.value) return found;
  }
  return ok(undefined);
}
