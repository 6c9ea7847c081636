import { at } from "../engine/position";
import { fail, ok, type Result } from "../formats/result";
import { followsOn, lastList, sameLabelKind, type Entries } from "./drafts";
import { scanItems } from "./items";
import { NO_MOVES, type MoveList, type WrittenMove } from "./list";
import type { Cause } from "./report";
import type { ReadingSettings } from "./settings";
import { parseItems, type ParsedItem } from "./templates";
import { sourceAt, type Passage } from "./text";
import { isValue } from "./tokens";

const HEADING = /^\s*(?:#|\*\*)|largest|biggest/i;

/** The share of a model move's fixed words and arrows that an item has too. */
function likeness(item: ParsedItem, model: ParsedItem): number {
  const fixed = model.tokens.filter((token) => !isValue(token));
  const shared = fixed.filter(({ text }) => item.tokens.some((token) => token.text === text));
  return fixed.length === 0 ? Number(item.tokens.every(isValue)) : shared.length / fixed.length;
}

/** Drops the prose that mentions a move: before the list, after it, or as a heading within it. */
function withoutMentions(sequence: readonly ParsedItem[], list: Entries, model: ParsedItem): Entries {
  const itemAt = (place: number): ParsedItem | undefined => sequence[list[place] ?? -1];
  const first = list.findIndex((entry) => at(sequence, entry).template === model.template);
  const last = list.findLastIndex((entry) => at(sequence, entry).template === model.template);

  function extendsList(place: number, inner: number): boolean {
    const [item, neighbour] = [itemAt(place), itemAt(inner)];
    if (!item || !neighbour || !sameLabelKind(item, model)) return false;
    if (place < inner ? followsOn(item, neighbour) : followsOn(neighbour, item)) return true;
    if (neighbour.step !== undefined && item.step === undefined && model.template.count > 2) return false;
    const touches = Math.abs(at(list, place) - at(list, inner)) === 1;
    const namesDisk = item.move?.disk !== undefined;
    if (item.template.count > 1 || model.template.count < 3 || item.template.roles === model.template.roles)
      return true;
    return touches && (namesDisk || (model.move?.disk === undefined && likeness(item, model) === 1));
  }
  let [begin, end] = [first, last];
  while (extendsList(begin - 1, begin)) begin--;
  while (extendsList(end + 1, end)) end++;

  return list.filter((entry, place) => {
    const item = at(sequence, entry);
    if (item.template === model.template) return true;
    if (place < begin || place > end || !sameLabelKind(item, model)) return false;
    const [before, after] = [itemAt(place - 1), itemAt(place + 1)];
    if (before && after && followsOn(before, after)) return false;
    const repeats = (other: ParsedItem | undefined): boolean =>
      other?.move?.to === item.move?.to &&
      other?.move?.from === item.move?.from &&
      (item.move?.disk ?? other?.move?.disk) === other?.move?.disk;
    const isEcho = item.template.count === model.template.count && item.template.streak === 0;
    return !(
      (HEADING.test(item.text) && repeats(after)) ||
      (isEcho && item.template.count > 2 && repeats(before))
    );
  });
}

/** Whether an item that gave no move was meant as one. At the list's edge it may be a count or a prompt. */
function isMisfit(item: ParsedItem, model: ParsedItem, atEdge: boolean): boolean {
  const { template, tokens } = item;
  if (template.isRemark || tokens.length === 0) return false;
  if (item.move) return !atEdge && !sameLabelKind(item, model);
  if (model.tokens.every(isValue)) {
    const values = tokens.filter(isValue).length;
    const isOneShort =
      values > 0 && tokens.length === model.tokens.length && !atEdge && values >= tokens.length - 1;
    const isStray = values === tokens.length && !(atEdge && values === 1 && tokens[0]?.kind === "number");
    return (isStray || isOneShort) && template.count < 3;
  }
  const isCutOff = tokens.length > 1 && model.template.shape.startsWith(template.shape) && template.count < 3;
  const isAsLong = Math.abs(tokens.length - model.tokens.length) <= 2 && tokens.some(isValue);
  return isCutOff || (isAsLong && likeness(item, model) > 0.8);
}

/** "1 -> 3, 2 -> 2, 1 -> 2": the first number may be a disk, since every other one is the smallest. */
function mayNameDisks(moves: readonly WrittenMove[], model: ParsedItem): boolean {
  const sample = moves.slice(0, 64);
  return (
    model.tokens.every(({ kind }) => kind === "number" || kind === "arrow") &&
    sample.length > 2 &&
    sample.every(
      ({ from, disk }, index) => disk === undefined && (from === sample[0]?.from) === (index % 2 === 0),
    ) &&
    sample.some(({ from, to }) => from === to)
  );
}

/** Reads a text whose lines, or the pieces of its lines, are moves. */
export function readMoves(passage: Passage, settings: ReadingSettings): Result<MoveList, Cause> {
  const scan = scanItems(passage);
  if (!scan.ok) return scan;
  const items = parseItems(scan.value, settings);
  const sequence = scan.value.ids.map((id) => at(items, id));
  const offsetOf = (entry: number): number => at(scan.value.offsets, entry);
  const refuse = (kind: "misfit" | "disk-or-peg", entry: number): Result<never, Cause> =>
    fail({ kind, source: sourceAt(passage.text, offsetOf(entry), scan.value.offsets[entry + 1]) });

  const { list: candidates, after } = lastList(sequence);
  if (candidates.length === 0) return ok(NO_MOVES);
  const model = commonestForm(candidates.slice(0, 1000).map((entry) => at(sequence, entry)));
  const list = withoutMentions(sequence, candidates, model);

  const [first, last] = [at(list, 0), at(list, list.length - 1)];
  for (let entry = Math.max(0, first - 1), next = 0; entry <= last + 1 && entry < sequence.length; entry++) {
    if (list[next] === entry) next++;
    else if (isMisfit(at(sequence, entry), model, entry < first || entry > last))
      return refuse("misfit", entry);
  }

  const moves = list.map((entry) => at(sequence, entry).move).filter((move) => move !== undefined);
  if (!settings.fields && mayNameDisks(moves, model)) return refuse("disk-or-peg", first);
  const offsets = list.map(offsetOf);
  return ok({
    form: "moves",
    moves,
    distinct: [...new Set(moves)],
    offsets,
    used: offsets,
    preface: after === undefined ? passage.begin : offsetOf(after + 1),
    countsFromZero: /\[\s*\d+\s*,\s*\d\s*,\s*\d\s*\]/.test(model.text),
  });
}

/** The first item of the template that most of these items have. */
function commonestForm(items: readonly ParsedItem[]): ParsedItem {
  const counts = new Map<unknown, number>();
  for (const { template } of items) counts.set(template, (counts.get(template) ?? 0) + 1);
  const countOf = ({ template }: ParsedItem): number => counts.get(template) ?? 0;
  return items.reduce((best, item) => (countOf(item) > countOf(best) ? item : best));
}
