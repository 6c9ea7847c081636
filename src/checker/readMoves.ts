import { at } from "../engine/position";
import { fail, ok, type Result } from "../formats/result";
import { lastList } from "./drafts";
import { scanItems } from "./items";
import { labelsIn } from "./labels";
import { NO_MOVES, type MoveList, type WrittenMove } from "./list";
import type { Cause } from "./report";
import type { ReadingSettings } from "./settings";
import { firstMisfit, firstRival, withoutMentions } from "./strays";
import { parseItems, type ParsedItem, type Template } from "./templates";
import { sourceAt, type Passage } from "./text";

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

/** The first item of the template that most of these items have. */
function commonestForm(items: readonly ParsedItem[]): ParsedItem {
  const counts = new Map<Template, number>();
  for (const { template } of items) counts.set(template, (counts.get(template) ?? 0) + 1);
  const countOf = ({ template }: ParsedItem): number => counts.get(template) ?? 0;
  return items.reduce((best, item) => (countOf(item) > countOf(best) ? item : best));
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
  const followsBlank = (entry: number): boolean =>
    /\n\s*\n$/.test(passage.text.slice(Math.max(0, offsetOf(entry) - 8), offsetOf(entry)));
  const draft = { sequence, model, followsBlank };
  const sorted = withoutMentions(draft, candidates);
  const moves = sorted.moves.map((entry) => at(sequence, entry).move).filter((move) => move !== undefined);
  const distinct = [...new Set(moves)];

  const misfit =
    firstMisfit(draft, sorted, new Set(labelsIn({ distinct }))) ?? firstRival(draft, sorted.moves);
  if (misfit !== undefined) return refuse("misfit", misfit);
  if (!settings.fields && mayNameDisks(moves, model)) return refuse("disk-or-peg", at(sorted.moves, 0));
  const offsets = sorted.moves.map(offsetOf);
  return ok({
    form: "moves",
    moves,
    distinct,
    offsets,
    used: offsets,
    preface: after === undefined ? passage.begin : offsetOf(after + 1),
    countsFromZero: /\[\s*\d+\s*,\s*\d\s*,\s*\d\s*\]/.test(model.text),
  });
}
