import { at } from "../engine/position";
import type { WrittenMove } from "./list";
import type { ParsedItem } from "./templates";

/** Entries that hold moves, by their index in the text's sequence of items. */
export type Entries = number[];

/** Say that what follows is a whole list. */
const NEW_LIST = /final (?:answer|solution|list)|<answer>|moves"?\s*[=:]\s*\[?\s*$|最终答案|最終的な/i;
/** Say so when what follows begins like one. */
const SECOND_THOUGHT =
  /\b(?:wait|actually|oops|sorry|mistake|wrong|correct\w*|again|redo|restart|over|instead|attempt|draft|revised|summary|answer|n ?=)|```|^\W*\[\s*[[({]|修正|訂正|やり直|重新|更正|不对/i;

export function followsOn(before: ParsedItem, after: ParsedItem): boolean {
  return before.step !== undefined && after.step === before.step + 1;
}

export function sameLabelKind(a: ParsedItem, b: ParsedItem): boolean {
  return /\d/.test(a.move?.to ?? "") === /\d/.test(b.move?.to ?? "");
}

/** Moves with nothing between them but blank lines and what a program prints all the time. */
function blocksOf(sequence: readonly ParsedItem[]): Entries[] {
  const blocks: Entries[] = [];
  let block: Entries = [];
  sequence.forEach(({ move, template, tokens, text }, entry) => {
    if (!move) {
      const isRoutine = tokens.length === 0 ? !text.includes("```") : template.count > 8;
      if (!isRoutine && block.length > 0) block = [];
      return;
    }
    const previous = sequence[block.at(-1) ?? entry]?.template;
    const changesForm = previous !== template && (previous?.streak ?? 0) > 1 && template.streak > 1;
    if (changesForm && sequence[entry + 1]?.template === template) block = [];
    if (block.push(entry) === 1) blocks.push(block);
  });
  return blocks;
}

/** Whether two items may tell of the same move, though one may say less than the other. */
export function sameMove(a: ParsedItem | undefined, b: ParsedItem | undefined): boolean {
  const agree = (field: keyof WrittenMove): boolean => {
    const [first, second] = [a?.move?.[field], b?.move?.[field]];
    return first === undefined || second === undefined || first === second;
  };
  return !!a?.move && !!b?.move && agree("from") && agree("to") && agree("disk");
}

/** What a block of moves is to the list before it. */
function relation(sequence: readonly ParsedItem[], list: Entries, block: Entries): "more" | "new" | "recap" {
  const [opening, last] = [at(sequence, at(list, 0)), at(sequence, at(list, list.length - 1))];
  const [first, second] = [at(sequence, at(block, 0)), sequence[block[1] ?? -1]];
  if (followsOn(last, first)) return "more";
  const between = sequence.slice(at(list, list.length - 1) + 1, at(block, 0) + 1);
  if (between.some(({ text }) => NEW_LIST.test(text))) return "new";
  if (!sameLabelKind(last, first)) return block.length > 2 ? "new" : "more";

  const opensAlike = ({ move }: ParsedItem): boolean => move?.from === opening.move?.from;
  const [disk = 0, openingDisk = disk] = [first.move?.disk, opening.move?.disk];
  if (!second || !opensAlike(first) || disk > openingDisk || (first.step ?? 0) > 1) return "more";
  const repeatsOpening = block.every((entry, place) =>
    sameMove(sequence[entry], sequence[list[place] ?? -1]),
  );
  if (repeatsOpening && block.length < list.length && first.template !== opening.template) return "recap";
  if (between.some(({ text, template }) => template.count < 4 && SECOND_THOUGHT.test(text))) return "new";
  const isWhole = Number.isInteger(Math.log2(list.length + 1));
  const isAsLong = block.length > 2 && (isWhole || block.length >= list.length / 2);
  const movesSecondDisk = opensAlike(second) && !sameMove(first, second);
  return isAsLong && movesSecondDisk && (list.length > 1 || between.length > 1) ? "new" : "more";
}

/** The moves of the last list in a text, and the entry at which the list before it ended. */
export function lastList(sequence: readonly ParsedItem[]): { list: Entries; after?: number } {
  let list: Entries = [];
  let after: number | undefined;
  for (const block of blocksOf(sequence)) {
    const role = list.length === 0 ? "new" : relation(sequence, list, block);
    if (role === "new") [list, after] = [block, list.at(-1)];
    if (role === "more") for (const entry of block) list.push(entry);
  }
  return { list, after };
}
