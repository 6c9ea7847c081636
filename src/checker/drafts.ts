import { at } from "../engine/position";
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

function startsAgain(sequence: readonly ParsedItem[], list: Entries, block: Entries): boolean {
  const [opening, last] = [at(sequence, at(list, 0)), at(sequence, at(list, list.length - 1))];
  const first = at(sequence, at(block, 0));
  if (followsOn(last, first)) return false;
  const between = sequence.slice(at(list, list.length - 1) + 1, at(block, 0) + 1);
  if (between.some(({ text }) => NEW_LIST.test(text))) return true;
  if (!sameLabelKind(last, first)) return block.length > 2;

  const opensAlike = ({ move }: ParsedItem): boolean => move?.from === opening.move?.from;
  const [disk = 0, openingDisk = disk] = [first.move?.disk, opening.move?.disk];
  if (!opensAlike(first) || disk > openingDisk || (first.step ?? 0) > 1) return false;
  const second = sequence[block[1] ?? -1];
  if (!second) return false;
  const isAnnounced = between.some(({ text, template }) => template.count < 4 && SECOND_THOUGHT.test(text));
  return (
    isAnnounced || (opensAlike(second) && block.length >= Math.max(3, list.length / 2) && list.length > 1)
  );
}

/** The moves of the last list in a text, and the entry at which the list before it ended. */
export function lastList(sequence: readonly ParsedItem[]): { list: Entries; after?: number } {
  let list: Entries = [];
  let after: number | undefined;
  for (const block of blocksOf(sequence)) {
    if (list.length === 0) list = block;
    else if (startsAgain(sequence, list, block)) [list, after] = [block, list.at(-1)];
    else for (const entry of block) list.push(entry);
  }
  return { list, after };
}
